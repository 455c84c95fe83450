#include "oracle.h"

#include "reference.h"

#include <stdlib.h>
#include <string.h>

static const blob nothing = {NULL, 0};

#if HAVE_LIBWEBP
#include <webp/decode.h>
#include <webp/encode.h>

/* libwebp's switch behind dwebp -noasm. */
extern int (*VP8GetCPUInfo)(int feature);

static int is_cropped(const webpx_decode_options *options) {
    return options->crop.x || options->crop.y || options->crop.width || options->crop.height;
}

/* MODE_LAST if libwebp has no such mode, and for a crop, since its own crops are not those of the whole picture. */
static WEBP_CSP_MODE mode_of(const webpx_decode_options *options) {
    if (options->format == WEBPX_YUV420) return MODE_YUVA;
    if (is_cropped(options)) return MODE_LAST;
    switch (options->format) {
    case WEBPX_RGBA: return options->premultiply ? MODE_rgbA : MODE_RGBA;
    case WEBPX_BGRA: return options->premultiply ? MODE_bgrA : MODE_BGRA;
    case WEBPX_ARGB: return options->premultiply ? MODE_Argb : MODE_ARGB;
    case WEBPX_RGB: return MODE_RGB;
    case WEBPX_BGR: return MODE_BGR;
    default: return MODE_LAST;
    }
}

static void append_rows(blob *to, const uint8_t *rows, int stride, webpx_rect part, int flip) {
    for (int y = 0; y < part.height; y++, to->size += (size_t)part.width)
        memcpy(to->data + to->size, rows + (ptrdiff_t)(part.y + (flip ? part.height - 1 - y : y)) * stride + part.x,
               (size_t)part.width);
}

static blob packed_copy(const WebPDecBuffer *decoded, const webpx_decode_options *options, int has_alpha) {
    const int width = decoded->width, height = decoded->height, flip = options->flip;
    if (mode_of(options) == MODE_LAST) return reference_pixels((picture){decoded->u.RGBA.rgba, width, height}, options);
    blob result = {must_alloc((size_t)width * (size_t)height * 4), 0};
    if (options->format == WEBPX_YUV420) {
        const WebPYUVABuffer *planes = &decoded->u.YUVA;
        const webpx_rect luma = crop_of(options, width, height);
        const webpx_rect chroma = {luma.x / 2, luma.y / 2, (luma.width + 1) / 2, (luma.height + 1) / 2};
        append_rows(&result, planes->y, planes->y_stride, luma, flip);
        append_rows(&result, planes->u, planes->u_stride, chroma, flip);
        append_rows(&result, planes->v, planes->v_stride, chroma, flip);
        if (has_alpha) append_rows(&result, planes->a, planes->a_stride, luma, flip);
    } else {
        const webpx_rect bytes = {0, 0, width * pixel_size_of(options->format), height};
        append_rows(&result, decoded->u.RGBA.rgba, decoded->u.RGBA.stride, bytes, flip);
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
    config.output.colorspace = mode_of(options);
    if (config.output.colorspace == MODE_LAST)
        config.output.colorspace = options->premultiply && keeps_alpha(options->format) ? MODE_rgbA : MODE_RGBA;
    config.options.no_fancy_upsampling = options->plain_upsampling;
    config.options.bypass_filtering = options->skip_loop_filter;
    VP8GetCPUInfo = NULL;
    if (WebPDecode(file, size, &config) == VP8_STATUS_OK)
        result = packed_copy(&config.output, options, config.input.has_alpha);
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

blob oracle_encode_near_lossless(picture source, int level) {
    WebPConfig config;
    if (!WebPConfigInit(&config)) return nothing;
    config.lossless = 1;
    config.near_lossless = level;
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

blob oracle_encode_near_lossless(picture source, int level) {
    (void)source, (void)level;
    return nothing;
}

#endif
