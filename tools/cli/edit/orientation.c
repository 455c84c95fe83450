#include "orientation.h"

#include <string.h>

/* TIFF 6.0, section 2: an entry of a directory is a tag, a type, a count and a value. */
enum { ORIENTATION_TAG = 0x112, TYPE_SHORT = 3, TYPE_LONG = 4, ENTRY_SIZE = 12, HEADER_SIZE = 8 };

static uint32_t tiff_number(webpx_bytes tiff, size_t offset, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | tiff.data[offset + (*tiff.data == 'M' ? i : size - 1 - i)];
    return number;
}

/* The offset of the value's low byte; 0 if there is none. */
static size_t find_orientation(webpx_bytes tiff) {
    if (tiff.size < HEADER_SIZE || (!bytes_hold(tiff, 0, "II") && !bytes_hold(tiff, 0, "MM"))) return 0;
    const size_t directory = tiff_number(tiff, 4, 4);
    if (directory > tiff.size - 2) return 0;
    size_t entry = directory + 2;
    for (uint32_t left = tiff_number(tiff, directory, 2); left && entry + ENTRY_SIZE <= tiff.size;
         left--, entry += ENTRY_SIZE) {
        if (tiff_number(tiff, entry, 2) != ORIENTATION_TAG) continue;
        const uint32_t type = tiff_number(tiff, entry + 2, 2);
        const size_t size = type == TYPE_LONG ? 4 : 2;
        const uint32_t value = tiff_number(tiff, entry + 8, size);
        if ((type != TYPE_SHORT && type != TYPE_LONG) || value < 1 || value > 8) return 0;
        return entry + 8 + (*tiff.data == 'M' ? size - 1 : 0);
    }
    return 0;
}

int orientation_of(webpx_bytes exif) {
    const size_t offset = find_orientation(exif);
    return offset ? exif.data[offset] : UPRIGHT;
}

const char *make_orientation_exif(int orientation, owned_bytes *out) {
    enum { VALUE = HEADER_SIZE + 2 + 8 };
    uint8_t exif[VALUE + 8] = "II*\0\10\0\0\0" /* the directory comes next, */
                              "\1\0"           /* and has one entry: */
                              "\22\1\3\0\1";   /* ORIENTATION_TAG, TYPE_SHORT, a count of 1 */
    exif[VALUE] = (uint8_t)orientation;
    return bytes_append(out, exif, sizeof exif);
}

/* A shown place is found in the stored picture by swapping x and y, then counting from the right or the bottom. */
int swaps_sides(int orientation) {
    return orientation >= 5;
}

static int counts_from_right(int orientation) {
    return orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
}

static int counts_from_bottom(int orientation) {
    return orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
}

webpx_rect stored_rect(webpx_rect shown, int orientation, const picture *stored) {
    webpx_rect rect = swaps_sides(orientation) ? (webpx_rect){shown.y, shown.x, shown.height, shown.width} : shown;
    if (counts_from_right(orientation)) rect.x = stored->width - rect.x - rect.width;
    if (counts_from_bottom(orientation)) rect.y = stored->height - rect.y - rect.height;
    return rect;
}

static ptrdiff_t stored_offset(int x, int y, int orientation, const picture *stored) {
    const webpx_rect pixel = stored_rect((webpx_rect){x, y, 1, 1}, orientation, stored);
    return ((ptrdiff_t)pixel.y * stored->width + pixel.x) * 4;
}

void turn_upright(const picture *stored, int orientation, const picture *upright) {
    enum { STRIP = 64 }; /* columns at a time, so that the stored rows that they come from stay in the cache */
    const ptrdiff_t step = stored_offset(1, 0, orientation, stored) - stored_offset(0, 0, orientation, stored);
    const int strip = swaps_sides(orientation) ? STRIP : upright->width;
    for (int left = 0; left < upright->width; left += strip) {
        const int count = upright->width - left < strip ? upright->width - left : strip;
        for (int y = 0; y < upright->height; y++) {
            const uint8_t *from = stored->pixels + stored_offset(left, y, orientation, stored);
            uint8_t *to = picture_row(upright, y) + left * 4;
            for (int x = 0; x < count; x++) memcpy(to + x * 4, from + x * step, 4);
        }
    }
}
