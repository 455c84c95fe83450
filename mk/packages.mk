# The libraries that tools and tests use. The headers need none of them.

# libwebp is the oracle. LIBWEBP names the prefix of another build than the system's.
LIBWEBP ?=
ifneq ($(LIBWEBP),)
LIBWEBP_CFLAGS = -isystem $(LIBWEBP)/include
LIBWEBP_LIBS = -L$(LIBWEBP)/lib -Wl,-rpath,$(abspath $(LIBWEBP))/lib
endif
LIBWEBP_LIBS += -lwebpdemux -lwebpmux -lwebp

have = $(shell $(CC) $(2) -include stdio.h -include $(1) -E -x c /dev/null >/dev/null 2>&1 && echo 1 || echo 0)
ifndef HAVE_LIBWEBP
HAVE_LIBWEBP := $(call have,webp/demux.h,$(LIBWEBP_CFLAGS))
endif
ifndef HAVE_LIBPNG
HAVE_LIBPNG := $(call have,png.h)
endif
ifndef HAVE_LIBJPEG
HAVE_LIBJPEG := $(call have,jpeglib.h)
endif
ifndef HAVE_GIFLIB
HAVE_GIFLIB := $(call have,gif_lib.h)
endif
ifndef HAVE_LCMS
HAVE_LCMS := $(call have,lcms2.h)
endif
ifndef HAVE_LIBMD
HAVE_LIBMD := $(call have,md5.h)
endif
ifndef HAVE_LIBEXIF
HAVE_LIBEXIF := $(call have,libexif/exif-data.h)
endif
EXEMPI_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags exempi-2.0 2>/dev/null))
ifndef HAVE_EXEMPI
HAVE_EXEMPI := $(call have,exempi/xmp.h,-include expat.h $(EXEMPI_CFLAGS))
endif
ifndef HAVE_LIBIPTCDATA
HAVE_LIBIPTCDATA := $(call have,libiptcdata/iptc-data.h)
endif
