import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { runInNewContext } from 'node:vm';
import { decode, decodeAnimation, encode, encodeAnimation, info } from 'webpx';
import { all, fixture, native, readPams, ROOT, scene, writePam } from './support.mjs';

const kinds = readdirSync(join(ROOT, 'fixtures/kinds')).filter((name) => name.endsWith('.webp'));

test("every kind of file gives libwebp's pixels, with all calls at once", async () => {
  assert.ok(kinds.length > 20);
  await Promise.all(
    kinds.map(async (name) => {
      const expected = readPams(fixture(name.replace(/webp$/, 'pam')));
      const frames = await all(decodeAnimation(fixture(name)));
      assert.deepEqual(await decode(fixture(name)), expected[0], name);
      assert.deepEqual(
        frames.map(({ data, width, height }) => ({ data, width, height })),
        expected,
        name,
      );
    }),
  );
});

test('an animation has its times and loops', async () => {
  const file = fixture('animated-mixed.webp');
  assert.deepEqual(
    (await all(decodeAnimation(file))).map(({ duration }) => duration),
    [40, 0, 70, 500, 40, 40],
  );
  assert.deepEqual(await info(file), {
    width: 26,
    height: 20,
    hasAlpha: true,
    frameCount: 6,
    loopCount: 3,
    orientation: 1,
  });
});

test("encoding gives the native build's bytes", async () => {
  const cases = [
    [undefined, ['--lossy']],
    [{ quality: 30, effort: 1 }, ['-q', 30, '--effort', 1]],
    [{ quality: 95, effort: 9 }, ['-q', 95, '--effort', 9]],
    [{ maxBytes: 2500 }, ['--max-bytes', 2500]],
    [{ lossless: true }, ['--lossless']],
    [{ lossless: true, effort: 1, quality: 50 }, ['--lossless', '--effort', 1]],
    [{ lossless: true, effort: 9 }, ['--lossless', '--effort', 9]],
  ];
  for (const picture of [scene(1, 1), scene(203, 117), scene(65, 90, 2, true)]) {
    for (const [options, words] of cases)
      assert.deepEqual(
        await encode(picture, options),
        native(writePam('a.pam', picture), '-o', '-', '--to', 'webp', ...words),
        `${words}`,
      );
  }
});

test("a large picture, whole and scaled, gives dwebp's pixels and the native build's", async () => {
  for (const lossless of [false, true]) {
    const file = await encode(scene(1001, 700, 1, true), { lossless });
    writeFileSync('a.webp', file);
    const [expected] = readPams(execFileSync('dwebp', ['-quiet', '-pam', 'a.webp', '-o', '-'], { maxBuffer: 1e8 }));
    assert.deepEqual(await decode(file), expected);
    const [half] = readPams(native('a.webp', '-o', '-', '--to', 'pam', '--resize', '143x100!', '--filter', 'area'));
    assert.deepEqual(await decode(file, { width: 143 }), half);
    assert.deepEqual(await all(decodeAnimation(file, { height: 100 })), [{ ...half, duration: 0 }]);
  }
});

test("animations are the native build's, from any iterable, and may reuse one array", async () => {
  const pictures = [1, 2, 3].map((seed) => scene(50, 40, seed, true));
  const names = pictures.map((picture, i) => writePam(`${i}.pam`, picture));
  async function* reusing() {
    const frame = { ...scene(50, 40), duration: 70 };
    for (const { data } of pictures) {
      await encode(scene(300, 300)); // grows the memory in the middle
      frame.data.set(data);
      yield frame;
    }
  }
  const animate = (...words) => native('--animate', ...names, '--delay', 70, '-o', '-', '--to', 'webp', ...words);
  assert.deepEqual(await encodeAnimation(reusing(), { quality: 60, loopCount: 4 }), animate('-q', 60, '--loop', 4));
  const frames = pictures.map((picture) => ({ ...picture, duration: 70 }));
  assert.deepEqual(await encodeAnimation(frames, { lossless: true }), animate('--lossless'));
});

test('thirty frames a second do not drift', async () => {
  const frames = Array.from({ length: 30 }, (_, i) => ({ ...scene(8, 8, i), duration: 1000 / 30 }));
  const played = await all(decodeAnimation(await encodeAnimation(frames, { lossless: true })));
  assert.equal(
    played.reduce((sum, { duration }) => sum + duration, 0),
    1000,
  );
});

test('metadata travels, as webpmux sees it', async () => {
  const exif = Uint8Array.from(Buffer.from('49492a0008000000010012010300010000000600000000000000', 'hex'));
  const metadata = { icc: Uint8Array.of(1, 2, 3), exif, xmp: new TextEncoder().encode('<x/>') };
  const file = await encode(scene(9, 9), metadata);
  writeFileSync('a.webp', file);
  for (const [name, bytes] of Object.entries(metadata))
    assert.deepEqual(
      new Uint8Array(execFileSync('webpmux', ['-get', name, 'a.webp', '-o', '-'], { stdio: 'pipe' })),
      bytes,
    );
  const { icc, xmp, orientation, ...rest } = await info(file);
  assert.deepEqual({ icc, exif: rest.exif, xmp, orientation }, { ...metadata, orientation: 6 });
});

test('results are copies, and inputs may be views, buffers or foreign arrays', async () => {
  const picture = scene(30, 20);
  const file = await encode(picture, { lossless: true });
  const decoded = await decode(file);
  const before = file.slice();
  await decode(await encode(scene(900, 900, 5)));
  assert.deepEqual([file, decoded], [before, picture]);
  assert.deepEqual([file.buffer.byteLength, decoded.data.buffer.byteLength], [file.length, 4 * 30 * 20]);
  for (const input of [
    file.buffer,
    Uint8Array.of(7, ...file, 7).subarray(1, -1),
    runInNewContext('Uint8Array').from(file),
  ])
    assert.deepEqual(await decode(input), picture);
});
