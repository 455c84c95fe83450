#include "shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define SCRATCH TEST_DIR "/scratch"

static void exit_unless(int done, const char *subject) {
    if (done) return;
    perror(subject);
    exit(EXIT_FAILURE);
}

void scratch_reset(void) {
    exit_unless(!system("rm -rf '" SCRATCH "' && mkdir '" SCRATCH "'"), SCRATCH);
}

const char *scratch_path(const char *name) {
    static char path[4096];
    snprintf(path, sizeof path, SCRATCH "/%s", name);
    return path;
}

void scratch_write(const char *name, const void *data, size_t size) {
    FILE *file = fopen(scratch_path(name), "wb");
    exit_unless(file && fwrite(data, 1, size, file) == size && !fclose(file), name);
}

int scratch_is_pam(const char *name, const void *rgba, int width, int height) {
    char header[128];
    const size_t size = (size_t)width * (size_t)height * 4;
    const size_t header_size = (size_t)sprintf(
        header, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", width, height);
    const blob file = read_file(scratch_path(name));
    const int same = file.size == header_size + size && !memcmp(file.data, header, header_size) &&
                     !memcmp(file.data + header_size, rgba, size);
    free(file.data);
    return same;
}

/* A sanitizer's own exit status is 1 by default, which would pass for one of the tool's. */
int shell_gives(int status, const char *words, const char *command) {
    char script[4096], printed[8192];
    snprintf(script, sizeof script,
             "exec 2>&1 </dev/null; ROOT=$PWD; cd '%s' || exit 98; PATH=${PWD%%/*}:$PATH\n"
             "export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99\n%s",
             SCRATCH, command);
    FILE *output = popen(script, "r");
    exit_unless(output != NULL, "popen");
    printed[fread(printed, 1, sizeof printed - 1, output)] = 0;
    const int result = pclose(output), got = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
    if (got == status && (words ? strstr(printed, words) != NULL : !*printed)) return 1;
    printf("  exit status %d, after printing:\n%s\n", got, printed);
    return 0;
}
