#!/usr/bin/env python3
"""Joins a root in src/ into a shipped header, inlining each quoted include once, or every time if it is an .inc.h."""
import argparse
import re
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'#\s*include\s+"([^"]+)"')
Conditions = tuple[str, ...]


class Joiner:
    def __init__(self, provided: dict[Path, Conditions], base: Path | None = None) -> None:
        self.inlined = dict(provided)
        self.base = base
        self.lines: list[str] = []

    def include(self, path: Path, conditions: Conditions, place: str) -> None:
        if path == self.base:
            self.lines.append(f'#include "{path.name}"')
        elif path not in self.inlined or path.name.endswith('.inc.h'):
            self.inlined[path] = conditions
            self.lines += ['', f'/* ======== {path.relative_to(PROJECT)} ======== */', '']
            self.inline(path, conditions)
        elif not set(self.inlined[path]) <= set(conditions):
            sys.exit(f'{place}: {path.name} was first included under a condition that does not hold here')

    def inline(self, path: Path, outer: Conditions) -> None:
        """Tracks the open #if blocks, because a file inlined inside one is missing outside it."""
        blocks: list[str] = []
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if line.startswith('#if'):
                blocks.append(line)
            elif line.startswith('#el'):
                blocks[-1] += line
            elif line.startswith('#endif'):
                blocks.pop()
            if match := INCLUDE.match(line):
                conditions = outer + tuple(block for block in blocks if not re.fullmatch(r'#ifndef \w+_H', block))
                self.include((path.parent / match[1]).resolve(), conditions, f'{path}:{number}')
            else:
                self.lines.append(line)


def join(root: Path, base: Path | None) -> str:
    provided: dict[Path, Conditions] = {}
    if base:
        base_joiner = Joiner({})
        base_joiner.inline(base, ())
        provided = dict.fromkeys(base_joiner.inlined, ())
    joiner = Joiner(provided, base)
    joiner.inline(root, ())
    text = '\n'.join(joiner.lines) + '\n\n/*\n' + (PROJECT / 'LICENSE').read_text() + '*/\n'
    return re.sub(r'\n{3,}', '\n\n', text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('root', type=Path)
    parser.add_argument('output', type=Path)
    parser.add_argument('--base', type=Path, help='the root of another shipped header, to include and not repeat')
    parser.add_argument('--check', action='store_true', help='fail if the output is stale, and write nothing')
    arguments = parser.parse_args()
    text = join(arguments.root.resolve(), arguments.base and arguments.base.resolve())
    if arguments.output.exists() and arguments.output.read_text() == text:
        return
    if arguments.check:
        sys.exit(f'{arguments.output} is stale: run `make headers`')
    arguments.output.write_text(text)


if __name__ == '__main__':
    main()
