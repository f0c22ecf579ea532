"""Offering Armaments at their moments, and paying for them (R7).

Each is one more option of a decision that is asked anyway, so holding one never shows.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.core.contract import Choice, Option, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import Step, subject
from engine.core.piles import without
from engine.core.words import counted
from engine.maria.cards import FACES
from engine.maria.combat import Duel
from engine.maria.edition import Edition
from engine.maria.politics.bidding import BIDDING_ORDER, Auction, Bid, Reveal, is_bid
from engine.maria.politics.picking import influence
from engine.maria.powers import PRELUDE_ORDER, Power
from engine.maria.road_to_war.card import Armament
from engine.maria.road_to_war.discarding import Discard
from engine.maria.road_to_war.uses.base import IN_BATTLE, WITH_A_BID
from engine.maria.state import State

USE = "use "


def armament_in(edition: Edition, option: Option) -> Armament | None:
    """The card of `use iron_ramrods` or `use louis_dor 7h`."""
    card = (
        edition.prelude_cards.get(subject(option).partition(" ")[0])
        if option.startswith(USE)
        else None
    )
    return card if isinstance(card, Armament) else None


def _laid(state: State, powers: Collection[Power]) -> list[Armament]:
    piles = zip(PRELUDE_ORDER, state.prelude.armaments, strict=True)
    cards = (card for power, pile in piles if power in powers for card in pile)
    return [card for card in cards if isinstance(card, Armament)]


def _why_not_now(state: State, card: Armament, moment: str) -> Refusal | None:
    if card.use.moment != moment:
        return Refusal("R7", f"{card.name} is used {card.use.moment}")
    if (held := len(state.hands[card.owner])) < card.cost:
        has = f"only {counted(held, 'Tactical Card')}" if held else "no Tactical Card"
        return Refusal("R7", f"{card.owner.noun} has {has} to pay for it")
    if moment == WITH_A_BID and held == card.cost:
        return Refusal("R17", "the bid would leave too few Tactical Cards to pay for it")
    return card.use.why_not(state, card.owner)


def usable(state: State, powers: Collection[Power], moment: str) -> list[Armament]:
    return [card for card in _laid(state, powers) if not _why_not_now(state, card, moment)]


def why_not_use(state: State, powers: Collection[Power], moment: str, option: Option) -> Refusal:
    """For an option that begins with `use` and is not listed."""
    card = armament_in(state.edition, option)
    if card is None or card not in _laid(state, powers):
        return Refusal("R7", "that is not a face-down Armament of the power that is deciding")
    how = "with a card of your hand that is not trump" if moment == WITH_A_BID else "by itself"
    return _why_not_now(state, card, moment) or Refusal("R7", f"name {card.name} {how}")


def choices(state: State, powers: Collection[Power], moment: str) -> tuple[Choice, ...]:
    return tuple(
        Choice(USE + card.id, f"Use {card.name}", card.id, detail=card.use.gist(state, card.owner))
        for card in usable(state, powers, moment)
    )


def _show(state: State, card: Armament) -> tuple[Step[State], ...]:
    """Turn it up, and give the step that pays for it, unless it is free."""
    prelude, seat = state.prelude, state.seat_of(card.owner)
    prelude.armaments[card.player] = without(prelude.armaments[card.player], card)
    prelude.played[card.player] += (card,)
    state.spent |= {card.id}
    weight = Weight.EFFECT if state.battle else Weight.ACTION  # A battle is one entry of the log.
    state.emit(Did, seat, Deed.USE, "R7", f"uses {card.name}", weight, card=card.id)
    return (
        (Discard(seat, card.owner, card.cost, f"for {card.name}", rule="R7"),) if card.cost else ()
    )


def use(state: State, option: Option) -> None:
    card = armament_in(state.edition, option)
    assert card
    state.then(*_show(state, card), _TakesEffect(card))


@dataclass(frozen=True, slots=True)
class _TakesEffect(Step[State]):
    card: Armament

    def run(self, state: State) -> None:
        self.card.use.carry_out(state, self.card)


@dataclass(frozen=True, slots=True)
class ArmedDuel(Duel):
    """R11, R12: they belong to the power whose general commands (M10.5)."""

    def _powers(self, state: State) -> tuple[Power]:
        assert state.battle
        return (state.battle.sides[state.battle.right].power,)

    def options(self, state: State) -> tuple[Option, ...]:
        armaments = usable(state, self._powers(state), IN_BATTLE)
        return Duel.options(self, state) + tuple(USE + card.id for card in armaments)

    def choose(self, state: State, option: Option) -> None:
        if option.startswith(USE):
            use(state, option)
        else:
            Duel.choose(self, state, option)

    def why_not(self, state: State, option: Option) -> Refusal:
        if option.startswith(USE):
            return why_not_use(state, self._powers(state), IN_BATTLE, option)
        return Duel.why_not(self, state, option)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        more = choices(state, self._powers(state), IN_BATTLE)
        plain = self.worded(state, Duel.options(self, state), armed=bool(more))
        return replace(plain, choices=plain.choices + more)


@dataclass(frozen=True, slots=True)
class ArmedBid(Bid):
    """R17: `use louis_dor 7h` lays that card with the envoy. To others it is a card like any."""

    def _with_envoy(self, state: State) -> list[Choice]:
        hand, saved = state.hands[self.power], influence(state, self.power)
        plain = dict.fromkeys(FACES[c.id] for c in hand if not is_bid(c, state.politics.trump))
        return [
            Choice(
                f"{USE}{envoy.id} {card.id}",
                f"Bid {card.name} with {envoy.name}",
                card.id,
                detail=f"influence {saved + card.value}",
            )
            for envoy in usable(state, (self.power,), WITH_A_BID)
            for card in plain
        ]

    def options(self, state: State) -> tuple[Option, ...]:
        return Bid.options(self, state) + tuple(each.id for each in self._with_envoy(state))

    def choose(self, state: State, option: Option) -> None:
        if option.startswith(USE):
            state.politics = state.politics._replace(envoys=(*state.politics.envoys, self.power))
            option = f"bid {option.split()[-1]}"
        Bid.choose(self, state, option)

    def why_not(self, state: State, option: Option) -> Refusal:
        if option.startswith(USE):
            return why_not_use(state, (self.power,), WITH_A_BID, option)
        return Bid.why_not(self, state, option)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        plain = Bid.prompt(self, state, Bid.options(self, state))
        return replace(plain, choices=(*plain.choices, *self._with_envoy(state)))


@dataclass(frozen=True, slots=True)
class _RevealWithEnvoys(Reveal):
    def run(self, state: State) -> None:
        laid = _laid(state, state.politics.envoys)
        envoys = [card for card in laid if card.use.moment == WITH_A_BID]
        state.then(*[step for card in envoys for step in _show(state, card)])
        Reveal.run(self, state)


@dataclass(frozen=True, slots=True)
class ArmedAuction(Auction):
    def bidding(self, state: State) -> tuple[Step[State], ...]:
        bids = (ArmedBid(state.seat_of(power), power) for power in BIDDING_ORDER)
        return *bids, _RevealWithEnvoys()


def hide_envoys(state: State, seats: Collection[Seat]) -> None:
    """For a redeal: before the reveal, others' cards are taken to have gone without one."""
    if state.politics.bids:
        own = tuple(power for power in state.politics.envoys if state.seat_of(power) in seats)
        state.politics = state.politics._replace(envoys=own)
