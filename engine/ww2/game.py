"""WW2 and Prelude practice, as games that keep the contract."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Self

from engine.core.box import NO_BOX, Box, Statement
from engine.core.contract import (
    Asking,
    CardInfo,
    Option,
    Position,
    Prompt,
    Race,
    Result,
    Seat,
    is_order,
)
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Event, Heading
from engine.core.machine import MachineGame
from engine.core.names import Names
from engine.core.piles import ids
from engine.core.topics import HAND, Occasion, Topic
from engine.core.words import lower_first
from engine.prelude import procedure
from engine.ww2 import dealing, holding_back, queries, reactions, tableau, topics, turn, view
from engine.ww2.card import ARMAMENT, HISTORY, RULE, Card
from engine.ww2.costs import FromHand
from engine.ww2.countries import (
    AIR_FORCE,
    BY_SEAT,
    COUNTRIES,
    COUNTRY_NAMES,
    EVERY_COUNTRY,
    MEMBERS,
    SEATS,
    Piece,
    Team,
)
from engine.ww2.edition import TOTAL_WAR, Edition
from engine.ww2.editions import edition
from engine.ww2.id_words import ID_WORDS
from engine.ww2.position import reading, writing
from engine.ww2.position.assumed import assumed
from engine.ww2.rulings import HOUSE_RULES, Rulings
from engine.ww2.spaces import NAMES, SPACE, the
from engine.ww2.state import Phase, State
from engine.ww2.view import View

NO_PRELUDE = "no-prelude"

_PLACES = Names("space", ((each, (each, NAMES[space])) for each, space in SPACE.items()))


def _by_id(edition: Edition) -> dict[str, Card]:
    return {card.id: card for cards in edition.cards[::-1] for card in cards.values()}


@lru_cache(maxsize=4096)
def _info(card: Card) -> CardInfo:
    return CardInfo(
        id=card.id,
        name=card.name,
        owner=card.owner.seat,
        deck="prelude" if card.is_prelude else "regular",
        kind=card.kind.value,
        tension=card.tension if card.kind is HISTORY else None,
        copies=card.copies,
        text=card.text(),
    )


class WW2(MachineGame[State, View]):
    house_rules = HOUSE_RULES

    def __init__(self, *, with_war: bool, total_war: bool = False, box: Box = NO_BOX) -> None:
        """Without the war it is Prelude practice, which has no winner (P40).

        `total_war` decides no rule, which the state does: only how cards are described.
        """
        self.with_war, self.total_war, self.box = with_war, total_war, box
        self.reacts_from_hand = total_war  # T24
        self.questions = {HAND: topics.HAND_ANSWERS}
        self.place_lookup = _PLACES
        self.seats = SEATS
        self.seat_names = {country.seat: country.title for country in EVERY_COUNTRY}
        self.seat_lookup = Names("seat", ((each.seat, COUNTRY_NAMES[each]) for each in COUNTRIES))
        self.teams = {team.id: tuple(each.seat for each in MEMBERS[team]) for team in Team}
        self.sides = tuple(self.teams) if with_war else ()

    def with_options(self, options: Collection[str]) -> Self:
        total_war = TOTAL_WAR in options
        if total_war == self.total_war:
            return self
        return type(self)(with_war=self.with_war, total_war=total_war, box=self.box)

    def with_box(self, box: Box) -> Self:
        edition(box)
        return type(self)(with_war=self.with_war, total_war=self.total_war, box=box)

    def box_changes(self) -> list[str]:
        if not self.box:
            return []
        from engine.ww2.boxes.telling import changes

        return super().box_changes() + changes(self.box)

    def changed_values(self) -> Sequence[Statement]:
        from engine.ww2.boxes.stated import changed_values

        return changed_values(self.box)

    def box_template(self) -> str:
        from engine.ww2.boxes.telling import TEMPLATE

        return f"{super().box_template()}\n{TEMPLATE}"

    def box_entry(self, card_id: str) -> str:
        from engine.ww2.boxes.telling import entry

        return entry(self.box, card_id)

    def values(self) -> object:
        own, atlas = self.edition, self.edition.atlas
        opening = own.opening_hand, own.opening_discard
        decks = own.prelude_decks, own.regular_decks, own.rules
        return decks, own.rulings, opening, atlas.borders, atlas.stars, atlas.counts

    def reseated(self, seat: Seat) -> Seat:
        """B3"""
        if not self.box:
            return seat
        usual, ruled = Rulings(), self.edition.rulings
        pairs = (usual.lone_ally, ruled.lone_ally), (usual.lone_axis, ruled.lone_axis)
        return {one: other for pair in pairs for one, other in (pair, pair[::-1])}.get(seat, seat)

    @cached_property
    def edition(self) -> Edition:
        """That of its own options."""
        return edition(self.box, self.total_war)

    def _edition_of(self, options: Collection[str]) -> Edition:
        return edition(self.box, TOTAL_WAR in options)

    def setup(
        self, options: Collection[str], seed: int, events: list[Event] | None = None
    ) -> State:
        state = State(seed, self._edition_of(options))
        dealing.deal(state, with_prelude=NO_PRELUDE not in options)
        if NO_PRELUDE in options:
            state.phase = Phase.OPENING
        return self._begin(state, events)

    def from_position(
        self,
        options: Collection[str],
        seed: int,
        position: Mapping[str, Any],
        events: list[Event] | None = None,
    ) -> State:
        state, with_prelude = State(seed, self._edition_of(options)), NO_PRELUDE not in options
        reading.read(state, position, with_prelude=with_prelude, with_war=self.with_war)
        tableau.refresh(state)
        return self._begin(state, events)

    def assumed(
        self, options: Collection[str], seed: int, position: Mapping[str, Any]
    ) -> list[str]:
        state, with_prelude = State(seed, self._edition_of(options)), NO_PRELUDE not in options
        tables = reading.read(state, position, with_prelude=with_prelude, with_war=self.with_war)
        return assumed(state, *tables)

    def prompt(self, state: State, seat: Seat) -> Prompt:
        """A question that comes of another's card names it."""
        prompt, cards = super().prompt(state, seat), state.edition.cards
        if not prompt.card or prompt.card in cards[BY_SEAT[seat]] or self.is_reaction(state):
            return prompt
        card = next((each[prompt.card] for each in cards if prompt.card in each), None)
        if card is None or card.owner.seat == seat:
            return prompt
        # A marking needs the room for its count.
        cause = card.name if prompt.asking is Asking.MARK else f"{card.name} ({card.owner.brief})"
        return replace(prompt, lead=f"{cause}: {lower_first(prompt.lead)}", brief=f"{cause}.")

    def _begin(self, state: State, events: list[Event] | None) -> State:
        if state.phase is Phase.WAR:
            state.then(turn.Turn(state.turn, state.round))
        else:
            state.then(turn.BeforeTheWar(), *([turn.OpeningDiscard()] if self.with_war else []))
        if state.phase is Phase.PRELUDE:
            state.then(procedure.Turn(state.prelude.turn))
            if events is not None and not state.prelude.track:
                events.append(Heading(Deed.PHASE, "P9", "The Prelude"))
        state.advance(events)
        return state

    def position(self, checkpoint: State) -> Position:
        return writing.write(checkpoint)

    def view(self, state: State, seats: Collection[Seat]) -> View:
        return view.view(state, seats)

    def deal_anew(self, state: State, seats: Collection[Seat]) -> None:
        dealing.deal_anew(state, seats)

    def take(self, state: State, seat: Seat, option: Option) -> None:
        if is_order(option):
            holding_back.take(state, BY_SEAT[seat], option)
        else:
            MachineGame.take(self, state, seat, option)

    def why_not(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        if state.asked and is_order(option):
            return holding_back.why_not(state, BY_SEAT[seat], option)
        return super().why_not(state, seat, option)

    def applies_by_itself(self, state: State, seat: Seat, card: str) -> bool:
        optional = holding_back.optional_statuses(state, BY_SEAT[seat])
        return card in ids(optional) and card not in ids(state.asked_first)

    def reaction_cards(self, state: State, seat: Seat) -> tuple[str, ...]:
        cards = topics.reaction_cards(state, BY_SEAT[seat]) if state.phase is Phase.WAR else ()
        return tuple(card.id for card in cards)

    def topics(self, state: State, seat: Seat) -> tuple[Topic, ...]:
        return topics.topics(state, BY_SEAT[seat]) if self.with_war else ()

    def occasion(self, state: State, seat: Seat) -> Occasion:
        country = BY_SEAT[seat]
        return topics.occasion(state, country, reactions.trigger_asked(state, country))

    def result(self, state: State) -> Result | None:
        if state.asked:
            return None
        if self.with_war:
            return turn.outcome(state)
        return Result(None, procedure.ending(state.prelude.tension))

    def race(self, state: State) -> Race | None:
        counts = {team.title: state.score[team] for team in Team}
        return Race("points", counts) if self.with_war else None

    def whose_turn(self, checkpoint: State) -> tuple[Seat, ...]:
        if checkpoint.phase is Phase.PRELUDE:
            return (SEATS[checkpoint.prelude.turn],)
        return (checkpoint.turn.seat,) if checkpoint.phase is Phase.WAR else ()

    def round_of(self, checkpoint: State) -> int:
        return checkpoint.round if checkpoint.phase is Phase.WAR else 0

    def side_of(self, seats: Collection[Seat]) -> tuple[str, ...]:
        teams = {BY_SEAT[seat].team for seat in seats}
        return tuple(country.seat for country in EVERY_COUNTRY if country.team in teams)

    def place_name(self, place: str, *, in_sentence: bool = False) -> str:
        return the(SPACE[place]) if in_sentence else NAMES[SPACE[place]]

    def short_name(self, seat: str) -> str:
        return BY_SEAT[seat].brief

    def face_up(self, view: View) -> Collection[str]:
        return [card for it in view.countries.values() for card in it.prelude.face_up + it.statuses]

    def stake(self, view: View, seats: Collection[Seat], place: str) -> int:
        return queries.stake(view, seats, place)

    def in_first_round(self, state: State) -> bool:
        return state.round <= 1

    def progress(self, state: State) -> str:
        if state.phase is Phase.WAR:
            return f"round {state.round}, {state.turn.title}"
        if state.phase is Phase.OPENING:
            return "opening hands" if self.with_war else procedure.OVER
        return procedure.progress(state)

    def cards(self, options: Collection[str]) -> list[CardInfo]:
        return [
            _info(card)
            for cards in self._edition_of(options).cards
            for card in cards.values()
            if card.kind is not RULE
            and card.copies
            and (NO_PRELUDE not in options if card.is_prelude else self.with_war)
        ]

    def card(self, card_id: str) -> CardInfo:
        return _info(self._card(card_id))

    def brief_text(self, card_id: str) -> str:
        """The card's text, less the card from hand that every Armament costs (P30)."""
        card = self._card(card_id)
        return card.text(priced=card.kind is not ARMAMENT or card.costs != (FromHand(1),))

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return _by_id(self.edition)

    @cached_property
    def _cards_of_the_other_edition(self) -> dict[str, Card]:
        return _by_id(edition(self.box, not self.total_war))

    def _card(self, card_id: str) -> Card:
        return self._cards.get(card_id) or self._cards_of_the_other_edition[card_id]

    def id_words(self) -> Collection[str]:
        return ID_WORDS

    def cards_used(self, state: State) -> Collection[str]:
        return state.carried_out

    def inventory(self, state: State) -> Mapping[str, int]:
        counts: Counter[str] = Counter()
        for country in COUNTRIES:
            regular = state.hands, state.decks, state.discards, state.played
            laid = state.statuses, state.responses, state.bolsters
            piles = [kind[country] for kind in (*regular, *laid)]
            for pile in (*piles, *state.prelude.piles(country)):
                counts.update(f"{country.seat} {card.id}" for card in pile)
        # The reserve is derived, so what could go wrong is more pieces than the limit.
        atlas = state.edition.atlas
        for country in state.edition.countries:
            in_the_air = state.board.air[country].bit_count()
            limit = atlas.counts[country].air_forces if state.edition.total_war else 0
            counts[f"{country.seat} {AIR_FORCE}"] = max(in_the_air, limit)
            for piece in Piece:
                on_map = (state.board.pieces[country] & piece.ground).bit_count()
                counts[f"{country.seat} {piece.noun}"] = max(on_map, atlas.limit(country, piece))
        return counts
