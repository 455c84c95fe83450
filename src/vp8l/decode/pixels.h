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
    size_t first_fresh;              /* the first pixel of the latest row that such a copy did not fill */
    int64_t bits_left;               /* before that row */
} webpxi_coded_image;

/* The symbol's base plus its extra bits, as format.h has them, without a branch. */
WEBPXI_INLINE uint32_t webpxi_take_length_or_distance(webpxi_bits *bits, uint32_t symbol) {
    const uint32_t extra_bits = (symbol >> 1) - (symbol > 1);
    return ((symbol - 2 * extra_bits) << extra_bits) + 1 + webpxi_bits_take(bits, extra_bits);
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
        webpxi_copy_widely(to, length, distance, image->cache);
    } else {
        webpxi_copy_exactly(&image->window, to, length, distance, image->cache);
    }
    return to + length;
}

static inline const webpx_error *webpxi_bad_copy(int starts_too_early) {
    if (starts_too_early) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference starts before the first pixel");
    WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference runs past the last pixel");
}

/* The sum of the entries of channel `first` and the next. Alpha's is the fourth code since the last refill. */
WEBPXI_INLINE uint32_t webpxi_take_two_channels(const webpxi_code_group *group, int first, webpxi_bits *bits) {
    if (group->pair.mask) {
        const uint32_t both = webpxi_lookup_peek(&group->pair, bits);
        if (WEBPXI_LIKELY(!(both & WEBPXI_LOOKUP_LINK))) {
            webpxi_bits_drop(bits, both);
            return both;
        }
    }
    const uint32_t one = webpxi_lookup_take(&group->codes[first], bits);
    const uint32_t other = webpxi_lookup_peek(&group->codes[first + 1], bits);
    if (first + 1 == WEBPXI_VP8L_ALPHA) webpxi_bits_refill(bits);
    return one + webpxi_lookup_finish(&group->codes[first + 1], other, bits);
}

WEBPXI_INLINE uint32_t webpxi_take_literal(const webpxi_code_group *group, uint32_t green, webpxi_bits *bits) {
    const webpxi_lookup *alphas = &group->codes[WEBPXI_VP8L_ALPHA];
    uint32_t rest;
    if (alphas->mask) {
        rest = webpxi_lookup_take(&group->codes[WEBPXI_VP8L_RED], bits);
        rest += webpxi_take_two_channels(group, WEBPXI_VP8L_BLUE, bits);
    } else {
        rest = alphas->entries[0] + webpxi_take_two_channels(group, WEBPXI_VP8L_RED, bits);
    }
    rest = (rest & ~255u) | green >> WEBPXI_SHIFT_OF_SYMBOL;
    return rest << 8 | rest >> 24;
}

/* Decodes single pixels up to `end`, or up to a backward reference, whose entry is then left in *stop. */
WEBPXI_INLINE uint32_t *webpxi_take_pixels(const webpxi_code_group *group, webpxi_color_cache cache, int has_cache,
                                           webpxi_bit_reader *reader, webpxi_bits *bits, uint32_t *to,
                                           const uint32_t *end, uint32_t *stop) {
    const webpxi_lookup greens = group->codes[WEBPXI_VP8L_GREEN];
    do {
        uint32_t green = webpxi_lookup_peek(&greens, bits);
        webpxi_bits_guard(reader, bits);
        webpxi_bits_refill(bits);
        green = webpxi_lookup_finish(&greens, green, bits);
        if (has_cache && green >= WEBPXI_VP8L_FIRST_CACHE_SYMBOL << WEBPXI_SHIFT_OF_SYMBOL) {
            *to = webpxi_cache_fetch(cache, (size_t)(green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_FIRST_CACHE_SYMBOL);
        } else if (WEBPXI_LIKELY(green < WEBPXI_VP8L_LITERALS << WEBPXI_SHIFT_OF_SYMBOL)) {
            const uint32_t pixel = *to = webpxi_take_literal(group, green, bits);
            if (has_cache) webpxi_cache_insert(cache, pixel);
        } else {
            *stop = green;
            break;
        }
    } while (++to < end);
    return to;
}

WEBPXI_INLINE const webpx_error *webpxi_decode_coded_row(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                         webpxi_bits *bits, uint32_t *row) {
    const int y = image->rows_done;
    const uint32_t *tiles = image->group_of_tile + (y >> image->tile_bits) * image->tiles_per_row;
    const size_t width = (size_t)image->width, row_start = (size_t)y * width;
    const size_t total = width * (size_t)image->height;
    const uint32_t *row_end = row + width;
    const webpxi_color_cache cache = image->cache;
    size_t length = image->copy_left, distance = image->copy_distance;
    uint32_t *to = row;
    image->first_fresh = length;
    image->bits_left = webpxi_bits_left(reader, bits);
    image->copy_left = 0;
    for (;;) {
        if (length) to = webpxi_copy_in_row(image, to, row_end, length, distance);
        if (to == row_end) return NULL;
        const size_t tile = (size_t)(to - row) >> image->tile_bits;
        const webpxi_code_group *group = &image->groups[tiles[tile]];
        const uint32_t *tile_end = row + WEBPXI_MIN((tile + 1) << image->tile_bits, width);
        uint32_t green = 0;
        to = cache.slots ? webpxi_take_pixels(group, cache, 1, reader, bits, to, tile_end, &green)
                         : webpxi_take_pixels(group, cache, 0, reader, bits, to, tile_end, &green);
        length = 0;
        if (!green) continue;
        length = webpxi_take_length_or_distance(bits, (green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_LITERALS);
        const uint32_t symbol = webpxi_lookup_take(&group->codes[WEBPXI_VP8L_DISTANCE], bits) >> WEBPXI_SHIFT_OF_SYMBOL;
        webpxi_bits_refill(bits);
        distance = webpxi_vp8l_distance(webpxi_take_length_or_distance(bits, symbol), image->width);
        const size_t place = row_start + (size_t)(to - row);
        if (WEBPXI_UNLIKELY(distance > place || length > total - place)) return webpxi_bad_copy(distance > place);
    }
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
