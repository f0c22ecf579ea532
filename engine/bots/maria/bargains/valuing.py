"""What a deal is worth to each of its players, as one of them judges it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from engine.bots.maria import diplomacy, worths
from engine.bots.maria.bargains.rehearsal import (
    ON_THE_MAP,
    Player,
    Rehearsal,
    Restraint,
    in_touch,
)
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.hussars import best_hussar
from engine.bots.maria.interests import Interests, interests_of
from engine.bots.maria.knowledge import known_to
from engine.bots.maria.politics import effect, favourite
from engine.core.contract import DONE
from engine.maria.advanced.election import VOTING_ORDER, votes_of
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.deals.remarks import Remark
from engine.maria.deals.terms import CANDIDATES, promised
from engine.maria.hussars import HUSSARS
from engine.maria.places import city_in
from engine.maria.politics.instructions import Shift
from engine.maria.politics.tracks import ITALY_TRACK
from engine.maria.powers import AUSTRIA, FRANCE, MAJOR_POWERS, POWER_BY_ID, Power
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.supply import prices


class Worth(NamedTuple):
    """To one player, on the scale of `worths`."""

    sure: float = 0.0  # Of subsidies, and of his own promises.
    hoped: float = 0.0  # Of the other's promises,
    doubt: float = 0.0  # and the part of that which rests on a guess at his plans.
    veto: Remark | None = None  # Why no price is enough.

    @property
    def net(self) -> float:
        return self.sure + self.hoped - self.doubt

    @property
    def pleases(self) -> bool:
        return not self.veto and self.net >= worths.PROFIT

    @property
    def is_acceptable(self) -> bool:
        """What changes nothing is given for nothing."""
        return self.pleases or self == Worth()


class Valuer:
    def __init__(self, thought: Deliberation, state: State | None = None) -> None:
        self._thought, self._openly = thought, thought.state.dealings.sounded
        self.state, self.seats = state or thought.state, thought.seats
        self._restraints: dict[tuple[tuple[Term, ...], int], list[Restraint]] = {}
        self._open_interests: dict[Player, Interests] = {}

    @property
    def interests(self) -> Interests:
        return self.interests_of(self.seats)

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        known = () if self._openly else self.seats
        state = self._thought.game.redeal(self.state, known, Random(0))
        return Rehearsal(state, self.seats, self._thought.skill, self._openly)

    @property
    def is_thorough(self) -> bool:
        """Its level can afford to look further, and at more."""
        return self._thought.skill.sweeps > 2

    @property
    def horizon(self) -> int:
        """The last turn that it plays out, and so the last for which it binds itself or pays."""
        turns = 2 if self.is_thorough else 1
        return min(self.state.turn + turns, self.state.edition.turns)

    def interests_of(self, player: Player) -> Interests:
        """Another's are judged on public facts."""
        thought = self._thought
        if player == self.seats and not self._openly:
            return thought.interests
        if player not in self._open_interests:
            known, players = known_to(self.state, player), thought.game.players(self.state)
            found = interests_of(known, players, thought.skill.net(), openly=True)
            self._open_interests[player] = found
        return self._open_interests[player]

    def outlasts(self, term: Term, last_turn: int) -> bool:
        """Whether the promise might bind in a way that cannot be played out from here."""
        state = self.state
        is_later = last_turn > state.turn
        if term.kind is Kind.VOTE:
            may_fall_due = is_later or state.stage is Stage.POLITICS
            return may_fall_due and not state.politics.election_due and term.by not in CANDIDATES
        if term.kind in ON_THE_MAP and term.to not in state.sides.enemies[term.by]:
            return is_later or state.sides.stage[term.by] != state.stage  # A neutral may return.
        if term.kind in (Kind.SUBSIDY, Kind.ONE_GO):
            return False
        return is_later if term.kind is Kind.TRACK else last_turn > self.horizon

    def helps_a_winner(self, deal: Deal, player: Player) -> bool:
        """Whether the player would give up a way to stop a power that is about to win."""
        state, interests = self.state, self.interests_of(player)
        return any(
            in_touch(state, term, deal.last_turn)
            if term.kind in ON_THE_MAP
            else self._promise(term, deal, interests, own=True) < 0
            for term in deal.terms
            if state.seat_of(term.by) in player
            and any(map(interests.threatens, _gainers(state, term)))
        )

    def worth(self, deal: Deal, player: Player) -> Worth:
        state, interests = self.state, self.interests_of(player)
        sure = seen = hoped = 0.0
        own = [term for term in deal.terms if state.seat_of(term.by) in player]
        if self.helps_a_winner(deal, player):
            return Worth(veto=Remark.TOO_NEAR)
        if any(self.outlasts(term, deal.last_turn) for term in own):
            return Worth(veto=Remark.TOO_LONG)
        for term in deal.terms:
            if term.kind is Kind.SUBSIDY:
                sure += _subsidy(term, interests)
            elif term.kind is Kind.ONE_GO:
                sure += worths.PROFIT  # It costs nothing, and is quicker for everyone.
            elif term in own:
                sure += min(0.0, self._promise(term, deal, interests, own=True))
            elif term.kind is Kind.TRACK:  # The card is on the table.
                seen += self._promise(term, deal, interests, own=False)
            else:
                hoped += self._promise(term, deal, interests, own=False)
        for by, changes in self.played_out(deal):
            given_up = max(0.0, -changes[by])
            if by == player:
                sure -= interests.scale * given_up + worths.TIED_HANDS
            else:  # What he gives up lightly, he might not have done at all.
                hoped += interests.scale * min(changes[player], worths.LEVERAGE * given_up)
        return Worth(sure, seen + hoped, worths.MISTRUST * max(0.0, hoped))

    def played_out(self, deal: Deal) -> list[Restraint]:
        terms = tuple(sorted([term for term in deal.terms if term.kind in ON_THE_MAP]))
        key = terms, min(deal.last_turn, self.horizon)
        if key not in self._restraints:
            self._restraints[key] = self._rehearsal.restraints(*key) if terms else []
        return self._restraints[key]

    def _promise(self, term: Term, deal: Deal, interests: Interests, *, own: bool) -> float:
        """One that is not kept on the map."""
        state = self.state
        if term.kind is Kind.VOTE:
            return _vote(state, interests, term, deal)
        if term.kind is Kind.TRACK:  # It counts once, to however many powers it is promised.
            first = next(each for each in deal.terms if each._replace(to=term.to) == term)
            return _track(state, interests, term, own=own) if term == first else 0.0
        return self._hussars(term, deal, interests) if term.kind is Kind.NO_HUSSARS else 0.0

    def _hussars(self, term: Term, deal: Deal, interests: Interests) -> float:
        """Austria places them on today's map, with the promise and without, for each turn."""
        state, austria, worth = self.state, interests.behind(AUSTRIA), 0.0
        first = state.turn + (state.stage is not Stage.POLITICS)
        first -= state.stage is Stage.HUSSARS and not state.hussars
        for turn in range(first, min(deal.last_turn, self.horizon) + 1):
            deals = [each for each in state.dealings.deals if each.last_turn >= turn]
            free = _bill(state, austria, term.to, deals)
            spared = free - _bill(state, austria, term.to, [*deals, deal._replace(terms=(term,))])
            worth += worths.POINT * spared * interests.strength[term.to]
        return worth


