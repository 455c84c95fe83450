#!/usr/bin/env python3
"""The tool on a web site's jobs, from files to files: several widths, --score, and JPEGs that are decoded smaller."""

import argparse
import itertools
import json
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple, Sequence

Command = Sequence[object]

WIDTHS = (320, 640, 1280)
PHOTO_COUNT, TILES_ACROSS, TILES_DOWN, TILE_SIDE = 8, 8, 6, 500
TOLERANCE = 1.5


class Cost(NamedTuple):
    cpu: float
    wall: float


def run(command: Command, given: str = '') -> str:
    return subprocess.run([str(word) for word in command], input=given, check=True, capture_output=True,
                          text=True).stdout


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost_of(command: Command, given: str = '') -> Cost:
    cpu, wall = children_seconds(), time.perf_counter()
    run(command, given)
    return Cost(children_seconds() - cpu, time.perf_counter() - wall)


def camera_photos(options: argparse.Namespace) -> list[Path]:
    """The corpus has no photograph of 12 Mpx, so each is a mosaic of its small ones."""
    if options.photos:
        return sorted(options.photos.glob('*.jpg'))
    tiles = itertools.cycle(sorted([*options.corpus.glob('photo/*.png'), *options.corpus.glob('mixed/*.png')]))
    photos = [options.cache / f'camera-{number}.jpg' for number in range(PHOTO_COUNT)]
    options.cache.mkdir(parents=True, exist_ok=True)
    for photo in photos:
        parts = [f'{tile}[{TILE_SIDE}x{TILE_SIDE}+0+0]' for tile in itertools.islice(tiles, TILES_ACROSS * TILES_DOWN)]
        if not photo.exists():
            run(['montage', *parts, '-tile', TILES_ACROSS, '-geometry', '+0+0', '-quality', 90, '-sampling-factor',
                 '2x2', photo])
    return photos


def race_widths(options: argparse.Namespace, out: Path) -> None:
    photos = camera_photos(options)
    jobs = list(itertools.product(photos, WIDTHS))
    on_every_core = ['xargs', '-P', len(os.sched_getaffinity(0)), '-L', 1]
    sides: dict[str, tuple[Command, str]] = {
        'webpx': ([options.tool, *photos, '-o', out, '--widths', ','.join(map(str, WIDTHS)), '-q', 75], ''),
        'cwebp': ([*on_every_core, options.cwebp],
                  ''.join(f'"{photo}" -resize {width} 0 -o "{out}/{photo.stem}-{width}.webp"\n'
                          for photo, width in jobs)),
        'vipsthumbnail': ([*on_every_core, 'vipsthumbnail'],
                          ''.join(f'"{photo}" -s {width}x -o "{out}/%s-{width}.webp[Q=75]"\n'
                                  for photo, width in jobs)),
    }
    costs: dict[str, list[Cost]] = {name: [] for name in sides}
    sizes = {}
    for _, (name, side) in itertools.product(range(options.runs), sides.items()):
        costs[name].append(cost_of(*side))
        sizes[name] = 0
        for photo, width in jobs:
            made = out / f'{photo.stem}-{width}.webp'
            run(['dwebp', made])
            assert f'Width: {width}\n' in run(['webpinfo', made]), made
            sizes[name] += made.stat().st_size
            made.unlink()
    best = {name: Cost(min(c.cpu for c in runs), min(c.wall for c in runs)) for name, runs in costs.items()}
    print(f"\n| {len(photos)} photographs, {len(WIDTHS)} widths | seconds | webpx's share | CPU seconds | "
          "webpx's share | MB |\n|---|--:|--:|--:|--:|--:|")
    for name, cost in best.items():
        print(f'| {name} | {cost.wall:.2f} | {best["webpx"].wall / cost.wall:.2f} | {cost.cpu:.2f} | '
              f'{best["webpx"].cpu / cost.cpu:.2f} | {sizes[name] / 1e6:.2f} |')


class Search(NamedTuple):
    excess: float
    encodes: int
    ours: float
    theirs: float


def search_score(options: argparse.Namespace, picture: Path, out: Path) -> Search:
    ours: Command = [options.tool, picture, '-o', out / 'a.webp', '--score', options.score, '--threads', 1, '--json']
    told = json.loads(run(ours))
    theirs = [options.cwebp, '-m', 6, picture, '-o', out / 'b.webp']
    times = [(cost_of(ours).cpu, cost_of(theirs).cpu) for _ in range(options.runs)]
    found = Search(told['score'] - options.score, told['encodes'], min(t[0] for t in times), min(t[1] for t in times))
    if options.files:
        print(f'{picture.name}: quality {told["quality"]}, {found.excess:+.2f}, {found.encodes} encodes, '
              f'{found.ours / found.theirs:.2f}')
    return found


def race_score(options: argparse.Namespace, out: Path) -> None:
    print(f'\n| `--score {options.score}` | pictures | within {TOLERANCE} above | encodes | most | '
          'time against `cwebp -m 6` | worst |\n|---|--:|--:|--:|--:|--:|--:|')
    for name in getattr(options, 'class').split(','):
        found = [search_score(options, picture, out) for picture in sorted(options.corpus.glob(f'{name}/*.png'))]
        print(f'| {name} | {len(found)} | {sum(0 <= one.excess <= TOLERANCE for one in found)} | '
              f'{mean(one.encodes for one in found):.1f} | {max(one.encodes for one in found)} | '
              f'{sum(one.ours for one in found) / sum(one.theirs for one in found):.2f} | '
              f'{max(one.ours / one.theirs for one in found):.2f} |')


def judge_reductions(options: argparse.Namespace, out: Path) -> None:
    """At the largest result for which each scale is used, against the result of the whole picture."""
    decibels: dict[tuple[int, int], list[float]] = {(2, 3): [], (4, 12): [], (8, 24): []}
    for photo in camera_photos(options):
        width = json.loads(run([options.tool, photo, '-o', out / 'whole.ppm', '--json']))['width']
        for (_, shrink), found in decibels.items():
            for source, name in (photo, 'a.ppm'), (out / 'whole.ppm', 'b.ppm'):
                run([options.tool, source, '-o', out / name, '--resize', f'{width // shrink - 1}x'])
            found.append(float(run(['convert', out / 'a.ppm', out / 'b.ppm', '-metric', 'PSNR', '-compare', '-format',
                                    '%[distortion]', 'info:'])))
    print('\n| decoded at | for a result of at most | mean PSNR, dB | worst |\n|---|---|--:|--:|')
    for (scale, shrink), found in decibels.items():
        print(f'| 1/{scale} | 1/{shrink} | {mean(found):.1f} | {min(found):.1f} |')


def main() -> None:
    tables = {'widths': race_widths, 'score': race_score, 'reduction': judge_reductions}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('tool')
    parser.add_argument('cwebp')
    parser.add_argument('cache', type=Path)
    parser.add_argument('--corpus', type=Path, required=True, help='has a folder of PNG files for each class')
    parser.add_argument('--photos', type=Path, help="a folder of JPEG files, in the mosaics' place")
    parser.add_argument('--table', choices=tables)
    parser.add_argument('--class', default='photo,mixed,screen,alpha')
    parser.add_argument('--score', type=int, default=75)
    parser.add_argument('--runs', type=int, default=3)
    parser.add_argument('--files', action='store_true', help='print a line for each picture')
    options = parser.parse_args()
    print('cwebp', run([options.cwebp, '-version']).split()[0], run(['vips', '--version']).strip())
    for name in [options.table] if options.table else tables:
        with tempfile.TemporaryDirectory() as out:
            tables[name](options, Path(out))


if __name__ == '__main__':
    main()
