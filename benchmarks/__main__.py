"""Run a study of play or speed. With no name, list them. A figure marked ! misses its aim."""

import argparse
import pkgutil
from collections.abc import Sequence
from importlib import import_module

import benchmarks
from game.cli.arguments import whole_number

STUDIES = [
    module.name
    for module in pkgutil.iter_modules(benchmarks.__path__)
    if not module.ispkg and not module.name.startswith("_")
]


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("name", nargs="?", choices=STUDIES, metavar="NAME")
    parser.add_argument("--seed", type=whole_number(0, 2**62), default=0, metavar="N", help="the first seed")
    parser.add_argument("--count", type=whole_number(1, 100_000), metavar="N", help="the size of the sample")
    args = parser.parse_args(words)
    if args.name:
        study = import_module(f"benchmarks.{args.name}")
        study.run(range(args.seed, args.seed + (args.count or study.COUNT)))
        return
    for name in STUDIES:
        study = import_module(f"benchmarks.{name}")
        print(f"{name:13}{str(study.__doc__).splitlines()[0]} (N = {study.COUNT})")


if __name__ == "__main__":
    main()
