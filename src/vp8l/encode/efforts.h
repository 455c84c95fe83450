/* The efforts, as columns of one table that steers one pipeline. */
#ifndef WEBPXI_VP8L_ENCODE_EFFORTS_H
#define WEBPXI_VP8L_ENCODE_EFFORTS_H

#include "../../base/platform.h"

/* How an image is parsed and given its codes. */
typedef struct webpxi_coding {
    int is_quick;      /* band by band, with no colour cache and no clustering */
    int cache_bits;    /* at most */
    int cache_sizes;   /* weighed, from the largest down, beside none */
    int passes;        /* of the priced parse; 0 leaves the greedy one */
    int sparse_passes; /* more of them, for a small image that is nearly all copies */
    int near_sources;  /* neighbours that the priced parse tries at every node */
    int chain_depth;   /* places tried in a hash chain */
    int patience;      /* searches in vain after which they grow rarer */
    int drawing_sources, drawing_depth, drawing_patience; /* the same three for indices and sparse images */
    int photo_sources;                                    /* the first for a photograph, where few neighbours match */
    int chain_layers;                                     /* hash chains, each with keys of another length */
    int search_overlap;                                   /* the search starts again this far before a copy's end */
    int shortenings;                                      /* shorter forms tried of each copy */
    int groups;                                           /* at most */
    int reassignments;                                    /* of the tiles, after each change */
    int tile_trials;                                      /* sizes of group tile tried after the first */
    int shapes;                                           /* tried for each prefix code, beside Huffman's */
} webpxi_coding;

/* How the transforms are chosen. */
typedef struct webpxi_modelling {
    int modes;       /* a bit for each predictor that is tried */
    int strip_step;  /* predictors are scored on one in this many strips of four rows */
    int finest_bits; /* the range of predictor tiles tried */
    int coarsest_bits;
    int mode_turns;        /* of picking the predictors and pricing their map */
    int color_step;        /* the finest change tried in a tile's cross-colour factors; 0: one set for the picture */
    int least_color_gain;  /* in thousandths, on a few tiles, for which all get their own factors */
    int finest_color_bits; /* no finer than finest_bits */
} webpxi_modelling;

typedef struct webpxi_effort {
    int sample_step;   /* recipes are estimated on one in this many slices */
    int margin;        /* those within this many percent of the best estimate are all coded */
    int sparse_margin; /* the same for a sparse picture, whose estimates are poor and whose coding is quick */
    int final_margin;  /* above the default effort, those whose sizes at the default are this close are coded again */
    int work;          /* about how long a coding takes, for progress */
    int rounds;        /* of choosing the transforms again under the codes found */
    int runners_up;    /* recipes that get those rounds too, on a small picture */
    webpxi_modelling modelling;
    webpxi_coding coding;
} webpxi_effort;

/* Sets one field from its row of the table. */
#define WEBPXI_BY_EFFORT(field, ...)                                                                                   \
    do {                                                                                                               \
        static const int16_t row[9] = {__VA_ARGS__};                                                                   \
        effort->field = row[level - 1];                                                                                \
    } while (0)

enum {
    WEBPXI_TWO_MODES = 1 << 7 | 1 << 12,           /* the best pair for photographs */
    WEBPXI_WHOLE_MODES = 0x1f | 1 << 11 | 1 << 12, /* those that take no average */
    WEBPXI_MOST_MODES = 0x3ffe,                    /* all but black */
    WEBPXI_ALL_MODES = 0x3fff
};

enum {
    WEBPXI_BASE_LEVEL = 5, /* higher efforts try their recipes at this one first */
    WEBPXI_LAST_LEVEL = 7  /* higher efforts only add rounds, and their columns steer only those */
};

/* What keeps each effort as small as those below: the second also runs the first; 2 to 5 choose the same transforms,
   and differ only in how hard they code them; and each from 6 on starts with all that the one below does. */
