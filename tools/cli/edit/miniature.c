#include "miniature.h"

/* The real filter is left at least this much to shrink by. */
enum { LEAST_LEFT = 4 };

static int block_side(int from, int to) {
    return MAX(from / to / LEAST_LEFT, 1);
}

int is_worth_a_miniature(const source *input, webpx_rect part, int width, int height) {
    return input->settings->filter == WEBPX_FILTER_LANCZOS && source_is_sparse(input) &&
           block_side(part.width, width) * (int64_t)block_side(part.height, height) > 1;
}

static void average(const picture *from, webpx_rect block, uint8_t *to) {
    uint64_t sums[4] = {0};
    for (int y = block.y; y < block.y + block.height; y++) {
        const uint8_t *pixel = picture_at(from, block.x, y);
        for (int x = 0; x < block.width; x++, pixel += 4)
            for (int i = 0; i < 4; i++) sums[i] += (uint64_t)pixel[3] * (i < 3 ? pixel[i] : 1);
    }
    for (int i = 0; i < 3; i++) to[i] = (uint8_t)(sums[3] ? (sums[i] + sums[3] / 2) / sums[3] : 0);
    to[3] = (uint8_t)(sums[3] ? (sums[3] + rect_area(block) / 2) / rect_area(block) : 0);
}

const char *update_miniature(miniature *small, const source *input, webpx_rect part, int width, int height) {
    const int across = block_side(part.width, width), down = block_side(part.height, height);
    const int follows = input->frame_index == small->frames_seen;
    const webpx_rect changed = follows ? input->changed : part;
    if (!small->image.pixels)
        TRY(picture_allocate_clear(&small->image, howmany(part.width, across), howmany(part.height, down)));
    small->frames_seen = input->frame_index + 1;
    const int right = MIN(changed.x + changed.width - part.x, part.width),
              bottom = MIN(changed.y + changed.height - part.y, part.height);
    for (int y = MAX(changed.y - part.y, 0) / down * down; y < bottom; y += down)
        for (int x = MAX(changed.x - part.x, 0) / across * across; x < right; x += across)
            average(&input->frame,
                    (webpx_rect){part.x + x, part.y + y, MIN(across, part.width - x), MIN(down, part.height - y)},
                    picture_at(&small->image, x / across, y / down));
    return NULL;
}
