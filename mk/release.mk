# Each release's examples and command lines, as they were, run on today's headers and tool.

RELEASES = $(notdir $(wildcard tests/release/[0-9]*))
RELEASE_DIR = $(BUILD)/release
release_examples = $(patsubst tests/release/%.c,$(RELEASE_DIR)/%,$(wildcard tests/release/$(1)/examples/*.c))

.PHONY: test-release $(RELEASES:%=test-release/%)

# They fill structs by position, and those have grown.
$(call release_examples,*): $(RELEASE_DIR)/%: tests/release/%.c webpx.h webpx_vk.h
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) -Wno-missing-field-initializers $(CFLAGS) -I. $< -lm -lvulkan -o $@

test-release: $(RELEASES:%=test-release/%)

$(foreach release,$(RELEASES),$(eval test-release/$(release): $(call release_examples,$(release))))
$(RELEASES:%=test-release/%): test-release/%: $(BUILD)/webpx
	@tests/release/$*/check_examples.sh $(RELEASE_DIR)/$*/examples $(BUILD)/webpx
	@cd $(RELEASE_DIR)/$* && rm -rf work && mkdir work && cd work && \
	    ../examples/vk_screenshot screenshot.jpg && identify -regard-warnings screenshot.jpg && \
	    cp $(CURDIR)/fixtures/vp8/cwebp-48x32-q30-segments1-sharpness7-normal.webp in.webp && \
	    $(CURDIR)/tests/release/$*/check_flags.sh $(abspath $(BUILD))/webpx
	@echo "release $*: passed"
