"""What the prompt line and the hand pane show while a person decides."""

from dataclasses import replace
from typing import Any

from engine.core.contract import Asking, Choice
from engine.core.words import capital
from tui.drawing.text import Row, clip, joined, width
from tui.play.drafts.base import Doubt, MoveDraft
from tui.play.drafts.cards import CardDraft, HeldCards, MarkDraft
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.drafts.staged import StagedDraft
from tui.play.geometry import Place
from tui.widgets.cards import Face, digit_of
from tui.widgets.hand import WIDE, AnswerSpread, CardSpread, ReactionSpread, Spread
from tui.widgets.presenter import Presenter
from tui.widgets.prompt_line import PromptText


def prompt_text(decision: StagedDraft, presenter: Presenter[Any], columns: int) -> PromptText:
    left, right, _ = _prompt_line(decision, presenter, columns)
    return PromptText(left, right)


def spread(decision: StagedDraft, presenter: Presenter[Any], columns: int) -> Spread:
    """Its entries are those of the decision's listing, or its targets if it has none."""
    note, listing = _note(decision, presenter), decision.listing
    if listing is None:
        places = [
            Face(each.choice.label, digit=each.letter, selected=each.choice is decision.focus)
            for each in decision.targets
        ]
        return AnswerSpread(_card_at_work(decision, presenter, note), places)
    asking = listing.prompt.asking
    faces = [
        _face(
            decision,
            listing,
            index,
            presenter,
            noted=asking is not Asking.MARK and (columns >= WIDE or index == listing.selected),
        )
        for index in range(len(listing.entries))
    ]
    if listing is not decision.stage and (drafted := faces[listing.selected]):
        faces[listing.selected] = replace(drafted, note=note)
    if asking is Asking.LIST:
        return AnswerSpread(_card_at_work(decision, presenter, note), list(filter(None, faces)))
    hand = decision.hand if listing.from_hand else HeldCards((), "Cards")
    cards = len(hand.cards) or sum(entry.card in listing.prompt.pool for entry in listing.entries)
    shown = CardSpread(faces, cards, hand.title, hand.note, in_slots=bool(hand.footers))
    if asking is not Asking.REACT:
        return shown
    _, _, noted = _prompt_line(decision, presenter, columns)
    return ReactionSpread(shown, [] if noted else note)


def idle_spread(presenter: Presenter[Any], hand: HeldCards) -> CardSpread:
    """A hand that is only there to be looked at."""
    footers = hand.footers or ("",) * len(hand.cards)
    faces = [
        replace(presenter.face(presenter.game.card(card)), usable=False, footer=footer)
        if card
        else None
        for card, footer in zip(hand.cards, footers, strict=True)
    ]
    return CardSpread(faces, len(faces), hand.title, hand.note, in_slots=bool(hand.footers))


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
        return joined([*rows[first:last], [(f" {hidden} more", "dim")] if hidden else []], " ")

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
