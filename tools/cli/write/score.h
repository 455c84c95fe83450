/* --score: lossy WebP at the lowest quality that looks good enough. */
#ifndef CLI_SCORE_H
#define CLI_SCORE_H

#include "writers.h"

/* The quality that was chosen, the score there, and how many qualities were tried. */
typedef struct score_search {
    int quality, encodes;
    double score;
} score_search;

/* As a picture_writer, for an empty `out`. */
const char *write_to_score(const picture *image, const encoding *how, owned_bytes *out, score_search *found);

#endif
