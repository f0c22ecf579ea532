"""What a map gives each country: its income, and what it could do with a basic card."""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple, TypeAlias

from engine.bots.ww2.bounties import Bounty, bounties
from engine.bots.ww2.clock import SIGNS
from engine.core.box import CACHED_BOXES
from engine.ww2.atlas import Atlas
from engine.ww2.board import Board, Geography
from engine.ww2.card import ECONOMIC, EVENT, Card
from engine.ww2.countries import ALLIED, AXIS, COUNTRIES, EVERY_COUNTRY, Country, Team
from engine.ww2.edition import Edition
from engine.ww2.playing import achieves_nothing, playable
from engine.ww2.spaces import LAND, SEA, Spaces, members
from engine.ww2.state import Phase, Pile, State

Places: TypeAlias = tuple[Spaces, ...]  # Where a country has each of `OPENINGS`.
Paid: TypeAlias = tuple[tuple[Bounty, ...], ...]  # By each country's Statuses.

BASICS = "build_army", "build_navy", "land_battle", "sea_battle", "air_power"
ARMY, NAVY, LAND_BATTLE, SEA_BATTLE, AIR_POWER = BASICS
_DEEP_CUT = 3  # Pieces.
_RICH = 5  # The points a turn that hang on a home.


class Opening(NamedTuple):
    name: str
    needs: str  # The basic card.
    is_pressing: bool = False  # Whether it could be worth a reallocation,
    is_progress: bool = False  # and whether it could with nothing else to play.


COVER = Opening("cover a weak spot", AIR_POWER)
OPENINGS = (
    Opening("march", ARMY),
    Opening("take a star", ARMY, is_pressing=True),
    Opening("take a contested star", ARMY),
    Opening("take an enemy home", ARMY),
    Opening("take a rich enemy home", ARMY),
    Opening("man a threatened home", ARMY),
    Opening("near a star by land", ARMY, is_progress=True),
    Opening("restore supply by land", ARMY, is_pressing=True),
    Opening("sail", NAVY),
    Opening("near a star by sea", NAVY, is_progress=True),
    Opening("restore supply by sea", NAVY, is_pressing=True),
    Opening("strike", LAND_BATTLE),
    Opening("strike through air cover", LAND_BATTLE),
    Opening("strike with air support", LAND_BATTLE),
    Opening("clear a star", LAND_BATTLE),
    Opening("clear a star for good", LAND_BATTLE),
    Opening("clear an enemy home", LAND_BATTLE, is_pressing=True),
    Opening("clear a rich enemy home", LAND_BATTLE),
    Opening("free a home", LAND_BATTLE, is_pressing=True),
    Opening("cut a line", LAND_BATTLE),
    Opening("cut a long line", LAND_BATTLE, is_pressing=True),
    Opening("sink", SEA_BATTLE),
    Opening("sink through air cover", SEA_BATTLE),
    Opening("cut a sea lane", SEA_BATTLE),
    Opening("cut a long sea lane", SEA_BATTLE, is_pressing=True),
    COVER,
    Opening("fight in the air", AIR_POWER),
)


class Front(NamedTuple):
    """One country's part of the map."""

    supplied: Spaces
    stranded: Spaces
    air: Spaces
    earnings: int
    occupied: bool  # Its home, so that it scores none of them.
    targets: Spaces
    stars_in_reach: Spaces  # The free ones,
    stars_near: Spaces  # and those that one more piece would bring in reach.
    openings: tuple[bool, ...]  # Which of `OPENINGS` it has.
    rivals: tuple[Country, ...]  # The enemies in reach of its free stars,
    victims: tuple[Country, ...]  # and those whose stars it could clear.


class Survey:
    """All of it follows from the map alone, so every search can share it."""

    __slots__ = ("_board", "_edition", "_idle", "fronts", "incomes", "places")

    def __init__(self, edition: Edition, board: Board, paid: Paid) -> None:
        self._edition, self._board = edition, board
        self._idle: dict[Card, bool] = {}
        self.fronts, self.places = _fronts(board, edition, paid)
        self.incomes = [0] * len(COUNTRIES)
        """What each country's turn brings the Axis, or costs it."""
        for country, front in zip(edition.countries, self.fronts, strict=True):
            if not front.occupied:
                self.incomes[country.controller] += SIGNS[country] * front.earnings

    def idle_cards(self, hand: Pile) -> Pile:
        """Those that would bring nothing on this map."""
        idle = self._idle
        if new := [card for card in hand if card not in idle]:
            state = _with_every_card(self._edition).copy()
            state.board = state.board_at_turn_start = self._board
            idle.update({card: _is_idle(state, card) for card in new})
        return tuple([card for card in hand if idle[card]])

    def openings(self, country: Country) -> list[Opening]:
        return list(compress(OPENINGS, self.places[country]))

    def spare_cards(self, country: Country, hand: Pile) -> Pile:
        """The idle ones, and the basic cards for which it has no opening."""
        needed = {each.needs for each in self.openings(country)}
        unneeded = [card for card in hand if card.id in BASICS and card.id not in needed]
        return (*self.idle_cards(hand), *unneeded)


def _is_idle(state: State, card: Card) -> bool:
    if card.kind is EVENT or card.kind is ECONOMIC:
        return not playable(state, card) or achieves_nothing(state, card)
    paid = bounties((card,))
    return bool(paid) and not any(each.pays(state.board.pieces) for each in paid)


