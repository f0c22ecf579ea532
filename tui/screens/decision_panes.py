"""The prompt line and the hand pane while a person decides."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.core.contract import Asking, Choice
from engine.core.words import capital
from tui.decision import Decision
from tui.decision_stage import Entry, Stage
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, joined, width, wrap
from tui.widgets.cards import Face, digit_of, draw_card, draw_card_row, draw_list
from tui.widgets.presenter import Areas, Hand, Place, Presenter, Scene, Target

_CARD_COLUMNS = 23  # What a card needs to be shown side by side with others.
_OTHERS_COLUMNS = 28
WIDE = 150  # From here on, a whole hand lies open.


def draw(
    areas: Areas, decision: Decision, scene: Scene[Any], click: Callable[[int], object]
) -> None:
    note = _note(decision, scene)
    noted = _draw_prompt(areas.prompt.fill("raised"), decision, scene, note)
    listing, wide = decision.listing, areas.hand.width >= WIDE
    if listing is None:
        targets, aim = decision.targets, decision.stage.aim
        places = [
            Face(target.choice.label, digit=target.letter, selected=index == aim)
            for index, target in enumerate(targets)
        ]
        _draw_card_at_work(
            areas.hand, decision, note, places, lambda i: decision.aim_at(targets[i])
        )
        return
    marking = listing.prompt.asking is Asking.MARK
    faces = [
        _face(decision, listing, index, scene, not marking and (wide or index == listing.selected))
        for index in range(len(listing.entries))
    ]
    if listing is not decision.stage and (drafted := faces[listing.selected]):
        faces[listing.selected] = replace(drafted, note=note)
    if listing.prompt.asking is Asking.LIST:
        _draw_card_at_work(areas.hand, decision, note, [face for face in faces if face], click)
        return
    if listing.prompt.asking is Asking.REACT and not wide:
        _draw_reactions(areas.hand, [face for face in faces if face], [] if noted else note, click)
        return
    hand = decision.hand if listing.from_hand else Hand((), "Cards")
    cards = sum(entry.card in listing.prompt.pool for entry in listing.entries)
    draw_hand(areas.hand, hand, faces, len(hand.cards) or cards, click)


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
    decision: Decision, stage: Stage, index: int, scene: Scene[Any], noted: bool
) -> Face | None:
    entry: Entry = stage.entries[index]
    presenter, reacting = decision.presenter, stage.prompt.asking is Asking.REACT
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
    if index in stage.marks:
        ordered = entry.choice is not None and not entry.choice.id.startswith("discard")
        mark = str(stage.marks.index(index) + 1) + "." if ordered else "✓"
    note = _outcome(decision, stage, entry.choice, scene) if noted else []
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


def _outcome(decision: Decision, stage: Stage, choice: Choice | None, scene: Scene[Any]) -> Row:
    if choice is None:
        return []
    if choice.warning:
        return [(f"! {choice.warning}" if choice.place else "! would achieve nothing now", "warn")]
    preview = decision.preview(choice.id, after=stage)
    return decision.presenter.consequences(scene.view, decision.seat, choice, preview)


def _note(decision: Decision, scene: Scene[Any]) -> Row:
    """What the choice in focus would do."""
    if decision.focus:
        return _outcome(decision, decision.stage, decision.focus, scene)
    if any(entry.choice for entry in decision.stage.entries) and (
        refusal := decision.why_not_entry()
    ):
        return [(f"✗ {refusal.short}", "warn")]
    marked = len(decision.stage.marks)
    return decision.presenter.aside(scene.view, decision.seat, decision.prompt, marked)


def _draw_card_at_work(
    box: Box, decision: Decision, note: Row, answers: list[Face], click: Callable[[int], object]
) -> None:
    """The answers to a card's question, beside that card."""
    presenter, card = decision.presenter, decision.prompt.card
    listing, detail = box.split_left(max(44, box.width * 11 // 20))
    draw_list(listing, "Choose", "", answers, click)
    face = presenter.face(presenter.game.card(card)) if card else Face(decision.prompt.text)
    draw_card(detail, replace(face, note=note, selected=True))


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


def _targets_row(decision: Decision, room: int) -> Row:
    """As many useful targets as fit, and always the one that is aimed at."""
    aim = decision.stage.aim if decision.prompt.asking is Asking.PLACE else None
    places = decision.presenter.places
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


def _draw_prompt(box: Box, decision: Decision, scene: Scene[Any], note: Row) -> bool:
    """Says whether the whole note found room."""
    prompt, narrow = decision.prompt, box.width < 100
    x = box.write(0, 0, [decision.presenter.seat_chip(decision.seat, short=narrow), (" ", "")])
    if decision.doubt:
        box.write(x, 0, [(f"! {capital(decision.doubt[0])}. Do it anyway?", "bold warn")])
        return False
    text = prompt.text
    if prompt.asking is Asking.MARK and prompt.most > 1:
        of = f" of {prompt.most}" * (prompt.least == prompt.most)
        text += f"  {len(decision.stage.marks)}{of} marked."
    if narrow and prompt.asking is Asking.CARD and (scene.targets or note) and decision.focus:
        text = prompt.short
    x = box.write(x, 0, [(text, "bold text")]) + 1
    room = box.width - x - 1
    if prompt.asking is Asking.PLACE:
        aside = min(width(note) + 2, room // 2) if note else 0
        room -= (
            box.write(x, 0, _targets_row(decision, room - aside) or _targets_row(decision, room))
            - x
            + 1
        )
    elif scene.targets:
        alarm = [span for span in note[:1] if span[0].startswith("!")]
        note = joined([alarm, _targets_row(decision, room - width(alarm) - 3)]) or note
    fits = width(note) < room
    if room > 8 and (fits or prompt.asking is not Asking.REACT):
        box.write_right(0, clip(note, room - 1), 1)
    return fits
