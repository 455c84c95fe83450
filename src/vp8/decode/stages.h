/* The stages that take a band of a VP8 key frame from bytes to the sink: modes, tokens, reconstruction, loop filter,
   alpha, output. Only the tokens can starve, and they stop between two macroblocks.

   Rows in different partitions need only the contexts above them. So with threads the tokens are read in several
   stages, each for a slice of the columns, and bands follow each other a slice apart. */
#ifndef WEBPXI_VP8_STAGES_H
#define WEBPXI_VP8_STAGES_H

#include "../../output/sink.h"
#include "entropy.h"
#include "partitions.h"
#include "reconstruct.h"

enum {
    WEBPXI_VP8_MOST_BANDS = 16, /* under way at once */
    WEBPXI_VP8_MOST_SLICES = WEBPXI_VP8_MAX_PARTITIONS / (int)WEBPXI_VP8_BAND_ROWS,
    /* While bytes are still to come, tokens are read in runs that can be undone. A run has a macroblock for each so
       many bytes in hand, which few macroblocks exceed, so that what is undone is mostly one macroblock. */
    WEBPXI_VP8_BYTES_PER_RUN_STEP = 256,
    WEBPXI_VP8_LONGEST_RUN = 32
};

typedef struct webpxi_alpha_source {
    const webpx_error *(*decode_row)(void *state, uint8_t *row); /* NULL: opaque. It may run on any thread */
    void *state;
} webpxi_alpha_source;

/* How far the tokens of a row have been read. */
typedef struct webpxi_vp8_token_cursor {
    int column;
    webpxi_vp8_coded left;
    int16_t *coefficients;
    const webpx_error *error; /* that an earlier slice met */
} webpxi_vp8_token_cursor;

/* What a band holds beside what it is reconstructed from. */
typedef struct webpxi_vp8_band_slot {
    webpxi_vp8_band band;
    webpxi_vp8_token_cursor cursors[WEBPXI_VP8_BAND_ROWS];
    uint8_t *alphas; /* packed, from the first line that the band makes final */
} webpxi_vp8_band_slot;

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
    webpxi_vp8_coded *coded_above;
    int row;    /* the first that lacks some tokens */
    int slices; /* of the columns */

    webpxi_vp8_reconstructor reconstructor;
    webpxi_vp8_band_slot *slots;
    int band_count;
    int writes_in_any_order; /* straight to the output, past the sink */
    int width, height, columns, rows;
    int plain_upsampling;
    webpxi_alpha_source alpha;
    webpxi_sink *sink;
} webpxi_vp8_decoder;

static inline webpxi_vp8_band_slot *webpxi_vp8_slot_at(const webpxi_vp8_decoder *decoder, int index) {
    return decoder->slots + index % decoder->band_count;
}

static inline webpxi_vp8_band *webpxi_vp8_band_at(const webpxi_vp8_decoder *decoder, int index) {
    return &webpxi_vp8_slot_at(decoder, index)->band;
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
        const webpxi_vp8_token_cursor start = {0, {0, 0, 0}, band->coefficients[band->rows], NULL};
        webpxi_vp8_slot_at(decoder, index)->cursors[band->rows] = start;
        decoder->entropy.read_mode_row(&decoder->mode_reader, &decoder->header, decoder->modes_above,
                                       band->macroblocks + band->rows * decoder->columns, decoder->columns);
        if (webpxi_bool_has_run_out(&decoder->mode_reader)) break;
    }
    return NULL;
}

static inline const webpx_error *webpxi_vp8_data_ran_out(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 data ends before the picture does");
}

/* Reads on in a row. If the data runs out, the cursor has not moved; and if more may come, nothing has changed. */
static inline const webpx_error *webpxi_vp8_read_token_run(webpxi_vp8_decoder *decoder, webpxi_bool_reader *source,
                                                           webpxi_vp8_token_cursor *cursor, webpxi_vp8_macroblock *row,
                                                           int end_column) {
    webpxi_bool_reader reader = *source;
    webpxi_vp8_coded *above = decoder->coded_above + cursor->column, left = cursor->left;
    webpxi_vp8_coded old_above[WEBPXI_VP8_LONGEST_RUN];
    int count = end_column - cursor->column;
    if (!decoder->has_all_bytes) {
        const ptrdiff_t steps = -reader.position / WEBPXI_VP8_BYTES_PER_RUN_STEP;
        count = WEBPXI_MIN(count, (int)WEBPXI_MIN(steps + 1, (ptrdiff_t)WEBPXI_VP8_LONGEST_RUN));
        memcpy(old_above, above, (size_t)count * sizeof *above);
    }
    int16_t *end = decoder->entropy.read_token_row(&reader, &decoder->token_tables, above, &left, row + cursor->column,
                                                   count, cursor->coefficients);
    WEBPXI_TRY(webpxi_bool_check_start(&reader));
    if (webpxi_bool_has_run_out(&reader)) {
        if (!decoder->has_all_bytes) memcpy(above, old_above, (size_t)count * sizeof *above);
        memset(cursor->coefficients, 0, (size_t)(end - cursor->coefficients) * sizeof *end);
        return webpxi_vp8_data_ran_out();
    }
    *source = reader;
    cursor->left = left;
    cursor->coefficients = end;
    cursor->column += count;
    return NULL;
}

