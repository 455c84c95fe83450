#include "oracle.h"

#include <stdlib.h>
#include <string.h>

static const blob nothing = {NULL, 0};

#if HAVE_LIBWEBP
#include <webp/decode.h>
#include <webp/encode.h>

/* libwebp's switch behind dwebp -noasm. */
extern int (*VP8GetCPUInfo)(int feature);

static WEBP_CSP_MODE nearest_mode(const webpx_decode_options *options) {
    switch (options->format) {
    case WEBPX_RGBA: return options->premultiply ? MODE_rgbA : MODE_RGBA;
    case WEBPX_BGRA: return options->premultiply ? MODE_bgrA : MODE_BGRA;
    case WEBPX_BGRX: return MODE_BGRA;
    case WEBPX_RGB: return MODE_RGB;
    case WEBPX_BGR: return MODE_BGR;
    case WEBPX_GRAY_ALPHA: return options->premultiply ? MODE_rgbA : MODE_RGBA;
    case WEBPX_YUV420: return MODE_YUVA;
    default: return MODE_RGBA;
    }
}

static void append_rows(blob *to, const uint8_t *rows, int stride, int row_size, int count) {
    for (int y = 0; y < count; y++, to->size += (size_t)row_size)
        memcpy(to->data + to->size, rows + (ptrdiff_t)y * stride, (size_t)row_size);
}

static void derive_from_rgba(blob *pixels, webpx_format format) {
    size_t size = 0;
    for (uint8_t *pixel = pixels->data; pixel < pixels->data + pixels->size; pixel += 4) {
        if (format == WEBPX_RGBX || format == WEBPX_BGRX) {
            pixel[3] = 255;
            size += 4;
        } else {
            const uint8_t alpha = pixel[3];
            pixels->data[size++] = (uint8_t)((19595 * pixel[0] + 38470 * pixel[1] + 7471 * pixel[2] + 32768) >> 16);
            if (format == WEBPX_GRAY_ALPHA) pixels->data[size++] = alpha;
        }
    }
    pixels->size = size;
}

static blob packed_copy(const WebPDecBuffer *decoded, webpx_format format, int has_alpha) {
    const int width = decoded->width, height = decoded->height;
    blob result = {must_alloc((size_t)width * (size_t)height * 4), 0};
    if (format == WEBPX_YUV420) {
        const WebPYUVABuffer *planes = &decoded->u.YUVA;
        append_rows(&result, planes->y, planes->y_stride, width, height);
        append_rows(&result, planes->u, planes->u_stride, (width + 1) / 2, (height + 1) / 2);
        append_rows(&result, planes->v, planes->v_stride, (width + 1) / 2, (height + 1) / 2);
        if (has_alpha) append_rows(&result, planes->a, planes->a_stride, width, height);
    } else {
        const int channels = format == WEBPX_RGB || format == WEBPX_BGR ? 3 : 4;
        append_rows(&result, decoded->u.RGBA.rgba, decoded->u.RGBA.stride, width * channels, height);
        if (channels == 4 && format != WEBPX_RGBA && format != WEBPX_BGRA) derive_from_rgba(&result, format);
    }
    return result;
}

blob oracle_decode(const void *file, size_t size, const webpx_decode_options *options) {
    static const webpx_decode_options defaults;
    int (*const vector_path)(int) = VP8GetCPUInfo;
    WebPDecoderConfig config;
    blob result = nothing;
    if (!options) options = &defaults;
    if (!WebPInitDecoderConfig(&config)) return nothing;
    config.output.colorspace = nearest_mode(options);
    config.options.no_fancy_upsampling = options->plain_upsampling;
    config.options.bypass_filtering = options->skip_loop_filter;
    config.options.flip = options->flip;
    VP8GetCPUInfo = NULL;
    if (WebPDecode(file, size, &config) == VP8_STATUS_OK)
        result = packed_copy(&config.output, options->format, config.input.has_alpha);
    VP8GetCPUInfo = vector_path;
    WebPFreeDecBuffer(&config.output);
    return result;
}

static blob encode(picture source, const WebPConfig *config) {
    WebPPicture input;
    WebPMemoryWriter writer;
    blob result = nothing;
    if (!WebPPictureInit(&input)) return nothing;
    WebPMemoryWriterInit(&writer);
    input.use_argb = 1;
    input.width = source.width;
    input.height = source.height;
    input.writer = WebPMemoryWrite;
    input.custom_ptr = &writer;
    if (WebPPictureImportRGBA(&input, source.pixels, source.width * 4) && WebPEncode(config, &input)) {
        result.data = memcpy(must_alloc(writer.size), writer.mem, writer.size);
        result.size = writer.size;
    }
    WebPMemoryWriterClear(&writer);
    WebPPictureFree(&input);
    return result;
}

blob oracle_encode_lossy(picture source, int quality) {
    WebPConfig config;
    return WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, (float)quality) ? encode(source, &config) : nothing;
}

blob oracle_encode_lossless(picture source, int level) {
    WebPConfig config;
    if (!WebPConfigInit(&config) || !WebPConfigLosslessPreset(&config, level)) return nothing;
    config.exact = 1;
    return encode(source, &config);
}

#else

blob oracle_decode(const void *file, size_t size, const webpx_decode_options *options) {
    (void)file, (void)size, (void)options;
    return nothing;
}

blob oracle_encode_lossy(picture source, int quality) {
    (void)source, (void)quality;
    return nothing;
}

blob oracle_encode_lossless(picture source, int level) {
    (void)source, (void)level;
    return nothing;
}

#endif