def survey(state: State) -> Survey:
    board, paid = state.board, tuple(map(bounties, state.statuses))
    return _survey(state.edition, board.pieces, board.geography, board.air, paid)


@lru_cache(maxsize=1024)
def _survey(
    edition: Edition,
    pieces: tuple[Spaces, ...],
    geography: Geography,
    air: tuple[Spaces, ...],
    paid: Paid,
) -> Survey:
    return Survey(edition, Board(pieces, geography, air), paid)


@lru_cache(maxsize=CACHED_BOXES)
def _with_every_card(edition: Edition) -> State:
    """A state in which no card fails for want of another."""
    state, decks = State(0, edition), edition.regular_decks
    state.phase, state.round = Phase.WAR, 1
    state.hands, state.decks, state.discards = list(decks), list(decks), list(decks)
    return state


def _fronts(board: Board, edition: Edition, paid: Paid) -> tuple[list[Front], list[Places]]:
    countries = edition.countries
    geography, pieces, held, straits = board.geography, board.pieces, board.held, board.open
    atlas = geography.atlas
    neighbours = atlas.neighbours
    supplied = [pieces[each] and board.supplied(each) for each in EVERY_COUNTRY]
    reach = [neighbours(supplied[each], straits[each.team]) for each in countries]
    seats = [1 << board.home(each) for each in countries]
    # By team:
    threatened, homes, doubled, seen, aired = [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]
    links, deep_links, rich, lonely = [0, 0], [0, 0], [0, 0], [0, 0]
    earnings = [board.star_points(each) for each in countries]
    for player, own_bounties in enumerate(paid):
        for bounty in own_bounties:
            earnings[player] += bounty.pays(supplied)
    for each in countries:
        team = each.team
        threatened[1 - team] |= reach[each]
        homes[team] |= seats[each]
        doubled[team] |= seen[team] & supplied[each]
        seen[team] |= supplied[each]
        aired[team] |= board.air[each]
        lonely[team] |= supplied[each] & ~reach[each] & ~seats[each]
        if earnings[each] + 2 * (not pieces[each] & seats[each]) >= _RICH:
            rich[team] |= seats[each]
    for each in countries:
        team, own = each.team, supplied[each]
        if exposed := own & threatened[team]:
            stars = own & geography.stars[each]
            some, deep = _weak_links(atlas, own, stars, exposed, straits[team])
            links[team] |= some
            deep_links[team] |= deep
    ports = board.ports(countries[0].team), board.ports(countries[1].team)
    fronts, places = [], list[Places]()
    for each in countries:
        team, enemy, own = each.team, each.enemy, supplied[each]
        hostile, stranded, passages = held[enemy], pieces[each] ^ own, straits[team]
        wanted = geography.stars[each] & ~held[team]
        sites = (reach[each] | seats[each]) & ~hostile & ~pieces[each]
        land, sea = sites & LAND, sites & SEA & ports[team]
        far = wanted & ~reach[each]
        by_land, by_sea = neighbours(land, passages) & far, neighbours(sea, passages) & far
        targets, free = reach[each] & hostile, land & wanted
        bare, covered = targets & ~aired[enemy], targets & aired[enemy]
        flown_over = board.air[each] and neighbours(board.air[each], passages)
        # Air cover saves a piece, unless the attacker has an air force at hand too.
        beaten = bare | covered & flown_over
        ashore, afloat, alone = beaten & LAND, beaten & SEA, beaten & ~doubled[enemy]
        stars, weak = alone & geography.stars[each], geography.stars[each] | links[team]
        can_fly = edition.total_war and board.air_reserve(each)
        beside_stranded = stranded and neighbours(stranded, passages)
        openings = (
            land,
            free,
            free & threatened[team],
            land & homes[enemy],
            land & rich[enemy],
            free & homes[team] & threatened[team],
            by_land,
            land & beside_stranded,
            sea,
            by_sea,
            sea & beside_stranded,
            ashore,
            covered & LAND,
            covered & flown_over,
            stars,
            stars & lonely[enemy],
            alone & homes[enemy],
            alone & rich[enemy],
            targets & homes[team],
            ashore & links[enemy],
            ashore & deep_links[enemy],
            afloat,
            covered & SEA,
            afloat & links[enemy],
            afloat & deep_links[enemy],
            can_fly and own & weak & threatened[team] & ~aired[team],
            flown_over & aired[enemy],
        )
        places.append(openings)
        foes = ALLIED[: len(countries) - len(AXIS)] if team is Team.AXIS else AXIS
        fronts.append(
            Front(
                own,
                stranded,
                board.air[each],
                earnings[each],
                board.home_occupied(each),
                targets,
                free,
                by_land | by_sea,
                tuple(map(bool, openings)),
                tuple([foe for foe in foes if reach[foe] & free]) if free else (),
                tuple([foe for foe in foes if pieces[foe] & stars]) if stars else (),
            )
        )
    return fronts, places


@lru_cache(maxsize=4096)
def _weak_links(
    atlas: Atlas, own: Spaces, stars: Spaces, exposed: Spaces, straits: Spaces
) -> tuple[Spaces, Spaces]:
    """The exposed pieces whose loss would cut another off, and those that carry several."""
    some = deep = 0
    for space in members(exposed):
        left = own ^ 1 << space
        cut = (left ^ atlas.spread(left & stars, left, straits)).bit_count()
        some |= (cut > 0) << space
        deep |= (cut >= _DEEP_CUT) << space
    return some, deep
