"""Prelude turns: what the tension leaves, and what digging could find."""

from collections.abc import Iterator

from engine.core.contract import DONE
from engine.core.words import counted
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.prelude.state import AT_WAR, HAND_SIZE
from engine.reasons.case import Reason
from engine.reasons.ww2 import ratings, reach
from engine.reasons.ww2.move import Move
from engine.reasons.ww2.usage import percent, prelude_turns_after, usage
from engine.reasons.ww2.waiting import brought, use_now
from engine.reasons.ww2.words import names, out_of, side
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES
from engine.ww2.effects.control import InOrder
from engine.ww2.effects.prelude import (
    GIVE_UP,
    GiveUpTop,
    PickArmament,
    PlayPreludeHand,
    PlayPreludeTop,
)
from engine.ww2.parts import Effect
from engine.ww2.state import Phase, State

_HIGH_TENSION = 6
_LEANING = 0.004  # The chance that a step of tension must be worth, to be said to suit a side.


def reasons(move: Move) -> Iterator[Reason]:
    if move.state.phase is not Phase.PRELUDE or not move.run:
        return
    deck = move.state.prelude.decks[move.you]
    digs = {DISCARD_TOP, GIVE_UP}.intersection(move.state.asked[move.case.seat][1])
    if move.run[0] in digs:
        yield from _digging(move, deck[0])
    elif move.run[0] == DONE and digs:
        yield from _keeping(move, deck[0])
    elif played := [card for card in move.cards("play") if card.is_prelude]:
        if not _plays_on(played[0].effect):  # Or the next card would change it again.
            yield from _tension(move)
        yield from _to_be_laid(move)
        yield from _left_on_top(move, played[0])
        if (share := _share(move.state, played[0])) is not None:
            yield Reason(0.75, f"bots play it {percent(share)} of the times they can")


def _plays_on(effect: Effect | None) -> bool:
    if isinstance(effect, InOrder):
        return any(map(_plays_on, effect.parts))
    return isinstance(effect, PlayPreludeTop | PlayPreludeHand)


def _share(state: State, card: Card) -> float | None:
    return usage(state.edition, card).share_played


def _tension(move: Move) -> Iterator[Reason]:
    was, now = move.state.prelude.tension, move.after.prelude.tension
    if now >= AT_WAR:
        following = COUNTRIES[(move.state.prelude.turn + 1) % len(COUNTRIES)]
        text = f"starts the war before {following.short} can play another Prelude card"
        yield Reason(4, text)
        return
    change = "rises to" if now > was else "falls to" if now < was else "stays at"
    text = f"tension {change} {now}"
    if (turns := prelude_turns_after(move.state.edition, now)) is not None:
        own = turns // len(COUNTRIES)
        text += f": about {counted(turns, 'more Prelude turn')}, {own or 'none'} of them yours"
    if now != was:
        yield Reason(2.3 if max(was, now) >= _HIGH_TENSION else 1.1, text + _suits(move))
    else:
        yield Reason(1.1 if now >= _HIGH_TENSION else 0.5, text)


def _suits(move: Move) -> str:
    """Whom the evaluation favours when the tension alone is changed."""
    case, state, you = move.case, move.state.copy(), move.you
    lower = min(state.prelude.tension, AT_WAR - 2)
    chances = []
    for state.prelude.tension in (lower, lower + 1):
        chances.append(case.analyst.chance(case.game, state, case.seat))
    if abs(slope := chances[1] - chances[0]) < _LEANING:
        return ""
    helps = (slope > 0) == (move.after.prelude.tension > move.state.prelude.tension)
    length = "shorter" if slope > 0 else "longer"
    return f"; {'' if helps else 'but '}a {length} Prelude suits {side(you.team)}"


def _left_on_top(move: Move, played: Card) -> Iterator[Reason]:
    """P14: the hand is lost after the turn, but the top card can be kept."""
    deck, case = move.state.prelude.decks[move.you], move.case
    if not (deck and _own_turns(move) and isinstance(move.decision, Play)):
        return
    firsts = [each.choices[0] for each in case.answers if each.choices]
    is_at_stake = any(each.card == deck[0].id or each.id == DISCARD_TOP for each in firsts)
    _, next_options = move.after.asked.get(case.seat, (None, ()))
    is_over = move.answer.preview.complete or {DISCARD_TOP, DONE} <= set(next_options)
    stays = is_over and move.after.prelude.decks[move.you][:1] == deck[:1]
    if played is deck[0] and not move.is_best and firsts[0].id != DISCARD_TOP:
        yield Reason(2.6, "it could wait on your deck for a turn, as a card of your hand cannot")
    elif is_at_stake and move.is_best and stays:
        yield Reason(2.8, f"leaves {deck[0].name} on your deck, so you can play it next turn")


