/* webpx.h - reads and writes every kind of WebP. One file, C99 or C++11, no dependencies.
   SPDX-License-Identifier: MIT (the text is at the end)

   In one source file:

       #define WEBPX_IMPLEMENTATION
       #include "webpx.h"

   `cc -O2 app.c` is the whole build (add -pthread before glibc 2.34). Vector code is chosen at run time.

       webpx_image image;
       const webpx_error *error = webpx_decode(file, size, NULL, &image);     // RGBA
       if (error) return fprintf(stderr, "%s\n", error->message);

       webpx_buffer lossy;                                                    // webpx_vp8l_encode is lossless
       error = webpx_vp8_encode(image.pixels, image.width, image.height, NULL, &lossy);
       if (!error) fwrite(lossy.data, 1, lossy.size, stdout);

       webpx_buffer_free(&lossy);
       webpx_image_free(&image);

   For every call:
   - Options may be NULL. Zero an options struct, with `= {0}` in C or `= {}` in C++, then set what you need: zero
     always means the default.
   - Result structs need no initialising. After a failure they own nothing and are safe to free.
   - There is no set-up call and no global setting. Any calls may run at once on different objects.
   - Callbacks, the allocator's included, run on the calling thread only.
   - The library never prints, aborts or reads the environment, and runs on a 64 KiB stack.
   - Alpha is straight, not premultiplied, unless an option says so.
   - Colour profiles and EXIF orientation are handed over, never applied.
   - The default limits let a file of 30 bytes ask for 1 GiB. For strangers' files, set max_pixels, max_memory and
     max_frames, and a deadline through progress.

   Switches, defined before the include:
       WEBPX_IMPLEMENTATION   compile the library in this file
       WEBPX_STATIC           keep its functions private to this file
       WEBPX_API              what stands before each function, such as __declspec(dllexport)
       WEBPX_MALLOC(size), WEBPX_FREE(block)    the default allocator; define both
       WEBPX_NO_SIMD          portable C only
       WEBPX_NO_AVX2          nothing past SSSE3
       WEBPX_NO_THREADS       never start a thread, whatever the options say
       WEBPX_NO_DECODER, WEBPX_NO_ENCODER       leave that half out
       WEBPX_NO_LOSSY_ENCODER                   leave out webpx_vp8_encode, and lossy and mixed animations */

#include "api.h"

#if defined(WEBPX_IMPLEMENTATION) && !defined(WEBPXI_IMPLEMENTED)
#define WEBPXI_IMPLEMENTED

#include "base/platform.h"

WEBPXI_BEGIN_UNPADDED

#include "base/errors.h"
#include "base/memory.h"
#include "base/progress.h"
#include "base/cpu.h"
#include "base/scaled_size.h"
#include "encode/buffer.h"

/* What both halves use. */
#if !defined(WEBPX_NO_DECODER) || !defined(WEBPX_NO_ENCODER)
#include "base/formats.h"
#include "base/layout.h"
#include "base/rectangle.h"
#include "base/thread_pool.h"
#include "container/format.h"
#include "container/read.h"
#include "dsp/vectors.h"
#include "dsp/v128.h"
#include "dsp/argb.h"
#include "dsp/pixels/kernels.h"
#include "input/input.h"
#include "vp8l/format.h"

#include "dsp/vp8/kernels.h"
#include "vp8/format.h"
#include "container/frames.h"

#ifndef WEBPX_NO_DECODER
#include "decode/decode.h"
#endif

#ifndef WEBPX_NO_ENCODER
#include "encode/lossless.h"
#ifndef WEBPX_NO_LOSSY_ENCODER
#include "encode/lossy.h"
#endif
#include "encode/animation/encoder.h"
#include "encode/metadata.h"
#endif

#endif

WEBPXI_END_UNPADDED

#endif
