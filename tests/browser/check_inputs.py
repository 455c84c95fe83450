#!/usr/bin/env python3
"""Odd but ordinary inputs must look in Chromium as what the tool makes of them does. Takes the tool's path."""
import random
import struct
import subprocess
import sys
import zlib
from typing import Iterator

from chromium import show
from screenshot import screenshot

WIDTH, HEIGHT, CELL = 24, 16, 32


def chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack('>I', len(data)) + name + data + struct.pack('>I', zlib.crc32(name + data))


def png(*chunks: bytes) -> bytes:
    header = chunk(b'IHDR', struct.pack('>IIBBBBB', WIDTH, HEIGHT, 8, 6, 0, 0, 0))
    return b'\x89PNG\r\n\x1a\n' + header + b''.join(chunks) + chunk(b'IEND', b'')


def deflate(rows: list[list[int]]) -> bytes:
    return zlib.compress(b''.join(bytes([0, *row]) for row in rows))


def run(command: list[str], file: bytes) -> bytes:
    return subprocess.run(command, input=file, stdout=subprocess.PIPE, check=True).stdout


def convert(file: bytes, options: str = '') -> bytes:
    return run([sys.argv[1], '-', '-o', '-', '--to', 'webp', '--quiet', *options.split()], file)


def stills() -> Iterator[tuple[str, bytes]]:
    pixels = chunk(b'IDAT', deflate([[value for x in range(WIDTH) for value in (20 + 9 * x, 30 + 13 * y, 90, 255)]
                                     for y in range(HEIGHT)]))
    for orientation in range(2, 9):
        exif = chunk(b'eXIf', b'MM\0*' + struct.pack('>IHHHIHHI', 8, 1, 0x112, 3, 1, orientation, 0, 0))
        yield f'orientation {orientation}', png(exif, pixels)
    yield 'late orientation', png(pixels, exif)
    for primaries, transfer in [(1, 1), (1, 4), (1, 6), (1, 7), (1, 8), (1, 11), (9, 14), (9, 15), (12, 13)]:
        yield f'cICP {primaries}, {transfer}', png(chunk(b'cICP', bytes([primaries, transfer, 0, 1])), pixels)
    gamma = chunk(b'gAMA', struct.pack('>I', 100000))
    wide = chunk(b'cHRM', struct.pack('>8I', 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000))
    yield 'gAMA and cHRM', png(gamma, wide, pixels)
    yield 'cHRM alone', png(wide, pixels)
    yield 'late gAMA', png(pixels, gamma)
    yield 'late cICP', png(pixels, chunk(b'cICP', bytes([1, 8, 0, 1])))
    yield 'no IEND', png(pixels)[:-12]
    inks = run(['convert', '-', '-colorspace', 'CMYK', '-quality', '100', 'jpg:-'], png(pixels))
    yield 'CMYK', inks
    yield 'CMYK without a marker', inks.replace(b'Adobe', b'Other')


def animated_png(seed: int) -> bytes:
    """Every other one has a picture for readers that know no animation."""
    choose = random.Random(seed)
    count, numbers = choose.randrange(2, 8), iter(range(99))
    chunks = [chunk(b'acTL', struct.pack('>II', count, choose.randrange(4)))]
    chunks += [chunk(b'IDAT', deflate([[200] * 4 * WIDTH] * HEIGHT))] * (seed % 2)
    for _ in range(count):
        is_first = len(chunks) == 1
        width, height = (WIDTH, HEIGHT) if is_first else (choose.randint(4, WIDTH), choose.randint(4, HEIGHT))
        chunks.append(chunk(b'fcTL', struct.pack(
            '>5I2H2B', next(numbers), width, height, choose.randint(0, WIDTH - width),
            choose.randint(0, HEIGHT - height), *choose.choice([(1, 25), (7, 0), (250, 1000), (2, 1)]),
            choose.randrange(3), choose.randrange(2))))
        data = deflate([[value for _ in range(width) for value in (*choose.randbytes(3), choose.choice([0, 130, 255]))]
                        for _ in range(height)])
        chunks += [chunk(b'IDAT', part) if is_first else chunk(b'fdAT', struct.pack('>I', next(numbers)) + part)
                   for part in (data[:9], data[9:])]
    return png(*chunks)


def worst_difference(a: bytes, b: bytes) -> int:
    return max(abs(one - other) for one, other in zip(a, b, strict=True))


def visible(rgba: bytes) -> bytes:
    return bytes(value if rgba[at | 3] else 0 for at, value in enumerate(rgba))


def main() -> None:
    names, files = zip(*stills())
    results = []
    for options in ('--lossless', '--lossless --srgb'):
        cells = screenshot('chromium', [*files, *(convert(file, options) for file in files)], CELL, CELL)
        results += [(f'{name} {options}', worst_difference(before, after) <= 3 and len(set(before)) > 20)
                    for name, before, after in zip(names, cells, cells[len(files):])]
    animations = [animated_png(seed) for seed in range(16)]
    shown = show(animations + [convert(file) for file in animations])
    for seed, (given, made) in enumerate(zip(shown, shown[len(animations):])):
        worst = worst_difference(visible(b''.join(given.canvases)), visible(b''.join(made.canvases)))
        results.append((f'animated PNG {seed}, off by {worst}', worst <= 3 and given[1:] == made[1:]))
    failed = [name for name, passed in results if not passed]
    print(*(f'FAIL {name}\n' for name in failed), f'{len(results) - len(failed)} passed, {len(failed)} failed', sep='')
    sys.exit(bool(failed))


if __name__ == '__main__':
    main()
