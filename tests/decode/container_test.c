/* The container: odd files that users really have, damaged ones, and what webpx_read_info says. An odd file must give
   the pixels of its clean twin, and libwebp's wherever libwebp is present and opens it. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"

enum { WIDTH = 21, HEIGHT = 13, FIRST_CHUNK_AFTER_VP8X = 30 };

static blob picture_chunks(file_kind kind) {
    rng random = {4};
    return random_picture_chunks(&random, kind, WIDTH, HEIGHT);
}

static void add_picture(blob *file, file_kind kind) {
    const blob chunks = picture_chunks(kind);
    riff_add_chunks(file, chunks);
    free(chunks.data);
}

static void add_frame(blob *file, file_kind kind, int x) {
    const blob chunks = picture_chunks(kind);
    riff_add_frame(file, (frame_fields){x, 0, WIDTH, HEIGHT, 40, 1, 0}, chunks);
    free(chunks.data);
}

static blob clean_file(file_kind kind) {
    const int flags = FLAG_ALPHA | (kind == ANIMATED ? FLAG_ANIMATION : 0);
    blob file = kind == LOSSY || kind == LOSSLESS ? riff_start() : riff_start_extended(flags, WIDTH, HEIGHT);
    if (kind == ANIMATED) {
        riff_add_animation_header(&file, 0x80402010, 7);
        add_frame(&file, LOSSLESS, 0);
        add_frame(&file, LOSSY_WITH_ALPHA, 0);
    } else {
        add_picture(&file, kind);
    }
    return file;
}

/* Frees the file. */
TEST opens_like(file_kind twin_kind, blob file) {
    const webpx_error *error;
    const blob twin = clean_file(twin_kind), expected = decoded_pixels(twin, NULL, &error);
    const blob got = decoded_pixels(file, NULL, &error);
    const int is_same = blobs_equal(expected, got);
    verdict (*const judge)(blob, const webpx_decode_options *) = twin_kind == ANIMATED ? judge_animation : judge_still;
    const verdict of_twin = judge(twin, NULL), of_file = judge(file, NULL);
    free(twin.data);
    free(file.data);
    free(expected.data);
    free(got.data);
    ASSERT_OK(error);
    ASSERT(is_same);
    ASSERT_EQ(VERDICT_ON_VALID_FILE, of_twin);
    ASSERT(of_file == BOTH_OPEN || of_file == ONLY_WEBPX_OPENS);
    PASS();
}

/* Frees the file. */
TEST is_invalid(const char *words, blob file) {
    const webpx_error *error = decoding_error(file, NULL);
    const verdict as_still = judge_still(file, NULL), as_animation = judge_animation(file, NULL);
    free(file.data);
    ASSERT_ERROR(WEBPX_INVALID_DATA, words, error);
    ASSERT(as_still == BOTH_REFUSE && as_animation == BOTH_REFUSE);
    PASS();
}

static int bytes_are(const char *text, webpx_bytes bytes) {
    return bytes.size == strlen(text) && !memcmp(bytes.data, text, bytes.size);
}

TEST unknown_and_misspelt_chunks_are_skipped(void) {
    for (file_kind kind = LOSSY; kind < ANIMATED; kind++) {
        blob file = riff_start_extended(FLAG_ALPHA, WIDTH, HEIGHT);
        riff_add(&file, "vp8 ", "odd", 3);
        riff_add(&file, "JUNK", "", 0);
        add_picture(&file, kind);
        riff_add(&file, "XMP\0", "<x/>.", 5);
        CHECK_CALL(opens_like(kind, file));
    }
    blob animation = riff_start_extended(FLAG_ALPHA | FLAG_ANIMATION, WIDTH, HEIGHT), chunks = picture_chunks(LOSSLESS);
    riff_add_animation_header(&animation, 0, 0);
    riff_add(&animation, "anmf", "odd", 3);
    chunk_append(&chunks, "NOTE", "inside the frame.", 17);
    riff_add_frame(&animation, (frame_fields){0, 0, WIDTH, HEIGHT, 0, 1, 0}, chunks);
    riff_add(&animation, "JUNK", "x", 1);
    add_frame(&animation, LOSSY, 0);
    free(chunks.data);
    return opens_like(ANIMATED, animation);
}

