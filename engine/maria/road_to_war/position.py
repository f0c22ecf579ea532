"""What Road to War adds to a position: the tension, the Crisis and the Prelude cards."""

from math import ceil

from engine.core.contract import Position
from engine.core.fields import EntryError, Fields
from engine.core.piles import ids
from engine.core.positions import pile
from engine.core.words import listed
from engine.maria.advanced_state import Allegiance
from engine.maria.edition import MOST_TROOPS
from engine.maria.politics.bidding import CARDS_ON_OFFER
from engine.maria.politics.tracks import saxony_track
from engine.maria.position.advanced import card_names
from engine.maria.powers import PRELUDE_ORDER, lookup_of
from engine.maria.road_to_war.card import PreludeCard
from engine.maria.road_to_war.course import crisis_cards, crisis_levels
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.troops import note_stack
from engine.prelude.position import PILE_HAS_LEFT, TENSION_KEYS, read_tension, written_tension
from engine.prelude.state import DISCARDED_AT_SET_UP, HAND_SIZE

KEYS = ("prelude_turn", *TENSION_KEYS, "crisis", "envoys")
PILES = (  # In the order of `Prelude.piles`.
    *("prelude_deck", "prelude_hand", "prelude_discards", "prelude_played", "armaments", "face_up"),
)
_DECK, _HAND, _DISCARDS, _, _ARMAMENTS, _FACE_UP = PILES
_BEFORE_THE_WAR = Stage.SETUP, Stage.PRELUDE
_ONLY_IN_THE_WAR = ("hussars", "deals", "offers", "reduced", "emperor", "italy", "envoys")


def read(state: State, fields: Fields, tables: list[Fields]) -> None:
    _read_tension(state, fields)
    crisis = fields.all_of("crisis", card_names("Crisis card", state.edition.crisis_cards))
    counts = [CARDS_ON_OFFER * (each + 1) for each in range(len(crisis_levels(state.edition)))]
    if len(crisis) != len(set(crisis)) or len(crisis) not in (0, *counts):
        wanted = listed(map(str, counts), "or")
        raise fields.error("crisis", f"expected {wanted} different Crisis cards (R4)")
    state.politics = state.politics._replace(
        gone=(*crisis, *state.politics.gone),
        envoys=tuple(fields.all_of("envoys", lookup_of(PRELUDE_ORDER))),
    )
    for power, table in zip(state.powers, tables, strict=True):
        if power in PRELUDE_ORDER:
            _read_piles(state, PRELUDE_ORDER.index(power), table)
        elif key := next((key for key in PILES if key in table), None):
            raise table.error(key, f"{power.noun} has no Prelude cards (R2)")
    if state.stage in _BEFORE_THE_WAR:
        _hold_back_the_war(state, fields, tables)


def _deck(state: State, player: int) -> list[PreludeCard]:
    return [card for card in state.edition.prelude_cards.values() if card.player == player]


def _read_tension(state: State, fields: Fields) -> None:
    prelude, at_peace = state.prelude, state.stage in _BEFORE_THE_WAR
    longest = max(len(_deck(state, player)) for player in range(len(PRELUDE_ORDER)))
    rounds = ceil((longest - DISCARDED_AT_SET_UP) / HAND_SIZE)  # P14, P34
    latest = rounds * len(PRELUDE_ORDER) + (not at_peace)
    read_tension(prelude, fields, at_peace=at_peace, most_finished=latest - 1)
    track = prelude.track
    finished = fields.number("prelude_turn", len(track) + 1, 1, latest) - 1
    if "tension_by_turn" in fields and len(track) != finished:
        raise fields.error("tension_by_turn", f"expected {finished}: one for each finished turn")
    prelude.track = tuple(track or [prelude.tension] * finished)


