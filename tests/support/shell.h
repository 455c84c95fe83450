/* Runs the tool as a user does: from a shell, in a scratch folder, with `webpx` on the path and $ROOT the project. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "files.h"

/* Empties the scratch folder. */
void scratch_reset(void);

/* Valid until the next call. */
const char *scratch_path(const char *name);

void scratch_write(const char *name, const void *data, size_t size);

/* Whether the file is a PAM of exactly these RGBA pixels, as dwebp writes one. */
int scratch_is_pam(const char *name, const void *rgba, int width, int height);

/* Whether the command gives this exit status and prints these words, on either stream; NULL: prints nothing.
   If not, shows what it did. */
int shell_gives(int status, const char *words, const char *command);

#define ASSERT_SHELL(status, words, command) ASSERTm(command, shell_gives(status, words, command))
#define ASSERT_SILENT(command) ASSERT_SHELL(0, NULL, command)

#endif