TEST bytes_after_the_riff_are_ignored(void) {
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        blob file = clean_file(kind);
        webpx_info info;
        chunk_append(&file, "EXIF", "not part of the file", 20);
        blob_append(&file, "\n", 1);
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        ASSERT(info.is_complete && !info.exif.data);
        CHECK_CALL(opens_like(kind, file));
    }
    PASS();
}

TEST a_simple_file_may_lack_its_pad_byte(void) {
    for (int round = 0; round < 4; round++) {
        const file_kind kind = round & 1 ? LOSSLESS : LOSSY;
        const char *tag = kind == LOSSLESS ? "VP8L" : "VP8 ";
        blob twin = clean_file(kind), padded = riff_start(), payload = chunk_find(twin, tag);
        webpx_info info;
        payload = blob_copy(payload.data, payload.size);
        blob_append(&payload, "", 1 - payload.size % 2);
        riff_add(&padded, tag, payload.data, payload.size);
        const blob file = blob_copy(padded.data, padded.size - 1);
        if (round & 2) put_little_endian(file.data + 4, file.size - 8, 4);
        free(twin.data);
        free(padded.data);
        free(payload.data);
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        ASSERT(info.is_complete);
        CHECK_CALL(opens_like(kind, file));
    }
    PASS();
}

TEST metadata_comes_back_as_stored(void) {
    static const char *const exifs[] = {"MM*tiff", "Exif--MM*tiff"};
    for (int i = 0; i < COUNT_OF(exifs); i++) {
        blob file = riff_start_extended(FLAG_ICC | FLAG_EXIF | FLAG_XMP, WIDTH, HEIGHT);
        webpx_info info;
        riff_add(&file, "ICCP", "profile", 7);
        add_picture(&file, LOSSY);
        riff_add(&file, "EXIF", exifs[i], strlen(exifs[i]));
        riff_add(&file, "XMP ", "<x/>", 4);
        if (i) memset(chunk_find(file, "EXIF").data + 4, 0, 2);
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        ASSERT(bytes_are("profile", info.icc) && bytes_are("<x/>", info.xmp));
        ASSERT(info.exif.data == chunk_find(file, "EXIF").data && info.exif.size == strlen(exifs[i]));
        CHECK_CALL(opens_like(LOSSY, file));
    }
    PASS();
}

TEST a_flag_without_its_metadata_is_harmless(void) {
    blob file = riff_start_extended(FLAG_ICC | FLAG_EXIF | FLAG_XMP, WIDTH, HEIGHT);
    webpx_info info;
    add_picture(&file, LOSSLESS);
    ASSERT_OK(webpx_read_info(file.data, file.size, &info));
    ASSERT(!info.icc.data && !info.icc.size && !info.exif.data && !info.xmp.data);
    return opens_like(LOSSLESS, file);
}

TEST damaged_exif_after_the_picture_is_dropped(void) {
    static const uint32_t wrong_sizes[] = {21, 0x7fffffff, 0xffffffff};
    for (int round = 0; round < 2 * COUNT_OF(wrong_sizes); round++) {
        const file_kind kind = round % 2 ? ANIMATED : LOSSY_WITH_ALPHA;
        blob file = clean_file(kind);
        webpx_info info;
        riff_add(&file, "EXIF", "twenty bytes of EXIF", 20);
        put_little_endian(file.data + file.size - 24, wrong_sizes[round / 2], 4);
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        ASSERT(!info.exif.data && info.frame_count == (kind == ANIMATED ? 2 : 1));
        CHECK_CALL(opens_like(kind, file));
    }
    PASS();
}

TEST alpha_follows_the_chunk_and_not_the_flag(void) {
    blob flag_only = riff_start_extended(FLAG_ALPHA, WIDTH, HEIGHT), chunk_only = riff_start_extended(0, WIDTH, HEIGHT);
    add_picture(&flag_only, LOSSY);
    add_picture(&chunk_only, LOSSY_WITH_ALPHA);
    CHECK_CALL(opens_like(LOSSY, flag_only));
    return opens_like(LOSSY_WITH_ALPHA, chunk_only);
}

