"""What follows from a view by the rules: sides, income, adjacency, draws and the cards seen."""

from collections import Counter
from collections.abc import Collection

from engine.core.contract import CardInfo, Seat
from engine.prelude.state import cards_in_sight
from engine.ww2.countries import BY_SEAT, CONTROLLED, Team
from engine.ww2.edition import Edition
from engine.ww2.spaces import CROSSINGS, IDS, SPACE, space_ids, spaces
from engine.ww2.state import Phase
from engine.ww2.turn import short_of_a_hand
from engine.ww2.view import CountryView, Forces, View


def enemy_team(view: View, seat: Seat) -> str:
    return next(team.id for team in Team if team.id != view.countries[seat].team)


def holds(view: View, team: str, space: str | None) -> bool:
    """Whether the team has an army or a navy there."""
    own = (forces for forces in view.forces.values() if forces.team == team)
    return any(space in forces.armies + forces.navies for forces in own)


def adjacent(view: View, team: str, space: str) -> tuple[str, ...]:
    """B12, B15: through the straits and crossings that are open to the team."""
    passable = spaces(*(anchor for anchor, holder in view.straits.items() if holder == team))
    if team == Team.AXIS.id:
        passable |= sum(1 << each.anchor for each in CROSSINGS if each.name in view.crossings)
    return space_ids(view.edition.atlas.neighbours(spaces(space), passable))


def share_a_border(view: View, space: str, other: str) -> bool:
    """B12: for every team, with no strait or crossing."""
    return bool(view.edition.atlas.borders[SPACE[space]] >> SPACE[other] & 1)


def stake(view: View, seats: Collection[Seat], space: str) -> int:
    """A home of theirs counts most, then a space from which it can be attacked, then a star."""
    homes = [view.forces[seat].home for seat in seats]
    near = any(share_a_border(view, home, space) for home in homes)
    return (4 if space in homes else 2 if near else 0) + (1 if space in view.supply_spaces else 0)


def axis_lead(view: View) -> int:
    return view.score[Team.AXIS.id] - view.score[Team.ALLIES.id]


def team_income(view: View, team: str) -> int:
    """What its Victory steps would score in a round."""
    return sum(forces.income for forces in view.forces.values() if forces.team == team)


def turn_income(view: View, seat: Seat) -> int:
    """B55, T32: what this seat's Victory step would score, with the countries that it controls."""
    scoring = (view.forces.get(each.seat) for each in CONTROLLED[BY_SEAT[seat]])
    return sum(forces.income for forces in scoring if forces)


def minors_of(view: View, seat: Seat) -> dict[str, Forces]:
    """France for the UK and China for the US, if they are in the game."""
    controlled = {each.seat for each in CONTROLLED[BY_SEAT[seat]]}
    return {name: forces for name, forces in view.minors.items() if name in controlled}


def gained_spaces(country: str, forces: Forces) -> list[str]:
    """Where it has an army or a navy, but for the space in which it is set up."""
    return [each for each in forces.armies + forces.navies if each != IDS[BY_SEAT[country].home]]


def printed_stars(edition: Edition) -> tuple[str, ...]:
    """B11: before any card moves one."""
    return space_ids(edition.atlas.stars)


def cards_drawn(country: CountryView, discarding: int) -> int:
    """In the Draw step that follows so many discards."""
    return min(country.deck_size, short_of_a_hand(country.hand_size - discarding))


def still_to_come(view: View, seat: Seat) -> tuple[str, ...]:
    """P41: the cards below the top of one's own Prelude deck, by id. Their order is unknown."""
    own = view.countries[seat].prelude
    if not own.secrets or view.phase != Phase.PRELUDE:
        return ()
    whole = Counter(card.id for card in view.edition.prelude_decks[BY_SEAT[seat]])
    return tuple(sorted((whole - Counter(cards_in_sight(own))).elements()))


def accounted_for(view: View, card: CardInfo) -> tuple[int, int]:
    """How many copies of a card are in play, and how many of them the view has shown."""
    country = view.countries[card.owner]
    if card.deck == "prelude":
        return card.copies, cards_in_sight(country.prelude).count(card.id)
    if own := country.secrets:
        seen = country.played + own.hand + own.responses + own.bolsters
        seen += own.discards + own.deck_top
    else:
        seen = max(country.played, country.once_played, key=lambda pile: pile.count(card.id))
        seen += country.shown_in_hand + country.shown_on_top
    return card.copies, (seen + country.statuses).count(card.id)
