/* The tool's command line, its messages, and its manual. */
#include "../support/oracle.h"
#include "samples.h"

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
        {"webpx a.pam -o b.webp -lossless", "did you mean --lossless?"},
        {"webpx a.pam -o b.webp -size 9000", "did you mean --max-bytes?"},
        {"webpx a.pam -o b.webp -exact", "always exact"},
        {"webpx . -o out", ". is a folder: -r converts its tree"},
        {"webpx -r . -o b.webp", "-r needs a folder"},
        {"webpx a.pam --frame all -o b.png", "--frame all needs a folder"},
        {"webpx a.pam a.pam --animate -o b.pam", "--animate needs WebP output"},
        {"webpx a.pam a.pam --animate -o . --to webp", "--animate writes one file"},
        {"webpx a.pam - --animate -o b.webp", "only the first of the frames"},
        {"webpx a.pam -o b.webp --lossy --lossless", "--lossless cannot go with --lossy"},
        {"webpx a.pam -o b.webp --max-error 2 -q 50", "--max-error cannot go with -q"},
        {"webpx a.pam -o b.webp --copy --resize 9x", "--copy cannot go with --resize"},
        {"webpx a.pam -o b.webp --copy --lossy", "--copy keeps the coding"},
        {"webpx a.pam -o b.webp --copy --quality 9", "--copy keeps the coding"},
        {"webpx . --animate -o b.webp", ". is a folder: name the frames"},
        {"webpx a.pam -o b.pam --max-bytes 9k", "--max-bytes needs WebP or JPEG"},
        {"webpx a.pam -o b.webp --strip --keep-private", "--strip cannot go with --keep-private"},
        {"webpx a.pam -o b.webp --delay 5,,6", "with commas between"},
        {"webpx a.pam -o b.webp --delay 5 --speed 2", "--speed cannot go with --delay"},
        {"webpx a.pam -o b.webp --speed 0", "from 0.001"},
        {"webpx a.pam -o b.webp --frames 5-4", "--frames takes A-B"},
        {"webpx a.pam -o b.webp --frames 1-2 --frame 1", "cannot go with --frames"},
        {"webpx a.pam -o b.webp --filter 1", "lanczos or area"},
        {"webpx a.pam -o b.webp --cover 5x", "--cover takes WxH"},
        {"webpx a.pam -o b.webp --widths 0", "--widths takes"},
        {"webpx a.pam -o - --to webp --widths 9", "--widths writes several files"},
        {"webpx a.pam -o b.webp --score 70 -q 5", "--score cannot go with -q"},
        {"webpx a.pam -o b.png --score 70", "--score needs WebP output"},
        {"webpx a.pam -o b.webp --max-bytes 9q", "such as 20k, not '9q'"},
        {"webpx a.pam -o b.webp --max-bytes -5", "such as 20k"},
        {"webpx a.pam -o b.webp --max-memory 1e9", "such as 500M"},
        {"webpx a.pam -o b.webp --max-pixels 0", "such as 50M"},
        {"webpx a.pam -o b.webp --resize 50", "--resize takes WxH"},
        {"webpx a.pam -o b.webp --resize 50x!", "--resize takes WxH"},
        {"webpx a.pam -o b.webp --resize 0x5", "--resize takes WxH"},
        {"webpx a.pam -o b.webp --crop 5x5+1", "--crop takes WxH+X+Y"},
        {"webpx a.pam -o b.webp --crop 5x5-1-1", "--crop takes WxH+X+Y"},
        {"webpx a.pam -o b.webp --background fff", "six hexadecimal digits"},
        {"webpx a.pam -o b.webp --loop 65536", "from 0 to 65535"},
        {"webpx a.pam -o b.jpg --subsampling 0", "420, 422, 444 or gray"},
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
    start_with_noise();
    for (int i = 0; i < COUNT_OF(cases); i++) ASSERT_SHELL(2, cases[i][1], cases[i][0]);
    ASSERT_SILENT("test \"$(ls -A)\" = a.pam");
    PASS();
}

