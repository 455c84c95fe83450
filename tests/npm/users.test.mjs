// The package as its users meet it: in Chromium and its workers, through bundlers and TypeScript, and in the example.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import test, { after } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fixture, native, readPams, requireTool, ROOT, scene, writePam } from './support.mjs';

const run = (name, ...words) =>
  execFileSync(join(ROOT, 'npm/dev/node_modules/.bin', name), words, { encoding: 'utf8' });

let served = [];
const server = createServer(({ url }, response) => {
  const path = join('.', new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html'));
  if (!existsSync(path)) return response.writeHead(404).end();
  served.push(path);
  response
    .writeHead(200, { 'content-type': extname(path) === '.js' ? 'text/javascript' : 'text/html' })
    .end(readFileSync(path));
}).listen(0, '127.0.0.1');
await once(server, 'listening');

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await requireTool('playwright-core').chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  server.close();
});

async function open(path) {
  const page = await browser.newPage();
  served = [];
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return page;
}

const source = fixture('alpha-filtered.webp');
const [pixels] = readPams(fixture('alpha-filtered.pam'));
const reencoded = native(writePam('a.pam', pixels), '-o', '-', '--to', 'webp', '--lossy');

/** Writes NAME.html, which decodes on its own thread, and with `encodes` also encodes in a worker. */
function writeApp(name, from, encodes) {
  const decoding = `await decode(Uint8Array.of(${[...source]}))`;
  writeFileSync(
    `${name}-worker.js`,
    `import { decode, encode } from '${from}';
    (async () => postMessage([...await encode(${decoding})]))();`,
  );
  const fromWorker = `await new Promise((done) => {
    new Worker(new URL('./${name}-worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) => done(data);
  })`;
  writeFileSync(
    `${name}.js`,
    `import { decode } from '${from}';
    window.result = (async () => [[...new ImageData((${decoding}).data, ${pixels.width}).data], ${encodes ? fromWorker : ''}])();`,
  );
  writeFileSync(`${name}.html`, `<!doctype html><script type="module" src="./${name}.js"></script>`);
}

/** Returns the gzipped size of all that the page loaded. */
async function checkApp(path, encodes) {
  const page = await open(path);
  assert.deepEqual(await page.evaluate('window.result'), [[...pixels.data], ...(encodes ? [[...reencoded]] : [])]);
  await page.close();
  return served
    .filter((name) => name.endsWith('.js'))
    .reduce((sum, name) => sum + gzipSync(readFileSync(name)).length, 0);
}

async function checkBoth(context, from, build) {
  for (const encodes of [false, true]) {
    const name = encodes ? 'both' : 'reader';
    writeApp(name, from, encodes);
    const size = await checkApp(build(name), encodes);
    context.diagnostic(`${name}: ${size} bytes gzipped`);
    assert.ok(encodes || size < 80000, `decoding loads ${size} bytes`);
  }
}

test('with no bundler', (context) =>
  checkBoth(context, './node_modules/webpx/npm/src/index.js', (name) => `${name}.html`));

test('through Vite', (context) =>
  checkBoth(context, 'webpx', (name) => {
    cpSync(`${name}.html`, 'index.html');
    run('vite', 'build', '--base', './', '--logLevel', 'error');
    return 'dist/';
  }));

test('through esbuild', (context) =>
  checkBoth(context, 'webpx', (name) => {
    run(
      'esbuild',
      `${name}.js`,
      `${name}-worker.js`,
      '--bundle',
      '--minify',
      '--format=esm',
      '--outdir=out',
      '--log-level=error',
    );
    cpSync(`${name}.html`, `out/${name}.html`);
    return `out/${name}.html`;
  }));

test("the manual's code, and mistakes, meet the types", () => {
  const manual = readFileSync('node_modules/webpx/README.md', 'utf8');
  const blocks = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  assert.ok(blocks.length >= 2);
  writeFileSync(
    'use.ts',
    `${blocks.join('')}
    declare const file: Uint8Array, context: CanvasRenderingContext2D;
    // @ts-expect-error
    await encode(picture, { quality: 'high' });`,
  );
  run('tsc', '--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext', 'use.ts');
});

test('the example takes a dropped picture, follows the slider, and saves the WebP', async () => {
  cpSync(join(ROOT, 'examples/compare'), 'examples/compare', { recursive: true });
  cpSync('node_modules/webpx/npm', 'npm', { recursive: true });
  const png = native(writePam('a.pam', scene(320, 200)), '-o', '-', '--to', 'png');
  const page = await open('examples/compare/');
  const drop = (name, bytes) =>
    page.evaluate(
      ([fileName, numbers]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(numbers)], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, [...bytes]],
    );
  const bytes = ({ length }) => `${length.toLocaleString('en')} bytes`;

  await drop('notes.txt', [1, 2, 3]);
  await page.getByText(/^notes.txt: ./).waitFor();
  await drop('scene.png', png);
  await page.getByText(`Original: ${bytes(png)}`).waitFor();
  for (const quality of [90, 10, 40]) await page.fill('#quality', `${quality}`);
  const expected = native('a.pam', '-o', '-', '--to', 'webp', '-q', 40);
  await page.getByText(`WebP: ${bytes(expected)}`).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  assert.equal(download.suggestedFilename(), 'scene.webp');
  assert.deepEqual(new Uint8Array(readFileSync(await download.path())), expected);
  assert.equal(await page.evaluate("document.getElementById('result').naturalWidth"), 320);
});
