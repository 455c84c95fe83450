/* What every suite includes: the framework, the public API, and assertions about its errors. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include GREATEST_HEADER

#include "../../src/api.h"
#include "cpu_paths.h"
#include "files.h"
#include "random.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define ASSERT_OK(call)                                                                                                \
    do {                                                                                                               \
        const webpx_error *unexpected = (call);                                                                        \
        if (unexpected) FAILm(unexpected->message);                                                                    \
    } while (0)

/* The call must fail with this code and a message that holds these words. */
#define ASSERT_ERROR(wanted_code, words, call)                                                                         \
    do {                                                                                                               \
        const webpx_error *reported = (call);                                                                          \
        if (!reported) FAILm("succeeded: " #call);                                                                     \
        if (reported->code != (wanted_code) || !strstr(reported->message, words)) FAILm(reported->message);            \
    } while (0)

/* The conformance files and the corpus are no part of the project, so this is the one skip that NO_SKIPS allows. */
int lacks_shared_files(void);
#define NEED_SHARED()                                                                                                  \
    if (lacks_shared_files()) SKIPm("needs the files that SHARED names")

#define NEED_LIBWEBP()                                                                                                 \
    if (!HAVE_LIBWEBP) SKIPm("needs libwebp")
#define NEED_LIBPNG()                                                                                                  \
    if (!HAVE_LIBPNG) SKIPm("needs libpng")

#endif
