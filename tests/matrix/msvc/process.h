/* What the headers use of Microsoft's process.h. */
#include <stdint.h>

uintptr_t _beginthreadex(void *, unsigned, unsigned(__stdcall *)(void *), void *, unsigned, unsigned *);
