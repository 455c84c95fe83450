/* Efforts 2 to 9, as columns of one table. Effort 1 has a coder of its own, in quick/. */
#ifndef WEBPXI_VP8L_ENCODE_EFFORTS_H
#define WEBPXI_VP8L_ENCODE_EFFORTS_H

#include "../../base/platform.h"

/* How hard the priced parse looks for copies. */
typedef struct webpxi_search {
    int near_sources; /* neighbours tried at every node */
    int chain_depth;  /* places tried in a hash chain */
    int patience;     /* searches in vain after which they grow rarer */
} webpxi_search;

/* How an image is parsed and given its codes. Zeroed, it is the plainest: a greedy parse, no cache, and one group. */
typedef struct webpxi_coding {
    int cache_sizes; /* weighed, from the largest down, beside none */

    int reviews_cache;            /* they are weighed again once there are groups */
    int trusts_pilot;             /* it settles the cache's size, and whether to look for far copies */
    int passes;                   /* of the priced parse; 0 leaves the greedy one */
    int sparse_passes;            /* more of them, for indices and for a small image that is nearly all copies */
    webpxi_search search;         /* for most images */
    webpxi_search drawing_search; /* for indices and sparse images */
    int photo_sources;            /* near_sources for a photograph, where few neighbours match */
    int chain_layers;             /* hash chains, each with keys of another length */
    int search_overlap;           /* the search starts again this far before a copy's end */
    int shortenings;              /* shorter forms tried of each copy */
    int list_room;                /* entries of the tiles' lists for four pixels; more allow finer tiles */
    int groups;                   /* at most */
    int merge_partners;           /* weighed for each group */
    int reassignments;            /* of the tiles, after each change */
    int finest_tile_bits;         /* of the groups' tiles */
    int tile_trials;              /* sizes of tile tried after the first */
    int shapes;                   /* tried for each prefix code, beside Huffman's */
} webpxi_coding;

/* How the transforms are chosen. */
typedef struct webpxi_modelling {
    int modes;        /* a bit for each predictor that is tried */
    int screen_modes; /* the same for a screenshot, whose few colours averages would blur into many */
    int strip_step;   /* predictors are scored on one in this many strips of four rows */
    int finest_bits;  /* the range of predictor tiles tried */
    int coarsest_bits;
    int mode_turns;       /* of picking the predictors and pricing their map */
    int color_step;       /* the finest change tried in a tile's cross-colour factors; 0: one set for the picture */
    int least_color_gain; /* in thousandths, on a few tiles, for which all get their own factors */
    int finest_color_bits;
} webpxi_modelling;

typedef struct webpxi_effort {
    int margin;        /* the recipes within this many percent of the best estimate are all coded */
    int sparse_margin; /* the same for a sparse picture, whose estimates are poor and whose coding is quick */
    int final_margin;  /* above the default effort, those whose sizes at the default are this close are coded again */
    int tries_palette;
    int tries_all;  /* recipes are estimated even where their relatives did badly */
    int work;       /* about how long a coding takes, for progress */
    int rounds;     /* of choosing the transforms again under the codes found */
    int runners_up; /* recipes that get those rounds too, on a small picture */
    webpxi_modelling modelling;
    webpxi_coding coding;
} webpxi_effort;

enum {
    WEBPXI_WHOLE_MODES = 0x1f | 1 << 11 | 1 << 12, /* those that take no average */
    WEBPXI_MOST_MODES = 0x3ffe,                    /* all but black */
    WEBPXI_ALL_MODES = 0x3fff
};

enum {
    WEBPXI_FIRST_LEVEL = 2,
    WEBPXI_BASE_LEVEL = 5, /* higher efforts try their recipes at this one first */
    WEBPXI_LAST_LEVEL = 7, /* higher efforts only add rounds, and their columns steer only those */
    WEBPXI_LEVELS = 8
};

/* One field of webpxi_effort. Every value in its range is valid, whatever the other fields hold. */
typedef struct webpxi_effort_row {
    int16_t offset, lowest, highest, values[WEBPXI_LEVELS];
} webpxi_effort_row;

enum { WEBPXI_EFFORT_ROWS = sizeof(webpxi_effort) / sizeof(int) };

#define WEBPXI_ROW(field, lowest, highest, ...)                                                                        \
    {                                                                                                                  \
        offsetof(webpxi_effort, field), lowest, highest, {                                                             \
            __VA_ARGS__                                                                                                \
        }                                                                                                              \
    }

/* What keeps each effort as small as those below: the second also runs the first; 3 to 5 choose the same transforms,
   and differ only in how hard they code them; and each from 6 on starts with all that the one below does. */
