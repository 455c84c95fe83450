/* The orientation that webpx_read_info finds in EXIF. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"

enum { SHORT = 3, LONG = 4, RATIONAL = 5 };

typedef struct exif_form {
    int is_big_endian, has_prefix, type, count, value;
} exif_form;

static void append_number(blob *to, const exif_form *form, int value, int size) {
    for (int i = 0; i < size; i++)
        blob_append(to, &(uint8_t){(uint8_t)(value >> 8 * (form->is_big_endian ? size - 1 - i : i))}, 1);
}

/* The directory lies after a gap, and the orientation, its last field, after the image's width. */
static blob exif_of(exif_form form) {
    blob exif = {NULL, 0};
    if (form.has_prefix) blob_append(&exif, "Exif\0", 6);
    blob_append(&exif, form.is_big_endian ? "MM" : "II", 2);
    const int numbers[][2] = {{42, 2},
                              {11, 4},
                              {0, 3},
                              {2, 2},
                              {0x100, 2},
                              {SHORT, 2},
                              {1, 4},
                              {7, 2},
                              {0, 2},
                              {0x112, 2},
                              {form.type, 2},
                              {form.count, 4},
                              {form.value, form.type == SHORT ? 2 : 4}};
    for (int i = 0; i < COUNT_OF(numbers); i++) append_number(&exif, &form, numbers[i][0], numbers[i][1]);
    if (form.type == SHORT) append_number(&exif, &form, 0, 2);
    return exif;
}

/* -1 if the file does not open. The EXIF ends the file's block, so that a sanitizer sees a read past it. */
static int orientation_with(blob exif) {
    const blob chunks = random_picture_chunks(&(rng){0}, LOSSLESS, 3, 2);
    blob file = riff_start_extended(FLAG_EXIF, 3, 2);
    webpx_info info;
    riff_add_chunks(&file, chunks);
    if (exif.data) riff_add(&file, "EXIF", exif.data, exif.size);
    const int opens = !webpx_read_info(file.data, file.size, &info) && !decoding_error(file, NULL) && info.width == 3;
    free(chunks.data);
    free(file.data);
    return opens ? info.orientation : -1;
}

static int orientation_of(exif_form form) {
    const blob exif = exif_of(form);
    const int orientation = orientation_with(exif);
    free(exif.data);
    return orientation;
}

TEST either_byte_order_is_read_with_or_without_the_prefix(void) {
    for (int value = 0; value < 11; value++)
        for (int way = 0; way < 8; way++)
            ASSERT_EQ(value >= 1 && value <= 8 ? value : 1,
                      orientation_of((exif_form){way & 1, way & 2, way & 4 ? LONG : SHORT, 1, value}));
    ASSERT_EQ(1, orientation_with((blob){NULL, 0}));
    PASS();
}

TEST damaged_exif_gives_1_and_no_error(void) {
    ASSERT_EQ(1, orientation_of((exif_form){0, 0, RATIONAL, 1, 6}));
    ASSERT_EQ(1, orientation_of((exif_form){0, 0, SHORT, 3, 6}));
    ASSERT_EQ(1, orientation_of((exif_form){0, 0, LONG, 1, 0x10006}));
    for (int way = 0; way < 4; way++) {
        const blob exif = exif_of((exif_form){way & 1, way & 2, SHORT, 1, 6});
        const size_t directory = way & 2 ? 17 : 11;
        for (size_t size = 0; size < exif.size; size++) ASSERT_EQ(1, orientation_with((blob){exif.data, size}));
        for (size_t i = 0; i < exif.size; i++) {
            exif.data[i] ^= 0xff;
            const int orientation = orientation_with(exif);
            ASSERT(orientation == 1 || (orientation == 6 && (i == 5 || i >= directory - 3)));
            exif.data[i] ^= 0xff;
        }
        free(exif.data);
    }
    PASS();
}

TEST a_real_file_is_read(void) {
    NEED_SHARED();
    const blob file = read_file(SHARED_DIR "/cases/orientation-6.webp");
    webpx_info info;
    ASSERT_OK(webpx_read_info(file.data, file.size, &info));
    free(file.data);
    ASSERT_EQ(6, info.orientation);
    PASS();
}

SUITE(orientation) {
    RUN_TEST(either_byte_order_is_read_with_or_without_the_prefix);
    RUN_TEST(damaged_exif_gives_1_and_no_error);
    RUN_TEST(a_real_file_is_read);
}
