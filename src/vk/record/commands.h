/* Records one picture: the way to its pixels and back, and the passes over it. */
#ifndef WEBPXI_VK_COMMANDS_H
#define WEBPXI_VK_COMMANDS_H

#include "../device/barriers.h"
#include "pipelines.h"
#include "workspace.h"

typedef struct webpxi_vk_recorder {
    const webpxi_vk_functions *call;
    const webpxi_vk_plan *plan;
    const webpxi_vk_workspace *work;
    VkCommandBuffer commands;
    VkPipelineLayout layout;
    VkPipeline pipelines[WEBPXI_VK_PASSES];
    webpxi_vk_barrier barrier; /* for before the next command */
} webpxi_vk_recorder;

static const webpxi_vk_use webpxi_vk_stale = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, VK_IMAGE_LAYOUT_UNDEFINED};
static const webpxi_vk_use webpxi_vk_transferred = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT,
                                                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
static const webpxi_vk_use webpxi_vk_computed = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT,
                                                 VK_IMAGE_LAYOUT_GENERAL};
static const webpxi_vk_use webpxi_vk_computing = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                                                  VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT,
                                                  VK_IMAGE_LAYOUT_GENERAL};

typedef enum webpxi_vk_handover { WEBPXI_VK_BORROW, WEBPXI_VK_RETURN } webpxi_vk_handover;

/* We know nothing of what the caller did with the image before, or will do next. It is returned as early as can be, so
   that the caller's next drawing need not wait for the other passes. */
static inline void webpxi_vk_hand_over_source(webpxi_vk_recorder *recorder, webpxi_vk_handover handover) {
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_use theirs = {VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT, input->layout};
    const webpxi_vk_use copied = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT, input->reading_layout};
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   input->reading_layout};
    const webpxi_vk_use ours = input->is_copied ? copied : sampled;
    for (uint32_t i = 0; i < input->image_count; i++) {
        webpxi_vk_order_image(&recorder->barrier, input->planes[i].image, input->mip_level, input->array_layer,
                              handover == WEBPXI_VK_BORROW ? theirs : ours,
                              handover == WEBPXI_VK_BORROW ? ours : theirs);
    }
}

static inline void webpxi_vk_upload_state(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_state state;
    webpxi_vk_initial_state(&state, plan->options.quality);
    state.carries[0].page = plan->scan_start / plan->parameters.page_bytes;
    state.carries[0].offset = plan->scan_start % plan->parameters.page_bytes;
    recorder->call->CmdUpdateBuffer(recorder->commands, recorder->work->state.handle, 0, sizeof state, &state);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_transferred, webpxi_vk_computing);
}

static inline void webpxi_vk_copy_source(webpxi_vk_recorder *recorder) {
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_image *const copies = recorder->work->copies;
    for (uint32_t i = 0; i < input->plane_count; i++)
        webpxi_vk_order_image(&recorder->barrier, copies[i].handle, 0, 0, webpxi_vk_stale, webpxi_vk_transferred);
    webpxi_vk_record_barrier(recorder->call, recorder->commands, &recorder->barrier);
    for (uint32_t i = 0; i < input->plane_count; i++) {
        const webpxi_vk_plane *const plane = &input->planes[i];
        const VkImageCopy region = {{plane->aspect, input->mip_level, input->array_layer, 1},
                                    {plane->area.offset.x, plane->area.offset.y, 0},
                                    {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                    {0, 0, 0},
                                    {plane->area.extent.width, plane->area.extent.height, 1}};
        recorder->call->CmdCopyImage(recorder->commands, plane->image, input->reading_layout, copies[i].handle,
                                     webpxi_vk_transferred.layout, 1, &region);
        webpxi_vk_order_image(&recorder->barrier, copies[i].handle, 0, 0, webpxi_vk_transferred, sampled);
    }
    webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
}

/* Every pass waits for the one before. */
static inline void webpxi_vk_dispatch(webpxi_vk_recorder *recorder, webpxi_vk_pass pass,
                                      const webpxi_vk_descriptors *descriptors, const webpxi_vk_parameters *parameters,
                                      uint32_t across, uint32_t down) {
    const webpxi_vk_functions *const call = recorder->call;
    VkCommandBuffer commands = recorder->commands;
    webpxi_vk_record_barrier(call, commands, &recorder->barrier);
    call->CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->pipelines[pass]);
    call->CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->layout, 0, 1, &descriptors->set, 0,
                                NULL);
    call->CmdPushConstants(commands, recorder->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof *parameters, parameters);
    call->CmdDispatch(commands, across, down, 1);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_computing);
}

