/* The limit on an animation's size, which no test can afford to reach through the public calls. */
#include "../support/check.h"

#include "../../src/encode/animation/frame_store.h"

TEST a_frame_that_would_pass_4_gib_is_refused(void) {
    const webpx_allocator allocator = {0};
    const webpx_rect area = {0, 0, 1, 1};
    webpxi_new_chunk chunk = webpxi_new_chunk_of("VP8L", NULL, 100);
    webpxi_frame_store store = {.limit = WEBPXI_MAX_FILE_SIZE};
    webpxi_memory memory;
    webpxi_memory_init(&memory, &allocator, 0);
    ASSERT_OK(webpxi_store_draft(&store, &memory, area, 0, &chunk, 1));
    store.size = store.limit - (8 + 16 + 8 + 100);
    const webpx_error *last = webpxi_store_draft(&store, &memory, area, 0, &chunk, 1);
    store.size += 2;
    const webpx_error *past = webpxi_store_draft(&store, &memory, area, 0, &chunk, 1);
    webpxi_store_release(&store, &allocator);
    ASSERT_OK(last);
    ASSERT_ERROR(WEBPX_LIMIT, "4 GiB", past);
    PASS();
}

SUITE(frame_store) {
    RUN_TEST(a_frame_that_would_pass_4_gib_is_refused);
}
