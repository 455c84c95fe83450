/* What became of each file, as a line of words or of JSON. */
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "../arguments/options.h"
#include "../write/score.h"

typedef enum verdict { CONVERTED, NOT_SMALLER, UP_TO_DATE, PASSED_OVER, FAILED, STALE, VERDICTS } verdict;

/* What is not known is zero. */
typedef struct result {
    const char *input, *output;
    verdict verdict;
    const char *reason; /* for failing or passing over */
    int width, height, frames;
    uint64_t bytes_in, bytes_out;
    score_search scored;
    double seconds;
    unsigned removed; /* as in struct cleaning */
} result;

/* How messages call a path. */
const char *input_name(const char *path);
const char *output_name(const char *path);

/* In words, there is a line only for what was written or was not smaller. */
void announce(const options *settings, const result *told);

#endif
