"""Proposing, accepting, refusing and ending deals. These are free actions (A4.2, A15.3).

`propose SEAT LAST_TURN TERM...` and `end DEAL` make an offer. `accept OFFER`, `refuse OFFER` and
`withdraw OFFER` close one. An accepted offer becomes the deal with the same number.
Whoever has just refused one may `counter OFFER LAST_TURN TERM...`.
`explain OFFER REMARK` says why an offer is made or refused.
"""

from collections.abc import Iterable

from engine.core.contract import WITHDRAW, Option, Seat
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.piles import without
from engine.maria.advanced.players import player_at
from engine.maria.advanced_state import Approach, Deal, Term
from engine.maria.deals import terms
from engine.maria.deals.remarks import Remark, worded
from engine.maria.deals.upkeep import drop_lapsed_offers
from engine.maria.powers import MAJOR_POWERS
from engine.maria.stages import Stage
from engine.maria.state import State

PROPOSALS_PER_TURN = 4  # For each player.
MOST_TERMS = 12

PROPOSE, END, ACCEPT, REFUSE = "propose", "end", "accept", "refuse"
COUNTER, EXPLAIN = "counter", "explain"
VERBS = PROPOSE, END, ACCEPT, REFUSE, WITHDRAW, COUNTER, EXPLAIN

IN_BATTLE = Refusal("A15.3", "no deal is made during a battle or its retreat")

_SEATS = {power.id: power for power in MAJOR_POWERS}


def is_dealing(option: Option) -> bool:
    return option.partition(" ")[0] in VERBS


def proposal(to: Seat, last_turn: int, written_terms: Iterable[str]) -> Option:
    return " ".join((PROPOSE, to, str(last_turn), *written_terms))


def proposals_left(state: State, seat: Seat) -> int:
    player = player_at(state, seat)
    return PROPOSALS_PER_TURN - sum(each in player for each in state.dealings.proposed)


def _numbered(deals: tuple[Deal, ...], number: str) -> Deal | None:
    return next((deal for deal in deals if str(deal.number) == number), None)


def approach(state: State, number: int) -> Approach | None:
    return next((each for each in state.dealings.approaches if each.offer.number == number), None)


def _note(state: State, noted: Approach) -> None:
    others = (each for each in state.dealings.approaches if each.offer.number != noted.offer.number)
    state.dealings = state.dealings._replace(approaches=(*others, noted))


def _just_refused(state: State, seat: Seat, number: str) -> Deal | None:
    found = approach(state, state.dealings.just_refused)
    is_own = found and found.offer.to in player_at(state, seat)
    return found.offer if found and is_own and str(found.offer.number) == number else None


def offer_in(state: State, seat: Seat, option: Option) -> Deal | Refusal:
    """The offer that `propose`, `counter` or `end` would make."""
    verb, _, rest = option.partition(" ")
    number, player = state.dealings.numbered + 1, player_at(state, seat)
    if verb == END:
        deal = _numbered(state.dealings.deals, rest)
        if deal is None or not (deal.by in player or deal.to in player):
            return Refusal("A15.3", "you are party to no deal in force with that number")
        other = deal.to if deal.by in player else deal.by
        return Deal(number, seat, other, state.edition.turns, (), deal.number)
    words = rest.split(" ")
    if verb == COUNTER:
        if not (refused := _just_refused(state, seat, words[0])):
            return Refusal("A15.3", "you can counter only the offer that you have just refused")
        words[0] = refused.by
    if len(words) < 3 or words[0] not in _SEATS or words[1] not in map(str, range(100)):
        whom, start = (
            ("an offer", "counter 1") if verb == COUNTER else ("a seat", "propose prussia")
        )
        example = f"{start} 3 subsidy:france:prussia:2"
        return Refusal("A15.3", f"name {whom}, the last turn and the terms, as in '{example}'")
    if len(words) - 2 > MOST_TERMS:
        return Refusal("A15.3", f"a deal has at most {MOST_TERMS} terms")
    found: list[Term] = []
    for term in map(terms.parsed, words[2:]):
        if isinstance(term, Refusal):
            return term
        found.append(term)
    offer = Deal(number, seat, words[0], int(words[1]), tuple(found))
    return terms.why_not_deal(state, offer) or offer


def why_no_proposals(state: State, seat: Seat, deciding: Iterable[Seat]) -> Refusal | None:
    """What keeps this seat from making any offer, while those seats have a decision to make."""
    if state.stage in (Stage.SETUP, Stage.PRELUDE):
        return Refusal("A15.3", "deals are made from the first turn on")
    if set(deciding).isdisjoint(player_at(state, seat)):
        return Refusal("A15.3", "a deal is proposed only while you have a decision to make")
    if state.battle:
        return IN_BATTLE
    if proposals_left(state, seat) <= 0:
        return Refusal("A15.3", f"you have made your {PROPOSALS_PER_TURN} proposals of this turn")
    return None


def why_not_ask(state: State, seat: Seat, to: Seat, *, in_reply: bool = False) -> Refusal | None:
    """What keeps this seat from making an offer to that one."""
    asker, asked = player_at(state, seat), player_at(state, to)
    for by, other, phase in () if in_reply else state.dealings.refused:
        if by in asker and other in asked and phase == state.phase:
            return Refusal("A3.3", "that player has already refused you in this phase")
    for offer in state.dealings.offers:
        if offer.by in asker and offer.to in asked:
            return Refusal("A15.3", f"your offer {offer.number} to that player is still open")
    return None


