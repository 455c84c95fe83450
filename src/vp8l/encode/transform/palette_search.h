/* Finds a picture's palette, if it has one, and which of its colours touch. */
#ifndef WEBPXI_VP8L_ENCODE_PALETTE_SEARCH_H
#define WEBPXI_VP8L_ENCODE_PALETTE_SEARCH_H

#include "../runner.h"
#include "source.h"

enum {
    WEBPXI_SCOUTED_ROWS = 16,       /* far apart and read first, so that a picture with many colours shows it soon */
    WEBPXI_LOOKUP_STRETCH = 32,     /* pixels looked up before the row above is compared again */
    WEBPXI_CONTACT_PIXELS = 1 << 15 /* about this many are enough to count contacts on */
};

typedef struct webpxi_palette_space {
    uint32_t colors[1 + WEBPXI_VP8L_MAX_PALETTE]; /* after a copy of the first, which no empty slot can match */
    uint16_t slots[WEBPXI_PALETTE_SLOTS];         /* 1 + a place, or 0 */
} webpxi_palette_space;                           /* and then two rows */

WEBPXI_INLINE uint32_t webpxi_palette_slot(uint32_t color) {
    return color * 0x9e3779b1u >> (32 - WEBPXI_PALETTE_HASH_BITS);
}

/* Gives 1 + the place of a colour that is new or has been displaced, or 0 if there would be more than `most`. */
WEBPXI_NOINLINE uint32_t webpxi_add_color(webpxi_palette *palette, webpxi_palette_space *space, uint32_t color,
                                          int most) {
    uint32_t slot = webpxi_palette_slot(color);
    while (space->slots[slot] && space->colors[space->slots[slot]] != color) slot = (slot + 1) % WEBPXI_PALETTE_SLOTS;
    if (!space->slots[slot] && palette->size < most) {
        space->colors[++palette->size] = color;
        space->slots[slot] = (uint16_t)palette->size;
    }
    return space->slots[slot];
}

/* Returns 0 if there are too many colours. `above` may be NULL. */
static inline int webpxi_place_row(const webpxi_source *source, webpxi_palette *palette, webpxi_palette_space *space,
                                   int most, const uint32_t *row, const uint32_t *above, uint8_t *places) {
    const int width = source->width;
    for (int x = 0; x < width;) {
        if (above && row[x] == above[x]) {
            const int same = source->kernels->match_length(row + x, above + x, width - x);
            memcpy(places + x, places + x - width, (size_t)same);
            x += same;
        }
        for (const int end = WEBPXI_MIN(x + WEBPXI_LOOKUP_STRETCH, width); x < end; x++) {
            uint32_t found = space->slots[webpxi_palette_slot(row[x])];
            if (WEBPXI_UNLIKELY(space->colors[found] != row[x]) &&
                !(found = webpxi_add_color(palette, space, row[x], most)))
                return 0;
            places[x] = (uint8_t)(found - 1);
        }
    }
    return 1;
}

/* The source must be set to give its plain colours. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_palette(webpxi_runner *runner, const webpxi_source *source, int most,
                                                       webpxi_palette *palette) {
    webpxi_palette_space *space = (webpxi_palette_space *)webpxi_worker_scratch(runner, 0);
    uint32_t *const rows = (uint32_t *)(space + 1);
    const int width = source->width, height = source->height;
    const int scouted = WEBPXI_MIN(height / WEBPXI_SCOUTED_ROWS, WEBPXI_SCOUTED_ROWS);
    palette->size = palette->has_contacts = 0;
    palette->order = WEBPXI_NO_PALETTE;
    palette->is_opaque = 1;
    memset(space->slots, 0, sizeof space->slots);
    for (int turn = -scouted, unreported = 0; turn < height; turn++) {
        const int y = turn < 0 ? (-2 * turn - 1) * height / (2 * scouted) : turn;
        uint32_t *const row = rows + (turn & 1) * width;
        palette->is_opaque &= webpxi_source_row(source, y, row);
        if (!palette->size) webpxi_add_color(palette, space, space->colors[0] = row[0], most);
        if (!webpxi_place_row(source, palette, space, most, row, turn > 0 ? rows + (~turn & 1) * width : NULL,
                              palette->places + y * width)) {
            palette->size = 0;
            return NULL;
        }
        if ((unreported += width) < WEBPXI_PIXELS_FOR_A_REPORT) continue;
        unreported = 0;
        WEBPXI_TRY(webpxi_report_stage(runner, y * (turn > 0), height));
    }
    memcpy(palette->colors, space->colors + 1, (size_t)palette->size * sizeof *palette->colors);
    return NULL;
}

WEBPXI_NOINLINE void webpxi_count_contacts(const webpxi_source *source, webpxi_palette *palette) {
    const int size = palette->size, width = source->width;
    const int step = (width * source->height / WEBPXI_CONTACT_PIXELS) | 1;
    uint32_t *const contacts = palette->contacts;
    if (palette->has_contacts) return;
    palette->has_contacts = 1;
    memset(contacts, 0, (size_t)(size * size) * sizeof *contacts);
    for (int y = step / 2; y < source->height; y += step) {
        const uint8_t *const places = palette->places + y * width, *const above = y ? places - width : places;
        for (int x = 0; x < width; x++) {
            const int place = places[x], left = places[x - (x > 0)];
            if (!((place ^ left) | (place ^ above[x]))) continue;
            contacts[place * size + left]++;
            contacts[place * size + above[x]]++;
        }
    }
    for (int a = 0; a < size; a++) {
        contacts[a * size + a] = 0;
        for (int b = 0; b < a; b++) contacts[b * size + a] = contacts[a * size + b] += contacts[b * size + a];
    }
}

#endif
