"""Cards given up, fetched or kept: whether each has a use here, and what the deck affords."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from engine.core.contract import SKIP, Asking
from engine.core.deeds import Deed
from engine.core.piles import in_id_order
from engine.core.words import counted
from engine.reasons.case import Reason
from engine.reasons.ww2 import reach
from engine.reasons.ww2.decks import budget
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.usage import Usage, percent, usage
from engine.reasons.ww2.waiting import use_now
from engine.reasons.ww2.words import aim, names, places
from engine.ww2.card import AIR_POWER, BASIC, BOLSTER, STATUS, Card
from engine.ww2.effects.deck import MayDraw
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.hand import Discard
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.reallocation import terms
from engine.ww2.state import Phase, State, TurnStep
from engine.ww2.total_war.steps import NOT_DISCARDING, owes_a_discard
from engine.ww2.turn import short_of_a_hand

_LATE = 6  # Turns to come.
_SELDOM = 0.35  # Of the times that bots draw a card, they play it less often than this.


def reasons(move: Move) -> Iterator[Reason]:
    given = [card for card in move.cards("discard", "bottom") if not card.is_prelude]
    for card in move.cards("take", "top")[:1]:
        if card not in move.cards("play"):
            yield _wanted(move, card)
    if given:
        # Where the cards only pay for something, that something matters more.
        share = 1.0 if move.run[0].startswith(("discard ", "bottom ")) else 0.55
        for weight, text, _ in _given_up(move, given):
            yield Reason(weight * share, text)
        if move.cards("discard") and move.state.phase is Phase.WAR and REALLOCATE not in move.run:
            weight, text, _ = budget(move)
            yield Reason(weight * share, text)
        if isinstance(move.decision, PlayStep) and move.run[0].startswith("discard "):
            yield _no_play(move)
    elif move.declines and move.case.prompt.asking is Asking.MARK:
        yield from _all_kept(move)
    elif move.declines and move.state.step is TurnStep.AIR and not move.decision.reaction:
        yield _no_air_action(move)
    elif isinstance(move.decision, MayDraw):
        yield budget(move)
    if move.run[:1] == (REALLOCATE,):
        weight, text, _ = budget(move)
        cost = counted(terms(move.state, move.you).cost, "card")
        yield Reason(weight + 1.4, f"reallocating costs {cost}: {text}")
    yield from _in_vain(move)
    if _is_the_discard_step(move) and turns_to_come(move.state, move.you):
        yield from _discard_step(move)


def _is_the_discard_step(move: Move) -> bool:
    decision, state = move.decision, move.state
    is_own = isinstance(decision, Discard) and decision.left is None and state.turn is move.you
    return is_own and state.step is TurnStep.DISCARD


def is_dead(state: State, card: Card) -> bool:
    """As the map stands. Before the war nearly every card is, so that would say nothing."""
    if state.phase is not Phase.WAR:
        return False
    if reach.answers_attacks(card):
        return not reach.guarded(state, card)
    return card.kind is not AIR_POWER and reach.could_act(state, card) is False


def _given_up(move: Move, given: list[Card]) -> Iterator[Reason]:
    state, kept = move.state, move.kept
    dead = [card for card in given if is_dead(state, card) and is_dead(move.after, card)]
    doubles = [card for card in dict.fromkeys(given) if card in kept and card not in dead]
    if dead:
        verb = "have" if dead[1:] else "has"
        yield Reason(2.8, f"{names(dead)} {verb} no use as the map stands")
    if doubles:
        yield Reason(2.6, f"you keep another {names(doubles)}")
    for card in dict.fromkeys(given):
        if card not in dead and card not in doubles:
            yield _loss_of(move, card)


def _loss_of(move: Move, card: Card) -> Reason:
    state, at_war = move.after, move.state.phase is Phase.WAR
    if card.kind in (BASIC, AIR_POWER):
        deck = f"your deck has {move.state.decks[move.you].count(card) or 'no'} more"
        if at_war and (stars := reach.prizes_for(state, card)):
            return Reason(
                3, f"gives up your only {card.name}, which could {aim(card, stars)}; {deck}"
            )
        why = ", which can reach no star" if at_war and card.kind is BASIC else ""
        if not at_war and (found := usage(state.edition, card)).share_played is not None:
            why = f", which bots play for {move.you.short} {_how_often(found)}"
        return Reason(2.2, f"gives up your only {card.name} in hand{why}; {deck}")
    if at_war and (use := use_now(state, card)):
        rate = " a round" if card.automatic and reach.points_of(state, card) else ""
        return Reason(2.7, f"gives up {card.name}, which could {use}{rate}")
    if at_war and reach.answers_attacks(card) and not reach.guarded(state, card, in_danger=True):
        return Reason(2.5, f"{card.name} waits for an attack that the enemy cannot make yet")
    if at_war and card.kind is STATUS and (turns := turns_to_come(state, move.you)) < _LATE:
        return Reason(2.6, f"{card.name} takes a turn to lay, and you have {turns or 'none'} left")
    found = usage(state.edition, card)
    if (share := found.share_played) is None:
        return Reason(1.1, f"gives up {card.name} for good")
    if share >= _SELDOM:
        return Reason(2 + share, f"gives up {card.name}, which bots play {_how_often(found)}")
    seldom = "seldom gets its moment" if card.kind is BOLSTER else "is seldom worth a turn"
    return Reason(2.5, f"{card.name} {seldom}: bots play it {_how_often(found)}")


def _how_often(found: Usage) -> str:
    if not found.played:
        return f"in none of {found.held} wars in which they drew it"
    return f"{percent(found.played / found.held)} of the times they draw it"


def _wanted(move: Move, card: Card) -> Reason:
    state, found = move.after, usage(move.state.edition, card)
    if use := use_now(state, card):
        why = f"which could {use}"
    elif is_dead(state, card):
        why = "which has no use as the map stands"
    elif card in move.state.hands[move.you] and card in (*move.kept[:-1], *move.cards("top")):
        why = "though you hold one already"
    elif card.kind is BASIC:
        why = "which can reach no star"
    else:
        why = "" if found.share_played is None else f"which bots play {_how_often(found)}"
    gets = f"you draw {card.name} first" if move.cards("top") else f"gets you {card.name}"
    return Reason(3, f"{gets}, {why}" if why else gets, leads=True)


def _no_play(move: Move) -> Reason:
    hand = move.state.hands[move.you]
    if all(is_dead(move.state, card) for card in hand):
        return Reason(3, "no card in your hand would do anything now", leads=True)
    return Reason(2, "spends the turn without changing the map", leads=True)


def _all_kept(move: Move) -> Iterator[Reason]:
    state, you = move.state, move.you
    hand = state.hands[you]
    if state.phase is Phase.WAR and not state.decks[you]:
        yield Reason(3, "your deck is empty, so nothing would replace a discard")
    elif state.phase is Phase.WAR:
        yield budget(move)
    elif rated := [each for each in hand if usage(state.edition, each).share_played is not None]:
        least = min(rated, key=lambda each: usage(state.edition, each).share_played or 0)
        often = _how_often(usage(state.edition, least))
        yield Reason(2, f"the least useful card that you keep is {least.name}: bots play it {often}")
    if state.phase is Phase.WAR and turns_to_come(state, you):
        dead = [card for card in hand if is_dead(state, card)]
        if not dead:
            yield Reason(1.5, "no card that you hold is dead on this map")
        elif len(Counter(dead)) < 3:
            yield Reason(1.2, f"keeps {names(dead)} for later, with no use as the map stands")
        else:
            yield Reason(1.2, f"keeps {len(dead)} cards that have no use as the map stands")


def _no_air_action(move: Move) -> Reason:
    air_power = [card for card in move.kept if card.kind is AIR_POWER]
    board, you = move.state.board, move.you
    bare = board.pieces[you] & ~board.air[you] & reach.reach_of(board, you.enemy)
    keeps = f"keeps {names(air_power)} for later" if air_power else "spends no card"
    if not bare:
        return Reason(2, f"{keeps}; the enemy can reach none of your pieces that lack air cover")
    return Reason(2, f"{keeps}, and leaves {places(bare)} open to attack without air cover")


def _in_vain(move: Move) -> Iterator[Reason]:
    played = [card for card in move.cards("play") if not card.when]
    was, now, lines = move.state.board, move.after.board, move.answer.preview.lines
    if played and reach.could_act(move.state, played[0]) is False:
        yield Reason(3, f"{played[0].name} would achieve nothing now", leads=True)
    elif (was.pieces, was.air) != (now.pieces, now.air):
        return
    elif move.run[-1:] == (SKIP,) and move.run[1:]:
        yield Reason(3, "declines what the card offers, which leaves the map as it is", leads=True)
    elif move.declines and isinstance(move.decision, PickSpace):
        yield Reason(0.9, "leaves the map as it is, and the card is spent all the same")
    elif any(line.kind is Deed.PLACE and not (line.piece or line.path) for line in lines):
        yield Reason(2, "builds where the piece already stands, so adds none", leads=True)
    elif any(line.path[1:] and line.path[0] == line.path[-1] for line in lines):
        yield Reason(3, "the air force stays where it is", leads=True)


def _discard_step(move: Move) -> Iterator[Reason]:
    """What the cards drawn afterwards could bring."""
    state, you = move.state, move.you
    if owes_a_discard(state):
        point = counted(NOT_DISCARDING, "point")
        if move.declines:
            yield Reason(2.9, f"costs {point}")
        else:
            yield Reason(1.4, f"saves the {point} that keeping all would cost")
    deck = state.decks[you]
    draws = min(len(deck), short_of_a_hand(len(move.kept)))
    if not draws or state.known[you].top or state.known[you].bottom:
        return
    lacking = [
        card for card in in_id_order(set(deck)) if card.kind is BASIC and card not in move.kept
    ]
    for card in lacking:
        if (stars := reach.prizes_for(state, card)) and card not in move.cards("discard"):
            odds = percent(1 - comb(len(deck) - deck.count(card), draws) / comb(len(deck), draws))
            text = (
                f"you draw {draws}, with a chance of {odds} of a {card.name} to {aim(card, stars)}"
            )
            yield Reason(2.75, text)
            return
