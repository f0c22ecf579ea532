"""What the miner must know of Maria."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.bots.analysis import Run, Verdict
from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.duels import hand_of, points_in
from engine.bots.maria.skill import NORMAL
from engine.bots.maria.trials import Trial
from engine.core.contract import DONE, PASS, Game, Position, Seat
from engine.core.errors import BadInputError
from engine.history import History
from engine.maria.cards import RESERVE, RESERVE_VALUE
from engine.maria.combat import Duel
from engine.maria.movement import MOVE, Movement, moves_a_piece
from engine.maria.politics.bidding import Bid, is_bid
from engine.maria.politics.picking import Pick
from engine.maria.stages import Phase
from engine.maria.state import State
from engine.puzzles.answers import AS_GOOD
from engine.puzzles.maria import ANALYST, layout_after
from engine.puzzles.puzzle import Setting
from engine.puzzles.themes import Theme
from engine.reasons.maria.facts import HANDS, Kind, outlasts
from engine.record import Record

# By scenario: the chance that the next best answer must lose, and how many of each theme to keep.
GAPS = {"maria-intro": 0.03, "maria": 0.025}
WANTED = {
    "maria-intro": {Theme.DUEL: 16, Theme.TRAINS: 6, Theme.PROTECTION: 16},
    "maria": {Theme.DUEL: 6, Theme.TRAINS: 7, Theme.PROTECTION: 6, Theme.BID: 10},
}
SEAT_SHARE, COMMON_CARD_SHARE = 0.5, 1.0

_GLANCE, _FIELD = 0.04, 4  # Efforts.
_MOST_RIGHT = 6  # Answers with the same idea.
_SURE = 0.8  # The odds of a battle on which an answer may rest.
_BID_TRIED = 0.02  # What the highest bid must gain over none, in one deal.
_TALLIES = "markers_by_turn", "troops_by_turn"


def is_a_question(scenario: str, state: State, seat: Seat) -> bool:
    if state.dealings.deals or seat not in state.asked:
        return False
    match state.asked[seat][0]:
        case Movement():
            return not state.moved
        case Duel() if battle := state.battle:
            side = battle.sides[battle.right]
            return len(hand_of(state.hands[side.power], state.board.suits[side.city])) > 1
        case Bid(power=power):
            offered = (state.edition.auctioned[each] for each in state.politics.offered)
            return any(power in card.pickers for card in offered)
        case Pick():
            return len(state.asked[seat][1]) > 2  # Two cards, beside saving.
    return False


def setting(record: Record, history: History, seat: Seat) -> Setting | None:
    """From the start of the present phase. It names the bots' cards, which nobody is shown."""
    game, goal = history.game, history.state
    state, moves = game.copy(history.checkpoint), history.journal[history.included :]
    position = game.position(state)
    if goal.phase in (Phase.MOVEMENT, Phase.COMBAT):
        state = game.from_position(record.options, record.seed, position)
        while moves and (state.phase is not Phase.MOVEMENT or goal.phase is Phase.COMBAT):
            if state.phase is Phase.COMBAT or game.why_not(state, *moves[0]):
                break
            position = game.position(state)
            game.apply(state, *moves.pop(0))
        if goal.phase is Phase.MOVEMENT:
            position = game.position(state)
        position |= {"phase": goal.phase.value}
    position = {key: position[key] for key in position if key not in _TALLIES}
    found = Setting(record.scenario, seat, position, tuple(moves), record.options)
    return found if _leads_to(game, found, goal) else None


def _leads_to(game: Game[Any, Any], setting: Setting, goal: State) -> bool:
    position: Position = setting.position
    try:
        state = game.from_position(setting.options, 0, position)
    except BadInputError:  # Play can pass the limits of what may be typed.
        return False
    for mover, option in setting.moves:
        if game.why_not(state, mover, option):
            return False
        game.apply(state, mover, option)
    own, other = (
        (it.at, it.battle, game.to_act(it), game.options(it, setting.seat), it.politics.offered)
        for it in (state, goal)
    )
    return own == other


