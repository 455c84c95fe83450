/* `webpx info`: one line about each file. */
#include "../../../webpx.h"
#include "commands.h"
#include "../read/source.h"
#include "../base/report.h"

#include <stdlib.h>

static void print_sizes(size_t file, size_t icc, size_t exif, size_t xmp) {
    printf(", %zu bytes", file);
    if (icc) printf(", ICC %zu bytes", icc);
    if (exif) printf(", EXIF %zu bytes", exif);
    if (xmp) printf(", XMP %zu bytes", xmp);
    printf("\n");
}

static const char *describe_webp(const char *path, owned_bytes file) {
    webpx_info info;
    const webpx_error *error = webpx_read_info(file.data, file.size, &info);
    if (error) return error->message;
    printf("%s: WebP, %dx%d", path, info.width, info.height);
    if (info.is_complete) printf(", %s", info.is_lossless ? "lossless" : "lossy");
    if (info.has_alpha) printf(", alpha");
    if (info.is_animated) printf(", animated, %d frame%s", info.frame_count, info.frame_count == 1 ? "" : "s");
    if (info.is_animated && info.loop_count) printf(", loop count %d", info.loop_count);
    if (info.is_animated && !info.loop_count) printf(", loops forever");
    print_sizes(file.size, info.icc.size, info.exif.size, info.xmp.size);
    return info.is_complete ? NULL : "the file is cut short";
}

static const char *describe(const char *path, owned_bytes file, const options *settings) {
    input_format format;
    const char *reason = identify_input(file, &format);
    if (reason) return reason;
    if (format.read == read_webp) return describe_webp(path, file);
    picture image = {0};
    reason = format.read(file, settings, &image);
    if (!reason) {
        printf("%s: %s, %dx%d%s", path, format.name, image.width, image.height,
               picture_is_opaque(&image) ? "" : ", alpha");
        print_sizes(file.size, image.icc.size, image.exif.size, image.xmp.size);
    }
    picture_free(&image);
    return reason;
}

int run_info(const options *settings) {
    int status = EXIT_SUCCESS;
    if (settings->output || settings->to) return report_usage("info writes no file, so it takes neither -o nor --to");
    report_quietly(); /* the readers' warnings are about converting */
    for (int i = 0; i < settings->input_count; i++) {
        owned_bytes file;
        report_about(settings->inputs[i]);
        const char *reason = load_file(settings->inputs[i], &file);
        if (!reason) reason = describe(settings->inputs[i], file, settings);
        if (reason) status = report_failure(reason);
        free(file.data);
    }
    return status;
}
