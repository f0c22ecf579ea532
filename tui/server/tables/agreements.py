"""What is done only once all the players agree. Every function is pure.

Each kind of proposal has its own module, which says whose agreement it needs. That module does
the deed when nobody is `missing`, and then has the proposal `dropped`, as a refusal does.
"""

from collections.abc import Iterable
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from saves.server.tables import Proposal, TableInfo


def pending(info: TableInfo, kind: str) -> Proposal | None:
    return next((each for each in info.proposals if each.kind == kind), None)


def agreed(info: TableInfo, kind: str, player: str, seats: tuple[Seat, ...] = ()) -> TableInfo:
    """The first to agree proposes it. Naming the `seats` keeps a late yes from another question."""
    proposal = pending(info, kind) or Proposal(kind, player, seats)
    if proposal.seats != seats:
        raise BadInputError("The players have another such question to answer first.")
    if player not in proposal.agreed:
        proposal = replace(proposal, agreed=(*proposal.agreed, player))
    return replace(info, proposals=(*dropped(info, kind).proposals, proposal))


def timed(info: TableInfo, now: int) -> TableInfo:
    return replace(info, proposals=tuple(replace(p, since=p.since or now) for p in info.proposals))


def missing(info: TableInfo, kind: str, needed: Iterable[str]) -> list[str]:
    """Those of the `needed` players who have not agreed."""
    proposal = pending(info, kind)
    return [player for player in needed if not (proposal and player in proposal.agreed)]


def dropped(info: TableInfo, kind: str) -> TableInfo:
    return replace(info, proposals=tuple(each for each in info.proposals if each.kind != kind))
