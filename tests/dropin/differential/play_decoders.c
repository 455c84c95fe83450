/* Sessions with decode.h. */
#include "session.h"

enum { MAX_PIXELS = 1 << 16 };

static void note_features(session *s, const WebPBitstreamFeatures *features) {
    NOTE(features->width);
    NOTE(features->height);
    NOTE(features->has_alpha);
    NOTE(features->has_animation);
    NOTE(features->format);
}

/* 0 if the picture is too large to play with. Where there is none, the size is made up. */
static int learn_size(session *s, int *width, int *height) {
    WebPBitstreamFeatures features;
    const int version = seldom(s, 100) ? 0x0100 : 0x0209;
    const VP8StatusCode status =
        s->webp->WebPGetFeaturesInternal(MOSTLY(s->file.data), s->file.size, &features, version);
    note_opening(s, "the features", status == VP8_STATUS_OK);
    if (!NOTE(status)) note_features(s, &features);
    *width = *height = 8;
    note_opening(s, "the size", s->webp->WebPGetInfo(s->file.data, s->file.size, width, height));
    return NOTE(*width) * NOTE(*height) <= MAX_PIXELS;
}

static int pixel_size(WEBP_CSP_MODE mode) {
    static const int sizes[MODE_YUV] = {3, 4, 3, 4, 4, 2, 2, 4, 4, 4, 2};
    return (unsigned)mode < MODE_YUV ? sizes[mode] : 1;
}

/* The caller's memory, with padding that must stay as it is. */
typedef struct lent_memory {
    blob blocks[4];
} lent_memory;

static uint8_t *lend_plane(session *s, blob *block, int row_size, int rows, int *stride, size_t *size) {
    *stride = row_size + (seldom(s, 2) ? pick(s, 0, 9) : 0) - seldom(s, 60);
    *size = block->size = (size_t)MAX(*stride * (rows - 1) + row_size - seldom(s, 60), 1);
    block->data = memset(must_alloc(block->size), 0x5a, block->size);
    if (!seldom(s, 5) || *stride * (rows - 1) >= (int)*size) return block->data;
    *stride = -*stride;
    return block->data - *stride * (rows - 1);
}

static void lend(session *s, WebPDecBuffer *buffer, int width, int height, lent_memory *memory) {
    WebPRGBABuffer *rgb = &buffer->u.RGBA;
    WebPYUVABuffer *yuv = &buffer->u.YUVA;
    blob *blocks = memory->blocks;
    width = MAX(width, 1), height = MAX(height, 1);
    buffer->is_external_memory = 1;
    if (buffer->colorspace < MODE_YUV) {
        rgb->rgba = lend_plane(s, blocks, width * pixel_size(buffer->colorspace), height, &rgb->stride, &rgb->size);
        return;
    }
    yuv->y = lend_plane(s, blocks, width, height, &yuv->y_stride, &yuv->y_size);
    yuv->u = lend_plane(s, blocks + 1, chroma_size(width), chroma_size(height), &yuv->u_stride, &yuv->u_size);
    yuv->v = lend_plane(s, blocks + 2, chroma_size(width), chroma_size(height), &yuv->v_stride, &yuv->v_size);
    if (buffer->colorspace == MODE_YUVA)
        yuv->a = lend_plane(s, blocks + 3, width, height, &yuv->a_stride, &yuv->a_size);
}

static void take_back(session *s, lent_memory *memory, int is_compared) {
    for (blob *block = memory->blocks; block < memory->blocks + 4; block++) {
        if (is_compared) note_bytes(s, "the lent memory", block->data, block->size);
        free(block->data);
    }
}

