#include "cleaning.h"

#include <string.h>
#include <strings.h>

static const struct {
    const char *word;
    private_kind kind;
    int is_whole_name;
} words[] = {
    {"GPS", PRIVATE_LOCATION, 0},        {"Latitude", PRIVATE_LOCATION, 0},    {"Longitude", PRIVATE_LOCATION, 0},
    {"Longtitude", PRIVATE_LOCATION, 0}, {"Altitude", PRIVATE_LOCATION, 0},    {"Location", PRIVATE_LOCATION, 0},
    {"Geotag", PRIVATE_LOCATION, 0},     {"GeoPose", PRIVATE_LOCATION, 0},     {"EarthPos", PRIVATE_LOCATION, 0},
    {"Lat", PRIVATE_LOCATION, 1},        {"Lon", PRIVATE_LOCATION, 1},         {"Long", PRIVATE_LOCATION, 1},
    {"City", PRIVATE_LOCATION, 1},       {"State", PRIVATE_LOCATION, 1},       {"ProvinceState", PRIVATE_LOCATION, 1},
    {"Country", PRIVATE_LOCATION, 1},    {"CountryCode", PRIVATE_LOCATION, 1}, {"CountryName", PRIVATE_LOCATION, 1},
    {"Coverage", PRIVATE_LOCATION, 1},   {"Serial", PRIVATE_SERIAL, 0},        {"ImageUniqueID", PRIVATE_SERIAL, 1},
    {"CameraID", PRIVATE_SERIAL, 1},     {"MakerNote", PRIVATE_MAKER_NOTE, 0}, {"Thumbnail", PRIVATE_PREVIEW, 0},
    {"PageInfo", PRIVATE_PREVIEW, 1},    {"TextLayers", PRIVATE_PREVIEW, 1},   {"DepthMap", PRIVATE_PREVIEW, 1},
};
enum { WORD_COUNT = sizeof words / sizeof *words };

/* JPEG, PNG, GIF and RIFF. */
static const char *const base64_pictures[] = {"/9j/", "iVBORw0KGg", "R0lGOD", "UklGR", "data:image/", NULL};

const char *name_of_private(private_kind kind) {
    static const char *const names[PRIVATE_KINDS] = {"", "location", "serial numbers", "maker notes", "preview"};
    return names[kind];
}

int must_remove(cleaning *how, private_kind kind) {
    const int goes = kind != NOT_PRIVATE && (!how->keeps_private || (kind == PRIVATE_PREVIEW && how->is_edited));
    how->removed |= (unsigned)goes << kind;
    return goes;
}

private_kind kind_of_field(const char *name, const char *value) {
    value += strspn(value, " \t\r\n");
    for (const char *const *start = base64_pictures; *start; start++)
        if (!strncmp(value, *start, strlen(*start))) return PRIVATE_PREVIEW;
    if (strcasestr(name, "ISOSpeedLatitude")) return NOT_PRIVATE; /* of the exposure */
    for (int i = 0; i < WORD_COUNT; i++)
        if (words[i].is_whole_name ? !strcasecmp(name, words[i].word) : strcasestr(name, words[i].word) != NULL)
            return words[i].kind;
    return NOT_PRIVATE;
}

/* The text ends with a zero. One before that would hide the rest from the search. */
int may_name_private(webpx_bytes text) {
    const char *letters = (const char *)text.data;
    int found = strlen(letters) != text.size;
    for (int i = 0; i < WORD_COUNT && !found; i++) found = strcasestr(letters, words[i].word) != NULL;
    for (const char *const *start = base64_pictures; *start && !found; start++) found = strstr(letters, *start) != NULL;
    return found;
}
