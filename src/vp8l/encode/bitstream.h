/* Writes all of a stream that comes before the picture's tokens. */
#ifndef WEBPXI_VP8L_ENCODE_BITSTREAM_H
#define WEBPXI_VP8L_ENCODE_BITSTREAM_H

#include "encoder.h"

WEBPXI_BEGIN_COMPACT

/* No stream is longer than its pixels verbatim, with their flat codes. */
static inline uint64_t webpxi_vp8l_size_bound(int width, int height) {
    return (uint64_t)width * (uint64_t)height * 4 + 128;
}

static inline const webpx_error *webpxi_write_transform(webpxi_encoder *encoder, webpxi_vp8l_transform_type type,
                                                        const webpxi_tile_map *map, webpxi_bit_writer *head) {
    webpxi_put_bits(head, 1 | (int)type << 1 | (map->bits - WEBPXI_VP8L_MIN_TILE_BITS) << 3, 6);
    return webpxi_write_map(&encoder->coder.subimage, map->pixels, map->wide, map->high, head);
}

static inline int webpxi_has_alpha(const webpxi_model *model) {
    return memchr(model->opaque_bands, 0, (size_t)model->image->band_count) != NULL;
}

static inline int webpxi_has_only_factors(const webpxi_model *model, uint32_t factors) {
    for (int i = 0; i < model->factors.wide * model->factors.high; i++)
        if (model->factors.pixels[i] != (WEBPXI_ARGB_BLACK | factors)) return 0;
    return 1;
}

static inline const webpx_error *webpxi_write_color_transform(webpxi_encoder *encoder, webpxi_bit_writer *head) {
    const webpxi_model *model = &encoder->model;
    if (!model->has_cross_color || webpxi_has_only_factors(model, 0)) return NULL;
    if (model->source.subtract_green || !webpxi_has_only_factors(model, WEBPXI_GREEN_FACTORS))
        return webpxi_write_transform(encoder, WEBPXI_VP8L_CROSS_COLOR, &model->factors, head);
    /* This says the same, with no map. */
    webpxi_put_bits(head, 1 | WEBPXI_VP8L_SUBTRACT_GREEN << 1, 3);
    return NULL;
}

static inline const webpx_error *webpxi_write_head(webpxi_encoder *encoder, webpxi_bit_writer *head) {
    const webpxi_model *model = &encoder->model;
    const webpxi_new_image *image = model->image;
    const webpxi_palette *palette = model->source.palette;
    *head = webpxi_bit_writer_at(encoder->head_room, encoder->head_size);
    if (!encoder->request->is_headerless) {
        webpxi_put_bits(head, WEBPXI_VP8L_SIGNATURE, 8);
        webpxi_put_bits(head, model->source.width - 1, WEBPXI_VP8L_SIZE_BITS);
        webpxi_put_bits(head, model->source.height - 1, WEBPXI_VP8L_SIZE_BITS);
        webpxi_put_bits(head, webpxi_has_alpha(model), 4);
    }
    if (model->source.subtract_green) webpxi_put_bits(head, 1 | WEBPXI_VP8L_SUBTRACT_GREEN << 1, 3);
    if (palette) {
        uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE] = {0};
        webpxi_palette_deltas(palette, deltas);
        webpxi_put_bits(head, 1 | WEBPXI_VP8L_PALETTE << 1 | (palette->size - 1) << 3, 11);
        WEBPXI_TRY(webpxi_write_map(&encoder->coder.subimage, deltas, palette->size, 1, head));
    }
    if (model->predicts) WEBPXI_TRY(webpxi_write_transform(encoder, WEBPXI_VP8L_PREDICTOR, &model->modes, head));
    WEBPXI_TRY(webpxi_write_color_transform(encoder, head));
    webpxi_put_bits(head, 0, 1);
    webpxi_write_cache_bits(image, head);
    webpxi_put_bits(head, image->group_count > 1, 1);
    if (image->group_count == 1) return NULL;
    webpxi_put_bits(head, image->tile_bits - WEBPXI_VP8L_MIN_TILE_BITS, 3);
    webpxi_draw_group_map(&encoder->coder);
    return webpxi_write_map(&encoder->coder.subimage, encoder->coder.group_map, image->tiles_wide, image->tiles_high,
                            head);
}

/* Gives the size of the stream whose tokens take this many bits. If it is the shortest so far and the sink has room for
   it, *writer is where the tokens go; else its start is NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_offer_stream(webpxi_encoder *encoder, uint64_t bits, uint64_t *size,
                                                       webpxi_bit_writer *writer) {
    uint8_t *room = NULL;
    WEBPXI_TRY(webpxi_write_head(encoder, writer));
    webpxi_describe_codes(&encoder->coder.image, writer);
    *size = (webpxi_bits_written(writer) + bits + 7) / 8;
    if (*size < encoder->best_size) {
        encoder->best_size = *size;
        WEBPXI_TRY(
            encoder->request->sink(encoder->request->owner, (size_t)*size, webpxi_has_alpha(&encoder->model), &room));
    }
    if (room) webpxi_bits_move(writer, room, (size_t)*size);
    writer->start = room;
    return NULL;
}

WEBPXI_END_COMPACT

#endif
