/* A WebPPicture's memory, copies, views and size. */
#include "picture.h"

#include "../common/original.h"
#include "../common/system.h"

static int write_nowhere(const uint8_t *data, size_t size, const WebPPicture *picture) {
    (void)data, (void)size, (void)picture;
    return 1;
}

int WebPPictureInitInternal(WebPPicture *picture, int version) {
    if (!is_same_abi(version, WEBP_ENCODER_ABI_VERSION)) return 0;
    if (!picture) return 1;
    memset(picture, 0, sizeof *picture);
    picture->writer = write_nowhere;
    return 1;
}

int check_picture(WebPPicture *picture) {
    if (picture->width < 1 || picture->height < 1) return fail_picture(picture, VP8_ENC_ERROR_BAD_DIMENSION);
    if (picture->colorspace != WEBP_YUV420 && picture->colorspace != WEBP_YUV420A)
        return fail_picture(picture, VP8_ENC_ERROR_INVALID_CONFIGURATION);
    return 1;
}

int has_pixels(const WebPPicture *picture) {
    if (picture->use_argb) return picture->argb != NULL;
    return picture->y && picture->u && picture->v && (picture->a || !(picture->colorspace & WEBP_CSP_ALPHA_BIT));
}

planes planes_of(const WebPPicture *picture) {
    const uint8_t *alpha = picture->colorspace & WEBP_CSP_ALPHA_BIT ? picture->a : NULL;
    return (planes){picture->y,         picture->u,        picture->v,     alpha,          picture->y_stride,
                    picture->uv_stride, picture->a_stride, picture->width, picture->height};
}

static void forget_argb(WebPPicture *picture) {
    picture->memory_argb_ = picture->argb = NULL;
    picture->argb_stride = 0;
}

static void forget_planes(WebPPicture *picture) {
    picture->memory_ = picture->y = picture->u = picture->v = picture->a = NULL;
    picture->y_stride = picture->uv_stride = picture->a_stride = 0;
    forget_original(picture);
}

WebPPicture empty_like(const WebPPicture *picture) {
    WebPPicture empty = *picture;
    forget_argb(&empty);
    forget_planes(&empty);
    return empty;
}

void WebPPictureFree(WebPPicture *picture) {
    if (!picture) return;
    free(picture->memory_);
    free(picture->memory_argb_);
    *picture = empty_like(picture);
}

int alloc_argb(WebPPicture *picture) {
    if (!check_picture(picture)) return 0;
    free(picture->memory_argb_);
    forget_argb(picture);
    picture->memory_argb_ = picture->argb = alloc_pixels(4 * (uint64_t)picture->width * (uint64_t)picture->height);
    if (!picture->argb) return fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY);
    picture->argb_stride = picture->width;
    return 1;
}

int alloc_planes(WebPPicture *picture, uint64_t spare) {
    if (!check_picture(picture)) return 0;
    const int has_alpha = picture->colorspace == WEBP_YUV420A;
    const uint64_t luma = (uint64_t)picture->width * (uint64_t)picture->height;
    const uint64_t chroma = (uint64_t)chroma_size(picture->width) * (uint64_t)chroma_size(picture->height);
    free(picture->memory_);
    forget_planes(picture);
    picture->memory_ = alloc_pixels(MIN(spare, UINT64_MAX / 4) + (has_alpha ? 2 : 1) * luma + 2 * chroma);
    if (!picture->memory_) return fail_picture(picture, VP8_ENC_ERROR_OUT_OF_MEMORY);
    picture->y = (uint8_t *)picture->memory_ + spare;
    picture->u = picture->y + luma;
    picture->v = picture->u + chroma;
    picture->a = has_alpha ? picture->v + chroma : NULL;
    picture->y_stride = picture->width;
    picture->uv_stride = chroma_size(picture->width);
    picture->a_stride = has_alpha ? picture->width : 0;
    return 1;
}

int WebPPictureAlloc(WebPPicture *picture) {
    if (!picture) return 1;
    WebPPictureFree(picture);
    return picture->use_argb ? alloc_argb(picture) : alloc_planes(picture, 0);
}

void WebPCopyPixels(const WebPPicture *from, WebPPicture *to) {
    for (ptrdiff_t y = 0; y < from->height; y++)
        memcpy(to->argb + y * to->argb_stride, from->argb + y * from->argb_stride, 4 * (size_t)from->width);
}

int WebPPictureCopy(const WebPPicture *from, WebPPicture *to) {
    if (!from || !to) return 0;
    if (from == to) return 1;
    *to = empty_like(from);
    if (!check_picture(to)) return 0;
    if (!has_pixels(from)) return fail_picture(to, VP8_ENC_ERROR_NULL_PARAMETER);
    if (!WebPPictureAlloc(to)) return 0;
    if (from->use_argb) {
        WebPCopyPixels(from, to);
        return 1;
    }
    const int width = from->width, height = from->height;
    WebPCopyPlane(from->y, from->y_stride, to->y, to->y_stride, width, height);
    WebPCopyPlane(from->u, from->uv_stride, to->u, to->uv_stride, chroma_size(width), chroma_size(height));
    WebPCopyPlane(from->v, from->uv_stride, to->v, to->uv_stride, chroma_size(width), chroma_size(height));
    if (to->a) WebPCopyPlane(from->a, from->a_stride, to->a, to->a_stride, width, height);
    return 1;
}

