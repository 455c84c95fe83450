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
// `last` runs from the last input inwards.
void dct(uvec4 first, uvec4 last, int in_bias, int shift, int out_bias, out uvec4 evens, out uvec4 odds) {
    int top = 2 * in_bias - 1, scale = 1 << (16 - shift);
    uint offset = uint(out_bias) << 16 | 0x8000;
    uvec4 sums = first + last, odd = first + (last ^ top), minus_odd = odd ^ (2 * top + 1);
    uvec4 even = uvec4(sums.xy + (sums.wz ^ (2 * top + 1)), 0, 0), minus_even = even ^ (4 * top + 3);
    uint outer = sums.x + sums.w, inner = sums.y + sums.z;
    evens[0] = (outer + inner) * uint(8192 * scale) + (offset - uint(8 * in_bias * 8192 * scale));
    evens[2] = (outer - inner) * uint(8192 * scale) + offset;
    evens[1] = weigh(ivec4(10703, 4433, 0, 0), even, minus_even, 2 * top + 1, scale, offset);
    evens[3] = weigh(ivec4(4433, -10704, 0, 0), even, minus_even, 2 * top + 1, scale, offset);
    odds[0] = weigh(ivec4(11363, 9633, 6437, 2260), odd, minus_odd, top, scale, offset);
    odds[1] = weigh(ivec4(9633, -2259, -11362, -6436), odd, minus_odd, top, scale, offset);
    odds[2] = weigh(ivec4(6437, -11362, 2261, 9633), odd, minus_odd, top, scale, offset);
    odds[3] = weigh(ivec4(2260, -6436, 9633, -11363), odd, minus_odd, top, scale, offset);
}

// Gives two values a word.
void transform_rows(uint slot, out uvec4 rows[8]) {
    [[unroll]] for (uint row = 0; row < 8; row++) {
        uvec4 left = uvec4(scratch[sample_word(2 * row, slot)]) >> uvec4(0, 8, 16, 24) & 0xff;
        uvec4 right = uvec4(scratch[sample_word(2 * row + 1, slot)]) >> uvec4(24, 16, 8, 0) & 0xff, evens, odds;
        dct(left, right, 128, 11, ROW_BIAS, evens, odds);
        rows[row] = evens >> 16 | (odds & 0xffff0000);
    }
}

// By column, and then by row.
const uint ZIGZAG[64] = {0,  2,  3,  9,  10, 20, 21, 35, 1,  4,  8,  11, 19, 22, 34, 36, 5,  7,  12, 18, 23, 33,
                         37, 48, 6,  13, 17, 24, 32, 38, 47, 49, 14, 16, 25, 31, 39, 46, 50, 57, 15, 26, 30, 40,
                         45, 51, 56, 58, 27, 29, 41, 44, 52, 55, 59, 62, 28, 42, 43, 53, 54, 60, 61, 63};

void place(uint by_column, uint high_half) {
    uint zigzag = ZIGZAG[by_column];
    pairs[zigzag / 8][zigzag / 2 % 4] |= mix(high_half >> 16, high_half & 0xffff0000, zigzag % 2 == 1);
}

uvec4 take_halves(uvec4 words, uint column) {
    return mix(words & 0xffff, words >> 16, bvec4(column % 2 == 1));
}

// There is no inner loop, since each turn that is unrolled costs SwiftShader's compiler dearly.
void transform_columns(uvec4 rows[8]) {
    [[unroll]] for (uint column = 0; column < 8; column++) {
        uint i = column / 2, top = column * 8;
        uvec4 upper = take_halves(uvec4(rows[0][i], rows[1][i], rows[2][i], rows[3][i]), column);
        uvec4 lower = take_halves(uvec4(rows[7][i], rows[6][i], rows[5][i], rows[4][i]), column), evens, odds;
        dct(upper, lower, ROW_BIAS, 15, COEFFICIENT_BIAS, evens, odds);
        place(top, evens.x), place(top + 1, odds.x), place(top + 2, evens.y), place(top + 3, odds.y);
        place(top + 4, evens.z), place(top + 5, odds.z), place(top + 6, evens.w), place(top + 7, odds.w);
    }
}
