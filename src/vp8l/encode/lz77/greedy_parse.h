/* The quick LZ77 parse. Runs and copies of the row above are read off bit maps, with no branch for each pixel; between
   them, a hash table gives one guess at a far copy. "Copy" is short for the format's backward reference. */
#ifndef WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H
#define WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H

#include "matching.h"

enum {
    WEBPXI_GREEDY_HASH_BITS = 12,
    WEBPXI_GREEDY_TAG_BITS = 9,
    WEBPXI_LONG_KEY = 32,        /* pixels; among few kinds of pixel, four say little about what follows */
    WEBPXI_RECENT_DISTANCES = 4, /* a tiling or a gradient repeats at the same few distances all over */
    WEBPXI_MAP_PIXELS = 512,     /* mapped at a time; a long copy wastes the rest */
    WEBPXI_GLANCE = 32           /* pixels of a map that are looked at together */
};

enum {
    /* Guesses at prices, in quarter bits; on the benchmark's classes a third either way costs up to 1%. */
    WEBPXI_COPY_QUARTER_BITS = 50,   /* of a copy, but for its distance's extra bits */
    WEBPXI_PLAIN_COPY_DISCOUNT = 20, /* among pixels that are not predicted, copies are common and so cheap */
    WEBPXI_ZERO_QUARTER_BITS = 16,   /* of a residual of zero */

    /* Lengths, in pixels. */
    WEBPXI_SURE_COPY = 12,        /* pays whatever it holds */
    WEBPXI_MEMORABLE_COPY = 16,   /* makes its distance a recent one */
    WEBPXI_FAR_COPY_HANDICAP = 3, /* for its extra bits */

    /* The mean length of copies from which they leave time for a thorough search. */
    WEBPXI_THOROUGH_MEAN = 6,
    WEBPXI_HASTY_THOROUGH_MEAN = 30,

    /* The stride between guesses is the pixels since the last copy, shifted. Haste costs screenshots 1%. */
    WEBPXI_STRIDE_SHIFT = 3,
    WEBPXI_HASTY_STRIDE_SHIFT = 2,
    WEBPXI_PHOTO_STRIDE_SHIFT = 6, /* in a photograph, the pixels since the last far copy count too */
    WEBPXI_LONGEST_STRIDE = 24
};

/* Which pixels equal the one to their left, and the one above. */
typedef struct webpxi_near_maps {
    int start, end;
    int stale; /* from here a glance would pass the end */
    uint8_t left[WEBPXI_MAP_PIXELS / 8 + 16], above[WEBPXI_MAP_PIXELS / 8 + 16];
} webpxi_near_maps;

typedef struct webpxi_greedy_space {
    /* A place in the band, above more bits of its hash, which spare most misses a look at the pixels. */
    uint32_t latest[1 << WEBPXI_GREEDY_HASH_BITS];
    int recent[WEBPXI_RECENT_DISTANCES]; /* the last first */
    webpxi_near_maps maps;
    int start, end, hash_bits;
} webpxi_greedy_space;

typedef struct webpxi_copy {
    int from, length;
    uint32_t code; /* 0: there is none */
} webpxi_copy;

WEBPXI_NOINLINE void webpxi_map_neighbors(const webpxi_new_image *image, int at, int end, webpxi_near_maps *maps) {
    const uint32_t *const here = image->pixels + at;
    const int count = WEBPXI_MIN(end - at, WEBPXI_MAP_PIXELS) & ~7;
    const int in_top_row = WEBPXI_MIN(webpxi_round_up(WEBPXI_MAX(image->width - at, 0), 8), count);
    memset(maps, 0, sizeof *maps);
    maps->start = at;
    maps->end = at + count;
    maps->stale = count < WEBPXI_MAP_PIXELS ? end : maps->end - 2 * WEBPXI_GLANCE;
    image->runner->kernels.equal_bits(here, here - 1, count, maps->left);
    if (in_top_row < count)
        image->runner->kernels.equal_bits(here + in_top_row, here + in_top_row - image->width, count - in_top_row,
                                          maps->above + in_top_row / 8);
}

WEBPXI_INLINE uint64_t webpxi_glance(const uint8_t *map, int place) {
    return webpxi_load_le64(map + (place >> 3)) >> (place & 7);
}

/* The bits at which at least 4 + more are set in a row. more is 0 to 4. */
WEBPXI_INLINE uint32_t webpxi_run_starts(uint64_t bits, int more) {
    bits &= bits >> 1;
    bits &= bits >> 2;
    return (uint32_t)(bits & bits >> more);
}