static void note_buffer(session *s, const WebPDecBuffer *buffer, int has_exact_pixels) {
    const WebPRGBABuffer *rgb = &buffer->u.RGBA;
    const WebPYUVABuffer *yuv = &buffer->u.YUVA;
    const int width = (int)NOTE(buffer->width), height = (int)NOTE(buffer->height) * has_exact_pixels;
    if (buffer->colorspace < MODE_YUV) {
        NOTE(rgb->size);
        note_rows(s, "RGB", rgb->rgba, NOTE(rgb->stride), (size_t)width * (size_t)pixel_size(buffer->colorspace),
                  height);
        return;
    }
    NOTE(yuv->y_size + yuv->u_size + yuv->v_size + yuv->a_size);
    note_rows(s, "Y", yuv->y, NOTE(yuv->y_stride), (size_t)width, height);
    note_rows(s, "U", yuv->u, NOTE(yuv->u_stride), (size_t)chroma_size(width), chroma_size(height));
    note_rows(s, "V", yuv->v, NOTE(yuv->v_stride), (size_t)chroma_size(width), chroma_size(height));
    if (NOTE(yuv->a != NULL)) note_rows(s, "A", yuv->a, NOTE(yuv->a_stride), (size_t)width, height);
}

static void choose_config(session *s, int width, int height, WebPDecoderConfig *config, lent_memory *memory) {
    WebPDecoderOptions *options = &config->options;
    memset(config, 0x77, sizeof *config);
    NOTE(s->webp->WebPInitDecoderConfigInternal(config, WEBP_DECODER_ABI_VERSION));
    note_bytes(s, "a new config", config, sizeof *config);
    config->output.colorspace = (WEBP_CSP_MODE)pick(s, 0, MODE_YUVA + seldom(s, 10));
    options->bypass_filtering = seldom(s, 4);
    options->no_fancy_upsampling = seldom(s, 4);
    options->flip = seldom(s, 4);
    options->use_threads = seldom(s, 8);
    options->dithering_strength = seldom(s, 50) ? -1 : 0;
    options->use_cropping = seldom(s, 3);
    options->crop_left = pick(s, 0, width - 1) - seldom(s, 40);
    options->crop_top = pick(s, 0, height - 1) - seldom(s, 40);
    options->crop_width = pick(s, 1, width - options->crop_left) + seldom(s, 20);
    options->crop_height = pick(s, 1, height - options->crop_top) - seldom(s, 20);
    options->use_scaling = seldom(s, 5);
    options->scaled_width = seldom(s, 4) || width > 64 * height ? 0 : pick(s, -1, 40);
    options->scaled_height = seldom(s, 4) ? 0 : pick(s, -1, 40);
    NOTE(s->webp->WebPValidateDecoderConfig(MOSTLY(config)));
    if (options->use_cropping) width = options->crop_width, height = options->crop_height;
    if (options->use_scaling) width = options->scaled_width, height = options->scaled_height;
    if (seldom(s, 2)) lend(s, &config->output, width, height, memory);
}

static void decode_with_config(session *s, int width, int height) {
    WebPDecoderConfig config;
    lent_memory memory = {0};
    choose_config(s, width, height, &config, &memory);
    config.output.is_external_memory *= pick(s, 1, 2);
    const VP8StatusCode status = s->webp->WebPDecode(MOSTLY(s->file.data), s->file.size, MOSTLY(&config));
    if (!note_verdict(s, "WebPDecode", status)) {
        note_features(s, &config.input);
        note_buffer(s, &config.output, !config.options.use_scaling);
    }
    s->webp->WebPFreeDecBuffer(&config.output);
    take_back(s, &memory, !status && !config.options.use_scaling);
}

