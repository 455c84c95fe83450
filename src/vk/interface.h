/* What the host and the passes share. shaders/interface.glsl is the other side, and explains the terms. */
#ifndef WEBPXI_VK_INTERFACE_H
#define WEBPXI_VK_INTERFACE_H

#include <stdint.h>

enum {
    WEBPXI_VK_LANES = 128,
    WEBPXI_VK_TILE_SLOTS = 126,
    WEBPXI_VK_GROUP = WEBPXI_VK_LANES,
    WEBPXI_VK_MAX_GROUPS = 15,
    WEBPXI_VK_AC_SIZES = 11,
    WEBPXI_VK_TILE_STATE_BYTES = 12,
    WEBPXI_VK_TILE_BLOCK_BYTES = 55 * WEBPXI_VK_LANES * 4,
    WEBPXI_VK_TILE_KEPT_BYTES = 32 * WEBPXI_VK_LANES * 4,
    WEBPXI_VK_MAX_ATTEMPTS = 10,
    WEBPXI_VK_LINE_BYTES = 128
};

enum {
    WEBPXI_VK_BINDING_SOURCE,
    WEBPXI_VK_BINDING_CHROMA,
    WEBPXI_VK_BINDING_SCALED,
    WEBPXI_VK_BINDING_STATE,
    WEBPXI_VK_BINDING_BLOCKS,
    WEBPXI_VK_BINDING_PAGE,
    WEBPXI_VK_BINDING_KEPT,
    WEBPXI_VK_BINDINGS
};

/* UNORM and FLOAT values are ready for display, but only the first are sure to lie in 0..1. */
enum { WEBPXI_VK_READ_UNORM, WEBPXI_VK_READ_FLOAT, WEBPXI_VK_READ_LINEAR, WEBPXI_VK_READ_NV12, WEBPXI_VK_READINGS };

/* The specialisation constants. */
typedef struct webpxi_vk_variant {
    uint32_t luma_across, luma_down, chroma_blocks, reading, counts;
} webpxi_vk_variant;

/* The push constants, which fill the 128 bytes that every device has. */
typedef struct webpxi_vk_parameters {
    int32_t to_ycbcr[3][4];
    uint32_t origin[2], size[2], scaled_size[2];
    uint32_t mcus_per_row, mcu_count, interval;
    uint32_t row_reciprocal, interval_reciprocal;
    uint32_t mcus_per_tile;
    uint32_t first_tile, tile_count, parity;
    uint32_t page_bytes, page, page_words;
    uint32_t keeps, is_attempt;
} webpxi_vk_parameters;

/* A word for each symbol of luma, or of chroma. */
typedef struct webpxi_vk_symbols {
    uint32_t ac[16 * WEBPXI_VK_AC_SIZES], dc[12];
} webpxi_vk_symbols;

typedef struct webpxi_vk_carry {
    uint32_t span, last_bytes, page, offset;
} webpxi_vk_carry;

typedef struct webpxi_vk_attempt {
    uint32_t quality, log_size;
} webpxi_vk_attempt;

typedef struct webpxi_vk_search {
    uint32_t allowance, is_one_band;
    uint32_t attempts;
    webpxi_vk_attempt fitting, too_large, former_too_large;
    uint32_t quality, size, has_overflowed;
} webpxi_vk_search;

typedef enum webpxi_vk_extent {
    WEBPXI_VK_WHOLE_BAND,
    WEBPXI_VK_LAST_BAND,
    WEBPXI_VK_EACH_TABLE,
    WEBPXI_VK_EXTENTS
} webpxi_vk_extent;

/* The state buffer, up to its tiles. */
typedef struct webpxi_vk_state {
    uint32_t reciprocals[2][64], margins[2][32];
    webpxi_vk_symbols codes[2], frequencies[2];
    uint32_t base_quantizers[2][64];
    webpxi_vk_search search;
    uint32_t dispatches[WEBPXI_VK_EXTENTS][3];
    webpxi_vk_carry carries[2];
    uint32_t groups[WEBPXI_VK_MAX_GROUPS][3];
} webpxi_vk_state;

/* As a DHT segment holds it, in whole words. */
typedef struct webpxi_jpeg_huffman {
    uint8_t counts[16]; /* of the codes of each length */
    uint8_t symbols[164];
} webpxi_jpeg_huffman;

/* Of luma, or of chroma. */
typedef struct webpxi_jpeg_tables {
    webpxi_jpeg_huffman dc, ac;
} webpxi_jpeg_tables;

/* Starts the first page. */
typedef struct webpxi_vk_receipt {
    uint32_t end_page, end_offset; /* right even if the scan did not fit */
    uint32_t delivered;            /* set last, after a barrier */
    uint32_t quality;              /* only after a search */
    webpxi_jpeg_tables fitted[2];
} webpxi_vk_receipt;

#endif
