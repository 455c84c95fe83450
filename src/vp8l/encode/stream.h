/* The encoder's state, and the writing of a whole stream from it. */
#ifndef WEBPXI_ENCODE_STREAM_H
#define WEBPXI_ENCODE_STREAM_H

#include "cross_color.h"
#include "predictors.h"

/* No stream is longer than its pixels verbatim, with their flat codes. */
static inline uint64_t webpxi_stream_bound(int width, int height) {
    return (uint64_t)width * (uint64_t)height * 4 + 128;
}

/* Takes each stream that is shorter than all before it. *room is where to write it, or NULL to skip that. */
typedef const webpx_error *webpxi_stream_sink(void *owner, size_t size, int has_alpha, uint8_t **room);

typedef struct webpxi_encoder {
    webpxi_crew crew;
    const webpxi_effort *effort;
    webpxi_model model;
    webpxi_coder coder;
    webpxi_palette *palette;
    uint32_t *contacts;
    webpxi_bit_writer head; /* all of the stream before the picture's codes */
    webpxi_stream_sink *sink;
    void *owner;
    uint64_t best_size;
} webpxi_encoder;

/* What any job needs of its thread's scratch, but for rows. */
typedef union webpxi_any_space {
    webpxi_cache_space cache;
    webpxi_cache_tally tally;
    webpxi_color_tile color;
    webpxi_greedy_space greedy;
    webpxi_parser parser;
    webpxi_shaping_space shaping;
    webpxi_tile_space tile;
} webpxi_any_space;

static inline int webpxi_tiles_in(const webpxi_source *source, int bits) {
    return webpxi_vp8l_tile_count(source->width, bits) * webpxi_vp8l_tile_count(source->height, bits);
}

/* Makes all the working memory at once, for the source and effort that are set. */
static inline const webpx_error *webpxi_encoder_init(webpxi_encoder *encoder, int threads) {
    const webpxi_source *source = &encoder->model.source;
    const webpxi_effort *effort = encoder->effort;
    const webpxi_coding *coding = &effort->coding;
    webpxi_crew *crew = &encoder->crew;
    webpxi_coder *coder = &encoder->coder;
    const int size = source->width * source->height;
    const int cells = webpxi_cell_count(source->width, source->height, effort->modelling.strip_step);
    const int group_bits = coding->tile_trials ? 2 : 3, mode_bits = effort->modelling.finest_bits;
    const int map_size = webpxi_tiles_in(source, coding->groups > 1 ? WEBPXI_MIN(group_bits, mode_bits) : mode_bits);
    const size_t rows = (size_t)webpxi_row_room(source->width) * (WEBPXI_CELL + 1) * sizeof(uint32_t);

    webpxi_plane_set_size(&coder->plane, source->width, source->height);
    WEBPXI_TRY(webpxi_crew_hire(crew, WEBPXI_MIN(threads, coder->plane.band_count),
                                WEBPXI_MAX(rows, sizeof(webpxi_any_space))));
    WEBPXI_ALLOC(&crew->memory, encoder->palette, webpxi_palette, 1);
    WEBPXI_ALLOC(&crew->memory, encoder->model.residuals, uint32_t, size);
    WEBPXI_ALLOC(&crew->memory, encoder->model.modes.pixels, uint32_t, webpxi_tiles_in(source, mode_bits));
    WEBPXI_TRY(webpxi_plane_init(&coder->plane, crew, coding, size, cells * (int)(sizeof(webpxi_cell) / 4),
                                 WEBPXI_MIN(coding->groups, size / 512 + 1)));
    WEBPXI_TRY(webpxi_plane_init(&coder->map_plane, crew, coding, WEBPXI_MAX(map_size, WEBPXI_VP8L_MAX_PALETTE), 0, 1));
    encoder->model.plane = &coder->plane;
    if (coding->groups == 1) return NULL;
    const int tiles = webpxi_tiles_in(source, group_bits);
    WEBPXI_ALLOC(&crew->memory, encoder->model.factors.pixels, uint32_t, webpxi_tiles_in(source, 3));
    WEBPXI_ALLOC(&crew->memory, coder->group_map, uint32_t, tiles);
    WEBPXI_ALLOC(&crew->memory, coder->kept_groups, uint8_t, tiles);
    return webpxi_tile_lists_init(&coder->lists, &coder->plane, group_bits, coding->tile_trials ? 12 : 2);
}

static inline const webpx_error *webpxi_write_transform(webpxi_encoder *encoder, webpxi_vp8l_transform_type type,
                                                        const webpxi_tile_map *map) {
    webpxi_put_bits(&encoder->head, 1 | (int)type << 1 | (map->bits - WEBPXI_VP8L_MIN_TILE_BITS) << 3, 6);
    return webpxi_write_map(&encoder->coder.map_plane, map->pixels, map->wide, map->high, &encoder->head);
}

