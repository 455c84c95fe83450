/* A picture's few colours, and the orders in which they can be numbered. */
#ifndef WEBPXI_VP8L_ENCODE_PALETTE_H
#define WEBPXI_VP8L_ENCODE_PALETTE_H

#include "../../format.h"

enum { WEBPXI_PALETTE_HASH_BITS = 12, WEBPXI_PALETTE_SLOTS = 1 << WEBPXI_PALETTE_HASH_BITS };

typedef enum webpxi_palette_order {
    WEBPXI_NO_PALETTE,
    WEBPXI_BY_VALUE,      /* cheap to send */
    WEBPXI_BY_BRIGHTNESS, /* these two suit prediction */
    WEBPXI_BY_CONTACT
} webpxi_palette_order;

/* Colours keep the places in which they were found; only their indices change with the order. */
typedef struct webpxi_palette {
    int size; /* 0 if there are too many */
    int is_opaque;
    uint32_t colors[WEBPXI_VP8L_MAX_PALETTE];
    uint8_t *places; /* of each pixel's colour */

    webpxi_palette_order order;
    uint8_t indices[WEBPXI_VP8L_MAX_PALETTE];
    uint32_t pixels[WEBPXI_VP8L_MAX_PALETTE]; /* what is coded for each bundle of places */

    int has_contacts;
    uint32_t *contacts; /* how often two colours touch: a row of `size` for each place */
} webpxi_palette;

static inline void webpxi_sort_palette(webpxi_palette *palette, webpxi_palette_order order) {
    uint64_t keys[WEBPXI_VP8L_MAX_PALETTE];
    for (int place = 0; place < palette->size; place++) {
        const uint32_t color = palette->colors[place];
        const uint32_t luma = (color >> 16 & 255) * 77 + (color >> 8 & 255) * 150 + (color & 255) * 29;
        const uint64_t brightness = order == WEBPXI_BY_VALUE ? 0 : (luma + 4096) * (color >> 24) >> 1;
        keys[place] = (brightness << 32 | color) << 8 | (uint32_t)place;
    }
    /* Shell's sort. */
    for (int gap = 21; gap; gap /= 4)
        for (int i = gap, at; i < palette->size; i++) {
            const uint64_t key = keys[i];
            for (at = i; at >= gap && keys[at - gap] > key; at -= gap) keys[at] = keys[at - gap];
            keys[at] = key;
        }
    for (int i = 0; i < palette->size; i++) palette->indices[keys[i] & 255] = (uint8_t)i;
}

/* Grows a line of colours from the one with most contacts: each time the colour that touches the line most joins the
   end that its contacts lie nearer. */
static inline void webpxi_chain_palette(webpxi_palette *palette) {
    const uint32_t *const contacts = palette->contacts;
    uint8_t line[2 * WEBPXI_VP8L_MAX_PALETTE], taken[WEBPXI_VP8L_MAX_PALETTE] = {0};
    uint32_t affinity[WEBPXI_VP8L_MAX_PALETTE] = {0};
    int first = WEBPXI_VP8L_MAX_PALETTE, end = WEBPXI_VP8L_MAX_PALETTE;
    for (int i = 0; i < palette->size; i++)
        for (int other = 0; other < palette->size; other++) affinity[i] += contacts[i * palette->size + other];
    while (end - first < palette->size) {
        int next = -1;
        int64_t side = 0;
        for (int i = 0; i < palette->size; i++)
            if (!taken[i] && (next < 0 || affinity[i] + (palette->colors[i] < palette->colors[next]) > affinity[next]))
                next = i;
        for (int at = first; at < end; at++)
            side += (int64_t)contacts[next * palette->size + line[at]] * (2 * at + 1 - first - end);
        if (first == end) memset(affinity, 0, sizeof affinity);
        line[side < 0 ? --first : end++] = (uint8_t)next;
        taken[next] = 1;
        for (int i = 0; i < palette->size; i++) affinity[i] += contacts[next * palette->size + i];
    }
    for (int at = first; at < end; at++) palette->indices[line[at]] = (uint8_t)(at - first);
}

