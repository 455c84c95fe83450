/* The caller's progress callback. */
#ifndef WEBPXI_PROGRESS_H
#define WEBPXI_PROGRESS_H

#include "errors.h"

typedef struct webpxi_progress {
    int (*callback)(void *user, float done);
    void *user;
} webpxi_progress;

/* For the calling thread only. */
static inline const webpx_error *webpxi_progress_report(const webpxi_progress *progress, int done, int total) {
    if (progress->callback && progress->callback(progress->user, (float)done / (float)total))
        WEBPXI_FAIL(WEBPX_CANCELLED, "cancelled by the progress callback");
    return NULL;
}

#endif
