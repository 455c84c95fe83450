/* What the host and the passes share. shaders/interface.glsl is the other side, and explains the terms. */
#ifndef WEBPXI_VK_INTERFACE_H
#define WEBPXI_VK_INTERFACE_H

#include <stdint.h>

enum {
    WEBPXI_VK_TILE = 96,
    WEBPXI_VK_MAX_GROUPS = 24,
    WEBPXI_VK_AC_SIZES = 11,
    WEBPXI_VK_TILE_STATE_BYTES = 32,
    WEBPXI_VK_TILE_BLOCK_BYTES = 54 * WEBPXI_VK_TILE * 4
};

enum {
    WEBPXI_VK_BINDING_SOURCE,
    WEBPXI_VK_BINDING_CHROMA,
    WEBPXI_VK_BINDING_STATE,
    WEBPXI_VK_BINDING_BLOCKS,
    WEBPXI_VK_BINDING_STAGING,
    WEBPXI_VK_BINDING_PAGE,
    WEBPXI_VK_BINDINGS
};

enum { WEBPXI_VK_TRANSFORM, WEBPXI_VK_LINK, WEBPXI_VK_MEASURE, WEBPXI_VK_PACK, WEBPXI_VK_DELIVER, WEBPXI_VK_PASSES };

/* UNORM and FLOAT values are ready for display, but only the first are sure to lie in 0..1. */
enum { WEBPXI_VK_READ_UNORM, WEBPXI_VK_READ_FLOAT, WEBPXI_VK_READ_LINEAR, WEBPXI_VK_READ_NV12, WEBPXI_VK_READINGS };

/* The first pass's specialisation constants. */
typedef struct webpxi_vk_variant {
    uint32_t luma_across, luma_down, chroma_blocks, reading;
} webpxi_vk_variant;

/* The push constants. */
typedef struct webpxi_vk_parameters {
    int32_t to_ycbcr[3][4];
    uint32_t origin[2], size[2];
    uint32_t mcus_per_row, mcu_count, interval;
    uint32_t blocks_per_mcu, mcus_per_tile;
    uint32_t first_tile, tile_count, parity;
    uint32_t staging_words;
    uint32_t page_bytes, page, page_words;
} webpxi_vk_parameters;

typedef struct webpxi_vk_carry {
    uint32_t predictors[2], span, page, offset, unused;
} webpxi_vk_carry;

/* The state buffer, up to its tiles. */
typedef struct webpxi_vk_state {
    uint32_t ac_codes[2][16 * WEBPXI_VK_AC_SIZES], dc_codes[2][12];
    uint32_t quantizers[2][64], natural_order[64];
    webpxi_vk_carry carries[2];
    uint32_t group_spans[WEBPXI_VK_MAX_GROUPS], group_bytes[WEBPXI_VK_MAX_GROUPS];
} webpxi_vk_state;

/* Stands before the scan, in the first page. The end is right even if the scan did not fit. */
typedef struct webpxi_vk_receipt {
    uint32_t end_page, end_offset, delivered, unused;
} webpxi_vk_receipt;

#endif
