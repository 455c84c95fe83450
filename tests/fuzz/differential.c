/* Whatever RIFF file libwebp's portable C path opens, webpx opens to the same pixels. */
#include "../support/agreement.h"
#include "../support/oracle.h"
#include "../support/reference.h"
#include "targets.h"

#include <stdlib.h>
#include <string.h>

#if HAVE_LIBWEBP
#include <webp/decode.h>

/* No encoder can start a partition with 0xFF, and what libwebp makes of one depends on its word size. */
static const char *judge_refusal(const webpx_error *error) {
    return strstr(error->message, "outside the arithmetic coder's range") ? NULL : error->message;
}

static const char *compare_still(const uint8_t *data, size_t size, const webpx_decode_options *options,
                                 const WebPBitstreamFeatures *features) {
    webpx_image image;
    const blob expected = oracle_decode(data, size, options);
    if (!expected.data) return NULL;
    const webpx_error *error = webpx_decode(data, size, options, &image);
    const webpx_rect crop = crop_of(options, features->width, features->height);
    const char *broken = NULL;
    if (error) {
        broken = judge_refusal(error);
    } else if (image.width != crop.width || image.height != crop.height) {
        broken = "the size differs from libwebp's";
    } else if (image.has_alpha != features->has_alpha) {
        broken = "has_alpha differs from libwebp's";
    } else if (memcmp(image.pixels, expected.data, expected.size) != 0) {
        broken = "the pixels differ from libwebp's";
    }
    webpx_image_free(&image);
    free(expected.data);
    return broken;
}

const char *fuzz_differential(const uint8_t *data, size_t size) {
    enum { LOSSY = 1 };
    rng random = rng_from_tail(data, size);
    WebPBitstreamFeatures features;
    if (size < 12 || memcmp(data, "RIFF", 4) != 0 || WebPGetFeatures(data, size, &features) != VP8_STATUS_OK)
        return NULL;
    if ((uint64_t)features.width * (uint64_t)features.height > choose_max_pixels(&random)) return NULL;
    const int has_planes = features.format == LOSSY && !features.has_animation;
    webpx_decode_options options = random_view(&random, features.width, features.height);
    if (has_planes && one_in(&random, 8)) options.format = WEBPX_YUV420;
    options.plain_upsampling = one_in(&random, 4);
    options.skip_loop_filter = one_in(&random, 4);
    options.threads = rng_between(&random, 0, 4);
    if (!features.has_animation) return compare_still(data, size, &options, &features);
    options.plain_upsampling = options.skip_loop_filter = 0; /* WebPAnimDecoder has neither */
    return judge_animation((blob){(uint8_t *)data, size}, &options) == DISAGREE ? "the animation differs" : NULL;
}

#else

const char *fuzz_differential(const uint8_t *data, size_t size) {
    (void)data, (void)size;
    return "the differential target needs libwebp";
}

#endif
