#include "profile.h"

#include "../base/report.h"

#include <stdlib.h>
#include <string.h>

/* Offsets in a profile. ICC.1, sections 7.2 and 7.3. */
enum { VERSION = 8, CLASS = 12, SPACE = 16, CONNECTION_SPACE = 20, DATE = 24, SIGNATURE = 36, INTENT = 64 };
enum { TAG_COUNT = 128, TAGS = 132, TAG_SIZE = 12, DATE_SIZE = 12 };

profile_kind kind_of_profile(webpx_bytes icc) {
    if (!bytes_hold(icc, SIGNATURE, "acsp")) return PROFILE_NONE;
    if (bytes_hold(icc, SPACE, "RGB ")) return PROFILE_RGB;
    if (bytes_hold(icc, SPACE, "GRAY")) return PROFILE_GRAY;
    return bytes_hold(icc, SPACE, "CMYK") ? PROFILE_CMYK : PROFILE_OTHER;
}

static uint64_t number_at(webpx_bytes icc, size_t offset) {
    return big_endian(icc.data + offset, 4);
}

/* What makes libpng reject a profile. Its newer releases leave these checks to whoever writes the file. */
static const char *fault_of(webpx_bytes icc) {
    const profile_kind kind = kind_of_profile(icc);
    if (kind == PROFILE_NONE || icc.size < TAGS) return "it has no ICC header";
    if (number_at(icc, 0) != icc.size || (icc.data[VERSION] > 3 && icc.size % 4)) return "its size is wrong";
    if (kind != PROFILE_RGB && kind != PROFILE_GRAY) return "it is for neither RGB nor grey";
    if (bytes_hold(icc, CLASS, "abst") || bytes_hold(icc, CLASS, "link") || number_at(icc, INTENT) >= 0xffff ||
        (!bytes_hold(icc, CONNECTION_SPACE, "XYZ ") && !bytes_hold(icc, CONNECTION_SPACE, "Lab ")))
        return "it does not describe a picture";
    const uint64_t tags_end = TAGS + number_at(icc, TAG_COUNT) * TAG_SIZE;
    if (tags_end > icc.size) return "its tags lie outside it";
    for (size_t tag = TAGS; tag < tags_end; tag += TAG_SIZE)
        if (number_at(icc, tag + 4) + number_at(icc, tag + 8) > icc.size) return "its tags lie outside it";
    return NULL;
}

int check_profile(webpx_bytes icc) {
    const char *fault = icc.size ? fault_of(icc) : NULL;
    if (fault) report_loss("PNG: the profile was left out, since %s", fault);
    return icc.size && !fault;
}

#define D65                                                                                                            \
    { 0.3127, 0.329 }

const color_space srgb = {{D65, {0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}},
                          {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045}};

static int is_near(double a, double b, double tolerance) {
    return a - b <= tolerance && b - a <= tolerance;
}

tone_curve power_curve(double power) {
    return is_near(power, 2.2, 0.03) ? srgb.curve : (tone_curve){power, 1, 0, 0, 0}; /* 0.45 is written for it too */
}

int is_hdr_transfer(int transfer) {
    return transfer == 16 || transfer == 18; /* PQ and HLG */
}

/* H.273, table 3. For video's curves, which are a camera's, Chromium takes the display's of BT.1886. */
static int curve_of_code_point(int transfer, tone_curve *out) {
    switch (transfer) {
    case 1:
    case 6:
    case 11:
    case 14:
    case 15: *out = power_curve(2.4); return 1;
    case 4: *out = (tone_curve){2.2, 1, 0, 0, 0}; return 1;
    case 5: *out = power_curve(2.8); return 1;
    case 7: *out = (tone_curve){1 / 0.45, 1 / 1.1115, 0.1115 / 1.1115, 1 / 4.0, 0.0912}; return 1; /* SMPTE 240 */
    case 8: *out = power_curve(1); return 1;
    case 13: *out = srgb.curve; return 1;
    default: return 0;
    }
}

