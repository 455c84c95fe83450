/* Turns a frame's pixels into palette indices, if it has few enough colours. */
#ifndef WEBPXI_INDEXED_PALETTE_H
#define WEBPXI_INDEXED_PALETTE_H

#include "../canvases.h"
#include "plane.h"

enum { WEBPXI_FRAME_PALETTE_HASH_BITS = 12, WEBPXI_FRAME_PALETTE_SLOTS = 1 << WEBPXI_FRAME_PALETTE_HASH_BITS };

/* Colours keep the indices with which they were found, until the stream is written. */
typedef struct webpxi_frame_palette {
    int size;
    int takes_unchanged; /* else a colour that no changed pixel has had so far is left out */
    uint32_t colors[WEBPXI_VP8L_MAX_PALETTE];
    uint8_t ranks[WEBPXI_VP8L_MAX_PALETTE];    /* in the order that they are sent */
    uint8_t slots[WEBPXI_FRAME_PALETTE_SLOTS]; /* an empty one gives the first colour, which needs none */
} webpxi_frame_palette;

WEBPXI_INLINE uint32_t webpxi_frame_palette_slot(uint32_t color) {
    return color * 0x9e3779b1u >> (32 - WEBPXI_FRAME_PALETTE_HASH_BITS);
}

WEBPXI_INLINE int webpxi_is_translucent(uint32_t color) {
    return (color >> 24) - 1 < 254;
}

/* For a colour that is new or has been displaced. Gives -1 if it does not fit, or is translucent: prediction suits soft
   edges better than a palette does. */
WEBPXI_NOINLINE int webpxi_index_of_color(webpxi_frame_palette *palette, uint32_t color, int may_be_hole) {
    uint32_t slot = webpxi_frame_palette_slot(color);
    if (color == palette->colors[0]) return 0;
    for (; palette->slots[slot]; slot = (slot + 1) % WEBPXI_FRAME_PALETTE_SLOTS)
        if (palette->colors[palette->slots[slot]] == color) return palette->slots[slot];
    if (may_be_hole && (!palette->takes_unchanged || color < WEBPXI_ARGB_BLACK)) return 0;
    if (palette->size == WEBPXI_VP8L_MAX_PALETTE || webpxi_is_translucent(color)) return -1;
    palette->colors[palette->size] = color;
    palette->slots[slot] = (uint8_t)palette->size;
    return palette->size++;
}

/* Picks the plan that leaves fewest pixels to draw. It does not suit if a pixel that has changed is translucent. */
static inline const webpx_error *webpxi_plan_indexed_frame(webpxi_canvases *canvases, webpxi_frame_plan *best,
                                                           int *suits) {
    best->cost = UINT64_MAX;
    for (int disposes = 0; disposes < webpxi_disposal_choices(canvases); disposes++) {
        webpxi_frame_plan plan;
        uint32_t changed = 0, visible = 0, cleared = 0;
        WEBPXI_TRY(webpxi_find_changed_area(canvases, disposes, &plan));
        for (int y = plan.area.y; !canvases->is_opaque && y < plan.area.y + plan.area.height; y++) {
            const uint32_t *const wanted = canvases->wanted + webpxi_canvas_place(canvases, plan.area.x, y);
            const uint32_t *const beneath = webpxi_row_beneath(canvases, &plan, y);
            for (int x = 0; x < plan.area.width; x++) {
                const uint32_t is_new = wanted[x] != beneath[x], is_opaque = wanted[x] >= WEBPXI_ARGB_BLACK;
                changed += is_new;
                visible += is_opaque;
                cleared |= is_new & !is_opaque;
                *suits &= !(is_new & (uint32_t)webpxi_is_translucent(wanted[x]));
            }
            if (!*suits) return NULL;
            WEBPXI_TRY(webpxi_count_work(canvases, plan.area.width));
        }
        plan.blends = !cleared;
        plan.cost = (plan.blends ? changed : visible) + (uint32_t)(plan.area.width * plan.area.height) / 256;
        if (plan.cost < best->cost) *best = plan;
    }
    return NULL;
}

