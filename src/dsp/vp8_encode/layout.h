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

/* What a macroblock leaves along its bottom or its right side for the next one: 16-bit words at these places. */
enum {
    WEBPXI_VP8_SIDE_LUMA = 0,       /* 16 bytes */
    WEBPXI_VP8_SIDE_CHROMA = 8,     /* 16 bytes, U and V in turn */
    WEBPXI_VP8_SIDE_CODED = 16,     /* 1 if the block has levels: four of luma, two of U, two of V, and Y2 */
    WEBPXI_VP8_SIDE_IS_INSIDE = 25, /* a mask; clear at the frame's edge */
    WEBPXI_VP8_SIDE_CORNERS = 26,   /* of a right side: the two bytes before the next top's luma, then its chroma */
    WEBPXI_VP8_SIDE_MODES = 28,     /* of four subblocks */
    WEBPXI_VP8_SIDE_ERRORS = 32,    /* what the eight blocks' DCs lack */
    WEBPXI_VP8_SIDE_WORDS = 40
};

typedef struct webpxi_vp8_side {
    int16_t words[WEBPXI_VP8_SIDE_WORDS];
} webpxi_vp8_side;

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
    int16_t mode_price_factor;          /* above 1 when the first partition is short of room */
    int16_t estimate_per_price;         /* in 256ths */
    int16_t luma_spread, chroma_spread; /* of a DC's error to each next block, in 256ths */
    int16_t roundings[4][3]; /* without the trellis, in 65536ths of a step: for DC, after a level, and after a zero */
    int has_trellis;
    int estimate_stride;                             /* whole modes are ranked on one block in this many */
    int whole_modes;                                 /* how many are allowed: 4, or 1 for DC alone */
    int subblock_modes;                              /* all 10, or 0 */
    int luma_trials, chroma_trials, subblock_trials; /* how many of them are quantised, the likeliest first */
} webpxi_vp8_search;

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
    webpxi_vp8_side bottom, right;
    int16_t summary[WEBPXI_VP8_SUMMARY_WORDS];
    uint16_t symbols[WEBPXI_VP8_BLOCKS * 16]; /* by block and position */
    int16_t levels[WEBPXI_VP8_BLOCKS * 16];   /* likewise, but set only in blocks that have a large one */
    uint8_t pixels[24][16];                   /* as in a source, and only if the batch wants them */
} webpxi_vp8_outcome;

/* Macroblocks to code side by side. Every lane's pointers must be valid, and the side above is followed by the next. */
typedef struct webpxi_vp8_batch {
    const void *sources[WEBPXI_MAX_LANES], *above[WEBPXI_MAX_LANES], *left[WEBPXI_MAX_LANES];
    const void *quantisers[WEBPXI_MAX_LANES];
    int wants_pixels;
} webpxi_vp8_batch;

/* Rows for conversion and analysis are worked on in whole runs of this many chroma samples or blocks, and may be read
   this far before their start and after their end. */
enum { WEBPXI_VP8_RUN = WEBPXI_MAX_LANES, WEBPXI_VP8_REACH = 4 };

/* A row of statistics has these parts, with a word for each 4x4 block. */
enum { WEBPXI_VP8_MEANS, WEBPXI_VP8_VARIANCES, WEBPXI_VP8_COLORS, WEBPXI_VP8_STATISTICS };

/* What a block's weights depend on. The first five are logarithms of variances, ever more widely taken. */
enum {
    WEBPXI_VP8_OWN_DETAIL,
    WEBPXI_VP8_NEAR_DETAIL,
    WEBPXI_VP8_NEAR_CONTRAST,
    WEBPXI_VP8_MIDDLE_CONTRAST,
    WEBPXI_VP8_FAR_CONTRAST,
    WEBPXI_VP8_DARKNESS,
    WEBPXI_VP8_BLUENESS,
    WEBPXI_VP8_YELLOWNESS,
    WEBPXI_VP8_REDNESS,
    WEBPXI_VP8_GREENNESS,
    WEBPXI_VP8_FEATURES
};

enum { WEBPXI_VP8_DC_WEIGHT, WEBPXI_VP8_AC_WEIGHT, WEBPXI_VP8_U_WEIGHT, WEBPXI_VP8_V_WEIGHT, WEBPXI_VP8_WEIGHTS };

/* A weight's logarithm is linear in the features. */
typedef struct webpxi_vp8_masking {
    int16_t floors[WEBPXI_VP8_DARKNESS];                     /* added to four times each variance */
    int16_t bases[WEBPXI_VP8_WEIGHTS];                       /* in 256ths of an octave */
    int16_t slopes[WEBPXI_VP8_WEIGHTS][WEBPXI_VP8_FEATURES]; /* in 256ths */
    int16_t smooth_ratio,
        smooth_floor; /* a smooth slope has more near contrast than near detail times one plus the other, in 8ths */
} webpxi_vp8_masking;

/* By block: its place among the eight along the top, and down the left. */
static const uint8_t webpxi_vp8_block_columns[WEBPXI_VP8_BLOCKS] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0,
                                                                    1, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8};
static const uint8_t webpxi_vp8_block_rows[WEBPXI_VP8_BLOCKS] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3,
                                                                 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8};

#endif
