/* The system's threads behind one small interface. Without them no thread ever starts and locks do nothing, so
   callers need only the path that they have anyway for a thread that cannot start. */
#ifndef WEBPXI_THREADS_H
#define WEBPXI_THREADS_H

#include "platform.h"

#if defined(WEBPX_NO_THREADS) || (defined(__wasm__) && !defined(_REENTRANT))

#define WEBPXI_THREADS 0
typedef int webpxi_thread_handle;
typedef int webpxi_monitor;

#elif defined(_WIN32)

#define WEBPXI_THREADS 1
#include <process.h>

/* Declared exactly as windows.h does, so that a program may include both. */
#ifdef __cplusplus
extern "C" {
#endif
struct _RTL_SRWLOCK;
struct _RTL_CONDITION_VARIABLE;
__declspec(dllimport) void __stdcall AcquireSRWLockExclusive(struct _RTL_SRWLOCK *);
__declspec(dllimport) void __stdcall ReleaseSRWLockExclusive(struct _RTL_SRWLOCK *);
__declspec(dllimport) void __stdcall WakeConditionVariable(struct _RTL_CONDITION_VARIABLE *);
__declspec(dllimport) void __stdcall WakeAllConditionVariable(struct _RTL_CONDITION_VARIABLE *);
__declspec(dllimport) int __stdcall SleepConditionVariableSRW(struct _RTL_CONDITION_VARIABLE *, struct _RTL_SRWLOCK *,
                                                              unsigned long, unsigned long);
__declspec(dllimport) unsigned long __stdcall WaitForSingleObject(void *, unsigned long);
__declspec(dllimport) int __stdcall CloseHandle(void *);
#ifdef __cplusplus
}
#endif

typedef void *webpxi_thread_handle;
typedef struct webpxi_monitor {
    void *lock, *changed;
} webpxi_monitor;

#else

#define WEBPXI_THREADS 1
#include "signal_mask.h"

#include <pthread.h>

typedef pthread_t webpxi_thread_handle;
typedef struct webpxi_monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    unsigned wakings; /* which those who spin watch, without the lock */
    int spinners;
} webpxi_monitor;

#endif

typedef struct webpxi_thread {
    void (*work)(void *argument);
    void *argument;
    webpxi_thread_handle handle;
} webpxi_thread;

/* A monitor is a lock with one condition. Starting a thread and initialising a monitor return 0 on failure. */
#if !WEBPXI_THREADS

static inline int webpxi_thread_create(webpxi_thread *thread) {
    (void)thread;
    return 0;
}

#define webpxi_thread_join(thread) ((void)(thread))
#define webpxi_monitor_init(monitor) (*(monitor) = 1)
#define webpxi_monitor_destroy(monitor) ((void)(monitor))
#define webpxi_monitor_enter(monitor) ((void)(monitor))
#define webpxi_monitor_leave(monitor) ((void)(monitor))
#define webpxi_monitor_wait(monitor) ((void)(monitor))
#define webpxi_monitor_wake_one(monitor) ((void)(monitor))
#define webpxi_monitor_wake_all(monitor) ((void)(monitor))

#elif defined(_WIN32)

static inline unsigned __stdcall webpxi_thread_main(void *argument) {
    const webpxi_thread *thread = (const webpxi_thread *)argument;
    thread->work(thread->argument);
    return 0;
}

static inline int webpxi_thread_create(webpxi_thread *thread) {
    thread->handle = (void *)_beginthreadex(NULL, 0, webpxi_thread_main, thread, 0, NULL);
    return thread->handle != NULL;
}

static inline void webpxi_thread_join(webpxi_thread *thread) {
    WaitForSingleObject(thread->handle, 0xffffffffu);
    CloseHandle(thread->handle);
}

static inline int webpxi_monitor_init(webpxi_monitor *monitor) {
    monitor->lock = monitor->changed = NULL;
    return 1;
}

static inline void webpxi_monitor_destroy(webpxi_monitor *monitor) {
    (void)monitor;
}

static inline void webpxi_monitor_enter(webpxi_monitor *monitor) {
    AcquireSRWLockExclusive((struct _RTL_SRWLOCK *)(void *)&monitor->lock);
}

static inline void webpxi_monitor_leave(webpxi_monitor *monitor) {
    ReleaseSRWLockExclusive((struct _RTL_SRWLOCK *)(void *)&monitor->lock);
}

static inline void webpxi_monitor_wait(webpxi_monitor *monitor) {
    SleepConditionVariableSRW((struct _RTL_CONDITION_VARIABLE *)(void *)&monitor->changed,
                              (struct _RTL_SRWLOCK *)(void *)&monitor->lock, 0xffffffffu, 0);
}