WEBPXI_NOINLINE void webpxi_set_effort(webpxi_effort *effort, int level) {
    /* clang-format off */
    /*                                     effort   1    2    3    4    5    6    7    8    9 */
    WEBPXI_BY_EFFORT(sample_step,                  32,  24,  24,  24,  24,  24,  24,  24,  24);
    WEBPXI_BY_EFFORT(margin,                        0,   0,   0,   0,   0,   8,  40,  40,  40);
    WEBPXI_BY_EFFORT(sparse_margin,                 0,   0,   0,   0,   0, 100, 900, 900, 900);
    WEBPXI_BY_EFFORT(final_margin,                  0,   0,   0,   0,   0,   0,   4,   4,   4);
    WEBPXI_BY_EFFORT(work,                          8,  30,  55,  60,  70, 250, 700, 700, 700);
    WEBPXI_BY_EFFORT(rounds,                        0,   0,   0,   0,   0,   0,   1,   2,   4);
    WEBPXI_BY_EFFORT(runners_up,                    0,   0,   0,   0,   0,   0,   0,   0,   2);
    WEBPXI_BY_EFFORT(modelling.strip_step,          2,   2,   1,   1,   1,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(modelling.finest_bits,         4,   4,   2,   2,   2,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(modelling.coarsest_bits,       4,   4,   4,   4,   4,   5,   6,   6,   6);
    WEBPXI_BY_EFFORT(modelling.mode_turns,          1,   1,   1,   1,   1,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(modelling.color_step,          0,   0,   2,   2,   2,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(modelling.least_color_gain,    0,   0,   6,   6,   6,   0,   0,   0,   0);
    WEBPXI_BY_EFFORT(modelling.finest_color_bits,   0,   0,   3,   3,   3,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(coding.is_quick,               1,   0,   0,   0,   0,   0,   0,   0,   0);
    WEBPXI_BY_EFFORT(coding.cache_bits,             0,  11,  11,  11,  11,  11,  11,  11,  11);
    WEBPXI_BY_EFFORT(coding.cache_sizes,            0,   1,   1,   1,   1,   4,  11,  11,  11);
    WEBPXI_BY_EFFORT(coding.passes,                 0,   0,   1,   1,   1,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(coding.sparse_passes,          0,   0,   1,   1,   1,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(coding.photo_sources,          0,   0,   2,   2,   2,   6,  16,  16,  16);
    WEBPXI_BY_EFFORT(coding.near_sources,           0,   0,   2,   4,   4,   6,  16,  16,  28);
    WEBPXI_BY_EFFORT(coding.drawing_sources,        0,   0,  12,  12,  12,  16,  28,  28,  28);
    WEBPXI_BY_EFFORT(coding.drawing_depth,          0,   0,   6,   6,   6,  12,  24,  24,  24);
    WEBPXI_BY_EFFORT(coding.drawing_patience,       0,   0,   8,   8,   8,   8,  16,  16,  64);
    WEBPXI_BY_EFFORT(coding.chain_layers,           0,   0,   1,   1,   1,   1,   2,   2,   2);
    WEBPXI_BY_EFFORT(coding.chain_depth,            0,   0,   2,   2,   2,  12,  24,  24,  24);
    WEBPXI_BY_EFFORT(coding.search_overlap,         0,   0,   2,   2,   2,   4,   8,   8,  64);
    WEBPXI_BY_EFFORT(coding.patience,               0,   0,   2,   2,   2,   8,  16,  16,  64);
    WEBPXI_BY_EFFORT(coding.shortenings,            0,   0,   0,   0,   0,   1,   1,   1,   3);
    WEBPXI_BY_EFFORT(coding.groups,                 6,   4,   6,  12,  32,  64, 192, 192, 192);
    WEBPXI_BY_EFFORT(coding.reassignments,          0,   1,   1,   1,   1,   2,   3,   3,   3);
    WEBPXI_BY_EFFORT(coding.tile_trials,            0,   0,   0,   0,   0,   1,   3,   3,   3);
    WEBPXI_BY_EFFORT(coding.shapes,                 0,   0,   0,   1,   1,   3,   8,   8,   8);
    /* clang-format on */
    effort->modelling.modes = level == 1                   ? WEBPXI_TWO_MODES
                              : level <= WEBPXI_BASE_LEVEL ? WEBPXI_MOST_MODES
                                                           : WEBPXI_ALL_MODES;
}

#endif
