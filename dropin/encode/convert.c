/* Pixels into a WebPPicture, and between its ARGB and its planes. */
#include "picture.h"

#include "../common/original.h"

static int to_packed_argb(const webpx_image *source, uint32_t *argb) {
    const webpx_decode_options options = {
        .format = NATIVE_ARGB, .max_pixels = UINT64_MAX, .dst = argb, .dst_size = SIZE_MAX};
    webpx_image converted;
    return !webpx_convert(source, &options, &converted);
}

void fill_planes(WebPPicture *picture, const uint32_t *argb, ptrdiff_t stride) {
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        const uint32_t *row = argb + y * stride;
        make_luma(row, picture->y + y * picture->y_stride, picture->width);
        if (picture->a) take_alpha(row, picture->a + y * picture->a_stride, picture->width);
        if (y % 2) continue;
        (picture->a ? make_visible_chroma : make_chroma)(row, y + 1 < picture->height ? row + stride : row,
                                                         picture->u + y / 2 * picture->uv_stride,
                                                         picture->v + y / 2 * picture->uv_stride, picture->width);
    }
}

/* Room for alpha is made before it is known whether any is needed. */
static int import_as_planes(WebPPicture *picture, const webpx_image *source, int may_have_alpha) {
    picture->use_argb = 0;
    picture->colorspace = WEBP_YUV420;
    if (!check_picture(picture)) return 0;
    if (may_have_alpha) picture->colorspace = WEBP_YUV420A;
    if (!alloc_planes(picture, 4 * (uint64_t)picture->width * (uint64_t)picture->height)) return 0;
    WebPPicture original = empty_like(picture);
    original.use_argb = 1;
    original.argb = picture->memory_;
    original.argb_stride = picture->width;
    if (!to_packed_argb(source, original.argb)) return fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY);
    if (may_have_alpha && !WebPPictureHasTransparency(&original)) {
        picture->colorspace = WEBP_YUV420;
        picture->a = NULL;
        picture->a_stride = 0;
    }
    fill_planes(picture, original.argb, picture->width);
    keep_original(picture, original.argb);
    return 1;
}

static int import(WebPPicture *picture, const uint8_t *pixels, int stride, webpx_format format, int pixel_size) {
    if (!picture || !pixels || llabs(stride) < (int64_t)pixel_size * picture->width) return 0;
    const webpx_image source = {.pixels = (uint8_t *)pixels,
                                .width = picture->width,
                                .height = picture->height,
                                .stride = stride,
                                .format = format};
    if (!picture->use_argb) return import_as_planes(picture, &source, format == WEBPX_RGBA || format == WEBPX_BGRA);
    return WebPPictureAlloc(picture) &&
           (to_packed_argb(&source, picture->argb) || fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY));
}

#define DEFINE_IMPORT(order)                                                                                           \
    int WebPPictureImport##order(WebPPicture *picture, const uint8_t *pixels, int stride) {                            \
        return import(picture, pixels, stride, WEBPX_##order, (int)strlen(#order));                                    \
    }

DEFINE_IMPORT(RGB)
DEFINE_IMPORT(RGBA)
DEFINE_IMPORT(RGBX)
DEFINE_IMPORT(BGR)
DEFINE_IMPORT(BGRA)
DEFINE_IMPORT(BGRX)

int copy_as_planes(const WebPPicture *from, WebPPicture *to) {
    if (!from->use_argb) return WebPPictureCopy(from, to);
    *to = empty_like(from);
    to->use_argb = 0;
    to->colorspace = WebPPictureHasTransparency(from) ? WEBP_YUV420A : WEBP_YUV420;
    if (!alloc_planes(to, 0)) return 0;
    fill_planes(to, from->argb, from->argb_stride);
    return 1;
}

int WebPPictureARGBToYUVA(WebPPicture *picture, WebPEncCSP colorspace) {
    if (!picture) return 0;
    if (!picture->argb) return fail_picture(picture, VP8_ENC_ERROR_NULL_PARAMETER);
    if (colorspace & WEBP_CSP_UV_MASK) return fail_picture(picture, VP8_ENC_ERROR_INVALID_CONFIGURATION);
    const webpx_image source = {.pixels = (uint8_t *)picture->argb,
                                .width = picture->width,
                                .height = picture->height,
                                .stride = 4 * (ptrdiff_t)picture->argb_stride,
                                .format = NATIVE_ARGB};
    return import_as_planes(picture, &source, 1);
}

