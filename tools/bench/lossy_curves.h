/* Lossy codecs' files, their scores, and the size that each needs for a score. */
#ifndef BENCH_LOSSY_CURVES_H
#define BENCH_LOSSY_CURVES_H

#include "../metrics/ssimulacra2.h"
#include "harness.h"

typedef enum lossy_codec { LOSSY_WEBPX, LOSSY_LIBWEBP, LOSSY_LIBJPEG } lossy_codec;

typedef struct lossy_side {
    lossy_codec codec;
    int level; /* webpx's effort, or libwebp's method */
    int threads;
    int tile; /* if not 0, the picture is a sheet of squares of this side, and each gets a file of its own */
} lossy_side;

/* The first three make the panel. Each is taken as minus the logarithm of its error, against which the logarithm of
 * size is nearly straight. */
typedef enum metric { SSIMULACRA2, BUTTERAUGLI, MS_SSIM, PSNR, METRICS, PANEL = PSNR } metric;

/* One side's files of one picture by quality, each made and scored when it is first needed. Zero all after `side`. */
typedef struct curve {
    picture source;
    ssimulacra2_original *original;
    lossy_side side;
    blob files[101];
    double scores[101][METRICS];
} curve;

/* From RGBA to the finished file, with every other setting at its default. JPEG gets fitted Huffman tables. A sheet's
 * files follow one another. */
blob lossy_encode(lossy_side side, picture source, int quality);

/* To RGBA, by libwebp or libjpeg. data is NULL if the file is refused. */
blob lossy_decode(lossy_side side, picture shape, blob file);

double curve_log_size(curve *measured, int quality);
double curve_score(curve *measured, int quality, metric kind);
double curve_ssimulacra2(curve *measured, int quality); /* on its own scale */

/* Interpolates the logarithm of the size, searching from this quality. Past an end of the curve it gives that end, and
   counts in *unreached a score that even quality 100 lacks. */
double curve_log_size_at(curve *measured, int quality, metric kind, double score, int *unreached);

void curve_free(curve *measured);

#endif