def _read_piles(state: State, player: int, table: Fields) -> None:
    """Cards that are not named fill the piles that are not given, as at set-up (P5)."""
    left, cards = _deck(state, player), state.edition.prelude_cards
    names = card_names("Prelude card", cards)
    most, slots = len(left), {key: list[PreludeCard | None]() for key in PILES}
    for key in PILES:
        for at, name in pile(table, key, most):
            with table.blaming(key, at):
                card = None if name is None else cards[names.find(name)]
            if card and (cause := _why_not_in(state, key, card, player, left)):
                raise table.error(key, cause, at)
            slots[key].append(card and left.pop(left.index(card)))
    if len(slots[_HAND]) > HAND_SIZE:
        raise table.error(_HAND, f"a Prelude hand has at most {HAND_SIZE} cards (P15)")
    if left and (state.stage in _BEFORE_THE_WAR or any(None in each for each in slots.values())):
        left = list(state.shuffle(left))
    piles = {}
    for key in reversed(PILES):  # Those that take only one kind of card choose first.
        piles[key] = tuple(card or _dealt(state, key, player, left, table) for card in slots[key])
    if state.stage in _BEFORE_THE_WAR:
        for key, size in ((_HAND, HAND_SIZE), (_DISCARDS, DISCARDED_AT_SET_UP), (_DECK, len(left))):
            if key not in table:
                piles[key], left = tuple(left[:size]), left[size:]
    piles[_DISCARDS] += tuple(left)
    prelude = state.prelude
    places = prelude.decks, prelude.hands, prelude.discards, prelude.played
    for key, place in zip(PILES, (*places, prelude.armaments, prelude.face_up), strict=True):
        place[player] = piles[key]


def _dealt(
    state: State, key: str, player: int, left: list[PreludeCard], table: Fields
) -> PreludeCard:
    """An unknown card of this pile, taken out of `left`."""
    for card in left:
        if not _why_not_in(state, key, card, player, left):
            return left.pop(left.index(card))
    raise table.error(key, "too few of the cards that are left can be in this pile")


def _why_not_in(
    state: State, key: str, card: PreludeCard, player: int, left: list[PreludeCard]
) -> str:
    if card.player != player:
        return f"{card.name} is a card of {card.owner.noun}"
    if card not in left:
        return f"{card.name} is named twice"
    if key == _ARMAMENTS and not card.is_armament:
        return f"{card.name} is not an Armament"
    if key == _FACE_UP and not card.stays_face_up:
        return f"{card.name} is not laid face up"
    if key in (_DECK, _HAND) and state.stage not in _BEFORE_THE_WAR:
        return PILE_HAS_LEFT
    return ""


def _hold_back_the_war(state: State, fields: Fields, tables: list[Fields]) -> None:
    display = state.politics
    of_the_war = {key: fields.raw(key) for key in _ONLY_IN_THE_WAR} | {
        "turn": state.turn > 1,
        "politics.election_due": display.election_due,
        "politics.last_victor": display.victor is not None,
        "politics.draws_less": display.draws_less,
        "politics.sent_away": display.sent_away,
        **{f"{p.id}.victories": state.standing.victories[p] for p in state.powers},
    }
    if key := next(filter(of_the_war.get, of_the_war), None):
        outer, _, inner = key.partition(".")
        trail = ("position", fields.written(outer), *filter(None, [inner]))
        raise EntryError(f"position.{key}: the Prelude comes before the war (R3)", trail)
    if saxony_track(state).in_force(state).saxony is not Allegiance.PRUSSIA:
        raise fields.error("tracks", "Saxony begins the war as Prussia's ally (R5)")
    # R5: the tracks are still settled as at set-up.
    state.kept = State(state.edition, 0).kept
    state.standing = state.standing._replace(italy=None)
    for power, table in zip(state.powers, tables, strict=True):
        if state.stage is Stage.PRELUDE and not {"generals", "troops"} & {
            *table
        }:  # M3.6 is public.
            for slot, general in enumerate(state.edition.generals[power]):
                if state.troops[general.number]:
                    memory = state.memory[power]
                    state.memory[power] = memory.within((slot,), general.least, MOST_TROOPS)
    for force in state.forces.values() if state.stage is Stage.PRELUDE else ():
        note_stack(state, force)


def added_to(position: Position, state: State) -> Position:
    prelude, politics = state.prelude, state.politics
    for player, seat in enumerate(state.seats):
        for key, cards in zip(PILES, prelude.piles(player), strict=True):
            if cards or state.stage in _BEFORE_THE_WAR:
                position[seat][key] = list(ids(cards))
    position["politics"]["gone"] = [
        card for card in politics.gone if card not in state.edition.crisis_cards
    ]
    return position | {
        **written_tension(prelude),
        "crisis": list(crisis_cards(state)),
        "envoys": [power.id for power in politics.envoys],
    }
