/* What the four libraries take from the one that holds webpx.h. Its names have a prefix of their own, so that they
   never meet those of a program that has another version of the header. */
#ifndef DROPIN_CODEC_H
#define DROPIN_CODEC_H

#define webpx_anim_close webpx_dropin_anim_close
#define webpx_anim_encoder_add webpx_dropin_anim_encoder_add
#define webpx_anim_encoder_close webpx_dropin_anim_encoder_close
#define webpx_anim_encoder_finish webpx_dropin_anim_encoder_finish
#define webpx_anim_encoder_open webpx_dropin_anim_encoder_open
#define webpx_anim_encoder_set webpx_dropin_anim_encoder_set
#define webpx_anim_next webpx_dropin_anim_next
#define webpx_anim_open webpx_dropin_anim_open
#define webpx_anim_rewind webpx_dropin_anim_rewind
#define webpx_buffer_free webpx_dropin_buffer_free
#define webpx_convert webpx_dropin_convert
#define webpx_vp8_encode webpx_dropin_vp8_encode
#define webpx_vp8l_encode webpx_dropin_vp8l_encode

#include "../src/api.h"

/* A picture's data, as places in some bytes. libwebp takes these with or without a file around them. */
typedef struct coded_picture {
    uint64_t start, end;             /* as declared */
    uint64_t alpha_start, alpha_end; /* 0 without an ALPH chunk */
    int is_lossless;
    int width, height, has_alpha;
    uint32_t first_partition_size;
} coded_picture;

/* Fills in the last four fields, from the bytes at `start`. */
const webpx_error *webpx_dropin_read_picture_header(webpx_bytes data, coded_picture *picture);

/* The header's decoding object, on one picture. */
typedef struct webpxi_player picture_player;

/* All the picture's bytes are there once there are `last_end`. *output is valid until the player is closed. */
const webpx_error *webpx_dropin_player_open(const coded_picture *picture, uint64_t last_end,
                                            const webpx_decode_options *options, picture_player **player,
                                            const webpx_image **output);

/* Goes as far as the bytes do, and counts the output's rows so far. WEBPX_TRUNCATED: it can go on with more bytes,
   unless it had them all. */
const webpx_error *webpx_dropin_player_draw(picture_player *player, webpx_bytes bytes, int *rows);

/* NULL is ignored. */
void webpx_dropin_player_close(picture_player *player);

/* Every row of upsampling may be read, and its result written, this many pixels past either end. */
enum { UPSAMPLING_MARGIN = 64 };

/* A row as the decoder would show it, in native ARGB. Chroma rows hold U and V in turn and repeat their end samples. */
void webpx_dropin_upsample(const uint8_t *luma, const uint8_t *own_chroma, const uint8_t *other_chroma,
                           const uint8_t *alpha, uint32_t *argb, int width);

#endif
