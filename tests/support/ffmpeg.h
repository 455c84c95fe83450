/* FFmpeg's own WebP decoders as a second black box. Its program runs, so this works under an emulator too. */
#ifndef TESTS_FFMPEG_H
#define TESTS_FFMPEG_H

#include "files.h"

int ffmpeg_is_installed(void);

#define NEED_FFMPEG()                                                                                                  \
    if (!ffmpeg_is_installed()) SKIPm("needs ffmpeg")

/* The pictures of still files of any sizes, end to end, with packed rows. pixel_format is FFmpeg's name: "rgba" for
   lossless files, "yuv420p" or "yuva420p" for lossy ones. data is NULL if it refuses one. Starting FFmpeg takes a
   tenth of a second, so pass many files at once. */
blob ffmpeg_decode(const blob *files, int count, const char *pixel_format);

#endif
