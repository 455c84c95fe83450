#include "signals.h"

#include <signal.h>
#include <unistd.h>

static int deferring_threads, pending_signal;

static void end_if_due(void) {
    const int number = __atomic_load_n(&pending_signal, __ATOMIC_SEQ_CST);
    if (!number || __atomic_load_n(&deferring_threads, __ATOMIC_SEQ_CST)) return;
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    __atomic_store_n(&pending_signal, number, __ATOMIC_SEQ_CST);
    end_if_due();
}

void catch_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction inherited; /* nohup's choice stands */
        if (!sigaction(endings[i], NULL, &inherited) && inherited.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    }
    signal(SIGXFSZ, SIG_IGN); /* the write then fails, and is reported */
}

void defer_signals(void) {
    __atomic_add_fetch(&deferring_threads, 1, __ATOMIC_SEQ_CST);
    if (!__atomic_load_n(&pending_signal, __ATOMIC_SEQ_CST)) return;
    allow_signals();
    for (;;) pause(); /* until the last writer ends the program */
}

void allow_signals(void) {
    __atomic_sub_fetch(&deferring_threads, 1, __ATOMIC_SEQ_CST);
    end_if_due();
}
