"""Format 1 of a player's file on a server. See docs/hosting.md."""

from dataclasses import dataclass, field

import tomli_w

from engine.core.names import pick
from saves.files import parse_toml
from saves.format import clean_name, versioned_fields
from saves.rounds import Round, read_rounds, rounds_data
from saves.settings import Settings, read_settings, settings_data

FORMAT = 1
AUTOMATIC = "automatic"
COLOURS = (AUTOMATIC, "full", "256", "16", "none")

_KEYS = ("format", "name", "keys", "code", "table", "seen", "colours", "rounds", "settings")


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    keys: tuple[str, ...] = ()  # Fingerprints.
    code: str = ""  # A hash of his personal code.
    table: str = ""  # Where he was when his connection dropped.
    seen: int = 0  # When he last came, in Unix time.
    colours: str = AUTOMATIC
    settings: Settings = field(default_factory=Settings)
    rounds: tuple[Round, ...] = ()


def dumps_player(player: Player) -> str:
    plain = {key: getattr(player, key) for key in _KEYS[1:-2]}
    plain["rounds"] = rounds_data(player.rounds)
    return tomli_w.dumps({"format": FORMAT, **plain, "settings": settings_data(player.settings)})


def loads_player(player_id: str, text: str) -> Player:
    fields = versioned_fields(parse_toml(text), _KEYS, FORMAT)
    written = fields.raw("settings", {})
    # A setting that cannot be read takes its default, and keeps nobody out.
    settings, _ = read_settings(written if isinstance(written, dict) else {})
    colours = fields.text("colours", AUTOMATIC)
    with fields.blaming("colours"):
        colours = pick("depth", colours, COLOURS)
    return Player(
        player_id,
        clean_name(fields.text("name")),
        tuple(fields.texts("keys")),
        fields.text("code", ""),
        fields.text("table", ""),
        fields.number("seen", 0, 0, 2**35),
        colours,
        settings,
        read_rounds(fields),
    )
