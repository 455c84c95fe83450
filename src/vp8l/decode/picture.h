/* Decodes a "VP8L" chunk, band by band, into rows for a target. */
#ifndef WEBPXI_VP8L_DECODE_PICTURE_H
#define WEBPXI_VP8L_DECODE_PICTURE_H

#include "../../base/thread_pool.h"
#include "headers.h"
#include "transforms.h"

enum {
    WEBPXI_VP8L_BAND_PIXELS = 1 << 15,
    WEBPXI_VP8L_SHARED_BAND_PIXELS = 1 << 17, /* each one costs a wake-up of the other thread */
    WEBPXI_VP8L_LEAST_SHARED_BANDS = 12,      /* the first and the last keep one thread waiting */
    WEBPXI_VP8L_BANDS_IN_FLIGHT = 4,
    WEBPXI_VP8L_PIXELS_WORTH_A_THREAD = 1 << 18,
    /* Less input is mostly copies, which cost less than passing their pixels to another core. */
    WEBPXI_VP8L_BYTES_WORTH_A_THREAD = 1 << 17
};

/* Where a frame's rows go. It must say the same in every call for one frame. */
typedef struct webpxi_vp8l_target {
    /* Gets rows first_row to end_row - 1 at full width, top down, once each. argb is NULL if they are in `direct`. */
    const webpx_error *(*put_rows)(void *state, const uint32_t *argb, size_t stride_in_pixels, int y, int count);
    void *state;
    int first_row, end_row;
    int needs_caller; /* put_rows must not run on a worker thread */
    uint8_t *direct;  /* NULL, or row 0 of a destination that takes RGBA or BGRA bytes; first_row is then 0 */
    ptrdiff_t direct_stride;
    int direct_red_first;
    uint32_t direct_fill; /* is ORed into each ARGB pixel */
    int may_borrow;       /* the rows of `direct` that have not been put may hold anything meanwhile */
} webpxi_vp8l_target;

typedef struct webpxi_vp8l_call {
    webpxi_vp8l_decoder *decoder;
    const webpxi_vp8l_target *target;
} webpxi_vp8l_call;

static inline int webpxi_vp8l_ends_with(const webpxi_vp8l_decoder *decoder, webpxi_vp8l_transform_type type) {
    return decoder->transform_count && decoder->transforms[0].type == type;
}

static inline int webpxi_vp8l_direct_takes_words(const webpxi_vp8l_target *target) {
    return target->direct && ((uintptr_t)target->direct | (uintptr_t)target->direct_stride) % sizeof(uint32_t) == 0;
}

/* Then the palette is put in the destination's format, and its entries go straight there. */
static inline int webpxi_vp8l_palette_is_direct(const webpxi_vp8l_decoder *decoder, const webpxi_vp8l_target *target) {
    return webpxi_vp8l_ends_with(decoder, WEBPXI_VP8L_PALETTE) && webpxi_vp8l_direct_takes_words(target);
}

static inline void webpxi_vp8l_write_direct(webpxi_vp8l_decoder *decoder, const webpxi_vp8l_target *target,
                                            int first_row, int end_row) {
    const webpxi_inverse_transform *last = &decoder->transforms[0];
    const int adds_green = webpxi_vp8l_ends_with(decoder, WEBPXI_VP8L_SUBTRACT_GREEN);
    const int is_palette = webpxi_vp8l_palette_is_direct(decoder, target);
    const webpxi_quad_recipe recipe = {adds_green, target->direct_red_first, target->direct_fill};
    for (int y = first_row; y < end_row; y++) {
        const uint32_t *from = webpxi_invert_row(decoder, y, end_row, adds_green | is_palette);
        uint8_t *to = target->direct + y * target->direct_stride;
        if (is_palette) {
            decoder->kernels.apply_palette(from, (uint32_t *)(void *)to, decoder->width, last->data, last->bits);
        } else {
            decoder->kernels.write_quads(from, to, decoder->width, &recipe);
        }
    }
}

WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_put_rows(const webpxi_vp8l_call *call, int end_row) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    const webpxi_vp8l_target *target = call->target;
    const int first_row = decoder->rows_put;
    if (end_row <= first_row) return NULL;
    decoder->rows_put = end_row;
    if (target->direct) {
        webpxi_vp8l_write_direct(decoder, target, first_row, end_row);
        return target->put_rows(target->state, NULL, 0, first_row, end_row - first_row);
    }
    for (int y = first_row; y < end_row; y++) {
        const int is_wanted = y >= target->first_row; /* the others matter only to the predictor */
        const uint32_t *argb = webpxi_invert_row(decoder, y, end_row, is_wanted ? 0 : WEBPXI_VP8L_TRANSFORM_TYPES);
        if (is_wanted) WEBPXI_TRY(target->put_rows(target->state, argb, (size_t)decoder->width, y, 1));
    }
    return NULL;
}

static inline const webpx_error *webpxi_vp8l_decode_band(void *state, int band, int worker) {
    const webpxi_vp8l_call *call = (const webpxi_vp8l_call *)state;
    webpxi_vp8l_decoder *decoder = call->decoder;
    const int end_row = WEBPXI_MIN((band + 1) * decoder->band_rows, call->target->end_row);
    (void)worker;
    return webpxi_decode_coded_rows(&decoder->image, &decoder->input, end_row);
}

static inline const webpx_error *webpxi_vp8l_put_band(void *state, int band, int worker) {
    const webpxi_vp8l_call *call = (const webpxi_vp8l_call *)state;
    const int end_row = (band + 1) * call->decoder->band_rows - call->decoder->lag;
    (void)worker;
    return webpxi_vp8l_put_rows(call, WEBPXI_MIN(end_row, call->target->end_row));
}

