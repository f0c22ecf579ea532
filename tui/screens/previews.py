"""What the selection would do: the card's text, its outcome, and its targets by what they gain."""

from collections.abc import Sequence
from typing import Any

from engine.core.contract import Choice
from tui.drawing.text import Row, Span, clip, packed, width, wrap
from tui.play.drafts.base import MoveDraft
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.drafts.staged import StagedDraft
from tui.widgets.cards import Face
from tui.widgets.presenter import Presenter


def outcome(stage: MoveDraft, choice: Choice | None, presenter: Presenter[Any]) -> Row:
    if choice is None:
        return []
    if choice.warning:
        return [(f"! {choice.warning}" if choice.place else "! would achieve nothing now", "warn")]
    return presenter.consequences(stage.view, stage.seat, choice, stage.preview(choice.id))


def note(decision: StagedDraft, presenter: Presenter[Any]) -> Row:
    """What the choice in focus would do."""
    if decision.focus:
        return outcome(decision.stage, decision.focus, presenter)
    if any(entry.choice for entry in decision.entries) and (refusal := decision.why_dimmed()):
        return [(f"✗ {refusal.short}", "warn")]
    return presenter.aside(decision.view, decision.seat, decision.prompt, len(decision.marks))


def card_rows(face: Face, columns: int, height: int) -> list[Row]:
    """Its name is left out sooner than any of its text."""
    text: Row = [(face.text, "text")]
    named = wrap([(f"{face.name}  ", "bold lit"), *text], columns)
    return named if len(named) <= height or not face.text else wrap(text, columns)


def _letter(target: Target) -> Span:
    return f" {target.letter or '·'} ", "bold #ffffff on hint"


def _is_dull(gain: Sequence[Span]) -> bool:
    return all(style == "dim" for _, style in gain)


def _target_row(
    stage: PlaceDraft,
    target: Target,
    presenter: Presenter[Any],
    aimed: bool,
    *,
    short: bool = False,
    bare: bool = False,
) -> Row:
    place = presenter.places[target.place]
    name = place.short if short and place.short and not aimed else place.name
    label = target.choice.label.replace(place.name, name + place.badge)
    holders = [] if bare else presenter.holders(stage.view, target.place)
    return [
        ("►" if aimed else "", "lit"),
        _letter(target),
        (f" {label}", "bold lit" if aimed else "text"),
        *([(" (", "dim"), *holders, (")", "dim")] if holders else []),
    ]


def _by_gain(
    stage: PlaceDraft, presenter: Presenter[Any], aimed: Target | None, *, short: bool = False
) -> list[tuple[Sequence[Span], Target]]:
    groups: dict[tuple[Span, ...], list[Target]] = {}
    for target in stage.targets:
        if not target.choice.warning:
            preview = stage.preview(target.choice.id)
            gain = presenter.gain(stage.view, stage.seat, preview, short=short)
            groups.setdefault(tuple(gain), []).append(target)
        elif target is aimed:
            groups[(("Achieves nothing", "warn"),)] = [target]
    return [(gain, target) for gain in groups for target in groups[gain]]


def target_rows(
    decision: StagedDraft, presenter: Presenter[Any], columns: int, height: int
) -> list[Row]:
    """As many useful ones as fit, the best first, and always the one aimed at."""
    stage = decision.aiming
    if stage is None or height < 1:
        return []
    aimed = stage.aimed if stage is decision.stage else None
    ranked = _by_gain(stage, presenter, aimed)

    def rows(
        count: int, *, short: bool = True, bare: bool = True, terse: bool = False
    ) -> list[Row]:
        parts: list[Row] = []
        left_out: list[Sequence[Span]] = []
        told: Sequence[Span] = ()
        for index, (gain, target) in enumerate(ranked):
            if index >= count and target is not aimed:
                left_out.append(gain)
                continue
            plain = bare and _is_dull(gain) and target is not aimed
            row = _target_row(stage, target, presenter, target is aimed, short=short, bare=plain)
            parts.append(row if gain == told else [*gain, (": ", "dim"), *row])
            told = gain
        if left_out:
            alike = not terse and len(set(left_out)) == 1 and left_out[0] != told
            lead = [*left_out[0], (": ", "dim")] if alike else []
            same = ", the same" if not terse and set(left_out) == {told} else ""
            parts.append([*lead, (f"{len(left_out)} more{same}", "dim")])
        return packed(parts, columns, "  ")

    for short in (False, True):
        if len(found := rows(len(ranked), short=short, bare=False)) <= height:
            return found
    if len(rows(sum(not _is_dull(gain) for gain, _ in ranked))) > height:
        # Gains are shortened before a target that has one is left out.
        ranked = _by_gain(stage, presenter, aimed, short=True)
    for count in range(len(ranked), 0 if aimed is None else -1, -1):
        if len(found := rows(count)) <= height:
            return found
    # The count of the others is whole or absent.
    return [clip(row, columns) for row in rows(0 if aimed else 1, terse=True)[:1] if width(row)]
