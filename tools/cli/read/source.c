#include "source.h"

#include "../base/storage.h"

#define READABLE "WebP, PNG, JPEG, GIF, PAM, PPM"

static const char *identify(source *input) {
    static const struct {
        size_t offset;
        const char *signature, *name;
        const reader *format;
    } known[] = {
        {0, "RIFF", "WebP", &webp_reader},
        {0, "\x89PNG", "PNG", &png_reader},
        {0, "\xff\xd8", "JPEG", &jpeg_reader},
        {0, "GIF8", "GIF", &gif_reader},
        {0, "P1", "PBM", &pnm_reader},
        {0, "P2", "PGM", &pnm_reader},
        {0, "P3", "PPM", &pnm_reader},
        {0, "P4", "PBM", &pnm_reader},
        {0, "P5", "PGM", &pnm_reader},
        {0, "P6", "PPM", &pnm_reader},
        {0, "P7", "PAM", &pnm_reader},
        {0, "\xef\xbb\xbfP", "PNM", &pnm_reader}, /* after a text editor's byte order mark */
        {0, "BM", "BMP", NULL},
        {0, "II*", "TIFF", NULL},
        {0, "MM", "TIFF", NULL},
        {4, "ftypavi", "AVIF", NULL},
        {4, "ftyphei", "HEIC", NULL},
    };
    if (!input->file.size) return "the file is empty";
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (!bytes_hold(bytes_view(input->file), known[i].offset, known[i].signature)) continue;
        input->format = known[i].format;
        input->format_name = known[i].name;
        return input->format ? NULL : failure("this is %s, and webpx reads only " READABLE " and PGM", known[i].name);
    }
    return "not a " READABLE " or PGM file";
}

const char *source_load(source *out, const char *path, const options *settings, int threads) {
    *out = (source){.settings = settings, .threads = threads, .frame_count = 1, .frame_index = -1};
    const char *reason = load_file(path, &out->file);
    if (reason) bytes_free(&out->file);
    out->file_size = out->file.size;
    return reason ? reason : identify(out);
}

/* The frames before the damage will do if they are all that is wanted. */
static const char *check_damage(const source *input) {
    const options *settings = input->settings;
    const int count = input->frame_count, last = settings->animate ? 0 : settings->frames.last;
    if (!*input->damage || (last && last <= count)) return NULL;
    if (!count || last || (!settings->animate && settings->frames.first > count)) return failure("%s", input->damage);
    if (!settings->force && !settings->info)
        return failure("%s; --force takes the %d whole frame%s", input->damage, count, count == 1 ? "" : "s");
    report_warning("%s, and only the first %d of its frames were taken", input->damage, count);
    return NULL;
}

const char *source_open(source *input) {
    TRY(input->format->open(input));
    TRY(check_damage(input));
    input->crop = (webpx_rect){0, 0, input->width, input->height};
    input->frame = (picture){NULL, input->width, input->height};
    if (input->settings->info) return NULL;
    return check_total(input->settings, rect_area(input->crop) * (uint64_t)input->frame_count);
}

void source_reduce(source *input, webpx_rect crop, int width, int height, int is_only_size) {
    if (input->format->reduce && !input->frame.pixels) input->format->reduce(input, crop, width, height, is_only_size);
}

static int rescale(int place, int to, int from) {
    return (int)(((int64_t)place * to + from / 2) / from);
}

webpx_rect source_place(const source *input, webpx_rect part) {
    const webpx_rect held = input->crop;
    const int x = rescale(part.x - held.x, input->frame.width, held.width);
    const int y = rescale(part.y - held.y, input->frame.height, held.height);
    return (webpx_rect){x, y, rescale(part.x + part.width - held.x, input->frame.width, held.width) - x,
                        rescale(part.y + part.height - held.y, input->frame.height, held.height) - y};
}

/* The picture, an edited copy and the output, and what the lossless encoder works in at most: see docs/encoding.md. */
static uint64_t expected_memory(const source *input) {
    enum { PICTURES = 12, ENCODER = 16, THOROUGH_ENCODER = 48, ANIMATION_CANVASES = 24, METRIC = 72, TABLES = 4000000 };
    const int each_pixel = PICTURES + (input->settings->effort > 5 ? THOROUGH_ENCODER : ENCODER) +
                           (input->frame_count > 1 ? ANIMATION_CANVASES : 0) +
                           (input->settings->score > 0 ? METRIC : 0);
    return input->file.size + (uint64_t)input->width * (uint64_t)input->height * (uint64_t)each_pixel + TABLES;
}

const char *source_read(source *input, int frame_index) {
    if (frame_index == input->frame_index) return NULL;
    if (!input->frame.pixels) {
        memory_take_turn(expected_memory(input));
        TRY((input->draws_on_canvas ? picture_allocate_clear : picture_allocate)(&input->frame, input->frame.width,
                                                                                 input->frame.height));
    }
    input->changed = (webpx_rect){0, 0, input->frame.width, input->frame.height};
    TRY(input->format->read(input, frame_index));
    input->frame_index = frame_index;
    return NULL;
}

int source_is_sparse(const source *input) {
    /* Coding a pixel takes about as long as comparing this many, and starting on a frame as coding that many. */
    enum { PIXELS_COMPARED_FOR_ONE = 64, PIXELS_CODED_FOR_A_START = 8192 };
    const uint64_t frames = (uint64_t)input->frame_count, changed = input->changed_pixels;
    return (input->draws_on_canvas || frames > 1) &&
           picture_area(&input->frame) * frames / PIXELS_COMPARED_FOR_ONE > changed + frames * PIXELS_CODED_FOR_A_START;
}

void source_end_reading(source *input) {
    if (input->decoder && input->format->close) input->format->close(input);
    memory_free(input->decoder);
    input->decoder = NULL;
}

void source_close(source *input) {
    source_end_reading(input);
    memory_free(input->frame.pixels);
    metadata_free(&input->kept);
    bytes_free(&input->file);
}
