"""Runs other people's programs on the drop-in, and judges what they make by the real libwebp.

usage: check.py LAUNCHER CLIENT...

The programs are those on the path, and this Python's Pillow.
"""
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageEnhance, ImageFilter, ImageSequence, ImageStat

LAUNCHER = Path(sys.argv[1]).resolve()
SIZE = (320, 240)
DURATIONS = [40, 80, 120, 60]
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
MAKER_TAG = 0x010f
LOSSY = 7  # the mean error that a lossy file may have; a wrong picture has over 20

Job = Callable[[], None]
JOBS: list[Job] = []


def job(function: Job) -> Job:
    """The name's first word is the client's."""
    JOBS.append(function)
    return function


def make_inputs() -> None:
    grain = Image.frombytes('RGB', (80, 60), random.Random(1).randbytes(3 * 80 * 60))
    photo = ImageEnhance.Color(grain).enhance(0.4).resize(SIZE, Image.Resampling.BICUBIC)
    photo = photo.filter(ImageFilter.GaussianBlur(2))
    exif = Image.Exif()
    exif[MAKER_TAG] = 'maker'
    cutout = photo.copy()
    cutout.putalpha(Image.radial_gradient('L').resize(SIZE).point(lambda level: max(0, 300 - 2 * level)))
    frames = [photo.quantize(64).convert('RGB') for _ in DURATIONS]
    for i, frame in enumerate(frames):
        ImageDraw.Draw(frame).ellipse((60 * i, 40 * i, 60 * i + 70, 40 * i + 70), 'white')
        frame.save(f'frame{i}.png')
    photo.save('photo.png', icc_profile=PROFILE)
    photo.save('photo.jpg', icc_profile=PROFILE, exif=exif)
    photo.save('lossy.webp', icc_profile=PROFILE, exif=exif)
    cutout.save('cutout.png')
    cutout.save('alpha.webp')
    cutout.save('lossless.webp', lossless=True)
    for name in 'clip.gif', 'clip.webp':
        frames[0].save(name, save_all=True, append_images=frames[1:], duration=DURATIONS, loop=0)


def run(command: str, launcher: list[str], environment: dict[str, str]) -> bytes:
    done = subprocess.run(launcher + shlex.split(command), capture_output=True, env=os.environ | environment)
    assert done.returncode == 0, f'{command}: {done.stderr.decode()}'
    return done.stdout


def on_drop_in(command: str) -> bytes:
    """The loader must say that the program's WebP functions are the drop-in's, and that none is another library's."""
    output = run(command, [str(LAUNCHER)], {'LD_DEBUG': 'bindings', 'LD_DEBUG_OUTPUT': 'bindings'})
    folders = set()
    for log in Path().glob('bindings.*'):
        lines = [line for line in log.read_text().splitlines() if 'symbol `WebP' in line]
        log.unlink()
        for user, library in re.findall(r'binding file (\S+) \S+ to (\S+)', '\n'.join(lines)):
            if Path(user).parent != LAUNCHER.parent and 'libwebp' in library:
                folders.add(Path(library).parent)
    assert folders == {LAUNCHER.parent}, f'{command} took WebP from {folders}'
    return output


def same_as_libwebp(command: str, result: str = '') -> None:
    """What it prints, and the file that it writes."""
    outputs = []
    for runner in lambda command: run(command, [], {}), on_drop_in:
        outputs.append(runner(command) + (Path(result).read_bytes() if result else b''))
        if result:
            Path(result).unlink()
    assert outputs[0] and outputs[0] == outputs[1], command


def difference(one: Image.Image, other: Image.Image) -> float:
    """The worst channel's mean, of what is visible."""
    assert one.size == other.size, f'{one.size} is not {other.size}'
    channels = [picture.convert('RGBA').convert('RGBa').split() for picture in (one, other)]
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean[0] for a, b in zip(*channels))


def writes(command: str, source: str, error: float, result: str = 'out.webp') -> Image.Image:
    Path(result).unlink(missing_ok=True)
    on_drop_in(command)
    picture = Image.open(result)
    found = difference(picture, Image.open(source))
    assert found <= error, f'{command} is off by {found}'
    return picture


def writes_thumbnail(command: str, source: str, result: str = 'small.png') -> None:
    Image.open(source).convert('RGBA').resize((80, 60), Image.Resampling.BOX).save('expected.png')
    writes(command, 'expected.png', 3, result)