/* The longer of the run and the copy from above that start at `at`. */
WEBPXI_INLINE webpxi_copy webpxi_near_copy(const webpxi_new_image *image, const webpxi_greedy_space *space, int at) {
    const uint32_t *const here = image->pixels + at;
    const int place = at - space->maps.start, seen = WEBPXI_MIN(WEBPXI_GLANCE - 1, space->maps.end - at);
    int run = webpxi_trailing_zeros(~(uint32_t)webpxi_glance(space->maps.left, place) | 1u << seen);
    int above = webpxi_trailing_zeros(~(uint32_t)webpxi_glance(space->maps.above, place) | 1u << seen);
    if (WEBPXI_MAX(run, above) == seen) {
        const int limit = WEBPXI_MIN(space->end - at, WEBPXI_VP8L_MAX_LENGTH);
        if (above == seen) above = image->runner->kernels.match_length(here, here - image->width, limit);
        if (run == seen && above < limit && here[above] == *here)
            run = image->runner->kernels.match_length(here, here - 1, limit);
    }
    const webpxi_copy copy = {at, WEBPXI_MAX(run, above), 1u + (run >= above)};
    return copy;
}

WEBPXI_INLINE uint32_t webpxi_greedy_hash(const uint32_t *pixels, int count, int bits) {
    uint64_t mixed = webpxi_two_pixels(pixels);
    WEBPXI_UNROLL
    for (int i = 2; i < count; i += 2) mixed = (mixed << 27 | mixed >> 37) + webpxi_two_pixels(pixels + i);
    return (uint32_t)(mixed * 0xd6e8feb86659fd93u >> (64 - bits));
}

/* Notes the place in the band under its hash, and gives how far back the last with that hash was, or 0. */
WEBPXI_INLINE int webpxi_exchange_place(uint32_t *latest, uint32_t hash, int place) {
    const uint32_t tag_mask = (1u << WEBPXI_GREEDY_TAG_BITS) - 1, entry = latest[hash >> WEBPXI_GREEDY_TAG_BITS];
    latest[hash >> WEBPXI_GREEDY_TAG_BITS] = (uint32_t)place << WEBPXI_GREEDY_TAG_BITS | (hash & tag_mask);
    return (entry ^ hash) & tag_mask ? 0 : place - (int)(entry >> WEBPXI_GREEDY_TAG_BITS);
}

/* Whether a far copy is likely to be cheaper than its pixels. */
WEBPXI_INLINE int webpxi_copy_pays(const webpxi_new_image *image, webpxi_copy copy) {
    if (copy.length >= WEBPXI_SURE_COPY) return 1;
    int quarter_bits = WEBPXI_COPY_QUARTER_BITS + 4 * webpxi_floor_log2(copy.code);
    if (image->literal_quarter_bits)
        return quarter_bits - WEBPXI_PLAIN_COPY_DISCOUNT <= copy.length * image->literal_quarter_bits;
    for (int i = 0; i < copy.length && quarter_bits > 0; i++)
        quarter_bits -= WEBPXI_ZERO_QUARTER_BITS + (int)webpxi_rough_cost(image->pixels[copy.from + i]);
    return quarter_bits <= 0;
}

/* Replaces *best, whose `from` is where to look, if a far copy through there is longer and pays. It may reach back to
   `coded`. A thorough search also has the long key and all the recent distances. */
WEBPXI_NOINLINE void webpxi_try_far_copies(const webpxi_new_image *image, webpxi_greedy_space *space, int coded,
                                           int guess, int is_thorough, webpxi_copy *best) {
    const uint32_t *const pixels = image->pixels, *const here = pixels + best->from;
    const int limit = WEBPXI_MIN(space->end - best->from, WEBPXI_VP8L_MAX_LENGTH);
    int *const recent = space->recent, distance = 0;
    int distances[] = {recent[0], guess, 0, recent[1], recent[2], recent[3]};
    webpxi_copy copy = {best->from, best->length + (best->code ? WEBPXI_FAR_COPY_HANDICAP : 0), 0};
    if (is_thorough && limit >= WEBPXI_LONG_KEY)
        distances[2] = webpxi_exchange_place(space->latest, webpxi_greedy_hash(here, WEBPXI_LONG_KEY, space->hash_bits),
                                             copy.from - space->start);
    for (int i = 0; i < (is_thorough ? 6 : 2) && copy.length < limit; i++) {
        const int other = distances[i];
        if ((here[0] ^ here[-other]) | (here[copy.length] ^ here[copy.length - other]) | !other |
            (other > WEBPXI_FARTHEST))
            continue;
        const int reach = image->runner->kernels.match_length(here, here - other, limit);
        if (reach > copy.length + (distance ? WEBPXI_FAR_COPY_HANDICAP : 0)) copy.length = reach, distance = other;
    }
    if (!distance) return;
    for (const int lowest = WEBPXI_MAX(WEBPXI_MAX(coded, distance), copy.from + copy.length - WEBPXI_VP8L_MAX_LENGTH);
         copy.from > lowest && pixels[copy.from - 1] == pixels[copy.from - 1 - distance]; copy.from--)
        copy.length++;
    copy.code = webpxi_distance_code(image, distance);
    if (!webpxi_copy_pays(image, copy)) return;
    *best = copy;
    for (int i = 0, pushed = distance;
         copy.code > 2 && copy.length >= WEBPXI_MEMORABLE_COPY && i < WEBPXI_RECENT_DISTANCES; i++) {
        const int older = recent[i];
        recent[i] = pushed;
        if ((pushed = older) == distance) break;
    }
}

