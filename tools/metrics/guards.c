#include "guards.h"

#include <math.h>
#include <stddef.h>

#include <jxl/butteraugli.h>

double rgb_psnr(const uint8_t *original, const uint8_t *coded, int width, int height) {
    const size_t count = (size_t)width * (size_t)height;
    int64_t sum = 1;
    for (size_t i = 0; i < 4 * count; i += 4)
        for (size_t c = 0; c < 3; c++) {
            const int64_t error = (int64_t)(original[i + c] - coded[i + c]) * original[i + 3];
            sum += error * error;
        }
    return 10 * log10(pow(255, 4) * 3 * (double)count / (double)sum);
}

double butteraugli_norm(const uint8_t *original, const uint8_t *coded, int width, int height) {
    const JxlPixelFormat format = {4, JXL_TYPE_UINT8, JXL_NATIVE_ENDIAN, 0};
    const size_t size = 4 * (size_t)width * (size_t)height;
    JxlButteraugliApi *api = JxlButteraugliApiCreate(NULL);
    JxlButteraugliResult *result =
        JxlButteraugliCompute(api, (uint32_t)width, (uint32_t)height, &format, original, size, &format, coded, size);
    const double norm = result ? JxlButteraugliResultGetDistance(result, 3) : -1;
    JxlButteraugliResultDestroy(result);
    JxlButteraugliApiDestroy(api);
    return norm;
}
