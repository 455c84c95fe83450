/* Stands between the library and Vulkan. It counts, fails calls on request, and is as strict as a discrete GPU where
   lavapipe forgives: device memory cannot be mapped, cached memory is not coherent, and new memory holds rubbish.
   It also refuses what MoltenVK cannot do. */
#ifndef TESTS_SPY_H
#define TESTS_SPY_H

#include "../../../src/vk/api.h"

typedef enum spy_memory {
    SPY_DISCRETE,  /* device-local; coherent; cached but not coherent */
    SPY_UNCACHED,  /* device-local; coherent */
    SPY_UNMAPPABLE /* device-local alone, which Vulkan forbids */
} spy_memory;

typedef struct spy_state {
    /* What to pretend. The first four are read when an encoder is created. */
    spy_memory memory;
    uint32_t largest_buffer; /* 0: the device's. A small one brings bands and pages within reach of small pictures */
    const char *missing_function;
    int lacks_rgba16;
    int failing_call; /* counted as `calls` is; 0: none */
    VkResult failure;
    int failing_allocation; /* counted as `allocations` is; 0: none */
    int recycles_pipelines; /* set by rig_recycle_pipelines */

    /* What happened. */
    int calls; /* that can fail */
    const char *failed_function;
    int allocations, live_allocations; /* on the host */
    int live_objects;
    int memory_allocations, pipelines, submissions, commands, dispatches, barriers;
    VkImage scaled_image; /* the last one made for a shader to write; it can be copied from */
    int scaled_images;
    int misuses;
    const VkAllocationCallbacks *callbacks; /* that every call must pass */
    VkPipelineCache cache;                  /* likewise */
    uint64_t memory_bytes, peak_memory_bytes, invalidated_bytes;
    uint64_t awaited_value; /* of the timeline that the last commands waited for */
} spy_state;

extern spy_state spy;

/* Points a description at the spy's loader and allocator. */
void spy_on(webpx_vk_desc *desc);

/* How many bytes of the library's mapped memory differ from the rubbish that it began with. */
uint64_t spy_bytes_sent_to_host(void);

/* What the last indirect dispatch took its size from; NULL if the host cannot read that memory. */
const void *spy_indirect_buffer(void);

/* Whether the bytes lie in the library's mapped memory, and the device sees them too. */
int spy_is_mapped_and_flushed(webpx_bytes bytes);

#endif
