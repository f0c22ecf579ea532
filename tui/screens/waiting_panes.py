"""The prompt line and the hand pane while nobody at the keyboard is deciding."""

from dataclasses import replace
from typing import Any

from engine.core.events import Weight
from engine.core.words import listed
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.play.digest import digest
from tui.play.session import Mode
from tui.screens.decision_panes import WIDE, draw_hand, hand_faces
from tui.screens.session import ScreenSession
from tui.widgets.cards import draw_card
from tui.widgets.log import draw_log, entry_words
from tui.widgets.presenter import Areas, Presenter

_CARD_COLUMNS = 36


def latest_card(session: ScreenSession) -> str | None:
    """The first card that was shown in the move on screen."""
    cards = (line.card for line in session.latest if line.weight is Weight.ACTION)
    return next((card for card in cards if card), None)


def draw(areas: Areas, session: ScreenSession, presenter: Presenter[Any], pace: str) -> None:
    prompt = areas.prompt.fill("raised")
    if session.mode is Mode.HAND_OVER:
        _draw_hand_over(prompt, areas.hand, session, presenter)
        return
    entries = [entry for entry in digest(session.latest) if entry.action.seat]
    mover = entries[0].action.seat if entries and not session.standstill(0) else None
    rest = areas.hand
    if mover:
        chip = presenter.seat_chip(mover, short=prompt.width < 100)
        words = entry_words(entries[0], presenter.letter, "bold text")
        prompt.write(0, 0, [chip, (" ", ""), *words])
        rest, card_box = rest.split_left(rest.width - _CARD_COLUMNS)
        _draw_card_of_move(card_box, session, presenter)
    else:
        draw_wait(prompt, session)
    if session.seat and session.viewer and (not mover or areas.prompt.width >= WIDE):
        hand = presenter.hand(session.view, session.seat)
        if session.viewer[1:]:
            hand = replace(hand, title=f"{hand.title}: {presenter.short_names[session.seat]}")
        draw_hand(rest, hand, hand_faces(presenter, hand), len(hand.cards), lambda index: None)
        return
    if session.asked_openly:
        inside = rest.frame("Asked in the open", [("no hand is on screen", "dim")])
    else:
        note = [(f"pace: {pace}", "dim")] if session.is_paced else []
        inside = rest.frame(f"{session.others} at play", note)
    lines = [line for line in session.latest if line.weight is not Weight.ROUTINE]
    rows = [row for line in lines for row in wrap(presenter.sentence(line), inside.width, 2)]
    if session.standstill(0):
        draw_log(inside, session.log, presenter.letter, session.new_since)
    elif len(rows) <= inside.height:
        inside.write_rows(rows)
    else:
        draw_log(inside, entries, presenter.letter, 0)


def draw_wait(prompt: Box, session: ScreenSession) -> None:
    playing: Row = [(f"The {session.others.lower()} are at play.", "bold text")]
    prompt.write(1, 0, session.standstill(prompt.width - 2) or playing)


def _draw_card_of_move(box: Box, session: ScreenSession, presenter: Presenter[Any]) -> None:
    if card := latest_card(session):
        draw_card(box, presenter.face(presenter.game.card(card)))
        return
    back = box.frame()
    back.write_rows([[("▒" * back.width, "raised")]] * back.height)
    back.write_centred(back.height // 2, [(" no card is shown ", "dim")])


def _draw_hand_over(
    prompt: Box, hand: Box, session: ScreenSession, presenter: Presenter[Any]
) -> None:
    assert session.seat is not None
    others = [seat for seat in session.table.person_at(session.seat) if seat != session.seat]
    also = f" (who also has {listed(presenter.short_names[seat] for seat in others)})"
    words = [("Pass the keyboard to ", "bold text"), presenter.seat_chip(session.seat)]
    prompt.write_centred(0, [*words, (also * bool(others), "dim")])
    inside = hand.frame("Hand-over", [("no hand is on screen", "dim")])
    news = [entry for entry in session.log if entry.number >= session.new_since]
    inside.write(
        0, 0, [("Since your last decision:" if news else "Nothing has happened yet.", "dim")]
    )
    draw_log(inside.part(0, 1), news, presenter.letter, session.new_since)


def draw_place(box: Box, about: Row) -> None:
    """The place under the roaming cursor. A wide screen has a line for it and keeps its hand."""
    if box.width < WIDE:
        inside = box.frame("Roaming the map", style="lit")
        inside.write_rows(wrap(about, inside.width))
