"""Train WW2's net by self-play, from nothing. Run it again to go on from where it stopped."""

import argparse
from pathlib import Path

from engine.bots.ww2 import net
from tools.parallel import add_parallel_flags, positive
from tools.training.run import Plan, Run

SHIPPED = Path(net.__file__).with_name(net.WEIGHTS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the run is kept")
    parser.add_argument("--games", type=positive, required=True, help="in all, with earlier ones")
    parser.add_argument(
        "--ship", action="store_true", help=f"then write the engine's {net.WEIGHTS}"
    )
    add_parallel_flags(parser)
    arguments = parser.parse_args()
    run = Run.resumed(arguments.folder, Plan())
    run.train(arguments.games, arguments.jobs, arguments.dask)
    if arguments.ship:
        SHIPPED.write_bytes(run.learner.exported())


if __name__ == "__main__":
    main()
