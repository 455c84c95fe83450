/* What an output must keep: it is carried if the format can hold it, and else reported, and never lost in place. */
#include "samples.h"

static int start_with(const char *name, const char *tags) {
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 40, 30));
    return shell_gives(
        0, NULL,
        command("convert a.pam -strip %s && { [ -z \"%.1s\" ] || exiftool -q -q -overwrite_original %s %s; }", name,
                tags, tags, name));
}

TEST iptc_becomes_xmp(void) {
    NEED_METADATA_ORACLES();
    ASSERT(start_with(
        "a.jpg", "-IPTC:By-line=Zo\xc3\xab -IPTC:CopyrightNotice=Mine -IPTC:Caption-Abstract=View -IPTC:Keywords=one "
                 "-IPTC:Keywords=two -IPTC:DateCreated=2020:01:02 -IPTC:TimeCreated=03:04:05+01:00 "
                 "-IPTC:Credit=Old -XMP:Credit=New -Comment=Remark"));
    ASSERT_SILENT("webpx a.jpg -o b.webp >/dev/null && webpx a.jpg -o a.jpg >/dev/null");
    ASSERT_SHELL(0, "      2 Zo\xc3\xab Mine View one, two 2020:01:02 03:04:05+01:00 New Remark\n",
                 "exiftool -q -p '$Creator $Rights $Description $Subject $XMP:DateCreated $Credit $UserComment' a.jpg "
                 "b.webp | uniq -c");
    ASSERT(start_with("a.png", "-IPTC:By-line=Me -IPTC:FixtureIdentifier=Weekly"));
    ASSERT_SHELL(0, "dataset 2:22 was left out", "webpx a.png -o b.webp");
    ASSERT_SHELL(0, "Me\n", "exiftool -p '$Creator' b.webp");
    ASSERT_SHELL(1, "not replaced, since IPTC's", "webpx a.png -o a.png");
    PASS();
}

TEST png_texts_stay_texts_or_become_xmp(void) {
    NEED_METADATA_ORACLES();
    ASSERT(
        start_with("a.png", "-PNG:Title=View -PNG:Description=\xe2\x82\xac -PNG:Software=Paint -PixelsPerUnitX=11811"));
    insert_chunk("a.png", 1, "tEXt", BYTES("Copyright\0\xa9 Me"));
    insert_chunk("a.png", 0, "tEXt", BYTES("Creation Time\0Thu, 02 Jan 2020 03:04:05 +0100"));
    insert_chunk("a.png", 0, "tEXt", BYTES("exif:GPSLatitude\0SECRET"));
    insert_chunk("a.png", 0, "tEXt", BYTES("Recipe\0Stir"));
    ASSERT_SHELL(0, "the text 'Recipe' was left out", "webpx a.png -o b.webp");
    ASSERT_SHELL(0, "View \xe2\x82\xac \xc2\xa9 Me Paint 2020:01:02 03:04:05+01:00\n",
                 "exiftool -p '$Title $Description $Rights $CreatorTool $CreateDate' b.webp");
    ASSERT_SILENT("webpx a.png -o b.png >/dev/null && ! grep SECRET b.* && webpx a.png -o a.png >/dev/null && grep -q "
                  "SECRET a.png");
    ASSERT_SHELL(0, "View \xe2\x82\xac \xc2\xa9 Me Stir 11811\n",
                 "exiftool -p '$Title $Description $Copyright $Recipe $PixelsPerUnitX' b.png");
    ASSERT_SILENT("webpx a.png -o b.png --strip >/dev/null && ! grep 'tEXt\\|iTXt\\|pHYs' b.png");
    PASS();
}

TEST the_name_of_a_program_is_not_worth_a_packet(void) {
    NEED_METADATA_ORACLES();
    ASSERT(start_with("a.png", "-PNG:Software=Paint"));
    ASSERT_SILENT("webpx a.png -o b.webp >/dev/null && webpx a.pam -o c.webp >/dev/null && cmp b.webp c.webp");
    PASS();
}