def writes_metadata(command: str) -> None:
    picture = writes(command, 'photo.jpg', LOSSY)
    assert picture.info['icc_profile'] == PROFILE and picture.getexif()[MAKER_TAG] == 'maker'


def writes_size(command: str, size: int) -> None:
    writes(command, 'photo.png', LOSSY)
    assert abs(os.path.getsize('out.webp') - size) <= size / 50, os.path.getsize('out.webp')


def timing_of(clip: Image.Image, error: float) -> list[int]:
    timing = [clip.info['loop']]
    for i, frame in enumerate(ImageSequence.Iterator(clip)):
        assert difference(frame, Image.open(f'frame{i}.png')) <= error
        timing.append(frame.info['duration'])
    return timing


def writes_clip(command: str, error: float) -> None:
    run(command, [], {})
    expected = timing_of(Image.open('out.webp'), 255)
    found = timing_of(writes(command, 'frame0.png', error), error)
    assert found == expected and len(found) == 1 + len(DURATIONS), f'{found} is not {expected}'


def python(code: str) -> str:
    return shlex.join([sys.executable, '-c', f'from PIL import Image, ImageSequence\nimport sys\n{code}'])


@job
def pillow_opens() -> None:
    same_as_libwebp(python('''for name in 'lossy', 'alpha', 'lossless', 'clip':
    for frame in ImageSequence.Iterator(Image.open(name + '.webp')):
        sys.stdout.buffer.write(frame.tobytes() + repr(sorted(frame.info.items())).encode())'''))
    writes_thumbnail(python("p = Image.open('alpha.webp'); p.thumbnail((80, 80)); p.save('small.png')"), 'alpha.webp')


@job
def pillow_saves() -> None:
    writes(python("Image.open('cutout.png').save('out.webp')"), 'cutout.png', LOSSY)
    writes(python("Image.open('cutout.png').save('out.webp', lossless=True)"), 'cutout.png', 0)
    writes_metadata(python("p = Image.open('photo.jpg'); p.save('out.webp', **p.info)"))
    for lossless in True, False:
        writes_clip(python(f"Image.open('clip.gif').save('out.webp', save_all=True, duration={DURATIONS}, loop=3, "
                           f'lossless={lossless})'), 0 if lossless else LOSSY)


@job
def vips_opens() -> None:
    for name in 'lossy.webp', 'alpha.webp', 'lossless.webp', 'clip.webp[n=-1]':
        same_as_libwebp(f'vips rawsave {name} out.raw', 'out.raw')
    writes_thumbnail('vips thumbnail alpha.webp small.png 80', 'alpha.webp')


@job
def vips_saves() -> None:
    writes('vips copy cutout.png out.webp', 'cutout.png', LOSSY)
    writes('vips copy cutout.png out.webp[lossless]', 'cutout.png', 0)
    writes_metadata('vips copy photo.jpg out.webp')
    writes_clip('vips copy clip.gif[n=-1] out.webp', LOSSY)


@job
def magick_opens() -> None:
    same_as_libwebp('convert lossy.webp alpha.webp lossless.webp clip.webp rgba:-')
    writes_thumbnail('convert alpha.webp -thumbnail 80x80 small.png', 'alpha.webp')


@job
def magick_saves() -> None:
    writes('convert cutout.png out.webp', 'cutout.png', LOSSY)
    writes('convert cutout.png -define webp:lossless=true out.webp', 'cutout.png', 0)
    writes_metadata('convert photo.jpg out.webp')
    writes_size('convert photo.png -strip -define webp:target-size=12000 out.webp', 12000)
    writes_clip('convert clip.gif -coalesce -define webp:lossless=true out.webp', 0)


@job
def ffmpeg_saves() -> None:
    writes('ffmpeg -i photo.png -c:v libwebp -pix_fmt yuv420p -preset photo out.webp', 'photo.png', LOSSY)
    writes('ffmpeg -i cutout.png -c:v libwebp -pix_fmt yuva420p out.webp', 'cutout.png', LOSSY)
    writes('ffmpeg -i cutout.png -lossless 1 out.webp', 'cutout.png', 0)
    writes_thumbnail('ffmpeg -i cutout.png -vf scale=80:60 -q:v 100 -lossless 1 out.webp', 'cutout.png', 'out.webp')
    writes_clip('ffmpeg -y -framerate 20 -i frame%d.png -c:v libwebp_anim -loop 2 out.webp', LOSSY)


