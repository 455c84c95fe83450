/* libwebp as a black box. Without it, every function returns a NULL block: start such a test with NEED_LIBWEBP(). */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "../../src/api.h"
#include "files.h"

/* WebPDecode on its portable C path, with packed rows or planes. It takes format, plain_upsampling,
   skip_loop_filter, premultiply, crop and flip. What libwebp lacks is derived from its whole picture by definition.
   data is NULL if libwebp refuses the file. */
blob oracle_decode(const void *file, size_t size, const webpx_decode_options *options);

/* As cwebp -q QUALITY. */
blob oracle_encode_lossy(picture source, int quality);

/* As cwebp -z LEVEL -exact. */
blob oracle_encode_lossless(picture source, int level);

/* As cwebp -near_lossless LEVEL. */
blob oracle_encode_near_lossless(picture source, int level);

#endif