static inline int webpxi_has_alpha(const webpxi_model *model) {
    return memchr(model->opaque_bands, 0, (size_t)model->plane->band_count) != NULL;
}

static inline int webpxi_changes_colors(const webpxi_model *model) {
    for (int i = 0; model->recolors && i < model->factors.wide * model->factors.high; i++)
        if (model->factors.pixels[i] != WEBPXI_ARGB_BLACK) return 1;
    return 0;
}

WEBPXI_NOINLINE const webpx_error *webpxi_write_head(webpxi_encoder *encoder) {
    const webpxi_model *model = &encoder->model;
    const webpxi_plane *plane = model->plane;
    const webpxi_palette *palette = model->source.palette;
    webpxi_bit_writer *head = &encoder->head;
    webpxi_bits_rewind(head);
    WEBPXI_TRY(webpxi_bits_reserve(head, &encoder->crew.memory, 128));
    webpxi_put_bits(head, WEBPXI_VP8L_SIGNATURE, 8);
    webpxi_put_bits(head, model->source.width - 1, WEBPXI_VP8L_SIZE_BITS);
    webpxi_put_bits(head, model->source.height - 1, WEBPXI_VP8L_SIZE_BITS);
    webpxi_put_bits(head, webpxi_has_alpha(model), 4);
    if (model->source.subtract_green) webpxi_put_bits(head, 1 | WEBPXI_VP8L_SUBTRACT_GREEN << 1, 3);
    if (palette) {
        uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE];
        webpxi_palette_deltas(palette, deltas);
        webpxi_put_bits(head, 1 | WEBPXI_VP8L_PALETTE << 1 | (palette->size - 1) << 3, 11);
        WEBPXI_TRY(webpxi_write_map(&encoder->coder.map_plane, deltas, palette->size, 1, head));
    }
    if (model->predicts) WEBPXI_TRY(webpxi_write_transform(encoder, WEBPXI_VP8L_PREDICTOR, &model->modes));
    if (webpxi_changes_colors(model))
        WEBPXI_TRY(webpxi_write_transform(encoder, WEBPXI_VP8L_CROSS_COLOR, &model->factors));
    webpxi_put_bits(head, 0, 1);
    webpxi_write_cache_bits(plane, head);
    webpxi_put_bits(head, plane->group_count > 1, 1);
    if (plane->group_count == 1) return NULL;
    webpxi_put_bits(head, plane->tile_bits - WEBPXI_VP8L_MIN_TILE_BITS, 3);
    webpxi_draw_group_map(&encoder->coder);
    return webpxi_write_map(&encoder->coder.map_plane, encoder->coder.group_map, plane->tiles_wide, plane->tiles_high,
                            head);
}

/* Writes the stream if it is the shortest so far. The plane's codes are built, and with them it takes `bits`. */
WEBPXI_NOINLINE const webpx_error *webpxi_offer_coded(webpxi_encoder *encoder, uint64_t bits, uint64_t *size) {
    uint8_t *room;
    WEBPXI_TRY(webpxi_write_head(encoder));
    *size = (webpxi_bits_written(&encoder->head) + bits + 7) / 8;
    if (*size >= encoder->best_size) return NULL;
    encoder->best_size = *size;
    WEBPXI_TRY(encoder->sink(encoder->owner, (size_t)*size, webpxi_has_alpha(&encoder->model), &room));
    if (!room) return NULL;
    webpxi_bit_writer writer = encoder->head;
    webpxi_bits_move(&writer, room, (size_t)*size);
    return webpxi_write_plane(&encoder->coder.plane, &writer);
}

/* The plane's histograms are lost. */
static inline const webpx_error *webpxi_offer(webpxi_encoder *encoder, uint64_t *size) {
    uint64_t bits;
    WEBPXI_TRY(webpxi_build_codes(&encoder->coder.plane, encoder->effort->coding.shapes, &bits));
    return webpxi_offer_coded(encoder, bits, size);
}

/* Eight bits a channel for a plane with no transforms: what keeps noise within the bound. */
static inline const webpx_error *webpxi_offer_verbatim(webpxi_encoder *encoder) {
    webpxi_plane *plane = &encoder->coder.plane;
    uint64_t bits, size;
    for (int band = 0; band < plane->band_count; band++) {
        const int start = webpxi_band_start(plane, band);
        webpxi_put_literals(plane->tokens + start, webpxi_band_start(plane, band + 1) - start);
    }
    memset(plane->histograms, 0, (size_t)webpxi_plane_stride(plane) * sizeof(uint32_t));
    for (uint32_t value = 0; value < WEBPXI_VP8L_LITERALS; value++)
        webpxi_count_literal(plane->histograms, value * 0x01010101u);
    WEBPXI_TRY(webpxi_build_codes(plane, 0, &bits));
    return webpxi_offer_coded(encoder, bits + (uint64_t)plane->size * 32 - WEBPXI_VP8L_LITERALS * 32, &size);
}

#endif
