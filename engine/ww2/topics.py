"""The reaction cards, as the topics of standing orders."""

from functools import lru_cache

from engine.core.piles import ids
from engine.core.topics import ASK, HAND, OWN_TURNS, REACTION_ANSWERS, USE, Occasion, Order, Topic
from engine.ww2 import holding_back, tableau, unseen
from engine.ww2.card import BOLSTER, RULE, Card
from engine.ww2.countries import CONTROLLED, MEMBERS, Country
from engine.ww2.parts import Use
from engine.ww2.spaces import IDS, space_ids
from engine.ww2.state import Phase, State
from engine.ww2.windows import Trigger, Window

_OWN_ACTIONS = (Window.INSTEAD_OF_PLAYING,), (Window.AIR_ACTION,)

HAND_ANSWERS = {each: REACTION_ANSWERS[each] for each in (ASK, OWN_TURNS)}
_BOLSTERS = Topic(
    HAND,
    "Bolsters in hand",
    "All that have no order of their own. While this says ask me, you are stopped in others' "
    "turns wherever you might hold one.",
    HAND_ANSWERS,
    Order(OWN_TURNS),
)
_text = lru_cache(maxsize=1024)(Card.text)
_IN_HAND_ANSWERS = REACTION_ANSWERS | {ASK: "as my other Bolsters"}


def reaction_cards(state: State, country: Country) -> list[Card]:
    """Every face-down card is among them, or a stop that no order spares would tell its kind."""
    flying = any(state.board.air[each] for each in CONTROLLED[country])
    optional = holding_back.optional_statuses(state, country)
    laid = tableau.on_table(state, country)
    return [
        card
        for card in tableau.at_hand(state, country)
        if (card.kind in unseen.FACE_DOWN and card in laid)
        or (
            state.phase is not Phase.PRELUDE
            and card.when
            and card.when.windows not in _OWN_ACTIONS
            and (not card.automatic or card in optional)
            and (card.kind is not RULE or flying)
        )
    ]


def topics(state: State, country: Country) -> tuple[Topic, ...]:
    cards = [_topic(state, card) for card in reaction_cards(state, country)]
    from_hand = state.edition.bolsters and state.phase is not Phase.PRELUDE
    return (*cards, _BOLSTERS) if from_hand else tuple(cards)


def _topic(state: State, card: Card) -> Topic:
    when, in_hand = card.when, card in state.hands[card.owner]
    if when is None:
        return Topic(card.id, card.name, _text(card), REACTION_ANSWERS, Order(OWN_TURNS))
    suggested = None
    if when.answers_others and not card.automatic:
        suggested = Order(USE)
    elif card.kind in unseen.FACE_DOWN and not in_hand:
        suggested = Order(OWN_TURNS)
    use = Use(card, card.owner, Trigger(when.windows[0], card.owner))
    places = space_ids(when.area(state, use))
    named = when.countries or MEMBERS[card.owner.enemy]
    enemies = [each.seat for each in MEMBERS[card.owner.enemy] if each in named]
    return Topic(
        card.id,
        card.name,
        _text(card),
        _IN_HAND_ANSWERS if in_hand else REACTION_ANSWERS,
        suggested,
        places if places[1:] else (),
        tuple(enemies) if enemies[1:] and when.answers_others else (),
    )


def occasion(state: State, country: Country, trigger: Trigger) -> Occasion:
    return Occasion(
        IDS[trigger.space] if trigger.space >= 0 else None,
        trigger.cause.controller.seat,
        ids(tuple(card for card in state.hands[country] if card.kind is BOLSTER)),
    )
