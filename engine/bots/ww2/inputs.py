"""The net's inputs, by name. Each function describes a part of a position that seldom changes.

Most facts are given twice: for the country, and signed by its team under a name that all share.
What is learned of one country then carries over to the others.
"""

from collections import Counter
from typing import TypeAlias

from engine.bots.network import Inputs
from engine.bots.ww2.clock import SIGNS, Clock
from engine.bots.ww2.survey import ARMY, BASICS, LAND_BATTLE, OPENINGS
from engine.bots.ww2.traits import traits
from engine.prelude.state import AT_WAR
from engine.ww2.atlas import Counts
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.spaces import IDS, LAND, SEA, Spaces, members
from engine.ww2.state import Pile

Countries: TypeAlias = tuple[Country, ...]
Held: TypeAlias = frozenset[str] | None

_RAMP = 4


def _steps(name: str, count: int, most: int) -> dict[str, float]:
    """An input for each one, so that the first can be worth more than the fifth."""
    return {f"{name} {number}": 1 for number in range(1, min(count, most) + 1)}


def _ramps(name: str, count: int, most: int) -> dict[str, float]:
    """The same for larger counts, with an input for every four."""
    return {
        f"{name} over {start}": min(1, (count - start) / _RAMP)
        for start in range(0, min(count, most), _RAMP)
    }


def _twice(country: Country, facts: Inputs) -> dict[str, float]:
    own, side = country.seat, SIGNS[country]
    found = {f"{own} {name}": amount for name, amount in facts.items()}
    for name, amount in facts.items():
        found[name] = side * amount
    return found


def _at(country: Country, what: str, spaces: Spaces) -> dict[str, float]:
    return {
        f"{who} {what} {IDS[space]}": 1
        for who in (country.seat, country.team.id)
        for space in members(spaces)
    }


def moment(clock: Clock, total_war: bool) -> Inputs:
    stage = clock.stage.name.lower()
    return {
        "always": 1,
        "total war": total_war,
        stage: 1,
        f"{stage} of {clock.mover.seat}": 1,
        **_ramps("round", clock.round, 20),
        **_steps("round", clock.round, 4),
    }


def forces(
    country: Country, supplied: Spaces, stranded: Spaces, air: Spaces, has: Counts
) -> Inputs:
    pieces = supplied | stranded
    facts = {
        **_steps("armies", (supplied & LAND).bit_count(), 7),
        **_steps("navies", (supplied & SEA).bit_count(), 6),
        **_steps("air forces", (air & supplied).bit_count(), 3),
        **_steps("stranded", stranded.bit_count(), 4),
        "pieces": supplied.bit_count() / 2,
    }
    if (pieces & LAND).bit_count() >= has.armies:
        facts["no army to spare"] = 1
    if (pieces & SEA).bit_count() >= has.navies:
        facts["no navy to spare"] = 1
    found = _twice(country, facts) | _at(country, "in", supplied)
    return found | _at(country, "stranded in", stranded) | _at(country, "flies over", air)


def prospects(country: Country, targets: Spaces, in_reach: Spaces, near: Spaces) -> Inputs:
    facts = {
        **_steps("targets", targets.bit_count(), 4),
        **_steps("stars in reach", in_reach.bit_count(), 2),
        **_steps("stars near", near.bit_count(), 3),
    }
    found = _twice(country, facts) | _at(country, "can strike", targets)
    return found | _at(country, "can take", in_reach) | _at(country, "is near", near)


def earnings(country: Country, points: int, occupied: bool) -> Inputs:
    if occupied:
        return _twice(country, {"home occupied": 1, **_ramps("suspended", points, 12)})
    return _twice(country, _ramps("income", points, 16))


def openings(country: Country, wait: int, has: tuple[bool, ...]) -> Inputs:
    names = [opening.name for opening, there in zip(OPENINGS, has, strict=True) if there]
    found = _twice(country, {f"can {name}": 1 for name in names})
    return found | {f"can {name} in {wait} turns": SIGNS[country] for name in names}


def races(country: Country, wait: int, rivals: Countries, victims: Countries) -> Inputs:
    """Whether its turn comes before theirs."""

    def is_first(other: Country) -> bool:
        return wait + (other.controller - country.controller) % len(COUNTRIES) < len(COUNTRIES)

    facts: dict[str, float] = {}
    if rivals:
        facts[f"{'wins' if all(map(is_first, rivals)) else 'loses'} the race for a star"] = 1
    if victims:
        facts[
            f"can clear a star {'before' if any(map(is_first, victims)) else 'after'} it pays"
        ] = 1
    return _twice(country, facts)


