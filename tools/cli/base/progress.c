#include "progress.h"

#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double first_drawing_delay = 0.25, drawing_interval = 0.1;

static pthread_mutex_t screen = PTHREAD_MUTEX_INITIALIZER;
static int is_wanted; /* set before any thread starts */
static struct {
    int is_drawn, files, files_done;
    double done, next_drawing;
    const char *step;
} bar;

static __thread struct {
    double share, done;
    int index[PROGRESS_LEVELS], count[PROGRESS_LEVELS];
} file;

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void progress_start(int file_count) {
    is_wanted = isatty(STDERR_FILENO);
    bar.files = file_count;
    bar.next_drawing = seconds_now() + first_drawing_delay;
}

static void draw(void) {
    static const char full[] = "##############################";
    const int length = (int)sizeof full - 1;
    if (bar.files > 1)
        fprintf(stderr, "\r%d/%d files", bar.files_done, bar.files);
    else
        fprintf(stderr, "\r%s", bar.step);
    fprintf(stderr, " [%-*.*s] %3d%%\033[K", length, (int)(bar.done * length), full, (int)(bar.done * 100));
    fflush(stderr);
    bar.is_drawn = 1;
    bar.next_drawing = seconds_now() + drawing_interval;
}

/* The bar never goes back, even when work is done again. */
static void advance_to(double done) {
    if (done <= file.done) return;
    bar.done += (done - file.done) * file.share;
    file.done = done;
}

void progress_begin_file(double share) {
    file.share = share;
    file.done = 0;
    progress_at(PROGRESS_INPUT, 0, 1);
}

void progress_end_file(void) {
    progress_pause();
    advance_to(1);
    if (++bar.files_done == bar.files) bar.is_drawn = 0;
    progress_resume();
}

void progress_at(progress_level level, int index, int count) {
    for (int i = (int)level; i < PROGRESS_LEVELS; i++, index = 0, count = 1)
        file.index[i] = index, file.count[i] = count;
}

int progress_show(void *step, float done) {
    if (!is_wanted) return 0;
    double of_file = done;
    for (int i = PROGRESS_LEVELS - 1; i >= 0; i--) of_file = (file.index[i] + of_file) / file.count[i];
    pthread_mutex_lock(&screen);
    advance_to(of_file);
    bar.step = step;
    if (seconds_now() >= bar.next_drawing) draw();
    pthread_mutex_unlock(&screen);
    return 0;
}

void progress_pause(void) {
    pthread_mutex_lock(&screen);
    if (!bar.is_drawn) return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
}

void progress_resume(void) {
    if (bar.is_drawn) draw();
    pthread_mutex_unlock(&screen);
}
