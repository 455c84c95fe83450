#include "spirv.h"

#include <stdlib.h>
#include <string.h>

#include "../../support/files.h"

enum { ID_BOUND_WORD = 3, HEADER_WORDS = 5, STORAGE_WORKGROUP = 4 };
enum { OP_TYPE_INT = 21, OP_TYPE_VECTOR = 23, OP_TYPE_ARRAY = 28, OP_TYPE_POINTER = 32 };
enum { OP_CONSTANT = 43, OP_VARIABLE = 59 };

shader_facts inspect_shader(const VkShaderModuleCreateInfo *module) {
    const uint32_t *const end = module->pCode + module->codeSize / 4;
    const size_t size = module->pCode[ID_BOUND_WORD] * sizeof(uint32_t);
    /* By id: the value of a plain constant, or the size of a type or of what it points to. */
    uint32_t *const known = memset(must_alloc(size), 0, size);
    shader_facts facts = {0};
    for (const uint32_t *words = module->pCode + HEADER_WORDS; words < end; words += words[0] >> 16) {
        switch (words[0] & 0xffff) {
        case OP_TYPE_INT: known[words[1]] = words[2] / 8; break;
        case OP_TYPE_VECTOR: known[words[1]] = known[words[2]] * words[3]; break;
        case OP_TYPE_ARRAY:
            known[words[1]] = known[words[2]] * known[words[3]];
            facts.has_specialized_array |= !known[words[3]];
            break;
        case OP_TYPE_POINTER: known[words[1]] = known[words[3]]; break;
        case OP_CONSTANT: known[words[2]] = words[3]; break;
        case OP_VARIABLE: facts.shared_bytes += words[3] == STORAGE_WORKGROUP ? known[words[1]] : 0; break;
        default: break;
        }
    }
    free(known);
    return facts;
}
