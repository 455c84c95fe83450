/* The first effort's sample: slices of a few rows, whose symbols are counted by the class of their tiles. */
#ifndef WEBPXI_VP8L_ENCODE_SAMPLE_H
#define WEBPXI_VP8L_ENCODE_SAMPLE_H

#include "bands.h"

enum {
    WEBPXI_SLICE_ROWS = 4,
    WEBPXI_TOP_RANK_COST = 32 /* rough, of a pixel; 30 to 44 do about as well */
};

/* Gives each tile the group of its class, or the next that can code it. Returns 0 if there is none. */
WEBPXI_NOINLINE int webpxi_group_tiles(const webpxi_quick_coder *coder, const webpxi_new_image *rows) {
    uint8_t *groups = rows->tile_groups;
    for (int y = 0, group = 0; y < rows->height; y += WEBPXI_MEASURED_SIDE) {
        const int height = WEBPXI_MIN(WEBPXI_MEASURED_SIDE, rows->height - y);
        for (int x = 0; x < rows->width; x += WEBPXI_MEASURED_SIDE) {
            const uint32_t *const tile =
                rows->pixels + y * rows->width + WEBPXI_MIN(x, rows->width - WEBPXI_MEASURED_SIDE);
            const webpxi_tile_measure measure =
                rows->runner->kernels.measure_tile(tile, rows->width, height, (height + 3) / 4);
            const int variety =
                measure.any_bits >> 24 ? (int)WEBPXI_ALPHA_VARIES : (measure.any_bits & WEBPXI_RED_AND_BLUE) != 0;
            const int rank = (int)measure.cost * coder->ranks / (((int)measure.busy + 1) * WEBPXI_TOP_RANK_COST);
            if (measure.any_bits)
                group = coder->class_groups[variety * coder->ranks + WEBPXI_MIN(rank, coder->ranks - 1)];
            while (group < rows->group_count && group < WEBPXI_QUICK_GROUPS &&
                   measure.any_bits & ~coder->group_bits[group])
                group++;
            if (group == rows->group_count) return 0;
            *groups++ = (uint8_t)group;
        }
    }
    return 1;
}

typedef struct webpxi_sample {
    const webpxi_quick_coder *coder;
    int slices, slice_rows;
    int has_context; /* the first row of each slice is only there to be copied */
    int classes;
    uint32_t *histograms; /* one for each class, in the calling thread's scratch */
    int literal_percent;  /* of its pixels */
} webpxi_sample;

static void webpxi_count_slice(void *stage, int slice, void *scratch) {
    const webpxi_sample *sample = (const webpxi_sample *)stage;
    const webpxi_quick_coder *coder = sample->coder;
    const webpxi_model *model = &coder->encoder->model;
    webpxi_quick_space *space = (webpxi_quick_space *)scratch;
    const int first = (2 * slice + 1) * (model->image->height - sample->slice_rows) / (2 * sample->slices);
    webpxi_span span = {0, 0, 0, 0};
    webpxi_new_image rows;
    uint32_t *const pixels = webpxi_open_rows(coder, first, first + sample->slice_rows, scratch, &rows);
    const int is_opaque = webpxi_predict_rows(model, first, first + sample->slice_rows, NULL, 1, space + 1, pixels);
    const int variety = rows.content.colors ? WEBPXI_ONLY_GREEN_VARIES
                        : is_opaque         ? WEBPXI_COLORS_VARY
                                            : WEBPXI_ALPHA_VARIES;
    webpxi_parse_rows(coder, &rows, scratch);
    rows.tile_groups = space->tile_groups;
    rows.group_count = sample->classes;
    if (coder->ranks) webpxi_group_tiles(coder, &rows);
    const uint32_t *token = rows.tokens;
    for (int at = sample->has_context * rows.width, next = 0; at < rows.size; token++) {
        next += webpxi_token_length(*token);
        for (; at < next; at = webpxi_token_code(*token) ? next : WEBPXI_MIN(next, span.end)) {
            if (at >= span.end) webpxi_enter_span(&rows, &span, at);
            uint32_t *const histogram = space->histograms + span.group * WEBPXI_AT_CACHE;
            if (webpxi_token_code(*token)) {
                webpxi_count_copy(histogram, *token);
            } else {
                webpxi_count_literals(histogram, pixels + at, WEBPXI_MIN(next, span.end) - at, variety);
            }
        }
    }
}

static inline uint32_t webpxi_sum_of(const uint32_t *counts, int size) {
    uint32_t sums[8] = {0};
    for (int i = 0; i < size; i += 8) webpxi_add_counts(sums, counts + i, 8);
    return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7];
}

WEBPXI_BEGIN_COMPACT

/* Takes a sample of the open model, with tiles in this many ranks, or in no classes for 0. */
WEBPXI_NOINLINE const webpx_error *webpxi_take_sample(webpxi_quick_coder *coder, int ranks, webpxi_sample *sample) {
    webpxi_new_image *image = &coder->encoder->coder.image;
    /* A quarter of a small picture, a sixteenth of a middling one, and less of a large one. */
    const int pixels = WEBPXI_MAX(WEBPXI_MIN(image->size / 4, 4096),
                                  WEBPXI_MAX(WEBPXI_MIN(image->size / 24, 1 << 15), image->size / 64));
    uint32_t literals = 0;
    coder->ranks = ranks;
    for (int i = 0; i < WEBPXI_CLASSES; i++) coder->class_groups[i] = (uint8_t)i;
    memset(coder->group_bits, 255, sizeof coder->group_bits);
    webpxi_size_tiles(image, WEBPXI_MEASURED_BITS);
    sample->coder = coder;
    sample->slice_rows = WEBPXI_MIN(WEBPXI_SLICE_ROWS, image->height);
    sample->has_context = sample->slice_rows > 1 && !image->content.is_photographic;
    sample->slices = WEBPXI_MIN(pixels / (sample->slice_rows * image->width) + 2, image->height / sample->slice_rows);
    sample->classes = WEBPXI_MAX(ranks * WEBPXI_VARIETIES, 1);
    sample->histograms = (uint32_t *)webpxi_worker_scratch(image->runner, 0);
    WEBPXI_TRY(webpxi_tally_jobs(image->runner, sample->slices, webpxi_count_slice, sample,
                                 sample->classes * WEBPXI_AT_CACHE));
    for (int i = 0; i < sample->classes; i++)
        literals += webpxi_sum_of(sample->histograms + i * WEBPXI_AT_CACHE + WEBPXI_AT_ALPHA, 256);
    sample->literal_percent =
        (int)((uint64_t)literals * 100 /
              (uint32_t)(sample->slices * (sample->slice_rows - sample->has_context) * image->width));
    return NULL;
}

/* The picture's rows for each of the sample's, in sixteenths. */
static inline uint32_t webpxi_sample_scale(const webpxi_sample *sample) {
    return (uint32_t)(16 * sample->coder->encoder->source.height /
                      (sample->slices * (sample->slice_rows - sample->has_context)));
}

WEBPXI_END_COMPACT

#endif
