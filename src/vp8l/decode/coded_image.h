/* The symbol loop: decodes an entropy-coded image (RFC 9649, 3.6), whose pixels are literals, LZ77 backward references
   and colour cache hits. It stops before the first step that is not wholly at hand, so nothing is ever undone. */
#ifndef WEBPXI_VP8L_DECODE_CODED_IMAGE_H
#define WEBPXI_VP8L_DECODE_CODED_IMAGE_H

#include "../../base/cpu.h"
#include "runs.h"

typedef struct webpxi_coded_image {
    int width, height;
    const webpxi_code_group *groups;
    const uint32_t *group_of_tile; /* in the low half; in the high half, the next x in its row that has another */
    int tile_bits, tiles_per_row;  /* without an entropy image there is one tile, of 0 */
    int group_count, last_distance_symbol;
    webpxi_color_cache cache;
    webpxi_window window;
    int x, rows_done;                /* the place of the next pixel */
    size_t copy_left, copy_distance; /* of a backward reference that goes on past the rows asked for */
    uint32_t near_distances[WEBPXI_VP8L_NEAR_CODES + 1]; /* of distance codes 1 to 120, less the code; then -120 */
} webpxi_coded_image;

/* As far as the image's codes reach. */
WEBPXI_NOINLINE void webpxi_map_distances(webpxi_coded_image *image) {
    const uint32_t end =
        WEBPXI_MIN(webpxi_vp8l_symbol_base(image->last_distance_symbol + 1), WEBPXI_VP8L_NEAR_CODES + 2u);
    for (uint32_t code = 1; code < end; code++)
        image->near_distances[code - 1] = webpxi_vp8l_distance(code, image->width) - code;
}

/* Near and far codes alternate too freely for a branch. */
WEBPXI_INLINE uint32_t webpxi_distance_of_code(const webpxi_coded_image *image, uint32_t code) {
    return code + image->near_distances[WEBPXI_MIN(code - 1, (uint32_t)WEBPXI_VP8L_NEAR_CODES)];
}

/* The symbol's base plus its extra bits, as format.h has them, without a branch. */
WEBPXI_INLINE uint32_t webpxi_take_length_or_distance(webpxi_bits *bits, uint32_t symbol) {
    const uint32_t extra_bits = (symbol >> 1) - (symbol > 1);
    return ((symbol - 2 * extra_bits) << extra_bits) + 1 + webpxi_bits_take(bits, extra_bits);
}

/* Takes what follows a literal's green. It needs 30 bits in the buffer. */
WEBPXI_INLINE uint32_t webpxi_take_tail(const webpxi_code_group *group, webpxi_bits *bits) {
    const size_t index = (size_t)bits->buffer & group->tails.mask;
    const uint32_t step = webpxi_steps_of(group->tails.entries, WEBPXI_MOST_TAIL_BITS)[index];
    if (step) {
        webpxi_bits_drop(bits, step);
        return group->tails.entries[index];
    }
    uint32_t tail = webpxi_lookup_take(&group->codes[WEBPXI_VP8L_RED], bits);
    tail += webpxi_lookup_take(&group->codes[WEBPXI_VP8L_BLUE], bits);
    const webpxi_lookup *alphas = &group->codes[WEBPXI_VP8L_ALPHA];
    if (!alphas->mask) return tail + alphas->entries[0];
    const uint32_t alpha = webpxi_lookup_peek(alphas, bits);
    webpxi_bits_refill(bits);
    return tail + webpxi_lookup_finish(alphas, alpha, bits);
}

WEBPXI_INLINE uint32_t webpxi_cached_pixel(webpxi_color_cache cache, uint32_t green) {
    return webpxi_cache_fetch(cache, webpxi_slot_of_entry(green));
}

WEBPXI_NOINLINE int webpxi_skip_symbol(const webpxi_lookup *lookup, webpxi_bits *bits) {
    webpxi_bits_refill(bits);
    return (int)(webpxi_lookup_take(lookup, bits) >> WEBPXI_SHIFT_OF_SYMBOL);
}

enum { WEBPXI_MOST_STEP_BYTES = 8 };

