"""What a typed line may mean: values for the selected field, or a field's name and its values."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from engine.core.likeness import shortens
from tui.editor.editing import Editing
from tui.editor.fields import MOST_READINGS, Edit, Field, likeliest
from tui.editor.values import Match, words


class Claim(IntEnum):
    """The strongest first."""

    WHOLE_VALUE = auto()  # The line is nothing but the name of a value.
    WHOLE_FIELD = auto()  # It begins with a whole word of a field's name.
    WHOLE_WITH_MORE = auto()  # As in `prag 7`.
    BEGINNING = auto()  # Of a value, or of a field that is given one.
    GOING = auto()  # The beginning of a field's name, alone.
    GUESS = auto()


class Reading(NamedTuple):
    fields: tuple[Field, ...]  # Several, where values run on into the next ones.
    edits: tuple[Edit, ...] = ()  # One for each. With none it only goes to the field.
    is_named: bool = False

    @property
    def words(self) -> str:
        if not self.edits:
            return self.fields[0].title
        told = [f"{a.label}: {b.words}" for a, b in zip(self.fields, self.edits, strict=True)]
        return f"{self.fields[0].section}: {', '.join(told)}"


def read(editing: Editing, text: str) -> tuple[list[Reading], int]:
    """The likeliest first, and how many of them are as likely as the first."""
    ranked: list[tuple[tuple[int, ...], bool, Reading]] = []
    for each in _values(editing, editing.field, text):
        ranked.append(((_claim(each, text), _match(each)), False, each))
    for field in editing.fields:
        ranked += _by_name(editing, field, text.split())
    ranked.sort(key=lambda each: (each[0][0], each[1:2], each[0]))
    best: dict[bool, tuple[int, ...]] = {}  # A value and a field's name compare by claim alone.
    for rank, is_named, _ in ranked:
        if rank[0] == ranked[0][0][0]:
            best.setdefault(is_named, rank)
    rivals = [each for rank, is_named, each in ranked if rank == best.get(is_named)]
    others = [each for rank, is_named, each in ranked if rank != best.get(is_named)]
    return rivals + others, len(rivals)


def _match(reading: Reading) -> Match:
    return max(each.match for each in reading.edits)


def _claim(reading: Reading, text: str) -> Claim:
    match, value = _match(reading), reading.edits[0].value
    if match != Match.WHOLE:
        return Claim.BEGINNING if match < Match.PART else Claim.GUESS
    return Claim.WHOLE_VALUE if value and value.is_called(text) else Claim.WHOLE_WITH_MORE


def _values(editing: Editing, first: Field, text: str) -> list[Reading]:
    """Text that is too much for one field runs on into those that are asked for next."""
    edits, parts = first.edits(editing.data, text), first.parts(text)
    single = [Reading((first,), (each,)) for each in edits]
    if likeliest(edits) or not parts[1:]:
        return single
    fields = [first, *editing.needed_after(first)][: len(parts)]
    if len(fields) < len(parts) or not all(each.parts(text) for each in fields[:-1]):
        return single
    runs: list[tuple[Edit, ...]] = [()]
    for field, part in zip(fields, parts, strict=True):
        runs = [
            (*run, edit)
            for run in runs[:MOST_READINGS]
            for edit in likeliest(field.edits(run[-1].data if run else editing.data, part))
        ]
    return [Reading(tuple(fields), run) for run in runs] + single


def _by_name(
    editing: Editing, field: Field, typed: list[str]
) -> Iterator[tuple[tuple[int, ...], bool, Reading]]:
    """A section's name, a label's, or both. A value can only follow a label."""
    first, label = editing.fields_of(field.section)[0], words(field.label)
    section = [*words(field.section), *first.path[1:2]]  # A country's id is in its paths.
    for cut in range(len(typed), 0, -1):
        name, rest = words(" ".join(typed[:cut])), " ".join(typed[cut:])
        if not (name and typed[cut - 1][0].isalpha()):
            continue
        has_section = shortens(name[:1], section) and shortens(name[1:], label)
        if has_section and not name[1:] and not rest and field is first:
            is_whole = name[0] in section
            yield (Claim.WHOLE_FIELD if is_whole else Claim.GOING, -1), True, Reading((field,))
            return
        has_section = has_section and bool(name[1:])
        own = name[1:] if has_section else name
        if not shortens(own, label):
            continue
        is_whole = any(word in label for word in own)
        claim = Claim.WHOLE_FIELD if is_whole else Claim.BEGINNING if rest else Claim.GOING
        shortened = sum(word not in (*label, *section) for word in name)
        is_elsewhere = not has_section and field.section != editing.field.section
        rank = claim, shortened, len(label) - len(own), is_elsewhere
        if not rest:
            yield rank, True, Reading((field,))
        for each in _values(editing, field, rest) if rest else ():
            match = _match(each)
            weak = (Claim.GUESS,) if match >= Match.PART and not is_whole else rank[:1]
            yield (*weak, *rank[1:], match), True, each._replace(is_named=True)
        return
