/* Every decoding entry point. */
#ifndef WEBPXI_DECODE_H
#define WEBPXI_DECODE_H

#include "image.h"
#include "file.h"
#include "frames.h"
#include "chunk.h"
#include "convert.h"
#include "animation.h"
#include "stream.h"

#endif