def _subsidy(term: Term, interests: Interests) -> float:
    """The game may be over before all that it is owed has been paid."""
    paid, got = interests.strength[term.by], interests.strength[term.to]
    if term.by in interests.own:
        paid = max(paid, worths.SPARE)
    elif term.to not in MAJOR_POWERS:
        got = min(got, worths.MINOR_CARD * got)
    later = worths.LATER_DRAW if got > paid else 1.0
    return sum(worths.CARD * (got - paid) * later**draw for draw in range(int(term.detail)))


def _bill(state: State, austria: Interests, power: Power, deals: Iterable[Deal]) -> int:
    state = state.copy()
    state.hussars, state.dealings = 0, state.dealings._replace(deals=tuple(deals))
    for _ in range(HUSSARS):
        if (option := best_hussar(state, austria, in_pairs=True)) != DONE:
            state.hussars |= 1 << city_in(state, option)
    return sum([price or 0 for price in prices(state, power).values()])


def _gainers(state: State, term: Term) -> Iterator[Power]:
    """The major powers that a promise may bring nearer to victory."""
    yield state.sides.patron[term.to]
    if term.kind is Kind.VOTE:
        yield POWER_BY_ID[term.detail]
    if term.kind is Kind.TRACK and term.detail.startswith(ITALY_TRACK):
        yield FRANCE if term.detail.endswith("left") else AUSTRIA


def _track(state: State, interests: Interests, term: Term, *, own: bool) -> float:
    """A card carried out the promised way, beside what its picker would have done.

    Another's promise counts only for the card that he has picked: he need never pick one.
    """
    track, way = term.detail.split(":")
    politics, cards = state.politics, state.edition.auctioned
    if any(each.detail == term.detail for _, each in promised(state, Kind.TRACK, term.by)):
        return 0.0
    if politics.picked and politics.picked[0] is term.by:
        due = [cards[politics.picked[1]].instructions[politics.picked[2] :]]
    elif own and (term.by in politics.calling or not politics.calling):
        due = [cards[e].instructions for e in politics.offered if term.by in cards[e].pickers]
    else:
        due = []
    option, picker = f"shift {track} {way}", interests.behind(term.by)
    changes = (
        sum(
            (effect(state, interests, each, option) if option in each.options else 0.0)
            - effect(state, interests, each, favourite(state, picker, each))
            for each in instructions
            if isinstance(each, Shift) and each.track == track
        )
        for instructions in due
    )
    return min(changes, default=0.0)


def _vote(state: State, interests: Interests, term: Term, deal: Deal) -> float:
    """The election is held with the deal's votes and without. The first of them counts for all."""
    votes = [each for each in deal.terms if each.kind is Kind.VOTE]
    seller = interests.behind(state.sides.patron[term.by]).own
    sold = [each for each in votes if state.sides.patron[each.by] in seller]
    if not state.politics.election_due or term != sold[0]:
        return 0.0
    return (
        interests.marker[emperor(state, interests, sold)]
        - interests.marker[emperor(state, interests, ())]
    )


def emperor(state: State, interests: Interests, more: Iterable[Term]) -> Power:
    """Who would be elected now, with these promises beside those in force."""
    bound = [term for power in VOTING_ORDER for _, term in promised(state, Kind.VOTE, power)]
    chosen = {term.by: POWER_BY_ID[term.detail] for term in (*bound, *more)}
    chosen |= {voter: candidate for voter, candidate, _ in state.politics.votes}
    counts = dict.fromkeys(CANDIDATES, 0)
    for voter in VOTING_ORDER:
        liked = diplomacy.candidate(interests.behind(state.sides.patron[voter]), CANDIDATES)
        counts[chosen.get(voter, liked)] += votes_of(state, voter)
    return sorted(CANDIDATES, key=counts.__getitem__)[-1]