def _explained(state: State, seat: Seat, words: str) -> Approach | Refusal:
    """With the remark that `explain` would add."""
    number, _, remark = words.partition(" ")
    own = (each for each in state.dealings.offers if each.by in player_at(state, seat))
    offer = _just_refused(state, seat, number) or _numbered(tuple(own), number)
    if not (offer and (found := approach(state, offer.number))):
        return Refusal(
            "A15.3", "you can explain your open offer, or one that you have just refused"
        )
    if remark not in tuple(Remark):
        return Refusal("A15.3", f"after the number, 'explain' takes one of: {', '.join(Remark)}")
    if found.remark:
        return Refusal("A15.3", "you have explained that already")
    return found._replace(remark=remark)


def why_not(state: State, seat: Seat, option: Option) -> Refusal | None:
    verb, _, number = option.partition(" ")
    if verb == EXPLAIN:
        explained = _explained(state, seat, number)
        return explained if isinstance(explained, Refusal) else None
    if verb in (PROPOSE, END, COUNTER):
        if refusal := why_no_proposals(state, seat, (seat,) if verb == COUNTER else state.asked):
            return refusal
        made = offer_in(state, seat, option)
        if isinstance(made, Refusal):
            return made
        return why_not_ask(state, seat, made.to, in_reply=verb == COUNTER)
    offer = _numbered(state.dealings.offers, number)
    if offer is None:
        return Refusal("A15.3", "no offer with that number is open")
    if (offer.by if verb == WITHDRAW else offer.to) not in player_at(state, seat):
        whose = "by" if verb == WITHDRAW else "to"
        return Refusal("A15.3", f"offer {offer.number} was not made {whose} you")
    if verb != ACCEPT:
        return None
    if state.battle or state.march:
        return Refusal("A15.3", "no deal begins or ends during a battle or in the middle of a move")
    return None if offer.ends else terms.why_not_deal(state, offer)


def answers(state: State, seat: Seat) -> tuple[Option, ...]:
    """For the oldest offer to this seat, once there is no battle or move to wait for."""
    offer = next((each for each in state.dealings.offers if each.to == seat), None)
    if offer is None or not state.asked or state.battle or state.march:
        return ()
    both = f"{ACCEPT} {offer.number}", f"{REFUSE} {offer.number}"
    return tuple(option for option in both if not why_not(state, seat, option))


def described(state: State, offer: Deal) -> str:
    if offer.ends:
        return f"to end deal {offer.ends}"
    return "; ".join(
        terms.with_end(terms.told(term), terms.term_ends(state, term, offer.last_turn))
        for term in offer.terms
    )


def take(state: State, seat: Seat, option: Option) -> None:
    verb, _, number = option.partition(" ")
    if verb == EXPLAIN:
        _explain(state, seat, number)
        return
    if verb in (PROPOSE, END, COUNTER):
        made = offer_in(state, seat, option)
        assert isinstance(made, Deal)
        _propose(state, made)
        return
    dealings, offer = state.dealings, _numbered(state.dealings.offers, number)
    assert offer
    state.dealings = dealings = dealings._replace(offers=without(dealings.offers, offer))
    if verb == REFUSE:
        refused = (*dealings.refused, (offer.by, offer.to, state.phase))
        state.dealings = dealings._replace(refused=refused, just_refused=offer.number)
    made_at = approach(state, offer.number) or Approach(offer, state.turn, state.stage)
    _note(state, made_at._replace(closed_by=verb, remark=""))
    state.emit(
        Did,
        seat,
        Deed.ANSWER if verb in (ACCEPT, REFUSE) else Deed.OFFER,
        "A15.3",
        f"{verb}s offer {offer.number}",
        Weight.ACTION,
    )
    if verb == ACCEPT:
        _agree(state, offer)


def _explain(state: State, seat: Seat, words: str) -> None:
    explained = _explained(state, seat, words)
    assert not isinstance(explained, Refusal)
    _note(state, explained)
    text = f'says: "{worded(state, explained.offer, explained.remark)}"'
    deed = Deed.ANSWER if explained.closed_by else Deed.OFFER
    state.emit(Did, seat, deed, "A15.3", text, Weight.ACTION)


def _propose(state: State, offer: Deal) -> None:
    dealings, seat = state.dealings, offer.by
    proposed = (*dealings.proposed, seat)
    dealings = dealings._replace(numbered=offer.number, proposed=proposed, just_refused=0)
    if offer.to in player_at(state, seat):  # D3.2: there is nobody to ask.
        state.dealings = dealings
        state.emit(
            Did, seat, Deed.DEAL, "A15.3", f"decides: {described(state, offer)}", Weight.ACTION
        )
        _agree(state, offer)
    else:
        state.dealings = dealings._replace(offers=(*dealings.offers, offer))
        _note(state, Approach(offer, state.turn, state.stage))
        text = f"makes offer {offer.number} to {_SEATS[offer.to].noun}: {described(state, offer)}"
        state.emit(Did, seat, Deed.OFFER, "A15.3", text, Weight.ACTION)


def _agree(state: State, offer: Deal) -> None:
    deals = tuple(deal for deal in state.dealings.deals if deal.number != offer.ends)
    state.dealings = state.dealings._replace(deals=deals if offer.ends else (*deals, offer))
    news = f"Deal {offer.ends} is over" if offer.ends else f"Deal {offer.number} is in force"
    state.emit(Did, None, Deed.DEAL, "A15.3", news)
    drop_lapsed_offers(state)
