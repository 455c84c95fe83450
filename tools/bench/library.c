/* The library as a user builds it: the shipped header, in a file of its own. */
#define WEBPX_IMPLEMENTATION
#include "../../webpx.h"
