/* Reads all that comes before a lossless picture's pixels: the transforms with their sub-images, the entropy image, and
   the groups of prefix codes. A stage commits its bits before it changes anything that it could not do again. */
#ifndef WEBPXI_VP8L_DECODE_HEADERS_H
#define WEBPXI_VP8L_DECODE_HEADERS_H

#include "../../base/progress.h"
#include "decoder.h"

/* Headers can be long, so the caller may cancel after this many pixels of a sub-image, or groups of codes. */
enum { WEBPXI_SUB_PIXELS_PER_REPORT = 1 << 18, WEBPXI_GROUPS_PER_REPORT = 256 };

/* Further groups get only the smallest tables, or a few bytes each could claim hundreds of megabytes. */
enum { WEBPXI_MOST_BUSY_GROUPS = 1024 };

typedef struct webpxi_header_reader {
    webpxi_coded_image sub_image;
    webpxi_code_group sub_image_group;
    int sub_image_block;
    int group_count, groups_done, groups_kept;
    webpxi_group_reader group_reader;
} webpxi_header_reader;

/* What the stages work with, for the length of one call. */
typedef struct webpxi_header_call {
    webpxi_vp8l_decoder *decoder;
    webpxi_header_reader *state;
    const webpxi_progress *progress;
    webpxi_bit_reader reader;
} webpxi_header_call;

/* Leaves the image as one tile of group 0, with no cache slots yet. */
WEBPXI_NOINLINE const webpx_error *webpxi_start_coded_image(webpxi_bit_reader *reader, int width, int height,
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
    cache->slots = store->next;
    for (size_t slot = 0; slot < size; slot++) cache->slots[slot] = WEBPXI_UNWRITTEN_SLOT;
    cache->slots[0] = 0;
    store->next += size;
    return NULL;
}

/* Reads a sub-image's size, into *bits, and its colour cache's. */
WEBPXI_NOINLINE const webpx_error *webpxi_start_sub_image(webpxi_header_call *call, int block, int *bits) {
    int width = call->decoder->image.width, height = call->decoder->image.height;
    if (block == WEBPXI_VP8L_PALETTE) {
        width = 1 + webpxi_read_bits(&call->reader, 8);
        height = 1;
        *bits = webpxi_vp8l_bundle_bits(width);
    } else {
        *bits = WEBPXI_VP8L_MIN_TILE_BITS + webpxi_read_bits(&call->reader, 3);
        width = webpxi_vp8l_tile_count(width, *bits);
        height = webpxi_vp8l_tile_count(height, *bits);
    }
    WEBPXI_TRY(webpxi_start_coded_image(&call->reader, width, height, &call->state->sub_image));
    WEBPXI_TRY(webpxi_bits_commit(&call->reader));
    call->state->sub_image_block = block;
    call->decoder->stage = WEBPXI_AT_SUB_IMAGE_CODES;
    return NULL;
}

/* After the last transform come the picture's colour cache and its entropy image, if it has them. */
static inline const webpx_error *webpxi_start_main_image(webpxi_header_call *call) {
    webpxi_coded_image *image = &call->decoder->image;
    WEBPXI_TRY(webpxi_start_coded_image(&call->reader, image->width, image->height, image));
    call->state->group_count = 1;
    if (webpxi_read_bits(&call->reader, 1))
        return webpxi_start_sub_image(call, WEBPXI_ENTROPY_IMAGE_BLOCK, &image->tile_bits);
    WEBPXI_TRY(webpxi_bits_commit(&call->reader));
    call->decoder->stage = WEBPXI_AT_GROUP_COUNT;
    return NULL;
}

