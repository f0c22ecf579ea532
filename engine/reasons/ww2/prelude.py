"""Prelude turns: what the tension leaves, and what digging could find."""

from engine.core.contract import DONE
from engine.core.piles import in_id_order
from engine.core.words import counted
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.prelude.state import AT_WAR, HAND_SIZE
from engine.reasons.shape import Point
from engine.reasons.ww2.cards import outlook
from engine.reasons.ww2.effects import USEFUL
from engine.reasons.ww2.hand import described
from engine.reasons.ww2.move import Move
from engine.reasons.ww2.usage import prelude_turns_after
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES
from engine.ww2.effects.control import InOrder
from engine.ww2.effects.prelude import GIVE_UP, GiveUpTop, PlayPreludeHand, PlayPreludeTop
from engine.ww2.parts import Effect
from engine.ww2.state import Phase

_HIGH_TENSION = 6
_UNLIKELY = "though the war will probably come first"
_DIGS = DISCARD_TOP, GIVE_UP


def _top(move: Move) -> Card:
    return move.state.prelude.decks[move.you][0]


def _own_turns(move: Move) -> int | None:
    turns = prelude_turns_after(move.state.edition, move.state.prelude.tension)
    return None if turns is None else turns // len(COUNTRIES)


def points(move: Move) -> list[Point]:
    if (state := move.state).phase is not Phase.PRELUDE:
        return []
    if isinstance(decision := move.decision, GiveUpTop) and move.run[0] in _DIGS:
        scored = decision.effect.for_each.points(state, decision.use)
        gain = f"scores {counted(scored, 'point')}" if scored else "costs the enemy a Prelude card"
        return [Point(3, gain), _thrown_away(move)]
    if move.run[0] in _DIGS:
        return [_dig(move), _thrown_away(move)]
    if move.run[0] != DONE or not set(_DIGS) & set(state.asked[move.case.seat][1]):
        return _tension(move)
    keeps = f"keeps {_top(move).name} for your next turn"
    if _own_turns(move) == 0:
        return [Point(2.6, f"{keeps}, {_UNLIKELY}", short=keeps)]
    return [Point(2.6, f"keeps for your next turn {described(state, _top(move))}", short=keeps)]


def savings(move: Move, rival: Move) -> list[Point]:
    """Digging is no play. The hand is lost after the turn, but the top card can be kept (P14)."""
    deck = move.state.prelude.decks[move.you]
    if not (deck and isinstance(move.decision, Play)):
        return []
    held = [it for it in rival.cards("play") if it in move.state.prelude.hands[move.you]]
    if held and move.is_best and move.run[:1] == (DISCARD_TOP,):
        return [Point(5, f"still lets you play {held[0].name} if nothing better turns up")]
    _, next_options = move.after.asked.get(move.case.seat, (None, ()))
    is_over = move.answer.preview.complete or {DISCARD_TOP, DONE} <= set(next_options)
    stays = is_over and move.after.prelude.decks[move.you][:1] == deck[:1]
    if stays and _own_turns(move) and deck[0] in rival.cards("play"):
        return [Point(3, f"leaves {deck[0].name} on your deck, so you can play both")]
    return []


def _thrown_away(move: Move) -> Point:
    left, turns = len(move.after.prelude.decks[move.you]), _own_turns(move)
    short = f"throws away {_top(move).name}"
    if turns and left < HAND_SIZE * turns:
        short += f" and leaves {counted(left, 'card')} for about {counted(turns, 'more turn')}"
        return Point(-3, f"{short}, which would draw {HAND_SIZE * turns}", short=short)
    return Point(-3, f"throws away {described(move.state, _top(move))}", short=short)


def _dig(move: Move) -> Point:
    """The player knows which cards his deck holds, but not their order."""
    case, state, (top, *below) = move.case, move.state, move.state.prelude.decks[move.you]
    if not below:
        text = "only empties your Prelude deck"
        return Point(1, f"{text}, {_UNLIKELY}" if _own_turns(move) == 0 else text, short=text)

    def chance_with(first: Card) -> float:
        trial = state.copy()
        trial.prelude.decks[move.you] = first, *in_id_order(it for it in below if it is not first)
        return case.analyst.chance(case.game, trial, case.seat)

    rated = {card: chance_with(card) for card in in_id_order((top, *below))}
    ranked = sorted(in_id_order(below), key=lambda card: -rated[card])
    better = [card for card in ranked if rated[card] > rated[top]] or ranked[:1]
    sought = max(better, key=lambda card: min(USEFUL, outlook(state, card).worth))
    short = f"looks for {sought.name}{f' among {len(below)} cards' if below[1:] else ''}"
    if not isinstance(move.decision, Play) and _own_turns(move) == 0:
        return Point(2.7, f"{short} for your next turn, {_UNLIKELY}", short=short)
    such = "a better top card, such as " if better[1:] else ""
    pile = f"the {len(below)} cards below" if below[1:] else "your last card"
    return Point(2.7, f"searches {pile} for {such}{described(state, sought)}", short=short)


def _plays_on(effect: Effect | None) -> bool:
    if isinstance(effect, InOrder):
        return any(map(_plays_on, effect.parts))
    return isinstance(effect, PlayPreludeTop | PlayPreludeHand)


def _tension(move: Move) -> list[Point]:
    """Negative if the evaluation holds the change against the player's side."""
    case, was, now = move.case, move.state.prelude.tension, move.after.prelude.tension
    if now == was or any(_plays_on(card.effect) for card in move.cards("play")):
        return []
    if now >= AT_WAR:
        following = COUNTRIES[(move.state.prelude.turn + 1) % len(COUNTRIES)]
        return [Point(2.8, f"starts the war before {following.short} has another Prelude turn")]
    text = f"{'raises' if now > was else 'lowers'} the tension to {now}"
    if (turns := prelude_turns_after(move.state.edition, now)) is not None:
        own = turns // len(COUNTRIES)
        text += f" (about {counted(turns, 'more Prelude turn')}, {own or 'none'} of them yours)"
    trial = move.state.copy()
    trial.prelude.tension = now
    before, after = (case.analyst.chance(case.game, it, case.seat) for it in (move.state, trial))
    weight = 1.6 if max(was, now) >= _HIGH_TENSION else 1.0
    return [Point(weight if after > before else -weight, text)]
