"""The tables that ship inside the package: boards and learned weights."""

import tomllib
from importlib.resources import files
from typing import Any


def read_text(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def read_bytes(package: str, name: str) -> bytes:
    return files(package).joinpath(name).read_bytes()


def read_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(package, name))


def shipped(package: str, folder: str) -> list[str]:
    """The names of the files in a folder, which need not exist."""
    found = files(package).joinpath(folder)
    return [each.name for each in found.iterdir()] if found.is_dir() else []
