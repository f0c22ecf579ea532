"""Laying all cards open at a finished table, once every player agrees. Every function is pure."""

from collections.abc import Container, Mapping
from dataclasses import replace

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from saves.server.tables import Proposal, TableInfo
from tui.server.tables import agreements, places

KIND = "open cards"


def asked(info: TableInfo) -> Proposal | None:
    return agreements.pending(info, KIND)


def missing(info: TableInfo, players: Container[str]) -> list[str]:
    """Who has yet to agree, of the server's `players`. To resign or to leave is not to agree."""
    needed = (place.player for place in places.who_played(info) if place.player in players)
    return agreements.missing(info, KIND, needed)


def asks(info: TableInfo, player: str) -> bool:
    """Whether a proposal waits for his answer."""
    return bool(asked(info) and missing(info, [player]))


def check_possible(info: TableInfo, player: str, tables: Mapping[str, TableInfo]) -> None:
    if not info.outcome:
        raise BadInputError("The cards stay secret until the game is over.")
    if info.cards_open:
        raise BadInputError("The cards lie open already.")
    if not any(place.player == player for place in places.who_played(info)):
        raise BadInputError("Only those who played can lay the cards open.")
    war = tables.get(info.sequels.get(SCENARIOS[info.scenario].leads_to or "", ""))
    if war and not war.cards_open:
        raise BadInputError(
            "This round has been played on, so its cards are those of the war. "
            "Lay them open at that table, once it is over."
        )


def agreed(
    info: TableInfo, player: str, tables: Mapping[str, TableInfo], players: Container[str]
) -> TableInfo:
    """The last yes lays them open, for good."""
    check_possible(info, player, tables)
    info = agreements.agreed(info, KIND, player)
    if missing(info, players):
        return info
    return replace(agreements.dropped(info, KIND), cards_open=True)


def refused(info: TableInfo, player: str) -> TableInfo:
    """It takes back every yes that has been given."""
    if not (asked(info) and any(place.player == player for place in places.who_played(info))):
        raise BadInputError("Nobody is asking you to lay the cards open.")
    return agreements.dropped(info, KIND)
