/* The five passes as pipelines, each compiled when it is first needed. They share one layout. */
#ifndef WEBPXI_VK_PIPELINES_H
#define WEBPXI_VK_PIPELINES_H

#include "../device/memory.h"
#include "../plan/plan.h"
#include "../spirv.h"

enum { WEBPXI_VK_VARIANTS = WEBPXI_VK_READINGS * WEBPXI_VK_SUBSAMPLINGS };

typedef struct webpxi_vk_pipelines {
    VkPipelineCache cache;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline compiled[WEBPXI_VK_VARIANTS + WEBPXI_VK_PASSES - 1]; /* the first pass's variants, then the others */
} webpxi_vk_pipelines;

static inline VkDescriptorType webpxi_vk_binding_type(uint32_t binding) {
    return binding < WEBPXI_VK_BINDING_STATE ? VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static inline const webpx_error *webpxi_vk_create_layouts(const webpxi_vk_device *device,
                                                          webpxi_vk_pipelines *pipelines) {
    const VkPushConstantRange constants = {VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(webpxi_vk_parameters)};
    VkDescriptorSetLayoutBinding bindings[WEBPXI_VK_BINDINGS];
    VkDescriptorSetLayoutCreateInfo set;
    VkPipelineLayoutCreateInfo layout;
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        const VkDescriptorSetLayoutBinding one = {i, webpxi_vk_binding_type(i), 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
        bindings[i] = one;
    }
    WEBPXI_VK_CLEAR(set, DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
    set.bindingCount = WEBPXI_VK_BINDINGS;
    set.pBindings = bindings;
    WEBPXI_VK_MAKE(pipelines->set_layout, device->call.CreateDescriptorSetLayout(
                                              device->handle, &set, device->callbacks, &pipelines->set_layout));
    WEBPXI_VK_CLEAR(layout, PIPELINE_LAYOUT_CREATE_INFO);
    layout.setLayoutCount = layout.pushConstantRangeCount = 1;
    layout.pSetLayouts = &pipelines->set_layout;
    layout.pPushConstantRanges = &constants;
    WEBPXI_VK_MAKE(pipelines->layout,
                   device->call.CreatePipelineLayout(device->handle, &layout, device->callbacks, &pipelines->layout));
    return NULL;
}

static inline void webpxi_vk_release_pipelines(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines) {
    for (size_t i = 0; i < sizeof pipelines->compiled / sizeof(VkPipeline); i++) {
        if (pipelines->compiled[i])
            device->call.DestroyPipeline(device->handle, pipelines->compiled[i], device->callbacks);
    }
    if (pipelines->layout) device->call.DestroyPipelineLayout(device->handle, pipelines->layout, device->callbacks);
    if (pipelines->set_layout)
        device->call.DestroyDescriptorSetLayout(device->handle, pipelines->set_layout, device->callbacks);
}

static inline uint32_t webpxi_vk_pipeline_index(const webpxi_vk_plan *plan, uint32_t pass) {
    if (pass != WEBPXI_VK_TRANSFORM) return WEBPXI_VK_VARIANTS + pass - 1;
    return plan->variant.reading * WEBPXI_VK_SUBSAMPLINGS + (uint32_t)plan->options.subsampling;
}

static inline VkResult webpxi_vk_create_module(const webpxi_vk_device *device, uint32_t pass, VkShaderModule *out) {
    const struct {
        const uint32_t *words;
        size_t size;
    } code[WEBPXI_VK_PASSES] = {{webpxi_vk_transform_spirv, sizeof webpxi_vk_transform_spirv},
                                {webpxi_vk_link_spirv, sizeof webpxi_vk_link_spirv},
                                {webpxi_vk_measure_spirv, sizeof webpxi_vk_measure_spirv},
                                {webpxi_vk_pack_spirv, sizeof webpxi_vk_pack_spirv},
                                {webpxi_vk_deliver_spirv, sizeof webpxi_vk_deliver_spirv}};
    VkShaderModuleCreateInfo info;
    WEBPXI_VK_CLEAR(info, SHADER_MODULE_CREATE_INFO);
    info.codeSize = code[pass].size;
    info.pCode = code[pass].words;
    return device->call.CreateShaderModule(device->handle, &info, device->callbacks, out);
}

static inline const webpx_error *webpxi_vk_compile(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines,
                                                   uint32_t pass, const webpxi_vk_variant *variant, VkPipeline *out) {
    static const VkSpecializationMapEntry entries[] = {{0, 0, 4}, {1, 4, 4}, {2, 8, 4}, {3, 12, 4}};
    const VkSpecializationInfo constants = {sizeof entries / sizeof *entries, entries, sizeof *variant, variant};
    VkComputePipelineCreateInfo info;
    VkResult result;
    WEBPXI_VK_CLEAR(info, COMPUTE_PIPELINE_CREATE_INFO);
    WEBPXI_VK_CLEAR(info.stage, PIPELINE_SHADER_STAGE_CREATE_INFO);
    info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
    info.stage.pName = "main";
    info.stage.pSpecializationInfo = pass == WEBPXI_VK_TRANSFORM ? &constants : NULL;
    info.layout = pipelines->layout;
    WEBPXI_VK_TRY(webpxi_vk_create_module(device, pass, &info.stage.module));
    result = device->call.CreateComputePipelines(device->handle, pipelines->cache, 1, &info, device->callbacks, out);
    device->call.DestroyShaderModule(device->handle, info.stage.module, device->callbacks);
    WEBPXI_VK_MAKE(*out, result);
    return NULL;
}

static inline const webpx_error *webpxi_vk_reserve_pipelines(const webpxi_vk_device *device,
                                                             webpxi_vk_pipelines *pipelines,
                                                             const webpxi_vk_plan *plan) {
    for (uint32_t pass = 0; pass < WEBPXI_VK_PASSES; pass++) {
        VkPipeline *const pipeline = &pipelines->compiled[webpxi_vk_pipeline_index(plan, pass)];
        if (!*pipeline) WEBPXI_TRY(webpxi_vk_compile(device, pipelines, pass, &plan->variant, pipeline));
    }
    return NULL;
}

#endif
