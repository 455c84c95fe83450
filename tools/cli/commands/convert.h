/* One conversion: reads, edits, writes, and says how it went. */
#ifndef CLI_CONVERT_H
#define CLI_CONVERT_H

#include "../plan/plan.h"
#include "results.h"

typedef struct outcome {
    verdict verdict;
    uint64_t bytes_in, bytes_out;
} outcome;

outcome convert(const plan *planned, const conversion *files, int threads);

#endif
