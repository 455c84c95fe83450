/* The efforts, as rows of one table that steer one pipeline. */
#ifndef WEBPXI_ENCODE_EFFORTS_H
#define WEBPXI_ENCODE_EFFORTS_H

#include "../../base/platform.h"

enum { WEBPXI_DEFAULT_EFFORT = 5, WEBPXI_MAX_EFFORT = 9 };

/* How a plane is parsed and given its codes. */
typedef struct webpxi_coding {
    int cache_bits;     /* at most */
    int cache_sizes;    /* weighed, from the largest down, beside none */
    int passes;         /* of the priced parse; 0 leaves the greedy one */
    int near_sources;   /* neighbours that the priced parse tries at every node */
    int chain_layers;   /* hash chains, each with keys of another length */
    int chain_depth;    /* places tried in a chain */
    int search_overlap; /* the search starts again this far before a copy's end */
    int patience;       /* searches in vain after which they grow rarer */
    int shortenings;    /* shorter forms tried of each copy */
    int groups;         /* at most */
    int regroupings;    /* of the tiles, after each change; 0: they are only ranked by activity */
    int tile_trials;    /* sizes of group tile tried after the first */
    int shapes;         /* tried for each prefix code, beside Huffman's */
} webpxi_coding;

/* How the transforms are chosen. */
typedef struct webpxi_modelling {
    int modes;       /* a bit for each predictor that is tried */
    int strip_step;  /* predictors are scored on one in this many strips of four rows */
    int finest_bits; /* the range of predictor tiles tried */
    int coarsest_bits;
    int color_step; /* the finest change tried in a tile's cross-colour factors; 0: one set for the picture */
} webpxi_modelling;

typedef struct webpxi_effort {
    int sample_step; /* recipes are compared on one in this many slices; 0: only where there is a palette */
    int margin;      /* those within this many percent of the best are all coded */
    int rounds;      /* of choosing the transforms again under the codes found */
    webpxi_modelling modelling;
    webpxi_coding coding;
} webpxi_effort;

static inline const webpxi_effort *webpxi_effort_row(int effort) {
    static const webpxi_effort rows[WEBPXI_MAX_EFFORT] = {
        {0, 0, 0, {0x1880, 16, 6, 6, 0}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0}},
        {24, 0, 0, {0x3ca6, 2, 4, 4, 0}, {10, 1, 0, 0, 0, 0, 0, 0, 0, 4, 1, 0, 0}},
        {24, 0, 0, {0x3ffe, 1, 3, 4, 0}, {11, 1, 1, 2, 1, 2, 0, 2, 0, 8, 1, 0, 0}},
        {16, 0, 0, {0x3ffe, 1, 3, 4, 4}, {11, 1, 1, 2, 1, 4, 2, 4, 0, 16, 1, 0, 1}},
        {16, 0, 0, {0x3ffe, 1, 2, 5, 2}, {11, 1, 1, 2, 1, 8, 4, 8, 0, 32, 2, 0, 2}},
        {12, 2, 1, {0x3fff, 1, 2, 5, 1}, {11, 4, 2, 8, 2, 16, 8, 32, 1, 48, 2, 1, 3}},
        {8, 4, 2, {0x3fff, 1, 2, 6, 1}, {11, 11, 2, 12, 2, 32, 16, 64, 2, 64, 3, 2, 4}},
        {8, 8, 3, {0x3fff, 1, 2, 6, 1}, {11, 11, 3, 24, 3, 64, 32, 128, 3, 128, 4, 2, 8}},
        {4, 12, 6, {0x3fff, 1, 2, 6, 1}, {11, 11, 4, 32, 3, 128, 64, 256, 4, 256, 5, 3, 8}},
    };
    return &rows[effort - 1];
}

#endif
