/* PNG, still and animated, through libpng. Stored values are kept: no gamma is applied. */
#include "../base/libpng.h"
#include "png_metadata.h"

#if HAVE_LIBPNG

#include <string.h>

typedef struct png_player {
    png_layout layout;
    canvas drawn;
    owned_bytes frame_file, frame_pixels;
} png_player;

static const char *open_png(source *input) {
    TRY(allocate_decoder(input, sizeof(png_player)));
    png_player *player = input->decoder;
    TRY(survey_png(input, &player->layout));
    return read_png_metadata(input, &player->layout);
}

typedef struct pixel_job {
    webpx_bytes file;
    picture image;
} pixel_job;

static void read_pixels(png_structp png, png_infop info, void *user) {
    const pixel_job *job = user;
    png_feed feed = {job->file, {(const uint8_t *)"\0\0\0\0IEND\xae\x42\x60\x82", 12}};
    feed_png(png, &feed);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* the metadata has been read */
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png), height = job->image.height;
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < height; y++) {
            png_read_row(png, picture_row(&job->image, y), NULL);
            progress_show("decoding", ((float)pass + (float)y / (float)height) / (float)passes);
        }
    }
    png_read_end(png, info);
}

/* The specification's section 13.16, for a background that has alpha too. */
static void blend(const uint8_t *over, uint8_t *under, int count) {
    for (; count--; over += 4, under += 4) {
        if (over[3] == 255) memcpy(under, over, 4);
        if (over[3] == 255 || !over[3]) continue;
        const int top = over[3] * 255, bottom = under[3] * (255 - over[3]), both = top + bottom;
        for (int i = 0; i < 3; i++) under[i] = (uint8_t)((over[i] * top + under[i] * bottom + both / 2) / both);
        under[3] = (uint8_t)((both + 127) / 255);
    }
}

static const char *draw_frame(source *input, png_player *player, const png_frame *frame) {
    const webpx_rect area = frame->place.area;
    TRY(bytes_reserve(&player->frame_pixels, rect_area(area) * 4));
    TRY(make_png_of_frame(&player->layout, frame, &player->frame_file));
    pixel_job job = {bytes_view(player->frame_file), {player->frame_pixels.data, area.width, area.height}};
    TRY(with_libpng(READING_PNG, read_pixels, &job));
    TRY(canvas_begin_frame(&player->drawn, input, frame->place));
    if (!frame->blends) picture_put_part(&input->frame, area, job.image.pixels);
    for (int y = 0; frame->blends && y < area.height; y++)
        blend(picture_row(&job.image, y), picture_at(&input->frame, area.x, area.y + y), area.width);
    input->duration_ms = frame->duration_ms;
    return NULL;
}

static const char *read_png(source *input, int frame_index) {
    png_player *player = input->decoder;
    const png_frame *frames = (const png_frame *)player->layout.frames.data;
    if (!player->layout.frames.size)
        return with_libpng(READING_PNG, read_pixels, &(pixel_job){player->layout.still, input->frame});
    if (frame_index < player->drawn.frames_begun) canvas_rewind(&player->drawn, input);
    while (player->drawn.frames_begun <= frame_index)
        TRY(draw_frame(input, player, &frames[player->drawn.frames_begun]));
    return NULL;
}

static void close_png(source *input) {
    png_player *player = input->decoder;
    png_layout_free(&player->layout);
    canvas_free(&player->drawn);
    bytes_free(&player->frame_file);
    bytes_free(&player->frame_pixels);
}

const reader png_reader = {open_png, NULL, read_png, close_png};

#else

static const char *open_png(source *input) {
    (void)input;
    return BUILT_WITHOUT("PNG", "libpng");
}

const reader png_reader = {.open = open_png};

#endif
