#!/usr/bin/env python3
"""Compiles shaders/*.comp with glslang, checks them with spirv-val, and writes them as C arrays.

The output carries a digest of its sources and of itself. While that holds, nothing is compiled, so the check needs no
glslang and does not depend on its version.
"""
import argparse
import hashlib
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

SHADERS = Path(__file__).resolve().parent.parent / 'shaders'
WORDS_PER_LINE = 14


def compile_shader(source: Path) -> list[int]:
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder) / 'shader.spv'
        for command in (['glslangValidator', '--quiet', '-g0', '--target-env', 'vulkan1.0', '-o', binary, source],
                        ['spirv-val', '--target-env', 'vulkan1.0', binary]):
            if subprocess.run([str(word) for word in command]).returncode:
                sys.exit(f'{source}: {command[0]} failed')
        return [word for word, in struct.iter_unpack('=I', binary.read_bytes())]


def c_array(name: str, words: list[int]) -> str:
    rows = (words[i:i + WORDS_PER_LINE] for i in range(0, len(words), WORDS_PER_LINE))
    lines = ''.join(''.join(f'{word:#x},' if word >> 16 else f'{word},' for word in row) + '\n' for row in rows)
    return f'static const uint32_t webpxi_vk_{name}_spirv[] = {{\n{lines}}};\n'


def first_line(body: str) -> str:
    digest = hashlib.sha256(body.encode())
    for source in sorted([*SHADERS.glob('*.comp'), *SHADERS.glob('*.glsl')]):
        digest.update(source.name.encode() + source.read_bytes())
    return f'/* Generated from shaders/ by tools/embed_shaders.py. Digest: {digest.hexdigest()[:32]} */'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('output', type=Path)
    parser.add_argument('--check', action='store_true', help='fail if the output is stale, and write nothing')
    arguments = parser.parse_args()
    line, _, body = (arguments.output.read_text() if arguments.output.exists() else '').partition('\n')
    if line == first_line(body):
        return
    if arguments.check:
        sys.exit(f'{arguments.output} is stale: run `make headers`')
    arrays = '\n'.join(c_array(source.stem, compile_shader(source)) for source in sorted(SHADERS.glob('*.comp')))
    body = ('#ifndef WEBPXI_VK_SPIRV_H\n#define WEBPXI_VK_SPIRV_H\n\n#include <stdint.h>\n\n'
            f'/* clang-format off */\n{arrays}/* clang-format on */\n\n#endif\n')
    arguments.output.write_text(f'{first_line(body)}\n{body}')


if __name__ == '__main__':
    main()
