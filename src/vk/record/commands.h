/* Records one picture: the way to its pixels and back, and the passes over each band. */
#ifndef WEBPXI_VK_COMMANDS_H
#define WEBPXI_VK_COMMANDS_H

#include "workspace.h"

/* Enough invocations to keep the bus full. */
enum { WEBPXI_VK_DELIVERY_GROUPS = 256 };

typedef struct webpxi_vk_recorder {
    const webpxi_vk_device *device;
    const webpxi_vk_pipelines *pipelines;
    const webpxi_vk_plan *plan;
    const webpxi_vk_workspace *work;
    VkCommandBuffer commands;
} webpxi_vk_recorder;

/* One side of a barrier. */
typedef struct webpxi_vk_use {
    VkPipelineStageFlags stage;
    VkAccessFlags access;
    VkImageLayout layout;
} webpxi_vk_use;

static inline void webpxi_vk_image_barrier(const webpxi_vk_recorder *recorder, VkImage image, uint32_t mip_level,
                                           uint32_t array_layer, webpxi_vk_use from, webpxi_vk_use to) {
    const VkImageSubresourceRange range = {VK_IMAGE_ASPECT_COLOR_BIT, mip_level, 1, array_layer, 1};
    VkImageMemoryBarrier barrier;
    WEBPXI_VK_CLEAR(barrier, IMAGE_MEMORY_BARRIER);
    barrier.srcAccessMask = from.access;
    barrier.dstAccessMask = to.access;
    barrier.oldLayout = from.layout;
    barrier.newLayout = to.layout;
    barrier.srcQueueFamilyIndex = barrier.dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED;
    barrier.image = image;
    barrier.subresourceRange = range;
    recorder->device->call.CmdPipelineBarrier(recorder->commands, from.stage, to.stage, 0, 0, NULL, 0, NULL, 1,
                                              &barrier);
}

static inline void webpxi_vk_memory_barrier(const webpxi_vk_recorder *recorder, VkPipelineStageFlags from,
                                            VkAccessFlags written, VkPipelineStageFlags to, VkAccessFlags access) {
    VkMemoryBarrier barrier;
    WEBPXI_VK_CLEAR(barrier, MEMORY_BARRIER);
    barrier.srcAccessMask = written;
    barrier.dstAccessMask = access;
    recorder->device->call.CmdPipelineBarrier(recorder->commands, from, to, 0, 1, &barrier, 0, NULL, 0, NULL);
}

static inline void webpxi_vk_barrier_to_pass(const webpxi_vk_recorder *recorder, VkPipelineStageFlags from,
                                             VkAccessFlags written) {
    webpxi_vk_memory_barrier(recorder, from, written, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                             VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT);
}

static inline void webpxi_vk_barrier_between_passes(const webpxi_vk_recorder *recorder) {
    webpxi_vk_barrier_to_pass(recorder, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT);
}

typedef enum webpxi_vk_handover { WEBPXI_VK_BORROW, WEBPXI_VK_RETURN } webpxi_vk_handover;

/* We know nothing of what the caller did with the image before, or will do next. */
static inline void webpxi_vk_hand_over_source(const webpxi_vk_recorder *recorder, webpxi_vk_handover handover) {
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_use theirs = {VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT, input->layout};
    const webpxi_vk_use copied = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT, input->reading_layout};
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   input->reading_layout};
    const webpxi_vk_use ours = input->is_copied ? copied : sampled;
    for (uint32_t i = 0; i < input->image_count; i++) {
        webpxi_vk_image_barrier(recorder, input->planes[i].image, input->mip_level, input->array_layer,
                                handover == WEBPXI_VK_BORROW ? theirs : ours,
                                handover == WEBPXI_VK_BORROW ? ours : theirs);
    }
}

static inline void webpxi_vk_copy_plane(const webpxi_vk_recorder *recorder, uint32_t index) {
    const webpxi_vk_use stale = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, VK_IMAGE_LAYOUT_UNDEFINED};
    const webpxi_vk_use written = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT,
                                   VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_plane *const plane = &input->planes[index];
    const VkImageCopy region = {{plane->aspect, input->mip_level, input->array_layer, 1},
                                {plane->area.offset.x, plane->area.offset.y, 0},
                                {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                {0, 0, 0},
                                {plane->area.extent.width, plane->area.extent.height, 1}};
    VkImage copy = recorder->work->copies[index].handle;
    webpxi_vk_image_barrier(recorder, copy, 0, 0, stale, written);
    recorder->device->call.CmdCopyImage(recorder->commands, plane->image, input->reading_layout, copy, written.layout,
                                        1, &region);
    webpxi_vk_image_barrier(recorder, copy, 0, 0, written, sampled);
}

