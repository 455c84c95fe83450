/* By ITU-T T.81, annex B, and part 3 of the XMP specification, section 1.1.3. */
#include "jpeg_segments.h"

#include <string.h>

enum {
    DHT = 0xc4,
    DAC = 0xcc,
    RST0 = 0xd0,
    RST7 = 0xd7,
    SOI,
    EOI,
    SOS,
    DQT,
    DNL,
    DRI,
    APP0 = 0xe0,
    APP15 = 0xef,
    COM = 0xfe
};

/* A scan of a few bytes costs a pass over the picture. Encoders write about ten. */
enum { MOST_SCANS = 100 };

/* The offset of the next marker's 0xff, past any coded data; the file's size if there is none. */
static size_t find_marker(webpx_bytes file, size_t from) {
    const uint8_t *last = file.data + file.size - 1;
    for (const uint8_t *at = file.data + from; at < last && (at = memchr(at, 0xff, (size_t)(last - at))); at++)
        if (at[1] && at[1] != 0xff && (at[1] < RST0 || at[1] > RST7)) return (size_t)(at - file.data);
    return file.size;
}

/* What follows a missing end marker may hold any bytes. */
static int may_follow_a_scan(int marker, webpx_bytes payload) {
    if (marker == SOS) return payload.size && payload.size == 4 + 2 * (size_t)*payload.data;
    return marker == DHT || marker == DAC || (marker >= DQT && marker <= DRI) || (marker >= APP0 && marker <= APP15) ||
           marker == COM;
}

/* Each part says where it goes in the whole. Parts of another packet than the first are left over from an edit. */
static const char *keep_extended_xmp(source *input, webpx_bytes part, const uint8_t **first_guid) {
    enum { GUID = 32, LABEL = GUID + 8 };
    owned_bytes *whole = &input->kept.extended_xmp;
    const owned_bytes *standard = &input->kept.xmp;
    if (part.size <= LABEL || (*first_guid && memcmp(*first_guid, part.data, GUID) != 0) ||
        (standard->size && !memmem(standard->data, standard->size, part.data, GUID)))
        return NULL;
    const size_t size = MIN(big_endian(part.data + GUID, 4), input->file.size);
    const uint64_t offset = big_endian(part.data + GUID + 4, 4);
    if (!*first_guid) {
        TRY(bytes_reserve(whole, size));
        memset(whole->data, 0, size + 1);
        whole->size = size;
        *first_guid = part.data;
    }
    if (offset + part.size - LABEL <= whole->size) memcpy(whole->data + offset, part.data + LABEL, part.size - LABEL);
    return NULL;
}

static const char *keep_segment(source *input, int marker, webpx_bytes payload, const uint8_t **guid) {
    static const char extension[] = "http://ns.adobe.com/xmp/extension/", photoshop[] = "Photoshop 3.0";
    /* About how this file was coded, or where its other pictures lie; libjpeg reads the profile. */
    static const char *const unneeded[] = {"JFIF", "JFXX", "AVI1", "ICC_PROFILE", "MPF", "Ducky", "Adobe", NULL};
    metadata *kept = &input->kept;
    if (marker == COM) return keep_text(kept, "Comment", payload);
    if (marker < APP0 || marker > APP15 || !payload.size) return NULL;
    if (bytes_hold(payload, 0, extension))
        return keep_extended_xmp(input, bytes_after(payload, sizeof extension), guid);
    if (bytes_hold(payload, 0, photoshop)) {
        const webpx_bytes resources = bytes_after(payload, sizeof photoshop);
        return bytes_append(&kept->iptc, resources.data, resources.size);
    }
    const size_t size_before = kept->exif.size + kept->xmp.size;
    if (marker == APP0 + 1) TRY(keep_app1(kept, payload));
    int is_lost = kept->exif.size + kept->xmp.size == size_before;
    for (const char *const *name = unneeded; *name; name++) is_lost &= !bytes_hold(payload, 0, *name);
    if (is_lost) REPORT_LOSS_UNLESS_STRIPPED(input, "a segment APP%d was left out", marker - APP0);
    return NULL;
}

const char *survey_jpeg(source *input, jpeg_layout *out) {
    const webpx_bytes file = bytes_view(input->file);
    const uint8_t *guid = NULL;
    *out = (jpeg_layout){.size = file.size};
    int scans = 0;
    for (size_t at = find_marker(file, 2); at < file.size;) {
        const int marker = file.data[at + 1];
        if (marker == EOI) *out = (jpeg_layout){.size = at + 2, .has_end = 1};
        const size_t length = file.size - at >= 4 ? big_endian(file.data + at + 2, 2) : 0;
        if (marker == EOI || length < 2 || length > file.size - at - 2) break;
        const webpx_bytes payload = {file.data + at + 4, length - 2};
        out->is_garbled = scans && !may_follow_a_scan(marker, payload);
        if (out->is_garbled) break;
        if (marker == SOS && ++scans > MOST_SCANS) return failure("JPEG: there are over %d scans", MOST_SCANS);
        TRY(keep_segment(input, marker, payload, &guid));
        at = find_marker(file, at + 2 + length);
        if (marker == SOS) out->size = at;
    }
    note_trailer(input, bytes_after(file, out->size));
    return NULL;
}