int WebPPictureIsView(const WebPPicture *picture) {
    return picture && !(picture->use_argb ? picture->memory_argb_ : picture->memory_);
}

int WebPPictureView(const WebPPicture *from, int left, int top, int width, int height, WebPPicture *to) {
    if (!from || !to) return 0;
    const int mask = from->use_argb ? ~0 : ~1;
    const WebPPicture whole = *from;
    const ptrdiff_t x = left & mask, y = top & mask;
    if (!is_inside((webpx_rect){left & mask, top & mask, width, height}, whole.width, whole.height)) return 0;
    if (to != from) *to = empty_like(from);
    to->width = width;
    to->height = height;
    if (!has_pixels(&whole)) return 1;
    if (whole.use_argb) {
        to->argb = whole.argb + y * whole.argb_stride + x;
        to->argb_stride = whole.argb_stride;
        return 1;
    }
    to->y = whole.y + y * whole.y_stride + x;
    to->u = whole.u + y / 2 * whole.uv_stride + x / 2;
    to->v = whole.v + y / 2 * whole.uv_stride + x / 2;
    to->y_stride = whole.y_stride;
    to->uv_stride = whole.uv_stride;
    if (!whole.a) return 1;
    to->a = whole.a + y * whole.a_stride + x;
    to->a_stride = whole.a_stride;
    return 1;
}

/* Puts `result` in the picture's place if it was made, and else takes only its error. */
static int replace(WebPPicture *picture, WebPPicture *result, int is_made) {
    WebPPictureFree(is_made ? picture : result);
    if (is_made) *picture = *result;
    return is_made || fail_picture(picture, result->error_code ? result->error_code : VP8_ENC_ERROR_OUT_OF_MEMORY);
}

int WebPPictureCrop(WebPPicture *picture, int left, int top, int width, int height) {
    WebPPicture view, part;
    if (!WebPPictureView(picture, left, top, width, height, &view)) return 0;
    return replace(picture, &part, WebPPictureCopy(&view, &part));
}

static int scale(const void *pixels, int width, int height, ptrdiff_t stride, webpx_format format, void *to,
                 int scaled_width, int scaled_height) {
    const webpx_image source = {
        .pixels = (uint8_t *)pixels, .width = width, .height = height, .stride = stride, .format = format};
    const webpx_decode_options options = {.format = format,
                                          .max_pixels = UINT64_MAX,
                                          .dst = to,
                                          .dst_size = SIZE_MAX,
                                          .scaled_width = scaled_width,
                                          .scaled_height = scaled_height};
    webpx_image scaled;
    return !webpx_convert(&source, &options, &scaled);
}

static int scale_planes(const WebPPicture *from, WebPPicture *to) {
    const int width = chroma_size(from->width), height = chroma_size(from->height);
    return alloc_planes(to, 0) &&
           scale(from->y, from->width, from->height, from->y_stride, WEBPX_GRAY, to->y, to->width, to->height) &&
           scale(from->u, width, height, from->uv_stride, WEBPX_GRAY, to->u, to->uv_stride, chroma_size(to->height)) &&
           scale(from->v, width, height, from->uv_stride, WEBPX_GRAY, to->v, to->uv_stride, chroma_size(to->height));
}

/* Planes with alpha are scaled this way too, so that hidden colour tints nothing. */
static int scale_as_argb(const WebPPicture *from, WebPPicture *to) {
    WebPPicture argb, scaled = empty_like(to);
    WebPPicture *const words = to->use_argb ? to : &scaled;
    const int is_scaled = view_as_argb(from, &argb) && alloc_argb(words) &&
                          scale(argb.argb, argb.width, argb.height, 4 * (ptrdiff_t)argb.argb_stride, NATIVE_ARGB,
                                words->argb, to->width, to->height) &&
                          (to->use_argb || alloc_planes(to, 0));
    if (is_scaled && !to->use_argb) fill_planes(to, scaled.argb, scaled.argb_stride);
    WebPPictureFree(&argb);
    WebPPictureFree(&scaled);
    return is_scaled;
}

int WebPPictureRescale(WebPPicture *picture, int width, int height) {
    if (!picture) return 0;
    if (!complete_scaled_size(picture->width, picture->height, &width, &height))
        return fail_picture(picture, VP8_ENC_ERROR_BAD_DIMENSION);
    if (!has_pixels(picture)) return fail_picture(picture, VP8_ENC_ERROR_NULL_PARAMETER);
    WebPPicture scaled = empty_like(picture);
    scaled.width = width;
    scaled.height = height;
    const int is_plain = !picture->use_argb && !planes_of(picture).a;
    return replace(picture, &scaled, is_plain ? scale_planes(picture, &scaled) : scale_as_argb(picture, &scaled));
}
