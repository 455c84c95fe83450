/* EXIF, in an APP1 segment, and an ICC profile, in as many APP2 segments as it needs. */
#ifndef WEBPXI_VK_METADATA_H
#define WEBPXI_VK_METADATA_H

#include "../../base/errors.h"
#include "segments.h"

/* With their closing zeros. */
static const char webpxi_jpeg_exif_name[] = "Exif\0", webpxi_jpeg_icc_name[] = "ICC_PROFILE";

/* After its name, a part of a profile has its number and the count of parts, in a byte each. */
#define WEBPXI_JPEG_ICC_LABEL ((uint32_t)sizeof webpxi_jpeg_icc_name + 2)
#define WEBPXI_JPEG_ICC_PART (WEBPXI_JPEG_MAX_PAYLOAD - WEBPXI_JPEG_ICC_LABEL)

/* The bytes are the caller's, so they last only as long as the call. */
typedef struct webpxi_jpeg_metadata {
    webpx_bytes icc, exif;
    uint32_t icc_parts;
    uint32_t size; /* of the segments */
} webpxi_jpeg_metadata;

static inline const webpx_error *webpxi_jpeg_plan_metadata(webpxi_jpeg_metadata *metadata, webpx_bytes icc,
                                                           webpx_bytes exif) {
    const uint32_t exif_label = sizeof webpxi_jpeg_exif_name;
    if (icc.size && !icc.data) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "icc has a size, but its data is NULL");
    if (exif.size && !exif.data) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "exif has a size, but its data is NULL");
    /* EXIF that was taken from a JPEG often still has its name. */
    if (exif.size >= exif_label && !memcmp(exif.data, webpxi_jpeg_exif_name, exif_label)) {
        exif.data += exif_label;
        exif.size -= exif_label;
    }
    if (icc.size > (size_t)255 * WEBPXI_JPEG_ICC_PART)
        WEBPXI_FAIL(WEBPX_LIMIT, "the ICC profile is too large: a JPEG holds at most 16707345 bytes of one");
    if (exif.size > WEBPXI_JPEG_MAX_PAYLOAD - exif_label)
        WEBPXI_FAIL(WEBPX_LIMIT, "the EXIF data is too large: a JPEG holds at most 65527 bytes of it");
    metadata->icc = icc;
    metadata->exif = exif;
    metadata->icc_parts = ((uint32_t)icc.size + WEBPXI_JPEG_ICC_PART - 1) / WEBPXI_JPEG_ICC_PART;
    metadata->size = metadata->icc_parts * (WEBPXI_JPEG_SEGMENT_START + WEBPXI_JPEG_ICC_LABEL) + (uint32_t)icc.size;
    if (exif.size) metadata->size += WEBPXI_JPEG_SEGMENT_START + exif_label + (uint32_t)exif.size;
    return NULL;
}

static inline void webpxi_jpeg_put_metadata(webpxi_jpeg_writer *writer, const webpxi_jpeg_metadata *metadata) {
    if (metadata->exif.size) {
        webpxi_jpeg_start_segment(writer, 0xffe1, (uint32_t)(sizeof webpxi_jpeg_exif_name + metadata->exif.size));
        webpxi_jpeg_put_bytes(writer, webpxi_jpeg_exif_name, sizeof webpxi_jpeg_exif_name);
        webpxi_jpeg_put_bytes(writer, metadata->exif.data, (uint32_t)metadata->exif.size);
    }
    for (uint32_t part = 0; part < metadata->icc_parts; part++) {
        const uint32_t start = part * WEBPXI_JPEG_ICC_PART;
        const uint32_t size = WEBPXI_MIN((uint32_t)metadata->icc.size - start, WEBPXI_JPEG_ICC_PART);
        webpxi_jpeg_start_segment(writer, 0xffe2, WEBPXI_JPEG_ICC_LABEL + size);
        webpxi_jpeg_put_bytes(writer, webpxi_jpeg_icc_name, sizeof webpxi_jpeg_icc_name);
        webpxi_jpeg_put8(writer, part + 1);
        webpxi_jpeg_put8(writer, metadata->icc_parts);
        webpxi_jpeg_put_bytes(writer, metadata->icc.data + start, size);
    }
}

#endif
