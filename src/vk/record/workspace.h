/* The memory, views and descriptors that one picture in flight needs. It only grows, and serves one after another. */
#ifndef WEBPXI_VK_WORKSPACE_H
#define WEBPXI_VK_WORKSPACE_H

#include "pipelines.h"

/* The receipt and the scan lie in host memory, in as many pages as the limit on a buffer's size demands. */
typedef struct webpxi_vk_page {
    struct webpxi_vk_page *next;
    webpxi_vk_buffer buffer;
    VkDescriptorPool pool;
    VkDescriptorSet set; /* every binding, with this page as the last */
} webpxi_vk_page;

typedef struct webpxi_vk_workspace {
    webpxi_vk_buffer state, blocks, staging;
    webpxi_vk_image copies[2];
    VkImageView views[2];
    webpxi_vk_page *pages;
    uint64_t room; /* for the current picture's scan */
} webpxi_vk_workspace;

/* How much of a page, counted from 0, lies before the end of a scan of this size. */
static inline uint32_t webpxi_vk_page_share(const webpxi_vk_device *device, uint32_t page, uint64_t scan_size) {
    const uint64_t start = (uint64_t)page * device->largest_buffer, end = sizeof(webpxi_vk_receipt) + scan_size;
    return end > start ? (uint32_t)WEBPXI_MIN(end - start, device->largest_buffer) : 0;
}

/* A band's bytes start up to three bytes into the first word. */
static inline uint32_t webpxi_vk_staging_words(const webpxi_vk_plan *plan, uint64_t room) {
    const uint32_t worst_band = plan->band_tiles * plan->worst_tile_bytes;
    return webpxi_vk_divide_up(3 + (uint32_t)WEBPXI_MIN(room, worst_band), 4);
}

/* Views are never kept for the next picture: the caller's handle may by then name another image. */
static inline void webpxi_vk_release_views(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    for (int i = 0; i < 2; i++) {
        if (work->views[i]) device->call.DestroyImageView(device->handle, work->views[i], device->callbacks);
        work->views[i] = VK_NULL_HANDLE;
    }
}

static inline void webpxi_vk_release_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    webpxi_vk_release_views(device, work);
    webpxi_vk_release_image(device, &work->copies[0]);
    webpxi_vk_release_image(device, &work->copies[1]);
    webpxi_vk_release_buffer(device, &work->state);
    webpxi_vk_release_buffer(device, &work->blocks);
    webpxi_vk_release_buffer(device, &work->staging);
    while (work->pages) {
        webpxi_vk_page *const page = work->pages;
        work->pages = page->next;
        webpxi_vk_release_buffer(device, &page->buffer);
        if (page->pool) device->call.DestroyDescriptorPool(device->handle, page->pool, device->callbacks);
        webpxi_allocator_free(&device->allocator, page);
    }
}

static inline const webpx_error *webpxi_vk_create_view(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                       const webpxi_vk_input *input, uint32_t index) {
    const webpxi_vk_plane *const plane = &input->planes[index];
    VkImageViewUsageCreateInfo usage;
    VkImageViewCreateInfo info;
    WEBPXI_VK_CLEAR(usage, IMAGE_VIEW_USAGE_CREATE_INFO);
    usage.usage = VK_IMAGE_USAGE_SAMPLED_BIT;
    WEBPXI_VK_CLEAR(info, IMAGE_VIEW_CREATE_INFO);
    info.viewType = VK_IMAGE_VIEW_TYPE_2D;
    info.format = plane->format;
    info.components = plane->swizzle;
    info.subresourceRange.levelCount = info.subresourceRange.layerCount = 1;
    if (input->is_copied) {
        WEBPXI_TRY(webpxi_vk_reserve_image(device, &work->copies[index], plane->format, plane->area.extent));
        info.image = work->copies[index].handle;
        info.subresourceRange.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT;
    } else {
        info.pNext = input->narrows_usage ? &usage : NULL;
        info.image = plane->image;
        info.subresourceRange.aspectMask = plane->aspect;
        info.subresourceRange.baseMipLevel = input->mip_level;
        info.subresourceRange.baseArrayLayer = input->array_layer;
    }
    WEBPXI_VK_MAKE(work->views[index],
                   device->call.CreateImageView(device->handle, &info, device->callbacks, &work->views[index]));
    return NULL;
}

