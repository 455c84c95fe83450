/* The drop-in, which is linked into the tests, and libwebp 1.6, which they load beside it. */
#ifndef TESTS_LIBRARIES_H
#define TESTS_LIBRARIES_H

#include "../../../dropin/common/libwebp.h"

/* clang-format off */
#define EACH_FUNCTION(X) \
    X(WebPAnimDecoderDelete) X(WebPAnimDecoderGetDemuxer) X(WebPAnimDecoderGetInfo) X(WebPAnimDecoderGetNext) \
    X(WebPAnimDecoderHasMoreFrames) X(WebPAnimDecoderNewInternal) X(WebPAnimDecoderOptionsInitInternal) \
    X(WebPAnimDecoderReset) X(WebPAnimEncoderAdd) X(WebPAnimEncoderAssemble) X(WebPAnimEncoderDelete) \
    X(WebPAnimEncoderDeleteChunk) X(WebPAnimEncoderGetChunk) X(WebPAnimEncoderGetError) \
    X(WebPAnimEncoderNewInternal) X(WebPAnimEncoderOptionsInitInternal) X(WebPAnimEncoderSetChunk) X(WebPBlendAlpha) \
    X(WebPCleanupTransparentArea) X(WebPConfigInitInternal) X(WebPConfigLosslessPreset) X(WebPDecode) \
    X(WebPDecodeARGB) X(WebPDecodeARGBInto) X(WebPDecodeBGR) X(WebPDecodeBGRA) X(WebPDecodeBGRAInto) \
    X(WebPDecodeBGRInto) X(WebPDecodeRGB) X(WebPDecodeRGBA) X(WebPDecodeRGBAInto) X(WebPDecodeRGBInto) \
    X(WebPDecodeYUV) X(WebPDecodeYUVInto) X(WebPDemuxDelete) X(WebPDemuxGetChunk) X(WebPDemuxGetFrame) \
    X(WebPDemuxGetI) X(WebPDemuxInternal) X(WebPDemuxNextChunk) X(WebPDemuxNextFrame) X(WebPDemuxPrevChunk) \
    X(WebPDemuxPrevFrame) X(WebPDemuxReleaseChunkIterator) X(WebPDemuxReleaseIterator) X(WebPEncode) \
    X(WebPEncodeBGR) X(WebPEncodeBGRA) X(WebPEncodeLosslessBGR) X(WebPEncodeLosslessBGRA) X(WebPEncodeLosslessRGB) \
    X(WebPEncodeLosslessRGBA) X(WebPEncodeRGB) X(WebPEncodeRGBA) X(WebPFree) X(WebPFreeDecBuffer) \
    X(WebPGetDecoderVersion) X(WebPGetDemuxVersion) X(WebPGetEncoderVersion) X(WebPGetFeaturesInternal) \
    X(WebPGetInfo) X(WebPGetMuxVersion) X(WebPIAppend) X(WebPIDecGetRGB) X(WebPIDecGetYUVA) X(WebPIDecode) \
    X(WebPIDecodedArea) X(WebPIDelete) X(WebPINewDecoder) X(WebPINewRGB) X(WebPINewYUV) X(WebPINewYUVA) \
    X(WebPIUpdate) X(WebPInitDecBufferInternal) X(WebPInitDecoderConfigInternal) X(WebPMalloc) X(WebPMemoryWrite) \
    X(WebPMemoryWriterClear) X(WebPMemoryWriterInit) X(WebPMuxAssemble) X(WebPMuxCreateInternal) X(WebPMuxDelete) \
    X(WebPMuxDeleteChunk) X(WebPMuxDeleteFrame) X(WebPMuxGetAnimationParams) X(WebPMuxGetCanvasSize) \
    X(WebPMuxGetChunk) X(WebPMuxGetFeatures) X(WebPMuxGetFrame) X(WebPMuxNumChunks) X(WebPMuxPushFrame) \
    X(WebPMuxSetAnimationParams) X(WebPMuxSetCanvasSize) X(WebPMuxSetChunk) X(WebPMuxSetImage) X(WebPNewInternal) \
    X(WebPPictureARGBToYUVA) X(WebPPictureARGBToYUVADithered) X(WebPPictureAlloc) X(WebPPictureCopy) \
    X(WebPPictureCrop) X(WebPPictureDistortion) X(WebPPictureFree) X(WebPPictureHasTransparency) \
    X(WebPPictureImportBGR) X(WebPPictureImportBGRA) X(WebPPictureImportBGRX) X(WebPPictureImportRGB) \
    X(WebPPictureImportRGBA) X(WebPPictureImportRGBX) X(WebPPictureInitInternal) X(WebPPictureIsView) \
    X(WebPPictureRescale) X(WebPPictureSharpARGBToYUVA) X(WebPPictureSmartARGBToYUVA) X(WebPPictureView) \
    X(WebPPictureYUVAToARGB) X(WebPPlaneDistortion) X(WebPValidateConfig) X(WebPValidateDecoderConfig)
/* clang-format on */

typedef struct library {
#define X(name) __typeof__ (&(name))(name);
    EACH_FUNCTION(X)
#undef X
} library;

extern const library drop_in;

/* On its portable C path. NULL unless it is version 1.6. */
const library *real_libwebp(void);

#define NEED_LIBWEBP_1_6()                                                                                             \
    if (!real_libwebp()) SKIPm("needs LIBWEBP to name libwebp 1.6")

/* Makes the drop-in's allocation of this number, counted from 1, fail; 0: none. Returns how many it has asked for
   since the last call. */
int fail_allocation(int number);

#endif
