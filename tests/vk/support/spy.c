#include "spy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../support/files.h"
#include "recycler.h"
#include "spirv.h"

enum { DEVICE_TYPE, COHERENT_TYPE, CACHED_TYPE, ATOM = 256, RUBBISH = 0xa5, MOST_BLOCKS = 256 };

typedef struct memory_block {
    VkDeviceMemory handle;
    VkDeviceSize size;
    uint32_t type;
    uint8_t *real;  /* NULL if the host cannot reach it */
    uint8_t *cache; /* what the library sees of the cached type */
    VkBuffer buffer;
} memory_block;

spy_state spy;
static memory_block blocks[MOST_BLOCKS];
static VkPhysicalDeviceMemoryProperties real_memory;
static uint32_t really_allowed_types;
static const uint32_t *last_shader;
static VkBuffer indirect_buffer;

static memory_block *find_block(VkDeviceMemory handle);

static void demand(int holds, const char *rule) {
    if (holds) return;
    printf("  misuse of Vulkan: %s\n", rule);
    spy.misuses++;
}

static int fails(const char *function) {
    if (++spy.calls != spy.failing_call) return 0;
    spy.failed_function = function;
    return 1;
}

#define FAIL_ON_REQUEST()                                                                                              \
    if (fails(__func__)) return spy.failure

/* Vulkan leaves the outputs of a failed call undefined. */
#define FAIL_AND_SPOIL(out, type)                                                                                      \
    if (fails(__func__)) return memset(out, RUBBISH, sizeof(type)), spy.failure

static void count_object(int change, const VkAllocationCallbacks *callbacks) {
    demand(callbacks == spy.callbacks, "the caller's VkAllocationCallbacks were not passed");
    spy.live_objects += change;
}

#define SPY_ON_DESTROY(Name)                                                                                           \
    static void Destroy##Name(VkDevice device, Vk##Name object, const VkAllocationCallbacks *callbacks) {              \
        count_object(object ? -1 : 0, callbacks);                                                                      \
        vkDestroy##Name(device, object, callbacks);                                                                    \
    }

#define SPY_ON_OBJECT(Name)                                                                                            \
    static VkResult Create##Name(VkDevice device, const Vk##Name##CreateInfo *info,                                    \
                                 const VkAllocationCallbacks *callbacks, Vk##Name *out) {                              \
        FAIL_AND_SPOIL(out, Vk##Name);                                                                                 \
        count_object(1, callbacks);                                                                                    \
        return vkCreate##Name(device, info, callbacks, out);                                                           \
    }                                                                                                                  \
    SPY_ON_DESTROY(Name)

#define SPY_ON_RECYCLED(Name)                                                                                          \
    static void Destroy##Name(VkDevice device, Vk##Name object, const VkAllocationCallbacks *callbacks) {              \
        count_object(object ? -1 : 0, callbacks);                                                                      \
        if (!spy.recycles_pipelines) vkDestroy##Name(device, object, callbacks);                                       \
    }

/* clang-format off */
#define EACH_OBJECT(X) X(Buffer) X(DescriptorPool) X(CommandPool) X(Fence)

#define EACH_LAYOUT(X) X(DescriptorSetLayout) X(PipelineLayout)

#define EACH_INSPECTED_OBJECT(X) X(Image) X(ImageView) X(ShaderModule)

#define EACH_OTHER_FUNCTION(X) \
    X(GetPhysicalDeviceProperties) X(GetPhysicalDeviceMemoryProperties) \
    X(GetBufferMemoryRequirements) X(GetImageMemoryRequirements) X(BindBufferMemory) X(BindImageMemory) \
    X(AllocateMemory) X(FreeMemory) X(MapMemory) X(FlushMappedMemoryRanges) X(InvalidateMappedMemoryRanges) \
    X(CreateComputePipelines) X(DestroyPipeline) X(AllocateDescriptorSets) X(AllocateCommandBuffers) \
    X(ResetCommandPool) X(BeginCommandBuffer) X(EndCommandBuffer) X(ResetFences) X(QueueSubmit) X(WaitForFences) \
    X(GetPhysicalDeviceFormatProperties) X(CmdUpdateBuffer) X(CmdPipelineBarrier) X(CmdDispatch) \
    X(CmdDispatchIndirect) X(GetDeviceProcAddr)

