// Transforms an invocation's block, in registers.
//
// AMD's GPUs multiply 24-bit numbers four times as fast as 32-bit ones, and its compiler does so only where it can prove
// that both are small and unsigned. So every value has a bias, x ^ top stands for -x, and the biases are taken out
// together with the rounding.

const int ROW_BIAS = 4096;

// The values are weights * x, with x given as x + bias and as -x + bias + 1.
uint weigh(ivec4 weights, uvec4 plus, uvec4 minus, int bias, int scale, uint offset) {
    uvec4 terms = uvec4(abs(weights) * scale) * mix(plus, minus, lessThan(weights, ivec4(0)));
    ivec4 biases = (abs(weights) * bias + max(-weights, 0)) * scale;
    return offset - uint(biases.x + biases.y + biases.z + biases.w) + terms.x + terms.y + terms.z + terms.w;
}

// An 8-point DCT, with the 13-bit constants that the Loeffler-Ligtenberg-Moschytz factorisation multiplies out to.
// The inputs lie below twice their bias. The outputs are shifted down, rounded, and left in the high halves.
void dct(inout uint v[8], int in_bias, int shift, int out_bias) {
    int top = 2 * in_bias - 1, scale = 1 << (16 - shift);
    uint offset = uint(out_bias) << 16 | 0x8000;
    uvec4 first = uvec4(v[0], v[1], v[2], v[3]), last = uvec4(v[7], v[6], v[5], v[4]);
    uvec4 sums = first + last, odd = first + (last ^ top), minus_odd = odd ^ (2 * top + 1);
    uvec4 even = uvec4(sums.xy + (sums.wz ^ (2 * top + 1)), 0, 0), minus_even = even ^ (4 * top + 3);
    uint outer = sums.x + sums.w, inner = sums.y + sums.z;
    v[0] = (outer + inner) * uint(8192 * scale) + (offset - uint(8 * in_bias * 8192 * scale));
    v[4] = (outer - inner) * uint(8192 * scale) + offset;
    v[2] = weigh(ivec4(10703, 4433, 0, 0), even, minus_even, 2 * top + 1, scale, offset);
    v[6] = weigh(ivec4(4433, -10704, 0, 0), even, minus_even, 2 * top + 1, scale, offset);
    v[1] = weigh(ivec4(11363, 9633, 6437, 2260), odd, minus_odd, top, scale, offset);
    v[3] = weigh(ivec4(9633, -2259, -11362, -6436), odd, minus_odd, top, scale, offset);
    v[5] = weigh(ivec4(6437, -11362, 2261, 9633), odd, minus_odd, top, scale, offset);
    v[7] = weigh(ivec4(2260, -6436, 9633, -11363), odd, minus_odd, top, scale, offset);
}

uint high_halves(uint low, uint high) {
    return low >> 16 | (high & 0xffff0000);
}

// Gives two values a word, at [row * 4 + column / 2].
void transform_rows(uint slot, out uint rows[32]) {
    [[unroll]] for (uint row = 0; row < 8; row++) {
        uint left = scratch[sample_word(2 * row, slot)], right = scratch[sample_word(2 * row + 1, slot)], v[8];
        [[unroll]] for (uint i = 0; i < 4; i++) {
            v[i] = left >> 8 * i & 0xff;
            v[4 + i] = right >> 8 * i & 0xff;
        }
        dct(v, 128, 11, ROW_BIAS);
        [[unroll]] for (uint i = 0; i < 4; i++) rows[row * 4 + i] = high_halves(v[2 * i], v[2 * i + 1]);
    }
}

// By column, and then by row.
const uint ZIGZAG[64] = {0,  2,  3,  9,  10, 20, 21, 35, 1,  4,  8,  11, 19, 22, 34, 36, 5,  7,  12, 18, 23, 33,
                         37, 48, 6,  13, 17, 24, 32, 38, 47, 49, 14, 16, 25, 31, 39, 46, 50, 57, 15, 26, 30, 40,
                         45, 51, 56, 58, 27, 29, 41, 44, 52, 55, 59, 62, 28, 42, 43, 53, 54, 60, 61, 63};

// Gives two coefficients a word, in zigzag order.
void transform_columns(uint rows[32], out uint pairs[32]) {
    [[unroll]] for (uint i = 0; i < 32; i++) pairs[i] = 0;
    [[unroll]] for (uint column = 0; column < 8; column++) {
        uint v[8];
        [[unroll]] for (uint row = 0; row < 8; row++) {
            uint pair = rows[row * 4 + column / 2];
            v[row] = mix(pair & 0xffff, pair >> 16, column % 2 == 1);
        }
        dct(v, ROW_BIAS, 15, COEFFICIENT_BIAS);
        [[unroll]] for (uint row = 0; row < 8; row++) {
            uint zigzag = ZIGZAG[column * 8 + row];
            pairs[zigzag / 2] |= mix(v[row] >> 16, v[row] & 0xffff0000, zigzag % 2 == 1);
        }
    }
}
