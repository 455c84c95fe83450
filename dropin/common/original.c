#include "original.h"

/* In the picture's private pointers. */
enum { PIXELS, FINGERPRINT };

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash << 32 | hash >> 32;
}

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Four chains, to hide the multiplier's latency. */
static uint64_t hash_plane(uint64_t hash, const uint8_t *plane, ptrdiff_t stride, int width, int height) {
    uint64_t a = 1, b = 2, c = 3, d = 4;
    for (int y = 0; plane && y < height; y++) {
        const uint8_t *at = plane + y * stride, *end = at + width;
        for (; end - at >= 32; at += 32) {
            a = mix(a, word_at(at));
            b = mix(b, word_at(at + 8));
            c = mix(c, word_at(at + 16));
            d = mix(d, word_at(at + 24));
        }
        while (at < end) hash = mix(hash, *at++);
    }
    return mix(mix(mix(mix(hash, a), b), c), d);
}

/* Of all that the encoder would read. */
static uintptr_t fingerprint(const WebPPicture *picture) {
    const int width = picture->width, height = picture->height;
    const int has_alpha = picture->a && picture->colorspace & WEBP_CSP_ALPHA_BIT;
    uint64_t hash = mix(mix(mix(1, (uint64_t)width), (uint64_t)height), (uint64_t)has_alpha);
    hash = hash_plane(hash, picture->y, picture->y_stride, width, height);
    hash = hash_plane(hash, picture->u, picture->uv_stride, chroma_size(width), chroma_size(height));
    hash = hash_plane(hash, picture->v, picture->uv_stride, chroma_size(width), chroma_size(height));
    return (uintptr_t)hash_plane(hash, has_alpha ? picture->a : NULL, picture->a_stride, width, height);
}

void keep_original(WebPPicture *picture, uint32_t *argb) {
    const uintptr_t print = fingerprint(picture);
    picture->pad7[PIXELS] = argb;
    memcpy(&picture->pad7[FINGERPRINT], &print, sizeof print);
}

void forget_original(WebPPicture *picture) {
    picture->pad7[PIXELS] = NULL;
}

const uint32_t *original_of(const WebPPicture *picture) {
    const uint32_t *argb = picture->pad7[PIXELS];
    if (picture->use_argb || !argb || argb != picture->memory_) return NULL;
    return (uintptr_t)picture->pad7[FINGERPRINT] == fingerprint(picture) ? argb : NULL;
}
