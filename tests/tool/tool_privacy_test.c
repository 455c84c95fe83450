/* What an output may not reveal. ExifTool writes the inputs' metadata and reads the outputs'. */
#include "samples.h"

/* Every private text has the word SECRET in it, and so have both previews. */
static int start_with_camera_file(void) {
    static webpx_bytes made;
    static uint8_t room[1 << 16];
    scratch_reset();
    if (made.size) return scratch_write("a.jpg", made.data, made.size), 1;
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 90, 70));
    const int is_made = shell_gives(
        0, NULL,
        "convert a.pam a.jpg && convert a.pam -resize 20x -set comment SECRETVIEW small.jpg && exiftool -q "
        "-overwrite_original "
        "-GPSLatitude=51.5 -GPSLongitude=0.1 -GPSAreaInformation=SECRETPLACE -EXIF:SerialNumber=SECRETBODY "
        "-EXIF:LensSerialNumber=SECRETLENS -EXIF:CameraSerialNumber=SECRETDNG '-ThumbnailImage<=small.jpg' "
        "-EXIF:Copyright=Mine -EXIF:Artist=Me -EXIF:ImageDescription=View '-EXIF:DateTimeOriginal=2020:01:02 03:04:05' "
        "-EXIF:ExifImageWidth=90 -EXIF:ExifImageHeight=70 -XMP:ExifImageWidth=90 -XMP-tiff:ImageHeight=70 "
        "-XMP-exif:GPSLatitude=51.5 -XMP-aux:SerialNumber=SECRETAUX -XMP-photoshop:City=SECRETCITY "
        "-XMP-iptcExt:LocationCreatedSublocation=SECRETSTREET '-XMP-xmp:ThumbnailImage<=small.jpg' "
        "'-XMP-GImage:ImageData<=small.jpg' -XMP-dc:Rights=Ours -XMP-dc:Creator=We -IPTC:Sub-location=SECRETHOUSE "
        "-IPTC:Headline=News a.jpg");
    const webpx_bytes file = bytes_of("a.jpg");
    if (is_made && file.size <= sizeof room) made = (webpx_bytes){memcpy(room, file.data, file.size), file.size};
    return is_made;
}

#define SHOW_PRIVATE                                                                                                   \
    "exiftool -q -a -s -G1 '-*GPS*' '-*Serial*' '-*Location*' -City '-Thumbnail*' -ImageData -MakerNotes:all "
#define PUBLIC                                                                                                         \
    "-p '$EXIF:Copyright $Artist $ImageDescription $EXIF:DateTimeOriginal $XMP:Rights $XMP:Creator $Headline' "

TEST no_format_gets_the_location_or_serial_numbers(void) {
    NEED_METADATA_ORACLES();
    ASSERT(start_with_camera_file());
    ASSERT_SHELL(0, " ms; removed location, serial numbers, preview\n", "webpx a.jpg -o b1.webp");
    ASSERT_SILENT(
        "webpx --quiet a.jpg -o b2.png && webpx --quiet a.jpg -o b3.jpg && webpx --quiet --animate a.jpg a.jpg -o "
        "b4.webp &&\n"
        "webpx --quiet a.jpg -o kept.webp --keep-private && webpx --quiet kept.webp -o b5.webp &&\n"
        "webpx --quiet a.jpg -o kept.png --keep-private && webpx --quiet kept.png -o b6.webp &&\n"
        "webpx --quiet a.jpg -o . --to webp --copy && mv a.webp b7.webp && ! grep SECRET b?.* && " SHOW_PRIVATE "b?.*");
    ASSERT_SHELL(0, "      7 Mine Me View 2020:01:02 03:04:05 Ours We News\n", "exiftool -q " PUBLIC "b?.* | uniq -c");
    PASS();
}

#define HAS_PRIVATE " && exiftool -q -n -p '$GPS:GPSLatitude $XMP:GPSLatitude $EXIF:SerialNumber $City $Location' "

TEST it_stays_if_asked_for_or_copied_or_in_place(void) {
    static const char kept[] = "51.5 51.5 SECRETBODY SECRETCITY SECRETHOUSE\n";
    NEED_METADATA_ORACLES();
    ASSERT(start_with_camera_file());
    ASSERT_SHELL(0, kept, "webpx a.jpg -o b.webp --keep-private | grep -v removed" HAS_PRIVATE "b.webp");
    ASSERT_SILENT("grep -q SECRETVIEW b.webp && webpx --quiet b.webp -o c.webp --copy && cmp b.webp c.webp");
    ASSERT_SILENT("webpx --quiet c.webp -o c.webp && cmp b.webp c.webp");
    ASSERT_SHELL(0, kept, "webpx a.jpg -o a.jpg --resize 50x" HAS_PRIVATE "a.jpg");
    PASS();
}

