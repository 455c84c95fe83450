#include "yuv.h"

/* The loops are written for the compiler to vectorise. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define FOR_EACH_CPU static __attribute__((target_clones("avx2", "default")))
#else
#define FOR_EACH_CPU static
#endif

/* BT.601's matrix, with 16 fraction bits, rounded so as to give libwebp's samples. */
enum { R_TO_Y = 16839, G_TO_Y = 33059, B_TO_Y = 6420 };
enum { R_TO_U = -9719, G_TO_U = -19081, B_TO_U = 28800 };
enum { R_TO_V = 28800, G_TO_V = -24116, B_TO_V = -4684 };

FOR_EACH_CPU void weigh_luma(const uint32_t *restrict argb, uint8_t *restrict luma, int width) {
    for (int x = 0; x < width; x++) {
        const uint32_t red = argb[x] >> 16 & 255, green = argb[x] >> 8 & 255, blue = argb[x] & 255;
        luma[x] = (uint8_t)((R_TO_Y * red + G_TO_Y * green + B_TO_Y * blue + (33 << 15)) >> 16);
    }
}

void make_luma(const uint32_t *argb, uint8_t *luma, int width) {
    weigh_luma(argb, luma, width);
}

FOR_EACH_CPU uint32_t common_bits(const uint32_t *argb, int width) {
    uint32_t common = UINT32_MAX;
    for (int x = 0; x < width; x++) common &= argb[x];
    return common;
}

int is_opaque(const uint32_t *argb, int width) {
    return common_bits(argb, width) >> 24 == 255;
}

void take_alpha(const uint32_t *restrict argb, uint8_t *restrict alpha, int width) {
    for (int x = 0; x < width; x++) alpha[x] = (uint8_t)(argb[x] >> 24);
}

/* The channels are sums of four. */
static inline void weigh_chroma(int red, int green, int blue, uint8_t *u, uint8_t *v) {
    *u = (uint8_t)((R_TO_U * red + G_TO_U * green + B_TO_U * blue + (257 << 17)) >> 18);
    *v = (uint8_t)((R_TO_V * red + G_TO_V * green + B_TO_V * blue + (257 << 17)) >> 18);
}

static inline void weigh_square(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint8_t *u, uint8_t *v) {
    const uint32_t red_and_blue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
    const uint32_t green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00);
    weigh_chroma((int)(red_and_blue >> 16), (int)(green >> 8), (int)(red_and_blue & 0xffff), u, v);
}

FOR_EACH_CPU void weigh_squares(const uint32_t *upper, const uint32_t *lower, uint8_t *restrict u, uint8_t *restrict v,
                                ptrdiff_t count) {
    for (ptrdiff_t x = 0; x < count; x++)
        weigh_square(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1], u + x, v + x);
}

void make_chroma(const uint32_t *upper, const uint32_t *lower, uint8_t *u, uint8_t *v, int width) {
    const int last = width - 1;
    weigh_squares(upper, lower, u, v, width / 2);
    if (width % 2) weigh_square(upper[last], upper[last], lower[last], lower[last], u + last / 2, v + last / 2);
}

void make_visible_chroma(const uint32_t *upper, const uint32_t *lower, uint8_t *u, uint8_t *v, int width) {
    make_chroma(upper, lower, u, v, width);
    for (int x = 0; x < width; x += 2) {
        const int right = MIN(x + 1, width - 1);
        const uint32_t square[4] = {upper[x], upper[right], lower[x], lower[right]};
        if (!(((square[0] ^ square[1]) | (square[0] ^ square[2]) | (square[0] ^ square[3])) >> 24)) continue;
        uint32_t sums[3] = {0}, weight = 0;
        for (int i = 0; i < 4; i++) {
            weight += square[i] >> 24;
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += (square[i] >> 24) * (square[i] >> 8 * channel & 255);
        }
        for (int channel = 0; channel < 3 && weight; channel++)
            sums[channel] = (4 * sums[channel] + weight / 2) / weight;
        weigh_chroma((int)sums[2], (int)sums[1], (int)sums[0], u + x / 2, v + x / 2);
    }
}

static size_t line_size(int width) {
    return ((size_t)width / UPSAMPLING_MARGIN + 3) * UPSAMPLING_MARGIN;
}

/* Four lines for the ARGB, and one each for luma, alpha and two rows of chroma. */
size_t upsampling_room(int width) {
    return 8 * line_size(width);
}

static const uint8_t *interleave_chroma(const planes *source, ptrdiff_t row, uint8_t *restrict pairs) {
    const uint8_t *u = source->u + row * source->uv_stride, *v = source->v + row * source->uv_stride;
    const ptrdiff_t count = chroma_size(source->width);
    for (ptrdiff_t x = 0; x < count; x++) {
        pairs[2 * x] = u[x];
        pairs[2 * x + 1] = v[x];
    }
    memcpy(pairs - 2, pairs, 2);
    memcpy(pairs + 2 * count, pairs + 2 * count - 2, 2);
    return pairs;
}

const uint32_t *upsample_row(const planes *source, int y, void *room) {
    const size_t line = line_size(source->width), width = (size_t)source->width;
    const int other = MIN(MAX(y / 2 + (y % 2 ? 1 : -1), 0), (source->height - 1) / 2);
    uint8_t *lines = (uint8_t *)room + 4 * line + UPSAMPLING_MARGIN;
    webpx_dropin_upsample(
        memcpy(lines, source->y + y * source->y_stride, width), interleave_chroma(source, y / 2, lines + line),
        interleave_chroma(source, other, lines + 2 * line),
        source->a ? memcpy(lines + 3 * line, source->a + y * source->a_stride, width) : NULL, room, source->width);
    return room;
}
