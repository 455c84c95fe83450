/* The quick parse: takes at once the longest of a run, a copy from above and one hashed guess. */
#ifndef WEBPXI_ENCODE_GREEDY_PARSE_H
#define WEBPXI_ENCODE_GREEDY_PARSE_H

#include "plane.h"

enum { WEBPXI_GREEDY_HASH_BITS = 13 };

typedef struct webpxi_greedy_space {
    int32_t latest[1 << WEBPXI_GREEDY_HASH_BITS];
} webpxi_greedy_space;

WEBPXI_INLINE uint64_t webpxi_two_pixels(const uint32_t *pixels) {
    return (uint64_t)pixels[1] << 32 | pixels[0];
}

WEBPXI_INLINE uint32_t webpxi_greedy_hash(const uint32_t *pixels, int bits) {
    const uint64_t mixed = (webpxi_two_pixels(pixels) * 0x9e3779b97f4a7c15u + webpxi_two_pixels(pixels + 2));
    return (uint32_t)(mixed * 0xd6e8feb86659fd93u >> (64 - bits));
}

/* Whether a copy is likely to be cheaper than its pixels, taken as residuals. */
WEBPXI_INLINE int webpxi_copy_pays(const uint32_t *pixels, int length, uint32_t code) {
    int quarter_bits = code <= 2 ? 50 : 50 + 4 * webpxi_floor_log2(code);
    for (int i = 0; i < length && quarter_bits > 0; i++) quarter_bits -= 12 + (int)webpxi_rough_cost(pixels[i]);
    return quarter_bits <= 0;
}

static void webpxi_greedy_band(void *stage, int band, void *scratch) {
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    int (*const match_length)(const uint32_t *, const uint32_t *, int) = plane->crew->kernels.match_length;
    int32_t *const latest = ((webpxi_greedy_space *)scratch)->latest;
    const uint32_t *const pixels = plane->pixels;
    const int width = plane->width, start = webpxi_band_start(plane, band), end = webpxi_band_start(plane, band + 1);
    const int hash_bits = webpxi_hash_bits(end - start, WEBPXI_GREEDY_HASH_BITS);
    uint32_t *tokens = plane->tokens + start;
    int coded = start;
    memset(latest, 0, sizeof *latest << hash_bits);

    for (int at = WEBPXI_MAX(start, 1); at + 4 <= end;) {
        const uint32_t *const here = pixels + at;
        int32_t *const entry = latest + webpxi_greedy_hash(here, hash_bits);
        const int guess = at - *entry, above = at >= width ? width : 1;
        const uint64_t pair = webpxi_two_pixels(here);
        const int repeats = pair == webpxi_two_pixels(here - 1), continues = pair == webpxi_two_pixels(here - above);
        const int recurs = pair == webpxi_two_pixels(here - guess);
        *entry = at;
        if (repeats | continues | recurs) {
            const int limit = WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH);
            int length = repeats ? match_length(here, here - 1, limit) : 0, distance = 1;
            if (continues && length < limit && here[length] == here[length - above]) {
                const int other = match_length(here, here - above, limit);
                if (other > length) length = other, distance = above;
            }
            if (recurs && guess <= WEBPXI_FARTHEST && length < limit && here[length] == here[length - guess]) {
                const int other = match_length(here, here - guess, limit);
                if (other > length + 1) length = other, distance = guess;
            }
            int from = at;
            while (length && from > coded && from > distance && length < WEBPXI_VP8L_MAX_LENGTH &&
                   pixels[from - 1] == pixels[from - 1 - distance])
                from--, length++;
            const uint32_t code = distance == width ? 1 : distance == 1 ? 2 : webpxi_distance_code(plane, distance);
            if (webpxi_copy_pays(pixels + from, length, code)) {
                tokens = webpxi_put_literals(tokens, from - coded);
                *tokens++ = webpxi_token(length, code);
                at = coded = from + length;
                continue;
            }
        }
        /* Where nothing has matched for long, look less often. */
        at += 1 + WEBPXI_MIN((at - coded) >> 4, 12);
    }
    webpxi_put_literals(tokens, end - coded);
}

static inline const webpx_error *webpxi_parse_greedily(webpxi_plane *plane) {
    return webpxi_each_band(plane, webpxi_greedy_band, plane);
}

#endif
