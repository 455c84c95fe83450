#!/usr/bin/env python3
"""Writes each C block of Markdown pages to a file that should compile, so that the manual's code stays true.

A block with no function of its own becomes the body of one, where the names in GIVEN are in scope.
"""
import argparse
import re
from pathlib import Path

BLOCK = re.compile(r'^```c\n(.*?)^```', re.MULTILINE | re.DOTALL)
FUNCTION = re.compile(r'^(?!if|for|while)\w[^;=]*\) \{$', re.MULTILINE)
DIRECTIVE = re.compile(r'^#.*', re.MULTILINE)
HEADERS = '#include "webpx_vk.h"\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n'
GIVEN = '''
extern void *file, *chunk, *data, *pixels;
extern size_t size;
extern int width, height;
extern const webpx_error *error;
extern VkInstance instance;
extern VkPhysicalDevice physical_device;
extern VkDevice device;
extern VkQueue queue;
extern uint32_t queue_family;
extern VkImage image;
extern VkCommandBuffer commands;
extern webpx_vk *vk;
extern webpx_anim_encoder *encoder;
'''


def as_source(block: str, page: Path, line: int) -> str:
    place = f'#line {line} "{page}"\n'
    if 'int main(' in block:
        return place + block
    directives = ''.join(directive + '\n' for directive in DIRECTIVE.findall(block))
    body = place + DIRECTIVE.sub('', block)
    if not FUNCTION.search(block):
        body = 'int main(void) {\n' + body + '}\n'
    return directives + HEADERS + GIVEN + body


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('folder', type=Path)
    parser.add_argument('pages', type=Path, nargs='+')
    arguments = parser.parse_args()
    for page in arguments.pages:
        text = page.read_text()
        for block in BLOCK.finditer(text):
            line = text.count('\n', 0, block.start(1)) + 1
            (arguments.folder / f'{page.stem}-{line}.c').write_text(as_source(block[1], page, line))


if __name__ == '__main__':
    main()
