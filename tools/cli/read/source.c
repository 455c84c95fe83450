#include "readers.h"

#include "../base/storage.h"

#define READABLE "WebP, PNG, JPEG, GIF, PAM, PPM"

static const char *identify(source *input) {
    static const struct {
        size_t offset;
        const char *signature, *name;
        input_kind kind;
    } known[] = {
        {0, "RIFF", "WebP", INPUT_WEBP},
        {0, "\x89PNG", "PNG", INPUT_PNG},
        {0, "\xff\xd8", "JPEG", INPUT_JPEG},
        {0, "GIF8", "GIF", INPUT_GIF},
        {0, "P1", "PBM", INPUT_PNM},
        {0, "P2", "PGM", INPUT_PNM},
        {0, "P3", "PPM", INPUT_PNM},
        {0, "P4", "PBM", INPUT_PNM},
        {0, "P5", "PGM", INPUT_PNM},
        {0, "P6", "PPM", INPUT_PNM},
        {0, "P7", "PAM", INPUT_PNM},
        {0, "\xef\xbb\xbfP", "PNM", INPUT_PNM}, /* after a text editor's byte order mark */
        {0, "BM", "BMP", INPUT_OTHER},
        {0, "II*", "TIFF", INPUT_OTHER},
        {0, "MM", "TIFF", INPUT_OTHER},
        {4, "ftypavi", "AVIF", INPUT_OTHER},
        {4, "ftyphei", "HEIC", INPUT_OTHER},
    };
    if (!input->file.size) return "the file is empty";
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (!bytes_hold(bytes_view(input->file), known[i].offset, known[i].signature)) continue;
        input->kind = known[i].kind;
        input->format_name = known[i].name;
        if (input->kind != INPUT_OTHER) return NULL;
        return failure("this is %s, and webpx reads only " READABLE " and PGM", known[i].name);
    }
    return "not a " READABLE " or PGM file";
}

const char *source_load(source *out, const char *path, const options *settings, int threads) {
    *out = (source){.settings = settings, .threads = threads, .frame_count = 1, .frame_index = -1};
    const char *reason = load_file(path, &out->file);
    if (reason) bytes_free(&out->file);
    return reason ? reason : identify(out);
}

const char *source_check_size(const source *input, uint32_t width, uint32_t height) {
    if (!width || !height) return "the picture's width or height is 0";
    if ((uint64_t)width * height <= input->settings->max_pixels && width <= INT32_MAX / 4 && height <= INT32_MAX / 4)
        return NULL;
    return failure("%lux%lu is past the limit of %llu pixels, which --max-pixels sets", (unsigned long)width,
                   (unsigned long)height, (unsigned long long)input->settings->max_pixels);
}

/* The picture, an edited copy and the output, and what the lossless encoder works in at most: see docs/encoding.md. */
static uint64_t expected_memory(const source *input, uint64_t pixels) {
    enum { PICTURES = 12, ENCODER = 16, THOROUGH_ENCODER = 48, ANIMATION_CANVASES = 24, TABLES = 4000000 };
    const int each_pixel = PICTURES + (input->settings->effort > 5 ? THOROUGH_ENCODER : ENCODER) +
                           (input->frame_count > 1 ? ANIMATION_CANVASES : 0);
    return input->file.size + pixels * (uint64_t)each_pixel + TABLES;
}

const char *source_admit(source *input, uint32_t width, uint32_t height) {
    TRY(source_check_size(input, width, height));
    memory_take_turn(expected_memory(input, (uint64_t)width * height));
    input->frame = (picture){NULL, (int)width, (int)height};
    return NULL;
}

const char *source_allocate(source *input, uint32_t width, uint32_t height) {
    TRY(source_admit(input, width, height));
    return picture_allocate(&input->frame, (int)width, (int)height);
}

int source_reshape(source *input, webpx_rect crop, int width, int height) {
    if (input->kind != INPUT_WEBP) return 0;
    input->crop = crop;
    input->frame = (picture){NULL, width, height};
    return 1;
}

const char *source_open(source *input) {
    switch (input->kind) {
    case INPUT_WEBP: return open_webp(input);
    case INPUT_PNG: return open_png(input);
    case INPUT_JPEG: return open_jpeg(input);
    case INPUT_GIF: return open_gif(input);
    default: return open_pnm(input);
    }
}

const char *source_read(source *input, int frame_index) {
    if (frame_index == input->frame_index) return NULL;
    if (input->kind == INPUT_WEBP) TRY(read_webp(input, frame_index));
    if (input->kind == INPUT_GIF) TRY(read_gif(input, frame_index));
    input->frame_index = frame_index;
    return NULL;
}

void source_end_reading(source *input) {
    if (input->kind == INPUT_WEBP) close_webp(input);
    if (input->kind == INPUT_GIF) close_gif(input);
    input->decoder = NULL;
}

void source_close(source *input) {
    source_end_reading(input);
    memory_free(input->frame.pixels);
    metadata_free(&input->kept);
    bytes_free(&input->file);
}
