/* Reads back a finished scan, and only that, and makes a file of it: a copy, or in the page where it lies. */
#ifndef WEBPXI_VK_FILE_H
#define WEBPXI_VK_FILE_H

#include "record/workspace.h"

/* A file that the device has finished, in its parts. */
typedef struct webpxi_vk_file {
    const webpxi_vk_device *device;
    const webpxi_vk_workspace *work;
    const webpxi_vk_plan *plan;
    webpxi_jpeg_header header;
    uint64_t scan_size, size;
} webpxi_vk_file;

/* A caller who comes too early races with the device, so nothing may be read ahead of the flag. */
static inline int webpxi_vk_is_delivered(const webpxi_vk_receipt *receipt) {
#if WEBPXI_GNU
    return __atomic_load_n(&receipt->delivered, __ATOMIC_ACQUIRE) != 0;
#else
    return *(const volatile uint32_t *)&receipt->delivered != 0;
#endif
}

static inline const webpx_error *webpxi_vk_read_receipt(webpxi_vk_file *file, const webpxi_vk_device *device,
                                                        const webpxi_vk_workspace *work, const webpxi_vk_plan *plan) {
    const webpxi_vk_buffer *const first = &work->pages->buffer;
    const webpxi_vk_receipt *const receipt = (const webpxi_vk_receipt *)first->mapped;
    webpxi_jpeg_frame frame = plan->frame;
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof *receipt, device->call.InvalidateMappedMemoryRanges));
    if (!webpxi_vk_is_delivered(receipt))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the command buffer has not finished: submit it and wait for it. Polling is "
                                        "no substitute, since a job must not end while its commands are pending");
    /* The rest of the receipt may have been fetched a moment before the flag. */
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof *receipt, device->call.InvalidateMappedMemoryRanges));
    file->device = device;
    file->work = work;
    file->plan = plan;
    if (plan->searches) frame.quality = webpxi_clamp((int)receipt->quality, 1, frame.quality);
    webpxi_jpeg_make_header(&file->header, &frame,
                            plan->options.optimize ? receipt->fitted : webpxi_jpeg_standard_tables);
    file->scan_size =
        (uint64_t)receipt->end_page * plan->parameters.page_bytes + receipt->end_offset - plan->scan_start;
    file->size = file->header.size + plan->metadata.size + file->scan_size;
    return NULL;
}

/* Says what was needed only if that was too much. */
static inline const webpx_error *webpxi_vk_check_size(const webpxi_vk_file *file, size_t *needed) {
    const webpx_jpeg_options *const options = &file->plan->options;
    if (file->size > file->plan->max_file) {
        *needed = (size_t)WEBPXI_MIN(file->size, SIZE_MAX);
        if (options->dst && file->size > options->dst_size)
            WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds dst_size");
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds max_bytes");
    }
    /* There was room for any size that passes the test above, so only a faulty device fails this one. */
    return file->scan_size > file->work->room ? webpxi_vk_error(VK_ERROR_UNKNOWN) : NULL;
}

static inline const webpx_error *webpxi_vk_copy_scan(const webpxi_vk_file *file, uint8_t *to) {
    const webpxi_vk_device *const device = file->device;
    const webpxi_vk_page *page = file->work->pages;
    uint32_t before_scan = file->plan->scan_start, share;
    for (uint32_t i = 0; page && (share = webpxi_vk_page_share(file->plan, i, file->scan_size)) != 0; i++) {
        const uint32_t skipped = WEBPXI_MIN(before_scan, share);
        WEBPXI_TRY(webpxi_vk_sync_mapped(device, &page->buffer, share, device->call.InvalidateMappedMemoryRanges));
        memcpy(to, (const uint8_t *)page->buffer.mapped + skipped, share - skipped);
        to += share - skipped;
        before_scan -= skipped;
        page = page->next;
    }
    return NULL;
}

/* Into dst, or with none into new memory. out starts zeroed. */
static inline const webpx_error *webpxi_vk_copy_file(const webpxi_vk_file *file, uint8_t *dst, webpx_buffer *out) {
    const webpx_allocator *const allocator = &file->device->allocator;
    const webpx_error *error;
    WEBPXI_TRY(webpxi_vk_check_size(file, &out->size));
    if (!dst) {
        if (file->size <= (uint64_t)PTRDIFF_MAX) dst = (uint8_t *)webpxi_allocator_alloc(allocator, (size_t)file->size);
        if (!dst) WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
        out->private_block = dst;
        out->private_allocator = *allocator;
    }
    error = webpxi_vk_copy_scan(file, dst + (size_t)(file->size - file->scan_size));
    if (error) {
        webpx_buffer_free(out);
        return error;
    }
    webpxi_jpeg_write_header(dst, &file->header, file->work->metadata, file->plan->metadata.size);
    out->data = dst;
    out->size = (size_t)file->size;
    return NULL;
}

/* Puts the header just before the scan. Only a file of several pages has to be copied. out starts zeroed. */
static inline const webpx_error *webpxi_vk_lend_file(const webpxi_vk_file *file, webpx_buffer *out) {
    const webpxi_vk_device *const device = file->device;
    const webpxi_vk_buffer *const page = &file->work->pages->buffer;
    const uint64_t end = file->plan->scan_start + file->scan_size;
    uint8_t *start;
    if (end > file->plan->parameters.page_bytes) return webpxi_vk_copy_file(file, NULL, out);
    WEBPXI_TRY(webpxi_vk_check_size(file, &out->size));
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, page, end, device->call.InvalidateMappedMemoryRanges));
    start = (uint8_t *)page->mapped + (size_t)(end - file->size);
    webpxi_jpeg_write_header(start, &file->header, file->work->metadata, file->plan->metadata.size);
    /* Left in the cache, the header could be written back at any time, over a later picture's scan. */
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, page, file->plan->scan_start, device->call.FlushMappedMemoryRanges));
    out->data = start;
    out->size = (size_t)file->size;
    return NULL;
}

#endif