TEST the_last_alph_before_the_picture_counts(void) {
    blob file = riff_start_extended(FLAG_ALPHA, WIDTH, HEIGHT);
    riff_add(&file, "ALPH", "\xff\xff", 2);
    add_picture(&file, LOSSY_WITH_ALPHA);
    riff_add(&file, "ALPH", "\xff\xff", 2);
    return opens_like(LOSSY_WITH_ALPHA, file);
}

TEST a_picture_may_lack_its_chunk_header(void) {
    for (file_kind kind = LOSSY; kind <= LOSSLESS; kind++) {
        blob file = riff_start(), chunks = picture_chunks(kind);
        riff_add_chunks(&file, (blob){chunks.data + CHUNK_HEADER_SIZE, chunks.size - CHUNK_HEADER_SIZE});
        free(chunks.data);
        CHECK_CALL(opens_like(kind, file));
    }
    PASS();
}

TEST a_frames_size_yields_to_its_bitstreams(void) {
    const blob file = clean_file(ANIMATED);
    put_little_endian(chunk_find(file, "ANMF").data + 6, 2, 3);
    return opens_like(ANIMATED, file);
}

TEST a_cut_download_is_truncated_but_has_a_size(void) {
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        const blob file = clean_file(kind);
        for (size_t size = 0; size < file.size - 1; size++) {
            const blob start = blob_copy(file.data, size);
            webpx_info info;
            const webpx_error *from_info = webpx_read_info(start.data, size, &info);
            const webpx_error *from_decode = decoding_error(start, NULL);
            free(start.data);
            ASSERT_ERROR(WEBPX_TRUNCATED, "short", from_decode);
            if (size < (kind == LOSSLESS ? 25 : 30)) {
                ASSERT_ERROR(WEBPX_TRUNCATED, "short", from_info);
                continue;
            }
            ASSERT_OK(from_info);
            ASSERT(info.width == WIDTH && info.height == HEIGHT && !info.is_complete);
            ASSERT(info.is_animated == (kind == ANIMATED) && (kind == LOSSLESS || info.has_alpha == (kind != LOSSY)));
        }
        free(file.data);
    }
    PASS();
}

TEST info_describes_each_kind(void) {
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        const blob file = clean_file(kind);
        webpx_info info;
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        free(file.data);
        ASSERT(info.width == WIDTH && info.height == HEIGHT && info.is_complete);
        ASSERT_EQ(kind == LOSSLESS, info.is_lossless);
        ASSERT_EQ(kind == ANIMATED ? 2 : 1, info.frame_count);
        ASSERT_EQ(kind == ANIMATED ? 7 : 0, info.loop_count);
        ASSERT_EQ(kind == ANIMATED ? 0x80402010 : 0, info.background);
    }
    PASS();
}

TEST other_formats_are_not_webp(void) {
    static const char starts[][17] = {"RIFF\x24\0\0\0WAVEfmt ", "RIFF\x24\0\0\0AVI LIST",
                                      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "\xff\xd8\xff\xe0\0\x10JFIF",
                                      "\0\0\0\034ftypavif"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        webpx_info info;
        ASSERT_ERROR(WEBPX_INVALID_DATA, "not WebP", webpx_read_info(starts[i], 16, &info));
        CHECK_CALL(is_invalid("not WebP", blob_copy(starts[i], 16)));
    }
    PASS();
}

TEST a_whole_file_is_no_vp8_chunk(void) {
    const blob file = clean_file(LOSSY);
    webpx_image image;
    const webpx_error *error = webpx_vp8_decode(file.data, file.size, NULL, &image);
    free(file.data);
    ASSERT_ERROR(WEBPX_INVALID_DATA, "webpx_decode", error);
    PASS();
}

static blob with_field(blob file, size_t offset, uint32_t value, int size) {
    put_little_endian(file.data + offset, value, size);
    return file;
}