TEST extended_xmp_is_joined_and_cleaned(void) {
    NEED_METADATA_ORACLES();
    ASSERT(start_with("a.jpg", "-XMP:Credit=Me"));
    ASSERT_SILENT("seq -s x 30000 | tr -d '\\n' >long && exiftool -q '-XMP:Description<=long' '-XMP:City<=long' a.jpg "
                  "&& grep -q HasExtendedXMP a.jpg");
    ASSERT_SHELL(0, "removed location", "webpx a.jpg -o b.webp && webpx a.jpg -o b.jpg");
    ASSERT_SILENT("for out in b.webp b.jpg; do exiftool -b -Description -City $out | cmp - long; done; ! grep "
                  "HasExtended b.webp");
    ASSERT_SHELL(0, "Me\n", "exiftool -p '$Credit' b.webp");
    ASSERT_SHELL(0, "extended XMP was left out", "LC_ALL=C sed 's/x2999x/<<<<<</' a.jpg | webpx - -o b.webp");
    PASS();
}

TEST what_no_output_holds_is_reported_and_not_lost_in_place(void) {
    static const char *const cases[][2] = {
        {"two.jpg", "with a second picture"}, {"segment.jpg", "a segment APP11"}, {"chunk.png", "the chunk caBX"}};
    NEED_METADATA_ORACLES();
    ASSERT(start_with("a.jpg", ""));
    ASSERT_SILENT("cat a.jpg a.jpg >two.jpg && cp a.jpg segment.jpg && convert a.pam chunk.png");
    insert_segment("segment.jpg", 0xeb, "JP", 2, (webpx_bytes){(const uint8_t *)"claim", 5});
    insert_chunk("chunk.png", 0, "caBX", BYTES("claim"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_SHELL(0, cases[i][1], command("webpx %s -o b.webp", cases[i][0]));
        ASSERT_SHELL(1, cases[i][1], command("f=%s; cp $f before; webpx $f -o $f --quiet", cases[i][0]));
        ASSERT_SILENT(
            command("f=%s; cmp $f before && webpx $f -o $f --quiet --force && ! cmp -s $f before", cases[i][0]));
        ASSERT_SILENT(command("f=%s; cp before $f && webpx $f -o $f --strip >/dev/null", cases[i][0]));
    }
    PASS();
}

TEST lossy_input_is_copied_or_stays_lossy(void) {
    static const char *const copying[] = {"", "--strip", "--resize 999x999", "--srgb", "--frame 1", "--loop 3"};
    static const char *const coding[] = {"--resize 50x", "--crop 40x40", "--background 000000", "--effort 2",
                                         "--quality 30"};
    NEED_PROGRAM("cwebp");
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 90, 70));
    ASSERT_SILENT("cwebp -quiet a.pam -o a.webp");
    for (int i = 0; i < COUNT_OF(copying); i++)
        ASSERT_SILENT(command("webpx a.webp -o b.webp %s >/dev/null && cmp a.webp b.webp", copying[i]));
    for (int i = 0; i < COUNT_OF(coding); i++) {
        ASSERT_SILENT(command("webpx --quiet a.webp -o b.webp %s && ! cmp -s a.webp b.webp", coding[i]));
        ASSERTm(coding[i], info_of("b.webp").width && !info_of("b.webp").is_lossless);
    }
    PASS();
}

TEST a_webp_that_would_be_copied_is_still_checked(void) {
    start_with_noise();
    ASSERT_SILENT("webpx --quiet a.pam -o a.webp && head -c 40 /dev/zero | tr '\\0' '\\377' | dd of=a.webp bs=1 "
                  "seek=25 conv=notrunc status=none");
    ASSERT_SHELL(1, "a.webp: ", "webpx a.webp -o b.webp");
    PASS();
}

SUITE(tool_carry) {
    RUN_TEST(iptc_becomes_xmp);
    RUN_TEST(png_texts_stay_texts_or_become_xmp);
    RUN_TEST(the_name_of_a_program_is_not_worth_a_packet);
    RUN_TEST(extended_xmp_is_joined_and_cleaned);
    RUN_TEST(what_no_output_holds_is_reported_and_not_lost_in_place);
    RUN_TEST(lossy_input_is_copied_or_stays_lossy);
    RUN_TEST(a_webp_that_would_be_copied_is_still_checked);
}
