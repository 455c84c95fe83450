/* What the encoders of pictures and of animations share: WebPConfig and WebPPicture, in webpx's terms. */
#ifndef DROPIN_ENCODING_H
#define DROPIN_ENCODING_H

#include "libwebp.h"

/* Of a valid config. The options have no format and no progress. */
webpx_encode_options options_of(const WebPConfig *config);

/* webpx's quality for one of libwebp's. */
int quality_of(float quality);

/* Keeps the first error, and returns 0. */
int fail_picture(WebPPicture *picture, WebPEncodingError code);

WebPEncodingError encoding_error_of(const webpx_error *error);

/* Zero it, and set the picture. */
typedef struct progress_relay {
    const WebPPicture *picture;
    int percent;
} progress_relay;

/* A progress callback whose user is a progress_relay. */
int relay_progress(void *user, float done);

#endif
