/* The coder of indexed frames: its state, and the choices that take a frame's indices to tokens and groups. */
#ifndef WEBPXI_INDEXED_MODEL_H
#define WEBPXI_INDEXED_MODEL_H

#include "groups.h"
#include "palette.h"
#include "parse.h"
#include "prediction.h"
#include "writer.h"

/* What the plane holds. */
typedef enum webpxi_plane_form {
    WEBPXI_AS_INDICES,
    WEBPXI_AS_RESIDUALS,
    WEBPXI_AS_BUNDLES,
    WEBPXI_AS_COLORS /* indices, but the stream has the colours themselves and no palette */
} webpxi_plane_form;

enum { WEBPXI_FEWEST_UNBUNDLED = 17 /* colours */ };

/* Tuned on the benchmark's GIFs, where half or twice any of these changes the sizes by under 1%. */
enum {
    WEBPXI_SPARSE_PERCENT = 6, /* a sketch with fewer literals for 100 pixels gets tiles of 16 a side, and not 8 */
    WEBPXI_SPARSE_TILE_BITS = 4,
    WEBPXI_REPARSED_PERCENT = 25, /* a parse with fewer tokens has time to be done again at its own prices */
    WEBPXI_BITS_FOR_A_GROUP = 4000,
    WEBPXI_GROUP_BITS_FOR_AN_INDEX = 25, /* more, since its code must describe them */
    WEBPXI_REGROUPINGS = 2,              /* of the sketch */
    WEBPXI_LITERALS_FOR_A_COLOR = 32,    /* with more, a palette is sure to pay */
    WEBPXI_SHORTEST_PREDICTED_SIDE = 24, /* fewer rows tell too little */
    WEBPXI_FRAMES_FOR_A_CHECK = 8,       /* that prediction still pays */
    WEBPXI_FRAMES_FOR_A_HOLE_CHECK = 4,
    WEBPXI_MANY_SHADES = 96,
    /* Prices for the first parse: a length, a neighbour's distance, and any other. */
    WEBPXI_FIRST_LENGTH_PRICE = 23 * WEBPXI_PLANE_BIT / 4,
    WEBPXI_FIRST_NEAR_PRICE = 3 * WEBPXI_PLANE_BIT,
    WEBPXI_FIRST_FAR_PRICE = 9 * WEBPXI_PLANE_BIT / 2
};

typedef struct webpxi_indexed_coder {
    webpxi_encode_kernels kernels;
    uint8_t small_logs[WEBPXI_SMALL_COUNTS];
    uint8_t shades[2][WEBPXI_VP8L_LITERALS]; /* of residuals, and of bundles */
    uint32_t greens[WEBPXI_VP8L_LITERALS];   /* each index as a pixel */

    /* Carried from frame to frame. */
    int tile_bits, fills_holes;
    unsigned sketches;
    int predicted_in_a_row; /* frames */

    int width, height;
    webpxi_frame_palette palette;
    webpxi_plane_form form;
    int predictor;
    uint32_t pixels[WEBPXI_VP8L_LITERALS]; /* that the indices are written as */

    webpxi_workspace workspace;
    webpxi_plane plane, map; /* the second is for the entropy image, and the palette */
    webpxi_plane_parser parser;
    webpxi_plane_writer *writer;
    webpxi_group_prices *tile_prices;
    uint32_t *tile_sums;
    uint8_t *head; /* room for all of the stream before the frame's tokens */
    size_t head_size;
} webpxi_indexed_coder;

WEBPXI_BEGIN_COMPACT

/* It must be zeroed first, and must not move. */
static inline void webpxi_indexed_coder_init(webpxi_indexed_coder *coder) {
    webpxi_encode_kernels_init(&coder->kernels, webpxi_cpu_level());
    coder->plane.small_logs = coder->map.small_logs = coder->small_logs;
    for (int i = 0; i < WEBPXI_VP8L_LITERALS; i++) {
        coder->small_logs[i] = webpxi_small_log(i);
        coder->shades[0][i] = (uint8_t)WEBPXI_MIN(16 * WEBPXI_MIN(i, 256 - i), 255);
        coder->shades[1][i] = (uint8_t)i;
        coder->greens[i] = (uint32_t)i << 8;
    }
    coder->tile_bits = WEBPXI_SPARSE_TILE_BITS - 1;
}

