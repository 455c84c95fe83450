/* Finds a still picture in what libwebp's decoder takes: a file, its chunks, or a bare bitstream. It judges them as
   libwebp does, which is more strictly than webpx.h. */
#ifndef DROPIN_HEADERS_H
#define DROPIN_HEADERS_H

#include "../common/libwebp.h"

typedef enum header_use { FOR_FEATURES, TO_DECODE_WHOLE, TO_DECODE_PIECES } header_use;

typedef struct headers {
    WebPBitstreamFeatures features;
    coded_picture picture;
    int is_bare; /* no chunk header says where it ends */
} headers;

VP8StatusCode read_headers(const uint8_t *data, size_t size, header_use use, headers *out);

#endif
