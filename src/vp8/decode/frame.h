/* Decodes a VP8 key frame, band by band: modes, tokens, pixels, alpha, output. */
#ifndef WEBPXI_VP8_FRAME_H
#define WEBPXI_VP8_FRAME_H

#include "../../base/layout.h"
#include "../../base/thread_pool.h"
#include "../../output/rows.h"
#include "entropy.h"
#include "reconstruct.h"

/* With threads, the bands under way at once. */
enum { WEBPXI_VP8_THREADED_BANDS = 6 };

typedef struct webpxi_alpha_source {
    const uint8_t *plane;                                        /* the whole picture's, packed */
    const webpx_error *(*decode_rows)(void *state, int end_row); /* may run on any thread */
    void *state;
} webpxi_alpha_source;

typedef struct webpxi_vp8_decoder {
    webpxi_vp8_token_tables token_tables;
    webpxi_vp8_frame_header header;
    webpxi_vp8_entropy entropy;
    webpxi_bool_reader mode_reader, token_readers[WEBPXI_VP8_MAX_PARTITIONS];
    uint8_t *modes_above;
    webpxi_vp8_coded *coded_above;
    webpxi_vp8_reconstructor reconstructor;
    webpxi_vp8_band bands[WEBPXI_VP8_THREADED_BANDS];
    int band_count;
    int width, height, columns, rows;
    const webpxi_alpha_source *alpha;
    webpxi_output *output;
} webpxi_vp8_decoder;

static inline webpxi_vp8_band *webpxi_vp8_band_at(webpxi_vp8_decoder *decoder, int index) {
    return &decoder->bands[index % decoder->band_count];
}

static inline int webpxi_vp8_rows_expected(const webpxi_vp8_decoder *decoder, int index) {
    return WEBPXI_MIN(decoder->rows - index * WEBPXI_VP8_BAND_ROWS, (int)WEBPXI_VP8_BAND_ROWS);
}

/* How many of the picture's lines are final once this many rows of macroblocks are reconstructed. */
static inline int webpxi_vp8_final_lines(const webpxi_vp8_decoder *decoder, int rows) {
    return rows == decoder->rows ? decoder->height : WEBPXI_MAX(16 * rows - (WEBPXI_VP8_CARRIED_LINES - 1), 0);
}

/* A partition that runs out only shortens the band. The last stage reports it, once the good rows are out. */
static const webpx_error *webpxi_vp8_mode_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    for (band->rows = 0; band->rows < webpxi_vp8_rows_expected(decoder, index); band->rows++) {
        decoder->entropy.read_mode_row(&decoder->mode_reader, &decoder->header, decoder->modes_above,
                                       band->macroblocks + band->rows * decoder->columns, decoder->columns);
        if (webpxi_bool_has_run_out(&decoder->mode_reader)) break;
    }
    return NULL;
}

static const webpx_error *webpxi_vp8_token_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    int16_t *coefficients = band->coefficients;
    for (int row = 0; row < band->rows; row++) {
        webpxi_bool_reader *reader =
            &decoder->token_readers[(index * WEBPXI_VP8_BAND_ROWS + row) % decoder->header.partition_count];
        coefficients =
            decoder->entropy.read_token_row(reader, &decoder->token_tables, decoder->coded_above,
                                            band->macroblocks + row * decoder->columns, decoder->columns, coefficients);
        WEBPXI_TRY(webpxi_bool_check_start(reader));
        if (webpxi_bool_has_run_out(reader)) band->rows = row;
    }
    return NULL;
}

static const webpx_error *webpxi_vp8_reconstruct_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const int chroma_size = (decoder->width + 1) / 2 * 2;
    webpxi_vp8_reconstruct_band(&decoder->reconstructor, band, index ? webpxi_vp8_band_at(decoder, index - 1) : NULL);
    /* Upsampling looks one pair past each end. A column past the picture affects no other from here on. */
    for (int y = -WEBPXI_VP8_CARRIED_LINES / 2; y < 8 * band->rows; y++) {
        uint8_t *line = band->chroma + y * decoder->reconstructor.stride;
        memcpy(line - 2, line, 2);
        memcpy(line + chroma_size, line + chroma_size - 2, 2);
    }
    return NULL;
}

