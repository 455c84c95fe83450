/* Keeps an encoder's pipelines and their layouts for the next encoder, since compiling is most of the time of a test
   that makes hundreds. These stand in for Vulkan's calls, and nothing is destroyed until recycler_empty. */
#ifndef TESTS_RECYCLER_H
#define TESTS_RECYCLER_H

#include "../../../src/vk/api.h"

VkResult recycled_set_layout(VkDevice device, const VkDescriptorSetLayoutCreateInfo *info, VkDescriptorSetLayout *out);
VkResult recycled_layout(VkDevice device, const VkPipelineLayoutCreateInfo *info, VkPipelineLayout *out);

/* `code` is what its module was made of. */
VkResult recycled_pipeline(VkDevice device, const VkComputePipelineCreateInfo *info, const uint32_t *code,
                           VkPipeline *out);

void recycler_empty(VkDevice device);

#endif
