/* JPEG out, through libjpeg-turbo. ImageMagick and ExifTool judge the results. tests/vk compares --vulkan with it. */
#include "samples.h"

#define NEED_JPEG()                                                                                                    \
    if (!HAVE_LIBJPEG) SKIPm("needs libjpeg");                                                                         \
    NEED_LIBWEBP();                                                                                                    \
    NEED_PROGRAM("convert")

TEST it_is_flattened_and_carries_the_profile_and_exif(void) {
    const webpx_bytes icc = {sample_picture(PAINT_NOISE, 200, 150).pixels, 70000}, exif = exif_with_orientation(1, 0);
    const picture cutout = sample_picture(PAINT_CUTOUT, 64, 48);
    NEED_JPEG();
    NEED_METADATA();
    scratch_reset();
    write_pam("a.pam", cutout);
    write_webp("a.webp", cutout, &(webpx_encode_options){.icc = icc, .exif = exif});
    ASSERT_SILENT("VK_ICD_FILENAMES=none.json webpx --quiet a.webp -o a.jpg --quality 100 --subsampling 444");
    ASSERT(mean_difference(pixels_by_imagemagick("a.pam -background white -flatten"), pixels_by_imagemagick("a.jpg")) <
           1);
    ASSERT_SHELL(0, "TopLeft Cam", "identify -format '%[orientation] %[exif:make]' a.jpg && convert a.jpg icc:profile");
    ASSERT(holds(bytes_of("profile"), icc.data, icc.size));

    ASSERT_SILENT("webpx --quiet a.webp -o b.jpg --quality 100 --subsampling 444 --optimize");
    ASSERT(bytes_of("b.jpg").size < bytes_of("a.jpg").size);
    ASSERT_EQ(0, largest_difference(pixels_by_imagemagick("a.jpg"), pixels_by_imagemagick("b.jpg")));

    ASSERT_SILENT("webpx --quiet a.pam -o c.jpg --background 000080 --quality 100 --max-bytes 2k");
    ASSERT(bytes_of("c.jpg").size <= 2000 && bytes_of("c.jpg").size > 1700);
    ASSERT(mean_difference(pixels_by_imagemagick("a.pam -background navy -flatten"), pixels_by_imagemagick("c.jpg")) <
           6);
    PASS();
}

/* a.webp gets a copyright and a description of this many letters, which is also left in `description`. */
static void write_described(size_t length) {
    char *description = keep(must_alloc(length + 1)), *xmp = keep(must_alloc(length + 1000));
    for (size_t i = 0; i < length; i++) description[i] = (char)('a' + i * i % 23);
    description[length] = 0;
    const int size =
        sprintf(xmp,
                "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                "<rdf:Description rdf:about='' xmlns:dc='http://purl.org/dc/elements/1.1/'>"
                "<dc:description><rdf:Alt><rdf:li xml:lang='x-default'>%s</rdf:li></rdf:Alt></dc:description>"
                "<dc:rights><rdf:Alt><rdf:li xml:lang='x-default'>All mine</rdf:li></rdf:Alt></dc:rights>"
                "</rdf:Description></rdf:RDF></x:xmpmeta>",
                description);
    scratch_reset();
    scratch_write("description", description, length);
    write_webp("a.webp", sample_picture(PAINT_PHOTO, 150, 101),
               &(webpx_encode_options){.exif = exif_with_orientation(1, 0), .xmp = {(uint8_t *)xmp, (size_t)size}});
}

TEST it_carries_xmp_of_any_size(void) {
    static const size_t lengths[] = {10, 65100, 65200, 200000};
    NEED_JPEG();
    NEED_PROGRAM("exiftool");
    if (!HAVE_LIBMD) SKIPm("needs libmd");
    if (!HAVE_EXEMPI) SKIPm("needs exempi");
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        write_described(lengths[i]);
        ASSERT_SILENT("webpx a.webp -o a.jpg >/dev/null && identify a.jpg >/dev/null");
        ASSERT_SILENT("exiftool -b -XMP:Description a.jpg | cmp - description");
        ASSERT_SHELL(0, "All mine Cam", "exiftool -p '$XMP:Rights $Make' a.jpg");
        /* The copyright stays where programs that know no extension find it. */
        ASSERT_SHELL(0, "All mine", "exiftool -api ExtendedXMP=0 -XMP:Rights a.jpg");
        ASSERT_SILENT("webpx --quiet a.jpg -o b.png && exiftool -b -XMP:Description b.png | cmp - description");
    }
    PASS();
}

TEST max_bytes_counts_the_xmp(void) {
    NEED_JPEG();
    write_described(30000);
    ASSERT_SILENT("webpx --quiet a.webp -o a.jpg --quality 100 --max-bytes 35k");
    ASSERT(bytes_of("a.jpg").size <= 35000 && bytes_of("a.jpg").size > 34000);
    ASSERT_SHELL(1, "no quality fits", "webpx a.webp -o b.jpg --max-bytes 30k");
    PASS();
}

TEST the_memory_limit_covers_the_coefficients_of_optimize(void) {
    NEED_JPEG();
    scratch_reset();
    write_webp("a.webp", sample_picture(PAINT_FLAT, 2000, 2000), NULL);
    ASSERT_SILENT("webpx --quiet a.webp -o a.jpg --subsampling 444 --max-memory 36M");
    ASSERT_SHELL(1, "--max-memory", "webpx a.webp -o b.jpg --subsampling 444 --max-memory 36M --optimize");
    PASS();
}

SUITE(tool_jpeg_output) {
    RUN_TEST(it_is_flattened_and_carries_the_profile_and_exif);
    RUN_TEST(it_carries_xmp_of_any_size);
    RUN_TEST(max_bytes_counts_the_xmp);
    RUN_TEST(the_memory_limit_covers_the_coefficients_of_optimize);
}
