// Pass 5: the transfer to one page of host memory. A copy command would need the size when it is recorded.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "interface.glsl"

// The first page starts with where the stream ends, and a 1 to say so.
layout(std430, binding = 5) restrict buffer Page {
    uint page[];
};

void main() {
    Carry start = state.carries[job.parity], end = state.carries[job.parity ^ 1];
    bool is_last_band = (job.first_tile + job.tile_count) * job.mcus_per_tile >= job.mcu_count;
    if (is_last_band && job.page == 0 && gl_GlobalInvocationID.x == 0) {
        page[0] = end.page;
        page[1] = end.offset;
        page[2] = 1;
    }
    if (job.page < start.page || job.page > end.page) return;

    uint from = job.page == start.page ? start.offset : 0;
    uint to = job.page == end.page ? end.offset : job.page_bytes;
    uint to_staging = (job.page - start.page) * (job.page_bytes / 4) - start.offset / 4;
    uint end_word = min((to + 3) / 4, job.page_words);
    // Starting at a multiple of 32 words sends whole lines across the bus.
    for (uint i = (from / 4 & ~31u) + gl_GlobalInvocationID.x; i < end_word; i += gl_NumWorkGroups.x * TILE) {
        if (i < from / 4 || i + to_staging >= job.staging_words) continue;
        uint word = staging[i + to_staging];
        if (i * 4 < from) word = bitfieldInsert(word, page[i], 0, int(from & 3) * 8); // the last band's last bytes
        page[i] = word;
    }
}
