/* The VP8 decoder as an object. It decodes a key frame band by band, stops when its bytes run out, and goes on when
   there are more. */
#ifndef WEBPXI_VP8_FRAME_H
#define WEBPXI_VP8_FRAME_H

#include "../../base/thread_pool.h"
#include "stages.h"

/* Fewer new bytes are decoded sooner than other threads wake. */
enum { WEBPXI_VP8_BYTES_WORTH_WAKING = 1 << 14 };

/* One frame's bytes, and what is to become of it. */
typedef struct webpxi_vp8_request {
    uint64_t start, end; /* in the file, as declared */
    uint64_t limit;      /* how far it may be read */
    int has_all_bytes;   /* else the file may grow and move */
    webpxi_alpha_source alpha;
    webpxi_sink *sink;
} webpxi_vp8_request;

WEBPXI_BEGIN_COMPACT

static inline size_t webpxi_vp8_band_alphas_size(const webpxi_vp8_decoder *decoder) {
    return decoder->alpha.decode_row ? WEBPXI_VP8_LUMA_LINES * (size_t)decoder->width + WEBPXI_YUV_RUN : 0;
}

static void webpxi_vp8_lay_out_decoder(webpxi_layout *layout, void *owner) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)owner;
    webpxi_vp8_reconstructor *reconstructor = &decoder->reconstructor;
    const size_t columns = (size_t)decoder->columns, stride = (size_t)reconstructor->stride;
    const size_t macroblocks = WEBPXI_VP8_BAND_ROWS * columns;
    decoder->first_partition = WEBPXI_LAY_OUT(layout, uint8_t, decoder->copy_size);
    decoder->token_tables.tree = WEBPXI_LAY_OUT(layout, uint8_t, decoder->entropy.tree_size);
    decoder->modes_above = WEBPXI_LAY_OUT_ZEROED(layout, uint8_t, 4 * columns);
    decoder->coded_above = WEBPXI_LAY_OUT_ZEROED(layout, webpxi_vp8_coded, columns);
    reconstructor->zeros = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, WEBPXI_VP8_LUMA_SIZE);
    uint8_t *above = WEBPXI_LAY_OUT_ZEROED(layout, uint8_t, 2 * stride);
    decoder->slots = WEBPXI_LAY_OUT(layout, webpxi_vp8_band_slot, decoder->band_count);
    for (int i = 0; i < decoder->band_count; i++) {
        webpxi_vp8_band_slot slot;
        memset(&slot, 0, sizeof slot);
        slot.band.macroblocks = WEBPXI_LAY_OUT(layout, webpxi_vp8_macroblock, macroblocks);
        slot.alphas = WEBPXI_LAY_OUT(layout, uint8_t, webpxi_vp8_band_alphas_size(decoder));
        int16_t *coefficients = WEBPXI_LAY_OUT(layout, int16_t, macroblocks * WEBPXI_VP8_MACROBLOCK_SIZE);
        webpxi_vp8_limits *limits = WEBPXI_LAY_OUT(layout, webpxi_vp8_limits, macroblocks + 3);
        uint8_t *window = WEBPXI_LAY_OUT(layout, uint8_t, WEBPXI_VP8_WINDOW_LINES * stride);
        if (!window) continue;
        for (size_t row = 0; row < WEBPXI_VP8_BAND_ROWS; row++) {
            slot.band.coefficients[row] = coefficients + row * columns * WEBPXI_VP8_MACROBLOCK_SIZE;
            slot.band.limits[row] = limits + 1 + row * (columns + 1);
        }
        slot.band.luma = window + WEBPXI_VP8_CARRIED_LINES * stride + WEBPXI_VP8_MARGIN;
        slot.band.chroma = window + (WEBPXI_VP8_LUMA_LINES + WEBPXI_VP8_CARRIED_LINES / 2) * stride + WEBPXI_VP8_MARGIN;
        decoder->slots[i] = slot;
    }
    if (!above) return;
    reconstructor->luma_above = above + WEBPXI_VP8_MARGIN;
    reconstructor->chroma_above = reconstructor->luma_above + stride;
}

WEBPXI_END_COMPACT

