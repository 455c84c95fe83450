/* What the headers, and clang's intrinsics, use of Microsoft's stdlib.h. */
#include <malloc.h>
