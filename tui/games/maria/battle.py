"""The battle pane: both sides, the running score, the right to play and the cost of giving up."""

from engine.core.words import counted, signed
from engine.maria.cards import FACES, RESERVE, SUITS
from engine.maria.queries.battles import must_play, side_to_play
from engine.maria.view import BattleView, SideView, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, chip, first_that_fits, joined, width
from tui.games.maria.map import piece_chip, suit_span
from tui.games.maria.names import NAMES, card_span, pieces_named, power_span, town

ROWS = 4
_CARDS_AT = 30


def played_span(card: str, value: int) -> Span:
    if card not in FACES:  # An Armament.
        return f"+{value}", "bold lit"
    return (f"R{value}", "bold text") if card == RESERVE else card_span(card)


def score_span(score: int) -> Span:
    return signed(score), "bold good" if score > 0 else "bold bad" if score else "bold text"


def cost_words(battle: BattleView) -> str:
    if not battle.loss:
        return "a tie"
    then = f"retreat {battle.retreat}" if battle.retreat else "be eliminated"
    return f"lose {counted(battle.loss, 'troop')}, {then}"


def _draw_side(line: Box, view: View, battle: BattleView, side: SideView) -> None:
    has_right = side.power == battle.right and not battle.decided
    lead: Row = [("►" if has_right else " ", "lit"), piece_chip(view, side.generals[0]), (" ", "")]
    names = pieces_named(view, side.generals), f"{view.pieces[side.generals[0]].name} stack"
    name = first_that_fits(16, *([(each, "text")] for each in names))
    line.write(0, 0, lead + name)
    line.write(_CARDS_AT - 7, 0, [suit_span(side.suit), (f"{side.troops:>4}", "text")])
    cards = [[played_span(*each)] for each in side.played]
    endings = (
        joined([[("…", "dim")] if n else [], *cards[n:]], " ") for n in range(len(cards) + 1)
    )
    line.write(_CARDS_AT, 0, first_that_fits(line.width - _CARDS_AT - 4, *endings))
    line.write_right(0, [(str(side.strength), "bold text")])


def _draw_scale(line: Box, ours: str, theirs: str, score: int, then: int | None) -> None:
    left = line.write(0, 0, [power_span(theirs)]) + 1
    scale = line.part(left, 0, line.write_right(0, [power_span(ours)]) - left - 1)
    scale.write(0, 0, [("─" * scale.width, "line")])
    reach, middle = max(10, abs(score), abs(then or 0)), scale.width // 2

    def x_of(value: int) -> int:
        return middle + round(value * (middle - 3) / reach)

    if then is not None:
        scale.write(x_of(score), 0, [("━" * (x_of(then) - x_of(score)), "lit")])
    scale.write(middle, 0, [("0", "bold text")])
    ground = "good" if score > 0 else "bad" if score else "text"
    end = scale.write(x_of(score) - 2, 0, [chip(signed(score), ground)])
    if then is not None:
        scale.write(max(end, x_of(then) - 2), 0, [("►", "lit"), chip(signed(then), "lit")])


def _standing(view: View, battle: BattleView) -> list[Row]:
    power = battle.right
    if battle.decided:
        loss = f" has lost {counted(battle.loss, 'troop')}, and retreats {battle.retreat}."
        return [[power_span(power), (loss, "text")]]
    right: Row = [("Right to play ", "dim"), chip(f"►{NAMES[power]}", power)]
    if (must := must_play(view, battle)) is not False:
        words = "must play, holding" if must else "must play if holding"
        return [
            right,
            [("Level: ", "dim"), (f"{words} a {SUITS[side_to_play(battle).suit]}", "warn")],
        ]
    cost = "Giving up now: " if battle.loss else "Stopping now: "
    return [right, [(cost, "dim"), (cost_words(battle), "warn")]]


def draw_battle(box: Box, view: View, seat: str | None, adding: int | None = None) -> None:
    """The score is counted for the seat's side. `adding` is the value of the card in focus."""
    battle = view.battle
    assert battle
    defending = view.powers[battle.defender.power].seat == seat
    ours, theirs = (battle.attacker, battle.defender)[:: -1 if defending else 1]
    scores = [-score if defending else score for score in battle.scores]
    title: Row = [(f" Battle of {town(view, battle.defender.city)} ", "bold bad")]
    attacker: Row = [(f"{NAMES[battle.attacker.power]} attacks", "dim")]
    inside = box.frame(title, attacker, style="bad")
    tall = inside.height >= 8
    if tall:
        inside.write(_CARDS_AT - 12, 0, [("suit troops cards played", "dim")])
        inside.write_right(0, [("total", "dim")])
    for y, side in enumerate((ours, theirs), tall):
        _draw_side(inside.row(y), view, battle, side)
    then = None if adding is None else scores[-1] + adding
    _draw_scale(inside.row(4 if tall else 2), ours.power, theirs.power, scores[-1], then)
    standing = _standing(view, battle)
    one_row = first_that_fits(inside.width, joined(standing, "   "), standing[-1])
    inside.write_rows(standing if tall else [one_row], 6 if tall else 3)
    history = [(" ".join(map(signed, scores[-9:])), "dim")]
    if width(history) + 12 < box.width:
        box.caption(box.height - 1, [], [("so far ", "dim"), *history])