static void webpxi_lay_out_indexed_coder(webpxi_layout *layout, void *owner) {
    webpxi_indexed_coder *coder = (webpxi_indexed_coder *)owner;
    const int size = coder->width * coder->height;
    const int tiles_wide = webpxi_vp8l_tile_count(coder->width, WEBPXI_SPARSE_TILE_BITS - 1);
    const int tiles = WEBPXI_MAX(tiles_wide * webpxi_vp8l_tile_count(coder->height, WEBPXI_SPARSE_TILE_BITS - 1),
                                 WEBPXI_VP8L_MAX_PALETTE);
    webpxi_lay_out_plane(layout, &coder->plane, size, tiles, WEBPXI_PLANE_GROUPS);
    webpxi_lay_out_plane(layout, &coder->map, tiles, tiles, 1);
    webpxi_lay_out_parser(layout, &coder->parser, coder->width, size);
    coder->map.own = coder->map.other = coder->plane.groups;
    coder->writer = WEBPXI_LAY_OUT(layout, webpxi_plane_writer, 1);
    coder->tile_prices = WEBPXI_LAY_OUT(layout, webpxi_group_prices, tiles_wide);
    coder->tile_sums = WEBPXI_LAY_OUT(layout, uint32_t, tiles);
    /* No pixel of the map takes over four bytes, no colour over eight, and no code over one for each symbol. */
    coder->head_size =
        4 * (size_t)tiles + 8 * (size_t)WEBPXI_VP8L_MAX_PALETTE + (WEBPXI_PLANE_GROUPS + 5) * (size_t)WEBPXI_KEYS;
    coder->head = WEBPXI_LAY_OUT(layout, uint8_t, coder->head_size);
}

/* Sketches the plane in tiles that suit it. Where text has scrolled or a camera's noise has changed, holes are chance
   and only break up the picture, so they are left only in stretches where nothing has changed. Frames are alike, so
   that is weighed on one in a few. */
static inline uint32_t webpxi_sketch_frame(webpxi_indexed_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    uint8_t *const with_holes = plane->other;
    const int guess = coder->tile_bits;
    if (guess == WEBPXI_SPARSE_TILE_BITS || coder->sketches++ % WEBPXI_FRAMES_FOR_A_HOLE_CHECK == 0) {
        const uint32_t cost = webpxi_sketch_plane(plane, guess);
        plane->other = plane->own;
        coder->fills_holes = webpxi_sketch_plane(plane, guess) < cost;
        plane->other = with_holes;
    }
    for (int at = 0; coder->fills_holes && at < plane->size; at += 8)
        if (webpxi_load_le64(with_holes + at)) memcpy(with_holes + at, plane->own + at, 8);
    const uint32_t cost = webpxi_sketch_plane(plane, guess);
    coder->tile_bits = WEBPXI_SPARSE_TILE_BITS - (plane->token_count * 100 >= plane->size * WEBPXI_SPARSE_PERCENT);
    return coder->tile_bits == guess ? cost : webpxi_sketch_plane(plane, coder->tile_bits);
}

/* Gives a sketch its groups and their prices, and returns what it costs in them. */
WEBPXI_NOINLINE uint32_t webpxi_group_frame(webpxi_indexed_coder *coder, const uint8_t *shades) {
    webpxi_plane *plane = &coder->plane;
    const uint32_t cost = webpxi_sketch_frame(coder);
    uint32_t bits_for_one = WEBPXI_BITS_FOR_A_GROUP;
    for (int index = 0; index < plane->symbols; index++)
        bits_for_one += plane->counts[0][index] ? WEBPXI_GROUP_BITS_FOR_AN_INDEX : 0;
    const int count = (int)WEBPXI_MIN(cost / WEBPXI_PLANE_BIT / bits_for_one, (uint32_t)WEBPXI_PLANE_GROUPS);
    if (count < 2) return cost;
    webpxi_seed_groups(plane, count, shades, coder->tile_sums);
    webpxi_regroup(plane, WEBPXI_REGROUPINGS, coder->tile_prices);
    return webpxi_price_plane(plane);
}

