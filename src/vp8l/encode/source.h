/* Reads the caller's picture a row at a time, through the transforms that need no neighbours. It is never copied
   whole: reading it again is cheaper than the memory. */
#ifndef WEBPXI_ENCODE_SOURCE_H
#define WEBPXI_ENCODE_SOURCE_H

#include "../../base/formats.h"
#include "../../dsp/vp8l_encode/kernels.h"
#include "palette.h"

enum { WEBPXI_SAMPLE_ROWS = 32 };

typedef struct webpxi_source {
    const webpxi_encode_kernels *kernels;
    const uint8_t *pixels;
    ptrdiff_t stride;
    int width, height;
    webpx_format format;
    int premultiplied, discard_hidden_color;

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

static inline uint32_t webpxi_import_gray(const uint8_t *from, int step, uint32_t *to, int count, webpxi_import how) {
    const uint32_t spread = 0x010101u & ~how.green_mask;
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int x = 0; x < count; x++, from += step) {
        to[x] = from[0] * spread | (uint32_t)from[step - 1] << 24 | how.forced_bits;
        common &= to[x];
    }
    return common;
}

static inline uint32_t webpxi_unpremultiply(uint32_t pixel) {
    const uint32_t alpha = pixel >> 24;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= WEBPXI_MIN(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
    return result;
}

/* Gives the row's colours, and returns whether all are opaque. */
WEBPXI_NOINLINE int webpxi_source_colors(const webpxi_source *source, int y, uint32_t *to) {
    const int step = webpxi_bytes_per_pixel(source->format), width = source->width;
    const int has_alpha = webpxi_format_has_alpha(source->format);
    const int slice = y / WEBPXI_SAMPLE_ROWS * source->sample_step + source->sample_step / 2;
    const uint8_t *from = source->pixels + (slice * WEBPXI_SAMPLE_ROWS + y % WEBPXI_SAMPLE_ROWS) * source->stride;
    const uint32_t green_mask = source->subtract_green ? 0x00ff00ffu : 0;
    const int mends = has_alpha && (source->premultiplied || source->discard_hidden_color);
    const webpxi_import how = {webpxi_format_is_red_first(source->format), has_alpha ? 0 : WEBPXI_ARGB_BLACK,
                               mends ? 0 : green_mask};
    const uint32_t common = step == 4   ? source->kernels->import_quads(from, to, width, how)
                            : step == 3 ? source->kernels->import_triples(from, to, width, how)
                                        : webpxi_import_gray(from, step, to, width, how);
    for (int x = 0; mends && x < width; x++) {
        uint32_t pixel = to[x] >> 24 ? to[x] : 0;
        if (source->premultiplied && pixel && pixel < WEBPXI_ARGB_BLACK) pixel = webpxi_unpremultiply(pixel);
        to[x] = webpxi_argb_subtract(pixel, webpxi_argb_green_as_red_and_blue(pixel) & green_mask);
    }
    return common >> 24 == 255;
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
