/* The lossless decoder as an object. It stops when its input runs out, and goes on when it is fed more. */
#ifndef WEBPXI_VP8L_DECODE_DECODER_H
#define WEBPXI_VP8L_DECODE_DECODER_H

#include "../../dsp/vp8l_decode/kernels.h"
#include "coded_image.h"

typedef struct webpxi_inverse_transform {
    webpxi_vp8l_transform_type type;
    int width;      /* of the rows that it gives */
    int bits;       /* of a tile's side, or of a bundle of palette indices */
    uint32_t *data; /* a pixel for each tile, or all 256 entries of the palette */
} webpxi_inverse_transform;

/* What is to be read next. */
typedef enum webpxi_vp8l_stage {
    WEBPXI_AT_TRANSFORM,
    WEBPXI_AT_SUB_IMAGE_CODES,
    WEBPXI_AT_SUB_IMAGE_PIXELS,
    WEBPXI_AT_GROUP_COUNT,
    WEBPXI_AT_GROUPS,
    WEBPXI_AT_PIXELS
} webpxi_vp8l_stage;

/* The first blocks hold the sub-images: each transform's by its type, then the entropy image. */
enum {
    WEBPXI_ENTROPY_IMAGE_BLOCK = WEBPXI_VP8L_TRANSFORM_TYPES,
    WEBPXI_HEADER_READER_BLOCK,
    WEBPXI_GROUPS_BLOCK,
    WEBPXI_GROUP_USES_BLOCK,
    WEBPXI_ROWS_BLOCK,
    WEBPXI_VP8L_BLOCKS
};

/* Zero it once. It may be moved between calls. */
typedef struct webpxi_vp8l_decoder {
    webpxi_table_store tables;
    webpxi_kept_block blocks[WEBPXI_VP8L_BLOCKS];

    /* From here on, all is the frame's. */
    webpxi_bit_input input;
    size_t bytes_used; /* the input before this byte will not be read again */
    int width, is_alpha;
    webpxi_vp8l_stage stage;
    int transform_count;
    webpxi_inverse_transform transforms[WEBPXI_VP8L_TRANSFORM_TYPES];
    webpxi_coded_image image;

    webpxi_vp8l_inverse_kernels kernels;
    int predictor;                       /* its place among the transforms, or -1 */
    int is_narrow;                       /* it takes each pixel by itself */
    uint32_t *predicted, *predicted_top; /* room for its rows; the last one that it gave out */
    int predicted_stride, rows_predicted;
    int rows_marked; /* the runs of modes are known down to here */
    uint32_t *scratch[2];
    int band_rows, bands_at_once;
    int lag; /* rows that stay as they were decoded, because the destination is also the window */
    int rows_put;
} webpxi_vp8l_decoder;

/* Begins a frame. The input of an alpha plane has no header; that of a picture has one, which is skipped. */
static inline void webpxi_vp8l_start(webpxi_vp8l_decoder *decoder, webpxi_memory *memory, int width, int height,
                                     int is_alpha) {
    const size_t kept = offsetof(webpxi_vp8l_decoder, input);
    memset((uint8_t *)decoder + kept, 0, sizeof *decoder - kept);
    decoder->tables.memory = memory;
    webpxi_table_store_rewind(&decoder->tables);
    decoder->input.position = is_alpha ? 0 : 8 * WEBPXI_VP8L_HEADER_SIZE;
    decoder->width = decoder->image.width = width;
    decoder->image.height = height;
    decoder->is_alpha = is_alpha;
}

/* `rest` is the input from byte bytes_used on, as far as it has come. It must stay in place until the next feed. */
static inline void webpxi_vp8l_feed(webpxi_vp8l_decoder *decoder, webpx_bytes rest, int is_last) {
    decoder->input.bytes = rest;
    decoder->input.start = decoder->bytes_used;
    decoder->input.is_last = is_last;
}

/* Holds back the 64 bits that overrun.h may read again. */
static inline void webpxi_vp8l_let_go(webpxi_vp8l_decoder *decoder) {
    decoder->bytes_used = (size_t)(WEBPXI_MAX(decoder->input.position - 64, 0) / 8);
}

static inline const webpx_error *webpxi_vp8l_reserve(webpxi_vp8l_decoder *decoder, int block, size_t size) {
    return webpxi_keep_block(decoder->tables.memory, &decoder->blocks[block], size);
}

/* Frees the decoder's blocks, and leaves it zeroed. */
static inline void webpxi_vp8l_release(webpxi_vp8l_decoder *decoder) {
    for (int i = 0; i < WEBPXI_VP8L_BLOCKS; i++)
        if (decoder->blocks[i].data) webpxi_free(decoder->tables.memory, decoder->blocks[i].data);
    webpxi_table_store_release(&decoder->tables);
    memset(decoder, 0, sizeof *decoder);
}

#endif
