/* Adaptive quantisation: clusters the macroblocks' weights into segments, and sets their steps and filter levels.
   Smooth macroblocks have segments of their own, since they want a strong loop filter, which would wipe out texture. */
#ifndef WEBPXI_VP8_SEGMENTS_H
#define WEBPXI_VP8_SEGMENTS_H

#include "prices.h"

WEBPXI_BEGIN_COMPACT

/* Fewer visible macroblocks than this do not pay for the segments' header. */
enum { WEBPXI_VP8_FEWEST_TO_SEGMENT = 24 };

static inline int webpxi_vp8_log_step_of(int quality) {
    const int16_t *at = webpxi_vp8_log_steps + (quality - 1) / 5;
    return at[0] + (at[1] - at[0]) * ((quality - 1) % 5 + 1) / 5;
}

/* A photograph's AC step. The weights grow with the log step, and so undo a quarter of its change. */
static inline int webpxi_vp8_typical_step(int quality) {
    return webpxi_vp8_from_octaves(1390 + (webpxi_vp8_log_step_of(quality) - webpxi_vp8_log_step_of(75)) * 3 / 4) >> 8;
}

/* In cwebp, a quality number gives a busy picture a higher score than a calm one. This is how much finer that is. */
static inline int webpxi_vp8_refinement(int detail, int is_animated, int log_step) {
    const int excess = is_animated ? (detail - WEBPXI_VP8_BUSY_CLIP) * 2 : detail - webpxi_vp8_levelling[0];
    const int strength = is_animated ? (int)WEBPXI_VP8_CLIP_LEVELLING : webpxi_vp8_levelling[2];
    return webpxi_clamp(excess, 0, 64) * webpxi_clamp(log_step - webpxi_vp8_levelling[1], 0, 900) * strength >> 14;
}

static inline int webpxi_vp8_nearest(const int *centers, int count, int value) {
    int nearest = 0;
    while (nearest < count - 1 && 2 * value > centers[nearest] + centers[nearest + 1]) nearest++;
    return nearest;
}

static inline uint32_t webpxi_vp8_count_seen(const uint32_t counts[256]) {
    uint32_t seen = 0;
    for (int weight = 1; weight < 256; weight++) seen += counts[weight];
    return seen;
}

/* Lloyd's algorithm on the weights' logarithms. Gives up to `count` rising centres and their sizes, and returns how
 * many. */
WEBPXI_NOINLINE int webpxi_vp8_cluster_weights(const uint32_t counts[256], const int octaves[256], int count,
                                               int *centers, uint32_t *sizes) {
    const uint32_t seen = webpxi_vp8_count_seen(counts);
    uint32_t below = 0;
    for (int weight = 1; weight < 256; below += counts[weight++])
        for (int i = 0; i < count; i++)
            if (below * 2 * (uint32_t)count <= seen * (uint32_t)(2 * i + 1)) centers[i] = octaves[weight];
    for (int i = 1; i < count; i++) centers[i] = WEBPXI_MAX(centers[i], centers[i - 1] + webpxi_vp8_segment_gap);
    for (int rounds_left = count > 1 ? 8 : 1; rounds_left > 0; rounds_left--) {
        uint64_t sums[WEBPXI_VP8_SEGMENTS] = {0};
        int kept = 0;
        memset(sizes, 0, (size_t)count * sizeof *sizes);
        for (int weight = 1; weight < 256; weight++) {
            if (!counts[weight]) continue;
            const int i = webpxi_vp8_nearest(centers, count, octaves[weight]);
            sizes[i] += counts[weight];
            sums[i] += (uint64_t)counts[weight] * (uint32_t)octaves[weight];
        }
        for (int i = 0; i < count; i++) {
            if (!sizes[i]) continue;
            const int center = (int)(sums[i] / sizes[i]);
            if (kept && center - centers[kept - 1] < webpxi_vp8_segment_gap) {
                sizes[kept - 1] += sizes[i];
                continue;
            }
            sizes[kept] = sizes[i];
            centers[kept++] = center;
        }
        count = WEBPXI_MAX(kept, 1);
    }
    return count;
}

