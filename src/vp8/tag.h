/* The ten plain bytes that start a VP8 key frame (RFC 6386, section 9.1). */
#ifndef WEBPXI_VP8_TAG_H
#define WEBPXI_VP8_TAG_H

#include "../base/errors.h"
#include "format.h"

/* whole_size is that of all the frame's data, of which these bytes may be only the start. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_read_tag(webpx_bytes bytes, uint64_t whole_size, webpx_vp8_header *out) {
    const uint8_t *data = bytes.data;
    const size_t size = bytes.size;
    if (size < 3) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 header is cut short");
    const uint32_t tag = webpxi_load_le24(data), version = tag >> 1 & 7, partition_size = tag >> 5;
    if (tag & 1) {
        /* An interframe has no signature, and PNG and JPEG set this bit too. */
        if (version <= 3 && partition_size && partition_size + 3 <= whole_size)
            WEBPXI_FAIL(WEBPX_UNSUPPORTED, "this is a VP8 interframe; only key frames can be decoded");
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not VP8: it starts like neither a key frame nor an interframe");
    }
    if (memcmp(data + 3, webpxi_vp8_signature, WEBPXI_MIN(size - 3, sizeof webpxi_vp8_signature)) != 0)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not VP8: the key frame signature is missing");
    if (size < WEBPXI_VP8_TAG_SIZE) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 header is cut short");
    if (version > 3) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 version is above 3");
    const uint32_t width = webpxi_load_le16(data + 6), height = webpxi_load_le16(data + 8);
    if (!(width & 0x3fff) || !(height & 0x3fff)) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 width or height is 0");
    out->width = (int)(width & 0x3fff);
    out->height = (int)(height & 0x3fff);
    out->x_scale = (int)(width >> 14);
    out->y_scale = (int)(height >> 14);
    out->version = (int)version;
    out->show_frame = (int)(tag >> 4 & 1);
    out->first_partition_size = partition_size;
    return NULL;
}

#endif
