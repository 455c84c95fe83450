/* The data that the lossy encoder's kernels work on.

   A macroblock's blocks are numbered 0 to 15 for luma, then four of U, four of V, and Y2. Coefficients have one more
   fraction bit than the format's. A cost is rate plus weighted distortion, in sixteenths of a bit. */
#ifndef WEBPXI_VP8_ENCODE_LAYOUT_H
#define WEBPXI_VP8_ENCODE_LAYOUT_H

#include "../../vp8/format.h"
#include "lanes/lanes.h"

enum { WEBPXI_VP8_FIRST_CHROMA = 16, WEBPXI_VP8_Y2_BLOCK = 24, WEBPXI_VP8_BLOCKS = 25 };
enum { WEBPXI_VP8_BIT = 16, WEBPXI_VP8_NEVER = INT16_MAX };

/* A weight multiplies an error before it is squared. This one is neutral, and 0 is for what cannot be seen. */
enum { WEBPXI_VP8_UNIT_WEIGHT = 64 };

typedef struct webpxi_vp8_source {
    uint8_t luma[16][16], chroma[8][16];     /* U and V in turn */
    uint8_t weights[WEBPXI_VP8_Y2_BLOCK][2]; /* of each block's DC and AC */
} webpxi_vp8_source;

/* An edge context is what a macroblock leaves along its bottom or its right for the next one: words at these places. */
enum {
    WEBPXI_VP8_CONTEXT_LUMA = 0,       /* 16 bytes */
    WEBPXI_VP8_CONTEXT_CHROMA = 8,     /* 16 bytes, U and V in turn */
    WEBPXI_VP8_CONTEXT_CODED = 16,     /* 1 if the block has levels: four of luma, two of U, two of V, and Y2 */
    WEBPXI_VP8_CONTEXT_IS_INSIDE = 25, /* a mask; clear at the frame's edge */
    WEBPXI_VP8_CONTEXT_CORNERS = 26,   /* of a right edge: the two bytes before the next top's luma, then its chroma */
    WEBPXI_VP8_CONTEXT_MODES = 28,     /* of four subblocks */
    WEBPXI_VP8_CONTEXT_ERRORS = 32,    /* of the eight blocks' DCs */
    WEBPXI_VP8_CONTEXT_WORDS = 40
};

typedef struct webpxi_vp8_edge_context {
    int16_t words[WEBPXI_VP8_CONTEXT_WORDS];
} webpxi_vp8_edge_context;

/* A segment's steps, and 65536 over each. A pair is DC and AC; luma's pair is first, then Y2's, then chroma's. */
enum { WEBPXI_VP8_RECIPROCALS = 8, WEBPXI_VP8_QUANTISER_WORDS = 16 };

typedef struct webpxi_vp8_quantiser {
    int16_t words[WEBPXI_VP8_QUANTISER_WORDS];
} webpxi_vp8_quantiser;

/* Levels from this one up share their first tokens. */
enum { WEBPXI_VP8_PRICED_LEVELS = 5 };

/* A level costs this many more sixteenths of a bit than the last, up to this one. */
enum { WEBPXI_VP8_DEAREST_LEVEL = 200 };

/* For one position of one plane type. */
typedef struct webpxi_vp8_level_prices {
    uint8_t start[16]; /* by 1 + PRICED_LEVELS * context + level */
    uint8_t rest[16];  /* by level, the sign included */
    uint8_t end[16];   /* of ending the block after this level */
    int16_t scale;     /* turns a weight into a factor for errors */
} webpxi_vp8_level_prices;

/* What is the same for every macroblock of a pass. */
typedef struct webpxi_vp8_search {
    webpxi_vp8_level_prices levels[4][16];
    uint8_t empty_prices[4][16]; /* by plane type and 1 + context */
    uint8_t subblock_mode_prices[WEBPXI_VP8_MODE_COUNT * WEBPXI_VP8_MODE_COUNT][16];
    int16_t luma_mode_prices[4], chroma_mode_prices[4], subblocks_price, skip_price;
    int16_t whole_limit;                /* whole luma is not tried if its best estimate passes this */
    int16_t mode_price_factor;          /* above 1 when the first partition is short of room */
    int16_t estimate_terms[4][16][2];   /* by plane type and place: the scale, and the cap */
    int16_t estimate_slope;             /* in 16384ths */
    int16_t luma_spread, chroma_spread; /* of a DC's error to each next block, in 256ths */
    int16_t roundings[4][3]; /* without the trellis, in 65536ths of a step: for DC, after a level, and after a zero */
    int has_trellis;
    int whole_modes;      /* how many are allowed: 4, or 1 for DC alone */
    int subblock_modes;   /* all 10, or 0 */
    int uses_above_right; /* else the last column of subblocks does without the modes that read that macroblock */
    int luma_trials, chroma_trials, subblock_trials; /* how many of them are quantised, the likeliest first */
    int beam_width;                                  /* 0 for none */
    int16_t edge_scale, coded_penalty; /* in a beam: for the errors of a subblock's edges, and for its having levels */
} webpxi_vp8_search;

/* A bit for each subblock mode that reads above and to the right: B_VE_PRED, B_LD_PRED and B_VL_PRED. */
enum { WEBPXI_VP8_MODES_OF_ABOVE_RIGHT = 1 << 2 | 1 << 4 | 1 << 7 };

/* A beam has as many branches as its width times the subblocks' trials. */
enum { WEBPXI_VP8_WIDEST_BEAM = 16, WEBPXI_VP8_MOST_BRANCHES = 64 };

