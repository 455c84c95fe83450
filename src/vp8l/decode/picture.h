/* Decodes a "VP8L" chunk into the output stage. */
#ifndef WEBPXI_VP8L_DECODE_PICTURE_H
#define WEBPXI_VP8L_DECODE_PICTURE_H

#include "../../base/thread_pool.h"
#include "../../output/rows.h"
#include "transforms.h"

enum {
    WEBPXI_VP8L_BAND_PIXELS = 1 << 15,
    WEBPXI_VP8L_BANDS_IN_FLIGHT = 8,
    WEBPXI_VP8L_PIXELS_WORTH_A_THREAD = 1 << 18,
    /* A shorter stream is mostly copies, which cost less than passing their pixels to another core. */
    WEBPXI_VP8L_BYTES_WORTH_A_THREAD = 1 << 17
};

typedef struct webpxi_vp8l_picture {
    webpxi_vp8l_stream stream;
    webpxi_row_restorer restorer;
    webpxi_output *output;
    int band_rows;
    int lag; /* rows that stay as they were decoded, because the output is also the window */
} webpxi_vp8l_picture;

static inline const webpx_error *webpxi_vp8l_decode_band(void *state, int band, int worker) {
    webpxi_vp8l_picture *picture = (webpxi_vp8l_picture *)state;
    (void)worker;
    webpxi_coded_image *image = &picture->stream.image;
    return webpxi_decode_coded_rows(image, &picture->stream.reader,
                                    WEBPXI_MIN((band + 1) * picture->band_rows, image->height));
}

static inline void webpxi_vp8l_put_rows(webpxi_vp8l_picture *picture, int end_row) {
    webpxi_output *output = picture->output;
    for (int y = output->image.valid_rows; y < end_row; y++)
        webpxi_output_put_argb(output, y, webpxi_restore_row(&picture->restorer, y));
    output->image.valid_rows = WEBPXI_MAX(output->image.valid_rows, end_row);
}

static inline const webpx_error *webpxi_vp8l_put_band(void *state, int band, int worker) {
    webpxi_vp8l_picture *picture = (webpxi_vp8l_picture *)state;
    (void)worker;
    const int end_row = (band + 1) * picture->band_rows - picture->lag;
    webpxi_vp8l_put_rows(picture, WEBPXI_MIN(end_row, picture->output->image.height));
    return NULL;
}

/* An output laid out like a window serves as one, which saves the memory and the time to fault it in. */
static inline int webpxi_vp8l_borrow_window(webpxi_vp8l_picture *picture) {
    const webpx_image *output = &picture->output->image;
    webpxi_coded_image *image = &picture->stream.image;
    if (webpxi_bytes_per_pixel(output->format) != 4 || output->stride != (ptrdiff_t)4 * image->width ||
        picture->output->flip || (uintptr_t)output->pixels % sizeof(uint32_t))
        return 0;
    image->window.start = (uint32_t *)(void *)output->pixels;
    image->window.end = image->window.start + image->width * image->height;
    image->window.rows = image->height;
    picture->lag = webpxi_rows_in_reach(image);
    return 1;
}

/* A second thread undoes the transforms. It needs a window of its own, and threads are a wish but max_memory a rule. */
static inline int webpxi_vp8l_bands_at_once(const webpxi_vp8l_picture *picture, size_t stream_size, int threads) {
    const webpxi_coded_image *image = &picture->stream.image;
    if (!WEBPXI_THREADS || threads < 2 || image->width * image->height < WEBPXI_VP8L_PIXELS_WORTH_A_THREAD ||
        stream_size < WEBPXI_VP8L_BYTES_WORTH_A_THREAD)
        return 1;
    const int rows = webpxi_window_rows(image, WEBPXI_VP8L_BANDS_IN_FLIGHT * picture->band_rows);
    const size_t window_size = (size_t)(rows * image->width) * sizeof(uint32_t);
    return window_size < picture->stream.memory->room / 2 ? WEBPXI_VP8L_BANDS_IN_FLIGHT : 1;
}

/* The output is open, at the size that the chunk's header gives. Sets its valid_rows, also after WEBPX_TRUNCATED.
   Working memory is left for the caller to release. */
static inline const webpx_error *webpxi_vp8l_decode_picture(webpx_bytes chunk, const webpx_decode_options *options,
                                                            webpxi_memory *memory, webpxi_output *output) {
    const int width = output->image.width, height = output->image.height;
    webpxi_vp8l_picture picture;
    webpxi_thread_pool pool;
    picture.output = output;
    picture.band_rows = WEBPXI_VP8L_BAND_PIXELS / width;
    picture.lag = 0;
    WEBPXI_TRY(
        webpxi_vp8l_stream_open(&picture.stream, chunk, WEBPXI_VP8L_HEADER_SIZE, width, height, options, memory));
    WEBPXI_TRY(webpxi_row_restorer_init(&picture.restorer, &picture.stream, width));
    const int depth = webpxi_vp8l_bands_at_once(&picture, chunk.size, options->threads);
    if (depth > 1 || !webpxi_vp8l_borrow_window(&picture))
        WEBPXI_TRY(webpxi_vp8l_stream_make_window(&picture.stream, depth * picture.band_rows));

    const int bands = (height + picture.lag + picture.band_rows - 1) / picture.band_rows;
    webpxi_task task = webpxi_task_of(&picture, bands, &picture.stream.progress);
    webpxi_task_add_stage(&task, webpxi_vp8l_decode_band, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8l_put_band, WEBPXI_ORDERED);
    task.depth = depth;
    task.threads = task.stage_count;
    webpxi_pool_open(&pool, options->threads);
    const webpx_error *error = webpxi_pool_run(&pool, &task);
    webpxi_pool_close(&pool);
    if (error == webpxi_bits_ran_out() && options->allow_truncated)
        webpxi_vp8l_put_rows(&picture, picture.stream.image.rows_done);
    return error;
}

#endif
