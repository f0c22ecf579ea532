"""The army sheet: one's own troops exactly, and the others' as far as anyone can know them."""

import math
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, auto
from functools import partial
from itertools import zip_longest
from string import digits
from typing import NamedTuple

from engine.core.words import counted
from engine.maria.advanced.view import AdvancedView
from engine.maria.edition import MOST_TROOPS
from engine.maria.queries.coming import hunger
from engine.maria.queries.relations import enemies
from engine.maria.view import PieceView, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, first_that_fits, joined, width
from tui.games.maria.map.signs import piece_span
from tui.games.maria.names import draw_words, in_play, power_span, strength, suit_at, town

_NAME = 12
_PIPS, _WIDE = 46, 54  # From here on a row has pips, and words in place of signs.
_PAGE_COLUMN = 36
_ENEMY = "*", "bold bad"  # Before each, where their heading has no room.
# The key at its shortest: each sign without its number, the last to be left out first.
_KINDS = {"!!": "starves", "!": "cut off", "~": "supply cost", "=": "face down", "✓": "moved"}


class _Need(IntEnum):
    """Lines are left out from the last of these upward."""

    AT_WAR = auto()  # The generals on the map who are the viewer's own or his enemies.
    BYSTANDER = auto()  # The other generals on the map.
    HEADING = auto()
    ENEMIES = auto()  # Never without the next heading, or it would cover the bystanders too.
    TRAINS = auto()
    ELIMINATED = auto()


class _Line(NamedTuple):
    need: _Need
    pieces: Sequence[str] = ()  # A general, or trains side by side.
    heading: Row | None = None
    folded: Sequence[str] = ()  # The generals whom the heading lists.
    is_marked: bool = False  # As an enemy.


class _State(NamedTuple):
    sign: str
    words: str
    style: str
    meaning: str = ""  # For the key, if there is room.


def _state(view: View, piece: PieceView) -> _State | None:
    if piece.city is None:
        return None
    if piece.supply is None:
        want = next(it for it in hunger(view) if piece in map(view.pieces.get, it.generals))
        if piece in map(view.pieces.get, want.fallen):
            return _State("!!", "will starve", "bold bad", "cut off: eliminated at next supply")
        sign = f"!{want.loss}"
        return _State(
            sign,
            f"cut off, -{want.loss}",
            "bold bad",
            f"cut off: {counted(want.loss, 'troop')} lost at next supply",
        )
    if piece.supply:
        return _State(
            f"~{piece.supply}",
            f"supply costs {piece.supply}",
            "warn",
            f"{piece.supply} card points for supply",
        )
    if piece.face_down:
        return _State("=", "face down", "warn")
    return _State("✓", "moved", "dim") if piece.moved and view.phase == "movement" else None


def _pips(piece: PieceView) -> Row:
    sure, most = (piece.least, piece.most) if piece.troops is None else (piece.troops,) * 2
    rest = "□" * (most - sure) + "·" * (MOST_TROOPS - most)
    return [("■" * sure, piece.power), (f"{rest} ", "dim")]


def _piece_row(view: View, name: str, room: int) -> Row:
    piece, wide = view.pieces[name], room >= _WIDE
    row: Row = [piece_span(piece)]
    if not piece.rank:
        row.append((f" {town(view, piece.city)}", "text") if piece.city else (" lost", "bad"))
    elif piece.city is None:
        row.append((f" {piece.name:<{_NAME}} eliminated", "dim"))
    else:
        row += [(f" {piece.name:<{_NAME}}", "text"), (f"{strength(piece):>4} ", "bold text")]
        row += [*(_pips(piece) if room >= _PIPS else []), suit_at(view, piece.city)]
        row.append((f" {town(view, piece.city)}", "text"))
    if not (state := _state(view, piece)):
        return clip(row, room)
    mark = state.words if wide else state.sign
    row = clip(row, room - len(mark))
    gap = room - width(row) - len(mark) if piece.rank else 1
    return [*row, (" " * gap, ""), (mark, state.style)]


