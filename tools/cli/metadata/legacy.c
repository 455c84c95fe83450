#include "legacy.h"

#include "../base/report.h"

#if HAVE_EXEMPI

#include <string.h>
#include <strings.h>

typedef enum property_form { TEXT, TRANSLATED, SEQUENCE, BAG } property_form;

typedef struct property {
    const char *schema, *name;
    property_form form;
} property;

/* A second value for a property that holds one goes on a new line. */
static const char *add_value(XmpPtr document, property to, const char *value) {
    enum { MOST_JOINED = 1 << 16 };
    if (to.form == SEQUENCE || to.form == BAG) {
        const uint32_t order = to.form == SEQUENCE ? XMP_PROP_ARRAY_IS_ORDERED : 0;
        xmp_append_array_item(document, to.schema, to.name, XMP_PROP_VALUE_IS_ARRAY | order, value, 0);
        return NULL;
    }
    char path[64];
    snprintf(path, sizeof path, "%s%s", to.name, to.form == TRANSLATED ? "[1]" : "");
    XmpStringPtr earlier = xmp_string_new();
    owned_bytes joined = {0};
    const char *reason = NULL;
    if (xmp_get_property(document, to.schema, path, earlier, NULL)) {
        reason = bytes_append(&joined, xmp_string_cstr(earlier), xmp_string_len(earlier));
        if (!reason) reason = bytes_append(&joined, "\n", 1);
    }
    if (joined.size > MOST_JOINED) report_loss("some text was left out, since there is too much");
    if (!reason && joined.size <= MOST_JOINED && !(reason = bytes_append(&joined, value, strlen(value)))) {
        const char *text = (const char *)joined.data;
        if (to.form == TEXT) xmp_set_property(document, to.schema, to.name, text, 0);
        if (to.form == TRANSLATED) xmp_set_localized_text(document, to.schema, to.name, "", "x-default", text, 0);
    }
    bytes_free(&joined);
    xmp_string_free(earlier);
    return reason;
}

/* PNG suggests RFC 1123's form, exiftool writes EXIF's, and XMP wants ISO 8601's. Any other stays as it is. */
static const char *as_xmp_date(const char *text, char *room, size_t size) {
    static const char *const forms[] = {"%a, %d %b %Y %T ", "%d %b %Y %T ", "%Y:%m:%d %T", NULL};
    for (const char *const *form = forms; *form; form++) {
        struct tm time = {0};
        const char *zone = strptime(text, *form, &time);
        if (!zone) continue;
        const size_t length = strftime(room, size, "%FT%T", &time);
        if (!strcmp(zone, "GMT") || !strcmp(zone, "Z")) snprintf(room + length, size - length, "Z");
        if (strlen(zone) >= 5 && strchr("+-", *zone))
            snprintf(room + length, size - length, "%.3s:%.2s", zone, zone + 3 + (zone[3] == ':'));
        return room;
    }
    return text;
}

/* The PNG specification's keywords. */
static const struct {
    const char *keyword;
    property to;
} keywords[] = {
    {"Title", {NS_DC, "title", TRANSLATED}},           {"Author", {NS_DC, "creator", SEQUENCE}},
    {"Artist", {NS_DC, "creator", SEQUENCE}},          {"Description", {NS_DC, "description", TRANSLATED}},
    {"Copyright", {NS_DC, "rights", TRANSLATED}},      {"Creation Time", {NS_XAP, "CreateDate", TEXT}},
    {"Software", {NS_XAP, "CreatorTool", TEXT}},       {"Disclaimer", {NS_XAP_RIGHTS, "UsageTerms", TRANSLATED}},
    {"Warning", {NS_PHOTOSHOP, "Instructions", TEXT}}, {"Source", {NS_TIFF, "Model", TEXT}},
    {"Comment", {NS_EXIF, "UserComment", TRANSLATED}},
};

static const property *property_for_keyword(const char *keyword) {
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (!strcasecmp(keyword, keywords[i].keyword)) return &keywords[i].to;
    return NULL;
}

