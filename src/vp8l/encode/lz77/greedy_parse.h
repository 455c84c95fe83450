/* The quick LZ77 parse: takes at once the longest of a run, a copy from above and one hashed guess. "Copy" is short
   for the format's backward reference. */
#ifndef WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H
#define WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H

#include "matching.h"

enum {
    WEBPXI_GREEDY_HASH_BITS = 12,
    WEBPXI_GREEDY_TAG_BITS = 9,
    WEBPXI_LONG_KEY = 32,       /* pixels; among few kinds of pixel, four say little about what follows */
    WEBPXI_RECENT_DISTANCES = 4 /* a tiling or a gradient repeats at the same few distances all over */
};

enum {
    /* Guesses at prices, in quarter bits; on the benchmark's classes a third either way costs up to 1%. */
    WEBPXI_COPY_QUARTER_BITS = 50,   /* of a run or a copy from above */
    WEBPXI_PLAIN_COPY_DISCOUNT = 20, /* among pixels that are not predicted, copies are common and so cheap */
    WEBPXI_ZERO_QUARTER_BITS = 16,   /* of a residual of zero */

    /* Lengths, in pixels. */
    WEBPXI_SURE_COPY = 12,         /* pays whatever it holds */
    WEBPXI_MEMORABLE_COPY = 16,    /* makes its distance a recent one */
    WEBPXI_FAR_COPY_HANDICAP = 3,  /* for its extra bits */
    WEBPXI_WIDE_SEARCH_LENGTH = 6, /* the mean from which copies leave time for the long key and all recent distances */

    /* The stride is the pixels since the last copy, shifted. A photograph has few copies to miss. */
    WEBPXI_HASTY_SKIP_SHIFT = 1,
    WEBPXI_PATIENT_SKIP_SHIFT = 3,
    WEBPXI_LEAST_STRIDE = 12 /* at which it stops growing */
};

typedef struct webpxi_greedy_space {
    /* A place in the band, above more bits of its hash, which spare most misses a look at the pixels. */
    uint32_t latest[1 << WEBPXI_GREEDY_HASH_BITS];
    int recent[WEBPXI_RECENT_DISTANCES]; /* the last first */
} webpxi_greedy_space;

WEBPXI_INLINE uint32_t webpxi_greedy_hash(const uint32_t *pixels, int count, int bits) {
    uint64_t mixed = webpxi_two_pixels(pixels);
    WEBPXI_UNROLL
    for (int i = 2; i < count; i += 2) mixed = mixed * 0x9e3779b97f4a7c15u + webpxi_two_pixels(pixels + i);
    return (uint32_t)(mixed * 0xd6e8feb86659fd93u >> (64 - bits));
}

/* Notes the place in the band under its hash, and gives how far back the last with that hash was, or 0. */
WEBPXI_INLINE int webpxi_exchange_place(uint32_t *latest, uint32_t hash, int place) {
    const uint32_t tag_mask = (1u << WEBPXI_GREEDY_TAG_BITS) - 1, entry = latest[hash >> WEBPXI_GREEDY_TAG_BITS];
    latest[hash >> WEBPXI_GREEDY_TAG_BITS] = (uint32_t)place << WEBPXI_GREEDY_TAG_BITS | (hash & tag_mask);
    return (entry ^ hash) & tag_mask ? 0 : place - (int)(entry >> WEBPXI_GREEDY_TAG_BITS);
}

/* Whether a copy is likely to be cheaper than its pixels. */
WEBPXI_INLINE int webpxi_copy_pays(const webpxi_new_image *image, const uint32_t *pixels, int length, uint32_t code) {
    if (length >= WEBPXI_SURE_COPY) return 1;
    int quarter_bits = WEBPXI_COPY_QUARTER_BITS + (code <= 2 ? 0 : 4 * webpxi_floor_log2(code));
    if (image->literal_quarter_bits)
        return quarter_bits - WEBPXI_PLAIN_COPY_DISCOUNT <= length * image->literal_quarter_bits;
    for (int i = 0; i < length && quarter_bits > 0; i++)
        quarter_bits -= WEBPXI_ZERO_QUARTER_BITS + (int)webpxi_rough_cost(pixels[i]);
    return quarter_bits <= 0;
}

