/* Decodes a bare VP8 key frame, as a WebM or RTP parser hands one over, to planes on standard output.
   A simple lossy .webp holds one from its 13th byte: tail -c +13 photo.webp >frame.vp8 */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_ENCODER
#include "webpx.h"

#include "load_file.h"

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: decode_chunk FRAME.vp8 >OUT.yuv\n", stderr);
        return 2;
    }
    size_t size;
    unsigned char *chunk = load_file(argv[1], &size);
    const webpx_decode_options options = {.format = WEBPX_YUV420};
    webpx_image image;
    const webpx_error *error = webpx_vp8_decode(chunk, size, &options, &image);
    free(chunk);
    if (error) {
        fprintf(stderr, "%s: %s\n", argv[1], error->message);
        return 1;
    }

    const size_t chroma_rows = ((size_t)image.height + 1) / 2;
    fwrite(image.pixels, (size_t)image.stride, (size_t)image.height, stdout);
    fwrite(image.u, (size_t)image.uv_stride, chroma_rows, stdout);
    fwrite(image.v, (size_t)image.uv_stride, chroma_rows, stdout);
    fprintf(stderr, "%dx%d, I420\n", image.width, image.height);
    webpx_image_free(&image);
    return 0;
}