const char *add_texts(XmpPtr document, const metadata *given, cleaning *how, int has_packet) {
    for (keyed_text at = {0}; next_text(given, &at);)
        has_packet |= property_for_keyword(at.keyword) && strcasecmp(at.keyword, "Software") != 0;
    for (keyed_text at = {0}; next_text(given, &at);) {
        const property *to = property_for_keyword(at.keyword);
        char date[48];
        /* ImageMagick notes the times of the file that it read. */
        if (must_remove(how, kind_of_field(at.keyword, at.text)) || !strncmp(at.keyword, "date:", 5)) continue;
        if (!to) report_loss("the text '%s' was left out, since only .png can hold it", at.keyword);
        if (!to || !has_packet) continue;
        TRY(add_value(document, *to, strstr(to->name, "Date") ? as_xmp_date(at.text, date, sizeof date) : at.text));
    }
    return NULL;
}

#if HAVE_LIBIPTCDATA

#include <libiptcdata/iptc-data.h>
#include <libiptcdata/iptc-jpeg.h>

/* The datasets of record 2 that IPTC's Core schema has a property for. */
static const property datasets[] = {
    [IPTC_TAG_OBJECT_ATTRIBUTE] = {NS_IPTC4XMP, "IntellectualGenre", TEXT},
    [IPTC_TAG_OBJECT_NAME] = {NS_DC, "title", TRANSLATED},
    [IPTC_TAG_URGENCY] = {NS_PHOTOSHOP, "Urgency", TEXT},
    [IPTC_TAG_SUBJECT_REFERENCE] = {NS_IPTC4XMP, "SubjectCode", BAG},
    [IPTC_TAG_CATEGORY] = {NS_PHOTOSHOP, "Category", TEXT},
    [IPTC_TAG_SUPPL_CATEGORY] = {NS_PHOTOSHOP, "SupplementalCategories", BAG},
    [IPTC_TAG_KEYWORDS] = {NS_DC, "subject", BAG},
    [IPTC_TAG_SPECIAL_INSTRUCTIONS] = {NS_PHOTOSHOP, "Instructions", TEXT},
    [IPTC_TAG_DATE_CREATED] = {NS_PHOTOSHOP, "DateCreated", TEXT},
    [IPTC_TAG_DIGITAL_CREATION_DATE] = {NS_XAP, "CreateDate", TEXT},
    [IPTC_TAG_ORIGINATING_PROGRAM] = {NS_XAP, "CreatorTool", TEXT},
    [IPTC_TAG_BYLINE] = {NS_DC, "creator", SEQUENCE},
    [IPTC_TAG_BYLINE_TITLE] = {NS_PHOTOSHOP, "AuthorsPosition", TEXT},
    [IPTC_TAG_CITY] = {NS_PHOTOSHOP, "City", TEXT},
    [IPTC_TAG_SUBLOCATION] = {NS_IPTC4XMP, "Location", TEXT},
    [IPTC_TAG_STATE] = {NS_PHOTOSHOP, "State", TEXT},
    [IPTC_TAG_COUNTRY_CODE] = {NS_IPTC4XMP, "CountryCode", TEXT},
    [IPTC_TAG_COUNTRY_NAME] = {NS_PHOTOSHOP, "Country", TEXT},
    [IPTC_TAG_ORIG_TRANS_REF] = {NS_PHOTOSHOP, "TransmissionReference", TEXT},
    [IPTC_TAG_HEADLINE] = {NS_PHOTOSHOP, "Headline", TEXT},
    [IPTC_TAG_CREDIT] = {NS_PHOTOSHOP, "Credit", TEXT},
    [IPTC_TAG_SOURCE] = {NS_PHOTOSHOP, "Source", TEXT},
    [IPTC_TAG_COPYRIGHT_NOTICE] = {NS_DC, "rights", TRANSLATED},
    [IPTC_TAG_CAPTION] = {NS_DC, "description", TRANSLATED},
    [IPTC_TAG_WRITER_EDITOR] = {NS_PHOTOSHOP, "CaptionWriter", TEXT},
};

