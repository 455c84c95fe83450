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
    WEBPXI_VP8_STEP_ERROR = 3100,
    /* SATD that is worth a sixteenth of a bit, in 256ths, for each step of 16. */
    WEBPXI_VP8_ESTIMATE_PER_PRICE = 50,
    /* Of a DC's error, the 256ths that each next block makes up for. */
    WEBPXI_VP8_LUMA_SPREAD = 30,
    WEBPXI_VP8_CHROMA_SPREAD = 60,
    /* In 256ths. All that would undo upsampling costs more bits than it is worth. */
    WEBPXI_VP8_CHROMA_SHARPENING = 24,
    /* How much DC's weights count beside AC's in choosing a segment, in 16ths. */
    WEBPXI_VP8_DC_SHARE = 8,
    /* How far a segment's step follows its weight, in 256ths; the trellis does the rest. */
    WEBPXI_VP8_SEGMENT_STRENGTH = 230,
    /* Segments nearer than this, in 256ths of an octave, do not pay for their map. */
    WEBPXI_VP8_SEGMENT_GAP = 40,
    /* The filter level for a step of 64, and what B_PRED adds to it. */
    WEBPXI_VP8_FILTER_PER_STEP = 14,
    WEBPXI_VP8_FILTER_SHARPNESS = 0,
    /* What skipping a macroblock is taken to cost, in sixteenths of a bit. */
    WEBPXI_VP8_SKIP_PRICE = 24,
    /* Added to B_PRED's price, likewise. */
    WEBPXI_VP8_SUBBLOCKS_BIAS = 0
};

/* Blue's, green's and red's shares of light in 256ths, and what is added to a channel before it is squared. */
static const int16_t webpxi_vp8_light[4] = {20, 168, 68, 12};

/* Against luma's AC step, in 256ths of an octave: luma's DC, Y2's DC and AC, chroma's DC and AC. */
static const int16_t webpxi_vp8_step_offsets[5] = {-260, -30, -30, -260, -40};

/* How much an error counts, in 256ths: by plane type, and by the sum of its frequencies across and down. */
static const int16_t webpxi_vp8_frequency_weights[4][7] = {{0, 280, 250, 230, 220, 210, 200},
                                                           {260, 250, 240, 230, 220, 210, 200},
                                                           {440, 300, 250, 220, 200, 200, 200},
                                                           {440, 280, 250, 230, 220, 210, 200}};

static const int16_t webpxi_vp8_masking_floors[WEBPXI_VP8_DARKNESS] = {100, 100, 100, 200, 200};
static const int16_t webpxi_vp8_masking_bases[WEBPXI_VP8_WEIGHTS] = {0, 0, 0, 0};
static const int16_t webpxi_vp8_masking_slopes[WEBPXI_VP8_WEIGHTS][WEBPXI_VP8_FEATURES] = {
    {0, 0, -16, -36, -20, 10, 0, 0, 0, 0},
    {-10, -30, -8, -8, 0, 10, 0, 0, 0, 0},
    {0, 0, 0, -12, -12, 10, 0, 0, 0, 0},
    {0, 0, 0, -12, -12, 10, 0, 0, 0, 0}};

#endif
