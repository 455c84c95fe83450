/* The library as a user builds it: the shipped header, in a file of its own. */
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include "../../../webpx_vk.h"
