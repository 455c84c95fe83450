/* Other people's programs as black boxes. They run as programs, so this works under an emulator too. */
#ifndef TESTS_PROGRAMS_H
#define TESTS_PROGRAMS_H

#include "files.h"

int program_is_installed(const char *name);

#define NEED_PROGRAM(name)                                                                                             \
    if (!program_is_installed(name)) SKIPm("needs " name)
#define NEED_FFMPEG() NEED_PROGRAM("ffmpeg")
#define NEED_INSPECTORS() NEED_PROGRAM("webpinfo")

/* By FFmpeg's own WebP decoders: the pictures of still files of any sizes, end to end, with packed rows. pixel_format
   is FFmpeg's name: "rgba" for lossless files, "yuv420p" or "yuva420p" for lossy ones. data is NULL if it refuses one.
   Starting FFmpeg takes a tenth of a second, so pass many files at once. */
blob ffmpeg_decode(const blob *files, int count, const char *pixel_format);

/* Whether webpinfo and webpmux -info, which are stricter than libwebp's decoders, have no complaint about any file. */
int inspectors_accept(const blob *files, int count);

#endif
