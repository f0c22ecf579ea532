"""What the advanced game adds to a position: the display, sides and victory boxes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Position
from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import Names
from engine.core.piles import with_entry, without
from engine.core.positions import if_any
from engine.maria.advanced import pools
from engine.maria.advanced.peace import second_train
from engine.maria.advanced.sides import realign
from engine.maria.advanced_state import Allegiance
from engine.maria.board import OFF_MAP
from engine.maria.cards import SUITS, Pile
from engine.maria.edition import TURNS_IN_A_YEAR
from engine.maria.politics import tracks
from engine.maria.politics.bidding import BIDDING_ORDER, CARDS_ON_OFFER, shuffled_by_year
from engine.maria.politics.cards import ELECTION, PoliticalCard
from engine.maria.position.cards import copies, written
from engine.maria.position.deals import DEAL_KEYS, read_deals, write_deals
from engine.maria.position.pieces import place_in_position
from engine.maria.powers import (
    AUSTRIA,
    FRANCE,
    MAJOR_POWERS,
    PRAGMATIC,
    PRUSSIA,
    SAXONY,
    Power,
    ids_lookup,
    lookup_of,
)
from engine.maria.stacks import why_closed
from engine.maria.stages import Stage
from engine.maria.state import State

if TYPE_CHECKING:
    from engine.maria.road_to_war.card import PreludeCard

KEYS = (
    *("tracks", "saxony_is", "saxony_has_acted", "peace", "reduced", "italy", "emperor"),
    *("electors", "politics", *DEAL_KEYS),
)
POWER_KEYS = ("saved", "bluff", "seen", "victories", "set_aside", "winter_scores")

_POLITICS_KEYS = (
    *("deck", "gone", "trump", "last_victor", "election_due", "shown", "draws_less", "sent_away"),
)
_MAJORS = lookup_of(MAJOR_POWERS)
_RIVALS = lookup_of((FRANCE, AUSTRIA))
_ALLEGIANCES = Names("status", ((each, [each.value]) for each in Allegiance))
_SUITS = Names("suit", ((suit, [suit, suit[0], sign]) for suit, sign in SUITS.items()))
_LATEST_ELECTION = 7  # A10.1
_FURTHEST_SCORE = 99


def _power(fields: Fields, key: str, names: Names[Power]) -> Power | None:
    return fields.named(key, names) if key in fields else None


def card_names(kind: str, cards: Mapping[str, PoliticalCard | PreludeCard]) -> Names[str]:
    return Names(kind, ((key, [key, card.name]) for key, card in cards.items()))


def read_sides(state: State, fields: Fields) -> None:
    """The tracks, Saxony's status and the peace, which decide where pieces may stand."""
    peace = fields.number("peace", 0, 0, state.turn)
    if peace == state.turn and state.stage not in (Stage.AUSTRIA, Stage.WINTER):
        raise fields.error("peace", "peace is made at the end of Prussia's stage (A12.1)")
    table, saxon = fields.table("tracks", tracks.TRACKS), tracks.saxony_track(state)
    said = fields.one_of(
        "saxony_is", _ALLEGIANCES, Allegiance.NEUTRAL if peace else Allegiance.PRUSSIA
    )
    starts = {name: track.start for name, track in state.edition.tracks.items()}
    starts["saxony"] = max(starts["saxony"], saxon.first_box(said))
    boxes = tuple(
        table.number(name, starts[name], 1, len(track.boxes))
        for name, track in state.edition.tracks.items()
    )
    state.politics = state.politics._replace(tracks=boxes)
    box = saxon.at(state)
    saxony = said if "saxony_is" in fields else saxon.box(box).saxony or said
    if box < saxon.first_box(saxony):
        raise table.error("saxony", "the marker is left of where Saxony's status allows (A11.3)")
    if peace and saxony is Allegiance.PRUSSIA:
        raise fields.error("peace", "after the peace Saxony is not Prussia's ally (A12.3)")
    state.standing = state.standing._replace(saxony=saxony, peace=peace)
    if fields.flag("saxony_has_acted"):
        if saxony is not Allegiance.AUSTRIA or state.stage is not Stage.AUSTRIA:
            cause = "this is only for the Austrian stage of the turn in which it defects (A11.8)"
            raise fields.error("saxony_has_acted", cause)
        state.resting = (SAXONY,)
    realign(state)


