// Reads a tile's pixels into shared memory as blocks of Y, Cb and Cr bytes, by libjpeg's rules.

// A row of a block is two words. Neighbouring slots lie in neighbouring banks, and each word lies two banks before the
// last, so the rows of 8 blocks that 32 invocations store at once all have a bank of their own.
uint sample_word(uint word, uint slot) {
    return word * TILE_SLOTS + slot;
}

uint pack_bytes(uvec4 bytes) {
    return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

// Of 4 pixels by V: a word of luma for each row, and the chroma, which fills half a word where H is 2.
struct Quad {
    uint top, bottom, cb, cr;
};

uint downsample(uvec4 sums) {
    if (H == 2) sums = uvec4((sums.xz + sums.yw + uvec2(V - 1, V)) >> V, 0, 0);
    return pack_bytes(sums);
}

Quad fetch_quad(int x, ivec2 rows) {
    vec3 top_texels[4], bottom_texels[4];
    [[unroll]] for (int i = 0; i < 4; i++) {
        int column = min(x + i, job.origin.x + job.size.x - 1);
        top_texels[i] = fetch_texel(ivec2(column, rows.x));
        if (V == 2) bottom_texels[i] = fetch_texel(ivec2(column, rows.y));
    }
    uvec4 top, bottom, cb, cr;
    [[unroll]] for (int i = 0; i < 4; i++) {
        uvec3 upper = to_ycbcr(top_texels[i]), lower = uvec3(0);
        if (V == 2) lower = to_ycbcr(bottom_texels[i]);
        top[i] = upper.x;
        bottom[i] = lower.x;
        cb[i] = upper.y + lower.y;
        cr[i] = upper.z + lower.z;
    }
    return Quad(pack_bytes(top), pack_bytes(bottom), downsample(cb), downsample(cr));
}

// V rows of a luma block, which is the least that fills whole words of subsampled chroma.
void fetch_rows(uint slot, uint row) {
    uvec2 place = divide_small(slot, MCUS), in_mcu = uvec2(place.x % H, place.x / H * 8 + row);
    ivec2 at = mcu_corner(place.y) + ivec2(in_mcu.x * 8, in_mcu.y);
    // Below the picture, chroma repeats the last downsampled row, while luma repeats the last row.
    int last_row = job.size.y - 1;
    ivec2 rows = job.origin.y + clamp(at.y + ivec2(0, 1), ivec2(0), ivec2(last_row & -V, last_row));
    Quad quads[2];
    [[unroll]] for (int i = 0; i < 2; i++) {
        Quad quad = quads[i] = fetch_quad(job.origin.x + at.x + 4 * i, rows);
        if (V == 2) {
            quad.top = mix(quad.top, quad.bottom, at.y > last_row);
            scratch[sample_word(2 * row + 2 + i, slot)] = quad.bottom;
        }
        scratch[sample_word(2 * row + i, slot)] = quad.top;
    }
    if (CHROMA_BLOCKS == 0) return;

    uint blue = sample_word((in_mcu.y / V * 2 + in_mcu.x) & 15, LUMA_BLOCKS * MCUS + place.y), red = blue + MCUS;
    scratch[blue] = quads[0].cb | (H - 1) * quads[1].cb << 16;
    scratch[red] = quads[0].cr | (H - 1) * quads[1].cr << 16;
    if (H == 1) {
        scratch[sample_word(1, blue)] = quads[1].cb;
        scratch[sample_word(1, red)] = quads[1].cr;
    }
}

// Neighbouring invocations read the rows of one square of pixels, as images are tiled. Needs a barrier afterwards.
void fetch_tile() {
    const uint PIECES = 8 / V;
    uint lane = gl_LocalInvocationIndex;
    [[dont_unroll]] for (uint slot = lane / PIECES; slot < LUMA_BLOCKS * MCUS; slot += LANES / PIECES) {
        fetch_rows(slot, lane % PIECES * V);
    }
}
