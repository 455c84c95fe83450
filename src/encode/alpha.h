/* Writes the payload of an ALPH chunk: a filtered plane, through the lossless encoder (RFC 9649, section 2.7.1.2). */
#ifndef WEBPXI_ENCODE_ALPHA_H
#define WEBPXI_ENCODE_ALPHA_H

#include "../vp8l/encode/picture.h"

enum { WEBPXI_ALPHA_IS_COMPRESSED = 1, WEBPXI_ALPHA_FILTER_SHIFT = 2, WEBPXI_ALPHA_FILTERS = 4 };

typedef struct webpxi_alpha_encoder {
    webpxi_vp8l_encoder *lossless;
    webpxi_workspace payload_space, filter_space;
    uint8_t *plane, *filtered, *payload;
    int width, height, filter;
    int first_row, row_count; /* what is being coded: a sample, or all */
    size_t size, sample_size; /* of the payload, and of the last sample's */
    uint8_t levels[256];
} webpxi_alpha_encoder;

static void webpxi_plan_alpha_payload(webpxi_layout *layout, void *owner) {
    webpxi_alpha_encoder *alpha = (webpxi_alpha_encoder *)owner;
    alpha->payload = WEBPXI_LAY_OUT(layout, uint8_t, alpha->size);
}

static void webpxi_plan_filtered_alpha(webpxi_layout *layout, void *owner) {
    webpxi_alpha_encoder *alpha = (webpxi_alpha_encoder *)owner;
    alpha->filtered = WEBPXI_LAY_OUT(layout, uint8_t, alpha->width * alpha->row_count);
}

static const webpx_error *webpxi_place_alpha(void *owner, size_t size, int has_alpha, uint8_t **room) {
    webpxi_alpha_encoder *alpha = (webpxi_alpha_encoder *)owner;
    (void)has_alpha;
    *room = NULL;
    alpha->sample_size = size;
    if (alpha->row_count < alpha->height || 1 + size >= alpha->size) return NULL;
    alpha->size = 1 + size;
    alpha->payload[0] = (uint8_t)(WEBPXI_ALPHA_IS_COMPRESSED | alpha->filter << WEBPXI_ALPHA_FILTER_SHIFT);
    *room = alpha->payload + 1;
    return NULL;
}

static const webpx_error *webpxi_reduce_alpha_row(void *state, int y, int worker) {
    const webpxi_alpha_encoder *alpha = (const webpxi_alpha_encoder *)state;
    uint8_t *row = alpha->plane + (ptrdiff_t)y * alpha->width;
    (void)worker;
    for (uint8_t *end = row + alpha->width; row < end; row++) *row = alpha->levels[*row];
    return NULL;
}

/* Evenly spaced levels that keep 0 and 255: two at quality 1, and twice as many for every 14 more. */
static inline void webpxi_choose_alpha_levels(webpxi_alpha_encoder *alpha, int quality) {
    const int steps = (14 + quality % 14) * (2 << quality / 14) / 14 - 1;
    for (int value = 0; value < 256; value++)
        alpha->levels[value] = (uint8_t)(((value * steps + 127) / 255 * 255 + steps / 2) / steps);
}

/* The filters are none, horizontal, vertical and gradient. */
WEBPXI_NOINLINE void webpxi_filter_alpha(const webpxi_alpha_encoder *alpha, int filter, int y, uint8_t *to) {
    const int width = alpha->width;
    const uint8_t *row = alpha->plane + (ptrdiff_t)y * width, *above = y ? row - width : row;
    to[0] = (uint8_t)(row[0] - (y ? above[0] : 0));
    if (!y || filter == 1) {
        for (int x = 1; x < width; x++) to[x] = (uint8_t)(row[x] - row[x - 1]);
    } else if (filter == 2) {
        for (int x = 1; x < width; x++) to[x] = (uint8_t)(row[x] - above[x]);
    } else {
        for (int x = 1; x < width; x++)
            to[x] = (uint8_t)(row[x] - webpxi_clamp_byte(row[x - 1] + above[x] - above[x - 1]));
    }
}

static const webpx_error *webpxi_filter_alpha_row(void *state, int y, int worker) {
    const webpxi_alpha_encoder *alpha = (const webpxi_alpha_encoder *)state;
    (void)worker;
    webpxi_filter_alpha(alpha, alpha->filter, alpha->first_row + y, alpha->filtered + (ptrdiff_t)y * alpha->width);
    return NULL;
}

/* All but the payload. */
WEBPXI_NOINLINE void webpxi_release_alpha_work(webpxi_alpha_encoder *alpha) {
    webpxi_workspace_release(alpha->lossless->memory, &alpha->lossless->workspace);
    webpxi_workspace_release(alpha->lossless->memory, &alpha->filter_space);
}

/* A large plane must be coded in about nine bytes a pixel, which would rule out every effort but the first. So for
   planes the second is a lean form of the default, with no palette, cache or hash chain. */
