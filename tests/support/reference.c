#include "reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A letter for each byte: L is grey, X is 255, and w half of a 16-bit word. */
static const char *const layouts[] = {"RGBA", "BGRA", "RGBX", "BGRX", "RGB", "BGR", "L", "LA", "Y", "ARGB", "ww", "ww"};

int pixel_size_of(webpx_format format) {
    return (int)strlen(layouts[format]);
}

int keeps_alpha(webpx_format format) {
    return strchr(layouts[format], 'A') || format == WEBPX_RGBA4444;
}

webpx_rect crop_of(const webpx_decode_options *options, int width, int height) {
    webpx_rect crop = options->crop;
    if (!crop.width) crop.width = width - crop.x;
    if (!crop.height) crop.height = height - crop.y;
    return crop;
}

static void format_pixel(const uint8_t *rgba, webpx_format format, uint8_t *to) {
    const int r = rgba[0], g = rgba[1], b = rgba[2], a = rgba[3];
    const uint16_t word = (uint16_t)(format == WEBPX_RGB565 ? r / 8 << 11 | g / 4 << 5 | b / 8
                                                            : r / 16 << 12 | g / 16 << 8 | b / 16 << 4 | a / 16);
    for (const char *letter = layouts[format]; *letter; letter++, to++) {
        switch (*letter) {
        case 'R': *to = rgba[0]; break;
        case 'G': *to = rgba[1]; break;
        case 'B': *to = rgba[2]; break;
        case 'A': *to = rgba[3]; break;
        case 'X': *to = 255; break;
        case 'L': *to = (uint8_t)((19595 * r + 38470 * g + 7471 * b + 32768) >> 16); break;
        default: memcpy(to, &word, sizeof word); return;
        }
    }
}

blob reference_pixels(picture rgba, const webpx_decode_options *options) {
    const webpx_rect crop = crop_of(options, rgba.width, rgba.height);
    const size_t pixel_size = (size_t)pixel_size_of(options->format);
    blob pixels = {must_alloc((size_t)crop.width * (size_t)crop.height * pixel_size), 0};
    for (int y = 0; y < crop.height; y++) {
        const size_t row = (size_t)crop.y + (size_t)(options->flip ? crop.height - 1 - y : y);
        const uint8_t *from = rgba.pixels + 4 * (row * (size_t)rgba.width + (size_t)crop.x);
        for (int x = 0; x < crop.width; x++, from += 4, pixels.size += pixel_size)
            format_pixel(from, options->format, pixels.data + pixels.size);
    }
    return pixels;
}

static double lanczos(double x) {
    const double turn = x * acos(-1);
    return fabs(x) >= 3 ? 0 : x == 0 ? 1 : 3 * sin(turn) * sin(turn / 3) / (turn * turn);
}

/* Scales `count` values, `step` apart, to `scaled` with the same step. */
static void scale_line(const double *from, int count, double *to, int scaled, size_t step, webpx_filter filter) {
    const double ratio = (double)count / scaled, stretch = fmax(ratio, 1);
    for (int i = 0; i < scaled; i++, to += step) {
        if (filter == WEBPX_FILTER_LANCZOS) {
            const double centre = (i + 0.5) * ratio - 0.5;
            double sum = 0, total = 0;
            for (int at = (int)fmax(centre - 3 * stretch, 0); at < count && at < centre + 3 * stretch; at++) {
                const double weight = lanczos((at - centre) / stretch);
                sum += weight * from[(size_t)at * step];
                total += weight;
            }
            *to = sum / total;
            continue;
        }
        if (scaled > count) {
            const double centre = fmin(fmax((i + 0.5) * ratio - 0.5, 0), count - 1), part = centre - floor(centre);
            *to = (1 - part) * from[(size_t)centre * step] + part * from[(size_t)ceil(centre) * step];
            continue;
        }
        *to = 0;
        for (int at = (int)(i * ratio); at < count && at < (i + 1) * ratio; at++)
            *to += from[(size_t)at * step] * (fmin(at + 1, (i + 1) * ratio) - fmax(at, i * ratio)) / ratio;
    }
}

double *reference_scale(picture rgba, int is_premultiplied, webpx_rect crop, int width, int height,
                        webpx_filter filter) {
    const size_t row_size = 4 * (size_t)width;
    double *row = must_alloc(4 * (size_t)crop.width * sizeof *row);
    double *narrow = must_alloc(row_size * (size_t)crop.height * sizeof *narrow);
    double *scaled = must_alloc(row_size * (size_t)height * sizeof *scaled);
    for (int y = 0; y < crop.height; y++) {
        const uint8_t *from = rgba.pixels + 4 * ((size_t)(crop.y + y) * (size_t)rgba.width + (size_t)crop.x);
        for (int i = 0; i < 4 * crop.width; i++)
            row[i] = i % 4 == 3 || is_premultiplied ? from[i] : from[i] * from[i | 3] / 255.0;
        for (size_t channel = 0; channel < 4; channel++)
            scale_line(row + channel, crop.width, narrow + (size_t)y * row_size + channel, width, 4, filter);
    }
    for (size_t i = 0; i < row_size; i++) scale_line(narrow + i, crop.height, scaled + i, height, row_size, filter);
    for (double *pixel = scaled; pixel < scaled + row_size * (size_t)height; pixel += 4) {
        const double alpha = fmax(pixel[3], 0);
        for (int channel = 0; channel < 4; channel++)
            pixel[channel] = fmin(fmax(pixel[channel], 0), alpha) * 255 / fmax(alpha, 255);
    }
    free(row);
    free(narrow);
    return scaled;
}

webpx_decode_options random_view(rng *random, int width, int height) {
    webpx_decode_options options = {0};
    const int format = rng_between(random, WEBPX_RGBA, WEBPX_RGBA4444 + 4);
    options.format = format == WEBPX_YUV420 || format > WEBPX_RGBA4444 ? WEBPX_RGBA : (webpx_format)format;
    options.premultiply = rng_between(random, 0, 1);
    options.flip = rng_between(random, 0, 1);
    if (rng_between(random, 0, 1)) return options;
    options.crop.x = rng_between(random, 0, 3) ? rng_between(random, 0, width - 1) : 0;
    options.crop.y = rng_between(random, 0, 3) ? rng_between(random, 0, height - 1) : 0;
    options.crop.width = rng_between(random, 0, 3) ? rng_between(random, 1, width - options.crop.x) : 0;
    options.crop.height = rng_between(random, 0, 3) ? rng_between(random, 1, height - options.crop.y) : 0;
    return options;
}

webpx_decode_options random_scaled_view(rng *random, int width, int height) {
    webpx_decode_options options = random_view(random, width, height);
    if (rng_between(random, 0, 1)) return options;
    const webpx_rect crop = crop_of(&options, width, height);
    options.scaled_width = rng_between(random, 1, crop.width * 3 / 2 + 2);
    options.scaled_height = rng_between(random, 1, crop.height * 3 / 2 + 2);
    options.filter = (options.scaled_width + options.scaled_height) % 2 ? WEBPX_FILTER_LANCZOS : WEBPX_FILTER_AREA;
    return options;
}