static inline const webpx_error *webpxi_start_transform(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    if (!webpxi_read_bits(&call->reader, 1)) return webpxi_start_main_image(call);
    const webpxi_vp8l_transform_type type = (webpxi_vp8l_transform_type)webpxi_read_bits(&call->reader, 2);
    for (int i = 0; i < decoder->transform_count; i++)
        if (decoder->transforms[i].type == type) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a lossless transform appears twice");
    webpxi_inverse_transform *transform = &decoder->transforms[decoder->transform_count];
    transform->type = type;
    transform->width = decoder->image.width;
    transform->bits = 0;
    WEBPXI_TRY(type == WEBPXI_VP8L_SUBTRACT_GREEN ? webpxi_bits_commit(&call->reader)
                                                  : webpxi_start_sub_image(call, (int)type, &transform->bits));
    decoder->transform_count++;
    return NULL;
}

static inline const webpx_error *webpxi_read_sub_image_codes(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    webpxi_header_reader *state = call->state;
    webpxi_coded_image *image = &state->sub_image;
    const int block = state->sub_image_block;
    WEBPXI_TRY(webpxi_read_group(&call->reader, &state->group_reader, image->cache.bits,
                                 (uint32_t)(image->width * image->height), &decoder->tables, &state->sub_image_group,
                                 &image->last_distance_symbol));
    image->groups = &state->sub_image_group;
    webpxi_map_distances(image);
    /* Tiles that take no bits are all alike and become one, so a few bytes cannot claim millions of them. A lone length
       symbol would copy from before the first pixel, and fails there. */
    const webpxi_lookup *greens = &image->groups->codes[WEBPXI_VP8L_GREEN];
    const int is_doomed = !greens->mask && greens->entries[0] >> WEBPXI_SHIFT_OF_SYMBOL >= WEBPXI_VP8L_LITERALS;
    if (block != WEBPXI_VP8L_PALETTE && (image->groups->is_constant || is_doomed)) {
        int *bits = block == WEBPXI_ENTROPY_IMAGE_BLOCK ? &decoder->image.tile_bits
                                                        : &decoder->transforms[decoder->transform_count - 1].bits;
        *bits = WEBPXI_VP8L_SIZE_BITS;
        image->width = image->height = 1;
    }
    const int pixels = block == WEBPXI_VP8L_PALETTE ? (int)WEBPXI_VP8L_MAX_PALETTE : image->width * image->height;
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, block, (size_t)(pixels + WEBPXI_COPY_STEP) * sizeof(uint32_t)));
    image->window.start = (uint32_t *)decoder->blocks[block].data;
    image->window.end = image->window.start + pixels + WEBPXI_COPY_STEP;
    image->window.rows = image->height;
    decoder->stage = WEBPXI_AT_SUB_IMAGE_PIXELS;
    return webpxi_make_color_cache(&decoder->tables, &image->cache);
}

/* Each entry is coded as its difference from the one before. An index past the last gives 0. */
static inline void webpxi_finish_palette(uint32_t *palette, int size) {
    for (int i = 1; i < size; i++) palette[i] = webpxi_argb_add(palette[i - 1], palette[i]);
    memset(palette + size, 0, (size_t)(WEBPXI_VP8L_MAX_PALETTE - size) * sizeof *palette);
}

WEBPXI_INLINE uint32_t webpxi_group_number(uint32_t entropy_pixel) {
    return entropy_pixel >> 8 & 0xffff;
}