static void decode_simply(session *s, int width, int height) {
    const library *webp = s->webp;
    __typeof__(WebPDecodeRGB) *const allocating[] = {webp->WebPDecodeRGB, webp->WebPDecodeRGBA, webp->WebPDecodeBGR,
                                                     webp->WebPDecodeBGRA, webp->WebPDecodeARGB};
    __typeof__(WebPDecodeRGBInto) *const lending[] = {webp->WebPDecodeRGBInto, webp->WebPDecodeRGBAInto,
                                                      webp->WebPDecodeBGRInto, webp->WebPDecodeBGRAInto,
                                                      webp->WebPDecodeARGBInto};
    const WEBP_CSP_MODE mode = seldom(s, 6) ? MODE_YUV : (WEBP_CSP_MODE)pick(s, MODE_RGB, MODE_ARGB);
    WebPDecBuffer buffer = {.colorspace = mode, .width = width, .height = height};
    WebPRGBABuffer *rgb = &buffer.u.RGBA;
    WebPYUVABuffer *yuv = &buffer.u.YUVA;
    lent_memory memory = {0};
    const uint8_t *data = MOSTLY(s->file.data);
    const size_t size = s->file.size;
    uint8_t *pixels;
    if (seldom(s, 2)) {
        lend(s, &buffer, width, height, &memory);
        pixels = mode == MODE_YUV
                     ? webp->WebPDecodeYUVInto(data, size, MOSTLY(yuv->y), yuv->y_size, yuv->y_stride, yuv->u,
                                               yuv->u_size, yuv->u_stride, MOSTLY(yuv->v), yuv->v_size, yuv->v_stride)
                     : lending[mode](data, size, MOSTLY(rgb->rgba), rgb->size, rgb->stride);
    } else if (mode == MODE_YUV) {
        pixels = yuv->y = webp->WebPDecodeYUV(data, size, MOSTLY(&buffer.width), &buffer.height, MOSTLY(&yuv->u),
                                              &yuv->v, &yuv->y_stride, &yuv->u_stride);
        yuv->v_stride = yuv->u_stride;
    } else {
        pixels = rgb->rgba = allocating[mode](data, size, MOSTLY(&buffer.width), MOSTLY(&buffer.height));
        rgb->stride = width * pixel_size(mode);
    }
    if (!note_verdict(s, "a simple decoder", status_if(pixels != NULL))) note_buffer(s, &buffer, 1);
    if (!buffer.is_external_memory) webp->WebPFree(pixels);
    take_back(s, &memory, pixels != NULL);
}

void play_decoder(session *s) {
    int width, height;
    if (!learn_size(s, &width, &height)) return;
    decode_with_config(s, width, height);
    decode_simply(s, width, height);
}

static WebPIDecoder *open_incremental(session *s, int width, int height, WebPDecoderConfig *config,
                                      lent_memory *memory) {
    const WebPRGBABuffer *rgb = &config->output.u.RGBA;
    const WebPYUVABuffer *yuv = &config->output.u.YUVA;
    const int way = pick(s, 0, 5);
    choose_config(s, width, height, config, memory);
    if (way < 3) return s->webp->WebPIDecode(s->file.data, way ? 0 : MIN(s->file.size, 40), MOSTLY(config));
    config->options.use_scaling = 0;
    if (way == 3) return s->webp->WebPINewDecoder(MOSTLY(&config->output));
    if (config->output.colorspace < MODE_YUV || seldom(s, 20))
        return s->webp->WebPINewRGB(config->output.colorspace, rgb->rgba, rgb->size, rgb->stride);
    if (way == 4)
        return s->webp->WebPINewYUV(yuv->y, yuv->y_size, yuv->y_stride, MOSTLY(yuv->u), yuv->u_size, yuv->u_stride,
                                    yuv->v, yuv->v_size, yuv->v_stride);
    return s->webp->WebPINewYUVA(yuv->y, yuv->y_size, yuv->y_stride, yuv->u, yuv->u_size, yuv->u_stride, yuv->v,
                                 yuv->v_size, yuv->v_stride, yuv->a, yuv->a_size, yuv->a_stride);
}

/* The bytes lie somewhere else each time. */
static VP8StatusCode feed(session *s, WebPIDecoder *decoder, int appends, size_t from, size_t to) {
    if (!appends) from = 0;
    uint8_t *piece = memcpy(must_alloc(to - from + !(to - from)), s->file.data + from, to - from);
    const VP8StatusCode status = (appends ? s->webp->WebPIAppend : s->webp->WebPIUpdate)(decoder, piece, to - from);
    free(piece);
    return status;
}

