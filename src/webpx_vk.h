/* webpx_vk.h - a VkImage to JPEG, in Vulkan compute. C99 or C++11; needs webpx.h and Vulkan's headers, 1.2 or later.
   SPDX-License-Identifier: MIT (the text is at the end)

   In one source file (add WEBPX_NO_DECODER and WEBPX_NO_ENCODER if JPEG is all you want):

       #define WEBPX_IMPLEMENTATION
       #define WEBPX_VK_IMPLEMENTATION
       #include "webpx_vk.h"

   It runs on your device, which needs only Vulkan 1.0 and no features, and calls Vulkan only through your
   vkGetInstanceProcAddr. The pixels stay on the device, and only the JPEG comes back.

       webpx_vk_desc desc = {vkGetInstanceProcAddr, instance, physical_device, device, queue_family, queue};
       webpx_vk *encoder;
       const webpx_error *error = webpx_vk_create(&desc, &encoder);
       if (error) return fprintf(stderr, "%s\n", error->message);

       webpx_vk_source source = {image, format, usage, layout, width, height};
       webpx_buffer jpeg;
       error = webpx_vk_jpeg(encoder, &source, NULL, &jpeg);
       if (!error) fwrite(jpeg.data, 1, jpeg.size, stdout);

       webpx_buffer_free(&jpeg);
       webpx_vk_destroy(encoder);

   The file is baseline JFIF. From 8-bit RGB or grey it is libjpeg's with the integer DCT, byte for byte, on any device.

   The rules at the top of webpx.h hold here too, and these:
   - One thread at a time uses a webpx_vk and its jobs.
   - The image belongs to the queue family in webpx_vk_desc, or is shared with it.
   - We record the barriers: from any earlier write on that queue, and back to the layout that you state.
   - Buffers and pipelines are made on first use and kept, so a later picture that fits allocates no device memory.
     Each job in flight has buffers of its own. */

#include "webpx.h"
#include "vk/api.h"

#if defined(WEBPX_VK_IMPLEMENTATION) && !defined(WEBPXI_VK_IMPLEMENTED)
#define WEBPXI_VK_IMPLEMENTED

#ifndef WEBPX_IMPLEMENTATION
#error "define WEBPX_VK_IMPLEMENTATION in the file that defines WEBPX_IMPLEMENTATION"
#endif

#include "vk/context.h"
#include "vk/jobs.h"
#include "vk/blocking.h"

#endif
