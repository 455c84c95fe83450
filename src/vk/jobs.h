/* Encoding in the caller's command buffer. */
#ifndef WEBPXI_VK_JOBS_H
#define WEBPXI_VK_JOBS_H

#include "context.h"
#include "record/commands.h"
#include "file.h"

WEBPX_API void webpx_vk_discard(webpx_vk_job *job) {
    if (!job) return;
    webpxi_vk_release_views(&job->owner->device, &job->work);
    webpx_buffer_free(&job->lent);
    job->is_open = 0;
}

static inline const webpx_error *webpxi_vk_find_idle_job(webpx_vk *vk, webpx_vk_job **out) {
    webpx_vk_job **link = &vk->jobs;
    while (*link && (*link)->is_open) link = &(*link)->next;
    if (!*link) {
        void *block;
        WEBPXI_TRY(webpxi_vk_host_alloc(&vk->device.allocator, sizeof **link, &block));
        *link = (webpx_vk_job *)block;
        (*link)->owner = vk;
    }
    *out = *link;
    return NULL;
}

/* Records nothing if it fails. Either way the job is open afterwards. */
static inline const webpx_error *webpxi_vk_record_job(webpx_vk_job *job, VkCommandBuffer commands,
                                                      const webpxi_vk_plan *plan, uint64_t room) {
    webpx_vk *const vk = job->owner;
    webpxi_vk_recorder recorder;
    memset(&recorder, 0, sizeof recorder);
    recorder.call = &vk->device.call;
    recorder.plan = plan;
    recorder.work = &job->work;
    recorder.commands = commands;
    recorder.layout = vk->pipelines.layout;
    job->is_open = 1;
    job->plan = *plan;
    WEBPXI_TRY(webpxi_vk_reserve_pipelines(&vk->device, &vk->pipelines, plan, recorder.pipelines));
    WEBPXI_TRY(webpxi_vk_prepare_workspace(&vk->device, &job->work, vk->pipelines.set_layout, plan, room));
    webpxi_vk_record_picture(&recorder);
    return NULL;
}

WEBPX_API const webpx_error *webpx_vk_record(webpx_vk *vk, VkCommandBuffer commands, const webpx_vk_source *source,
                                             const webpx_jpeg_options *options, webpx_vk_job **out) {
    webpxi_vk_plan plan;
    webpx_vk_job *job;
    const webpx_error *error;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    if (!vk || !commands) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the webpx_vk or the command buffer is NULL");
    WEBPXI_TRY(webpxi_vk_make_plan(&plan, source, options, &vk->device.limits));
    if (source->wait_semaphore || source->signal_semaphore)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "webpx_vk_record does not submit: give the semaphores to your own submission");
    WEBPXI_TRY(webpxi_vk_find_idle_job(vk, &job));
    error = webpxi_vk_record_job(job, commands, &plan, plan.max_scan);
    if (error) {
        webpx_vk_discard(job);
        return error;
    }
    *out = job;
    return NULL;
}

static inline const webpx_error *webpxi_vk_find_file(const webpx_vk_job *job, webpxi_vk_file *file) {
    if (!job || !job->is_open) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the job is NULL, or has already ended");
    return webpxi_vk_read_receipt(file, &job->owner->device, &job->work, &job->plan);
}

WEBPX_API const webpx_error *webpx_vk_collect(webpx_vk_job *job, webpx_buffer *out) {
    const webpx_error *error;
    webpxi_vk_file file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    error = webpxi_vk_find_file(job, &file);
    if (error && error->code == WEBPX_BAD_ARGUMENT) return error; /* the device may yet use its memory */
    if (!error) error = webpxi_vk_copy_file(&file, (uint8_t *)job->plan.options.dst, out);
    webpx_vk_discard(job);
    return error;
}

WEBPX_API const webpx_error *webpx_vk_peek(webpx_vk_job *job, webpx_bytes *out) {
    const webpx_error *error = NULL;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!job || !job->lent.data) {
        webpxi_vk_file file;
        WEBPXI_TRY(webpxi_vk_find_file(job, &file));
        webpx_buffer_free(&job->lent);
        error = webpxi_vk_lend_file(&file, &job->lent);
    }
    out->data = job->lent.data;
    out->size = job->lent.size;
    return error;
}

#endif