/* A row's error waits for the last slice, so that the rows before it are whole. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_read_slice(webpxi_vp8_decoder *decoder, int index, int slices_left) {
    webpxi_vp8_band_slot *slot = webpxi_vp8_slot_at(decoder, index);
    const int end_column = decoder->columns - decoder->columns * slices_left / decoder->slices;
    for (int row = 0; row < slot->band.rows; row++) {
        const int y = index * WEBPXI_VP8_BAND_ROWS + row;
        webpxi_vp8_token_cursor *cursor = slot->cursors + row;
        while (!cursor->error && cursor->column < end_column)
            cursor->error =
                webpxi_vp8_read_token_run(decoder, &decoder->partitions.readers[y % decoder->partitions.count], cursor,
                                          slot->band.macroblocks + row * decoder->columns, end_column);
        const webpx_error *error = cursor->error;
        if (error && slices_left) return NULL;
        cursor->error = NULL;
        WEBPXI_TRY(error);
        if (!slices_left) decoder->row = y + 1;
    }
    return !slices_left && slot->band.rows < webpxi_vp8_rows_expected(decoder, index) ? webpxi_vp8_data_ran_out()
                                                                                      : NULL;
}

#define WEBPXI_VP8_TOKEN_STAGE(slices_left)                                                                            \
    static const webpx_error *webpxi_vp8_token_stage_##slices_left(void *state, int index, int worker) {               \
        (void)worker;                                                                                                  \
        return webpxi_vp8_read_slice((webpxi_vp8_decoder *)state, index, slices_left);                                 \
    }

WEBPXI_VP8_TOKEN_STAGE(0)
WEBPXI_VP8_TOKEN_STAGE(1)
WEBPXI_VP8_TOKEN_STAGE(2)
WEBPXI_VP8_TOKEN_STAGE(3)

static const webpx_error *webpxi_vp8_reconstruct_stage(void *state, int index, int worker) {
    const webpxi_vp8_decoder *decoder = (const webpxi_vp8_decoder *)state;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    (void)worker;
    if (index && decoder->band_count == 1) webpxi_vp8_carry_lines(band, band, decoder->reconstructor.stride);
    webpxi_vp8_reconstruct_band(&decoder->reconstructor, band, !index);
    return NULL;
}

/* It reads the window of the band before, so with several windows one more is needed than there are bands under way. */
static const webpx_error *webpxi_vp8_filter_stage(void *state, int index, int worker) {
    const webpxi_vp8_decoder *decoder = (const webpxi_vp8_decoder *)state;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const int chroma_size = (decoder->width + 1) / 2 * 2;
    (void)worker;
    if (index && decoder->band_count > 1)
        webpxi_vp8_carry_lines(band, webpxi_vp8_band_at(decoder, index - 1), decoder->reconstructor.stride);
    webpxi_vp8_filter_band(&decoder->reconstructor, band);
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
    uint8_t *line = webpxi_vp8_slot_at(decoder, index)->alphas;
    const int end = webpxi_vp8_end_line(decoder, index);
    for (int y = webpxi_vp8_final_lines(decoder, index * WEBPXI_VP8_BAND_ROWS); y < end; y++, line += decoder->width)
        WEBPXI_TRY(decoder->alpha.decode_row(decoder->alpha.state, line));
    return NULL;
}

static const webpx_error *webpxi_vp8_output_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const uint8_t *alphas = webpxi_vp8_slot_at(decoder, index)->alphas;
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
        if (decoder->writes_in_any_order) {
            webpxi_sink_write_yuv_directly(decoder->sink, row, y);
        } else {
            WEBPXI_TRY(webpxi_sink_put_yuv(decoder->sink, row, y));
        }
    }
    return NULL;
}

static const webpx_error *webpxi_vp8_count_rows_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    webpxi_sink_note_yuv_rows(decoder->sink, webpxi_vp8_end_line(decoder, index));
    return NULL;
}

#endif
