/* The efforts, as rows of one table that steer one pipeline. */
#ifndef WEBPXI_ENCODE_EFFORTS_H
#define WEBPXI_ENCODE_EFFORTS_H

#include "../../base/platform.h"

enum { WEBPXI_DEFAULT_EFFORT = 5, WEBPXI_MAX_EFFORT = 9 };

/* How a plane is parsed and given its codes. */
typedef struct webpxi_coding {
    int cache_bits;     /* at most */
    int passes;         /* of the priced parse; 0 leaves the greedy one */
    int near_sources;   /* neighbours that the priced parse tries at every pixel */
    int match_layers;   /* hash chains, each with keys of another length */
    int chain_depth;    /* places tried in a chain */
    int search_overlap; /* the search starts again this far before a copy's end */
    int long_copy;      /* a copy this long is extended without a look at others */
    int groups;         /* at most */
    int regroupings;    /* of the tiles, after each change */
    int tile_trials;    /* sizes of group tile tried after the first */
    int shapes;         /* tried for each prefix code, beside Huffman's */
} webpxi_coding;

/* How the transforms are chosen. */
typedef struct webpxi_modelling {
    int modes;       /* a bit for each predictor that is tried */
    int strip_step;  /* predictors are scored on one in this many strips of four rows */
    int finest_bits; /* the range of predictor tiles tried */
    int coarsest_bits;
    int color_step; /* the finest change tried in a cross-colour factor; 0: no such transform */
} webpxi_modelling;

typedef struct webpxi_effort {
    int recipes;   /* compared on a sample */
    int finalists; /* of them, coded in full */
    int rounds;    /* of choosing the transforms again under the codes found */
    webpxi_modelling modelling;
    webpxi_coding coding;
} webpxi_effort;

static inline const webpxi_effort *webpxi_effort_row(int effort) {
    static const webpxi_effort rows[WEBPXI_MAX_EFFORT] = {
        {1, 1, 0, {0x1880, 8, 5, 5, 0}, {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}},
        {2, 1, 0, {0x3ca6, 2, 4, 4, 0}, {10, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}},
        {3, 1, 0, {0x3ffe, 1, 3, 4, 4}, {10, 0, 0, 0, 0, 0, 0, 8, 1, 0, 0}},
        {4, 1, 0, {0x3ffe, 1, 3, 4, 4}, {10, 1, 2, 1, 4, 2, 32, 16, 1, 0, 1}},
        {4, 1, 0, {0x3ffe, 1, 2, 5, 2}, {11, 2, 4, 1, 16, 4, 32, 32, 2, 0, 2}},
        {4, 1, 1, {0x3fff, 1, 2, 5, 1}, {11, 2, 8, 2, 32, 8, 64, 48, 2, 1, 3}},
        {9, 2, 2, {0x3fff, 1, 2, 6, 1}, {11, 2, 12, 2, 64, 16, 128, 64, 3, 2, 4}},
        {9, 2, 3, {0x3fff, 1, 2, 6, 1}, {11, 3, 24, 3, 128, 32, 256, 128, 4, 2, 8}},
        {9, 3, 6, {0x3fff, 1, 2, 6, 1}, {11, 4, 32, 3, 256, 64, 256, 256, 5, 3, 8}},
    };
    return &rows[effort - 1];
}

#endif
