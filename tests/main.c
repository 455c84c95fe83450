/* Runs the suites that the Makefile lists in EACH_SUITE. */
#include "support/check.h"

#include <unistd.h>

GREATEST_MAIN_DEFS();

#define X(name) SUITE_EXTERN(name);
EACH_SUITE
#undef X

static unsigned allowed_skips;

int lacks_shared_files(void) {
    const int is_missing = access(SHARED_DIR, F_OK) != 0;
    allowed_skips += (unsigned)is_missing;
    return is_missing;
}

/* Under `make test` the counts go to a file, to be added to those of other programs. */
static void announce(struct greatest_report_t report) {
    const char *path = getenv("WEBPX_TEST_TALLY");
    FILE *tally = path ? fopen(path, "a") : NULL;
    if (tally) {
        fprintf(tally, "%u %u %u %u\n", report.passed, report.failed, report.skipped, allowed_skips);
        fclose(tally);
        return;
    }
    printf("\n%u passed, %u failed", report.passed, report.failed);
    if (report.skipped) printf(", %u skipped", report.skipped);
    printf("\n");
}

int main(int argc, char **argv) {
    struct greatest_report_t report;
    GREATEST_MAIN_BEGIN();
#define X(name) RUN_SUITE(name);
    EACH_SUITE
#undef X
    GREATEST_PRINT_REPORT(); /* greatest adds up the last suite only here */
    greatest_get_report(&report);
    announce(report);
    return report.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
