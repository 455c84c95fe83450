// The shape of a tile in the transform pass, and each invocation's block in it.

layout(constant_id = 0) const int H = 2; // luma blocks across an MCU
layout(constant_id = 1) const int V = 2; // and down
layout(constant_id = 2) const int CHROMA_BLOCKS = 2;

// A block is a part of its MCU. MCU 0 is the one before the tile, which is transformed only for its DC values.
// So no tile needs anything of another before its bits are final.
const uint LUMA_BLOCKS = H * V, PARTS = LUMA_BLOCKS + CHROMA_BLOCKS, MCUS = TILE_SLOTS / PARTS;

// Quotient and remainder of a number below 256, without a division. The reciprocal is ceil(2^16 / divisor).
uvec2 divide_small(uint number, uint divisor) {
    uint quotient = (number & 0xff) * (0xffff / divisor + 1) >> 16;
    return uvec2(quotient, number - quotient * divisor);
}

uvec2 divide(uint number, uint divisor) {
    return uvec2(number / divisor, number % divisor);
}

// Moves a quotient and remainder on by an offset below 256. So only what the workgroup shares is really divided.
uvec2 advance(uvec2 divided, uint offset, uint divisor, uint reciprocal) {
    uint rest = divided.y + offset, past = max(rest + 1, divisor) - divisor;
    uint more = ((past & 0xff) * (reciprocal & 0x1ffff) + (0x10000 - reciprocal)) >> 16;
    return uvec2(divided.x + more, rest - more * divisor);
}

// The row and column of MCU 0. The row is -1 for the first tile.
uvec2 tile_origin = divide(tile_first_mcu() + job.mcus_per_row - 1, job.mcus_per_row) - uvec2(1, 0);

// In pixels. It lies above or below the picture for an MCU that does not exist.
ivec2 mcu_corner(uint mcu) {
    return ivec2(advance(tile_origin, mcu, job.mcus_per_row & 0xffff, job.row_reciprocal).yx) * ivec2(8 * H, 8 * V);
}

// A block's slot is part * MCUS + mcu. Neighbours have the same part, so that short chroma blocks do not wait for luma.
struct Block {
    uint mcu, part;
    bool is_chroma;
    uint real_part; // for a block that only pads its MCU, the last real one, whose DC value it repeats
    uint index;     // in the order of the scan
    bool exists, starts_interval;
    uint marker; // that follows it, or 0
};

uint find_real_part(uint mcu, uint part) {
    bvec2 is_cut = greaterThanEqual(mcu_corner(mcu) + 8, job.size);
    uint real = mix(part, min(part, H - 1), is_cut.y);
    real = mix(real, real & -H, is_cut.x);
    return mix(part, real, part < LUMA_BLOCKS);
}

Block locate_block() {
    const uint RST0 = 0xd0, EOI = 0xd9;
    uint slot = gl_LocalInvocationIndex;
    uvec2 place = divide_small(slot, MCUS);
    Block block;
    block.part = place.x;
    block.mcu = place.y & 0xff;
    block.is_chroma = block.part >= LUMA_BLOCKS;
    block.real_part = find_real_part(block.mcu, block.part);
    block.index = mix(slot, block.mcu * PARTS + block.part, block.part < PARTS);

    uint mcus_done = tile_first_mcu() + block.mcu; // once this one is
    uvec2 intervals_done = divide(tile_first_mcu(), job.interval);
    intervals_done = advance(intervals_done, block.mcu, job.interval, job.interval_reciprocal);
    block.exists = all(bvec3(block.mcu != 0, block.part < PARTS, mcus_done <= job.mcu_count));
    block.starts_interval = intervals_done.y == min(job.interval - 1, 1);
    uint marker = mix(0, RST0 + (intervals_done.x - 1 & 7), intervals_done.y == 0);
    marker = mix(marker, EOI, mcus_done == job.mcu_count);
    block.marker = mix(0, marker, all(bvec2(block.exists, block.part == PARTS - 1)));
    return block;
}
