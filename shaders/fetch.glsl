// Reads a tile's pixels into shared memory as level-shifted Y, Cb and Cr blocks, by libjpeg's rules.

layout(constant_id = 0) const int H = 2; // luma blocks across an MCU
layout(constant_id = 1) const int V = 2; // and down
layout(constant_id = 2) const int CHROMA_BLOCKS = 2;
layout(constant_id = 3) const int READING = 0;
const int READ_UNORM = 0, READ_FLOAT = 1, READ_LINEAR = 2, READ_NV12 = 3;

const int LUMA_BLOCKS = H * V;
const int MCUS = int(TILE) / (LUMA_BLOCKS + CHROMA_BLOCKS);

layout(binding = 0) uniform texture2D source;
layout(binding = 1) uniform texture2D source_chroma;

// Two 16-bit values a word, at [row * 4 + column / 2][part * MCUS + mcu]. An invocation that keeps to one block keeps
// to one bank, whichever word it wants; and invocations that run together mostly have the same component.
shared uint pairs[32][TILE];
shared ivec2 mcu_corners[MCUS];

uint pack_pair(ivec2 pair) {
    return bitfieldInsert(uint(pair.x), uint(pair.y), 16, 16);
}

ivec2 unpack_pair(uint word) {
    return ivec2(bitfieldExtract(int(word), 0, 16), int(word) >> 16);
}

vec3 fetch_texel(int x, int y) {
    ivec2 at = job.origin + ivec2(min(x, job.size.x - 1), y);
    vec3 texel = texelFetch(source, at, 0).rgb;
    if (READING == READ_NV12) texel.gb = texelFetch(source_chroma, at >> 1, 0).rg;
    return texel;
}

// Less 128, for the DCT.
ivec3 to_ycbcr(vec3 texel) {
    if (READING == READ_FLOAT || READING == READ_LINEAR) {
        // By its bits, since a compiler may assume that no float is NaN: NaN and negatives lie above +infinity.
        texel = mix(min(texel, 1.0), vec3(0), greaterThan(floatBitsToUint(texel), uvec3(0x7f800000)));
    }
    if (READING == READ_LINEAR) {
        texel = mix(1.055 * pow(texel, vec3(1 / 2.4)) - 0.055, 12.92 * texel, lessThanEqual(texel, vec3(0.0031308)));
    }
    ivec3 bytes = ivec3(texel * 255 + 0.5);
    ivec3 result;
    [[unroll]] for (int i = 0; i < 3; i++) {
        ivec4 row = job.to_ycbcr[i];
        result[i] = (row.x * bytes.x + row.y * bytes.y + row.z * bytes.z + (row.w - (128 << 16))) >> 16;
    }
    return READING == READ_NV12 ? clamp(result, -128, 127) : result;
}

// A piece is 4 pixels by V, the least that fills whole words of subsampled chroma.
void fetch_piece(int mcu, ivec2 in_mcu) {
    ivec2 at = mcu_corners[mcu] + in_mcu;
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
        ivec3 upper = to_ycbcr(top_texels[i]), lower = V == 2 ? to_ycbcr(bottom_texels[i]) : ivec3(0);
        top[i] = V == 2 && at.y > last_row ? lower.x : upper.x;
        bottom[i] = lower.x;
        cb[i] = upper.y + lower.y;
        cr[i] = upper.z + lower.z;
    }

    int luma = ((in_mcu.y >> 3) * H + (in_mcu.x >> 3)) * MCUS + mcu;
    int word = (in_mcu.y & 7) * 4 + (in_mcu.x & 7) / 2;
    pairs[word][luma] = pack_pair(top.xy);
    pairs[word + 1][luma] = pack_pair(top.zw);
    if (V == 2) {
        pairs[word + 4][luma] = pack_pair(bottom.xy);
        pairs[word + 5][luma] = pack_pair(bottom.zw);
    }
    if (CHROMA_BLOCKS == 0) return;

    int blue = LUMA_BLOCKS * MCUS + mcu, red = blue + MCUS;
    if (H == 2) {
        ivec2 bias = ivec2(V - 1, V);
        word = in_mcu.y / V * 4 + in_mcu.x / 4;
        pairs[word][blue] = pack_pair((cb.xz + cb.yw + bias) >> V);
        pairs[word][red] = pack_pair((cr.xz + cr.yw + bias) >> V);
    } else {
        pairs[word][blue] = pack_pair(cb.xy);
        pairs[word + 1][blue] = pack_pair(cb.zw);
        pairs[word][red] = pack_pair(cr.xy);
        pairs[word + 1][red] = pack_pair(cr.zw);
    }
}

// Neighbouring invocations read neighbouring pieces of a row. Needs a barrier before the blocks are used.
void fetch_tile() {
    uint lane = gl_LocalInvocationIndex;
    if (lane < MCUS) {
        uint mcu = min(tile_first_mcu() + lane, job.mcu_count - 1);
        mcu_corners[lane] = ivec2(mcu % job.mcus_per_row, mcu / job.mcus_per_row) * ivec2(8 * H, 8 * V);
    }
    barrier();
    const uint across_mcu = 2 * H, across_tile = across_mcu * MCUS;
    for (uint piece = lane; piece < 8 * across_tile; piece += TILE) {
        fetch_piece(int(piece % across_tile / across_mcu), ivec2(piece % across_mcu * 4, piece / across_tile * V));
    }
}
