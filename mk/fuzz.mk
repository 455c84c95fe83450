# `make fuzz` runs each libFuzzer target for FUZZ_SECONDS under ASan and UBSan, and `make fuzz-NAME` runs one.
# Each goes on from its corpus in $(FUZZ_DIR), where an input that fails is also left.

# Each function `const char *fuzz_NAME(const uint8_t *data, size_t size)` in tests/fuzz is a target.
FUZZ_TARGETS := $(sort $(shell sed -n 's/^const char .fuzz_\([a-z_]*\).const uint8_t.*/\1/p' $(call NEIGHBORS,tests/fuzz/)))
FUZZ_SECONDS ?= 1200
FUZZ_CC ?= clang
FUZZ_DIR = $(BUILD)/fuzz

# Only the library guides the search. Tracing comparisons costs more than it finds in entropy-coded data.
FUZZ_CFLAGS = -std=c99 $(WARNINGS) -O2 -gline-tables-only $(TEST_DEFINES)
FUZZ_SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_GUIDANCE = -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth
FUZZ_OBJECTS = $(patsubst %.c,$(FUZZ_DIR)/%.o,$(call NEIGHBORS,tests/fuzz/ tests/support/))
FUZZ_OPTIONS = -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=60 -dict=tests/fuzz/webp.dict \
    -entropic_scale_per_exec_time=1 -print_final_stats=1 $(FUZZ_ARGS)

.PHONY: fuzz $(FUZZ_TARGETS:%=fuzz-%)

$(FUZZ_DIR)/objects.flags: FLAGS = $(FUZZ_CC) $(FUZZ_CFLAGS)
$(FUZZ_DIR)/tests/support/library.o: FUZZ_SANITIZERS += $(FUZZ_GUIDANCE)
$(FUZZ_OBJECTS): $(FUZZ_DIR)/%.o: %.c $(FUZZ_DIR)/objects.flags
	@mkdir -p $(@D)
	@echo "  CC  $@"
	@$(FUZZ_CC) $(FUZZ_CFLAGS) $(FUZZ_SANITIZERS) -MMD -MP -c $< -o $@

$(FUZZ_TARGETS:%=$(FUZZ_DIR)/%): $(FUZZ_DIR)/%: tests/fuzz/entry.c $(FUZZ_OBJECTS)
	@$(FUZZ_CC) $(FUZZ_CFLAGS) $(FUZZ_SANITIZERS) -fsanitize=fuzzer -DTARGET=fuzz_$* $^ $(SUPPORT_LIBS) -o $@

$(FUZZ_DIR)/seeds: tests/fuzz/write_seeds.c $(FUZZ_OBJECTS)
	@$(FUZZ_CC) $(FUZZ_CFLAGS) $(FUZZ_SANITIZERS) $^ $(SUPPORT_LIBS) -o $(@D)/write_seeds
	@rm -rf $@ && mkdir $@ && cp fixtures/*/*.webp tests/fuzz/findings/* $@ && cd $@ && ../write_seeds

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: $(FUZZ_DIR)/% $(FUZZ_DIR)/seeds
	@mkdir -p $<-corpus
	@$< $(FUZZ_OPTIONS) -artifact_prefix=$<- $<-corpus $(FUZZ_DIR)/seeds >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "fuzz $*: $$(sed -n 's/^stat::number_of_executed_units: *//p' $<.log) executions, no finding"

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

-include $(FUZZ_OBJECTS:.o=.d)
