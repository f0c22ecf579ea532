"""Points, and what decks lose or can afford."""

from collections.abc import Iterator

from engine.core.deeds import Deed
from engine.core.words import counted, listed
from engine.reasons.case import Reason
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.reach import team_income
from engine.reasons.ww2.words import side, whose
from engine.ww2.countries import COUNTRIES, Country, Team
from engine.ww2.effects.prelude import GiveUpTop
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State
from engine.ww2.turn import WINNING_LEAD

_NEAR_THE_END = WINNING_LEAD - 10
_AS_GOOD_AS_OVER = 0.98
_PLENTY = 1.5  # Cards for each turn.


def reasons(move: Move) -> Iterator[Reason]:
    yield from _points(move)
    yield from _decided(move)
    yield from _regular_decks(move)
    yield from _prelude_decks(move)


def lead(state: State, team: Team) -> int:
    return state.score[team] - state.score[1 - team]


def _points(move: Move) -> Iterator[Reason]:
    team = move.you.team
    now = lead(move.after, team)
    # Where cards are given up one by one, only the next point is still a matter of choice.
    if isinstance(move.decision, GiveUpTop) or not (gain := now - lead(move.without, team)):
        return
    standing = (
        f"{counted(abs(now), 'point')} {'ahead' if now > 0 else 'behind'}" if now else "level"
    )
    text = f"{'gains' if gain > 0 else 'costs'} {counted(abs(gain), 'point')}"
    text += f", which leaves {side(team)} {standing}"
    if abs(now) >= _NEAR_THE_END:
        text += f"; a lead of {WINNING_LEAD} at the end of a round wins"
    yield Reason(2.5 + abs(gain) / 3, text, leads=gain > 0)


def _decided(move: Move) -> Iterator[Reason]:
    """It tells why the answers hardly differ."""
    case, state, team = move.case, move.state, move.you.team
    chance = move.answer.chance if move.is_best else 0.5
    if state.phase is Phase.WAR and abs(chance - 0.5) > _AS_GOOD_AS_OVER - 0.5:
        winners = team if chance > 0.5 else Team(1 - team)
        points = lead(state, winners)
        gain = team_income(state, winners) - team_income(state, Team(1 - winners))
        if points > 0:
            text = f"with a lead of {points}{f' that grows by {gain} a round' if gain > 0 else ''}"
            text += f", the war is all but won for {side(winners)}"
            is_moot = all(each.is_close for each in case.answers)
            yield Reason(6, f"it hardly matters: {text}") if is_moot else Reason(2.3, text)


def _regular_decks(move: Move) -> Iterator[Reason]:
    lines, you = move.answer.preview.lines, move.you
    refilled = {line.seat for line in lines if line.kind in (Deed.DRAW, Deed.TAKE, Deed.LAY)}
    for country in COUNTRIES:
        was, now = len(move.without.decks[country]), len(move.after.decks[country])
        if was == now or country.seat in refilled:
            continue
        deck, turns = f"{whose(country, you)} deck", turns_to_come(move.state, country)
        clock = f"with {counted(turns, 'turn')} to come"
        if now > was:
            if len(move.state.decks[country]) > was:
                yield Reason(
                    3, f"saves {now - was} of the {counted(now, 'card')} in {deck}, {clock}"
                )
            continue
        text = f"{deck} falls from {counted(was, 'card')} to {now or 'none'}, {clock}"
        if country.team is you.enemy or move.declines:
            yield Reason(3.2 if now < turns else 2.4, text)
        else:
            yield Reason(1.5 if spare_cards(move.after, country) < 0 else 0.85, text)


def _prelude_decks(move: Move) -> Iterator[Reason]:
    was, now = move.state.prelude.decks, move.after.prelude.decks
    hit = [
        each
        for each in COUNTRIES
        if each.team is move.you.enemy and len(was[each]) > len(now[each])
    ]
    if hit and move.state.phase is Phase.PRELUDE:
        left = listed(f"{each.short} from {len(was[each])} to {len(now[each])}" for each in hit)
        yield Reason(2.6, f"cuts the Prelude cards to draw and dig through: {left}", leads=True)


def spare_cards(state: State, country: Country) -> int:
    """Beyond one for each turn to come."""
    return len(state.decks[country]) + len(state.hands[country]) - turns_to_come(state, country)


def stock(move: Move) -> tuple[int, int]:
    """The cards that the move leaves in hand and deck, and the turns that they must last."""
    state, you = move.after, move.you
    cards, turns = len(state.decks[you]) + len(state.hands[you]), turns_to_come(move.state, you)
    if any(isinstance(step, PlayStep) for step in (*state.stack, *move.asked_next)):
        turns += 1 if state.turn is you else 0
    return cards, turns


def budget(move: Move) -> Reason:
    """Whether what is left after spending cards will last."""
    cards, turns = stock(move)
    if not turns:
        return Reason(2.5, "you have no turn left in which to play a card")
    text = f"hand and deck then hold {counted(cards, 'card')} for {counted(turns, 'turn')}"
    if cards <= turns:
        short = f"you are {turns - cards} short" if cards < turns else "none is spare"
        return Reason(2.4, f"{text}, so {short}")
    return Reason(1.3, f"{text}, so {cards - turns} can be spared")


def thrift(move: Move, what: str) -> Reason:
    """Whether saving a card matters."""
    cards, turns = stock(move)
    if not turns:
        return Reason(0.5, f"saves {what}, though you have no turn left")
    text = f"{counted(cards, 'card')} for {counted(turns, 'turn')}"
    if cards >= _PLENTY * turns:
        return Reason(1.3, f"saves {what}, which matters little with {text}")
    return Reason(2.4, f"saves {what}, and you have only {text}")
