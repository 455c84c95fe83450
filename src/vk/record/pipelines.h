/* The passes as pipelines, each compiled when it is first needed. They share one layout. */
#ifndef WEBPXI_VK_PIPELINES_H
#define WEBPXI_VK_PIPELINES_H

#include "../device/descriptors.h"
#include "../plan/plan.h"
#include "../spirv.h"

/* A plain picture has only the transform, measure and pack passes. */
typedef enum webpxi_vk_pass {
    WEBPXI_VK_SCALE,
    WEBPXI_VK_SCALE_AGAIN,
    WEBPXI_VK_COUNT,
    WEBPXI_VK_RECOUNT,
    WEBPXI_VK_FIT,
    WEBPXI_VK_TRANSFORM,
    WEBPXI_VK_RECODE,
    WEBPXI_VK_MEASURE,
    WEBPXI_VK_CHOOSE,
    WEBPXI_VK_PACK,
    WEBPXI_VK_PASSES
} webpxi_vk_pass;

typedef struct webpxi_vk_pipelines {
    VkPipelineCache cache;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline compiled[WEBPXI_VK_PASSES][(int)WEBPXI_VK_READINGS * WEBPXI_VK_SUBSAMPLINGS];
} webpxi_vk_pipelines;

static inline const webpx_error *webpxi_vk_create_layouts(const webpxi_vk_device *device,
                                                          webpxi_vk_pipelines *pipelines) {
    const VkPushConstantRange constants = {VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(webpxi_vk_parameters)};
    VkPipelineLayoutCreateInfo layout;
    WEBPXI_TRY(webpxi_vk_create_set_layout(device, &pipelines->set_layout));
    WEBPXI_VK_CLEAR(layout, PIPELINE_LAYOUT_CREATE_INFO);
    layout.setLayoutCount = layout.pushConstantRangeCount = 1;
    layout.pSetLayouts = &pipelines->set_layout;
    layout.pPushConstantRanges = &constants;
    WEBPXI_VK_MAKE(pipelines->layout,
                   device->call.CreatePipelineLayout(device->handle, &layout, device->callbacks, &pipelines->layout));
    return NULL;
}

static inline void webpxi_vk_release_pipelines(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines) {
    for (int pass = 0; pass < WEBPXI_VK_PASSES; pass++) {
        for (size_t i = 0; i < sizeof pipelines->compiled[pass] / sizeof(VkPipeline); i++) {
            if (pipelines->compiled[pass][i])
                device->call.DestroyPipeline(device->handle, pipelines->compiled[pass][i], device->callbacks);
        }
    }
    if (pipelines->layout) device->call.DestroyPipelineLayout(device->handle, pipelines->layout, device->callbacks);
    if (pipelines->set_layout)
        device->call.DestroyDescriptorSetLayout(device->handle, pipelines->set_layout, device->callbacks);
}

static inline int webpxi_vk_needs_pass(const webpxi_vk_plan *plan, webpxi_vk_pass pass) {
    switch (pass) {
    case WEBPXI_VK_SCALE:
    case WEBPXI_VK_SCALE_AGAIN: return (uint32_t)pass < plan->scaling.step_count;
    case WEBPXI_VK_COUNT:
    case WEBPXI_VK_FIT: return plan->options.optimize;
    case WEBPXI_VK_RECOUNT: return plan->options.optimize && plan->searches;
    case WEBPXI_VK_TRANSFORM: return !plan->options.optimize || !plan->searches;
    case WEBPXI_VK_RECODE:
    case WEBPXI_VK_CHOOSE: return plan->searches;
    default: return 1;
    }
}

