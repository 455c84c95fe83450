/* Reads all that comes before a lossless picture's pixels: transforms, the map of groups, and prefix codes. */
#ifndef WEBPXI_VP8L_DECODE_HEADERS_H
#define WEBPXI_VP8L_DECODE_HEADERS_H

#include "../../base/progress.h"
#include "pixels.h"

typedef struct webpxi_inverse_transform {
    webpxi_vp8l_transform_type type;
    int width;      /* of the rows that it gives */
    int bits;       /* of a tile's side, or of a bundle of palette indices */
    uint32_t *data; /* a pixel for each tile, or all 256 entries of the palette */
} webpxi_inverse_transform;

/* Points into itself: never copy one. */
typedef struct webpxi_vp8l_stream {
    webpxi_bit_reader reader;
    webpxi_memory *memory;
    webpxi_progress progress;
    webpxi_table_store tables;
    int transform_count;
    webpxi_inverse_transform transforms[WEBPXI_VP8L_TRANSFORM_TYPES];
    webpxi_coded_image image;
} webpxi_vp8l_stream;

/* Headers can be long, so the caller may cancel after about this many pixels or groups of codes. */
enum { WEBPXI_SIDE_PIXELS_PER_REPORT = 1 << 19, WEBPXI_GROUPS_PER_REPORT = 256 };

/* Leaves the image as one tile of group 0, with no cache slots yet. */
static inline const webpx_error *webpxi_start_coded_image(webpxi_bit_reader *reader, int width, int height,
                                                          webpxi_coded_image *image) {
    static const uint32_t only_group = 0;
    memset(image, 0, sizeof *image);
    image->width = width;
    image->height = height;
    image->group_of_tile = &only_group;
    image->tile_bits = WEBPXI_VP8L_SIZE_BITS;
    if (!webpxi_read_bits(reader, 1)) return NULL;
    image->cache.bits = webpxi_read_bits(reader, 4);
    if (image->cache.bits < 1 || image->cache.bits > WEBPXI_VP8L_MAX_CACHE_BITS)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "the colour cache's size is not 1 to 11 bits");
    return NULL;
}

static inline const webpx_error *webpxi_make_color_cache(webpxi_table_store *store, webpxi_color_cache *cache) {
    const size_t size = (size_t)1 << cache->bits;
    if (!cache->bits) return NULL;
    WEBPXI_TRY(webpxi_table_store_reserve(store, size));
    cache->slots = (uint32_t *)memset(store->block + store->used, 0, size * sizeof *cache->slots);
    store->used += size;
    return NULL;
}

/* Reads what stands before the pixels of a transform or of the map of groups. */
static inline const webpx_error *webpxi_start_side_image(webpxi_vp8l_stream *stream, int width, int height,
                                                         webpxi_coded_image *image, webpxi_code_group *group) {
    WEBPXI_TRY(webpxi_start_coded_image(&stream->reader, width, height, image));
    WEBPXI_TRY(webpxi_read_group(&stream->reader, image->cache.bits, (uint32_t)(width * height), &stream->tables, group,
                                 &image->last_distance_symbol));
    image->groups = group;
    return webpxi_make_color_cache(&stream->tables, &image->cache);
}

/* Reads the pixels into a new block of `room` pixels or more. */
static inline const webpx_error *webpxi_finish_side_image(webpxi_vp8l_stream *stream, webpxi_coded_image *image,
                                                          int room, uint32_t **pixels) {
    room = WEBPXI_MAX(room, image->width * image->height) + WEBPXI_COPY_STEP;
    WEBPXI_ALLOC(stream->memory, *pixels, uint32_t, room);
    image->window.start = *pixels;
    image->window.end = *pixels + room;
    image->window.rows = image->height;
    while (image->rows_done < image->height) {
        const int end_row = WEBPXI_MIN(image->rows_done + WEBPXI_SIDE_PIXELS_PER_REPORT / image->width, image->height);
        if (image->rows_done) WEBPXI_TRY(webpxi_progress_report(&stream->progress, 0, 1));
        WEBPXI_TRY(webpxi_decode_coded_rows(image, &stream->reader, end_row));
    }
    stream->tables.used = 0;
    return NULL;
}

