#include "programs.h"

#include <stdio.h>
#include <stdlib.h>

int program_is_installed(const char *name) {
    char command[128];
    snprintf(command, sizeof command, "command -v %s >/dev/null", name);
    return !system(command);
}

static int save(const char *path, blob file) {
    FILE *to = fopen(path, "wb");
    if (!to) return 0;
    const int is_whole = fwrite(file.data, 1, file.size, to) == file.size;
    return !fclose(to) && is_whole;
}

/* Runs the script in a folder of the files, named 0.webp and so on. Gives what it prints, or NULL if it fails. */
static blob run_on_files(const blob *files, int count, const char *script) {
    char folder[] = TEST_DIR "/files-XXXXXX", path[sizeof folder + 32], command[sizeof folder + 512];
    blob printed = {NULL, 0};
    int saved = 1;
    if (!mkdtemp(folder)) return printed;
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/%d.webp", folder, i);
        saved &= save(path, files[i]);
    }
    snprintf(path, sizeof path, "%s/printed", folder);
    snprintf(command, sizeof command, "cd '%s' && { %s; } >printed", folder, script);
    if (saved && !system(command)) printed = read_file(path);
    snprintf(command, sizeof command, "rm -r '%s'", folder);
    if (system(command)) abort();
    return printed;
}

blob ffmpeg_decode(const blob *files, int count, const char *pixel_format) {
    char script[256];
    snprintf(script, sizeof script,
             "ffmpeg -nostdin -v error -xerror -threads 1 -f image2 -c:v webp -i %%d.webp -filter_threads 1 "
             "-autoscale 0 -vsync passthrough -threads 1 -f rawvideo -pix_fmt %s -",
             pixel_format);
    return run_on_files(files, count, script);
}

int inspectors_accept(const blob *files, int count) {
    const blob complaints =
        run_on_files(files, count,
                     "webpinfo -quiet -diag *.webp 2>&1 || echo webpinfo refuses one; "
                     "for file in *.webp; do webpmux -info $file 2>&1 >/dev/null || echo $file; done");
    if (complaints.size) fwrite(complaints.data, 1, complaints.size, stdout);
    const int are_accepted = complaints.data && !complaints.size;
    free(complaints.data);
    return are_accepted;
}
