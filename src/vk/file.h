/* Reads back a finished scan, and only that, and makes a file of it. */
#ifndef WEBPXI_VK_FILE_H
#define WEBPXI_VK_FILE_H

#include "record/workspace.h"

static inline const webpx_error *webpxi_vk_read_scan_size(const webpxi_vk_device *device,
                                                          const webpxi_vk_workspace *work, uint64_t *size) {
    const webpxi_vk_buffer *const first = &work->pages->buffer;
    webpxi_vk_receipt receipt;
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof receipt, device->call.InvalidateMappedMemoryRanges));
    memcpy(&receipt, first->mapped, sizeof receipt);
    if (!receipt.delivered)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the command buffer has not finished: submit it and wait before collecting");
    *size = (uint64_t)receipt.end_page * device->largest_buffer + receipt.end_offset - sizeof receipt;
    return NULL;
}

static inline const webpx_error *webpxi_vk_copy_scan(const webpxi_vk_device *device, const webpxi_vk_workspace *work,
                                                     uint64_t size, uint8_t *to) {
    const webpxi_vk_page *page = work->pages;
    uint32_t share;
    for (uint32_t i = 0; page && (share = webpxi_vk_page_share(device, i, size)) != 0; i++, page = page->next) {
        const size_t skipped = i == 0 ? sizeof(webpxi_vk_receipt) : 0;
        WEBPXI_TRY(webpxi_vk_sync_mapped(device, &page->buffer, share, device->call.InvalidateMappedMemoryRanges));
        memcpy(to, (const uint8_t *)page->buffer.mapped + skipped, share - skipped);
        to += share - skipped;
    }
    return NULL;
}

/* out starts zeroed. */
static inline const webpx_error *webpxi_vk_write_file(const webpxi_vk_device *device, const webpxi_vk_workspace *work,
                                                      const webpxi_vk_plan *plan, uint64_t scan_size,
                                                      webpx_buffer *out) {
    const uint64_t size = plan->header.size + scan_size + WEBPXI_JPEG_EOI_BYTES;
    uint8_t *file = (uint8_t *)plan->options.dst;
    const webpx_error *error;
    if (size > plan->max_file) {
        out->size = (size_t)WEBPXI_MIN(size, SIZE_MAX);
        if (file && size > plan->options.dst_size) WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds dst_size");
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds max_bytes");
    }
    /* There was room for any size that passes the test above, so only a faulty device gets here. */
    if (scan_size > work->room) return webpxi_vk_error(VK_ERROR_UNKNOWN);
    if (!file) {
        if (size <= (uint64_t)PTRDIFF_MAX) file = (uint8_t *)webpxi_allocator_alloc(&device->allocator, (size_t)size);
        if (!file) WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
        out->private_block = file;
        out->private_allocator = device->allocator;
    }
    error = webpxi_vk_copy_scan(device, work, scan_size, file + plan->header.size);
    if (error) {
        webpx_buffer_free(out);
        return error;
    }
    memcpy(file, plan->header.bytes, plan->header.size);
    webpxi_jpeg_write_eoi(file + (size_t)size - WEBPXI_JPEG_EOI_BYTES);
    out->data = file;
    out->size = (size_t)size;
    return NULL;
}

#endif