static inline void webpxi_vk_upload_state(const webpxi_vk_recorder *recorder) {
    webpxi_vk_state state;
    webpxi_vk_initial_state(&state, recorder->plan->options.quality);
    recorder->device->call.CmdUpdateBuffer(recorder->commands, recorder->work->state.handle, 0, sizeof state, &state);
    webpxi_vk_barrier_to_pass(recorder, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
}

static inline void webpxi_vk_bind_page(const webpxi_vk_recorder *recorder, const webpxi_vk_page *page,
                                       const webpxi_vk_parameters *parameters) {
    const webpxi_vk_functions *const call = &recorder->device->call;
    call->CmdBindDescriptorSets(recorder->commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->pipelines->layout, 0, 1,
                                &page->set, 0, NULL);
    call->CmdPushConstants(recorder->commands, recorder->pipelines->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                           sizeof *parameters, parameters);
}

static inline void webpxi_vk_dispatch(const webpxi_vk_recorder *recorder, uint32_t pass, uint32_t workgroups) {
    recorder->device->call.CmdBindPipeline(
        recorder->commands, VK_PIPELINE_BIND_POINT_COMPUTE,
        recorder->pipelines->compiled[webpxi_vk_pipeline_index(recorder->plan, pass)]);
    recorder->device->call.CmdDispatch(recorder->commands, workgroups, 1, 1);
}

/* Only the device knows which pages a band falls in, so it is offered each one that it could reach. */
static inline void webpxi_vk_record_delivery(const webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    const uint64_t worst_end = (uint64_t)(band.first_tile + band.tile_count) * recorder->plan->worst_tile_bytes;
    const uint64_t reach = WEBPXI_MIN(worst_end, recorder->work->room);
    const webpxi_vk_page *page = recorder->work->pages;
    for (band.page = 0; page && webpxi_vk_page_share(recorder->device, band.page, reach); band.page++) {
        band.page_words =
            webpxi_vk_divide_up(webpxi_vk_page_share(recorder->device, band.page, recorder->work->room), 4);
        webpxi_vk_bind_page(recorder, page, &band);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_DELIVER,
                           WEBPXI_MIN(band.tile_count, (uint32_t)WEBPXI_VK_DELIVERY_GROUPS));
        page = page->next;
    }
}

static inline void webpxi_vk_record_band(const webpxi_vk_recorder *recorder, const webpxi_vk_parameters *band) {
    const int is_last = band->first_tile + band->tile_count == recorder->plan->tile_count;
    if (band->first_tile) webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_bind_page(recorder, recorder->work->pages, band);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_TRANSFORM, band->tile_count);
    /* As early as can be, so that the caller's next drawing need not wait for the other passes. */
    if (is_last && !recorder->plan->input.is_copied) webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_LINK, webpxi_vk_divide_up(band->tile_count, WEBPXI_VK_TILE));
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_MEASURE, band->tile_count);
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_PACK, band->tile_count);
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_record_delivery(recorder, *band);
}

static inline void webpxi_vk_record_picture(const webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters band = plan->parameters;
    webpxi_vk_upload_state(recorder);
    webpxi_vk_hand_over_source(recorder, WEBPXI_VK_BORROW);
    if (plan->input.is_copied) {
        for (uint32_t i = 0; i < plan->input.plane_count; i++) webpxi_vk_copy_plane(recorder, i);
        webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
    }
    band.staging_words = webpxi_vk_staging_words(plan, recorder->work->room);
    for (; band.first_tile < plan->tile_count; band.first_tile += band.tile_count, band.parity ^= 1) {
        band.tile_count = WEBPXI_MIN(plan->tile_count - band.first_tile, plan->band_tiles);
        webpxi_vk_record_band(recorder, &band);
    }
    webpxi_vk_memory_barrier(recorder, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT,
                             VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
}

#endif
