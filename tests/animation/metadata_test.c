/* webpx_set_metadata, against files put together chunk by chunk. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"

#if HAVE_LIBWEBP
#include <webp/demux.h>
#endif

static const webpx_encode_options everything = {
    .icc = {(const uint8_t *)"a profile", 9}, .exif = {(const uint8_t *)"exif", 4}, .xmp = {(const uint8_t *)"<x>", 3}};

/* The file that the container's specification gives for these chunks and this metadata. */
static blob extended_file(blob chunks, int flags, const webpx_encode_options *metadata) {
    flags |= (metadata->icc.size ? FLAG_ICC : 0) | (metadata->exif.size ? FLAG_EXIF : 0) |
             (metadata->xmp.size ? FLAG_XMP : 0);
    blob file = riff_start_extended(flags, 21, 13);
    if (metadata->icc.size) riff_add(&file, "ICCP", metadata->icc.data, metadata->icc.size);
    riff_add_chunks(&file, chunks);
    if (metadata->exif.size) riff_add(&file, "EXIF", metadata->exif.data, metadata->exif.size);
    if (metadata->xmp.size) riff_add(&file, "XMP ", metadata->xmp.data, metadata->xmp.size);
    return file;
}

TEST becomes(blob file, const webpx_encode_options *options, blob expected) {
    webpx_buffer result;
    ASSERT_OK(webpx_set_metadata(file.data, file.size, options, &result));
    ASSERT(blobs_equal(expected, (blob){result.data, result.size}));
    webpx_buffer_free(&result);
    PASS();
}

TEST simple_files_gain_a_vp8x_and_lose_it_again(void) {
    for (int seed = 0; seed < 12; seed++) {
        rng random = {(uint64_t)seed};
        const blob chunks = random_picture_chunks(&random, seed % 2 ? LOSSLESS : LOSSY, 21, 13);
        const int has_alpha = seed % 2 && chunks.data[CHUNK_HEADER_SIZE + 4] & 0x10;
        blob simple = riff_start();
        riff_add_chunks(&simple, chunks);
        const blob extended = extended_file(chunks, has_alpha ? FLAG_ALPHA : 0, &everything);
        CHECK_CALL(becomes(simple, &everything, extended));
        CHECK_CALL(becomes(extended, NULL, simple));
        free(chunks.data);
        free(simple.data);
        free(extended.data);
    }
    PASS();
}

TEST unknown_chunks_stay_and_false_flags_are_mended(void) {
    const webpx_encode_options exif = {.exif = {(const uint8_t *)"other", 5}};
    rng random = {1};
    const blob picture_chunks = random_picture_chunks(&random, LOSSY_WITH_ALPHA, 21, 13);
    blob chunks = {NULL, 0};
    chunk_append(&chunks, "odd ", "abc", 3);
    blob_append(&chunks, picture_chunks.data, picture_chunks.size);
    chunk_append(&chunks, "none", "", 0);
    blob before = extended_file(chunks, 0, &everything);
    const blob after = extended_file(chunks, FLAG_ALPHA, &exif);
    riff_add(&before, "EXIF", "a second one", 12);
    blob_append(&before, "past the RIFF", 13);
    CHECK_CALL(becomes(before, &exif, after));
    free(picture_chunks.data);
    free(chunks.data);
    free(before.data);
    free(after.data);
    PASS();
}

static int libwebp_finds(const webpx_buffer *file, const char *tag, webpx_bytes expected) {
#if HAVE_LIBWEBP
    const WebPData data = {file->data, file->size};
    WebPDemuxer *demuxer = WebPDemux(&data);
    WebPChunkIterator found;
    const int is_there = demuxer && WebPDemuxGetChunk(demuxer, tag, 1, &found) && found.num_chunks == 1 &&
                         found.chunk.size == expected.size && !memcmp(found.chunk.bytes, expected.data, expected.size);
    WebPDemuxDelete(demuxer);
    return is_there;
#else
    (void)file, (void)tag, (void)expected;
    return 0;
#endif
}

TEST every_fixture_keeps_its_pixels_in_libwebp(void) {
    NEED_LIBWEBP();
    file_list files = list_files("fixtures/kinds/*.webp");
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) {
        const blob file = read_file(files.paths[i]);
        const webpx_error *error;
        webpx_buffer result;
        ASSERT_OK(webpx_set_metadata(file.data, file.size, &everything, &result));
        ASSERT(libwebp_finds(&result, "ICCP", everything.icc) && libwebp_finds(&result, "EXIF", everything.exif) &&
               libwebp_finds(&result, "XMP ", everything.xmp));
        const blob changed = {result.data, result.size};
        const blob before = decoded_pixels(file, NULL, &error), after = decoded_pixels(changed, NULL, &error);
        ASSERT(blobs_equal(before, after));
        ASSERT_EQ(BOTH_OPEN, judge_animation(changed, NULL));
        free(before.data);
        free(after.data);
        free(file.data);
        webpx_buffer_free(&result);
    }
    file_list_free(&files);
    PASS();
}

TEST a_file_cut_anywhere_is_refused(void) {
    const blob file = read_file("fixtures/kinds/animated-metadata.webp");
    webpx_buffer result;
    for (size_t size = 0; size < file.size - 1; size++) {
        const blob part = blob_copy(file.data, size);
        ASSERT_ERROR(WEBPX_TRUNCATED, "cut short", webpx_set_metadata(part.data, part.size, NULL, &result));
        free(part.data);
    }
    free(file.data);
    PASS();
}

TEST bad_arguments_and_limits_are_named(void) {
    const blob file = read_file("fixtures/kinds/lossless-1x1.webp");
    uint8_t dst[200];
    ledger accounts = {.failing_call = 1};
    webpx_encode_options options = everything;
    webpx_buffer result;
    ASSERT_ERROR(WEBPX_INVALID_DATA, "not WebP", webpx_set_metadata("\x89PNG", 4, NULL, &result));
    ASSERT_ERROR(WEBPX_INVALID_DATA, "no picture",
                 webpx_set_metadata("RIFF\14\0\0\0WEBPJUNK\0\0\0\0", 20, NULL, &result));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_set_metadata(file.data, file.size, NULL, NULL));
    options.allocator = ledger_allocator(&accounts);
    ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", webpx_set_metadata(file.data, file.size, &options, &result));
    options.max_memory = file.size;
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory", webpx_set_metadata(file.data, file.size, &options, &result));
    options.dst = file.data + 1;
    options.dst_size = 1;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "overlaps", webpx_set_metadata(file.data, file.size, &options, &result));
    options.dst = dst;
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", webpx_set_metadata(file.data, file.size, &options, &result));
    options.dst_size = result.size;
    ASSERT_OK(webpx_set_metadata(file.data, file.size, &options, &result));
    ASSERT(result.data == dst && result.size == file.size + 18 + 18 + 12 + 12 && !accounts.held);
    options.xmp.size = UINT32_MAX - 20;
    options.dst = NULL;
    options.dst_size = 0;
    ASSERT_ERROR(WEBPX_LIMIT, "4 GiB", webpx_set_metadata(file.data, file.size, &options, &result));
    free(file.data);
    PASS();
}

SUITE(metadata) {
    RUN_TEST(simple_files_gain_a_vp8x_and_lose_it_again);
    RUN_TEST(unknown_chunks_stay_and_false_flags_are_mended);
    RUN_TEST(every_fixture_keeps_its_pixels_in_libwebp);
    RUN_TEST(a_file_cut_anywhere_is_refused);
    RUN_TEST(bad_arguments_and_limits_are_named);
}
