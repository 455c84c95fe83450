// A block's role in the scan.

struct Block {
    uint index; // in the tile, in the order of the scan
    uint mcu;   // in the picture
    uint part;  // in the MCU
    uint component;
    bool exists; // the last tile may not be full
    bool ends_interval;
};

uint luma_blocks() {
    return job.blocks_per_mcu == 1 ? 1 : job.blocks_per_mcu - 2;
}

uint tile_first_mcu() {
    return (job.first_tile + gl_WorkGroupID.x) * job.mcus_per_tile;
}

Block locate_block(uint index) {
    Block block;
    block.index = index;
    block.mcu = tile_first_mcu() + index / job.blocks_per_mcu;
    block.part = index % job.blocks_per_mcu;
    block.component = block.part < luma_blocks() ? 0 : block.part - luma_blocks() + 1;
    block.exists = block.mcu < job.mcu_count;
    block.ends_interval = block.part == job.blocks_per_mcu - 1 &&
                          ((block.mcu + 1) % job.interval == 0 || block.mcu + 1 == job.mcu_count);
    return block;
}

shared uint summaries[TILE];

// Needs the whole tile's summaries.
uvec2 block_dc_code(Block block, ivec3 predictors) {
    bool follows_in_mcu = block.component == 0 && block.part > 0;
    uint back = follows_in_mcu ? 1 : block.component == 0 ? job.blocks_per_mcu - luma_blocks() + 1 : job.blocks_per_mcu;
    int predictor = block.component == 0 ? predictors.x : block.component == 1 ? predictors.y : predictors.z;
    if (block.index >= back) predictor = summary_dc(summaries[block.index - back]);
    if (!follows_in_mcu && block.mcu % job.interval == 0) predictor = 0;
    return dc_code(summary_dc(summaries[block.index]) - predictor, block.component);
}

uint block_span(Block block, uvec2 dc, uint summary) {
    if (block.ends_interval) return SPAN_RESTARTS;
    return join_spans(make_span(dc.x, dc.y), make_span(summary, summary_ac_length(summary)));
}
