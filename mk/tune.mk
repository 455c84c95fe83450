# `make tune` builds the lossy encoder's tuner and runs it with ARGS; docs/lossy-tuning.md has the method.

TUNER_SOURCES = $(sort $(wildcard tools/tuner/*.c tools/metrics/*.c)) tests/support/files.c

.PHONY: tune

$(BUILD)/tuner: $(TUNER_SOURCES) $(wildcard tools/tuner/*.h tools/metrics/*.h) webpx.h | bench-packages
	@mkdir -p $(@D)
	$(CC) -std=c99 -O3 -march=native -ffast-math $(WARNINGS) $(TEST_DEFINES) $(TUNER_SOURCES) $(LDFLAGS) $(SUPPORT_LIBS) \
	    -ljxl -lm -o $@

tune: $(BUILD)/tuner
	$< $(ARGS)