EACH_OBJECT(SPY_ON_OBJECT)
EACH_INSPECTED_OBJECT(SPY_ON_DESTROY)
EACH_LAYOUT(SPY_ON_RECYCLED)
SPY_ON_RECYCLED(Pipeline)
/* clang-format on */

static VkResult CreateDescriptorSetLayout(VkDevice device, const VkDescriptorSetLayoutCreateInfo *info,
                                          const VkAllocationCallbacks *callbacks, VkDescriptorSetLayout *out) {
    FAIL_AND_SPOIL(out, VkDescriptorSetLayout);
    count_object(1, callbacks);
    if (spy.recycles_pipelines) return recycled_set_layout(device, info, out);
    return vkCreateDescriptorSetLayout(device, info, callbacks, out);
}

static VkResult CreatePipelineLayout(VkDevice device, const VkPipelineLayoutCreateInfo *info,
                                     const VkAllocationCallbacks *callbacks, VkPipelineLayout *out) {
    FAIL_AND_SPOIL(out, VkPipelineLayout);
    count_object(1, callbacks);
    if (spy.recycles_pipelines) return recycled_layout(device, info, out);
    return vkCreatePipelineLayout(device, info, callbacks, out);
}

static VkResult CreateImage(VkDevice device, const VkImageCreateInfo *info, const VkAllocationCallbacks *callbacks,
                            VkImage *out) {
    FAIL_AND_SPOIL(out, VkImage);
    VkImageCreateInfo readable = *info;
    readable.usage |= VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
    count_object(1, callbacks);
    const VkResult result = vkCreateImage(device, &readable, callbacks, out);
    if (info->usage & VK_IMAGE_USAGE_STORAGE_BIT) {
        spy.scaled_image = *out;
        spy.scaled_images++;
    }
    return result;
}

static VkResult CreateImageView(VkDevice device, const VkImageViewCreateInfo *info,
                                const VkAllocationCallbacks *callbacks, VkImageView *out) {
    FAIL_AND_SPOIL(out, VkImageView);
    const VkComponentMapping swizzle = info->components;
    demand(!swizzle.r && !swizzle.g && !swizzle.b && !swizzle.a, "a swizzle, which the portability subset may lack");
    count_object(1, callbacks);
    return vkCreateImageView(device, info, callbacks, out);
}

static VkResult CreateShaderModule(VkDevice device, const VkShaderModuleCreateInfo *info,
                                   const VkAllocationCallbacks *callbacks, VkShaderModule *out) {
    FAIL_AND_SPOIL(out, VkShaderModule);
    const shader_facts facts = inspect_shader(info);
    demand(!facts.has_specialized_array, "an array sized by a specialisation constant, which MoltenVK mistranslates");
    demand(facts.shared_bytes <= 16384, "more shared memory than every device has");
    last_shader = info->pCode;
    count_object(1, callbacks);
    return vkCreateShaderModule(device, info, callbacks, out);
}

static VkResult CreateComputePipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                       const VkComputePipelineCreateInfo *infos, const VkAllocationCallbacks *callbacks,
                                       VkPipeline *out) {
    FAIL_AND_SPOIL(out, VkPipeline);
    demand(cache == spy.cache, "the caller's pipeline cache was not passed");
    count_object((int)count, callbacks);
    spy.pipelines += (int)count;
    if (spy.recycles_pipelines) return recycled_pipeline(device, infos, last_shader, out);
    return vkCreateComputePipelines(device, cache, count, infos, callbacks, out);
}

static VkResult AllocateDescriptorSets(VkDevice device, const VkDescriptorSetAllocateInfo *info, VkDescriptorSet *out) {
    FAIL_AND_SPOIL(out, VkDescriptorSet);
    return vkAllocateDescriptorSets(device, info, out);
}

static VkResult AllocateCommandBuffers(VkDevice device, const VkCommandBufferAllocateInfo *info, VkCommandBuffer *out) {
    FAIL_AND_SPOIL(out, VkCommandBuffer);
    return vkAllocateCommandBuffers(device, info, out);
}