TEST help_and_version_go_to_standard_output(void) {
    char version[32];
    sprintf(version, "webpx %d.%d.%d\n", WEBPX_VERSION_MAJOR, WEBPX_VERSION_MINOR, WEBPX_VERSION_PATCH);
    start_with_noise();
    ASSERT_SHELL(0, version, "webpx --version 2>/dev/null");
    ASSERT_SHELL(0, "--subsampling", "webpx --help 2>/dev/null");
    PASS();
}

TEST a_round_trip_keeps_every_byte_and_prints_one_line(void) {
    start_with_noise();
    ASSERT_SHELL(0, "a.pam -> b.webp: 61x37, 9095 -> ", "webpx a.pam -o b.webp --effort 1 >log 2>/dev/null; cat log");
    ASSERT_SILENT("test $(wc -l <log) = 1 && grep -q \"> $(($(wc -c <b.webp))) bytes (.*x), .* ms\" log");
    ASSERT_SILENT("webpx --quiet b.webp -o c.pam && cmp a.pam c.pam");
    ASSERT_SHELL(0, "b.webp: WebP, 61x37, lossless, alpha, ", "webpx info b.webp");
    ASSERT_SHELL(0, "a.pam: PAM, 61x37, alpha, 9095 bytes\n", "webpx info a.pam");
    ASSERT_SHELL(0, "--effort is for WebP output, not .pam", "webpx a.pam -o c.pam --effort 2");
    ASSERT_SHELL(0, "--optimize is for JPEG output, not .webp", "webpx a.pam -o b.webp --optimize");
    PASS();
}

TEST names_and_pipes_do_not_matter(void) {
    start_with_noise();
    ASSERT_SILENT("cp a.pam 'caf\xc3\xa9 noir.png' && webpx --quiet caf*.png -o '\xc3\xa9t\xc3\xa9 1.WEBP'");
    ASSERT_SILENT("mv ./*.WEBP ./-x && webpx --quiet -o b.Pam -- -x && cmp a.pam b.Pam");
    ASSERT_SHELL(0, "standard input -> standard output",
                 "cat a.pam | webpx - -o - --to webp | webpx - -o /dev/stdout --to=.PAM | cmp - a.pam");
    ASSERT_SILENT(
        "mkfifo pipe && { webpx --quiet a.pam -o pipe --to pam & cmp pipe a.pam && wait $! && test -p pipe; }");
    PASS();
}

TEST bad_input_is_named_with_its_cause(void) {
    start_with_noise();
    ASSERT_SHELL(1, "missing.webp: No such file", "webpx missing.webp -o b.pam");
    ASSERT_SHELL(1, "Is a directory", "webpx . -o b.pam");
    ASSERT_SHELL(1, "standard input: the file is empty", "webpx - -o b.pam");
    ASSERT_SHELL(1, "not a WebP, PNG", "echo text | webpx - -o b.pam");
    ASSERT_SHELL(1, "this is BMP", "echo BM | webpx - -o b.pam");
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

TEST lossy_options_match_libwebp(void) {
    static const char *const commands[] = {"webpx --quiet a.webp -o b.pam", "webpx --quiet a.webp -o b.pam --nofancy",
                                           "webpx --quiet a.webp -o b.pam --nofilter --threads 1"};
    NEED_LIBWEBP();
    start_with_noise();
    const blob file = oracle_encode_lossy(sample_picture(PAINT_CUTOUT, NOISE_WIDTH, NOISE_HEIGHT), 30);
    scratch_write("a.webp", file.data, file.size);
    int matches = 0;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const webpx_decode_options options = {.plain_upsampling = i == 1, .skip_loop_filter = i == 2};
        const blob expected = oracle_decode(file.data, file.size, &options);
        matches +=
            shell_gives(0, NULL, commands[i]) && scratch_is_pam("b.pam", expected.data, NOISE_WIDTH, NOISE_HEIGHT);
        free(expected.data);
    }
    free(file.data);
    ASSERT_EQ(COUNT_OF(commands), matches);
    ASSERT_SHELL(0, "61x37, lossy, alpha", "webpx info a.webp");
    PASS();
}

#define ODD_NAME "name=$(printf 'a\\033[2J\\n\"\\\\\\302\\233\\377\\303\\251\\360\\237\\230\\200'); "

