/* A WebPPicture as a lossy file: at a quality, a size or a PSNR. */
#ifndef DROPIN_LOSSY_H
#define DROPIN_LOSSY_H

#include "picture.h"

/* The picture has pixels, and a size that the format allows. Release *out whatever this returns. */
WebPEncodingError encode_lossy(const WebPConfig *config, WebPPicture *picture, progress_relay *relay,
                               webpx_buffer *out);

#endif