WEBPXI_END_COMPACT

/* Takes a plane from its sketch's prices to its tokens and their counts. */
WEBPXI_NOINLINE void webpxi_parse_and_regroup(webpxi_indexed_coder *coder, webpxi_plane *plane) {
    webpxi_start_parser(&coder->parser, plane);
    for (int group = 0; group < WEBPXI_PLANE_GROUPS; group++) {
        for (int key = WEBPXI_KEY_LENGTH; key < WEBPXI_KEY_OPTIONAL; key++)
            plane->prices[key][group] =
                (uint16_t)(key < WEBPXI_KEY_DISTANCE ? WEBPXI_FIRST_LENGTH_PRICE : WEBPXI_FIRST_FAR_PRICE);
        for (int i = 0; i < WEBPXI_NEAR_SOURCES; i++)
            plane->prices[coder->parser.neighbor_keys[i]][group] = WEBPXI_FIRST_NEAR_PRICE;
    }
    for (int is_first = 1;; is_first = 0) {
        webpxi_parse_plane(&coder->parser, plane);
        if (plane->group_count > 1) webpxi_regroup(plane, 1, coder->tile_prices);
        if (!is_first || plane->token_count * 100 > plane->size * WEBPXI_REPARSED_PERCENT) break;
        webpxi_price_plane(plane);
    }
    webpxi_count_plane(plane);
}

WEBPXI_BEGIN_COMPACT

/* About what these pixels take, with their codes: one for each of the palette's colours, as often as `counts` says. */
WEBPXI_NOINLINE uint64_t webpxi_pixels_cost(webpxi_indexed_coder *coder, const uint32_t *pixels,
                                            const uint32_t *counts) {
    uint64_t cost = 0;
    webpxi_count_channels(coder->writer, pixels, counts, coder->palette.size);
    for (int code = WEBPXI_VP8L_GREEN; code <= WEBPXI_VP8L_ALPHA; code++)
        cost += webpxi_alphabet_cost(&coder->kernels, coder->writer->channels[code], NULL, WEBPXI_VP8L_LITERALS);
    return cost;
}

/* Counts the pixels that differ from those to the left and above. Returns 0 if they are more than `most`. */
WEBPXI_NOINLINE int webpxi_count_edges(const webpxi_plane *plane, const uint8_t *indices, int most, uint32_t *counts) {
    const int width = plane->width;
    memset(counts, 0, WEBPXI_VP8L_LITERALS * sizeof *counts);
    for (int start = 0; start < plane->size && most >= 0; start += 8) {
        if (webpxi_eight_are_copies(plane, indices, start)) continue;
        for (int at = start; at < WEBPXI_MIN(start + 8, plane->size); at++) {
            const int is_edge =
                (indices[at] != indices[at - (at > 0)]) & (indices[at] != indices[WEBPXI_MAX(at - width, 0)]);
            counts[indices[at]] += (uint32_t)is_edge;
            most -= is_edge;
        }
    }
    return most >= 0;
}

/* In a few pixels of grey, such as a letter, a palette costs more than it saves. If so, this leaves the colours, less
   their green, in coder->pixels, and drops the holes unless they pay for a code of alphas. */
