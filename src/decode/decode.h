/* Every decoding entry point. */
#ifndef WEBPXI_DECODE_H
#define WEBPXI_DECODE_H

#include "image.h"
#include "chunk.h"
#include "still.h"
#include "animation.h"

#endif
