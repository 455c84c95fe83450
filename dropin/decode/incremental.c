/* decode.h's WebPIDecoder. */
#include "decoding.h"
#include "headers.h"

#include "../../src/vp8/format.h"

typedef enum feeding { NOT_YET_FED, BY_APPENDING, BY_UPDATING } feeding;

/* A starved picture had all its chunk's bytes, and they were too few. */
typedef enum stage { IN_HEADERS, IN_PICTURE, STARVED, DONE, FAILED } stage;

struct WebPIDecoder {
    WebPDecBuffer own_buffer, *buffer;
    const WebPDecoderOptions *options;
    feeding fed;
    uint8_t *appended;
    size_t size, room;
    stage stage;
    uint64_t last_end;
    decoding job;
};

WebPIDecoder *WebPINewDecoder(WebPDecBuffer *buffer) {
    WebPIDecoder *decoder = calloc(1, sizeof *decoder);
    if (decoder) decoder->buffer = buffer ? buffer : &decoder->own_buffer;
    return decoder;
}

WebPIDecoder *WebPIDecode(const uint8_t *data, size_t size, WebPDecoderConfig *config) {
    WebPBitstreamFeatures features;
    if (data && size && WebPGetFeatures(data, size, config ? &config->input : &features) != VP8_STATUS_OK) return NULL;
    WebPIDecoder *decoder = WebPINewDecoder(config ? &config->output : NULL);
    if (decoder && config) decoder->options = &config->options;
    return decoder;
}

static WebPIDecoder *new_with_own_buffer(const WebPDecBuffer *buffer) {
    WebPIDecoder *decoder = WebPINewDecoder(NULL);
    if (decoder) decoder->own_buffer = *buffer;
    return decoder;
}

WebPIDecoder *WebPINewRGB(WEBP_CSP_MODE mode, uint8_t *pixels, size_t size, int stride) {
    WebPDecBuffer buffer = {.colorspace = mode, .is_external_memory = pixels != NULL};
    if (!WebPIsRGBMode(mode) || (pixels && (!size || !stride))) return NULL;
    if (pixels) buffer.u.RGBA = (WebPRGBABuffer){pixels, stride, size};
    return new_with_own_buffer(&buffer);
}

WebPIDecoder *WebPINewYUVA(uint8_t *y, size_t y_size, int y_stride, uint8_t *u, size_t u_size, int u_stride, uint8_t *v,
                           size_t v_size, int v_stride, uint8_t *a, size_t a_size, int a_stride) {
    WebPDecBuffer buffer = {.colorspace = y && !a ? MODE_YUV : MODE_YUVA, .is_external_memory = y != NULL};
    if (y && (!u || !v || !y_size || !u_size || !v_size || !y_stride || !u_stride || !v_stride)) return NULL;
    if (y && a && (!a_size || !a_stride)) return NULL;
    if (y)
        buffer.u.YUVA =
            (WebPYUVABuffer){y, u, v, a, y_stride, u_stride, v_stride, a_stride, y_size, u_size, v_size, a_size};
    return new_with_own_buffer(&buffer);
}

WebPIDecoder *WebPINewYUV(uint8_t *y, size_t y_size, int y_stride, uint8_t *u, size_t u_size, int u_stride, uint8_t *v,
                          size_t v_size, int v_stride) {
    return WebPINewYUVA(y, y_size, y_stride, u, u_size, u_stride, v, v_size, v_stride, NULL, 0, 0);
}

void WebPIDelete(WebPIDecoder *decoder) {
    if (!decoder) return;
    decoder->job.is_flipped = 0; /* the caller's buffer may be gone */
    end_decoding(&decoder->job);
    WebPFreeDecBuffer(&decoder->own_buffer);
    free(decoder->appended);
    free(decoder);
}

/* Rows that have not arrived would otherwise show old heap contents. */
static void clear_new_memory(const WebPDecBuffer *buffer) {
    const WebPYUVABuffer *yuv = &buffer->u.YUVA;
    memset(buffer->private_memory, 0,
           WebPIsRGBMode(buffer->colorspace) ? buffer->u.RGBA.size
                                             : yuv->y_size + yuv->u_size + yuv->v_size + yuv->a_size);
}

static VP8StatusCode start_picture(WebPIDecoder *decoder, const uint8_t *data) {
    headers found;
    const coded_picture *picture = &found.picture;
    VP8StatusCode status = read_headers(data, decoder->size, TO_DECODE_PIECES, &found);
    if (status != VP8_STATUS_OK) return status;
    if (!picture->is_lossless && decoder->size < picture->start + WEBPXI_VP8_TAG_SIZE + picture->first_partition_size)
        return VP8_STATUS_NOT_ENOUGH_DATA;
    decoder->last_end = found.is_bare ? UINT64_MAX : picture->end;
    const int had_memory = decoder->buffer->private_memory != NULL, is_whole = decoder->size >= decoder->last_end;
    status = start_decoding(&decoder->job, picture, decoder->last_end, is_whole, decoder->options, decoder->buffer);
    if (status != VP8_STATUS_OK) return status;
    if (!is_whole && !had_memory && decoder->buffer->private_memory) clear_new_memory(decoder->buffer);
    decoder->stage = IN_PICTURE;
    return VP8_STATUS_OK;
}