/* A job, since fresh pages are slow to touch. */
static const webpx_error *webpxi_vp8_clear_band(void *state, int index, int worker) {
    const webpxi_vp8_decoder *decoder = (const webpxi_vp8_decoder *)state;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const size_t macroblocks = WEBPXI_VP8_BAND_ROWS * (size_t)decoder->columns,
                 stride = (size_t)decoder->reconstructor.stride;
    (void)worker;
    memset(band->macroblocks, 0, macroblocks * sizeof *band->macroblocks);
    memset(band->coefficients[0], 0, macroblocks * WEBPXI_VP8_MACROBLOCK_SIZE * sizeof **band->coefficients);
    memset(band->limits[0] - 1, 0, (macroblocks + 3) * sizeof **band->limits);
    memset(band->luma - WEBPXI_VP8_CARRIED_LINES * stride - WEBPXI_VP8_MARGIN, 0, WEBPXI_VP8_WINDOW_LINES * stride);
    memset(decoder->slots[index].alphas, 0, webpxi_vp8_band_alphas_size(decoder));
    return NULL;
}

/* Starting a thread pays from about a millisecond of work. Sixteen bytes take as long as an empty macroblock. */
static inline int webpxi_vp8_is_worth_a_thread(const webpxi_vp8_decoder *decoder, uint64_t size) {
    const size_t macroblocks = (size_t)decoder->columns * (size_t)decoder->rows;
    return decoder->rows >= 4 * WEBPXI_VP8_BAND_ROWS && macroblocks >= 1024 && macroblocks + size / 16 >= 2048;
}

static inline int webpxi_vp8_bands_at_once(webpxi_vp8_decoder *decoder, uint64_t size, int threads, uint64_t room) {
    if (threads < 2 || !webpxi_vp8_is_worth_a_thread(decoder, size)) return 1;
    /* Threads are a wish, and max_memory a rule. */
    decoder->band_count = WEBPXI_MIN(2 + 3 * threads / 2, (int)WEBPXI_VP8_MOST_BANDS);
    return webpxi_planned_size(webpxi_vp8_lay_out_decoder, decoder) < room ? decoder->band_count : 1;
}

/* As many bands can read their tokens at once as there are partitions for. */
static inline int webpxi_vp8_slices(const webpxi_vp8_decoder *decoder, int threads) {
    enum { WEBPXI_VP8_LEAST_SLICE = 24 };
    const int most =
        WEBPXI_MIN(decoder->partitions.count / WEBPXI_VP8_BAND_ROWS, decoder->columns / WEBPXI_VP8_LEAST_SLICE);
    return webpxi_clamp(most, 1, threads);
}

/* Begins a frame that has passed webpxi_vp8_check_length. The workspace serves frame after frame. */
static inline const webpx_error *webpxi_vp8_start(webpxi_vp8_decoder *decoder, const webpxi_vp8_request *request,
                                                  const webpx_vp8_header *tag, const webpxi_feed *file,
                                                  const webpx_decode_options *options, webpxi_thread_pool *pool,
                                                  webpxi_memory *memory, webpxi_workspace *workspace) {
    const webpxi_cpu cpu = webpxi_cpu_level();
    const uint64_t table = request->start + WEBPXI_VP8_TAG_SIZE + tag->first_partition_size;
    webpx_bytes first = webpxi_feed_bytes(file, request->start + WEBPXI_VP8_TAG_SIZE, table);
    if (!tag->show_frame) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the VP8 frame is marked as hidden");
    memset(decoder, 0, sizeof *decoder);
    webpxi_vp8_entropy_init(&decoder->entropy, cpu);
    decoder->alpha = request->alpha;
    decoder->sink = request->sink;
    decoder->plain_upsampling = options->plain_upsampling;
    decoder->copy_size = request->has_all_bytes ? 0 : first.size;
    decoder->width = tag->width;
    decoder->height = tag->height;
    decoder->columns = decoder->reconstructor.columns = (tag->width + 15) / 16;
    decoder->rows = (tag->height + 15) / 16;
    /* An odd number of cache lines, so that a column of pixels does not crowd into a few cache sets. */
    decoder->reconstructor.stride = (16 * decoder->columns + 2 * WEBPXI_VP8_MARGIN + 63) / 64 * 64 | 64;
    decoder->band_count = webpxi_vp8_bands_at_once(decoder, request->end - request->start, pool->threads,
                                                   memory->room / 2 + workspace->size);
    WEBPXI_TRY(webpxi_workspace_plan(memory, workspace, webpxi_vp8_lay_out_decoder, decoder));
    if (decoder->copy_size) first.data = (const uint8_t *)memcpy(decoder->first_partition, first.data, first.size);

    webpxi_vp8_kernels_init(&decoder->reconstructor.kernels, cpu);
    webpxi_vp8_kernels_init(&decoder->reconstructor.kernels_32_bit, WEBPXI_CPU_SCALAR);
    webpxi_bool_init(&decoder->mode_reader, first.data, first.size);
    decoder->entropy.read_frame_header(&decoder->mode_reader, &decoder->header);
    WEBPXI_TRY(webpxi_bool_check_start(&decoder->mode_reader));
    decoder->partitions.count = decoder->header.partition_count;
    decoder->partitions.table = table;
    decoder->partitions.limit = request->limit;
    decoder->writes_in_any_order = decoder->band_count > 1 && webpxi_sink_takes_yuv_directly(request->sink);
    decoder->slices = decoder->band_count > 1 && request->has_all_bytes ? webpxi_vp8_slices(decoder, pool->threads) : 1;
    webpxi_vp8_build_token_tables(decoder->entropy.build_tree, &decoder->header, &decoder->token_tables);
    webpxi_vp8_reconstructor_set_factors(&decoder->reconstructor, &decoder->header);
    if (!options->skip_loop_filter) webpxi_vp8_reconstructor_set_filter(&decoder->reconstructor, &decoder->header);
    const webpxi_progress silent = webpxi_progress_of(NULL, NULL);
    return webpxi_parallel_for(pool, request->has_all_bytes ? pool->threads : 1, decoder->band_count,
                               webpxi_vp8_clear_band, decoder, &silent);
}

