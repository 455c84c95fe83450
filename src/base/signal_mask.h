/* The signal mask under which POSIX threads are started. */
#ifndef WEBPXI_SIGNAL_MASK_H
#define WEBPXI_SIGNAL_MASK_H

#if defined(__wasm__)

typedef int webpxi_signal_set;
#define webpxi_block_signals(former) ((void)(former))
#define webpxi_restore_signals(former) ((void)(former))

#else

#include <signal.h>
#include <stddef.h>

#if defined(__linux__) && !defined(__ANDROID__)

/* Under -std=c99 Linux's C libraries hide these, and a header comes too late to ask for them. */
typedef struct webpxi_signal_set {
    unsigned long bits[128 / sizeof(unsigned long)];
} webpxi_signal_set;

extern int webpxi_sigfillset(webpxi_signal_set *) __asm__("sigfillset");
extern int webpxi_sigdelset(webpxi_signal_set *, int) __asm__("sigdelset");
extern int webpxi_pthread_sigmask(int, const webpxi_signal_set *, webpxi_signal_set *) __asm__("pthread_sigmask");

#if defined(__mips__) || defined(__alpha__)
#define WEBPXI_SIG_SETMASK 3
#elif defined(__sparc__)
#define WEBPXI_SIG_SETMASK 4
#else
#define WEBPXI_SIG_SETMASK 2
#endif

#else

typedef sigset_t webpxi_signal_set;
#define webpxi_sigfillset sigfillset
#define webpxi_sigdelset sigdelset
#define webpxi_pthread_sigmask pthread_sigmask
#define WEBPXI_SIG_SETMASK SIG_SETMASK

#endif

/* All but a thread's own faults: blocked, those would end the process without the host's crash handler. */
static inline void webpxi_block_signals(webpxi_signal_set *former) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS};
    webpxi_signal_set blocked;
    webpxi_sigfillset(&blocked);
    for (unsigned i = 0; i < sizeof faults / sizeof *faults; i++) webpxi_sigdelset(&blocked, faults[i]);
    webpxi_pthread_sigmask(WEBPXI_SIG_SETMASK, &blocked, former);
}

static inline void webpxi_restore_signals(const webpxi_signal_set *former) {
    webpxi_pthread_sigmask(WEBPXI_SIG_SETMASK, former, NULL);
}

#endif
#endif
