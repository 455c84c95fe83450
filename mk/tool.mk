# The command-line tool. It builds with only a C compiler; PNG and JPEG are left out when their packages are missing.

TOOL_SOURCES = $(filter-out tools/cli/library.c,$(wildcard tools/cli/*.c tools/cli/*/*.c))
TOOL_HEADERS = $(wildcard tools/cli/*.h tools/cli/*/*.h webpx*.h)
TOOL_DEFINES += -D_DEFAULT_SOURCE -DHAVE_LIBPNG=$(HAVE_LIBPNG)
TOOL_CFLAGS = -std=c99 $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
TOOL_LIBS += $(if $(filter 1,$(HAVE_LIBPNG)),-lpng) -pthread

all: $(BUILD)/webpx

$(BUILD)/tool/library.flags: FLAGS = $(CC) $(TOOL_CFLAGS)
$(BUILD)/tool/library.o: tools/cli/library.c webpx.h $(BUILD)/tool/library.flags
	@echo "  CC  $@"
	@$(CC) $(TOOL_CFLAGS) -c $< -o $@

$(BUILD)/tool/webpx.flags: FLAGS = $(TOOL_DEFINES) $(LDFLAGS)
$(BUILD)/webpx: $(TOOL_SOURCES) $(TOOL_HEADERS) $(BUILD)/tool/library.o $(BUILD)/tool/webpx.flags
	@echo "  CC  $@"
	@$(CC) $(TOOL_CFLAGS) $(TOOL_DEFINES) $(filter %.c %.o,$^) $(LDFLAGS) $(TOOL_LIBS) -o $@
	@[ $(HAVE_LIBPNG) = 1 ] || echo 'Built without PNG, which needs libpng: `make deps` installs it.'

# The suites run a copy that has their flavour of the library and their sanitizers.
$(TEST_DIR)/webpx: $(TOOL_SOURCES) $(TOOL_HEADERS) $(TEST_DIR)/tests/support/library.o
	@echo "  CC  $@"
	@$(CC) $(TEST_CFLAGS) $(TOOL_DEFINES) $(filter %.c %.o,$^) $(LDFLAGS) $(SUPPORT_LIBS) $(TOOL_LIBS) -o $@

test-program: $(if $(filter tool%,$(SUITES)),$(TEST_DIR)/webpx)

DEMO_INPUT = fixtures/vp8/cwebp-131x17-q60-segments4-sharpness0-normal.webp

.PHONY: demo
demo: $(BUILD)/webpx
	$< info $(DEMO_INPUT)
	$< $(DEMO_INPUT) -o $(BUILD)/demo.webp
	$< info $(BUILD)/demo.webp
	$(if $(filter 1,$(HAVE_VULKAN)),$< $(DEMO_INPUT) -o $(BUILD)/demo.jpg, \
	    @echo 'JPEG is left out, since it needs Vulkan: `make deps` installs it.')
