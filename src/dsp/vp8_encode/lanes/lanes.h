/* The lossy encoder's kernels are written once, over lanes of 16-bit integers that never interact: a lane is one
   macroblock, block or pixel. kernels.h compiles each *.inc.h for every width, with WEBPXI_LANES set to the number of
   lanes and WEBPXI_LANED adding the width's suffix to a name. scalar.h defines what each operation gives. */
#ifndef WEBPXI_LANES_H
#define WEBPXI_LANES_H

#include "scalar.h"
#include "v128.h"
#include "avx2.h"

enum { WEBPXI_MAX_LANES = 16 };

#define webpxi_v WEBPXI_LANED(webpxi_lanes)
#define webpxi_v_load WEBPXI_LANED(webpxi_lanes_load)
#define webpxi_v_store WEBPXI_LANED(webpxi_lanes_store)
#define webpxi_v_of WEBPXI_LANED(webpxi_lanes_of)
#define webpxi_v_add WEBPXI_LANED(webpxi_lanes_add)
#define webpxi_v_sub WEBPXI_LANED(webpxi_lanes_sub)
#define webpxi_v_add_clamped WEBPXI_LANED(webpxi_lanes_add_clamped)
#define webpxi_v_mul WEBPXI_LANED(webpxi_lanes_mul)
#define webpxi_v_mul_high WEBPXI_LANED(webpxi_lanes_mul_high)
#define webpxi_v_mul_high_u WEBPXI_LANED(webpxi_lanes_mul_high_u)
#define webpxi_v_min WEBPXI_LANED(webpxi_lanes_min)
#define webpxi_v_max WEBPXI_LANED(webpxi_lanes_max)
#define webpxi_v_abs WEBPXI_LANED(webpxi_lanes_abs)
#define webpxi_v_and WEBPXI_LANED(webpxi_lanes_and)
#define webpxi_v_or WEBPXI_LANED(webpxi_lanes_or)
#define webpxi_v_xor WEBPXI_LANED(webpxi_lanes_xor)
#define webpxi_v_greater WEBPXI_LANED(webpxi_lanes_greater)
#define webpxi_v_equal WEBPXI_LANED(webpxi_lanes_equal)
#define webpxi_v_pick WEBPXI_LANED(webpxi_lanes_pick)
#define webpxi_v_left WEBPXI_LANED(webpxi_lanes_left)
#define webpxi_v_right WEBPXI_LANED(webpxi_lanes_right)
#define webpxi_v_right_u WEBPXI_LANED(webpxi_lanes_right_u)
#define webpxi_v_lookup WEBPXI_LANED(webpxi_lanes_lookup)
#define webpxi_v_any WEBPXI_LANED(webpxi_lanes_any)
#define webpxi_v_unzip WEBPXI_LANED(webpxi_lanes_unzip)
#define webpxi_v_gather WEBPXI_LANED(webpxi_lanes_gather)
#define webpxi_v_scatter WEBPXI_LANED(webpxi_lanes_scatter)

/* A lane that was loaded from two bytes. */
#define webpxi_v_low_byte(pairs) webpxi_v_and(pairs, webpxi_v_of(255))
#if WEBPXI_BIG_ENDIAN
#define webpxi_v_first_byte(pairs) webpxi_v_right_u(pairs, 8)
#define webpxi_v_second_byte(pairs) webpxi_v_low_byte(pairs)
#define webpxi_v_pair(first, second) webpxi_v_or(webpxi_v_left(first, 8), second)
#else
#define webpxi_v_first_byte(pairs) webpxi_v_low_byte(pairs)
#define webpxi_v_second_byte(pairs) webpxi_v_right_u(pairs, 8)
#define webpxi_v_pair(first, second) webpxi_v_or(first, webpxi_v_left(second, 8))
#endif

#define webpxi_v_plus(lanes, number) webpxi_v_add(lanes, webpxi_v_of(number))
#define webpxi_v_is(lanes, number) webpxi_v_equal(lanes, webpxi_v_of(number))
#define webpxi_v_at_most(lanes, highest) webpxi_v_min(lanes, webpxi_v_of(highest))
#define webpxi_v_clamp(lanes, lowest, highest) webpxi_v_at_most(webpxi_v_max(lanes, webpxi_v_of(lowest)), highest)
#define webpxi_v_rounded(lanes, bits) webpxi_v_right(webpxi_v_plus(lanes, 1 << (bits) >> 1), bits)

#define WEBPXI_LANED_INLINE WEBPXI_LANED_TARGET WEBPXI_INLINE
#define WEBPXI_LANED_FUNCTION WEBPXI_LANED_TARGET WEBPXI_NOINLINE

#endif
