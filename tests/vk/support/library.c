/* The library under test, with no prototypes, so that it can reach Vulkan only through the spy. */
#ifndef VK_LIBRARY_HEADER
#define VK_LIBRARY_HEADER "../../../src/webpx_vk.h"
#endif
#define VK_NO_PROTOTYPES
#define WEBPX_NO_ENCODER
#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include VK_LIBRARY_HEADER