static void webpxi_greedy_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    webpxi_greedy_space *space = (webpxi_greedy_space *)scratch;
    const uint32_t *const pixels = image->pixels;
    const int start = space->start = webpxi_band_start(image, band), end = space->end = webpxi_band_end(image, band);
    const int slot_bits = webpxi_hash_bits((end - start) / 8 + 1, WEBPXI_GREEDY_HASH_BITS);
    const int hash_bits = space->hash_bits = slot_bits + WEBPXI_GREEDY_TAG_BITS;
    const int is_quick = image->coding->is_quick;
    /* Nearly every short copy in a photograph is chance, and saves too little for its time. */
    const int is_photo = image->is_photographic && end - start >= WEBPXI_SMALL_PICTURE,
              more = is_photo && is_quick ? 2 : 0;
    const int is_hasty = is_quick && !image->colors && !image->repeats;
    const int thorough_mean = is_hasty ? WEBPXI_HASTY_THOROUGH_MEAN : WEBPXI_THOROUGH_MEAN;
    const int stride_shift = is_hasty ? WEBPXI_HASTY_STRIDE_SHIFT : WEBPXI_STRIDE_SHIFT;
    uint32_t *tokens = webpxi_band_tokens(image, band);
    int coded = start, eight_means = 0, last_far = start;
    memset(space->latest, 0, sizeof *space->latest << slot_bits);
    for (int i = 0; i < WEBPXI_RECENT_DISTANCES; i++) space->recent[i] = 1;
    space->maps.stale = 0;
    for (int at = WEBPXI_MAX(start, 1), probe = at; at + 4 <= end;) {
        if (at >= space->maps.stale) webpxi_map_neighbors(image, at, end, &space->maps);
        const uint32_t starts = webpxi_run_starts(webpxi_glance(space->maps.left, at - space->maps.start), more) |
                                webpxi_run_starts(webpxi_glance(space->maps.above, at - space->maps.start), more);
        const int is_thorough = eight_means >= 8 * thorough_mean;
        webpxi_copy copy = {0, 0, 0};
        at = starts ? at + webpxi_trailing_zeros(starts) : WEBPXI_MIN(at + WEBPXI_GLANCE, end - 3);
        while (probe < at) {
            const uint32_t *const here = pixels + probe, hash = webpxi_greedy_hash(here, 4, hash_bits);
            const int guess = webpxi_exchange_place(space->latest, hash, probe - start);
            if ((guess != 0) | webpxi_four_match(here, here - space->recent[0])) {
                copy.from = probe;
                copy.length = 3 + more;
                webpxi_try_far_copies(image, space, coded, guess, is_thorough, &copy);
                if (copy.code) break;
            }
            /* Where nothing has matched for long, look less often. An even stride could miss a tiling for ever. */
            const int idle = is_photo ? (probe - last_far) >> WEBPXI_PHOTO_STRIDE_SHIFT : 0;
            probe += 1 + WEBPXI_MIN(idle + ((probe - coded) >> stride_shift), WEBPXI_LONGEST_STRIDE + (int)(hash & 15));
        }
        if (!copy.code) {
            if (!starts) continue;
            copy = webpxi_near_copy(image, space, at);
            if (is_thorough) webpxi_try_far_copies(image, space, coded, 0, 1, &copy);
        } else if (copy.length >= WEBPXI_SURE_COPY) {
            last_far = copy.from;
        }
        tokens = webpxi_put_literals(tokens, copy.from - coded);
        *tokens++ = webpxi_token(copy.length, copy.code);
        at = probe = coded = copy.from + copy.length;
        eight_means += copy.length - eight_means / 8;
    }
    webpxi_put_literals(tokens, end - coded);
}

static inline const webpx_error *webpxi_parse_greedily(webpxi_new_image *image) {
    image->is_parsed = 1;
    return webpxi_each_band(image, webpxi_greedy_band, image);
}

#endif
