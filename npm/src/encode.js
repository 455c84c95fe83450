import { badArgument, bytesOf, limit, optionalNumber, wholeNumber } from './arguments.js';
import { Codec } from './codec.js';

const encoder = /* @__PURE__ */ new Codec(() => import('./encoder.wasm.js'));

/** @param {import('./index.js').Encoding} options */
function encoding({ lossless, quality, effort }) {
  return [lossless ? 1 : 0, optionalNumber(quality, 'quality', 1, 100), optionalNumber(effort, 'effort', 1, 9)];
}

/** @param {Parameters<typeof import('./index.js').encode>[0]} picture */
function checked(picture) {
  const pixels = bytesOf(picture?.data, "a picture's data");
  const width = wholeNumber(picture.width, "a picture's width");
  const height = wholeNumber(picture.height, "a picture's height");
  if (pixels.length !== 4 * width * height)
    throw badArgument(`a picture of ${width}x${height} has ${4 * width * height} bytes of RGBA, not ${pixels.length}`);
  return { pixels, width, height };
}

/** @param {import('./codec.js').Instance} instance */
function takeFile(instance) {
  const [address, size] = instance.results();
  try {
    return instance.view(address, size).slice();
  } finally {
    instance.call('release_file');
  }
}

/** @type {typeof import('./index.js').encode} */
export async function encode(picture, options) {
  const { pixels, width, height } = checked(picture);
  const given = options ?? {};
  const settings = [...encoding(given), given.maxBytes === undefined ? 0 : limit(given.maxBytes, 'maxBytes')];
  const metadata = /** @type {const} */ (['icc', 'exif', 'xmp']).map((name) =>
    bytesOf(given[name] ?? new Uint8Array(), name),
  );
  return encoder.use((instance) =>
    instance.lend([pixels, ...metadata], (address, _size, ...places) => {
      instance.attempt('encode', address, width, height, ...settings, ...places);
      return takeFile(instance);
    }),
  );
}

/** @type {typeof import('./index.js').encodeAnimation} */
export async function encodeAnimation(frames, options) {
  const given = options ?? {};
  const settings = [...encoding(given), optionalNumber(given.loopCount, 'loopCount', 0, 65535)];
  if (!(Symbol.iterator in Object(frames) || Symbol.asyncIterator in Object(frames)))
    throw badArgument('the frames must be iterable');
  return encoder.use(async (instance) => {
    let animation = 0;
    let size = '';
    let time = 0;
    try {
      for await (const frame of frames) {
        const { pixels, width, height } = checked(frame);
        if (!animation) {
          instance.attempt('open_animation', width, height, ...settings);
          [animation] = instance.results();
          size = `${width}x${height}`;
        }
        if (`${width}x${height}` !== size)
          throw badArgument(`this frame is ${width}x${height}, and the first is ${size}`);
        if (!(typeof frame.duration === 'number' && frame.duration >= 0 && frame.duration < 2 ** 31 - 1))
          throw badArgument("a frame's duration must be a number of milliseconds");
        // The format has whole milliseconds. Rounding the times, and not the durations, keeps 1000 / 30 from drifting.
        const duration = Math.round(time + frame.duration) - Math.round(time);
        time += frame.duration;
        instance.lend([pixels], (address) => instance.attempt('webpx_anim_encoder_add', animation, address, duration));
      }
      if (!animation) throw badArgument('there are no frames');
      instance.attempt('finish_animation', animation);
      return takeFile(instance);
    } finally {
      instance.call('webpx_anim_encoder_close', animation);
    }
  });
}
