/* What a run of bools does to the boolean encoder, from each of its ranges. A lane is a range. */
#ifdef WEBPXI_LANED

/* As webpxi_bool_narrow. The two may be the same. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_bool_narrow_all)(const webpxi_bool_ranges *from, int value,
                                                                webpxi_bool_ranges *to) {
    static const uint8_t powers[16] = {0, 8, 4, 4, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1},
                         shifts[16] = {0, 3, 2, 2, 1, 1, 1, 1};
    const webpxi_v is_one = webpxi_v_of(-(value >> 8)), probability = webpxi_v_of(value << 8);
    for (int i = 0; i < WEBPXI_BOOL_RANGES; i += WEBPXI_LANES) {
        const webpxi_v range = webpxi_v_load(from->ranges + i);
        const webpxi_v split = webpxi_v_plus(webpxi_v_mul_high_u(webpxi_v_plus(range, -1), probability), 1);
        const webpxi_v narrowed = webpxi_v_pick(is_one, webpxi_v_sub(range, split), split);
        const webpxi_v is_small = webpxi_v_greater(webpxi_v_of(16), narrowed);
        const webpxi_v top = webpxi_v_pick(is_small, narrowed, webpxi_v_right(narrowed, 4));
        const webpxi_v power =
            webpxi_v_mul(webpxi_v_lookup(powers, top), webpxi_v_pick(is_small, webpxi_v_of(16), webpxi_v_of(1)));
        const webpxi_v shift = webpxi_v_add(webpxi_v_lookup(shifts, top), webpxi_v_and(is_small, webpxi_v_of(4)));
        const webpxi_v low =
            webpxi_v_mul(webpxi_v_add(webpxi_v_load(from->lows + i), webpxi_v_and(is_one, split)), power);
        webpxi_v_store(to->ranges + i, webpxi_v_mul(narrowed, power));
        webpxi_v_store(to->shifts + i, webpxi_v_add(webpxi_v_load(from->shifts + i), shift));
        webpxi_v_store(to->lows + i, webpxi_v_low_byte(low));
        webpxi_v_store(to->highs + i,
                       webpxi_v_add(webpxi_v_mul(webpxi_v_load(from->highs + i), power), webpxi_v_right_u(low, 8)));
    }
}

#endif
