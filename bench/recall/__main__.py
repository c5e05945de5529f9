"""python -m bench.recall PART... [options], as docs/performance.md describes.

Embedding 100,000 notes takes a quarter of an hour, so `speed` keeps its stores in --stores. Delete
them when the store's format changes. The manual's figures for `planted` are with --among 0, and
those for `rivals-speed` with --size 500 --writes 20.
"""

import argparse
import os
import platform
import sqlite3
from pathlib import Path

from bench.harness import ROOT
from bench.recall import beside, planted, quality, servers, speed

_PARTS = {
    "quality": quality.run,
    "planted": planted.run,
    "speed": speed.run,
    "rivals-quality": beside.run_quality,
    "rivals-speed": beside.run_speed,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.recall")
    parser.add_argument("parts", nargs="+", choices=list(_PARTS))
    parser.add_argument(
        "--stores",
        type=Path,
        default=ROOT / ".bench-stores",
        metavar="DIR",
        help="where the large stores are kept between runs",
    )
    servers.add_options(parser)
    quality.add_options(parser.add_argument_group("quality and rivals-quality"))
    planted.add_options(parser.add_argument_group("planted"))
    speed.add_options(parser.add_argument_group("speed"))
    beside.add_options(parser.add_argument_group("rivals-quality and rivals-speed"))
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, ", end="")
    print(f"SQLite {sqlite3.sqlite_version}\n", flush=True)
    for name in options.parts:
        _PARTS[name](options)


if __name__ == "__main__":
    main()