static VkResult BindBufferMemory(VkDevice device, VkBuffer buffer, VkDeviceMemory memory, VkDeviceSize offset) {
    FAIL_ON_REQUEST();
    find_block(memory)->buffer = buffer;
    return vkBindBufferMemory(device, buffer, memory, offset);
}

static VkResult BindImageMemory(VkDevice device, VkImage image, VkDeviceMemory memory, VkDeviceSize offset) {
    FAIL_ON_REQUEST();
    return vkBindImageMemory(device, image, memory, offset);
}

static VkResult ResetCommandPool(VkDevice device, VkCommandPool pool, VkCommandPoolResetFlags flags) {
    FAIL_ON_REQUEST();
    return vkResetCommandPool(device, pool, flags);
}

static VkResult BeginCommandBuffer(VkCommandBuffer commands, const VkCommandBufferBeginInfo *info) {
    FAIL_ON_REQUEST();
    return vkBeginCommandBuffer(commands, info);
}

static VkResult EndCommandBuffer(VkCommandBuffer commands) {
    FAIL_ON_REQUEST();
    return vkEndCommandBuffer(commands);
}

static VkResult ResetFences(VkDevice device, uint32_t count, const VkFence *fences) {
    FAIL_ON_REQUEST();
    return vkResetFences(device, count, fences);
}

static VkResult QueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo *infos, VkFence fence) {
    const VkTimelineSemaphoreSubmitInfo *const timeline = infos->pNext;
    FAIL_ON_REQUEST();
    spy.submissions++;
    if (timeline && infos->commandBufferCount && infos->waitSemaphoreCount)
        spy.awaited_value = timeline->pWaitSemaphoreValues[0];
    return vkQueueSubmit(queue, count, infos, fence);
}

static VkResult WaitForFences(VkDevice device, uint32_t count, const VkFence *fences, VkBool32 all, uint64_t timeout) {
    FAIL_ON_REQUEST();
    return vkWaitForFences(device, count, fences, all, timeout);
}

static void CmdUpdateBuffer(VkCommandBuffer commands, VkBuffer buffer, VkDeviceSize offset, VkDeviceSize size,
                            const void *data) {
    spy.commands++;
    vkCmdUpdateBuffer(commands, buffer, offset, size, data);
}

static void CmdDispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z) {
    demand(x <= 65535 && y <= 65535 && z <= 65535, "more workgroups than every device takes");
    spy.commands++;
    spy.dispatches++;
    vkCmdDispatch(commands, x, y, z);
}

static void CmdDispatchIndirect(VkCommandBuffer commands, VkBuffer buffer, VkDeviceSize offset) {
    indirect_buffer = buffer;
    spy.commands++;
    spy.dispatches++;
    vkCmdDispatchIndirect(commands, buffer, offset);
}

static void CmdPipelineBarrier(VkCommandBuffer commands, VkPipelineStageFlags from, VkPipelineStageFlags to,
                               VkDependencyFlags flags, uint32_t count, const VkMemoryBarrier *memory,
                               uint32_t buffer_count, const VkBufferMemoryBarrier *buffers, uint32_t image_count,
                               const VkImageMemoryBarrier *images) {
    spy.commands++;
    spy.barriers++;
    vkCmdPipelineBarrier(commands, from, to, flags, count, memory, buffer_count, buffers, image_count, images);
}

static void GetPhysicalDeviceFormatProperties(VkPhysicalDevice physical, VkFormat format, VkFormatProperties *out) {
    vkGetPhysicalDeviceFormatProperties(physical, format, out);
    if (spy.lacks_rgba16 && format == VK_FORMAT_R16G16B16A16_UNORM) memset(out, 0, sizeof *out);
}

static void GetPhysicalDeviceProperties(VkPhysicalDevice physical, VkPhysicalDeviceProperties *out) {
    vkGetPhysicalDeviceProperties(physical, out);
    out->limits.nonCoherentAtomSize = ATOM;
    if (spy.largest_buffer) out->limits.maxStorageBufferRange = spy.largest_buffer;
}

