"""Effects that act on one space, and the decisions that aim them."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import DECLINING, SKIP, Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.words import capital
from engine.ww2 import tableau, unseen
from engine.ww2.card import AIR_POWER, BASIC, RULE, STATUS
from engine.ww2.countries import BY_SEAT, Country, piece_in
from engine.ww2.events import NotDone
from engine.ww2.parts import Effect, Use
from engine.ww2.selectors import Where
from engine.ww2.spaces import IDS, NAMES, SPACE, Space, Spaces, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Trigger

SPACE_OPTIONS = tuple(f"space {space_id}" for space_id in IDS)


class OnSpace(Effect):
    """A build, recruit, battle or elimination."""

    __slots__ = ()

    def area(self) -> Where:
        raise NotImplementedError

    def question(self) -> str:
        raise NotImplementedError

    def asks(self, state: State, use: Use) -> str:
        """The question, less any part of it that has no target now."""
        return self.question()

    def targets(self, state: State, use: Use) -> Spaces:
        raise NotImplementedError

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        """What forbids a space that lies within the card's `area`."""
        raise NotImplementedError

    def countries(self, state: State, use: Use, space: Space) -> list[Country]:
        """Whose piece it could place or remove in this target space."""
        raise NotImplementedError

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        raise NotImplementedError

    def noun(self, space: Space) -> str:
        """What it would place or remove there."""
        return piece_in(space).noun

    def requirement(self) -> str:
        """What a target must be, for a basic card that has none."""
        return self.text()

    def warning(self, state: State, use: Use, space: Space) -> str:
        return ""

    def has_target(self, state: State, use: Use) -> bool:
        return bool(self.targets(state, use))

    def options(self, state: State, use: Use) -> list[Option]:
        return [SPACE_OPTIONS[space] for space in members(self.targets(state, use))]

    def choice(self, state: State, use: Use, option: Option) -> Choice:
        space = SPACE[subject(option)]
        return Choice(
            option, NAMES[space], place=IDS[space], warning=self.warning(state, use, space)
        )

    def take(self, state: State, use: Use, option: Option) -> None:
        PickPiece(use.you, self, use, SPACE[subject(option)]).run(state)

    def possible(self, state: State, use: Use) -> bool:
        return self.has_target(state, use)

    def achieves(self, state: State, use: Use) -> bool:
        choices = (self.choice(state, use, option) for option in self.options(state, use))
        return not all(choice.warning for choice in choices)

    def start(self, state: State, use: Use) -> None:
        optional = use.card.kind not in (BASIC, AIR_POWER, RULE)  # B70
        PickSpace(use.you, (self,), use, optional).run(state)


def can_follow_up(state: State, use: Use, trigger: Trigger, *, only_tireless: bool = False) -> bool:
    """Whether another of this player's cards could answer his own build or battle.

    So could a teammate's that works by itself, which all can see. With `only_tireless`, only a
    card counts that can be used again and again.
    """
    own_deed = trigger.cause.controller is use.you
    cards = tableau.answering(state, trigger.window, trigger.cause)
    if use.lucky is not None:
        cards = tuple([card for card in cards if card.kind not in unseen.FACE_DOWN])
    if use.lucky:
        cards += unseen.could_have_ready(state, use.you)
    return any(
        (card.owner.team is use.you.team if card.automatic else own_deed and card.owner is use.you)
        and card is not use.card
        and card not in state.used_this_turn
        and not (only_tireless and (card.kind is not STATUS or card.once_per_turn))
        and card.when is not None
        and trigger.window in card.when.windows
        and card.when.fits(state, Use(card, card.owner, trigger))
        for card in cards
    )


@dataclass(frozen=True, slots=True)
class PickSpace(CountryDecision):
    """Aim one of `parts`; the others follow. Declining ends them all (B69, B70)."""

    parts: tuple[OnSpace, ...]
    use: Use
    optional: bool
    begun: bool = False  # An earlier part was done, so the log need not explain an end.

    def options(self, state: State) -> tuple[Option, ...]:
        options = self.parts[0].options(state, self.use)
        for part in self.parts[1:]:
            options += [each for each in part.options(state, self.use) if each not in options]
        if options and self.optional:
            options.append(SKIP)
        return tuple(options)

    def _part_for(self, state: State, option: Option) -> int:
        for index, part in enumerate(self.parts[:-1]):
            if option in part.options(state, self.use):
                return index
        return len(self.parts) - 1

    def choose(self, state: State, option: Option) -> None:
        if option == SKIP:
            if not self.begun:
                state.emit(NotDone, self.country, self.parts[0], declined=True)
            return
        index = self._part_for(state, option)
        if others := self.parts[:index] + self.parts[index + 1 :]:
            state.then(PickSpace(self.country, others, self.use, self.optional, begun=True))
        self.parts[index].take(state, self.use, option)

    def skip(self, state: State) -> None:
        if not self.begun:
            state.emit(NotDone, self.country, self.parts[0])

    def why_not(self, state: State, option: Option) -> Refusal | None:
        use, card = self.use, self.use.card
        if option in DECLINING and not self.optional:
            return Refusal("B70", "this cannot be declined now")
        if not option.startswith("space "):
            return None
        if (space := SPACE.get(subject(option))) is None:
            return Refusal("", "there is no such space")
        refusals = [
            part.why_not(state, use, space)
            for part in self.parts
            if part.area().spaces(state, use) >> space & 1
        ]
        if refusals:
            return refusals[0]
        areas = " or ".join(dict.fromkeys(part.area().text() for part in self.parts))
        if areas == "there":
            areas = f"in {the(use.trigger.space)}"
        return Refusal(card.id, f"{card.name} works only {areas}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(
            Choice(SKIP, "Decline")
            if option == SKIP
            else self.parts[self._part_for(state, option)].choice(state, self.use, option)
            for option in options
        )
        questions = dict.fromkeys(
            part.asks(state, self.use) for part in self.parts if part.has_target(state, self.use)
        )
        text = f"{capital(' or '.join(questions))} where?"
        return Prompt(Asking.PLACE, text, choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class PickPiece(CountryDecision):
    """Whose piece, where several countries' would do (B36, B41, B72)."""

    effect: OnSpace
    use: Use
    space: Space

    def options(self, state: State) -> tuple[Option, ...]:
        countries = self.effect.countries(state, self.use, self.space)
        return tuple([f"country {country.seat}" for country in countries])

    def choose(self, state: State, option: Option) -> None:
        self.effect.hit(state, self.use, self.space, BY_SEAT[subject(option)])

    def skip(self, state: State) -> None:
        self.effect.hit(state, self.use, self.space, None)  # B38

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        noun = self.effect.noun(self.space)
        choices = tuple(
            Choice(option, f"{BY_SEAT[subject(option)].adjective} {noun}") for option in options
        )
        text = f"Whose {noun} in {the(self.space)}?"
        return Prompt(Asking.LIST, text, choices, self.use.card.id, IDS[self.space])
