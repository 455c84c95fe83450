/* The library among threads: several calls at once, callbacks, and a system that has no thread to give. */
#define _GNU_SOURCE /* NOLINT: for pthread_setattr_default_np */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/paintings.h"
#include "../support/random_files.h"

#include <pthread.h>
#include <unistd.h>

/* Each kind of still picture, with enough work in it for a second thread. */
enum { STILL_KINDS = ANIMATED, SIDE = 560, LEAST_FILE_SIZE = 1 << 17, LEAST_LOSSY_SIZE = 1 << 15 };

typedef struct job {
    blob file, expected;
    pthread_t caller;
    int callbacks, strays, is_right, most_threads;
} job;

static job prepare(file_kind kind) {
    const size_t least_size = kind == LOSSY ? LEAST_LOSSY_SIZE : LEAST_FILE_SIZE;
    const webpx_error *error;
    rng random = {0};
    job work = {0};
    while (work.file.size < least_size) {
        free(work.file.data);
        work.file = random_file_of_kind(&random, kind, SIDE, SIDE);
    }
    work.expected = decoded_pixels(work.file, NULL, &error);
    return work;
}

static void release(job *work) {
    free(work->file.data);
    free(work->expected.data);
}

static void note_callback(job *work) {
    work->callbacks++;
    work->strays += !pthread_equal(work->caller, pthread_self());
}

static void *noted_alloc(void *work, size_t size) {
    note_callback(work);
    return malloc(size);
}

static void noted_free(void *work, void *block) {
    note_callback(work);
    free(block);
}

static int threads_in_process(void) {
    file_list tasks = list_files("/proc/self/task/"
                                 "*");
    const int count = tasks.count;
    file_list_free(&tasks);
    return count;
}

static int noted_progress(void *user, float done) {
    job *work = user;
    const int threads = done > 0 && done < 1 && work->most_threads ? threads_in_process() : 0;
    if (threads > work->most_threads) work->most_threads = threads;
    note_callback(work);
    return 0;
}

static void *perform(void *argument) {
    job *work = argument;
    const webpx_decode_options options = {
        .threads = 4, .progress = noted_progress, .progress_user = work, .allocator = {noted_alloc, noted_free, work}};
    const webpx_error *error;
    work->caller = pthread_self();
    const blob pixels = decoded_pixels(work->file, &options, &error);
    work->is_right = blobs_equal(work->expected, pixels);
    free(pixels.data);
    return NULL;
}

TEST threads_decode_at_once_and_each_gets_its_own_callbacks(void) {
    job originals[STILL_KINDS], jobs[2 * STILL_KINDS];
    pthread_t callers[COUNT_OF(jobs)];
    for (int i = 0; i < STILL_KINDS; i++) originals[i] = prepare((file_kind)i);
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        jobs[i] = originals[i % STILL_KINDS];
        if (pthread_create(&callers[i], NULL, perform, &jobs[i])) abort();
    }
    for (int i = 0; i < COUNT_OF(jobs); i++) pthread_join(callers[i], NULL);
    for (int i = 0; i < STILL_KINDS; i++) release(&originals[i]);
    for (int i = 0; i < COUNT_OF(jobs); i++) ASSERT(jobs[i].is_right && jobs[i].callbacks && !jobs[i].strays);
    PASS();
}

/* Gives the size of a file of several bands, or 0. */
static size_t encoded_size(job *work, int threads, int is_lossy) {
    const webpx_encode_options options = {.effort = 3,
                                          .threads = threads,
                                          .progress = noted_progress,
                                          .progress_user = work,
                                          .allocator = {noted_alloc, noted_free, work}};
    rng random = {1};
    const picture source = paint_picture(&random, PAINT_TEXT, 1024, is_lossy ? 400 : 200);
    webpx_buffer file;
    work->caller = pthread_self();
    const size_t size =
        (is_lossy ? webpx_vp8_encode : webpx_vp8l_encode)(source.pixels, source.width, source.height, &options, &file)
            ? 0
            : file.size;
    webpx_buffer_free(&file);
    free(source.pixels);
    return size;
}

TEST the_encoders_threads_leave_callbacks_to_the_caller(void) {
    for (int is_lossy = 0; is_lossy < 2; is_lossy++) {
        job work = {0};
        ASSERT(encoded_size(&work, 4, is_lossy) && work.callbacks && !work.strays);
    }
    PASS();
}

/* Setting most_threads has the callback count them. */
TEST threads_are_started_when_they_are_allowed(void) {
    encoded_size(&(job){0}, 4, 0); /* a sanitizer may start a thread of its own beside our first */
    usleep(100000);                /* a joined thread is listed for a moment longer */
    const int idle = threads_in_process();
    if (!idle) SKIPm("needs /proc");
    for (int kind = 0; kind < STILL_KINDS + 2; kind++) {
        job work = kind < STILL_KINDS ? prepare((file_kind)kind) : (job){0};
        for (int waits = 0; waits < 1000 && threads_in_process() > idle; waits++) usleep(1000);
        work.most_threads = idle;
        if (kind < STILL_KINDS) perform(&work);
        if (kind >= STILL_KINDS) encoded_size(&work, 4, kind > STILL_KINDS);
        release(&work);
        ASSERT(work.most_threads > idle);
    }
    PASS();
}

#ifdef __GLIBC__

static void *do_nothing(void *argument) {
    return argument;
}

/* No thread can start while the default stack is larger than the address space. */
TEST one_thread_finishes_if_no_other_can_start(void) {
    pthread_attr_t usual, impossible;
    pthread_t probe;
    int right = 0;
    ASSERT(!pthread_getattr_default_np(&usual) && !pthread_attr_init(&impossible));
    ASSERT(!pthread_attr_setstacksize(&impossible, SIZE_MAX / 16 * 15) && !pthread_setattr_default_np(&impossible));
    const int refusal = pthread_create(&probe, NULL, do_nothing, NULL);
    for (int i = 0; i < STILL_KINDS; i++) {
        job work = prepare((file_kind)i);
        perform(&work);
        right += work.is_right;
        release(&work);
    }
    job encoding = {0};
    const size_t size = encoded_size(&encoding, 4, 0), lossy_size = encoded_size(&encoding, 4, 1);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&impossible);
    ASSERT(refusal);
    ASSERT_EQ(STILL_KINDS, right);
    ASSERT(size && size == encoded_size(&encoding, 1, 0));
    ASSERT(lossy_size && lossy_size == encoded_size(&encoding, 1, 1));
    PASS();
}

#else

TEST one_thread_finishes_if_no_other_can_start(void) {
    SKIPm("needs glibc");
}

#endif

SUITE(threads) {
    RUN_TEST(threads_are_started_when_they_are_allowed);
    RUN_TEST(threads_decode_at_once_and_each_gets_its_own_callbacks);
    RUN_TEST(the_encoders_threads_leave_callbacks_to_the_caller);
    RUN_TEST(one_thread_finishes_if_no_other_can_start);
}