/* The index whose step is nearest to these octaves, among those of `kind`, which is a place in a quantiser. */
WEBPXI_NOINLINE int webpxi_vp8_index_of(int kind, int octaves) {
    const int wanted = webpxi_vp8_from_octaves(WEBPXI_MAX(octaves, 0)), factor = kind == 2   ? 256
                                                                                 : kind == 3 ? 198
                                                                                             : 128;
    int index = 0;
    for (; index < 127; index++) {
        const int two_steps = kind % 2 ? webpxi_vp8_ac_factors[index] + webpxi_vp8_ac_factors[index + 1]
                                       : webpxi_vp8_dc_factors[index] + webpxi_vp8_dc_factors[index + 1];
        if (two_steps * factor >= wanted) break;
    }
    return index;
}

/* An animation's frames must match, whatever part of the canvas each one holds. */
static inline int webpxi_vp8_is_drawing(const webpxi_vp8_frame *frame) {
    const int flatness = frame->means[WEBPXI_VP8_FLATNESS],
              detail = frame->means[WEBPXI_VP8_LUMA_DETAIL] - WEBPXI_VP8_NO_DETAIL;
    return !frame->is_animated && flatness >= WEBPXI_VP8_DRAWING_FLATNESS &&
           256 * detail >= WEBPXI_VP8_DRAWING_DETAIL * (256 - flatness);
}

static inline int webpxi_vp8_segment_octaves(const webpxi_vp8_frame *frame, int log_step, int center) {
    const int strength =
        webpxi_vp8_is_drawing(frame) ? (int)WEBPXI_VP8_DRAWING_SEGMENT_STRENGTH : webpxi_vp8_segment_strength;
    return log_step + webpxi_vp8_centered_log_step(log_step) * webpxi_vp8_step_tilt / 512 -
           (center - 6 * 256) * strength / 256;
}

static inline void webpxi_vp8_set_steps(webpxi_vp8_frame *frame, int log_step, const int *centers,
                                        const uint32_t *sizes) {
    webpxi_vp8_frame_header *header = &frame->header;
    int *const deltas[5] = {&header->luma_dc_delta, &header->y2_dc_delta, &header->y2_ac_delta,
                            &header->chroma_dc_delta, &header->chroma_ac_delta};
    uint64_t sum = 0, size = 0;
    for (int i = 0; i < frame->segment_count; i++) {
        sum += ((uint64_t)sizes[i] + 1) * (uint32_t)centers[i];
        size += (uint64_t)sizes[i] + 1;
    }
    const int typical = webpxi_vp8_segment_octaves(frame, log_step, (int)(sum / WEBPXI_MAX(size, 1)));
    header->quantiser = webpxi_vp8_index_of(1, typical);
    for (int i = 0; i < 5; i++) {
        const int kind = WEBPXI_MAX(i - 2, 0),
                  lead = frame->means[kind ? kind + 1 : 0] - frame->means[WEBPXI_VP8_LUMA_AC_WEIGHT];
        const int octaves = typical + webpxi_vp8_step_offsets[i] - lead * webpxi_vp8_step_strengths[kind] / 256;
        *deltas[i] = webpxi_clamp(webpxi_vp8_index_of(i + (i > 0), octaves) - header->quantiser, -15, 15);
    }
    header->sharpness = webpxi_vp8_is_drawing(frame) ? (int)WEBPXI_VP8_DRAWING_SHARPNESS : webpxi_vp8_sharpness;
    header->has_segments = header->has_segment_map = header->segments_are_absolute = frame->segment_count > 1;
    for (int i = 0; i < frame->segment_count; i++) {
        if (header->has_segments)
            header->segment_quantisers[i] =
                webpxi_vp8_index_of(1, webpxi_vp8_segment_octaves(frame, log_step, centers[i]));
        const webpxi_vp8_factors factors = webpxi_vp8_segment_factors(header, i);
        const int *const pairs[3] = {factors.luma, factors.y2, factors.chroma};
        int16_t *words = frame->quantisers[i].words;
        for (int k = 0; k < 8; k++) {
            const int step = 2 * pairs[k / 2 % 3][k % 2];
            words[k] = (int16_t)step;
            words[WEBPXI_VP8_RECIPROCALS + k] = (int16_t)((65536 + step / 2) / step);
        }

        const int level =
            WEBPXI_MIN(factors.luma[1] * webpxi_vp8_filter_strengths[i >= frame->first_smooth_segment] / 64, 63);
        if (header->has_segments) header->segment_filter_levels[i] = level;
        header->filter_level = WEBPXI_MAX(header->filter_level, level);
    }
}

