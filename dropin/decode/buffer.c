#include "buffer.h"

#include "../common/system.h"
#include "../common/yuv.h"

int is_mode(WEBP_CSP_MODE mode) {
    return (unsigned)mode < MODE_LAST;
}

webpx_format format_of_mode(WEBP_CSP_MODE mode) {
    switch (mode) {
    case MODE_RGB: return WEBPX_RGB;
    case MODE_BGR: return WEBPX_BGR;
    case MODE_RGBA:
    case MODE_rgbA: return WEBPX_RGBA;
    case MODE_BGRA:
    case MODE_bgrA: return WEBPX_BGRA;
    case MODE_ARGB:
    case MODE_Argb: return WEBPX_ARGB;
    case MODE_RGBA_4444:
    case MODE_rgbA_4444: return WEBPX_RGBA4444;
    case MODE_RGB_565: return WEBPX_RGB565;
    default: return NATIVE_ARGB;
    }
}

int bytes_per_pixel(WEBP_CSP_MODE mode) {
    const webpx_format format = format_of_mode(mode);
    if (!WebPIsRGBMode(mode)) return 1;
    return format == WEBPX_RGB || format == WEBPX_BGR ? 3 : format == WEBPX_RGB565 || format == WEBPX_RGBA4444 ? 2 : 4;
}

/* The fields of one plane, or of the one array of RGB pixels. */
typedef struct plane {
    uint8_t **pixels;
    int *stride;
    size_t *size;
    int64_t row_size;
    int rows;
} plane;

static int list_planes(WebPDecBuffer *buffer, plane list[4]) {
    WebPRGBABuffer *rgb = &buffer->u.RGBA;
    WebPYUVABuffer *yuv = &buffer->u.YUVA;
    const int width = buffer->width, height = buffer->height;
    if (WebPIsRGBMode(buffer->colorspace)) {
        list[0] =
            (plane){&rgb->rgba, &rgb->stride, &rgb->size, (int64_t)width * bytes_per_pixel(buffer->colorspace), height};
        return 1;
    }
    list[0] = (plane){&yuv->y, &yuv->y_stride, &yuv->y_size, width, height};
    list[1] = (plane){&yuv->u, &yuv->u_stride, &yuv->u_size, chroma_size(width), chroma_size(height)};
    list[2] = (plane){&yuv->v, &yuv->v_stride, &yuv->v_size, chroma_size(width), chroma_size(height)};
    list[3] = (plane){&yuv->a, &yuv->a_stride, &yuv->a_size, width, height};
    return buffer->colorspace == MODE_YUVA ? 4 : 3;
}

static VP8StatusCode allocate(WebPDecBuffer *buffer, const plane *list, int count) {
    uint64_t total = 0;
    if (list->row_size > INT32_MAX) return VP8_STATUS_INVALID_PARAM;
    for (int i = 0; i < count; i++) total += (uint64_t)(list[i].row_size * list[i].rows);
    uint8_t *place = buffer->private_memory = alloc_pixels(total);
    if (!place) return VP8_STATUS_OUT_OF_MEMORY;
    if (count == 3) buffer->u.YUVA.a_size = 0, buffer->u.YUVA.a_stride = 0;
    for (int i = 0; i < count; place += *list[i++].size) {
        *list[i].pixels = place;
        *list[i].stride = (int)list[i].row_size;
        *list[i].size = (size_t)(list[i].row_size * list[i].rows);
    }
    return VP8_STATUS_OK;
}

VP8StatusCode prepare_buffer(WebPDecBuffer *buffer, int width, int height) {
    plane list[4];
    buffer->width = width;
    buffer->height = height;
    if (!is_mode(buffer->colorspace)) return VP8_STATUS_INVALID_PARAM;
    const int count = list_planes(buffer, list);
    if (buffer->is_external_memory <= 0 && !buffer->private_memory) return allocate(buffer, list, count);
    for (const plane *each = list; each < list + count; each++) {
        const int64_t stride = llabs(*each->stride);
        if (!*each->pixels || stride < each->row_size ||
            (uint64_t)(stride * (each->rows - 1) + each->row_size) > *each->size)
            return VP8_STATUS_INVALID_PARAM;
    }
    return VP8_STATUS_OK;
}

void flip_buffer(WebPDecBuffer *buffer) {
    plane list[4];
    for (int i = list_planes(buffer, list); i--;) {
        *list[i].pixels += (ptrdiff_t)(list[i].rows - 1) * *list[i].stride;
        *list[i].stride = (int)(0 - (unsigned)*list[i].stride);
    }
}

