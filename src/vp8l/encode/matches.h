/* Finds far copies with hash chains. Only a pixel that differs from the next is a place to look, so flat areas cost
   nothing; the parse extends each copy leftwards from there. */
#ifndef WEBPXI_ENCODE_MATCHES_H
#define WEBPXI_ENCODE_MATCHES_H

#include "plane.h"

typedef struct webpxi_match_search {
    const webpxi_plane *plane;
    uint32_t *chain; /* for each place, 1 + the last one before it with the same key, or 0 */
    uint32_t *found;
    int key_changes; /* a key spans this many changes of colour: 1, 2, 3, 5 or 9 */
} webpxi_match_search;

static inline void webpxi_link_chains(const webpxi_match_search *search) {
    enum { RING = 16 };
    const webpxi_plane *plane = search->plane;
    const uint32_t *const pixels = plane->pixels;
    uint32_t *const heads = plane->hash_heads, *const chain = search->chain;
    const int bits = webpxi_hash_bits(plane->size, WEBPXI_CHAIN_HASH_BITS), last = plane->size - 1;
    const int lag = search->key_changes - 1, half_shift = lag ? 32 / lag : 0;
    const uint64_t tail_mask = lag ? UINT64_MAX : 0;
    uint64_t tail = 0; /* the changes after a key's first; older ones are shifted out */
    int places[RING], count = 0, previous = 0;
    memset(heads, 0, sizeof *heads << bits);
    for (int at = 0; at < last; at++) {
        if (pixels[at] == pixels[at + 1]) {
            if (at + 2 < last && pixels[at] == pixels[at + 3])
                at += plane->crew->kernels.match_length(pixels + at + 1, pixels + at, last - at) - 1;
            continue;
        }
        const uint64_t change = (pixels[at + 1] + ((uint64_t)(at - previous) << 32)) * 0x9e3779b97f4a7c15u;
        tail = (tail << half_shift << half_shift) + (change ^ change >> 32);
        places[count++ % RING] = previous = at;
        chain[at] = 0;
        if (count <= lag) continue;
        const int place = places[(count - 1 - lag) % RING];
        const uint64_t first = ((uint64_t)pixels[place] << 32 | pixels[place + 1]) * 0xd6e8feb86659fd93u;
        uint32_t *const head = heads + ((first + (tail & tail_mask)) * 0x9e3779b97f4a7c15u >> (64 - bits));
        chain[place] = *head;
        *head = (uint32_t)place + 1;
    }
}

/* The best copy through `at`, or 0. `known` pixels from there are covered already. Reaching back counts too, as far
   as `behind` pixels. */
WEBPXI_INLINE uint32_t webpxi_search_chain(const webpxi_match_search *search, int at, int limit, int known,
                                           int behind) {
    const webpxi_plane *plane = search->plane;
    const uint32_t *const pixels = plane->pixels, *const here = pixels + at;
    int best_length = WEBPXI_MAX(known, 1), best_back = 0, best_score = 0, best_distance = 0;
    uint32_t link = search->chain[at];
    for (int depth = plane->coding->chain_depth; depth && link; depth--, link = search->chain[link - 1]) {
        const int from = (int)link - 1, distance = at - from;
        const uint32_t *const there = pixels + from;
        if (distance > WEBPXI_FARTHEST) break;
        if (there[best_length] != here[best_length] &&
            (!best_distance || best_back >= WEBPXI_MIN(behind, from) || there[-best_back - 1] != here[-best_back - 1]))
            continue;
        const int length = plane->crew->kernels.match_length(here, there, limit);
        int back = 0;
        if (length <= WEBPXI_MAX(known, 1)) continue;
        while (back < WEBPXI_MIN(behind, from) && there[-back - 1] == here[-back - 1]) back++;
        const int score = (length + back) * 2 + 32 - webpxi_floor_log2((uint32_t)distance);
        if (score <= best_score) continue;
        best_score = score;
        best_length = length;
        best_back = back;
        best_distance = distance;
        if (length == limit) break;
    }
    return best_distance ? webpxi_token(best_length, webpxi_distance_code(plane, best_distance)) : 0;
}

static void webpxi_match_band(void *stage, int band, void *scratch) {
    const webpxi_match_search *search = (const webpxi_match_search *)stage;
    const webpxi_plane *plane = search->plane;
    int (*const match_length)(const uint32_t *, const uint32_t *, int) = plane->crew->kernels.match_length;
    const uint32_t *const pixels = plane->pixels;
    const int start = webpxi_band_start(plane, band), end = webpxi_band_start(plane, band + 1);
    int covered = start, covered_from = start; /* the copy that reaches farthest so far */
    (void)scratch;
    memset(search->found + start, 0, (size_t)(end - start) * sizeof *search->found);
    for (int at = start; at + 1 < end; at = WEBPXI_MAX(at + 1, covered - plane->coding->search_overlap)) {
        const int limit = WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH);
        if (pixels[at] == pixels[at + 1]) {
            if (limit > 3 && pixels[at] == pixels[at + 3])
                at += match_length(pixels + at + 1, pixels + at, limit - 1) - 1;
            continue;
        }
        if (!search->chain[at]) continue;
        if (at >= plane->width && pixels[at] == pixels[at - plane->width] &&
            pixels[at + 1] == pixels[at + 1 - plane->width])
            covered = WEBPXI_MAX(covered, at + match_length(pixels + at, pixels + at - plane->width, limit));
        if (covered - at >= limit || covered - at > plane->coding->search_overlap) continue;
        const uint32_t token = webpxi_search_chain(search, at, limit, covered - at, 32);
        if (!token) continue;
        search->found[at] = token;
        covered = at + webpxi_token_length(token);
    }
    (void)covered_from;
}

/* The chains borrow the tokens' memory, so any parse is lost. */
static inline const webpx_error *webpxi_find_matches(webpxi_plane *plane) {
    const uint8_t key_changes[] = {2u, 5u, 1u};
    for (int layer = 0; layer < plane->coding->match_layers; layer++) {
        webpxi_match_search search = {plane, plane->tokens, plane->matches + (size_t)layer * (size_t)plane->size,
                                      key_changes[layer]};
        webpxi_link_chains(&search);
        WEBPXI_TRY(webpxi_each_band(plane, webpxi_match_band, &search));
    }
    return NULL;
}

#endif
