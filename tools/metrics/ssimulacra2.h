/* SSIMULACRA 2.1, the perceptual metric of Jon Sneyers (Cloudinary), written from its formulas and published weights.
   For sRGB pictures of at least 128 pixels a side. 100 is identical; 70 is high quality and 50 medium. */
#ifndef METRICS_SSIMULACRA2_H
#define METRICS_SSIMULACRA2_H

#include <stddef.h>
#include <stdint.h>

/* What depends on the original alone, worked out once for all the pictures that are compared with it. */
typedef struct ssimulacra2_original ssimulacra2_original;

/* Pictures are packed RGBA. Gives NULL when there is no memory. Release the result with free. */
ssimulacra2_original *ssimulacra2_prepare(const uint8_t *rgba, int width, int height);

/* The same in the caller's memory, of this size. */
size_t ssimulacra2_size(const uint8_t *rgba, int width, int height);
ssimulacra2_original *ssimulacra2_prepare_in(void *room, const uint8_t *rgba, int width, int height);

/* A transparent picture gets the worse of its scores over a dark and a light backdrop. */
double ssimulacra2_score(ssimulacra2_original *original, const uint8_t *rgba);

/* By channel (X, Y, B-Y) and scale: the means of dissimilarity, added edges and lost edges, then their 4-norms. */
extern const double ssimulacra2_weights[3][6][6];

#endif
