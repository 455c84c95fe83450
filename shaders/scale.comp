// Scales the crop into an image of bytes, one invocation a pixel. Each side is shrunk by area averages or enlarged
// linearly. The arithmetic is in integers, so that every device gives the same pixels.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#include "interface.glsl"
#include "texel.glsl"

layout(binding = 2, rgba8) uniform restrict writeonly image2D scaled;

// The source pixels that make one pixel, along one side. The total is at most 65500, so 16-bit values can be summed.
struct Taps {
    int first, last;
    uint first_weight, middle_weight, last_weight, total;
};

// On a line of from * to units, a source pixel covers `to` of them and a scaled one `from`.
Taps area_taps(uint at, uint from, uint to) {
    uint start = at * from, end = start + from, first = start / to, last = (end - 1) / to;
    return Taps(int(first), int(last), (first + 1) * to - start, to, end - last * to, from);
}

// The pixel's centre lies at ((2 at + 1) from - to) / (2 to) in the source, which is too much to work out in one go.
Taps linear_taps(uint at, uint from, uint to) {
    const uint WHOLE = 1 << 14;
    uint rest = 2 * (at * from % to) + from + to;
    int first = int(at * from / to + rest / (2 * to)) - 1;
    uint weight = (rest % (2 * to) * WHOLE + to) / (2 * to);
    return Taps(first, first + 1, WHOLE - weight, 0, weight, WHOLE);
}

Taps find_taps(uint at, uint from, uint to) {
    if (to > from) return linear_taps(at, from, to);
    return area_taps(at, from, to);
}

uint weight_of(Taps taps, int at) {
    return mix(mix(taps.middle_weight, taps.last_weight, at == taps.last), taps.first_weight, at == taps.first);
}

// Video becomes JFIF's YCbCr first, since its values out of range must be clamped before they are averaged.
uvec3 fetch_bytes(int x, int y) {
    vec3 texel = fetch_texel(job.origin + clamp(ivec2(x, y), ivec2(0), job.size - 1));
    if (READING == READ_NV12) return to_ycbcr(texel);
    return to_bytes(texel);
}

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (at.x >= job.scaled_size.x) return;
    Taps across = find_taps(at.x, job.size.x, job.scaled_size.x), down = find_taps(at.y, job.size.y, job.scaled_size.y);
    uvec3 sum = uvec3(0); // of rows' means, with 8 bits of fraction
    for (int y = down.first; y <= down.last; y++) {
        uvec3 row = uvec3(0);
        for (int x = across.first; x <= across.last; x++) row += weight_of(across, x) * fetch_bytes(x, y);
        sum += weight_of(down, y) * (((row << 8) + across.total / 2) / across.total);
    }
    imageStore(scaled, at, vec4(vec3((sum / down.total + 128) >> 8) / 255, 1));
}
