import assert from 'node:assert/strict';
import test from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { decode, decodeAnimation, encode, encodeAnimation, info } from 'webpx';
import { all, fixture, readPams, scene } from './support.mjs';

// Every instance that the package makes, for the size of its memory.
const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  memories.push(instance.exports.memory);
  return instance;
};
const sizes = () => memories.map(({ buffer }) => buffer.byteLength);

const picture = scene(16, 16);
const frame = { ...picture, duration: 50 };
const lossless = fixture('lossless-groups.webp');
const animated = fixture('animated-mixed.webp');

/** A lossless file's header, with this size. */
function claiming(side) {
  const file = Buffer.from(fixture('lossless-1x1.webp'));
  file.writeUInt32LE(((side - 1) << 14) | (side - 1), 21);
  return file;
}

function* throwing() {
  yield frame;
  throw Object.assign(new Error('the camera is gone'), { code: 'MINE' });
}

const failures = [
  ['WEBPX_INVALID_DATA', /WebP|RIFF/, () => decode(new TextEncoder().encode('GIF89a'.repeat(9)))],
  ['WEBPX_TRUNCATED', /./, () => decode(lossless.subarray(0, 500))],
  ['WEBPX_TRUNCATED', /./, () => info(new Uint8Array())],
  ['WEBPX_TRUNCATED', /./, () => all(decodeAnimation(animated.subarray(0, -30)))],
  ['WEBPX_LIMIT', /max_pixels/, () => decode(claiming(8193))],
  ['WEBPX_LIMIT', /max_pixels/, () => all(decodeAnimation(claiming(16384)))],
  ['WEBPX_LIMIT', /max_pixels/, () => decode(lossless, { maxPixels: 10 })],
  ['WEBPX_LIMIT', /max_pixels/, () => decode(lossless, { width: 9000, height: 9000 })],
  ['WEBPX_LIMIT', /16383/, () => encode({ data: new Uint8Array(4 * 16384), width: 16384, height: 1 })],
  ['WEBPX_BUFFER_TOO_SMALL', /max_bytes/, () => encode(picture, { maxBytes: 20 })],
  ['WEBPX_BUFFER_TOO_SMALL', /max_bytes/, () => encode(picture, { maxBytes: 50, lossless: true })],
  ['WEBPX_BAD_ARGUMENT', /Uint8Array/, () => decode('a.webp')],
  ['WEBPX_BAD_ARGUMENT', /Uint8Array/, () => all(decodeAnimation())],
  ['WEBPX_BAD_ARGUMENT', /maxPixels/, () => decode(lossless, { maxPixels: NaN })],
  ['WEBPX_BAD_ARGUMENT', /width/, () => decode(lossless, { width: 2 ** 32 + 5 })],
  ['WEBPX_BAD_ARGUMENT', /data/, () => encode()],
  ['WEBPX_BAD_ARGUMENT', /1088 bytes/, () => encode({ ...picture, height: 17 })],
  ['WEBPX_BAD_ARGUMENT', /quality/, () => encode(picture, { quality: 0.8 })],
  ['WEBPX_BAD_ARGUMENT', /effort/, () => encode(picture, { effort: 10 })],
  ['WEBPX_BAD_ARGUMENT', /xmp/, () => encode(picture, { xmp: '<x/>' })],
  ['WEBPX_BAD_ARGUMENT', /iterable/, () => encodeAnimation(frame)],
  ['WEBPX_BAD_ARGUMENT', /no frames/, () => encodeAnimation([])],
  ['WEBPX_BAD_ARGUMENT', /duration/, () => encodeAnimation([frame, picture])],
  ['WEBPX_BAD_ARGUMENT', /the first is 16x16/, () => encodeAnimation([frame, { ...scene(8, 32), duration: 9 }])],
  ['MINE', /camera/, () => encodeAnimation(throwing())],
];

test('each failure has a code and a cause, and leaves the package usable', async () => {
  const [expected] = readPams(fixture('lossless-groups.pam'));
  for (const [code, message, call] of failures) {
    await assert.rejects(call(), { name: 'Error', code, message }, `${call}`);
    assert.deepEqual(await decode(await encode(expected, { lossless: true, effort: 1 })), expected);
  }
});

test('damaged files give a picture or an error of the library', async () => {
  let refused = 0;
  for (let i = 0; i < 1500; i++) {
    const file = Uint8Array.from([lossless, animated, fixture('alpha-filtered.webp')][i % 3]);
    file[(i * 7919) % Math.min(file.length, 400)] ^= 1 << (i % 8);
    for (const call of [decode, (...given) => all(decodeAnimation(...given))])
      await call(file, { maxPixels: 1e5 }).catch(({ code }) => refused++ + assert.match(code, /^WEBPX_/));
  }
  assert.ok(refused > 100);
});

test('memory does not grow over 10,000 calls, failed and unfinished ones among them', async () => {
  const calls = [
    () => info(animated),
    () => decode(animated),
    () => encode(picture, { icc: picture.data }),
    () => encode(picture, { lossless: true }),
    () => encodeAnimation([frame, frame]),
    () => all(decodeAnimation(animated)),
    async () => {
      for await (const first of decodeAnimation(animated)) return first;
    },
    ...failures.map(
      ([, , call]) =>
        () =>
          call().catch(() => {}),
    ),
  ];
  for (const call of calls) await call();
  const before = sizes();
  for (let i = 0; i < 10000; i++) await calls[i % calls.length]();
  assert.deepEqual(sizes(), before);
});

test('an animation that is dropped half read, with no break, is released too', async () => {
  const file = await encodeAnimation(
    [1, 2].map((seed) => ({ ...scene(500, 500, seed), duration: 50 })),
    { effort: 1 },
  );
  let before;
  for (let round = 0; round < 30; round++) {
    await decodeAnimation(file)[Symbol.asyncIterator]().next();
    await setTimeout();
    globalThis.gc();
    await setTimeout();
    if (round === 5) before = sizes();
  }
  assert.deepEqual(sizes(), before);
});

test("a huge picture's memory is let go, while an open animation goes on", async () => {
  const frames = decodeAnimation(animated)[Symbol.asyncIterator]();
  await frames.next();
  const count = memories.length;
  const huge = decodeAnimation(fixture('lossless-1x1.webp'), { width: 8200, height: 8200, maxPixels: Infinity });
  for await (const { data } of huge) assert.equal(data.length, 4 * 8200 * 8200);
  await decode(lossless);
  assert.equal(memories.length, count + 1);
  assert.deepEqual((await frames.next()).value.data, readPams(fixture('animated-mixed.pam'))[1].data);
});
