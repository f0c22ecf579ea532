"""Train a game's evaluation from nothing. Run it again to go on from where it stopped."""

import argparse
from importlib import import_module
from pathlib import Path

from tools.parallel import add_parallel_flags, positive
from tools.training.run import Run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("game", choices=("ww2", "maria"))
    parser.add_argument("folder", type=Path, help="where the run is kept")
    parser.add_argument("--games", type=positive, required=True, help="in all, with earlier ones")
    parser.add_argument("--ship", action="store_true", help="then write the engine's weights")
    add_parallel_flags(parser)
    arguments = parser.parse_args()
    course = import_module(f"tools.training.{arguments.game}").COURSE
    run = Run.resumed(arguments.folder, course)
    run.train(arguments.games, arguments.jobs, arguments.dask)
    if arguments.ship:
        for name, data in run.exported().items():
            (course.shipped / f"{name}.npz").write_bytes(data)


if __name__ == "__main__":
    main()
