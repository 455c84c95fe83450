/* ICC profiles: checking them, making them and converting through them. Little CMS does the last two; in a build
   without it, they warn and leave the colours as they are stored. */
#ifndef CLI_PROFILE_H
#define CLI_PROFILE_H

#include "../base/picture.h"

typedef enum profile_kind { PROFILE_NONE, PROFILE_RGB, PROFILE_GRAY, PROFILE_CMYK, PROFILE_OTHER } profile_kind;

/* Bytes that are no profile at all are PROFILE_NONE. */
profile_kind kind_of_profile(webpx_bytes icc);

/* Whether it is there, and a PNG could hold it. If it is there and unsound, warns that it is left out. */
int check_profile(webpx_bytes icc);

/* From stored values to light: (scale x + offset) ^ power, or slope x below the knee. ICC's parametric curve 3. */
typedef struct tone_curve {
    double power, scale, offset, slope, knee;
} tone_curve;

typedef struct color_space {
    double chromaticities[4][2]; /* x and y of white, red, green and blue */
    tone_curve curve;
} color_space;

extern const color_space srgb;

/* A power of 2.2 gives sRGB's curve, since that is what programs mean by it. */
tone_curve power_curve(double power);

/* These take ITU-T H.273's numbers. The first says whether a profile can describe them. */
int color_space_of_code_points(int primaries, int transfer, color_space *out);
int is_hdr_transfer(int transfer);

/* sRGB needs none, and gets none. Returns NULL or the reason for failing. */
const char *make_profile(const color_space *space, owned_bytes *out);

/* From a grey or RGB profile to an RGB one. An empty one is sRGB. Alpha stays. */
void convert_colors(const picture *image, webpx_bytes from, webpx_bytes to);

/* Whether converting from this RGB profile to sRGB would change no colour by more than a level. */
int looks_like_srgb(webpx_bytes icc);

/* The four channels hold amounts of ink. Without a profile, the inks are taken to be ideal. */
void cmyk_to_srgb(const picture *image, webpx_bytes icc);

#endif
