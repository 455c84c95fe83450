/* The webpx command-line tool. Its folders are its steps: arguments/ reads the command line, plan/ settles which file
   becomes which, and commands/ takes each through read/, edit/ and write/. base/ is what they share. */
#include "arguments/manual.h"
#include "base/memory.h"
#include "base/report.h"
#include "base/signals.h"
#include "commands/commands.h"
#include "write/writers.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

/* Those that this process may run on. */
static int count_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) return CPU_COUNT(&allowed);
#endif
    return (int)labs(sysconf(_SC_NPROCESSORS_ONLN));
}

static int run(options *settings) {
    if (settings->help || settings->version || settings->man_page || settings->bash_completion) {
        if (settings->help) print_help(stdout);
        if (settings->version) print_version();
        if (settings->man_page) print_man_page();
        if (settings->bash_completion) print_bash_completion();
        return EXIT_SUCCESS;
    }
    if (!settings->input_count) return report_usage("no input file was named");
    if (settings->quiet) report_quietly();
    if (!settings->threads) settings->threads = count_cores();
    memory_set_limit(settings->max_memory);
    catch_signals();
    return settings->info ? run_info(settings) : run_batch(settings);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    setvbuf(stdout, NULL, _IOLBF, 0); /* keeps results in order with errors */
    setvbuf(stderr, NULL, _IOLBF, 0);
    options settings;
    const char *mistake = parse_options(argc, argv, &settings);
    const int status = mistake ? report_usage(mistake) : run(&settings);
    close_jpeg_device();
    report_about(NULL);
    return fflush(stdout) || ferror(stdout) ? report_failure("cannot write to standard output") : status;
}
