/* Which of an input's metadata goes into an output, and in what form. The profile is edit/'s concern. */
#ifndef CLI_CARRY_H
#define CLI_CARRY_H

#include "../write/formats.h"
#include "cleaning.h"

/* Reports what is lost. Returns NULL or the reason for failing. */
const char *carry_metadata(const metadata *given, const output_format *format, cleaning *how, metadata *out);

#endif