static int channel_of(uint32_t pixel, int channel) {
    return (int)(pixel >> 8 * channel & 255);
}

/* Some pixels move by one level of grey, at random, before their luma is rounded. */
int WebPPictureARGBToYUVADithered(WebPPicture *picture, WebPEncCSP colorspace, float strength) {
    uint32_t noise = 1;
    if (!WebPPictureARGBToYUVA(picture, colorspace)) return 0;
    for (ptrdiff_t y = 0; strength > 0 && y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            uint32_t pixel = picture->argb[y * picture->argb_stride + x], moved = 0;
            noise = noise * 1664525 + 1013904223;
            if ((float)(noise >> 24) >= 128 * MIN(strength, 1)) continue;
            for (int channel = 0; channel < 3; channel++) {
                const int value = channel_of(pixel, channel) + (noise >> 23 & 1 ? 1 : -1);
                moved |= (uint32_t)MIN(MAX(value, 0), 255) << 8 * channel;
            }
            make_luma(&moved, picture->y + y * picture->y_stride + x, 1);
        }
    }
    return 1;
}

/* In proportion to the light that a pixel gives, with a gamma of 2. *slope is its growth for one level of grey. */
static int light_of(uint32_t pixel, int *slope) {
    static const int shares[3] = {18, 183, 55};
    int light = 0;
    *slope = 0;
    for (int channel = 0; channel < 3; channel++) {
        const int value = channel_of(pixel, channel);
        light += shares[channel] * value * value;
        *slope += shares[channel] * (2 * value + 1);
    }
    return light;
}

/* Moves each pixel's luma until, with the chroma that a decoder will give it, it is as bright as it was. */
int WebPPictureSharpARGBToYUVA(WebPPicture *picture) {
    enum { STEPS = 3 };
    if (!WebPPictureARGBToYUVA(picture, WEBP_YUV420)) return 0;
    const planes own = planes_of(picture);
    void *room = calloc(1, upsampling_room(picture->width));
    if (!room) return fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY);
    for (int turn = 0; turn / STEPS < picture->height; turn++) {
        const ptrdiff_t y = turn / STEPS;
        const uint32_t *shown = upsample_row(&own, (int)y, room), *wanted = picture->argb + y * picture->argb_stride;
        uint8_t *luma = picture->y + y * picture->y_stride;
        for (int x = 0; x < picture->width; x++) {
            int wanted_slope, shown_slope;
            const int lack = light_of(wanted[x], &wanted_slope) - light_of(shown[x], &shown_slope);
            const int moved = luma[x] + lack / ((wanted_slope + shown_slope) / 2 * 255 / 219);
            luma[x] = (uint8_t)MIN(MAX(moved, 0), 255);
        }
    }
    free(room);
    keep_original(picture, picture->memory_);
    return 1;
}

int WebPPictureSmartARGBToYUVA(WebPPicture *picture) {
    return WebPPictureSharpARGBToYUVA(picture);
}

int WebPPictureYUVAToARGB(WebPPicture *picture) {
    if (!picture) return 0;
    const planes own = planes_of(picture);
    if (!own.y || !own.u || !own.v || (picture->colorspace & WEBP_CSP_ALPHA_BIT && !own.a))
        return fail_picture(picture, VP8_ENC_ERROR_NULL_PARAMETER);
    if (!check_picture(picture)) return 0;
    void *room = calloc(1, upsampling_room(picture->width));
    const int has_memory = room ? alloc_argb(picture) : fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY);
    for (int y = 0; has_memory && y < picture->height; y++)
        memcpy(picture->argb + (ptrdiff_t)y * picture->argb_stride, upsample_row(&own, y, room),
               4 * (size_t)picture->width);
    free(room);
    if (has_memory) picture->use_argb = 1;
    return has_memory;
}

int view_as_argb(const WebPPicture *from, WebPPicture *to) {
    *to = empty_like(from);
    return WebPPictureView(from, 0, 0, from->width, from->height, to) &&
           (to->use_argb ? to->argb != NULL : WebPPictureYUVAToARGB(to));
}