static inline const webpx_error *webpxi_read_sub_image_pixels(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    webpxi_header_reader *state = call->state;
    webpxi_coded_image *image = &state->sub_image;
    const int is_entropy_image = state->sub_image_block == WEBPXI_ENTROPY_IMAGE_BLOCK;
    const int band_rows = WEBPXI_SUB_PIXELS_PER_REPORT / image->width;
    uint32_t *pixels = image->window.start;
    while (image->rows_done < image->height) {
        const int first_row = image->rows_done / band_rows * band_rows;
        const int end_row = WEBPXI_MIN(first_row + band_rows, image->height);
        WEBPXI_TRY(webpxi_decode_coded_rows(image, &decoder->input, end_row));
        int count = state->group_count;
        for (int i = first_row * image->width; is_entropy_image && i < end_row * image->width; i++)
            count = WEBPXI_MAX(count, (int)webpxi_group_number(pixels[i]) + 1);
        state->group_count = count;
        if (end_row < image->height) WEBPXI_TRY(webpxi_progress_report(call->progress, 0, 1));
    }
    webpxi_bit_reader_open(&call->reader, &decoder->input);
    webpxi_table_store_rewind(&decoder->tables);
    decoder->stage = is_entropy_image ? WEBPXI_AT_GROUP_COUNT : WEBPXI_AT_TRANSFORM;
    if (is_entropy_image) return NULL;
    webpxi_inverse_transform *transform = &decoder->transforms[decoder->transform_count - 1];
    transform->data = pixels;
    if (transform->type == WEBPXI_VP8L_PALETTE) {
        webpxi_finish_palette(pixels, image->width);
        decoder->image.width = webpxi_vp8l_tile_count(decoder->image.width, transform->bits);
    }
    return NULL;
}

/* Counts the tiles of each group in `uses`; or, once it holds the groups' places, rewrites the tiles with those. */
WEBPXI_NOINLINE const webpx_error *webpxi_visit_tiles(webpxi_header_call *call, uint32_t *uses, int is_counting) {
    const webpxi_coded_image *image = &call->state->sub_image;
    const uint32_t width = (uint32_t)call->decoder->image.width;
    const int tile_bits = call->decoder->image.tile_bits;
    for (int y = 0; y < image->height; y++) {
        uint32_t *tiles = image->window.start + y * image->width, run_end = 0, previous = WEBPXI_VP8L_MAX_GROUPS;
        if ((y + 1) % (WEBPXI_SUB_PIXELS_PER_REPORT / image->width) == 0)
            WEBPXI_TRY(webpxi_progress_report(call->progress, 0, 1));
        for (uint32_t x = (uint32_t)image->width; x--;) {
            const uint32_t number = webpxi_group_number(tiles[x]);
            run_end = number == previous ? run_end : WEBPXI_MIN((x + 1) << tile_bits, width);
            previous = number;
            if (is_counting) {
                uses[number]++;
            } else {
                tiles[x] = run_end << 16 | uses[number];
            }
        }
    }
    return NULL;
}

/* Only the groups that some tile has are kept, and no memory is spent before the input could hold them all. */
static inline const webpx_error *webpxi_count_groups(webpxi_header_call *call) {
    enum { WEBPXI_LEAST_GROUP_BITS = 4 * WEBPXI_VP8L_CODES };
    webpxi_vp8l_decoder *decoder = call->decoder;
    const size_t count = (size_t)call->state->group_count;
    size_t kept = 0;
    if ((int64_t)(count - 1) * WEBPXI_LEAST_GROUP_BITS > webpxi_bits_left(&call->reader, &call->reader.bits))
        return webpxi_bits_ran_out();
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_GROUP_USES_BLOCK, count * sizeof(uint32_t)));
    uint32_t *uses = (uint32_t *)memset(decoder->blocks[WEBPXI_GROUP_USES_BLOCK].data, 0, count * sizeof *uses);
    if (count == 1) {
        uses[0] = 1;
        decoder->image.tile_bits = WEBPXI_VP8L_SIZE_BITS;
    } else {
        WEBPXI_TRY(webpxi_visit_tiles(call, uses, 1));
    }
    for (size_t i = 0; i < count; i++) kept += uses[i] != 0;
    decoder->stage = WEBPXI_AT_GROUPS;
    return webpxi_vp8l_reserve(decoder, WEBPXI_GROUPS_BLOCK, kept * sizeof(webpxi_code_group));
}

