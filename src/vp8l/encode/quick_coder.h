/* The first effort's coding. Each band is predicted, parsed and counted while it is in the cache, and only its
   literals are kept. Tiles are grouped by the size of their residuals, and there is no colour cache. */
#ifndef WEBPXI_ENCODE_QUICK_CODER_H
#define WEBPXI_ENCODE_QUICK_CODER_H

#include "greedy_parse.h"
#include "groups.h"
#include "model.h"

enum {
    WEBPXI_MAX_RANKS = 8, /* the first effort may ask for no more groups */
    WEBPXI_ACTIVITY_TILE_BITS = 5,
    WEBPXI_PIXELS_FOR_A_GROUP = 1 << 14
};

/* Looks at four rows of each tile. A tile too narrow for that joins its neighbour. */
static inline void webpxi_rank_tiles(webpxi_plane *plane) {
    const int ranks = plane->group_count;
    enum { WEBPXI_RANKED_SIDE = 1 << WEBPXI_ACTIVITY_TILE_BITS, WEBPXI_RANKED_PIXELS = 4 * WEBPXI_RANKED_SIDE };
    uint8_t *groups = plane->tile_groups;
    for (int y = 0, rank = 0; y < plane->height; y += WEBPXI_RANKED_SIDE) {
        const int apart = WEBPXI_MIN(WEBPXI_RANKED_SIDE, plane->height - y) / 4;
        const uint32_t *const rows = plane->pixels + (y + apart / 2) * plane->width;
        for (int x = 0; x < plane->width; x += WEBPXI_RANKED_SIDE) {
            if (x + WEBPXI_RANKED_SIDE <= plane->width) {
                uint32_t cells[WEBPXI_RANKED_SIDE / WEBPXI_CELL], quarter_bits = 0;
                plane->crew->kernels.rough_cells(rows + x, apart * plane->width, WEBPXI_RANKED_SIDE, cells);
                for (int i = 0; i < WEBPXI_RANKED_SIDE / WEBPXI_CELL; i++) quarter_bits += cells[i];
                rank = WEBPXI_MIN((int)quarter_bits * ranks / (WEBPXI_RANKED_PIXELS * 36), ranks - 1);
            }
            *groups++ = (uint8_t)rank;
        }
    }
}

/* Moves the literals together, and returns how many they are. */
static inline int webpxi_count_and_pack(const webpxi_plane *plane, uint32_t *pixels, uint32_t *histograms,
                                        int is_opaque) {
    webpxi_span span = {0, 0, 0, 0};
    int at = 0, packed = 0;
    for (const uint32_t *token = plane->tokens; at < plane->size; token++) {
        const int length = webpxi_token_length(*token), next = at + length;
        if (webpxi_token_code(*token)) {
            if (at >= span.end) webpxi_enter_span(plane, &span, at);
            webpxi_count_copy(histograms + span.group * webpxi_histogram_size(0), *token);
            at = next;
            continue;
        }
        for (int stop; at < next; packed += stop - at, at = stop) {
            if (at >= span.end) webpxi_enter_span(plane, &span, at);
            uint32_t *const histogram = histograms + span.group * webpxi_histogram_size(0);
            stop = WEBPXI_MIN(next, span.end);
            if (is_opaque) {
                /* Counting the one alpha up pixel by pixel would be the slowest part. */
                histogram[WEBPXI_AT_ALPHA + (pixels[at] >> 24)] += (uint32_t)(stop - at);
                for (int i = 0; i < stop - at; i++) webpxi_count_color(histogram, pixels[packed + i] = pixels[at + i]);
            } else {
                for (int i = 0; i < stop - at; i++)
                    webpxi_count_literal(histogram, pixels[packed + i] = pixels[at + i]);
            }
        }
    }
    return packed;
}

typedef struct webpxi_quick_space {
    uint32_t histograms[WEBPXI_MAX_RANKS * WEBPXI_AT_CACHE];
    webpxi_greedy_space greedy;
} webpxi_quick_space; /* and then rows */

static void webpxi_quick_band(void *stage, int index, void *scratch) {
    webpxi_model *model = (webpxi_model *)stage;
    webpxi_quick_space *space = (webpxi_quick_space *)scratch;
    webpxi_plane *plane = model->plane, band = *plane;
    const int start = webpxi_band_start(plane, index), top = webpxi_band_top(plane, index);
    /* A lone thread goes on where the last band's literals end, and so touches few pages. */
    const int place = index && plane->crew->threads == 1 ? plane->packed_bands[index - 1].end : start;
    webpxi_predict_rows(model, index, space + 1, model->residuals + place);
    webpxi_plane_set_size(&band, plane->width, webpxi_band_top(plane, index + 1) - top);
    band.pixels = model->residuals + place;
    band.tokens += start;
    band.tile_groups += (top >> plane->tile_bits) * plane->tiles_wide;
    band.group_count = plane->group_count;
    webpxi_greedy_band(&band, 0, &space->greedy);
    if (band.group_count > 1) webpxi_rank_tiles(&band);
    const int count =
        webpxi_count_and_pack(&band, model->residuals + place, space->histograms, model->opaque_bands[index]);
    plane->packed_bands[index].start = place;
    plane->packed_bands[index].end = place + count;
}

/* Fills the plane, parses it, and sets its groups and their histograms. */
static inline const webpx_error *webpxi_code_quickly(webpxi_model *model, webpxi_range *packed_bands) {
    webpxi_plane *plane = model->plane;
    plane->packed_bands = packed_bands;
    plane->group_count =
        model->is_busy ? webpxi_clamp(plane->size / WEBPXI_PIXELS_FOR_A_GROUP, 1, plane->max_groups) : 1;
    webpxi_size_tiles(plane, WEBPXI_ACTIVITY_TILE_BITS);
    const int size = plane->group_count * webpxi_histogram_size(0);
    WEBPXI_TRY(webpxi_tally_bands(plane, webpxi_predicting_threads(model), webpxi_quick_band, model, size));
    memcpy(plane->histograms, webpxi_crew_scratch(plane->crew, 0), (size_t)size * sizeof(uint32_t));
    if (plane->group_count > 1) webpxi_drop_empty_groups(plane);
    return NULL;
}

#endif
