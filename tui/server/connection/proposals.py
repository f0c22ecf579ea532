"""Calling a game off and taking over a seat: what one can ask or answer, and in what words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import listed
from saves.server.tables import Place, Proposal, TableInfo
from tui.drawing.grid import Action
from tui.server.connection import clocks, presence
from tui.server.connection.base import Connection
from tui.server.state import ServerState
from tui.server.tables import agreements, calling_off, places, substitutes, timing, wants
from tui.server.tables.room import Room

_CALLING_OFF = "The game ends with no result, once all who still play agree."


@dataclass(frozen=True, slots=True)
class Step:
    """Ask the `question`, if it has one, and then `act`, which may raise BadInputError."""

    label: str
    act: Action
    question: str = ""
    detail: str = ""
    agrees: bool = False  # With another's request. The step after it refuses.


def put_to(state: ServerState, info: TableInfo, player: str) -> dict[str, str]:
    """The proposals that wait for his answer, by kind."""
    asked = wants.requests(info, player, state.clock.running())
    return {each.kind: _asks(state, info, each) for each in asked}


def _asks(state: ServerState, info: TableInfo, asked: Proposal) -> str:
    if asked.kind == calling_off.KIND:
        return _asks_to_call_off(state, asked.by)
    if asked.kind == substitutes.KIND:
        return _asks_for(state, info, asked.by, substitutes.wanted(info) or Place(asked.seats))
    wish = clocks.wish(info) if asked.kind == timing.KIND else "lay all cards open"
    return f"{state.name_of(asked.by)} asks to {wish}."


def has_seat_to_take(state: ServerState, room: Room, player: str) -> bool:
    """For a watcher, who may have been sent here to be a substitute."""
    info, now = room.info, state.clock.running()
    if places.place_of(info, player) or substitutes.pending(info):
        return False
    given_up = filter(places.is_given_up, info.places)
    return any(
        player not in each.former and not substitutes.why_not(info, player, each, room.teams, now)
        for each in given_up
    )


def _asks_to_call_off(state: ServerState, asker: str) -> str:
    return f"{state.name_of(asker)} asks to call the game off."


def _asks_for(state: ServerState, info: TableInfo, asker: str, place: Place) -> str:
    seats, holder = presence.seats_named(info, place.seats), state.name_of(place.player)
    return f"{state.name_of(asker)} asks to take over {seats} from {holder}."


class Proposals:
    """Those at one table, as one person there can act on them."""

    def __init__(self, connection: Connection, room: Room) -> None:
        self._connection, self._room = connection, room
        self._state, self._player = connection.state, connection.player_id

    @property
    def _now(self) -> int:
        return self._state.clock.running()

    def steps(self) -> list[Step]:
        return [*self.about_calling_off(), *self.about_taking_over()]

    def _change(
        self, how: Callable[[TableInfo], TableInfo], news: Callable[[TableInfo], str]
    ) -> None:
        self._room.change_and_tell(how, news)
        self._connection.when_shown(self._room)

    # Answering

    def _answers(self, asked: Proposal, missing: list[str], what: str, yes: Step) -> list[Step]:
        """The asker and each player can end it, even after a yes."""
        mine = asked.by == self._player
        if not (mine or places.playing(self._room.info, self._player)):
            return []
        did = "withdraws the request" if mine else "refuses"
        news = f"{self._connection.player.name} {did} to {what}."

        def how(info: TableInfo) -> TableInfo:
            self._check_stands(info, asked)
            return agreements.dropped(info, asked.kind)

        label = f"Withdraw my request to {what}" if mine else f"Refuse to {what}"
        no = Step(label, partial(self._change, how, lambda _: news))
        if self._player in missing:
            return [yes, no]
        return [replace(no, detail=f"waits for {listed(map(self._state.name_of, missing))}")]

    def _check_stands(self, info: TableInfo, asked: Proposal) -> None:
        now = agreements.pending(info, asked.kind)
        if now is None or (now.by, now.seats) != (asked.by, asked.seats):
            raise BadInputError("That request has been settled meanwhile.")

    # Calling off

    def about_calling_off(self) -> list[Step]:
        info = self._room.info
        if calling_off.why_not(info, self._player):
            return []
        asked, missing = calling_off.pending(info), calling_off.missing(info, self._now)
        act = partial(self._call_off, asked)
        if asked is None:
            return [Step("Call the game off", act, _CALLING_OFF)]
        question = f"{_asks_to_call_off(self._state, asked.by)} {_CALLING_OFF}"
        yes = Step("Agree to call the game off", act, question, agrees=True)
        return self._answers(asked, missing, "call the game off", yes)

    def _call_off(self, asked: Proposal | None) -> None:
        def how(info: TableInfo) -> TableInfo:
            if asked:
                self._check_stands(info, asked)
            else:
                self._state.spend_request(self._player)
            return calling_off.agreed(info, self._player, self._now)

        def news(info: TableInfo) -> str:
            if info.outcome:
                return "The game is called off."
            if asked:
                return f"{self._connection.player.name} agrees to call the game off."
            return _asks_to_call_off(self._state, self._player)

        self._change(how, news)

    # Taking over

    def _objections(self) -> dict[Place, str]:
        info, teams, now = self._room.info, self._room.teams, self._now
        others = (each for each in substitutes.on_offer(info, now) if each.player != self._player)
        return {each: substitutes.why_not(info, self._player, each, teams, now) for each in others}

    def why_no_taking_over(self) -> str:
        if substitutes.pending(self._room.info):
            return "Somebody else has asked for a seat, and is answered first."
        none = "No other seat is abandoned, or played by a bot for a person."
        return next(iter(self._objections().values()), none)

    def about_taking_over(self) -> list[Step]:
        info, name_of = self._room.info, self._state.name_of
        asked, place = substitutes.pending(info), substitutes.wanted(info)
        if not (asked and place):
            return [self._asking_for(each) for each, why in self._objections().items() if not why]
        name = name_of(asked.by)
        what = "take over" if asked.by == self._player else f"let {name} take over"
        both = " as well as their own" if places.place_of(info, asked.by) else ""
        question = (
            f"{_asks_for(self._state, info, asked.by, place)} {name} will see those "
            f"cards{both}, and {name_of(place.player)} cannot take the seat back."
        )
        act = partial(self._take_over, place, asked.by)
        yes = Step(f"Agree to {what}", act, question, agrees=True)
        return self._answers(asked, substitutes.missing(info, self._now), what, yes)

    def _asking_for(self, place: Place) -> Step:
        label = f"Take over from {self._state.name_of(place.player)}"
        seats = presence.seats_named(self._room.info, place.seats)
        question = f"You play {seats} for the rest of the game, once all who still play agree."
        return Step(label, partial(self._take_over, place, self._player), question, seats)

    def _take_over(self, place: Place, asker: str) -> None:
        state, room = self._state, self._room
        name, seats = state.name_of(asker), presence.seats_named(room.info, place.seats)

        def how(info: TableInfo) -> TableInfo:
            if asker not in state.roster.players:
                raise BadInputError("The host has removed that player. Refuse the request.")
            if not places.place_of(info, asker):
                state.tables.check_allowance(asker, name if asker != self._player else "")
            if asker == self._player:
                state.spend_request(asker)
            return substitutes.agreed(info, self._player, asker, place.seats, room.teams, self._now)

        def news(info: TableInfo) -> str:
            if not substitutes.pending(info):
                return f"{name} takes over {seats} from {state.name_of(place.player)}."
            if asker != self._player:
                return f"{self._connection.player.name} agrees to let {name} take over."
            return _asks_for(state, info, asker, place)

        def tell_both() -> None:
            if room.closed or places.place_of(room.info, place.player):
                return
            game = f"a game of {presence.title_of(room.info)}"
            if not place.resigned:
                words = f"{name} has taken over your seat in {game}, as the others agreed."
                state.tell_player(place.player, words)
            if not room.is_here(asker):
                state.tell_player(asker, f"The players have agreed: you play {seats} in {game}.")

        self._change(how, news)
        room.when_shown(tell_both)
