/* Hash chains, through which the parse finds far copies. Only the first pixel of a run of one colour is linked, so
   flat areas cost nothing; the parse extends each copy leftwards from there. */
#ifndef WEBPXI_VP8L_ENCODE_HASH_CHAINS_H
#define WEBPXI_VP8L_ENCODE_HASH_CHAINS_H

#include "matching.h"

enum { WEBPXI_CHAIN_HASH_BITS = 16, WEBPXI_MAX_CHAIN_LAYERS = 2 };

WEBPXI_INLINE uint32_t *webpxi_chain_layer(const webpxi_new_image *image, int layer) {
    return image->chain_memory->as.chains + (size_t)layer * (size_t)image->size;
}

/* Each thread links a share of the image by itself, and the shares' chains are then tied together. */
typedef struct webpxi_chain_space {
    uint32_t latest[1 << WEBPXI_CHAIN_HASH_BITS];
    uint32_t earliest[1 << WEBPXI_CHAIN_HASH_BITS]; /* set where `latest` is, in every share but the first */
} webpxi_chain_space;

typedef struct webpxi_linking {
    const webpxi_new_image *image;
    uint32_t *chain;
    uint32_t runs_in_key; /* a power of two */
    int hash_bits, share_bands;
    int turn; /* which of its bands each share links */
} webpxi_linking;

/* A key is a run's colour, and the length and the next colour of that run and of those after it. */
static void webpxi_link_share(void *stage, int share, void *scratch) {
    enum { WEBPXI_RING = 16 };
    const webpxi_linking *linking = (const webpxi_linking *)stage;
    const webpxi_new_image *image = linking->image;
    webpxi_chain_space *const space = (webpxi_chain_space *)webpxi_worker_scratch(image->runner, share);
    const uint32_t *const pixels = image->pixels;
    uint32_t *const chain = linking->chain;
    const int band = share * linking->share_bands + linking->turn, shift = 64 - linking->hash_bits;
    const int end = webpxi_band_end(image, band), size = WEBPXI_MIN(end + WEBPXI_VP8L_MAX_LENGTH, image->size);
    const uint32_t lag = linking->runs_in_key, half_shift = 32 / lag;
    uint64_t tail = 0; /* older runs are shifted out */
    uint32_t count = 0;
    int starts[WEBPXI_RING];
    (void)scratch;
    if (!linking->turn) memset(space->latest, 0, sizeof *space->latest << linking->hash_bits);
    for (int at = WEBPXI_MAX(webpxi_band_start(image, band), 1), start = at; at < size; at++) {
        if (pixels[at] == pixels[at - 1]) {
            if (at + 2 < size && pixels[at] == pixels[at + 2])
                at += image->runner->kernels.match_length(pixels + at, pixels + at - 1, size - at) - 1;
            continue;
        }
        const uint64_t change = (pixels[at] + ((uint64_t)(at - start) << 32)) * 0x9e3779b97f4a7c15u;
        tail = (tail << half_shift << half_shift) + (change ^ change >> 32);
        starts[count % WEBPXI_RING] = start = at;
        if (at < end) chain[at] = 0;
        if (count++ < lag) continue;
        const int place = starts[(count - 1 - lag) % WEBPXI_RING];
        if (place >= end) break;
        const uint64_t key = (pixels[place] * 0xd6e8feb86659fd93u + tail) * 0x9e3779b97f4a7c15u >> shift;
        chain[place] = space->latest[key];
        if (share && !space->latest[key]) space->earliest[key] = (uint32_t)place;
        space->latest[key] = (uint32_t)place;
    }
}

WEBPXI_BEGIN_COMPACT

WEBPXI_NOINLINE const webpx_error *webpxi_link_chains(const webpxi_new_image *image) {
    static const uint8_t runs_in_key[WEBPXI_MAX_CHAIN_LAYERS] = {2, 8};
    webpxi_runner *runner = image->runner;
    const int share_bands = (image->band_count + runner->threads - 1) / runner->threads;
    const int shares = (image->band_count + share_bands - 1) / share_bands;
    uint32_t *const latest = ((webpxi_chain_space *)webpxi_worker_scratch(runner, 0))->latest;
    image->chain_memory->holds = WEBPXI_HOLDS_CHAINS;
    for (int layer = 0; layer < image->coding->chain_layers; layer++) {
        webpxi_linking linking = {image,
                                  webpxi_chain_layer(image, layer),
                                  runs_in_key[layer],
                                  webpxi_hash_bits(image->size, WEBPXI_CHAIN_HASH_BITS),
                                  share_bands,
                                  0};
        for (; linking.turn < share_bands; linking.turn++)
            WEBPXI_TRY(webpxi_run_jobs(runner, shares, shares, webpxi_link_share, &linking));
        for (int share = 1; share < shares; share++) {
            const webpxi_chain_space *later = (const webpxi_chain_space *)webpxi_worker_scratch(runner, share);
            for (int key = 0; key < 1 << linking.hash_bits; key++) {
                if (!later->latest[key]) continue;
                linking.chain[later->earliest[key]] = latest[key];
                latest[key] = later->latest[key];
            }
        }
    }
    return NULL;
}

WEBPXI_END_COMPACT

#endif
