# The targets are in mk/, one subject a file.

CFLAGS ?= -O2 -g
BUILD ?= build
PYTHON ?= python3
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Wvla

# Conformance files and benchmark pictures; tests that need them skip without.
SHARED ?= ../shared

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all clean

include mk/packages.mk
include $(filter-out mk/packages.mk,$(sort $(wildcard mk/*.mk)))

clean:
	rm -rf $(BUILD)
