/* The symbol loop: decodes an entropy-coded image (RFC 9649, 3.6), whose pixels are literals, LZ77 backward references
   and colour cache hits. It stops before the first step that is not wholly at hand, so nothing is ever undone. */
#ifndef WEBPXI_VP8L_DECODE_CODED_IMAGE_H
#define WEBPXI_VP8L_DECODE_CODED_IMAGE_H

#include "../../base/cpu.h"
#include "groups.h"
#include "window.h"

typedef struct webpxi_coded_image {
    int width, height;
    const webpxi_code_group *groups;
    const uint32_t *group_of_tile;
    int tile_bits, tiles_per_row; /* 0 a row: one group serves all the image */
    int last_distance_symbol;
    webpxi_color_cache cache;
    webpxi_window window;
    int x, rows_done;                /* the place of the next pixel */
    size_t copy_left, copy_distance; /* of a backward reference that goes on past the rows asked for */
} webpxi_coded_image;

/* The symbol's base plus its extra bits, as format.h has them, without a branch. */
WEBPXI_INLINE uint32_t webpxi_take_length_or_distance(webpxi_bits *bits, uint32_t symbol) {
    const uint32_t extra_bits = (symbol >> 1) - (symbol > 1);
    return ((symbol - 2 * extra_bits) << extra_bits) + 1 + webpxi_bits_take(bits, extra_bits);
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
                                           webpxi_bits *bits, uint32_t *to, const uint32_t *end, uint32_t *stop) {
    const webpxi_lookup greens = group->codes[WEBPXI_VP8L_GREEN];
    do {
        uint32_t green = webpxi_lookup_peek(&greens, bits);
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

WEBPXI_NOINLINE int webpxi_skip_symbol(const webpxi_lookup *lookup, webpxi_bits *bits) {
    webpxi_bits_refill(bits);
    return (int)(webpxi_lookup_take(lookup, bits) >> WEBPXI_SHIFT_OF_SYMBOL);
}

/* Near the end of the input: whether all of the next pixel or backward reference is there. */
WEBPXI_NOINLINE int webpxi_step_is_at_hand(webpxi_bit_reader *reader, const webpxi_code_group *group) {
    webpxi_bits_guard(reader, &reader->bits);
    webpxi_bits bits = reader->bits;
    const int green = webpxi_skip_symbol(&group->codes[WEBPXI_VP8L_GREEN], &bits);
    if (green < WEBPXI_VP8L_LITERALS) {
        for (int i = WEBPXI_VP8L_RED; i <= WEBPXI_VP8L_ALPHA; i++) webpxi_skip_symbol(&group->codes[i], &bits);
    } else if (green < WEBPXI_VP8L_FIRST_CACHE_SYMBOL) {
        webpxi_bits_drop(&bits, (uint32_t)webpxi_vp8l_extra_bits(green - WEBPXI_VP8L_LITERALS));
        const int distance = webpxi_skip_symbol(&group->codes[WEBPXI_VP8L_DISTANCE], &bits);
        webpxi_bits_drop(&bits, (uint32_t)webpxi_vp8l_extra_bits(distance));
    }
    return !webpxi_bits_overran(reader, &bits);
}

static inline uint32_t *webpxi_coded_row(const webpxi_coded_image *image, int y) {
    return image->window.start + (size_t)(y < image->window.rows ? y : y % image->window.rows) * (size_t)image->width;
}

WEBPXI_INLINE const uint32_t *webpxi_groups_of_row(const webpxi_coded_image *image, int y) {
    return image->group_of_tile + (y >> image->tile_bits) * image->tiles_per_row;
}

/* Up to end_row, which the window reaches without wrapping. */
WEBPXI_INLINE const webpx_error *webpxi_decode_stretch_inline(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                              int end_row) {
    enum { WEBPXI_MOST_STEP_BYTES = 8 };
    const size_t width = (size_t)image->width;
    const webpxi_color_cache cache = image->cache;
    const webpx_error *error = NULL;
    uint32_t *row = webpxi_coded_row(image, image->rows_done), *to = row + image->x;
    const uint32_t *const end = row + (size_t)(end_row - image->rows_done) * width;
    const uint32_t *tiles = webpxi_groups_of_row(image, image->rows_done);
    size_t length = image->copy_left, distance = image->copy_distance;
    webpxi_bits bits = reader->bits;
    image->copy_left = 0;
    for (;;) {
        if (length) {
            if (WEBPXI_UNLIKELY(length > (size_t)(end - to))) {
                image->copy_left = length - (size_t)(end - to);
                image->copy_distance = distance;
                length = (size_t)(end - to);
            }
            if (WEBPXI_LIKELY(webpxi_can_copy_widely(&image->window, to, length, distance))) {
                webpxi_copy_widely(to, length, distance, cache);
            } else {
                webpxi_copy_exactly(&image->window, to, length, distance, cache);
            }
            to += length;
        }
        if (WEBPXI_UNLIKELY((size_t)(to - row) >= width)) {
            const uint32_t rows = (uint32_t)(to - row) / (uint32_t)width;
            image->rows_done += (int)rows;
            row += rows * width;
            if (to == end) break;
            tiles = webpxi_groups_of_row(image, image->rows_done);
        }
        const size_t tile = (size_t)(to - row) >> image->tile_bits;
        const webpxi_code_group *group = &image->groups[tiles[tile]];
        const uint32_t *tile_end = image->tiles_per_row ? row + WEBPXI_MIN((tile + 1) << image->tile_bits, width) : end;
        const uint32_t *stop = tile_end;
        const ptrdiff_t spare_bytes = reader->end - bits.next - WEBPXI_BITS_MARGIN;
        if (WEBPXI_UNLIKELY(spare_bytes < (stop - to) * WEBPXI_MOST_STEP_BYTES)) {
            stop = to + 1 + WEBPXI_MAX(spare_bytes, 0) / WEBPXI_MOST_STEP_BYTES;
            if (spare_bytes < 0) {
                reader->bits = bits;
                if (!webpxi_step_is_at_hand(reader, group)) error = webpxi_bits_ran_out();
                bits = reader->bits;
                if (error) break;
            }
        }
        if (WEBPXI_UNLIKELY(group->is_constant)) stop = to + 1;
        uint32_t green = 0;
        to = cache.slots ? webpxi_take_pixels(group, cache, 1, &bits, to, stop, &green)
                         : webpxi_take_pixels(group, cache, 0, &bits, to, stop, &green);
        if (!green) {
            length = group->is_constant ? (size_t)(tile_end - to) : 0;
            distance = 1;
            continue;
        }
        length = webpxi_take_length_or_distance(&bits, (green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_LITERALS);
        const uint32_t symbol =
            webpxi_lookup_take(&group->codes[WEBPXI_VP8L_DISTANCE], &bits) >> WEBPXI_SHIFT_OF_SYMBOL;
        webpxi_bits_refill(&bits);
        distance = webpxi_vp8l_distance(webpxi_take_length_or_distance(&bits, symbol), image->width);
        const size_t place = (size_t)image->rows_done * width + (size_t)(to - row);
        if (WEBPXI_UNLIKELY(distance > place || length > width * (size_t)image->height - place))
            return webpxi_bad_copy(distance > place);
    }
    image->x = (int)(to - row);
    reader->bits = bits;
    return error;
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static const webpx_error *webpxi_decode_stretch_avx2(webpxi_coded_image *image,
                                                                        webpxi_bit_reader *reader, int end_row) {
    return webpxi_decode_stretch_inline(image, reader, end_row);
}
#endif

WEBPXI_NOINLINE const webpx_error *webpxi_decode_stretch(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                         int end_row) {
#if WEBPXI_AVX2
    if (webpxi_cpu_level() == WEBPXI_CPU_AVX2) return webpxi_decode_stretch_avx2(image, reader, end_row);
#endif
    return webpxi_decode_stretch_inline(image, reader, end_row);
}

/* Commits what it decodes, also when the input runs out. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_coded_rows(webpxi_coded_image *image, webpxi_bit_input *input,
                                                            int end_row) {
    const webpx_error *error = NULL;
    webpxi_bit_reader reader;
    webpxi_bit_reader_open(&reader, input);
    while (image->rows_done < end_row && !error) {
        const int wrap_row = webpxi_round_up(image->rows_done + 1, image->window.rows);
        error = webpxi_decode_stretch(image, &reader, WEBPXI_MIN(end_row, wrap_row));
    }
    webpxi_bits_commit(&reader);
    return error;
}

#endif
