#!/usr/bin/env python3
"""Compares a browser's screen with libwebp's pixels. Takes chromium or firefox, and the folder of write_cases.c."""
import sys
from pathlib import Path

from screenshot import GROUND, screenshot

CELL_WIDTH, CELL_HEIGHT = 128, 96

# A browser blends each frame, and then the page, in premultiplied bytes.
ROUNDING = 4


def wrong_pixels(pam: bytes, cell: bytes) -> int:
    header, rgba = pam.split(b'ENDHDR\n', 1)
    width = int(header.split()[2])
    wrong = 0
    for at in range(len(rgba) // 4):
        alpha, place = rgba[4 * at + 3] / 255, 3 * (at // width * CELL_WIDTH + at % width)
        wrong += any(abs(rgba[4 * at + c] * alpha + GROUND[c] * (1 - alpha) - cell[place + c]) > ROUNDING
                     for c in range(3))
    return wrong


def main() -> None:
    paths = sorted(Path(sys.argv[2]).glob('*.webp'))
    faults = dict.fromkeys(paths, 1)
    # On a busy machine an animation may not have reached its last frame, so what is wrong gets longer.
    for seconds in 2, 20:
        cells = screenshot(sys.argv[1], [path.read_bytes() for path in faults], CELL_WIDTH, CELL_HEIGHT, seconds)
        counts = {path: wrong_pixels(path.with_suffix('.pam').read_bytes(), cell) for path, cell in zip(faults, cells)}
        faults = {path: count for path, count in counts.items() if count}
        if not faults:
            break
    for path, count in faults.items():
        print(f'FAIL {path.stem}: {count} pixels are wrong in {sys.argv[1]}')
    print(f'\n{len(paths) - len(faults)} passed, {len(faults)} failed')
    sys.exit(bool(faults) or not paths)


if __name__ == '__main__':
    main()
