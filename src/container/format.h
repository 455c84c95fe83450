/* What the container's reader and writer agree on. */
#ifndef WEBPXI_CONTAINER_FORMAT_H
#define WEBPXI_CONTAINER_FORMAT_H

/* The first byte of a VP8X chunk. */
enum {
    WEBPXI_ANIMATION_FLAG = 0x02,
    WEBPXI_XMP_FLAG = 0x04,
    WEBPXI_EXIF_FLAG = 0x08,
    WEBPXI_ALPHA_FLAG = 0x10,
    WEBPXI_ICC_FLAG = 0x20
};

#endif
