"""The jobs of each client, at its default settings. Run as a program, it does those that it is sent, and times them."""
import ctypes
import importlib
import io
import pickle
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

DURATION_MS = 40


@dataclass
class Clip:
    """A still picture has one frame."""
    size: tuple[int, int]
    mode: str  # RGB or RGBA
    frames: list[bytes]


# A client readies a job, and returns the part that is timed. That gives the pixels or the file.
Work = Callable[[], Any]


def pillow_open(file: bytes) -> Work:
    image, sequence = importlib.import_module('PIL.Image'), importlib.import_module('PIL.ImageSequence')

    def work() -> Any:
        for frame in sequence.Iterator(image.open(io.BytesIO(file), formats=['WEBP'])):
            frame.load()
        return frame.tobytes
    return work


def pillow_save(clip: Clip, lossless: bool) -> Work:
    first, *rest = [importlib.import_module('PIL.Image').frombytes(clip.mode, clip.size, each) for each in clip.frames]

    def work() -> Any:
        file = io.BytesIO()
        first.save(file, 'WEBP', lossless=lossless, save_all=bool(rest), append_images=rest, duration=DURATION_MS)
        return file.getvalue
    return work


def vips_open(file: bytes) -> Work:
    vips = importlib.import_module('pyvips')
    vips.cache_set_max(0)
    return lambda: vips.Image.webpload_buffer(file, n=-1, access='sequential').copy_memory().write_to_memory


def vips_save(clip: Clip, lossless: bool) -> Work:
    vips = importlib.import_module('pyvips')
    width, height = clip.size
    strip = vips.Image.new_from_memory(b''.join(clip.frames), width, height * len(clip.frames), len(clip.mode), 'uchar')
    strip = strip.copy(interpretation='srgb')
    strip.set_type(vips.GValue.gint_type, 'page-height', height)
    strip.set_type(vips.GValue.array_int_type, 'delay', [DURATION_MS] * len(clip.frames))
    return lambda: strip.webpsave_buffer(lossless=lossless)


class Wand:
    """ImageMagick's C interface, which leaves out the time that its programs take to start."""
    library: ctypes.CDLL | None = None

    def __init__(self) -> None:
        if not Wand.library:
            Wand.library = ctypes.CDLL(f'{sys.prefix}/lib/libMagickWand-7.Q16HDRI.so')
            Wand.library.MagickWandGenesis()
        self.handle = None
        self.handle = ctypes.c_void_p(self.call('NewMagickWand'))

    def __del__(self) -> None:
        self.call('DestroyMagickWand')

    def call(self, name: str, *arguments: Any) -> Any:
        function = getattr(Wand.library, name)
        function.restype = ctypes.c_void_p
        return function(self.handle, *[ctypes.c_size_t(each) if type(each) is int else each for each in arguments])

    def write(self, kind: bytes) -> bytes:
        size = ctypes.c_size_t()
        self.call('MagickSetFormat', kind)
        block = self.call('MagickGetImagesBlob', ctypes.byref(size))
        file = ctypes.string_at(block, size.value)
        getattr(Wand.library, 'MagickRelinquishMemory')(ctypes.c_void_p(block))
        return file


def magick_open(file: bytes) -> Work:
    def work() -> Any:
        wand = Wand()
        wand.call('MagickReadImageBlob', file, len(file))
        return lambda: wand.write(b'RGBA')
    return work


def magick_save(clip: Clip, lossless: bool) -> Work:
    bytes_storage = 1
    wand = Wand()
    for frame in clip.frames:
        wand.call('MagickConstituteImage', *clip.size, clip.mode.encode(), bytes_storage, frame)
        wand.call('MagickSetImageDelay', DURATION_MS // 10)
    if lossless:
        wand.call('MagickSetOption', b'webp:lossless', b'true')
    return lambda: wand.write(b'WEBP')


def ffmpeg_save(clip: Clip, lossless: bool) -> Work:
    """FFmpeg times itself, to the millisecond, so a small picture is sent many times."""
    is_still = len(clip.frames) == 1
    repeats = min(500_000 // len(clip.frames[0]) + 1, 50) if is_still else 1
    with tempfile.TemporaryDirectory() as folder:
        with open(f'{folder}/in', 'wb') as source:
            source.writelines(clip.frames * repeats)
        command = (f'ffmpeg -benchmark -f rawvideo -pix_fmt {"rgba" if clip.mode == "RGBA" else "rgb24"} -framerate '
                   f'{1000 // DURATION_MS} -s {clip.size[0]}x{clip.size[1]} -i in -lossless {int(lossless)} '
                   f'{"-c:v libwebp -f image2 -update 1" if is_still else "-c:v libwebp_anim"} out.webp')
        log = subprocess.run(command.split(), cwd=folder, check=True, capture_output=True, text=True).stderr
        seconds = sum(map(float, re.findall(r'[us]time=([\d.]+)s', log))) / repeats
        with open(f'{folder}/out.webp', 'rb') as result:
            file = result.read()
    return lambda: (seconds, file)


def serve() -> None:
    """Work may give a function for its result, which is called untimed, or its own time with the result."""
    while True:
        try:
            name, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        work = globals()[name](*arguments)
        start = time.process_time()
        result = work()
        seconds = time.process_time() - start
        if not isinstance(result, tuple):
            result = seconds, bytes(result() if callable(result) else result)
        pickle.dump(result, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == '__main__':
    serve()
