/* The symbol loop: turns prefix codes into rows of pixels, to which the transforms have yet to be applied. */
#ifndef WEBPXI_VP8L_DECODE_PIXELS_H
#define WEBPXI_VP8L_DECODE_PIXELS_H

#include "../../base/cpu.h"
#include "groups.h"
#include "window.h"

typedef struct webpxi_coded_image {
    int width, height;
    const webpxi_code_group *groups;
    const uint32_t *group_of_tile;
    int tile_bits, tiles_per_row;
    int last_distance_symbol;
    webpxi_color_cache cache;
    webpxi_window window;
    int rows_done;
    size_t copy_left, copy_distance; /* of a copy that goes on in the next row */
} webpxi_coded_image;

WEBPXI_INLINE uint32_t webpxi_take_length_or_distance(webpxi_bits *bits, uint32_t symbol) {
    const uint32_t extra_bits = WEBPXI_MAX(symbol >> 1, 1) - 1;
    return (((symbol & 1) + (symbol > 1 ? 2 : 0)) << extra_bits) + 1 + webpxi_bits_take(bits, extra_bits);
}

/* Copies no further than the row's end. Returns where it stopped. */
WEBPXI_INLINE uint32_t *webpxi_copy_in_row(webpxi_coded_image *image, uint32_t *to, const uint32_t *row_end,
                                           size_t length, size_t distance) {
    if (WEBPXI_UNLIKELY(length > (size_t)(row_end - to))) {
        image->copy_left = length - (size_t)(row_end - to);
        image->copy_distance = distance;
        length = (size_t)(row_end - to);
    }
    if (WEBPXI_LIKELY(webpxi_can_copy_widely(&image->window, to, length, distance))) {
        webpxi_copy_widely(to, length, distance);
    } else {
        webpxi_copy_exactly(&image->window, to, length, distance);
    }
    if (image->cache.slots) webpxi_cache_insert_copy(image->cache, to, length, distance);
    return to + length;
}

static inline const webpx_error *webpxi_bad_copy(int starts_too_early) {
    if (starts_too_early) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference starts before the first pixel");
    WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference runs past the last pixel");
}

WEBPXI_INLINE const webpx_error *webpxi_decode_coded_row(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                         webpxi_bits *bits, uint32_t *row) {
    const int y = image->rows_done;
    const uint32_t *tiles = image->group_of_tile + (y >> image->tile_bits) * image->tiles_per_row;
    const size_t width = (size_t)image->width, row_start = (size_t)y * width;
    const size_t total = width * (size_t)image->height;
    const uint32_t *row_end = row + width;
    const webpxi_color_cache cache = image->cache;
    uint32_t *to = row;
    if (image->copy_left) {
        const size_t length = image->copy_left;
        image->copy_left = 0;
        to = webpxi_copy_in_row(image, to, row_end, length, image->copy_distance);
    }
    while (to < row_end) {
        const size_t tile = (size_t)(to - row) >> image->tile_bits;
        const webpxi_lookup *codes = image->groups[tiles[tile]].codes;
        const uint32_t *tile_end = row + WEBPXI_MIN((tile + 1) << image->tile_bits, width);
        do {
            uint32_t green = webpxi_lookup_peek(&codes[WEBPXI_VP8L_GREEN], bits);
            webpxi_bits_guard(reader, bits);
            webpxi_bits_refill(bits);
            green = webpxi_lookup_finish(&codes[WEBPXI_VP8L_GREEN], green, bits);
            uint32_t pixel;
            if (green < WEBPXI_VP8L_LITERALS << 8) {
                uint32_t rest = webpxi_lookup_take(&codes[WEBPXI_VP8L_RED], bits);
                rest += webpxi_lookup_take(&codes[WEBPXI_VP8L_BLUE], bits);
                if (codes[WEBPXI_VP8L_ALPHA].mask) {
                    webpxi_bits_refill(bits);
                    rest += webpxi_lookup_take(&codes[WEBPXI_VP8L_ALPHA], bits);
                } else {
                    rest += codes[WEBPXI_VP8L_ALPHA].entries[0];
                }
                rest &= ~255u;
                pixel = (rest << 8 | rest >> 24) | (green & 0xff00);
            } else if (green >= WEBPXI_VP8L_FIRST_CACHE_SYMBOL << 8) {
                pixel = cache.slots[(green >> 8) - WEBPXI_VP8L_FIRST_CACHE_SYMBOL];
            } else {
                const size_t length = webpxi_take_length_or_distance(bits, (green >> 8) - WEBPXI_VP8L_LITERALS);
                const uint32_t symbol = webpxi_lookup_take(&codes[WEBPXI_VP8L_DISTANCE], bits) >> 8;
                webpxi_bits_refill(bits);
                const size_t distance =
                    webpxi_vp8l_distance(webpxi_take_length_or_distance(bits, symbol), image->width);
                const size_t place = row_start + (size_t)(to - row);
                if (WEBPXI_UNLIKELY(distance > place || length > total - place))
                    return webpxi_bad_copy(distance > place);
                to = webpxi_copy_in_row(image, to, row_end, length, distance);
                continue;
            }
            *to++ = pixel;
            if (cache.slots) webpxi_cache_insert(cache, pixel);
        } while (to < tile_end);
    }
    return NULL;
}

static inline uint32_t *webpxi_coded_row(const webpxi_coded_image *image, int y) {
    return image->window.start + (size_t)(y < image->window.rows ? y : y % image->window.rows) * (size_t)image->width;
}

WEBPXI_INLINE const webpx_error *webpxi_decode_coded_rows_inline(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                                 int end_row) {
    webpxi_bits bits = reader->bits;
    const webpx_error *error = NULL;
    webpxi_bits_guard(reader, &bits);
    webpxi_bits_refill(&bits);
    while (image->rows_done < end_row && !error) {
        error = webpxi_decode_coded_row(image, reader, &bits, webpxi_coded_row(image, image->rows_done));
        if (webpxi_bits_overran(reader, &bits)) error = webpxi_bits_ran_out();
        image->rows_done += !error;
    }
    reader->bits = bits;
    return error;
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static const webpx_error *webpxi_decode_coded_rows_avx2(webpxi_coded_image *image,
                                                                           webpxi_bit_reader *reader, int end_row) {
    return webpxi_decode_coded_rows_inline(image, reader, end_row);
}
#endif

WEBPXI_NOINLINE const webpx_error *webpxi_decode_coded_rows(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                            int end_row) {
#if WEBPXI_AVX2
    if (webpxi_cpu_level() == WEBPXI_CPU_AVX2) return webpxi_decode_coded_rows_avx2(image, reader, end_row);
#endif
    return webpxi_decode_coded_rows_inline(image, reader, end_row);
}

#endif
