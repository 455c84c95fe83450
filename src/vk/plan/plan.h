/* Everything about one picture that follows from the arguments: its frame, its tiles and bands, and its bounds. */
#ifndef WEBPXI_VK_PLAN_H
#define WEBPXI_VK_PLAN_H

#include "../jfif/header.h"
#include "../jfif/metadata.h"
#include "scaling.h"

enum { WEBPXI_VK_SUBSAMPLINGS = WEBPX_JPEG_GRAY + 1 };

typedef struct webpxi_vk_plan {
    webpxi_vk_input input;
    webpx_jpeg_options options; /* quality and subsampling are the ones in effect */
    webpxi_vk_scaling scaling;
    webpxi_jpeg_frame frame;
    webpxi_jpeg_metadata metadata;
    webpxi_vk_parameters parameters; /* but for those of a band or a page */
    uint32_t blocks_per_mcu, tile_count, band_tiles;
    uint32_t worst_tile_bytes;
    uint32_t scan_start; /* in the pages */
    uint64_t max_file;   /* that the caller accepts */
    uint64_t max_scan;   /* that can both occur and be accepted, with the marker that ends the file */
    int searches;        /* for a quality that fits */
    webpxi_vk_search search;
} webpxi_vk_plan;

static inline uint32_t webpxi_vk_divide_up(uint32_t size, uint32_t unit) {
    return (size + unit - 1) / unit;
}

static inline const webpxi_vk_reading *webpxi_vk_transformed(const webpxi_vk_plan *plan) {
    return &plan->scaling.readings[plan->scaling.step_count];
}

static inline void webpxi_vk_pass_reading(webpxi_vk_parameters *parameters, const webpxi_vk_reading *reading) {
    memcpy(parameters->to_ycbcr, reading->to_ycbcr, sizeof parameters->to_ycbcr);
    parameters->origin[0] = (uint32_t)reading->area.offset.x;
    parameters->origin[1] = (uint32_t)reading->area.offset.y;
    parameters->size[0] = reading->area.extent.width;
    parameters->size[1] = reading->area.extent.height;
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
    webpxi_jpeg_frame *const frame = &plan->frame;
    webpxi_vk_parameters *const scan = &plan->parameters;
    webpxi_vk_pass_reading(scan, webpxi_vk_transformed(plan));
    frame->width = scan->size[0];
    frame->height = scan->size[1];
    frame->components = subsampling == WEBPX_JPEG_GRAY ? 1 : 3;
    frame->luma_across = subsampling == WEBPX_JPEG_420 || subsampling == WEBPX_JPEG_422 ? 2 : 1;
    frame->luma_down = subsampling == WEBPX_JPEG_420 ? 2 : 1;
    frame->quality = plan->options.quality;

    scan->mcus_per_row = webpxi_vk_divide_up(frame->width, 8 * frame->luma_across);
    scan->mcu_count = scan->mcus_per_row * webpxi_vk_divide_up(frame->height, 8 * frame->luma_down);
    plan->blocks_per_mcu = frame->luma_across * frame->luma_down + frame->components - 1;
    scan->mcus_per_tile = WEBPXI_VK_TILE_SLOTS / plan->blocks_per_mcu - 1;
    frame->restart_interval = (uint32_t)WEBPXI_MAX(plan->options.restart_interval, 0);
    if (!plan->options.restart_interval) frame->restart_interval = scan->mcus_per_row;
    scan->interval = frame->restart_interval ? frame->restart_interval : scan->mcu_count;
    scan->row_reciprocal = webpxi_vk_divide_up(1 << 16, scan->mcus_per_row);
    scan->interval_reciprocal = webpxi_vk_divide_up(1 << 16, scan->interval);
    plan->tile_count = webpxi_vk_divide_up(scan->mcu_count, scan->mcus_per_tile);
}

static inline uint32_t webpxi_vk_worst_mcu_bytes(const webpxi_vk_plan *plan) {
    const uint32_t restart_bytes = 4; /* padding, its stuffing and a marker */
    if (plan->options.optimize) return plan->blocks_per_mcu * WEBPXI_JPEG_WORST_FITTED_BYTES + restart_bytes;
    return plan->frame.luma_across * plan->frame.luma_down * WEBPXI_JPEG_WORST_LUMA_BYTES +
           (plan->frame.components - 1) * WEBPXI_JPEG_WORST_CHROMA_BYTES + restart_bytes;
}

