/* decode.h's functions that take a whole picture in one call. */
#include "decoding.h"
#include "headers.h"

int WebPGetDecoderVersion(void) {
    return LIBWEBP_VERSION;
}

int WebPInitDecoderConfigInternal(WebPDecoderConfig *config, int version) {
    if (!config || !is_same_abi(version, WEBP_DECODER_ABI_VERSION)) return 0;
    memset(config, 0, sizeof *config);
    return 1;
}

int WebPValidateDecoderConfig(const WebPDecoderConfig *config) {
    if (!config || !is_mode(config->output.colorspace)) return 0;
    const WebPDecoderOptions *options = &config->options;
    if (options->use_cropping &&
        (options->crop_left < 0 || options->crop_top < 0 || options->crop_width <= 0 || options->crop_height <= 0))
        return 0;
    if (options->use_scaling && (options->scaled_width < 0 || options->scaled_height < 0 ||
                                 (!options->scaled_width && !options->scaled_height)))
        return 0;
    return is_within(options->dithering_strength, 0, 100) && is_within(options->alpha_dithering_strength, 0, 100);
}

static VP8StatusCode decode_into(const uint8_t *data, size_t size, const WebPDecoderOptions *options,
                                 WebPDecBuffer *buffer) {
    headers found;
    decoding job = {0};
    VP8StatusCode status = read_headers(data, size, TO_DECODE_WHOLE, &found);
    if (status != VP8_STATUS_OK) return status;
    status = start_decoding(&job, &found.picture, size, 1, options, buffer);
    if (status == VP8_STATUS_OK) status = continue_decoding(&job, data, size);
    end_decoding(&job);
    if (status != VP8_STATUS_OK) WebPFreeDecBuffer(buffer);
    return status == VP8_STATUS_NOT_ENOUGH_DATA && job.is_lossless ? VP8_STATUS_BITSTREAM_ERROR : status;
}

VP8StatusCode WebPDecode(const uint8_t *data, size_t size, WebPDecoderConfig *config) {
    if (!config) return VP8_STATUS_INVALID_PARAM;
    const VP8StatusCode status = WebPGetFeatures(data, size, &config->input);
    if (status != VP8_STATUS_OK) return status == VP8_STATUS_NOT_ENOUGH_DATA ? VP8_STATUS_BITSTREAM_ERROR : status;
    return decode_into(data, size, &config->options, &config->output);
}

static uint8_t *decode_new(const uint8_t *data, size_t size, int *width, int *height, WebPDecBuffer *buffer) {
    if (!WebPGetInfo(data, size, width, height)) return NULL;
    return decode_into(data, size, NULL, buffer) == VP8_STATUS_OK ? buffer->private_memory : NULL;
}

static uint8_t *decode_rgb_into(const uint8_t *data, size_t size, WEBP_CSP_MODE mode, WebPRGBABuffer room) {
    WebPDecBuffer buffer = {.colorspace = mode, .is_external_memory = 1, .u.RGBA = room};
    return decode_into(data, size, NULL, &buffer) == VP8_STATUS_OK ? room.rgba : NULL;
}

#define DEFINE_DECODERS(order)                                                                                         \
    uint8_t *WebPDecode##order(const uint8_t *data, size_t size, int *width, int *height) {                            \
        return decode_new(data, size, width, height, &(WebPDecBuffer){.colorspace = MODE_##order});                    \
    }                                                                                                                  \
    uint8_t *WebPDecode##order##Into(const uint8_t *data, size_t size, uint8_t *pixels, size_t room, int stride) {     \
        return decode_rgb_into(data, size, MODE_##order, (WebPRGBABuffer){pixels, stride, room});                      \
    }

DEFINE_DECODERS(RGBA)
DEFINE_DECODERS(ARGB)
DEFINE_DECODERS(BGRA)
DEFINE_DECODERS(RGB)
DEFINE_DECODERS(BGR)

uint8_t *WebPDecodeYUV(const uint8_t *data, size_t size, int *width, int *height, uint8_t **u, uint8_t **v, int *stride,
                       int *uv_stride) {
    WebPDecBuffer buffer = {.colorspace = MODE_YUV};
    if (!u || !v || !stride || !uv_stride || !decode_new(data, size, width, height, &buffer)) return NULL;
    *u = buffer.u.YUVA.u;
    *v = buffer.u.YUVA.v;
    *stride = buffer.u.YUVA.y_stride;
    *uv_stride = buffer.u.YUVA.u_stride;
    return buffer.private_memory;
}

uint8_t *WebPDecodeYUVInto(const uint8_t *data, size_t size, uint8_t *y, size_t y_size, int y_stride, uint8_t *u,
                           size_t u_size, int u_stride, uint8_t *v, size_t v_size, int v_stride) {
    WebPDecBuffer buffer = {.colorspace = MODE_YUV, .is_external_memory = 1};
    buffer.u.YUVA = (WebPYUVABuffer){y, u, v, NULL, y_stride, u_stride, v_stride, 0, y_size, u_size, v_size, 0};
    return decode_into(data, size, NULL, &buffer) == VP8_STATUS_OK ? y : NULL;
}
