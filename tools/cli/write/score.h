/* --score: lossy WebP at the lowest quality that looks good enough. */
#ifndef CLI_SCORE_H
#define CLI_SCORE_H

#include "writers.h"

/* As a picture_writer, for an empty `out`. Also gives the quality that it chose, and the score there. */
const char *write_to_score(const picture *image, const encoding *how, owned_bytes *out, int *quality, double *score);

#endif