def combinations(country: Country, has: tuple[bool, ...], statuses: Pile, held: Held) -> Inputs:
    """Its openings with what its Statuses add to them. None is held, to those who cannot see."""
    follow_ups = filter(None, (traits(each).follow_up for each in statuses))
    return {
        f"{'can' if held is None else 'ready to'} {opening.name} with {follow_up}": SIGNS[country]
        for follow_up in follow_ups
        for opening, there in zip(OPENINGS, has, strict=True)
        if there and (held is None or opening.needs in held)
    }


def means(country: Country, wait: int, has: tuple[bool, ...], held: frozenset[str]) -> Inputs:
    """Which of its openings it holds the card for."""
    facts: dict[str, float] = {}
    timed: dict[str, float] = {}
    for opening, there in zip(OPENINGS, has, strict=True):
        if there:
            name = f"{'ready' if opening.needs in held else 'unready'} to {opening.name}"
            facts[name] = 1
            timed[f"{name} in {wait // 2 * 2} turns"] = SIGNS[country]
            if opening.needs == LAND_BATTLE and held >= {LAND_BATTLE, ARMY}:
                facts[f"{name} and march in"] = 1
    return _twice(country, facts) | timed


def stock(country: Country, hand: int, deck: int, plays: int, total_war: bool) -> Inputs:
    """How many cards it has, against the turns that it must still play."""
    spare, game = hand + deck - plays, " in total war" if total_war else ""
    return _twice(
        country,
        {
            **_steps("missing from hand", 7 - hand, 7),
            **_steps("extra in hand", hand - 7, 5),
            **_steps("deck short", 4 - deck, 4),
            **_ramps(f"deck{game}", deck, 60),
            **_ramps(f"spare cards{game}", spare, 40),
            **_ramps(f"lacking cards{game}", -spare, 20),
        },
    )


def face_down(country: Country, responses: int, armaments: int) -> Inputs:
    facts = _steps("responses", responses, 6) | _steps("armaments", armaments, 6)
    return _twice(country, facts)


def played(country: Country, pile: Pile) -> Inputs:
    counts = Counter(each.id for each in pile if each.id in BASICS)
    return _twice(country, {f"played {name}": count / 2 for name, count in counts.items()})


def deck(country: Country, pile: Pile) -> Inputs:
    """Its owner knows what is in it."""
    facts: dict[str, float] = {"seen": 1}
    kinds = Counter(each.id if each.id in BASICS else each.kind for each in pile)
    for name in BASICS[:-1]:
        facts |= _steps(f"deck short of {name}", 2 - kinds[name], 2)
    return _twice(country, facts | {f"deck has {name}": count / 4 for name, count in kinds.items()})


def drawing(country: Country, cards: int) -> Inputs:
    return _twice(country, _steps("about to draw", cards, 7))


def card(one: Card, where: str) -> Inputs:
    amounts, fingerprint, _ = traits(one)
    side = SIGNS[one.owner]
    found = {f"{where} {trait}": side * amount for trait, amount in amounts.items()}
    own = f"{one.owner.seat} {where}"
    return found | {f"{own} {one.kind}": 1, f"{own} {fingerprint}": 1}


def tension(level: int, mover: Country) -> Inputs:
    calm = min(AT_WAR, AT_WAR - level)
    return {"prelude": 1, **_steps("calm", calm, AT_WAR), f"calm {calm} at {mover.seat}": 1}


def prelude_stock(country: Country, cards: int, level: int) -> Inputs:
    """How many Prelude cards it has, and how that compares with the calm that is left."""
    spare = cards - (AT_WAR - level)
    facts = _ramps("prelude cards", cards, 20) | _steps("prelude cards short", 5 - cards, 5)
    facts |= _ramps("spare prelude cards", spare, 12) | _ramps("lacking prelude cards", -spare, 12)
    return _twice(country, facts)


def unseen_offers(country: Country, cards: int) -> Inputs:
    """The Prelude cards of its next turn that it has not seen yet."""
    return _twice(country, _steps("unseen offers", cards, 3))
