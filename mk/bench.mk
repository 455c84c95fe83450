# tools/bench/NAME_bench.c is the benchmark that `make bench-NAME` builds and runs; `make bench` runs them all.
# LIBWEBP names the peer's prefix, and ARGS picks rows and classes: ARGS="--row q75 --class photo --files".

BENCHES = $(patsubst tools/bench/%_bench.c,%,$(sort $(wildcard tools/bench/*_bench.c)))
BENCH_DIR = $(BUILD)/bench
BENCH_DEFINES = -DBENCH_CACHE='"$(BENCH_DIR)/cache"' -DBENCH_LADDER='"$(BENCH_DIR)/ladder.txt"' \
    -DBENCH_CURVES='"$(BENCH_DIR)/curves.txt"' $(TEST_DEFINES)
BENCH_SUPPORT = tools/bench/harness.c tests/support/files.c tests/support/oracle.c tests/support/reference.c
BENCH_LIBS_animation = $(BENCH_DIR)/ssimulacra2.o $(addprefix tests/support/,clips.c playback.c paintings.c posters.c)
BENCH_LIBS_encode = tests/support/ledger.c tests/support/paintings.c tests/vp8l_encode/drawings.c -lstb
BENCH_LIBS_threads = $(BENCH_DIR)/threads_model.o
BENCH_LIBS_limits = tests/support/ledger.c
BENCH_LIBS_lossy = tools/bench/lossy_curves.c tools/metrics/guards.c $(BENCH_DIR)/ssimulacra2.o \
    $(BENCH_DIR)/ms_ssim.o tests/support/ledger.c -ljxl -ljpeg -lm

.PHONY: bench bench-packages plot $(BENCHES:%=bench-%)

bench-packages:
	@[ $(HAVE_LIBWEBP)$(HAVE_LIBPNG)$(call have,stb/stb_image_write.h)$(call have,jxl/butteraugli.h) = 1111 ] || \
	    { echo 'The benchmarks need libwebp, libpng, stb and libjxl: run `make deps-bench`.'; exit 1; }

# Plain -O2, whatever CFLAGS says: the figures are those of `cc -O2 app.c`.
$(BENCH_DIR)/library.o: tools/bench/library.c webpx.h
	@mkdir -p $(@D)/cache
	$(CC) -O2 $(BENCH_LIBRARY_FLAGS) -c $< -o $@

$(BENCH_DIR)/lossy $(BENCH_DIR)/animation: $(BENCH_DIR)/ssimulacra2.o
$(BENCH_DIR)/lossy: $(BENCH_DIR)/ms_ssim.o
$(BENCH_DIR)/ssimulacra2.o $(BENCH_DIR)/ms_ssim.o: $(BENCH_DIR)/%.o: tools/metrics/%.c tools/metrics/%.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -O3 -march=native -ffast-math $(WARNINGS) -c $< -o $@

$(BENCH_DIR)/threads: $(BENCH_DIR)/threads_model.o
$(BENCH_DIR)/threads_model.o: tools/bench/threads_model.c tools/bench/threads_work.inc.h webpx.h
	@mkdir -p $(@D)
	$(CC) -O2 $(WARNINGS) -c $< -o $@

# Linked every time, since LIBWEBP may have changed.
$(BENCHES:%=$(BENCH_DIR)/%): $(BENCH_DIR)/%: tools/bench/%_bench.c $(BENCH_DIR)/library.o bench-packages
	@$(CC) -std=c99 -O2 $(WARNINGS) $(BENCH_DEFINES) $< $(BENCH_SUPPORT) $(BENCH_DIR)/library.o $(LDFLAGS) \
	    $(BENCH_LIBS_$*) $(SUPPORT_LIBS) -o $@

$(BENCHES:%=bench-%): bench-%: $(BENCH_DIR)/%
	$(RUNNER) $< $(ARGS)

bench: $(BENCHES:%=$(BENCH_DIR)/%)
	@set -e; for program in $^; do $(RUNNER) $$program $(ARGS); done
	@[ -n '$(ARGS)' ] || $(MAKE) --no-print-directory bench-wasm bench-dropin plot

# From the last run of the encoders' ladder and curves.
plot:
	gnuplot -c tools/bench/ladder.gnuplot $(BENCH_DIR)/ladder.txt docs/ladder.svg
	gnuplot -c tools/bench/lossy_curves.gnuplot $(BENCH_DIR)/curves.txt docs/lossy-curves.svg
