"""Effects that join other effects: then, and, or, if, for each (B69, B71)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.words import capital, listed
from engine.ww2.countries import Country
from engine.ww2.effects.economy import Score
from engine.ww2.effects.targeting import OnSpace, PickSpace
from engine.ww2.parts import Condition, Effect, Party, Use
from engine.ww2.pending import Do
from engine.ww2.selectors import Pieces
from engine.ww2.state import CountryDecision, State


@dataclass(frozen=True, slots=True)
class InOrder(Effect):
    parts: tuple[Effect, ...]
    joint: str

    def text(self) -> str:
        return self.joint.join(part.text() for part in self.parts)

    def start(self, state: State, use: Use) -> None:
        state.then(*[Do(part, use) for part in self.parts])

    def possible(self, state: State, use: Use) -> bool:
        return any(part.possible(state, use) for part in self.parts)

    def achieves(self, state: State, use: Use) -> bool:
        return any(part.achieves(state, use) for part in self.parts)

    def points(self, state: State, use: Use) -> int:
        return sum(part.points(state, use) for part in self.parts)

    def victims(self, state: State, use: Use) -> tuple[Country, ...]:
        return tuple(victim for part in self.parts for victim in part.victims(state, use))


def then(*parts: Effect) -> InOrder:
    return InOrder(parts, ", then ")


def also(*parts: Effect) -> InOrder:
    """Parts whose order makes no difference."""
    if any(isinstance(part, If) for part in parts):
        return InOrder(parts, "; ")
    # Without "you", the country that discards would seem to score.
    return InOrder(parts, " and you " if isinstance(parts[-1], Score) else " and ")


@dataclass(frozen=True, slots=True)
class AnyOrder(Effect):
    """Parts joined by "and". No two of them can have a target in common, unless they are equal."""

    parts: tuple[OnSpace, ...]

    def text(self) -> str:
        if len(set(self.parts)) == 1:
            times = "twice" if len(self.parts) == 2 else f"{len(self.parts)} times"
            return f"up to {times}, {self.parts[0].text()}"
        return listed(part.text() for part in self.parts)

    def start(self, state: State, use: Use) -> None:
        PickSpace(use.you, self.parts, use, optional=True).run(state)

    def possible(self, state: State, use: Use) -> bool:
        return any(part.possible(state, use) for part in self.parts)

    def achieves(self, state: State, use: Use) -> bool:
        return any(part.achieves(state, use) for part in self.parts)


def both(first: OnSpace, second: OnSpace) -> AnyOrder:
    return AnyOrder((first, second))


def up_to(times: int, action: OnSpace) -> AnyOrder:
    return AnyOrder((action,) * times)


@dataclass(frozen=True, slots=True)
class OneOf(Effect):
    sides: tuple[Effect, ...]

    def text(self) -> str:
        texts = [side.text() for side in self.sides]
        return ", or ".join(texts) if " or " in "".join(texts) else listed(texts, "or")

    def start(self, state: State, use: Use) -> None:
        PickSide(use.you, self.sides, use).run(state)

    def possible(self, state: State, use: Use) -> bool:
        return any(side.possible(state, use) for side in self.sides)

    def achieves(self, state: State, use: Use) -> bool:
        return any(side.achieves(state, use) for side in self.sides)


def one_of(*sides: Effect) -> OneOf:
    return OneOf(sides)


@dataclass(frozen=True, slots=True)
class PickSide(CountryDecision):
    sides: tuple[Effect, ...]
    use: Use

    def _open(self, state: State) -> dict[Option, Effect]:
        return {
            f"choose {side.name().replace(' ', '_')}": side
            for side in self.sides
            if side.has_target(state, self.use)
        }

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(self._open(state))

    def choose(self, state: State, option: Option) -> None:
        self._open(state)[option].start(state, self.use)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        sides = self._open(state).items()
        choices = tuple(Choice(option, capital(side.text())) for option, side in sides)
        return Prompt(Asking.LIST, "Do which?", choices, self.use.card.id)


class _Delegating(Effect):
    """An effect that comes down to another one, or to none, as things stand."""

    __slots__ = ()

    def outcome(self, state: State, use: Use) -> tuple[Effect, Use] | None:
        raise NotImplementedError

    def start(self, state: State, use: Use) -> None:
        if found := self.outcome(state, use):
            found[0].start(state, found[1])

    def possible(self, state: State, use: Use) -> bool:
        found = self.outcome(state, use)
        return found is not None and found[0].possible(state, found[1])

    def achieves(self, state: State, use: Use) -> bool:
        found = self.outcome(state, use)
        return found is not None and found[0].achieves(state, found[1])

    def points(self, state: State, use: Use) -> int:
        found = self.outcome(state, use)
        return found[0].points(state, found[1]) if found else 0

    def victims(self, state: State, use: Use) -> tuple[Country, ...]:
        found = self.outcome(state, use)
        return found[0].victims(state, found[1]) if found else ()


@dataclass(frozen=True, slots=True)
class If(_Delegating):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None

    def text(self) -> str:
        text = f"if {self.condition.text()}, {self.effect.text()}"
        return f"{text}; otherwise {self.otherwise.text()}" if self.otherwise else text

    def outcome(self, state: State, use: Use) -> tuple[Effect, Use] | None:
        effect = self.effect if self.condition.holds(state, use) else self.otherwise
        return (effect, use) if effect else None


@dataclass(frozen=True, slots=True)
class ForEach(_Delegating):
    """C2: the effect happens once, with its numbers multiplied."""

    counting: Pieces
    effect: Effect

    def text(self) -> str:
        return f"for {self.counting.each()}, {self.effect.text()}"

    def outcome(self, state: State, use: Use) -> tuple[Effect, Use] | None:
        count = self.counting.count(state, use)
        return (self.effect, use._replace(times=count)) if count else None


@dataclass(frozen=True, slots=True)
class Let(_Delegating):
    """B72: another country acts, and makes the choices."""

    party: Party
    effect: Effect

    def text(self) -> str:
        return f"{self.party.short} may {self.effect.text().replace('your', 'its')}"

    def outcome(self, state: State, use: Use) -> tuple[Effect, Use]:
        return self.effect, use._replace(you=use.country(self.party))
