// Reads a tile's pixels into shared memory as level-shifted Y, Cb and Cr blocks, by libjpeg's rules.

layout(constant_id = 0) const int H = 2; // luma blocks across an MCU
layout(constant_id = 1) const int V = 2; // and down
layout(constant_id = 2) const int CHROMA_BLOCKS = 2;

const int LUMA_BLOCKS = H * V, MOST_PARTS = 6;
const int MCUS = int(TILE) / (LUMA_BLOCKS + CHROMA_BLOCKS);

// The MCU before the tile is read too, for its DC values: a block's is the sum of its samples. So no tile needs
// anything of another before its bits are final. It is numbered after the tile's own.
const int MCU_BEFORE = MCUS;
shared int sums_before[MOST_PARTS];

// Two 16-bit values a word, at [row * 4 + column / 2][part * MCUS + mcu]. An invocation that keeps to one block keeps
// to one bank, whichever word it wants; and invocations that run together mostly have the same component.
shared uint pairs[32][TILE];
shared uint mcu_corners[TILE + 1];

uint pack_pair(ivec2 pair) {
    return bitfieldInsert(uint(pair.x), uint(pair.y), 16, 16);
}

ivec2 unpack_pair(uint word) {
    return ivec2(bitfieldExtract(int(word), 0, 16), int(word) >> 16);
}

ivec2 mcu_corner(uint mcu) {
    return unpack_pair(mcu_corners[mcu]) * ivec2(8 * H, 8 * V);
}

// 4 pixels by V, the least that fills whole words of subsampled chroma. Where H is 2, chroma has only x and y.
struct Piece {
    ivec4 top, bottom, cb, cr;
};

ivec4 downsample(ivec4 sums) {
    if (H == 2) sums = ivec4((sums.xz + sums.yw + ivec2(V - 1, V)) >> V, 0, 0);
    return sums;
}

Piece fetch_piece(ivec2 at) {
    // Below the picture, chroma repeats the last downsampled row, while luma repeats the last row.
    int last_row = job.size.y - 1;
    int top_row = min(at.y, last_row & -V), bottom_row = min(at.y + 1, last_row);
    vec3 top_texels[4], bottom_texels[4];
    [[unroll]] for (int i = 0; i < 4; i++) {
        top_texels[i] = fetch_texel(at.x + i, top_row);
        if (V == 2) bottom_texels[i] = fetch_texel(at.x + i, bottom_row);
    }
    ivec4 top, bottom, cb, cr;
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec3 upper = to_ycbcr(top_texels[i]), lower = ivec3(0);
        if (V == 2) lower = to_ycbcr(bottom_texels[i]);
        top[i] = upper.x;
        bottom[i] = lower.x;
        cb[i] = upper.y + lower.y;
        cr[i] = upper.z + lower.z;
    }
    if (V == 2) top = mix(top, bottom, bvec4(at.y > last_row));
    return Piece(top, bottom, downsample(cb), downsample(cr));
}

int luma_part(ivec2 in_mcu) {
    return (in_mcu.y >> 3) * H + (in_mcu.x >> 3);
}

void store_piece(Piece piece, int mcu, ivec2 in_mcu) {
    int luma = luma_part(in_mcu) * MCUS + mcu, word = (in_mcu.y & 7) * 4 + (in_mcu.x & 7) / 2;
    pairs[word][luma] = pack_pair(piece.top.xy);
    pairs[word + 1][luma] = pack_pair(piece.top.zw);
    if (V == 2) {
        pairs[word + 4][luma] = pack_pair(piece.bottom.xy);
        pairs[word + 5][luma] = pack_pair(piece.bottom.zw);
    }
    if (CHROMA_BLOCKS == 0) return;

    int blue = LUMA_BLOCKS * MCUS + mcu, red = blue + MCUS;
    word = in_mcu.y / V * 4 + in_mcu.x / (2 * H);
    pairs[word][blue] = pack_pair(piece.cb.xy);
    pairs[word][red] = pack_pair(piece.cr.xy);
    if (H == 1) {
        pairs[word + 1][blue] = pack_pair(piece.cb.zw);
        pairs[word + 1][red] = pack_pair(piece.cr.zw);
    }
}

void add_samples(int part, ivec4 samples) {
    atomicAdd(sums_before[part], samples.x + samples.y + samples.z + samples.w);
}

void sum_piece(Piece piece, ivec2 in_mcu) {
    add_samples(luma_part(in_mcu), piece.top + piece.bottom);
    if (CHROMA_BLOCKS == 0) return;
    add_samples(LUMA_BLOCKS, piece.cb);
    add_samples(LUMA_BLOCKS + 1, piece.cr);
}

void locate_mcu(uint slot, uint mcu) {
    mcu = min(mcu, job.mcu_count - 1);
    mcu_corners[slot] = pack_pair(ivec2(mcu % job.mcus_per_row, mcu / job.mcus_per_row));
}

// Neighbouring invocations read neighbouring pieces of a row. Needs a barrier before the blocks are used.
void fetch_tile() {
    uint lane = gl_LocalInvocationIndex;
    if (lane < MCUS) locate_mcu(lane, tile_first_mcu() + lane);
    if (lane == TILE - 1) locate_mcu(MCU_BEFORE, max(tile_first_mcu(), 1) - 1);
    if (lane < MOST_PARTS) sums_before[lane] = 0;
    barrier();
    const uint across_mcu = 2 * H, across_tile = across_mcu * MCUS, own_pieces = 8 * across_tile;
    for (uint i = lane; i < own_pieces + 8 * across_mcu; i += TILE) {
        uvec2 mcu_and_row = mix(uvec2(MCU_BEFORE, (i - own_pieces) / across_mcu),
                                uvec2(i % across_tile / across_mcu, i / across_tile), bvec2(i < own_pieces));
        ivec2 in_mcu = ivec2(i % across_mcu * 4, mcu_and_row.y * V);
        Piece piece = fetch_piece(mcu_corner(mcu_and_row.x) + in_mcu);
        if (i < own_pieces) {
            store_piece(piece, int(mcu_and_row.x), in_mcu);
        } else {
            sum_piece(piece, in_mcu);
        }
    }
}
