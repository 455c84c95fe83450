/* What the tool tells the user: failures, warnings and progress. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#ifdef __GNUC__
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
#else
#define PRINTF_LIKE
#endif

enum { EXIT_USAGE = 2 };

/* A step returns NULL, or why it failed. This formats such a reason, valid until the next. */
PRINTF_LIKE const char *failure(const char *format, ...);

/* Names the file that later failures and warnings are about; NULL for none. */
void report_about(const char *name);
PRINTF_LIKE void report_warning(const char *format, ...);

/* Both return the exit status. */
int report_failure(const char *reason);
int report_usage(const char *mistake);

/* Silences warnings and progress. */
void report_quietly(void);

double seconds_now(void);

/* A bar appears on a terminal once a file has taken a noticeable time. This is a webpx progress callback, whose user
   pointer is the name of the step. */
int progress_show(void *step, float done);
void progress_restart(void);
void progress_erase(void);

#endif