static const webpx_error *webpxi_vp8_alpha_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const int rows = index * WEBPXI_VP8_BAND_ROWS + webpxi_vp8_band_at(decoder, index)->rows;
    return decoder->alpha->decode_rows(decoder->alpha->state, webpxi_vp8_final_lines(decoder, rows));
}

static const webpx_error *webpxi_vp8_output_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const ptrdiff_t stride = decoder->reconstructor.stride;
    const int first_row = index * WEBPXI_VP8_BAND_ROWS;
    const int end = webpxi_vp8_final_lines(decoder, first_row + band->rows);
    for (int y = webpxi_vp8_final_lines(decoder, first_row); y < end; y++) {
        const int other = webpxi_clamp(y / 2 + (y % 2 ? 1 : -1), 0, (decoder->height - 1) / 2);
        webpxi_yuv_row row;
        row.luma = band->luma + (y - 16 * first_row) * stride;
        row.own_chroma = band->chroma + (y / 2 - 8 * first_row) * stride;
        row.other_chroma = band->chroma + (other - 8 * first_row) * stride;
        row.alpha = decoder->alpha ? decoder->alpha->plane + (size_t)y * (size_t)decoder->width : NULL;
        webpxi_output_put_yuv(decoder->output, y, row);
    }
    decoder->output->image.valid_rows = end;
    if (band->rows < webpxi_vp8_rows_expected(decoder, index))
        WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 data ends before the picture does");
    return NULL;
}

static void webpxi_vp8_lay_out_decoder(webpxi_layout *layout, void *owner) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)owner;
    webpxi_vp8_reconstructor *reconstructor = &decoder->reconstructor;
    const size_t columns = (size_t)decoder->columns, stride = (size_t)reconstructor->stride;
    const size_t macroblocks = WEBPXI_VP8_BAND_ROWS * columns;
    decoder->modes_above = WEBPXI_LAY_OUT(layout, uint8_t, 4 * columns);
    decoder->coded_above = WEBPXI_LAY_OUT(layout, webpxi_vp8_coded, columns);
    reconstructor->zeros = WEBPXI_LAY_OUT(layout, int16_t, WEBPXI_VP8_LUMA_SIZE);
    webpxi_vp8_limits *limits = WEBPXI_LAY_OUT(layout, webpxi_vp8_limits, macroblocks + 3);
    uint8_t *above = WEBPXI_LAY_OUT(layout, uint8_t, 2 * stride);
    for (webpxi_vp8_band *band = decoder->bands; band < decoder->bands + decoder->band_count; band++) {
        band->macroblocks = WEBPXI_LAY_OUT(layout, webpxi_vp8_macroblock, macroblocks);
        band->coefficients = WEBPXI_LAY_OUT(layout, int16_t, macroblocks * WEBPXI_VP8_MACROBLOCK_SIZE);
        uint8_t *window = WEBPXI_LAY_OUT(layout, uint8_t, WEBPXI_VP8_WINDOW_LINES * stride);
        if (!window) continue;
        band->luma = window + WEBPXI_VP8_CARRIED_LINES * stride + WEBPXI_VP8_MARGIN;
        band->chroma = window + (WEBPXI_VP8_LUMA_LINES + WEBPXI_VP8_CARRIED_LINES / 2) * stride + WEBPXI_VP8_MARGIN;
    }
    if (!limits || !above) return;
    reconstructor->limits[0] = limits + 1;
    reconstructor->limits[1] = limits + columns + 2;
    reconstructor->luma_above = above + WEBPXI_VP8_MARGIN;
    reconstructor->chroma_above = reconstructor->luma_above + stride;
}