/* A second thread undoes the transforms. It needs a window of its own, and threads are a wish but max_memory a rule. */
static inline int webpxi_vp8l_bands_at_once(const webpxi_vp8l_decoder *decoder, int threads) {
    const webpxi_coded_image *image = &decoder->image;
    if (threads < 2 || image->width * image->height < WEBPXI_VP8L_PIXELS_WORTH_A_THREAD ||
        (decoder->input.is_last && decoder->input.bytes.size < WEBPXI_VP8L_BYTES_WORTH_A_THREAD))
        return 1;
    const int rows = webpxi_window_rows(image, WEBPXI_VP8L_BANDS_IN_FLIGHT * decoder->band_rows);
    const size_t window_size = (size_t)(rows * image->width) * sizeof(uint32_t);
    const size_t room = decoder->tables.memory->room / 2 + decoder->blocks[WEBPXI_ROWS_BLOCK].size;
    return window_size < room ? WEBPXI_VP8L_BANDS_IN_FLIGHT : 1;
}

/* A destination laid out like a window serves as one, which saves the memory and the time to fault it in. */
static inline const webpx_error *webpxi_vp8l_prepare_rows(webpxi_vp8l_decoder *decoder,
                                                          const webpxi_vp8l_target *target, int threads) {
    const webpxi_coded_image *image = &decoder->image;
    const int shared_pixels = WEBPXI_MIN(decoder->width * image->height / WEBPXI_VP8L_LEAST_SHARED_BANDS,
                                         (int)WEBPXI_VP8L_SHARED_BAND_PIXELS);
    decoder->band_rows = webpxi_rows_of_band(decoder, shared_pixels);
    decoder->bands_at_once = webpxi_vp8l_bands_at_once(decoder, threads);
    if (decoder->bands_at_once == 1) decoder->band_rows = webpxi_rows_of_band(decoder, WEBPXI_VP8L_BAND_PIXELS);
    if (decoder->bands_at_once == 1 && target->may_borrow && decoder->input.is_last &&
        webpxi_vp8l_direct_takes_words(target) && target->direct_stride == (ptrdiff_t)4 * image->width) {
        decoder->lag = webpxi_round_up(webpxi_rows_in_reach(image), WEBPXI_WAVEFRONT_ROWS);
        WEBPXI_TRY(webpxi_vp8l_make_rows(decoder, target->end_row, (uint32_t *)(void *)target->direct));
    } else {
        const int rows = webpxi_window_rows(image, decoder->bands_at_once * decoder->band_rows);
        WEBPXI_TRY(webpxi_vp8l_make_rows(decoder, WEBPXI_MIN(rows, target->end_row), NULL));
    }
    if (webpxi_vp8l_palette_is_direct(decoder, target)) {
        const webpxi_quad_recipe recipe = {0, target->direct_red_first, target->direct_fill};
        uint32_t *palette = decoder->transforms[0].data;
        decoder->kernels.write_quads(palette, (uint8_t *)palette, WEBPXI_VP8L_MAX_PALETTE, &recipe);
    }
    return NULL;
}

/* Goes on until the target has its rows. After webpxi_bits_ran_out it has those that are complete, short of a part of a
   wavefront if more input may follow; any other error is the frame's end. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_decode_picture(webpxi_vp8l_decoder *decoder,
                                                              const webpxi_vp8l_target *target,
                                                              webpxi_thread_pool *pool,
                                                              const webpxi_progress *progress) {
    webpxi_vp8l_call call = {decoder, target};
    if (!decoder->image.window.start) {
        WEBPXI_TRY(webpxi_read_to_pixels(decoder, progress));
        WEBPXI_TRY(webpxi_vp8l_prepare_rows(decoder, target, pool->threads));
    }
    const int bands = (target->end_row + decoder->lag + decoder->band_rows - 1) / decoder->band_rows;
    webpxi_task task = webpxi_task_of(&call, bands, progress);
    webpxi_task_add_stage(&task, webpxi_vp8l_decode_band, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8l_put_band, target->needs_caller ? WEBPXI_ON_CALLER : WEBPXI_ORDERED);
    task.first_unit = decoder->rows_put / decoder->band_rows;
    if (decoder->input.bytes.size >= WEBPXI_VP8L_BYTES_WORTH_A_THREAD) task.depth = decoder->bands_at_once;
    task.threads = task.stage_count;
    const webpx_error *error = webpxi_pool_run(pool, &task);
    webpxi_vp8l_let_go(decoder);
    if (error != webpxi_bits_ran_out()) return error;
    /* The rows that lag behind are bounded by the farthest backward reference, not by the picture. */
    const int waits = !decoder->input.is_last && decoder->kernels.predict_wavefront;
    const int held_back = waits ? decoder->image.rows_done % WEBPXI_WAVEFRONT_ROWS : 0;
    WEBPXI_TRY(webpxi_vp8l_put_rows(&call, decoder->image.rows_done - held_back));
    return error;
}

/* After webpxi_bits_ran_out, when no more input will come: puts the rows that were held back. */
static inline const webpx_error *webpxi_vp8l_give_up(webpxi_vp8l_decoder *decoder, const webpxi_vp8l_target *target) {
    const webpxi_vp8l_call call = {decoder, target};
    return decoder->image.window.start ? webpxi_vp8l_put_rows(&call, decoder->image.rows_done) : NULL;
}

#endif