/* libwebp premultiplies these after it has cut them to four bits. */
static unsigned premultiply_4444(unsigned word) {
    const unsigned alpha = word & 15;
    unsigned result = alpha;
    for (int shift = 4; shift < 16; shift += 4) result |= (word >> shift & 15) * 0x11 * alpha * 0x1111 >> 20 << shift;
    return result;
}

/* libwebp's words have their high byte first. */
static void put_words(const uint8_t *from, uint8_t *to, int width, int premultiplies) {
    for (ptrdiff_t x = 0; x < width; x++) {
        uint16_t word;
        memcpy(&word, from + 2 * x, sizeof word);
        if (premultiplies) word = (uint16_t)premultiply_4444(word);
        to[2 * x] = (uint8_t)(word >> 8);
        to[2 * x + 1] = (uint8_t)word;
    }
}

/* Each row's chroma is rounded by itself, and a pair of rows then averaged, as libwebp does. */
static void put_row_as_planes(const WebPDecBuffer *buffer, const uint32_t *argb, ptrdiff_t y) {
    enum { RUN = 256 };
    const WebPYUVABuffer *to = &buffer->u.YUVA;
    uint8_t *u = to->u + y / 2 * to->u_stride, *v = to->v + y / 2 * to->v_stride;
    make_luma(argb, to->y + y * to->y_stride, buffer->width);
    if (buffer->colorspace == MODE_YUVA) take_alpha(argb, to->a + y * to->a_stride, buffer->width);
    if (y % 2 == 0) make_chroma(argb, argb, u, v, buffer->width);
    for (int x = 0; y % 2 && x < buffer->width; x += 2 * RUN, u += RUN, v += RUN) {
        const int width = MIN(buffer->width - x, 2 * RUN);
        uint8_t lower_u[RUN], lower_v[RUN];
        make_chroma(argb + x, argb + x, lower_u, lower_v, width);
        for (int i = 0; i < chroma_size(width); i++) {
            u[i] = (uint8_t)((u[i] + lower_u[i] + 1) / 2);
            v[i] = (uint8_t)((v[i] + lower_v[i] + 1) / 2);
        }
    }
}

int put_rows(void *user, const webpx_rows *rows) {
    const WebPDecBuffer *buffer = user;
    const int bytes = bytes_per_pixel(buffer->colorspace);
    const uint8_t *from = rows->pixels;
    for (ptrdiff_t y = rows->y; y < rows->y + rows->count; y++, from += rows->stride) {
        if (!WebPIsRGBMode(buffer->colorspace)) {
            put_row_as_planes(buffer, (const uint32_t *)(const void *)from, y);
            continue;
        }
        uint8_t *to = buffer->u.RGBA.rgba + y * buffer->u.RGBA.stride;
        if (bytes == 2) put_words(from, to, rows->width, buffer->colorspace == MODE_rgbA_4444);
        if (bytes != 2) memcpy(to, from, (size_t)rows->width * (size_t)bytes);
    }
    return 0;
}

void put_planes(const WebPDecBuffer *buffer, const webpx_image *from, int first, int end) {
    const WebPYUVABuffer *to = &buffer->u.YUVA;
    const size_t width = (size_t)from->width, chroma_width = (size_t)chroma_size(from->width);
    for (ptrdiff_t y = first; y < end; y++) {
        memcpy(to->y + y * to->y_stride, from->pixels + y * from->stride, width);
        if (y % 2 == 0) {
            memcpy(to->u + y / 2 * to->u_stride, from->u + y / 2 * from->uv_stride, chroma_width);
            memcpy(to->v + y / 2 * to->v_stride, from->v + y / 2 * from->uv_stride, chroma_width);
        }
        if (buffer->colorspace != MODE_YUVA) continue;
        if (from->a) memcpy(to->a + y * to->a_stride, from->a + y * from->stride, width);
        if (!from->a) memset(to->a + y * to->a_stride, 255, width);
    }
}

int WebPInitDecBufferInternal(WebPDecBuffer *buffer, int version) {
    if (!buffer || !is_same_abi(version, WEBP_DECODER_ABI_VERSION)) return 0;
    memset(buffer, 0, sizeof *buffer);
    return 1;
}

void WebPFreeDecBuffer(WebPDecBuffer *buffer) {
    if (!buffer) return;
    if (buffer->is_external_memory <= 0) free(buffer->private_memory);
    buffer->private_memory = NULL;
}