def _camps(view: View) -> dict[str, list[str]]:
    """The powers, by what they are to the viewer. To a spectator they are all alike."""
    own = [name for name, power in view.powers.items() if power.hand is not None]
    hostile = {enemy for power in own for enemy in enemies(view, power)}
    foes = [name for name in view.powers if name in hostile and name not in own]
    rest = [name for name in view.powers if name not in own + foes]
    return {"yours": own, "enemy": foes, "at peace": rest} if own else {"": rest}


def _heading(view: View, name: str, camp: str, room: int) -> Row:
    power = view.powers[name]
    if isinstance(view, AdvancedView) and view.relations[name].neutral:
        camp = "neutral"
    troops, cards = counted(power.troops, "troop"), counted(power.hand_size, "card")
    draws = ((camp, troops, cards, draw_words(view, name, short=it)) for it in (False, True))
    facts = *draws, (camp, troops, cards), (camp, troops)
    rows = ([power_span(name), (f" {', '.join(filter(None, each))}", "dim")] for each in facts)
    return first_that_fits(room, *rows)


def _general_lines(view: View, power: str, camp: str) -> Iterator[_Line]:
    need = _Need.BYSTANDER if camp == "at peace" else _Need.AT_WAR
    for name, piece in in_play(view).items():
        if piece.rank and piece.power == power:
            yield _Line(need if piece.city else _Need.ELIMINATED, [name])


def _eliminated_line(view: View, names: Sequence[str], room: int) -> _Line:
    pieces = [view.pieces[name] for name in names]
    named = joined(([(each.name, each.power)] for each in pieces), ", ")
    signs = joined(([piece_span(each)] for each in pieces), " ")
    count = [(counted(len(names), "general"), "text")]
    rows = ([("eliminated: ", "dim"), *each] for each in (named, signs, count))
    return _Line(_Need.ELIMINATED, heading=first_that_fits(room, *rows), folded=names)


def _train_lines(view: View, powers: Sequence[str]) -> list[_Line]:
    trains = [n for n, each in in_play(view).items() if each.power in powers and not each.rank]
    return [_Line(_Need.TRAINS, trains[at : at + 2]) for at in range(0, len(trains), 2)]


def _by_power(view: View, room: int, *, all_trains: bool = False) -> list[list[_Line]]:
    return [
        [
            _Line(_Need.HEADING, heading=_heading(view, power, camp, room)),
            *_general_lines(view, power, camp),
            *_train_lines(view, [power] if all_trains or camp == "yours" else []),
        ]
        for camp, powers in _camps(view).items()
        for power in powers
    ]


def _by_camp(view: View, room: int) -> list[_Line]:
    lines: list[_Line] = []
    for camp, powers in _camps(view).items():
        if lines and powers:
            words = "enemies " if camp == "enemy" else "at peace with you "
            rule = "─" * (room - len(words)), "line"
            need = _Need.ENEMIES if camp == "enemy" else _Need.HEADING
            lines.append(_Line(need, heading=[(words, "dim"), rule]))
        lines += (line for each in powers for line in _general_lines(view, each, camp))
        lines += _train_lines(view, powers) if camp == "yours" else []
    gone = [line.pieces[0] for line in lines if line.need is _Need.ELIMINATED]
    lines = [line for line in lines if line.need is not _Need.ELIMINATED]
    return [*lines, _eliminated_line(view, gone, room)] if gone else lines


def rows_wanted(view: View) -> int:
    """For the sheet at its fullest, with its frame."""
    pieces = in_play(view).values()
    own = (name for name, power in view.powers.items() if power.hand is not None)
    trains = (sum(1 for each in pieces if each.power == name and not each.rank) for name in own)
    generals = sum(1 for each in pieces if each.rank)
    return len(view.powers) + generals + sum(math.ceil(count / 2) for count in trains) + 2


def _fitted(view: View, room: int, rows: int) -> tuple[list[_Line], list[str]]:
    """The lines, and the pieces that find no room."""
    lines = [line for block in _by_power(view, room) for line in block]
    if len(lines) > rows:
        lines = _by_camp(view, room)
    by_need = sorted(range(len(lines)), key=lambda at: lines[at].need)
    kept = [lines[at] for at in sorted(by_need[:rows])]
    if any(lines[at].need is _Need.ENEMIES for at in by_need[rows:]):
        hostile = _camps(view)["enemy"]
        foes = {name for name, piece in view.pieces.items() if piece.power in hostile}
        kept = [it._replace(is_marked=not foes.isdisjoint(it.pieces)) for it in kept]
    left_out = [name for at in by_need[rows:] for name in (*lines[at].pieces, *lines[at].folded)]
    return kept[:-1] if kept and kept[-1].need in (_Need.HEADING, _Need.ENEMIES) else kept, left_out


