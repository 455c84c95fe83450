/* Lays a frame's pixels over the canvas's, with libwebp's rounding, in portable C. Both are RGBA, or both BGRA. */
#ifndef WEBPXI_BLEND_SCALAR_H
#define WEBPXI_BLEND_SCALAR_H

#include "../../base/platform.h"

#define WEBPXI_RECIPROCAL(n) ((1u << 24) / ((n) + !(n)))
#define WEBPXI_4_RECIPROCALS(n)                                                                                        \
    WEBPXI_RECIPROCAL(n), WEBPXI_RECIPROCAL((n) + 1), WEBPXI_RECIPROCAL((n) + 2), WEBPXI_RECIPROCAL((n) + 3)
#define WEBPXI_16_RECIPROCALS(n)                                                                                       \
    WEBPXI_4_RECIPROCALS(n), WEBPXI_4_RECIPROCALS((n) + 4), WEBPXI_4_RECIPROCALS((n) + 8),                             \
        WEBPXI_4_RECIPROCALS((n) + 12)
#define WEBPXI_64_RECIPROCALS(n)                                                                                       \
    WEBPXI_16_RECIPROCALS(n), WEBPXI_16_RECIPROCALS((n) + 16), WEBPXI_16_RECIPROCALS((n) + 32),                        \
        WEBPXI_16_RECIPROCALS((n) + 48)

/* 2^24 / alpha. */
static const uint32_t webpxi_alpha_reciprocals[256] = {WEBPXI_64_RECIPROCALS(0), WEBPXI_64_RECIPROCALS(64),
                                                       WEBPXI_64_RECIPROCALS(128), WEBPXI_64_RECIPROCALS(192)};

WEBPXI_INLINE uint32_t webpxi_blend_straight(uint32_t source, uint32_t canvas) {
    const uint32_t source_weight = source >> 24, canvas_weight = (canvas >> 24) * (256 - source_weight) >> 8;
    const uint32_t alpha = source_weight + canvas_weight, scale = webpxi_alpha_reciprocals[alpha];
    uint32_t result = alpha << 24;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 24; shift += 8)
        result |=
            ((source >> shift & 255) * source_weight + (canvas >> shift & 255) * canvas_weight) * scale >> 24 << shift;
    return result;
}

WEBPXI_INLINE uint32_t webpxi_blend_premultiplied(uint32_t source, uint32_t canvas) {
    const uint32_t weight = 256 - (source >> 24);
    return source + ((canvas & 0xff00ff) * weight >> 8 & 0xff00ff) + ((canvas >> 8 & 0xff00ff) * weight & 0xff00ff00u);
}

WEBPXI_NOINLINE void webpxi_blend_scalar(const uint8_t *frame, uint8_t *canvas, int count, int is_premultiplied) {
    for (int x = 0; x < count; x++, frame += 4, canvas += 4) {
        uint32_t pixel = webpxi_load_le32(frame);
        if (pixel >> 24 == 0) continue;
        if (pixel >> 24 != 255) {
            const uint32_t under = webpxi_load_le32(canvas);
            pixel = is_premultiplied ? webpxi_blend_premultiplied(pixel, under) : webpxi_blend_straight(pixel, under);
        }
        webpxi_store_le32(canvas, pixel);
    }
}

#endif
