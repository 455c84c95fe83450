/* IPTC, PNG's texts and comments as XMP's properties, which is the only way that WebP can hold them. */
#ifndef CLI_LEGACY_H
#define CLI_LEGACY_H

#include "cleaning.h"
#include "exempi.h"

#if HAVE_EXEMPI

/* Both add to a document that has nothing else, and report the loss of what has no property. They return NULL or the
   reason for failing. */
const char *add_iptc(XmpPtr document, webpx_bytes iptc, cleaning *how);

/* What describes the old file and not the picture, such as the program that wrote it, is not worth a packet of its
   own, and comes only if `has_packet` or beside other texts. */
const char *add_texts(XmpPtr document, const metadata *given, cleaning *how, int has_packet);

#endif
#endif
