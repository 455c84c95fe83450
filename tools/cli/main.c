/* The webpx command-line tool. Its folders are its steps: arguments/ reads the command line, plan/ settles which file
   becomes which, and commands/ takes each through read/, edit/, metadata/, and animate/ or write/. base/ is what they
   share. */
#include "arguments/manual.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/report.h"
#include "base/signals.h"
#include "commands/commands.h"
#include "write/writers.h"

#include <stdlib.h>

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
    const machine_share share = share_of_machine("");
    if (!settings->threads) settings->threads = share.cores;
    memory_set_limits(settings->max_memory, share.memory);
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