def _to_be_laid(move: Move) -> Iterator[Reason]:
    """A search for Armaments, in a pile whose cards the player knows."""
    asked = move.after.asked.get(move.case.seat)
    following = move.answer.preview.prompt
    if asked and following and isinstance(asked[0], PickArmament) and not move.cards("lay"):
        found = [move.card(each.card) for each in following.choices if each.card]
        found.sort(key=lambda card: -(_share(move.state, card) or 0))
        if found:
            among = f"{counted(len(found), 'Armament')}, such as " if found[2:] else ""
            yield Reason(2.5, f"you can pick from {among}{names(found[:2])}", leads=True)
        else:
            yield Reason(3, "you have no Armament there to lay", leads=True)


def _described(move: Move, card: Card) -> str:
    """A card that is not yet played, with what it is good for."""
    state, found = move.state, usage(move.state.edition, card)
    if not card.when and reach.could_act(state, card) is False:
        return f"{card.name}, which would do nothing now"
    if not card.when and (use := use_now(state, card)):
        return f"{card.name}, which could {use}"
    if found.share_used is not None and card.is_armament:
        if not found.used:
            return f"{card.name}, which bots never got to use in {found.laid} wars"
        gains = brought(found)
        return f"{card.name}, which bots use in {percent(found.share_used)} of wars{gains}"
    if found.share_played is None:
        return card.name
    return f"{card.name}, which bots play {percent(found.share_played)} of the times they can"


def _better_below(move: Move) -> Reason:
    """The player knows which cards his deck holds, but not their order."""
    below = move.state.prelude.decks[move.you][1:]
    if not below:
        return Reason(2.5, "it is the last card of your Prelude deck")
    if not below[1:]:
        return Reason(2.5, f"the only card below it is {below[0].name}")
    better = ratings.worth_a_dig(move)
    many = out_of(len(better), len(below))
    better.sort(key=lambda card: not card.when and not reach.could_act(move.state, card))
    if move.is_best and move.run[0] == DISCARD_TOP and better:
        use, many = use_now(move.state, better[0]), many.removeprefix("only ")
        sought = f"{better[0].name}, which could {use}" if use else names(better[:2], "or")
        return Reason(2.7, f"digs for {sought}; here bots prefer {many} below it", leads=True)
    named = f"{', above all' if better[2:] else ':'} {names(better[:2])}" if better else ""
    return Reason(2.5, f"here bots would give it up for {many} below it{named}")


def _own_turns(move: Move) -> int | None:
    turns = prelude_turns_after(move.state.edition, move.state.prelude.tension)
    return None if turns is None else turns // len(COUNTRIES)


def _spare(move: Move) -> Reason:
    left, turns = len(move.after.prelude.decks[move.you]), _own_turns(move)
    cards = f"leaves {counted(left, 'Prelude card')}"
    if turns is None:
        return Reason(1.2, cards)
    if not turns:
        return Reason(1.8, f"{cards}, and the war will probably begin before your next turn")
    needed = HAND_SIZE * turns
    text = f"{cards}, and your {counted(turns, 'likely turn')} will draw {needed}"
    if left > needed:
        return Reason(1.9, f"{text}, so you can spare {left - needed} more")
    return Reason(2.4, text)


def _digging(move: Move, top: Card) -> Iterator[Reason]:
    yield Reason(2.6, f"throws away {_described(move, top)}", leads=True)
    if isinstance(move.decision, GiveUpTop):
        if points := _for_a_card(move, move.decision):
            yield Reason(3, f"giving it up scores {counted(points, 'point')}", leads=True)
    else:
        yield _better_below(move)
    yield _spare(move)


def _for_a_card(move: Move, decision: GiveUpTop) -> int:
    return decision.effect.for_each.points(move.state, decision.use)


def _keeping(move: Move, top: Card) -> Iterator[Reason]:
    yield Reason(2.6, f"keeps {_described(move, top)}", leads=True)
    if _own_turns(move) == 0:
        yield Reason(2.7, "the war will probably begin before you can play another Prelude card")
    if isinstance(move.decision, GiveUpTop):
        if points := _for_a_card(move, move.decision):
            yield Reason(2.9, f"passes up {counted(points, 'point')}")
        yield _spare(move)
    else:
        yield _better_below(move)
