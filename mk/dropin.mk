# `make dropin` builds libraries with libwebp's binary interface into $(DROPIN_DIR), against the headers of the libwebp
# that LIBWEBP names. `make install-dropin` takes PREFIX and DESTDIR. See docs/dropin.md.

DROPIN_DIR = $(BUILD)/dropin
DROPIN_OBJECT_DIR = $(BUILD)/dropin-objects
DROPIN_SOURCES = $(sort $(wildcard dropin/*/*.c))
DROPIN_OBJECTS = $(patsubst dropin/%.c,$(DROPIN_OBJECT_DIR)/%.o,dropin/codec.c $(DROPIN_SOURCES))
DROPIN_LIBRARIES = $(addprefix $(DROPIN_DIR)/,libwebpx-dropin.so libwebp.so.7 libwebpdecoder.so.3 libwebpdemux.so.2 \
    libwebpmux.so.3)
DROPIN_CFLAGS = -std=c99 -D_DEFAULT_SOURCE $(WARNINGS) $(CFLAGS) -fPIC -ffunction-sections $(LIBWEBP_CFLAGS)

# libwebp's headers mark what is exported. The layer's loops over pixels rely on the vectoriser.
$(DROPIN_OBJECTS): DROPIN_PART_FLAGS = -fvisibility=hidden -ftree-vectorize
$(DROPIN_OBJECT_DIR)/codec.o: DROPIN_PART_FLAGS = -fno-semantic-interposition

dropin_objects = $(patsubst dropin/%.c,$(DROPIN_OBJECT_DIR)/%.o,$(wildcard $(1:%=dropin/%.c)))

.PHONY: dropin install-dropin uninstall-dropin

# The links serve programs that ask for a library without its number.
dropin: $(DROPIN_LIBRARIES) $(DROPIN_DIR)/webpx-dropin
	@cd $(DROPIN_DIR) && for library in *.so.*; do ln -sf $$library $${library%.*}; done

$(DROPIN_OBJECT_DIR)/objects.flags: FLAGS = $(CC) $(DROPIN_CFLAGS)
$(DROPIN_OBJECTS): $(DROPIN_OBJECT_DIR)/%.o: dropin/%.c $(DROPIN_OBJECT_DIR)/objects.flags
	@[ $(HAVE_LIBWEBP) = 1 ] || { echo "The drop-in is built against libwebp's headers: run \`make deps\`."; exit 1; }
	@mkdir -p $(@D) $(DROPIN_DIR)
	@echo "  CC  $@"
	@$(CC) $(DROPIN_CFLAGS) $(DROPIN_PART_FLAGS) -MMD -MP -c $< -o $@

# The first holds the header, and the others link it, so that a process has its code once.
$(DROPIN_DIR)/libwebpx-dropin.so: $(DROPIN_OBJECT_DIR)/codec.o dropin/codec.map
$(DROPIN_DIR)/libwebpdecoder.so.3: $(call dropin_objects,decode/* common/types common/system common/yuv)
$(DROPIN_DIR)/libwebp.so.7: $(call dropin_objects,decode/* encode/* common/*)
$(DROPIN_DIR)/libwebpdemux.so.2: $(call dropin_objects,demux/* common/system) $(DROPIN_DIR)/libwebp.so.7
$(DROPIN_DIR)/libwebpmux.so.3: $(call dropin_objects,mux/* common/system common/encoding common/original) \
    $(DROPIN_DIR)/libwebp.so.7
$(filter-out %/libwebpx-dropin.so,$(DROPIN_LIBRARIES)): $(DROPIN_DIR)/libwebpx-dropin.so
$(DROPIN_LIBRARIES):
	@echo "  LD  $@"
	@$(CC) $(CFLAGS) -shared -Wl,-soname,$(@F),-rpath,'$$ORIGIN',-Bsymbolic-functions,--gc-sections,--as-needed \
	    $(patsubst %,-Xlinker --version-script=%,$(filter %.map,$^)) $(filter %.o,$^) $(filter-out %.o %.map,$^) \
	    $(LDFLAGS) -lm -pthread -o $@

$(DROPIN_DIR)/webpx-dropin: dropin/webpx-dropin
	@install -D -m 755 $< $@

# In a folder that the loader never searches by itself.
install-dropin: dropin
	install -d "$(ROOT)/bin" "$(ROOT)/lib/webpx-dropin"
	cp -P --remove-destination $(DROPIN_DIR)/* "$(ROOT)/lib/webpx-dropin"
	ln -sf ../lib/webpx-dropin/webpx-dropin "$(ROOT)/bin/webpx-dropin"

uninstall-dropin:
	rm -rf "$(ROOT)/bin/webpx-dropin" "$(ROOT)/lib/webpx-dropin"

-include $(DROPIN_OBJECTS:.o=.d)