/* Goes on until the sink has its last row. More bytes may follow WEBPX_TRUNCATED, unless the frame had them all. */
static inline const webpx_error *webpxi_vp8_resume(webpxi_vp8_decoder *decoder, const webpxi_feed *file,
                                                   int has_all_bytes, webpxi_thread_pool *pool,
                                                   const webpxi_progress *progress) {
    webpxi_job *const token_stages[WEBPXI_VP8_MOST_SLICES] = {webpxi_vp8_token_stage_0, webpxi_vp8_token_stage_1,
                                                              webpxi_vp8_token_stage_2, webpxi_vp8_token_stage_3};
    const webpxi_sink *sink = decoder->sink;
    const int lines = sink->taken.y + sink->taken.height + WEBPXI_VP8_CARRIED_LINES - 1;
    const int rows = WEBPXI_MIN((lines + 15) / 16, decoder->rows);
    webpxi_task task = webpxi_task_of(decoder, (rows + WEBPXI_VP8_BAND_ROWS - 1) / WEBPXI_VP8_BAND_ROWS, progress);
    decoder->has_all_bytes = has_all_bytes;
    webpxi_vp8_feed_partitions(&decoder->partitions, file);
    webpxi_task_add_stage(&task, webpxi_vp8_mode_stage, WEBPXI_ORDERED);
    for (int left = decoder->slices; left--;) webpxi_task_add_stage(&task, token_stages[left], WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_reconstruct_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_filter_stage, WEBPXI_ORDERED);
    if (decoder->alpha.decode_row) webpxi_task_add_stage(&task, webpxi_vp8_alpha_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_output_stage,
                          decoder->writes_in_any_order ? WEBPXI_PARALLEL
                          : sink->needs_caller         ? WEBPXI_ON_CALLER
                                                       : WEBPXI_ORDERED);
    if (decoder->writes_in_any_order) webpxi_task_add_stage(&task, webpxi_vp8_count_rows_stage, WEBPXI_ORDERED);
    task.first_unit = decoder->row / WEBPXI_VP8_BAND_ROWS;
    task.depth = WEBPXI_MAX(decoder->band_count - 1, 1);
    task.inner_first = 1;
    task.inner_last = decoder->slices;
    task.inner_depth = decoder->partitions.count / WEBPXI_VP8_BAND_ROWS;
    if (has_all_bytes || file->end - webpxi_vp8_first_needed(&decoder->partitions) >= WEBPXI_VP8_BYTES_WORTH_WAKING)
        task.threads = WEBPXI_MAX_THREADS;
    return webpxi_pool_run(pool, &task);
}

/* After WEBPX_TRUNCATED, gives the sink what there is of the band that was cut. The frame cannot go on afterwards. */
static inline const webpx_error *webpxi_vp8_give_up(webpxi_vp8_decoder *decoder) {
    const int index = decoder->row / WEBPXI_VP8_BAND_ROWS;
    webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    band->rows = decoder->row % WEBPXI_VP8_BAND_ROWS;
    if (!band->rows) return NULL;
    WEBPXI_TRY(webpxi_vp8_reconstruct_stage(decoder, index, 0));
    WEBPXI_TRY(webpxi_vp8_filter_stage(decoder, index, 0));
    decoder->writes_in_any_order = 0;
    if (decoder->alpha.decode_row) WEBPXI_TRY(webpxi_vp8_alpha_stage(decoder, index, 0));
    return webpxi_vp8_output_stage(decoder, index, 0);
}

#endif