static void note_getters(session *s, const WebPIDecoder *decoder, const WebPDecBuffer *buffer) {
    int sizes[6] = {0};
    uint8_t *u = NULL, *v = NULL, *a = NULL;
    const uint8_t *rgb = s->webp->WebPIDecGetRGB(decoder, sizes, sizes + 1, MOSTLY(sizes + 2), sizes + 3);
    if (NOTE(rgb != NULL)) NOTE(rgb == buffer->u.RGBA.rgba);
    const uint8_t *y = s->webp->WebPIDecGetYUVA(decoder, sizes, &u, &v, MOSTLY(&a), sizes + 1, sizes + 2, sizes + 3,
                                                sizes + 4, sizes + 5);
    if (NOTE(y != NULL)) NOTE(y == buffer->u.YUVA.y && u == buffer->u.YUVA.u && v == buffer->u.YUVA.v);
    NOTE(a != NULL);
    for (int i = 0; i < 6; i++) NOTE(sizes[i]);
}

/* libwebp takes the first piece of a bare bitstream for all of it. */
static int is_bare(blob file) {
    return file.size < 4 ||
           (memcmp(file.data, "RIFF", 4) != 0 && memcmp(file.data, "ALPH", 4) != 0 && memcmp(file.data, "VP8", 3) != 0);
}

/* libwebp's incremental decoder refuses some such pictures, which its WebPDecode opens. */
static int is_one_macroblock(session *s) {
    WebPBitstreamFeatures features;
    return !s->webp->WebPGetFeaturesInternal(s->file.data, s->file.size, &features, WEBP_DECODER_ABI_VERSION) &&
           features.format == 1 && features.width <= 16 && features.height <= 16;
}

/* Rows may come at other times than libwebp's, so only the end is compared. */
void play_incremental_decoder(session *s) {
    WebPDecoderConfig config;
    lent_memory memory = {0};
    int width, height, area[4], rows = 0;
    if (!learn_size(s, &width, &height) || is_one_macroblock(s)) return;
    WebPIDecoder *decoder = open_incremental(s, width, height, &config, &memory);
    VP8StatusCode status = TRY(decoder) ? VP8_STATUS_SUSPENDED : VP8_STATUS_INVALID_PARAM;
    const int appends = seldom(s, 2), longest = seldom(s, 3) || is_bare(s->file) ? 0 : 1 << pick(s, 3, 9);
    rng pieces = {rng_next(&s->random)};
    NOTE(s->webp->WebPIDecodedArea(decoder, NULL, NULL, area + 2, NULL) != NULL);
    NOTE(s->webp->WebPIAppend(decoder, NULL, 1));
    if (decoder && seldom(s, 10) &&
        note_result(s, "no bytes", feed(s, decoder, appends, 0, 0), VP8_STATUS_OUT_OF_MEMORY))
        NOTE(feed(s, decoder, !appends, 0, 0));
    for (size_t fed = 0; status == VP8_STATUS_SUSPENDED && fed < s->file.size;) {
        const size_t wished = fed + (size_t)rng_between(&pieces, 0, longest),
                     end = longest ? MIN(wished, s->file.size) : s->file.size;
        status = feed(s, decoder, appends, fed, end);
        fed = end;
        if (status != VP8_STATUS_SUSPENDED || !s->webp->WebPIDecodedArea(decoder, NULL, NULL, NULL, area + 3)) continue;
        if (area[3] < rows) note(s, "rows were taken back", rows);
        rows = area[3];
    }
    if (is_bare(s->file) && status == VP8_STATUS_SUSPENDED) status = VP8_STATUS_BITSTREAM_ERROR;
    if (!note_verdict(s, "the last status", status)) {
        const WebPDecBuffer *buffer = s->webp->WebPIDecodedArea(decoder, area, area + 1, area + 2, area + 3);
        for (int i = 0; i < 4; i++) NOTE(area[i]);
        note_buffer(s, buffer, !config.options.use_scaling);
        note_getters(s, decoder, buffer);
        NOTE(feed(s, decoder, appends, 0, s->file.size));
    }
    s->webp->WebPIDelete(decoder);
    s->webp->WebPFreeDecBuffer(&config.output);
    take_back(s, &memory, !status && !config.options.use_scaling);
}