static inline void webpxi_vk_plan_bounds(webpxi_vk_plan *plan, uint32_t largest_buffer) {
    const uint32_t worst_mcu = webpxi_vk_worst_mcu_bytes(plan);
    const uint32_t before_scan = (uint32_t)sizeof(webpxi_vk_receipt) + WEBPXI_JPEG_LONGEST_HEADER + plan->metadata.size;
    plan->worst_tile_bytes = worst_mcu * plan->parameters.mcus_per_tile;
    plan->band_tiles = WEBPXI_MIN(plan->tile_count, (uint32_t)WEBPXI_VK_MAX_GROUPS * WEBPXI_VK_GROUP);
    plan->band_tiles = WEBPXI_MIN(plan->band_tiles, (largest_buffer - 8) / plan->worst_tile_bytes);
    plan->parameters.page_bytes = largest_buffer;
    plan->scan_start = webpxi_vk_divide_up(before_scan, WEBPXI_VK_LINE_BYTES) * WEBPXI_VK_LINE_BYTES;

    plan->max_file = plan->options.max_bytes ? plan->options.max_bytes : UINT64_MAX;
    if (plan->options.dst) plan->max_file = WEBPXI_MIN(plan->max_file, plan->options.dst_size);
    /* The size of the rest of the header may depend on the picture. */
    plan->max_scan = plan->max_file - WEBPXI_MIN(plan->max_file, plan->metadata.size);
    plan->max_scan = WEBPXI_MIN(plan->max_scan, (uint64_t)worst_mcu * plan->parameters.mcu_count);
}

/* With fitted tables, the device counts the symbols in the header. */
static inline uint64_t webpxi_vk_fixed_bytes(const webpxi_vk_plan *plan) {
    static const webpxi_jpeg_tables empty[2] = {{{{0}, {0}}, {{0}, {0}}}, {{{0}, {0}}, {{0}, {0}}}};
    webpxi_jpeg_header header;
    webpxi_jpeg_make_header(&header, &plan->frame, plan->options.optimize ? empty : webpxi_jpeg_standard_tables);
    return (uint64_t)header.size + plan->metadata.size;
}

static inline const webpx_error *webpxi_vk_plan_search(webpxi_vk_plan *plan) {
    const uint64_t worst_scan = (uint64_t)webpxi_vk_worst_mcu_bytes(plan) * plan->parameters.mcu_count;
    plan->searches = plan->options.fit_max_bytes && plan->options.quality > 1 &&
                     plan->max_file < worst_scan + WEBPXI_JPEG_LONGEST_HEADER + plan->metadata.size;
    if (!plan->searches) return NULL;
    if (plan->max_file >= UINT32_MAX) WEBPXI_FAIL(WEBPX_LIMIT, "fit_max_bytes needs a limit of less than 4 GiB");
    plan->search.allowance = (uint32_t)(plan->max_file - WEBPXI_MIN(plan->max_file, webpxi_vk_fixed_bytes(plan)));
    plan->search.is_one_band = plan->band_tiles == plan->tile_count;
    plan->search.quality = (uint32_t)plan->options.quality;
    return NULL;
}

static inline const webpx_error *webpxi_vk_make_plan(webpxi_vk_plan *plan, const webpx_vk_source *source,
                                                     const webpx_jpeg_options *options,
                                                     const webpxi_vk_limits *limits) {
    memset(plan, 0, sizeof *plan);
    WEBPXI_TRY(webpxi_vk_describe_input(&plan->input, source, limits));
    WEBPXI_TRY(webpxi_vk_take_options(plan, options));
    WEBPXI_TRY(webpxi_vk_plan_scaling(&plan->scaling, &plan->input, &plan->options, limits));
    WEBPXI_TRY(webpxi_jpeg_plan_metadata(&plan->metadata, plan->options.icc, plan->options.exif));
    webpxi_vk_plan_scan(plan);
    webpxi_vk_plan_bounds(plan, limits->largest_buffer);
    return webpxi_vk_plan_search(plan);
}

#endif