static inline int webpxi_try_without_palette(webpxi_indexed_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    const webpxi_frame_palette *palette = &coder->palette;
    const int most = WEBPXI_LITERALS_FOR_A_COLOR * palette->size;
    uint32_t with_holes[WEBPXI_VP8L_LITERALS], without[WEBPXI_VP8L_LITERALS], is_kept[WEBPXI_VP8L_LITERALS];
    uint32_t *const pixels = coder->pixels;
    if (!webpxi_count_edges(plane, plane->other, most, with_holes)) return 0;
    for (int index = 0; index < palette->size; index++) {
        pixels[palette->ranks[index]] = palette->colors[index];
        is_kept[palette->ranks[index]] = with_holes[index] != 0;
    }
    for (uint32_t rank = 0, last = 0; rank < (uint32_t)palette->size; rank++) {
        const uint32_t color = pixels[rank];
        pixels[rank] = webpxi_argb_subtract(color, last);
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Branch): the ranks are a permutation */
        if (is_kept[rank]) last = color;
    }
    uint64_t indexed =
        webpxi_pixels_cost(coder, pixels, is_kept) + webpxi_pixels_cost(coder, coder->greens, with_holes);
    for (int index = 0; index < palette->size; index++)
        pixels[index] = webpxi_argb_subtract(palette->colors[index], (palette->colors[index] >> 8 & 255) * 0x010001);
    const uint64_t holed = webpxi_pixels_cost(coder, pixels, with_holes);
    const uint64_t whole =
        webpxi_count_edges(plane, plane->own, most, without) ? webpxi_pixels_cost(coder, pixels, without) : UINT64_MAX;
    indexed -= indexed / 8; /* a repeat that is not copied costs a bit in each code */
    if (whole <= WEBPXI_MIN(holed, indexed)) memcpy(plane->other, plane->own, (size_t)plane->size);
    return WEBPXI_MIN(whole, holed) <= indexed;
}

/* Only a parse tells what copies save on the indices. After prediction has won, it is spared on some frames. */
static inline int webpxi_prediction_pays(webpxi_indexed_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    const uint64_t sketched = webpxi_group_frame(coder, coder->palette.ranks);
    uint64_t predicted = UINT64_MAX;
    if (WEBPXI_MIN(plane->width, plane->height) >= WEBPXI_SHORTEST_PREDICTED_SIDE) {
        coder->predictor = webpxi_estimate_prediction(&coder->kernels, plane, coder->palette.ranks, &predicted);
        /* Groups will save on the residuals of many shades. Few make flat patches, which copies serve better. */
        predicted = predicted * (coder->palette.size >= WEBPXI_MANY_SHADES ? 90u : 115u) / 100;
    }
    if (predicted < sketched && coder->predicted_in_a_row % WEBPXI_FRAMES_FOR_A_CHECK) return 1;
    webpxi_parse_and_regroup(coder, plane);
    if (predicted >= sketched) return 0;
    uint64_t parsed = webpxi_price_plane(plane);
    for (int group = 0; group < plane->group_count; group++)
        parsed += WEBPXI_PLANE_BIT * (uint64_t)webpxi_plane_extra_bits(plane->counts[group]);
    return predicted < parsed;
}

/* Chooses the plane's form, and takes it as far as its counts. */
static inline void webpxi_model_frame(webpxi_indexed_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    webpxi_rank_colors(&coder->palette);
    if (webpxi_try_without_palette(coder)) {
        coder->form = WEBPXI_AS_COLORS;
        webpxi_sketch_plane(plane, WEBPXI_VP8L_MAX_TILE_BITS);
    } else if (coder->palette.size < WEBPXI_FEWEST_UNBUNDLED) {
        coder->form = WEBPXI_AS_BUNDLES;
        webpxi_bundle_plane(&coder->palette, plane);
        webpxi_group_frame(coder, coder->shades[1]);
    } else if (webpxi_prediction_pays(coder)) {
        coder->form = WEBPXI_AS_RESIDUALS;
        webpxi_predict_plane(plane, coder->palette.ranks, coder->predictor);
        webpxi_group_frame(coder, coder->shades[0]);
    } else {
        coder->form = WEBPXI_AS_INDICES;
    }
    coder->predicted_in_a_row =
        coder->form == WEBPXI_AS_RESIDUALS ? coder->predicted_in_a_row % WEBPXI_FRAMES_FOR_A_CHECK + 1 : 0;
    if (coder->form != WEBPXI_AS_INDICES) webpxi_parse_and_regroup(coder, plane);
}

WEBPXI_END_COMPACT

#endif
