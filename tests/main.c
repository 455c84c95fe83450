/* Runs the suites that the Makefile lists in EACH_SUITE. */
#include GREATEST_HEADER

GREATEST_MAIN_DEFS();

#define X(name) SUITE_EXTERN(name);
EACH_SUITE
#undef X

int main(int argc, char **argv) {
    struct greatest_report_t report;
    GREATEST_MAIN_BEGIN();
#define X(name) RUN_SUITE(name);
    EACH_SUITE
#undef X
    greatest_get_report(&report);
    printf("\n%u passed, %u failed", report.passed, report.failed);
    if (report.skipped) printf(", %u skipped", report.skipped);
    printf("\n");
    return report.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
