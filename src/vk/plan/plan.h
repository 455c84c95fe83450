/* Everything about one picture that follows from the arguments: its header, its tiles and bands, and its bounds. */
#ifndef WEBPXI_VK_PLAN_H
#define WEBPXI_VK_PLAN_H

#include "../jfif/header.h"
#include "source.h"

enum { WEBPXI_VK_SUBSAMPLINGS = WEBPX_JPEG_GRAY + 1 };

typedef struct webpxi_vk_plan {
    webpxi_vk_input input;
    webpx_jpeg_options options; /* quality and subsampling are the ones in effect */
    webpxi_vk_variant variant;
    webpxi_vk_parameters parameters; /* but for those of a band or a page */
    webpxi_jpeg_header header;
    uint32_t tile_count, band_tiles;
    uint32_t worst_tile_bytes;
    uint64_t max_file; /* that the caller accepts */
    uint64_t max_scan; /* that can both occur and be accepted */
} webpxi_vk_plan;

static inline uint32_t webpxi_vk_divide_up(uint32_t size, uint32_t unit) {
    return (size + unit - 1) / unit;
}

static inline const webpx_error *webpxi_vk_take_options(webpxi_vk_plan *plan, const webpx_jpeg_options *given) {
    webpx_jpeg_options *const options = &plan->options;
    if (given) *options = *given;
    if (options->quality < 0 || options->quality > 100)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "quality is from 1 to 100, or 0 for the default");
    if ((unsigned)options->subsampling > WEBPX_JPEG_GRAY)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "subsampling is not a webpx_subsampling");
    if (options->restart_interval < WEBPX_JPEG_NO_RESTARTS || options->restart_interval > 65535)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "restart_interval is from 0 to 65535, or WEBPX_JPEG_NO_RESTARTS");
    if (options->dst_size && !options->dst) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_size is set, but dst is NULL");
    if (!options->quality) options->quality = 85;
    if (plan->input.is_gray) options->subsampling = WEBPX_JPEG_GRAY;
    return NULL;
}

static inline void webpxi_vk_plan_scan(webpxi_vk_plan *plan) {
    const webpx_subsampling subsampling = plan->options.subsampling;
    const VkRect2D crop = plan->input.crop;
    webpxi_vk_variant *const variant = &plan->variant;
    webpxi_vk_parameters *const scan = &plan->parameters;
    variant->luma_across = subsampling == WEBPX_JPEG_420 || subsampling == WEBPX_JPEG_422 ? 2 : 1;
    variant->luma_down = subsampling == WEBPX_JPEG_420 ? 2 : 1;
    variant->chroma_blocks = subsampling == WEBPX_JPEG_GRAY ? 0 : 2;
    variant->reading = plan->input.reading;

    memcpy(scan->to_ycbcr, plan->input.to_ycbcr, sizeof scan->to_ycbcr);
    scan->origin[0] = (uint32_t)crop.offset.x;
    scan->origin[1] = (uint32_t)crop.offset.y;
    scan->size[0] = crop.extent.width;
    scan->size[1] = crop.extent.height;
    scan->mcus_per_row = webpxi_vk_divide_up(crop.extent.width, 8 * variant->luma_across);
    scan->mcu_count = scan->mcus_per_row * webpxi_vk_divide_up(crop.extent.height, 8 * variant->luma_down);
    scan->blocks_per_mcu = variant->luma_across * variant->luma_down + variant->chroma_blocks;
    scan->mcus_per_tile = WEBPXI_VK_TILE / scan->blocks_per_mcu;
    scan->interval = plan->options.restart_interval ? (uint32_t)plan->options.restart_interval : scan->mcus_per_row;
    if (plan->options.restart_interval == WEBPX_JPEG_NO_RESTARTS) scan->interval = scan->mcu_count;
    plan->tile_count = webpxi_vk_divide_up(scan->mcu_count, scan->mcus_per_tile);
}

static inline void webpxi_vk_plan_header(webpxi_vk_plan *plan) {
    webpxi_jpeg_frame frame;
    frame.width = plan->input.crop.extent.width;
    frame.height = plan->input.crop.extent.height;
    frame.components = 1 + plan->variant.chroma_blocks;
    frame.luma_across = plan->variant.luma_across;
    frame.luma_down = plan->variant.luma_down;
    frame.restart_interval = plan->options.restart_interval == WEBPX_JPEG_NO_RESTARTS ? 0 : plan->parameters.interval;
    frame.quality = plan->options.quality;
    webpxi_jpeg_write_header(&plan->header, &frame);
}

static inline void webpxi_vk_plan_bounds(webpxi_vk_plan *plan, uint32_t largest_buffer) {
    const uint32_t restart_bytes = 4; /* padding, its stuffing and a marker */
    const uint32_t worst_mcu = plan->variant.luma_across * plan->variant.luma_down * WEBPXI_JPEG_WORST_LUMA_BYTES +
                               plan->variant.chroma_blocks * WEBPXI_JPEG_WORST_CHROMA_BYTES + restart_bytes;
    const uint32_t framing = plan->header.size + WEBPXI_JPEG_EOI_BYTES;
    plan->worst_tile_bytes = worst_mcu * plan->parameters.mcus_per_tile;
    plan->band_tiles = WEBPXI_MIN(plan->tile_count, (uint32_t)WEBPXI_VK_MAX_GROUPS * WEBPXI_VK_TILE);
    plan->band_tiles = WEBPXI_MIN(plan->band_tiles, (largest_buffer - 8) / plan->worst_tile_bytes);
    plan->parameters.page_bytes = largest_buffer;

    plan->max_file = plan->options.max_bytes ? plan->options.max_bytes : UINT64_MAX;
    if (plan->options.dst) plan->max_file = WEBPXI_MIN(plan->max_file, plan->options.dst_size);
    plan->max_scan = plan->max_file > framing ? plan->max_file - framing : 0;
    plan->max_scan = WEBPXI_MIN(plan->max_scan, (uint64_t)worst_mcu * plan->parameters.mcu_count);
}

static inline const webpx_error *webpxi_vk_make_plan(webpxi_vk_plan *plan, const webpx_vk_source *source,
                                                     const webpx_jpeg_options *options, uint32_t largest_buffer) {
    memset(plan, 0, sizeof *plan);
    WEBPXI_TRY(webpxi_vk_describe_input(&plan->input, source));
    WEBPXI_TRY(webpxi_vk_take_options(plan, options));
    webpxi_vk_plan_scan(plan);
    webpxi_vk_plan_header(plan);
    webpxi_vk_plan_bounds(plan, largest_buffer);
    return NULL;
}

#endif
