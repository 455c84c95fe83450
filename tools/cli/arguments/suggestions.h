/* What to say about an option that is not in the table. */
#ifndef CLI_SUGGESTIONS_H
#define CLI_SUGGESTIONS_H

#include <stddef.h>

/* The mistake, with the option that was probably meant. The name is the first `length` bytes of what was typed. */
const char *unknown_option(const char *typed, size_t length);

#endif
