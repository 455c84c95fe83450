/* Whatever RIFF file libwebp's portable C path opens, webpx opens to the same pixels. */
#include "../support/oracle.h"
#include "targets.h"

#include <stdlib.h>
#include <string.h>

#if HAVE_LIBWEBP
#include <webp/demux.h>

enum { MAX_FRAMES = 12 };

/* libwebp's switch behind dwebp -noasm. */
extern int (*VP8GetCPUInfo)(int feature);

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
    const char *broken = NULL;
    if (error) {
        broken = judge_refusal(error);
    } else if (image.width != features->width || image.height != features->height) {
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

static const char *compare_frames(WebPAnimDecoder *peer, webpx_anim *anim, const webpx_error *error) {
    WebPAnimInfo info;
    webpx_frame frame;
    uint8_t *expected;
    int time = 0, expected_time;
    if (!WebPAnimDecoderGetInfo(peer, &info)) return NULL;
    for (int i = 0; i < MAX_FRAMES && WebPAnimDecoderHasMoreFrames(peer); i++) {
        if (!WebPAnimDecoderGetNext(peer, &expected, &expected_time)) return NULL;
        if (!error) error = webpx_anim_next(anim, &frame);
        if (error) continue; /* no fault unless libwebp gets to the end */
        if ((uint32_t)frame.width != info.canvas_width || (uint32_t)frame.height != info.canvas_height)
            return "the canvas size differs from libwebp's";
        if (memcmp(frame.pixels, expected, (size_t)frame.width * (size_t)frame.height * 4) != 0)
            return "a frame differs from libwebp's";
        if ((time += frame.duration_ms) != expected_time) return "a duration differs from libwebp's";
    }
    if (WebPAnimDecoderHasMoreFrames(peer) || !info.frame_count) return NULL;
    if (error) return judge_refusal(error);
    return webpx_anim_next(anim, &frame) ? NULL : "there are more frames than libwebp finds";
}

static const char *compare_animation(const uint8_t *data, size_t size, webpx_decode_options options) {
    static const WEBP_CSP_MODE modes[2][2] = {{MODE_RGBA, MODE_rgbA}, {MODE_BGRA, MODE_bgrA}};
    int (*const vector_path)(int) = VP8GetCPUInfo;
    const WebPData file = {data, size};
    WebPAnimDecoderOptions peer_options;
    webpx_anim *anim;
    options = (webpx_decode_options){.format = options.format % 2, .premultiply = options.premultiply};
    if (!WebPAnimDecoderOptionsInit(&peer_options)) return "libwebp's headers do not match its library";
    peer_options.color_mode = modes[options.format][options.premultiply];
    VP8GetCPUInfo = NULL;
    WebPAnimDecoder *peer = WebPAnimDecoderNew(&file, &peer_options);
    const webpx_error *error = peer ? webpx_anim_open(data, size, &options, &anim) : NULL;
    const char *broken = peer ? compare_frames(peer, anim, error) : NULL;
    if (peer) webpx_anim_close(anim);
    WebPAnimDecoderDelete(peer);
    VP8GetCPUInfo = vector_path;
    return broken;
}

const char *fuzz_differential(const uint8_t *data, size_t size) {
    enum { LOSSY = 1 };
    rng random = rng_from_tail(data, size);
    WebPBitstreamFeatures features;
    webpx_decode_options options = {0};
    if (size < 12 || memcmp(data, "RIFF", 4) != 0 || WebPGetFeatures(data, size, &features) != VP8_STATUS_OK)
        return NULL;
    if ((uint64_t)features.width * (uint64_t)features.height > choose_max_pixels(&random)) return NULL;
    options.format = (webpx_format)rng_between(&random, 0, features.format == LOSSY ? WEBPX_YUV420 : WEBPX_GRAY_ALPHA);
    options.plain_upsampling = one_in(&random, 4);
    options.skip_loop_filter = one_in(&random, 4);
    options.premultiply = one_in(&random, 3);
    options.flip = one_in(&random, 3);
    options.threads = rng_between(&random, 0, 4);
    return features.has_animation ? compare_animation(data, size, options)
                                  : compare_still(data, size, &options, &features);
}

#else

const char *fuzz_differential(const uint8_t *data, size_t size) {
    (void)data, (void)size;
    return "the differential target needs libwebp";
}

#endif