TEST no_preview_survives_an_edit_and_the_dimensions_are_true(void) {
    static const char *const edits[] = {"--crop 30x20", "--resize 45x", "--cover 10x10", "--background 000000",
                                        "--discard-hidden"};
    NEED_METADATA_ORACLES();
    ASSERT(start_with_camera_file());
    for (int i = 0; i < COUNT_OF(edits); i++)
        ASSERT_SHELL(0, "; removed preview\n", command("webpx a.jpg -o %d.webp --keep-private %s", i, edits[i]));
    ASSERT_SILENT("webpx --quiet a.jpg -o a.jpg --crop 8x9 && ! grep 'SECRETVIEW\\|/9j/' ?.webp a.jpg");
    ASSERT_SHELL(0, "30 20 30 20\n45 35 45 35\n10 10 10 10\n90 70 90 70\n90 70 90 70\n8 9 8 9\n",
                 "exiftool -q -p '$EXIF:ExifImageWidth $EXIF:ExifImageHeight $XMP:ExifImageWidth $XMP:ImageHeight' "
                 "?.webp a.jpg");
    PASS();
}

/* A directory with a make and a pointer to one that has a maker note, and then bytes that nothing points to. */
#define EXIF_WITH_NOTE(twelve_bytes)                                                                                   \
    "II*\0\10\0\0\0\2\0\17\1\2\0\4\0\0\0Cam\0\x69\x87\4\0\1\0\0\0\46\0\0\0\0\0\0\0"                                    \
    "\1\0\x7c\x92\7\0\14\0\0\0\70\0\0\0\0\0\0\0" twelve_bytes "SECRETSLACK"

static void start_with_metadata(webpx_bytes exif, webpx_bytes xmp) {
    scratch_reset();
    write_webp("a.webp", sample_picture(PAINT_PHOTO, 20, 20), &(webpx_encode_options){.exif = exif, .xmp = xmp});
}

#define TEXT(literal) ((webpx_bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

TEST maker_notes_go_and_so_does_what_no_reader_would_see(void) {
    NEED_METADATA();
    start_with_metadata(
        TEXT(EXIF_WITH_NOTE("SECRETNOTE!!")),
        xmp_with("photoshop:Credit='Me'",
                 "<maker:Rig rdf:parseType='Resource'><maker:GpsLatitude>SECRET</maker:GpsLatitude>"
                 "<maker:Name>Drone</maker:Name></maker:Rig><maker:Views><rdf:Bag><rdf:li>/9j/SECRET</rdf:li>"
                 "<rdf:li>plain</rdf:li><rdf:li>/9j/SECRET</rdf:li></rdf:Bag></maker:Views>"));
    ASSERT_SHELL(0, "removed location, maker notes, preview", "webpx a.webp -o b.webp");
    ASSERT_SILENT("! grep SECRET b.webp && grep -q Cam b.webp && grep -q Drone b.webp && grep -q plain b.webp");
    ASSERT_SILENT("webpx --quiet a.webp -o b.webp --keep-private --crop 9x9 && grep -q SECRETNOTE b.webp");

    start_with_metadata(TEXT(EXIF_WITH_NOTE("\xff\xd8\xffSECRETJPG")),
                        xmp_with("photoshop:Credit='Me'", "<!-- GPS SECRET -->"));
    ASSERT_SILENT("webpx --quiet a.webp -o b.webp && ! grep SECRET b.webp");
    ASSERT_SHELL(0, "removed maker notes, preview",
                 "webpx a.webp -o b.webp --keep-private --crop 9x9 && ! grep SECRET b.webp");
    PASS();
}

static const char *repeated(const char *text, int times, const char *then) {
    char *all = keep(must_alloc((strlen(text) + strlen(then)) * (size_t)times + 1)), *to = all;
    for (int i = 0; i < 2 * times; i++) to += sprintf(to, "%s", i < times ? text : then);
    return all;
}

TEST what_cannot_be_cleaned_is_dropped_with_a_warning(void) {
    const webpx_bytes packets[] = {
        TEXT("<x:xmpmeta><rdf:RDF exif:GPSLatitude='SECRET'"), TEXT("<place>SECRET</place>"),
        xmp_with("", "<maker:A>SECRET<maker:B/>text</maker:A>"),
        xmp_with("maker:B='SECRET'", repeated("<maker:A rdf:parseType='Resource'>", 50000, "</maker:A>"))};
    for (int i = 0; i < COUNT_OF(packets); i++) {
        start_with_metadata(TEXT("XX*\0 not a directory, but SECRET"), packets[i]);
        ASSERT_SILENT(
            "webpx a.webp -o b.webp >/dev/null 2>log && ! grep SECRET b.webp && webpx --quiet a.webp -o b.webp");
        ASSERT_SILENT("grep -q 'warning: EXIF was left out' log && grep -q 'warning: XMP.* left out' log");
        ASSERT_SHELL(1, "not replaced, since EXIF was left out", "webpx a.webp -o a.webp --crop 9x9");
    }
    PASS();
}

