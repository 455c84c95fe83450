/* Turns a band, two rows of parsed macroblocks, into filtered pixels: sections 12, 14 and 15. */
#ifndef WEBPXI_VP8_RECONSTRUCT_H
#define WEBPXI_VP8_RECONSTRUCT_H

#include "../../dsp/vp8/kernels.h"
#include "header.h"
#include "macroblock.h"

/* The next band's filter still changes a band's last three rows of chroma, and upsampling needs the one before them.
   So a window starts with that many rows of the band before, and luma to match. */
enum {
    WEBPXI_VP8_BAND_ROWS = 2,
    WEBPXI_VP8_CARRIED_LINES = 8,
    WEBPXI_VP8_LUMA_LINES = WEBPXI_VP8_CARRIED_LINES + 16 * WEBPXI_VP8_BAND_ROWS,
    WEBPXI_VP8_WINDOW_LINES = WEBPXI_VP8_LUMA_LINES * 3 / 2,
    WEBPXI_VP8_MARGIN = 32 /* bytes on each side of a line */
};

typedef struct webpxi_vp8_band {
    webpxi_vp8_macroblock *macroblocks;
    int16_t *coefficients[WEBPXI_VP8_BAND_ROWS];
    webpxi_vp8_limits *limits[WEBPXI_VP8_BAND_ROWS];
    uint8_t *luma, *chroma; /* the band's own first lines, inside its window */
    int rows;               /* of macroblocks that came from the file */
} webpxi_vp8_band;

typedef struct webpxi_vp8_segment_dequantisers {
    webpxi_vp8_dequantiser y2, luma[2], chroma; /* luma without subblocks has its DC from Y2, as it is to be used */
} webpxi_vp8_segment_dequantisers;

typedef struct webpxi_vp8_reconstructor {
    webpxi_vp8_segment_dequantisers segments[WEBPXI_VP8_SEGMENTS];
    webpxi_vp8_kernels kernels, kernels_32_bit;
    void (*filter)(const webpxi_vp8_filter_rows *rows);       /* NULL: none */
    webpxi_vp8_limits segment_limits[WEBPXI_VP8_SEGMENTS][2]; /* without and with subblocks */
    uint8_t *luma_above, *chroma_above;                       /* the last lines of the band before, unfiltered */
    int16_t *zeros;                                           /* the luma of a macroblock without coefficients */
    ptrdiff_t stride;
    int columns;
} webpxi_vp8_reconstructor;

static inline void webpxi_vp8_reconstructor_set_factors(webpxi_vp8_reconstructor *reconstructor,
                                                        const webpxi_vp8_frame_header *header) {
    for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++) {
        const webpxi_vp8_factors factors = webpxi_vp8_segment_factors(header, i);
        webpxi_vp8_segment_dequantisers *segment = reconstructor->segments + i;
        webpxi_vp8_dequantiser_init(&segment->y2, factors.y2[0], factors.y2[1]);
        webpxi_vp8_dequantiser_init(&segment->luma[0], 1, factors.luma[1]);
        webpxi_vp8_dequantiser_init(&segment->luma[1], factors.luma[0], factors.luma[1]);
        webpxi_vp8_dequantiser_init(&segment->chroma, factors.chroma[0], factors.chroma[1]);
    }
}

static inline void webpxi_vp8_reconstructor_set_filter(webpxi_vp8_reconstructor *reconstructor,
                                                       const webpxi_vp8_frame_header *header) {
    if (!header->filter_level) return;
    reconstructor->filter =
        header->has_simple_filter ? reconstructor->kernels.simple_filter : reconstructor->kernels.normal_filter;
    for (int i = 0; i < 2 * WEBPXI_VP8_SEGMENTS; i++)
        reconstructor->segment_limits[i / 2][i % 2] = webpxi_vp8_segment_limits(header, i / 2, i % 2);
}

WEBPXI_INLINE int webpxi_vp8_largest_coefficient(const uint16_t peaks[2], const webpxi_vp8_dequantiser *dequantiser) {
    return WEBPXI_MAX(peaks[0] * webpxi_vp8_factor(dequantiser, 0), peaks[1] * webpxi_vp8_factor(dequantiser, 1));
}

/* Uses up the macroblock's coefficients, and returns whether its inner edges are to be filtered. */
WEBPXI_INLINE int webpxi_vp8_reconstruct_macroblock(const webpxi_vp8_reconstructor *reconstructor,
                                                    const webpxi_vp8_macroblock *macroblock,
                                                    const webpxi_vp8_block *luma, const webpxi_vp8_block *chroma,
                                                    int16_t **next) {
    const webpxi_vp8_segment_dequantisers *segment = reconstructor->segments + macroblock->segment;
    const int peak = WEBPXI_MAX(webpxi_vp8_largest_coefficient(macroblock->peaks[0], &segment->luma[1]),
                                webpxi_vp8_largest_coefficient(macroblock->peaks[1], &segment->chroma));
    const webpxi_vp8_kernels *kernels =
        peak > WEBPXI_VP8_MAX_16_BIT_COEFFICIENT ? &reconstructor->kernels_32_bit : &reconstructor->kernels;
    int16_t *strips = *next + macroblock->has_y2 * WEBPXI_VP8_Y2_SIZE;
    int dc_peak = 0;
    if (macroblock->has_subblocks) {
        kernels->reconstruct_subblocks(luma, macroblock->luma_modes,
                                       macroblock->has_luma ? strips : reconstructor->zeros, &segment->luma[1]);
    } else {
        if (macroblock->has_y2) dc_peak = webpxi_vp8_inverse_wht(*next, &segment->y2, strips);
        if (dc_peak > WEBPXI_VP8_MAX_16_BIT_COEFFICIENT) kernels = &reconstructor->kernels_32_bit;
        kernels->predict_luma(luma, macroblock->luma_modes[0]);
        if (macroblock->has_luma | dc_peak) kernels->add_luma(luma->pixels, luma->stride, strips, &segment->luma[0]);
    }
    strips += (macroblock->has_luma | macroblock->has_y2) * WEBPXI_VP8_LUMA_SIZE;
    kernels->predict_chroma(chroma, macroblock->chroma_mode);
    if (macroblock->has_chroma) kernels->add_chroma(chroma->pixels, chroma->stride, strips, &segment->chroma);
    *next = strips + macroblock->has_chroma * WEBPXI_VP8_CHROMA_SIZE;
    return macroblock->has_subblocks | macroblock->has_luma | macroblock->has_chroma | dc_peak;
}

