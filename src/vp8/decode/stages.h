/* The stages that take a band of a VP8 key frame from bytes to the sink: modes, tokens, reconstruction, alpha, output.
   Only the tokens can starve, and they stop between two macroblocks. */
#ifndef WEBPXI_VP8_STAGES_H
#define WEBPXI_VP8_STAGES_H

#include "../../output/sink.h"
#include "entropy.h"
#include "partitions.h"
#include "reconstruct.h"

enum {
    WEBPXI_VP8_THREADED_BANDS = 6, /* under way at once */
    /* While bytes are still to come, tokens are read in runs that can be undone. A run has a macroblock for each so
       many bytes in hand, which few macroblocks exceed, so that what is undone is mostly one macroblock. */
    WEBPXI_VP8_BYTES_PER_RUN_STEP = 256,
    WEBPXI_VP8_LONGEST_RUN = 32
};

typedef struct webpxi_alpha_source {
    const webpx_error *(*decode_row)(void *state, uint8_t *row); /* NULL: opaque. It may run on any thread */
    void *state;
} webpxi_alpha_source;

typedef struct webpxi_vp8_decoder {
    webpxi_vp8_token_tables token_tables;
    webpxi_vp8_frame_header header;
    webpxi_vp8_entropy entropy;
    webpxi_bool_reader mode_reader;
    webpxi_vp8_partitions partitions;
    uint8_t *first_partition; /* a copy, of copy_size bytes, if the file may move */
    size_t copy_size;
    int has_all_bytes;

    uint8_t *modes_above;
    int bands_with_modes;
    webpxi_vp8_coded *coded_above, coded_left;
    int row, column;       /* of the next macroblock that lacks its tokens */
    int16_t *coefficients; /* where they will go */

    webpxi_vp8_reconstructor reconstructor;
    webpxi_vp8_band bands[WEBPXI_VP8_THREADED_BANDS];
    uint8_t *band_alphas[WEBPXI_VP8_THREADED_BANDS]; /* packed, from the first line that the band makes final */
    int band_count;
    int width, height, columns, rows;
    int plain_upsampling;
    webpxi_alpha_source alpha;
    webpxi_sink *sink;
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

/* A first partition that runs out only shortens the band. */
static const webpx_error *webpxi_vp8_mode_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    if (index < decoder->bands_with_modes) return NULL;
    decoder->bands_with_modes++;
    for (band->rows = 0; band->rows < webpxi_vp8_rows_expected(decoder, index); band->rows++) {
        decoder->entropy.read_mode_row(&decoder->mode_reader, &decoder->header, decoder->modes_above,
                                       band->macroblocks + band->rows * decoder->columns, decoder->columns);
        if (webpxi_bool_has_run_out(&decoder->mode_reader)) break;
    }
    return NULL;
}

static inline const webpx_error *webpxi_vp8_data_ran_out(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 data ends before the picture does");
}

/* Reads on in the current row. If the data runs out and more may come, nothing has changed. */
static inline const webpx_error *webpxi_vp8_read_token_run(webpxi_vp8_decoder *decoder, webpxi_vp8_macroblock *row) {
    webpxi_bool_reader *source = &decoder->partitions.readers[decoder->row % decoder->partitions.count];
    webpxi_bool_reader reader = *source;
    webpxi_vp8_coded *above = decoder->coded_above + decoder->column, left = decoder->coded_left;
    webpxi_vp8_coded old_above[WEBPXI_VP8_LONGEST_RUN];
    int count = decoder->columns - decoder->column;
    if (!decoder->has_all_bytes) {
        const ptrdiff_t steps = -reader.position / WEBPXI_VP8_BYTES_PER_RUN_STEP;
        count = WEBPXI_MIN(count, (int)WEBPXI_MIN(steps + 1, (ptrdiff_t)WEBPXI_VP8_LONGEST_RUN));
        memcpy(old_above, above, (size_t)count * sizeof *above);
    }
    int16_t *end = decoder->entropy.read_token_row(&reader, &decoder->token_tables, above, &left, row + decoder->column,
                                                   count, decoder->coefficients);
    WEBPXI_TRY(webpxi_bool_check_start(&reader));
    if (webpxi_bool_has_run_out(&reader)) {
        if (!decoder->has_all_bytes) memcpy(above, old_above, (size_t)count * sizeof *above);
        memset(decoder->coefficients, 0, (size_t)(end - decoder->coefficients) * sizeof *end);
        return webpxi_vp8_data_ran_out();
    }
    *source = reader;
    decoder->coded_left = left;
    decoder->coefficients = end;
    decoder->column += count;
    return NULL;
}

static const webpx_error *webpxi_vp8_token_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    int row = decoder->row - index * WEBPXI_VP8_BAND_ROWS;
    if (!row && !decoder->column) decoder->coefficients = band->coefficients;
    for (; row < band->rows; row++, decoder->row++) {
        while (decoder->column < decoder->columns)
            WEBPXI_TRY(webpxi_vp8_read_token_run(decoder, band->macroblocks + row * decoder->columns));
        decoder->column = 0;
        memset(&decoder->coded_left, 0, sizeof decoder->coded_left);
    }
    return row < webpxi_vp8_rows_expected(decoder, index) ? webpxi_vp8_data_ran_out() : NULL;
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

/* The lines that a band makes final, as far as the sink takes them. */
static inline int webpxi_vp8_end_line(webpxi_vp8_decoder *decoder, int index) {
    const int rows = index * WEBPXI_VP8_BAND_ROWS + webpxi_vp8_band_at(decoder, index)->rows;
    return WEBPXI_MIN(webpxi_vp8_final_lines(decoder, rows), decoder->sink->taken.y + decoder->sink->taken.height);
}

static const webpx_error *webpxi_vp8_alpha_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    uint8_t *line = decoder->band_alphas[index % decoder->band_count];
    const int end = webpxi_vp8_end_line(decoder, index);
    for (int y = webpxi_vp8_final_lines(decoder, index * WEBPXI_VP8_BAND_ROWS); y < end; y++, line += decoder->width)
        WEBPXI_TRY(decoder->alpha.decode_row(decoder->alpha.state, line));
    return NULL;
}

static const webpx_error *webpxi_vp8_output_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const uint8_t *alphas = decoder->band_alphas[index % decoder->band_count];
    const ptrdiff_t stride = decoder->reconstructor.stride;
    const int first_row = index * WEBPXI_VP8_BAND_ROWS;
    const int first = webpxi_vp8_final_lines(decoder, first_row), end = webpxi_vp8_end_line(decoder, index);
    for (int y = WEBPXI_MAX(first, decoder->sink->taken.y); y < end; y++) {
        const int other = webpxi_clamp(y / 2 + (y % 2 ? 1 : -1), 0, (decoder->height - 1) / 2);
        webpxi_yuv_row row;
        row.luma = band->luma + (y - 16 * first_row) * stride;
        row.own_chroma = band->chroma + (y / 2 - 8 * first_row) * stride;
        row.other_chroma = decoder->plain_upsampling ? NULL : band->chroma + (other - 8 * first_row) * stride;
        row.alpha = decoder->alpha.decode_row ? alphas + (y - first) * decoder->width : NULL;
        WEBPXI_TRY(webpxi_sink_put_yuv(decoder->sink, row, y));
    }
    return NULL;
}

#endif
