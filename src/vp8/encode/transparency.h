/* Finds what can be seen of a picture with alpha, and gives the rest a colour that costs nothing. */
#ifndef WEBPXI_VP8_TRANSPARENCY_H
#define WEBPXI_VP8_TRANSPARENCY_H

#include "frame.h"

/* A weighted sum of colours. */
typedef struct webpxi_color_sum {
    uint32_t channels[3], weight;
} webpxi_color_sum;

WEBPXI_INLINE void webpxi_color_sum_add(webpxi_color_sum *sum, uint32_t argb) {
    WEBPXI_UNROLL
    for (int c = 0; c < 3; c++) sum->channels[c] += (argb >> 8 * c & 255) * (argb >> 24);
    sum->weight += argb >> 24;
}

WEBPXI_NOINLINE uint32_t webpxi_color_sum_mean(const webpxi_color_sum *sum, uint32_t if_empty) {
    uint32_t mean = 0;
    if (!sum->weight) return if_empty & 0xffffff;
    for (int c = 0; c < 3; c++) mean |= (sum->channels[c] + sum->weight / 2) / sum->weight << 8 * c;
    return mean;
}

/* Reads a row of blocks, repeating the picture's edges beyond it. Returns whether it is opaque. */
WEBPXI_NOINLINE int webpxi_vp8_read_lines(const webpxi_vp8_frame *frame, int block_row, uint32_t *lines) {
    const int width = frame->width;
    int is_opaque = 1;
    for (int i = 0; i < 4; i++, lines += frame->line) {
        const int y = webpxi_clamp(4 * block_row + i, 0, frame->height - 1);
        if (webpxi_vp8_has_planes(frame)) {
            for (int x = 0; x < width; x++) lines[x] = (uint32_t)frame->planes.a[y * frame->input->stride + x] << 24;
        } else {
            is_opaque &= webpxi_input_row(frame->input, y, lines, 0);
        }
        for (int x = width; x < frame->line - 2 * WEBPXI_VP8_LINE_MARGIN; x++) lines[x] = lines[width - 1];
    }
    return is_opaque;
}

/* Gives the alphas that all of a block's pixels have in the low byte, and those that any has in the next. */
WEBPXI_INLINE uint32_t webpxi_vp8_alpha_bits(const uint32_t *block, ptrdiff_t line) {
    uint64_t all = UINT64_MAX, any = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++) {
        uint64_t pair;
        memcpy(&pair, block + i / 2 * line + i % 2 * 2, sizeof pair);
        all &= pair;
        any |= pair;
    }
    return (uint32_t)(all & all >> 32) >> 24 | (uint32_t)(any | any >> 32) >> 24 << 8;
}

WEBPXI_INLINE uint32_t webpxi_vp8_block_color(const uint32_t *block, ptrdiff_t line) {
    const uint32_t bits = webpxi_vp8_alpha_bits(block, line);
    webpxi_color_sum sum = {{0, 0, 0}, 0};
    uint32_t greatest = 0;
    if (!bits) return 0;
    if (bits == 0xffff) {
        uint32_t red_blue = 0x80008, green = 0x800;
        for (int i = 0; i < 16; i++) {
            red_blue += block[i / 4 * line + i % 4] & 0xff00ff;
            green += block[i / 4 * line + i % 4] & 0xff00;
        }
        return 0xff000000u | (red_blue >> 4 & 0xff00ff) | (green >> 4 & 0xff00);
    }
    for (int i = 0; i < 16; i++) {
        webpxi_color_sum_add(&sum, block[i / 4 * line + i % 4]);
        greatest = WEBPXI_MAX(greatest, block[i / 4 * line + i % 4]);
    }
    return (greatest & 0xff000000u) | webpxi_color_sum_mean(&sum, 0);
}

static inline uint32_t *webpxi_vp8_block_colors_row(const webpxi_vp8_frame *frame, int y) {
    return frame->block_colors + (ptrdiff_t)webpxi_clamp(y, 0, 4 * frame->rows - 1) * 4 * frame->columns;
}

