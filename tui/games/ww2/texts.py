"""WW2's longer texts: the help, and the list of all cards that may be seen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.contract import CardInfo, Seat
from engine.core.words import capital, counted, listed, signed
from engine.prelude.state import AT_WAR
from engine.ww2 import queries
from engine.ww2.spaces import IDS, STRAITS, the
from engine.ww2.turn import HAND_SIZE, ROUNDS, WINNING_LEAD
from engine.ww2.view import CountryView, Forces, View
from tui.drawing.text import Row, chip
from tui.games.ww2.holdings import Cards, face_down, face_up, own_face_down
from tui.games.ww2.names import SHORT_NAMES, TEAM_NAMES, colour
from tui.games.ww2.sheet import Sheet, stars_row
from tui.widgets.manual import sections
from tui.widgets.presenter import Presenter

_SHEET = 74, 19  # Columns and rows: the first page of the details in the smallest window.

KINDS = {
    "history": "A History card is carried out at once, and moves the tension by its number.",
    "armament": "An Armament is laid face down now, for free. In the war you may use it once, at "
    "the moment that it names, by paying a card from your hand.",
    "basic": "A basic card gives one build or battle, and is discarded.",
    "event": "An Event is carried out once, and is discarded.",
    "economic": "Economic Warfare attacks a deck. Each card that a deck lacks costs its team a "
    "point.",
    "status": "A Status is laid face up as your play, and works for the rest of the game.",
    "response": "A Response is laid face down as your play. You are asked when you can use it, "
    "once.",
    "bolster": "A Bolster stays in your hand, and is never your play. You are asked when you can "
    "use it, once.",
    "air_power": "Air Power is played in your Air step, after your play and on top of it.",
    "rule": "This is a rule of Total War, not a card. It is open to everyone with an air force.",
}

_PRELUDE = (
    "# The Prelude in a minute",
    "Germany, Japan and Italy (the **Axis**) face the UK, the Soviet Union and the US (the "
    "**Allies**). The Prelude is the 1930s: each side tries to begin the war well placed.",
    "On your turn **play one of three cards**: the two in your hand, or the top of your deck. You "
    "may first discard the top card (`x`) to see the next, as often as you like. Then your hand "
    "is discarded and you draw two, so a card that you leave on top is yours next turn.",
    "**History** cards act at once and move the **tension**. **Armaments** lie face down until "
    f"the war. The Prelude ends when a turn ends at tension {AT_WAR}, or when the cards run out. "
    "The game's designer expects the Allies to want the war soon, but between our bots a short "
    "Prelude suits the Axis.",
    "Aim for cards that lay other cards, for armies on or beside **supply stars** (★, 2 points a "
    "round in the war), and for Armaments that you will get to use. You start the war with your "
    "**opening hand** (`o`). The **guide** says what each card is worth.",
)
_WAR = (
    "# The war in a minute",
    f"A team wins by leading by **{WINNING_LEAD} points** when a round ends, or by being ahead "
    f"after round {ROUNDS}.",
    "On your turn **play one card** or discard one. Then your pieces that are out of **supply** "
    "are removed, you **score** 2 for each supply star (★) that your army holds (1 if shared), you "
    f"may **discard**, and you **draw** back to {HAND_SIZE}. Your deck is never reshuffled.",
    "A piece is in supply if a chain of your own pieces links it to your army on a star. A navy "
    "also needs a **port**: a friendly army beside it. You build and battle next to supplied "
    "pieces. While an enemy holds your home, you score nothing.",
    "When a card on your table fits what has just happened, you are asked whether to **react**.",
)
_TOTAL_WAR = (
    "# Total War",
    "In the war, an **Air step** follows your play. Play **Air Power** to deploy an air force "
    "with one of your supplied pieces, or to remove an enemy air force next to one of yours; or "
    "pay any card to **marshal** one to another piece.",
    "**Air Defense** gives up an air force to save the piece that it is with from a battle. The "
    "attacker can undo that by **Air Attack**, giving up an air force next to the battle.",
    "**Bolsters** react straight from your hand. **France** and **China** have pieces but no "
    "cards: they score with the UK and the US, and act only by cards that name them. Discarding "
    "nothing in your Discard step **costs a point** each time.",
    "On the map, FR is French, CN is Chinese, and DE^ is a piece with an air force. In a crowd, "
    "its initial is underlined. The points of France and China stand with the UK and the US.",
)
_SCREEN = (
    "# Reading the screen",
    "A code is a piece: **DE** German, **UK** British, **JP** Japanese, **SU** Soviet, **IT** "
    "Italian, **US** American. On land it is an army, at sea a navy, and with ! it is out of "
    "supply. A crowded space has only initials: G, B, J, S, I, A. The letter before a name is the "
    "key that plays there. `m` shows any space's line of supply.",
    "↔ is a strait that your side may pass and × one that it may not: an Axis army on the land "
    "beside it opens it to the Axis, and otherwise it is open to the Allies. • marks what is new "
    "since your last decision, and ✗ where your side lost a piece. ☆ is a star that pays you "
    "nothing, ⌂ a home that a card has moved, ⇄ a crossing opened to the Axis, and ≠ a space "
    "whose borders your box has changed.",
    "**Since your turn** tells what happened, worst first, and `.` shows each item on the map. "
    "Below the question are the selected card's text and its spaces, by what each would change in "
    "a team's points a round. `Z` lets the map fill the window.",
    "**Countries** has each one's hand, deck (! if nearly empty), points a round and Status cards; "
    "▒ is a card face down. The top line names any star that pays you nothing. In a small window "
    "`o` has all this.",
)


def kind_name(card: CardInfo) -> str:
    return card.kind.replace("_", " ").title()


def spare_pieces(view: View, forces: Forces) -> str:
    counts = {"army": forces.reserve_armies, "navy": forces.reserve_navies}
    words = ", ".join(counted(count, piece) for piece, count in counts.items())
    return f"{words}, {forces.reserve_air_forces} air" if view.total_war else words


def card_row(card: CardInfo, count: int = 1) -> Row:
    tension = "" if card.tension is None else f", tension {signed(card.tension)}"
    name = card.name + f" ×{count}" * (count > 1)
    return [
        (f" {name}", "bold text"),
        (f" ({kind_name(card)}{tension}) ", "dim"),
        (card.text, "text"),
    ]


def help_rows(view: View, card: CardInfo | None) -> list[Row]:
    rows: list[Row] = []
    if card:
        rows += [card_row(card), [(f" {KINDS[card.kind]}", "dim")], []]
    phase = _PRELUDE if view.phase == "prelude" else _WAR
    return rows + sections((*phase, *_TOTAL_WAR * view.total_war, *_SCREEN))[:-1]


def _section(title: str, card_ids: Iterable[str | None], cards: Cards) -> list[Row]:
    counts = Counter(card for card in card_ids if card)
    rows = [card_row(cards(card), count) for card, count in counts.items()]
    return [[(title, "warn")], *rows] if rows else []


def _names(title: str, card_ids: Iterable[str], cards: Cards) -> list[Row]:
    counts = Counter(cards(card).name for card in card_ids)
    names = ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts.items())
    return [[(f"{title}: ", "warn"), (names, "dim")]] if names else []


def still_to_come(view: View, seat: Seat, shown: Presenter[Any]) -> tuple[str, list[str]] | None:
    """A title, and the cards that digging could find, the best first."""
    if not (cards := queries.still_to_come(view, seat)):
        return None
    worths = {card: it.worth for card in cards if (it := shown.guide and shown.guide.rating(card))}

    def told(card: str) -> str:
        worth = f" {signed(round(100 * worths[card]))}%" if card in worths else ""
        return f"{shown.game.card(card).name}{worth}"

    title = f"Still to come for {SHORT_NAMES[seat]}, in any order, with their worth in the guide"
    return title, [told(card) for card in sorted(cards, key=lambda it: -worths.get(it, -1))]


def _country(view: View, country: CountryView, cards: Cards) -> list[Row]:
    prelude, rows = country.prelude, []
    before_war = view.phase != "war"
    if country.secrets and prelude.secrets:
        rows += _section("Opening hand" if before_war else "Hand", country.secrets.hand, cards)
        rows += _section("Prelude hand", prelude.secrets.hand, cards)
        rows += _section("Top of the Prelude deck", [prelude.secrets.top], cards)
        rows += _section("Face down on the table", own_face_down(country), cards)
        rows += _names("Top of the deck", country.secrets.deck_top, cards)
    elif counts := face_down(country):
        backs = listed(counted(count, kind) for kind, count in counts.items())
        rows.append([("Face down on the table: ", "warn"), (backs, "text")])
    rows += _section("Face up on the table", face_up(country), cards)
    rows += _names("Played", prelude.played + country.played, cards)
    rows += _names("Played, but perhaps taken back", country.once_played, cards)
    if country.secrets and prelude.secrets:
        rows += _names("Discarded unseen", country.secrets.discards, cards)
        if view.phase == "prelude":
            rows += _names("Prelude discards", prelude.secrets.discards, cards)
    return rows


def all_cards_rows(view: View, cards: Cards, seat_names: Mapping[Seat, str]) -> list[Row]:
    rows: list[Row] = []
    if view.phase == "war":
        own = [seat for seat, country in view.countries.items() if country.secrets]
        seat = view.turn if view.turn in own else next(iter(own), None)
        rows = [*Sheet(view, cards).rows(*_SHEET), stars_row(view, seat), []]
    for seat, country in sorted(view.countries.items(), key=lambda item: not item[1].secrets):
        counts = (
            f"  hand {country.hand_size}, deck {country.deck_size}, discards {country.discard_size}"
        )
        if view.phase == "prelude":
            counts += (
                f"; Prelude hand {country.prelude.hand_size}, deck {country.prelude.deck_size}"
            )
        rows += [
            [
                chip(seat_names[seat], seat),
                (f"{counts}; spare: {spare_pieces(view, country)}", "dim"),
            ],
            *_country(view, country, cards),
            [],
        ]
    for seat, minor in view.minors.items():
        rows += [
            [
                chip(SHORT_NAMES[seat], colour(seat)),
                (f"  spare: {spare_pieces(view, minor)}", "dim"),
            ],
            [],
        ]
    return [*rows, [("Straits", "bold lit")], *strait_rows(view)]


def strait_rows(view: View) -> list[Row]:
    rows: list[Row] = []
    for strait in STRAITS:
        team = view.straits[IDS[strait.anchor]]
        rows.append(
            [
                (f" {strait.name}", "bold text"),
                (f", at {the(strait.anchor)}: open to the ", "text"),
                (TEAM_NAMES[team], f"bold {team}"),
            ]
        )
    for crossing in view.crossings:
        opened = (f" {capital(crossing)}", "bold text"), (": open to the ", "text")
        rows.append([*opened, (TEAM_NAMES["axis"], "bold axis")])
    return rows
