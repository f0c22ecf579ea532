"""Sharing out, losing and transferring troops (M3.6, M9), with what others learn from it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.core.contract import Asking, Choice, Option, Prompt, Seat, Share
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.shuffle import derived_seed
from engine.core.words import counted
from engine.maria.board import OFF_MAP
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.events import Transferred, TroopsGiven, TroopsLost
from engine.maria.memory import Slots, Split
from engine.maria.payment import Pay
from engine.maria.powers import Power
from engine.maria.state import Force, PowerDecision, Stage, State


def split_of(state: State, power: Power) -> Split:
    return tuple([state.troops[general.number] for general in state.edition.generals[power]])


def room(state: State, power: Power) -> int:
    """How many more troops its generals on the map can take. Everyone can work it out."""
    return MOST_TROOPS * len(state.generals(power)) - sum(split_of(state, power))


def slots_of(state: State, generals: Sequence[Piece]) -> Slots:
    return tuple([state.edition.generals[each.power].index(each) for each in generals])


def _by_power(force: Force) -> list[Force]:
    mixed = force[0].power is not force[-1].power
    return [(general,) for general in force] if mixed else [force]


def bounds(state: State, force: Force) -> tuple[int, int]:
    """The fewest and the most troops that these generals can have, on public facts."""
    each = [state.memory[own[0].power].bounds(slots_of(state, own)) for own in _by_power(force)]
    return sum(least for least, _ in each), sum(most for _, most in each)


def reveal(state: State, force: Force) -> int:
    """M10.6. In a mixed stack each power shows its own troops."""
    for own in _by_power(force):
        power, troops = own[0].power, sum(state.troops[each.number] for each in own)
        state.memory[power] = state.memory[power].within(slots_of(state, own), troops, troops)
    return sum(state.troops[general.number] for general in force)


def note_stack(state: State, force: Force) -> None:
    """M14.3: nobody sees a transfer, so two generals of one power may have made any."""
    if len(force) == 2 and (power := force[0].power) is force[1].power:
        state.memory[power] = state.memory[power].pooled(slots_of(state, force))


def after_losses(troops: Split, loss: int) -> Split:
    """M9.5, with the commander's troops first."""
    left = list(troops)
    for floor in (1, 0):
        for place in reversed(range(len(left))):
            taken = min(loss, max(0, left[place] - floor))
            left[place] -= taken
            loss -= taken
    return tuple(left)


def lose(state: State, force: Force, loss: int, why: str) -> None:
    """M9.2, M9.5. Everyone learns how many troops were lost, and who was eliminated."""
    city = state.at[force[0].number]
    before = tuple(state.troops[general.number] for general in force)
    after = after_losses(before, loss)
    for own in _by_power(force):
        _remember_loss(state, force, own, before, loss)
    for general, troops in zip(force, after, strict=True):
        state.troops[general.number] = troops
    eliminated = tuple(general for general in force if not state.troops[general.number])
    for general in eliminated:
        state.lift(general)
        state.face_down &= ~(1 << general.number)
    note_stack(state, state.forces.get(city, ()))
    seat, lost = state.seat_of(force[0].power), sum(before) - sum(after)
    state.emit(TroopsLost, seat, state.board.towns[city], force, lost, eliminated, why)


def _remember_loss(state: State, force: Force, own: Force, before: Split, loss: int) -> None:
    start = force.index(own[0])
    end = start + len(own)

    def outcome(troops: Split) -> tuple[Split, tuple[int, ...]]:
        """What these troops would have become, and what would have been seen of it."""
        after = after_losses(before[:start] + troops + before[end:], loss)
        return after[start:end], (sum(troops) - sum(after[start:end]), *map(bool, after))

    def change(troops: Split) -> Split | None:
        after, signs = outcome(troops)
        return after if signs == seen else None

    power, (_, seen) = own[0].power, outcome(before[start:end])
    state.memory[power] = state.memory[power].changed(slots_of(state, own), change)


def deal_anew(state: State, seats: Collection[Seat]) -> None:
    for power in state.powers:
        if state.seat_of(power) not in seats:
            split = state.memory[power].pick(derived_seed(state.seed, "troops", power.id))
            for general, troops in zip(state.edition.generals[power], split, strict=True):
                state.troops[general.number] = troops


def evenly(troops: Sequence[int], more: int) -> list[int]:
    """Who gets each of `more` troops, if the weakest always does."""
    troops, takers = list(troops), []
    for _ in range(more):
        takers.append(troops.index(min(troops)))
        troops[takers[-1]] += 1
    return takers