def read_the_rest(state: State, fields: Fields, tables: list[Fields]) -> None:
    _check_pieces(state, fields, tables)
    electors = fields.table("electors", state.board.id_lookup)
    for city in electors:
        if city not in state.board.ids_of(state.board.rhine):
            raise electors.error(city, "it is not a Rhine elector; use `markers` (A9.2)")
        holder = electors.named(city, lookup_of((FRANCE, PRAGMATIC)))
        state.hand_over(state.board.by_id[city], holder, marker=False)
    _read_boxes(state, fields, tables)
    _read_scores(state, tables)
    _read_politics(state, fields.table("politics", _POLITICS_KEYS))
    for power, table in zip(state.powers, tables, strict=True):
        state.known = with_entry(state.known, power, _seen(state.hands[power], table))
    state.kept = tracks.held_boxes(state)
    read_deals(state, fields)


def _check_pieces(state: State, fields: Fields, tables: list[Fields]) -> None:
    for piece in state.on_map(state.edition.pieces):
        city, table = state.at[piece.number], tables[piece.power]
        key = "generals" if piece.rank else "trains"
        which = partial(place_in_position, state, piece, table)
        if state.closed[piece.power] >> city & 1:
            raise table.error(key, f"{piece.name}: {why_closed(state, piece, city)}", which())
        if state.board.boxes >> city & 1 and (not piece.rank or state.is_face_down(piece)):
            raise table.error(
                key, "only a face-up general can be in an off-map box (A8.4)", which()
            )
    if not state.standing.peace and state.at[second_train(state).number] != OFF_MAP:
        raise tables[PRUSSIA].error("trains", "the second train comes with the peace (A12.3)", 1)
    if state.hussars & (~state.board.bohemia | state.neutral_countries()):
        raise fields.error("hussars", "they stay on Bohemia, outside neutral countries (M6.3)")
    for power, table in zip(state.powers, tables, strict=True):
        for key in POWER_KEYS if power not in MAJOR_POWERS else ():
            if key in table:
                raise table.error(key, f"{power.noun} is a minor power (M1.6, A5.4)")


def _read_boxes(state: State, fields: Fields, tables: list[Fields]) -> None:
    reduced, box = fields.flag("reduced"), state.edition.tracks[tracks.ITALY_TRACK].at(state)
    italy = _power(fields, "italy", _RIVALS)
    if "italy" in fields and tracks.italy_box(state, italy) is not italy:
        raise fields.error("italy", f"that power cannot hold it with the marker on {box} (A9.4)")
    may_set_aside = {FRANCE: reduced, PRUSSIA: bool(state.standing.peace)}
    set_aside = tuple(table.number("set_aside", 0, 0, _FURTHEST_SCORE) for table in tables)
    for power in state.powers:
        if set_aside[power] and not may_set_aside.get(power):
            cause = "only Prussia has any, after `peace`, and France, once `reduced` (A12, A13)"
            raise tables[power].error("set_aside", cause)
    state.standing = state.standing._replace(
        reduced=reduced,
        italy=tracks.italy_box(state, italy),
        emperor=_power(fields, "emperor", _RIVALS),
        victories=tuple(table.number("victories", 0, 0, pools.BATTLE_BOXES) for table in tables),
        set_aside=set_aside,
    )


def _read_scores(state: State, tables: list[Fields]) -> None:
    """Scores that are left out are taken to be the present pools."""
    winters = (state.turn - (state.stage is not Stage.WINTER)) // TURNS_IN_A_YEAR
    scores = []
    for power, table in zip(state.powers, tables, strict=True):
        given = table.numbers("winter_scores", -_FURTHEST_SCORE, _FURTHEST_SCORE)
        if "winter_scores" not in table:
            given = [pools.pool(state, power)] * winters
        elif len(given) != winters:
            raise table.error("winter_scores", f"expected {winters}: a pool for each winter so far")
        scores.append(given)
    state.standing = state.standing._replace(scores=tuple(zip(*scores, strict=True)))