/* Section 12.2: sets what prediction sees outside the frame, to the left of a row and around the line above it. */
static inline void webpxi_vp8_set_borders(uint8_t *pixels, uint8_t *above, ptrdiff_t stride, int lines, int width,
                                          int is_top) {
    for (int y = 0; y < lines; y++) memset(pixels + y * stride - 2, 129, 2);
    if (is_top) memset(above, 127, (size_t)width);
    memset(above - 2, is_top ? 127 : 129, 2);
    memset(above + width, above[width - 1], 4);
}

static inline void webpxi_vp8_reconstruct_row(const webpxi_vp8_reconstructor *reconstructor,
                                              const webpxi_vp8_band *band, int row, int is_top) {
    const ptrdiff_t stride = reconstructor->stride;
    const int columns = reconstructor->columns;
    uint8_t *luma_row = band->luma + 16 * row * stride, *chroma_row = band->chroma + 8 * row * stride;
    uint8_t *luma_above = row ? luma_row - stride : reconstructor->luma_above;
    uint8_t *chroma_above = row ? chroma_row - stride : reconstructor->chroma_above;
    webpxi_vp8_block luma = {luma_row, luma_above, stride, !is_top, 0};
    webpxi_vp8_block chroma = {chroma_row, chroma_above, stride, !is_top, 0};
    webpxi_vp8_limits *limits = band->limits[row];
    int16_t *coefficients = band->coefficients[row];
    webpxi_vp8_set_borders(luma_row, luma_above, stride, 16, 16 * columns, is_top);
    webpxi_vp8_set_borders(chroma_row, chroma_above, stride, 8, 16 * columns, is_top);
    for (int x = 0; x < columns; x++) {
        const webpxi_vp8_macroblock *macroblock = &band->macroblocks[row * columns + x];
        const int has_inner_edges =
            webpxi_vp8_reconstruct_macroblock(reconstructor, macroblock, &luma, &chroma, &coefficients);
        limits[x] = reconstructor->segment_limits[macroblock->segment][macroblock->has_subblocks];
        limits[x].inner_bound &= (uint8_t)(0 - (has_inner_edges != 0));
        if (is_top) limits[x].top_bound = 0;
        luma.pixels += 16;
        luma.above += 16;
        chroma.pixels += 16;
        chroma.above += 16;
        luma.has_left = chroma.has_left = 1;
    }
    limits[0].left_bound = 0;
}

static inline void webpxi_vp8_reconstruct_band(const webpxi_vp8_reconstructor *reconstructor,
                                               const webpxi_vp8_band *band, int is_top) {
    const ptrdiff_t stride = reconstructor->stride;
    const int lines = 16 * WEBPXI_VP8_BAND_ROWS;
    for (int row = 0; row < WEBPXI_VP8_BAND_ROWS; row++) {
        if (row < band->rows) {
            webpxi_vp8_reconstruct_row(reconstructor, band, row, is_top && !row);
        } else {
            memset(band->limits[row], 0, (size_t)reconstructor->columns * sizeof(webpxi_vp8_limits));
        }
    }
    memcpy(reconstructor->luma_above, band->luma + (lines - 1) * stride, 16 * (size_t)reconstructor->columns);
    memcpy(reconstructor->chroma_above, band->chroma + (lines / 2 - 1) * stride, 16 * (size_t)reconstructor->columns);
}

/* Copies the filtered lines that end the window before to the top of this one; the two may be the same. */
WEBPXI_NOINLINE void webpxi_vp8_carry_lines(const webpxi_vp8_band *band, const webpxi_vp8_band *previous,
                                            ptrdiff_t stride) {
    const ptrdiff_t carried = WEBPXI_VP8_CARRIED_LINES * stride, kept = 16 * WEBPXI_VP8_BAND_ROWS * stride - carried;
    memcpy(band->luma - carried - WEBPXI_VP8_MARGIN, previous->luma + kept - WEBPXI_VP8_MARGIN, (size_t)carried);
    memcpy(band->chroma - carried / 2 - WEBPXI_VP8_MARGIN, previous->chroma + kept / 2 - WEBPXI_VP8_MARGIN,
           (size_t)carried / 2);
}

static inline void webpxi_vp8_filter_band(const webpxi_vp8_reconstructor *reconstructor, const webpxi_vp8_band *band) {
    const webpxi_vp8_filter_rows rows = {
        band->luma, band->chroma, reconstructor->stride, {band->limits[0], band->limits[1]}, reconstructor->columns};
    if (reconstructor->filter) reconstructor->filter(&rows);
}

#endif
