/* What can be read off a shader's SPIR-V. The benchmark uses it too. */
#ifndef TESTS_SPIRV_H
#define TESTS_SPIRV_H

#include "../../../src/vk/api.h"

typedef struct shader_facts {
    uint32_t shared_bytes; /* that it declares, whether or not a variant uses them */
    int has_specialized_array;
} shader_facts;

shader_facts inspect_shader(const VkShaderModuleCreateInfo *module);

#endif