/* Fills in a row of macroblocks' alpha and block colours. A hidden block gets its macroblock's colour. */
static const webpx_error *webpxi_vp8_survey_row(void *state, int row, int worker) {
    const webpxi_vp8_frame *frame = (const webpxi_vp8_frame *)state;
    uint32_t *const lines = frame->scratch[worker].argb, color = 0x808080;
    const int width = frame->width, blocks = 4 * frame->columns;
    for (int y = 4 * row; y < 4 * row + 4; y++) {
        webpxi_vp8_read_lines(frame, y, lines);
        for (int i = 0; i < 4 && 4 * y + i < frame->height; i++) {
            uint8_t *alpha = frame->alpha + (ptrdiff_t)(4 * y + i) * width;
            const uint32_t *line = lines + i * frame->line;
            for (int x = 0; x < width; x++) alpha[x] = (uint8_t)(line[x] >> 24);
        }
        for (int x = 0; frame->block_colors && x < blocks; x++)
            webpxi_vp8_block_colors_row(frame, y)[x] = webpxi_vp8_block_color(lines + 4 * x, frame->line);
    }
    for (int x = 0; frame->block_colors && x < blocks; x += 4) {
        uint32_t *colors = webpxi_vp8_block_colors_row(frame, 4 * row) + x;
        webpxi_color_sum sum = {{0, 0, 0}, 0};
        for (int i = 0; i < 16; i++)
            if (colors[i / 4 * blocks + i % 4]) webpxi_color_sum_add(&sum, colors[i / 4 * blocks + i % 4]);
        color = webpxi_color_sum_mean(&sum, color);
        for (int i = 0; i < 16; i++)
            if (!colors[i / 4 * blocks + i % 4]) colors[i / 4 * blocks + i % 4] = color;
    }
    return NULL;
}

/* The colour of the visible blocks that touch a hidden one, since the decoder mixes its chroma into theirs. */
static inline uint32_t webpxi_vp8_fill_color(const webpxi_vp8_frame *frame, const uint32_t *const rows[3], int x) {
    const int first = WEBPXI_MAX(x - 1, 0), last = WEBPXI_MIN(x + 1, 4 * frame->columns - 1);
    webpxi_color_sum sum = {{0, 0, 0}, 0};
    uint32_t any = 0;
    for (int y = 0; y < 3; y++) any |= rows[y][first] | rows[y][x] | rows[y][last];
    if (!(any >> 24)) return rows[1][x];
    for (int y = 0; y < 3; y++)
        for (int i = first; i <= last; i++) webpxi_color_sum_add(&sum, rows[y][i]);
    return webpxi_color_sum_mean(&sum, 0);
}

/* Replaces the hidden pixels in a row of blocks. In `for_chroma`, every pixel also leans to its block's colour as far
   as it is transparent, which weights the chroma's means by alpha. */
static inline void webpxi_vp8_fill_hidden(const webpxi_vp8_frame *frame, int block_row, uint32_t *lines,
                                          uint32_t *for_chroma) {
    const ptrdiff_t line = frame->line;
    const uint32_t *rows[3];
    for (int y = 0; y < 3; y++)
        rows[y] = webpxi_vp8_block_colors_row(frame, webpxi_clamp(block_row, 0, 4 * frame->rows - 1) + y - 1);
    memcpy(for_chroma, lines, 4 * (size_t)line * sizeof *lines);
    for (int x = 0; x < 4 * frame->columns; x++, lines += 4, for_chroma += 4) {
        const uint32_t greatest = rows[1][x] >> 24;
        if (!greatest) {
            const uint32_t color = webpxi_vp8_fill_color(frame, rows, x), four[4] = {color, color, color, color};
            for (int y = 0; y < 4; y++) {
                memcpy(lines + y * line, four, sizeof four);
                memcpy(for_chroma + y * line, four, sizeof four);
            }
        } else if (webpxi_vp8_alpha_bits(lines, line) != greatest * 0x101) {
            const uint32_t color = rows[1][x], scale = 65536 / greatest + 1;
            for (int i = 0; i < 16; i++) {
                const ptrdiff_t at = i / 4 * line + i % 4;
                const uint32_t pixel = lines[at], own = WEBPXI_MIN((pixel >> 24) * scale >> 8, 256);
                if (!own) lines[at] = color;
                for_chroma[at] =
                    (((pixel & 0xff00ff) * own + (color & 0xff00ff) * (256 - own) + 0x800080) >> 8 & 0xff00ff) |
                    (((pixel & 0xff00) * own + (color & 0xff00) * (256 - own) + 0x8000) >> 8 & 0xff00);
            }
        }
    }
}

#endif