/* Tiles that take no bits are all alike and become one, so a few bytes cannot claim millions of them. */
WEBPXI_NOINLINE const webpx_error *webpxi_read_tiles(webpxi_vp8l_stream *stream, int width, int height, int *bits,
                                                     uint32_t **tiles) {
    webpxi_coded_image image;
    webpxi_code_group group;
    *bits = WEBPXI_VP8L_MIN_TILE_BITS + webpxi_read_bits(&stream->reader, 3);
    WEBPXI_TRY(webpxi_start_side_image(stream, webpxi_vp8l_tile_count(width, *bits),
                                       webpxi_vp8l_tile_count(height, *bits), &image, &group));
    if (webpxi_group_takes_no_bits(&group)) {
        *bits = WEBPXI_VP8L_SIZE_BITS;
        image.width = image.height = 1;
    }
    return webpxi_finish_side_image(stream, &image, 0, tiles);
}

static inline const webpx_error *webpxi_read_palette(webpxi_vp8l_stream *stream, webpxi_inverse_transform *transform) {
    const int size = 1 + webpxi_read_bits(&stream->reader, 8);
    webpxi_coded_image image;
    webpxi_code_group group;
    WEBPXI_TRY(webpxi_start_side_image(stream, size, 1, &image, &group));
    WEBPXI_TRY(webpxi_finish_side_image(stream, &image, WEBPXI_VP8L_MAX_PALETTE, &transform->data));
    uint32_t *palette = transform->data, color = 0;
    for (int i = 0; i < size; i++) palette[i] = color = webpxi_argb_add(color, palette[i]);
    memset(palette + size, 0, (size_t)(WEBPXI_VP8L_MAX_PALETTE - size) * sizeof *palette);
    transform->bits = webpxi_vp8l_bundle_bits(size);
    return NULL;
}

