"""The file in which a host names his channels for notices. See docs/hosting.md."""

import re
from pathlib import Path
from typing import NamedTuple

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from saves.files import read_small_file
from saves.parsing import parse_toml
from saves.server.folder import ServerFolder

_MOST_CHANNELS, _LONGEST_TEXT = 6, 200


class ChannelEntry(NamedTuple):
    name: str
    url: str
    hint: str  # For a player who is asked for his address.


def channels_path(folder: ServerFolder) -> Path:
    return folder.path / "notices.toml"


def read_channels(folder: ServerFolder) -> tuple[str, list[tuple[ChannelEntry, Fields]]]:
    """The line that ends every notice, and each channel with its place in the file."""
    fields = Fields("", parse_toml(read_small_file(channels_path(folder))), ("footer", "channels"))
    named = fields.table("channels", _name)
    tables = {name: named.table(name, ("url", "hint"), short_for="url") for name in named}
    if len(tables) > _MOST_CHANNELS:
        raise fields.error("channels", f"there may be at most {_MOST_CHANNELS}")
    return _line(fields, "footer"), [
        (ChannelEntry(name, each.text("url").strip(), _line(each, "hint")), each)
        for name, each in tables.items()
    ]


def _name(written: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_-]{0,19}", name := written.lower()):
        raise BadInputError("a channel's name is one word of at most 20 letters and digits")
    return name


def _line(fields: Fields, key: str) -> str:
    text = fields.text(key, "").strip()
    if len(text) > _LONGEST_TEXT or not text.isprintable():
        raise fields.error(key, f"expected one line of at most {_LONGEST_TEXT} characters")
    return text
