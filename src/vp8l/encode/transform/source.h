/* Reads the caller's picture a row at a time, through the transforms that need no neighbours. It is never copied
   whole: reading it again is cheaper than the memory. */
#ifndef WEBPXI_VP8L_ENCODE_SOURCE_H
#define WEBPXI_VP8L_ENCODE_SOURCE_H

#include "../../../dsp/vp8l_encode/kernels.h"
#include "../../../input/input.h"
#include "palette.h"

enum { WEBPXI_SAMPLE_ROWS = 32 };

typedef struct webpxi_source {
    const webpxi_encode_kernels *kernels;
    const webpxi_input *input;
    int width, height;
    int discard_hidden_color;

    int sample_step; /* only one in this many slices of WEBPXI_SAMPLE_ROWS is seen */
    int subtract_green;
    const webpxi_palette *palette; /* or NULL */
} webpxi_source;

static inline int webpxi_source_width(const webpxi_source *source) {
    if (!source->palette) return source->width;
    return webpxi_vp8l_tile_count(source->width, webpxi_vp8l_bundle_bits(source->palette->size));
}

static inline int webpxi_source_height(const webpxi_source *source) {
    if (source->sample_step == 1) return source->height;
    return source->height / (source->sample_step * WEBPXI_SAMPLE_ROWS) * WEBPXI_SAMPLE_ROWS;
}

/* Gives the row's colours, and returns whether all are opaque. */
WEBPXI_NOINLINE int webpxi_source_colors(const webpxi_source *source, int y, uint32_t *to) {
    const int slice = y / WEBPXI_SAMPLE_ROWS * source->sample_step + source->sample_step / 2;
    const int steps = (source->subtract_green ? WEBPXI_INPUT_SUBTRACT_GREEN : 0) |
                      (source->discard_hidden_color ? WEBPXI_INPUT_CLEAR_HIDDEN : 0);
    return webpxi_input_row(source->input, slice * WEBPXI_SAMPLE_ROWS + y % WEBPXI_SAMPLE_ROWS, to, steps);
}

/* The same, but with a palette the colours become bundles of indices. `to` has room for the colours. */
WEBPXI_NOINLINE int webpxi_source_row(const webpxi_source *source, int y, uint32_t *to) {
    const int opaque = webpxi_source_colors(source, y, to), width = source->width;
    const webpxi_palette *palette = source->palette;
    if (!palette) return opaque;
    for (int x = 0; x < width; x++) {
        const uint32_t color = to[x], index = palette->indices[webpxi_palette_place(palette, color)];
        const uint32_t pixel = WEBPXI_ARGB_BLACK | index << 8;
        for (;
             x + 4 < width && !((to[x + 1] ^ color) | (to[x + 2] ^ color) | (to[x + 3] ^ color) | (to[x + 4] ^ color));
             x += 4)
            to[x] = to[x + 1] = to[x + 2] = to[x + 3] = pixel;
        to[x] = pixel;
    }
    for (int bits = webpxi_vp8l_bundle_bits(palette->size), count = width; bits; bits--, count = (count + 1) / 2) {
        to[count] = 0;
        for (int x = 0; x < count; x += 2) to[x / 2] = to[x] | (to[x + 1] & 0xff00) << (8 >> bits);
    }
    return opaque;
}

/* Rows are visited far apart first, so that a picture with many colours shows it soon. */
static inline void webpxi_find_palette(const webpxi_source *source, uint32_t *row, int most, webpxi_palette *palette) {
    enum { WEBPXI_ROWS_APART = 16 };
    const int width = source->width;
    palette->size = 0;
    memset(palette->slots, 0, sizeof palette->slots);
    for (int phase = 0; phase < WEBPXI_ROWS_APART; phase++) {
        for (int y = phase * 7 % WEBPXI_ROWS_APART; y < source->height; y += WEBPXI_ROWS_APART) {
            webpxi_source_colors(source, y, row);
            for (int x = 0; x < width; x++) {
                if (!webpxi_palette_add(palette, row[x], most)) {
                    palette->size = 0;
                    return;
                }
                if (x + 4 < width && (row[x] == row[x + 1]) & (row[x] == row[x + 4]))
                    x += source->kernels->match_length(row + x + 1, row + x, width - x - 1);
            }
        }
    }
}

/* How often each two colours touch. `rows` has room for two. */
static inline void webpxi_count_contacts(const webpxi_source *source, const webpxi_palette *palette, uint32_t *rows,
                                         uint32_t *contacts) {
    uint32_t *const above = rows + source->width;
    memset(contacts, 0, sizeof *contacts * WEBPXI_VP8L_MAX_PALETTE * WEBPXI_VP8L_MAX_PALETTE);
    for (int y = 0; y < webpxi_source_height(source); y++) {
        webpxi_source_colors(source, y, rows);
        for (int x = 0; x < source->width; x++) {
            const uint32_t place = (uint32_t)webpxi_palette_place(palette, rows[x]);
            if (x) contacts[place * WEBPXI_VP8L_MAX_PALETTE + above[x - 1]]++;
            if (y) contacts[place * WEBPXI_VP8L_MAX_PALETTE + above[x]]++;
            above[x] = place;
        }
    }
    for (int a = 0; a < palette->size; a++) {
        contacts[a * WEBPXI_VP8L_MAX_PALETTE + a] = 0;
        for (int b = 0; b < a; b++)
            contacts[b * WEBPXI_VP8L_MAX_PALETTE + a] = contacts[a * WEBPXI_VP8L_MAX_PALETTE + b] +=
                contacts[b * WEBPXI_VP8L_MAX_PALETTE + a];
    }
}

#endif
