"""Cards given up, fetched or kept: whether each has a use here, and what the deck affords."""

from collections.abc import Iterator

from engine.core.contract import SKIP, Asking
from engine.core.deeds import Deed
from engine.core.words import counted
from engine.reasons.case import Reason
from engine.reasons.ww2 import ratings, reach
from engine.reasons.ww2.decks import budget
from engine.reasons.ww2.drawing import is_a_trade
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.usage import Usage, percent, usage
from engine.reasons.ww2.waiting import use_now
from engine.reasons.ww2.words import aim, names, places
from engine.ww2.card import AIR_POWER, BASIC, BOLSTER, STATUS, Card
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.reallocation import terms
from engine.ww2.state import Phase, State, TurnStep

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
        if _only_the_price_differs(move):
            share = 2.0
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
    if move.run[:1] == (REALLOCATE,):
        weight, text, _ = budget(move)
        cost = counted(terms(move.state, move.you).cost, "card")
        yield Reason(weight + 1.4, f"reallocating costs {cost}: {text}")
    yield from _in_vain(move)


def _only_the_price_differs(move: Move) -> bool:
    deeds = {
        tuple(each.id for each in answer.choices if not each.id.startswith("discard "))
        for answer in move.case.answers[:2]
    }
    return len(move.case.answers) > 1 and len(deeds) == 1 and any(deeds) and not is_a_trade(move)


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
        yield Reason(2.8, f"{names(dead)} would do nothing now")
    elif not (doubles or is_a_trade(move)):
        hand = [*kept, *given]
        if set(given) == set(ratings.least_missed(move, hand)[: len(set(given))]) and kept:
            yield Reason(2.8, f"of your hand, bots would miss {names(given)} least")
    if doubles:
        yield Reason(2.6, f"you keep another {names(doubles)}")
    for card in dict.fromkeys(given):
        if card not in dead and card not in doubles:
            yield _loss_of(move, card)


def _loss_of(move: Move, card: Card) -> Reason:
    state, at_war = move.after, move.state.phase is Phase.WAR
    if card.kind in (BASIC, AIR_POWER):
        last = (
            f"{'every' if move.state.hands[move.you].count(card) > 1 else 'your only'} {card.name}"
        )
        deck = f"your deck has {move.state.decks[move.you].count(card) or 'no'} more"
        if at_war and (stars := reach.prizes_for(state, card)):
            return Reason(3, f"gives up {last}, which could {aim(card, stars)}; {deck}")
        found = usage(state.edition, card)
        if at_war and (use := use_now(state, card)):
            return Reason(2.6, f"gives up {last}, which could {use}; {deck}")
        if not at_war and found.share_played is not None:
            deck += f", and bots play it {_how_often(found)}"
        return Reason(2.2, f"gives up {last} in hand; {deck}")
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
        weight = 0.9 if move.is_best else 2 + share  # A mean cannot speak against this position.
        return Reason(weight, f"gives up {card.name}, which bots play {_how_often(found)}")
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
        why = "which would do nothing now"
    elif card in move.state.hands[move.you] and card in (*move.kept[:-1], *move.cards("top")):
        why = "though you hold one already"
    elif card.kind is BASIC:
        why = "which can take no star"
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
    if state.phase is not Phase.WAR:
        return
    if not state.decks[you]:
        yield Reason(3, "your deck is empty, so nothing would replace a discard")
    elif not turns_to_come(state, you):
        yield budget(move)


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
