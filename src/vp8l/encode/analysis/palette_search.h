/* Finds a picture's palette, if it has one, and which of its colours touch. */
#ifndef WEBPXI_VP8L_ENCODE_PALETTE_SEARCH_H
#define WEBPXI_VP8L_ENCODE_PALETTE_SEARCH_H

#include "../transform/model.h"

enum {
    WEBPXI_SCOUTED_ROWS = 16,       /* far apart and read first, so that a picture with many colours shows it soon */
    WEBPXI_CONTACT_PIXELS = 1 << 15 /* about this many are enough to count contacts on */
};

/* The colours that one thread has met. Two rows follow it. */
typedef struct webpxi_palette_space {
    int size, is_too_many, is_opaque;
    uint32_t colors[1 + WEBPXI_VP8L_MAX_PALETTE];   /* after a copy of the first, which no empty slot can match */
    uint16_t slots[WEBPXI_PALETTE_SLOTS];           /* 1 + a place, or 0 */
    uint8_t common_places[WEBPXI_VP8L_MAX_PALETTE]; /* once the threads' colours are joined */
    int has_moved;                                  /* those differ from its own */
} webpxi_palette_space;

typedef struct webpxi_palette_search {
    const webpxi_source *source;
    uint8_t *places;
    int band_rows;
    const webpxi_palette_space *spaces[WEBPXI_MAX_BANDS]; /* in which each band found its places */
} webpxi_palette_search;

WEBPXI_INLINE uint32_t webpxi_palette_slot(uint32_t color) {
    return color * 0x9e3779b1u >> (32 - WEBPXI_PALETTE_HASH_BITS);
}

/* Gives 1 + the place of a colour that is new or has been displaced, or 0 if there would be too many. */
WEBPXI_NOINLINE uint32_t webpxi_add_color(webpxi_palette_space *space, uint32_t color) {
    uint32_t slot = webpxi_palette_slot(color);
    while (space->slots[slot] && space->colors[space->slots[slot]] != color) slot = (slot + 1) % WEBPXI_PALETTE_SLOTS;
    if (!space->slots[slot] && space->size < WEBPXI_VP8L_MAX_PALETTE) {
        space->colors[++space->size] = color;
        space->slots[slot] = (uint16_t)space->size;
    }
    space->is_too_many |= !space->slots[slot];
    return space->slots[slot];
}

/* 1 + its place, or 0 if there would be too many colours. */
WEBPXI_INLINE uint32_t webpxi_find_color(webpxi_palette_space *space, uint32_t color) {
    const uint32_t found = space->slots[webpxi_palette_slot(color)];
    return WEBPXI_LIKELY(space->colors[found] == color) ? found : webpxi_add_color(space, color);
}

/* Finds the places of rows first to end, unless there are too many colours. Only the pixels that differ from those
   above them, or from those to their left, are looked up. */
WEBPXI_NOINLINE void webpxi_place_rows(const webpxi_palette_search *search, webpxi_palette_space *space, int first,
                                       int end) {
    const webpxi_source *source = search->source;
    const int width = source->width, room = webpxi_row_room(width);
    for (int y = first; y < end && !space->is_too_many; y++) {
        uint32_t *const rows = (uint32_t *)(space + 1) + WEBPXI_ROW_MARGIN, *const row = rows + (y & 1) * room;
        const uint32_t *const above = y > first ? rows + (~y & 1) * room : NULL;
        space->is_opaque &= webpxi_source_row(source, y, row);
        if (!space->size) webpxi_add_color(space, space->colors[0] = row[0]);
        row[-1] = 0;
        for (int x = 0, count; x < width && !space->is_too_many; x += count) {
            uint8_t *const places = search->places + y * width + x, runs[128];
            count = above ? source->kernels->match_length(row + x, above + x, width - x) : 0;
            if (count) memcpy(places, places - width, (size_t)count);
            if (count >= 16 || x + count == width) continue;
            count = WEBPXI_MIN(width - x, 64);
            const webpxi_near_bits equal = source->kernels->near_bits(row + x, above ? above + x : row + x, count);
            const uint64_t all = ~(uint64_t)0 >> (64 - count), fresh = above ? all & ~equal.above : all,
                           changes = (all & ~equal.left) | 1;
            if (2 * webpxi_count_ones(changes) < webpxi_count_ones(fresh)) {
                for (uint64_t left = changes; left; left &= left - 1)
                    memset(runs + webpxi_trailing_zeros64(left),
                           (int)webpxi_find_color(space, row[x + webpxi_trailing_zeros64(left)]) - 1, 64);
                memcpy(places, runs, (size_t)count);
                continue;
            }
            if (above) memcpy(places, places - width, (size_t)count);
            for (uint64_t left = fresh; left; left &= left - 1)
                places[webpxi_trailing_zeros64(left)] =
                    (uint8_t)(webpxi_find_color(space, (row + x)[webpxi_trailing_zeros64(left)]) - 1);
        }
    }
}