/* The time of day is a dataset of its own, as HHMMSS and perhaps a zone. */
static const char *add_date(XmpPtr document, property to, const char *day, IptcData *all, IptcTag time_tag) {
    IptcDataSet *found = iptc_data_get_dataset(all, IPTC_RECORD_APP_2, time_tag);
    char time[12] = "", date[32];
    if (found && found->size) snprintf(time, sizeof time, "%.*s", (int)found->size, found->data);
    if (found) iptc_dataset_unref(found);
    if (strlen(day) != 8) return add_value(document, to, day);
    snprintf(date, sizeof date, "%.4s-%.2s-%.2sT%.2s:%.2s:%.5s:%.2s", day, day + 4, day + 6, time, time + 2, time + 4,
             time + 9);
    date[strlen(time) == 11 ? 25 : strlen(time) >= 6 ? 19 : 10] = 0;
    return add_value(document, to, date);
}

static const char *add_dataset(XmpPtr document, IptcData *all, const IptcDataSet *set, cleaning *how) {
    const IptcTag tag = set->tag;
    if (set->record != IPTC_RECORD_APP_2 || tag == IPTC_TAG_RECORD_VERSION || tag == IPTC_TAG_TIME_CREATED ||
        tag == IPTC_TAG_DIGITAL_CREATION_TIME || !set->size || !*set->data)
        return NULL;
    if ((tag == IPTC_TAG_CONTENT_LOC_CODE || tag == IPTC_TAG_CONTENT_LOC_NAME) && must_remove(how, PRIVATE_LOCATION))
        return NULL;
    if (tag >= sizeof datasets / sizeof *datasets || !datasets[tag].name) {
        report_loss("IPTC's dataset 2:%u was left out, since XMP has no place for it", tag);
        return NULL;
    }
    owned_bytes value = {0};
    const char *reason = append_text(&value, (webpx_bytes){set->data, set->size}), *text = (const char *)value.data;
    if (!reason && tag == IPTC_TAG_DATE_CREATED)
        reason = add_date(document, datasets[tag], text, all, IPTC_TAG_TIME_CREATED);
    else if (!reason && tag == IPTC_TAG_DIGITAL_CREATION_DATE)
        reason = add_date(document, datasets[tag], text, all, IPTC_TAG_DIGITAL_CREATION_TIME);
    else if (!reason)
        reason = add_value(document, datasets[tag], text);
    bytes_free(&value);
    return reason;
}

static const char *add_datasets(XmpPtr document, webpx_bytes iptc, cleaning *how) {
    enum { MOST_DATASETS = 2000 };
    IptcData *all = iptc_data_new();
    if (!all) return out_of_memory();
    if (iptc_data_load(all, iptc.data, (unsigned)iptc.size) || all->count > MOST_DATASETS)
        report_loss("a damaged part of IPTC was left out");
    const char *reason = NULL;
    for (unsigned i = 0; i < all->count && i < MOST_DATASETS && !reason; i++)
        reason = add_dataset(document, all, all->datasets[i], how);
    iptc_data_unref(all);
    return reason;
}

const char *add_iptc(XmpPtr document, webpx_bytes iptc, cleaning *how) {
    static const char label[] = "Photoshop 3.0";
    if (!bytes_hold(iptc, 0, "8BIM")) return add_datasets(document, iptc, how);
    if (memmem(iptc.data, iptc.size, "8BIM\x07\xd0", 6)) report_loss("Photoshop's paths were left out");
    if (memmem(iptc.data, iptc.size, "8BIM\x04\x0c", 6)) how->removed |= 1u << PRIVATE_PREVIEW;
    owned_bytes segment = {0};
    const char *reason = bytes_append(&segment, label, sizeof label);
    if (!reason) reason = bytes_append(&segment, iptc.data, iptc.size);
    unsigned size = 0;
    const int start = reason ? 0 : iptc_jpeg_ps3_find_iptc(segment.data, (unsigned)segment.size, &size);
    const int is_sound = start >= 0 && (uint64_t)start + size <= segment.size;
    if (!is_sound) report_loss("IPTC was left out, since it is damaged");
    if (is_sound && start && size) reason = add_datasets(document, (webpx_bytes){segment.data + start, size}, how);
    bytes_free(&segment);
    return reason;
}

#else

const char *add_iptc(XmpPtr document, webpx_bytes iptc, cleaning *how) {
    (void)document, (void)iptc, (void)how;
    report_loss("IPTC was left out: " BUILT_WITHOUT("reading it", "libiptcdata"));
    return NULL;
}

#endif
#endif
