"""What air forces are sent to do: deploy, marshal, and gain air superiority (T13 to T17)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.words import listed, one, phrase
from engine.ww2 import air
from engine.ww2.board import Board
from engine.ww2.card import RULE
from engine.ww2.countries import AIR_FORCE, CONTROLLED, EVERY_COUNTRY, Country, Piece, piece_in
from engine.ww2.effects.targeting import OnSpace, can_follow_up
from engine.ww2.events import Verb
from engine.ww2.parts import YOU, Effect, Party, Use
from engine.ww2.places import place_choices
from engine.ww2.reactions import Open
from engine.ww2.selectors import ANYWHERE, Where, adjective
from engine.ww2.spaces import EVERYWHERE, IDS, SPACE, Space, Spaces, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Trigger, Window

_DEPLOYS = Verb(Deed.PLACE, "T13", "deploys")
_MARSHALS = Verb(Deed.MOVE, "T14", "marshals")


def flying(board: Board, country: Country) -> Spaces:
    """T16: its air forces that are in supply."""
    return board.air[country] and board.air[country] & board.supplied(country)


def flying_beside(board: Board, country: Country, space: Space) -> Spaces:
    return flying(board, country) & board.next_to(1 << space, country.team)


def note_flown(state: State, country: Country) -> None:
    """T34 matters only to a country that controls another."""
    if CONTROLLED[country.controller][1:]:
        state.passing = state.passing._replace(flown=(*state.passing.flown, country))


def _stationed(country: Country, space: Space) -> Trigger:
    return Trigger(Window.DEPLOYED, country, space, country, air=True)


@dataclass(frozen=True, slots=True)
class PickAirForce(CountryDecision):
    """One of a country's air forces, for what a subclass does with it."""

    owner: Country
    among: Spaces
    use: Use
    space: Space = -1  # Where it is wanted, if anywhere.

    def question(self) -> str:
        raise NotImplementedError

    def take(self, state: State, origin: Space) -> None:
        raise NotImplementedError

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"lift {IDS[space]}" for space in members(self.among))

    def choose(self, state: State, option: Option) -> None:
        self.take(state, SPACE[subject(option)])

    def why_not(self, state: State, option: Option) -> Refusal | None:
        spaces = listed(map(the, members(self.among)), "or")
        return Refusal("T16", f"it must be the {self.owner.adjective} air force in {spaces}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        place = IDS[self.space] if self.space >= 0 else None
        return Prompt(
            Asking.PLACE, self.question(), place_choices(options), self.use.card.id, place
        )


@dataclass(frozen=True, slots=True)
class _PickToSend(PickAirForce):
    verb: Verb = _MARSHALS

    def question(self) -> str:
        lack = "None is in reserve. " if self.verb == _DEPLOYS else ""
        return f"{lack}Send which air force to {the(self.space)}?"

    def take(self, state: State, origin: Space) -> None:
        _station(state, self.owner, self.verb, self.space, origin)


def _station(
    state: State, country: Country, verb: Verb, space: Space, origin: Space | None
) -> None:
    air.fly(state, country, verb, space, origin)
    state.then(Open(_stationed(country, space)))


@dataclass(frozen=True, slots=True)
class Deploy(OnSpace):
    """T13. With none in reserve, one is lifted from the map (T17, B34)."""

    where: Where = ANYWHERE
    owners: tuple[Party, ...] = (YOU,)
    host: Piece | None = None

    def area(self) -> Where:
        return self.where

    def name(self) -> str:
        return "deploy"

    def noun(self, space: Space) -> str:
        return AIR_FORCE

    def question(self) -> str:
        whose = "" if YOU in self.owners else adjective(self.owners)
        return f"{self.name()} {one(phrase(whose, AIR_FORCE))}"

    def text(self) -> str:
        host = f"with {one(self.host.noun)}" if self.host else ""
        return phrase(self.question(), host, self.where.text())

    def _hosts(self, board: Board, country: Country) -> Spaces:
        has_any = board.geography.atlas.counts[country].air_forces
        return air.free_hosts(board, country) if has_any else 0

    def _targets_of(self, state: State, use: Use, country: Country) -> Spaces:
        hosts = self._hosts(state.board, country) & (self.host.ground if self.host else EVERYWHERE)
        return hosts and hosts & self.where.spaces(state, use)

    def targets(self, state: State, use: Use) -> Spaces:
        found = 0
        for owner in self.owners:
            found |= self._targets_of(state, use, use.country(owner))
        return found

    def countries(self, state: State, use: Use, space: Space) -> list[Country]:
        owners = map(use.country, self.owners)
        return [owner for owner in owners if self._targets_of(state, use, owner) >> space & 1]

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        board, noun = state.board, piece_in(space).noun
        owners = [use.country(owner) for owner in self.owners]
        if self.countries(state, use, space):
            return None
        if self.host and self.host is not piece_in(space):
            return Refusal(use.card.id, f"{use.card.name} needs {one(self.host.noun)} as the host")
        there = next((owner for owner in owners if board.has(owner, space)), None)
        if there is None:
            whose = adjective(tuple(owners))
            return Refusal("T10", f"no {whose} {noun} is in {the(space)} to host an air force")
        if not board.supplied(there) >> space & 1:
            return Refusal("T13", f"the {noun} in {the(space)} is out of supply")
        if board.has_air(there, space):
            return Refusal("T10", f"{there.the} already has an air force in {the(space)}")
        return Refusal("T16", f"{there.the} has no supplied air force on the map")

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        assert country is not None
        if state.board.air_reserve(country):
            _station(state, country, _DEPLOYS, space, None)
        else:
            state.then(
                _PickToSend(use.you, country, state.board.air[country], use, space, _DEPLOYS)
            )


@dataclass(frozen=True, slots=True)
class Marshal(Deploy):
    """T14. The destination is picked first, since most countries have only one to send."""

    def name(self) -> str:
        return "marshal"

    def primer(self) -> str:
        return "move an air force, any distance, to a supplied army or navy of its country"

    def possible(self, state: State, use: Use) -> bool:
        """B89: a card is not offered just to leave the air force where it is."""
        targets = members(self.targets(state, use))
        if use.card.kind is RULE:
            return bool(targets)
        return not all(self.warning(state, use, space) for space in targets)

    def _hosts(self, board: Board, country: Country) -> Spaces:
        return board.supplied(country) if flying(board, country) else 0

    def _has_flown(self, state: State, use: Use, country: Country) -> bool:
        return use.card.kind is RULE and country in state.passing.flown

    def _targets_of(self, state: State, use: Use, country: Country) -> Spaces:
        has_flown = self._has_flown(state, use, country)
        return 0 if has_flown else Deploy._targets_of(self, state, use, country)

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        there = state.board.countries_in(space)
        flown = [each for each in there if self._has_flown(state, use, each)]
        if flown and not self.countries(state, use, space):
            return Refusal("T34", f"{flown[0].the} has had its action of this Air step")
        return Deploy.why_not(self, state, use, space)

    def warning(self, state: State, use: Use, space: Space) -> str:
        for country in self.countries(state, use, space):
            if not state.board.has_air(country, space):
                return ""
            if can_follow_up(state, use, _stationed(country, space)):
                return ""
        return f"that air force is already in {the(space)}"

    def choice(self, state: State, use: Use, option: Option) -> Choice:
        choice, space = OnSpace.choice(self, state, use, option), SPACE[subject(option)]
        stays = all(state.board.has_air(each, space) for each in self.countries(state, use, space))
        return replace(choice, short=f"{choice.short} (stay)") if stays else choice

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        assert country is not None
        if use.card.kind is RULE:
            note_flown(state, country)
        board = state.board
        among = 1 << space if board.has_air(country, space) else flying(board, country)
        state.then(_PickToSend(use.you, country, among, use, space))


@dataclass(frozen=True, slots=True)
class AirSuperiority(OnSpace):
    """T15, T16"""

    by: Party = YOU

    def area(self) -> Where:
        return ANYWHERE

    def name(self) -> str:
        return "air superiority"

    def noun(self, space: Space) -> str:
        return AIR_FORCE

    def question(self) -> str:
        return phrase("" if self.by is YOU else f"have {self.by.short}", "gain air superiority")

    def text(self) -> str:
        return self.question()

    def targets(self, state: State, use: Use) -> Spaces:
        board, country = state.board, use.country(self.by)
        if not (own := flying(board, country)):
            return 0
        prey = 0
        for enemy in EVERY_COUNTRY:
            if enemy.team is not country.team:
                prey |= air.exposed(state, enemy)
        return prey & board.next_to(own, country.team)

    def countries(self, state: State, use: Use, space: Space) -> list[Country]:
        return [each for each in EVERY_COUNTRY if air.exposed(state, each) >> space & 1]

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        board, country = state.board, use.country(self.by)
        enemies = [each for each in board.countries_in(space) if each.team is not country.team]
        if not any(board.has_air(enemy, space) for enemy in enemies):
            return Refusal("T15", f"no enemy air force is in {the(space)}")
        if not flying_beside(board, country, space):
            own = f"no supplied {country.adjective} air force"
            return Refusal("T15", f"{own} is next to {the(space)}")
        if not self.countries(state, use, space):
            return Refusal("B43", f"the air force in {the(space)} cannot be removed this turn")
        return None

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        assert country is not None
        by = use.country(self.by)
        state.then(air.RemoveAir(country, space, by, by_superiority=True, card=use.card))


@dataclass(frozen=True, slots=True)
class DownTheVictor(Effect):
    """W3: if several air forces could have gained the superiority, their owner says which did."""

    def text(self) -> str:
        return "eliminate the air force that did it"

    def _suspects(self, state: State, use: Use) -> Spaces:
        victor = use.trigger.cause
        return flying_beside(state.board, victor, use.trigger.space) & air.exposed(state, victor)

    def possible(self, state: State, use: Use) -> bool:
        return bool(self._suspects(state, use))

    def start(self, state: State, use: Use) -> None:
        victor = use.trigger.cause
        state.then(_NameTheVictor(victor.controller, victor, self._suspects(state, use), use))


@dataclass(frozen=True, slots=True)
class _NameTheVictor(PickAirForce):
    def question(self) -> str:
        return "Which air force gained the superiority? It is lost."

    def take(self, state: State, origin: Space) -> None:
        state.then(air.RemoveAir(self.owner, origin, self.use.you, card=self.use.card))
