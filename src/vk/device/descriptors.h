/* The one descriptor set layout that every pass has, and sets of it. */
#ifndef WEBPXI_VK_DESCRIPTORS_H
#define WEBPXI_VK_DESCRIPTORS_H

#include "../interface.h"
#include "memory.h"

typedef struct webpxi_vk_descriptors {
    VkDescriptorPool pool;
    VkDescriptorSet set;
} webpxi_vk_descriptors;

/* Those that are null are left as they were, for passes that do not use them. */
typedef struct webpxi_vk_bindings {
    VkDescriptorImageInfo images[WEBPXI_VK_BINDING_STATE];
    VkBuffer buffers[WEBPXI_VK_BINDINGS - WEBPXI_VK_BINDING_STATE];
} webpxi_vk_bindings;

static inline VkDescriptorType webpxi_vk_binding_type(uint32_t binding) {
    if (binding == WEBPXI_VK_BINDING_SCALED) return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    return binding < WEBPXI_VK_BINDING_STATE ? VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static inline const webpx_error *webpxi_vk_create_set_layout(const webpxi_vk_device *device,
                                                             VkDescriptorSetLayout *out) {
    VkDescriptorSetLayoutBinding bindings[WEBPXI_VK_BINDINGS];
    VkDescriptorSetLayoutCreateInfo info;
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        const VkDescriptorSetLayoutBinding one = {i, webpxi_vk_binding_type(i), 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
        bindings[i] = one;
    }
    WEBPXI_VK_CLEAR(info, DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
    info.bindingCount = WEBPXI_VK_BINDINGS;
    info.pBindings = bindings;
    WEBPXI_VK_MAKE(*out, device->call.CreateDescriptorSetLayout(device->handle, &info, device->callbacks, out));
    return NULL;
}

static inline void webpxi_vk_release_descriptors(const webpxi_vk_device *device, webpxi_vk_descriptors *descriptors) {
    if (descriptors->pool) device->call.DestroyDescriptorPool(device->handle, descriptors->pool, device->callbacks);
    memset(descriptors, 0, sizeof *descriptors);
}

static inline const webpx_error *webpxi_vk_reserve_descriptors(const webpxi_vk_device *device,
                                                               webpxi_vk_descriptors *descriptors,
                                                               VkDescriptorSetLayout layout) {
    static const VkDescriptorPoolSize sizes[] = {
        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, WEBPXI_VK_BINDING_SCALED},
        {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1},
        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, WEBPXI_VK_BINDINGS - WEBPXI_VK_BINDING_STATE}};
    const webpxi_vk_functions *const call = &device->call;
    VkDescriptorPoolCreateInfo pool;
    VkDescriptorSetAllocateInfo set;
    if (descriptors->set) return NULL;
    WEBPXI_VK_CLEAR(pool, DESCRIPTOR_POOL_CREATE_INFO);
    pool.maxSets = 1;
    pool.poolSizeCount = sizeof sizes / sizeof *sizes;
    pool.pPoolSizes = sizes;
    if (!descriptors->pool)
        WEBPXI_VK_MAKE(descriptors->pool,
                       call->CreateDescriptorPool(device->handle, &pool, device->callbacks, &descriptors->pool));
    WEBPXI_VK_CLEAR(set, DESCRIPTOR_SET_ALLOCATE_INFO);
    set.descriptorPool = descriptors->pool;
    set.descriptorSetCount = 1;
    set.pSetLayouts = &layout;
    WEBPXI_VK_MAKE(descriptors->set, call->AllocateDescriptorSets(device->handle, &set, &descriptors->set));
    return NULL;
}

static inline void webpxi_vk_write_descriptors(const webpxi_vk_device *device, const webpxi_vk_descriptors *descriptors,
                                               const webpxi_vk_bindings *bindings) {
    VkDescriptorBufferInfo buffers[WEBPXI_VK_BINDINGS];
    VkWriteDescriptorSet writes[WEBPXI_VK_BINDINGS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        VkWriteDescriptorSet *const write = &writes[count];
        WEBPXI_VK_CLEAR(*write, WRITE_DESCRIPTOR_SET);
        write->dstSet = descriptors->set;
        write->dstBinding = i;
        write->descriptorCount = 1;
        write->descriptorType = webpxi_vk_binding_type(i);
        if (i < WEBPXI_VK_BINDING_STATE) {
            write->pImageInfo = &bindings->images[i];
            if (write->pImageInfo->imageView) count++;
        } else {
            const VkDescriptorBufferInfo whole = {bindings->buffers[i - WEBPXI_VK_BINDING_STATE], 0, VK_WHOLE_SIZE};
            buffers[i] = whole;
            write->pBufferInfo = &buffers[i];
            if (whole.buffer) count++;
        }
    }
    device->call.UpdateDescriptorSets(device->handle, count, writes, 0, NULL);
}

#endif
