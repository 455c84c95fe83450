# `make install` and `make uninstall` take PREFIX and DESTDIR. `make dist` writes the source archive.

PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/^.define WEBPX_VERSION_[A-Z]* //p' webpx.h | paste -s -d . -)
SHIPPED_HEADERS = $(wildcard webpx*.h)
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall dist test-install

# The tool prints both from its table of options. In a cross build, RUNNER is the emulator that can run it.
$(BUILD)/webpx.1: $(BUILD)/webpx
	$(RUNNER) $< --man-page >$@
$(BUILD)/webpx.bash: $(BUILD)/webpx
	$(RUNNER) $< --bash-completion >$@

MAN_DIR = $(ROOT)/share/man/man1
COMPLETION_DIR = $(ROOT)/share/bash-completion/completions

install: $(BUILD)/webpx $(BUILD)/webpx.1 $(BUILD)/webpx.bash
	install -d "$(ROOT)/bin" "$(ROOT)/include" "$(ROOT)/lib/pkgconfig" "$(ROOT)/lib/cmake/webpx" "$(MAN_DIR)" \
	    "$(COMPLETION_DIR)"
	install -m 644 $(BUILD)/webpx.1 "$(MAN_DIR)"
	install -m 644 $(BUILD)/webpx.bash "$(COMPLETION_DIR)/webpx"
	install -m 755 $(BUILD)/webpx "$(ROOT)/bin"
	install -m 644 $(SHIPPED_HEADERS) "$(ROOT)/include"
	install -m 644 cmake/*.cmake "$(ROOT)/lib/cmake/webpx"
	@printf '%s\n' "prefix=$(PREFIX)" 'includedir=$${prefix}/include' '' 'Name: webpx' \
	    'Description: Single-header WebP decoder and encoder' 'Version: $(VERSION)' \
	    'Cflags: -I"$${includedir}"' 'Libs: -pthread' >$(BUILD)/webpx.pc
	install -m 644 $(BUILD)/webpx.pc "$(ROOT)/lib/pkgconfig"

uninstall:
	rm -f "$(ROOT)/bin/webpx" $(SHIPPED_HEADERS:%="$(ROOT)/include/%") "$(ROOT)/lib/pkgconfig/webpx.pc"
	rm -f "$(MAN_DIR)/webpx.1" "$(COMPLETION_DIR)/webpx"
	rm -rf "$(ROOT)/lib/cmake/webpx"

DIST_DIR ?= .
dist:
	rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/webpx-$(VERSION)
	cp -R Makefile CMakeLists.txt LICENSE package.json $(wildcard *.md) $(SHIPPED_HEADERS) .ci .clang-format .clang-tidy .flake8 \
	    .gitignore cmake docs dropin examples fixtures mk shaders src tests tools $(BUILD)/dist/webpx-$(VERSION)
	tar -c --exclude=node_modules npm | tar -x -C $(BUILD)/dist/webpx-$(VERSION)
	tar -czf $(DIST_DIR)/webpx-$(VERSION).tar.gz --exclude=__pycache__ -C $(BUILD)/dist webpx-$(VERSION)

test-install: $(BUILD)/webpx
	tests/install/check.sh $(VERSION)
