/* encode.h's WebPConfig. */
#include "../common/libwebp.h"

/* webpx has no use for these, but programs read them back. */
typedef struct tuning {
    int noise_shaping, filter_strength, filter_sharpness, segments, preprocessing;
} tuning;

static tuning tuning_of(WebPPreset preset) {
    switch (preset) {
    case WEBP_PRESET_PICTURE: return (tuning){80, 35, 4, 4, 0};
    case WEBP_PRESET_PHOTO: return (tuning){80, 30, 3, 4, 2};
    case WEBP_PRESET_DRAWING: return (tuning){25, 10, 6, 4, 0};
    case WEBP_PRESET_ICON: return (tuning){0, 0, 0, 4, 0};
    case WEBP_PRESET_TEXT: return (tuning){0, 0, 0, 2, 0};
    default: return (tuning){50, 60, 0, 4, 0};
    }
}

int WebPConfigInitInternal(WebPConfig *config, WebPPreset preset, float quality, int version) {
    const tuning tuned = tuning_of(preset);
    if (!config || !is_same_abi(version, WEBP_ENCODER_ABI_VERSION)) return 0;
    *config = (WebPConfig){.quality = quality,
                           .method = 4,
                           .segments = tuned.segments,
                           .sns_strength = tuned.noise_shaping,
                           .filter_strength = tuned.filter_strength,
                           .filter_sharpness = tuned.filter_sharpness,
                           .filter_type = 1,
                           .alpha_compression = 1,
                           .alpha_filtering = 1,
                           .alpha_quality = 100,
                           .pass = 1,
                           .preprocessing = tuned.preprocessing,
                           .near_lossless = 100,
                           .qmax = 100};
    return WebPValidateConfig(config);
}

int WebPConfigLosslessPreset(WebPConfig *config, int level) {
    static const int methods[] = {0, 1, 2, 3, 3, 4, 4, 4, 5, 6};
    static const float qualities[] = {0, 20, 25, 30, 50, 50, 75, 90, 90, 100};
    if (!config || !is_within(level, 0, 9)) return 0;
    config->lossless = 1;
    config->method = methods[level];
    config->quality = qualities[level];
    return 1;
}

int WebPValidateConfig(const WebPConfig *config) {
    if (!config) return 0;
    const int switches = config->lossless | config->filter_type | config->autofilter | config->show_compressed |
                         config->emulate_jpeg_size | config->thread_level | config->low_memory | config->exact |
                         config->use_sharp_yuv;
    const int percentages[] = {config->sns_strength,    config->filter_strength, config->alpha_quality,
                               config->partition_limit, config->near_lossless,   config->qmax};
    for (size_t i = 0; i < sizeof percentages / sizeof *percentages; i++)
        if (!is_within(percentages[i], 0, 100)) return 0;
    return is_within(switches, 0, 1) && config->quality >= 0 && config->quality <= 100 &&
           is_within(config->qmin, 0, config->qmax) && is_within(config->method, 0, 6) &&
           (unsigned)config->image_hint < WEBP_HINT_LAST && config->target_size >= 0 && config->target_PSNR >= 0 &&
           is_within(config->segments, 1, 4) && is_within(config->filter_sharpness, 0, 7) &&
           config->alpha_compression >= 0 && config->alpha_filtering >= 0 && is_within(config->pass, 1, 10) &&
           is_within(config->preprocessing, 0, 7) && is_within(config->partitions, 0, 3);
}