/* Returns which of the pass's pipelines the picture takes, and gives the constants that make it so. */
static inline uint32_t webpxi_vk_choose_variant(const webpxi_vk_plan *plan, webpxi_vk_pass pass,
                                                webpxi_vk_variant *variant) {
    const int reads_pixels = pass == WEBPXI_VK_COUNT || pass == WEBPXI_VK_TRANSFORM;
    memset(variant, 0, sizeof *variant);
    if (pass <= WEBPXI_VK_SCALE_AGAIN) return variant->reading = plan->scaling.readings[pass].kind;
    if (!reads_pixels && pass != WEBPXI_VK_RECOUNT && pass != WEBPXI_VK_RECODE) return 0;
    variant->luma_across = plan->frame.luma_across;
    variant->luma_down = plan->frame.luma_down;
    variant->chroma_blocks = plan->frame.components - 1;
    if (reads_pixels) variant->reading = webpxi_vk_transformed(plan)->kind;
    variant->counts = pass == WEBPXI_VK_COUNT || pass == WEBPXI_VK_RECOUNT;
    return variant->reading * WEBPXI_VK_SUBSAMPLINGS + (uint32_t)plan->options.subsampling;
}

static inline VkResult webpxi_vk_create_module(const webpxi_vk_device *device, webpxi_vk_pass pass,
                                               VkShaderModule *out) {
#define WEBPXI_VK_SHADER(name)                                                                                         \
    { webpxi_vk_##name##_spirv, sizeof webpxi_vk_##name##_spirv }
    const struct {
        const uint32_t *words;
        size_t size;
    } code[WEBPXI_VK_PASSES] = {WEBPXI_VK_SHADER(scale),  WEBPXI_VK_SHADER(scale),   WEBPXI_VK_SHADER(transform),
                                WEBPXI_VK_SHADER(recode), WEBPXI_VK_SHADER(fit),     WEBPXI_VK_SHADER(transform),
                                WEBPXI_VK_SHADER(recode), WEBPXI_VK_SHADER(measure), WEBPXI_VK_SHADER(choose),
                                WEBPXI_VK_SHADER(pack)};
#undef WEBPXI_VK_SHADER
    VkShaderModuleCreateInfo info;
    WEBPXI_VK_CLEAR(info, SHADER_MODULE_CREATE_INFO);
    info.codeSize = code[pass].size;
    info.pCode = code[pass].words;
    return device->call.CreateShaderModule(device->handle, &info, device->callbacks, out);
}

/* Vulkan ignores the constants that a shader does not have. */
static inline const webpx_error *webpxi_vk_compile(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines,
                                                   webpxi_vk_pass pass, const webpxi_vk_variant *variant,
                                                   VkPipeline *out) {
    static const VkSpecializationMapEntry entries[] = {{0, 0, 4}, {1, 4, 4}, {2, 8, 4}, {3, 12, 4}, {4, 16, 4}};
    const VkSpecializationInfo constants = {sizeof entries / sizeof *entries, entries, sizeof *variant, variant};
    VkComputePipelineCreateInfo info;
    VkResult result;
    WEBPXI_VK_CLEAR(info, COMPUTE_PIPELINE_CREATE_INFO);
    WEBPXI_VK_CLEAR(info.stage, PIPELINE_SHADER_STAGE_CREATE_INFO);
    info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
    info.stage.pName = "main";
    info.stage.pSpecializationInfo = &constants;
    info.layout = pipelines->layout;
    WEBPXI_VK_TRY(webpxi_vk_create_module(device, pass, &info.stage.module));
    result = device->call.CreateComputePipelines(device->handle, pipelines->cache, 1, &info, device->callbacks, out);
    device->call.DestroyShaderModule(device->handle, info.stage.module, device->callbacks);
    WEBPXI_VK_MAKE(*out, result);
    return NULL;
}

/* Gives the pipeline of each pass that the picture needs. */
static inline const webpx_error *webpxi_vk_reserve_pipelines(const webpxi_vk_device *device,
                                                             webpxi_vk_pipelines *pipelines, const webpxi_vk_plan *plan,
                                                             VkPipeline chosen[WEBPXI_VK_PASSES]) {
    for (int i = 0; i < WEBPXI_VK_PASSES; i++) {
        const webpxi_vk_pass pass = (webpxi_vk_pass)i;
        webpxi_vk_variant variant;
        VkPipeline *pipeline;
        if (!webpxi_vk_needs_pass(plan, pass)) continue;
        pipeline = &pipelines->compiled[pass][webpxi_vk_choose_variant(plan, pass, &variant)];
        if (!*pipeline) WEBPXI_TRY(webpxi_vk_compile(device, pipelines, pass, &variant, pipeline));
        chosen[pass] = *pipeline;
    }
    return NULL;
}

#endif
