/* The webpx command-line tool. */
#include "../../webpx.h"
#include "commands/commands.h"
#include "read/source.h"
#include "base/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int run(options *settings) {
    if (settings->help) {
        fputs(help_text, stdout);
        return EXIT_SUCCESS;
    }
    if (settings->version) {
        printf("webpx %d.%d.%d\n", WEBPX_VERSION_MAJOR, WEBPX_VERSION_MINOR, WEBPX_VERSION_PATCH);
        return EXIT_SUCCESS;
    }
    if (!settings->input_count) return report_usage("no input file was named");
    if (settings->quiet) report_quietly();
    if (!settings->threads) settings->threads = (int)labs(sysconf(_SC_NPROCESSORS_ONLN));
    return settings->info ? run_info(settings) : run_convert(settings);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs(help_text, stderr);
        return EXIT_USAGE;
    }
    setvbuf(stdout, NULL, _IOLBF, 0); /* keeps results in order with errors */
    options settings;
    const char *mistake = parse_options(argc, argv, &settings);
    const int status = mistake ? report_usage(mistake) : run(&settings);
    close_jpeg_device();
    report_about(NULL);
    return fflush(stdout) || ferror(stdout) ? report_failure("cannot write to standard output") : status;
}
