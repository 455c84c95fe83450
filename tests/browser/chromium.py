"""Has headless Chromium decode pictures and animations. CHROMIUM names it if it is not `chromium` on the PATH."""
import base64
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

# ImageDecoder steps through the decoders that <img> uses, and keeps the colour under alpha, which a canvas would lose.
# It gives an opaque lossy picture as planes, so that is drawn as <img> would be. The open frame holds back the page's
# load, and with it the dump.
PAGE = '''<!doctype html><body><iframe></iframe><script>
const waiting = frames[0].document.open();

async function rgbaOf(frame, blob) {
  const {displayWidth: width, displayHeight: height} = frame;
  if (!/^(RGB|BGR)/.test(frame.format)) {
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(await createImageBitmap(blob), 0, 0);
    return canvas.getImageData(0, 0, width, height).data;
  }
  const pixels = new Uint8Array(4 * width * height);
  await frame.copyTo(pixels);
  return frame.format[0] == 'R' ? pixels : pixels.map((_, at) => pixels[at %% 2 ? at : at ^ 2]);
}

async function play(url) {
  const blob = await (await fetch(url)).blob();
  const decoder = new ImageDecoder({data: await blob.arrayBuffer(), type: blob.type, colorSpaceConversion: 'none'});
  await decoder.tracks.ready;
  const {frameCount, repetitionCount} = decoder.tracks.selectedTrack, canvases = [], durations = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const {image} = await decoder.decode({frameIndex});
    canvases.push(Array.from(await rgbaOf(image, blob), byte => byte.toString(16).padStart(2, '0')).join(''));
    durations.push(image.duration / 1000);
    image.close();
  }
  return [canvases, durations, isFinite(repetitionCount) ? repetitionCount + 1 : 0];
}

Promise.all(%s.map(play)).then(JSON.stringify, String).then(text => {
  document.body.append(Object.assign(document.createElement('pre'), {textContent: text}));
  waiting.close();
});
</script>'''


class Shown(NamedTuple):
    canvases: list[bytes]  # RGBA
    durations: list[int]
    loop_count: int  # times played; 0: for ever


def data_url(file: bytes) -> str:
    kind = {b'RI': 'webp', b'GI': 'gif', b'\xff\xd8': 'jpeg', b'\x89P': 'png'}[file[:2]]
    return f'data:image/{kind};base64,{base64.b64encode(file).decode()}'


def chromium_command(folder: str) -> list[str]:
    command = [os.environ.get('CHROMIUM', 'chromium'), '--headless', '--disable-gpu', '--disable-software-rasterizer',
               '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
               '--disable-sync', '--hide-scrollbars', '--force-color-profile=srgb', f'--user-data-dir={folder}/profile']
    return command + ['--no-sandbox'] * (hasattr(os, 'geteuid') and os.geteuid() == 0)


def show(files: list[bytes]) -> list[Shown]:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, 'page.html')
        page.write_text(PAGE % json.dumps([data_url(file) for file in files]))
        result = subprocess.run([*chromium_command(folder), '--dump-dom', page.as_uri()], capture_output=True,
                                text=True, timeout=120)
    text = ''.join(re.findall('<pre>(.*)</pre>', result.stdout))
    if not text.startswith('['):
        sys.exit(f'Chromium gave no pictures: {text or result.stderr}')
    return [Shown([bytes.fromhex(digits) for digits in canvases], durations, loop_count)
            for canvases, durations, loop_count in json.loads(text)]
