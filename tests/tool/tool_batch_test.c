/* Many files at once: folders, trees, threads and the progress bar. */
#define _XOPEN_SOURCE 700
#include "samples.h"

#include <fcntl.h>
#include <unistd.h>

#define FILES_UNDER(folder)                                                                                            \
    "echo \"[$(echo $(cd " folder " && find . -type f ! -name .webpx-record | cut -c3- | LC_ALL=C sort))]\""

TEST a_batch_goes_on_past_a_bad_file_and_sums_up(void) {
    start_with_noise();
    ASSERT_SHELL(1, "bad.png: not a",
                 "echo >bad.png; cp a.pam c.d.ppm; webpx a.pam bad.png c.d.ppm -o out --to pgm >log");
    ASSERT_SHELL(0, "[a.pgm c.d.pgm]", FILES_UNDER("out"));
    /* Twice 9095 bytes, and twice 2270. */
    ASSERT_SHELL(0, "2 files converted, 18.2 kB -> 4.5 kB, 13.7 kB saved, 1 failed, ", "tail -n 1 log");
    ASSERT_SHELL(0, "kB added, 0 failed", "webpx out/* -o back --to pam");
    ASSERT_SILENT("webpx --quiet a.pam -o one --to pam && cmp a.pam one/a.pam");
    ASSERT_SHELL(1, "a.pam: PAM", "webpx info bad.png a.pam");
    PASS();
}

static int plant_tree(void) {
    start_with_noise();
    return shell_gives(0, NULL,
                       "mkdir -p in/x/y in/empty && cp a.pam in/one.pam && cp a.pam 'in/x/y/t wo.PPM' && cd in\n"
                       "echo text >notes.txt && echo text >x/._one.png && mkfifo x/pipe.png\n"
                       "ln -s .. x/up && ln -s self.png self.png && ln -s ../a.pam linked.pam");
}

TEST a_tree_keeps_its_shape_and_passes_over_the_rest(void) {
    ASSERT(plant_tree());
    ASSERT_SHELL(0, "0 failed, 5 passed over", "webpx -r in -o out");
    ASSERT_SHELL(0, "[linked.webp one.webp x/y/t wo.webp]", FILES_UNDER("out"));
    ASSERT_SILENT("webpx --quiet --recursive out/ -o back --to pam && cmp a.pam 'back/x/y/t wo.pam'");
    ASSERT_SHELL(0, "in/x/y/t wo.PPM: PAM", "webpx info -r in");
    ASSERT_SHELL(0, "in/page.png: warning: passed over: not a WebP", "echo '<html>' >in/page.png; webpx -r in -o out");
    ASSERT_SHELL(1, "in/cut.jpg: the file is empty", ": >in/cut.jpg; webpx -r in -o out");
    PASS();
}

TEST a_tree_never_converts_its_own_output(void) {
    ASSERT(plant_tree());
    ASSERT_SHELL(0, "3 files converted",
                 "webpx --quiet -r in -o in/small --to ppm && webpx -r in -o in/small --to pgm");
    ASSERT_SILENT("test ! -e in/small/small && rm -r in/small");
    ASSERT_SHELL(0, "3 files converted", "webpx --quiet -r in -o in && webpx -r in -o in");
    ASSERT_SHELL(0, "1 file converted",
                 "mkdir own && cp in/one.webp own && webpx -r own -o own --copy --strip --force");
    ASSERT_SHELL(0, "0 files converted", "webpx -r own -o own --lossy");
    PASS();
}

TEST pictures_of_one_name_in_a_tree_keep_their_extensions(void) {
    start_with_noise();
    ASSERT_SILENT("mkdir in && cp a.pam in/logo.pam && cp a.pam in/logo.ppm && cp a.pam in/other.pam");
    ASSERT_SHELL(0, "[logo.pam.webp logo.ppm.webp other.webp]", "webpx --quiet -r in -o out && " FILES_UNDER("out"));
    ASSERT_SHELL(0, "3 files converted", "webpx --quiet -r in -o in && webpx -r in -o in");
    PASS();
}

TEST the_bytes_do_not_depend_on_the_threads(void) {
    scratch_reset();
    ASSERT_SILENT("mkdir in && cp \"$ROOT\"/fixtures/kinds/a*.webp in");
    ASSERT_SILENT("webpx --quiet -r in -o one --threads 1 --mixed && webpx --quiet -r in -o five --threads 5 --mixed");
    ASSERT_SILENT("test $(ls five | wc -l) = $(ls in | wc -l) && diff -r one five");
    PASS();
}

