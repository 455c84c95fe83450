#include "ffmpeg.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int ffmpeg_is_installed(void) {
    return !system("command -v ffmpeg >/dev/null");
}

static int save(const char *path, blob file) {
    FILE *to = fopen(path, "wb");
    if (!to) return 0;
    const int is_whole = fwrite(file.data, 1, file.size, to) == file.size;
    return !fclose(to) && is_whole;
}

blob ffmpeg_decode(const blob *files, int count, const char *pixel_format) {
    char folder[] = TEST_DIR "/ffmpeg-XXXXXX", path[sizeof folder + 32], command[2 * sizeof folder + 256];
    blob pictures = {NULL, 0};
    int saved = 1;
    if (!mkdtemp(folder)) return pictures;
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/%d.webp", folder, i);
        saved &= save(path, files[i]);
    }
    snprintf(path, sizeof path, "%s/pictures", folder);
    snprintf(command, sizeof command,
             "ffmpeg -nostdin -v error -xerror -threads 1 -f image2 -c:v webp -i '%s/%%d.webp' -filter_threads 1 "
             "-autoscale 0 -vsync passthrough -threads 1 -f rawvideo -pix_fmt %s '%s'",
             folder, pixel_format, path);
    if (saved && !system(command)) pictures = read_file(path);
    remove(path);
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/%d.webp", folder, i);
        remove(path);
    }
    rmdir(folder);
    return pictures;
}
