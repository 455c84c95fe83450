/* The one table that describes the public pixel formats. */
#ifndef WEBPXI_FORMATS_H
#define WEBPXI_FORMATS_H

#include "../api.h"

typedef enum webpxi_format_family {
    WEBPXI_NO_FORMAT,
    WEBPXI_COLOR_BYTES, /* a byte for each channel */
    WEBPXI_GRAY_BYTES,  /* one byte is red, green and blue */
    WEBPXI_COLOR_WORDS, /* the channels are fields of a native 16-bit word */
    WEBPXI_YUV_PLANES
} webpxi_format_family;

/* The channels, in the order of an ARGB word's bytes from the lowest. */
enum { WEBPXI_BLUE, WEBPXI_GREEN, WEBPXI_RED, WEBPXI_ALPHA, WEBPXI_CHANNELS };

typedef struct webpxi_format {
    webpxi_format_family family;
    uint8_t bytes;                   /* of a pixel; for planes, of Y */
    uint8_t bits[WEBPXI_CHANNELS];   /* 0: the channel is absent, or is X */
    uint8_t places[WEBPXI_CHANNELS]; /* a byte's offset, or a field's lowest bit */
} webpxi_format;

/* A value that is no format gives WEBPXI_NO_FORMAT and 0 bytes. */
static inline const webpxi_format *webpxi_format_of(webpx_format format) {
    static const webpxi_format formats[] = {{WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 8}, {2, 1, 0, 3}},  /* WEBPX_RGBA */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 8}, {0, 1, 2, 3}},  /* WEBPX_BGRA */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 0}, {2, 1, 0, 3}},  /* WEBPX_RGBX */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 0}, {0, 1, 2, 3}},  /* WEBPX_BGRX */
                                            {WEBPXI_COLOR_BYTES, 3, {8, 8, 8, 0}, {2, 1, 0, 0}},  /* WEBPX_RGB */
                                            {WEBPXI_COLOR_BYTES, 3, {8, 8, 8, 0}, {0, 1, 2, 0}},  /* WEBPX_BGR */
                                            {WEBPXI_GRAY_BYTES, 1, {8, 8, 8, 0}, {0, 0, 0, 0}},   /* WEBPX_GRAY */
                                            {WEBPXI_GRAY_BYTES, 2, {8, 8, 8, 8}, {0, 0, 0, 1}},   /* WEBPX_GRAY_ALPHA */
                                            {WEBPXI_YUV_PLANES, 1, {0, 0, 0, 0}, {0, 0, 0, 0}},   /* WEBPX_YUV420 */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 8}, {3, 2, 1, 0}},  /* WEBPX_ARGB */
                                            {WEBPXI_COLOR_WORDS, 2, {5, 6, 5, 0}, {0, 5, 11, 0}}, /* WEBPX_RGB565 */
                                            {WEBPXI_COLOR_WORDS, 2, {4, 4, 4, 4}, {4, 8, 12, 0}}, /* WEBPX_RGBA4444 */
                                            {WEBPXI_NO_FORMAT, 0, {0, 0, 0, 0}, {0, 0, 0, 0}}};
    const unsigned last = sizeof formats / sizeof *formats - 1;
    return &formats[(unsigned)format < last ? (unsigned)format : last];
}

static inline int webpxi_bytes_per_pixel(webpx_format format) {
    return webpxi_format_of(format)->bytes;
}

static inline int webpxi_format_has_alpha(webpx_format format) {
    return webpxi_format_of(format)->bits[WEBPXI_ALPHA] != 0;
}

static inline int webpxi_format_is_red_first(webpx_format format) {
    return webpxi_format_of(format)->places[WEBPXI_RED] < webpxi_format_of(format)->places[WEBPXI_BLUE];
}

#endif
