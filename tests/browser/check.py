#!/usr/bin/env python3
"""Has Chromium open what the tool writes, and compares the pixels and the timing. Takes the tool's path."""
import random
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from chromium import Shown, show

WIDTH, HEIGHT = 203, 131
Pixel = tuple[int, int, int, int]
noise = random.Random(1)

PICTURES: dict[str, Callable[[int, int], Pixel]] = {
    'photo': lambda x, y: (x + noise.randrange(6), y + noise.randrange(6), (x + y) // 2, 255),
    'palette': lambda x, y: ((x // 7 ^ y // 5) % 4 * 80, 40, x // 50 * 60, 255),
    'screen': lambda x, y: (x % 23 * 11, y % 17 * 15, x * y % 7 * 30 if y % 40 < 20 else 9, 255),
    'alpha': lambda x, y: (x, 255 - y, noise.randrange(256), (x + 2 * y) % 256),
}


class Case(NamedTuple):
    name: str
    file: bytes
    expected: Shown
    allowed: float = 0  # the mean error of a byte


def draw(paint: Callable[[int, int], Pixel]) -> bytes:
    return bytes(value for y in range(HEIGHT) for x in range(WIDTH) for value in paint(x, y))


def as_pam(rgba: bytes) -> bytes:
    return f'P7\nWIDTH {WIDTH}\nHEIGHT {HEIGHT}\nDEPTH 4\nMAXVAL 255\nENDHDR\n'.encode() + rgba


def convert(inputs: list[bytes], options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(number)) for number in range(len(inputs))]
        for path, file in zip(paths, inputs):
            path.write_bytes(file)
        command = [sys.argv[1], *map(str, paths), '-o', '-', '--quiet', *options.split()]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def still_cases() -> Iterator[Case]:
    sources = {name: draw(paint) for name, paint in PICTURES.items()}
    sources['cutout'] = draw(lambda x, y: (x, 255 - y, 90, 1 + (x + 2 * y) % 255))
    rows = [(name, f'--to webp --effort {effort}', 0) for name in PICTURES for effort in (1, 5, 9)]
    rows += [(name, f'--to webp -q 90 --effort {effort}', 2) for name in ('photo', 'cutout') for effort in (1, 5, 9)]
    rows += [('photo', '--to webp -q 1', 8)]
    rows += [('photo', f'--to jpg --quality 95 --subsampling {kind}', 2) for kind in ('420', '422', '444')]
    for name, options, allowed in rows:
        file = convert([as_pam(sources[name])], options)
        yield Case(f'{name} {options}', file, Shown([sources[name]], [], 0), allowed)


def draw_sticker(frame: int, ground: int) -> bytes:
    """A disc crosses a slope, of which the part past `ground` is transparent."""
    def paint(x: int, y: int) -> Pixel:
        if (x - 20 - frame * 31) ** 2 + (y - 41 - frame * 7) ** 2 < 400:
            return 230, 200, 100 + frame * 20, 255
        return (x, y, 120, 255) if x < ground else (0, 0, 0, 0)
    return draw(paint)


def animation_cases() -> Iterator[Case]:
    for name, ground in ('opaque', WIDTH), ('transparent', 90):
        canvases = [draw_sticker(frame, ground) for frame in range(6)]
        for coding, allowed in ('--lossless', 0), ('-q 90', 2), ('-q 90 --mixed', 2):
            file = convert([as_pam(canvas) for canvas in canvases], f'--animate --delay 40 --loop 3 --to webp {coding}')
            yield Case(f'{name} animation {coding}', file, Shown(canvases, [40] * 6, 3), allowed)


def awkward_gif() -> bytes:
    """It has a bad background index, every disposal, short delays, frames that overhang, and no trailer."""
    file = b'GIF89a' + struct.pack('<HHBBB', 6, 6, 0x81, 200, 0) + noise.randbytes(12)
    file += b'!\xff\x0bNETSCAPE2.0\3\1\2\0\0'
    places = [(2, 1, 6, 4), (0, 0, 5, 6), (5, 3, 7, 9), (1, 1, 4, 4), (3, 0, 5, 5), (0, 2, 8, 3), (2, 2, 3, 3)]
    for number, (x, y, width, height) in enumerate(places):
        has_palette, is_interlaced, transparent = number % 3 == 1, number % 2, 9
        file += struct.pack('<3sBHBB', b'!\xf9\4', (1, 3, 2, 4, 0)[number % 5] << 2 | 1, number, transparent, 0)
        file += struct.pack('<c4HB', b',', x, y, width, height, has_palette * 0x81 | is_interlaced << 6)
        file += noise.randbytes(12 * has_palette)
        # With 7-bit indices, each of so few LZW codes is a byte. 77 is past the palette.
        codes = [128, *noise.choices([0, 1, 2, 3, transparent, 77], k=width * height), 129]
        file += bytes([7, len(codes), *codes, 0])
    return file


def gif_case() -> Case:
    """ImageDecoder reports the delays as they are stored; a page slows down the shortest."""
    gif = awkward_gif()
    shown = show([gif])[0]
    durations = [duration if duration > 10 else 100 for duration in shown.durations]
    return Case('a GIF, as Chromium plays it', convert([gif], '--to webp'), shown._replace(durations=durations))


def fault_of(case: Case, shown: Shown) -> str:
    expected = case.expected
    if [len(canvas) for canvas in shown.canvases] != [len(canvas) for canvas in expected.canvases]:
        return f'{len(shown.canvases)} frames of {len(shown.canvases[0])} bytes'
    if len(expected.canvases) > 1 and shown[1:] != expected[1:]:
        return f'durations {shown.durations}, loop count {shown.loop_count}'
    for number, (got, wanted) in enumerate(zip(shown.canvases, expected.canvases)):
        if got[3::4] != wanted[3::4]:
            return f'the alpha of frame {number} differs'
        # Only a still picture keeps the colour under alpha 0.
        places = [at for at in range(len(got)) if wanted[at | 3] or len(expected.canvases) == 1]
        error = sum(abs(got[at] - wanted[at]) for at in places) / len(places)
        if error > case.allowed:
            return f'frame {number} has a mean error of {error:.3f}'
    return ''


def main() -> None:
    cases = [*still_cases(), *animation_cases(), gif_case()]
    faults = [fault_of(case, shown) for case, shown in zip(cases, show([case.file for case in cases]), strict=True)]
    for case, fault in zip(cases, faults):
        print(f'FAIL {case.name}: {fault}' if fault else f'PASS {case.name}')
    print(f'\n{faults.count("")} passed, {len(cases) - faults.count("")} failed')
    sys.exit(any(faults))


if __name__ == '__main__':
    main()
