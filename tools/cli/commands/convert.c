/* `webpx IN... -o OUT`: reads each picture and writes it in another format. */
#include "commands.h"
#include "../plan/plan.h"
#include "../base/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *decode(owned_bytes file, const options *settings, picture *out) {
    input_format format;
    const char *reason = identify_input(file, &format);
    if (reason) return reason;
    if (settings->frame > 1 && format.read != read_webp) return failure("--frame is for WebP, not %s", format.name);
    return format.read(file, settings, out);
}

static void warn_of_losses(const picture *image, const output_format *format) {
    if (!format->keeps_alpha && !picture_is_opaque(image))
        report_warning("transparency was left out, since .%s has none", format->extension);
    if (!format->keeps_metadata && image->icc.size + image->exif.size + image->xmp.size)
        report_warning("ICC, EXIF and XMP are carried over only to .png and .webp");
}

static const char *encode(const picture *image, const output_format *format, const options *settings,
                          owned_bytes *out) {
    char *data = NULL;
    FILE *memory = open_memstream(&data, &out->size);
    if (!memory) return "out of memory";
    const char *reason = format->write(image, settings, memory);
    const int incomplete = ferror(memory);
    if ((fclose(memory) || incomplete) && !reason) reason = "out of memory";
    out->data = (uint8_t *)data;
    if (!reason) warn_of_losses(image, format);
    return reason;
}

static int convert(const conversion *job, const output_format *format, const options *settings) {
    const char *from = is_standard_stream(job->input) ? "standard input" : job->input;
    const char *to = is_standard_stream(job->output) ? "standard output" : job->output;
    const double start = seconds_now();
    owned_bytes input, output = {NULL, 0};
    picture image = {0};
    progress_restart();
    report_about(from);
    const char *reason = load_file(job->input, &input);
    if (!reason) reason = decode(input, settings, &image);
    free(input.data);
    if (!reason) reason = encode(&image, format, settings, &output);
    progress_erase();
    if (!reason) {
        report_about(to);
        reason = save_file(job->output, output);
    }
    if (!reason && !settings->quiet)
        fprintf(is_standard_output(job->output) ? stderr : stdout,
                "%s -> %s: %dx%d, %zu -> %zu bytes (%.3fx), %.0f ms\n", from, to, image.width, image.height, input.size,
                output.size, (double)output.size / (double)input.size, (seconds_now() - start) * 1000);
    free(output.data);
    picture_free(&image);
    return reason ? report_failure(reason) : EXIT_SUCCESS;
}

static int carry_out(const plan *planned, const options *settings) {
    const output_format *format = planned->format;
    if (settings->jpeg_option && format->write != write_jpeg)
        report_warning("%s is for JPEG output; .%s is lossless", settings->jpeg_option, format->extension);
    if (settings->effort && format->write != write_webp) report_warning("--effort is for WebP output");
    if (planned->into_folder && !is_folder(settings->output) && mkdir(settings->output, 0777)) {
        report_about(settings->output);
        return report_failure(failure("cannot make the folder: %s", strerror(errno)));
    }
    int status = EXIT_SUCCESS;
    for (int i = 0; i < planned->count; i++) status |= convert(&planned->conversions[i], format, settings);
    return status;
}

int run_convert(const options *settings) {
    plan planned;
    const char *mistake = plan_conversions(settings, &planned);
    const int status = mistake ? report_usage(mistake) : carry_out(&planned, settings);
    plan_free(&planned);
    return status;
}
