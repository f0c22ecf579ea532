"""What tends to follow a move in the playouts, and what follows it more often than another."""

from collections import Counter
from collections.abc import Iterator

from engine.reasons.comparing import contrasts, counts, details, in_deals
from engine.reasons.shape import Point
from engine.reasons.ww2.facts import Fact, How, Traces, What, map_facts
from engine.reasons.ww2.move import Move
from engine.reasons.ww2.reach import team_income
from engine.reasons.ww2.stakes import PRIZE, STAR, clause_for, stake_of
from engine.reasons.ww2.words import title
from engine.ww2.play_step import PlayStep
from engine.ww2.state import TurnStep
from engine.ww2.triggers import INSTEAD_OF_PLAYING

_NOTABLE = 0.25  # Of the deals.
_LIKELY = 0.5


def _is_notable(count: int, deals: int) -> bool:
    return count >= max(2, _NOTABLE * deals)


def _touched(*moves: Move) -> set[tuple[int, int]]:
    facts = (it for move in moves for it in map_facts(move.state.board, move.after.board))
    return {(each.country, each.space) for each in facts}


def warnings(move: Move, own: Traces) -> Iterator[Point]:
    """The reply to fear: the move is foiled, its gain is taken back, or a star falls meanwhile."""
    seen, deals, done = counts(own), len(own), map_facts(move.state.board, move.after.board)
    for fact in done if seen and not (move.declines or move.only_pays) else ():
        if (fact.what is What.ENTERS) != (fact.country.team is move.you.team):
            continue
        weight = max(2.0, abs(stake_of(move, fact)))
        reply = fact._replace(what=What.IS_REMOVED if fact.what is What.ENTERS else What.ENTERS)
        if _is_notable(foiled := deals - seen[fact], deals):
            yield Point(weight + 1, f"but a reaction stops some of it {in_deals(foiled, deals)}")
        elif _is_notable(seen[reply], deals):
            hows = details(own, reply)
            text = f"but {clause_for(move, reply, hows, again=True)} {in_deals(len(hows), deals)}"
            yield Point(weight * (1 + len(hows) / deals) / 2, text + _comfort(move, fact, hows))
    touched = _touched(move)
    for fact, count in seen.items() if isinstance(move.decision, PlayStep) else ():
        is_mine = fact.country is move.you or fact.what is What.ENTERS
        is_news = fact.space >= 0 and (fact.country, fact.space) not in touched
        stake = stake_of(move, fact) if is_mine and is_news else 0
        if stake <= -STAR and count >= _LIKELY * deals:
            clause = clause_for(move, fact, details(own, fact))
            yield Point(-stake * count / deals / 2, f"beware: {clause} {in_deals(count, deals)}")


def _comfort(move: Move, fact: Fact, hows: list[How]) -> str:
    """Why a gain that is taken back is still worth making."""
    state, team = move.state, move.you.team
    is_play = all(it.card and it.card.when in (None, INSTEAD_OF_PLAYING) for it in hows)
    is_due = state.step in (TurnStep.PLAY, TurnStep.AIR) and state.turn is fact.country.controller
    is_due &= fact.what is What.ENTERS and state.round > 0 and not any(it.at_once for it in hows)
    lost = move.after.copy()
    lost.board = lost.board.without_piece(fact.country, fact.space)
    if is_due and team_income(move.after, team) > team_income(lost, team):
        return f"; it scores first{', and costs the enemy a turn' if is_play else ''}"
    return ", which costs the enemy a turn" if is_play else ""


def follow_up(move: Move, own: Traces) -> Iterator[Point]:
    """The best that the player's side goes on to do in this turn, where the move leaves it open."""
    touched, chosen, found = _touched(move), move.cards("play", "use"), []
    for fact in counts(own) if (chosen or move.named) and not move.sequel else ():
        hows = [each for each in details(own, fact) if each.at_once]
        hows = [each for each in hows if each.card and each.card.owner.team is move.you.team]
        card = Counter(each.card for each in hows).most_common(1)[0][0] if hows else None
        is_its_doing = card and (card in chosen or card.owner is not move.you)
        is_news = fact.space >= 0 and (fact.country, fact.space) not in touched
        if is_its_doing and is_news and _is_notable(len(hows), len(own)):
            clause = clause_for(move, fact, hows, plain=chosen)
            text = f"sees to it that {clause} {in_deals(len(hows), len(own))}"
            found.append(Point(stake_of(move, fact) * len(hows) / len(own), text))
    yield from (each for each in sorted(found)[-1:] if each.weight > 0)


def edges(move: Move, own: Traces, rival: Move, other: Traces, averts: bool) -> Iterator[Point]:
    """What speaks for the better of the two: the harms that the best averts, or else the rest."""
    # What either answer does by itself, or the undoing of it, differs as a matter of course.
    certain = _touched(move, rival)
    for each in contrasts(own, other):
        stake = stake_of(move, each.fact)
        if (each.fact.country, each.fact.space) in certain or abs(stake) < PRIZE:
            continue
        if (stake * each.gap > 0) == move.is_best and (stake < 0 and move.is_best) == averts:
            hows = details([*own[: each.deals], *other[: each.deals]], each.fact)
            clause = clause_for(move, each.fact, hows, plain=rival.cards("play", "use"))
            weight = 1.2 * abs(stake) * abs(each.gap) ** 0.5
            yield Point(weight, each.sentence(clause, title(rival, move)))
