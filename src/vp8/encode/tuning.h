/* The lossy encoder's efforts, and its tuned numbers. Those were found by a search for the smallest files at equal
   SSIMULACRA 2, with butteraugli and PSNR as guards; docs/lossy.md has the method. */
#ifndef WEBPXI_VP8_TUNING_H
#define WEBPXI_VP8_TUNING_H

#include "../../dsp/vp8_encode/layout.h"

typedef struct webpxi_vp8_effort {
    uint8_t corrects_luma; /* for the chroma that the decoder will upsample */
    uint8_t has_trellis;   /* without it no cost is known, so there is one trial and no subblock */
    uint8_t luma_trials, chroma_trials, subblock_trials; /* how many modes are quantised */
    uint8_t segment_trials;                              /* how many segments each macroblock is coded in */
    uint8_t samplings;                                   /* passes over a sample, to learn the tokens' prices */
    uint8_t passes;                                      /* over the picture, each at the last one's prices */
    uint8_t estimate_stride;                             /* whole modes are ranked on one block in this many */
    uint8_t alpha_effort, alpha_filters; /* the lossless encoder's effort, and how many filters are compared */
    int8_t coarsening;                   /* added, so that a quality scores the same at every effort */
} webpxi_vp8_effort;

/* clang-format off */
static const webpxi_vp8_effort webpxi_vp8_efforts[9] = {
    {0, 0,  1, 1,  0, 1,  0, 1, 3,  1, 1, -40},
    {1, 1,  1, 1,  1, 1,  0, 1, 3,  1, 1, -20},
    {1, 1,  1, 1,  2, 1,  1, 1, 1,  3, 1,  -8},
    {1, 1,  1, 2,  3, 1,  1, 1, 1,  3, 2,  -3},
    {1, 1,  2, 4,  4, 1,  2, 1, 1,  4, 2,   0},
    {1, 1,  2, 4,  4, 2,  2, 1, 1,  5, 4,  13},
    {1, 1,  4, 4, 10, 2,  2, 1, 1,  6, 4,  15},
    {1, 1,  4, 4, 10, 3,  1, 2, 1,  7, 4,  20},
    {1, 1,  4, 4, 10, 4,  1, 3, 1,  8, 4,  22}};
/* clang-format on */

/* Coarseness is the logarithm of the AC step at the unit weight, in 256ths of an octave. By quality, from 0 in steps of
   5, it is what gives the mean SSIMULACRA 2 of cwebp at the same number. */
static const int16_t webpxi_vp8_coarseness[21] = {2030, 1905, 1835, 1780, 1730, 1687, 1649, 1615, 1584, 1553, 1523,
                                                  1497, 1470, 1444, 1418, 1390, 1310, 1220, 1105, 935,  730};

enum {
    /* An error of one step costs this squared over 2^20, in bits. More keeps more levels at the same step. */
    WEBPXI_VP8_STEP_ERROR = 4218,
    /* SATD that is worth a sixteenth of a bit, in 256ths, for each step of 16. */
    WEBPXI_VP8_ESTIMATE_PER_PRICE = 55,
    /* Of a DC's error, the 256ths that each next block makes up for. */
    WEBPXI_VP8_LUMA_SPREAD = 23,
    WEBPXI_VP8_CHROMA_SPREAD = 70,
    /* In 256ths. All that would undo upsampling costs more bits than it is worth. */
    WEBPXI_VP8_CHROMA_SHARPENING = 34,
    /* How much DC's weights count beside AC's in choosing a segment, in 16ths. */
    WEBPXI_VP8_DC_SHARE = 6,
    /* How far a segment's step follows its weight, in 256ths; the trellis does the rest. */
    WEBPXI_VP8_SEGMENT_STRENGTH = 212,
    /* Segments nearer than this, in 256ths of an octave, do not pay for their map. */
    WEBPXI_VP8_SEGMENT_GAP = 40,
    /* A block is on a smooth slope if the contrast around it passes its detail times the ratio plus the floor, in 8ths.
       A plane would reach a ratio of 34, and a sharp edge 8. */
    WEBPXI_VP8_SMOOTH_RATIO = 13,
    WEBPXI_VP8_SMOOTH_FLOOR = 24,
    /* Of a smooth macroblock's 16. */
    WEBPXI_VP8_FEWEST_SMOOTH_BLOCKS = 9,
    /* Added to the coverage of what is seen at all, of 255. Else a wide shadow takes the segments that the rest needs.
     */
    WEBPXI_VP8_FAINT_COVERAGE = 40,
    /* What skipping a macroblock is taken to cost, in sixteenths of a bit. */
    WEBPXI_VP8_SKIP_PRICE = 8,
    /* Added to B_PRED's price, likewise. */
    WEBPXI_VP8_SUBBLOCKS_BIAS = 51
};

/* The filter level for a step of 64, in rough and in smooth segments. These were set by eye: SSIMULACRA 2 would have
   almost no filter and files 2% smaller, but then slopes show steps and soft clouds show blocks. */
static const int16_t webpxi_vp8_filter_strengths[2] = {9, 28};

/* Blue's, green's and red's shares of light in 256ths, and what is added to a channel before it is squared. */
static const int16_t webpxi_vp8_light[4] = {31, 164, 68, 11};

/* Against luma's AC step, in 256ths of an octave: luma's DC, Y2's DC and AC, chroma's DC and AC. */
static const int16_t webpxi_vp8_step_offsets[5] = {-236, -95, -71, -444, -77};

/* How much an error counts, in 256ths: by plane type, and by the sum of its frequencies across and down. */
static const int16_t webpxi_vp8_frequency_weights[4][7] = {{0, 281, 263, 230, 191, 186, 142},
                                                           {221, 227, 205, 254, 208, 257, 169},
                                                           {521, 343, 227, 174, 143, 152, 161},
                                                           {472, 254, 226, 213, 179, 184, 204}};

/* Without the trellis, the 256ths of a step that are added before rounding down: by plane type, for DC, after a level,
   and after a zero. */
static const int16_t webpxi_vp8_roundings[4][3] = {{0, 106, 80}, {126, 126, 104}, {122, 116, 80}, {0, 0, 0}};

static const int16_t webpxi_vp8_masking_floors[WEBPXI_VP8_DARKNESS] = {95, 215, 34, 185, 104};
static const int16_t webpxi_vp8_masking_bases[WEBPXI_VP8_WEIGHTS] = {82, 0, 92, 32};
static const int16_t webpxi_vp8_masking_slopes[WEBPXI_VP8_WEIGHTS][WEBPXI_VP8_FEATURES] = {
    {-5, -1, -15, -32, -20, 14, -8, 7, -8, -11},
    {-12, -20, -20, -8, 6, 18, 31, 10, -10, -19},
    {2, 4, -1, 2, -10, 32, -2, -47, -20, 14},
    {3, 2, -2, -15, 1, 65, 9, 11, 2, -4}};

#endif
