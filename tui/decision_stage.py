"""One question of a decision, with its options laid out as the entries of the hand pane."""

from collections import Counter
from dataclasses import dataclass, field

from engine.core.contract import DECLINING, PASS, Asking, Choice, Option, Prompt
from tui.widgets.presenter import Hand

DISCARDING = ("discard", "discard_top", "give_up_top")


def verb_of(choice: Choice) -> str:
    return choice.id.partition(" ")[0]


@dataclass(frozen=True, slots=True)
class Entry:
    """A card or other option in the hand pane. With no choice it is dimmed."""

    card: str | None
    choice: Choice | None = None

    @property
    def empty(self) -> bool:
        return self.card is None and self.choice is None


def _unfit(entry: Entry, prompt: Prompt) -> tuple[bool, ...]:
    """Lowest for the entry that should be selected at first."""
    doubtful = entry.choice is not None and bool(entry.choice.warning)
    return entry.choice is None, entry.card not in prompt.pool, doubtful


@dataclass(slots=True)
class Stage:
    """One question of the gesture."""

    draft: tuple[Option, ...]
    prompt: Prompt
    entries: list[Entry]
    from_hand: bool  # The entries begin with the slots of the hand.
    selected: int = 0
    marks: list[int] = field(default_factory=list)
    aim: int = 0  # Among the targets.


def stage_for(draft: tuple[Option, ...], prompt: Prompt, hand: Hand) -> Stage:
    """Lay the options out. Cards of the hand keep their places, whatever is being asked."""
    main = [
        choice
        for choice in prompt.choices
        if choice.id not in DECLINING
        and (prompt.asking is Asking.MARK or verb_of(choice) not in DISCARDING)
    ]
    if prompt.asking is Asking.PLACE:
        return Stage(draft, prompt, [], from_hand=False)
    slots = hand.cards
    pool: Counter[str | None] = Counter(prompt.pool)
    in_order = prompt.asking is Asking.MARK and all(verb_of(each) == "top" for each in main)
    from_hand = prompt.asking in (Asking.CARD, Asking.MARK) and not in_order
    from_hand &= not pool - Counter(slots) and all(verb_of(each) != "take" for each in main)
    cards = slots if from_hand else prompt.pool
    by_card: dict[str | None, Choice] = {
        choice.card: choice for choice in reversed(main) if choice.card in prompt.pool
    }
    entries = []
    for card in cards:  # A drafted card has left the pool, and is dimmed in its place.
        entries.append(Entry(card, by_card.get(card) if pool[card] > 0 else None))
        pool[card] -= 1
    entries += [Entry(choice.card, choice) for choice in main if choice.card not in prompt.pool]
    selected = min(range(len(entries)), key=lambda i: _unfit(entries[i], prompt), default=0)
    # An unthinking Enter should spend no card.
    if prompt.asking is Asking.REACT or prompt.suggested == (PASS,):
        entries.append(Entry(None, prompt.choices[-1]))
        selected = len(entries) - 1
    return Stage(draft, prompt, entries, from_hand, selected)
