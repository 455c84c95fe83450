#include "exif.h"

#include "../base/report.h"

#if HAVE_LIBEXIF

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

/* libexif takes and gives a JPEG segment's payload, and reads no further than one can reach. */
static const char marker[] = "Exif\0";
enum { MOST_READ = 65535 - 2 - sizeof marker };

/* Every entry of a hostile file can name the same 64 kB. */
enum { MOST_ALLOCATED = 8 << 20 };
static __thread uint64_t allocated;

static void *allocate(ExifLong size) {
    return (allocated += size) > MOST_ALLOCATED ? NULL : calloc(1, size);
}

static void *reallocate(void *block, ExifLong size) {
    return realloc(block, size);
}

static void note_damage(ExifLog *log, ExifLogCode code, const char *domain, const char *format, va_list arguments,
                        void *is_damaged) {
    (void)log, (void)format, (void)arguments;
    if (code == EXIF_LOG_CODE_CORRUPT_DATA && !strcmp(domain, "ExifData")) *(int *)is_damaged = 1;
}

/* Windows' ratings, then Exif 2.31's conditions, then Exif 3.0's titles and names. */
static int is_newer_than_libexif(unsigned tag) {
    return tag == 0x4746 || tag == 0x4749 || (tag >= 0x9400 && tag <= 0x9405) || (tag >= 0xa436 && tag <= 0xa43c);
}

static int holds_jpeg(const ExifEntry *entry) {
    return entry->size && memmem(entry->data, entry->size, "\xff\xd8\xff", 3);
}

static private_kind kind_of_entry(const ExifEntry *entry, ExifIfd directory) {
    enum { LAST_GPS_TAG = 0x1f, DNG_CAMERA_SERIAL_NUMBER = 0xc62f, HOST_COMPUTER = 0x13c };
    if (directory == EXIF_IFD_GPS || ((unsigned)entry->tag <= LAST_GPS_TAG && directory != EXIF_IFD_INTEROPERABILITY))
        return PRIVATE_LOCATION;
    if (directory == EXIF_IFD_1) return PRIVATE_PREVIEW;
    switch ((unsigned)entry->tag) {
    case EXIF_TAG_BODY_SERIAL_NUMBER:
    case EXIF_TAG_LENS_SERIAL_NUMBER:
    case EXIF_TAG_IMAGE_UNIQUE_ID:
    case HOST_COMPUTER:
    case DNG_CAMERA_SERIAL_NUMBER: return PRIVATE_SERIAL;
    case EXIF_TAG_SUB_IFDS:
    case EXIF_TAG_STRIP_OFFSETS: return PRIVATE_PREVIEW;
    /* These hold other formats, which may hold anything. */
    case EXIF_TAG_MAKER_NOTE:
    case EXIF_TAG_XML_PACKET:
    case EXIF_TAG_IPTC_NAA:
    case EXIF_TAG_IMAGE_RESOURCES:
    case EXIF_TAG_DEVICE_SETTING_DESCRIPTION:
    case EXIF_TAG_PADDING: return PRIVATE_MAKER_NOTE;
    default:
        return exif_tag_get_name(entry->tag) || is_newer_than_libexif(entry->tag) ? NOT_PRIVATE : PRIVATE_MAKER_NOTE;
    }
}

static void set_number(ExifEntry *entry, ExifByteOrder order, int number) {
    const int is_long = entry->format == EXIF_FORMAT_LONG || number > UINT16_MAX;
    uint8_t *value = realloc(entry->data, 4);
    if (!value) return;
    entry->data = value;
    entry->format = is_long ? EXIF_FORMAT_LONG : EXIF_FORMAT_SHORT;
    entry->components = 1;
    entry->size = is_long ? 4 : 2;
    if (is_long) exif_set_long(value, order, (ExifLong)number);
    if (!is_long) exif_set_short(value, order, (ExifShort)number);
}