@job
def cwebp_saves() -> None:
    writes('cwebp cutout.png -o out.webp', 'cutout.png', LOSSY)
    writes('cwebp -z 6 -print_ssim -progress cutout.png -o out.webp', 'cutout.png', 0)
    writes('cwebp -sharp_yuv -mt -psnr 42 -print_psnr -map 1 alpha.webp -o out.webp', 'alpha.webp', LOSSY)
    writes_metadata('cwebp -metadata all photo.jpg -o out.webp')
    writes_size('cwebp -size 12000 photo.png -o out.webp', 12000)
    writes_thumbnail('cwebp -lossless -resize 80 0 cutout.png -o out.webp', 'cutout.png', 'out.webp')


@job
def dwebp_opens() -> None:
    for name in 'lossy', 'alpha', 'lossless':
        for options in '-pam', '-yuv -flip', '-bmp -incremental -crop 11 21 100 50', '-tiff -nofancy -mt -noasm':
            same_as_libwebp(f'dwebp {name}.webp {options} -o out.raw', 'out.raw')
        writes_thumbnail(f'dwebp {name}.webp -resize 80 60 -o small.png', f'{name}.webp')


@job
def gif2webp_saves() -> None:
    writes_clip('gif2webp clip.gif -o out.webp', 0)
    writes_clip('gif2webp -mixed -min_size clip.gif -o out.webp', LOSSY)


@job
def img2webp_saves() -> None:
    frames = ' '.join(f'-d {duration} -{"lossy" if i % 2 else "lossless"} frame{i}.png'
                      for i, duration in enumerate(DURATIONS))
    writes_clip(f'img2webp -loop 5 {frames} -o out.webp', LOSSY)


@job
def webpmux_edits() -> None:
    same_as_libwebp('webpmux -info clip.webp')
    for edit in ('-get frame 2 clip.webp', '-duration 70,2,3 clip.webp', '-set xmp frame0.png alpha.webp',
                 '-strip exif lossy.webp', '-get icc lossy.webp',
                 '-frame lossy.webp +40 -frame alpha.webp +50+10+20+1-b -loop 4 -bgcolor 1,2,3,4'):
        same_as_libwebp(f'webpmux {edit} -o out.raw', 'out.raw')


@job
def webpinfo_reads() -> None:
    on_drop_in('gif2webp -lossy clip.gif -o ours.webp')
    same_as_libwebp('webpinfo -diag -summary lossy.webp alpha.webp lossless.webp clip.webp ours.webp')


@job
def sdl_opens() -> None:
    same_as_libwebp(python('''from ctypes import *
class Surface(Structure):
    _fields_ = [('flags', c_uint), ('format', c_void_p), ('size', c_int * 2), ('pitch', c_int), ('pixels', c_void_p)]
load = CDLL('libSDL2_image-2.0.so.0').IMG_Load
load.restype = POINTER(Surface)
for name in b'lossy.webp', b'alpha.webp', b'lossless.webp':
    surface = load(name).contents
    sys.stdout.buffer.write(string_at(surface.pixels, surface.pitch * surface.size[1]))'''))


@job
def gtk_opens() -> None:
    for name in 'lossy', 'alpha', 'lossless':
        same_as_libwebp(f'gdk-pixbuf-csource --raw {name}.webp')
        writes_thumbnail(f'gdk-pixbuf-thumbnailer -s 80 {name}.webp small.png', f'{name}.webp')


@job
def tiff_saves_and_opens() -> None:
    Image.open('cutout.png').save('plain.tif')
    for layout in '-r 64', '-t':
        on_drop_in(f'tiffcp -c webp {layout} plain.tif packed.tif')
        same_as_libwebp('tiffcp -c none -s packed.tif out.tif', 'out.tif')
        writes('tiffcp -c none -s packed.tif out.tif', 'cutout.png', LOSSY, 'out.tif')


def main() -> int:
    chosen = [function for client in sys.argv[2:] for function in JOBS if function.__name__.split('_')[0] == client]
    assert len({function.__name__.split('_')[0] for function in chosen}) == len(sys.argv[2:]), 'an unknown client'
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        make_inputs()
        for function in chosen:
            try:
                function()
            except (AssertionError, KeyError, OSError):
                print(f'FAIL {function.__name__}\n{traceback.format_exc()}')
                failures += 1
    print(f'{len(chosen) - failures} passed, {failures} failed')
    return failures > 0


if __name__ == '__main__':
    sys.exit(main())
