/* The tool's command line, its handling of files, and WebP in and out. */
#define _XOPEN_SOURCE 700
#include "../support/check.h"
#include "../support/oracle.h"
#include "../support/shell.h"

#include <fcntl.h>
#include <unistd.h>

enum { WIDTH = 61, HEIGHT = 37 };
static uint8_t noise[WIDTH * HEIGHT * 4];

/* Leaves only a.pam in the scratch folder. */
static void start(void) {
    rng random = {1};
    rng_fill(&random, noise, sizeof noise);
    scratch_reset();
    FILE *file = fopen(scratch_path("a.pam"), "wb");
    if (!file) return;
    fprintf(file, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", WIDTH, HEIGHT);
    fwrite(noise, 1, sizeof noise, file);
    fclose(file);
}

TEST wrong_usage_names_the_mistake_and_writes_nothing(void) {
    static const char *const cases[][2] = {
        {"webpx", "usage: webpx IN -o OUT"},
        {"webpx -o b.webp", "no input file"},
        {"webpx info", "no input file"},
        {"webpx info a.pam -o b.webp", "neither -o nor --to"},
        {"webpx a.pam", "add -o OUT"},
        {"webpx a.pam -o", "-o needs a file"},
        {"webpx a.pam -o b.gif", "cannot tell the format of b.gif"},
        {"webpx a.pam -o b --to gif", "not 'gif'"},
        {"webpx a.pam -o b.ppm --to webp", "disagrees"},
        {"webpx a.pam -o -", "standard output needs --to"},
        {"webpx a.pam -o .", "folder needs --to"},
        {"webpx a.pam a.pam -o b.webp", "several inputs need a folder"},
        {"webpx - -o out --to webp", "standard input has no name"},
        {"webpx a.pam other/a.PNG -o out --to webp", "would both write out/a.webp"},
        {"webpx a.pam -o b.webp --efort 3", "did you mean --effort?"},
        {"webpx a.pam -o b.webp --qaulity=3", "--qaulity; did you mean --quality?"},
        {"webpx a.pam -o b.webp -nofancy", "did you mean --nofancy?"},
        {"webpx a.pam -o b.webp -q 80", "did you mean --quality?"},
        {"webpx a.pam -o b.webp -lossless", "always lossless"},
        {"webpx a.pam -o b.webp --sharpen", "unknown option --sharpen\n"},
        {"webpx a.pam -o b.webp --quiet=1", "takes no value"},
        {"webpx a.pam -o b.webp --effort 10", "from 1 to 9, not '10'"},
        {"webpx a.pam -o b.webp --effort 5x", "from 1 to 9, not '5x'"},
        {"webpx a.pam -o b.webp --frame 0", "counting from 1"},
        {"webpx a.pam -o b.webp --threads 99999999999999999999", "--threads takes"},
        {"webpx a.pam -o b.jpg --quality 0", "from 1 to 100"},
        {"webpx a.pam -o b.jpg --subsampling 411", "420, 422, 444 or gray"},
        {"webpx a.pam -o b.jpg --restart 65536", "65535, or none"},
    };
    start();
    for (int i = 0; i < COUNT_OF(cases); i++) ASSERT_SHELL(2, cases[i][1], cases[i][0]);
    ASSERT_SILENT("test \"$(ls -A)\" = a.pam");
    PASS();
}

TEST help_and_version_go_to_standard_output(void) {
    char version[32];
    sprintf(version, "webpx %d.%d.%d\n", WEBPX_VERSION_MAJOR, WEBPX_VERSION_MINOR, WEBPX_VERSION_PATCH);
    start();
    ASSERT_SHELL(0, version, "webpx --version 2>/dev/null");
    ASSERT_SHELL(0, "--subsampling", "webpx --help 2>/dev/null");
    PASS();
}

TEST a_round_trip_keeps_every_byte_and_prints_one_line(void) {
    start();
    ASSERT_SHELL(0, "a.pam -> b.webp: 61x37, 9095 -> ", "webpx a.pam -o b.webp --effort 1 >log; cat log");
    ASSERT_SILENT("test $(wc -l <log) = 1 && grep -q \"> $(($(wc -c <b.webp))) bytes (.*x), .* ms\" log");
    ASSERT_SILENT("webpx --quiet b.webp -o c.pam && cmp a.pam c.pam");
    ASSERT_SHELL(0, "b.webp: WebP, 61x37, lossless, alpha, ", "webpx info b.webp");
    ASSERT_SHELL(0, "a.pam: PAM, 61x37, alpha, 9095 bytes\n", "webpx info a.pam");
    ASSERT_SHELL(0, "--quality is for JPEG", "webpx a.pam -o b.webp --quality 80");
    PASS();
}

TEST names_and_pipes_do_not_matter(void) {
    start();
    ASSERT_SILENT("cp a.pam 'caf\xc3\xa9 noir.png' && webpx --quiet caf*.png -o '\xc3\xa9t\xc3\xa9 1.WEBP'");
    ASSERT_SILENT("mv ./*.WEBP ./-x && webpx --quiet -o b.Pam -- -x && cmp a.pam b.Pam");
    ASSERT_SHELL(0, "standard input -> standard output",
                 "cat a.pam | webpx - -o - --to webp | webpx - -o /dev/stdout --to=.PAM | cmp - a.pam");
    ASSERT_SILENT(
        "mkfifo pipe && { webpx --quiet a.pam -o pipe --to pam & cmp pipe a.pam && wait $! && test -p pipe; }");
    PASS();
}

TEST bad_input_is_named_with_its_cause(void) {
    start();
    ASSERT_SHELL(1, "missing.webp: No such file", "webpx missing.webp -o b.pam");
    ASSERT_SHELL(1, "Is a directory", "webpx . -o b.pam");
    ASSERT_SHELL(1, "standard input: the file is empty", "webpx - -o b.pam");
    ASSERT_SHELL(1, "not a WebP, PNG", "echo text | webpx - -o b.pam");
    ASSERT_SHELL(1, "this is JPEG", "printf '\\377\\330\\377\\340' | webpx - -o b.pam");
    ASSERT_SHELL(1, "WebP", "printf 'RIFF\\044\\0\\0\\0WAVEfmt                     ' | webpx - -o b.pam");
    ASSERT_SHELL(1, "cut.webp: ",
                 "webpx --quiet a.pam -o - --to webp >whole; head -c 999 whole >cut.webp\n"
                 "webpx cut.webp -o b.pam");
    ASSERT_SHELL(1, "61x37", "webpx info cut.webp");
    ASSERT_SHELL(1, "no frame 2: the last is 1", "webpx whole --frame 2 -o b.pam");
    ASSERT_SHELL(1, "16384", "{ echo P5 16385 1 255; head -c 16385 /dev/zero; } | webpx - -o b.webp");
    ASSERT_SILENT("test ! -e b.pam && test ! -e b.webp");
    PASS();
}

TEST output_is_whole_or_absent(void) {
    start();
    ASSERT_SHELL(1, "b.webp: File too large", "ulimit -f 2; webpx a.pam -o b.webp");
    ASSERT_SHELL(1, "a.pam: File too large", "ulimit -f 2; webpx a.pam -o a.pam");
    ASSERT_SHELL(1, "nowhere/b.webp: No such file", "webpx a.pam -o nowhere/b.webp");
    ASSERT_SHELL(1, "standard output: ", "webpx a.pam -o - --to webp >&-");
    ASSERT_SILENT("test \"$(ls -A)\" = a.pam");
    ASSERT(scratch_is_pam("a.pam", noise, WIDTH, HEIGHT));
    PASS();
}

TEST replacing_a_file_keeps_its_mode_and_links_to_it(void) {
    start();
    ASSERT_SILENT("umask 027; webpx --quiet a.pam -o b.webp && ls -l b.webp | grep -q ^-rw-r-----");
    ASSERT_SILENT("chmod 600 b.webp && ln -s b.webp link.pam && webpx --quiet link.pam -o link.pam");
    ASSERT_SILENT("test -h link.pam && cmp a.pam b.webp && ls -l b.webp | grep -q ^-rw-------");
    PASS();
}

TEST a_batch_goes_on_past_a_bad_file(void) {
    start();
    ASSERT_SHELL(1, "bad.png: not a", "echo >bad.png; cp a.pam c.d.ppm; webpx a.pam bad.png c.d.ppm -o out --to webp");
    ASSERT_SILENT("test \"$(echo $(ls -A out))\" = 'a.webp c.d.webp'");
    ASSERT_SILENT("webpx --quiet out/a.webp -o one --to pam && cmp a.pam one/a.pam");
    ASSERT_SHELL(1, "a.pam: PAM", "webpx info bad.png a.pam");
    PASS();
}

/* The input ends late, which makes any work long. It overfills the pipe first, so the tool has started by then. */
TEST long_work_shows_a_bar_only_on_a_terminal(void) {
    char command[256], shown[4096] = "";
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) || unlockpt(terminal)) SKIPm("needs a pseudo-terminal");
    const int far_end = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    start();
    ASSERT_SILENT("{ cat a.pam; sleep 1; } | webpx - -o b.webp >/dev/null");
    snprintf(command, sizeof command,
             "{ cat a.pam; head -c 99999 /dev/zero | tr '\\0' ' '; sleep 1; } | webpx - -o b.webp >/dev/null 2>%s",
             ptsname(terminal));
    ASSERT_SILENT(command);
    snprintf(command, sizeof command, "webpx a.pam -o - --to webp >%s", ptsname(terminal));
    ASSERT_SHELL(2, "standard output is a terminal", command);
    close(far_end);
    ASSERT(read(terminal, shown, sizeof shown - 1) > 0);
    close(terminal);
    ASSERT(strstr(shown, "\rencoding ["));
    PASS();
}