/* In 256ths. A picture that is nearly all smooth slopes has none to keep, and would only be roughened. */
static inline int webpxi_vp8_texture_share(const webpxi_vp8_frame *frame, int log_step) {
    const uint32_t smooth = webpxi_vp8_count_seen(frame->weight_counts[1]);
    if (frame->is_animated || webpxi_vp8_is_drawing(frame) ||
        smooth / 3 > webpxi_vp8_count_seen(frame->weight_counts[0]))
        return 0;
    return webpxi_clamp(log_step - WEBPXI_VP8_TEXTURE_LOG_STEP, 0, 256);
}

/* What keeps each kind of still picture near cwebp's score. */
static inline int webpxi_vp8_kind_offset(const webpxi_vp8_frame *frame, int log_step) {
    if (webpxi_vp8_is_drawing(frame)) return WEBPXI_VP8_DRAWING_LOG_STEP;
    if (frame->alpha) return frame->is_animated ? 0 : (int)WEBPXI_VP8_CUTOUT_LOG_STEP;
    if (webpxi_vp8_macroblock_count(frame) < WEBPXI_VP8_PHOTO_MACROBLOCKS) return 0;
    return WEBPXI_VP8_PHOTO_LOG_STEP * webpxi_vp8_texture_share(frame, log_step) / 256;
}

/* Sets lambda, as what a unit of error costs in bits. That is all that the search knows of the quality. */
static inline void webpxi_vp8_set_scales(const webpxi_vp8_frame *frame, int log_step) {
    webpxi_vp8_search *search = frame->search;
    const int step = webpxi_vp8_from_octaves(log_step), is_drawing = webpxi_vp8_is_drawing(frame);
    const int step_error = is_drawing ? (int)WEBPXI_VP8_DRAWING_STEP_ERROR : webpxi_vp8_step_error;
    const int texture_share = webpxi_vp8_texture_share(frame, log_step);
    search->edge_scale = (int16_t)WEBPXI_MIN(8 * step_error * webpxi_vp8_beam_penalties[0] / step, INT16_MAX);
    for (int type = 0; type < 4; type++)
        for (int position = 0; position < 16; position++) {
            const int place = webpxi_vp8_zigzag[position];
            const int frequency = place / 4 + place % 4,
                      is_luma = type == WEBPXI_VP8_LUMA_AFTER_Y2 || type == WEBPXI_VP8_LUMA_WITH_DC;
            const int weight = webpxi_vp8_frequency_weights[type][frequency] +
                               (is_luma ? webpxi_vp8_texture_weights[frequency] * texture_share >> 8 : 0);
            const int scale = 4 * step_error * weight / step;
            /* In 128ths, what undoes the gain of the estimates' transform, which is greater at odd frequencies. */
            const int gain = type == WEBPXI_VP8_Y2 ? 512 : (place & 5) == 5 ? 102 : place & 5 ? 162 : 256;
            const int16_t *caps = webpxi_vp8_estimate_caps[type];
            int16_t *terms = search->estimate_terms[type][place];
            search->levels[type][position].scale = (int16_t)WEBPXI_MIN(scale, INT16_MAX);
            terms[0] = (int16_t)WEBPXI_MIN(scale * gain >> 7, INT16_MAX);
            terms[1] = (int16_t)((caps[0] + caps[1] * (place > 0) + caps[2] * frequency / 4 + 8) >> 4);
        }
}

WEBPXI_NOINLINE void webpxi_vp8_fit_segments(webpxi_vp8_frame *frame, const uint32_t *sizes) {
    uint64_t tallies[3][2] = {{0}};
    webpxi_vp8_tally(webpxi_vp8_segment_paths, sizes, frame->segment_count, tallies);
    for (int node = 0; node < 3; node++)
        frame->header.segment_probabilities[node] = webpxi_vp8_fit(tallies[node][0], tallies[node][1]);
    frame->common_segments[0] = 0;
    frame->common_segments[1] = WEBPXI_MIN(frame->first_smooth_segment, frame->segment_count - 1);
    for (int i = 0; i < frame->segment_count; i++) {
        frame->segment_prices[i] =
            (int16_t)webpxi_vp8_path_price(frame, frame->header.segment_probabilities, webpxi_vp8_segment_paths[i]);
        int *common = frame->common_segments + (i >= frame->first_smooth_segment);
        if (sizes[i] > sizes[*common]) *common = i;
    }
    if (!frame->first_smooth_segment) frame->common_segments[0] = frame->common_segments[1];
    if (frame->first_smooth_segment == frame->segment_count) frame->common_segments[1] = frame->common_segments[0];
}

