"""Measure each target beside its yardstick. The exit status is 1 if one is missed or fails."""

import argparse
import os
import platform
import re
import sys
import time
from importlib.metadata import version
from pathlib import Path

from tests.terminal import ROOT
from tools.benchmarks import page
from tools.benchmarks.figures import FAILED, MISSED, USUAL_REPEATS, table_of_cells
from tools.benchmarks.measuring import measure
from tools.benchmarks.targets import BENCHMARKS, TWO_AT_ONCE

PAGE = ROOT / "docs" / "benchmarks.md"


def _this_run(repeats):
    cpuinfo = Path("/proc/cpuinfo")
    about = cpuinfo.read_text(encoding="utf-8") if cpuinfo.exists() else ""
    model = re.search(r"model name\s*: (.*)", about)
    return (
        f"{time.strftime('%Y-%m-%d %H:%M UTC', time.gmtime())}, {repeats} repeats, "
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, Textual {version('textual')}, "
        f"python-chess {version('chess')}, load average {os.getloadavg()[0]:.1f} at the start"
    )


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    known = ", ".join(BENCHMARKS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {known}; else all")
    parser.add_argument(
        "--repeats", type=int, default=USUAL_REPEATS, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--write", action="store_true", help="put the rows in docs/benchmarks.md")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name!r}; there are: {known}")
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    return arguments


def main():
    arguments = _arguments()
    run, started, faults = _this_run(arguments.repeats), time.monotonic(), []
    for name in arguments.names or BENCHMARKS:
        began = time.monotonic()
        rows = measure(name, BENCHMARKS[name], arguments.repeats, two_at_once=name in TWO_AT_ONCE)
        print(f"\n{table_of_cells(rows)}\n{name}: {time.monotonic() - began:.0f} s\n", flush=True)
        faults += [f"{row[-1]}: {row[0]}" for row in rows if row[-1] in (MISSED, FAILED)]
        if arguments.write:
            written = page.with_rows(PAGE.read_text(encoding="utf-8"), name, rows, run)
            PAGE.write_text(written, encoding="utf-8")
    print(f"{(time.monotonic() - started) / 60:.1f} minutes in all; {run}", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
