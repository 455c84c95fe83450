"""Prints the drop-in's gains through unchanged clients, each against the libwebp that it was installed with.

Times are the processor's, on one core.
Run it with a Python that has Pillow and pyvips, and ImageMagick 7 and FFmpeg in the same prefix.
"""
import argparse
import bisect
import ctypes
import importlib
import io
import itertools
import os
import pickle
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

from clients import DURATION_MS, Clip

Image = importlib.import_module('PIL.Image')
ImageSequence = importlib.import_module('PIL.ImageSequence')

CLIENTS = ['pillow', 'vips', 'magick', 'ffmpeg']
JOBS = ['open-lossy', 'open-lossless', 'save-lossy', 'save-lossless']
CLASSES = ['photo', 'screen', 'alpha', 'icon', 'animation']
MOST_FRAMES = 24
SMALLEST_SCORED_SIDE = 128


class Worker:
    def __init__(self, launcher: list[str]) -> None:
        environment = os.environ | {'PATH': f'{sys.prefix}/bin:{os.environ["PATH"]}', 'VIPS_CONCURRENCY': '1',
                                    'MAGICK_THREAD_LIMIT': '1'}
        self.process = subprocess.Popen(launcher + [sys.executable, str(Path(__file__).with_name('clients.py'))],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)

    def do(self, name: str, *arguments: Any) -> Any:
        assert self.process.stdin and self.process.stdout
        pickle.dump((name, arguments), self.process.stdin)
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)


def load(path: Path) -> Clip:
    """Of an animation, frames from its middle."""
    source = Image.open(path)
    first = max(getattr(source, 'n_frames', 1) - MOST_FRAMES, 0) // 2
    frames = [each.convert('RGBA') for each in
              itertools.islice(ImageSequence.Iterator(source), first, first + MOST_FRAMES)]
    mode = 'RGB' if all(each.getextrema()[3][0] == 255 for each in frames) else 'RGBA'
    return Clip(source.size, mode, [each.convert(mode).tobytes() for each in frames])


def shown_at(file: bytes, indices: range) -> list[Any]:
    ends: list[int] = []
    canvases = []
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(file))):
        canvases.append(frame.convert('RGBA'))
        ends.append((ends[-1] if ends else 0) + frame.info.get('duration', 0))
    return [canvases[min(bisect.bisect(ends, i * DURATION_MS), len(ends) - 1)] for i in indices]


def score_gain(metric: ctypes.CDLL, clip: Clip, theirs: bytes, ours: bytes) -> float:
    """Of an animation, on three evenly spaced canvases."""
    indices = range(len(clip.frames) - 1, -1, -(len(clip.frames) // 3 + 1))
    gains = []
    for i, *shown in zip(indices, shown_at(theirs, indices), shown_at(ours, indices)):
        source = Image.frombytes(clip.mode, clip.size, clip.frames[i]).convert('RGBA').tobytes()
        original = ctypes.c_void_p(metric.ssimulacra2_prepare(source, *clip.size))
        scores = [metric.ssimulacra2_score(original, each.tobytes()) for each in shown]
        ctypes.CDLL(None).free(original)
        gains.append(float(scores[1] - scores[0]))
    return statistics.mean(gains)


def visible(file: bytes, count: int) -> list[bytes]:
    return [canvas.convert('RGBa').tobytes() for canvas in shown_at(file, range(count))]


def race(workers: list[Worker], client: str, job: str, clips: dict[str, Clip], options: argparse.Namespace) -> str:
    action, coding = job.split('-')
    rows: dict[str, tuple[list[float], list[int], float | None]] = {}
    for name, clip in clips.items():
        arguments: tuple[Any, ...] = clip, coding == 'lossless'
        if action == 'open':
            arguments = workers[0].do('pillow_save', *arguments)[1],
        runs = options.runs * (3 if action == 'open' or len(clip.frames[0]) < 100_000 else 1)
        turns = [[worker.do(f'{client}_{action}', *arguments) for worker in workers] for _ in range(runs)]
        theirs, ours = [result for _, result in turns[0]]
        assert ours and (action == 'save' or ours == theirs), f'{name}: the pixels differ'
        assert job != 'save-lossless' or visible(ours, len(clip.frames)) == visible(theirs, len(clip.frames)), name
        is_scored = job == 'save-lossy' and min(clip.size) >= SMALLEST_SCORED_SIDE
        rows[name] = ([min(turn[side][0] for turn in turns) for side in (0, 1)], [len(theirs), len(ours)],
                      score_gain(options.metric, clip, theirs, ours) if is_scored else None)
        if options.files:
            print(f'    {name:32}', summary([rows[name]], action), f'{1000 * rows[name][0][1]:9.2f} ms')
    return summary(list(rows.values()), action)


def summary(rows: list[tuple[list[float], list[int], float | None]], action: str) -> str:
    """Geometric means, each with its worst file."""
    speeds = [times[0] / times[1] for times, _, _ in rows]
    sizes = [lengths[1] / lengths[0] for _, lengths, _ in rows]
    gains = [gain for _, _, gain in rows if gain is not None]
    cells = [f'{statistics.geometric_mean(speeds):.2f}x', f'{min(speeds):.2f}x']
    cells += [f'{statistics.geometric_mean(sizes):.3f}x', f'{max(sizes):.2f}x'] if action == 'save' else []
    cells += [f'{statistics.mean(gains):+.1f}', f'{min(gains):+.1f}'] if gains else []
    return ''.join(f'{cell:>8}' for cell in cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('launcher')
    parser.add_argument('metric', type=ctypes.CDLL, help='SSIMULACRA 2, as a shared library')
    parser.add_argument('--corpus', type=Path, required=True, help='a folder of pictures for each class')
    for name, choices in ('client', CLIENTS), ('row', JOBS), ('class', CLASSES):
        parser.add_argument(f'--{name}', type=lambda names: names.split(','), default=choices, help=','.join(choices))
    parser.add_argument('--runs', type=int, default=3)
    parser.add_argument('--files', action='store_true', help='show each picture')
    options = parser.parse_args()
    options.metric.ssimulacra2_prepare.restype = ctypes.c_void_p
    options.metric.ssimulacra2_score.restype = ctypes.c_double
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    workers = [Worker([]), Worker([options.launcher])]
    print('against libwebp', importlib.import_module('PIL.features').version('webp'))
    print(f'{"job":15}{"client":8}{"class":10}', ''.join(f'{title:>8}   worst' for title in ('speed', 'size', 'score')))
    for kind in getattr(options, 'class'):
        clips = {path.name: load(path) for path in sorted((options.corpus / kind).iterdir())}
        for job, client in itertools.product(options.row, options.client):
            if client != 'ffmpeg' or job.startswith('save'):  # FFmpeg has a decoder of its own
                print(f'{job:15}{client:8}{kind:10}', race(workers, client, job, clips, options), flush=True)


if __name__ == '__main__':
    main()
