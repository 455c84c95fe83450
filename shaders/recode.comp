// The transform pass again, at another quality, from the coefficients that it kept.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require
#include "interface.glsl"
#include "code.glsl"

void main() {
    [[unroll]] for (uint i = 0; i < 8; i++) pairs[i] = kept_pairs[kept_index(i)];
    code_tile(locate_block());
}
