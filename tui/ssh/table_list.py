"""The lobby's list: my games with those that wait for me first, then tables to join or watch."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.words import counted, listed
from saves.server.tables import TableInfo
from tui.drawing.text import Row
from tui.ssh import places, presence
from tui.ssh.site import Site

_MOST_OF_OTHERS = 100


@dataclass(frozen=True, slots=True)
class Listing:
    heading: str
    info: TableInfo
    verb: str
    own: bool


def listings(site: Site, player: str) -> list[Listing]:
    def rank(info: TableInfo) -> tuple[bool, bool, int]:
        return player not in places.awaited(info), bool(info.outcome), -info.changed

    own = sorted(site.tables.of(player), key=rank)
    others = sorted(
        (
            info
            for info in site.tables.values()
            if info.listed and not (info.outcome or places.is_among_games(info, player))
        ),
        key=lambda info: (info.started, -info.changed),
    )
    return [
        *(Listing("My games", info, "go there", True) for info in own if not info.outcome),
        *(
            Listing("To watch", info, "watch", False)
            if info.started
            else Listing("To join", info, "join", False)
            for info in others[:_MOST_OF_OTHERS]
        ),
        *(Listing("My finished games", info, "look", True) for info in own if info.outcome),
    ]


def cells(site: Site, info: TableInfo, player: str) -> tuple[Row, Row, Row]:
    """What it is, who plays, and how it stands."""
    names = [site.name_of(each.player) for each in info.places if each.player not in ("", player)]
    own = places.place_of(info, player)
    people = "with " * bool(own) + listed(names) if names else "alone" if info.started else ""
    title = presence.title_of(info)
    return [(title, "bold text")], [(people, "text")], _standing(site, info, player)


def _standing(site: Site, info: TableInfo, player: str) -> Row:
    if info.outcome:
        return [(info.outcome, "dim")]
    if not info.started:
        return [(counted(len(places.open_places(info)), "open place"), "warn")]
    if player in places.awaited(info):
        return [(" your move ", "bold ink on lit"), (f" {info.progress}", "text")]
    awaited = listed(site.name_of(place.player) for place in presence.awaited_in_public(info))
    return [(f"{awaited} to move; " * bool(awaited) + info.progress, "dim")]
