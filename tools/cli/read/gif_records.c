#include "gif_records.h"

#include "../base/report.h"

#if HAVE_GIFLIB

#include <string.h>

static const char *const cut_short = "GIF: the file is cut short";

static int read_bytes(GifFileType *gif, GifByteType *to, int size) {
    gif_records *records = gif->UserData;
    records->is_cut_short |= (size_t)size > records->rest.size;
    if (records->is_cut_short) return 0;
    memcpy(to, records->rest.data, (size_t)size);
    records->rest.data += size;
    records->rest.size -= (size_t)size;
    return size;
}

static const char *reason_for_code(const gif_records *records, int code) {
    /* Bytes in memory do not fail to be read, but giflib says so of a wrong code size too. */
    const char *message = code == D_GIF_ERR_READ_FAILED ? NULL : GifErrorString(code);
    return records->is_cut_short ? cut_short : failure("GIF: %s", message ? message : "the file is damaged");
}

const char *gif_check(const gif_records *records, int result) {
    return result == GIF_OK ? NULL : reason_for_code(records, records->gif->Error);
}

const char *gif_records_open(gif_records *out, webpx_bytes file, metadata *kept) {
    int code;
    *out = (gif_records){.rest = file, .loop_count = 1, .kept = kept};
    out->gif = DGifOpen(out, read_bytes, &code);
    return out->gif ? NULL : reason_for_code(out, code);
}

void gif_records_close(gif_records *records) {
    if (records->gif) DGifCloseFile(records->gif, NULL);
    records->gif = NULL;
}

/* A block's first byte is its size. */
static int names_application(int function, const GifByteType *block, const char *name) {
    return function == APPLICATION_EXT_FUNC_CODE && block && block[0] == strlen(name) &&
           !memcmp(block + 1, name, block[0]);
}

/* The extension holds the number of repeats. */
static int times_played(const GifByteType *block) {
    const int repeats = block[2] | block[3] << 8;
    return repeats == 0 || repeats == 65535 ? repeats : repeats + 1;
}

/* XMP is not cut into blocks. It is followed by a trailer that leads a reader of blocks to the end from anywhere. */
static const char *keep_xmp(metadata *kept, const uint8_t *start, const uint8_t *end) {
    enum { TRAILER_SIZE = 258 };
    return end - start > TRAILER_SIZE ? keep_first(&kept->xmp, start, (size_t)(end - start - TRAILER_SIZE)) : NULL;
}

/* The blocks have been read once, so they are all there. */
static const char *keep_comment(metadata *kept, const uint8_t *block) {
    owned_bytes comment = {0};
    const char *reason = NULL;
    for (; *block && !reason; block += *block + 1) reason = bytes_append(&comment, block + 1, *block);
    if (!reason) reason = keep_text(kept, "Comment", bytes_view(comment));
    bytes_free(&comment);
    return reason;
}

static const char *read_extension(gif_records *records, int *expects_image) {
    int function;
    GifByteType *block;
    const uint8_t *label = records->rest.data;
    TRY(gif_check(records, DGifGetExtension(records->gif, &function, &block)));
    if (function == GRAPHICS_EXT_FUNC_CODE && block)
        *expects_image = DGifExtensionToGCB(block[0], block + 1, &records->control) == GIF_OK;
    const int is_loop =
        names_application(function, block, "NETSCAPE2.0") || names_application(function, block, "ANIMEXTS1.0");
    const int is_icc = records->kept && !records->kept->icc.size && names_application(function, block, "ICCRGBG1012");
    const int is_xmp = records->kept && names_application(function, block, "XMP DataXMP");
    const uint8_t *payload = records->rest.data;
    while (block) {
        TRY(gif_check(records, DGifGetExtensionNext(records->gif, &block)));
        if (block && is_loop && block[0] >= 3 && block[1] == 1) records->loop_count = times_played(block);
        if (block && is_icc) TRY(bytes_append(&records->kept->icc, block + 1, block[0]));
    }
    if (records->kept && function == COMMENT_EXT_FUNC_CODE) return keep_comment(records->kept, label + 1);
    return is_xmp ? keep_xmp(records->kept, payload, records->rest.data) : NULL;
}

/* Browsers do without the trailer, and end at whatever else stands where a record should. */
static int lacks_trailer(const gif_records *records) {
    return !records->rest.size || !strchr("!,;", *records->rest.data);
}

const char *gif_next_image(gif_records *records, int *found) {
    records->control = (GraphicsControlBlock){.TransparentColor = NO_TRANSPARENT_COLOR};
    *found = 0;
    for (int expects_image = 0;;) {
        GifRecordType type;
        for (; records->rest.size && !*records->rest.data; records->rest.size--) records->rest.data++; /* padding */
        if (lacks_trailer(records))
            return !expects_image ? NULL : records->rest.size ? "GIF: the file is damaged" : cut_short;
        TRY(gif_check(records, DGifGetRecordType(records->gif, &type)));
        records->has_trailer = type == TERMINATE_RECORD_TYPE;
        if (records->has_trailer) return NULL;
        if (type == IMAGE_DESC_RECORD_TYPE) break;
        TRY(read_extension(records, &expects_image));
    }
    *found = 1;
    return gif_check(records, DGifGetImageHeader(records->gif));
}

const char *gif_skip_pixels(gif_records *records) {
    GifByteType *block;
    do TRY(gif_check(records, DGifGetCodeNext(records->gif, &block)));
    while (block);
    return NULL;
}

#endif
