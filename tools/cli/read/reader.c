#include "reader.h"

#include <string.h>

const char *check_size(const options *settings, uint32_t width, uint32_t height) {
    if (!width || !height) return "the picture's width or height is 0";
    if ((uint64_t)width * height > settings->max_pixels)
        return failure("%lux%lu is past the limit of %llu pixels, which --max-pixels sets", (unsigned long)width,
                       (unsigned long)height, (unsigned long long)settings->max_pixels);
    return MAX(width, height) <= INT32_MAX / 4 ? NULL : failure("a side is at most %d pixels", INT32_MAX / 4);
}

const char *check_total(const options *settings, uint64_t pixels) {
    if (pixels <= settings->max_total_pixels) return NULL;
    return failure("the frames have %llu pixels in all, past the limit of %llu, which --max-total-pixels sets",
                   (unsigned long long)pixels, (unsigned long long)settings->max_total_pixels);
}

const char *set_picture_size(source *input, uint32_t width, uint32_t height) {
    TRY(check_size(input->settings, width, height));
    input->width = (int)width;
    input->height = (int)height;
    return NULL;
}

const char *allocate_decoder(source *input, size_t size) {
    input->decoder = memory_alloc_zeroed(size);
    return input->decoder ? NULL : out_of_memory();
}

void note_trailer(source *input, webpx_bytes trailer) {
    size_t padding = 0;
    while (padding < trailer.size && (trailer.data[padding] == 0xff || strchr("\r\n ", trailer.data[padding])))
        padding++;
    if (padding == trailer.size || *input->extras) return;
    snprintf(input->extras, sizeof input->extras, "%zu bytes after the picture were left out%s", trailer.size,
             memmem(trailer.data, trailer.size, "\xff\xd8\xff", 3) ? ", with a second picture in them" : "");
}

int duration_in_browsers(int stored_ms) {
    return stored_ms < SHORTEST_OBEYED_MS ? USUAL_DURATION_MS : stored_ms;
}