static inline const webpx_error *webpxi_read_groups(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    webpxi_header_reader *state = call->state;
    webpxi_coded_image *image = &decoder->image;
    webpxi_code_group *groups = (webpxi_code_group *)decoder->blocks[WEBPXI_GROUPS_BLOCK].data;
    uint32_t *uses = (uint32_t *)decoder->blocks[WEBPXI_GROUP_USES_BLOCK].data;
    const int tile_count = state->group_count > 1 ? state->sub_image.width * state->sub_image.height : 1;
    const uint32_t tile_pixels = (uint32_t)(image->width * image->height / tile_count);
    while (state->groups_done < state->group_count) {
        const uint32_t tiles = uses[state->groups_done];
        const uint32_t pixels = state->groups_kept < WEBPXI_MOST_BUSY_GROUPS ? tiles * tile_pixels : 0;
        WEBPXI_TRY(webpxi_read_group(&call->reader, &state->group_reader, image->cache.bits, pixels, &decoder->tables,
                                     tiles ? &groups[state->groups_kept] : NULL, &image->last_distance_symbol));
        uses[state->groups_done++] = (uint32_t)state->groups_kept;
        state->groups_kept += tiles != 0;
        if (state->groups_done % WEBPXI_GROUPS_PER_REPORT == 0)
            WEBPXI_TRY(webpxi_progress_report(call->progress, 0, 1));
    }
    image->groups = groups;
    image->group_count = state->groups_kept;
    webpxi_map_distances(image);
    if (state->group_count > 1) {
        WEBPXI_TRY(webpxi_visit_tiles(call, uses, 0));
        image->group_of_tile = state->sub_image.window.start;
        image->tiles_per_row = state->sub_image.width;
    }
    decoder->stage = WEBPXI_AT_PIXELS;
    return webpxi_make_color_cache(&decoder->tables, &image->cache);
}

WEBPXI_BEGIN_COMPACT

static inline const webpx_error *webpxi_read_stage(webpxi_header_call *call) {
    switch (call->decoder->stage) {
    case WEBPXI_AT_TRANSFORM: return webpxi_start_transform(call);
    case WEBPXI_AT_SUB_IMAGE_CODES: return webpxi_read_sub_image_codes(call);
    case WEBPXI_AT_SUB_IMAGE_PIXELS: return webpxi_read_sub_image_pixels(call);
    case WEBPXI_AT_GROUP_COUNT: return webpxi_count_groups(call);
    default: return webpxi_read_groups(call);
    }
}

/* Goes on to the picture's first pixel, as far as the input reaches. */
WEBPXI_NOINLINE const webpx_error *webpxi_read_to_pixels(webpxi_vp8l_decoder *decoder,
                                                         const webpxi_progress *progress) {
    const int is_tiny = decoder->input.start + decoder->input.bytes.size < WEBPXI_BITS_LEAST_BYTES;
    const webpx_error *error = NULL;
    webpxi_header_call call;
    if (is_tiny && !decoder->input.is_last) return webpxi_bits_ran_out();
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_HEADER_READER_BLOCK, sizeof *call.state));
    call.decoder = decoder;
    call.state = (webpxi_header_reader *)decoder->blocks[WEBPXI_HEADER_READER_BLOCK].data;
    call.progress = progress;
    if (decoder->stage == WEBPXI_AT_TRANSFORM) {
        call.state->group_count = call.state->groups_done = call.state->groups_kept = 0;
        call.state->group_reader.codes_done = call.state->group_reader.code_reader.is_under_way = 0;
    }
    webpxi_bit_reader_open(&call.reader, &decoder->input);
    while (!error && decoder->stage != WEBPXI_AT_PIXELS) error = webpxi_read_stage(&call);
    webpxi_vp8l_let_go(decoder);
    /* Whatever the zeroes past the end seemed to say, the fault is that the data ended. */
    const int overran = is_tiny || webpxi_bits_overran(&call.reader, &call.reader.bits);
    return error && error->code == WEBPX_INVALID_DATA && overran ? webpxi_bits_ran_out() : error;
}

WEBPXI_END_COMPACT

#endif
