/* Runs webpx on a small job system of the program's own, as a game engine would, and converts a picture with it. */
#define WEBPX_IMPLEMENTATION
#include "webpx.h"

#include "load_file.h"

#include <pthread.h>

enum { WORKERS = 4 };

/* One batch of jobs at a time. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    void (*job)(void *context, int index);
    void *context;
    int unstarted, unfinished, is_closing;
} queue = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL, NULL, 0, 0, 0};

static void *work(void *unused) {
    pthread_mutex_lock(&queue.lock);
    while (!queue.is_closing) {
        if (!queue.unstarted) {
            pthread_cond_wait(&queue.changed, &queue.lock);
            continue;
        }
        const int index = --queue.unstarted;
        pthread_mutex_unlock(&queue.lock);
        queue.job(queue.context, index);
        pthread_mutex_lock(&queue.lock);
        if (!--queue.unfinished) pthread_cond_broadcast(&queue.changed);
    }
    pthread_mutex_unlock(&queue.lock);
    return unused;
}

/* All that webpx asks: run the jobs, anywhere and in any order, and return when they have. */
static void run_jobs(void *user, void (*job)(void *context, int index), void *context, int count) {
    (void)user;
    pthread_mutex_lock(&queue.lock);
    queue.job = job;
    queue.context = context;
    queue.unstarted = queue.unfinished = count;
    pthread_cond_broadcast(&queue.changed);
    while (queue.unfinished) pthread_cond_wait(&queue.changed, &queue.lock);
    pthread_mutex_unlock(&queue.lock);
}

static const webpx_error *make_lossless(const unsigned char *file, size_t size) {
    const webpx_jobs jobs = {run_jobs, NULL};
    const webpx_decode_options reading = {.threads = WORKERS, .jobs = jobs};
    const webpx_encode_options writing = {.threads = WORKERS, .jobs = jobs};
    webpx_image image;
    webpx_buffer lossless = {0};
    const webpx_error *error = webpx_decode(file, size, &reading, &image);
    if (!error) error = webpx_vp8l_encode(image.pixels, image.width, image.height, &writing, &lossless);
    if (!error) fwrite(lossless.data, 1, lossless.size, stdout);
    webpx_buffer_free(&lossless);
    webpx_image_free(&image);
    return error;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: job_system IN.webp >LOSSLESS.webp\n", stderr);
        return 2;
    }
    size_t size;
    unsigned char *file = load_file(argv[1], &size);
    pthread_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++)
        if (pthread_create(workers + i, NULL, work, NULL)) exit(1);

    const webpx_error *error = make_lossless(file, size);
    if (error) fprintf(stderr, "%s: %s\n", argv[1], error->message);

    pthread_mutex_lock(&queue.lock);
    queue.is_closing = 1;
    pthread_cond_broadcast(&queue.changed);
    pthread_mutex_unlock(&queue.lock);
    for (int i = 0; i < WORKERS; i++) pthread_join(workers[i], NULL);
    free(file);
    return error != NULL;
}
