"""A bid or a pick, told by who gets which Political Card when the stage is played out."""

from collections import Counter

from engine.core.contract import SKIP
from engine.core.machine import subject
from engine.core.words import listed, lower_first
from engine.maria.cards import FACES, RESERVE, Card
from engine.maria.politics.bidding import is_bid
from engine.maria.politics.cards import PoliticalCard
from engine.maria.politics.instructions import APPLY
from engine.maria.politics.picking import DISCARD, SAVE, influence, influence_of
from engine.maria.powers import POWER_BY_ID
from engine.maria.road_to_war.armaments import USE
from engine.maria.state import State
from engine.reasons.case import Case
from engine.reasons.comparing import LEAST_DEALS, in_deals
from engine.reasons.maria import purposes
from engine.reasons.shape import Account, Point


class _Auction:
    def __init__(self, case: Case) -> None:
        self._case, self._power = case, POWER_BY_ID[case.prompt.owner or case.seat]
        self._state: State = case.state

    def _picked(self, answer: int, *, by_us: bool) -> list[tuple[PoliticalCard, str]]:
        """Each card with how often, the likeliest first."""
        playouts = self._case.answers[answer].playouts
        own = self._case.game.player_at(self._state, self._case.seat)
        picks = Counter(
            subject(option)
            for playout in playouts
            for seat, option in playout.moves
            if option.startswith("pick ") and (seat in own) is by_us
        )
        cards = self._state.edition.auctioned
        deals = len(playouts)
        return [
            (cards[picked], in_deals(count, deals) if deals >= LEAST_DEALS else "when played out")
            for picked, count in picks.most_common()
        ]

    def _left(self, answer: int) -> list[Point]:
        return [
            Point(
                2,
                f"leaves {card.name} to a rival {often} ({_does(card)})",
                "",
                f"leaves {card.name} to a rival",
            )
            for card, often in self._picked(answer, by_us=False)
            if self._power in card.pickers
        ]


class Bids(_Auction):
    def _card(self, answer: int) -> Card | None:
        return FACES.get(self._case.answers[answer].choices[0].card or "")

    def _is_armament(self, answer: int) -> bool:
        return self._case.answers[answer].choices[0].id.startswith(USE)

    def title(self, own: int, rival: int) -> str:
        if self._is_armament(own):
            return f"choosing to {lower_first(self._case.answers[own].choices[0].short)}"
        if not (card := self._card(own)):
            return "laying no card"
        is_real = is_bid(card, self._state.politics.trump)
        return f"{'bidding' if is_real else 'bluffing with'} {_name(card)}"

    def account(self, own: int, rival: int) -> Account:
        if self._is_armament(own):
            return Account(excuse=purposes.told(self._case, self._case.answers[own]))
        state, card = self._state, self._card(own)
        bid = [card] if card and is_bid(card, state.politics.trump) else []
        points = influence(state, self._power) + influence_of(state.edition, bid)
        deed = f"has an influence of {points}" if points else "keeps your cards"
        deed = "only bluffs" if card and not bid else deed
        offered = (state.edition.auctioned[each] for each in state.politics.offered)
        if not any(self._power in each.pickers for each in offered):
            why = f"no card on offer is open to {self._power.noun}"
            return Account(merits=[Point(1, f"{deed}: {why}", short=deed)])
        for prize, often in self._picked(own, by_us=True)[:1]:
            text = f"{deed}, and wins {prize.name} {often} ({_does(prize)})"
            merit = Point(3, text, short=f"wins {prize.name} {often}")
            spent = [Point(1.5, f"spends {_name(each)} if it picks a card") for each in bid]
            return Account(merits=[merit], prices=spent)
        text = f"{deed}, but picks no card when played out" if points else deed
        return Account(merits=[Point(1, text)], prices=self._left(own))


class Picks(_Auction):
    def title(self, own: int, rival: int) -> str:
        first = self._case.answers[own].choices[0]
        if first.id == SAVE:
            return "saving"
        if first.id == self._case.answers[rival].choices[0].id:
            return "using it otherwise"
        return f"picking {self._state.edition.auctioned[subject(first.id)].name}"

    def account(self, own: int, rival: int) -> Account:
        first, *rest = self._case.answers[own].choices
        if first.id == SAVE:
            kept = f"keeps an influence of {influence(self._state, self._power)} for your next bid"
            return Account(merits=[Point(2, kept)], prices=self._left(own))
        card = self._state.edition.auctioned[subject(first.id)]
        if rest and all(each.id in (DISCARD, SKIP) for each in rest):
            deed = f"keeps {card.name} from your rivals"
            return Account(
                merits=[Point(3, f"{deed} ({_does(card)})", short=deed)], prices=self._left(own)
            )
        is_chosen = rest and all(each.id != APPLY for each in rest)
        does = (
            "; ".join(each.label for each in rest if each.id != SKIP) if is_chosen else _does(card)
        )
        return Account(
            merits=[Point(3, f"carries out {card.name} ({does})")], prices=self._left(own)
        )


def _does(card: PoliticalCard) -> str:
    return listed(each.text for each in card.instructions)


def _name(card: Card) -> str:
    return "a Reserve" if card.id == RESERVE else card.name
