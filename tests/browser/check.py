#!/usr/bin/env python3
"""Has headless Chromium open what the tool writes, and compares the pixels that it gets.

Takes the tool's path. CHROMIUM names the browser if it is not `chromium` on the PATH.
"""
import base64
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable

WIDTH, HEIGHT = 203, 131
Pixel = tuple[int, int, int, int]
noise = random.Random(1)

PICTURES: dict[str, Callable[[int, int], Pixel]] = {
    'photo': lambda x, y: (x + noise.randrange(6), y + noise.randrange(6), (x + y) // 2, 255),
    'palette': lambda x, y: ((x // 7 ^ y // 5) % 4 * 80, 40, x // 50 * 60, 255),
    'screen': lambda x, y: (x % 23 * 11, y % 17 * 15, x * y % 7 * 30 if y % 40 < 20 else 9, 255),
    'alpha': lambda x, y: (x, 255 - y, noise.randrange(256), (x + 2 * y) % 256),
}

# A canvas premultiplies, which loses colour under alpha, so the pixels are read back from a WebGL texture.
PAGE = '''<!doctype html><body>%s<script>
onload = () => {
  const gl = document.createElement('canvas').getContext('webgl');
  document.body.textContent = [...document.images].map(image => {
    const pixels = new Uint8Array(4 * image.naturalWidth * image.naturalHeight), texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, image.naturalWidth, image.naturalHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return '[' + Array.from(pixels, byte => byte.toString(16).padStart(2, '0')).join('') + ']';
  }).join('');
};
</script>'''


def convert(tool: str, rgba: bytes, options: list[str]) -> bytes:
    header = f'P7\nWIDTH {WIDTH}\nHEIGHT {HEIGHT}\nDEPTH 4\nMAXVAL 255\nENDHDR\n'.encode()
    command = [tool, '-', '-o', '-', '--quiet', *options]
    return subprocess.run(command, input=header + rgba, stdout=subprocess.PIPE, check=True).stdout


def open_in_chromium(files: list[bytes]) -> list[bytes]:
    images = ''.join(f'<img src="data:image/*;base64,{base64.b64encode(file).decode()}">' for file in files)
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, 'page.html')
        page.write_text(PAGE % images)
        command = [os.environ.get('CHROMIUM', 'chromium'), '--headless', '--use-angle=swiftshader',
                   '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run', '--disable-background-networking',
                   '--disable-component-update', '--disable-sync', f'--user-data-dir={folder}/profile', '--dump-dom']
        if hasattr(os, 'geteuid') and os.geteuid() == 0:
            command.append('--no-sandbox')
        result = subprocess.run([*command, page.as_uri()], capture_output=True, text=True, timeout=120)
    shown = [bytes.fromhex(digits) for digits in re.findall(r'\[([0-9a-f]*)\]', result.stdout)]
    if len(shown) != len(files):
        sys.exit(f'Chromium gave {len(shown)} pictures of {len(files)}:\n{result.stderr}')
    return shown


def main() -> None:
    sources = {name: bytes(value for y in range(HEIGHT) for x in range(WIDTH) for value in paint(x, y))
               for name, paint in PICTURES.items()}
    # The last is the mean error allowed in a byte.
    cases = [(name, f'--to webp --effort {effort}', 0) for name in sources for effort in (1, 5, 9)]
    cases += [('photo', f'--to jpg --quality 95 --subsampling {kind}', 2) for kind in ('420', '422', '444')]
    shown = open_in_chromium([convert(sys.argv[1], sources[name], options.split()) for name, options, _ in cases])
    failed = 0
    for (name, options, allowed), pixels in zip(cases, shown):
        error = sum(abs(a - b) for a, b in zip(pixels, sources[name])) / len(sources[name])
        good = len(pixels) == len(sources[name]) and error <= allowed
        failed += not good
        print(f'{"PASS" if good else "FAIL"} {name} {options}: mean error {error:.3f}')
    print(f'\n{len(cases) - failed} passed, {failed} failed')
    sys.exit(failed > 0)


if __name__ == '__main__':
    main()
