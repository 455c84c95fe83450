/* Decodes the lossless bitstream of an ALPH chunk, whose greens are the plane, as its rows are asked for. */
#ifndef WEBPXI_VP8L_DECODE_ALPHA_ROWS_H
#define WEBPXI_VP8L_DECODE_ALPHA_ROWS_H

#include "headers.h"
#include "overrun.h"
#include "transforms.h"

/* Rows are decoded in bands of about this many pixels, which are still in the cache when they are asked for. */
enum { WEBPXI_VP8L_ALPHA_BAND_PIXELS = 1 << 13 };

/* Makes every allocation, so that the rows may be decoded on another thread. Does nothing once it has succeeded. */
static inline const webpx_error *webpxi_vp8l_read_headers(webpxi_vp8l_decoder *decoder,
                                                          const webpxi_progress *progress) {
    if (decoder->image.window.start) return NULL;
    WEBPXI_TRY(webpxi_read_to_pixels(decoder, progress));
    decoder->band_rows = webpxi_rows_of_band(decoder, WEBPXI_VP8L_ALPHA_BAND_PIXELS);
    return webpxi_vp8l_make_rows(decoder, webpxi_window_rows(&decoder->image, decoder->band_rows), NULL);
}

/* The next row, still filtered. */
static inline const webpx_error *webpxi_vp8l_alpha_row(webpxi_vp8l_decoder *decoder, uint8_t *row) {
    webpxi_coded_image *image = &decoder->image;
    const int y = decoder->rows_put, end_row = WEBPXI_MIN(y + decoder->band_rows, image->height);
    while (y == image->rows_done) {
        const webpx_error *error = webpxi_decode_coded_rows(image, &decoder->input, end_row);
        webpxi_vp8l_let_go(decoder);
        if (!error) break;
        if (error != webpxi_bits_ran_out()) return error;
        if (decoder->input.is_last ? !webpxi_forgive_last_step(decoder) : y == image->rows_done) return error;
    }
    decoder->kernels.extract_green(webpxi_invert_row(decoder, y, image->rows_done, 0), row, decoder->width);
    decoder->rows_put++;
    return NULL;
}

#endif