def _seen(hand: Pile, table: Fields) -> Pile:
    seen = []
    for place, name in enumerate(table.texts("seen")):
        with table.blaming("seen", place):
            card = next((each for each in copies(name) if each in hand), None)
            if card is None:
                raise BadInputError(f"{name[:60]!r} is not in the hand")
        hand = without(hand, card)
        seen.append(card)
    return tuple(sorted(seen))


def _read_politics(state: State, table: Fields) -> None:
    due, shown = table.flag("election_due"), table.table("shown", ids_lookup(BIDDING_ORDER))
    if due and state.standing.emperor is not None:
        raise table.error("election_due", "there is already an Emperor (A10.1)")
    bids = []
    for power in (each for each in BIDDING_ORDER if each.id in shown):
        name = shown.text(power.id)
        with shown.blaming(power.id):
            bids.append((power, copies(name)[0].id))
    state.politics = state.politics._replace(
        trump=table.one_of("trump", _SUITS, "") or None,
        victor=_power(table, "last_victor", _MAJORS),
        election_due=due,
        shown=tuple(bids),
        draws_less=tuple(table.all_of("draws_less", _MAJORS)),
        sent_away=tuple(table.all_of("sent_away", _MAJORS)),
    )
    _read_deck(state, table)


def _read_deck(state: State, table: Fields) -> None:
    """Cards that are not named go under the deck, less those that past turns would have used."""
    cards = state.edition.political_cards
    names = card_names("Political Card", cards)
    top, gone = table.all_of("deck", names), table.all_of("gone", names)
    for card in top + gone:
        if (top + gone).count(card) > 1:
            raise table.error("deck" if card in top else "gone", f"{card!r} is named twice")
    held = state.politics.election_due or state.standing.emperor is not None
    if held and ELECTION in top:
        raise table.error("deck", "the election is held only once (A10.1)")
    late = state.turn > _LATEST_ELECTION and "gone" not in table
    if (held or late) and ELECTION not in top + gone:
        gone.append(ELECTION)
    rest = list(shuffled_by_year(state, [c for c in cards if c not in top + gone]))
    if "gone" not in table:
        turns = state.turn - (state.stage in (Stage.SETUP, Stage.PRELUDE, Stage.POLITICS))
        gone += [card for card in rest if card != ELECTION][: turns * CARDS_ON_OFFER]
    deck = (*top, *(card for card in rest if card not in gone))
    state.politics = state.politics._replace(deck=deck, gone=tuple(gone))


def added_to(position: Position, state: State) -> Position:
    standing, politics = state.standing, state.politics
    for power in MAJOR_POWERS:
        position[power.id] |= if_any(
            saved=written(state.saved[power]),
            bluff=written(tuple(card for whose, card in politics.bluffs if whose is power)),
            seen=written(state.known[power]),
            victories=standing.victories[power],
            set_aside=standing.set_aside[power],
            winter_scores=[winter[power] for winter in standing.scores],
        )
    position["markers_by_turn"] = {
        power.id: [tally.markers[power] for tally in state.tallies] for power in MAJOR_POWERS
    }
    display = {"deck": list(politics.deck), "gone": list(politics.gone)} | if_any(
        trump=politics.trump,
        last_victor=_id(politics.victor),
        election_due=politics.election_due,
        shown={power.id: card for power, card in politics.shown},
        draws_less=[power.id for power in politics.draws_less],
        sent_away=[power.id for power in politics.sent_away],
    )
    return position | if_any(
        tracks=dict(zip(tracks.TRACKS, politics.tracks, strict=True)),
        saxony_is=standing.saxony.value,
        saxony_has_acted=bool(state.resting),
        peace=standing.peace,
        reduced=standing.reduced,
        italy=_id(standing.italy),
        emperor=_id(standing.emperor),
        electors={
            c: _id(state.controller(state.board.by_id[c]))
            for c in state.board.ids_of(state.board.rhine)
        },
        politics=display,
        **write_deals(state),
    )


def _id(power: Power | None) -> str | None:
    return None if power is None else power.id