TEST control_characters_in_names_are_escaped(void) {
    static const char shown[] = "a\\x1b[2J\\x0a\"\\\\xc2\\x9b\\xff\xc3\xa9\xf0\x9f\x98\x80";
    start_with_noise();
    ASSERT_SHELL(1, shown, ODD_NAME "webpx \"$name\" -o b.webp");
    ASSERT_SHELL(2, shown, ODD_NAME "webpx a.pam -o \"$name\"");
    ASSERT_SHELL(0, shown, ODD_NAME "cp a.pam \"$name\" && webpx info \"$name\"");
    ASSERT_SHELL(0, shown, ODD_NAME "webpx \"$name\" -o b.pam");
    ASSERT_SHELL(0, shown, ODD_NAME "webpx \"$name\" -o b.ppm >/dev/null");
    PASS();
}

TEST json_is_valid_for_any_name(void) {
    start_with_noise();
    NEED_PROGRAM("python3");
    ASSERT_SHELL(1, NULL,
                 ODD_NAME "cp a.pam \"$name\"; cp \"$ROOT\"/fixtures/kinds/animated-metadata.webp b.webp\n"
                          "webpx info --json \"$name\" b.webp missing >lines 2>/dev/null");
    ASSERT_SILENT(
        "python3 -c '\n"
        "import json\n"
        "a, b, c = map(json.loads, open(\"lines\", \"rb\"))\n"
        "assert a[\"file\"] == \"a\\x1b[2J\\n\\x22\\\\\\x9b\\ufffd\\xe9\\U0001f600\", a\n"
        "assert [a[key] for key in \"format width height alpha bytes\".split()] == [\"PAM\", 61, 37, True, 9095]\n"
        "assert [b[key] for key in \"animated frames loop_count icc_bytes\".split()] == [True, 2, 3, 29]\n"
        "assert c == dict(file=\"missing\", error=\"No such file or directory\")'");
    PASS();
}

#define EACH_OPTION "for name in $(webpx --help | grep '^  -' | cut -c-22 | grep -oe '-[-a-z]*'); do "

TEST every_option_is_in_the_docs_and_the_manual_page(void) {
    start_with_noise();
    ASSERT_SHELL(0, "--max-memory", EACH_OPTION "echo $name; done");
    ASSERT_SILENT(EACH_OPTION "grep -qe \"\\`$name[ \\`]\" \"$ROOT\"/docs/tool.md || echo $name; done");
    NEED_PROGRAM("groff");
    ASSERT_SILENT("webpx --man-page | groff -man -ww -Tascii -P-cbu >page");
    ASSERT_SILENT(EACH_OPTION "grep -qwe $name page || echo $name; done");
    PASS();
}

TEST bash_completes_options_and_their_values(void) {
    static const char *const cases[][2] = {
        {"--max- webpx", "[--max-bytes --max-error --max-pixels --max-total-pixels --max-memory]"},
        {"p --to", "[png pam ppm pgm]"},
        {"4 --subsampling", "[420 422 444]"},
        {"inf webpx", "[info]"},
        {"a -o", "[]"}};
    start_with_noise();
    NEED_PROGRAM("bash");
    ASSERT_SILENT("webpx --bash-completion >script; echo 'COMP_CWORD=1; _webpx webpx \"$@\"; echo "
                  "\"[${COMPREPLY[*]}]\"' >>script");
    for (int i = 0; i < COUNT_OF(cases); i++) ASSERT_SHELL(0, cases[i][1], command("bash script %s", cases[i][0]));
    PASS();
}

SUITE(tool) {
    RUN_TEST(wrong_usage_names_the_mistake_and_writes_nothing);
    RUN_TEST(help_and_version_go_to_standard_output);
    RUN_TEST(a_round_trip_keeps_every_byte_and_prints_one_line);
    RUN_TEST(names_and_pipes_do_not_matter);
    RUN_TEST(bad_input_is_named_with_its_cause);
    RUN_TEST(lossy_options_match_libwebp);
    RUN_TEST(control_characters_in_names_are_escaped);
    RUN_TEST(json_is_valid_for_any_name);
    RUN_TEST(every_option_is_in_the_docs_and_the_manual_page);
    RUN_TEST(bash_completes_options_and_their_values);
}
