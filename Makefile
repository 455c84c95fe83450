# The targets are in mk/, one subject a file.

CFLAGS ?= -O2 -g
BUILD ?= build
PYTHON ?= python3
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Wvla

# Conformance files and benchmark pictures; tests that need them skip without.
SHARED ?= ../shared

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all clean FORCE

DEPS_GOALS = deps deps-bench deps-ci deps-all
FIRST_GOALS = $(filter $(DEPS_GOALS),$(MAKECMDGOALS))
LATER_GOALS = $(filter-out $(DEPS_GOALS),$(MAKECMDGOALS))

ifneq ($(and $(FIRST_GOALS),$(LATER_GOALS)),)

# Packages are detected as the makefiles are read, so `make deps test` reads them again after installing.
include mk/deps.mk
.PHONY: later-goals $(LATER_GOALS)
later-goals: $(FIRST_GOALS)
	@$(MAKE) --no-print-directory $(LATER_GOALS)
$(LATER_GOALS): later-goals
	@:

else

BASE_MAKEFILES = mk/packages.mk mk/test.mk
include $(BASE_MAKEFILES) $(filter-out $(BASE_MAKEFILES),$(sort $(wildcard mk/*.mk)))

# A file that changes when its FLAGS do, as when a package has been installed, so that what depends on it is rebuilt.
%.flags: FORCE
	@mkdir -p $(@D)
	@echo $(FLAGS) | cmp -s - $@ || echo $(FLAGS) >$@

clean:
	rm -rf $(BUILD)

endif
