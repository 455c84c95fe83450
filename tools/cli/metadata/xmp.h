/* One XMP packet, from all that a file says in XMP, IPTC and text. */
#ifndef CLI_XMP_H
#define CLI_XMP_H

#include "cleaning.h"

/* What cannot be read is left out, as a loss. Returns NULL or the reason for failing. */
const char *clean_xmp(const metadata *given, int takes_texts, cleaning *how, owned_bytes *out);

#endif
