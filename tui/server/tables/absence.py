"""The one rule for giving another person's seat to a bot. Every function is pure.

Any player may, once this table has waited past its limit for that person to decide, and at some
tables the server then does. Who is connected, and who owns the table, play no part.
"""

from dataclasses import replace

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS, USUAL_BOT
from saves.server.tables import Place, TableInfo
from tui.server.tables import places, timing, waits
from tui.server.tables.waits import Wait

UNNAMED = ""  # In place of a player's id: whoever is being asked for a reaction.


def timed(info: TableInfo, now: int) -> TableInfo:
    """Start the clock of each place that must now decide, and clear the others.

    A start may lie ahead after a crash, or in a file from another server.
    """

    def since(place: Place) -> int:
        waited_for = not set(info.waiting).isdisjoint(place.seats)
        return min(now, place.waited_since or now) if waited_for else 0

    return replace(info, places=tuple(replace(p, waited_since=since(p)) for p in info.places))


def answered(info: TableInfo, player: str) -> TableInfo:
    """His next decision has the whole limit again."""
    place = places.place_of(info, player)
    return places.changed(info, place, waited_since=0) if place else info


def _holding_up(info: TableInfo, asker: str) -> list[Wait]:
    own = places.playing(info, asker)
    if info.outcome or own is None or own.kept or own.left:
        return []
    return [wait for wait in waits.every(info) if wait.player != asker]


def _must_not_name(info: TableInfo) -> bool:
    """Between two people, a wait that is not for the one is for the other."""
    return info.secret_wait and sum(not place.resigned for place in info.places) > 2


def awaited_by(info: TableInfo, asker: str) -> list[str]:
    """Whom the table waits for, as far as `asker` may know."""
    players = [wait.player for wait in _holding_up(info, asker)]
    return [UNNAMED] if players and _must_not_name(info) else players


def _meant(info: TableInfo, asker: str, player: str) -> Wait:
    if player not in awaited_by(info, asker):
        raise BadInputError("The table has moved on, and that wait is over.")
    return next(each for each in _holding_up(info, asker) if player in (UNNAMED, each.player))


def why_not_yet(info: TableInfo, asker: str, player: str, now: int) -> str:
    """Nothing if the limit has passed. Raises BadInputError if there is no such wait."""
    left = _meant(info, asker, player).left(now)
    if not left:
        return ""
    if info.secret_wait:  # A clock that starts again would tell of a secret pass.
        return f"after a wait of {timing.limit_of(info)}"
    return f"in {timing.span_words(left)}"


def overdue(info: TableInfo, asker: str, player: str, now: int) -> Wait:
    """The wait for `player`. Raises BadInputError unless a bot may take his place now."""
    if when := why_not_yet(info, asker, player, now):
        raise BadInputError(f"Not yet: that is possible {when}. {timing.rule_words(info)}")
    return _meant(info, asker, player)


def replaced(info: TableInfo, asker: str, player: str, now: int, notice: str) -> TableInfo:
    """An unnamed player loses only his reactions: a bot in his seat would show who he is."""
    wait = overdue(info, asker, player, now)
    return _with_bot(info, wait.player, notice, reactions_only=player == UNNAMED)


def ended_by_a_bot(info: TableInfo) -> list[Wait]:
    """The waits at whose end a bot steps in by itself. It never takes the last person's seat."""
    people = sum(not place.stand_in for place in info.places)
    return waits.every(info) if info.steps_in and info.started and people > 1 else []


def stepped_in(info: TableInfo, wait: Wait, notice: str) -> TableInfo:
    return _with_bot(info, wait.player, notice, reactions_only=wait.secret)


def _with_bot(info: TableInfo, player: str, notice: str, *, reactions_only: bool) -> TableInfo:
    place = places.place_of(info, player)
    assert place
    level = place.stand_in if reactions_only else USUAL_BOT
    return places.changed(
        info,
        place,
        timed_out=not reactions_only,
        stand_in=level,
        bot_reacts=reactions_only,
        waited_since=0,
        notice=notice,
    )


def notice(info: TableInfo, by: str, *, reactions_only: bool) -> str:
    """For the absent player. `by` is the name of who called the bot, if anybody did."""
    title, limit = SCENARIOS[info.scenario].title, timing.limit_of(info)
    waited = f"Your game of {title} waited for you for over {limit}"
    if reactions_only:
        deed = f"{by} let a bot answer" if by else "a bot answers"
        return (
            f"{waited}, so {deed} your reactions until your next move. "
            "The others do not know whose they are."
        )
    deed = f"{by} gave your seat to a bot" if by else "a bot has stepped in"
    return f"{waited}, so {deed}. You can take your seat back while the game runs."


def told(info: TableInfo, player: str) -> TableInfo:
    place = places.place_of(info, player)
    return places.changed(info, place, notice="") if place else info
