"""The prompt line and the hand pane while a person decides."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.core.contract import Asking, Choice
from engine.core.words import capital
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, joined, width, wrap
from tui.play.drafts.base import Doubt, MoveDraft
from tui.play.drafts.cards import CardDraft, Hand, MarkDraft
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.drafts.staged import StagedDraft
from tui.play.geometry import Place
from tui.widgets.cards import Face, digit_of, draw_card, draw_card_row, draw_list
from tui.widgets.presenter import Presenter

_CARD_COLUMNS = 23  # What a card needs to be shown side by side with others.
_OTHERS_COLUMNS = 28
WIDE = 150  # From here on, a whole hand lies open.


def draw_prompt(box: Box, decision: StagedDraft, presenter: Presenter[Any]) -> None:
    left, right, _ = _prompt_line(decision, presenter, box.width)
    line = box.fill("raised")
    line.write(0, 0, left)
    line.write_right(0, right, 1)


def draw_entries(
    box: Box, decision: StagedDraft, presenter: Presenter[Any], click: Callable[[int], object]
) -> None:
    note = _note(decision, presenter)
    listing, wide = decision.listing, box.width >= WIDE
    if listing is None:
        targets = decision.targets
        places = [
            Face(each.choice.label, digit=each.letter, selected=each.choice is decision.focus)
            for each in targets
        ]
        card = _card_at_work(decision, presenter, note)
        _draw_answers(box, card, places, lambda index: decision.aim_at(targets[index]))
        return
    marking = listing.prompt.asking is Asking.MARK
    faces = [
        _face(
            decision, listing, index, presenter, not marking and (wide or index == listing.selected)
        )
        for index in range(len(listing.entries))
    ]
    if listing is not decision.stage and (drafted := faces[listing.selected]):
        faces[listing.selected] = replace(drafted, note=note)
    if listing.prompt.asking is Asking.LIST:
        card = _card_at_work(decision, presenter, note)
        _draw_answers(box, card, [face for face in faces if face], click)
        return
    if listing.prompt.asking is Asking.REACT and not wide:
        _, _, noted = _prompt_line(decision, presenter, box.width)
        _draw_reactions(box, [face for face in faces if face], [] if noted else note, click)
        return
    hand = decision.hand if listing.from_hand else Hand((), "Cards")
    cards = sum(entry.card in listing.prompt.pool for entry in listing.entries)
    draw_hand(box, hand, faces, len(hand.cards) or cards, click)


def draw_hand(
    box: Box, hand: Hand, faces: list[Face | None], cards: int, click: Callable[[int], object]
) -> None:
    """The first `cards` faces side by side if there is room, and else a list with one card open."""
    others = [face for face in faces[cards:] if face]
    room = box.width - _OTHERS_COLUMNS * bool(others)
    if hand.footers or (0 < cards * _CARD_COLUMNS <= room and box.width >= WIDE):
        row, rest = box.split_left(room if hand.footers else min(room, cards * 40))
        draw_card_row(row, faces[:cards], click)
        if others:
            draw_list(rest.part(0, 0, 60), "Or", "", others, lambda index: click(cards + index))
        return
    present = [face for face in faces if face]
    listing, detail = box.split_left(max(44, box.width * 11 // 20))
    draw_list(listing, hand.title, hand.note, present, click)
    if opened := next((face for face in present if face.selected), None):
        draw_card(detail, replace(opened, digit=""))
    else:
        detail.frame()


def hand_faces(presenter: Presenter[Any], hand: Hand) -> list[Face | None]:
    """A hand that is only there to be looked at."""
    footers = hand.footers or ("",) * len(hand.cards)
    return [
        replace(presenter.face(presenter.game.card(card)), usable=False, footer=footer)
        if card
        else None
        for card, footer in zip(hand.cards, footers, strict=True)
    ]


def _face(
    decision: StagedDraft, stage: CardDraft, index: int, presenter: Presenter[Any], noted: bool
) -> Face | None:
    entry = stage.entries[index]
    reacting = stage.prompt.asking is Asking.REACT
    if entry.card:
        face = presenter.face(presenter.game.card(entry.card))
        if stage.from_hand and entry.card not in decision.hand.cards:
            face = replace(face, name=f"Use {face.name}")
    elif entry.choice:
        name, text = entry.choice.short, entry.choice.detail
        face = Face(name, f"{capital(text)}." if text else "")
    else:
        return None
    footers = decision.hand.footers if stage.from_hand else ()
    footer = footers[index] if index < len(footers) else ""
    if footer and entry.card not in stage.prompt.pool:
        footer = decision.hand.idle_footer
    selected = index == stage.selected
    mark = ""
    if isinstance(stage, MarkDraft) and index in stage.marks:
        ordered = entry.choice is not None and not entry.choice.id.startswith("discard")
        mark = str(stage.marks.index(index) + 1) + "." if ordered else "✓"
    note = _outcome(stage, entry.choice, presenter) if noted else []
    return replace(
        face,
        digit="0" if reacting and not entry.card else digit_of(index),
        footer=footer,
        usable=entry.choice is not None,
        selected=selected,
        mark=mark,
        note=note,
        gist=entry.choice.detail if entry.choice and reacting else "",
    )


def _outcome(stage: MoveDraft, choice: Choice | None, presenter: Presenter[Any]) -> Row:
    if choice is None:
        return []
    if choice.warning:
        return [(f"! {choice.warning}" if choice.place else "! would achieve nothing now", "warn")]
    return presenter.consequences(stage.view, stage.seat, choice, stage.preview(choice.id))


def _note(decision: StagedDraft, presenter: Presenter[Any]) -> Row:
    """What the choice in focus would do."""
    if decision.focus:
        return _outcome(decision.stage, decision.focus, presenter)
    if any(entry.choice for entry in decision.entries) and (refusal := decision.why_dimmed()):
        return [(f"✗ {refusal.short}", "warn")]
    return presenter.aside(decision.view, decision.seat, decision.prompt, len(decision.marks))


def _card_at_work(decision: StagedDraft, presenter: Presenter[Any], note: Row) -> Face:
    card = decision.prompt.card
    face = presenter.face(presenter.game.card(card)) if card else Face(decision.prompt.text)
    return replace(face, note=note, selected=True)


def _draw_answers(
    box: Box, card: Face, answers: list[Face], click: Callable[[int], object]
) -> None:
    """The answers to a card's question, beside that card."""
    listing, detail = box.split_left(max(44, box.width * 11 // 20))
    draw_list(listing, "Choose", "", answers, click)
    draw_card(detail, card)


def _draw_reactions(box: Box, faces: list[Face], note: Row, click: Callable[[int], object]) -> None:
    """One line for each answer. Rows that are left over spell out what was cut short."""
    inside = draw_list(box, "Reaction", "", faces, click)
    below = inside.part(1, len(faces), inside.width - 2)
    if note and below.height > 0:
        below.write(0, 0, clip(note, below.width))
        below = below.part(0, 1)
    cut = [face for face in faces if len(face.name + face.gist) + 8 > inside.width]
    if spelled := min(cut, key=lambda face: not face.selected, default=None):
        rows = wrap([(f"{spelled.name}: ", "bold dim"), (spelled.gist, "dim")], below.width)
        if len(rows) <= below.height:
            below.write_rows(rows, below.height - len(rows))


def _target_row(target: Target, place: Place, aimed: bool) -> Row:
    style = "bold lit" if aimed else "text"
    label = target.choice.label.replace(place.name, place.name + place.badge)
    letter = (f" {target.letter or '·'} ", "bold #ffffff on hint")
    return [("►" if aimed else " ", "lit"), letter, (f" {label}", style)]


def _targets_row(decision: StagedDraft, room: int) -> Row:
    """As many useful targets as fit, and always the one that is aimed at."""
    stage, places = decision.stage, decision.context.places
    aim = (
        stage.targets.index(stage.aimed) if isinstance(stage, PlaceDraft) and stage.aimed else None
    )
    rows = [
        _target_row(target, places[target.place], index == aim)
        for index, target in enumerate(decision.targets)
        if index == aim or not target.choice.warning
    ]
    aim = min(aim or 0, len(rows) - 1)
    first, last = 0, len(rows)

    def shown() -> Row:
        hidden = len(rows) - (last - first)
        return joined([*rows[first:last], [(f" {hidden} more", "dim")] * bool(hidden)], " ")

    while last - first > 1 and width(shown()) > room:
        if last - 1 > aim:
            last -= 1
        else:
            first += 1
    return shown() if width(shown()) <= room else []


def _prompt_line(
    decision: StagedDraft, presenter: Presenter[Any], columns: int
) -> tuple[Row, Row, bool]:
    """Its left and its right, and whether the whole note found room."""
    prompt, narrow, note = decision.prompt, columns < 100, _note(decision, presenter)
    left = [presenter.seat_chip(decision.seat, short=narrow), (" ", "")]
    if decision.doubt:
        return [*left, *doubt_row(decision.doubt)], [], False
    text = prompt.text
    if prompt.asking is Asking.MARK and prompt.most > 1:
        of = f" of {prompt.most}" if prompt.least == prompt.most else ""
        text += f"  {len(decision.marks)}{of} marked."
    if narrow and prompt.asking is Asking.CARD and (decision.targets or note) and decision.focus:
        text = prompt.short
    left += [(text, "bold text"), (" ", "")]
    room = columns - width(left) - 1
    if prompt.asking is Asking.PLACE:
        aside = min(width(note) + 2, room // 2) if note else 0
        targets = _targets_row(decision, room - aside) or _targets_row(decision, room)
        left += targets
        room -= width(targets) + 1
    elif decision.targets:
        alarm = [span for span in note[:1] if span[0].startswith("!")]
        note = joined([alarm, _targets_row(decision, room - width(alarm) - 3)]) or note
    fits = width(note) < room
    shown = room > 8 and (fits or prompt.asking is not Asking.REACT)
    return left, clip(note, room - 1) if shown else [], fits


def doubt_row(doubt: Doubt) -> Row:
    return [(f"! {capital(doubt.warning)}. {capital(doubt.deed)} anyway?", "bold warn")]
