/* Encoding on the caller's queue. It starts with room for a likely scan, and runs again if that was too little. */
#ifndef WEBPXI_VK_BLOCKING_H
#define WEBPXI_VK_BLOCKING_H

#include "jobs.h"

/* A busy photograph takes about 25 bytes a block at quality 90, and 60 at 100. */
static inline uint64_t webpxi_vk_likely_scan(const webpxi_vk_plan *plan) {
    const uint64_t blocks = (uint64_t)plan->parameters.mcu_count * plan->blocks_per_mcu;
    return WEBPXI_MIN(blocks * (plan->options.quality > 92 ? 64 : 32), plan->parameters.page_bytes / 2);
}

static inline const webpx_error *webpxi_vk_run_job(webpx_vk_job *job, const webpxi_vk_plan *plan,
                                                   webpxi_vk_semaphores *owed, webpxi_vk_file *file) {
    const webpx_vk *const vk = job->owner;
    const uint64_t room = WEBPXI_MAX(webpxi_vk_likely_scan(plan), vk->learned_room);
    WEBPXI_TRY(webpxi_vk_begin_commands(&vk->device, &vk->queue));
    WEBPXI_TRY(webpxi_vk_record_job(job, vk->queue.commands, plan, WEBPXI_MIN(room, plan->max_scan)));
    WEBPXI_VK_TRY(vk->device.call.EndCommandBuffer(vk->queue.commands));
    WEBPXI_TRY(webpxi_vk_submit_and_wait(&vk->device, &vk->queue, &vk->queue.commands, owed));
    return webpxi_vk_find_file(job, file);
}

static inline const webpx_error *webpxi_vk_encode(webpx_vk_job *job, const webpxi_vk_plan *plan,
                                                  webpxi_vk_semaphores *owed, webpx_buffer *out) {
    webpx_vk *const vk = job->owner;
    webpxi_vk_file file;
    WEBPXI_TRY(webpxi_vk_run_job(job, plan, owed, &file));
    if (file.scan_size > job->work.room && file.size <= plan->max_file) {
        const uint64_t learned_before = vk->learned_room;
        const webpx_error *error;
        vk->learned_room = file.scan_size + file.scan_size / 4;
        error = webpxi_vk_run_job(job, plan, owed, &file);
        /* If there was no memory for so much, later pictures must not ask for it too. */
        if (error) vk->learned_room = learned_before;
        WEBPXI_TRY(error);
    }
    return webpxi_vk_copy_file(&file, (uint8_t *)plan->options.dst, out);
}

WEBPX_API const webpx_error *webpx_vk_jpeg(webpx_vk *vk, const webpx_vk_source *source,
                                           const webpx_jpeg_options *options, webpx_buffer *out) {
    webpxi_vk_plan plan;
    webpxi_vk_semaphores owed;
    webpx_vk_job *job = NULL;
    const webpx_error *error;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!vk) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the webpx_vk is NULL");
    if (!vk->queue.handle) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "webpx_vk_jpeg needs a queue in webpx_vk_desc");
    WEBPXI_TRY(webpxi_vk_make_plan(&plan, source, options, &vk->device.limits));
    owed.wait = source->wait_semaphore;
    owed.signal = source->signal_semaphore;
    owed.wait_value = source->wait_value;
    owed.signal_value = source->signal_value;
    owed.has_timeline = source->timeline || source->wait_value || source->signal_value;

    error = webpxi_vk_find_idle_job(vk, &job);
    if (!error) error = webpxi_vk_encode(job, &plan, &owed, out);
    webpx_vk_discard(job);
    if (owed.wait || owed.signal) {
        const webpx_error *const unpaid = webpxi_vk_submit_and_wait(&vk->device, &vk->queue, NULL, &owed);
        if (unpaid) {
            webpx_buffer_free(out);
            return unpaid;
        }
    }
    return error;
}

#endif
