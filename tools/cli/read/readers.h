/* What source.c and the reader of each format ask of each other. All return NULL or the reason for failing. */
#ifndef CLI_READERS_H
#define CLI_READERS_H

#include "../base/progress.h"
#include "../base/report.h"
#include "source.h"

/* The readers of still pictures decode at once. The others leave that to their read_ function. */
const char *open_png(source *input);
const char *open_jpeg(source *input);
const char *open_pnm(source *input);

const char *open_webp(source *input);
const char *read_webp(source *input, int frame_index);
void close_webp(source *input);

const char *open_gif(source *input);
const char *read_gif(source *input, int frame_index);
void close_gif(source *input);

/* Both check the size and wait for a turn at the memory; the second also allocates input->frame. A reader calls one
   before it allocates anything that grows with the picture. */
const char *source_admit(source *input, uint32_t width, uint32_t height);
const char *source_allocate(source *input, uint32_t width, uint32_t height);

#endif
