/* `webpx info`: one line about each file, as words or as JSON. */
#include "../base/paths.h"
#include "../base/text.h"
#include "../edit/orientation.h"
#include "../plan/tree.h"
#include "../read/source.h"
#include "commands.h"

#include <stdlib.h>

/* A WebP is described from its chunks. The others are decoded as far as the first frame, and alpha is what that has. */
static const char *gather(source *input, webpx_info *out) {
    if (input->format == &webp_reader) return reason_for(webpx_read_info(input->file.data, input->file.size, out));
    TRY(source_open(input));
    TRY(source_read(input, 0));
    *out = (webpx_info){.width = input->frame.width,
                        .height = input->frame.height,
                        .has_alpha = !picture_is_opaque(&input->frame),
                        .is_animated = input->frame_count > 1,
                        .is_lossless = !input->is_lossy,
                        .is_complete = !*input->damage,
                        .frame_count = input->frame_count,
                        .loop_count = input->loop_count,
                        .icc = bytes_view(input->kept.icc),
                        .exif = bytes_view(input->kept.exif),
                        .xmp = bytes_view(input->kept.xmp),
                        .orientation = orientation_of(bytes_view(input->kept.exif))};
    return NULL;
}

static void print_words(const char *path, const source *input, const webpx_info *info) {
    print_escaped(stdout, path);
    printf(": %s, %dx%d", input->format_name, info->width, info->height);
    if (input->format == &webp_reader && info->is_complete) printf(", %s", info->is_lossless ? "lossless" : "lossy");
    if (info->has_alpha) printf(", alpha");
    if (info->is_animated) printf(", animated, %d frame%s", info->frame_count, info->frame_count == 1 ? "" : "s");
    if (info->is_animated && info->loop_count) printf(", loop count %d", info->loop_count);
    if (info->is_animated && !info->loop_count) printf(", loops forever");
    if (info->orientation > UPRIGHT) printf(", orientation %d", info->orientation);
    printf(", %zu bytes", input->file.size);
    if (info->icc.size) printf(", ICC %zu bytes", info->icc.size);
    if (info->exif.size) printf(", EXIF %zu bytes", info->exif.size);
    if (info->xmp.size) printf(", XMP %zu bytes", info->xmp.size);
    printf("\n");
}

static const char *truth(int value) {
    return value ? "true" : "false";
}

/* Either of the last two may be NULL. */
static void print_json(const char *path, const source *input, const webpx_info *info, const char *reason) {
    printf("{\"file\": ");
    print_json_string(stdout, path);
    if (info) {
        printf(", \"format\": \"%s\", \"bytes\": %zu, \"width\": %d, \"height\": %d, \"lossless\": %s, \"alpha\": %s",
               input->format_name, input->file.size, info->width, info->height, truth(info->is_lossless),
               truth(info->has_alpha));
        printf(", \"animated\": %s, \"frames\": %d, \"loop_count\": %d, \"orientation\": %d", truth(info->is_animated),
               info->frame_count, info->is_animated ? info->loop_count : 0, info->orientation);
        printf(", \"icc_bytes\": %zu, \"exif_bytes\": %zu, \"xmp_bytes\": %zu", info->icc.size, info->exif.size,
               info->xmp.size);
    }
    if (reason) {
        printf(", \"error\": ");
        print_json_string(stdout, reason);
    }
    printf("}\n");
}

typedef struct listing {
    const options *settings;
    int status;
} listing;

static void describe(void *user, const char *path, const char *path_in_tree) {
    listing *all = user;
    source input;
    webpx_info info;
    (void)path_in_tree;
    report_about(path);
    const char *reason = source_load(&input, path, all->settings, 1);
    if (!reason) reason = gather(&input, &info);
    const int is_known = !reason;
    if (is_known && !info.is_complete) reason = *input.damage ? input.damage : "the file is cut short";
    if (all->settings->json) print_json(path, &input, is_known ? &info : NULL, reason);
    if (!all->settings->json && is_known) print_words(path, &input, &info);
    if (reason) all->status = report_failure(reason);
    source_close(&input);
}

int run_info(const options *settings) {
    if (settings->output || settings->to) return report_usage("info writes no file, so it takes neither -o nor --to");
    report_quietly(); /* the readers' warnings are about converting */
    listing all = {settings, EXIT_SUCCESS};
    tree_walk walk = {.found = describe, .user = &all};
    for (int i = 0; i < settings->input_count; i++) {
        if (settings->recursive && is_folder(settings->inputs[i]))
            walk_tree(&walk, settings->inputs[i]);
        else
            describe(&all, settings->inputs[i], NULL);
    }
    return walk.failures ? EXIT_FAILURE : all.status;
}