int color_space_of_code_points(int primaries, int transfer, color_space *out) {
    /* H.273, table 2. */
    static const struct {
        int code_point;
        double chromaticities[4][2];
    } known[] = {
        {4, {{0.31, 0.316}, {0.67, 0.33}, {0.21, 0.71}, {0.14, 0.08}}},       /* NTSC of 1953 */
        {5, {D65, {0.64, 0.33}, {0.29, 0.6}, {0.15, 0.06}}},                  /* BT.601, 625 lines */
        {6, {D65, {0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}}},               /* BT.601, 525 lines */
        {7, {D65, {0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}}},               /* SMPTE 240 */
        {8, {{0.31, 0.316}, {0.681, 0.319}, {0.243, 0.692}, {0.145, 0.049}}}, /* film */
        {9, {D65, {0.708, 0.292}, {0.17, 0.797}, {0.131, 0.046}}},            /* BT.2020 */
        {11, {{0.314, 0.351}, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}},    /* DCI P3 */
        {12, {D65, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}},               /* Display P3 */
        {22, {D65, {0.63, 0.34}, {0.295, 0.605}, {0.155, 0.077}}},            /* EBU 3213 */
    };
    *out = srgb;
    int is_known = primaries == 1;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (known[i].code_point != primaries) continue;
        memcpy(out->chromaticities, known[i].chromaticities, sizeof out->chromaticities);
        is_known = 1;
    }
    return is_known && curve_of_code_point(transfer, &out->curve);
}

static int is_srgb(const color_space *space) {
    for (int i = 0; i < 8; i++)
        if (!is_near(space->chromaticities[i / 2][i % 2], srgb.chromaticities[i / 2][i % 2], 0.001)) return 0;
    return space->curve.power == srgb.curve.power && space->curve.knee == srgb.curve.knee;
}

#if HAVE_LCMS

#include <lcms2.h>

static const char *const unusable = "the profile cannot be used";

static cmsHPROFILE create_profile(const color_space *space) {
    const double(*xy)[2] = space->chromaticities;
    const tone_curve given = space->curve;
    const cmsCIExyY white = {xy[0][0], xy[0][1], 1};
    const cmsCIExyYTRIPLE primaries = {{xy[1][0], xy[1][1], 1}, {xy[2][0], xy[2][1], 1}, {xy[3][0], xy[3][1], 1}};
    if (given.power < 0.1 || given.power > 10 || white.y <= 0) return NULL;
    /* Little CMS counts ICC's kinds of curve from 1. */
    cmsToneCurve *curve = cmsBuildParametricToneCurve(
        NULL, given.knee > 0 ? 4 : 1, (double[]){given.power, given.scale, given.offset, given.slope, given.knee});
    if (!curve) return NULL;
    cmsHPROFILE profile = cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
}

const char *make_profile(const color_space *space, owned_bytes *out) {
    /* In place of the present time, so that the same input always gives the same file. */
    static const uint8_t fixed_date[DATE_SIZE] = {2000 >> 8, 2000 & 255, 0, 1, 0, 1};
    if (is_srgb(space)) return NULL;
    cmsHPROFILE profile = create_profile(space);
    cmsUInt32Number size = 0;
    const char *reason = profile && cmsSaveProfileToMem(profile, NULL, &size) ? bytes_reserve(out, size) : NULL;
    if (size && !reason && cmsSaveProfileToMem(profile, out->data, &size)) {
        memcpy(out->data + DATE, fixed_date, sizeof fixed_date);
        out->size = size;
    }
    if (profile) cmsCloseProfile(profile);
    if (!out->size && !reason) report_warning("the gamma or primaries make no sense, and were ignored");
    return reason;
}

static cmsHPROFILE open_profile(webpx_bytes icc) {
    return icc.size ? cmsOpenProfileFromMem(icc.data, (cmsUInt32Number)icc.size) : cmsCreate_sRGBProfile();
}

