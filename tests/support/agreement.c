#include "agreement.h"

#include "cpu_paths.h"
#include "job_systems.h"
#include "oracle.h"
#include "reference.h"
#include "riff_writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const webpx_decode_options defaults;

int blobs_equal(blob a, blob b) {
    return a.data && b.data && a.size == b.size && !memcmp(a.data, b.data, a.size);
}

int test_rounds(int usual) {
    return getenv("WEBPX_TEST_ALL") ? 10 * usual : usual;
}

blob decoded_pixels(blob file, const webpx_decode_options *options, const webpx_error **error) {
    webpx_image image;
    if ((*error = webpx_decode(file.data, file.size, options, &image))) return (blob){NULL, 0};
    const size_t plane_size = (size_t)image.stride * (size_t)image.height;
    const size_t chroma_size = (size_t)image.uv_stride * (size_t)((image.height + 1) / 2);
    const blob pixels = blob_copy(image.pixels, plane_size * (image.a ? 2 : 1) + 2 * chroma_size);
    webpx_image_free(&image);
    return pixels;
}

const webpx_error *decoding_error(blob file, const webpx_decode_options *options) {
    webpx_image image;
    const webpx_error *error = webpx_decode(file.data, file.size, options, &image);
    webpx_image_free(&image);
    return error;
}

/* Each canvas, then its duration. */
static blob decoded_frames(blob file, const webpx_decode_options *options, const webpx_error **error) {
    blob frames = {NULL, 0};
    webpx_anim *anim;
    webpx_frame frame;
    if ((*error = webpx_anim_open(file.data, file.size, options, &anim))) return frames;
    while (!(*error = webpx_anim_next(anim, &frame))) {
        blob_append(&frames, frame.pixels, (size_t)frame.stride * (size_t)frame.height);
        blob_append(&frames, &frame.duration_ms, sizeof frame.duration_ms);
    }
    webpx_anim_close(anim);
    if ((*error)->code == WEBPX_END) {
        *error = NULL;
        return frames;
    }
    free(frames.data);
    return (blob){NULL, 0};
}

#if HAVE_LIBWEBP
#include <webp/demux.h>

extern int (*VP8GetCPUInfo)(int feature);

/* WebPAnimDecoder gives only whole canvases of RGBA; the rest follows from the options' definitions. */
static blob libwebp_frames(blob file, const webpx_decode_options *options) {
    int (*const vector_path)(int) = VP8GetCPUInfo;
    const WebPData data = {file.data, file.size};
    WebPAnimDecoderOptions settings;
    WebPAnimInfo info;
    blob frames = {NULL, 0};
    if (!WebPAnimDecoderOptionsInit(&settings)) return frames;
    settings.color_mode = options->premultiply && keeps_alpha(options->format) ? MODE_rgbA : MODE_RGBA;
    VP8GetCPUInfo = NULL;
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, &settings);
    int is_sound = decoder && WebPAnimDecoderGetInfo(decoder, &info);
    for (int start = 0, end; is_sound && WebPAnimDecoderHasMoreFrames(decoder); start = end) {
        uint8_t *rgba;
        is_sound = WebPAnimDecoderGetNext(decoder, &rgba, &end);
        if (!is_sound) break;
        const int duration = end - start;
        const blob canvas = reference_pixels((picture){rgba, (int)info.canvas_width, (int)info.canvas_height}, options);
        blob_append(&frames, canvas.data, canvas.size);
        free(canvas.data);
        blob_append(&frames, &duration, sizeof duration);
    }
    WebPAnimDecoderDelete(decoder);
    VP8GetCPUInfo = vector_path;
    if (is_sound) return frames;
    free(frames.data);
    return (blob){NULL, 0};
}

#else

static blob libwebp_frames(blob file, const webpx_decode_options *options) {
    (void)file, (void)options;
    return (blob){NULL, 0};
}

#endif

static blob libwebp_pixels(blob file, const webpx_decode_options *options) {
    return oracle_decode(file.data, file.size, options);
}

static verdict disagree(const char *subject, const char *complaint) {
    printf("  %s: %s\n", subject, complaint);
    return DISAGREE;
}

/* libwebp for AArch64 has no portable C path, and its NEON gives other pixels for extreme lossy coefficients. There a
   lossy file must only open, and alike on all of our paths; the fixtures and conformance sums vouch for its pixels. */
static int oracle_is_exact_for(blob file) {
#ifdef __aarch64__
    for (size_t at = 0; at + 4 <= file.size; at++)
        if (!memcmp(file.data + at, "VP8 ", 4)) return 0;
#endif
    (void)file;
    return 1;
}

static verdict weigh(blob file, blob ours, const webpx_error *error, blob theirs) {
    if (!theirs.data) return error ? BOTH_REFUSE : ONLY_WEBPX_OPENS;
    if (!error && ours.size == theirs.size && !oracle_is_exact_for(file)) return BOTH_OPEN;
    if (!error) return blobs_equal(ours, theirs) ? BOTH_OPEN : disagree("libwebp", "gives other pixels");
    /* The one deliberate difference: no encoder can write such a partition. */
    if (strstr(error->message, "arithmetic coder's range")) return BOTH_REFUSE;
    return disagree("libwebp opens what webpx refuses", error->message);
}

static verdict judge(blob file, webpx_decode_options options,
                     blob (*ours)(blob, const webpx_decode_options *, const webpx_error **),
                     blob (*theirs)(blob, const webpx_decode_options *)) {
    const int paths = cpu_path_count();
    const webpx_error *first_error, *error;
    cpu_path_use(0);
    const blob first = ours(file, &options, &first_error);
    /* A damaged header may claim a size that libwebp would spend seconds on. */
    const int is_over_limit = first_error && first_error->code == WEBPX_LIMIT && options.max_pixels;
    const blob expected = is_over_limit ? (blob){NULL, 0} : theirs(file, &options);
    verdict result = weigh(file, first, first_error, expected);
    for (int run = 1; run < paths + JOB_SYSTEMS; run++) {
        cpu_path_use(run < paths ? run : paths - 1);
        options.threads = run < paths ? 1 : run == paths + OWN_THREADS ? 2 + (int)(file.size % 7) : 5;
        options.jobs = job_system_of(run < paths ? OWN_THREADS : run - paths);
        const blob again = ours(file, &options, &error);
        if (error != first_error || (!error && !blobs_equal(first, again)))
            result = disagree(run < paths ? cpu_path_name(run) : "with threads", "differs from the scalar path");
        free(again.data);
    }
    free(expected.data);
    free(first.data);
    return result;
}

verdict judge_still(blob file, const webpx_decode_options *options) {
    return judge(file, options ? *options : defaults, decoded_pixels, libwebp_pixels);
}

verdict judge_animation(blob file, const webpx_decode_options *options) {
    return judge(file, options ? *options : defaults, decoded_frames, libwebp_frames);
}
