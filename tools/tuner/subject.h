/* The lossy encoder, compiled so that its tuned numbers can be changed while it runs. */
#ifndef TUNER_SUBJECT_H
#define TUNER_SUBJECT_H

#include "../../tests/support/files.h"

/* A table or a single number of tuning.h. */
typedef struct tuned {
    const char *name;
    int16_t *values;
    int count;
    int stride;    /* a change that costs about 0.03%; 0 for the network, which is fitted and not searched */
    int low, high; /* the values' limits */
} tuned;

extern const tuned tuned_numbers[];
extern const int tuned_count;

int log_step_of(int quality, int effort);

/* Codes an opaque picture, gives the bytes that it takes, and leaves what a decoder shows in `rgba`. */
size_t code_picture(picture source, int effort, int log_step, uint8_t *rgba);

/* The rest is of the last picture. */

enum { FEATURES = 16, HIDDEN_UNITS = 16, OUTPUTS = 6 };

/* The 4x4 block at x, y, in blocks, of Y, U or V: as wanted, as the search left it, and after the loop filter. */
void read_block(int plane, int x, int y, uint8_t source[16], uint8_t unfiltered[16], uint8_t shown[16]);

/* What the masking network is given for a block of luma, in 256ths. Start with the first block. */
void read_features(int x, int y, int16_t features[FEATURES]);

/* How much the search weighs a coefficient's squared error in a plane, by its place in the block. */
float frequency_weight(int plane, int place);

#endif
