/* The efforts, as rows of one table that steer one pipeline. */
#ifndef WEBPXI_ENCODE_EFFORTS_H
#define WEBPXI_ENCODE_EFFORTS_H

#include "../../base/platform.h"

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
    int color_step;        /* the finest change tried in a tile's cross-colour factors; 0: one set for the picture */
    int finest_color_bits; /* no finer than finest_bits */
} webpxi_modelling;

typedef struct webpxi_effort {
    int sample_step; /* recipes are compared on one in this many slices; 0: only to weigh a large palette */
    int margin;      /* those within this many percent of the best are all coded */
    int rounds;      /* of choosing the transforms again under the codes found */
    webpxi_modelling modelling;
    webpxi_coding coding;
} webpxi_effort;

static inline const webpxi_effort *webpxi_effort_row(int effort) {
    static const webpxi_effort rows[] = {
        /* sample_step, margin, rounds, {modelling}, {coding} */
        {0, 0, 0, {0x1880, 16, 6, 6, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0}},
        {24, 0, 0, {0x3ca6, 2, 4, 4, 0, 0}, {10, 1, 0, 0, 0, 0, 0, 0, 0, 4, 1, 0, 0}},
        {24, 0, 0, {0x3ffe, 1, 3, 4, 0, 0}, {11, 1, 1, 2, 1, 2, 0, 2, 0, 6, 1, 0, 0}},
        {24, 0, 0, {0x3ffe, 1, 3, 4, 4, 4}, {11, 1, 1, 2, 1, 3, 0, 4, 0, 12, 1, 0, 1}},
        {24, 0, 0, {0x3ffe, 1, 2, 4, 2, 3}, {11, 1, 1, 2, 1, 6, 2, 8, 0, 32, 1, 0, 2}},
        {16, 0, 0, {0x3fff, 1, 2, 5, 1, 2}, {11, 4, 2, 6, 1, 12, 4, 8, 1, 64, 2, 1, 3}},
        /* These differ only in how long they go on, so each is at least as small as the one before. */
        {8, 5, 1, {0x3fff, 1, 2, 6, 1, 2}, {11, 11, 2, 16, 2, 24, 8, 16, 1, 192, 3, 3, 8}},
        {8, 5, 2, {0x3fff, 1, 2, 6, 1, 2}, {11, 11, 2, 16, 2, 24, 8, 16, 1, 192, 3, 3, 8}},
        {8, 5, 4, {0x3fff, 1, 2, 6, 1, 2}, {11, 11, 2, 16, 2, 24, 8, 16, 1, 192, 3, 3, 8}},
    };
    return &rows[effort - 1];
}

#endif
