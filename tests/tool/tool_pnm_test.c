/* The tool's PAM, PPM, PGM and PBM, however they were saved. */
#include "samples.h"

#define COLORS "\n \r\xff#\0\xff\xff"
#define GRAYS "\n\n\n\xff\x80\x80\x80\xff"
#define PAM "P7\nWIDTH 2\nHEIGHT 1\n"

typedef struct sample {
    const char *file;
    size_t size;
    const char *expected; /* two RGBA pixels, or words of the message */
} sample;

TEST every_spelling_gives_the_same_pixels(void) {
    static const sample samples[] = {
        {BYTES("P6\n2 1\n255\n\n \r#\0\xff"), COLORS},
        {BYTES("P6 2 1 255 \n \r#\0\xff"), COLORS},
        {BYTES("P6\r\n2 1\r\n255\r\n\n \r#\0\xff"), COLORS},
        {BYTES("P6\r2 1\r255\r\n \r#\0\xff"), COLORS},
        {BYTES("P6 2 1 255 \n \r#\0\xff\n"), COLORS},
        {BYTES("P6# one\n# two\r\n2\t# three\n1\n255# four\n\n \r#\0\xff"), COLORS},
        {BYTES("P3\n2 1\n255\n10 32 13\n35 0 255"), COLORS},
        {BYTES("\xef\xbb\xbfP3\r\n# a\r\n2 1\r\n255\r\n010 32 13 # b\r\n35 0 255\r\n\r\n"), COLORS},
        {BYTES("P6 2 1 65535\n\n\n  \r\r##\0\x80\xff\x80"), COLORS},
        {BYTES("P5 2 1 255\n\n\x80"), GRAYS},
        {BYTES("P5 2 1 100\n\x04\x32"), GRAYS},
        {BYTES("P5 2 1 1023\n\0\x28\x02\0"), GRAYS},
        {BYTES("P2 2 1 1000 39 501"), GRAYS},
        {BYTES("P1 2 1 01"), "\xff\xff\xff\xff\0\0\0\xff"},
        {BYTES("P4 2 1\n\x40"), "\xff\xff\xff\xff\0\0\0\xff"},
        {BYTES(PAM "DEPTH 1\nMAXVAL 1\nTUPLTYPE BLACKANDWHITE\nENDHDR\n\1\0"), "\xff\xff\xff\xff\0\0\0\xff"},
        {BYTES(PAM "DEPTH 2\nMAXVAL 15\nENDHDR\n\1\2\3\0"), "\x11\x11\x11\x22\x33\x33\x33\0"},
        {BYTES("P7\r\n# a\r\nMAXVAL 255\r\nTUPLTYPE RGB\r\nDEPTH 3\r\nHEIGHT 1\r\nWIDTH 2\r\nENDHDR\r\n\n \r#\0\xff"),
         COLORS},
        {BYTES(PAM "DEPTH 4\nMAXVAL 255\nTUPLTYPE RGB\nENDHDR\n\n \r\1#\0\xff\2"), COLORS},
        {BYTES(PAM "TUPLTYPE GRAYSCALE \nDEPTH 2\nMAXVAL 255\nENDHDR \t\n\n\1\x80\2"), GRAYS},
        {BYTES(PAM "DEPTH 3\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\n\xff\1\x80\xff\2"), GRAYS},
        {BYTES(PAM "DEPTH 6\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n\n \r\xff\1\2#\0\xff\xff\3\4"), COLORS},
        {BYTES(PAM "DEPTH 3\nMAXVAL 255\nTUPLTYPE\nENDHDR\n\n \r#\0\xff"), COLORS},
        {BYTES(PAM "DEPTH 4\nMAXVAL 255\nTUPLTYPE RGBA\nENDHDR\n12345678"), "12345678"},
    };
    scratch_reset();
    for (int i = 0; i < COUNT_OF(samples); i++) {
        scratch_write("in", samples[i].file, samples[i].size);
        ASSERT_SILENT("webpx --quiet in -o out.pam");
        ASSERTm(samples[i].file, scratch_is_pam("out.pam", samples[i].expected, 2, 1));
    }
    PASS();
}

TEST damage_is_refused_with_its_cause(void) {
    static const sample samples[] = {
        {BYTES("P6"), "width and height"},
        {BYTES("P6 -2 1 255\n"), "width and height"},
        {BYTES("P6 4294967298 1 255\nabcdef"), "width and height"},
        {BYTES("P6 0 1 255\n"), "is 0"},
        {BYTES("P6 2 1"), "maxval"},
        {BYTES("P6 2 1 0\nabcdef"), "maxval"},
        {BYTES("P6 2 1 65536\nabcdef"), "maxval"},
        {BYTES("P6 2 1 255\nabcde"), "ends before"},
        {BYTES("P6 2 1 255"), "ends before"},
        {BYTES("P6 4000000000 4000000000 255\n"), "ends before"},
        {BYTES("P2 2 1 255 1   "), "ends before"},
        {BYTES("P2 2 1 255 1 2.5"), "pixel 1, 0 is not a whole number"},
        {BYTES("P5 2 1 15\n\1\20"), "holds 16, past the maxval of 15"},
        {BYTES(PAM "DEPTH 5\nMAXVAL 255\nENDHDR\n0123456789"), "DEPTH"},
        {BYTES(PAM "DEPTH 3\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n012345"), "needs a DEPTH of 4, not 3"},
        {BYTES(PAM "DEPTH 1\nMAXVAL 255\nTUPLTYPE RGB\nENDHDR\n01"), "needs a DEPTH of 3, not 1"},
        {BYTES(PAM "DEPTH 1\nMAXVAL 255\n"), "ENDHDR"},
        {BYTES(PAM "DEPTH 4\nMAXVAL 255\nTUPLTYPE CMYK\nENDHDR\n01234567"), "CMYK"},
    };
    scratch_reset();
    for (int i = 0; i < COUNT_OF(samples); i++) {
        scratch_write("in", samples[i].file, samples[i].size);
        ASSERTm(samples[i].file, shell_gives(1, samples[i].expected, "webpx in -o out.pam"));
    }
    PASS();
}

TEST what_is_lost_is_reported(void) {
    scratch_reset();
    ASSERT_SHELL(0, "16-bit samples were reduced", "echo P2 1 1 65535 9 | webpx - -o out.pam");
    ASSERT_SHELL(0, "4 bytes after the picture", "echo P2 1 1 255 9 end | webpx - -o out.pam");
    ASSERT_SHELL(0, "only the first is read", "echo P2 1 1 255 9 P2 1 1 255 8 | webpx - -o out.pam");
    scratch_write("in", BYTES(PAM "DEPTH 4\nMAXVAL 255\nENDHDR\n\xff\0\0\1\0\xff\0\2"));
    ASSERT_SHELL(0, "transparency was left out", "webpx in -o out.ppm");
    ASSERT_SILENT("printf 'P6\\n2 1\\n255\\n\\377\\0\\0\\0\\377\\0' | cmp - out.ppm");
    /* 0.299 and 0.587 of 255 are 76 and 150. */
    ASSERT_SILENT("webpx --quiet in -o out.pgm && printf 'P5\\n2 1\\n255\\n\\114\\226' | cmp - out.pgm");
    PASS();
}

SUITE(tool_pnm) {
    RUN_TEST(every_spelling_gives_the_same_pixels);
    RUN_TEST(damage_is_refused_with_its_cause);
    RUN_TEST(what_is_lost_is_reported);
}
