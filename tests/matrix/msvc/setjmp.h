/* What clang's intrinsics use of Microsoft's setjmp.h. */
typedef int jmp_buf[64];
