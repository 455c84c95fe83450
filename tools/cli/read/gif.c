/* GIF: draws giflib's images onto a canvas as a browser does. The canvas starts transparent, and the background colour
   is never painted. */
#include "gif_records.h"
#include "readers.h"

#if HAVE_GIFLIB

#include <string.h>

/* GIF89a numbers restore-to-previous 3; some programs set the third bit instead, and browsers take both. */
enum { DISPOSE_PREVIOUS_BY_BIT = 4 };

typedef struct gif_player {
    gif_records records;
    int frames_drawn;
    int disposal;     /* of the last frame, */
    webpx_rect drawn; /* and its part of the canvas */
    picture previous; /* has that part as it was before, if the frame is to be undone */
    GifPixelType line[65535];
} gif_player;

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* Finds the frames and the metadata without decoding. The canvas grows to hold the first frame; later ones are cut. */
static const char *survey(source *input, gif_records *records) {
    TRY(gif_records_open(records, bytes_view(input->file), &input->kept));
    const GifImageDesc *image = &records->gif->Image;
    int width = records->gif->SWidth, height = records->gif->SHeight, found;
    for (input->frame_count = 0;; input->frame_count++) {
        TRY(gif_next_image(records, &found));
        if (!found) break;
        if (!input->frame_count && image->Left + image->Width > width) width = image->Left + image->Width;
        if (!input->frame_count && image->Top + image->Height > height) height = image->Top + image->Height;
        if (image->Width && image->Height)
            TRY(source_check_size(input, (uint32_t)image->Width, (uint32_t)image->Height));
        TRY(gif_skip_pixels(records));
    }
    input->loop_count = records->loop_count;
    if (!input->frame_count) return "GIF: the file ends before its first picture";
    return source_allocate(input, (uint32_t)width, (uint32_t)height);
}

const char *open_gif(source *input) {
    gif_player *player = input->decoder = memory_alloc(sizeof *player);
    if (!player) return out_of_memory();
    memset(player, 0, sizeof *player);
    const char *reason = survey(input, &player->records);
    gif_records_close(&player->records);
    return reason;
}

static const char *rewind_player(source *input, gif_player *player) {
    gif_records_close(&player->records);
    player->frames_drawn = 0;
    player->disposal = DISPOSE_BACKGROUND;
    player->drawn = (webpx_rect){0, 0, input->frame.width, input->frame.height};
    return gif_records_open(&player->records, bytes_view(input->file), NULL);
}

/* From NULL, it clears. */
static void copy_rect(const picture *to, const picture *from, webpx_rect rect) {
    const size_t offset = (size_t)rect.x * 4, size = (size_t)rect.width * 4;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        if (from) memcpy(picture_row(to, y) + offset, picture_row(from, y) + offset, size);
        if (!from) memset(picture_row(to, y) + offset, 0, size);
    }
}

static const char *prepare_canvas(const picture *canvas, gif_player *player) {
    const GifImageDesc *image = &player->records.gif->Image;
    if (player->disposal == DISPOSE_BACKGROUND) copy_rect(canvas, NULL, player->drawn);
    if (player->disposal == DISPOSE_PREVIOUS) copy_rect(canvas, &player->previous, player->drawn);
    const int x = smaller(image->Left, canvas->width), y = smaller(image->Top, canvas->height);
    player->drawn =
        (webpx_rect){x, y, smaller(image->Width, canvas->width - x), smaller(image->Height, canvas->height - y)};
    player->disposal = player->records.control.DisposalMode;
    if (player->disposal == DISPOSE_PREVIOUS_BY_BIT) player->disposal = DISPOSE_PREVIOUS;
    if (player->disposal != DISPOSE_PREVIOUS) return NULL;
    if (!player->previous.pixels) TRY(picture_allocate(&player->previous, canvas->width, canvas->height));
    copy_rect(&player->previous, canvas, player->drawn);
    return NULL;
}

/* An index past the palette is black. */
static void expand_palette(const GifFileType *gif, uint8_t colors[256][4]) {
    const ColorMapObject *palette = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    for (int i = 0; i < 256; i++) {
        const GifColorType color = palette && i < palette->ColorCount ? palette->Colors[i] : (GifColorType){0, 0, 0};
        memcpy(colors[i], (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
    }
}

static const char *draw_image(const picture *canvas, gif_player *player) {
    /* The first row and the step of each pass: of an interlaced image, then of a plain one. GIF89a, appendix E. */
    static const int passes[5][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    GifFileType *gif = player->records.gif;
    const webpx_rect drawn = player->drawn;
    const int transparent = player->records.control.TransparentColor;
    uint8_t colors[256][4];
    if (!gif->Image.Width || !gif->Image.Height) return gif_skip_pixels(&player->records);
    expand_palette(gif, colors);
    for (int pass = gif->Image.Interlace ? 0 : 4; pass < (gif->Image.Interlace ? 4 : 5); pass++) {
        for (int y = passes[pass][0]; y < gif->Image.Height; y += passes[pass][1]) {
            TRY(gif_check(&player->records, DGifGetLine(gif, player->line, gif->Image.Width)));
            if (y >= drawn.height) continue;
            uint8_t *row = picture_row(canvas, drawn.y + y) + drawn.x * 4;
            for (int x = 0; x < drawn.width; x++)
                if (player->line[x] != transparent) memcpy(row + x * 4, colors[player->line[x]], 4);
        }
    }
    return NULL;
}

const char *read_gif(source *input, int frame_index) {
    gif_player *player = input->decoder;
    if (!player->records.gif || frame_index < player->frames_drawn) TRY(rewind_player(input, player));
    for (int found; player->frames_drawn <= frame_index; player->frames_drawn++) {
        TRY(gif_next_image(&player->records, &found));
        if (!found) return "GIF: the file is damaged";
        TRY(prepare_canvas(&input->frame, player));
        TRY(draw_image(&input->frame, player));
        progress_show("decoding", (float)player->frames_drawn / (float)(frame_index + 1));
    }
    /* Browsers slow down a delay of 10 ms or less, and files are made to look right in them. */
    const int delay_ms = player->records.control.DelayTime * 10;
    input->duration_ms = delay_ms <= 10 ? 100 : delay_ms;
    return NULL;
}

void close_gif(source *input) {
    gif_player *player = input->decoder;
    if (!player) return;
    gif_records_close(&player->records);
    memory_free(player->previous.pixels);
    memory_free(player);
}

#else

const char *open_gif(source *input) {
    (void)input;
    return BUILT_WITHOUT("GIF input", "giflib");
}

const char *read_gif(source *input, int frame_index) {
    (void)frame_index;
    return open_gif(input);
}

void close_gif(source *input) {
    (void)input;
}

#endif