/* Near the end of the input: whether all of the next pixel or backward reference is there. */
static inline int webpxi_step_is_at_hand(webpxi_bit_reader *reader, const webpxi_code_group *group) {
    webpxi_bits_guard(reader, &reader->bits);
    webpxi_bits bits = reader->bits;
    if (webpxi_bits_left(reader, &bits) >= 8 * WEBPXI_MOST_STEP_BYTES) return 1;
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

/* Rows that lie in one piece in the window. */
typedef struct webpxi_stretch {
    webpxi_coded_image *image;
    uint32_t *row, *end; /* the image's row rows_done; the pixel after the last row */
    uint32_t *wide_end;  /* a copy that ends here or before may overshoot */
    uint32_t *safe_end;  /* the pixels before it surely have their bits at hand, and a pixel of the window after them */
    const webpx_error *error;
    webpxi_code_group plain_group;
} webpxi_stretch;

static inline const webpx_error *webpxi_check_copy(const webpxi_stretch *stretch, const uint32_t *to, size_t length,
                                                   size_t distance) {
    const webpxi_coded_image *image = stretch->image;
    const size_t place = (size_t)(image->rows_done * image->width + (to - stretch->row));
    if (distance > place) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference starts before the first pixel");
    if (length > (size_t)(image->width * image->height) - place)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference runs past the last pixel");
    return NULL;
}

/* A backward reference near an end of the window or the stretch. Returns the pixel after it; the end, if it fails. */
WEBPXI_NOINLINE uint32_t *webpxi_copy_with_care(webpxi_stretch *stretch, uint32_t *to, size_t length, size_t distance) {
    webpxi_coded_image *image = stretch->image;
    const size_t fitting = WEBPXI_MIN(length, (size_t)(stretch->end - to));
    stretch->error = webpxi_check_copy(stretch, to, length, distance);
    if (stretch->error) return stretch->end;
    image->copy_left = length - fitting;
    image->copy_distance = distance;
    webpxi_copy_exactly(&image->window, to, fitting, distance, image->cache);
    return to + fitting;
}

WEBPXI_NOINLINE void webpxi_fill_with_constant(const webpxi_coded_image *image, const webpxi_code_group *group,
                                               uint32_t *to, const uint32_t *end) {
    const uint32_t green = group->codes[WEBPXI_VP8L_GREEN].entries[0];
    const uint32_t tail = group->codes[WEBPXI_VP8L_RED].entries[0] + group->codes[WEBPXI_VP8L_BLUE].entries[0] +
                          group->codes[WEBPXI_VP8L_ALPHA].entries[0];
    const uint32_t pixel =
        green >= WEBPXI_FIRST_CACHE_ENTRY ? webpxi_cached_pixel(image->cache, green) : webpxi_literal_of(green, tail);
    if (image->cache.slots) webpxi_cache_insert(image->cache, pixel);
    for (; end - to >= WEBPXI_COPY_STEP; to += WEBPXI_COPY_STEP) webpxi_fill_step(to, pixel);
    while (to < end) *to++ = pixel;
}

/* Moves safe_end past `to`, and returns the group to go on with: NULL if the input has run out. The window's last pixel
   goes by itself, without the tables that would write past it. */
WEBPXI_NOINLINE const webpxi_code_group *webpxi_advance_safe_end(webpxi_stretch *stretch, webpxi_bit_reader *reader,
                                                                 const webpxi_code_group *group, uint32_t *to) {
    const ptrdiff_t spare_bytes = reader->end - reader->bits.next - WEBPXI_BITS_MARGIN;
    const ptrdiff_t room = stretch->image->window.end - to - 1;
    stretch->safe_end = to + WEBPXI_MAX(WEBPXI_MIN(1 + spare_bytes / WEBPXI_MOST_STEP_BYTES, room), 1);
    if (spare_bytes < 0 && !webpxi_step_is_at_hand(reader, group)) {
        stretch->error = webpxi_bits_ran_out();
        return NULL;
    }
    if (room) return group;
    stretch->plain_group = *group;
    stretch->plain_group.quick = NULL;
    stretch->plain_group.slot_pairs.entries = NULL;
    return &stretch->plain_group;
}

/* Takes the rest of a backward reference, and returns the pixel after its copy. */
WEBPXI_INLINE uint32_t *webpxi_take_copy(webpxi_stretch *stretch, const webpxi_code_group *group, uint32_t green,
                                         webpxi_bits *bits, uint32_t *to, webpxi_color_cache cache) {
    const webpxi_coded_image *image = stretch->image;
    const size_t length =
        webpxi_take_length_or_distance(bits, (green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_LITERALS);
    const uint32_t symbol = webpxi_lookup_take(&group->codes[WEBPXI_VP8L_DISTANCE], bits) >> WEBPXI_SHIFT_OF_SYMBOL;
    webpxi_bits_refill(bits);
    const size_t distance = webpxi_distance_of_code(image, webpxi_take_length_or_distance(bits, symbol));
    if (WEBPXI_UNLIKELY(distance + WEBPXI_COPY_STEP > (size_t)(to - image->window.start) ||
                        (ptrdiff_t)length > stretch->wide_end - to))
        return webpxi_copy_with_care(stretch, to, length, distance);
    webpxi_copy_widely(to, length, distance, cache);
    return to + length;
}

/* Decodes steps of one group, from `to` until `stop` is reached or passed. */
WEBPXI_INLINE uint32_t *webpxi_take_steps(webpxi_stretch *stretch, const webpxi_code_group *group, webpxi_bits *bits,
                                          uint32_t *to, uint32_t *stop, int has_cache, int takes_runs) {
    const webpxi_coded_image *image = stretch->image;
    const webpxi_color_cache cache = {has_cache ? image->cache.slots : NULL, image->cache.bits};
    const webpxi_lookup *greens = &group->codes[WEBPXI_VP8L_GREEN];
    const webpxi_lookup slot_pairs = group->slot_pairs, tails = group->tails;
    webpxi_run run = {*bits, to, stop, 0, 0, 0, 0};
    if (takes_runs && has_cache && slot_pairs.entries)
        webpxi_prefetch_steps(webpxi_steps_of(slot_pairs.entries, WEBPXI_MOST_SLOT_PAIR_BITS));
    if (takes_runs && !has_cache && group->quick) webpxi_prefetch_steps(group->quick->steps);
    do {
        if (takes_runs && has_cache && slot_pairs.entries) {
            if (!webpxi_take_cached_run(&run, group, slot_pairs, tails, cache)) break;
        } else if (takes_runs && !has_cache && group->quick) {
            if (!webpxi_take_quick_run(&run, group)) continue;
        } else {
            run.green = webpxi_lookup_peek(greens, &run.bits);
            webpxi_bits_refill(&run.bits);
        }
        const uint32_t green = webpxi_lookup_finish(greens, run.green, &run.bits);
        if (green < WEBPXI_FIRST_LENGTH_ENTRY) {
            const uint32_t pixel = *run.to++ = webpxi_literal_of(green, webpxi_take_tail(group, &run.bits));
            if (has_cache) webpxi_cache_insert(cache, pixel);
        } else if (has_cache && green >= WEBPXI_FIRST_CACHE_ENTRY) {
            *run.to++ = webpxi_cached_pixel(cache, green);
        } else {
            run.to = webpxi_take_copy(stretch, group, green, &run.bits, run.to, cache);
        }
    } while (run.to < stop);
    *bits = run.bits;
    return run.to;
}

/* Up to end_row, which the window reaches without wrapping. */
WEBPXI_INLINE const webpx_error *webpxi_decode_stretch_inline(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                              int end_row, int has_cache, int takes_runs) {
    const size_t width = (size_t)image->width;
    const uint32_t *tiles = webpxi_groups_of_row(image, image->rows_done);
    webpxi_stretch stretch;
    stretch.image = image;
    stretch.error = NULL;
    stretch.row = webpxi_coded_row(image, image->rows_done);
    uint32_t *to = stretch.safe_end = stretch.row + image->x;
    stretch.end = stretch.row + (size_t)(end_row - image->rows_done) * width;
    stretch.wide_end = image->window.end - stretch.end >= WEBPXI_COPY_STEP ? stretch.end
                       : stretch.end - to >= WEBPXI_COPY_STEP              ? stretch.end - WEBPXI_COPY_STEP
                                                                           : to;
    if (image->copy_left) to = webpxi_copy_with_care(&stretch, to, image->copy_left, image->copy_distance);
    webpxi_bits bits = reader->bits;
    for (;;) {
        if (WEBPXI_UNLIKELY((size_t)(to - stretch.row) >= width)) {
            if (stretch.error) return stretch.error;
            const uint32_t rows = (uint32_t)(to - stretch.row) / (uint32_t)width;
            image->rows_done += (int)rows;
            stretch.row += rows * width;
            if (to == stretch.end) break;
            tiles = webpxi_groups_of_row(image, image->rows_done);
        }
        const uint32_t tile = tiles[(size_t)(to - stretch.row) >> image->tile_bits];
        const webpxi_code_group *group = &image->groups[tile & 0xffff];
        uint32_t *stop = tile >> 16 ? stretch.row + (tile >> 16) : stretch.end;
        if (WEBPXI_UNLIKELY(group->is_constant)) {
            webpxi_fill_with_constant(image, group, to, stop);
            to = stop;
            continue;
        }
        if (WEBPXI_UNLIKELY(stop > stretch.safe_end)) {
            reader->bits = bits;
            group = webpxi_advance_safe_end(&stretch, reader, group, to);
            bits = reader->bits;
            if (!group) break;
            stop = WEBPXI_MIN(stop, stretch.safe_end);
        }
        to = webpxi_take_steps(&stretch, group, &bits, to, stop, has_cache, takes_runs);
    }
    image->x = (int)(to - stretch.row);
    reader->bits = bits;
    return stretch.error;
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static const webpx_error *webpxi_decode_stretch_avx2(webpxi_coded_image *image,
                                                                        webpxi_bit_reader *reader, int end_row) {
    return webpxi_decode_stretch_inline(image, reader, end_row, 0, 1);
}

WEBPXI_TARGET_AVX2 static const webpx_error *webpxi_decode_cached_stretch_avx2(webpxi_coded_image *image,
                                                                               webpxi_bit_reader *reader, int end_row) {
    return webpxi_decode_stretch_inline(image, reader, end_row, 1, 1);
}
#endif

/* A second copy of the runs, for the few x86 processors without AVX2, is not worth its size. */
static const webpx_error *webpxi_decode_stretch(webpxi_coded_image *image, webpxi_bit_reader *reader, int end_row) {
    return webpxi_decode_stretch_inline(image, reader, end_row, image->cache.slots != NULL, !WEBPXI_AVX2);
}

typedef struct webpxi_symbol_kernels {
    /* Without a colour cache, and with. */
    const webpx_error *(*decode_stretch[2])(webpxi_coded_image *image, webpxi_bit_reader *reader, int end_row);
} webpxi_symbol_kernels;

static inline void webpxi_symbol_kernels_init(webpxi_symbol_kernels *kernels, webpxi_cpu cpu) {
    kernels->decode_stretch[0] = kernels->decode_stretch[1] = webpxi_decode_stretch;
    if (cpu != WEBPXI_CPU_AVX2) return;
#if WEBPXI_AVX2
    kernels->decode_stretch[0] = webpxi_decode_stretch_avx2;
    kernels->decode_stretch[1] = webpxi_decode_cached_stretch_avx2;
#endif
}

/* Commits what it decodes, also when the input runs out. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_coded_rows(webpxi_coded_image *image, webpxi_bit_input *input,
                                                            int end_row) {
    const webpx_error *error = NULL;
    webpxi_bit_reader reader;
    webpxi_symbol_kernels kernels;
    webpxi_symbol_kernels_init(&kernels, webpxi_cpu_level());
    webpxi_bit_reader_open(&reader, input);
    while (image->rows_done < end_row && !error) {
        const int wrap_row = webpxi_round_up(image->rows_done + 1, image->window.rows);
        error = kernels.decode_stretch[image->cache.slots != NULL](image, &reader, WEBPXI_MIN(end_row, wrap_row));
    }
    webpxi_bits_commit(&reader);
    return error;
}

#endif