static inline void webpxi_monitor_wake_one(webpxi_monitor *monitor) {
    WakeConditionVariable((struct _RTL_CONDITION_VARIABLE *)(void *)&monitor->changed);
}

static inline void webpxi_monitor_wake_all(webpxi_monitor *monitor) {
    WakeAllConditionVariable((struct _RTL_CONDITION_VARIABLE *)(void *)&monitor->changed);
}

#else

static inline void *webpxi_thread_main(void *argument) {
    const webpxi_thread *thread = (const webpxi_thread *)argument;
    thread->work(thread->argument);
    return NULL;
}

/* A thread inherits its creator's signal mask, and the host's handlers must not run on ours. */
static inline int webpxi_thread_create(webpxi_thread *thread) {
    webpxi_signal_set callers;
    webpxi_block_signals(&callers);
    const int refusal = pthread_create(&thread->handle, NULL, webpxi_thread_main, thread);
    webpxi_restore_signals(&callers);
    return !refusal;
}

static inline void webpxi_thread_join(webpxi_thread *thread) {
    pthread_join(thread->handle, NULL);
}

static inline int webpxi_monitor_init(webpxi_monitor *monitor) {
    monitor->wakings = 0;
    monitor->spinners = 0;
    if (pthread_mutex_init(&monitor->lock, NULL)) return 0;
    if (!pthread_cond_init(&monitor->changed, NULL)) return 1;
    pthread_mutex_destroy(&monitor->lock);
    return 0;
}

static inline void webpxi_monitor_destroy(webpxi_monitor *monitor) {
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
}

/* Sleeping and waking take as long as many a job, so a thread first spins for some tens of microseconds. */
enum { WEBPXI_LOCK_SPINS = 50, WEBPXI_WAIT_SPINS = 4000, WEBPXI_MOST_SPINNERS = WEBPXI_GNU ? 2 : 0 };

static inline void webpxi_spin(void) {
#if WEBPXI_GNU && WEBPXI_SSE2
    __builtin_ia32_pause();
#elif WEBPXI_GNU && WEBPXI_NEON
    __asm__ volatile("isb");
#endif
}

#if WEBPXI_GNU
#define WEBPXI_COUNT_WAKING(monitor) __atomic_add_fetch(&(monitor)->wakings, 1, __ATOMIC_RELAXED)
#define WEBPXI_WAKINGS_SO_FAR(monitor) __atomic_load_n(&(monitor)->wakings, __ATOMIC_RELAXED)
#else
#define WEBPXI_COUNT_WAKING(monitor) ((monitor)->wakings++)
#define WEBPXI_WAKINGS_SO_FAR(monitor) ((monitor)->wakings)
#endif

WEBPXI_NOINLINE void webpxi_monitor_enter(webpxi_monitor *monitor) {
    for (int i = 0; i < WEBPXI_LOCK_SPINS; i++, webpxi_spin())
        if (!pthread_mutex_trylock(&monitor->lock)) return;
    pthread_mutex_lock(&monitor->lock);
}

static inline void webpxi_monitor_leave(webpxi_monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

WEBPXI_NOINLINE void webpxi_monitor_wait(webpxi_monitor *monitor) {
    const unsigned before = WEBPXI_WAKINGS_SO_FAR(monitor);
    if (monitor->spinners < WEBPXI_MOST_SPINNERS) {
        monitor->spinners++;
        webpxi_monitor_leave(monitor);
        for (int i = 0; i < WEBPXI_WAIT_SPINS && WEBPXI_WAKINGS_SO_FAR(monitor) == before; i++) webpxi_spin();
        webpxi_monitor_enter(monitor);
        monitor->spinners--;
    }
    if (WEBPXI_WAKINGS_SO_FAR(monitor) == before) pthread_cond_wait(&monitor->changed, &monitor->lock);
}

static inline void webpxi_monitor_wake_one(webpxi_monitor *monitor) {
    WEBPXI_COUNT_WAKING(monitor);
    if (!monitor->spinners) pthread_cond_signal(&monitor->changed);
}

static inline void webpxi_monitor_wake_all(webpxi_monitor *monitor) {
    WEBPXI_COUNT_WAKING(monitor);
    pthread_cond_broadcast(&monitor->changed);
}

#endif

static inline int webpxi_thread_start(webpxi_thread *thread, void (*work)(void *argument), void *argument) {
    thread->work = work;
    thread->argument = argument;
    return webpxi_thread_create(thread);
}

#endif
