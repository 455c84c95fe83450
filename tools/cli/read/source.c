#include "source.h"

#include "../base/report.h"

#include <string.h>
#include <strings.h>

static int has_text_at(owned_bytes file, size_t offset, const char *text) {
    return file.size >= offset + strlen(text) && !memcmp(file.data + offset, text, strlen(text));
}

const char *identify_input(owned_bytes file, input_format *out) {
    static const struct {
        size_t offset;
        const char *signature;
        input_format format;
    } known[] = {
        {0, "RIFF", {"WebP", read_webp}},
        {0, "\x89PNG", {"PNG", read_png}},
        {0, "P1", {"PBM", read_pnm}},
        {0, "P2", {"PGM", read_pnm}},
        {0, "P3", {"PPM", read_pnm}},
        {0, "P4", {"PBM", read_pnm}},
        {0, "P5", {"PGM", read_pnm}},
        {0, "P6", {"PPM", read_pnm}},
        {0, "P7", {"PAM", read_pnm}},
        {0, "\xef\xbb\xbfP", {"PNM", read_pnm}}, /* after a text editor's byte order mark */
        {0, "\xff\xd8\xff", {"JPEG", NULL}},
        {0, "GIF8", {"GIF", NULL}},
        {0, "BM", {"BMP", NULL}},
        {0, "II*", {"TIFF", NULL}},
        {4, "ftypavi", {"AVIF", NULL}},
        {4, "ftyphei", {"HEIC", NULL}},
    };
    if (!file.size) return "the file is empty";
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (!has_text_at(file, known[i].offset, known[i].signature)) continue;
        *out = known[i].format;
        return out->read ? NULL : failure("this is %s, and webpx reads only WebP, PNG, PAM, PPM and PGM", out->name);
    }
    return "not a WebP, PNG, PAM, PPM or PGM file";
}

const output_format *output_format_named(const char *extension) {
    static const output_format known[] = {
        {"webp", write_webp, 1, 1}, {"png", write_png, 1, 1},  {"pam", write_pam, 1, 0},   {"ppm", write_ppm, 0, 0},
        {"pgm", write_pgm, 0, 0},   {"jpg", write_jpeg, 0, 0}, {"jpeg", write_jpeg, 0, 0},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (!strcasecmp(extension + (*extension == '.'), known[i].extension)) return &known[i];
    return NULL;
}
