/* By the PNG specification, third edition: sections 5.3 for chunks, and 4.9 and 11.3.6 for animation. */
#include "png_layout.h"

#if HAVE_LIBPNG

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { SIGNATURE = 8, CHUNK_START = 8, CHECKSUM = 4, SEQUENCE_NUMBER = 4, IHDR_SIZE = 13, BIT_DEPTH = 8 };

typedef struct chunk {
    webpx_bytes whole, data;
    char name[5];
} chunk;

/* Says whether all of a chunk is there. */
static int take_chunk(webpx_bytes *rest, chunk *out) {
    if (rest->size < CHUNK_START + CHECKSUM) return 0;
    const size_t size = big_endian(rest->data, 4);
    if (size > rest->size - CHUNK_START - CHECKSUM) return 0;
    *out = (chunk){{rest->data, CHUNK_START + size + CHECKSUM}, {rest->data + CHUNK_START, size}, ""};
    memcpy(out->name, rest->data + 4, 4);
    if (strspn(out->name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != 4) return 0;
    *rest = bytes_after(*rest, out->whole.size);
    return 1;
}

/* The names have spaces between. */
static int is_named(const chunk *at, const char *names) {
    return strstr(names, at->name) != NULL;
}

static uint32_t checksum_of(const uint8_t *start, size_t data_size) {
    return (uint32_t)crc32_z(0, start + 4, 4 + data_size);
}

static int is_sound(const chunk *at) {
    return checksum_of(at->whole.data, at->data.size) == big_endian(at->data.data + at->data.size, 4);
}

static void put_number(uint8_t *to, size_t number) {
    for (int i = 0; i < 4; i++) to[i] = (uint8_t)(number >> (24 - 8 * i));
}

static const char *append_pixel_data(webpx_bytes chunks, owned_bytes *out) {
    for (chunk at; take_chunk(&chunks, &at);) {
        const webpx_bytes data = bytes_after(at.data, is_named(&at, "fdAT") ? SEQUENCE_NUMBER : 0);
        if (is_named(&at, "IDAT fdAT")) TRY(bytes_append(out, data.data, data.size));
    }
    return NULL;
}

const char *make_png_of_frame(const png_layout *layout, const png_frame *frame, owned_bytes *out) {
    const size_t idat = layout->start.size;
    out->size = 0;
    TRY(bytes_append(out, layout->start.data, idat));
    TRY(bytes_append(out, "sizeIDAT", CHUNK_START));
    TRY(append_pixel_data(frame->chunks, out));
    const size_t size = out->size - idat - CHUNK_START;
    TRY(bytes_append(out, "    ", CHECKSUM));
    put_number(out->data + idat, size);
    put_number(out->data + out->size - CHECKSUM, checksum_of(out->data + idat, size));
    uint8_t *header = out->data + SIGNATURE + CHUNK_START;
    put_number(header, (size_t)frame->place.area.width);
    put_number(header + 4, (size_t)frame->place.area.height);
    put_number(header + IHDR_SIZE, checksum_of(header - CHUNK_START, IHDR_SIZE));
    return NULL;
}

typedef struct png_survey {
    source *input;
    png_layout *layout;
    int has_pixels, is_damaged;
    uint32_t frames_declared, next_number;
    png_frame frame; /* the one at hand, if it has a width */
    double lag_ms;   /* of the whole milliseconds given so far, behind the file's fractions */
} png_survey;

static const char *end_frame(png_survey *survey) {
    const png_frame frame = survey->frame;
    survey->frame = (png_frame){0};
    survey->is_damaged |= frame.place.area.width && !frame.chunks.size;
    return frame.chunks.size ? bytes_append(&survey->layout->frames, &frame, sizeof frame) : NULL;
}

static int is_next_in_sequence(png_survey *survey, const chunk *at) {
    return at->data.size >= SEQUENCE_NUMBER && is_sound(at) && big_endian(at->data.data, 4) == survey->next_number++;
}

static int take_duration(png_survey *survey, uint32_t numerator, uint32_t denominator) {
    const double exact_ms = 1000.0 * numerator / (denominator ? denominator : 100);
    if (exact_ms < SHORTEST_OBEYED_MS) return USUAL_DURATION_MS;
    const int whole_ms = MAX((int)(exact_ms + survey->lag_ms + 0.5), SHORTEST_OBEYED_MS);
    survey->lag_ms += exact_ms - whole_ms;
    return whole_ms;
}

/* Says whether the control chunk makes sense. */
static int begin_frame(png_survey *survey, const chunk *at) {
    const uint8_t *fields = at->data.data;
    if (at->data.size != 26 || !is_next_in_sequence(survey, at)) return 0;
    const int64_t width = big_endian(fields + 4, 4), height = big_endian(fields + 8, 4);
    const int64_t x = big_endian(fields + 12, 4), y = big_endian(fields + 16, 4);
    const int disposal = fields[24], blends = fields[25];
    if (!width || !height || x + width > survey->input->width || y + height > survey->input->height ||
        disposal > RESTORE_AREA || blends > 1)
        return 0;
    if (!survey->has_pixels && (width != survey->input->width || height != survey->input->height)) return 0;
    survey->frame = (png_frame){{{(int)x, (int)y, (int)width, (int)height}, (frame_disposal)disposal},
                                take_duration(survey, big_endian(fields + 20, 2), big_endian(fields + 22, 2)),
                                .blends = blends};
    return 1;
}

static const char *note_animation_chunk(png_survey *survey, const chunk *at) {
    webpx_bytes *chunks = &survey->frame.chunks;
    if (is_named(at, "fcTL")) {
        TRY(end_frame(survey));
        survey->is_damaged |= !begin_frame(survey, at);
    } else if (survey->frame.place.area.width) { /* else it is the picture for readers that know no animation */
        survey->is_damaged |= !(is_named(at, "IDAT") ? is_sound(at) : is_next_in_sequence(survey, at));
        if (!chunks->size) chunks->data = at->whole.data;
        chunks->size = (size_t)(at->whole.data + at->whole.size - chunks->data);
    }
    return NULL;
}

static void note_fields(const chunk *at, const char *name, size_t size, const uint8_t **fields) {
    if (!*fields && is_named(at, name) && at->data.size == size && is_sound(at)) *fields = at->data.data;
}

/* The colour chunks are taken raw, since releases of libpng differ in which they know, and in what they drop when two
   disagree. */
static const char *note_early_chunk(png_survey *survey, const chunk *at) {
    png_layout *layout = survey->layout;
    const uint8_t *actl = NULL;
    note_fields(at, "cICP", 4, &layout->cicp);
    note_fields(at, "sRGB", 1, &layout->srgb);
    note_fields(at, "gAMA", 4, &layout->gama);
    note_fields(at, "cHRM", 32, &layout->chrm);
    note_fields(at, "pHYs", 9, &layout->phys);
    note_fields(at, "acTL", 8, &actl);
    if (actl) survey->frames_declared = big_endian(actl, 4);
    if (actl) survey->input->loop_count = (int)MIN(big_endian(actl + 4, 4), UINT16_MAX);
    layout->has_early_exif |= is_named(at, "eXIf");
    if (is_named(at, "IHDR PLTE tRNS")) TRY(bytes_append(&layout->start, at->whole.data, at->whole.size));
    return is_named(at, "IHDR PLTE iCCP") ? bytes_append(&layout->metadata, at->whole.data, at->whole.size) : NULL;
}

static const char *note_chunk(png_survey *survey, const chunk *at) {
    static const char read[] = "IHDR PLTE tRNS IDAT IEND iCCP cICP sRGB gAMA cHRM pHYs acTL fcTL fdAT";
    static const char hints[] = "bKGD sBIT tIME hIST sPLT mDCV cLLI mDCv cLLi iDOT vpAg caNv orNT oFFs";
    png_layout *layout = survey->layout;
    if (survey->frames_declared && !survey->is_damaged && is_named(at, "fcTL IDAT fdAT"))
        TRY(note_animation_chunk(survey, at));
    if (is_named(at, "IDAT")) {
        survey->has_pixels = 1;
        layout->still.size = (size_t)(at->whole.data + at->whole.size - layout->still.data);
    }
    layout->inflatable_texts += (size_t)is_named(at, "zTXt iTXt");
    if (is_named(at, "eXIf tEXt zTXt iTXt"))
        TRY(bytes_append(&layout->metadata, at->whole.data, at->whole.size));
    else if (!is_named(at, read) && !is_named(at, hints))
        REPORT_LOSS_UNLESS_STRIPPED(survey->input, "the chunk %s was left out", at->name);
    return survey->has_pixels ? NULL : note_early_chunk(survey, at);
}

/* Where a file stops between two chunks, only the zlib stream tells whether the frame was whole. */
static int stream_ends(webpx_bytes chunks) {
    owned_bytes data = {0};
    z_stream stream = {0};
    uint8_t ignored[1 << 14];
    int result = append_pixel_data(chunks, &data) ? Z_MEM_ERROR : inflateInit(&stream);
    stream.next_in = data.data;
    stream.avail_in = (uInt)data.size;
    while (result == Z_OK) {
        stream.next_out = ignored;
        stream.avail_out = sizeof ignored;
        result = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    bytes_free(&data);
    return result == Z_STREAM_END;
}

static const char *count_frames(png_survey *survey, int has_end, int is_cut_in_a_chunk) {
    source *input = survey->input;
    const int has_open_frame = survey->frame.place.area.width != 0;
    const int loses_frame = has_open_frame && (survey->is_damaged || (!has_end && !stream_ends(survey->frame.chunks)));
    if (!loses_frame) TRY(end_frame(survey));
    const png_frame *frames = (const png_frame *)survey->layout->frames.data;
    const int count = (int)MIN(survey->layout->frames.size / sizeof *frames, survey->frames_declared);
    if (!count) {
        survey->layout->frames.size = 0;
        report_loss("the animation was left out, since it is damaged from its first frame");
        return NULL;
    }
    input->frame_count = count;
    input->draws_on_canvas = 1;
    for (int i = 0; i < count; i++)
        input->changed_pixels +=
            rect_area(i ? change_between(frames[i - 1].place, frames[i].place) : frames->place.area);
    if ((uint32_t)count == survey->frames_declared) return NULL;
    if (loses_frame || survey->is_damaged || is_cut_in_a_chunk)
        snprintf(input->damage, sizeof input->damage, "PNG: %s",
                 survey->is_damaged ? "the animation is damaged" : "the file is cut short");
    else
        report_loss("only %d of the animation's %lu frames are in the file", count,
                    (unsigned long)survey->frames_declared);
    return NULL;
}

const char *survey_png(source *input, png_layout *out) {
    png_survey survey = {.input = input, .layout = out};
    webpx_bytes rest = bytes_after(bytes_view(input->file), SIGNATURE), ahead = rest;
    chunk at;
    if (!take_chunk(&ahead, &at)) return "PNG: the file is cut short";
    if (!is_named(&at, "IHDR") || at.data.size != IHDR_SIZE || !is_sound(&at)) return "PNG: the header is damaged";
    TRY(set_picture_size(input, big_endian(at.data.data, 4), big_endian(at.data.data + 4, 4)));
    if (at.data.data[BIT_DEPTH] == 16) report_loss(DEPTH_WAS_REDUCED);
    out->still.data = input->file.data;
    TRY(bytes_append(&out->start, input->file.data, SIGNATURE));
    TRY(bytes_append(&out->metadata, input->file.data, SIGNATURE));
    int has_end = 0;
    for (; !has_end && take_chunk(&rest, &at); has_end = is_named(&at, "IEND")) TRY(note_chunk(&survey, &at));
    /* If the pixels are not all there, libpng will say what is wrong. */
    if (!survey.has_pixels || (!has_end && bytes_hold(rest, 4, "IDAT"))) out->still.size = input->file.size;
    if (survey.frames_declared) TRY(count_frames(&survey, has_end, !has_end && rest.size));
    if (has_end) note_trailer(input, rest);
    if (!has_end && !*input->damage) report_warning("the PNG has no end marker, so metadata may be missing");
    if (!has_end && !*input->damage) note_trailer(input, rest);
    return NULL;
}

void png_layout_free(png_layout *layout) {
    bytes_free(&layout->metadata);
    bytes_free(&layout->start);
    bytes_free(&layout->frames);
}

#endif
