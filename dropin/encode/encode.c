/* encode.h's encoders and its writer to memory. */
#include "../common/original.h"
#include "distortion.h"
#include "lossy.h"

int WebPGetEncoderVersion(void) {
    return LIBWEBP_VERSION;
}

void WebPMemoryWriterInit(WebPMemoryWriter *writer) {
    writer->mem = NULL;
    writer->size = writer->max_size = 0;
}

void WebPMemoryWriterClear(WebPMemoryWriter *writer) {
    if (!writer) return;
    free(writer->mem);
    WebPMemoryWriterInit(writer);
}

int WebPMemoryWrite(const uint8_t *data, size_t size, const WebPPicture *picture) {
    WebPMemoryWriter *writer = picture->custom_ptr;
    if (!writer || !size) return 1;
    if (size > SIZE_MAX / 2 - writer->size) return 0;
    if (writer->size + size > writer->max_size) {
        const size_t room = 2 * writer->size + size;
        uint8_t *larger = realloc(writer->mem, room);
        if (!larger) return 0;
        writer->mem = larger;
        writer->max_size = room;
    }
    memcpy(writer->mem + writer->size, data, size);
    writer->size += size;
    return 1;
}

static WebPEncodingError encode_lossless(const WebPConfig *config, WebPPicture *picture, progress_relay *relay,
                                         webpx_buffer *out) {
    webpx_encode_options options = options_of(config);
    /* ARGB that the caller has only converted still counts. */
    const uint32_t *original = picture->argb ? original_of(picture) : NULL;
    if (!original && !picture->use_argb && !WebPPictureYUVAToARGB(picture)) return picture->error_code;
    options.format = NATIVE_ARGB;
    options.stride = original ? 0 : 4 * (ptrdiff_t)picture->argb_stride;
    options.progress = picture->progress_hook ? relay_progress : NULL;
    options.progress_user = relay;
    const webpx_error *error =
        webpx_vp8l_encode(original ? original : picture->argb, picture->width, picture->height, &options, out);
    if (error || !picture->stats) return encoding_error_of(error);
    for (int i = 0; i < PSNR_COUNT; i++) picture->stats->PSNR[i] = PERFECT_SCORE;
    picture->stats->lossless_size = (int)out->size;
    return VP8_ENC_OK;
}

static int is_encodable(int width, int height) {
    return is_within(width, 1, WEBP_MAX_DIMENSION) && is_within(height, 1, WEBP_MAX_DIMENSION);
}

int WebPEncode(const WebPConfig *config, WebPPicture *picture) {
    progress_relay relay = {.picture = picture};
    webpx_buffer file = {0};
    if (!picture) return 0;
    picture->error_code = VP8_ENC_OK;
    if (!config) return fail_picture(picture, VP8_ENC_ERROR_NULL_PARAMETER);
    if (!WebPValidateConfig(config)) return fail_picture(picture, VP8_ENC_ERROR_INVALID_CONFIGURATION);
    if (!check_picture(picture)) return 0;
    if (!is_encodable(picture->width, picture->height)) return fail_picture(picture, VP8_ENC_ERROR_BAD_DIMENSION);
    if (picture->stats) memset(picture->stats, 0, sizeof *picture->stats);
    /* libwebp takes whichever kind of pixels there is, if it is the one that the coding needs. */
    if (!has_pixels(picture) && (config->lossless ? picture->argb != NULL : picture->argb && !picture->y))
        picture->use_argb = 1;
    if (!has_pixels(picture)) return fail_picture(picture, VP8_ENC_ERROR_NULL_PARAMETER);
    WebPEncodingError error = (config->lossless ? encode_lossless : encode_lossy)(config, picture, &relay, &file);
    if (!error && picture->stats) picture->stats->coded_size = (int)file.size;
    if (!error && picture->writer && !picture->writer(file.data, file.size, picture)) error = VP8_ENC_ERROR_BAD_WRITE;
    webpx_buffer_free(&file);
    return !error || fail_picture(picture, error);
}

/* The caller's pixels go straight to webpx, and its block straight to the caller. */
static size_t encode_pixels(const webpx_image *source, int is_lossless, float quality, uint8_t **output) {
    WebPConfig config;
    webpx_buffer file;
    if (!output || !WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, quality)) return 0;
    *output = NULL;
    if (!is_encodable(source->width, source->height) || !source->stride) return 0;
    config.lossless = is_lossless;
    webpx_encode_options options = options_of(&config);
    options.format = source->format;
    options.stride = source->stride;
    if ((is_lossless ? webpx_vp8l_encode : webpx_vp8_encode)(source->pixels, source->width, source->height, &options,
                                                             &file))
        return 0;
    *output = file.private_block;
    return file.size;
}

#define SOURCE(order)                                                                                                  \
    &(webpx_image) {                                                                                                   \
        .pixels = (uint8_t *)pixels, .width = width, .height = height, .stride = stride, .format = WEBPX_##order       \
    }

#define DEFINE_ENCODERS(order)                                                                                         \
    size_t WebPEncode##order(const uint8_t *pixels, int width, int height, int stride, float quality, uint8_t **out) { \
        return encode_pixels(SOURCE(order), 0, quality, out);                                                          \
    }                                                                                                                  \
    size_t WebPEncodeLossless##order(const uint8_t *pixels, int width, int height, int stride, uint8_t **out) {        \
        return encode_pixels(SOURCE(order), 1, 75, out);                                                               \
    }

DEFINE_ENCODERS(RGB)
DEFINE_ENCODERS(BGR)
DEFINE_ENCODERS(RGBA)
DEFINE_ENCODERS(BGRA)
