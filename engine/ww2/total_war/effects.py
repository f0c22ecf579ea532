"""Total War's variations on the base game's effects."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.words import counted, listed
from engine.ww2 import tableau
from engine.ww2.countries import Country, piece_in
from engine.ww2.effects.economy import FORCED, ChangeDiscards, cards_lost, mill
from engine.ww2.effects.fighting import Eliminate, Save, Shield
from engine.ww2.effects.other_cards import Cancel
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.hand import Discard
from engine.ww2.parts import YOU, Effect, Use
from engine.ww2.pending import Do, amend, pending_use, pending_victims
from engine.ww2.selectors import Named, pieces
from engine.ww2.spaces import Space, Spaces, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.total_war.selectors import air_forces

_MORE_THAN_ANY_ATTACK = 99


@dataclass(frozen=True, slots=True)
class BuildThen(Build):
    """What follows happens only if a piece is built, and "that space" is where."""

    afterwards: Effect = field(kw_only=True)

    def text(self) -> str:
        return f"{Build.text(self)}; if you do, {self.afterwards.text()}"

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        state.then(Do(self.afterwards, use._replace(trigger=use.trigger._replace(space=space))))
        Build.hit(self, state, use, space, country)


@dataclass(frozen=True, slots=True)
class RecruitElsewhere(Recruit):
    """Never where the piece already stands, so that twice means in two spaces."""

    def _standing(self, state: State, use: Use, country: Country) -> Spaces:
        return 0


@dataclass(frozen=True, slots=True)
class ShieldArea(Shield):
    """B43, for armies that arrive later in the turn too."""

    where: Named = field(kw_only=True)

    def text(self) -> str:
        return "none of your armies in those spaces can be removed this turn"

    def start(self, state: State, use: Use) -> None:
        state.shielded[use.you] |= self.where.fixed
        names = listed(map(the, members(self.where.fixed)))
        state.emit(
            Did, use.you.seat, Deed.PROTECT, "B43", f"keeps its armies in {names} for this turn"
        )


@dataclass(frozen=True, slots=True)
class SaveUnlessPaid(Save):
    """W15"""

    cards: int = field(kw_only=True)

    def text(self) -> str:
        return f"{Save.text(self)}, unless the attacker discards {self.cards} from hand"

    def start(self, state: State, use: Use) -> None:
        state.then(PayOrSpare(use.trigger.cause.controller, self.cards, use))


@dataclass(frozen=True, slots=True)
class PayOrSpare(CountryDecision):
    cards: int
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        can_pay = len(state.hands[self.country]) >= self.cards  # B80
        return ("choose spare", "choose discard")[: 1 + can_pay]

    def choose(self, state: State, option: Option) -> None:
        if option == "choose spare":
            Save().start(state, self.use)
        else:
            wording = "Discard {} to press the attack."
            state.then(Discard(self.country, FORCED, wording, "B78", self.cards, self.use))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        space = self.use.trigger.space
        labels = (
            f"Let the {piece_in(space).noun} in {the(space)} survive",
            f"Discard {self.cards} from hand, and press the attack",
        )
        choices = tuple(map(Choice, options, labels))
        return Prompt(Asking.LIST, "Take which loss?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class CancelAndIgnore(Cancel):
    """W7"""

    def text(self) -> str:
        return "that card has no effect, now or for the rest of this turn"

    def start(self, state: State, use: Use) -> None:
        assert use.trigger.card is not None
        Cancel.start(self, state, use)
        tableau.ignore(state, use.trigger.card)


@dataclass(frozen=True, slots=True)
class DiscardNothing(ChangeDiscards):
    """W6"""

    by: int = -_MORE_THAN_ANY_ATTACK

    def text(self) -> str:
        return "you discard nothing for it"


@dataclass(frozen=True, slots=True)
class Escort(Effect):
    """B79: each target discards more for each of your air forces near its home."""

    steps: int
    cards: int = 1

    def text(self) -> str:
        near = f"within {self.steps} spaces of its home"
        return f"each target discards {self.cards} more for each of your air forces {near}"

    def _changes(self, state: State, use: Use) -> tuple[tuple[Country, int], ...]:
        board, found = state.board, []
        for victim in pending_victims(state, use.trigger.card):
            near = board.within(self.steps, 1 << board.home(victim), use.you.team)
            if escorts := (near & board.air[use.you]).bit_count():
                found.append((victim, escorts * self.cards))
        return tuple(found)

    def possible(self, state: State, use: Use) -> bool:
        return bool(self._changes(state, use))

    def start(self, state: State, use: Use) -> None:
        if attack := pending_use(state, use.trigger.card):
            amend(state, attack._replace(changes=attack.changes + self._changes(state, use)))


@dataclass(frozen=True, slots=True)
class MillOrLosePiece(Effect):
    """B80, W6: each victim in turn takes one of two losses."""

    among: tuple[Country, ...]
    cards: int

    def text(self) -> str:
        who = listed(country.short for country in self.among)
        losses = f"discard {self.cards} from its deck or lose an army, navy or air force"
        return f"each of {who} chooses to {losses}"

    def victims(self, state: State, use: Use) -> tuple[Country, ...]:
        return self.among

    def start(self, state: State, use: Use) -> None:
        state.then(*[PickAnyLoss(victim, self.cards, use) for victim in self.among])


@dataclass(frozen=True, slots=True)
class PickAnyLoss(CountryDecision):
    cards: int
    use: Use

    def _losses(self, state: State) -> dict[Option, Eliminate]:
        losses = {
            "choose eliminate": _Forfeit(pieces(self.country)),
            "choose air_force": _Forfeit(air_forces(self.country)),
        }
        return {option: loss for option, loss in losses.items() if loss.has_target(state, self.use)}

    def options(self, state: State) -> tuple[Option, ...]:
        return "choose discard", *self._losses(state)

    def choose(self, state: State, option: Option) -> None:
        if loss := self._losses(state).get(option):
            state.then(PickSpace(self.country, (loss,), self.use, optional=False))
        else:
            mill(state, self.use, self.country, self.cards)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = counted(cards_lost(self.use, self.country, self.cards), "card")
        labels = {
            "choose discard": f"Discard {cards} from your deck",
            "choose eliminate": "Lose an army or navy",
            "choose air_force": "Lose an air force",
        }
        choices = tuple(Choice(option, labels[option]) for option in options)
        return Prompt(Asking.LIST, "Take which loss?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class _Forfeit(Eliminate):
    """An elimination that its victim aims."""

    def question(self) -> str:
        return f"lose {replace(self.prey, owners=(YOU,)).some()}"