/* Lists the segments from `first` to before `end` for each weight, the nearest first and the farthest repeated. */
WEBPXI_NOINLINE void webpxi_vp8_order_segments(const int octaves[256], const int *centers, int first, int end,
                                               uint8_t orders[256][WEBPXI_VP8_SEGMENTS]) {
    if (end - first == 1) memset(orders, first, 256 * sizeof *orders);
    for (int weight = 0; end - first > 1 && weight < 256; weight++) {
        int low = first + webpxi_vp8_nearest(centers + first, end - first, octaves[weight]), high = low + 1;
        for (int i = 0, segment = 0; i < WEBPXI_VP8_SEGMENTS; i++) {
            const int goes_down =
                !i || high == end || (low >= first && 2 * octaves[weight] <= centers[low] + centers[high]);
            if (i < end - first) segment = goes_down ? low-- : high++;
            orders[weight][i] = (uint8_t)segment;
        }
    }
}

/* Shares the segments between the rough and the smooth macroblocks. A kind too rare for one joins the other. */
static inline void webpxi_vp8_make_segments(webpxi_vp8_frame *frame, int *centers, uint32_t *sizes) {
    static const uint8_t smooth_percents[WEBPXI_VP8_SEGMENTS] = {2, 40, 75, 98};
    const uint32_t smooth = webpxi_vp8_count_seen(frame->weight_counts[1]),
                   seen = smooth + webpxi_vp8_count_seen(frame->weight_counts[0]);
    const int most =
        seen < WEBPXI_VP8_FEWEST_TO_SEGMENT || frame->fallback >= WEBPXI_VP8_NO_SEGMENTS ? 1 : (int)WEBPXI_VP8_SEGMENTS;
    int octaves[256] = {0}, for_smooth = 0, count = 0;
    uint32_t both[256];
    for (int weight = 0; weight < 256; weight++) {
        octaves[weight] = 8 * 256 - frame->bool_prices[weight];
        both[weight] = frame->weight_counts[0][weight] + frame->weight_counts[1][weight];
    }
    while (for_smooth < most && 100 * smooth > seen * smooth_percents[most > 1 ? for_smooth : 1]) for_smooth++;
    if (!for_smooth || for_smooth == most) {
        count = webpxi_vp8_cluster_weights(both, octaves, most, centers, sizes);
        frame->first_smooth_segment = for_smooth ? 0 : count;
        webpxi_vp8_order_segments(octaves, centers, 0, count, frame->nearest_segments[0]);
        memcpy(frame->nearest_segments[1], frame->nearest_segments[0], sizeof frame->nearest_segments[0]);
    }
    for (int is_smooth = 0; for_smooth && for_smooth < most && is_smooth < 2; is_smooth++) {
        const int first = frame->first_smooth_segment = count;
        count += webpxi_vp8_cluster_weights(frame->weight_counts[is_smooth], octaves,
                                            is_smooth ? for_smooth : most - for_smooth, centers + first, sizes + first);
        webpxi_vp8_order_segments(octaves, centers, first, count, frame->nearest_segments[is_smooth]);
    }
    frame->segment_count = count;
}

/* Starts the header afresh, but for its token probabilities. */
static inline void webpxi_vp8_set_quality(webpxi_vp8_frame *frame, int log_step) {
    int centers[WEBPXI_VP8_SEGMENTS] = {0};
    uint32_t sizes[WEBPXI_VP8_SEGMENTS] = {0};
    memset(&frame->header, 0, offsetof(webpxi_vp8_frame_header, token_probabilities));
    log_step += webpxi_vp8_kind_offset(frame, log_step);
    webpxi_vp8_make_segments(frame, centers, sizes);
    webpxi_vp8_set_steps(frame, log_step, centers, sizes);
    webpxi_vp8_set_scales(frame, log_step);
    webpxi_vp8_fit_segments(frame, sizes);
}

WEBPXI_END_COMPACT

#endif