static VP8StatusCode advance(WebPIDecoder *decoder, const uint8_t *data) {
    VP8StatusCode status = decoder->stage == IN_HEADERS ? start_picture(decoder, data) : VP8_STATUS_OK;
    if (decoder->stage == STARVED) return VP8_STATUS_SUSPENDED;
    if (status == VP8_STATUS_OK) status = continue_decoding(&decoder->job, data, decoder->size);
    if (status == VP8_STATUS_NOT_ENOUGH_DATA) {
        if (decoder->stage == IN_PICTURE && decoder->size >= decoder->last_end) decoder->stage = STARVED;
        return VP8_STATUS_SUSPENDED;
    }
    decoder->stage = status == VP8_STATUS_OK ? DONE : FAILED;
    end_decoding(&decoder->job);
    return status;
}

/* VP8_STATUS_SUSPENDED if it takes more bytes in this way. */
static VP8StatusCode check_feeding(WebPIDecoder *decoder, const uint8_t *data, feeding way) {
    if (!decoder || !data) return VP8_STATUS_INVALID_PARAM;
    if (decoder->stage == DONE) return VP8_STATUS_OK;
    if (decoder->stage == FAILED) return VP8_STATUS_BITSTREAM_ERROR;
    if (decoder->fed == NOT_YET_FED) decoder->fed = way;
    return decoder->fed == way ? VP8_STATUS_SUSPENDED : VP8_STATUS_INVALID_PARAM;
}

static int keep(WebPIDecoder *decoder, const uint8_t *data, size_t size) {
    if (size > UINT32_MAX || size > SIZE_MAX / 2 - decoder->size) return 0;
    if (decoder->size + size >= decoder->room) {
        const size_t room = 2 * decoder->size + size + 1;
        uint8_t *larger = realloc(decoder->appended, room);
        if (!larger) return 0;
        decoder->appended = larger;
        decoder->room = room;
    }
    memcpy(decoder->appended + decoder->size, data, size);
    decoder->size += size;
    return 1;
}

/* A whole picture in the first piece needs no copy. */
static int is_whole_picture(const uint8_t *data, size_t size) {
    headers found;
    return read_headers(data, size, TO_DECODE_WHOLE, &found) == VP8_STATUS_OK && !found.is_bare &&
           (found.picture.is_lossless ||
            found.picture.start + WEBPXI_VP8_TAG_SIZE + found.picture.first_partition_size <= size);
}

VP8StatusCode WebPIAppend(WebPIDecoder *decoder, const uint8_t *data, size_t size) {
    const VP8StatusCode status = check_feeding(decoder, data, BY_APPENDING);
    if (status != VP8_STATUS_SUSPENDED || decoder->stage == STARVED) return status;
    if (!decoder->size && is_whole_picture(data, size)) {
        decoder->size = size;
        return advance(decoder, data);
    }
    return keep(decoder, data, size) ? advance(decoder, decoder->appended) : VP8_STATUS_OUT_OF_MEMORY;
}

VP8StatusCode WebPIUpdate(WebPIDecoder *decoder, const uint8_t *data, size_t size) {
    const VP8StatusCode status = check_feeding(decoder, data, BY_UPDATING);
    if (status != VP8_STATUS_SUSPENDED) return status;
    if (size < decoder->size) return VP8_STATUS_INVALID_PARAM;
    decoder->size = size;
    return advance(decoder, data);
}

static void give(int *to, int value) {
    if (to) *to = value;
}

const WebPDecBuffer *WebPIDecodedArea(const WebPIDecoder *decoder, int *left, int *top, int *width, int *height) {
    const WebPDecBuffer *buffer = decoder ? decoder->job.buffer : NULL;
    give(left, 0);
    give(top, 0);
    give(width, buffer ? buffer->width : 0);
    give(height, buffer ? decoder->job.rows_done : 0);
    return buffer;
}

uint8_t *WebPIDecGetRGB(const WebPIDecoder *decoder, int *last_y, int *width, int *height, int *stride) {
    const WebPDecBuffer *buffer = WebPIDecodedArea(decoder, NULL, NULL, NULL, NULL);
    if (!buffer || !WebPIsRGBMode(buffer->colorspace)) return NULL;
    give(last_y, decoder->job.rows_done);
    give(width, buffer->width);
    give(height, buffer->height);
    give(stride, buffer->u.RGBA.stride);
    return buffer->u.RGBA.rgba;
}

uint8_t *WebPIDecGetYUVA(const WebPIDecoder *decoder, int *last_y, uint8_t **u, uint8_t **v, uint8_t **a, int *width,
                         int *height, int *stride, int *uv_stride, int *a_stride) {
    const WebPDecBuffer *buffer = WebPIDecodedArea(decoder, NULL, NULL, NULL, NULL);
    if (!buffer || WebPIsRGBMode(buffer->colorspace)) return NULL;
    const WebPYUVABuffer *yuv = &buffer->u.YUVA;
    if (u) *u = yuv->u;
    if (v) *v = yuv->v;
    if (a) *a = yuv->a;
    give(last_y, decoder->job.rows_done);
    give(width, buffer->width);
    give(height, buffer->height);
    give(stride, yuv->y_stride);
    give(uv_stride, yuv->u_stride);
    give(a_stride, yuv->a_stride);
    return yuv->y;
}
