// The transform pass again, at another quality, from the coefficients that it kept.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"
#include "code.glsl"

void main() {
    uint pairs[32];
    [[unroll]] for (uint i = 0; i < 32; i += 4) {
        uvec4 four = kept_pairs[kept_index(i)];
        [[unroll]] for (uint j = 0; j < 4; j++) pairs[i + j] = four[j];
    }
    code_tile(locate_block(), pairs);
}