TEST lossy_options_match_libwebp(void) {
    static const char *const commands[] = {"webpx --quiet a.webp -o b.pam", "webpx --quiet a.webp -o b.pam --nofancy",
                                           "webpx --quiet a.webp -o b.pam --nofilter --threads 1"};
    NEED_LIBWEBP();
    start();
    for (size_t i = 0; i < sizeof noise; i++) noise[i] = (uint8_t)(i % 244 + noise[i] / 32);
    const blob file = oracle_encode_lossy((picture){noise, WIDTH, HEIGHT}, 30);
    scratch_write("a.webp", file.data, file.size);
    int matches = 0;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const webpx_decode_options options = {.plain_upsampling = i == 1, .skip_loop_filter = i == 2};
        const blob expected = oracle_decode(file.data, file.size, &options);
        matches += shell_gives(0, NULL, commands[i]) && scratch_is_pam("b.pam", expected.data, WIDTH, HEIGHT);
        free(expected.data);
    }
    free(file.data);
    ASSERT_EQ(COUNT_OF(commands), matches);
    ASSERT_SHELL(0, "61x37, lossy, alpha", "webpx info a.webp");
    PASS();
}

/* The fixture's answer is a PAM for each of its two frames. */
TEST an_animation_gives_one_frame_and_says_so(void) {
    start();
    ASSERT_SILENT("cp \"$ROOT\"/fixtures/kinds/animated-metadata.* . && mv animated-metadata.webp a.webp");
    ASSERT_SHELL(0, "only the first frame of 2", "webpx a.webp -o 1.pam");
    ASSERT_SILENT("webpx --quiet a.webp -o 2.pam --frame 2 && cat 1.pam 2.pam | cmp - animated-metadata.pam");
    ASSERT_SHELL(1, "the last is 2", "webpx a.webp -o b.pam --frame 3");
    ASSERT_SHELL(0, "animated, 2 frames, loop count 3", "webpx info a.webp");
    ASSERT_SHELL(0, "ICC 29 bytes, EXIF 14 bytes, XMP 37 bytes", "webpx info a.webp");
    PASS();
}

SUITE(tool) {
    RUN_TEST(wrong_usage_names_the_mistake_and_writes_nothing);
    RUN_TEST(help_and_version_go_to_standard_output);
    RUN_TEST(a_round_trip_keeps_every_byte_and_prints_one_line);
    RUN_TEST(names_and_pipes_do_not_matter);
    RUN_TEST(bad_input_is_named_with_its_cause);
    RUN_TEST(output_is_whole_or_absent);
    RUN_TEST(replacing_a_file_keeps_its_mode_and_links_to_it);
    RUN_TEST(a_batch_goes_on_past_a_bad_file);
    RUN_TEST(long_work_shows_a_bar_only_on_a_terminal);
    RUN_TEST(lossy_options_match_libwebp);
    RUN_TEST(an_animation_gives_one_frame_and_says_so);
}
