/* The lossy encoder's efforts, and its tuned numbers. tools/tuner finds those for the smallest files by the panel of
   metrics, unless a comment says otherwise; docs/lossy-tuning.md has the method. */
#ifndef WEBPXI_VP8_TUNING_H
#define WEBPXI_VP8_TUNING_H

#include "../../dsp/vp8_encode/layout.h"

/* The tuner makes them variables. */
#ifndef WEBPXI_TUNED
#define WEBPXI_TUNED static const
#endif

typedef struct webpxi_vp8_effort {
    uint8_t corrects_luma; /* for the chroma that the decoder will upsample */
    uint8_t has_trellis;   /* without it no cost is known, so there is one trial and no subblock */
    uint8_t luma_trials, chroma_trials, subblock_trials; /* how many modes are quantised, the likeliest first */
    uint8_t beam_width;                                  /* how many paths through the subblocks are followed, or 0 */
    uint8_t segment_trials;                              /* how many segments each macroblock is coded in */
    uint8_t passes;                                      /* over the picture, each at the last one's prices */
    uint8_t most_for_thumbnail;                          /* up to this many macroblocks get fewer trials */
    uint8_t alpha_effort, alpha_filters; /* the lossless encoder's effort, and how many filters are compared */
    int8_t log_step_offset;              /* so that a quality scores the same at every effort */
} webpxi_vp8_effort;

/* clang-format off */
WEBPXI_TUNED webpxi_vp8_effort webpxi_vp8_efforts[9] = {
    /*       corrects  trellis  -------- trials --------  beam  segments  passes  thumbnail  ---- alpha ----  offset */
    /*                          luma  chroma  subblock                                       effort  filters         */
    /* 1 */ {       0,       0,    1,      1,        0,      0,        1,      1,         0,      1,       1,    -40},
    /* 2 */ {       1,       1,    1,      1,        0,      0,        1,      1,         0,      1,       1,    -20},
    /* 3 */ {       1,       1,    1,      1,        1,      0,        1,      1,         0,      3,       1,     -8},
    /* 4 */ {       1,       1,    1,      1,        2,      0,        1,      1,       100,      3,       1,     -3},
    /* 5 */ {       1,       1,    1,      2,        3,      0,        1,      1,       100,      4,       2,      0},
    /* 6 */ {       1,       1,    2,      4,        4,      0,        2,      1,         0,      5,       4,     10},
    /* 7 */ {       1,       1,    2,      4,        3,      3,        2,      1,         0,      6,       4,     15},
    /* 8 */ {       1,       1,    2,      4,        4,      6,        2,      1,         0,      7,       4,     20},
    /* 9 */ {       1,       1,    4,      4,        4,     12,        3,      1,         0,      8,       4,     22}};
/* clang-format on */

/* A log step is the logarithm of the AC quantiser step at the unit weight, in 256ths of an octave. Lambda follows its
   square. By quality, from 0 in steps of 5, these give the mean SSIMULACRA 2 of cwebp at the same number. */
WEBPXI_TUNED int16_t webpxi_vp8_log_steps[21] = {2200, 2075, 2000, 1940, 1885, 1835, 1790, 1745, 1704, 1665, 1628,
                                                 1588, 1546, 1503, 1459, 1412, 1315, 1195, 1045, 850,  620};

/* Also fitted to cwebp's scores: the detail, and the log step, above which a picture is made finer; and by how much. */
WEBPXI_TUNED int16_t webpxi_vp8_levelling[3] = {96, 900, 36};

/* Likewise: added to the log step of a picture with alpha, and of a photograph from this size up. */
enum { WEBPXI_VP8_CUTOUT_LOG_STEP = -22, WEBPXI_VP8_PHOTO_LOG_STEP = 26, WEBPXI_VP8_PHOTO_MACROBLOCKS = 256 };

/* Fitted to WebPAnimEncoder's: the detail of a key frame above which an animation is made finer; and by how much. */
enum { WEBPXI_VP8_BUSY_CLIP = 92, WEBPXI_VP8_CLIP_LEVELLING = 64 };

