// From the source's texels to bytes that are ready for display, and from those to Y, Cb and Cr.

layout(constant_id = 3) const int READING = 0;
const int READ_UNORM = 0, READ_FLOAT = 1, READ_LINEAR = 2, READ_NV12 = 3;

layout(binding = 0) uniform texture2D source;
layout(binding = 1) uniform texture2D source_chroma;

// In the image, whatever the crop.
vec3 fetch_texel(ivec2 at) {
    vec3 texel = texelFetch(source, at, 0).rgb;
    if (READING == READ_NV12) texel.gb = texelFetch(source_chroma, at >> 1, 0).rg;
    return texel;
}

uvec3 to_bytes(vec3 texel) {
    // Between 256 and 512 the byte is the top of the mantissa, which saves a conversion. No UNORM value is near a half.
    if (READING == READ_UNORM || READING == READ_NV12) return floatBitsToUint(texel * 255 + 256.5) >> 15 & 0xff;
    // By its bits, since a compiler may assume that no float is NaN: NaN and negatives lie above +infinity.
    texel = mix(min(texel, 1.0), vec3(0), greaterThan(floatBitsToUint(texel), uvec3(0x7f800000)));
    if (READING == READ_LINEAR) {
        texel = mix(1.055 * pow(texel, vec3(1 / 2.4)) - 0.055, 12.92 * texel, lessThanEqual(texel, vec3(0.0031308)));
    }
    return uvec3(texel * 255 + 0.5) & 0xff;
}

// In multiplications of 24 bits, for the reason in dct.glsl.
uvec3 to_ycbcr(vec3 texel) {
    uvec3 bytes = to_bytes(texel), result;
    [[unroll]] for (int i = 0; i < 3; i++) {
        ivec4 row = job.to_ycbcr[i];
        if (READING == READ_NV12) {
            // Only luma depends on luma, and each chroma takes away from the other.
            ivec3 signs = mix(ivec3(1), ivec3(0, 3 - 2 * i, 2 * i - 3), bvec3(i != 0));
            ivec3 terms = signs * ivec3(uvec3(signs * row.xyz & 0xffffff) * bytes);
            result[i] = uint(clamp(row.w + terms.x + terms.y + terms.z, 0, 0xffffff)) >> 16;
        } else {
            // The sum is below 2^24, so the higher bits of a negative weight do not matter.
            uvec3 terms = uvec3(row.xyz & 0xffffff) * bytes;
            result[i] = (row.w + terms.x + terms.y + terms.z) >> 16 & 0xff;
        }
    }
    return result;
}