static inline const webpxi_effort_row *webpxi_effort_table(void) {
    enum { WEBPXI_W = WEBPXI_WHOLE_MODES, WEBPXI_M = WEBPXI_MOST_MODES, WEBPXI_A = WEBPXI_ALL_MODES };
    /* clang-format off */
    static const webpxi_effort_row table[WEBPXI_EFFORT_ROWS] = {
        /*                                              range     effort 2    3    4    5    6    7    8    9 */
        WEBPXI_ROW(margin,                             0,  900,          0,   0,   0,   0,   8,  40,  40,  40),
        WEBPXI_ROW(sparse_margin,                      0,  900,          0,   0,   0,   0, 100, 900, 900, 900),
        WEBPXI_ROW(final_margin,                       0,  100,          0,   0,   0,   0,   0,   4,   4,   4),
        WEBPXI_ROW(tries_palette,                      0,    1,          1,   1,   1,   1,   1,   1,   1,   1),
        WEBPXI_ROW(tries_all,                          0,    1,          0,   0,   0,   0,   0,   1,   1,   1),
        WEBPXI_ROW(work,                               1,  999,         30,  55,  60,  70, 250, 700, 700, 700),
        WEBPXI_ROW(rounds,                             0,    4,          0,   0,   0,   0,   0,   1,   2,   4),
        WEBPXI_ROW(runners_up,                         0,    2,          0,   0,   0,   0,   0,   0,   0,   2),
        WEBPXI_ROW(modelling.strip_step,               1,    2,          2,   1,   1,   1,   1,   1,   1,   1),
        WEBPXI_ROW(modelling.finest_bits,              2,    6,          4,   2,   2,   2,   2,   2,   2,   2),
        WEBPXI_ROW(modelling.coarsest_bits,            2,    6,          4,   4,   4,   4,   5,   6,   6,   6),
        WEBPXI_ROW(modelling.mode_turns,               1,    4,          1,   1,   1,   1,   2,   2,   2,   2),
        WEBPXI_ROW(modelling.color_step,               0,    8,          0,   4,   4,   4,   1,   1,   1,   1),
        WEBPXI_ROW(modelling.least_color_gain,         0,  100,          0,   6,   6,   6,   0,   0,   0,   0),
        WEBPXI_ROW(modelling.finest_color_bits,        2,    5,          5,   3,   3,   3,   2,   2,   2,   2),
        WEBPXI_ROW(coding.cache_sizes,                 0,   11,          1,   1,   1,   1,   4,  11,  11,  11),
        WEBPXI_ROW(coding.reviews_cache,               0,    1,          0,   0,   0,   0,   1,   1,   1,   1),
        WEBPXI_ROW(coding.trusts_pilot,                0,    1,          1,   1,   1,   1,   0,   0,   0,   0),
        WEBPXI_ROW(coding.passes,                      0,    4,          0,   1,   1,   1,   2,   2,   2,   2),
        WEBPXI_ROW(coding.sparse_passes,               0,    4,          0,   1,   1,   1,   1,   1,   1,   1),
        WEBPXI_ROW(coding.search.near_sources,         2,   28,          2,   2,   4,   4,   6,  16,  16,  28),
        WEBPXI_ROW(coding.search.chain_depth,          2,   99,          2,   2,   2,   2,  12,  24,  24,  24),
        WEBPXI_ROW(coding.search.patience,             1,   99,          2,   4,   4,   4,   8,  16,  16,  64),
        WEBPXI_ROW(coding.drawing_search.near_sources, 2,   28,          2,  12,  12,  12,  16,  28,  28,  28),
        WEBPXI_ROW(coding.drawing_search.chain_depth,  2,   99,          2,   6,   6,   6,  12,  24,  24,  24),
        WEBPXI_ROW(coding.drawing_search.patience,     1,   99,          2,   8,   8,   8,   8,  16,  16,  64),
        WEBPXI_ROW(coding.photo_sources,               2,   28,          2,   2,   2,   2,   6,  16,  16,  16),
        WEBPXI_ROW(coding.chain_layers,                0,    2,          0,   1,   1,   1,   1,   2,   2,   2),
        WEBPXI_ROW(coding.search_overlap,              0,   99,          0,   2,   2,   2,   4,   8,   8,  64),
        WEBPXI_ROW(coding.shortenings,                 0,    4,          0,   0,   0,   0,   1,   1,   1,   3),
        WEBPXI_ROW(coding.list_room,                   1,   12,          4,   4,   4,   4,  12,  12,  12,  12),
        WEBPXI_ROW(coding.groups,                      1,  255,          4,   6,  12,  32,  64, 192, 192, 192),
        WEBPXI_ROW(coding.merge_partners,              0,  255,          2,   2,   2,   2,   8,  24,  24,  24),
        WEBPXI_ROW(coding.reassignments,               0,    4,          1,   1,   1,   1,   2,   3,   3,   3),
        WEBPXI_ROW(coding.finest_tile_bits,            2,    6,          3,   3,   3,   3,   2,   2,   2,   2),
        WEBPXI_ROW(coding.tile_trials,                 0,    4,          0,   0,   0,   0,   1,   3,   3,   3),
        WEBPXI_ROW(coding.shapes,                      0,    8,          0,   0,   1,   1,   3,   8,   8,   8),
        WEBPXI_ROW(modelling.modes,        0, WEBPXI_A, WEBPXI_M, WEBPXI_M, WEBPXI_M, WEBPXI_M, WEBPXI_A, WEBPXI_A, WEBPXI_A, WEBPXI_A),
        WEBPXI_ROW(modelling.screen_modes, 0, WEBPXI_A, WEBPXI_W, WEBPXI_W, WEBPXI_W, WEBPXI_W, WEBPXI_A, WEBPXI_A, WEBPXI_A, WEBPXI_A)};
    /* clang-format on */
    return table;
}

WEBPXI_NOINLINE webpxi_effort webpxi_effort_of(const webpxi_effort_row *table, int level) {
    int fields[WEBPXI_EFFORT_ROWS];
    webpxi_effort effort;
    for (int i = 0; i < WEBPXI_EFFORT_ROWS; i++)
        fields[table[i].offset / (int)sizeof(int)] = table[i].values[level - WEBPXI_FIRST_LEVEL];
    memcpy(&effort, fields, sizeof effort);
    return effort;
}

#endif
