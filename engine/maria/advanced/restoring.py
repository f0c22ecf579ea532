"""The public facts of the advanced game, from a view back into a state, for queries."""

from engine.maria.advanced.sides import realign
from engine.maria.advanced.view import AdvancedView
from engine.maria.advanced_state import Allegiance, Deal, Dealings, Kind, Standing, Term
from engine.maria.board import set_of
from engine.maria.deals.view import DealView
from engine.maria.events import TrainTaken
from engine.maria.powers import POWER_BY_ID, Power
from engine.maria.stages import Phase, Stage
from engine.maria.state import State


def _power(name: str | None) -> Power | None:
    return None if name is None else POWER_BY_ID[name]


def _powers(names: tuple[str, ...]) -> tuple[Power, ...]:
    return tuple(POWER_BY_ID[name] for name in names)


def _deal(deal: DealView) -> Deal:
    terms = tuple(
        Term(Kind(term.kind), POWER_BY_ID[term.by], POWER_BY_ID[term.to], term.detail)
        for term in deal.terms
    )
    return Deal(deal.number, deal.by, deal.to, deal.promises_until, terms, deal.ends or 0)


def restore(state: State, view: AdvancedView) -> None:
    board, college = state.board, view.college
    state.two_player, state.turn, state.stage = view.two_player, view.turn, Stage(view.stage)
    state.phase = Phase(view.phase) if view.phase else None
    pools = [view.pools.get(power.id) for power in state.powers]
    state.standing = Standing(
        Allegiance(view.saxony),
        view.peace_turn or 0,
        view.reduced,
        italy=_power(view.victory_boxes["italy"]),
        emperor=_power(college.emperor),
        victories=tuple(pool.battles if pool else 0 for pool in pools),
        set_aside=tuple(pool.set_aside if pool else 0 for pool in pools),
    )
    state.politics = state.politics._replace(
        tracks=tuple(track.at for track in view.tracks.values()),
        election_due=college.due,
        draws_less=_powers(view.politics.draws_less),
        sent_away=_powers(view.politics.sent_away),
        votes=tuple(
            (POWER_BY_ID[voter], POWER_BY_ID[chosen], college.votes[voter])
            for voter, chosen in college.cast.items()
        ),
    )
    realign(state)
    state.kept = set_of(board.by_id[box] for box in view.kept_boxes)
    state.resting = _powers(view.resting)
    state.refused = tuple((POWER_BY_ID[a], POWER_BY_ID[b]) for a, b in view.refused_stacks)
    state.dealings = Dealings(
        tuple(map(_deal, view.deals)),
        tuple(map(_deal, view.offers)),
        proposed=view.proposed,
        refused=tuple((by, to, state.phase) for by, to in view.refused_offers),
        drawn=_powers(view.drawn),
    )
    if march := state.march:
        seat, pieces = state.seat_of(march.piece.power), state.edition.by_id
        news = tuple(
            TrainTaken(
                seat,
                board.towns[board.by_id[city]],
                pieces[train],
                state.seat_of(pieces[train].power),
            )
            for train, city in view.trains_taken.items()
        )
        state.march = march._replace(news=news)
