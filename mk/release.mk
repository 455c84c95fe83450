# The examples of release 0.1.0, as they were, built against today's headers and held to that release's checks.

RELEASE = tests/release/0.1.0
RELEASE_DIR = $(BUILD)/release
RELEASE_EXAMPLES = $(patsubst $(RELEASE)/examples/%.c,$(RELEASE_DIR)/%,$(wildcard $(RELEASE)/examples/*.c))

.PHONY: test-release

# They fill structs by position, and those have grown.
$(RELEASE_EXAMPLES): $(RELEASE_DIR)/%: $(RELEASE)/examples/%.c webpx.h webpx_vk.h
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) -Wno-missing-field-initializers $(CFLAGS) -I. $< -lm -lvulkan -o $@

test-release: $(RELEASE_EXAMPLES) $(BUILD)/webpx
	@$(RELEASE)/check_examples.sh $(RELEASE_DIR) $(BUILD)/webpx
	@$(RELEASE_DIR)/vk_screenshot $(RELEASE_DIR)/screenshot.jpg && identify -regard-warnings $(RELEASE_DIR)/screenshot.jpg