/* An output's bytes may not depend on the files that went before it. */
TEST one_files_prefixes_do_not_change_anothers(void) {
    NEED_METADATA();
    start_with_metadata((webpx_bytes){0}, xmp_with("xmlns:own='urn:one' own:A='1' own:GPS='2'", ""));
    write_webp("b.webp", sample_picture(PAINT_FLAT, 1, 1),
               &(webpx_encode_options){.xmp = xmp_with("xmlns:own='urn:two' own:A='1' own:GPS='2'", "")});
    ASSERT_SILENT("webpx --quiet a.webp b.webp -o both --to webp --threads 2 && for name in a b; do\n"
                  "webpx --quiet $name.webp -o alone.webp && cmp alone.webp both/$name.webp && grep -q own:A "
                  "alone.webp || exit; done");
    PASS();
}

static void append_chunk(const char *name, const char *chunk, size_t size) {
    insert_bytes(name, (long)bytes_of(name).size, chunk, size);
    const webpx_bytes file = bytes_of(name);
    for (int i = 0; i < 4; i++) ((uint8_t *)file.data)[4 + i] = (uint8_t)((file.size - 8) >> 8 * i);
    scratch_write(name, file.data, file.size);
}

TEST other_programs_chunks_go_unless_the_file_is_copied(void) {
    start_with_metadata(exif_with_orientation(1, 0), (webpx_bytes){0});
    write_webp("plain.webp", sample_picture(PAINT_PHOTO, 20, 20), NULL);
    append_chunk("a.webp", BYTES("PSAI\6\0\0\0SECRETC2PA\6\0\0\0SECRET"));
    ASSERT_SILENT("echo SECRET >>a.webp && cp a.webp before");
    ASSERT_SILENT("webpx a.webp -o b.webp --copy --strip >/dev/null && cmp b.webp plain.webp");
    ASSERT_SILENT("webpx a.webp -o b.webp --strip >/dev/null && cmp b.webp plain.webp");
    ASSERT_SHELL(0, "warning: the chunk 'PSAI' was left out", "webpx a.webp -o b.webp && ! grep SECRET b.webp");
    ASSERT_SILENT("webpx a.webp -o b.webp --copy >/dev/null && cmp a.webp b.webp");
    ASSERT_SHELL(1, "not replaced, since the chunk 'PSAI'", "webpx a.webp -o a.webp --resize 9x");
    ASSERT_SILENT("webpx a.webp -o a.webp >/dev/null && cmp a.webp before");
    PASS();
}

/* Two pictures that look the same must give the same file. */
TEST the_erased_part_of_a_cutout_does_not_survive_strip(void) {
    static const char *const ways[] = {"%s.pam --to webp --strip",
                                       "%s.pam --to webp --discard-hidden",
                                       "%s.pam --to webp --strip --lossy",
                                       "%s.pam --to pam --strip",
                                       "%s.pam --to ppm --strip",
                                       "%s.webp --to webp --strip",
                                       "%s.pam --to webp --strip --effort 1",
                                       "--animate %s.pam %s.webp --to webp --strip"};
    const picture noise = start_with_noise();
    NEED_LIBWEBP();
    for (int name = 'a'; name <= 'b'; name++) {
        for (int i = NOISE_WIDTH * 11 + 5; i < NOISE_WIDTH * 30; i++)
            noise.pixels[i * 4] ^= 0x55, noise.pixels[i * 4 + 3] = 0;
        write_pam(command("%c.pam", name), noise);
        write_webp(command("%c.webp", name), noise, NULL);
    }
    for (int i = 0; i < COUNT_OF(ways); i++) {
        char way[100];
        snprintf(way, sizeof way, ways[i], "$n", "$n");
        ASSERT_SILENT(
            command("for n in a b; do webpx --quiet %s -o - >$n.%d || exit; done; cmp a.%d b.%d", way, i, i, i));
    }
    const clip stripped = frames_by_libwebp("b.0");
    ASSERT(clips_are_alike(frames_by_libwebp("b.webp"), stripped));
    ASSERT_SILENT("webpx --quiet b.webp -o c.webp --copy --strip && cmp b.webp c.webp");
    PASS();
}

SUITE(tool_privacy) {
    RUN_TEST(no_format_gets_the_location_or_serial_numbers);
    RUN_TEST(it_stays_if_asked_for_or_copied_or_in_place);
    RUN_TEST(no_preview_survives_an_edit_and_the_dimensions_are_true);
    RUN_TEST(maker_notes_go_and_so_does_what_no_reader_would_see);
    RUN_TEST(what_cannot_be_cleaned_is_dropped_with_a_warning);
    RUN_TEST(one_files_prefixes_do_not_change_anothers);
    RUN_TEST(other_programs_chunks_go_unless_the_file_is_copied);
    RUN_TEST(the_erased_part_of_a_cutout_does_not_survive_strip);
}