/* Returns 0 if the palette cannot hold the row. `beneath` is NULL if the frame does not blend. */
static inline int webpxi_index_frame_row(webpxi_frame_palette *palette, const uint32_t *wanted, const uint32_t *beneath,
                                         int width, uint8_t *own) {
    for (int x = 0; x < width;) {
        const int end = WEBPXI_MIN(x + 16, width);
        /* A colour that was left out may have to be taken where it has changed. */
        if (x && end == x + 16 && (own[x - 1] || !wanted[x - 1]) &&
            !memcmp(wanted + x, wanted + x - 1, webpxi_argb_size(2)) &&
            !memcmp(wanted + x, wanted + x - 1, webpxi_argb_size(16))) {
            memset(own + x, own[x - 1], 16);
            x = end;
        }
        for (; x < end; x++) {
            int index = palette->slots[webpxi_frame_palette_slot(wanted[x])];
            if (WEBPXI_UNLIKELY(palette->colors[index] != wanted[x]) &&
                (index = webpxi_index_of_color(palette, wanted[x], beneath && wanted[x] == beneath[x])) < 0)
                return 0;
            own[x] = (uint8_t)index;
        }
    }
    return 1;
}

/* Says whether the palette holds the frame. If the plan blends, every pixel that has changed is opaque. */
static inline int webpxi_index_frame(const webpxi_canvases *canvases, const webpxi_frame_plan *plan,
                                     webpxi_frame_palette *palette, webpxi_plane *plane) {
    const webpx_rect area = plan->area;
    const uint32_t *wanted = canvases->wanted + webpxi_canvas_place(canvases, area.x, area.y);
    palette->size = 1;
    palette->colors[0] = plan->blends ? 0 : *wanted;
    if (webpxi_is_translucent(palette->colors[0])) return 0;
    memset(palette->slots, 0, sizeof palette->slots);
    for (int y = 0; y < area.height; y++, wanted += canvases->width) {
        const uint32_t *const beneath = plan->blends ? webpxi_row_beneath(canvases, plan, area.y + y) : NULL;
        uint8_t *const own = plane->own + y * area.width, *const other = plane->other + y * area.width;
        int x = 0;
        if (!webpxi_index_frame_row(palette, wanted, beneath, area.width, own)) return 0;
        if (!beneath) memcpy(other, own, (size_t)area.width);
        for (; beneath && x + 16 <= area.width; x += 16) {
            uint8_t kept[16];
            for (int i = 0; i < 16; i++) kept[i] = own[x + i] & (uint8_t) - (wanted[x + i] != beneath[x + i]);
            memcpy(other + x, kept, sizeof kept);
        }
        for (; beneath && x < area.width; x++) other[x] = wanted[x] != beneath[x] ? own[x] : 0;
    }
    webpxi_size_plane(plane, area.width, area.height, palette->size);
    return 1;
}

/* By alpha, green, red and blue: that is cheap to send, and near enough to brightness for prediction. */
static inline void webpxi_rank_colors(webpxi_frame_palette *palette) {
    int32_t keys[WEBPXI_VP8L_MAX_PALETTE + 8];
    for (int i = 0; i < palette->size; i++) {
        const uint32_t color = palette->colors[i];
        keys[i] = (int32_t)((color & 0x010000ff) | (color >> 8 & 0xff00) | (color << 8 & 0xff0000));
    }
    for (int i = 0; i < 8; i++) keys[palette->size + i] = INT32_MAX;
    for (int i = 0; i < palette->size; i++) {
        int below[8] = {0}, rank = 0;
        for (const int32_t *eight = keys; eight < keys + palette->size; eight += 8)
            for (int k = 0; k < 8; k++) below[k] += eight[k] < keys[i];
        for (int k = 0; k < 8; k++) rank += below[k];
        palette->ranks[i] = (uint8_t)rank;
    }
}

/* Packs the ranks of a palette of up to 16 colours, several to an index. The hole is then a bundle of holes. */
static inline void webpxi_bundle_plane(const webpxi_frame_palette *palette, webpxi_plane *plane) {
    const int bits = webpxi_vp8l_bundle_bits(palette->size), width = plane->width;
    int at = 0;
    for (int y = 0; y < plane->height; y++) {
        for (int x = 0; x < width; x += 1 << bits, at++) {
            int own = 0, other = 0;
            for (int i = 0; i < 1 << bits; i++) {
                const int from = y * width + WEBPXI_MIN(x + i, width - 1);
                own |= palette->ranks[plane->own[from]] << (i << (3 - bits));
                other |= palette->ranks[plane->other[from]] << (i << (3 - bits));
            }
            plane->own[at] = (uint8_t)own;
            plane->other[at] = (uint8_t)(other ? plane->own[at] : 0);
        }
    }
    webpxi_size_plane(plane, webpxi_vp8l_tile_count(width, bits), plane->height, WEBPXI_VP8L_LITERALS);
}

#endif
