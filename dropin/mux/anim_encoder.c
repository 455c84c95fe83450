/* mux.h's WebPAnimEncoder. libwebp learns a canvas's duration only from the next, and webpx needs it at once. So every
   canvas is coded as lasting one tick, and the frames get their real times when the file is assembled. */
#include "mux.h"

#include "../common/encoding.h"
#include "../common/original.h"
#include "../common/system.h"

/* In ms: long enough for equal canvases to merge, and a factor of the longest duration. */
enum { TICK = 13 };

struct WebPAnimEncoder {
    int width, height;
    WebPAnimEncoderOptions options;
    WebPMux *chunks;
    webpx_anim_encoder *encoder; /* from the first canvas on */
    progress_relay relay;
    uint32_t *packed; /* for a canvas that is not */
    int64_t *starts;  /* of each canvas, from the first */
    int count;
    int last_timestamp;
    int64_t last_time; /* the same, from the first */
    int has_end;
    const char *error;
};

int WebPAnimEncoderOptionsInitInternal(WebPAnimEncoderOptions *options, int version) {
    if (!options || !is_same_abi(version, WEBP_MUX_ABI_VERSION)) return 0;
    *options = (WebPAnimEncoderOptions){.anim_params.bgcolor = 0xffffffff, .kmin = INT32_MAX - 1, .kmax = INT32_MAX};
    return 1;
}

WebPAnimEncoder *WebPAnimEncoderNewInternal(int width, int height, const WebPAnimEncoderOptions *options, int version) {
    if (width < 1 || height < 1 || is_too_large_a_canvas(width, height)) return NULL;
    WebPAnimEncoder *encoder = malloc(sizeof *encoder);
    if (!encoder) return NULL;
    *encoder = (WebPAnimEncoder){.width = width, .height = height, .chunks = WebPNewInternal(version), .error = ""};
    WebPAnimEncoderOptionsInitInternal(&encoder->options, version);
    if (options) encoder->options = *options;
    if (encoder->chunks) return encoder;
    free(encoder);
    return NULL;
}

void WebPAnimEncoderDelete(WebPAnimEncoder *encoder) {
    if (!encoder) return;
    webpx_anim_encoder_close(encoder->encoder);
    WebPMuxDelete(encoder->chunks);
    free(encoder->packed);
    free(encoder->starts);
    free(encoder);
}

static const webpx_error *choose_coding(WebPAnimEncoder *encoder, const WebPConfig *config) {
    const WebPAnimEncoderOptions *wishes = &encoder->options;
    webpx_encode_options options = options_of(config);
    const webpx_anim_options anim_options = {.coding = wishes->allow_mixed ? WEBPX_ANIM_MIXED
                                                       : config->lossless  ? WEBPX_ANIM_LOSSLESS
                                                                           : WEBPX_ANIM_LOSSY,
                                             .key_interval = wishes->minimize_size ? 0 : MAX(wishes->kmax, 0)};
    /* Effort 1 can pass libwebp's size on a still picture, but on frames the planning more than makes up for it. */
    if (config->lossless && !config->method) options.effort = 1;
    if (encoder->encoder) return webpx_anim_encoder_set(encoder->encoder, anim_options.coding, &options);
    options.format = NATIVE_ARGB;
    options.progress = relay_progress;
    options.progress_user = &encoder->relay;
    return webpx_anim_encoder_open(encoder->width, encoder->height, &options, &anim_options, &encoder->encoder);
}

/* NULL, with the picture's error set, if there are none. */
static const uint32_t *packed_pixels_of(WebPAnimEncoder *encoder, WebPPicture *picture) {
    const uint32_t *original = original_of(picture);
    if (original) return original;
    if (!picture->use_argb && !WebPPictureYUVAToARGB(picture)) return NULL;
    if (!picture->argb) fail_picture(picture, VP8_ENC_ERROR_NULL_PARAMETER);
    if (!picture->argb || picture->argb_stride == picture->width) return picture->argb;
    if (!encoder->packed) encoder->packed = alloc_pixels(4 * (uint64_t)encoder->width * (uint64_t)encoder->height);
    if (encoder->packed)
        WebPCopyPixels(picture, &(WebPPicture){.argb = encoder->packed, .argb_stride = encoder->width});
    else
        fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY);
    return encoder->packed;
}

