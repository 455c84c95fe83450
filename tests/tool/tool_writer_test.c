/* How the tool puts a file in place. */
#define _GNU_SOURCE
#include "samples.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

TEST output_is_whole_or_absent(void) {
    const picture noise = start_with_noise();
    ASSERT_SHELL(1, "b.webp: File too large", "ulimit -f 2; webpx a.pam -o b.webp");
    ASSERT_SHELL(1, "a.pam: File too large", "ulimit -f 2; webpx a.pam -o a.pam");
    ASSERT_SHELL(1, "nowhere/b.webp: No such file", "webpx a.pam -o nowhere/b.webp");
    ASSERT_SHELL(1, "standard output: ", "webpx a.pam -o - --to webp >&-");
    ASSERT_SILENT("test \"$(ls -A)\" = a.pam");
    ASSERT(scratch_is_pam("a.pam", noise.pixels, noise.width, noise.height));
    PASS();
}

TEST replacing_a_file_keeps_its_mode_and_links_to_it(void) {
    start_with_noise();
    ASSERT_SILENT("umask 027; webpx --quiet a.pam -o b.webp && ls -l b.webp | grep -q ^-rw-r-----");
    ASSERT_SILENT("chmod 604 b.webp && ln -s b.webp link.pam && webpx --quiet link.pam -o link.pam");
    ASSERT_SILENT("test -h link.pam && cmp a.pam b.webp && ls -l b.webp | grep -q ^-rw----r--");
    PASS();
}

TEST a_dangling_or_looping_link_stays_a_link(void) {
    start_with_noise();
    ASSERT_SILENT(
        "mkdir in && ln -s in/second first.pam && ln -s ../new in/second && webpx --quiet a.pam -o first.pam");
    ASSERT_SILENT("test -h first.pam && test -h in/second && cmp a.pam new");
    ASSERT_SHELL(1, "loop.pam: Too many levels", "ln -s loop.pam loop.pam && webpx a.pam -o loop.pam");
    ASSERT_SHELL(1, "lost.pam: No such file", "ln -s nowhere/b lost.pam && webpx a.pam -o lost.pam");
    ASSERT_SILENT("test -h loop.pam && test -h lost.pam");
    PASS();
}

/* Only root can give a file away; anyone else gives it the last of their groups. */
TEST replacing_a_file_keeps_its_owner_and_group(void) {
    start_with_noise();
    ASSERT_SILENT("echo >b.pam && { chown 1234:5678 b.pam 2>/dev/null || chgrp $(id -G | sed 's/.* //') b.pam; }");
    ASSERT_SILENT("owner() { ls -ln b.pam | awk '{print $3, $4}'; }; before=$(owner)\n"
                  "webpx a.pam -o b.pam >/dev/null && cmp a.pam b.pam && test \"$(owner)\" = \"$before\"");
    PASS();
}

TEST access_lists_are_those_that_the_shell_would_leave(void) {
    start_with_noise();
    NEED_PROGRAM("setfacl");
    ASSERT_SILENT("mkdir d && echo >d/plain.pam && echo >d/own.pam && setfacl -m u:77:r d/own.pam\n"
                  "getfacl -c d/plain.pam d/own.pam >before && setfacl -d -m u:1234:rw,o::- d");
    ASSERT_SILENT("umask 077; echo >d/shell && webpx --quiet a.pam -o d/new.pam\n"
                  "test \"$(getfacl -c d/new.pam)\" = \"$(getfacl -c d/shell)\"");
    ASSERT_SILENT("webpx --quiet a.pam -o d/plain.pam && webpx --quiet a.pam -o d/own.pam\n"
                  "getfacl -c d/plain.pam d/own.pam | diff before -");
    PASS();
}

TEST every_folder_of_the_output_is_made(void) {
    start_with_noise();
    ASSERT_SILENT("webpx --quiet a.pam -o a/b/c --to pam && cmp a.pam a/b/c/a.pam");
    ASSERT_SHELL(1, "cannot make the folder a.pam: ", "webpx a.pam -o a.pam/b/ --to webp");
    PASS();
}

