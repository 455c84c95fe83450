# The drop-in's tests and benchmark. `make test-dropin` holds it against the libwebp 1.6 that LIBWEBP names, under the sanitizers,
# and `make fuzz-dropin` does so for FUZZ_SECONDS on damaged files. `make test-dropin-clients` runs other programs on it.

DROPIN_TEST_DIR = $(BUILD)/test-dropin
DROPIN_SUITES = $(patsubst %_test.c,%,$(notdir $(sort $(wildcard tests/dropin/differential/*_test.c))))
DROPIN_TEST_DEFINES = -DLIBWEBP_DIR='"$(if $(LIBWEBP),$(abspath $(LIBWEBP))/lib/)"'
DROPIN_TEST_CFLAGS = -std=c99 $(WARNINGS) -Wno-unused-function -O1 -gline-tables-only $(FUZZ_SANITIZERS) \
    $(filter -Werror -O0,$(CFLAGS)) $(TEST_DEFINES) $(DROPIN_TEST_DEFINES)

# The layer is linked in and hidden, so that the real library finds only its own names. Its allocations can fail, and
# its branches guide the fuzzer; the codec has fuzz targets of its own.
DROPIN_TESTED = $(patsubst %.c,$(DROPIN_TEST_DIR)/%.o,dropin/codec.c $(DROPIN_SOURCES))
$(DROPIN_TESTED): DROPIN_PART_FLAGS = -fvisibility=hidden -DWEBP_EXTERN=extern \
    $(foreach name,malloc calloc realloc,-D$(name)=counted_$(name)) $(if $(filter %/codec.o,$@),,-fsanitize=fuzzer-no-link)
DROPIN_TEST_OBJECTS = $(DROPIN_TESTED) $(patsubst %.c,$(DROPIN_TEST_DIR)/%.o,$(call NEIGHBORS,tests/dropin/differential/) \
    $(addprefix tests/support/,files.c paintings.c random_files.c riff_writer.c vp8_writer.c vp8l_writer.c))
DROPIN_SUITE_OBJECTS = $(DROPIN_SUITES:%=$(DROPIN_TEST_DIR)/tests/dropin/differential/%_test.o)
DROPIN_TEST_LIBS = $(if $(filter 1,$(HAVE_LIBPNG)),-lpng) -lm -pthread

.PHONY: test-dropin fuzz-dropin test-dropin-clients test-dropin-all bench-dropin

$(DROPIN_TEST_DIR)/objects.flags: FLAGS = $(FUZZ_CC) $(DROPIN_TEST_CFLAGS)
$(DROPIN_TEST_OBJECTS) $(DROPIN_SUITE_OBJECTS): $(DROPIN_TEST_DIR)/%.o: %.c $(DROPIN_TEST_DIR)/objects.flags
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(FUZZ_CC) $(DROPIN_TEST_CFLAGS) $(DROPIN_PART_FLAGS) -MMD -MP -c $< -o $@

$(DROPIN_TEST_DIR)/run: tests/main.c $(DROPIN_TEST_OBJECTS) $(DROPIN_SUITE_OBJECTS)
	@$(FUZZ_CC) $(DROPIN_TEST_CFLAGS) -DEACH_SUITE='$(foreach suite,$(DROPIN_SUITES),X($(suite)))' $^ $(DROPIN_TEST_LIBS) -o $@

test-dropin: $(DROPIN_TEST_DIR)/run
	$< $(ARGS)

$(DROPIN_TEST_DIR)/fuzz: tests/fuzz/entry.c $(DROPIN_TEST_OBJECTS)
	@$(FUZZ_CC) $(DROPIN_TEST_CFLAGS) -fsanitize=fuzzer -DTARGET=fuzz_dropin -include tests/dropin/differential/session.h \
	    $^ $(DROPIN_TEST_LIBS) -o $@

fuzz-dropin: $(DROPIN_TEST_DIR)/fuzz
	@mkdir -p $<-corpus && cp fixtures/*/*.webp $<-corpus
	@$< $(FUZZ_OPTIONS) -artifact_prefix=$<- $<-corpus >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "fuzz dropin: $$(sed -n 's/^stat::number_of_executed_units: *//p' $<.log) executions, no finding"

# Debian's builds are the default. CLIENTS names the prefix of others, such as conda-forge's.
DROPIN_CLIENTS = pillow vips magick ffmpeg cwebp dwebp gif2webp img2webp webpmux webpinfo
CLIENTS ?= /usr
test-dropin-clients: dropin
	tests/dropin/check_install.sh '$(MAKE)' $(DROPIN_DIR)
	PATH=$(abspath $(CLIENTS))/bin:$$PATH python3 tests/dropin/clients/check.py $(DROPIN_DIR)/webpx-dropin $(DROPIN_CLIENTS)

# conda-forge's builds of the clients, with libwebp 1.6.
CONDA_CLIENTS = $(abspath build/conda/clients)
$(CONDA_CLIENTS)/installed:
	rm -rf $(@D)
	micromamba create -q -y -p $(@D) --override-channels -c conda-forge libwebp=1.6 pillow pyvips imagemagick ffmpeg
	touch $@

test-dropin-all: $(CONDA_CLIENTS)/installed
	WEBPX_TEST_ALL=1 $(MAKE) --no-print-directory test-dropin fuzz-dropin LIBWEBP=$(CONDA_CLIENTS)
	$(MAKE) --no-print-directory test-dropin-clients LIBWEBP=$(CONDA_CLIENTS) CLIENTS=$(CONDA_CLIENTS)
	$(MAKE) --no-print-directory test-dropin-clients DROPIN_CLIENTS='sdl gtk tiff'

BENCH_LARGE_PHOTO ?= $(firstword $(wildcard $(SHARED)/corpus/photo/clic-*.png))

# ARGS picks lines, as in ARGS="--client pillow --row save-lossy --class photo --files".
$(BENCH_DIR)/ssimulacra2.so: tools/metrics/ssimulacra2.c tools/metrics/ssimulacra2.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -O3 -march=native -ffast-math $(WARNINGS) -fPIC -c $< -o $@.o
	$(CC) -shared $@.o -lm -o $@
$(BENCH_DIR)/dropin-layer: tools/bench/dropin/layer.c $(DROPIN_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) -std=c99 -O2 $(WARNINGS) $(BENCH_DEFINES) $^ $(BENCH_SUPPORT) $(DROPIN_TEST_LIBS) -o $@

bench-dropin: dropin $(BENCH_DIR)/dropin-layer $(BENCH_DIR)/ssimulacra2.so $(CONDA_CLIENTS)/installed
	$(CONDA_CLIENTS)/bin/python3 -B tools/bench/dropin/race.py $(DROPIN_DIR)/webpx-dropin \
	    $(abspath $(BENCH_DIR))/ssimulacra2.so --corpus $(SHARED)/corpus $(ARGS)
	$(BENCH_DIR)/dropin-layer $(BENCH_LARGE_PHOTO)

-include $(DROPIN_TEST_OBJECTS:.o=.d) $(DROPIN_SUITE_OBJECTS:.o=.d)
