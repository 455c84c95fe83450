/* The first effort's coding. Each band is predicted, parsed and counted while it is in the cache, and only its
   literals are kept. Tiles are grouped by the size of their residuals, and there is no colour cache. */
#ifndef WEBPXI_VP8L_ENCODE_QUICK_CODER_H
#define WEBPXI_VP8L_ENCODE_QUICK_CODER_H

#include "lz77/greedy_parse.h"
#include "cluster/groups.h"
#include "transform/residuals.h"

enum {
    WEBPXI_MAX_RANKS = 8, /* the first effort may ask for no more groups */
    WEBPXI_ACTIVITY_TILE_BITS = 5,
    WEBPXI_DRAWING_BANDS = 4, /* are taken as one, since a drawing pays dearly for each fresh start */
    WEBPXI_PIXELS_FOR_A_GROUP = 1 << 14
};

/* Looks at four rows of each tile. A tile too narrow for that joins its neighbour. */
static inline void webpxi_rank_tiles(webpxi_new_image *image) {
    const int ranks = image->group_count;
    enum { WEBPXI_RANKED_SIDE = 1 << WEBPXI_ACTIVITY_TILE_BITS, WEBPXI_RANKED_PIXELS = 4 * WEBPXI_RANKED_SIDE };
    uint8_t *groups = image->tile_groups;
    for (int y = 0, rank = 0; y < image->height; y += WEBPXI_RANKED_SIDE) {
        const int apart = WEBPXI_MIN(WEBPXI_RANKED_SIDE, image->height - y) / 4;
        const uint32_t *const rows = image->pixels + (y + apart / 2) * image->width;
        for (int x = 0; x < image->width; x += WEBPXI_RANKED_SIDE) {
            if (x + WEBPXI_RANKED_SIDE <= image->width && image->literal_quarter_bits) {
                uint32_t sum = 0;
                for (int i = 0; i < 32; i++) sum += rows[i % 4 * apart * image->width + x + i] >> 8 & 255;
                rank = (int)sum * ranks / (32 * image->colors);
            } else if (x + WEBPXI_RANKED_SIDE <= image->width) {
                uint32_t cells[WEBPXI_RANKED_SIDE / WEBPXI_CELL], quarter_bits = 0;
                image->runner->kernels.rough_cells(rows + x, apart * image->width, WEBPXI_RANKED_SIDE, cells);
                for (int i = 0; i < WEBPXI_RANKED_SIDE / WEBPXI_CELL; i++) quarter_bits += cells[i];
                rank = WEBPXI_MIN((int)quarter_bits * ranks / (WEBPXI_RANKED_PIXELS * 36), ranks - 1);
            }
            *groups++ = (uint8_t)rank;
        }
    }
}

/* Moves the literals together, and returns how many they are. */
static inline int webpxi_count_and_pack(const webpxi_new_image *image, uint32_t *pixels, uint32_t *histograms,
                                        int is_opaque) {
    webpxi_span span = {0, 0, 0, 0};
    int at = 0, packed = 0;
    for (const uint32_t *token = image->tokens; at < image->size; token++) {
        const int length = webpxi_token_length(*token), next = at + length;
        if (webpxi_token_code(*token)) {
            if (at >= span.end) webpxi_enter_span(image, &span, at);
            webpxi_count_copy(histograms + span.group * webpxi_histogram_size(0), *token);
            at = next;
            continue;
        }
        for (int stop; at < next; packed += stop - at, at = stop) {
            if (at >= span.end) webpxi_enter_span(image, &span, at);
            uint32_t *const histogram = histograms + span.group * webpxi_histogram_size(0);
            stop = WEBPXI_MIN(next, span.end);
            if (image->colors && image->literal_quarter_bits) {
                histogram[WEBPXI_AT_RED] += (uint32_t)(stop - at);
                histogram[WEBPXI_AT_BLUE] += (uint32_t)(stop - at);
                histogram[WEBPXI_AT_ALPHA + 255] += (uint32_t)(stop - at);
                for (int i = 0; i < stop - at; i++)
                    histogram[WEBPXI_AT_GREEN + ((pixels[packed + i] = pixels[at + i]) >> 8 & 255)]++;
            } else if (is_opaque) {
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
    webpxi_new_image *image = model->image, band = *image;
    const int start = webpxi_band_start(image, index), top = webpxi_band_top(image, index);
    /* A lone thread goes on where the last band's literals end, and so touches few pages. */
    const int place = index && image->runner->threads == 1 ? image->packed_bands[index - 1].end : start;
    webpxi_predict_rows(model, index, space + 1, model->residuals + place);
    webpxi_image_set_size(&band, image->width, webpxi_band_top(image, index + 1) - top);
    band.pixels = model->residuals + place;
    band.tokens = webpxi_band_tokens(image, index);
    webpxi_cut_bands(&band, band.height);
    band.is_photographic = image->is_photographic;
    band.colors = image->colors;
    band.literal_quarter_bits = image->literal_quarter_bits;
    band.tile_groups += (top >> image->tile_bits) * image->tiles_wide;
    band.group_count = image->group_count;
    webpxi_greedy_band(&band, 0, &space->greedy);
    if (band.group_count > 1) webpxi_rank_tiles(&band);
    const int count =
        webpxi_count_and_pack(&band, model->residuals + place, space->histograms, model->opaque_bands[index]);
    image->packed_bands[index].start = place;
    image->packed_bands[index].end = place + count;
}

/* Fills the image, parses it, and sets its groups and their histograms. */
static inline const webpx_error *webpxi_code_quickly(webpxi_model *model, webpxi_range *packed_bands) {
    webpxi_new_image *image = model->image;
    image->packed_bands = packed_bands;
    if (!image->is_photographic) webpxi_cut_bands(image, image->band_rows * WEBPXI_DRAWING_BANDS);
    image->group_count =
        image->is_photographic || (image->colors && image->width == model->source.width && !image->is_sparse)
            ? webpxi_clamp(image->size / WEBPXI_PIXELS_FOR_A_GROUP, 1, image->max_groups)
            : 1;
    webpxi_size_tiles(image, WEBPXI_ACTIVITY_TILE_BITS);
    const int size = image->group_count * webpxi_histogram_size(0);
    WEBPXI_TRY(webpxi_tally_bands(image, webpxi_predicting_threads(model), webpxi_quick_band, model, size));
    memcpy(image->histograms, webpxi_worker_scratch(image->runner, 0), (size_t)size * sizeof(uint32_t));
    if (image->group_count > 1) webpxi_drop_empty_groups(image);
    return NULL;
}

#endif