/* A symbol is all that is needed to count and write a token: from the top, the number of its set of probabilities (by
   plane type, band and context), a value, and the sign. The value is 0 at the end of a block and else one more than the
   level. Large levels, those of the last two categories, have a value each, and are kept in full beside the symbols. */
enum { WEBPXI_VP8_SETS = 4 * 8 * 3, WEBPXI_VP8_SET_SHIFT = 7, WEBPXI_VP8_VALUES = 64 };
enum { WEBPXI_VP8_CATEGORY_5 = 35, WEBPXI_VP8_CATEGORY_6 = 67 };

/* The words of a coded macroblock's summary. Each block's count of symbols is first. */
enum {
    WEBPXI_VP8_HAS_SUBBLOCKS = WEBPXI_VP8_BLOCKS, /* a mask */
    WEBPXI_VP8_HAS_LEVELS,                        /* not 0 if so */
    WEBPXI_VP8_LARGE_REACH, /* in the stream's order, how many blocks it takes to pass every large level */
    WEBPXI_VP8_CHROMA_MODE,
    WEBPXI_VP8_COST,
    WEBPXI_VP8_LUMA_MODES = 32, /* 16 bytes */
    WEBPXI_VP8_SUMMARY_WORDS = 40
};

typedef struct webpxi_vp8_outcome {
    webpxi_vp8_edge_context bottom, right;
    int16_t summary[WEBPXI_VP8_SUMMARY_WORDS];
    uint16_t symbols[WEBPXI_VP8_BLOCKS * 16]; /* by block and position */
    int16_t levels[WEBPXI_VP8_BLOCKS * 16];   /* likewise, but set only in blocks that have a large one */
    uint8_t pixels[24][16];                   /* as in a source, and only if the batch wants them */
} webpxi_vp8_outcome;

/* Macroblocks to code side by side. Every lane's pointers must be valid, and the context above is followed by the next.
 */
typedef struct webpxi_vp8_batch {
    const void *sources[WEBPXI_MAX_LANES], *above[WEBPXI_MAX_LANES], *left[WEBPXI_MAX_LANES];
    const void *quantisers[WEBPXI_MAX_LANES];
    int wants_pixels;
} webpxi_vp8_batch;

/* Rows for conversion and analysis are worked on in whole runs of this many chroma samples or blocks, and may be read
   this far before their start and after their end. */
enum { WEBPXI_VP8_RUN = WEBPXI_MAX_LANES, WEBPXI_VP8_REACH = 4 };

/* A row of statistics has these parts, with a word for each 4x4 block: sixteen times its mean; the logarithms, in
   16ths, of the energy of its pixels and of its 2x2 means; and its mean U and V. */
enum { WEBPXI_VP8_MEANS, WEBPXI_VP8_DETAILS, WEBPXI_VP8_COLORS, WEBPXI_VP8_STATISTICS };

/* What a block's weights depend on. Detail lies within blocks, and contrast between their means. */
enum {
    WEBPXI_VP8_OWN_DETAIL,
    WEBPXI_VP8_OWN_COARSE_DETAIL,
    WEBPXI_VP8_LEAST_DETAIL, /* among 3x3 blocks */
    WEBPXI_VP8_MOST_DETAIL,
    WEBPXI_VP8_NEAR_DETAIL,     /* the mean of the eight neighbours */
    WEBPXI_VP8_FAR_DETAIL,      /* and of the eight beyond them */
    WEBPXI_VP8_NEAR_CONTRAST,   /* over 3x3 blocks */
    WEBPXI_VP8_MIDDLE_CONTRAST, /* 5x5 */
    WEBPXI_VP8_FAR_CONTRAST,    /* 9x9 */
    WEBPXI_VP8_U_CONTRAST,
    WEBPXI_VP8_V_CONTRAST,
    WEBPXI_VP8_BRIGHTNESS,
    WEBPXI_VP8_BRIGHTNESS_AROUND,
    WEBPXI_VP8_BLUENESS,
    WEBPXI_VP8_REDNESS,
    WEBPXI_VP8_LOG_STEP,
    WEBPXI_VP8_FEATURES
};

/* DC's and AC's, of Y, U and V. */
enum { WEBPXI_VP8_WEIGHTS = 6 };

/* A network gives the weights' logarithms. Its one hidden layer has as many units as there are features. */
enum { WEBPXI_VP8_NETWORK_TERMS = (WEBPXI_VP8_FEATURES + (int)WEBPXI_VP8_WEIGHTS) * (WEBPXI_VP8_FEATURES + 1) };

typedef struct webpxi_vp8_masking {
    int16_t terms[WEBPXI_VP8_NETWORK_TERMS]; /* slopes are in 8192ths, and biases in 256ths */
    const int16_t *floors;                   /* of the weights' logarithms */
    int16_t log_step;
    int16_t smooth_margin; /* by which contrast passes detail on a smooth slope */
} webpxi_vp8_masking;

/* Where a source's pixels go when they are kept block by block. For luma, then for chroma: the places of the first
   bytes of a line's words, and the step to their second bytes. */
static const uint8_t webpxi_vp8_word_places[2][9] = {{0, 2, 16, 18, 32, 34, 48, 50, 1},
                                                     {0, 1, 2, 3, 16, 17, 18, 19, 64}};

WEBPXI_INLINE int webpxi_vp8_line_place(int line) {
    return (line >> 2 << 6) + (line & 3) * 4 - 32 * (line >= 20);
}

/* By block: its place among the eight along the top, and down the left. */
static const uint8_t webpxi_vp8_block_columns[WEBPXI_VP8_BLOCKS] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0,
                                                                    1, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8};
static const uint8_t webpxi_vp8_block_rows[WEBPXI_VP8_BLOCKS] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3,
                                                                 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8};

#endif
