/* The quick LZ77 parse: takes at once the longest of a run, a copy from above and one hashed guess. "Copy" is short
   for the format's backward reference. */
#ifndef WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H
#define WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H

#include "../image.h"

enum { WEBPXI_GREEDY_HASH_BITS = 12, WEBPXI_GREEDY_TAG_BITS = 11 };

typedef struct webpxi_greedy_space {
    /* A place in the band, above more bits of its hash, which spare most misses a look at the pixels. */
    uint32_t latest[1 << WEBPXI_GREEDY_HASH_BITS];
} webpxi_greedy_space;

WEBPXI_INLINE uint64_t webpxi_two_pixels(const uint32_t *pixels) {
    return WEBPXI_BIG_ENDIAN ? (uint64_t)pixels[1] << 32 | pixels[0] : webpxi_load_le64(pixels);
}

WEBPXI_INLINE int webpxi_four_match(const uint32_t *a, const uint32_t *b) {
    return !((webpxi_two_pixels(a) ^ webpxi_two_pixels(b)) | (webpxi_two_pixels(a + 2) ^ webpxi_two_pixels(b + 2)));
}

WEBPXI_INLINE uint32_t webpxi_greedy_hash(const uint32_t *pixels, int bits) {
    const uint64_t mixed = (webpxi_two_pixels(pixels) * 0x9e3779b97f4a7c15u + webpxi_two_pixels(pixels + 2));
    return (uint32_t)(mixed * 0xd6e8feb86659fd93u >> (64 - bits));
}

/* Whether a copy is likely to be cheaper than its pixels, taken as residuals. */
WEBPXI_INLINE int webpxi_copy_pays(const uint32_t *pixels, int length, uint32_t code) {
    if (length >= 12) return 1;
    int quarter_bits = 50 + (code <= 2 ? 0 : 4 * webpxi_floor_log2(code));
    for (int i = 0; i < length && quarter_bits > 0; i++) quarter_bits -= 12 + (int)webpxi_rough_cost(pixels[i]);
    return quarter_bits <= 0;
}

/* The longest copy through `at` that starts no earlier than `coded`, if it pays, and else 0. *from is its start. */
WEBPXI_NOINLINE uint32_t webpxi_greedy_copy(const webpxi_new_image *image, int coded, int at, int end, int guess,
                                            int *from) {
    const uint32_t *const pixels = image->pixels, *const here = pixels + at;
    const int limit = WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH);
    const int distances[3] = {1, WEBPXI_MIN(image->width, at), guess};
    int length = 3, distance = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < 3; i++) {
        const int other = distances[i];
        if (length == limit || !other || (here[0] ^ here[-other]) | (here[length] ^ here[length - other])) continue;
        const int reach = image->runner->kernels.match_length(here, here - other, limit);
        if (reach > length) length = reach, distance = other;
    }
    if (!distance) return 0;
    for (const int lowest = WEBPXI_MAX(WEBPXI_MAX(coded, distance), at + length - WEBPXI_VP8L_MAX_LENGTH);
         at > lowest && pixels[at - 1] == pixels[at - 1 - distance]; at--)
        length++;
    const uint32_t code = distance == image->width ? 1 : distance == 1 ? 2 : webpxi_distance_code(image, distance);
    *from = at;
    return webpxi_copy_pays(pixels + at, length, code) ? webpxi_token(length, code) : 0;
}

static void webpxi_greedy_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint32_t *const latest = ((webpxi_greedy_space *)scratch)->latest;
    const uint32_t tag_mask = (1u << WEBPXI_GREEDY_TAG_BITS) - 1;
    const uint32_t *const pixels = image->pixels;
    const int width = image->width, start = webpxi_band_start(image, band), end = webpxi_band_start(image, band + 1);
    const int hash_bits = webpxi_hash_bits((end - start) / 8 + 1, WEBPXI_GREEDY_HASH_BITS);
    uint32_t *tokens = image->tokens + start;
    const int skip_shift = end - start < WEBPXI_SMALL_PICTURE ? 2 : 1;
    int coded = start;
    memset(latest, 0, sizeof *latest << hash_bits);
    for (int at = WEBPXI_MAX(start, 1), from; at + 4 <= end;) {
        const uint32_t *const here = pixels + at;
        const uint32_t hash = webpxi_greedy_hash(here, hash_bits + WEBPXI_GREEDY_TAG_BITS);
        const uint32_t entry = latest[hash >> WEBPXI_GREEDY_TAG_BITS];
        const int recurs = !((entry ^ hash) & tag_mask);
        latest[hash >> WEBPXI_GREEDY_TAG_BITS] = (uint32_t)(at - start) << WEBPXI_GREEDY_TAG_BITS | (hash & tag_mask);
        if (recurs | webpxi_four_match(here, here - 1) | webpxi_four_match(here, here - WEBPXI_MIN(width, at))) {
            const int guess = at - start - (int)(entry >> WEBPXI_GREEDY_TAG_BITS);
            const uint32_t token =
                webpxi_greedy_copy(image, coded, at, end, recurs && guess <= WEBPXI_FARTHEST ? guess : 0, &from);
            if (token) {
                tokens = webpxi_put_literals(tokens, from - coded);
                *tokens++ = token;
                at = coded = from + webpxi_token_length(token);
                continue;
            }
        }
        /* Where nothing has matched for long, look less often. */
        at += 1 + WEBPXI_MIN((at - coded) >> skip_shift, 16);
    }
    webpxi_put_literals(tokens, end - coded);
}

static inline const webpx_error *webpxi_parse_greedily(webpxi_new_image *image) {
    return webpxi_each_band(image, webpxi_greedy_band, image);
}

#endif
