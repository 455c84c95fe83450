# The command-line tool. It builds with only a C compiler; what needs a missing package is left out.

TOOL_SOURCES = $(filter-out tools/cli/library.c,$(wildcard tools/cli/*.c tools/cli/*/*.c))
TOOL_PACKAGE_DEFINES = -DHAVE_LIBJPEG=$(HAVE_LIBJPEG) -DHAVE_GIFLIB=$(HAVE_GIFLIB) -DHAVE_LCMS=$(HAVE_LCMS) \
    -DHAVE_LIBMD=$(HAVE_LIBMD) -DHAVE_LIBEXIF=$(HAVE_LIBEXIF) -DHAVE_EXEMPI=$(HAVE_EXEMPI) \
    -DHAVE_LIBIPTCDATA=$(HAVE_LIBIPTCDATA)
TOOL_DEFINES += -D_GNU_SOURCE= -DHAVE_LIBPNG=$(HAVE_LIBPNG) $(TOOL_PACKAGE_DEFINES) $(EXEMPI_CFLAGS)
TOOL_CFLAGS = -std=c99 $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
if_have = $(if $(filter 1,$(HAVE_$(1))),$(2),$(3))
TOOL_LIBS += $(call if_have,LIBPNG,-lpng -lz) $(call if_have,LIBJPEG,-ljpeg) $(call if_have,GIFLIB,-lgif) \
    $(call if_have,LCMS,-llcms2) $(call if_have,LIBMD,-lmd) $(call if_have,LIBEXIF,-lexif) \
    $(call if_have,EXEMPI,-lexempi -lexpat) $(call if_have,LIBIPTCDATA,-liptcdata) -lm -pthread
TOOL_LACKS = $(strip $(call if_have,LIBPNG,,'PNG (libpng)') $(call if_have,LIBJPEG,,'JPEG (libjpeg-turbo)') \
    $(call if_have,GIFLIB,,'GIF input (giflib)') $(call if_have,LCMS,,'colour conversion (Little CMS)') \
    $(call if_have,LIBEXIF,,'EXIF (libexif)') $(call if_have,EXEMPI,,'XMP (exempi)') \
    $(call if_have,LIBIPTCDATA,,'IPTC (libiptcdata)') \
    $(call if_have,LIBMD,,'extended XMP (libmd)') $(call if_have,VULKAN,,'--vulkan (Vulkan)'))

all: $(BUILD)/webpx

$(BUILD)/tool/library.flags: FLAGS = $(CC) $(TOOL_CFLAGS)
$(BUILD)/tool/library.o: tools/cli/library.c webpx.h $(BUILD)/tool/library.flags
	@echo "  CC  $@"
	@$(CC) $(TOOL_CFLAGS) -c $< -o $@

METRIC_FLAGS = -O3 -fno-trapping-math -ffp-contract=off
$(BUILD)/tool/metric.o: tools/metrics/ssimulacra2.c tools/metrics/ssimulacra2.h $(BUILD)/tool/library.flags
	@$(CC) $(TOOL_CFLAGS) $(METRIC_FLAGS) -c $< -o $@

TOOL_OBJECTS = $(TOOL_SOURCES:tools/cli/%.c=$(BUILD)/tool/%.o)
$(BUILD)/tool/webpx.flags: FLAGS = $(CC) $(TOOL_CFLAGS) $(TOOL_DEFINES) $(LDFLAGS)
$(TOOL_OBJECTS): $(BUILD)/tool/%.o: tools/cli/%.c $(BUILD)/tool/webpx.flags
	@mkdir -p $(@D)
	@$(CC) $(TOOL_CFLAGS) $(TOOL_DEFINES) -MMD -MP -c $< -o $@

$(BUILD)/webpx: $(BUILD)/tool/library.o $(BUILD)/tool/metric.o $(TOOL_OBJECTS)
	@echo "  CC  $@"
	@$(CC) $(TOOL_CFLAGS) $^ $(LDFLAGS) $(TOOL_LIBS) -o $@
	@$(if $(TOOL_LACKS),printf 'Built without %s: `make deps` installs it.\n' $(TOOL_LACKS))

# The suites run a copy that has their flavour of the library and their sanitizers.
# LIBWEBP's prefix stays off its path, since the headers there may be those of another libjpeg than it links with.
TEST_DEFINES += $(TOOL_PACKAGE_DEFINES)
TOOL_TEST_CFLAGS = $(subst $(LIBWEBP_CFLAGS),,$(TEST_CFLAGS))
TOOL_TEST_OBJECTS = $(TOOL_SOURCES:tools/cli/%.c=$(TEST_DIR)/tool/%.o)
$(TEST_DIR)/tool/webpx.flags: FLAGS = $(CC) $(TOOL_TEST_CFLAGS) $(TOOL_DEFINES) $(LDFLAGS)
$(TOOL_TEST_OBJECTS): $(TEST_DIR)/tool/%.o: tools/cli/%.c $(TEST_DIR)/tool/webpx.flags
	@mkdir -p $(@D)
	@$(CC) $(TOOL_TEST_CFLAGS) $(TOOL_DEFINES) -MMD -MP -c $< -o $@

$(TEST_DIR)/tool/metric.o: tools/metrics/ssimulacra2.c tools/metrics/ssimulacra2.h $(TEST_DIR)/tool/webpx.flags
	@$(CC) $(TOOL_TEST_CFLAGS) -c $< -o $@

$(TEST_DIR)/webpx: $(TEST_DIR)/tests/support/library.o $(TEST_DIR)/tool/metric.o $(TOOL_TEST_OBJECTS)
	@echo "  CC  $@"
	@$(CC) $(TOOL_TEST_CFLAGS) $^ $(LDFLAGS) $(TOOL_LIBS) -o $@

test-program: $(if $(filter tool%,$(SUITES)),$(TEST_DIR)/webpx)

BENCH_CWEBP = $(if $(LIBWEBP),$(LIBWEBP)/bin/)cwebp
BENCH_DEFINES += -DBENCH_TOOL='"$(BUILD)/webpx"' -DBENCH_CWEBP='"$(BENCH_CWEBP)"'
$(BENCH_DIR)/tool: $(BUILD)/webpx

# ARGS picks tables and pictures, as in ARGS="--table score --corpus DIR --class photo --files".
.PHONY: bench-site
bench-site: $(BUILD)/webpx
	$(PYTHON) -B tools/bench/web_site.py $< $(BENCH_CWEBP) $(BENCH_DIR)/cache --corpus $(SHARED)/corpus $(ARGS)

-include $(TOOL_OBJECTS:.o=.d) $(TOOL_TEST_OBJECTS:.o=.d)