/* Converts in place, leaves the fourth byte alone, and says whether it could. */
static int transform(const picture *image, webpx_bytes from, webpx_bytes to) {
    const profile_kind kind = kind_of_profile(from);
    const cmsUInt32Number gray_of_four = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
    const cmsUInt32Number layout = kind == PROFILE_GRAY   ? gray_of_four
                                   : kind == PROFILE_CMYK ? TYPE_CMYK_8
                                                          : TYPE_RGBA_8;
    cmsHPROFILE input = open_profile(from), output = open_profile(to);
    /* The optimiser's coarse table is several levels off in the shadows of grey. */
    cmsHTRANSFORM conversion = input && output
                                   ? cmsCreateTransform(input, layout, output, TYPE_RGBA_8, INTENT_PERCEPTUAL,
                                                        kind == PROFILE_GRAY ? cmsFLAGS_NOOPTIMIZE : 0)
                                   : NULL;
    if (input) cmsCloseProfile(input);
    if (output) cmsCloseProfile(output);
    if (!conversion) return 0;
    for (int y = 0; y < image->height; y++)
        cmsDoTransform(conversion, picture_row(image, y), picture_row(image, y), (cmsUInt32Number)image->width);
    cmsDeleteTransform(conversion);
    return 1;
}

#else

static const char *const unusable = BUILT_WITHOUT("that", "Little CMS");

const char *make_profile(const color_space *space, owned_bytes *out) {
    (void)out;
    if (!is_srgb(space)) report_loss("no profile was made for the PNG's colours: %s", unusable);
    return NULL;
}

static int transform(const picture *image, webpx_bytes from, webpx_bytes to) {
    (void)image, (void)from, (void)to;
    return 0;
}

#endif

static int transform_or_warn(const picture *image, webpx_bytes from, webpx_bytes to) {
    const int is_done = transform(image, from, to);
    if (!is_done) report_loss("the colours were not converted through the profile: %s", unusable);
    return is_done;
}

/* Grey has so few values that each is converted once. */
static void convert_grays(const picture *image, webpx_bytes from, webpx_bytes to) {
    uint8_t colors[256][4];
    for (int i = 0; i < 256; i++) memset(colors[i], i, 4);
    if (!transform_or_warn(&(picture){(uint8_t *)colors, 256, 1}, from, to)) return;
    for (uint8_t *pixel = image->pixels; pixel < picture_row(image, image->height); pixel += 4)
        memcpy(pixel, colors[*pixel], 3);
}

void convert_colors(const picture *image, webpx_bytes from, webpx_bytes to) {
    if (kind_of_profile(from) == PROFILE_GRAY)
        convert_grays(image, from, to);
    else
        transform_or_warn(image, from, to);
}

int looks_like_srgb(webpx_bytes icc) {
    enum { STEPS = 6, COLORS = STEPS * STEPS * STEPS, GRAYS = 256, COUNT = COLORS + GRAYS };
    uint8_t given[COUNT][4], shown[COUNT][4];
    for (int i = 0; i < COUNT; i++)
        for (int channel = 0, rest = i; channel < 4; channel++, rest /= STEPS)
            given[i][channel] = shown[i][channel] = (uint8_t)(i < COLORS ? rest % STEPS * 51 : i - COLORS);
    int is_alike = transform(&(picture){(uint8_t *)shown, COUNT, 1}, icc, (webpx_bytes){NULL, 0});
    for (int i = 0; i < COUNT * 4; i++) is_alike &= abs(given[i / 4][i % 4] - shown[i / 4][i % 4]) <= 1;
    return is_alike;
}

void cmyk_to_srgb(const picture *image, webpx_bytes icc) {
    const int has_profile = kind_of_profile(icc) == PROFILE_CMYK;
    if (icc.size && !has_profile) report_loss("the profile was left out, since it is not for CMYK");
    if (!has_profile) report_loss("CMYK without a profile was converted as ideal inks, which are brighter than print");
    const int is_converted = has_profile && transform_or_warn(image, icc, (webpx_bytes){NULL, 0});
    for (uint8_t *pixel = image->pixels; pixel < picture_row(image, image->height); pixel += 4) {
        for (int i = 0; i < 3 && !is_converted; i++)
            pixel[i] = (uint8_t)(((255 - pixel[i]) * (255 - pixel[3]) + 127) / 255);
        pixel[3] = 255;
    }
}
