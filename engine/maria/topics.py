"""The questions that a standing order can answer, and how it answers them."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from engine.core.contract import PASS, Option, Seat
from engine.core.topics import ASK, FIGHT, NO, YES, Order, Topic
from engine.maria.advanced.peace import AnswerPeace, OfferPeace
from engine.maria.advanced.reduction import OfferReduction
from engine.maria.combat import Duel
from engine.maria.duel_by_order import duel_move
from engine.maria.income import SUBSIDY, OfferSubsidy
from engine.maria.places import city_in
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA
from engine.maria.retreat import Retreat
from engine.maria.shared_stage import CONSENT, Consent
from engine.maria.state import State
from engine.maria.view import View

_ASK_ME = {ASK: "ask me"}
_FIGHTING = (
    "It plays your suit for you while the limit lets it draw level, but no Reserve or Armament. "
    "It never gives up the game or a whole force unasked."
)

_THIS_BATTLE = Topic(
    "this_battle",
    "This battle",
    f"{_FIGHTING} Cards that you have played count.",
    {ASK: "as in every battle", FIGHT: "fight it for me"},
)
_BATTLES = Topic(
    "battles", "Every battle", _FIGHTING, _ASK_ME | {FIGHT: "fight it for me"}, Order(FIGHT)
)
_RETREAT = Topic(
    "retreat",
    "A beaten attacker",
    "Where he retreats to, when you have won as the defender.",
    _ASK_ME | {YES: "far from my generals"},
    Order(YES),
)
_CONSENT = Topic(
    "consent",
    "A stack with an ally",
    "Whether another player's general may join one of yours.",
    _ASK_ME | {YES: "always consent", NO: "always refuse"},
    Order(YES),
)
_SUBSIDY = Topic(
    "subsidy",
    "Bavaria's subsidy",
    "Whether Bavaria gets the first card of France's income, once that is your choice.",
    _ASK_ME | {YES: "always pay it", NO: "keep the card"},
    Order(YES),
)
_REDUCTION = Topic(
    "reduction",
    "Reducing objectives",
    "The question at the end of a stage. You can still reduce them between your own moves.",
    _ASK_ME | {NO: "not now"},
    Order(NO),
)
_OFFERING_PEACE = Topic(
    "offering_peace",
    "Offering peace",
    "The question at the end of your stage, while you hold all of Silesia.",
    _ASK_ME | {NO: "fight on"},
    Order(),
)
_PEACE_OFFERED = Topic(
    "peace_offered",
    "An offer of peace",
    "Prussia's offer of peace for Silesia.",
    _ASK_ME | {NO: "refuse it"},
    Order(),
)

QUESTIONS = {
    topic.id: topic.answers
    for topic in (
        *(_THIS_BATTLE, _BATTLES, _RETREAT, _CONSENT, _SUBSIDY, _REDUCTION),
        *(_OFFERING_PEACE, _PEACE_OFFERED),
    )
}

# For each question of yes or no, its topic and the option that says yes.
_YES_OR_NO: dict[type, tuple[Topic, Option | None]] = {
    Consent: (_CONSENT, CONSENT),
    OfferSubsidy: (_SUBSIDY, SUBSIDY),
    OfferReduction: (_REDUCTION, None),
    OfferPeace: (_OFFERING_PEACE, None),
    AnswerPeace: (_PEACE_OFFERED, None),
}


def _battle_of(state: State, seat: Seat) -> str:
    """A name for the battle that the seat is fighting, which no other battle has."""
    battle = state.battle
    if not battle or battle.decided:
        return ""
    if all(state.seat_of(side.power) != seat for side in battle.sides):
        return ""
    cities = " ".join(state.board.ids[side.city] for side in battle.sides)
    return f"{state.turn} {state.stage.value} {cities}"


def topics(state: State, seat: Seat) -> tuple[Topic, ...]:
    found = [_BATTLES, _RETREAT]
    if battle := _battle_of(state, seat):
        found.insert(0, replace(_THIS_BATTLE, during=battle))
    is_advanced = PRAGMATIC in state.powers
    if is_advanced and not state.two_player and seat in (AUSTRIA.id, PRAGMATIC.id):  # A3.3
        found.append(_CONSENT)
    if seat == state.seat_of(FRANCE):
        found.append(_SUBSIDY)
    if is_advanced:
        own = {FRANCE: _REDUCTION, PRUSSIA: _OFFERING_PEACE, AUSTRIA: _PEACE_OFFERED}
        found += [topic for power, topic in own.items() if seat == state.seat_of(power)]
    return tuple(found)


def by_order(
    state: State, seat: Seat, orders: Mapping[str, Order], public: Callable[[], View]
) -> Option | None:
    decision, options = state.asked[seat]
    if isinstance(decision, Duel):
        order = orders.get(_THIS_BATTLE.id, Order())
        if order.does != FIGHT or order.during != _battle_of(state, seat):
            order = orders.get(_BATTLES.id, Order())
        return duel_move(state, order, public) if order.does == FIGHT else None
    if isinstance(decision, Retreat):
        assert state.battle
        has_defended = decision.winner == state.battle.sides[1].city
        is_ordered = has_defended and orders.get(_RETREAT.id, Order()).does == YES
        return _furthest(state, seat, options) if is_ordered else None
    for kind, (topic, yes) in _YES_OR_NO.items():
        if isinstance(decision, kind):
            return {YES: yes, NO: PASS}.get(orders.get(topic.id, Order()).does)
    return None


def _furthest(state: State, seat: Seat, retreats: tuple[Option, ...]) -> Option:
    """From the seat's nearest general, and then from the next."""
    generals = [each for power in state.powers_of(seat) for each in state.generals(power)]

    def distances(retreat: Option) -> list[int]:
        to_end = state.board.distances(city_in(state, retreat))
        return sorted(to_end[state.at[general.number]] for general in generals)

    return max(retreats, key=distances)
