"""Install Casus as a user would, outside the checkout, and play it. Run by hand before a release:

    .venv/bin/python -m tools.release.installs [--way WAY]... PYTHON...

Each interpreter gets a clean environment for each way of installing the latest commit: a `wheel`
and a `git` URL. The first also gets the wheel with the `lowest` dependencies that pyproject.toml
allows. It needs POSIX, git, a package index, and the test extras in the Python that runs it.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tests.terminal import ROOT
from tools.release.installed import Installed, checks

WAYS = ("wheel", "git", "lowest")


def run(*command):
    # With these, pip would put compiled files elsewhere, or take the checkout for installed.
    variables = {name: each for name, each in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(command, capture_output=True, text=True, env=variables)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def lowest_dependencies(clone):
    project = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [each.partition(",")[0].replace(">=", "==") for each in project["dependencies"]]


def requirements(scratch):
    """What to give to pip for each way."""
    clone, commit = scratch / "clone", run("git", "-C", ROOT, "rev-parse", "HEAD")
    run("git", "clone", "--no-checkout", ROOT, clone)
    run("git", "-C", clone, "checkout", commit)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, clone)
    (wheel,) = scratch.glob("*.whl")
    print(f"commit {commit[:7]}, {wheel.name}")
    return {
        "wheel": [wheel],
        "git": [f"git+{clone.as_uri()}@{commit}"],
        "lowest": [wheel, *lowest_dependencies(clone)],
    }


def failures_of(python, wanted, folder):
    environment = folder / "environment"
    run(python, "-m", "venv", environment)
    run(environment / "bin" / "python", "-I", "-m", "pip", "install", *wanted)
    failures, passed = 0, 0
    for number, (name, check) in enumerate(checks()):
        installed = Installed(environment / "bin" / "casus", folder / f"check {number}")
        try:
            check(installed)
            installed.check_no_warning()
            passed += 1
        except (AssertionError, OSError, subprocess.TimeoutExpired) as error:
            failures += 1
            print(f"  FAILED {name}: {error}", flush=True)
    print(f"  {passed} checks passed, {failures} failed", flush=True)
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition(". ")[0])
    parser.add_argument("pythons", metavar="PYTHON", nargs="+")
    parser.add_argument("--way", choices=WAYS, action="append", help="only this way")
    asked, failures = parser.parse_args(), 0
    with tempfile.TemporaryDirectory(prefix="casus-installs-") as scratch:
        wanted = requirements(Path(scratch))
        for number, python in enumerate(asked.pythons):
            for way in asked.way or (WAYS[:2] if number else WAYS):
                print(f"{run(python, '--version')}, {way}", flush=True)
                failures += failures_of(python, wanted[way], Path(scratch, f"{number}-{way}"))
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
