/* What the tool tells the user: results, failures and warnings. Any thread may call these; each line comes out whole,
   with control characters escaped. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdio.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum { EXIT_USAGE = 2 };

/* A step returns NULL, or why it failed. This formats such a reason, valid until the thread's next. */
PRINTF_LIKE(1) const char *failure(const char *format, ...);

/* Passes a step's reason for failing up to the caller. */
#define TRY(step)                                                                                                      \
    do {                                                                                                               \
        const char *const why_it_failed = (step);                                                                      \
        if (why_it_failed) return why_it_failed;                                                                       \
    } while (0)

/* The reason that a feature is missing from this build. */
#define BUILT_WITHOUT(feature, package)                                                                                \
    feature " needs " package ", which this webpx was built without: run `make deps all`"

/* Names the file that this thread's failures and warnings are about; NULL for none. */
void report_about(const char *name);

PRINTF_LIKE(2) void report_line(FILE *stream, const char *format, ...);
PRINTF_LIKE(1) void report_warning(const char *format, ...);

/* Both return the exit status. */
int report_failure(const char *reason);
int report_usage(const char *mistake);

/* Silences warnings. */
void report_quietly(void);

/* From the first of these to the last, this thread's warnings wait, once each, until the second prints them: what would
   have been lost matters only if a file is written. */
void report_hold_warnings(void);
void report_held_warnings(void);
void report_drop_warnings(void);

/* Something of the input that the output will lack, unasked. It is a warning, but while this thread's guard is on, as
   it is when the output will take the only copy's place, it is a reason to refuse. */
PRINTF_LIKE(1) void report_loss(const char *format, ...);
void guard_against_losses(int is_on);

/* Gives that reason, or NULL, and forgets it. */
const char *take_refusal(void);

#define FORCE_REPLACES "--force replaces it anyway"

#endif
