/* The library, from the shipped header. */
#define WEBPX_IMPLEMENTATION
#include "../../webpx.h"
