/* Counts each tile's symbols into a short list, which is all that grouping needs to see of the tile. */
#ifndef WEBPXI_VP8L_ENCODE_TILES_H
#define WEBPXI_VP8L_ENCODE_TILES_H

#include "../image.h"

typedef struct webpxi_tile_lists {
    webpxi_new_image *image;
    /* Entries are symbol << 16 | count. Each band has a share, and each tile an even number. */
    webpxi_stage_memory *memory;
    uint32_t *ends;         /* of each tile's entries */
    uint8_t *former_groups; /* before the last reassignment */
    uint16_t *lane_prices;  /* the prices by symbol, then group */
    uint16_t *split_scores; /* for each group and symbol */
    int32_t *merge_gains;   /* for each pair of groups */

    uint32_t step_entries, all_entries; /* the room for each WEBPXI_BAND_STEP_BITS of rows, and for the image */
    uint8_t overflowed[WEBPXI_MAX_BANDS];
} webpxi_tile_lists;

/* A place in the tokens: `token` is the one that covers the pixel `at`. */
typedef struct webpxi_token_cursor {
    const uint32_t *token;
    int token_start;
} webpxi_token_cursor;

typedef struct webpxi_tile_space {
    webpxi_token_cursor rows[1 << WEBPXI_BAND_STEP_BITS];
    uint16_t counts[WEBPXI_MAX_HISTOGRAM], symbols[WEBPXI_MAX_HISTOGRAM + 1];
} webpxi_tile_space;

/* A band's room is by its rows, in whole steps but for the last. */
WEBPXI_NOINLINE uint32_t webpxi_band_entries_start(const webpxi_tile_lists *lists, int band) {
    const int steps = webpxi_vp8l_tile_count(webpxi_band_top(lists->image, band), WEBPXI_BAND_STEP_BITS);
    return WEBPXI_MIN((uint32_t)steps * lists->step_entries, lists->all_entries);
}

WEBPXI_NOINLINE int webpxi_band_first_tile(const webpxi_new_image *image, int band) {
    return webpxi_vp8l_tile_count(webpxi_band_top(image, band), image->tile_bits) * image->tiles_wide;
}

WEBPXI_INLINE int webpxi_note_symbol(webpxi_tile_space *space, int used, uint32_t symbol) {
    space->symbols[used] = (uint16_t)symbol;
    return used + !space->counts[symbol]++;
}

/* Counts the symbols that start in [at, end), and moves the cursor on. Returns how many kinds are now in use. */
WEBPXI_INLINE int webpxi_count_span(const webpxi_new_image *image, webpxi_tile_space *space,
                                    webpxi_token_cursor *cursor, int at, int end, int used) {
    while (at < end) {
        const uint32_t token = *cursor->token;
        const int length = webpxi_token_length(token), token_end = cursor->token_start + length;
        if (!webpxi_token_code(token)) {
            for (const int stop = WEBPXI_MIN(token_end, end); at < stop; at++) {
                const uint32_t pixel = image->pixels[at];
                if (image->cache_bits && image->cache_levels[at] <= image->cache_bits) {
                    used = webpxi_note_symbol(space, used,
                                              WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, image->cache_bits));
                    continue;
                }
                used = webpxi_note_symbol(space, used, WEBPXI_AT_GREEN + (pixel >> 8 & 255));
                used = webpxi_note_symbol(space, used, WEBPXI_AT_RED + (pixel >> 16 & 255));
                used = webpxi_note_symbol(space, used, WEBPXI_AT_BLUE + (pixel & 255));
                used = webpxi_note_symbol(space, used, WEBPXI_AT_ALPHA + (pixel >> 24));
            }
        } else if (at == cursor->token_start) {
            used =
                webpxi_note_symbol(space, used, (uint32_t)(WEBPXI_AT_LENGTH + webpxi_vp8l_symbol_of((uint32_t)length)));
            used = webpxi_note_symbol(space, used,
                                      (uint32_t)(WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(webpxi_token_code(token))));
        }
        if (token_end > end) break;
        cursor->token++;
        at = cursor->token_start = token_end;
    }
    return used;
}

static void webpxi_list_band(void *stage, int band, void *scratch) {
    webpxi_tile_lists *lists = (webpxi_tile_lists *)stage;
    webpxi_tile_space *space = (webpxi_tile_space *)scratch;
    const webpxi_new_image *image = lists->image;
    const int side = 1 << image->tile_bits, width = image->width, bottom = webpxi_band_top(image, band + 1);
    const uint32_t room_end = webpxi_band_entries_start(lists, band + 1);
    uint32_t *const entries = lists->memory->as.entries, next = webpxi_band_entries_start(lists, band);
    webpxi_token_cursor cursor = {webpxi_band_tokens(image, band), webpxi_band_start(image, band)};
    int tile = webpxi_band_first_tile(image, band);
    memset(space->counts, 0, (size_t)webpxi_group_stride(image) * sizeof *space->counts);
    lists->overflowed[band] = 1;
    for (int top = webpxi_band_top(image, band); top < bottom; top += side) {
        const int rows = WEBPXI_MIN(side, bottom - top);
        for (int row = 0; row < rows; row++) {
            while (cursor.token_start + webpxi_token_length(*cursor.token) <= (top + row) * width)
                cursor.token_start += webpxi_token_length(*cursor.token++);
            space->rows[row] = cursor;
        }
        for (int x = 0; x < width; x += side) {
            const int columns = WEBPXI_MIN(side, width - x);
            int used = 0;
            for (int row = 0, at = top * width + x; row < rows; row++, at += width)
                used = webpxi_count_span(image, space, &space->rows[row], at, at + columns, used);
            if (next + (uint32_t)used >= room_end) return;
            for (int i = 0; i < used; i++) {
                entries[next++] = (uint32_t)space->symbols[i] << 16 | space->counts[space->symbols[i]];
                space->counts[space->symbols[i]] = 0;
            }
            if (used & 1) entries[next++] = 0;
            lists->ends[tile++] = next;
        }
    }
    lists->overflowed[band] = 0;
}

/* *fits is 0 if the lists need more room than there is. */
static inline const webpx_error *webpxi_list_tiles(webpxi_tile_lists *lists, int *fits) {
    lists->memory->holds = WEBPXI_HOLDS_ENTRIES;
    WEBPXI_TRY(webpxi_each_band(lists->image, webpxi_list_band, lists));
    *fits = !memchr(lists->overflowed, 1, (size_t)lists->image->band_count);
    return NULL;
}

/* Walks the tiles of some bands in order. */
typedef struct webpxi_tile_walk {
    int tile, band_end_tile, band, end_band;
    const uint32_t *entries, *end;
} webpxi_tile_walk;

WEBPXI_INLINE webpxi_tile_walk webpxi_walk_tiles(const webpxi_tile_lists *lists, int first_band, int end_band) {
    const int first = webpxi_band_first_tile(lists->image, first_band);
    const webpxi_tile_walk walk = {first - 1, first, first_band, end_band, NULL, NULL};
    return walk;
}

WEBPXI_INLINE int webpxi_next_tile(const webpxi_tile_lists *lists, webpxi_tile_walk *walk) {
    if (++walk->tile == walk->band_end_tile) {
        if (walk->band == walk->end_band) return 0;
        walk->end = lists->memory->as.entries + webpxi_band_entries_start(lists, walk->band);
        walk->band_end_tile = webpxi_band_first_tile(lists->image, ++walk->band);
    }
    walk->entries = walk->end;
    walk->end = lists->memory->as.entries + lists->ends[walk->tile];
    return 1;
}

#endif
