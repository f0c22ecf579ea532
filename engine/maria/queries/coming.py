"""What the rules will bring unasked: battles, losses for want of supply, and the next cards."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.contract import Seat
from engine.core.piles import ids
from engine.maria.advanced_state import Kind
from engine.maria.cards import RESERVE
from engine.maria.combat import battles_of
from engine.maria.deals.terms import promised
from engine.maria.income import COMPULSORY_SUBSIDIES, can_subsidise, has_lost_capital
from engine.maria.powers import BAVARIA, FRANCE
from engine.maria.queries.public import once, public_state
from engine.maria.stages import Phase, Stage
from engine.maria.supply import loss_for_want
from engine.maria.troops import after_losses
from engine.maria.view import View


@dataclass(frozen=True, slots=True)
class Attack:
    generals: tuple[str, ...]
    against: tuple[str, ...]
    suit: str
    held: int | None  # The commanding power's total in it, if the view shows its hand.
    reserves: int


@dataclass(frozen=True, slots=True)
class Hunger:
    """Of one power's generals in one city."""

    generals: tuple[str, ...]
    loss: int
    fallen: tuple[str, ...]  # Those whom it is known to eliminate.


@dataclass(frozen=True, slots=True)
class Draw:
    cards: int
    subsidy: int  # How many of them are received, less those that are paid.
    optional: int  # What France's subsidy would add or take, once it is free to choose.


def attacks(view: View, seats: Collection[Seat]) -> list[Attack]:
    """M10.1: those that their generals would have to make if the movement phase ended now."""
    state, found = public_state(view), []
    for ours, theirs in battles_of(state, view.stage):
        force, suit = state.forces[ours], state.board.suits[ours]
        if any(state.seat_of(general.power) in seats for general in force):
            power = view.powers[force[0].power.id]
            held = None if power.suit_totals is None else power.suit_totals[suit]
            reserves = (power.hand or ()).count(RESERVE)
            found.append(Attack(ids(force), ids(state.forces[theirs]), suit, held, reserves))
    return found


@once
def hunger(view: View) -> list[Hunger]:
    """M7.7, M9.6: what each power's next supply phase would cost as things stand."""
    state, found = public_state(view), []
    for stack in state.forces.values():
        cut_off = [each for each in stack if each.rank and view.pieces[each.id].supply is None]
        for power in dict.fromkeys(each.power for each in cut_off):
            force = tuple(each for each in cut_off if each.power is power)
            pieces, loss = [view.pieces[each.id] for each in force], loss_for_want(state, force)
            most = tuple(each.troops or each.most for each in pieces)
            left = after_losses(state, force, most, loss)
            fallen = (each.id for each, troops in zip(force, left, strict=True) if not troops)
            found.append(Hunger(ids(force), min(loss, sum(most)), tuple(fallen)))
    return found


@once
def draws(view: View) -> dict[str, Draw]:
    """M5.7, A4.3: each power's next cards."""
    state = public_state(view)
    subsidy, optional = dict.fromkeys(view.powers, 0), dict.fromkeys(view.powers, 0)
    spare = {name: power.income for name, power in view.powers.items()}
    has_drawn = view.stage == Stage.WINTER or view.phase is not None
    has_drawn &= (view.stage, view.phase) != (FRANCE.id, Phase.CARDS)
    payments = []
    if can_subsidise(state):
        if view.turn + has_drawn <= COMPULSORY_SUBSIDIES:
            payments.append((FRANCE, BAVARIA))
        else:
            optional[FRANCE.id], optional[BAVARIA.id] = -1, 1
    for power in state.powers:
        payments += [(power, term.to) for _, term in promised(state, Kind.SUBSIDY, power)]
    for payer, payee in payments:
        if spare[payer.id] and not has_lost_capital(state, payee):
            spare[payer.id] -= 1
            subsidy[payer.id] -= 1
            subsidy[payee.id] += 1
    return {
        name: Draw(power.income + subsidy[name], subsidy[name], optional[name])
        for name, power in view.powers.items()
    }
