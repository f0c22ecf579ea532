"""A released commit, unpacked with a virtual environment of its own in the user's cache."""

import ast
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from tools.arena import ArenaError

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Environment:
    python: Path
    source: Path

    @property
    def stored_format(self) -> int:
        """That of its saves, which names the box that gives its rules back."""
        text = (self.source / "saves" / "format.py").read_text(encoding="utf-8")
        return int(re.search(r"^FORMAT = (\d+)", text, re.MULTILINE)[1])


@cache
def environment(commit: str) -> Environment:
    """Built on first use."""
    revision = f"{commit}^{{commit}}"
    whole = _run(
        f"no commit {commit}", "git", "rev-parse", "--verify", "--end-of-options", revision
    )
    home = Path(os.environ.get("CASUS_ARENA_CACHE") or user_cache_path("casus-arena")).absolute()
    folder = home / f"{whole[:12]}-{sys.implementation.cache_tag}"
    if not folder.exists():
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            _build(whole, Path(scratch))
            try:
                Path(scratch, "built").rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another process was quicker.
                    raise
    return _in(folder)


def _in(folder: Path) -> Environment:
    python = "Scripts/python.exe" if os.name == "nt" else "bin/python"
    return Environment(folder / "venv" / python, folder / "source")


def _build(commit: str, scratch: Path) -> None:
    built, archive = _in(scratch / "built"), scratch / "source.zip"
    failure = f"cannot build an environment for {commit[:7]}"
    _run(
        failure,
        "git",
        "archive",
        f"--output={archive}",
        commit,
        "engine",
        "saves",
        "pyproject.toml",
    )
    with zipfile.ZipFile(archive) as files:
        files.extractall(built.source)
    needed = _needed_by_the_engine(built.source)
    flags = [] if needed else ["--without-pip"]
    _run(failure, sys.executable, "-m", "venv", *flags, built.python.parents[1])
    if needed:
        _run(failure, built.python, "-m", "pip", "install", "--quiet", *needed)


def _needed_by_the_engine(source: Path) -> list[str]:
    """Most of a release's dependencies serve only its interface."""
    imported = set()
    for file in (source / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                imported.add(node.module.partition(".")[0])
    project = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [
        each
        for each in project["dependencies"]
        if re.match(r"[\w-]+", each)[0].replace("-", "_") in imported
    ]


def _run(failure: str, *command: str | Path) -> str:
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    except OSError as error:
        raise ArenaError(f"{failure}: {error}") from None
    if done.returncode:
        raise ArenaError(f"{failure}: {done.stderr.strip()}")
    return done.stdout.strip()
