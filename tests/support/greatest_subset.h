/* The part of the greatest framework's API that the suites use. `make test GREATEST=path` uses the real one. */
#ifndef GREATEST_SUBSET_H
#define GREATEST_SUBSET_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum greatest_test_res { GREATEST_TEST_RES_PASS, GREATEST_TEST_RES_FAIL, GREATEST_TEST_RES_SKIP } subset_result;

struct greatest_report_t {
    unsigned passed, failed, skipped;
};

typedef struct subset_state {
    struct greatest_report_t report;
    const char *suite_filter, *test_filter, *excluded;
    int verbose;
} subset_state;

extern subset_state subset;

static inline void subset_begin(int argc, char **argv) {
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "-v")) {
            subset.verbose = 1;
        } else if (!strcmp(argv[i], "-s") && i + 1 < argc) {
            subset.suite_filter = argv[++i];
        } else if (!strcmp(argv[i], "-t") && i + 1 < argc) {
            subset.test_filter = argv[++i];
        } else if (!strcmp(argv[i], "-x") && i + 1 < argc) {
            subset.excluded = argv[++i];
        } else {
            fprintf(stderr, "usage: %s [-v] [-s SUITE] [-t TEST] [-x EXCLUDED]\n", argv[0]);
            exit(2);
        }
    }
}

static inline int subset_selects(const char *filter, const char *name) {
    return !filter || strstr(name, filter);
}

static inline int subset_selects_test(const char *name) {
    return subset_selects(subset.test_filter, name) && !(subset.excluded && strstr(name, subset.excluded));
}

static inline void subset_run_suite(const char *name, void (*suite)(void)) {
    if (!subset_selects(subset.suite_filter, name)) return;
    printf("* Suite %s\n", name);
    suite();
}

static inline void subset_count(const char *name, subset_result result) {
    static const char *const words[] = {"PASS", "FAIL", "SKIP"};
    subset.report.passed += result == GREATEST_TEST_RES_PASS;
    subset.report.failed += result == GREATEST_TEST_RES_FAIL;
    subset.report.skipped += result == GREATEST_TEST_RES_SKIP;
    if (subset.verbose || result != GREATEST_TEST_RES_PASS) printf("%s %s\n", words[result], name);
}

static inline void subset_explain(const char *file, int line, const char *message) {
    printf("  %s:%d: %s\n", file, line, message ? message : "");
}

static inline void greatest_get_report(struct greatest_report_t *report) {
    *report = subset.report;
}

#define GREATEST_MAIN_DEFS() subset_state subset
#define GREATEST_MAIN_BEGIN() subset_begin(argc, argv)
#define GREATEST_PRINT_REPORT() (void)0

#define TEST static enum greatest_test_res
#define SUITE_EXTERN(name) void name(void)
#define SUITE(name)                                                                                                    \
    SUITE_EXTERN(name);                                                                                                \
    SUITE_EXTERN(name)
#define RUN_SUITE(name) subset_run_suite(#name, name)
#define RUN_TEST1(test, argument) (subset_selects_test(#test) ? subset_count(#test, test(argument)) : (void)0)
#define RUN_TEST(test) RUN_TEST1(test, )

#define PASS() return GREATEST_TEST_RES_PASS
#define FAILm(message) return (subset_explain(__FILE__, __LINE__, message), GREATEST_TEST_RES_FAIL)
#define SKIPm(message) return (subset_explain(__FILE__, __LINE__, message), GREATEST_TEST_RES_SKIP)

/* Calls a TEST as a step of another. */
#define CHECK_CALL(call)                                                                                               \
    do {                                                                                                               \
        const subset_result subset_step = (call);                                                                      \
        if (subset_step != GREATEST_TEST_RES_PASS) return subset_step;                                                 \
    } while (0)

#define ASSERTm(message, condition)                                                                                    \
    do {                                                                                                               \
        if (!(condition)) FAILm(message);                                                                              \
    } while (0)
#define ASSERT(condition) ASSERTm(#condition, condition)
#define ASSERT_FALSE(condition) ASSERTm("!(" #condition ")", !(condition))
#define ASSERT_EQm(message, expected, got) ASSERTm(message, (expected) == (got))
#define ASSERT_EQ(expected, got) ASSERT_EQm(#expected " != " #got, expected, got)
#define ASSERT_STR_EQ(expected, got) ASSERTm(#expected " != " #got, !strcmp(expected, got))
#define ASSERT_MEM_EQm(message, expected, got, size) ASSERTm(message, !memcmp(expected, got, size))
#define ASSERT_MEM_EQ(expected, got, size) ASSERT_MEM_EQm(#expected " != " #got, expected, got, size)
#define ASSERT_IN_RANGE(expected, got, tolerance)                                                                      \
    ASSERTm(#expected " != " #got, (expected) - (got) <= (tolerance) && (got) - (expected) <= (tolerance))
#define ASSERT_EQ_FMT(expected, got, format)                                                                           \
    do {                                                                                                               \
        if ((expected) != (got)) {                                                                                     \
            printf("  expected " format ", got " format "\n", expected, got);                                          \
            FAILm(#expected " != " #got);                                                                              \
        }                                                                                                              \
    } while (0)

#endif
