/* demux.h's WebPAnimDecoder. */
#include "demuxer.h"

#include "../common/system.h"

struct WebPAnimDecoder {
    WebPData file;
    WebPDemuxer *demuxer;
    WebPAnimDecoderOptions options;
    uint8_t *canvas; /* the caller may draw on it, so it is not the one that frames are blended onto */
    size_t canvas_size;
    webpx_anim *animation; /* once a frame of one has been asked for */
    int frames_given;
    uint32_t timestamp;
};

int WebPAnimDecoderOptionsInitInternal(WebPAnimDecoderOptions *options, int version) {
    if (!options || !is_same_abi(version, WEBP_DEMUX_ABI_VERSION)) return 0;
    options->color_mode = MODE_RGBA;
    options->use_threads = 0;
    return 1;
}

WebPAnimDecoder *WebPAnimDecoderNewInternal(const WebPData *file, const WebPAnimDecoderOptions *options, int version) {
    WebPBitstreamFeatures features;
    const WEBP_CSP_MODE mode = options ? options->color_mode : MODE_RGBA;
    if (!file || !is_same_abi(version, WEBP_DEMUX_ABI_VERSION)) return NULL;
    if (mode != MODE_RGBA && mode != MODE_BGRA && mode != MODE_rgbA && mode != MODE_bgrA) return NULL;
    if (WebPGetFeatures(file->bytes, file->size, &features) != VP8_STATUS_OK) return NULL;
    WebPAnimDecoder *decoder = calloc(1, sizeof *decoder);
    if (!decoder) return NULL;
    decoder->file = *file;
    decoder->options.color_mode = mode;
    decoder->options.use_threads = options && options->use_threads;
    decoder->demuxer = WebPDemux(file);
    if (decoder->demuxer) {
        const uint64_t size = 4 * (uint64_t)decoder->demuxer->width * (uint64_t)decoder->demuxer->height;
        decoder->canvas = alloc_pixels(size);
        decoder->canvas_size = (size_t)size;
    }
    if (decoder->canvas) return decoder;
    WebPAnimDecoderDelete(decoder);
    return NULL;
}

int WebPAnimDecoderGetInfo(const WebPAnimDecoder *decoder, WebPAnimInfo *info) {
    if (!decoder || !info) return 0;
    info->canvas_width = (uint32_t)decoder->demuxer->width;
    info->canvas_height = (uint32_t)decoder->demuxer->height;
    info->loop_count = (uint32_t)decoder->demuxer->animation.loop_count;
    info->bgcolor = decoder->demuxer->animation.bgcolor;
    info->frame_count = (uint32_t)decoder->demuxer->frame_count;
    return 1;
}

/* From the demuxer's fragment, which lacks an ALPH chunk that has no flag. */
static int decode_still(const WebPAnimDecoder *decoder) {
    const webpx_bytes data = decoder->demuxer->frames->coded.data;
    WebPDecoderConfig config = {.output = {.colorspace = decoder->options.color_mode, .is_external_memory = 1},
                                .options = {.use_threads = decoder->options.use_threads}};
    config.output.u.RGBA = (WebPRGBABuffer){decoder->canvas, 4 * decoder->demuxer->width, decoder->canvas_size};
    return WebPDecode(data.data, data.size, &config) == VP8_STATUS_OK;
}

static int open_animation(WebPAnimDecoder *decoder) {
    const WEBP_CSP_MODE mode = decoder->options.color_mode;
    const webpx_decode_options options = {.format = mode == MODE_RGBA || mode == MODE_rgbA ? WEBPX_RGBA : WEBPX_BGRA,
                                          .premultiply = WebPIsPremultipliedMode(mode),
                                          .threads = threads_for(decoder->options.use_threads),
                                          .max_pixels = UINT64_MAX};
    return !webpx_anim_open(decoder->file.bytes, decoder->file.size, &options, &decoder->animation);
}

static int decode_frame(WebPAnimDecoder *decoder) {
    webpx_frame frame;
    if ((!decoder->animation && !open_animation(decoder)) || webpx_anim_next(decoder->animation, &frame)) return 0;
    memcpy(decoder->canvas, frame.pixels, decoder->canvas_size);
    return 1;
}

int WebPAnimDecoderGetNext(WebPAnimDecoder *decoder, uint8_t **canvas, int *timestamp) {
    if (!canvas || !timestamp || !WebPAnimDecoderHasMoreFrames(decoder)) return 0;
    if (!(decoder->demuxer->flags & ANIMATION_FLAG ? decode_frame(decoder) : decode_still(decoder))) return 0;
    decoder->timestamp += (uint32_t)decoder->demuxer->frames[decoder->frames_given++].coded.duration_ms;
    *canvas = decoder->canvas;
    *timestamp = (int)decoder->timestamp;
    return 1;
}

int WebPAnimDecoderHasMoreFrames(const WebPAnimDecoder *decoder) {
    return decoder && decoder->frames_given < decoder->demuxer->frame_count;
}

void WebPAnimDecoderReset(WebPAnimDecoder *decoder) {
    if (!decoder) return;
    webpx_anim_rewind(decoder->animation);
    decoder->frames_given = 0;
    decoder->timestamp = 0;
}

const WebPDemuxer *WebPAnimDecoderGetDemuxer(const WebPAnimDecoder *decoder) {
    return decoder ? decoder->demuxer : NULL;
}

void WebPAnimDecoderDelete(WebPAnimDecoder *decoder) {
    if (!decoder) return;
    webpx_anim_close(decoder->animation);
    WebPDemuxDelete(decoder->demuxer);
    free(decoder->canvas);
    free(decoder);
}