static void GetPhysicalDeviceMemoryProperties(VkPhysicalDevice physical, VkPhysicalDeviceMemoryProperties *out) {
    vkGetPhysicalDeviceMemoryProperties(physical, &real_memory);
    *out = (VkPhysicalDeviceMemoryProperties){
        .memoryTypeCount = spy.memory == SPY_DISCRETE   ? 3
                           : spy.memory == SPY_UNCACHED ? 2
                                                        : 1,
        .memoryTypes = {{VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0},
                        {VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT, 0},
                        {VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT, 0}},
        .memoryHeapCount = 1};
}

static void GetBufferMemoryRequirements(VkDevice device, VkBuffer buffer, VkMemoryRequirements *out) {
    vkGetBufferMemoryRequirements(device, buffer, out);
    demand(out->size <= (spy.largest_buffer ? spy.largest_buffer + ATOM : 128u << 20), "a buffer past the limit");
    really_allowed_types = out->memoryTypeBits;
    out->memoryTypeBits = 1 << DEVICE_TYPE | 1 << COHERENT_TYPE | 1 << CACHED_TYPE;
}

static void GetImageMemoryRequirements(VkDevice device, VkImage image, VkMemoryRequirements *out) {
    vkGetImageMemoryRequirements(device, image, out);
    really_allowed_types = out->memoryTypeBits;
    out->memoryTypeBits = 1 << DEVICE_TYPE;
}

static memory_block *find_block(VkDeviceMemory handle) {
    for (int i = 0; i < MOST_BLOCKS; i++) {
        if (blocks[i].handle == handle) return &blocks[i];
    }
    printf("  the spy does not know this memory, or has too many blocks\n");
    exit(EXIT_FAILURE);
}

static int is_really_coherent(uint32_t type) {
    return (real_memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) != 0;
}

static VkResult AllocateMemory(VkDevice device, const VkMemoryAllocateInfo *info,
                               const VkAllocationCallbacks *callbacks, VkDeviceMemory *out) {
    FAIL_AND_SPOIL(out, VkDeviceMemory);
    VkMemoryAllocateInfo real = *info;
    for (real.memoryTypeIndex = 0;; real.memoryTypeIndex++) {
        const int suits = info->memoryTypeIndex == DEVICE_TYPE || is_really_coherent(real.memoryTypeIndex);
        if (suits && (really_allowed_types >> real.memoryTypeIndex & 1)) break;
    }
    VkResult result = vkAllocateMemory(device, &real, callbacks, out);
    if (result) return result;
    memory_block *block = find_block(VK_NULL_HANDLE);
    *block = (memory_block){*out, info->allocationSize, info->memoryTypeIndex, NULL, NULL, VK_NULL_HANDLE};
    void *mapped = NULL;
    if (is_really_coherent(real.memoryTypeIndex)) result = vkMapMemory(device, *out, 0, VK_WHOLE_SIZE, 0, &mapped);
    if (mapped) block->real = memset(mapped, RUBBISH, (size_t)block->size);
    count_object(1, callbacks);
    spy.memory_allocations++;
    spy.memory_bytes += block->size;
    if (spy.memory_bytes > spy.peak_memory_bytes) spy.peak_memory_bytes = spy.memory_bytes;
    return result;
}

static void FreeMemory(VkDevice device, VkDeviceMemory memory, const VkAllocationCallbacks *callbacks) {
    memory_block *block = find_block(memory);
    count_object(-1, callbacks);
    spy.memory_bytes -= block->size;
    free(block->cache);
    memset(block, 0, sizeof *block);
    vkFreeMemory(device, memory, callbacks);
}

static VkResult MapMemory(VkDevice device, VkDeviceMemory memory, VkDeviceSize offset, VkDeviceSize size,
                          VkMemoryMapFlags flags, void **out) {
    FAIL_AND_SPOIL(out, void *);
    (void)device, (void)size, (void)flags;
    memory_block *block = find_block(memory);
    demand(block->type == (spy.memory == SPY_DISCRETE ? CACHED_TYPE : COHERENT_TYPE), "mapping the wrong memory type");
    if (block->type == CACHED_TYPE)
        block->cache = memset(must_alloc((size_t)block->size), RUBBISH, (size_t)block->size);
    *out = (block->cache ? block->cache : block->real) + offset;
    return VK_SUCCESS;
}

