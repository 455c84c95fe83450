#include "delivery.h"

#include "../base/paths.h"
#include "../base/storage.h"

#include <stdlib.h>
#include <string.h>

delivery start_delivery(const plan *planned, const conversion *files, const source *loaded) {
    const options *settings = planned->settings;
    delivery to = {planned, files, .is_recorded = planned->written.folder && !is_standard_stream(files->input)};
    if (to.is_recorded) to.source_digest = digest_of(bytes_view(loaded->file));
    for (int i = 1; to.is_recorded && settings->animate && i < settings->input_count; i++) {
        uint64_t next;
        to.is_recorded = digest_of_file(settings->inputs[i], &next);
        to.source_digest = to.source_digest * 31 + next;
    }
    return to;
}

int is_up_to_date(const delivery *to, result *told) {
    const plan *planned = to->planned;
    record_entry *entry =
        planned->settings->update && to->is_recorded ? record_identify(&planned->written, told->output) : NULL;
    if (!entry || strcmp(entry->options, planned->options_text) != 0) return 0;
    char *origin = record_path(&planned->written, entry->source);
    entry->is_current = is_same_file(told->input, told->output) ||
                        (entry->source_digest == to->source_digest && is_same_file(told->input, origin));
    free(origin);
    if (!entry->is_current) return 0;
    *told = (result){told->input,
                     told->output,
                     UP_TO_DATE,
                     .width = entry->width,
                     .height = entry->height,
                     .frames = entry->frames,
                     .bytes_in = told->bytes_in,
                     .bytes_out = size_of_file(told->output)};
    return 1;
}

typedef struct note {
    const record *written;
    record_entry entry;
} note;

static void add_note(void *user) {
    const note *made = user;
    record_add(made->written, &made->entry);
}

static const char *save_and_note(const delivery *to, owned_bytes contents, const result *told, const source *frame_of) {
    const record *written = &to->planned->written;
    char *output = record_name(written, told->output), *origin = record_name(written, told->input);
    note made = {written,
                 {output, origin, to->planned->options_text, digest_of(bytes_view(contents)), to->source_digest,
                  told->width, told->height, told->frames, frame_of ? frame_of->duration_ms : NOT_A_FRAME,
                  .loop_count = frame_of ? frame_of->loop_count : 0}};
    record_entry *earlier = record_find(written, told->output);
    if (earlier) earlier->is_current = 1;
    /* An output that is converted onto itself still comes from where it did, though not by these options alone. */
    if (earlier && is_same_file(told->input, told->output) && earlier->output_digest == to->source_digest) {
        made.entry.source = earlier->source;
        made.entry.duration_ms = earlier->duration_ms;
        made.entry.loop_count = earlier->loop_count;
    }
    const char *reason = save_file(told->output, contents, &(save_hook){add_note, &made});
    free(output);
    free(origin);
    return reason;
}

const char *deliver(const delivery *to, owned_bytes contents, const result *told, const source *frame_of) {
    report_about(output_name(told->output));
    if (to->files->was_found) TRY(make_folders_for(told->output));
    TRY(to->is_recorded ? save_and_note(to, contents, told, frame_of) : save_file(told->output, contents, NULL));
    report_about(input_name(told->input));
    return NULL;
}