/* A sanitizer may start one of its own, so only differences count. */
static int count_started(const char *command_line) {
    const int ran =
        shell_gives(0, NULL,
                    command("ASAN_OPTIONS=detect_leaks=0 strace -f -qq -o calls -e trace=clone,clone3 %s --quiet"
                            " && { grep -c CLONE_THREAD calls >count || :; }",
                            command_line));
    return ran ? (int)strtol((const char *)bytes_of("count").data, NULL, 10) : -1;
}

#define ON_ONE_CORE "taskset -c $(taskset -pc $$ | sed 's/.*[^0-9]//') "

TEST as_many_threads_start_as_are_asked_for_or_have_a_core(void) {
    start_with_noise();
    NEED_PROGRAM("strace");
    write_pam("large.pam", sample_picture(PAINT_PHOTO, 1000, 600));
    ASSERT_SILENT("for name in b c d; do cp a.pam $name.pam; done");
    const int alone = count_started("webpx large.pam -o b.webp --effort 1 --threads 1");
    ASSERT(alone >= 0);
    ASSERT(count_started("webpx large.pam -o b.webp --effort 1 --threads 3") > alone);
    ASSERT_EQ(alone, count_started(ON_ONE_CORE "webpx large.pam -o b.webp --effort 1"));
    ASSERT(count_started("webpx large.pam -o b.webp --effort 1 --threads 3 --lossy") > alone);
    ASSERT_EQ(alone, count_started("webpx b.webp -o b.ppm --threads 1"));
    ASSERT(count_started("webpx b.webp -o b.ppm --threads 2") > alone);
    ASSERT_EQ(alone, count_started("webpx ?.pam -o out --to ppm --threads 1"));
    const int with_two = count_started("webpx ?.pam -o out --to ppm --threads 2");
    ASSERT(with_two > alone);
    ASSERT_EQ(with_two + 2, count_started("webpx ?.pam -o out --to ppm --threads 9"));
    ASSERT_SILENT("{ [ $(nproc) -gt 1 ] && echo y || echo n; } >has_cores");
    ASSERT_EQ(*bytes_of("has_cores").data == 'y', count_started("webpx ?.pam -o out --to ppm") > alone);
    PASS();
}

/* An input that ends late makes any work long. It overfills the pipe first, so the tool has started by then. */
#define SLOWLY "{ cat a.pam; head -c 99999 /dev/zero | tr '\\0' ' '; sleep 0.3; } | "

TEST long_work_shows_one_bar_and_only_on_a_terminal(void) {
    char shown[4096] = "";
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) || unlockpt(terminal)) SKIPm("needs a pseudo-terminal");
    const int far_end = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    start_with_noise();
    ASSERT_SILENT(SLOWLY "webpx - -o b.webp >/dev/null");
    ASSERT_SILENT(command(SLOWLY "webpx - -o b.webp >/dev/null 2>%s", ptsname(terminal)));
    ASSERT_SILENT(
        command(SLOWLY "webpx a.pam /dev/stdin -o out --to pam --threads 1 >/dev/null 2>%s", ptsname(terminal)));
    ASSERT_SHELL(2, "standard output is a terminal", command("webpx a.pam -o - --to webp >%s", ptsname(terminal)));
    close(far_end);
    for (size_t size = 0; read(terminal, shown + size, sizeof shown - 1 - size) > 0;) size = strlen(shown);
    close(terminal);
    ASSERT(strstr(shown, "\rdecoding [") && strstr(shown, "\r1/2 files [#"));
    ASSERT_STR_EQ("\r\033[K", shown + strlen(shown) - 4);
    PASS();
}

SUITE(tool_batch) {
    RUN_TEST(a_batch_goes_on_past_a_bad_file_and_sums_up);
    RUN_TEST(a_tree_keeps_its_shape_and_passes_over_the_rest);
    RUN_TEST(a_tree_never_converts_its_own_output);
    RUN_TEST(pictures_of_one_name_in_a_tree_keep_their_extensions);
    RUN_TEST(the_bytes_do_not_depend_on_the_threads);
    RUN_TEST(as_many_threads_start_as_are_asked_for_or_have_a_core);
    RUN_TEST(long_work_shows_one_bar_and_only_on_a_terminal);
}
