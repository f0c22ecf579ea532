"""Measure each target beside its yardstick. The exit status is 1 if one is missed."""

import argparse
import os
import platform
import re
import sys
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks.figures import table
from tests.benchmarks.targets import BENCHMARKS
from tests.terminal import ROOT

_PAGE = ROOT / "docs" / "benchmarks.md"
_FIGURES = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)


def _machine():
    cpuinfo = Path("/proc/cpuinfo")
    about = cpuinfo.read_text(encoding="utf-8") if cpuinfo.exists() else ""
    model = re.search(r"model name\s*: (.*)", about)
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, Textual {version('textual')}, "
        f"python-chess {version('chess')}. Load average at the start: {os.getloadavg()[0]:.1f}."
    )


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    known = ", ".join(BENCHMARKS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {known}; else all")
    parser.add_argument("--repeats", type=int, default=5, metavar="N", help="default: 5")
    parser.add_argument("--write", action="store_true", help="update docs/benchmarks.md")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name!r}; there are: {known}")
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    if arguments.write and arguments.names:
        parser.error("--write needs every benchmark, so name none")
    return arguments


def main():
    arguments, machine, figures = _arguments(), _machine(), []
    for name in arguments.names or BENCHMARKS:
        print(f"Measuring: {name}", file=sys.stderr)
        for benchmark in BENCHMARKS[name]:
            figures += benchmark.measure(arguments.repeats)
    report = f"{table(figures)}\n\n{machine}\n"
    print(report, end="")
    if arguments.write:
        page = _PAGE.read_text(encoding="utf-8")
        _PAGE.write_text(_FIGURES.sub(lambda _: f"\n{report}\n", page), encoding="utf-8")
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