WEBPXI_BEGIN_COMPACT

/* WEBPXI_BY_CONTACT needs the contacts. */
WEBPXI_NOINLINE void webpxi_order_palette(webpxi_palette *palette, webpxi_palette_order order) {
    const int index_bits = 8 >> webpxi_vp8l_bundle_bits(palette->size);
    if (palette->order == order) return;
    palette->order = order;
    memset(palette->indices, 0, sizeof palette->indices);
    if (order == WEBPXI_BY_CONTACT) {
        webpxi_chain_palette(palette);
    } else {
        webpxi_sort_palette(palette, order);
    }
    for (int places = 0; places < WEBPXI_VP8L_MAX_PALETTE; places++) {
        uint32_t pixel = WEBPXI_ARGB_BLACK;
        for (int shift = 0; shift < 8; shift += index_bits)
            pixel |= (uint32_t)palette->indices[places >> shift & ((1 << index_bits) - 1)] << (8 + shift);
        palette->pixels[places] = pixel;
    }
}

WEBPXI_END_COMPACT

/* Packs up to eight places, a byte each, into the lowest byte (RFC 9649, section 3.5.4). */
WEBPXI_INLINE uint32_t webpxi_bundle_places(uint64_t places, int bundle_bits) {
    if (!bundle_bits) return (uint32_t)places & 255;
    if (bundle_bits == 3) return (uint32_t)(places * 0x0102040810204080u >> 56);
    places |= places >> (8 - (8 >> bundle_bits));
    return (uint32_t)(bundle_bits == 2 ? places | places >> 12 : places) & 255;
}

/* Eight places at a time. */
WEBPXI_INLINE void webpxi_index_eights(const uint32_t *WEBPXI_RESTRICT pixels, const uint8_t *places, int count,
                                       int bundle_bits, uint32_t *WEBPXI_RESTRICT to) {
    const int bundles = 8 >> bundle_bits;
    for (const uint8_t *const end = places + count; places < end; places += 8, to += bundles) {
        const uint64_t eight = webpxi_load_le64(places);
        if (bundle_bits < 2 && eight == (eight << 8 | eight >> 56)) {
            const uint32_t pixel = pixels[webpxi_bundle_places(eight, bundle_bits)];
            for (int i = 0; i < bundles; i++) to[i] = pixel;
            continue;
        }
        WEBPXI_UNROLL
        for (int i = 0; i < bundles; i++)
            to[i] =
                pixels[bundle_bits ? webpxi_bundle_places(eight >> (8 * i << bundle_bits), bundle_bits) : places[i]];
    }
}

/* Row y as it is coded. It may write eight pixels more. */
static inline void webpxi_index_row(const webpxi_palette *palette, int width, int y, uint32_t *to) {
    const int bundle_bits = webpxi_vp8l_bundle_bits(palette->size), whole = width / 8 * 8;
    const uint8_t *const places = palette->places + y * width;
    uint8_t last[8];
    /* The spare places repeat the last, so that a flat row stays one run. */
    for (int i = 0; i < 8; i++) last[i] = places[WEBPXI_MIN(whole + i, width - 1)];
    for (int part = 0; part < 2; part++) {
        WEBPXI_UNROLL
        for (int bits = 0; bits < 4; bits++)
            if (bits == bundle_bits)
                webpxi_index_eights(palette->pixels, part ? last : places, part ? 8 : whole, bits,
                                    to + (part ? whole >> bits : 0));
    }
}

/* The colours in their order, each less the one before, as the stream holds them. */
static inline void webpxi_palette_deltas(const webpxi_palette *palette, uint32_t *deltas) {
    for (int i = 0; i < palette->size; i++) deltas[palette->indices[i]] = palette->colors[i];
    for (int i = palette->size - 1; i > 0; i--) deltas[i] = webpxi_argb_subtract(deltas[i], deltas[i - 1]);
}

#endif