static int fail(WebPAnimEncoder *encoder, WebPPicture *picture, WebPEncodingError code, const char *message) {
    encoder->error = message;
    if (picture) picture->error_code = code;
    return 0;
}

static int add_canvas(WebPAnimEncoder *encoder, WebPPicture *picture, const WebPConfig *config) {
    if (picture->width != encoder->width || picture->height != encoder->height)
        return fail(encoder, picture, VP8_ENC_ERROR_INVALID_CONFIGURATION, "the frame's size is not the canvas's");
    if (!WebPValidateConfig(config)) return fail(encoder, NULL, VP8_ENC_OK, "the WebPConfig is invalid");
    if (MAX(picture->width, picture->height) > WEBP_MAX_DIMENSION)
        return fail(encoder, picture, VP8_ENC_ERROR_BAD_DIMENSION, "a frame is at most 16383 pixels a side");
    const uint32_t *pixels = packed_pixels_of(encoder, picture);
    if (!pixels) return fail(encoder, NULL, VP8_ENC_OK, "the frame has no pixels, or there is no memory for them");
    int64_t *starts = grow_array(encoder->starts, encoder->count, sizeof *starts);
    if (!starts) return fail(encoder, picture, VP8_ENC_ERROR_OUT_OF_MEMORY, "out of memory");
    encoder->starts = starts;
    encoder->relay = (progress_relay){.picture = picture};
    const webpx_error *error = choose_coding(encoder, config);
    if (!error) error = webpx_anim_encoder_add(encoder->encoder, pixels, TICK);
    picture->error_code = encoding_error_of(error);
    return !error || fail(encoder, NULL, VP8_ENC_OK, error->message);
}

int WebPAnimEncoderAdd(WebPAnimEncoder *encoder, WebPPicture *picture, int timestamp, const WebPConfig *config) {
    WebPConfig lossless;
    if (!encoder || !WebPConfigInit(&lossless)) return 0;
    lossless.lossless = 1;
    encoder->error = "";
    const uint32_t step = encoder->count ? (uint32_t)timestamp - (uint32_t)encoder->last_timestamp : 0;
    if (step > WEBPXI_MAX_DURATION)
        return fail(encoder, picture, VP8_ENC_ERROR_INVALID_CONFIGURATION,
                    "timestamps must be non-decreasing, and under 2^24 ms apart");
    if (picture && !add_canvas(encoder, picture, config ? config : &lossless)) return 0;
    encoder->last_timestamp = timestamp;
    encoder->last_time += step;
    encoder->has_end = !picture;
    if (picture) encoder->starts[encoder->count++] = encoder->last_time;
    return 1;
}

/* Without an end, the last canvas lasts as long as the others do on average. */
static int64_t time_at(const WebPAnimEncoder *encoder, int64_t ticks) {
    if (ticks < encoder->count) return encoder->starts[ticks];
    return encoder->last_time + (encoder->has_end ? 0 : encoder->last_time / MAX(encoder->count - 1, 1));
}

/* A frame that changes nothing, but can dispose of the same area. */
static int make_blank(mux_image *blank, int width, int height) {
    const webpx_encode_options options = {.format = WEBPX_GRAY_ALPHA, .effort = 1};
    void *pixels = calloc((size_t)width * (size_t)height, 2);
    webpx_buffer file = {0};
    WebPMux *mux = WebPMuxNew();
    const int is_made = pixels && mux && !webpx_vp8l_encode(pixels, width, height, &options, &file) &&
                        WebPMuxSetImage(mux, &(WebPData){file.data, file.size}, 1) == WEBP_MUX_OK;
    if (is_made) *blank = mux->images[--mux->image_count];
    WebPMuxDelete(mux);
    webpx_buffer_free(&file);
    free(pixels);
    return is_made;
}

