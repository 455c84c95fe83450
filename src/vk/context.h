/* A webpx_vk, and the jobs that it owns. */
#ifndef WEBPXI_VK_CONTEXT_H
#define WEBPXI_VK_CONTEXT_H

#include "record/pipelines.h"
#include "record/workspace.h"
#include "device/queue.h"

/* An ended job stays in the list, to lend its workspace to a later one. */
struct webpx_vk_job {
    webpx_vk *owner;
    webpx_vk_job *next;
    int is_open;
    webpxi_vk_plan plan;
    webpxi_vk_workspace work;
    webpx_buffer lent; /* by webpx_vk_peek */
};

struct webpx_vk {
    webpxi_vk_device device;
    webpxi_vk_pipelines pipelines;
    webpxi_vk_queue queue;
    webpx_vk_job *jobs;
    uint64_t learned_room; /* what the blocking call's scans have needed, with some to spare */
};

WEBPX_API void webpx_vk_destroy(webpx_vk *vk) {
    webpx_allocator allocator;
    if (!vk) return;
    allocator = vk->device.allocator;
    webpxi_vk_close_queue(&vk->device, &vk->queue);
    while (vk->jobs) {
        webpx_vk_job *const job = vk->jobs;
        vk->jobs = job->next;
        webpx_buffer_free(&job->lent);
        webpxi_vk_release_workspace(&vk->device, &job->work);
        webpxi_allocator_free(&allocator, job);
    }
    webpxi_vk_release_pipelines(&vk->device, &vk->pipelines);
    webpxi_allocator_free(&allocator, vk);
}

WEBPX_API void webpx_vk_trim(webpx_vk *vk) {
    if (!vk) return;
    for (webpx_vk_job *job = vk->jobs; job; job = job->next) {
        if (!job->is_open) webpxi_vk_release_workspace(&vk->device, &job->work);
    }
    vk->learned_room = 0;
}

WEBPX_API const webpx_error *webpx_vk_create(const webpx_vk_desc *desc, webpx_vk **out) {
    webpxi_vk_device device;
    const webpx_error *error;
    void *block;
    webpx_vk *vk;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    if (!desc || !desc->get_instance_proc_addr || !desc->instance || !desc->physical_device || !desc->device)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "desc needs get_instance_proc_addr, instance, physical_device and device");
    WEBPXI_TRY(webpxi_vk_open_device(&device, desc));
    WEBPXI_TRY(webpxi_vk_host_alloc(&desc->allocator, sizeof *vk, &block));
    vk = (webpx_vk *)block;
    vk->device = device;
    vk->pipelines.cache = desc->pipeline_cache;
    vk->queue.handle = desc->queue;
    vk->queue.family = desc->queue_family;
    error = webpxi_vk_create_layouts(&vk->device, &vk->pipelines);
    if (!error && desc->queue) error = webpxi_vk_open_queue(&vk->device, &vk->queue);
    if (error) {
        webpx_vk_destroy(vk);
        return error;
    }
    *out = vk;
    return NULL;
}

#endif
