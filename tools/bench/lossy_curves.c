#include "lossy_curves.h"

#include "../../tests/support/oracle.h"
#include "../metrics/guards.h"
#include "../metrics/ms_ssim.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>
#include <webp/encode.h>

static blob encode_with_libwebp(picture source, int method, int quality) {
    WebPConfig config;
    WebPPicture input;
    WebPMemoryWriter writer;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&input)) exit(EXIT_FAILURE);
    WebPMemoryWriterInit(&writer);
    config.quality = (float)quality;
    config.method = method;
    input.width = source.width;
    input.height = source.height;
    input.writer = WebPMemoryWrite;
    input.custom_ptr = &writer;
    if (!WebPPictureImportRGBA(&input, source.pixels, 4 * source.width) || !WebPEncode(&config, &input))
        WebPMemoryWriterClear(&writer);
    WebPPictureFree(&input);
    return (blob){writer.mem, writer.size};
}

static blob encode_with_libjpeg(picture source, int quality) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *data = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = (JDIMENSION)source.width;
    jpeg.image_height = (JDIMENSION)source.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, quality, TRUE);
    jpeg.optimize_coding = TRUE;
    jpeg_start_compress(&jpeg, TRUE);
    for (JSAMPROW row = source.pixels; jpeg.next_scanline < jpeg.image_height; row += (size_t)source.width * 4)
        jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return (blob){data, size};
}

static blob decode_with_libjpeg(blob file) {
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, file.data, file.size);
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    const size_t row_size = 4 * (size_t)jpeg.output_width;
    const blob rgba = {must_alloc(row_size * jpeg.output_height), row_size * jpeg.output_height};
    for (JSAMPROW row = rgba.data; jpeg.output_scanline < jpeg.output_height; row += row_size)
        jpeg_read_scanlines(&jpeg, &row, 1);
    jpeg_destroy_decompress(&jpeg);
    return rgba;
}

static blob encode_whole(lossy_side side, picture source, int quality) {
    const webpx_encode_options options = {.effort = side.level, .threads = side.threads, .quality = quality};
    webpx_buffer file;
    if (side.codec == LOSSY_LIBWEBP) return encode_with_libwebp(source, side.level, quality);
    if (side.codec == LOSSY_LIBJPEG) return encode_with_libjpeg(source, quality);
    webpx_vp8_encode(source.pixels, source.width, source.height, &options, &file);
    return (blob){file.data, file.size};
}

/* Where a row of a sheet's tile starts. */
static size_t tile_offset(picture sheet, int side, int tile, int y) {
    const int columns = sheet.width / side;
    return 4 * (size_t)((tile / columns * side + y) * sheet.width + tile % columns * side);
}

blob lossy_encode(lossy_side side, picture source, int quality) {
    if (!side.tile) return encode_whole(side, source, quality);
    const size_t row_size = 4 * (size_t)side.tile;
    const picture tile = {must_alloc(row_size * (size_t)side.tile), side.tile, side.tile};
    blob files = {must_alloc(4 * (size_t)source.width * (size_t)source.height), 0};
    for (int i = 0; i < source.width / side.tile * (source.height / side.tile); i++) {
        for (int y = 0; y < side.tile; y++)
            memcpy(tile.pixels + (size_t)y * row_size, source.pixels + tile_offset(source, side.tile, i, y), row_size);
        const blob file = encode_whole(side, tile, quality);
        if (!file.data) exit(EXIT_FAILURE);
        memcpy(files.data + files.size, file.data, file.size);
        files.size += file.size;
        free(file.data);
    }
    free(tile.pixels);
    return files;
}

