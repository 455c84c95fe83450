// An invocation's block, and its role in the scan.

struct Block {
    uint index; // in the tile, in the order of the scan
    uint mcu;   // in the picture
    bool exists; // the last tile may not be full
    bool ends_interval;
};

uint tile_first_mcu() {
    return (job.first_tile + gl_WorkGroupID.x) * job.mcus_per_tile;
}

// Neighbouring invocations take the same part of neighbouring MCUs, so that short chroma blocks do not wait for luma.
Block locate_block(uint mcus_per_tile, uint blocks_per_mcu) {
    uint mcu = gl_LocalInvocationIndex % mcus_per_tile, part = gl_LocalInvocationIndex / mcus_per_tile;
    Block block;
    block.index = mcu * blocks_per_mcu + part;
    block.mcu = tile_first_mcu() + mcu;
    block.exists = block.mcu < job.mcu_count;
    bool is_last_mcu = any(bvec2((block.mcu + 1) % job.interval == 0, block.mcu + 1 == job.mcu_count));
    block.ends_interval = all(bvec2(part == blocks_per_mcu - 1, is_last_mcu));
    return block;
}

// A block's summary is the length of its code, and the span of the tile before it. Its place is how many bytes before
// the tile's end it starts, and the span of the whole stream before it.
uint with_span(uint amount, uint span) {
    return amount << 16 | span;
}
