// Judges an attempt at fitting the file to its limit, and sets up the next, or calls off all that remain.
// The arithmetic is in integers, so that every device chooses the same quality. Every invocation works it out.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"

shared uint nearest; // its distance << 8 | a quality

// 256 log2(x), with straight lines between the powers of two.
int logarithm(uint x) {
    int whole = findMSB(max(x, 1));
    return whole << 8 | int(x << (31 - whole) >> 23 & 0xff);
}

// How libjpeg scales the quantisers.
uint percent(uint quality) {
    return mix(200 - 2 * quality, 5000 / max(quality, 1), quality < 50);
}

// Against this, the logarithm of a picture's size is nearly a straight line.
int fineness(uint quality) {
    return -logarithm(percent(quality) + 6);
}

// Follows the line through the two nearest attempts, or after only one, a slope that photographs have.
int fineness_to_fill(Search search) {
    Attempt other = search.fitting;
    if (other.quality == 0) other = search.former_too_large;
    ivec2 slope = abs(ivec2(fineness(search.too_large.quality) - fineness(other.quality),
                            search.too_large.log_size - other.log_size));
    slope = mix(slope, ivec2(256, 150), bvec2(other.quality == 0));
    int excess = search.too_large.log_size - logarithm(search.allowance - search.allowance / 20);
    return fineness(search.too_large.quality) - excess * slope.x / max(slope.y, 1);
}

// A line can creep up on a step in the sizes, so later guesses keep off the ends. And whichever way an attempt turns
// out, bisection must be able to finish in those that are left.
uint next_quality(Search search) {
    int low = int(search.fitting.quality), high = int(search.too_large.quality), quality = int(gl_LocalInvocationIndex);
    int margin = mix(1, max((high - low) / 4, 1), all(bvec2(search.attempts >= 3, low != 0)));
    int reach = 1 << (MAX_ATTEMPTS - 1 - min(search.attempts, MAX_ATTEMPTS - 1));
    if (quality >= max(low + margin, high - reach) && quality <= min(high - margin, low + reach)) {
        atomicMin(nearest, min(abs(fineness(quality) - fineness_to_fill(search)), 0xffffff) << 8 | quality);
    }
    barrier();
    return nearest & 0xff;
}

uint quantizer(uint quality, uint index) {
    return clamp((state.base_quantizers[index] * percent(quality) + 50) / 100, 1, 255);
}

// Leaves the state as the host would have made it for this quality, but for what packing needs of the last attempt.
void prepare(uint quality) {
    uint lane = gl_LocalInvocationIndex, own = quantizer(quality, lane);
    state.reciprocals[lane] = ((1 << 20) + own - 1) / own;
    if (lane % 2 == 0) state.margins[lane / 2] = 0x80008000 - 4 * (own | quantizer(quality, lane + 1) << 16);
    for (uint i = lane; i < 2 * SYMBOLS; i += LANES) state.frequencies[i] = 0;
    if (lane < 2 * MAX_GROUPS) state.groups[lane / 2].bits[lane % 2] = 0;
    if (lane == 0) state.carries[0].span = 0;
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    Search search = state.search;
    bool was_over = state.dispatches[0].x == 0;
    if (lane == 0) nearest = ~0u;
    barrier();

    uint size = mix(search.size, ~0u, search.has_overflowed != 0);
    bool fits = size <= search.allowance;
    if (fits) {
        search.fitting = Attempt(search.quality, logarithm(size));
    } else {
        search.former_too_large = search.too_large;
        search.too_large = Attempt(search.quality, logarithm(size));
    }
    search.attempts++;
    bool is_full = all(bvec2(fits, size >= search.allowance - search.allowance / 10));
    bool is_found = any(bvec2(is_full, search.too_large.quality <= search.fitting.quality + 1));
    uint quality = mix(next_quality(search), max(search.fitting.quality, 1), is_found);
    if (was_over) return;

    // A picture of one band is packed as the last attempt left it, so that must be the one that was chosen.
    bool is_over = all(bvec2(is_found, any(bvec2(quality == search.quality, search.is_one_band == 0))));
    prepare(quality);
    if (lane < DISPATCHES && is_over) state.dispatches[lane].x = 0;
    if (lane != 0) return;
    search.size = search.has_overflowed = 0;
    search.quality = quality;
    state.search = search;
    page[RECEIPT_QUALITY] = quality;
}
