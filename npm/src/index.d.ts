/** Packed RGBA with straight alpha, in the shape of `ImageData`. */
export type Picture = { data: Uint8ClampedArray; width: number; height: number };

/** A whole canvas of an animation, and how long it is shown, in milliseconds. */
export type Frame = Picture & { duration: number };

/** An array with an `ArrayBuffer` of its own, as `ImageData` and `Blob` ask, in any version of TypeScript. */
type Owned<Bytes extends { slice(): unknown }> = ReturnType<Bytes['slice']>;
type Decoded = { data: Owned<Uint8ClampedArray> };
type Encodable = { data: Uint8ClampedArray | Uint8Array; width: number; height: number };

export type Info = {
  width: number;
  height: number;
  hasAlpha: boolean;
  frameCount: number;
  /** Times that an animation is played; 0 is for ever. */
  loopCount: number;
  /** EXIF's 1 to 8. It is reported, and never applied. */
  orientation: number;
  icc?: Owned<Uint8Array>;
  exif?: Owned<Uint8Array>;
  xmp?: Owned<Uint8Array>;
};

export type Decoding = {
  /** The size to scale to. With only one of the two, the shape is kept. */
  width?: number;
  height?: number;
  /** A picture or canvas of more pixels, before or after scaling, is refused. 8192 * 8192 by default. */
  maxPixels?: number;
};

export type Encoding = {
  /** Keep every byte of the pixels. Lossy by default. */
  lossless?: boolean;
  /** Lossy: a whole number from 1 to 100; 75 by default. */
  quality?: number;
  /** From 1, the fastest, to 9, the smallest; 5 by default. */
  effort?: number;
};

export type StillEncoding = Encoding & {
  /** A longer file is an error. Lossy encoding first lowers the quality to fit. */
  maxBytes?: number;
  icc?: Uint8Array;
  exif?: Uint8Array;
  xmp?: Uint8Array;
};

export type AnimationEncoding = Encoding & {
  /** Times played, up to 65535; 0, the default, is for ever. */
  loopCount?: number;
};

/** What a failed call rejects with. */
export type WebpxError = Error & {
  code:
    | 'WEBPX_BAD_ARGUMENT'
    | 'WEBPX_INVALID_DATA'
    | 'WEBPX_TRUNCATED'
    | 'WEBPX_UNSUPPORTED'
    | 'WEBPX_LIMIT'
    | 'WEBPX_OUT_OF_MEMORY'
    | 'WEBPX_BUFFER_TOO_SMALL';
};

/** Describes a file without decoding it. Of one that is cut short, it tells what is there. */
export function info(file: Uint8Array | ArrayBuffer): Promise<Info>;

/** Decodes a file of any kind; of an animation, the first frame. */
export function decode(file: Uint8Array | ArrayBuffer, options?: Decoding): Promise<Picture & Decoded>;

/** Gives each composited canvas in turn. A still picture has one. */
export function decodeAnimation(file: Uint8Array | ArrayBuffer, options?: Decoding): AsyncIterable<Frame & Decoded>;

export function encode(picture: Encodable, options?: StillEncoding): Promise<Owned<Uint8Array>>;

/** The frames are all of one size. Each is read before the next is asked for, so they may share one array. */
export function encodeAnimation(
  frames: Iterable<Encodable & { duration: number }> | AsyncIterable<Encodable & { duration: number }>,
  options?: AnimationEncoding,
): Promise<Owned<Uint8Array>>;

export {};