def flaw(game: Game[Any, Any], state: State, seat: Seat, best: Run) -> str:
    """Such a lead would hang on the weights, and not on a fact that can be seen."""
    if battle := state.battle:
        own, enemy = battle.sides[battle.right], battle.sides[1 - battle.right]
        suits, beliefs = state.board.suits, beliefs_of(state, game.player_at(state, seat))
        lead = points_in(hand_of(state.hands[own.power], suits[own.city])) - battle.behind
        odds = outlasts(lead, beliefs.hands(enemy.power, suits[enemy.city], HANDS))
        if best == (f"play {RESERVE} {RESERVE_VALUE}",):
            return "it asks only to play a Reserve for all that it gives"
        is_plain = odds <= 1 - _SURE if PASS in best else odds > 1 / 2
        return "" if is_plain else "it rests on a bluff, or on the price of cards"
    if not isinstance(state.asked[seat][0], Movement):
        return ""
    if not moves_a_piece(best[0]):
        return "it moves no piece"
    layout, before = (layout_after(game, state, seat, run) for run in (best, ()))
    if any(each.odds < _SURE for each in layout.attacks):
        return "it rests on a doubtful battle"
    if any(kind is Kind.CUT_OFF for kind, _ in layout.facts.keys() - before.facts):
        return "it leaves a general out of supply"
    return ""


def difficulty(game: Game[Any, Any], state: State, seat: Seat, best: Run) -> int:
    """By how far the answer is from the plainest thing to do."""
    if isinstance(state.asked[seat][0], Movement):
        layout = layout_after(game, state, seat, best)
        kinds = {
            kind for kind, _ in layout.facts.keys() - layout_after(game, state, seat, ()).facts
        }
        if kinds & {Kind.CAPTURES, Kind.TAKES}:
            return int(bool(layout.attacks))
        is_plain = best[0].startswith(f"{MOVE} ") and not kinds & {Kind.STARVES, Kind.MARKS}
        return 1 if is_plain else 2
    if isinstance(state.asked[seat][0], Duel):
        return min(2, len(best) - 1 + any(RESERVE in each for each in best))
    return int(isinstance(state.asked[seat][0], Pick))


def glance(game: Game[Any, Any], state: State, seat: Seat) -> list[tuple[list[Run], float]]:
    """The answers with their chances, the best first. The first may be a few with one idea."""
    if not _is_worth_a_bid(game, state, seat):
        return [([(PASS,)], 0.0)]
    found = ANALYST.weigh(game, state, seat, Random(0), _GLANCE)
    top, alike = found[0], 1
    for count, rival in enumerate(found[1 : _MOST_RIGHT + 1], 1):
        if _idea(found[count - 1].run) != _idea(top.run):
            break
        if top.chance - found[count - 1].chance <= AS_GOOD * (top.chance - rival.chance):
            alike = count
    right = [each.run for each in found[:alike]]
    if state.battle and PASS not in top.run and all(it.run == (PASS,) for it in found[alike:]):
        return [(right, top.chance)]  # Not to give up is too easy.
    return [(right, top.chance), *[([each.run], each.chance) for each in found[alike:]]]


def _idea(run: Run) -> object:
    """The piece that moves, or else whether it fights on or bids."""
    verb, _, what = run[0].partition(" ")
    return what if moves_a_piece(run[0]) or verb == "pick" else run[-1] in (PASS, DONE)


def _is_worth_a_bid(game: Game[Any, Any], state: State, seat: Seat) -> bool:
    if not isinstance(decision := state.asked[seat][0], Bid):
        return True
    bids = [card for card in state.hands[decision.power] if is_bid(card, state.politics.trump)]
    if not bids:
        return False
    trial = Trial(Deliberation(game, state, seat, Random(0), NORMAL), Random(0))
    highest = max(bids, key=lambda card: card.value)
    return trial.after((f"bid {highest.id}",)).chance - trial.after((PASS,)).chance >= _BID_TRIED


def whole_field(
    game: Game[Any, Any], state: State, seat: Seat, right: Sequence[Run], rng: Random
) -> list[Verdict]:
    return ANALYST.weigh(game, state, seat, rng, _FIELD)
