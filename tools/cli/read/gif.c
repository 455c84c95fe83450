/* GIF: draws giflib's images onto a canvas as a browser does. The canvas starts transparent, and the background colour
   is never painted. */
#include "canvas.h"
#include "gif_records.h"

#if HAVE_GIFLIB

#include <string.h>

typedef struct gif_player {
    gif_records records;
    canvas drawn;
    GifPixelType line[65535];
} gif_player;

static frame_place place_of_image(const source *input, const gif_records *records) {
    /* GIF89a numbers restore-to-previous 3; some programs set the third bit instead, and browsers take both. */
    enum { DISPOSE_PREVIOUS_BY_BIT = 4 };
    const GifImageDesc *image = &records->gif->Image;
    const int x = MIN(image->Left, input->width), y = MIN(image->Top, input->height);
    const int mode = records->control.DisposalMode;
    return (frame_place){{x, y, MIN(image->Width, input->width - x), MIN(image->Height, input->height - y)},
                         mode == DISPOSE_PREVIOUS || mode == DISPOSE_PREVIOUS_BY_BIT ? RESTORE_AREA
                         : mode == DISPOSE_BACKGROUND                                ? CLEAR_AREA
                                                                                     : KEEP_AREA};
}

/* The canvas grows to hold the first frame. Later ones are cut to it, though they are decoded whole. */
static const char *admit_image(source *input, const GifFileType *gif, uint64_t *decoded_pixels) {
    const GifImageDesc *image = &gif->Image;
    if (!input->frame_count)
        TRY(set_picture_size(input, (uint32_t)MAX(gif->SWidth, image->Left + image->Width),
                             (uint32_t)MAX(gif->SHeight, image->Top + image->Height)));
    if (!image->Width || !image->Height) return NULL;
    TRY(check_size(input->settings, (uint32_t)image->Width, (uint32_t)image->Height));
    return check_total(input->settings, *decoded_pixels += (uint64_t)image->Width * (uint64_t)image->Height);
}

/* Finds the frames and the metadata without decoding. */
static const char *survey(source *input, gif_records *records) {
    TRY(gif_records_open(records, bytes_view(input->file), &input->kept));
    const char *damage;
    frame_place last = {0};
    uint64_t decoded_pixels = 0;
    input->frame_count = 0;
    input->draws_on_canvas = 1;
    for (int found; !(damage = gif_next_image(records, &found)) && found; input->frame_count++) {
        TRY(admit_image(input, records->gif, &decoded_pixels));
        if ((damage = gif_skip_pixels(records))) break;
        input->changed_pixels += rect_area(change_between(last, place_of_image(input, records)));
        last = place_of_image(input, records);
    }
    input->loop_count = records->loop_count;
    if (!damage && !input->frame_count) return "GIF: the file ends before its first picture";
    if (damage)
        snprintf(input->damage, sizeof input->damage, "%s", damage);
    else if (records->has_trailer)
        note_trailer(input, records->rest);
    else
        report_loss("the GIF has no trailer, so frames after number %d may be missing", input->frame_count);
    return NULL;
}

static const char *open_gif(source *input) {
    TRY(allocate_decoder(input, sizeof(gif_player)));
    gif_player *player = input->decoder;
    const char *reason = survey(input, &player->records);
    gif_records_close(&player->records);
    return reason;
}

static const char *rewind_player(source *input, gif_player *player) {
    gif_records_close(&player->records);
    canvas_rewind(&player->drawn, input);
    return gif_records_open(&player->records, bytes_view(input->file), NULL);
}

/* An index past the palette is black. */
static void expand_palette(const GifFileType *gif, uint8_t colors[256][4]) {
    const ColorMapObject *palette = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    for (int i = 0; i < 256; i++) {
        const GifColorType color = palette && i < palette->ColorCount ? palette->Colors[i] : (GifColorType){0, 0, 0};
        memcpy(colors[i], (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
    }
}

static const char *draw_image(const picture *frame, gif_player *player) {
    /* The first row and the step of each pass: of an interlaced image, then of a plain one. GIF89a, appendix E. */
    static const int passes[5][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    GifFileType *gif = player->records.gif;
    const webpx_rect drawn = player->drawn.last.area;
    const int transparent = player->records.control.TransparentColor;
    uint8_t colors[256][4];
    if (!gif->Image.Width || !gif->Image.Height) return gif_skip_pixels(&player->records);
    expand_palette(gif, colors);
    for (int pass = gif->Image.Interlace ? 0 : 4; pass < (gif->Image.Interlace ? 4 : 5); pass++) {
        for (int y = passes[pass][0]; y < gif->Image.Height; y += passes[pass][1]) {
            TRY(gif_check(&player->records, DGifGetLine(gif, player->line, gif->Image.Width)));
            if (y >= drawn.height) continue;
            uint8_t *row = picture_at(frame, drawn.x, drawn.y + y);
            for (int x = 0; x < drawn.width; x++)
                if (player->line[x] != transparent) memcpy(row + x * 4, colors[player->line[x]], 4);
        }
    }
    return NULL;
}

static const char *read_gif(source *input, int frame_index) {
    gif_player *player = input->decoder;
    if (!player->records.gif || frame_index < player->drawn.frames_begun) TRY(rewind_player(input, player));
    for (int found; player->drawn.frames_begun <= frame_index;) {
        TRY(gif_next_image(&player->records, &found));
        if (!found) return "GIF: the file is damaged";
        TRY(canvas_begin_frame(&player->drawn, input, place_of_image(input, &player->records)));
        TRY(draw_image(&input->frame, player));
        progress_show("decoding", (float)player->drawn.frames_begun / (float)(frame_index + 1));
    }
    input->duration_ms = duration_in_browsers(player->records.control.DelayTime * 10);
    return NULL;
}

static void close_gif(source *input) {
    gif_player *player = input->decoder;
    gif_records_close(&player->records);
    canvas_free(&player->drawn);
}

const reader gif_reader = {open_gif, NULL, read_gif, close_gif};

#else

static const char *open_gif(source *input) {
    (void)input;
    return BUILT_WITHOUT("GIF input", "giflib");
}

const reader gif_reader = {.open = open_gif};

#endif
