/* Reading a file of any format. The format goes by the contents, whatever the file is called. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "reader.h"

/* These return NULL or the reason for failing. Close the source either way. */
const char *source_load(source *out, const char *path, const options *settings, int threads);
const char *source_open(source *input);
const char *source_read(source *input, int frame_index);
void source_close(source *input);

/* Before the first source_read: says that only this part of the picture is wanted, at this size or, unless
   `is_only_size`, at smaller ones too. A reader that can will then give smaller frames. */
void source_reduce(source *input, webpx_rect crop, int width, int height, int is_only_size);

/* Where a part of the picture lies in the frames. */
webpx_rect source_place(const source *input, webpx_rect part);

/* Whether its frames change so little of so large a canvas that looking at all of it would be most of the work. */
int source_is_sparse(const source *input);

/* Frees the decoder, for the encoder to have its memory. The frame at hand stays, and no other can be read. */
void source_end_reading(source *input);

#endif
