/* The Netpbm formats: PBM, PGM and PPM, plain or raw, and PAM. */
#include "source.h"
#include "../base/report.h"

#include <ctype.h>
#include <string.h>

typedef struct scanner {
    const uint8_t *at, *end;
} scanner;

typedef struct pnm_header {
    uint32_t width, height, depth, maxval;
    int is_plain, is_bitmap;
} pnm_header;

static const char *const cut_short = "the file ends before the picture does";

static void skip_to_line_end(scanner *text) {
    while (text->at < text->end && *text->at != '\n' && *text->at != '\r') text->at++;
}

static void skip_blanks(scanner *text) {
    while (text->at < text->end && (isspace(*text->at) || *text->at == '#')) {
        if (*text->at++ == '#') skip_to_line_end(text);
    }
}

static int take_word(scanner *text, const char *word) {
    skip_blanks(text);
    if ((size_t)(text->end - text->at) < strlen(word) || memcmp(text->at, word, strlen(word)) != 0) return 0;
    text->at += strlen(word);
    return 1;
}

static int take_number(scanner *text, uint32_t *number) {
    skip_blanks(text);
    const uint8_t *start = text->at;
    for (*number = 0; text->at < text->end && isdigit(*text->at); text->at++) {
        if (*number >= UINT32_MAX / 10) return 0;
        *number = *number * 10 + (uint32_t)(*text->at - '0');
    }
    return text->at > start && (text->at == text->end || isspace(*text->at) || *text->at == '#');
}

static const char *read_pam_fields(scanner *text, pnm_header *header) {
    while (!take_word(text, "ENDHDR")) {
        if (take_word(text, "TUPLTYPE")) {
            if (take_word(text, "CMYK")) return "CMYK pictures are not supported";
            skip_to_line_end(text);
            continue;
        }
        uint32_t *field = take_word(text, "WIDTH")    ? &header->width
                          : take_word(text, "HEIGHT") ? &header->height
                          : take_word(text, "DEPTH")  ? &header->depth
                          : take_word(text, "MAXVAL") ? &header->maxval
                                                      : NULL;
        if (!field || !take_number(text, field)) return "the PAM header has a damaged line, or lacks ENDHDR";
    }
    return header->depth >= 1 && header->depth <= 4 ? NULL : "the PAM header's DEPTH must be 1 to 4";
}

static const char *read_header(scanner *text, pnm_header *header) {
    take_word(text, "\xef\xbb\xbf");
    const int kind = take_word(text, "P") && text->at < text->end ? *text->at++ - '0' : 0;
    if (kind < 1 || kind > 7) return "not a PAM, PPM or PGM file";
    if (kind == 7) return read_pam_fields(text, header);
    header->is_plain = kind <= 3;
    header->is_bitmap = kind % 3 == 1;
    header->depth = kind % 3 ? 1 : 3;
    header->maxval = 1;
    if (!take_number(text, &header->width) || !take_number(text, &header->height))
        return "the header lacks a proper width and height";
    return header->is_bitmap || take_number(text, &header->maxval) ? NULL : "the header lacks a proper maxval";
}

/* Exact for raw samples; the least possible for plain ones. */
static uint64_t row_size(const pnm_header *header) {
    const uint64_t samples = (uint64_t)header->width * header->depth;
    return header->is_plain ? samples : header->is_bitmap ? (samples + 7) / 8 : samples << (header->maxval > 255);
}

static int rows_fit(const scanner *text, const pnm_header *header) {
    return !header->height || row_size(header) <= (uint64_t)(text->end - text->at) / header->height;
}

/* One white-space byte comes before raw samples, which may themselves look like white space. So CRLF counts as that
   byte only if all the samples still follow. */
static void skip_to_raw_samples(scanner *text, const pnm_header *header) {
    if (text->at < text->end && *text->at == '#') skip_to_line_end(text);
    if (text->at == text->end || *text->at++ != '\r' || text->at == text->end || *text->at != '\n') return;
    const scanner after_line_feed = {text->at + 1, text->end};
    if (rows_fit(&after_line_feed, header)) *text = after_line_feed;
}

static int take_sample(scanner *text, const pnm_header *header, uint32_t x, uint32_t *sample) {
    if (header->is_plain && header->is_bitmap) {
        *sample = (uint32_t)take_word(text, "0");
        return *sample || take_word(text, "1");
    }
    if (header->is_plain) return take_number(text, sample);
    if (header->is_bitmap) {
        *sample = !(*text->at & 0x80 >> x % 8);
        text->at += x % 8 == 7 || x + 1 == header->width;
    } else {
        *sample = *text->at++;
        if (header->maxval > 255) *sample = *sample << 8 | *text->at++;
    }
    return 1;
}

static const char *read_pixel(scanner *text, const pnm_header *header, uint32_t x, uint32_t y, uint8_t *pixel) {
    uint8_t samples[4] = {0};
    for (uint32_t i = 0; i < header->depth; i++) {
        uint32_t sample;
        if (!take_sample(text, header, x, &sample))
            return text->at == text->end ? cut_short : failure("pixel %u, %u is not a whole number", x, y);
        if (sample > header->maxval)
            return failure("pixel %u, %u holds %u, past the maxval of %u", x, y, sample, header->maxval);
        samples[i] = (uint8_t)(header->maxval == 255 ? sample : (sample * 255 + header->maxval / 2) / header->maxval);
    }
    for (int i = 0; i < 3; i++) pixel[i] = samples[header->depth < 3 ? 0 : i];
    pixel[3] = header->depth % 2 ? 255 : samples[header->depth - 1];
    return NULL;
}

const char *read_pnm(owned_bytes file, const options *settings, picture *out) {
    scanner text = {file.data, file.data + file.size};
    pnm_header header = {0};
    (void)settings;
    const char *reason = read_header(&text, &header);
    if (reason) return reason;
    if (header.maxval < 1 || header.maxval > 65535) return "the header's maxval must be 1 to 65535";
    if (!header.is_plain) skip_to_raw_samples(&text, &header);
    if (!rows_fit(&text, &header)) return cut_short;
    reason = picture_allocate(out, header.width, header.height);
    for (uint32_t y = 0; y < header.height && !reason; y++)
        for (uint32_t x = 0; x < header.width && !reason; x++)
            reason = read_pixel(&text, &header, x, y, out->pixels + ((size_t)y * header.width + x) * 4);
    if (reason) return reason;
    if (header.maxval > 255) report_warning("16-bit samples were reduced to 8 bits");
    skip_blanks(&text);
    if (text.at < text.end) report_warning("%zu bytes after the picture were ignored", (size_t)(text.end - text.at));
    return NULL;
}

const char *write_pam(const picture *image, const options *settings, FILE *out) {
    (void)settings;
    fprintf(out, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", image->width,
            image->height);
    fwrite(image->pixels, 4, picture_area(image), out);
    return NULL;
}

const char *write_ppm(const picture *image, const options *settings, FILE *out) {
    (void)settings;
    fprintf(out, "P6\n%d %d\n255\n", image->width, image->height);
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + picture_area(image) * 4; pixel += 4)
        for (int i = 0; i < 3; i++) putc_unlocked(pixel[i], out);
    return NULL;
}

/* The same grey as WEBPX_GRAY. */
const char *write_pgm(const picture *image, const options *settings, FILE *out) {
    (void)settings;
    fprintf(out, "P5\n%d %d\n255\n", image->width, image->height);
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + picture_area(image) * 4; pixel += 4)
        putc_unlocked((19595 * pixel[0] + 38470 * pixel[1] + 7471 * pixel[2] + 32768) >> 16, out);
    return NULL;
}
