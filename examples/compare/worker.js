// With a bundler, this is `from 'webpx'`.
import { encode } from '../../npm/src/index.js';

let last = {};

// The browser opens any format that it knows, upright and in sRGB.
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

self.onmessage = async ({ data: { file, serial, options } }) => {
  try {
    if (serial !== last.serial) last = { serial, picture: await pixelsOf(file) };
    const { width, height } = last.picture;
    const start = performance.now();
    const webp = new Blob([await encode(last.picture, options)], { type: 'image/webp' });
    self.postMessage({ serial, webp, width, height, milliseconds: performance.now() - start });
  } catch (error) {
    self.postMessage({ serial, error: error.message });
  }
};
