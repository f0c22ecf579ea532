"""What the prompt line and the hand pane show while a person decides."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.core.contract import PASS, Asking, Choice
from engine.core.words import capital
from tui.drawing.text import Row, clip, joined, width, wrap
from tui.play.drafts.base import Doubt
from tui.play.drafts.cards import CardDraft, HeldCards, MarkDraft
from tui.play.drafts.staged import StagedDraft
from tui.play.keys import DIGITS
from tui.screens import previews
from tui.widgets.cards import Face
from tui.widgets.hand import WIDE, Listing, Slots, Spread
from tui.widgets.presenter import Presenter
from tui.widgets.prompt_line import PromptText

_TITLES = {Asking.LIST: "Choose", Asking.REACT: "Reaction"}


def spread(
    decision: StagedDraft,
    presenter: Presenter[Any],
    columns: int,
    keys: Sequence[str] = DIGITS,
    *,
    opens_card: bool = True,
) -> Spread:
    """Its entries are those of the decision's listing, or its targets if it has none.

    `keys` are the player's own for the entries.
    """
    note, listing, hand = previews.note(decision, presenter), decision.listing, decision.hand
    opened = None
    if opens_card:
        face = face_at_work(decision, presenter) or Face(decision.prompt.text)
        opened = replace(face, note=note, selected=True)
    if listing is None:
        places = [
            Face(each.choice.label, digit=each.letter, selected=each.choice is decision.focus)
            for each in decision.targets
        ]
        return Listing(places, len(places), "Choose", opened=opened)
    faces = [
        _face(decision, listing, index, presenter, keys) for index in range(len(listing.entries))
    ]
    if not (listing.from_hand and hand.footers):
        present = [face for face in faces if face]
        if not listing.from_hand:
            title = _TITLES.get(listing.prompt.asking, "Cards")
            cards = hand.cards if listing.prompt.asking is Asking.REACT else ()
            names = [presenter.game.card(card).name for card in cards if card]
            return Listing(present, len(present), title, opened=opened, held=names)
        held = len(hand.cards)
        present[held:] = [replace(face, kind="") for face in present[held:]]
        return Listing(present, held, hand.title, hand.note, opened)
    for index, (slot, entry) in enumerate(zip(faces, listing.entries, strict=True)):
        if slot and listing is not decision.stage and slot.selected:
            faces[index] = replace(slot, note=note)
        elif slot and not isinstance(listing, MarkDraft) and (slot.selected or columns >= WIDE):
            faces[index] = replace(slot, note=previews.outcome(listing, entry.choice, presenter))
    return Slots(faces, len(hand.cards))


def idle_spread(presenter: Presenter[Any], hand: HeldCards) -> Spread:
    """A hand that is only there to be looked at."""
    footers = hand.footers or ("",) * len(hand.cards)
    faces = [
        replace(presenter.face(presenter.game.card(card)), usable=False, footer=footer)
        if card
        else None
        for card, footer in zip(hand.cards, footers, strict=True)
    ]
    if hand.footers:
        return Slots(faces, len(faces))
    return Listing([face for face in faces if face], len(faces), hand.title, hand.note)


def face_at_work(decision: StagedDraft, presenter: Presenter[Any]) -> Face | None:
    """The selected entry, unless that only answers another card's question."""
    entry, asking, card = decision.entry, decision.prompt.asking, decision.prompt.card
    if entry and entry.card and not (card and asking is Asking.LIST):
        card = entry.card
    if card:
        return presenter.face(presenter.game.card(card))
    return _answer_face(entry.choice) if entry and entry.choice else None


def _answer_face(choice: Choice) -> Face:
    return Face(choice.short, f"{capital(choice.detail)}." if choice.detail else "")


def _face(
    decision: StagedDraft,
    stage: CardDraft,
    index: int,
    presenter: Presenter[Any],
    keys: Sequence[str],
) -> Face | None:
    entry = stage.entries[index]
    reacting = stage.prompt.asking is Asking.REACT
    if entry.card:
        face = presenter.face(presenter.game.card(entry.card))
        if stage.from_hand and entry.card not in decision.hand.cards:
            face = replace(face, name=f"Use {face.name}")
    elif entry.choice:
        face = _answer_face(entry.choice)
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
        mark = f"{stage.marks.index(index) + 1}." if ordered else "✓"
    key = keys[index] if index < len(keys) else ""
    return replace(
        face,
        digit="0" if reacting and entry.choice and entry.choice.id == PASS else key,
        footer=footer,
        usable=entry.choice is not None,
        selected=selected,
        mark=mark,
        gist=entry.choice.detail if entry.choice and reacting else "",
    )


def _question(
    decision: StagedDraft, presenter: Presenter[Any], columns: int, *, short: bool
) -> Row:
    prompt, chip = decision.prompt, presenter.seat_chip(decision.seat, short=columns < 100)
    if decision.doubt:
        return [chip, (" ", ""), *doubt_row(decision.doubt)]
    text = prompt.short if short and prompt.asking is Asking.CARD else prompt.text
    if prompt.asking is Asking.MARK and prompt.most > 1:
        of = f" of {prompt.most}" if prompt.least == prompt.most else ""
        text += f"  {len(decision.marks)}{of} marked."
    return [chip, (f" {text} ", "bold text")]


def asking(
    decision: StagedDraft, presenter: Presenter[Any], card: list[Row], columns: int, height: int
) -> tuple[PromptText, list[Row]]:
    """The prompt line and the preview below it. What one cannot hold, the other has."""
    note = [] if decision.doubt else previews.note(decision, presenter)
    alarm = [span for span in note[:1] if span[1].endswith(("warn", "bad"))]
    brief = _question(decision, presenter, columns, short=bool(decision.focus))
    if (
        card and not height and (face := face_at_work(decision, presenter))
    ):  # Nothing else names it.
        brief += [(f" {face.name}  ", "bold lit")]
    room, below = columns - width(brief) - 2, height - len(card)
    targets = previews.target_rows(decision, presenter, columns - 2, height)
    if targets and len(targets) > below:
        moves_up = decision.prompt.asking is Asking.CARD and len(card) == 1 and not alarm
        if moves_up and width(card[0]) <= room:
            return PromptText(brief, card[0]), targets
        targets = previews.target_rows(decision, presenter, columns - 2, below)
    if decision.targets and not (targets or decision.doubt):
        alarm = [] if decision.prompt.asking is Asking.PLACE else clip(alarm, room // 2)
        listed = previews.target_rows(decision, presenter, room - width(alarm) - 2, 1)
        note = joined([alarm, *listed]) or note
    question = _question(decision, presenter, columns, short=False)
    rows, spelt = card + targets, wrap(note, columns - 2)
    if (height or not card) and width(question + note) + 2 <= columns:
        return PromptText(question, note), rows
    if note and width(note) > room and len(rows + spelt) <= height:
        return PromptText(question), rows + spelt
    return PromptText(brief, clip(note, room) if room > 8 else []), rows


def doubt_row(doubt: Doubt) -> Row:
    return [(f"! {capital(doubt.warning)}. {capital(doubt.deed)} anyway?", "bold warn")]
