#!/usr/bin/env python3
"""Remakes fixtures/: small WebP files, and what libwebp decodes them to.

Needs libwebp's programs and vpxenc on the PATH.
"""
import argparse
import shutil
from pathlib import Path

from fixtures import kinds, vp8

MAKERS = {"kinds": kinds.make, "vp8": vp8.make}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help=f"{', '.join(MAKERS)}; by default all")
    names = parser.parse_args().folders or list(MAKERS)
    for name in set(names) - set(MAKERS):
        parser.error(f"there is no fixture folder named {name}")
    for name in names:
        folder = Path(__file__).resolve().parent.parent / "fixtures" / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        MAKERS[name](folder)


if __name__ == "__main__":
    main()