/* The longest copy through `at` that starts no earlier than `coded`, if it pays, and else 0. *from is its start. */
WEBPXI_INLINE uint32_t webpxi_greedy_copy(const webpxi_new_image *image, int *recent, int coded, int at, int end,
                                          int guess, int long_guess, int tries_recent, int *from) {
    const uint32_t *const pixels = image->pixels, *const here = pixels + at;
    const int limit = WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH);
    const int distances[] = {1,        WEBPXI_MIN(image->width, at), recent[0], guess, long_guess, recent[1], recent[2],
                             recent[3]};
    int length = 3, distance = 0;
    for (int i = 0; i < (tries_recent ? 8 : 4) && length < limit; i++) {
        const int other = distances[i];
        if ((here[0] ^ here[-other]) | (here[length] ^ here[length - other]) | !other | (other > WEBPXI_FARTHEST))
            continue;
        const int reach = image->runner->kernels.match_length(here, here - other, limit);
        if (reach > length + (i >= 2 && distance ? WEBPXI_FAR_COPY_HANDICAP : 0)) length = reach, distance = other;
    }
    if (!distance) return 0;
    for (const int lowest = WEBPXI_MAX(WEBPXI_MAX(coded, distance), at + length - WEBPXI_VP8L_MAX_LENGTH);
         at > lowest && pixels[at - 1] == pixels[at - 1 - distance]; at--)
        length++;
    const uint32_t code = distance == image->width ? 1 : distance == 1 ? 2 : webpxi_distance_code(image, distance);
    if (!webpxi_copy_pays(image, pixels + at, length, code)) return 0;
    for (int i = 0, pushed = distance; code > 2 && length >= WEBPXI_MEMORABLE_COPY && i < WEBPXI_RECENT_DISTANCES;
         i++) {
        const int older = recent[i];
        recent[i] = pushed;
        if ((pushed = older) == distance) break;
    }
    *from = at;
    return webpxi_token(length, code);
}

static void webpxi_greedy_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    webpxi_greedy_space *space = (webpxi_greedy_space *)scratch;
    const uint32_t *const pixels = image->pixels;
    const int width = image->width, start = webpxi_band_start(image, band), end = webpxi_band_end(image, band);
    const int hash_bits = webpxi_hash_bits((end - start) / 8 + 1, WEBPXI_GREEDY_HASH_BITS),
              bits = hash_bits + WEBPXI_GREEDY_TAG_BITS;
    uint32_t *tokens = webpxi_band_tokens(image, band);
    int skip_shift = end - start >= WEBPXI_SMALL_PICTURE && image->is_photographic ? WEBPXI_HASTY_SKIP_SHIFT
                                                                                   : WEBPXI_PATIENT_SKIP_SHIFT;
    int coded = start, mean_length = 0;
    memset(space->latest, 0, sizeof *space->latest << hash_bits);
    for (int i = 0; i < WEBPXI_RECENT_DISTANCES; i++) space->recent[i] = 1;
    for (int at = WEBPXI_MAX(start, 1), from; at + 4 <= end;) {
        const uint32_t *const here = pixels + at;
        const uint32_t hash = webpxi_greedy_hash(here, 4, bits);
        const int guess = webpxi_exchange_place(space->latest, hash, at - start);
        if ((guess != 0) | webpxi_four_match(here, here - 1) | webpxi_four_match(here, here - WEBPXI_MIN(width, at)) |
            webpxi_four_match(here, here - space->recent[0])) {
            const int is_wide = mean_length >= WEBPXI_WIDE_SEARCH_LENGTH * 8 && at + WEBPXI_LONG_KEY <= end;
            const int long_guess =
                is_wide
                    ? webpxi_exchange_place(space->latest, webpxi_greedy_hash(here, WEBPXI_LONG_KEY, bits), at - start)
                    : 0;
            const uint32_t token =
                webpxi_greedy_copy(image, space->recent, coded, at, end, guess, long_guess, is_wide, &from);
            if (token) {
                tokens = webpxi_put_literals(tokens, from - coded);
                *tokens++ = token;
                at = coded = from + webpxi_token_length(token);
                if (webpxi_token_code(token) > WEBPXI_VP8L_NEAR_CODES && webpxi_token_length(token) >= WEBPXI_SURE_COPY)
                    skip_shift = WEBPXI_PATIENT_SKIP_SHIFT;
                mean_length += webpxi_token_length(token) - mean_length / 8;
                continue;
            }
        }
        /* Where nothing has matched for long, look less often. An even stride could miss a tiling for ever. */
        at += 1 + WEBPXI_MIN((at - coded) >> skip_shift, WEBPXI_LEAST_STRIDE + (int)(hash & 15));
    }
    webpxi_put_literals(tokens, end - coded);
}

static inline const webpx_error *webpxi_parse_greedily(webpxi_new_image *image) {
    image->is_parsed = 1;
    return webpxi_each_band(image, webpxi_greedy_band, image);
}

#endif
