/* XMP packets as exempi's documents. */
#ifndef CLI_EXEMPI_H
#define CLI_EXEMPI_H

#include "../base/memory.h"

#if HAVE_EXEMPI

#include <exempi/xmp.h>
#include <exempi/xmpconsts.h>

/* Use exempi only between these. One thread does at a time, and each starts afresh: exempi keeps one table of
   prefixes, through which a file's would change those of the next. */
void exempi_begin(void);
void exempi_end(void);

/* NULL if it is damaged, or so deep or wide that exempi would overflow the stack or take minutes. */
XmpPtr parse_xmp(webpx_bytes packet);

/* Appends it. Returns NULL or the reason for failing. */
const char *serialize_xmp(XmpPtr document, owned_bytes *out);

/* A property, or a field, item or qualifier of one. */
typedef struct xmp_node {
    const char *schema, *path, *value;
    uint32_t options;
    int is_property;
} xmp_node;

/* Visits each node before what it holds, and that only if `visit` returns non-zero. It must not change the document. */
void walk_xmp(XmpPtr document, int (*visit)(void *user, const xmp_node *node), void *user);

/* Copies the properties that `to` lacks. */
void merge_xmp(XmpPtr to, XmpPtr from);

#endif
#endif
