"""The election, the peace, France's reduction, consent, and who is sent abroad."""

from collections.abc import Iterable

from engine.bots.maria import worths
from engine.bots.maria.interests import Interests
from engine.core.bits import members
from engine.core.contract import PASS, Option
from engine.core.machine import subject
from engine.maria.advanced import pools
from engine.maria.advanced.reduction import core_austria
from engine.maria.advanced_state import Allegiance
from engine.maria.board import OFF_MAP
from engine.maria.conquest import protectors
from engine.maria.edition import Piece
from engine.maria.nearness import near_generals
from engine.maria.powers import AUSTRIA, FRANCE, POWER_BY_ID, PRUSSIA, SAXONY, Power
from engine.maria.shared_stage import CONSENT
from engine.maria.state import State
from engine.maria.troops import split_of

_TROOPS_A_CARD = 1.5  # What an unseen card adds in a battle.
_FACING_PRUSSIA = 0.7  # The share of Austria's might that Prussia must reckon with.
_IN_REACH = 3  # The markers that a power may place in two turns.
_THREATENED = 6  # A fortress with an enemy general within so many roads.
_AT_HAND = 4  # A French general so near to Core Austria is still in the war for it.


def candidate(interests: Interests, among: Iterable[Power]) -> Power:
    """Its own, or else the one who is further from winning."""
    return max(among, key=lambda each: (interests.marker[each], interests.pools[each]))


def vote(interests: Interests, options: tuple[Option, ...]) -> Option:
    return f"vote {candidate(interests, (POWER_BY_ID[subject(each)] for each in options)).id}"


def might(state: State, power: Power) -> float:
    """Its troops and its cards, as far as everyone can see."""
    return sum(split_of(state, power)) + _TROOPS_A_CARD * len(state.hands[power])


def _placed_by_peace(state: State) -> dict[Power, int]:
    """A12.3: how many more markers each power would have out of its pool."""
    home, prussian = state.board.home, pools.marked_by(state, PRUSSIA)
    returned = (prussian & home[AUSTRIA]).bit_count() // 2 + (prussian & home[SAXONY]).bit_count()
    lifted = (pools.marked_by(state, AUSTRIA) & home[PRUSSIA]).bit_count()
    return {PRUSSIA: 1 - returned, AUSTRIA: -lifted}


def wants_peace(state: State, interests: Interests) -> bool:
    placed = _placed_by_peace(state)
    if interests.pools[PRUSSIA] <= max(0, placed[PRUSSIA]):  # It would win at once.
        return PRUSSIA in interests.own and placed[PRUSSIA] >= interests.pools[PRUSSIA] > 0
    worth = sum(markers * interests.marker[power] for power, markers in placed.items())
    prussia, austria = might(state, PRUSSIA), might(state, AUSTRIA) * _FACING_PRUSSIA
    edge = max(-1.0, min(1.0, 2 * (prussia - austria) / max(1.0, prussia + austria)))
    gain = worths.SILESIAN_HOME - worths.RESPITE * edge
    if state.standing.saxony is Allegiance.PRUSSIA:
        gain -= worths.SAXON_ARMY / 2
    if PRUSSIA in interests.own:
        # Two turns at home are dear to a power that could empty its pool in them.
        delay = (
            interests.marker[PRUSSIA] * max(0.0, edge)
            if interests.pools[PRUSSIA] <= _IN_REACH
            else 0.0
        )
        return worth + gain > delay
    france = abs(interests.marker[FRANCE]) / worths.MARKER
    return worth + interests.strength[PRUSSIA] * gain + worths.FREE_HAND * (1 + france) / 2 > 0


def wants_to_reduce(state: State, interests: Interests) -> bool:
    """Once it has left Core Austria, and stands to lose more markers there than it gives up."""
    core = core_austria(state)
    markers = members(pools.marked_by(state, FRANCE) & core)
    still_at_hand = near_generals(state, (FRANCE,), _AT_HAND) & core & state.board.fortresses
    if interests.pools[FRANCE] <= 0 or still_at_hand:
        return False
    threatened = near_generals(state, state.sides.enemies[FRANCE], _THREATENED)
    doomed = sum(threatened >> city & 1 and not protectors(state, city) for city in markers)
    return doomed > len(markers) // 2


def consent(state: State, interests: Interests, guest: Piece, host: Piece) -> Option:
    """A stack is safer, but not worth a move, and no help is given to a power about to win."""
    free = state.has_moved(host) or state.seat_of(host.power) not in state.goes
    in_danger = near_generals(state, state.sides.enemies[host.power], _AT_HAND)
    welcome = free or in_danger >> state.at[host.number] & 1
    return CONSENT if welcome and not interests.threatens(guest.power) else PASS


def general_to_send(state: State, power: Power, options: tuple[Option, ...]) -> Option:
    """The one who will be missed least: a fallen one, or a weak one far from the enemy."""
    front = near_generals(state, state.sides.enemies[power], _THREATENED)

    def missed(option: Option) -> float:
        general = state.edition.by_id[subject(option)]
        if (city := state.at[general.number]) == OFF_MAP:
            return 0.0
        alone = len(state.forces[city]) == 1 and front >> city & 1
        return worths.TROOP * state.troops[general.number] + worths.GENERAL * alone

    return min(options, key=missed)
