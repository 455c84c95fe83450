#include "recycler.h"

#include <string.h>

#include "../../../src/vk/interface.h"

enum { MOST_PIPELINES = 32 };

typedef struct kept_pipeline {
    const uint32_t *code;
    webpxi_vk_variant variant;
    VkPipeline handle;
} kept_pipeline;

static struct {
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    kept_pipeline pipelines[MOST_PIPELINES];
} kept;

VkResult recycled_set_layout(VkDevice device, const VkDescriptorSetLayoutCreateInfo *info, VkDescriptorSetLayout *out) {
    const VkResult result =
        kept.set_layout ? VK_SUCCESS : vkCreateDescriptorSetLayout(device, info, NULL, &kept.set_layout);
    *out = kept.set_layout;
    return result;
}

VkResult recycled_layout(VkDevice device, const VkPipelineLayoutCreateInfo *info, VkPipelineLayout *out) {
    const VkResult result = kept.layout ? VK_SUCCESS : vkCreatePipelineLayout(device, info, NULL, &kept.layout);
    *out = kept.layout;
    return result;
}

VkResult recycled_pipeline(VkDevice device, const VkComputePipelineCreateInfo *info, const uint32_t *code,
                           VkPipeline *out) {
    const webpxi_vk_variant *const variant = info->stage.pSpecializationInfo->pData;
    for (kept_pipeline *entry = kept.pipelines; entry < kept.pipelines + MOST_PIPELINES; entry++) {
        VkResult result = VK_SUCCESS;
        if (!entry->code) {
            *entry = (kept_pipeline){code, *variant, VK_NULL_HANDLE};
            result = vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, info, NULL, &entry->handle);
        }
        *out = entry->handle;
        if (entry->code == code && !memcmp(&entry->variant, variant, sizeof *variant)) return result;
    }
    return VK_ERROR_TOO_MANY_OBJECTS;
}

void recycler_empty(VkDevice device) {
    for (int i = 0; i < MOST_PIPELINES; i++) vkDestroyPipeline(device, kept.pipelines[i].handle, NULL);
    vkDestroyPipelineLayout(device, kept.layout, NULL);
    vkDestroyDescriptorSetLayout(device, kept.set_layout, NULL);
    memset(&kept, 0, sizeof kept);
}
