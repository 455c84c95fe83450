/* Hash chains, through which the parse finds far copies. Only the first pixel of a run of one colour is linked, so
   flat areas cost nothing; the parse extends each copy leftwards from there. */
#ifndef WEBPXI_ENCODE_CHAINS_H
#define WEBPXI_ENCODE_CHAINS_H

#include "plane.h"

WEBPXI_INLINE uint32_t *webpxi_chain_layer(const webpxi_plane *plane, int layer) {
    return plane->chains + (size_t)layer * (size_t)plane->size;
}

/* A key is a run's colour, and the length and the next colour of that run and of those after it. */
static void webpxi_link_layer(void *stage, int layer, void *scratch) {
    enum { WEBPXI_RING = 16 };
    const uint8_t runs_in_key[WEBPXI_MAX_CHAIN_LAYERS] = {2, 8, 1};
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    const uint32_t *const pixels = plane->pixels;
    uint32_t *const heads = (uint32_t *)scratch, *const chain = webpxi_chain_layer(plane, layer);
    const int bits = webpxi_hash_bits(plane->size, WEBPXI_CHAIN_HASH_BITS), size = plane->size;
    const uint32_t lag = runs_in_key[layer], half_shift = 32 / lag;
    uint64_t tail = 0; /* older runs are shifted out */
    uint32_t count = 0;
    int starts[WEBPXI_RING] = {0};
    memset(heads, 0, sizeof *heads << bits);
    chain[0] = 0;
    for (int at = 1, start = 0; at < size; at++) {
        if (pixels[at] == pixels[at - 1]) {
            if (at + 2 < size && pixels[at] == pixels[at + 2])
                at += plane->crew->kernels.match_length(pixels + at, pixels + at - 1, size - at) - 1;
            continue;
        }
        const uint64_t change = (pixels[at] + ((uint64_t)(at - start) << 32)) * 0x9e3779b97f4a7c15u;
        tail = (tail << half_shift << half_shift) + (change ^ change >> 32);
        starts[++count % WEBPXI_RING] = start = at;
        chain[at] = 0;
        if (count < lag) continue;
        const int place = starts[(count - lag) % WEBPXI_RING];
        uint32_t *const head =
            heads + ((pixels[place] * 0xd6e8feb86659fd93u + tail) * 0x9e3779b97f4a7c15u >> (64 - bits));
        chain[place] = *head;
        *head = (uint32_t)place;
    }
}

static inline const webpx_error *webpxi_link_chains(webpxi_plane *plane) {
    return webpxi_crew_run(plane->crew, plane->band_count > 1 ? plane->crew->threads : 1, plane->coding->chain_layers,
                           webpxi_link_layer, plane);
}

#endif
