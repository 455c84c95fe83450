/* XMP in JPEG's segments, by part 3 of the XMP specification, section 1.1.3. */
#include "../base/report.h"
#include "jpeg.h"

#include <ctype.h>
#include <string.h>

/* With their closing zeros. */
static const char standard_name[] = "http://ns.adobe.com/xap/1.0/";

static const char *append_segment(owned_bytes *out, const void *label, size_t label_size, webpx_bytes data) {
    const size_t length = 2 + label_size + data.size;
    TRY(bytes_append(out, (uint8_t[]){0xff, JPEG_APP1, (uint8_t)(length >> 8), (uint8_t)length}, 4));
    TRY(bytes_append(out, label, label_size));
    return bytes_append(out, data.data, data.size);
}

#if HAVE_LIBMD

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

static const char *append_extended(owned_bytes *out, webpx_bytes packet) {
    char guid[MD5_DIGEST_STRING_LENGTH], note[512];
    MD5Data(packet.data, packet.size, guid);
    for (char *digit = guid; *digit; digit++) *digit = (char)toupper(*digit);
    snprintf(note, sizeof note,
             "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
             "<rdf:Description rdf:about='' xmlns:xmpNote='http://ns.adobe.com/xmp/note/' xmpNote:HasExtendedXMP='%s'/>"
             "</rdf:RDF></x:xmpmeta>",
             guid);
    TRY(append_segment(out, standard_name, sizeof standard_name, (webpx_bytes){(uint8_t *)note, strlen(note)}));
    return append_extension(out, guid, packet);
}

#else

static const char *append_extended(owned_bytes *out, webpx_bytes packet) {
    (void)out, (void)packet;
    return BUILT_WITHOUT("XMP of over 64 kB in a JPEG", "libmd");
}

#endif

const char *make_xmp_segments(webpx_bytes packet, owned_bytes *out) {
    if (packet.size > JPEG_MOST_PAYLOAD - sizeof standard_name) return append_extended(out, packet);
    return packet.size ? append_segment(out, standard_name, sizeof standard_name, packet) : NULL;
}
