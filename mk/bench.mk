# tools/bench/NAME_bench.c is the benchmark that `make bench-NAME` builds and runs; `make bench` runs them all.
# LIBWEBP names the peer's prefix, and ARGS picks rows and classes: ARGS="--row q75 --class photo --files".

BENCHES = $(patsubst tools/bench/%_bench.c,%,$(sort $(wildcard tools/bench/*_bench.c)))
BENCH_DIR = $(BUILD)/bench
BENCH_DEFINES = -DBENCH_CACHE='"$(BENCH_DIR)/cache"' -DBENCH_LADDER='"$(BENCH_DIR)/ladder.txt"' $(TEST_DEFINES)
BENCH_SUPPORT = tools/bench/harness.c tests/support/files.c tests/support/oracle.c tests/support/reference.c
BENCH_LIBS_encode = tests/support/ledger.c tests/support/paintings.c -lstb

.PHONY: bench bench-packages plot $(BENCHES:%=bench-%)

bench-packages:
	@[ $(HAVE_LIBWEBP)$(HAVE_LIBPNG)$(call have,stb/stb_image_write.h) = 111 ] || \
	    { echo 'The benchmarks need libwebp, libpng and stb: run `make deps-bench`.'; exit 1; }

# Plain -O2, whatever CFLAGS says: the figures are those of `cc -O2 app.c`.
$(BENCH_DIR)/library.o: tools/bench/library.c webpx.h
	@mkdir -p $(@D)/cache
	$(CC) -O2 $(BENCH_LIBRARY_FLAGS) -c $< -o $@

# Linked every time, since LIBWEBP may have changed.
$(BENCHES:%=$(BENCH_DIR)/%): $(BENCH_DIR)/%: tools/bench/%_bench.c $(BENCH_DIR)/library.o bench-packages
	@$(CC) -std=c99 -O2 $(WARNINGS) $(BENCH_DEFINES) $< $(BENCH_SUPPORT) $(BENCH_DIR)/library.o $(LDFLAGS) \
	    $(SUPPORT_LIBS) $(BENCH_LIBS_$*) -o $@

$(BENCHES:%=bench-%): bench-%: $(BENCH_DIR)/%
	$(RUNNER) $< $(ARGS)

bench: $(BENCHES:%=$(BENCH_DIR)/%)
	@set -e; for program in $^; do $(RUNNER) $$program $(ARGS); done
	@[ -n '$(ARGS)' ] || $(MAKE) --no-print-directory plot

# From the last run of the encoder's ladder.
plot:
	gnuplot -c tools/bench/ladder.gnuplot $(BENCH_DIR)/ladder.txt docs/ladder.svg
