/* WebP, through the library: what the writers of still pictures and of animations share. */
#ifndef CLI_WEBP_H
#define CLI_WEBP_H

#include "writers.h"

/* Unless an option says otherwise, lossy input stays lossy. */
webpx_anim_coding choose_coding(const options *settings, int is_lossy);

webpx_encode_options options_with(const metadata *kept);
webpx_encode_options options_for(const encoding *how, webpx_anim_coding coding);

/* These append to `out`, and return NULL or the reason for failing. The first frees what the library made. */
const char *take_file(const webpx_error *error, webpx_buffer *file, owned_bytes *out);
const char *copy_webp(webpx_bytes file, owned_bytes *out);

#endif