blob lossy_decode(lossy_side side, picture shape, blob file) {
    if (side.codec == LOSSY_LIBJPEG) return decode_with_libjpeg(file);
    if (!side.tile) return oracle_decode(file.data, file.size, NULL);
    const size_t row_size = 4 * (size_t)side.tile, size = 4 * (size_t)shape.width * (size_t)shape.height;
    const blob sheet = {must_alloc(size), size};
    const uint8_t *at = file.data;
    for (int i = 0; at < file.data + file.size; i++) {
        const size_t length = 8 + (size_t)(at[4] | at[5] << 8 | at[6] << 16);
        const blob tile = oracle_decode(at, length, NULL);
        if (!tile.data) exit(EXIT_FAILURE);
        for (int y = 0; y < side.tile; y++)
            memcpy(sheet.data + tile_offset(shape, side.tile, i, y), tile.data + (size_t)y * row_size, row_size);
        free(tile.data);
        at += length;
    }
    return sheet;
}

static blob file_of(curve *measured, int quality) {
    if (!measured->files[quality].data)
        measured->files[quality] = lossy_encode(measured->side, measured->source, quality);
    return measured->files[quality];
}

double curve_log_size(curve *measured, int quality) {
    return log((double)file_of(measured, quality).size);
}

/* Butteraugli takes far longer than all else, so its results are kept on disk, under the file's FNV-1a hash. */
static double cached_butteraugli(picture source, blob file, const uint8_t *rgba) {
    uint64_t hash = 0xcbf29ce484222325u;
    char path[4096];
    double norm = -1;
    for (size_t i = 0; i < file.size; i++) hash = (hash ^ file.data[i]) * 0x100000001b3u;
    snprintf(path, sizeof path, BENCH_CACHE "/%016" PRIx64 ".butteraugli", hash);
    FILE *kept = fopen(path, "a+b");
    if (!kept) exit(EXIT_FAILURE);
    if (fread(&norm, sizeof norm, 1, kept) != 1) {
        norm = butteraugli_norm(source.pixels, rgba, source.width, source.height);
        if (norm < 0 || fwrite(&norm, sizeof norm, 1, kept) != 1) exit(EXIT_FAILURE);
    }
    fclose(kept);
    return norm;
}

double curve_score(curve *measured, int quality, metric kind) {
    const picture source = measured->source;
    double *score = &measured->scores[quality][kind];
    if (*score != 0) return *score;
    const blob file = file_of(measured, quality), rgba = lossy_decode(measured->side, source, file);
    if (!rgba.data) {
        fprintf(stderr, "a file of quality %d does not decode\n", quality);
        exit(EXIT_FAILURE);
    }
    if (kind == SSIMULACRA2) *score = -log(100 + 1e-9 - ssimulacra2_score(measured->original, rgba.data));
    if (kind == BUTTERAUGLI) *score = -log(1e-9 + cached_butteraugli(source, file, rgba.data));
    if (kind == MS_SSIM) *score = -log(1 + 1e-9 - ms_ssim(source.pixels, rgba.data, source.width, source.height));
    if (kind == PSNR) *score = rgb_psnr(source.pixels, rgba.data, source.width, source.height);
    free(rgba.data);
    return *score;
}

double curve_ssimulacra2(curve *measured, int quality) {
    return 100 - exp(-curve_score(measured, quality, SSIMULACRA2));
}

double curve_log_size_at(curve *measured, int quality, metric kind, double score, int *unreached) {
    static const int qualities[] = {1, 5, 12, 22, 35, 50, 62, 75, 82, 87, 90, 93, 96, 98, 100};
    const int last = (int)(sizeof qualities / sizeof *qualities) - 1;
    int at = 0;
    while (qualities[at] < quality) at++;
    while (at > 0 && curve_score(measured, qualities[at], kind) >= score) at--;
    while (at < last && curve_score(measured, qualities[at + 1], kind) < score) at++;
    const double low = curve_score(measured, qualities[at], kind), size = curve_log_size(measured, qualities[at]);
    *unreached += at == last;
    if (at == last || low >= score) return size;
    return size + (curve_log_size(measured, qualities[at + 1]) - size) * (score - low) /
                      (curve_score(measured, qualities[at + 1], kind) - low);
}

void curve_free(curve *measured) {
    for (int quality = 0; quality <= 100; quality++) free(measured->files[quality].data);
}
