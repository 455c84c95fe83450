// From the source's texels to bytes that are ready for display, and from those to Y, Cb and Cr.

layout(constant_id = 3) const int READING = 0;
const int READ_UNORM = 0, READ_FLOAT = 1, READ_LINEAR = 2, READ_NV12 = 3;

layout(binding = 0) uniform texture2D source;
layout(binding = 1) uniform texture2D source_chroma;

vec3 fetch_texel(int x, int y) {
    ivec2 at = job.origin + ivec2(min(x, job.size.x - 1), y);
    vec3 texel = texelFetch(source, at, 0).rgb;
    if (READING == READ_NV12) texel.gb = texelFetch(source_chroma, at >> 1, 0).rg;
    return texel;
}

ivec3 to_bytes(vec3 texel) {
    if (READING == READ_FLOAT || READING == READ_LINEAR) {
        // By its bits, since a compiler may assume that no float is NaN: NaN and negatives lie above +infinity.
        texel = mix(min(texel, 1.0), vec3(0), greaterThan(floatBitsToUint(texel), uvec3(0x7f800000)));
    }
    if (READING == READ_LINEAR) {
        texel = mix(1.055 * pow(texel, vec3(1 / 2.4)) - 0.055, 12.92 * texel, lessThanEqual(texel, vec3(0.0031308)));
    }
    return ivec3(texel * 255 + 0.5);
}

// Less 128, for the DCT.
ivec3 to_ycbcr(vec3 texel) {
    ivec3 bytes = to_bytes(texel), result;
    [[unroll]] for (int i = 0; i < 3; i++) {
        ivec4 row = job.to_ycbcr[i];
        result[i] = (row.x * bytes.x + row.y * bytes.y + row.z * bytes.z + (row.w - (128 << 16))) >> 16;
    }
    if (READING == READ_NV12) result = clamp(result, -128, 127);
    return result;
}
