/* Compares pixels with earlier ones. */
#ifndef WEBPXI_VP8L_ENCODE_MATCHING_H
#define WEBPXI_VP8L_ENCODE_MATCHING_H

#include "../image.h"

WEBPXI_INLINE uint64_t webpxi_two_pixels(const uint32_t *pixels) {
    return WEBPXI_BIG_ENDIAN ? (uint64_t)pixels[1] << 32 | pixels[0] : webpxi_load_le64(pixels);
}

WEBPXI_INLINE int webpxi_four_match(const uint32_t *a, const uint32_t *b) {
    return !((webpxi_two_pixels(a) ^ webpxi_two_pixels(b)) | (webpxi_two_pixels(a + 2) ^ webpxi_two_pixels(b + 2)));
}

/* Of an even number of them. */
WEBPXI_INLINE uint32_t webpxi_hash_pixels(const uint32_t *pixels, int count) {
    uint64_t sum = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < count; i += 2) sum = (sum << 27 | sum >> 37) + webpxi_two_pixels(pixels + i);
    return (uint32_t)(sum * 0xd6e8feb86659fd93u >> 32);
}

/* Most copies are too short to be worth a call. */
WEBPXI_INLINE int webpxi_copy_length(const webpxi_new_image *image, const uint32_t *here, int distance, int limit) {
    const uint32_t *const from = here - distance;
    if (limit >= 4 && !webpxi_four_match(here, from)) {
        const int first = here[0] == from[0], second = first & (here[1] == from[1]);
        return first + second + (second & (here[2] == from[2]));
    }
    return image->runner->kernels.match_length(here, from, limit);
}

#endif
