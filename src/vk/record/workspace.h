/* The memory, views and descriptors that one picture in flight needs. It only grows, and serves one after another. */
#ifndef WEBPXI_VK_WORKSPACE_H
#define WEBPXI_VK_WORKSPACE_H

#include "../device/descriptors.h"
#include "../plan/plan.h"

/* One of as many buffers as the limit on their size demands, with descriptors for the passes after the scaling. */
typedef struct webpxi_vk_page {
    struct webpxi_vk_page *next;
    webpxi_vk_buffer buffer;
    webpxi_vk_descriptors descriptors;
} webpxi_vk_page;

typedef struct webpxi_vk_scaling_step {
    webpxi_vk_image image;
    VkImageView view;
    webpxi_vk_descriptors descriptors;
} webpxi_vk_scaling_step;

typedef struct webpxi_vk_workspace {
    webpxi_vk_buffer state, blocks;
    webpxi_vk_image copies[2];
    VkImageView views[2];
    webpxi_vk_scaling_step steps[2];
    webpxi_vk_page *pages; /* in host memory: the receipt, room for the header, and the scan */
    webpxi_vk_page *kept;  /* for a search, each band's coefficients */
    uint8_t *metadata;     /* as segments */
    uint32_t metadata_room;
    uint64_t room; /* for the current picture's scan */
} webpxi_vk_workspace;

/* How much of a page, counted from 0, lies before the end of a scan of this size. */
static inline uint32_t webpxi_vk_page_share(const webpxi_vk_plan *plan, uint32_t page, uint64_t scan_size) {
    const uint64_t start = (uint64_t)page * plan->parameters.page_bytes, end = plan->scan_start + scan_size;
    return end > start ? (uint32_t)WEBPXI_MIN(end - start, plan->parameters.page_bytes) : 0;
}

/* Views are never kept for the next picture: the caller's handle may by then name another image. */
static inline void webpxi_vk_release_views(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    VkImageView *const views[] = {&work->views[0], &work->views[1], &work->steps[0].view, &work->steps[1].view};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        if (*views[i]) device->call.DestroyImageView(device->handle, *views[i], device->callbacks);
        *views[i] = VK_NULL_HANDLE;
    }
}

static inline void webpxi_vk_release_pages(const webpxi_vk_device *device, webpxi_vk_page *page) {
    while (page) {
        webpxi_vk_page *const next = page->next;
        webpxi_vk_release_buffer(device, &page->buffer);
        webpxi_vk_release_descriptors(device, &page->descriptors);
        webpxi_allocator_free(&device->allocator, page);
        page = next;
    }
}

/* Leaves it as a new one. */
static inline void webpxi_vk_release_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    webpxi_vk_release_views(device, work);
    for (int i = 0; i < 2; i++) {
        webpxi_vk_release_image(device, &work->copies[i]);
        webpxi_vk_release_image(device, &work->steps[i].image);
        webpxi_vk_release_descriptors(device, &work->steps[i].descriptors);
    }
    webpxi_vk_release_buffer(device, &work->state);
    webpxi_vk_release_buffer(device, &work->blocks);
    webpxi_vk_release_pages(device, work->pages);
    webpxi_vk_release_pages(device, work->kept);
    webpxi_allocator_free(&device->allocator, work->metadata);
    memset(work, 0, sizeof *work);
}

static inline const webpx_error *webpxi_vk_view_plane(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                      const webpxi_vk_input *input, uint32_t index) {
    const webpxi_vk_plane *const plane = &input->planes[index];
    const VkImageSubresourceRange range = {plane->aspect, input->mip_level, 1, input->array_layer, 1};
    VkImageViewUsageCreateInfo usage;
    if (input->is_copied) {
        WEBPXI_TRY(webpxi_vk_reserve_image(device, &work->copies[index], plane->format, plane->area.extent,
                                           VK_IMAGE_USAGE_TRANSFER_DST_BIT));
        return webpxi_vk_view_image(device, &work->copies[index], &work->views[index]);
    }
    WEBPXI_VK_CLEAR(usage, IMAGE_VIEW_USAGE_CREATE_INFO);
    usage.usage = VK_IMAGE_USAGE_SAMPLED_BIT;
    return webpxi_vk_create_view(device, plane->image, plane->format, range, input->narrows_usage ? &usage : NULL,
                                 &work->views[index]);
}

/* The chroma binding has to be valid even where it is not read. */
static inline void webpxi_vk_bind_source(webpxi_vk_bindings *bindings, VkImageView first, VkImageView last,
                                         VkImageLayout layout) {
    memset(bindings, 0, sizeof *bindings);
    bindings->images[WEBPXI_VK_BINDING_SOURCE].imageView = first;
    bindings->images[WEBPXI_VK_BINDING_CHROMA].imageView = last;
    bindings->images[WEBPXI_VK_BINDING_SOURCE].imageLayout = layout;
    bindings->images[WEBPXI_VK_BINDING_CHROMA].imageLayout = layout;
}

