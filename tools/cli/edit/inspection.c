#include "inspection.h"

#include "../base/frame_list.h"

static int has_clear_pixels(const uint8_t *row, int width) {
    int found = 0;
    for (int x = 0; x < width; x++) found |= !row[x * 4 + 3];
    return found;
}

static int look_at_rows(void *found, const webpx_rows *rows) {
    for (int y = 0; found && y < rows->count; y++)
        *(int *)found |= has_clear_pixels(rows->pixels + y * rows->stride, rows->width);
    return 0;
}

/* As a picture of its own, and row by row, so that it needs no canvas. */
static const char *decode_alone(const source *input, const webpx_coded_frame *stored, int *has_clear) {
    const webpx_coded_frame alone = {.data = stored->data, .area = {0, 0, stored->area.width, stored->area.height}};
    const webpx_decode_options decoding = {.threads = input->threads,
                                           .max_pixels = input->settings->max_pixels,
                                           .allocator = memory_allocator,
                                           .rows = look_at_rows,
                                           .rows_user = has_clear};
    webpx_buffer file;
    webpx_image none;
    const webpx_error *error = webpx_write_frames(&alone, 1, alone.area.width, alone.area.height,
                                                  &(webpx_encode_options){.allocator = memory_allocator}, NULL, &file);
    if (!error) error = webpx_decode(file.data, file.size, &decoding, &none);
    webpx_buffer_free(&file);
    return reason_for(error);
}

static const char *inspect_frames(source *input, const frame_list *list, int *hides_color) {
    for (int i = 0; i < list->count && !(hides_color && *hides_color); i++) {
        const webpx_coded_frame *frame = &list->frames[i];
        int has_clear = 0;
        TRY(decode_alone(input, frame, hides_color ? &has_clear : NULL));
        if (!has_clear || !hides_color) continue;
        /* A frame that blends has clear pixels wherever the picture stays as it was. */
        if (!frame->blends || frame->is_key) return *hides_color = 1, NULL;
        TRY(source_read(input, i));
        for (int y = frame->area.y; y < frame->area.y + frame->area.height; y++)
            *hides_color |= has_clear_pixels(picture_at(&input->frame, frame->area.x, y), frame->area.width);
    }
    return NULL;
}

const char *inspect_webp(source *input, int *hides_color) {
    frame_list list;
    const char *reason = list_frames(bytes_view(input->file), &list);
    if (!reason) reason = inspect_frames(input, &list, hides_color);
    memory_free(list.frames);
    return reason;
}
