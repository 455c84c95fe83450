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
    WEBPXI_RANKED_SIDE = 1 << WEBPXI_ACTIVITY_TILE_BITS,
    WEBPXI_RANKED_CELLS = WEBPXI_RANKED_SIDE / (int)WEBPXI_CELL,
    WEBPXI_RANKED_PIXELS = 4 * WEBPXI_RANKED_SIDE,
    WEBPXI_TOP_RANK_COST = 36, /* rough, of a pixel; 30 to 44 do equally well on photographs */
    WEBPXI_DRAWING_BANDS = 4,  /* are taken as one, since a drawing pays dearly for each fresh start */
    WEBPXI_PIXELS_FOR_A_GROUP = 1 << 14
};

/* Looks at four rows of each tile. A tile too narrow for that joins its neighbour. */
static inline void webpxi_rank_tiles(webpxi_new_image *image) {
    const int ranks = image->group_count;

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
                uint32_t cells[WEBPXI_RANKED_CELLS], quarter_bits = 0;
                image->runner->kernels.rough_cells(rows + x, apart * image->width, WEBPXI_RANKED_SIDE, cells);
                for (int i = 0; i < WEBPXI_RANKED_CELLS; i++) quarter_bits += cells[i];
                rank = WEBPXI_MIN((int)quarter_bits * ranks / (WEBPXI_RANKED_PIXELS * WEBPXI_TOP_RANK_COST), ranks - 1);
            }
            *groups++ = (uint8_t)rank;
        }
    }
}

/* Only the channels that can differ are counted pixel by pixel. */
WEBPXI_NOINLINE void webpxi_count_literals(uint32_t *histogram, const uint32_t *pixels, int count, int channels) {
    const uint32_t *const end = pixels + count;
    if (channels == 4) {
        for (; pixels < end; pixels++) webpxi_count_literal(histogram, *pixels);
        return;
    }
    histogram[WEBPXI_AT_ALPHA + (*pixels >> 24)] += (uint32_t)count;
    if (channels == 3) {
        for (; pixels < end; pixels++) webpxi_count_color(histogram, *pixels);
        return;
    }
    histogram[WEBPXI_AT_RED] += (uint32_t)count;
    histogram[WEBPXI_AT_BLUE] += (uint32_t)count;
    for (; pixels < end; pixels++) (histogram + WEBPXI_AT_GREEN)[webpxi_byte_of(pixels, 1)]++;
}

/* Moves the literals together, and returns how many they are. It counts the copies, and with groups the literals too.
 */
static inline int webpxi_pack_literals(const webpxi_new_image *image, uint32_t *pixels, uint32_t *histograms,
                                       int channels) {
    enum { WEBPXI_SHORT_MOVE = 16 };
    webpxi_span span = {0, 0, 0, 0};
    int packed = 0;
    const uint32_t *token = image->tokens;
    for (int at = 0; at < image->size; at += webpxi_token_length(*token++)) {
        const int length = webpxi_token_length(*token);
        if (webpxi_token_code(*token)) {
            if (at >= span.end) webpxi_enter_span(image, &span, at);
            webpxi_count_copy(histograms + span.group * webpxi_histogram_size(0), *token);
            continue;
        }
        for (int x = at; image->group_count > 1 && x < at + length; x = span.end) {
            if (x >= span.end) webpxi_enter_span(image, &span, x);
            webpxi_count_literals(histograms + span.group * webpxi_histogram_size(0), pixels + x,
                                  WEBPXI_MIN(at + length, span.end) - x, channels);
        }
        if (length <= WEBPXI_SHORT_MOVE && packed + WEBPXI_SHORT_MOVE <= at && at + WEBPXI_SHORT_MOVE <= image->size) {
            memcpy(pixels + packed, pixels + at, WEBPXI_SHORT_MOVE * sizeof *pixels);
        } else if (packed < at) {
            memmove(pixels + packed, pixels + at, (size_t)length * sizeof *pixels);
        }
        packed += length;
    }
    return packed;
}

typedef struct webpxi_quick_space {
    uint32_t histograms[WEBPXI_MAX_RANKS * (int)WEBPXI_AT_CACHE];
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
    band.repeats = image->repeats;
    band.colors = image->colors;
    band.literal_quarter_bits = image->literal_quarter_bits;
    band.tile_groups += (top >> image->tile_bits) * image->tiles_wide;
    band.group_count = image->group_count;
    webpxi_greedy_band(&band, 0, &space->greedy);
    if (band.group_count > 1) webpxi_rank_tiles(&band);
    uint32_t *const literals = model->residuals + place;
    const int channels = image->colors && !model->predicts ? 1 : model->opaque_bands[index] ? 3 : 4;
    const int count = webpxi_pack_literals(&band, literals, space->histograms, channels);
    /* One set of factors keeps equal pixels equal, so only the literals need it. */
    if (model->has_cross_color && !model->fixed_factors)
        image->runner->kernels.cross_color(literals, literals, count, model->factors.pixels[0]);
    if (band.group_count == 1 && count) webpxi_count_literals(space->histograms, literals, count, channels);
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
    if (image->group_count == 1 && !model->is_busy) model->fixed_factors = 0;
    const int size = image->group_count * webpxi_histogram_size(0);
    WEBPXI_TRY(webpxi_tally_bands(image, webpxi_predicting_threads(model), webpxi_quick_band, model, size));
    memcpy(image->histograms, webpxi_worker_scratch(image->runner, 0), (size_t)size * sizeof(uint32_t));
    if (image->group_count > 1) webpxi_drop_empty_groups(image);
    return NULL;
}

#endif
