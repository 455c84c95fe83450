/* The Netpbm formats: PBM, PGM and PPM, plain or raw, and PAM. */
#include "reader.h"

#include <ctype.h>
#include <string.h>

typedef struct scanner {
    const uint8_t *at, *end;
} scanner;

typedef struct pnm_header {
    uint32_t width, height, depth, maxval;
    uint32_t planes; /* the first so many of depth mean something: grey or RGB, and alpha if it is even */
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

/* How many planes the rest of the line names; 0 for a type that is not one of Netpbm's pictures. */
static uint32_t take_tuple_type(scanner *text) {
    const scanner start = *text;
    skip_to_line_end(text);
    scanner line = {start.at, text->at};
    uint32_t planes = take_word(&line, "RGB") ? 3 : take_word(&line, "GRAYSCALE") || take_word(&line, "BLACKANDWHITE");
    if (planes) planes += (uint32_t)take_word(&line, "_ALPHA");
    skip_blanks(&line);
    return line.at == line.end ? planes : 0;
}

static const char *read_pam_fields(scanner *text, pnm_header *header) {
    while (!take_word(text, "ENDHDR")) {
        if (take_word(text, "TUPLTYPE")) {
            scanner ahead = *text;
            if (take_word(&ahead, "CMYK")) return "a CMYK PAM is not supported";
            header->planes = take_tuple_type(text);
            continue;
        }
        uint32_t *field = take_word(text, "WIDTH")    ? &header->width
                          : take_word(text, "HEIGHT") ? &header->height
                          : take_word(text, "DEPTH")  ? &header->depth
                          : take_word(text, "MAXVAL") ? &header->maxval
                                                      : NULL;
        if (!field || !take_number(text, field)) return "the PAM header has a damaged line, or lacks ENDHDR";
    }
    while (text->at < text->end && isblank(*text->at)) text->at++; /* the samples start on the next line */
    if (header->planes > header->depth)
        return failure("the PAM header's TUPLTYPE needs a DEPTH of %u, not %u", header->planes, header->depth);
    if (!header->planes) header->planes = header->depth;
    if (header->planes < 1 || header->planes > 4) return "without a known TUPLTYPE, a PAM's DEPTH must be 1 to 4";
    return header->depth <= 65535 ? NULL : "the PAM header's DEPTH is over 65535";
}

static const char *read_header(scanner *text, pnm_header *header) {
    take_word(text, "\xef\xbb\xbf");
    const int kind = take_word(text, "P") && text->at < text->end ? *text->at++ - '0' : 0;
    if (kind < 1 || kind > 7) return "not a PAM, PPM or PGM file";
    if (kind == 7) return read_pam_fields(text, header);
    header->is_plain = kind <= 3;
    header->is_bitmap = kind % 3 == 1;
    header->depth = header->planes = kind % 3 ? 1 : 3;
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
        if (i >= header->planes) continue;
        samples[i] = (uint8_t)(header->maxval == 255 ? sample : (sample * 255 + header->maxval / 2) / header->maxval);
    }
    for (int i = 0; i < 3; i++) pixel[i] = samples[header->planes < 3 ? 0 : i];
    pixel[3] = header->planes % 2 ? 255 : samples[header->planes - 1];
    return NULL;
}

/* Raw bytes of colour, which is what programs write, need no checking or scaling. */
static const char *read_row(scanner *text, const pnm_header *header, uint32_t y, uint8_t *pixel) {
    const int is_usual = !header->is_plain && header->maxval == 255 && header->planes >= 3;
    for (uint32_t x = 0; x < header->width; x++, pixel += 4) {
        if (!is_usual) {
            TRY(read_pixel(text, header, x, y, pixel));
            continue;
        }
        memcpy(pixel, text->at, 3);
        pixel[3] = header->planes == 4 ? text->at[3] : 255;
        text->at += header->depth;
    }
    return NULL;
}

typedef struct pnm_file {
    pnm_header header;
    scanner samples;
} pnm_file;

static const char *open_pnm(source *input) {
    TRY(allocate_decoder(input, sizeof(pnm_file)));
    pnm_file *file = input->decoder;
    const pnm_header *header = &file->header;
    file->samples = (scanner){input->file.data, input->file.data + input->file.size};
    TRY(read_header(&file->samples, &file->header));
    if (header->maxval < 1 || header->maxval > 65535) return "the header's maxval must be 1 to 65535";
    if (!header->is_plain) skip_to_raw_samples(&file->samples, header);
    if (!rows_fit(&file->samples, header)) return cut_short;
    if (header->maxval > 255) report_loss(DEPTH_WAS_REDUCED);
    if (header->depth > header->planes) report_loss("the planes that its TUPLTYPE does not name were left out");
    return set_picture_size(input, header->width, header->height);
}

static const char *read_pnm(source *input, int frame_index) {
    const pnm_header header = ((pnm_file *)input->decoder)->header;
    scanner text = ((pnm_file *)input->decoder)->samples;
    (void)frame_index;
    for (uint32_t y = 0; y < header.height; y++) {
        TRY(read_row(&text, &header, y, picture_row(&input->frame, (int)y)));
        progress_show("decoding", (float)y / (float)header.height);
    }
    if (take_word(&text, "P")) {
        if (input->settings->frame != 1) report_loss("others follow after the picture, and only the first is read");
    } else if (text.at < text.end) {
        REPORT_LOSS_UNLESS_STRIPPED(input, "%zu bytes after the picture were left out", (size_t)(text.end - text.at));
    }
    return NULL;
}

const reader pnm_reader = {.open = open_pnm, .read = read_pnm};