static VkResult exchange(uint32_t count, const VkMappedMemoryRange *range, int to_host) {
    for (; count--; range++) {
        const memory_block *block = find_block(range->memory);
        const VkDeviceSize size = range->size == VK_WHOLE_SIZE ? block->size - range->offset : range->size;
        const int is_valid = range->offset % ATOM == 0 && size % ATOM == 0 && range->offset + size <= block->size;
        demand(is_valid, "a mapped range is not whole atoms within its memory");
        if (!is_valid || !block->cache) continue;
        memcpy((to_host ? block->cache : block->real) + range->offset,
               (to_host ? block->real : block->cache) + range->offset, (size_t)size);
        if (to_host) spy.invalidated_bytes += size;
    }
    return VK_SUCCESS;
}

static VkResult FlushMappedMemoryRanges(VkDevice device, uint32_t count, const VkMappedMemoryRange *ranges) {
    FAIL_ON_REQUEST();
    (void)device;
    return exchange(count, ranges, 0);
}

static VkResult InvalidateMappedMemoryRanges(VkDevice device, uint32_t count, const VkMappedMemoryRange *ranges) {
    FAIL_ON_REQUEST();
    (void)device;
    return exchange(count, ranges, 1);
}

uint64_t spy_bytes_sent_to_host(void) {
    uint64_t count = 0;
    for (const memory_block *block = blocks; block < blocks + MOST_BLOCKS; block++) {
        for (size_t i = 0; block->type != DEVICE_TYPE && i < block->size; i++) count += block->real[i] != RUBBISH;
    }
    return count;
}

const void *spy_indirect_buffer(void) {
    for (const memory_block *block = blocks; block < blocks + MOST_BLOCKS; block++) {
        if (block->buffer == indirect_buffer) return block->real;
    }
    return NULL;
}

int spy_is_mapped_and_flushed(webpx_bytes bytes) {
    for (const memory_block *block = blocks; block < blocks + MOST_BLOCKS; block++) {
        const uintptr_t offset = (uintptr_t)bytes.data - (uintptr_t)(block->cache ? block->cache : block->real);
        if (block->type != DEVICE_TYPE && offset < block->size && bytes.size <= block->size - offset)
            return !memcmp(bytes.data, block->real + offset, bytes.size);
    }
    return 0;
}

static PFN_vkVoidFunction GetDeviceProcAddr(VkDevice device, const char *name);

static PFN_vkVoidFunction substitute(const char *name, PFN_vkVoidFunction real) {
    if (spy.missing_function && !strcmp(name, spy.missing_function)) return NULL;
#define OFFER(Name)                                                                                                    \
    if (!strcmp(name, "vk" #Name)) return (PFN_vkVoidFunction)(PFN_vk##Name){Name};
#define OFFER_BOTH(Name) OFFER(Create##Name) OFFER(Destroy##Name)
    EACH_OBJECT(OFFER_BOTH)
    EACH_LAYOUT(OFFER_BOTH)
    EACH_INSPECTED_OBJECT(OFFER_BOTH)
    EACH_OTHER_FUNCTION(OFFER)
    return real;
}

static PFN_vkVoidFunction GetDeviceProcAddr(VkDevice device, const char *name) {
    return substitute(name, vkGetDeviceProcAddr(device, name));
}

static PFN_vkVoidFunction GetInstanceProcAddr(VkInstance instance, const char *name) {
    return substitute(name, vkGetInstanceProcAddr(instance, name));
}

static void *allocate(void *user, size_t size) {
    (void)user;
    if (++spy.allocations == spy.failing_allocation) return NULL;
    spy.live_allocations++;
    return memset(must_alloc(size), RUBBISH, size);
}

static void release(void *user, void *block) {
    (void)user;
    spy.live_allocations--;
    free(block);
}

void spy_on(webpx_vk_desc *desc) {
    desc->get_instance_proc_addr = GetInstanceProcAddr;
    desc->allocator = (webpx_allocator){allocate, release, NULL};
}