/* Steps and segments. */

/* Sets lambda: an error of one step costs this squared over 2^20, in bits. More keeps more levels at the same step. */
WEBPXI_TUNED int16_t webpxi_vp8_step_error = 5032;

/* Added to the steps at low qualities and taken from them at high ones, in 256ths of the change of log step. */
WEBPXI_TUNED int16_t webpxi_vp8_step_tilt = -11;

/* Against luma's AC step, in 256ths of an octave: luma's DC, Y2's DC and AC, chroma's DC and AC. */
WEBPXI_TUNED int16_t webpxi_vp8_step_offsets[5] = {-205, -163, -48, -241, -77};

/* How far those follow the picture's mean weights, in 256ths: of luma's DC, and of chroma's DC and AC. */
WEBPXI_TUNED int16_t webpxi_vp8_step_strengths[3] = {39, 140, 113};

/* How much each kind of weight counts in choosing a segment, in 256ths: luma's DC and AC, then chroma's. */
WEBPXI_TUNED int16_t webpxi_vp8_segment_shares[4] = {154, 141, 2, 30};

/* How far a segment's step follows its weight, in 256ths; the trellis does the rest. */
WEBPXI_TUNED int16_t webpxi_vp8_segment_strength = 202;

/* A drawing, such as a screenshot, is sharp marks on flat ground. It gets numbers of its own, which were set on
   screenshots. */
enum {
    WEBPXI_VP8_DRAWING_FLATNESS = 100, /* at least */
    WEBPXI_VP8_DRAWING_DETAIL = 85,    /* at least, above flat, in the other blocks */
    WEBPXI_VP8_DRAWING_STEP_ERROR = 7000,
    WEBPXI_VP8_DRAWING_LOG_STEP = 45, /* added, which keeps its score */
    WEBPXI_VP8_DRAWING_SEGMENT_STRENGTH = 170,
    WEBPXI_VP8_DRAWING_SHARPNESS = 0
};

/* Segments nearer than this, in 256ths of an octave, do not pay for their map. */
WEBPXI_TUNED int16_t webpxi_vp8_segment_gap = 59;

/* Added to the coverage of what is seen at all, of 255. Else a wide shadow takes the segments that the rest needs. */
enum { WEBPXI_VP8_FAINT_COVERAGE = 40 };

/* The loop filter. These were set by eye: the panel would have less of it, and files half a percent smaller, but then
   slopes show steps and fur shows blocks. */

/* The level for a step of 64, in rough and in smooth segments. */
WEBPXI_TUNED int16_t webpxi_vp8_filter_strengths[2] = {17, 36};

/* It keeps the filter off texture. */
WEBPXI_TUNED int16_t webpxi_vp8_sharpness = 3;

/* A block is on a smooth slope if the contrast around it passes its detail by this, in 256ths of an octave. */
WEBPXI_TUNED int16_t webpxi_vp8_smooth_margin = 68;

/* Of a smooth macroblock's 16. */
WEBPXI_TUNED int16_t webpxi_vp8_fewest_smooth_blocks = 14;

/* Conversion. */

/* In 256ths. All that would undo upsampling costs more bits than it is worth. */
WEBPXI_TUNED int16_t webpxi_vp8_chroma_sharpening = 38;

/* Blue's, green's and red's shares of light in 256ths; what is added to a channel before it is squared; and how far a
   colour may be off before its luma is corrected, which trades size for time. */
WEBPXI_TUNED int16_t webpxi_vp8_light[5] = {31, 169, 75, 21, 6};

/* Distortion. */

/* How much an error counts, in 256ths, by the sum of its frequencies across and down. */
/* clang-format off */
WEBPXI_TUNED int16_t webpxi_vp8_frequency_weights[4][7] = {
    /*                    DC    1    2    3    4    5    6 */
    /* luma after Y2 */ {  63, 299, 241, 199, 183, 216, 108},
    /* Y2            */ { 247, 306, 212, 310, 210, 258, 100},
    /* chroma        */ { 523, 308, 241, 196, 158, 161, 171},
    /* subblock      */ { 511, 297, 223, 192, 176, 168, 213}};
