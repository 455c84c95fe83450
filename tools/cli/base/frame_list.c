#include "frame_list.h"

#include "report.h"

const char *list_frames(webpx_bytes file, frame_list *out) {
    webpx_info info;
    *out = (frame_list){0};
    TRY(reason_for(webpx_read_info(file.data, file.size, &info)));
    *out = (frame_list){memory_alloc((uint64_t)info.frame_count * sizeof *out->frames), info.frame_count};
    return out->frames ? reason_for(webpx_read_frames(file.data, file.size, out->frames, out->count)) : out_of_memory();
}
