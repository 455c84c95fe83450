/* Errors are constants, each written where it arises. */
#ifndef WEBPXI_ERRORS_H
#define WEBPXI_ERRORS_H

#include "../api.h"

#define WEBPXI_FAIL(code, message)                                                                                     \
    do {                                                                                                               \
        static const webpx_error webpxi_failure = {code, message, 0};                                                  \
        return &webpxi_failure;                                                                                        \
    } while (0)

#define WEBPXI_TRY(call)                                                                                               \
    do {                                                                                                               \
        const webpx_error *webpxi_tried = (call);                                                                      \
        if (webpxi_tried) return webpxi_tried;                                                                         \
    } while (0)

static inline int webpxi_is_truncation(const webpx_error *error) {
    return error && error->code == WEBPX_TRUNCATED;
}

#endif
