/* XMP in JPEG's segments, by part 3 of the XMP specification, section 1.1.3. */
#include "../base/report.h"
#include "../metadata/exempi.h"
#include "jpeg.h"

#include <ctype.h>
#include <string.h>

static const char standard_name[] = "http://ns.adobe.com/xap/1.0/";
enum { MOST_STANDARD = JPEG_MOST_PAYLOAD - sizeof standard_name };

static const char *append_segment(owned_bytes *out, const void *label, size_t label_size, webpx_bytes data) {
    const size_t length = 2 + label_size + data.size;
    TRY(bytes_append(out, (uint8_t[]){0xff, JPEG_APP1, (uint8_t)(length >> 8), (uint8_t)length}, 4));
    TRY(bytes_append(out, label, label_size));
    return bytes_append(out, data.data, data.size);
}

#if HAVE_EXEMPI && HAVE_LIBMD

#include <md5.h>

/* The GUID is the digest of the whole, and the two numbers have their highest byte first. */
typedef struct extension_label {
    char name[35], guid[32];
    uint8_t whole_size[4], offset[4];
} extension_label;

static void put_number(uint8_t to[4], size_t number) {
    for (int i = 0; i < 4; i++) to[i] = (uint8_t)(number >> (24 - 8 * i));
}

static const char *append_extension(owned_bytes *out, const char *guid, webpx_bytes xmp) {
    extension_label label = {.name = "http://ns.adobe.com/xmp/extension/"};
    const size_t most = JPEG_MOST_PAYLOAD - sizeof label;
    memcpy(label.guid, guid, sizeof label.guid);
    put_number(label.whole_size, xmp.size);
    for (size_t at = 0; at < xmp.size; at += most) {
        const webpx_bytes part = {xmp.data + at, xmp.size - at < most ? xmp.size - at : most};
        put_number(label.offset, at);
        TRY(append_segment(out, &label, sizeof label, part));
    }
    return NULL;
}

/* Both parts start as copies of the whole, and each property is deleted from one of them. */
typedef struct division {
    XmpPtr whole, standard, extension;
    size_t most_weight; /* of a property that stays */
} division;

/* Roughly its bytes. */
static size_t weigh_property(XmpPtr document, const xmp_node *property) {
    enum { MARKUP = 16 };
    XmpIteratorPtr walk = xmp_iterator_new(document, property->schema, property->path, XMP_ITER_PROPERTIES);
    XmpStringPtr value = xmp_string_new();
    size_t weight = 1;
    while (walk && xmp_iterator_next(walk, NULL, NULL, value, NULL)) weight += MARKUP + xmp_string_len(value);
    xmp_string_free(value);
    if (walk) xmp_iterator_free(walk);
    return weight;
}

static int allot_property(void *user, const xmp_node *property) {
    const division *parts = user;
    const int stays = weigh_property(parts->whole, property) <= parts->most_weight;
    xmp_delete_property(stays ? parts->extension : parts->standard, property->schema, property->path);
    return 0;
}

/* A packet that exempi cannot read, for which `whole` is NULL, all goes into the extension as it is. */
static const char *divide(XmpPtr whole, webpx_bytes packet, size_t most_weight, owned_bytes *standard,
                          owned_bytes *extension, char *guid) {
    /* xmp_copy would only give the same document another handle. */
    division parts = {whole, whole ? parse_xmp(packet) : xmp_new_empty(), whole ? parse_xmp(packet) : NULL,
                      most_weight};
    if (whole) walk_xmp(whole, allot_property, &parts);
    const char *reason =
        whole ? serialize_xmp(parts.extension, extension) : bytes_append(extension, packet.data, packet.size);
    MD5Data(extension->data, extension->size, guid);
    for (char *digit = guid; *digit; digit++) *digit = (char)toupper(*digit);
    xmp_set_property(parts.standard, "http://ns.adobe.com/xmp/note/", "HasExtendedXMP", guid, 0);
    if (!reason) reason = serialize_xmp(parts.standard, standard);
    xmp_free(parts.standard);
    if (whole) xmp_free(parts.extension);
    return reason;
}

/* Many programs read only the standard packet, so just the largest properties leave it. */
static const char *append_extended(owned_bytes *out, webpx_bytes packet) {
    owned_bytes standard = {0}, extension = {0};
    char guid[MD5_DIGEST_STRING_LENGTH];
    const char *reason;
    size_t most_weight = 2 * MOST_STANDARD;
    exempi_begin();
    XmpPtr whole = parse_xmp(packet);
    do {
        standard.size = extension.size = 0;
        most_weight /= 2;
        reason = divide(whole, packet, most_weight, &standard, &extension, guid);
    } while (!reason && standard.size > MOST_STANDARD && most_weight);
    if (whole) xmp_free(whole);
    exempi_end();
    if (!reason && standard.size > MOST_STANDARD) reason = "the XMP cannot be divided among JPEG's segments";
    if (!reason) reason = append_segment(out, standard_name, sizeof standard_name, bytes_view(standard));
    if (!reason) reason = append_extension(out, guid, bytes_view(extension));
    bytes_free(&standard);
    bytes_free(&extension);
    return reason;
}

#else

static const char *append_extended(owned_bytes *out, webpx_bytes packet) {
    (void)out, (void)packet;
    return BUILT_WITHOUT("XMP of over 64 kB in a JPEG", "exempi and libmd");
}

#endif

const char *make_xmp_segments(webpx_bytes packet, owned_bytes *out) {
    if (packet.size > MOST_STANDARD) return append_extended(out, packet);
    return packet.size ? append_segment(out, standard_name, sizeof standard_name, packet) : NULL;
}
