// Transforms and quantises an invocation's block where it lies, in shared memory.

// Two 8-point DCTs, with the 13-bit constants that the Loeffler-Ligtenberg-Moschytz factorisation multiplies out to.
void dct(inout ivec2 v[8], int shift) {
    ivec2 s0 = v[0] + v[7], s1 = v[1] + v[6], s2 = v[2] + v[5], s3 = v[3] + v[4];
    ivec2 d0 = v[0] - v[7], d1 = v[1] - v[6], d2 = v[2] - v[5], d3 = v[3] - v[4];
    int rounding = 1 << (shift - 1);
    v[0] = (rounding + 8192 * (s0 + s3 + (s1 + s2))) >> shift;
    v[4] = (rounding + 8192 * (s0 + s3 - (s1 + s2))) >> shift;
    v[2] = (rounding + 10703 * (s0 - s3) + 4433 * (s1 - s2)) >> shift;
    v[6] = (rounding + 4433 * (s0 - s3) - 10704 * (s1 - s2)) >> shift;
    v[1] = (rounding + 11363 * d0 + 9633 * d1 + 6437 * d2 + 2260 * d3) >> shift;
    v[3] = (rounding + 9633 * d0 - 2259 * d1 - 11362 * d2 - 6436 * d3) >> shift;
    v[5] = (rounding + 6437 * d0 - 11362 * d1 + 2261 * d2 + 9633 * d3) >> shift;
    v[7] = (rounding + 2260 * d0 - 6436 * d1 + 9633 * d2 - 11363 * d3) >> shift;
}

void transform_rows(uint slot) {
    for (uint first = 0; first < 32; first += 8) {
        ivec2 v[8];
        [[unroll]] for (uint i = 0; i < 4; i++) {
            ivec2 upper = unpack_pair(pairs[first + i][slot]), lower = unpack_pair(pairs[first + 4 + i][slot]);
            v[2 * i] = ivec2(upper.x, lower.x);
            v[2 * i + 1] = ivec2(upper.y, lower.y);
        }
        dct(v, 11);
        [[unroll]] for (uint i = 0; i < 4; i++) {
            pairs[first + i][slot] = pack_pair(ivec2(v[2 * i].x, v[2 * i + 1].x));
            pairs[first + 4 + i][slot] = pack_pair(ivec2(v[2 * i].y, v[2 * i + 1].y));
        }
    }
}

// (|c| + 4q) / 8q is (|c| / 4 / q + 1) / 2, and the reciprocal is exact for dividends up to 4096.
ivec2 quantize(ivec2 coefficients, uvec2 quantizers) {
    ivec2 levels = ivec2(((uvec2(abs(coefficients)) >> 2) * (quantizers & 0xffffff) + (1 << 20)) >> 21);
    return mix(levels, -levels, lessThan(coefficients, ivec2(0)));
}

// Returns a bit for each coefficient that is not 0, in zigzag order.
uvec2 transform_columns(uint slot, uint table) {
    uvec2 low = uvec2(0), high = uvec2(0);
    for (uint column = 0; column < 4; column++) {
        ivec2 v[8];
        [[unroll]] for (uint row = 0; row < 8; row++) v[row] = unpack_pair(pairs[row * 4 + column][slot]);
        dct(v, 15);
        [[unroll]] for (uint row = 0; row < 8; row++) {
            uvec2 quantizers = state.quantizers[table * 32 + row * 4 + column], zigzag = quantizers >> 24;
            ivec2 levels = quantize(v[row], quantizers);
            pairs[row * 4 + column][slot] = pack_pair(levels);
            uvec2 bits = min(uvec2(levels), 1) << (zigzag & 31), is_high = -(zigzag >> 5);
            low |= bits & ~is_high;
            high |= bits & is_high;
        }
    }
    return uvec2(low.x | low.y, high.x | high.y);
}
