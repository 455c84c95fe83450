// libwebp's files and pixels from fixtures/, and the native tool, say what is right.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const { ARCHIVE, ROOT, TOOL } = process.env;

/** The project's own development packages. */
export const requireTool = createRequire(join(ROOT, 'npm/dev/'));

export const fixture = (name) => readFileSync(join(ROOT, 'fixtures/kinds', name));

export const native = (...words) =>
  new Uint8Array(execFileSync(TOOL, ['--quiet', ...words.map(String)], { maxBuffer: 1e8 }));

/** The pictures of a file that holds one PAM after another. */
export function readPams(bytes) {
  if (!bytes.length) return [];
  const [header, width, height] = Buffer.from(bytes)
    .toString('latin1', 0, 100)
    .match(/^P7\nWIDTH (\d+)\nHEIGHT (\d+).*ENDHDR\n/s);
  const end = header.length + 4 * width * height;
  const data = new Uint8ClampedArray(bytes.subarray(header.length, end));
  return [{ data, width: Number(width), height: Number(height) }, ...readPams(bytes.subarray(end))];
}

export function writePam(name, { data, width, height }) {
  const header = `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
  writeFileSync(name, Buffer.concat([Buffer.from(header), new Uint8Array(data)]));
  return name;
}

/** Slopes, edges and grain, which differ with the seed. */
export function scene(width, height, seed = 1, hasAlpha = false) {
  const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, i) => {
    const [channel, x, y] = [i % 4, (i >> 2) % width, Math.floor(i / 4 / width)];
    if (channel === 3) return hasAlpha ? 6 * (x + y) - 60 : 255;
    return (
      ((x * (channel + seed) + 2 * y) % 160) +
      (((x >> 4) + (y >> 3)) % 2) * 60 +
      (Math.imul(i * i + seed, 2654435761) >>> 28)
    );
  });
  return { data, width, height };
}

export async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}
