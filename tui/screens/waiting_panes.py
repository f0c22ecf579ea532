"""What the prompt line and the hand pane show while nobody at the keyboard is deciding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.core.events import Weight
from engine.core.words import listed
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.play.log_entries import Entry, log_entries
from tui.play.session import Mode
from tui.screens.decision_panes import idle_spread
from tui.screens.session import ScreenSession
from tui.widgets.cards import Face, draw_card
from tui.widgets.hand import WIDE, Click, Spread
from tui.widgets.log import draw_log, entry_words
from tui.widgets.log_rows import Letter
from tui.widgets.presenter import Presenter
from tui.widgets.prompt_line import PromptText
from tui.widgets.since_your_turn import Told, news_rows

_CARD_COLUMNS = 36
_HAND_OVER, _NO_HAND = "Hand-over", "no hand is on screen"


@dataclass(frozen=True, slots=True)
class Happenings:
    """The latest move in whole sentences if they fit, and else as entries of the log."""

    title: str
    note: str
    sentences: Sequence[Row] | None
    entries: Sequence[Entry]
    letter: Letter
    new_since: int = 0

    def paint(self, box: Box, click: Click) -> None:
        inside = box.frame(self.title, [(self.note, "dim")] if self.note else ())
        rows = [row for each in self.sentences or () for row in wrap(each, inside.width, 2)]
        if self.sentences is not None and len(rows) <= inside.height:
            inside.write_rows(rows)
        else:
            draw_log(inside, self.entries, self.letter, self.new_since)


@dataclass(frozen=True, slots=True)
class PlayedCard:
    """The card of the move on screen, or a card's back, beside something else."""

    card: Face | None
    beside: Spread

    def paint(self, box: Box, click: Click) -> None:
        rest, slot = box.split_left(box.width - _CARD_COLUMNS)
        self.beside.paint(rest, click)
        if self.card:
            draw_card(slot, self.card)
            return
        back = slot.frame()
        back.write_rows([[("▒" * back.width, "raised")]] * back.height)
        back.write_centred(back.height // 2, [(" no card is shown ", "dim")])


@dataclass(frozen=True, slots=True)
class HandOver:
    news: Sequence[Entry]
    letter: Letter

    def paint(self, box: Box, click: Click) -> None:
        inside = box.frame(_HAND_OVER, [(_NO_HAND, "dim")])
        lead = "Since your last decision:" if self.news else "Nothing has happened yet."
        inside.write(0, 0, [(lead, "dim")])
        draw_log(inside.part(0, 1), self.news, self.letter, 0)


@dataclass(frozen=True, slots=True)
class Roaming:
    """The place under the roaming cursor."""

    about: Row

    def paint(self, box: Box, click: Click) -> None:
        inside = box.frame("Roaming the map", style="lit")
        inside.write_rows(wrap(self.about, inside.width))


@dataclass(frozen=True, slots=True)
class Moments:
    """The whole digest, while the player steps through it."""

    told: Told

    def paint(self, box: Box, click: Click) -> None:
        inside = box.inset(1)
        inside.write_rows(news_rows(self.told, inside.width, inside.height))


def latest_card(session: ScreenSession) -> str | None:
    """The first card that was shown in the move on screen."""
    cards = (line.card for line in session.latest if line.weight is Weight.ACTION)
    return next((card for card in cards if card), None)


def _move_on_show(session: ScreenSession) -> list[Entry]:
    if session.standstill(0):
        return []
    return [entry for entry in log_entries(session.latest) if entry.action.seat]


def wait_text(session: ScreenSession, columns: int) -> PromptText:
    playing: Row = [(f"The {session.others.lower()} are at play.", "bold text")]
    return PromptText.saying(session.standstill(columns - 2) or playing)


def prompt_text(session: ScreenSession, presenter: Presenter[Any], columns: int) -> PromptText:
    if session.mode is Mode.HAND_OVER and (seat := session.seat):
        words = [("Pass the keyboard to ", "bold text"), presenter.seat_chip(seat)]
        if others := [each for each in session.table.person_at(seat) if each != seat]:
            names = listed(presenter.short_names[each] for each in others)
            words.append((f" (who also has {names})", "dim"))
        return PromptText(centre=words)
    move = _move_on_show(session)
    if not (move and (mover := move[0].action.seat)):
        return wait_text(session, columns)
    chip = presenter.seat_chip(mover, short=columns < 100)
    return PromptText([chip, (" ", ""), *entry_words(move[0], presenter.letter, "bold text")])


def spread(
    session: ScreenSession, presenter: Presenter[Any], pace: str, columns: int, *, opens_card: bool
) -> Spread:
    if session.mode is Mode.HAND_OVER:
        news = [entry for entry in session.log if entry.number >= session.new_since]
        return HandOver(news, presenter.letter)
    move = _move_on_show(session)
    shown: Spread
    if session.seat and session.viewer and (not move or columns >= WIDE):
        hand = presenter.hand(session.view, session.seat)
        if session.viewer[1:]:
            hand = replace(hand, title=f"{hand.title}: {presenter.short_names[session.seat]}")
        shown = idle_spread(presenter, hand)
    else:
        shown = _happenings(session, presenter, pace, move)
    if not (move and opens_card):
        return shown
    card = latest_card(session)
    return PlayedCard(presenter.face(presenter.game.card(card)) if card else None, shown)


def heading(session: ScreenSession, pace: str) -> tuple[str, str]:
    """The title and the note of the pane that tells what is happening."""
    if session.mode is Mode.HAND_OVER:
        return _HAND_OVER, _NO_HAND
    return f"{session.others} at play", f"pace: {pace}" if session.is_paced else ""


def _happenings(
    session: ScreenSession, presenter: Presenter[Any], pace: str, move: list[Entry]
) -> Happenings:
    title, note = (
        ("Asked in the open", _NO_HAND) if session.asked_openly else heading(session, pace)
    )
    if session.standstill(0):
        return Happenings(title, note, None, session.log, presenter.letter, session.new_since)
    told = [presenter.sentence(each) for each in session.latest if each.weight != Weight.ROUTINE]
    return Happenings(title, note, told, move, presenter.letter)
