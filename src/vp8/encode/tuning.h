/* The lossy encoder's efforts, and its tuned numbers. Those were found by a search for the smallest files at equal
   SSIMULACRA 2, with butteraugli and PSNR as guards; docs/lossy.md has the method. */
#ifndef WEBPXI_VP8_TUNING_H
#define WEBPXI_VP8_TUNING_H

#include "../../dsp/vp8_encode/layout.h"

typedef struct webpxi_vp8_effort {
    uint8_t corrects_luma;                               /* for the chroma that the decoder will upsample */
    uint8_t subblock_modes;                              /* how many of the ten are considered */
    uint8_t luma_trials, chroma_trials, subblock_trials; /* how many modes are quantised */
    uint8_t segment_trials;                              /* how many segments each macroblock is coded in */
    uint8_t samplings;                                   /* passes over a sample, to learn the tokens' prices */
    uint8_t passes;                                      /* over the picture, each at the last one's prices */
    uint8_t alpha_effort;
} webpxi_vp8_effort;

static const webpxi_vp8_effort webpxi_vp8_efforts[9] = {
    {0, 4, 1, 1, 1, 1, 0, 1, 1},   {1, 10, 1, 1, 1, 1, 1, 1, 1},  {1, 10, 1, 1, 2, 1, 1, 1, 2},
    {1, 10, 2, 2, 3, 1, 1, 1, 2},  {1, 10, 2, 4, 4, 1, 2, 1, 3},  {1, 10, 4, 4, 10, 1, 2, 1, 4},
    {1, 10, 4, 4, 10, 2, 2, 1, 5}, {1, 10, 4, 4, 10, 3, 1, 2, 6}, {1, 10, 4, 4, 10, 4, 1, 3, 7}};

/* Coarseness is the logarithm of the AC step at the unit weight, in 256ths of an octave. By quality, from 0 in steps of
   5, it is what gives the mean SSIMULACRA 2 of cwebp at the same number. */
static const int16_t webpxi_vp8_coarseness[21] = {1850, 1660, 1590, 1540, 1500, 1470, 1440, 1410, 1385, 1360, 1340,
                                                  1320, 1300, 1280, 1260, 1235, 1160, 1070, 940,  720,  300};

enum {
    /* An error of one step costs this squared over 2^20, in bits. More keeps more levels at the same step. */
    WEBPXI_VP8_STEP_ERROR = 4066,
    /* SATD that is worth a sixteenth of a bit, in 256ths, for each step of 16. */
    WEBPXI_VP8_ESTIMATE_PER_PRICE = 56,
    /* Of a DC's error, the 256ths that each next block makes up for. */
    WEBPXI_VP8_LUMA_SPREAD = 24,
    WEBPXI_VP8_CHROMA_SPREAD = 62,
    /* In 256ths. All that would undo upsampling costs more bits than it is worth. */
    WEBPXI_VP8_CHROMA_SHARPENING = 35,
    /* How much DC's weights count beside AC's in choosing a segment, in 16ths. */
    WEBPXI_VP8_DC_SHARE = 5,
    /* How far a segment's step follows its weight, in 256ths; the trellis does the rest. */
    WEBPXI_VP8_SEGMENT_STRENGTH = 205,
    /* Segments nearer than this, in 256ths of an octave, do not pay for their map. */
    WEBPXI_VP8_SEGMENT_GAP = 40,
    /* The filter level for a step of 64, and what B_PRED adds to it. */
    WEBPXI_VP8_FILTER_PER_STEP = 6,
    WEBPXI_VP8_FILTER_SHARPNESS = 0,
    /* What skipping a macroblock is taken to cost, in sixteenths of a bit. */
    WEBPXI_VP8_SKIP_PRICE = 10,
    /* Added to B_PRED's price, likewise. */
    WEBPXI_VP8_SUBBLOCKS_BIAS = 34
};

/* Blue's, green's and red's shares of light in 256ths, and what is added to a channel before it is squared. */
static const int16_t webpxi_vp8_light[4] = {32, 170, 76, 14};

/* Against luma's AC step, in 256ths of an octave: luma's DC, Y2's DC and AC, chroma's DC and AC. */
static const int16_t webpxi_vp8_step_offsets[5] = {-297, -104, -146, -401, -79};

/* How much an error counts, in 256ths: by plane type, and by the sum of its frequencies across and down. */
static const int16_t webpxi_vp8_frequency_weights[4][7] = {{0, 276, 258, 231, 234, 190, 156},
                                                           {232, 213, 258, 254, 224, 220, 240},
                                                           {506, 308, 232, 176, 144, 196, 167},
                                                           {486, 269, 240, 219, 217, 189, 176}};

static const int16_t webpxi_vp8_masking_floors[WEBPXI_VP8_DARKNESS] = {113, 147, 66, 240, 142};
static const int16_t webpxi_vp8_masking_bases[WEBPXI_VP8_WEIGHTS] = {124, 0, 63, 27};
static const int16_t webpxi_vp8_masking_slopes[WEBPXI_VP8_WEIGHTS][WEBPXI_VP8_FEATURES] = {
    {4, -3, -16, -37, -30, 10, -6, -9, -11, -2},
    {-17, -30, -12, -7, 8, 13, 22, -9, -10, -10},
    {-2, 2, -2, 1, -2, 28, -9, -35, -10, 3},
    {-4, 5, 5, -13, -1, 55, 21, 2, 6, -21}};

#endif