static void make_true(ExifEntry *entry, ExifByteOrder order, const cleaning *how) {
    const ExifTag tag = entry->tag;
    if (tag == EXIF_TAG_ORIENTATION && how->is_turned) set_number(entry, order, 1);
    if (tag == EXIF_TAG_PIXEL_X_DIMENSION || tag == EXIF_TAG_IMAGE_WIDTH || tag == EXIF_TAG_RELATED_IMAGE_WIDTH)
        set_number(entry, order, how->width);
    if (tag == EXIF_TAG_PIXEL_Y_DIMENSION || tag == EXIF_TAG_IMAGE_LENGTH || tag == EXIF_TAG_RELATED_IMAGE_LENGTH)
        set_number(entry, order, how->height);
}

static unsigned count_entries(const ExifData *data) {
    unsigned count = 0;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): data is checked where it is made */
    for (int i = 0; i < EXIF_IFD_COUNT; i++) count += data->ifd[i]->count;
    return count;
}

static void clean_directory(ExifData *data, ExifIfd directory, cleaning *how) {
    ExifContent *content = data->ifd[directory];
    for (unsigned i = content->count; i--;) {
        ExifEntry *entry = content->entries[i];
        const private_kind kind = kind_of_entry(entry, directory);
        /* A maker note may have a preview of its own. */
        if (must_remove(how, kind) ||
            (kind == PRIVATE_MAKER_NOTE && holds_jpeg(entry) && must_remove(how, PRIVATE_PREVIEW))) {
            how->removed |= 1u << kind;
            exif_content_remove_entry(content, entry);
        } else if (directory != EXIF_IFD_1) {
            make_true(entry, exif_data_get_byte_order(data), how);
        }
    }
}

static const char *clean_and_save(ExifData *data, cleaning *how, owned_bytes *out) {
    for (int i = 0; i < EXIF_IFD_COUNT; i++) clean_directory(data, (ExifIfd)i, how);
    if (data->size && must_remove(how, PRIVATE_PREVIEW)) {
        free(data->data);
        data->data = NULL;
        data->size = 0;
    }
    if (!count_entries(data)) return NULL;
    uint8_t *saved = NULL;
    unsigned size = 0;
    allocated = 0;
    exif_data_save_data(data, &saved, &size);
    const char *reason =
        size > sizeof marker ? bytes_append(out, saved + sizeof marker, size - sizeof marker) : out_of_memory();
    free(saved);
    return reason;
}

static const char *load_and_clean(ExifData *data, ExifLog *log, webpx_bytes segment, cleaning *how, owned_bytes *out) {
    enum { SMALLEST_WITH_AN_ENTRY = sizeof marker + 8 + 2 + 12 };
    int is_damaged = 0;
    exif_log_set_func(log, note_damage, &is_damaged);
    exif_data_log(data, log);
    exif_data_unset_option(data, EXIF_DATA_OPTION_IGNORE_UNKNOWN_TAGS | EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data, segment.data, (unsigned)segment.size);
    if (allocated > MOST_ALLOCATED || (!count_entries(data) && segment.size >= SMALLEST_WITH_AN_ENTRY)) {
        report_loss("EXIF was left out, since it is too damaged to be cleaned");
        return NULL;
    }
    if (is_damaged && count_entries(data)) report_loss("a damaged part of EXIF was left out");
    return clean_and_save(data, how, out);
}

const char *clean_exif(webpx_bytes exif, cleaning *how, owned_bytes *out) {
    owned_bytes segment = {0};
    if (exif.size > MOST_READ) report_loss("EXIF past its first 64 kB was left out, since it cannot be cleaned");
    allocated = 0;
    ExifMem *memory = exif_mem_new(allocate, reallocate, free);
    ExifData *data = exif_data_new_mem(memory);
    ExifLog *log = exif_log_new();
    const char *reason = data && log ? bytes_append(&segment, marker, sizeof marker) : out_of_memory();
    if (!reason) reason = bytes_append(&segment, exif.data, exif.size < MOST_READ ? exif.size : MOST_READ);
    if (!reason) reason = load_and_clean(data, log, bytes_view(segment), how, out);
    exif_data_unref(data);
    exif_log_unref(log);
    exif_mem_unref(memory);
    bytes_free(&segment);
    return reason;
}

#else

const char *clean_exif(webpx_bytes exif, cleaning *how, owned_bytes *out) {
    (void)exif, (void)how, (void)out;
    report_loss("EXIF was left out: " BUILT_WITHOUT("cleaning it", "libexif"));
    return NULL;
}

#endif