static inline const webpx_error *webpxi_vp8_start(webpxi_vp8_decoder *decoder, const uint8_t *data, size_t size,
                                                  const webpx_decode_options *options) {
    const webpxi_cpu cpu = webpxi_cpu_level();
    webpx_vp8_header tag;
    WEBPXI_TRY(webpxi_vp8_read_tag(data, size, &tag));
    if (!tag.show_frame) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the VP8 frame is marked as hidden");
    WEBPXI_TRY(webpxi_vp8_check_length(&tag, size));
    data += WEBPXI_VP8_TAG_SIZE;
    size -= WEBPXI_VP8_TAG_SIZE;
    decoder->width = tag.width;
    decoder->height = tag.height;
    decoder->columns = decoder->reconstructor.columns = (tag.width + 15) / 16;
    decoder->rows = (tag.height + 15) / 16;
    /* An odd number of cache lines, so that a column of pixels does not crowd into a few cache sets. */
    decoder->reconstructor.stride = (16 * decoder->columns + 2 * WEBPXI_VP8_MARGIN + 63) / 64 * 64 | 64;

    webpxi_vp8_entropy_init(&decoder->entropy, cpu);
    webpxi_vp8_kernels_init(&decoder->reconstructor.kernels, cpu);
    webpxi_vp8_kernels_init(&decoder->reconstructor.kernels_32_bit, WEBPXI_CPU_SCALAR);
    webpxi_bool_init(&decoder->mode_reader, data, tag.first_partition_size);
    decoder->entropy.read_frame_header(&decoder->mode_reader, &decoder->header);
    WEBPXI_TRY(webpxi_bool_check_start(&decoder->mode_reader));
    webpxi_vp8_open_partitions(data + tag.first_partition_size, size - tag.first_partition_size,
                               decoder->header.partition_count, decoder->token_readers);
    webpxi_vp8_build_token_tables(&decoder->header, &decoder->token_tables);
    if (!options->skip_loop_filter) webpxi_vp8_reconstructor_set_filter(&decoder->reconstructor, &decoder->header);
    return NULL;
}

static inline const webpx_error *webpxi_vp8_run(webpxi_vp8_decoder *decoder, const webpx_decode_options *options) {
    const webpxi_progress progress = webpxi_progress_of(options->progress, options->progress_user);
    webpxi_task task =
        webpxi_task_of(decoder, (decoder->rows + WEBPXI_VP8_BAND_ROWS - 1) / WEBPXI_VP8_BAND_ROWS, &progress);
    webpxi_thread_pool pool;
    webpxi_task_add_stage(&task, webpxi_vp8_mode_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_token_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_reconstruct_stage, WEBPXI_ORDERED);
    if (decoder->alpha) webpxi_task_add_stage(&task, webpxi_vp8_alpha_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_output_stage, WEBPXI_ORDERED);
    task.depth = decoder->band_count;
    task.threads = task.stage_count;
    webpxi_pool_open(&pool, options->threads);
    const webpx_error *error = webpxi_pool_run(&pool, &task);
    webpxi_pool_close(&pool);
    return error;
}

/* Starting a thread pays from about a millisecond of work. Sixteen bytes take as long as an empty macroblock. */
static inline int webpxi_vp8_is_worth_a_thread(const webpxi_vp8_decoder *decoder, size_t size) {
    const size_t macroblocks = (size_t)decoder->columns * (size_t)decoder->rows;
    return decoder->rows >= 4 * WEBPXI_VP8_BAND_ROWS && macroblocks >= 1024 && macroblocks + size / 16 >= 2048;
}

static inline int webpxi_vp8_bands_at_once(webpxi_vp8_decoder *decoder, size_t size, int threads,
                                           const webpxi_memory *memory) {
    if (!WEBPXI_THREADS || threads < 2 || !webpxi_vp8_is_worth_a_thread(decoder, size)) return 1;
    /* Threads are a wish, and max_memory a rule. */
    decoder->band_count = WEBPXI_VP8_THREADED_BANDS;
    return webpxi_planned_size(webpxi_vp8_lay_out_decoder, decoder) < memory->room / 2 ? WEBPXI_VP8_THREADED_BANDS : 1;
}

/* The output is open, at the frame's size. Sets its valid_rows, and reports WEBPX_TRUNCATED whatever the options say.
   alpha may be NULL. */
static const webpx_error *webpxi_vp8_decode_frame(const uint8_t *data, size_t size, const webpxi_alpha_source *alpha,
                                                  const webpx_decode_options *options, webpxi_memory *memory,
                                                  webpxi_output *output) {
    const webpxi_block *const mark = memory->newest;
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)webpxi_alloc_zeroed(memory, sizeof *decoder);
    if (!decoder) return webpxi_memory_error(memory);
    decoder->alpha = alpha;
    decoder->output = output;
    const webpx_error *error = webpxi_vp8_start(decoder, data, size, options);
    if (!error) {
        decoder->band_count = webpxi_vp8_bands_at_once(decoder, size, options->threads, memory);
        error = webpxi_alloc_planned(memory, webpxi_vp8_lay_out_decoder, decoder, 1);
    }
    if (!error) error = webpxi_vp8_run(decoder, options);
    webpxi_memory_release_since(memory, mark);
    return error;
}

#endif
