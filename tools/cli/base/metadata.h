/* What a file says beside its pixels, as its reader found it. */
#ifndef CLI_METADATA_H
#define CLI_METADATA_H

#include "memory.h"

typedef struct metadata {
    owned_bytes icc, exif, xmp;
    owned_bytes extended_xmp; /* what did not fit in a JPEG's one segment */
    owned_bytes iptc;         /* datasets, alone or among Photoshop's resources */
    owned_bytes texts;        /* under PNG's keywords; see next_text */
    int text_count;
    uint8_t physical_size[9]; /* PNG's pHYs chunk, or zeros */
} metadata;

/* Of several that a file holds, the first stays. These return NULL or the reason for failing. */
const char *keep_first(owned_bytes *kept, const void *data, size_t size);

/* Leaves out JPEG's marker for EXIF, which some programs keep, and which PNG and WebP forbid. */
const char *keep_exif(metadata *kept, webpx_bytes exif);

/* The payload of JPEG's APP1 segment, which is EXIF or XMP by its first bytes. Anything else is ignored. */
const char *keep_app1(metadata *kept, webpx_bytes app1);

/* The keyword is in Latin-1. The text is as append_text takes it. */
const char *keep_text(metadata *kept, const char *keyword, webpx_bytes text);

/* Appends it in UTF-8, up to any zero in it. Text that is not UTF-8 already is taken for Latin-1. */
const char *append_text(owned_bytes *out, webpx_bytes text);

typedef struct keyed_text {
    const char *keyword, *text;
} keyed_text;

/* Steps to the next text, or from a zeroed one to the first, and says whether there is one. */
int next_text(const metadata *kept, keyed_text *at);

/* Both leave the profile aside: whether it has anything, and whether two agree. */
int metadata_describes(const metadata *kept);
int metadata_says_the_same(const metadata *a, const metadata *b);

void metadata_free(metadata *kept);

#endif
