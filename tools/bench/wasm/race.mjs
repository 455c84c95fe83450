// Decoding to RGBA under node: webpx against @jsquash/webp, which is libwebp. Each side is timed from a file's bytes in
// JavaScript to a new array of pixels there.
//
// usage: node race.mjs PEER_FOLDER INPUT_FOLDER RUNS MODULE...   Each folder in INPUT_FOLDER is a row.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeDecoder } from './decoder.mjs';

const [peerFolder, inputFolder, runs, ...modules] = process.argv.slice(2);

async function loadPeer() {
  const peer = await import(pathToFileURL(join(peerFolder, 'decode.js')));
  await peer.init(await WebAssembly.compile(readFileSync(join(peerFolder, 'codec/dec/webp_dec.wasm'))));
  return peer.default;
}

// Goes through every file before repeating one, so that the branch predictor cannot learn it.
async function race(sides, files) {
  for (let run = 0; run < Number(runs); run++) {
    for (const file of files) {
      let expected;
      for (const [side, decode] of sides.entries()) {
        const start = performance.now();
        const { data } = await decode(file.bytes);
        file.best[side] = Math.min(file.best[side] ?? Infinity, performance.now() - start);
        const pixels = Buffer.from(data.buffer, data.byteOffset, data.length);
        if (!pixels.equals((expected ??= pixels))) throw new Error(`${file.name}: the pixels are not libwebp's`);
        file.pixels = data.length / 4;
      }
    }
  }
}

function printLine(row, build, ...figures) {
  console.log(row.padEnd(16), build.padEnd(10), ...figures.slice(0, 4).map((text) => text.padStart(8)), figures[4]);
}

function report(row, files, side) {
  const total = (figure) => files.reduce((sum, file) => sum + figure(file), 0);
  const speed = (of) => total((file) => file.pixels) / total((file) => file.best[of]) / 1000;
  const ratio = (file) => file.best[0] / file.best[side];
  const worst = files.reduce((a, b) => (ratio(a) <= ratio(b) ? a : b));
  printLine(`wasm-${row}`, basename(modules[side - 1], '.wasm'), speed(0).toFixed(1), speed(side).toFixed(1),
    `${(speed(side) / speed(0)).toFixed(2)}x`, `${ratio(worst).toFixed(2)}x`, worst.name);
}

const sides = [await loadPeer(), ...(await Promise.all(modules.map((path) => makeDecoder(readFileSync(path)))))];
const { version } = JSON.parse(readFileSync(join(peerFolder, 'package.json')));
console.log(`node ${process.versions.node}, @jsquash/webp ${version}; Mpx/s`);
printLine('row', 'build', 'libwebp', 'webpx', 'ratio', 'worst', 'file');
for (const row of readdirSync(inputFolder)) {
  const files = readdirSync(join(inputFolder, row)).map((name) => (
    { name, bytes: readFileSync(join(inputFolder, row, name)), best: [] }));
  await race(sides, files);
  modules.forEach((_, index) => report(row, files, index + 1));
}
