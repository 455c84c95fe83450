/* What may not go from an input's metadata into an output's, and what must change there. */
#ifndef CLI_CLEANING_H
#define CLI_CLEANING_H

#include "../base/metadata.h"

typedef enum private_kind {
    NOT_PRIVATE,
    PRIVATE_LOCATION,
    PRIVATE_SERIAL,
    PRIVATE_MAKER_NOTE,
    PRIVATE_PREVIEW, /* any other copy of the picture, which may show what has since been cut out */
    PRIVATE_KINDS
} private_kind;

typedef struct cleaning {
    int keeps_private;
    int is_edited, is_turned; /* the pixels are not the input's; they have been turned upright */
    int width, height;
    unsigned removed; /* a bit for each private_kind */
} cleaning;

const char *name_of_private(private_kind kind);

/* Whether a field of this kind is to be removed. If so, notes that it was. */
int must_remove(cleaning *how, private_kind kind);

/* Of an XMP property without its prefix, or a PNG's text. Makers invent their own, so it goes by the words in the
   name, and by a value that is a picture in base 64. */
private_kind kind_of_field(const char *name, const char *value);

/* Whether any of those words occurs anywhere in the text. */
int may_name_private(webpx_bytes text);

#endif
