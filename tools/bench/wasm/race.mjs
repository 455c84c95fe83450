// The package against @jsquash/webp, which is libwebp, under node and at each one's defaults. Both are timed from an
// array in JavaScript to a new one there. Both decode libwebp's files. docs/javascript.md has the results.
//
// usage: node race.mjs INDEX_JS TOOL RUNS FOLDER...   Each folder of PNG files is a row. JOBS may name some jobs.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [index, tool, runs, ...folders] = process.argv.slice(2);
const peerFolder = new URL('../../../npm/dev/node_modules/@jsquash/webp/', import.meta.url);

// The first calls run code that the engine has not optimised yet.
const WARMING_MS = 400;

async function loadPeer(name, module) {
  const peer = await import(new URL(name, peerFolder));
  await peer.init(await WebAssembly.compile(readFileSync(new URL(module, peerFolder))));
  return peer.default;
}

function readPicture(path) {
  const pam = execFileSync(tool, [path, '-o', '-', '--to', 'pam', '--quiet'], { maxBuffer: Infinity });
  const [, width, height] = pam
    .toString('latin1', 0, 100)
    .match(/WIDTH (\d+)\nHEIGHT (\d+)/)
    .map(Number);
  return { name: basename(path), data: new Uint8ClampedArray(pam.subarray(-4 * width * height)), width, height };
}

const webpx = await import(pathToFileURL(resolve(index)));
const peerDecode = await loadPeer('decode.js', 'codec/dec/webp_dec.wasm');
const peerEncode = await loadPeer('encode.js', 'codec/enc/webp_enc_simd.wasm');

const lossy = (picture) => peerEncode(picture);
const lossless = (picture) => peerEncode(picture, { lossless: 1 });
const jobs = {
  'decode-lossy': { prepare: lossy, sides: [peerDecode, webpx.decode] },
  'decode-lossless': { prepare: lossless, sides: [peerDecode, webpx.decode] },
  'encode-lossy': { sides: [lossy, webpx.encode] },
  'encode-lossless': { sides: [lossless, (picture) => webpx.encode(picture, { lossless: true })] },
};

// Goes through every picture before repeating one, so that the branch predictor cannot learn it.
async function race({ prepare, sides }, pictures) {
  const entries = [];
  for (const picture of pictures)
    entries.push({ picture, input: prepare ? await prepare(picture) : picture, best: [Infinity, Infinity], sizes: [] });
  for (const side of sides) {
    for (let i = 0, start = performance.now(); performance.now() - start < WARMING_MS; i++)
      await side(entries[i % entries.length].input);
  }
  for (let run = 0; run < Number(runs); run++) {
    for (const entry of entries) {
      const results = [];
      for (const [which, side] of sides.entries()) {
        const start = performance.now();
        results.push(await side(entry.input));
        entry.best[which] = Math.min(entry.best[which], performance.now() - start);
      }
      if (prepare && Buffer.compare(...results.map(({ data }) => new Uint8Array(data.buffer))))
        throw new Error(`${entry.picture.name}: the pixels are not libwebp's`);
      entry.sizes = results.map((result) => result.byteLength);
    }
  }
  return entries;
}

function report(job, row, entries) {
  const total = (figure) => entries.reduce((sum, entry) => sum + figure(entry), 0);
  const speed = (side) =>
    total(({ picture }) => picture.width * picture.height) / total(({ best }) => best[side]) / 1000;
  const ratio = ({ best }) => best[0] / best[1];
  const worst = entries.reduce((a, b) => (ratio(a) <= ratio(b) ? a : b));
  const size = total(({ sizes }) => sizes[1]) / total(({ sizes }) => sizes[0]);
  console.log(
    `| ${job} | ${row} | ${speed(0).toPrecision(3)} | ${speed(1).toPrecision(3)} |`,
    `${(speed(1) / speed(0)).toFixed(2)}x | ${ratio(worst).toFixed(2)}x, ${worst.picture.name} |`,
    `${size ? `${size.toFixed(2)}x ` : ''}|`,
  );
}

const { version } = JSON.parse(readFileSync(new URL('package.json', peerFolder)));
console.log(`node ${process.versions.node}, @jsquash/webp ${version}; best of ${runs}\n`);
console.log('| job | pictures | libwebp, Mpx/s | webpx, Mpx/s | speed | worst | size |\n|---|---|--:|--:|--:|---|--:|');
const rows = folders.map((folder) => [
  basename(folder),
  readdirSync(folder)
    .filter((name) => name.endsWith('.png'))
    .map((name) => readPicture(join(folder, name))),
]);
for (const job of process.env.JOBS?.split(' ') ?? Object.keys(jobs)) {
  for (const [row, pictures] of rows) report(job, row, await race(jobs[job], pictures));
}
