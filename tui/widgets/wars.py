"""The panes of the wars after a practice round: their tally, my cards, and one war."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil

from engine.core.words import capital, counted
from engine.wars import words
from engine.wars.tally import CardTally, interval
from engine.wars.war import War
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, chip, clip, joined, width, wrap
from tui.play.wars import Wars
from tui.widgets.advice import chance_bar

_WON, _LOST = ("■", "good"), ("×", "bad")
_FIGURE = 20  # Columns for the share won.
_TILE_ROWS = 4
_NAME, _BAR = 30, 10
_SHADES = "░▒█"
_LARGE = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▀ █ ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▄▀  ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ▀ ▀ ",
)


def _large(text: str) -> list[str]:
    starts = [4 * "0123456789%".index(each) for each in text]
    return ["".join(row[start : start + 4] for start in starts) for row in _LARGE]


def draw_tally(box: Box, wars: Wars, shown: War | None, pick: Callable[[War], object]) -> None:
    played, won = len(wars.played), wars.won
    title = f"You won {won} of {counted(played, 'war')}" if played else "The first war is under way"
    inside = box.frame(title, [_WON, (" won  ", "dim"), _LOST, (" lost", "dim")])
    inside = inside.centred(inside.width, _TILE_ROWS + 1)
    figure, tiles = inside.part(0, 0, None, _TILE_ROWS).split_left(_FIGURE)
    low, high = interval(won, played)
    ink = "good" if low > wars.even else "bad" if high < wars.even else "lit"
    if played:
        share = f"{won / played:.0%}"
        rows = ["", f"{share} won"] if box.look.ascii else _large(share)
        figure.write_rows([(row, f"bold {ink}")] for row in rows)
        figure.write(0, len(_LARGE), [(f"likely {words.likely_share(won, played)}", "dim")])
    across = max(10, ceil(wars.most / _TILE_ROWS))
    step = min(5, tiles.width // across)
    tiles = tiles.centred(across * step, ceil(wars.most / across))
    for index in range(wars.most):
        tile = tiles.part(index % across * step, index // across, step, 1)
        if index >= played:
            is_next = index == played and wars.thinking
            tile.write(1, 0, [("○", "bold lit") if is_next else ("·", "line")])
            continue
        war = wars.played[index]
        sign, colour = _WON if war.won else _LOST
        tile.write(0, 0, [("►" if war is shown else " ", "bold lit"), (sign, colour)])
        tile.on_click(partial(pick, war))
    _draw_gauge(inside.row(_TILE_ROWS), wars, ink)


def _draw_gauge(box: Box, wars: Wars, ink: str) -> None:
    """The interval closes in on the share as the wars come in."""
    box.write(0, 0, [("0%", "dim")])
    scale = box.part(3, 0, box.write_right(0, [("100%", "dim")]) - 4)
    last, won, played = scale.width - 1, wars.won, len(wars.played)
    scale.write(0, 0, [("─" * scale.width, "line")])
    scale.write(round(wars.even * last), 0, [("│", "line")])
    if played:
        low, high = (round(each * last) for each in interval(won, played))
        scale.write(low, 0, [("━" * (high - low + 1), f"bold {ink}")])
        scale.write(round(won / played * last), 0, [("●", "bold text")])


def card_rows(wars: Wars, room: int, *, with_texts: bool) -> list[Row]:
    """Each card's share of the wars, and its first uses round by round, above its sentences."""
    if not (cards := wars.cards):
        return [[(words.NO_CARDS, "text")]]
    game, lead = wars.game, _NAME + _BAR + 7
    step = max(1, min(4, (room - lead - 6) // wars.rounds))
    axis = ""
    for number in range(1, wars.rounds + 1):
        if step > 2 or number == 1 or not number % 5:
            axis = f"{axis:<{(number - 1) * step}}{number}"
    heading = f"{'':<{_NAME + 1}}{'used':<{_BAR + 6}}"
    rows: list[Row] = [[(f"{heading}{game.round_noun} {axis}", "dim")]]
    for card in cards:
        info = game.card(card.laid.card)
        name = clip([(info.name, f"bold {card.laid.seat}")], _NAME)
        share = f" {card.share:>4.0%}" if wars.played else " " * 5
        rows.append(
            [
                *name,
                (" " * (_NAME + 1 - width(name)), ""),
                *chance_bar(card.share, _BAR, "lit"),
                (f"{share} {'':<{len(game.round_noun)}} ", "bold text"),
                *_first_uses(card, wars.rounds, step),
            ]
        )
        if told := words.card_words(game, card):
            rows.append([("  ", ""), (told, "text" if card.share else "warn")])
        if with_texts or not told:
            rows.append([("  ", ""), (info.text, "dim")])
    return rows


def _first_uses(card: CardTally, rounds: int, step: int) -> list[Span]:
    counts = Counter(card.first_rounds)
    most = max(counts.values(), default=1)
    return [
        (_SHADES[ceil(len(_SHADES) * counts[number] / most) - 1] * step, "lit")
        if counts[number]
        else ("·".ljust(step), "line")
        for number in range(1, rounds + 1)
    ]


def draw_war(box: Box, wars: Wars, war: War | None) -> None:
    if war is None:
        said = "Bots play every seat, yours too. All cards that you cannot know are dealt anew."
        inside = box.frame("A typical war")
        inside.write_rows(wrap([(said, "dim")], inside.width))
        return
    game = wars.game
    inside = box.frame(f"War {war.number}{', a typical one' if war is wars.typical else ''}")
    verdict = chip("Won", "good") if war.won else chip("Lost", "bad")
    rows = wrap([verdict, (f" {words.outcome_words(war)}", "text")], inside.width)
    whole, names = list[Row](), list[Row]()
    for number, name, did in words.uses_in(game, war):
        when = f"{capital(game.round_noun)} {number}: "
        whole += wrap([(when, "dim"), (name, "bold text"), (f" {did}.", "text")], inside.width, 2)
        names.append([(f"{when[0]}{number} ", "dim"), (name, "text")])
    room = inside.height - len(rows)
    rows += next((each for each in (whole, names) if len(each) <= room), [joined(names)])
    inside.write_rows(rows)
    _draw_course(inside.part(0, len(rows) + 1), wars, war)


def _draw_course(box: Box, wars: Wars, war: War) -> None:
    """The chance after each round, with a pointer below those in which a card was used."""
    levels = min(8, box.height - 2)
    if levels < 2:
        return
    box = box.part(0, box.height - levels - 2)
    box.write(0, 0, [(f"Your chance by {wars.game.round_noun}; ", "dim"), ("▲ a card", "lit")])
    used = {each.round for fate in war.fates.values() for each in fate.firings}
    step = max(1, min(4, box.width // war.rounds))
    for index, chance in enumerate(war.chances):
        whole, half = divmod(max(1, round(2 * chance * levels)), 2)
        for height, block in enumerate("█" * whole + "▄" * half):
            bar = block * max(1, step - 1), "good" if chance >= wars.even else "bad"
            box.write(index * step, levels - height, [bar])
        box.write(index * step, levels + 1, [("▲", "lit") if index + 1 in used else ("·", "line")])
