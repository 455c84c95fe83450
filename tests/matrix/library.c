/* The one file of a program that compiles the shipped headers. */
#ifdef WITH_WINDOWS_H
#include <windows.h>
#endif

#ifdef WITH_OWN_MALLOC
#include <stdlib.h>

/* Offset, so that a block which goes to the C library's free by mistake is fatal. */
static void *own_malloc(size_t size) {
    char *block = (char *)malloc(size + 16);
    return block ? block + 16 : NULL;
}

#define WEBPX_MALLOC(size) own_malloc(size)
#define WEBPX_FREE(block) free((char *)(block)-16)
#endif

#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include "../../webpx.h"
#include "../../webpx_vk.h"

/* Including them again is harmless. */
#include "../../webpx.h"
#include "../../webpx_vk.h"