static inline void webpxi_make_plane_efforts(webpxi_effort_row *table) {
    static const int16_t changes[][2] = {{offsetof(webpxi_effort, tries_palette), 0},
                                         {offsetof(webpxi_effort, modelling.finest_bits), 3},
                                         {offsetof(webpxi_effort, coding.cache_sizes), 0},
                                         {offsetof(webpxi_effort, coding.passes), 2},
                                         {offsetof(webpxi_effort, coding.sparse_passes), 0},
                                         {offsetof(webpxi_effort, coding.search.near_sources), 12},
                                         {offsetof(webpxi_effort, coding.drawing_search.near_sources), 24},
                                         {offsetof(webpxi_effort, coding.list_room), 1},
                                         {offsetof(webpxi_effort, coding.groups), 12},
                                         {offsetof(webpxi_effort, coding.finest_tile_bits), 4}};
    memcpy(table, webpxi_effort_table(), WEBPXI_EFFORT_ROWS * sizeof *table);
    for (webpxi_effort_row *row = table; row < table + WEBPXI_EFFORT_ROWS; row++)
        for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
            if (row->offset == changes[i][0]) row->values[0] = changes[i][1];
}

/* Codes the rows with a filter. If they are the whole plane, it keeps the payload if that is the shortest yet. */
WEBPXI_NOINLINE const webpx_error *webpxi_try_alpha_filter(webpxi_alpha_encoder *alpha, int filter, int effort,
                                                           const webpxi_progress *progress) {
    const webpxi_progress start = webpxi_progress_part(progress, 0, 0, 1);
    webpxi_vp8l_request request;
    webpxi_input input;
    webpxi_effort_row efforts[WEBPXI_EFFORT_ROWS];
    alpha->filter = filter;
    /* What the last try's threads took must not decide whether this one fits. */
    if (alpha->lossless->memory->capped) webpxi_release_alpha_work(alpha);
    if (filter) {
        WEBPXI_TRY(
            webpxi_workspace_plan(alpha->lossless->memory, &alpha->filter_space, webpxi_plan_filtered_alpha, alpha));
        WEBPXI_TRY(
            webpxi_parallel_for(alpha->lossless->pool, 1, alpha->row_count, webpxi_filter_alpha_row, alpha, &start));
    }
    WEBPXI_TRY(webpxi_input_open(&input,
                                 filter ? alpha->filtered : alpha->plane + (ptrdiff_t)alpha->first_row * alpha->width,
                                 alpha->width, alpha->row_count, 0, WEBPX_GRAY, 0));
    memset(&request, 0, sizeof request);
    request.effort = effort;
    request.is_headerless = 1;
    request.progress = *progress;
    request.sink = webpxi_place_alpha;
    request.owner = alpha;
    webpxi_make_plane_efforts(efforts);
    return webpxi_encode_by_table(alpha->lossless, &input, &request, efforts);
}

/* The lossless encoder has predictors of its own, so a filter seldom helps, and no entropy of the residuals tells
   when. The first `count` filters are tried at the least effort, on the middle half of the rows. */
static inline const webpx_error *webpxi_choose_alpha_filter(webpxi_alpha_encoder *alpha, int count,
                                                            const webpxi_progress *progress, int *best) {
    size_t least = SIZE_MAX;
    alpha->first_row = alpha->height / 4;
    alpha->row_count = alpha->height - 2 * alpha->first_row;
    *best = 0;
    for (int filter = 0; count > 1 && filter < count; filter++) {
        WEBPXI_TRY(webpxi_try_alpha_filter(alpha, filter, 1, progress));
        if (alpha->sample_size < least) *best = filter;
        least = WEBPXI_MIN(least, alpha->sample_size);
    }
    alpha->first_row = 0;
    alpha->row_count = alpha->height;
    return NULL;
}

/* Sets alpha->payload and size. Below quality 100, it changes the plane. */
static inline const webpx_error *webpxi_encode_alpha(webpxi_alpha_encoder *alpha, uint8_t *plane, int width, int height,
                                                     int quality, int effort, int filters,
                                                     const webpxi_progress *progress) {
    const webpxi_progress start = webpxi_progress_part(progress, 0, 0, 1);
    const size_t plain_size = 1 + (size_t)width * (size_t)height;
    alpha->plane = plane;
    alpha->width = width;
    alpha->height = height;
    alpha->size = plain_size;
    WEBPXI_TRY(webpxi_workspace_plan(alpha->lossless->memory, &alpha->payload_space, webpxi_plan_alpha_payload, alpha));
    if (quality < 100) {
        webpxi_choose_alpha_levels(alpha, WEBPXI_MIN(quality, 98));
        WEBPXI_TRY(webpxi_parallel_for(alpha->lossless->pool, 1, height, webpxi_reduce_alpha_row, alpha, &start));
    }
    int filter;
    WEBPXI_TRY(webpxi_choose_alpha_filter(alpha, filters, &start, &filter));
    /* At the efforts that try every filter, the sample's choice must also beat no filter on the whole plane. */
    const int is_checked = filter && filters == WEBPXI_ALPHA_FILTERS;
    const webpxi_progress first = webpxi_progress_part(progress, 0, is_checked, 2),
                          rest = webpxi_progress_part(progress, is_checked, 2, 2);
    if (is_checked) WEBPXI_TRY(webpxi_try_alpha_filter(alpha, 0, effort, &first));
    WEBPXI_TRY(webpxi_try_alpha_filter(alpha, filter, effort, &rest));
    if (alpha->size < plain_size) return NULL;
    alpha->payload[0] = 0;
    memcpy(alpha->payload + 1, plane, plain_size - 1);
    return NULL;
}

#endif
