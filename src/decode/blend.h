/* Lays a frame's pixels over the canvas's, with libwebp's rounding. Both are RGBA, or both BGRA. */
#ifndef WEBPXI_DECODE_BLEND_H
#define WEBPXI_DECODE_BLEND_H

#include "../base/platform.h"

WEBPXI_INLINE uint32_t webpxi_blend_straight(uint32_t source, uint32_t canvas) {
    const uint32_t source_weight = source >> 24, canvas_weight = (canvas >> 24) * (256 - source_weight) >> 8;
    const uint32_t alpha = source_weight + canvas_weight, scale = (1u << 24) / alpha;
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

static inline void webpxi_blend_row(const uint8_t *frame, uint8_t *canvas, int count, int premultiplied) {
    for (int x = 0; x < count; x++, frame += 4, canvas += 4) {
        uint32_t pixel = webpxi_load_le32(frame);
        if (pixel >> 24 == 0) continue;
        if (pixel >> 24 != 255) {
            const uint32_t under = webpxi_load_le32(canvas);
            pixel = premultiplied ? webpxi_blend_premultiplied(pixel, under) : webpxi_blend_straight(pixel, under);
        }
        webpxi_store_le32(canvas, pixel);
    }
}

#endif