TEST damage_to_the_container_is_named(void) {
    const size_t alph = FIRST_CHUNK_AFTER_VP8X;
    CHECK_CALL(is_invalid("RIFF size", with_field(clean_file(LOSSY), 4, 11, 4)));
    CHECK_CALL(is_invalid("past the end", with_field(clean_file(LOSSLESS), 16, 0xfffffff0, 4)));
    CHECK_CALL(is_invalid("past the end", with_field(clean_file(LOSSY_WITH_ALPHA), alph + 4, 0xffffffff, 4)));
    CHECK_CALL(is_invalid("too short", with_field(clean_file(LOSSY_WITH_ALPHA), 16, 8, 4)));
    CHECK_CALL(is_invalid("canvas size", with_field(clean_file(LOSSY_WITH_ALPHA), 24, WIDTH, 3)));
    CHECK_CALL(is_invalid("2^32", with_field(with_field(clean_file(ANIMATED), 24, 0xffff, 3), 27, 0xffff, 3)));
    CHECK_CALL(is_invalid("signature", with_field(clean_file(LOSSLESS), 20, 0x2e, 1)));
    CHECK_CALL(is_invalid("version", with_field(clean_file(LOSSLESS), 24, 0x20, 1)));
    CHECK_CALL(is_invalid("compression", with_field(clean_file(LOSSY_WITH_ALPHA), alph + 8, 0x02, 1)));
    CHECK_CALL(is_invalid("preprocessing", with_field(clean_file(LOSSY_WITH_ALPHA), alph + 8, 0x20, 1)));
    CHECK_CALL(is_invalid("reserved", with_field(clean_file(LOSSY_WITH_ALPHA), alph + 8, 0x40, 1)));
    CHECK_CALL(is_invalid("no picture", riff_start_extended(0, WIDTH, HEIGHT)));

    blob outside = clean_file(ANIMATED), short_alpha = riff_start_extended(FLAG_ALPHA, WIDTH, HEIGHT);
    add_frame(&outside, LOSSY, 2);
    CHECK_CALL(is_invalid("outside the canvas", outside));
    riff_add(&short_alpha, "ALPH", "\0raw", 4);
    add_picture(&short_alpha, LOSSY);
    return is_invalid("alpha data ends", short_alpha);
}

TEST missing_arguments_are_refused(void) {
    webpx_info info;
    webpx_image image;
    webpx_anim *anim;
    webpx_frame frame;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "file", webpx_read_info(NULL, 30, &info));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "file", webpx_decode(NULL, 30, NULL, &image));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "file", webpx_anim_open(NULL, 30, NULL, &anim));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_read_info("RIFF", 4, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_decode("RIFF", 4, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_anim_open("RIFF", 4, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_anim_next(anim, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "anim", webpx_anim_next(anim, &frame));
    webpx_anim_rewind(anim);
    webpx_anim_close(anim);
    PASS();
}

SUITE(container) {
    RUN_TEST(unknown_and_misspelt_chunks_are_skipped);
    RUN_TEST(bytes_after_the_riff_are_ignored);
    RUN_TEST(a_simple_file_may_lack_its_pad_byte);
    RUN_TEST(metadata_comes_back_as_stored);
    RUN_TEST(a_flag_without_its_metadata_is_harmless);
    RUN_TEST(damaged_exif_after_the_picture_is_dropped);
    RUN_TEST(alpha_follows_the_chunk_and_not_the_flag);
    RUN_TEST(the_last_alph_before_the_picture_counts);
    RUN_TEST(a_picture_may_lack_its_chunk_header);
    RUN_TEST(a_frames_size_yields_to_its_bitstreams);
    RUN_TEST(a_cut_download_is_truncated_but_has_a_size);
    RUN_TEST(info_describes_each_kind);
    RUN_TEST(other_formats_are_not_webp);
    RUN_TEST(a_whole_file_is_no_vp8_chunk);
    RUN_TEST(damage_to_the_container_is_named);
    RUN_TEST(missing_arguments_are_refused);
}
