"""What a fact of a playout is worth to the player, and how it is put into words."""

from collections.abc import Sequence

from engine.core.words import one, phrase
from engine.reasons.comparing import agreed
from engine.reasons.ww2 import reach
from engine.reasons.ww2.facts import Fact, How, What
from engine.reasons.ww2.move import Move
from engine.reasons.ww2.words import does, side, whose
from engine.ww2.card import Card
from engine.ww2.countries import Country, piece_in
from engine.ww2.spaces import the

PRIZE, STAR, HOME = 2.5, 3.0, 5.5  # Stakes: the least of any prize, and those of spaces.


def stake_of(move: Move, fact: Fact) -> float:
    """Negative for what harms the player's side, and 0 for what is too far off to be his doing."""
    board, after, you, country = move.state.board, move.after.board, move.you, fact.country
    sign = 1 if country.team is you.team else -1
    if fact.space < 0:
        return {What.WINS: 9.0, What.STARVES: -3.0, What.PLAYS_AGAIN: 2.8}[fact.what] * sign
    here, sign = 1 << fact.space, sign if fact.what is What.ENTERS else -sign
    if fact.what is What.IS_REMOVED and not here & (board.pieces[country] | after.pieces[country]):
        return 0.0  # A piece that is yet to be built would puzzle the reader.
    if here & reach.homes(board, country.enemy):
        return HOME * sign
    if not here & move.neighbourhood:
        return 0.0
    if fact.what is What.ENTERS and here & board.held[country.team]:
        return 1.0 * sign
    if here & reach.homes(board, country.team):
        return 4.0 * sign
    return (STAR if here & board.geography.stars[country] else 1.5) * sign


def clause_for(
    move: Move, fact: Fact, hows: list[How], *, again: bool = False, plain: Sequence[Card] = ()
) -> str:
    """It adds when, who and with what only where every deal agrees, but no `plain` card."""
    you, country = move.you, fact.country
    if fact.what is What.WINS:
        return f"{side(country.team)} win the war before your next turn"
    if fact.what is What.PLAYS_AGAIN:
        return "you get another Prelude turn"
    if fact.what is What.STARVES:
        if (first := agreed([each.space for each in hows])) is None:
            return f"{does(country, you, 'lose')} pieces for lack of supply"
        return f"{whose(country, you)} {piece_in(first).noun} in {the(first)} starves"
    where, noun = the(fact.space), piece_in(fact.space).noun
    actor: Country | None = country
    if fact.what is What.ENTERS:
        was_held = move.state.board.held[country.team] >> fact.space & 1
        if again:
            deed = f"{does(country, you, 'return')} to {where}"
        elif reach.prizes(move.state.board, country) >> fact.space & 1 and not was_held:
            deed = f"{does(country, you, 'take')} {where}"
        else:
            deed = f"{does(country, you, 'get')} {one(noun)} into {where}"
    elif (actor := agreed([each.card.owner if each.card else None for each in hows])) is not None:
        deed = f"{does(actor, you, 'remove')} {whose(country, you)} {noun} in {where}"
    else:
        deed = f"{whose(country, you)} {noun} in {where} is lost"
    card, when = agreed([each.card for each in hows]), ""
    is_known = card and (card.owner is you or card in move.state.statuses[card.owner])
    if all(each.at_once for each in hows):
        when = "this turn"
    elif all(each.turn is actor and not each.at_once for each in hows):
        when = "next turn"
    fetches = sum(each.is_fetched and each.turn is actor and not each.at_once for each in hows)
    if 2 * fetches > len(hows):
        when = phrase(when, f"({'' if fetches == len(hows) else 'mostly '}by reallocating)")
    means = f"with {card.name}" if card and is_known and card not in plain else ""
    if means and when != "this turn" and card in move.state.decks[you] and card not in move.kept:
        means += " (not in your hand yet)"
    return phrase(deed, means, when)