/* A palette may narrow *width. */
static inline const webpx_error *webpxi_read_transforms(webpxi_vp8l_stream *stream, int *width, int height) {
    unsigned seen = 0;
    while (webpxi_read_bits(&stream->reader, 1)) {
        const int type = webpxi_read_bits(&stream->reader, 2);
        if (seen >> type & 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a lossless transform appears twice");
        seen |= 1u << type;
        webpxi_inverse_transform *transform = &stream->transforms[stream->transform_count++];
        transform->type = (webpxi_vp8l_transform_type)type;
        transform->width = *width;
        if (type == WEBPXI_VP8L_PALETTE) {
            WEBPXI_TRY(webpxi_read_palette(stream, transform));
            *width = webpxi_vp8l_tile_count(*width, transform->bits);
        } else if (type != WEBPXI_VP8L_SUBTRACT_GREEN) {
            WEBPXI_TRY(webpxi_read_tiles(stream, *width, height, &transform->bits, &transform->data));
        }
    }
    return NULL;
}

/* uses[i] is how many tiles have group i, and becomes its place among the groups that some tile has. */
static inline const webpx_error *webpxi_read_groups(webpxi_vp8l_stream *stream, uint32_t *uses, int count,
                                                    uint32_t tile_pixels) {
    webpxi_coded_image *image = &stream->image;
    webpxi_code_group *groups;
    uint32_t kept = 0;
    for (int i = 0; i < count; i++) kept += uses[i] != 0;
    WEBPXI_ALLOC(stream->memory, groups, webpxi_code_group, kept);
    image->groups = groups;
    kept = 0;
    for (int i = 0; i < count; i++) {
        const uint32_t tiles = uses[i];
        if ((i + 1) % WEBPXI_GROUPS_PER_REPORT == 0) WEBPXI_TRY(webpxi_progress_report(&stream->progress, 0, 1));
        WEBPXI_TRY(webpxi_read_group(&stream->reader, image->cache.bits, tiles * tile_pixels, &stream->tables,
                                     tiles ? &groups[kept] : NULL, &image->last_distance_symbol));
        uses[i] = kept;
        kept += tiles != 0;
    }
    return NULL;
}

static inline const webpx_error *webpxi_read_tiled_groups(webpxi_vp8l_stream *stream) {
    enum { WEBPXI_LEAST_GROUP_BITS = 4 * WEBPXI_VP8L_CODES };
    webpxi_coded_image *image = &stream->image;
    const webpxi_bit_reader *reader = &stream->reader;
    uint32_t *tiles, *uses, last = 0;
    WEBPXI_TRY(webpxi_read_tiles(stream, image->width, image->height, &image->tile_bits, &tiles));
    image->group_of_tile = tiles;
    image->tiles_per_row = webpxi_vp8l_tile_count(image->width, image->tile_bits);
    const int tile_count = image->tiles_per_row * webpxi_vp8l_tile_count(image->height, image->tile_bits);
    for (int i = 0; i < tile_count; i++) {
        tiles[i] = tiles[i] >> 8 & 0xffff;
        last = WEBPXI_MAX(last, tiles[i]);
    }
    if ((int64_t)last * WEBPXI_LEAST_GROUP_BITS > webpxi_bits_left(reader, &reader->bits)) return webpxi_bits_ran_out();
    uses = (uint32_t *)webpxi_alloc_zeroed(stream->memory, (last + 1) * sizeof *uses);
    if (!uses) return webpxi_memory_error(stream->memory);
    for (int i = 0; i < tile_count; i++) uses[tiles[i]]++;
    WEBPXI_TRY(webpxi_read_groups(stream, uses, (int)last + 1, (uint32_t)(image->width * image->height / tile_count)));
    for (int i = 0; i < tile_count; i++) tiles[i] = uses[tiles[i]];
    return NULL;
}

static inline const webpx_error *webpxi_read_stream_headers(webpxi_vp8l_stream *stream, int width, int height) {
    uint32_t one_use = 1;
    WEBPXI_TRY(webpxi_read_transforms(stream, &width, height));
    WEBPXI_TRY(webpxi_start_coded_image(&stream->reader, width, height, &stream->image));
    WEBPXI_TRY(webpxi_read_bits(&stream->reader, 1)
                   ? webpxi_read_tiled_groups(stream)
                   : webpxi_read_groups(stream, &one_use, 1, (uint32_t)(width * height)));
    return webpxi_make_color_cache(&stream->tables, &stream->image.cache);
}

/* The first `skipped_bytes` of the data are not the stream's. The image still needs a window afterwards. */
static inline const webpx_error *webpxi_vp8l_stream_open(webpxi_vp8l_stream *stream, webpx_bytes data,
                                                         int skipped_bytes, int width, int height,
                                                         const webpx_decode_options *options, webpxi_memory *memory) {
    memset(stream, 0, sizeof *stream);
    stream->memory = stream->tables.memory = memory;
    stream->progress = webpxi_progress_of(options->progress, options->progress_user);
    webpxi_bit_reader_init(&stream->reader, data.data, data.size);
    while (skipped_bytes--) webpxi_read_bits(&stream->reader, 8);
    const webpx_error *error = webpxi_read_stream_headers(stream, width, height);
    /* Whatever the zeroes past the end seemed to say, the fault is that the data ended. */
    const int overran = data.size < 8 || webpxi_bits_overran(&stream->reader, &stream->reader.bits);
    return error && error->code == WEBPX_INVALID_DATA && overran ? webpxi_bits_ran_out() : error;
}

/* The rows, before the one being decoded, that this image's codes can reach into. */
static inline int webpxi_rows_in_reach(const webpxi_coded_image *image) {
    const int farthest_code = (int)webpxi_vp8l_symbol_base(image->last_distance_symbol + 1) - 1;
    const int distance = WEBPXI_MAX(farthest_code - WEBPXI_VP8L_NEAR_CODES, 7 * image->width + 8);
    return WEBPXI_MIN(distance / image->width + 1, image->height);
}

/* The rows of a window in which the last `rows_held` are always intact. */
static inline int webpxi_window_rows(const webpxi_coded_image *image, int rows_held) {
    const int overwritten = 2 + WEBPXI_COPY_STEP / image->width;
    return WEBPXI_MIN(WEBPXI_MAX(webpxi_rows_in_reach(image), rows_held) + overwritten, image->height);
}

static inline const webpx_error *webpxi_vp8l_stream_make_window(webpxi_vp8l_stream *stream, int rows_held) {
    webpxi_coded_image *image = &stream->image;
    const int rows = webpxi_window_rows(image, rows_held);
    WEBPXI_ALLOC(stream->memory, image->window.start, uint32_t, rows * image->width);
    image->window.end = image->window.start + rows * image->width;
    image->window.rows = rows;
    return NULL;
}

#endif