/* clang-format on */

/* Added to luma's in a still photograph, over the octave above this log step. They were set by eye: the panel would
   have files about a percent smaller without them, but then pores, hairs and stars are softer than cwebp's. */
enum { WEBPXI_VP8_TEXTURE_LOG_STEP = 1100 };
WEBPXI_TUNED int16_t webpxi_vp8_texture_weights[7] = {0, 5, 40, 90, 135, 155, 125};

/* The least weights, in 256ths of an octave: DC's and AC's, of Y, U and V. They keep flat ground clean beside an edge.
 */
WEBPXI_TUNED int16_t webpxi_vp8_weight_floors[6] = {768, 768, 1200, 768, 1200, 768};

/* Of a DC's error, the 256ths that each next block makes up for: in luma, and in chroma. */
WEBPXI_TUNED int16_t webpxi_vp8_spreads[2] = {12, 70};

/* Rate. Prices are in sixteenths of a bit. The biases stand for a choice's effect on its neighbours, and for how far
   the format's default probabilities are from those of our files. */

/* Added for a level that is not 0; more, for each 8 positions and for each 2 of its size; and for a block with any. */
/* clang-format off */
WEBPXI_TUNED int16_t webpxi_vp8_price_biases[4][4] = {
    /*                     level position     size    block */
    /* luma after Y2 */ {       8,       4,      -2,      19},
    /* Y2            */ {       6,       8,      20,      -7},
    /* chroma        */ {      -6,      20,       1,     -21},
    /* subblock      */ {      13,      15,      -4,       0}};
/* clang-format on */

/* What skipping a macroblock is taken to cost. */
WEBPXI_TUNED int16_t webpxi_vp8_skip_price = 16;

/* Added to B_PRED's price. */
WEBPXI_TUNED int16_t webpxi_vp8_subblocks_bias = 87;

/* A subblock's mode is priced at this many 64ths of its bits, plus its bias. */
WEBPXI_TUNED int16_t webpxi_vp8_mode_price_scale = 79;
WEBPXI_TUNED int16_t webpxi_vp8_mode_biases[10] = {-2, 4, -8, -7, -5, -12, 3, 1, -1, -7};

/* Shortcuts of the search. */

/* An estimate counts a coefficient's distortion up to a cap. This is its root, in 16ths: a base, more for AC, and more
   for each 4 of frequency. */
/* clang-format off */
WEBPXI_TUNED int16_t webpxi_vp8_estimate_caps[4][3] = {
    /*                       base        AC frequency */
    /* luma after Y2 */ {      163,       26,       35},
    /* Y2            */ {      117,        7,        5},
    /* chroma        */ {      159,       14,       28},
    /* subblock      */ {      122,       26,       11}};
/* clang-format on */

/* And it adds the root of the whole distortion, times this many 256ths. */
WEBPXI_TUNED int16_t webpxi_vp8_estimate_slope = 338;

/* A thumbnail's macroblock with a higher estimate has subblocks without a trial of the whole. It was set for speed. */
WEBPXI_TUNED int16_t webpxi_vp8_whole_limit = 2500;

/* A beam's forecast of a subblock's effect on the next: the weight of its edge's errors in 256ths, and a price if it
   has levels. */
WEBPXI_TUNED int16_t webpxi_vp8_beam_penalties[2] = {128, 0};

/* Without the trellis, the 256ths of a step that are added before rounding down. */
/* clang-format off */
WEBPXI_TUNED int16_t webpxi_vp8_roundings[4][3] = {
    /*                             DC after a level     after a 0 */
    /* luma after Y2 */ {            0,          106,           80},
    /* Y2            */ {          126,          126,          104},
    /* chroma        */ {          122,          116,           80},
    /* subblock      */ {            0,            0,            0}};
/* clang-format on */

#endif
