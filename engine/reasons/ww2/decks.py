"""Points, and what decks lose or can afford. A change for the worse has a negative weight."""

from collections.abc import Iterator

from engine.core.deeds import Deed
from engine.core.words import counted, listed
from engine.reasons.shape import Point
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.reach import settled, team_income
from engine.reasons.ww2.words import side, whose
from engine.ww2.countries import COUNTRIES, MEMBERS, Team
from engine.ww2.effects.prelude import GiveUpTop
from engine.ww2.hand import Discard
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State, TurnStep
from engine.ww2.turn import ROUNDS, WINNING_LEAD, income

_AS_GOOD_AS_OVER = 0.98
_PLENTY = 1.5  # Cards for each turn.


def changes(move: Move) -> Iterator[Point]:
    yield from _points(move)
    yield from _decks(move)
    yield from _ending(move)
    enemies, was, now = MEMBERS[move.you.enemy], move.without, move.after
    for enemy in enemies:
        for card in was.statuses[enemy]:
            if card not in now.statuses[enemy] and not card.is_prelude:
                yield Point(3.5, f"rids you of {whose(enemy, move.you)} {card.name} for good")
    sizes = [(it, len(was.prelude.decks[it]), len(now.prelude.decks[it])) for it in enemies]
    hit = [f"{it.short} from {before} to {after}" for it, before, after in sizes if before > after]
    if hit and was.phase is Phase.PRELUDE:
        yield Point(2.6, f"cuts the Prelude cards that the enemy can dig through ({listed(hit)})")


def lead(state: State, team: Team) -> int:
    return state.score[team] - state.score[1 - team]


def _ending(move: Move) -> Iterator[Point]:
    """Whether the lead ends the war with this round, if all who are still to score just do so."""
    state, team = move.state, move.you.team
    if state.phase is not Phase.WAR or state.step is not TurnStep.PLAY or state.round == ROUNDS:
        return
    due = [it for it in state.edition.countries if it.controller >= state.turn]
    was, now = (
        lead(each, team)
        + sum(income(settled(each, it.team), it) * (1 if it.team is team else -1) for it in due)
        for each in (move.without, move.after)
    )
    if was <= -WINNING_LEAD < now:
        text = f"holds the enemy's lead to {-now} this round, when {WINNING_LEAD} would end the war"
        yield Point(8, text, "lets the lead end the war")
    elif was < WINNING_LEAD <= now:
        yield Point(8, f"wins the war this round with a lead of {now}, unless the enemy replies")


def _points(move: Move) -> Iterator[Point]:
    team, was, state = move.you.team, move.without, move.after
    # Where cards are given up one by one, only the next point is still a matter of choice.
    if isinstance(move.decision, GiveUpTop) or not (gain := lead(state, team) - lead(was, team)):
        return
    text = f"{'scores' if gain > 0 else 'costs'} {counted(abs(gain), 'point')}"
    pacts = [
        card.name
        for enemy in MEMBERS[move.you.enemy]
        for card in was.statuses[enemy]
        if card.is_prelude and card not in state.statuses[enemy]
    ]
    if gain < 0 and pacts:
        text += f" by setting off {listed(pacts)}"
    elif gain > 0 and state.score[move.you.enemy] < was.score[move.you.enemy]:
        text += " as the enemy's deck has run out"
    elif gain < 0 and not state.decks[move.you]:
        text += " for want of cards in your deck"
    weight = 2.5 + gain / 3 if gain > 0 else gain / 3 - 3
    yield Point(weight, text, "scores nothing now" if gain > 0 else "")


def _decks(move: Move) -> Iterator[Point]:
    lines, you = move.answer.preview.lines, move.you
    refilled = {line.seat for line in lines if line.kind in (Deed.DRAW, Deed.TAKE, Deed.LAY)}
    for country in COUNTRIES:
        was, now = len(move.without.decks[country]), len(move.after.decks[country])
        if was == now or country.seat in refilled:
            continue
        deck, turns = f"{whose(country, you)} deck", turns_to_come(move.state, country)
        clock = f"with {counted(turns, 'turn')} to come"
        if was < now and was < len(move.state.decks[country]):
            yield Point(3, f"saves {now - was} of the {counted(now, 'card')} in {deck}, {clock}")
        elif now < was and (country.team is you.enemy or move.declines):
            left = now + len(move.after.hands[country])
            weight = 3.2 if left < turns else 2.4
            text = f"cuts {deck} from {counted(was, 'card')} to {now or 'none'}"
            text += f" (with the hand, {left} for {counted(turns, 'turn')})"
            blow = Point(weight, text, "costs the enemy no card")
            yield blow if country.team is you.enemy else Point(-weight, text)


def decided(move: Move) -> Iterator[Point]:
    """It tells why the answers hardly differ."""
    state, team, chance = move.state, move.you.team, move.answer.chance
    is_open = not move.is_best or state.phase is not Phase.WAR or any(_ending(move))
    if not is_open and max(chance, 1 - chance) > _AS_GOOD_AS_OVER:
        winners = team if chance > 0.5 else Team(1 - team)
        gain = team_income(state, winners) - team_income(state, Team(1 - winners))
        if (points := lead(state, winners)) > 0:
            text = f"with a lead of {points}{f' that grows by {gain} a round' if gain > 0 else ''}"
            is_moot = all(each.is_close for each in move.case.answers)
            text += f", the war is all but won for {side(winners)}"
            yield Point(6 if is_moot else 1.2, text)


def stock(move: Move) -> tuple[int, int]:
    """The cards that the move leaves in hand and deck, and the turns that they must last."""
    state, you = move.after, move.you
    cards, turns = len(state.decks[you]) + len(state.hands[you]), turns_to_come(move.state, you)
    if any(isinstance(step, PlayStep) for step in (*state.stack, *move.asked_next)):
        turns += 1 if state.turn is you else 0
    return cards, turns


def thrift(move: Move) -> Point:
    """How much it matters to save a card."""
    cards, turns = stock(move)
    text = f"{counted(cards, 'card')} for {counted(turns, 'turn')}"
    if cards >= _PLENTY * turns:
        return Point(1.3, f"leaving you {text}")
    return Point(2.4, f"as you have only {text}")


def spent(move: Move) -> list[Point]:
    """The cards that it uses up, beyond one that is played in the usual way."""
    state, you = move.without, move.you
    cards, turns = stock(move)
    count = len(state.decks[you]) + len(state.hands[you]) - cards
    is_usual = isinstance(move.decision, PlayStep) and count == 1
    is_forced = isinstance(move.decision, Discard) and move.decision.left is not None
    if count < 1 or is_usual or is_forced or move.declines or not state.round or not turns:
        return []
    used = f"{count} cards in all" if count > 1 else "a card"
    text = f"uses up {used}, leaving {cards} for {counted(turns, 'turn')}"
    return [Point(-(0.6 if cards >= _PLENTY * turns else 1.4) - count / 4, text, "spends no card")]
