import { bytesOf, failure, limit, optionalNumber } from './arguments.js';
import { Codec } from './codec.js';

const DEFAULT_MAX_PIXELS = 8192 * 8192;

const decoder = /* @__PURE__ */ new Codec(() => import('./decoder.wasm.js'));

/** @param {import('./index.js').Decoding | undefined} options */
function decoding(options) {
  const { width, height, maxPixels = DEFAULT_MAX_PIXELS } = options ?? {};
  return [optionalNumber(width, 'width'), optionalNumber(height, 'height'), limit(maxPixels, 'maxPixels')];
}

/** @type {typeof import('./index.js').info} */
export async function info(file) {
  const bytes = bytesOf(file, 'the file');
  return decoder.use((instance) =>
    instance.lend([bytes], (...place) => {
      instance.attempt('read_info', ...place);
      const [width, height, hasAlpha, frameCount, loopCount, orientation, ...places] = instance.results();
      /** @type {import('./index.js').Info} */
      const result = { width, height, hasAlpha: hasAlpha !== 0, frameCount, loopCount, orientation };
      for (const [i, name] of /** @type {const} */ (['icc', 'exif', 'xmp']).entries()) {
        if (places[2 * i + 1]) result[name] = instance.view(places[2 * i], places[2 * i + 1]).slice();
      }
      return result;
    }),
  );
}

/** @type {typeof import('./index.js').decode} */
export async function decode(file, options) {
  const bytes = bytesOf(file, 'the file');
  const settings = decoding(options);
  return decoder.use((instance) =>
    instance.lend([bytes], (...place) => {
      const picture = { data: new Uint8ClampedArray(), width: 0, height: 0 };
      let pixels = new Uint8Array();
      // Rows are taken while they are in the cache, and the module never holds the whole picture.
      instance.receiver = (address, stride, width, height, y, count) => {
        if (!y) {
          pixels = new Uint8Array(4 * width * height);
          Object.assign(picture, { data: new Uint8ClampedArray(pixels.buffer), width, height });
        }
        const step = stride === 4 * width ? count : 1;
        for (let row = 0; row < count; row += step)
          pixels.set(instance.view((address >>> 0) + row * stride, 4 * width * step), 4 * width * (y + row));
        return 0;
      };
      try {
        instance.attempt('decode', ...place, ...settings);
      } catch (error) {
        throw error instanceof RangeError ? failure('WEBPX_OUT_OF_MEMORY', 'out of memory') : error;
      } finally {
        instance.receiver = () => 0;
      }
      return picture;
    }),
  );
}

/** @typedef {{ release?: () => void }} Reading */

// A generator that is dropped halfway, with no call of return(), never reaches its finally block.
const abandoned = /* @__PURE__ */ new FinalizationRegistry((/** @type {Reading} */ reading) => reading.release?.());

/** @param {Reading} reading @param {unknown} file @param {import('./index.js').Decoding | undefined} options */
async function* readFrames(reading, file, options) {
  const bytes = bytesOf(file, 'the file');
  const settings = decoding(options);
  const instance = await decoder.open();
  let address = 0;
  let animation = 0;
  reading.release = () => {
    reading.release = undefined;
    instance.call('webpx_anim_close', animation);
    instance.call('free', address);
    decoder.close(instance);
  };
  try {
    address = instance.copyIn(bytes);
    instance.attempt('open_animation', address, bytes.length, ...settings);
    [animation] = instance.results();
    for (;;) {
      instance.attempt('next_frame', animation);
      const [pixels, width, height, duration] = instance.results();
      if (!pixels) return;
      yield {
        data: new Uint8ClampedArray(instance.view(pixels, 4 * width * height).slice().buffer),
        width,
        height,
        duration,
      };
    }
  } finally {
    reading.release?.();
  }
}

/** @type {typeof import('./index.js').decodeAnimation} */
export function decodeAnimation(file, options) {
  const reading = {};
  const frames = readFrames(reading, file, options);
  abandoned.register(frames, reading);
  return frames;
}
