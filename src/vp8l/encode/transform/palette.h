/* A picture's few colours, and the orders in which they can be numbered. */
#ifndef WEBPXI_VP8L_ENCODE_PALETTE_H
#define WEBPXI_VP8L_ENCODE_PALETTE_H

#include "../../format.h"

enum { WEBPXI_PALETTE_HASH_BITS = 11, WEBPXI_PALETTE_SLOTS = 1 << WEBPXI_PALETTE_HASH_BITS };

typedef enum webpxi_palette_order {
    WEBPXI_NO_PALETTE,
    WEBPXI_BY_VALUE,      /* cheap to send */
    WEBPXI_BY_BRIGHTNESS, /* these two suit prediction */
    WEBPXI_BY_CONTACT
} webpxi_palette_order;

/* Colours keep the places in which they were found; only their indices change with the order. */
typedef struct webpxi_palette {
    int size; /* 0 if there are too many */
    uint32_t colors[WEBPXI_VP8L_MAX_PALETTE];
    uint8_t indices[WEBPXI_VP8L_MAX_PALETTE];
    uint16_t slots[WEBPXI_PALETTE_SLOTS]; /* 1 + a place, or 0 */
} webpxi_palette;

/* Where the colour is, or would go. */
WEBPXI_INLINE uint32_t webpxi_palette_slot(const webpxi_palette *palette, uint32_t color) {
    uint32_t slot = color * 0x9e3779b1u >> (32 - WEBPXI_PALETTE_HASH_BITS);
    while (palette->slots[slot] && palette->colors[palette->slots[slot] - 1] != color)
        slot = (slot + 1) % WEBPXI_PALETTE_SLOTS;
    return slot;
}

/* The mask keeps a colour in range even if the caller's pixels change under us. */
WEBPXI_INLINE int webpxi_palette_place(const webpxi_palette *palette, uint32_t color) {
    return (palette->slots[webpxi_palette_slot(palette, color)] - 1) & 255;
}

/* Returns 0 if the palette has no room within `most` colours. */
WEBPXI_INLINE int webpxi_palette_add(webpxi_palette *palette, uint32_t color, int most) {
    const uint32_t slot = webpxi_palette_slot(palette, color);
    if (palette->slots[slot]) return 1;
    if (palette->size == most) return 0;
    palette->colors[palette->size++] = color;
    palette->slots[slot] = (uint16_t)palette->size;
    return 1;
}

static inline void webpxi_sort_palette(webpxi_palette *palette, webpxi_palette_order order) {
    uint64_t keys[WEBPXI_VP8L_MAX_PALETTE];
    for (int i = 0; i < palette->size; i++) {
        const uint32_t color = palette->colors[i];
        const uint32_t luma = (color >> 16 & 255) * 77 + (color >> 8 & 255) * 150 + (color & 255) * 29;
        keys[i] = (uint64_t)(order == WEBPXI_BY_VALUE ? 0 : (luma + 4096) * (color >> 24)) << 32 | color;
    }
    for (int i = 0; i < palette->size; i++) {
        int rank = 0;
        for (int other = 0; other < palette->size; other++) rank += keys[other] < keys[i];
        palette->indices[i] = (uint8_t)rank;
    }
}

/* Grows a line of colours from the one with most contacts: each time the colour that touches the line most joins the
   end that its contacts lie nearer. contacts has a row of WEBPXI_VP8L_MAX_PALETTE for each place. */
static inline void webpxi_chain_palette(webpxi_palette *palette, const uint32_t *contacts) {
    uint8_t line[2 * WEBPXI_VP8L_MAX_PALETTE], taken[WEBPXI_VP8L_MAX_PALETTE] = {0};
    uint32_t affinity[WEBPXI_VP8L_MAX_PALETTE] = {0};
    int first = WEBPXI_VP8L_MAX_PALETTE, end = WEBPXI_VP8L_MAX_PALETTE;
    for (int i = 0; i < palette->size; i++)
        for (int other = 0; other < palette->size; other++)
            affinity[i] += contacts[i * WEBPXI_VP8L_MAX_PALETTE + other];
    while (end - first < palette->size) {
        int next = -1;
        int64_t side = 0;
        for (int i = 0; i < palette->size; i++)
            if (!taken[i] && (next < 0 || affinity[i] > affinity[next])) next = i;
        for (int at = first; at < end; at++)
            side += (int64_t)contacts[next * WEBPXI_VP8L_MAX_PALETTE + line[at]] * (2 * at + 1 - first - end);
        if (first == end) memset(affinity, 0, sizeof affinity);
        line[side < 0 ? --first : end++] = (uint8_t)next;
        taken[next] = 1;
        for (int i = 0; i < palette->size; i++) affinity[i] += contacts[next * WEBPXI_VP8L_MAX_PALETTE + i];
    }
    for (int at = first; at < end; at++) palette->indices[line[at]] = (uint8_t)(at - first);
}

/* The colours in their order, each less the one before, as the stream holds them. */
static inline void webpxi_palette_deltas(const webpxi_palette *palette, uint32_t *deltas) {
    for (int i = 0; i < palette->size; i++) deltas[palette->indices[i]] = palette->colors[i];
    for (int i = palette->size - 1; i > 0; i--) deltas[i] = webpxi_argb_subtract(deltas[i], deltas[i - 1]);
}

#endif
