"""The one rule for giving another person's seat to a bot. Every function is pure.

Any player may, once this table has waited past its limit for that person to decide. Who is
connected, and who owns the table, play no part.
"""

from dataclasses import replace
from math import ceil

from engine.core.errors import BadInputError
from engine.core.words import counted
from engine.scenarios import USUAL_BOT
from saves.server.tables import Place, TableInfo
from tui.server.tables import places
from tui.server.tables.waits import HOUR, MINUTE, limit_seconds

UNNAMED = ""  # In place of a player's id: whoever is being asked for a reaction.


def limit_words(*, evening: bool) -> str:
    return "ten minutes" if evening else "three days"


def kind_of_table(*, evening: bool) -> str:
    return "an evening's game" if evening else "a slow game"


def choice_words(*, evening: bool) -> str:
    return f"{limit_words(evening=evening)}: {kind_of_table(evening=evening)}"


def rule_words(info: TableInfo) -> str:
    return (
        f"It is {kind_of_table(evening=info.evening)}: a seat that keeps it waiting for "
        f"{limit_words(evening=info.evening)} can be given to a bot."
    )


def timed(info: TableInfo, now: int) -> TableInfo:
    """Start the clock of each place that must now decide, and clear the others."""

    def since(place: Place) -> int:
        return 0 if set(info.waiting).isdisjoint(place.seats) else place.waited_since or now

    return replace(info, places=tuple(replace(p, waited_since=since(p)) for p in info.places))


def answered(info: TableInfo, player: str) -> TableInfo:
    """His next decision has the whole limit again."""
    place = places.place_of(info, player)
    return places.changed(info, place, waited_since=0) if place else info


def _holding_up(info: TableInfo, asker: str) -> list[Place]:
    own = places.playing(info, asker)
    if info.outcome or own is None or own.kept or own.left:
        return []
    return [place for place in info.places if place.waited_since and place.player != asker]


def _must_not_name(info: TableInfo) -> bool:
    """Between two people, a wait that is not for the one is for the other."""
    return info.secret_wait and sum(not place.resigned for place in info.places) > 2


def awaited_by(info: TableInfo, asker: str) -> list[str]:
    """Whom the table waits for, as far as `asker` may know."""
    players = [place.player for place in _holding_up(info, asker)]
    return [UNNAMED] if players and _must_not_name(info) else players


def _meant(info: TableInfo, asker: str, player: str) -> Place:
    if player not in awaited_by(info, asker):
        raise BadInputError("The table has moved on, and that wait is over.")
    return next(each for each in _holding_up(info, asker) if player in (UNNAMED, each.player))


def why_not_yet(info: TableInfo, asker: str, player: str, now: int) -> str:
    """Nothing if the limit has passed. Raises BadInputError if there is no such wait."""
    left = _meant(info, asker, player).waited_since + limit_seconds(info) - now
    if left <= 0:
        return ""
    if info.secret_wait:  # A clock that starts again would tell of a secret pass.
        return f"after a wait of {limit_words(evening=info.evening)}"
    if left <= HOUR:
        return f"in {counted(ceil(left / MINUTE), 'minute')}"
    return f"in {counted(ceil(left / HOUR), 'hour')}"


def overdue(info: TableInfo, asker: str, player: str, now: int) -> Place:
    """The place of `player`. Raises BadInputError unless a bot may take it now."""
    if when := why_not_yet(info, asker, player, now):
        raise BadInputError(f"Not yet: that is possible {when}. {rule_words(info)}")
    return _meant(info, asker, player)


def replaced(info: TableInfo, asker: str, player: str, now: int, notice: str) -> TableInfo:
    """An unnamed player loses only his reactions: a bot in his seat would show who he is."""
    place = overdue(info, asker, player, now)
    if player == UNNAMED:
        return places.changed(info, place, bot_reacts=True, waited_since=0, notice=notice)
    return places.changed(
        info, place, stand_in=USUAL_BOT, bot_reacts=False, waited_since=0, notice=notice
    )


def told(info: TableInfo, player: str) -> TableInfo:
    place = places.place_of(info, player)
    return places.changed(info, place, notice="") if place else info
