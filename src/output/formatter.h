/* Turns a row of ARGB or YUV into a format other than planes. */
#ifndef WEBPXI_OUTPUT_FORMATTER_H
#define WEBPXI_OUTPUT_FORMATTER_H

#include "../dsp/pack/kernels.h"
#include "../dsp/pixels/kernels.h"

typedef struct webpxi_formatter {
    webpxi_pixel_kernels kernels;
    webpxi_pack_kernels pack;
    const webpxi_format *format;
    int is_quads; /* red, green and blue in either order, then alpha or X */
    int red_first, has_alpha;
    int premultiplies;
} webpxi_formatter;

WEBPXI_BEGIN_COMPACT

WEBPXI_NOINLINE void webpxi_formatter_init(webpxi_formatter *formatter, webpx_format format, int premultiplies) {
    webpxi_pixel_kernels_init(&formatter->kernels, webpxi_cpu_level());
    webpxi_pack_kernels_init(&formatter->pack, webpxi_cpu_level());
    formatter->format = webpxi_format_of(format);
    formatter->is_quads =
        formatter->format->family == WEBPXI_COLOR_BYTES && formatter->format->places[WEBPXI_ALPHA] == 3;
    formatter->red_first = webpxi_format_is_red_first(format);
    formatter->has_alpha = webpxi_format_has_alpha(format);
    formatter->premultiplies = premultiplies;
}

WEBPXI_END_COMPACT

/* What is ORed into an ARGB pixel on its way to quads. */
static inline uint32_t webpxi_formatter_fill(const webpxi_formatter *formatter) {
    return formatter->has_alpha ? 0 : 0xff000000u;
}

/* In place. */
static inline void webpxi_bgra_to_argb(uint32_t *pixels, int count) {
    for (int i = 0; WEBPXI_BIG_ENDIAN && i < count; i++) pixels[i] = webpxi_swap32(pixels[i]);
}

/* Returns `to`. */
WEBPXI_NOINLINE const uint32_t *webpxi_premultiply_argb(const webpxi_formatter *formatter, const uint32_t *argb,
                                                        int count, uint32_t *to) {
    formatter->kernels.argb_to_quads(argb, (uint8_t *)to, count, 0, 0);
    formatter->kernels.premultiply((uint8_t *)to, count);
    webpxi_bgra_to_argb(to, count);
    return to;
}

/* `spare` has room for the row. It is not used for quads. */
WEBPXI_NOINLINE void webpxi_format_argb(const webpxi_formatter *formatter, const uint32_t *argb, uint8_t *to, int count,
                                        uint32_t *spare) {
    const webpxi_pixel_kernels *kernels = &formatter->kernels;
    if (formatter->is_quads) {
        kernels->argb_to_quads(argb, to, count, formatter->red_first, webpxi_formatter_fill(formatter));
        if (formatter->premultiplies) kernels->premultiply(to, count);
        return;
    }
    if (formatter->premultiplies) argb = webpxi_premultiply_argb(formatter, argb, count, spare);
    if (formatter->format->family == WEBPXI_GRAY_BYTES) {
        kernels->argb_to_gray(argb, to, count, formatter->has_alpha);
    } else if (formatter->format->family == WEBPXI_COLOR_WORDS) {
        formatter->pack.words(argb, formatter->format, to, count);
    } else if (formatter->has_alpha) {
        formatter->pack.alpha_first(argb, to, count);
    } else {
        kernels->argb_to_triples(argb, to, count, formatter->red_first);
    }
}

/* By an even count. */
static inline void webpxi_yuv_row_advance(webpxi_yuv_row *row, int count) {
    row->luma += count;
    row->own_chroma += count;
    if (row->other_chroma) row->other_chroma += count;
    if (row->alpha) row->alpha += count;
}

/* The destination has no margin, so the last part of a run goes through the stack. */
WEBPXI_NOINLINE void webpxi_format_yuv_as_quads(const webpxi_formatter *formatter, webpxi_yuv_row row, uint8_t *to,
                                                int count) {
    const int rest = count % WEBPXI_YUV_RUN, whole = count - rest;
    if (!formatter->has_alpha) row.alpha = NULL;
    if (whole) formatter->kernels.yuv_to_quads(&row, to, whole, formatter->red_first);
    webpxi_yuv_row_advance(&row, whole);
    if (rest && rest <= WEBPXI_YUV_SCALAR_REST) {
        webpxi_yuv_to_quads_scalar(&row, to + 4 * whole, rest, formatter->red_first);
    } else if (rest) {
        uint8_t quads[4 * WEBPXI_YUV_RUN];
        formatter->kernels.yuv_to_quads(&row, quads, WEBPXI_YUV_RUN, formatter->red_first);
        memcpy(to + 4 * whole, quads, 4 * (size_t)rest);
    }
    if (formatter->premultiplies && row.alpha) formatter->kernels.premultiply(to, count);
}

#endif
