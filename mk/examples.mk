# The examples that need no Vulkan, and the code in the manual.

EXAMPLES = decode_chunk beside_stb_image save_framebuffer play_animation record_animation thumbnail download job_system
EXAMPLES_DIR = $(BUILD)/examples
MANUAL_DIR = $(BUILD)/manual

.PHONY: examples test-examples test-manual

$(EXAMPLES_DIR)/job_system: EXAMPLE_LIBS = -pthread
$(EXAMPLES_DIR)/beside_stb_image: EXAMPLE_LIBS = -lm
$(EXAMPLES:%=$(EXAMPLES_DIR)/%): $(EXAMPLES_DIR)/%: examples/%.c examples/load_file.h webpx.h
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) $(CFLAGS) -I. $< $(EXAMPLE_LIBS) -o $@

examples: $(EXAMPLES:%=$(EXAMPLES_DIR)/%)

test-examples: examples $(BUILD)/webpx
	@tests/check_examples.sh $(EXAMPLES_DIR) $(BUILD)/webpx

test-manual:
	@rm -rf $(MANUAL_DIR) && mkdir -p $(MANUAL_DIR)
	@$(PYTHON) tools/extract_code.py $(MANUAL_DIR) README.md docs/*.md
	@ls $(MANUAL_DIR)/README-*.c >/dev/null
	$(CC) -std=c99 -Wall -Wno-unused -Werror -I. -fsyntax-only $(MANUAL_DIR)/*.c