static inline const webpx_error *webpxi_vk_reserve_set(const webpxi_vk_device *device, webpxi_vk_page *page,
                                                       VkDescriptorSetLayout layout) {
    static const VkDescriptorPoolSize sizes[] = {
        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, WEBPXI_VK_BINDING_STATE},
        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, WEBPXI_VK_BINDINGS - WEBPXI_VK_BINDING_STATE}};
    const webpxi_vk_functions *const call = &device->call;
    VkDescriptorPoolCreateInfo pool;
    VkDescriptorSetAllocateInfo set;
    if (page->set) return NULL;
    WEBPXI_VK_CLEAR(pool, DESCRIPTOR_POOL_CREATE_INFO);
    pool.maxSets = 1;
    pool.poolSizeCount = sizeof sizes / sizeof *sizes;
    pool.pPoolSizes = sizes;
    if (!page->pool)
        WEBPXI_VK_MAKE(page->pool, call->CreateDescriptorPool(device->handle, &pool, device->callbacks, &page->pool));
    WEBPXI_VK_CLEAR(set, DESCRIPTOR_SET_ALLOCATE_INFO);
    set.descriptorPool = page->pool;
    set.descriptorSetCount = 1;
    set.pSetLayouts = &layout;
    WEBPXI_VK_MAKE(page->set, call->AllocateDescriptorSets(device->handle, &set, &page->set));
    return NULL;
}

static inline void webpxi_vk_write_set(const webpxi_vk_device *device, const webpxi_vk_workspace *work,
                                       const webpxi_vk_input *input, const webpxi_vk_page *page) {
    const VkImageLayout layout = input->is_copied ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL : input->reading_layout;
    /* The chroma binding has to be valid even where it is not read. */
    const VkDescriptorImageInfo images[] = {{VK_NULL_HANDLE, work->views[0], layout},
                                            {VK_NULL_HANDLE, work->views[input->plane_count - 1], layout}};
    const VkDescriptorBufferInfo buffers[] = {{work->state.handle, 0, VK_WHOLE_SIZE},
                                              {work->blocks.handle, 0, VK_WHOLE_SIZE},
                                              {work->staging.handle, 0, VK_WHOLE_SIZE},
                                              {page->buffer.handle, 0, VK_WHOLE_SIZE}};
    VkWriteDescriptorSet writes[WEBPXI_VK_BINDINGS];
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        WEBPXI_VK_CLEAR(writes[i], WRITE_DESCRIPTOR_SET);
        writes[i].dstSet = page->set;
        writes[i].dstBinding = i;
        writes[i].descriptorCount = 1;
        writes[i].descriptorType = webpxi_vk_binding_type(i);
        if (i < WEBPXI_VK_BINDING_STATE) {
            writes[i].pImageInfo = &images[i];
        } else {
            writes[i].pBufferInfo = &buffers[i - WEBPXI_VK_BINDING_STATE];
        }
    }
    device->call.UpdateDescriptorSets(device->handle, WEBPXI_VK_BINDINGS, writes, 0, NULL);
}

static inline const webpx_error *webpxi_vk_reserve_pages(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         VkDescriptorSetLayout layout, const webpxi_vk_input *input) {
    webpxi_vk_page **link = &work->pages;
    uint32_t share;
    for (uint32_t i = 0; (share = webpxi_vk_page_share(device, i, work->room)) != 0; i++, link = &(*link)->next) {
        if (!*link) {
            void *block;
            WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, sizeof **link, &block));
            *link = (webpxi_vk_page *)block;
        }
        WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &(*link)->buffer, webpxi_vk_round_up(share, 4), WEBPXI_VK_ON_HOST));
        WEBPXI_TRY(webpxi_vk_reserve_set(device, *link, layout));
        webpxi_vk_write_set(device, work, input, *link);
    }
    return NULL;
}

/* Does all that can fail, so that recording cannot. */
static inline const webpx_error *webpxi_vk_prepare_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                             VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                             uint64_t room) {
    const VkDeviceSize state = sizeof(webpxi_vk_state) + (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_STATE_BYTES;
    const VkDeviceSize blocks = (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_BLOCK_BYTES;
    const VkDeviceSize staging = (VkDeviceSize)webpxi_vk_staging_words(plan, room) * 4;
    work->room = room;
    webpxi_vk_release_views(device, work);
    for (uint32_t i = 0; i < plan->input.plane_count; i++)
        WEBPXI_TRY(webpxi_vk_create_view(device, work, &plan->input, i));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->state, state, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->blocks, blocks, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->staging, staging, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_pages(device, work, layout, &plan->input));
    /* Otherwise a job that never ran would pass for the picture before it. */
    memset(work->pages->buffer.mapped, 0, sizeof(webpxi_vk_receipt));
    return webpxi_vk_sync_mapped(device, &work->pages->buffer, sizeof(webpxi_vk_receipt),
                                 device->call.FlushMappedMemoryRanges);
}

#endif