TEST an_open_descriptor_gets_the_bytes_even_if_its_file_has_no_name(void) {
    start_with_noise();
    ASSERT_SILENT("yes | head -c 99999 >gone; exec 3<>gone; rm gone; webpx --quiet a.pam -o /dev/fd/3 --to pam && cmp "
                  "a.pam - <&3");
    ASSERT_SILENT("exec 3<>named; ln -s /dev/fd/3 link; webpx --quiet a.pam -o link --to pam && cmp a.pam - <&3");
    ASSERT_SHELL(0, "[a.pam link named]", "echo [$(ls -A)]");
    PASS();
}

#ifdef __linux__
#include <sys/inotify.h>
#include <sys/wait.h>

/* Has the kernel send the tool a signal at the moment when it creates a file in the folder out. */
static int ends_by_signal_on_creating(int number, const char *arguments) {
    const pid_t child = fork();
    if (!child) {
        signal(number, SIG_DFL);
        const int watch = chdir(scratch_path("")) ? -1 : inotify_init();
        if (watch >= 0 && !fcntl(watch, F_SETOWN, getpid()) && !fcntl(watch, F_SETFL, O_ASYNC) &&
            !fcntl(watch, F_SETSIG, number) && inotify_add_watch(watch, "out", IN_CREATE | IN_ONESHOT) >= 0)
            execl("/bin/sh", "sh", "-c", command("exec ../webpx --quiet %s", arguments), (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    /* A tool that missed the signal would wait for ever. */
    enum { PATIENCE_MS = 60000 };
    int status = 0;
    for (int waited = 0; !waitpid(child, &status, WNOHANG); waited++, usleep(1000))
        if (waited == PATIENCE_MS) kill(child, SIGKILL);
    return WIFSIGNALED(status) && WTERMSIG(status) == number;
}

/* The second worker waits for a pipe that nobody writes to, so it is free to take the signal, as a driver's is.
   This is not for ThreadSanitizer, which holds back a handler until open returns. */
TEST a_signal_leaves_no_temporary_file_whichever_worker_takes_it(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_FLAT, 1000, 1000));
    for (int i = 0; i < COUNT_OF(signals); i++) {
        ASSERT_SILENT("rm -rf out pipe; mkdir out && mkfifo pipe");
        ASSERT(ends_by_signal_on_creating(signals[i], "a.pam pipe -o out --to pam --threads 2"));
        ASSERT_SILENT("rm out/.webpx-record && test \"$(ls -A out)\" = a.pam && cmp a.pam out/a.pam");
    }
    PASS();
}

TEST a_signal_leaves_no_temporary_file_beside_a_vulkan_driver(void) {
    start_with_noise();
    ASSERT_SILENT("mkdir out; " WITH_DRIVER "webpx --quiet a.pam -o a.jpg --vulkan 2>errors || grep -q Vulkan errors");
    if (!bytes_of("a.jpg").size) SKIPm("needs Vulkan");
    ASSERT(ends_by_signal_on_creating(SIGINT, "a.pam -o out/a.jpg --vulkan"));
    ASSERT_SILENT("test \"$(ls -A out)\" = a.jpg && cmp a.jpg out/a.jpg");
    PASS();
}
#else
TEST a_signal_leaves_no_temporary_file_whichever_worker_takes_it(void) {
    SKIPm("needs inotify");
}

TEST a_signal_leaves_no_temporary_file_beside_a_vulkan_driver(void) {
    SKIPm("needs inotify");
}
#endif

SUITE(tool_writer) {
    RUN_TEST(output_is_whole_or_absent);
    RUN_TEST(replacing_a_file_keeps_its_mode_and_links_to_it);
    RUN_TEST(a_dangling_or_looping_link_stays_a_link);
    RUN_TEST(replacing_a_file_keeps_its_owner_and_group);
    RUN_TEST(access_lists_are_those_that_the_shell_would_leave);
    RUN_TEST(an_open_descriptor_gets_the_bytes_even_if_its_file_has_no_name);
    RUN_TEST(every_folder_of_the_output_is_made);
    RUN_TEST(a_signal_leaves_no_temporary_file_whichever_worker_takes_it);
    RUN_TEST(a_signal_leaves_no_temporary_file_beside_a_vulkan_driver);
}
