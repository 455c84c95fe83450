/* The release of what the encoders return. */
#ifndef WEBPXI_ENCODE_BUFFER_H
#define WEBPXI_ENCODE_BUFFER_H

#include "../base/memory.h"

WEBPX_API void webpx_buffer_free(webpx_buffer *buffer) {
    if (!buffer) return;
    webpxi_allocator_free(&buffer->private_allocator, buffer->private_block);
    memset(buffer, 0, sizeof *buffer);
}

#endif