/* Each step reads what the one before has made. Gives the bindings by which the transform reads the last. */
static inline const webpx_error *webpxi_vk_prepare_images(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                          VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                          webpxi_vk_bindings *bindings) {
    const webpxi_vk_input *const input = &plan->input;
    webpxi_vk_release_views(device, work);
    for (uint32_t i = 0; i < input->plane_count; i++) WEBPXI_TRY(webpxi_vk_view_plane(device, work, input, i));
    webpxi_vk_bind_source(bindings, work->views[0], work->views[input->plane_count - 1],
                          input->is_copied ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL : input->reading_layout);
    for (uint32_t i = 0; i < plan->scaling.step_count; i++) {
        webpxi_vk_scaling_step *const step = &work->steps[i];
        WEBPXI_TRY(webpxi_vk_reserve_image(device, &step->image, VK_FORMAT_R8G8B8A8_UNORM,
                                           plan->scaling.readings[i + 1].area.extent, VK_IMAGE_USAGE_STORAGE_BIT));
        WEBPXI_TRY(webpxi_vk_view_image(device, &step->image, &step->view));
        WEBPXI_TRY(webpxi_vk_reserve_descriptors(device, &step->descriptors, layout));
        bindings->images[WEBPXI_VK_BINDING_SCALED].imageView = step->view;
        bindings->images[WEBPXI_VK_BINDING_SCALED].imageLayout = VK_IMAGE_LAYOUT_GENERAL;
        webpxi_vk_write_descriptors(device, &step->descriptors, bindings);
        webpxi_vk_bind_source(bindings, step->view, step->view, VK_IMAGE_LAYOUT_GENERAL);
    }
    return NULL;
}

/* Adds the page to its list if it is not there yet. The bindings are left with its buffer. */
static inline const webpx_error *webpxi_vk_prepare_page(const webpxi_vk_device *device, webpxi_vk_page **link,
                                                        VkDescriptorSetLayout layout, webpxi_vk_bindings *bindings,
                                                        uint32_t binding, VkDeviceSize size) {
    if (!*link) {
        void *block;
        WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, sizeof **link, &block));
        *link = (webpxi_vk_page *)block;
    }
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &(*link)->buffer, size,
                                        binding == WEBPXI_VK_BINDING_PAGE ? WEBPXI_VK_ON_HOST : WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_descriptors(device, &(*link)->descriptors, layout));
    bindings->buffers[binding - WEBPXI_VK_BINDING_STATE] = (*link)->buffer.handle;
    webpxi_vk_write_descriptors(device, &(*link)->descriptors, bindings);
    return NULL;
}

static inline const webpx_error *webpxi_vk_prepare_pages(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                         webpxi_vk_bindings *bindings) {
    webpxi_vk_page **link = &work->pages;
    uint32_t share;
    bindings->buffers[0] = work->state.handle;
    bindings->buffers[1] = bindings->buffers[3] =
        work->blocks.handle; /* Kept has to be valid even where it is not used */
    for (uint32_t i = 0; (share = webpxi_vk_page_share(plan, i, work->room)) != 0; i++, link = &(*link)->next)
        WEBPXI_TRY(webpxi_vk_prepare_page(device, link, layout, bindings, WEBPXI_VK_BINDING_PAGE,
                                          webpxi_vk_round_up(share, 4)));
    link = &work->kept;
    for (uint32_t tile = 0; plan->searches && tile < plan->tile_count;
         tile += plan->band_tiles, link = &(*link)->next) {
        const VkDeviceSize tiles = WEBPXI_MIN(plan->band_tiles, plan->tile_count - tile);
        WEBPXI_TRY(webpxi_vk_prepare_page(device, link, layout, bindings, WEBPXI_VK_BINDING_KEPT,
                                          tiles * WEBPXI_VK_TILE_KEPT_BYTES));
    }
    /* Otherwise a job that never ran would pass for the picture before it. */
    memset(work->pages->buffer.mapped, 0, sizeof(webpxi_vk_receipt));
    return webpxi_vk_sync_mapped(device, &work->pages->buffer, sizeof(webpxi_vk_receipt),
                                 device->call.FlushMappedMemoryRanges);
}

static inline const webpx_error *webpxi_vk_keep_metadata(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         const webpxi_jpeg_metadata *metadata) {
    webpxi_jpeg_writer writer = {NULL, 0};
    if (metadata->size > work->metadata_room) {
        void *block;
        WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, metadata->size, &block));
        webpxi_allocator_free(&device->allocator, work->metadata);
        work->metadata = (uint8_t *)block;
        work->metadata_room = metadata->size;
    }
    writer.bytes = work->metadata;
    webpxi_jpeg_put_metadata(&writer, metadata);
    return NULL;
}

/* Does all that can fail, so that recording cannot. */
static inline const webpx_error *webpxi_vk_prepare_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                             VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                             uint64_t room) {
    const VkDeviceSize state = sizeof(webpxi_vk_state) + (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_STATE_BYTES;
    const VkDeviceSize blocks = (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_BLOCK_BYTES;
    webpxi_vk_bindings bindings;
    work->room = room;
    WEBPXI_TRY(webpxi_vk_keep_metadata(device, work, &plan->metadata));
    WEBPXI_TRY(webpxi_vk_prepare_images(device, work, layout, plan, &bindings));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->state, state, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->blocks, blocks, WEBPXI_VK_ON_DEVICE));
    return webpxi_vk_prepare_pages(device, work, layout, plan, &bindings);
}

#endif
