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

/* Sizes in bytes. */
enum { WEBPXI_RIFF_START = 12, WEBPXI_CHUNK_START = 8, WEBPXI_VP8X_PAYLOAD = 10, WEBPXI_ANIM_PAYLOAD = 6 };

/* An ANMF chunk (RFC 9649, section 2.7.1.1) starts with 24 bits each of x / 2, y / 2, width - 1, height - 1 and the
   duration, and a byte of methods. The picture's chunks follow. */
enum { WEBPXI_ANMF_DURATION = 12, WEBPXI_ANMF_METHODS = 15, WEBPXI_ANMF_FIELDS = 16 };
enum { WEBPXI_ANMF_DISPOSE = 1, WEBPXI_ANMF_DO_NOT_BLEND = 2 };

enum { WEBPXI_MAX_DURATION = 0xffffff, WEBPXI_MAX_LOOP_COUNT = 0xffff, WEBPXI_MAX_CANVAS_SIDE = 1 << 24 };

#endif
