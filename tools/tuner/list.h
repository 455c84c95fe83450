TUNED(step_error, 200, 1000, 8000), TUNED(spreads, 12, 0, 255), TUNED(chroma_sharpening, 10, 0, 127),
    TUNED(segment_shares, 10, -256, 512), TUNED(segment_strength, 20, 0, 400), TUNED(segment_gap, 12, 8, 256),
    TUNED(smooth_margin, 0, -512, 1024), TUNED(fewest_smooth_blocks, 0, 1, 17), TUNED(skip_price, 12, -64, 200),
    TUNED(subblocks_bias, 30, -20, 400), TUNED(mode_price_scale, 8, 16, 128), TUNED(mode_biases, 5, -64, 64),
    TUNED(price_biases, 6, -64, 64), TUNED(estimate_slope, 40, 0, 511), TUNED(estimate_caps, 14, -64, 200),
    TUNED(filter_strengths, 0, 0, 64),

    TUNED(sharpness, 0, 0, 7), TUNED(texture_weights, 0, 0, 255), TUNED(light, 6, 0, 200),
    TUNED(step_offsets, 30, -1024, 512), TUNED(frequency_weights, 18, 0, 1023), TUNED(roundings, 6, 0, 160),
    TUNED(hidden_layer, 0, -1023, 1023), TUNED(output_layer, 7, -1023, 4095), TUNED(beam_penalties, 12, -64, 512),

    TUNED(step_strengths, 40, -256, 512), TUNED(step_tilt, 20, -128, 128), TUNED(whole_limit, 0, 0, 32767),
    TUNED(levelling, 0, 0, 256), TUNED(log_steps, 0, 0, 4095),