@dataclass(frozen=True, slots=True)
class ShareOut(PowerDecision):
    """Give `left` troops to generals on the map, one at a time and in secret."""

    left: int
    rule: str
    begun: bool = False

    secret = True

    def takers(self, state: State) -> list[Piece]:
        return state.generals(self.power)

    def run(self, state: State) -> None:
        """With one general, or only just enough room, everyone knows the answer."""
        if not self.begun and (len(self.takers(state)) < 2 or self.left == room(state, self.power)):
            for _ in range(self.left):
                self._give(state, self.options(state)[0])
        elif self.left:
            PowerDecision.run(self, state)

    def options(self, state: State) -> tuple[Option, ...]:
        generals = self.takers(state)
        return tuple(f"troop {g.id}" for g in generals if state.troops[g.number] < MOST_TROOPS)

    def choose(self, state: State, option: Option) -> None:
        self._give(state, option)
        # Asked again at once, not by the stack, so that several seats can do this together.
        replace(self, left=self.left - 1, begun=True).run(state)

    def _give(self, state: State, option: Option) -> None:
        general = state.edition.by_id[subject(option)]
        state.troops[general.number] += 1
        slots = slots_of(state, self.takers(state))
        state.memory[self.power] = state.memory[self.power].with_one_more(slots)
        if len(state.edition.generals[self.power]) > 1:
            state.emit(TroopsGiven, self.by, (general,))

    def why_not(self, state: State, option: Option) -> Refusal:
        general = state.edition.by_id.get(subject(option))
        if not option.startswith("troop ") or general is None:
            return Refusal(self.rule, f"{counted(self.left, 'troop')} must still be shared out")
        if general not in state.generals(self.power):
            return Refusal(
                self.rule, f"{general.name} is no {self.power.adjective} general in play"
            )
        return Refusal("M9.1", f"{general.name} already has {MOST_TROOPS} troops")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        generals = self.takers(state)
        troops = [state.troops[general.number] for general in generals]
        shares = tuple(
            Share(f"troop {general.id}", general.name, has, MOST_TROOPS)
            for general, has in zip(generals, troops, strict=True)
        )
        choices = tuple(
            Choice(share.option, f"Give {share.label} a troop", piece=subject(share.option))
            for share in shares
            if share.option in options
        )
        if state.stage is Stage.SETUP:
            total = state.edition.troops[self.power]
            text = f"Share out {total} {self.power.adjective} troops."
        else:
            text = f"Share out {counted(self.left, f'new {self.power.adjective} troop')}."
        return Prompt(
            Asking.SHARE,
            text,
            choices,
            amount=self.left,
            shares=shares,
            owner=self.power.id,
            suggested=tuple(shares[taker].option for taker in evenly(troops, self.left)),
        )


# Transfers are free actions: `transfer friedrich schwerin 2`.

TRANSFER = "transfer "
_AMOUNTS = {str(troops): troops for troops in range(1, MOST_TROOPS + 1)}


def _parsed(state: State, option: Option) -> tuple[Piece, Piece, int] | None:
    words, pieces = option.split(" ")[1:], state.edition.by_id
    if len(words) == 3 and words[0] in pieces and words[1] in pieces and words[2] in _AMOUNTS:
        return pieces[words[0]], pieces[words[1]], _AMOUNTS[words[2]]
    return None


def why_no_transfers(state: State, seats: Collection[Seat]) -> Refusal | None:
    """M9.4, for the player of these seats."""
    decisions = [state.asked[seat][0] for seat in seats if seat in state.asked]
    if not decisions:
        return Refusal("M9.4", "troops are transferred only while you have a decision to make")
    if state.battle:
        return Refusal("M9.4", "no troops are transferred during a battle or its retreat")
    if any(isinstance(decision, ShareOut) for decision in decisions):
        return Refusal("M9.4", "finish sharing out troops first")
    # Others would see it, as a break in the log's line for the payment.
    if any(isinstance(decision, Pay) and decision.paid for decision in decisions):
        return Refusal("M9.4", "finish the payment first")
    return None


def why_not_transfer(state: State, seats: Collection[Seat], option: Option) -> Refusal | None:
    if not (parsed := _parsed(state, option)):
        return Refusal("M9.3", "name two generals and a number, as in 'transfer karl traun 2'")
    giver, taker, troops = parsed
    city = state.at[giver.number]
    if state.seat_of(giver.power) not in seats:
        return Refusal("M9.3", f"{giver.name} is not yours")
    if giver.power is not taker.power:
        return Refusal("M9.3", f"{giver.name} and {taker.name} serve different powers")
    if giver == taker or city == OFF_MAP or city != state.at[taker.number]:
        return Refusal("M9.3", f"{giver.name} and {taker.name} do not form a stack")
    if refusal := why_no_transfers(state, seats):
        return refusal
    if state.troops[giver.number] <= troops:
        return Refusal("M9.3", f"{giver.name} must keep at least 1 troop")
    if state.troops[taker.number] + troops > MOST_TROOPS:
        return Refusal("M9.3", f"{taker.name} would have more than {MOST_TROOPS} troops")
    return None


def transfer(state: State, option: Option) -> None:
    parsed = _parsed(state, option)
    assert parsed
    giver, taker, troops = parsed
    state.troops[giver.number] -= troops
    state.troops[taker.number] += troops
    state.emit(Transferred, state.seat_of(giver.power), giver, taker, troops)
