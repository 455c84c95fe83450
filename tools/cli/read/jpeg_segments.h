/* A walk over a JPEG's segments, for what libjpeg tells too late or not at all. */
#ifndef CLI_JPEG_SEGMENTS_H
#define CLI_JPEG_SEGMENTS_H

#include "reader.h"

typedef struct jpeg_layout {
    size_t size;             /* through the end marker, or else through the last scan */
    int has_end, is_garbled; /* or else a marker that has no place there follows a scan */
} jpeg_layout;

/* Keeps the metadata, but for the profile, and counts the scans. Returns NULL or the reason for failing. */
const char *survey_jpeg(source *input, jpeg_layout *out);

#endif