def _what_is_left_out(pieces: Sequence[PieceView]) -> str:
    generals = [each for each in pieces if each.rank]
    if on_map := sum(1 for each in generals if each.city):
        return f"{on_map} more on the map"
    trains = counted(len(pieces) - len(generals), "train") if pieces != generals else ""
    return ", ".join(filter(None, (trains, f"{len(generals)} eliminated" if generals else "")))


def _signs(view: View, names: Sequence[str], room: int) -> Row:
    """What each sign beside these pieces means."""
    states = dict.fromkeys(filter(None, (_state(view, view.pieces[name]) for name in names)))
    full = joined([(it.sign, it.style), (f" {it.meaning or it.words}", "dim")] for it in states)
    brief = joined([(it.sign, it.style), (f" {it.words}", "dim")] for it in states)
    styles = {it.sign.rstrip(digits): it.style for it in states}
    kinds = [
        [(it, styles[it]), (f" {words}", "dim")] for it, words in _KINDS.items() if it in styles
    ]
    fewer = (joined(kinds[:count]) for count in range(len(kinds), -1, -1))
    return first_that_fits(room, full, brief, *fewer)


def draw_army(
    box: Box, view: View, selected: str | None, key: str, click: Callable[[str], object]
) -> None:
    """`key` is the player's own for the page of armies."""
    inside = box.inset(1, 1)
    room = inside.width - 1
    lines, left_out = _fitted(view, room - 1, inside.height)
    more = f" {_what_is_left_out([view.pieces[name] for name in left_out]) or 'all'}"
    box.frame("Armies", [(key, "bold text"), (more, "dim")] if key or left_out else ())
    for y, line in enumerate(lines):
        margin = _ENEMY if line.is_marked else (" ", "")
        inside.write(1, y, line.heading or [])
        for place, name in enumerate(line.pieces):
            columns = inside.width // len(line.pieces)
            cell = inside.part(place * columns, y, columns, 1)
            cell = cell.fill("raised" if name == selected else "bg")
            row = _piece_row(view, name, columns - 1)
            cell.write(0, 0, [("►", "lit") if name == selected else margin, *row])
            cell.on_click(partial(click, name))
    shown = [name for line in lines for name in line.pieces]
    enemy = [_ENEMY, (" enemy", "dim")] if any(it.is_marked for it in lines) else []
    left = box.width - 4 - (width(enemy) + 2 if enemy else 0)
    if signs := joined([enemy, _signs(view, shown, left) if room < _WIDE else []]):
        box.caption(box.height - 1, [(" ", ""), *signs, (" ", "")])


def _padded(row: Row, room: int) -> Row:
    return [*row, (" " * (room - width(row)), "")]


def _line_row(view: View, line: _Line, room: int) -> Row:
    each = room // max(1, len(line.pieces))
    cells = (_padded(_piece_row(view, name, each), each) for name in line.pieces)
    return line.heading or joined(cells, "")


def army_page(view: View, room: int = 0) -> list[Row]:
    """Every piece, by power, in two columns."""
    column = max(_PAGE_COLUMN, (room - 2) // 2)
    blocks = _by_power(view, column, all_trains=True)

    def height(split: int) -> int:
        return max(sum(map(len, blocks[:split])), sum(map(len, blocks[split:])))

    split = min(range(len(blocks)), key=height)
    left, right = (
        [_line_row(view, line, column) for block in half for line in block]
        for half in (blocks[:split], blocks[split:])
    )
    rows = [_padded(a, column + 2) + b for a, b in zip_longest(left, right, fillvalue=Row())]
    signs = _signs(view, list(in_play(view)), 2 * column) if column < _WIDE else []
    return [*rows, signs] if signs else rows
