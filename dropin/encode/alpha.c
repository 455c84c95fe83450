/* encode.h's functions for a picture's transparency. */
#include "picture.h"

static int alpha_at(const WebPPicture *picture, ptrdiff_t x, ptrdiff_t y) {
    return picture->use_argb ? (int)(picture->argb[y * picture->argb_stride + x] >> 24)
                             : picture->a[y * picture->a_stride + x];
}

static int has_alpha(const WebPPicture *picture) {
    return picture && (picture->use_argb ? picture->argb != NULL : picture->a != NULL);
}

int WebPPictureHasTransparency(const WebPPicture *picture) {
    for (ptrdiff_t y = 0; has_alpha(picture) && y < picture->height; y++) {
        if (picture->use_argb && !is_opaque(picture->argb + y * picture->argb_stride, picture->width)) return 1;
        for (int x = 0; !picture->use_argb && x < picture->width; x++)
            if (alpha_at(picture, x, y) != 255) return 1;
    }
    return 0;
}

enum { BLOCK = 8 };

static int is_block_hidden(const WebPPicture *picture, int left, int top) {
    for (int i = 0; i < BLOCK * BLOCK; i++)
        if (alpha_at(picture, left + i % BLOCK, top + i / BLOCK)) return 0;
    return 1;
}

/* Gives a block the colour of the pixel at `source` in its top row. */
static void flatten_block(WebPPicture *picture, ptrdiff_t left, ptrdiff_t top, ptrdiff_t source) {
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        const ptrdiff_t x = left + i % BLOCK, y = top + i / BLOCK, stride = picture->uv_stride;
        if (picture->use_argb) {
            picture->argb[y * picture->argb_stride + x] = picture->argb[top * picture->argb_stride + source];
        } else {
            picture->y[y * picture->y_stride + x] = picture->y[top * picture->y_stride + source];
            picture->u[y / 2 * stride + x / 2] = picture->u[top / 2 * stride + source / 2];
            picture->v[y / 2 * stride + x / 2] = picture->v[top / 2 * stride + source / 2];
        }
    }
}

/* Each run of hidden blocks gets one colour. */
void WebPCleanupTransparentArea(WebPPicture *picture) {
    if (!has_alpha(picture) || !has_pixels(picture)) return;
    for (int top = 0; top <= picture->height - BLOCK; top += BLOCK) {
        for (int left = 0, start = 0; left <= picture->width - BLOCK; left += BLOCK) {
            if (is_block_hidden(picture, left, top))
                flatten_block(picture, left, top, start);
            else
                start = left + BLOCK;
        }
    }
}

static uint8_t blend(unsigned color, unsigned background, unsigned alpha, unsigned opaque) {
    return (uint8_t)((color * alpha + background * (opaque - alpha)) / opaque);
}

static void blend_argb(uint32_t *row, int width, uint32_t background) {
    for (int x = 0; x < width; x++) {
        uint32_t result = 0xff000000u;
        for (int shift = 0; shift < 24; shift += 8)
            result |= (uint32_t)blend(row[x] >> shift & 255, background >> shift & 255, row[x] >> 24, 255) << shift;
        row[x] = result;
    }
}

static void blend_planes(WebPPicture *picture, uint32_t background) {
    uint8_t luma, u, v;
    make_luma(&background, &luma, 1);
    make_chroma(&background, &background, &u, &v, 1);
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        uint8_t *alphas = picture->a + y * picture->a_stride, *row = picture->y + y * picture->y_stride;
        const uint8_t *below = alphas + (y + 1 < picture->height ? picture->a_stride : 0);
        for (int x = 0; x < picture->width; x++) row[x] = blend(row[x], luma, alphas[x], 255);
        for (int x = 0; y % 2 == 0 && x < picture->width; x += 2) {
            const int right = MIN(x + 1, picture->width - 1);
            const unsigned sum = (unsigned)(alphas[x] + alphas[right] + below[x] + below[right]);
            const ptrdiff_t at = y / 2 * picture->uv_stride + x / 2;
            picture->u[at] = blend(picture->u[at], u, sum, 4 * 255);
            picture->v[at] = blend(picture->v[at], v, sum, 4 * 255);
        }
        memset(alphas, 255, (size_t)picture->width);
    }
}

void WebPBlendAlpha(WebPPicture *picture, uint32_t background) {
    if (!has_alpha(picture) || !has_pixels(picture) || picture->width < 1) return;
    for (ptrdiff_t y = 0; picture->use_argb && y < picture->height; y++)
        blend_argb(picture->argb + y * picture->argb_stride, picture->width, background);
    if (!picture->use_argb && planes_of(picture).a) blend_planes(picture, background);
}