/* Takes the image over. Time that one frame cannot hold goes to blank ones. */
static int append_frame(WebPMux *mux, mux_image *image, webpx_coded_frame frame, int64_t duration) {
    const int width = image->width, height = image->height, disposes = frame.disposes;
    for (;; frame.blends = 1) {
        frame.duration_ms = (int)MIN(duration, WEBPXI_MAX_DURATION);
        duration -= frame.duration_ms;
        frame.disposes = disposes && !duration;
        make_frame(image, frame);
        if (!append_image(mux, image)) return 0;
        if (!duration) return 1;
        if (!make_blank(image, width, height)) return 0;
    }
}

static int retime(const WebPAnimEncoder *encoder, WebPMux *ticked, WebPMux *timed) {
    int64_t ticks = 0;
    for (mux_image *image = ticked->images; image < ticked->images + ticked->image_count; image++) {
        const webpx_coded_frame frame =
            image->is_frame ? read_frame_fields(image->fields) : (webpx_coded_frame){.duration_ms = TICK};
        const int64_t start = time_at(encoder, ticks);
        ticks += frame.duration_ms / TICK;
        if (!append_frame(timed, image, frame, time_at(encoder, ticks) - start)) return 0;
    }
    return 1;
}

static int assemble(WebPAnimEncoder *encoder, WebPData *out) {
    WebPMux *mux = encoder->chunks;
    webpx_buffer file;
    const webpx_error *error = webpx_anim_encoder_finish(encoder->encoder, &file);
    if (error) return fail(encoder, NULL, VP8_ENC_OK, error->message);
    WebPMux *ticked = WebPMuxCreate(&(WebPData){file.data, file.size}, 0);
    const int is_assembled = ticked && retime(encoder, ticked, mux) &&
                             WebPMuxSetCanvasSize(mux, encoder->width, encoder->height) == WEBP_MUX_OK &&
                             WebPMuxSetAnimationParams(mux, &encoder->options.anim_params) == WEBP_MUX_OK &&
                             WebPMuxAssemble(mux, out) == WEBP_MUX_OK;
    while (WebPMuxDeleteFrame(mux, 0) == WEBP_MUX_OK) continue;
    WebPMuxDelete(ticked);
    webpx_buffer_free(&file);
    return is_assembled || fail(encoder, NULL, VP8_ENC_OK, "out of memory, or the file would pass WebP's 4 GiB");
}

int WebPAnimEncoderAssemble(WebPAnimEncoder *encoder, WebPData *out) {
    if (!encoder) return 0;
    encoder->error = "";
    if (!out) return fail(encoder, NULL, VP8_ENC_OK, "the WebPData is NULL");
    if (!encoder->count) return fail(encoder, NULL, VP8_ENC_OK, "the animation has no frames");
    if (!is_within(encoder->options.anim_params.loop_count, 0, WEBPXI_MAX_LOOP_COUNT))
        return fail(encoder, NULL, VP8_ENC_OK, "the loop count must be 0 to 65535");
    return assemble(encoder, out);
}

const char *WebPAnimEncoderGetError(WebPAnimEncoder *encoder) {
    return encoder ? encoder->error : NULL;
}

WebPMuxError WebPAnimEncoderSetChunk(WebPAnimEncoder *encoder, const char tag[4], const WebPData *payload, int copies) {
    return WebPMuxSetChunk(encoder ? encoder->chunks : NULL, tag, payload, copies);
}

WebPMuxError WebPAnimEncoderGetChunk(const WebPAnimEncoder *encoder, const char tag[4], WebPData *payload) {
    return WebPMuxGetChunk(encoder ? encoder->chunks : NULL, tag, payload);
}

WebPMuxError WebPAnimEncoderDeleteChunk(WebPAnimEncoder *encoder, const char tag[4]) {
    return WebPMuxDeleteChunk(encoder ? encoder->chunks : NULL, tag);
}