static void webpxi_place_band(void *stage, int band, void *scratch) {
    webpxi_palette_search *search = (webpxi_palette_search *)stage;
    search->spaces[band] = (const webpxi_palette_space *)scratch;
    webpxi_place_rows(search, (webpxi_palette_space *)scratch, band * search->band_rows,
                      WEBPXI_MIN((band + 1) * search->band_rows, search->source->height));
}

static void webpxi_move_places_band(void *stage, int band, void *scratch) {
    const webpxi_palette_search *search = (const webpxi_palette_search *)stage;
    const webpxi_palette_space *space = search->spaces[band];
    const int width = search->source->width,
              end = WEBPXI_MIN((band + 1) * search->band_rows, search->source->height) * width;
    uint8_t *const places = search->places;
    (void)scratch;
    if (!space->has_moved) return;
    for (int at = band * search->band_rows * width; at < end; at++) places[at] = space->common_places[places[at]];
}

WEBPXI_BEGIN_COMPACT

/* The source must give its plain colours. Which place a colour gets depends on the threads, so nothing may go by it. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_palette(webpxi_runner *runner, const webpxi_source *source,
                                                       webpxi_palette *palette) {
    webpxi_palette_space *common = (webpxi_palette_space *)webpxi_worker_scratch(runner, 0);
    const int height = source->height, scouted = WEBPXI_MIN(height / WEBPXI_SCOUTED_ROWS, WEBPXI_SCOUTED_ROWS);
    webpxi_palette_search search;
    search.source = source;
    search.places = palette->places;
    search.band_rows = webpxi_band_rows(source->width);
    const int bands = (height - 1) / search.band_rows + 1, threads = WEBPXI_MIN(runner->threads, bands);
    int has_moved = 0;
    palette->size = palette->has_contacts = 0;
    palette->order = WEBPXI_NO_PALETTE;
    memset(common, 0, sizeof *common);
    common->is_opaque = 1;
    for (int i = 0; i < scouted; i++) {
        const int y = (2 * i + 1) * height / (2 * scouted);
        webpxi_place_rows(&search, common, y, y + 1);
    }
    if (common->is_too_many) return NULL;
    for (int i = 1; i < threads; i++) *(webpxi_palette_space *)webpxi_worker_scratch(runner, i) = *common;
    webpxi_count_stage(runner);
    WEBPXI_TRY(webpxi_run_jobs(runner, threads, bands, webpxi_place_band, &search));
    for (int i = 1; i < threads; i++) {
        webpxi_palette_space *own = (webpxi_palette_space *)webpxi_worker_scratch(runner, i);
        for (int place = 0; place < own->size; place++) {
            own->common_places[place] = (uint8_t)(webpxi_add_color(common, own->colors[place + 1]) - 1);
            has_moved |= own->has_moved |= own->common_places[place] != place;
        }
        common->is_too_many |= own->is_too_many;
        common->is_opaque &= own->is_opaque;
    }
    if (common->is_too_many) return NULL;
    palette->size = common->size;
    palette->is_opaque = common->is_opaque;
    memcpy(palette->colors, common->colors + 1, (size_t)palette->size * sizeof *palette->colors);
    return webpxi_run_jobs(runner, threads, has_moved ? bands : 0, webpxi_move_places_band, &search);
}

static inline void webpxi_count_contacts(const webpxi_source *source, webpxi_palette *palette) {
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

WEBPXI_END_COMPACT

#endif