static inline void webpxi_vk_scale(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters parameters = plan->parameters;
    for (uint32_t i = 0; i < plan->scaling.step_count; i++) {
        const webpxi_vk_scaling_step *const step = &recorder->work->steps[i];
        const VkExtent2D scaled = plan->scaling.readings[i + 1].area.extent;
        webpxi_vk_pass_reading(&parameters, &plan->scaling.readings[i]);
        parameters.scaled_size[0] = scaled.width;
        parameters.scaled_size[1] = scaled.height;
        webpxi_vk_order_image(&recorder->barrier, step->image.handle, 0, 0, webpxi_vk_stale, webpxi_vk_computed);
        webpxi_vk_dispatch(recorder, i == 0 ? WEBPXI_VK_SCALE : WEBPXI_VK_SCALE_AGAIN, &step->descriptors, &parameters,
                           webpxi_vk_divide_up(scaled.width, WEBPXI_VK_LANES), scaled.height);
        if (i == 0 && !plan->input.is_copied) webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
    }
}

/* Starts from the plan's parameters. Returns 0 after the last band. */
static inline int webpxi_vk_next_band(const webpxi_vk_plan *plan, webpxi_vk_parameters *band) {
    if (band->tile_count) band->parity ^= 1;
    band->first_tile += band->tile_count;
    band->tile_count = WEBPXI_MIN(plan->tile_count - band->first_tile, plan->band_tiles);
    return band->tile_count != 0;
}

static inline void webpxi_vk_fit_tables(webpxi_vk_recorder *recorder) {
    const webpxi_vk_descriptors *const descriptors = &recorder->work->pages->descriptors;
    webpxi_vk_parameters band = recorder->plan->parameters;
    while (webpxi_vk_next_band(recorder->plan, &band))
        webpxi_vk_dispatch(recorder, WEBPXI_VK_COUNT, descriptors, &band, band.tile_count, 1);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_FIT, descriptors, &band, 2 * webpxi_jpeg_table_count(&recorder->plan->frame),
                       1);
}

/* Only the device knows which pages a band falls in, so it is offered each one that it could reach. */
static inline void webpxi_vk_pack(webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const uint64_t worst_end = (uint64_t)(band.first_tile + band.tile_count) * plan->worst_tile_bytes;
    const uint64_t reach = WEBPXI_MIN(worst_end, recorder->work->room);
    const webpxi_vk_page *page = recorder->work->pages;
    for (; page && webpxi_vk_page_share(plan, band.page, reach); band.page++, page = page->next) {
        band.page_words = webpxi_vk_divide_up(webpxi_vk_page_share(plan, band.page, recorder->work->room), 4);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_PACK, &page->descriptors, &band, band.tile_count, 1);
    }
}

static inline void webpxi_vk_code_bands(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const webpxi_vk_descriptors *const descriptors = &recorder->work->pages->descriptors;
    const int reads_source = !plan->input.is_copied && !plan->scaling.step_count;
    webpxi_vk_parameters band = plan->parameters;
    while (webpxi_vk_next_band(plan, &band)) {
        webpxi_vk_dispatch(recorder, WEBPXI_VK_TRANSFORM, descriptors, &band, band.tile_count, 1);
        if (reads_source && band.first_tile + band.tile_count == plan->tile_count)
            webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_MEASURE, descriptors, &band, band.tile_count, 1);
        webpxi_vk_pack(recorder, band);
    }
}

/* The flag is set only when every byte is there for the host to read. */
static inline void webpxi_vk_sign_receipt(webpxi_vk_recorder *recorder) {
    const webpxi_vk_use read_by_host = {VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT, VK_IMAGE_LAYOUT_GENERAL};
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, read_by_host);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_transferred);
    webpxi_vk_record_barrier(recorder->call, recorder->commands, &recorder->barrier);
    recorder->call->CmdFillBuffer(recorder->commands, recorder->work->pages->buffer.handle,
                                  offsetof(webpxi_vk_receipt, delivered), sizeof(uint32_t), 1);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_transferred, read_by_host);
    webpxi_vk_record_barrier(recorder->call, recorder->commands, &recorder->barrier);
}

static inline void webpxi_vk_record_picture(webpxi_vk_recorder *recorder) {
    webpxi_vk_upload_state(recorder);
    webpxi_vk_hand_over_source(recorder, WEBPXI_VK_BORROW);
    if (recorder->plan->input.is_copied) webpxi_vk_copy_source(recorder);
    webpxi_vk_scale(recorder);
    if (recorder->plan->options.optimize) webpxi_vk_fit_tables(recorder);
    webpxi_vk_code_bands(recorder);
    webpxi_vk_sign_receipt(recorder);
}

#endif
