"""The battle pane: both sides, the running score, the right to play and all that is at stake."""

from collections.abc import Iterable

from engine.core.words import counted, signed
from engine.maria.advanced.battles import TROOPS_FOR_A_MARKER
from engine.maria.advanced.pools import BATTLE_BOXES
from engine.maria.cards import FACES, RESERVE, SUITS
from engine.maria.queries.battles import (
    Defeat,
    defeat,
    giving_up,
    must_play,
    score_after,
    side_to_play,
)
from engine.maria.view import BattleView, SideView, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, chip, first_that_fits, joined, width, wrap
from tui.games.maria.hand import hand_sizes
from tui.games.maria.map import piece_chip, suit_span
from tui.games.maria.names import NAMES, card_span, pieces_named, power_span, town, towns
from tui.play.drafts.maria.warnings import fallen_words

_SCORE_ROWS = 3  # The sides and the scale.
_NARROWEST = 56
_CARDS_AT = 30


def played_span(card: str, value: int) -> Span:
    if card not in FACES:  # An Armament.
        return f"+{value}", "bold lit"
    return (f"R{value}", "bold text") if card == RESERVE else card_span(card)


def score_span(score: int) -> Span:
    return signed(score), "bold good" if score > 0 else "bold bad" if score else "bold text"


def cost_words(cost: Defeat) -> str:
    then = f"retreat {cost.retreat}" if cost.retreat else "be eliminated"
    return f"lose {counted(cost.loss, 'troop')}, {then}"


def _victory_words(cost: Defeat) -> str:
    """With the reason for the number of markers."""
    markers = counted(cost.markers, "marker") if cost.markers else "no marker"
    if cost.markers < cost.value:
        why = f"limit: {BATTLE_BOXES} from battles"
    elif cost.loss < TROOPS_FOR_A_MARKER:
        why = "a general falls"
    else:
        why = f"1 per {TROOPS_FOR_A_MARKER} troops"
    return f"major victory: {markers} for {NAMES[cost.victor]} ({why})"


def stakes(view: View, cost: Defeat, style: str = "bold bad") -> list[Row]:
    """What a defeat costs besides troops, worst first."""
    victor, parts = NAMES[cost.victor], []
    if cost.wins:
        parts.append(f"{NAMES[cost.wins]} would win the game")
    if cost.fallen and cost.retreat:  # One of a stack.
        parts.append(fallen_words(view, cost.fallen))
    if cost.falls:
        parts.append(f"{towns(view, cost.falls)} would fall")
    if cost.value:
        parts.append(_victory_words(cost))
    if cost.returned:
        parts.append(f"the loser takes back {counted(cost.returned, 'marker')}")
    if (cost.falls or cost.markers) and cost.to_go and not cost.wins:
        parts.append(f"{victor} would need {cost.to_go} more")
    return [[(part, style)] for part in parts]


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


def _standing(view: View, battle: BattleView, room: int, adding: int | None) -> list[Row]:
    """What giving up would cost, and then what the card in focus could win."""
    power = battle.right
    if battle.decided:
        loss = f" has lost {counted(battle.loss, 'troop')}, and retreats {battle.retreat}."
        return [[power_span(power), (loss, "text")]]
    cost, sentences = giving_up(view), list[Row]()
    if cost:
        parts = [[(cost_words(cost), "warn")], *stakes(view, cost)]
        sentences.append([("Giving up now: ", "dim"), *joined(parts, "; ")])
    elif (must := must_play(view, battle)) is not False:
        words = "must play, holding" if must else "must play if holding"
        suit = SUITS[side_to_play(battle).suit]
        sentences.append([("Level: ", "dim"), (f"{words} a {suit}", "warn")])
    else:
        sentences.append([("Stopping now: ", "dim"), ("a tie", "warn")])
    if adding is not None and (lead := score_after(battle, adding)) > 0:
        other = next(s.power for s in (battle.attacker, battle.defender) if s.power != power)
        if gains := stakes(view, defeat(view, other, lead), "good"):
            sentences.append([(f"Winning by {lead}: ", "dim"), *joined(gains, "; ")])
    return [row for each in sentences for row in wrap(each, room, 2)]


def rows_needed(view: View, values: Iterable[int] = ()) -> int:
    """Whichever of these cards is in focus, so that the pane keeps its height."""
    assert view.battle
    standings = (_standing(view, view.battle, _NARROWEST, each) for each in (None, *values))
    return _SCORE_ROWS + max(map(len, standings))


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
    standing = _standing(view, battle, inside.width, adding)
    if not battle.decided:
        right: Row = [("Right to play ", "dim"), chip(f"►{NAMES[battle.right]}", battle.right)]
        if _SCORE_ROWS + len(standing) + 1 < inside.height:
            standing.insert(0, right)
        elif (
            len(standing) == 1 and width(both := joined([right, *standing], "   ")) <= inside.width
        ):
            standing = [both]
    spare = inside.height - _SCORE_ROWS - len(standing)
    tall, gap = spare > 0, 1 if spare > 2 else 0
    if tall:
        inside.write(_CARDS_AT - 12, 0, [("suit troops cards played", "dim")])
        inside.write_right(0, [("total", "dim")])
    for y, side in enumerate((ours, theirs), tall):
        _draw_side(inside.row(y), view, battle, side)
    then = None if adding is None else scores[-1] + adding
    y = (3 if tall else 2) + gap
    _draw_scale(inside.row(y), ours.power, theirs.power, scores[-1], then)
    inside.write_rows(standing, y + 1 + gap)
    hands = [(" ", ""), *hand_sizes(view, (ours.power, theirs.power), inside.width), (" ", "")]
    histories = ([(f"so far {' '.join(map(signed, scores[-n:]))}", "dim")] for n in range(9, 0, -1))
    box.caption(box.height - 1, hands, first_that_fits(inside.width - width(hands), *histories))
