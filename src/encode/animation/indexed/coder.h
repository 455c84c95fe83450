/* Writes a frame of up to 256 colours, as those of GIFs are, as a VP8L stream. The picture encoder would try several
   recipes and parse optimally, in four times the time; what this loses by not doing so, it gains on optional pixels. */
#ifndef WEBPXI_INDEXED_CODER_H
#define WEBPXI_INDEXED_CODER_H

#include "model.h"

/* It reports no progress and uses no threads, so a larger frame is the picture encoder's. */
enum { WEBPXI_MOST_INDEXED_PIXELS = 1 << 21 };

/* Reads the frame into `canvases->frame` as indices, or says that it does not suit. To make room, the palette gives up
   the colours that have not changed, and then the hole, and with that the plan gives up blending. */
static inline int webpxi_read_indexed_frame(webpxi_indexed_coder *coder, const webpxi_canvases *canvases,
                                            webpxi_frame_plan *plan) {
    coder->width = plan->area.width;
    coder->height = plan->area.height;
    if (coder->width * coder->height > WEBPXI_MOST_INDEXED_PIXELS) return 0;
    coder->plane.own = (uint8_t *)canvases->frame;
    coder->plane.other = coder->plane.own + coder->width * coder->height + WEBPXI_PLANE_PADDING;
    for (coder->palette.takes_unchanged = 1; !webpxi_index_frame(canvases, plan, &coder->palette, &coder->plane);) {
        if (!plan->blends) return 0;
        plan->blends = coder->palette.takes_unchanged;
        coder->palette.takes_unchanged = 0;
    }
    return 1;
}

WEBPXI_BEGIN_COMPACT

/* Puts the colours in order, and numbers the indices so in coder->pixels. Of plain indices, it keeps only those that a
   literal names, but never so few that a decoder would expect bundles. Returns how many there are. */
static inline int webpxi_list_colors(webpxi_indexed_coder *coder, uint32_t *colors) {
    const webpxi_frame_palette *palette = &coder->palette;
    const int prunes = coder->form != WEBPXI_AS_RESIDUALS && coder->form != WEBPXI_AS_BUNDLES;
    uint8_t indices[WEBPXI_VP8L_MAX_PALETTE];
    int count = 0;
    for (int index = 0; index < palette->size; index++) indices[palette->ranks[index]] = (uint8_t)index;
    for (const uint8_t *index = indices; index < indices + palette->size; index++) {
        uint32_t is_used = !prunes;
        for (int group = 0; group < coder->plane.group_count; group++) is_used |= coder->plane.counts[group][*index];
        if (coder->form == WEBPXI_AS_INDICES) coder->pixels[*index] = (uint32_t)count << 8;
        colors[count] = palette->colors[*index];
        count += is_used != 0;
    }
    if (!prunes) memcpy(coder->pixels, coder->greens, sizeof coder->pixels);
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): a frame uses a colour */
    for (; prunes && count < WEBPXI_FEWEST_UNBUNDLED; count++) colors[count] = colors[count - 1];
    return count;
}

/* The colour-indexing transform (RFC 9649, section 3.5.4). Each colour is sent less the one before, as a literal. */
static inline void webpxi_write_frame_palette(webpxi_indexed_coder *coder, uint32_t *colors, int count) {
    webpxi_plane *map = &coder->map;
    for (int i = count - 1; i > 0; i--) colors[i] = webpxi_argb_subtract(colors[i], colors[i - 1]);
    map->groups[0] = 0;
    map->group_count = 1;
    map->symbols = map->token_count = count;
    memset(map->counts, 0, sizeof *map->counts);
    for (int i = 0; i < count; i++) {
        map->tokens[i].key = (uint16_t)i;
        map->tokens[i].tile = 0;
        map->counts[0][i] = 1;
    }
    webpxi_put_bits(&coder->writer->bits, 1 | WEBPXI_VP8L_PALETTE << 1 | (count - 1) << 3, 12); /* and no cache */
    webpxi_write_plane_codes(coder->writer, map, colors, 0);
    webpxi_write_plane_tokens(coder->writer, map);
}

/* One mode for all tiles: no cache, and five codes of one symbol, with which the map takes no bits. */
static inline void webpxi_write_one_predictor(webpxi_bit_writer *bits, int predictor) {
    webpxi_put_bits(bits, 1 | WEBPXI_VP8L_PREDICTOR << 1 | (WEBPXI_VP8L_MAX_TILE_BITS - WEBPXI_VP8L_MIN_TILE_BITS) << 3,
                    7);
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++, predictor = 0)
        webpxi_describe_simple_code(bits, predictor, predictor);
}

/* RFC 9649, section 3.7.2.2. */
static inline void webpxi_write_entropy_image(webpxi_indexed_coder *coder) {
    webpxi_plane *plane = &coder->plane, *map = &coder->map;
    webpxi_drop_unused_groups(plane);
    webpxi_put_bits(&coder->writer->bits, plane->group_count > 1, 1);
    if (plane->group_count == 1) return;
    webpxi_put_bits(&coder->writer->bits, plane->tile_bits - WEBPXI_VP8L_MIN_TILE_BITS, 4); /* and no cache */
    webpxi_size_plane(map, plane->tiles_wide, plane->tile_count / plane->tiles_wide, plane->group_count);
    webpxi_sketch_plane(map, WEBPXI_VP8L_MAX_TILE_BITS);
    webpxi_parse_and_regroup(coder, map);
    webpxi_write_plane_codes(coder->writer, map, coder->greens, 1);
    webpxi_write_plane_tokens(coder->writer, map);
}

/* Codes the frame that has been read, once the workspace is laid out, and gives the size of its stream. */
static inline size_t webpxi_code_indexed_frame(webpxi_indexed_coder *coder, int *has_alpha) {
    webpxi_bit_writer *bits = &coder->writer->bits;
    uint32_t colors[WEBPXI_VP8L_MAX_PALETTE];
    webpxi_model_frame(coder);
    const int count = webpxi_list_colors(coder, colors), has_palette = coder->form != WEBPXI_AS_COLORS;
    *has_alpha = colors[0] < WEBPXI_ARGB_BLACK;
    *bits = webpxi_bit_writer_at(coder->head, coder->head_size);
    webpxi_put_bits(bits, WEBPXI_VP8L_SIGNATURE, 8);
    webpxi_put_bits(bits, (coder->width - 1) | (coder->height - 1) << WEBPXI_VP8L_SIZE_BITS, 2 * WEBPXI_VP8L_SIZE_BITS);
    webpxi_put_bits(bits, *has_alpha, 4);
    if (has_palette) webpxi_write_frame_palette(coder, colors, count);
    if (!has_palette) webpxi_put_bits(bits, 1 | WEBPXI_VP8L_SUBTRACT_GREEN << 1, 3);
    if (coder->form == WEBPXI_AS_RESIDUALS) webpxi_write_one_predictor(bits, coder->predictor);
    webpxi_put_bits(bits, 0, 2); /* no more transforms, and no cache */
    webpxi_write_entropy_image(coder);
    const uint32_t token_bits = webpxi_write_plane_codes(coder->writer, &coder->plane, coder->pixels, has_palette);
    return (size_t)((webpxi_bits_written(bits) + token_bits + 7) / 8);
}

static inline void webpxi_write_indexed_frame(const webpxi_indexed_coder *coder, uint8_t *to, size_t size) {
    webpxi_bits_move(&coder->writer->bits, to, size);
    webpxi_write_plane_tokens(coder->writer, &coder->plane);
}

WEBPXI_END_COMPACT

#endif
