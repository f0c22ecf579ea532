"""Maria's answers to the questions of plain text."""

from collections.abc import Iterable, Iterator
from types import MappingProxyType

from engine.core.contract import Asking, Choice, Prompt, Seat
from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from engine.maria.advanced.peace import PEACE
from engine.maria.advanced.view import AdvancedView
from engine.maria.atlas import TERRITORIES
from engine.maria.cards import FACES, RESERVE, SUITS
from engine.maria.movement import FORCE_MARCH, MOVE, REENTER
from engine.maria.queries.diplomacy import bid_prospect
from engine.maria.queries.overlays import with_hussar
from engine.maria.queries.politics import bid_influence
from engine.maria.road_to_war.view import RoadView
from engine.maria.view import View
from tui.games.maria.advanced.situation import peace_words
from tui.games.maria.names import NAMES, draw_words, in_play, powers_of
from tui.plain.finding import Finder
from tui.plain.maria import board, standing
from tui.plain.reporter import SEE_THE_BOARD, Reporter
from tui.plain.speech import sentences
from tui.play.drafts.base import MoveDraft


def _by_suit(cards: Iterable[str], *, totals: bool) -> Iterator[str]:
    faces = sorted(FACES[card] for card in cards)
    for suit in SUITS:
        if values := [face.value for face in faces if face.suit == suit]:
            total = f", worth {sum(values)}" if totals and len(values) > 1 else ""
            yield f"the {listed(map(str, values))} of {suit}{total}"
    if reserves := sum(face.suit == RESERVE for face in faces):
        yield counted(reserves, "Reserve")


def _tolls(view: View, choice: Choice) -> dict[str, int]:
    """Whom one more hussar would make pay more, and how much."""
    if not (choice.place and choice.id.startswith("hussar ")):
        return {}
    tolls = with_hussar(view, choice.place).items()
    return {general: price for general, price in tolls if price != view.pieces[general].supply}


class MariaReporter(Reporter[View]):
    examples = "austria, or where friedrich", "prag"
    folded = MappingProxyType(
        {
            FORCE_MARCH: "Force march",
            REENTER: "Bring back a train",
            f"play {RESERVE}": "Play a Reserve",
            "use": "Use an Armament",
        }
    )

    def situation(self, view: View) -> str:
        return board.battle(view) or ("" if view.stage == "setup" else standing.moment(view))

    def card_about(self, card_id: str) -> str:
        return "" if card_id in FACES else super().card_about(card_id)

    def in_order(self, view: View, seat: Seat, prompt: Prompt) -> Iterable[Choice]:
        return sorted(prompt.choices, key=lambda each: -sum(_tolls(view, each).values()))

    def note(self, draft: MoveDraft, choice: Choice) -> str:
        view: View = draft.view
        if choice.id.startswith("hussar "):
            tolls = _tolls(view, choice).items()
            return listed(f"{view.pieces[general].name} pays {price}" for general, price in tolls)
        if choice.id == PEACE:
            return peace_words(draft.view)
        if choice.id.startswith("bid ") and choice.card:
            points = bid_influence(draft.view, draft.power, choice.card)
            return bid_prospect(draft.view, draft.power, points).text if points else ""
        if choice.id.startswith("to ") and choice.place:
            city = choice.place
            return sentences(board.fortress_words(view, city), board.occupants(view, city))
        plays_history = standing.in_prelude(view) and choice.id.startswith("play ")
        if not (plays_history or (draft.prompt.asking is Asking.PLACE and choice.place)):
            return ""
        gain = self.presenter.consequences(view, draft.seat, choice, draft.preview(choice.id))
        return self.warning(gain) if plays_history else self.words(gain)

    def how(self, prompt: Prompt) -> str:
        moves = (each for each in prompt.choices if each.id.startswith(f"{MOVE} "))
        tip = "A whole move fits on one line: the piece's name, the word to, and a city"
        return tip if prompt.asking is Asking.PIECE and any(moves) else ""

    # Cards

    def hand(self, view: View, seat: Seat) -> Iterator[str]:
        if isinstance(view, RoadView) and (own := view.prelude[seat].secrets):
            if standing.in_prelude(view):
                yield from self.cards_named(f"{NAMES[seat]}, Prelude hand", own.hand)
                top = f"On top of {counted(view.prelude[seat].deck_size, 'Prelude card')}"
                yield from self.cards_named(top, [own.top])
            yield from self.cards_named(f"{NAMES[seat]}, Armaments", own.armaments)
        for power in powers_of(view, seat):
            suits = list(_by_suit(view.powers[power].hand or (), totals=True))
            held = f"{NAMES[power]} has {counted(view.powers[power].hand_size, 'card')}"
            yield f"{held}: {'; '.join(suits)}." if suits else f"{held}."

    def cards(self, view: View, seat: Seat) -> Iterator[str]:
        for power in powers_of(view, seat):
            each = view.powers[power]
            known = view.known_cards.get(power, ()) if isinstance(view, AdvancedView) else ()
            laid = view.prelude.get(power) if isinstance(view, RoadView) else None
            yield sentences(
                f"{NAMES[power]}: {counted(each.hand_size, 'card')}, {draw_words(view, power)}",
                *self.cards_named("Known to be in hand", known),
                f"{counted(laid.armaments, 'Armament')} face down" if laid else "",
            )

    def spent(self, view: View, seat: Seat) -> Iterator[str]:
        if isinstance(view, RoadView):
            yield from self.cards_named("Played", view.prelude[seat].played)
        gone = _by_suit((card for heap in view.discards for card in heap), totals=False)
        yield f"Everyone's discards: {'; '.join(gone) or 'none'}."
        yield f"{view.pile_size} in the draw pile, {counted(view.unused_decks, 'deck')} unused."

    # The map

    def board(self, view: View) -> Iterator[str]:
        for power in view.powers:
            yield from board.army(view, power)
        yield board.hussars(view)

    def _city(self, view: View, city: str) -> str:
        (name, _), *facts = self.presenter.describe_place(view, None, city)
        return f"{name.strip()}: {self.words(facts)}"

    def _find(self, view: View, name: str) -> tuple[str, str]:
        """What kind of thing has that name, and its id."""
        pieces = in_play(view).items()
        return Finder(
            "power, piece or place",
            [
                *((("power", each), (NAMES[each], each)) for each in view.powers),
                *((("piece", each), (piece.name, each)) for each, piece in pieces),
                *((("city", each), names) for each, names in self.place_names),
                *((("land", each), (land.name, each)) for each, land in TERRITORIES.items()),
                (("hussars", ""), ("hussars",)),
            ],
            SEE_THE_BOARD,
        ).find(name)

    def where(self, view: View, seat: Seat | None, name: str) -> Iterable[str]:
        match self._find(view, name):
            case "power", power:
                return board.army(view, power)
            case "piece", piece:
                return [board.piece_words(view, piece)]
            case "city", city:
                return [self._city(view, city)]
            case "land", land:
                return board.territory(view, land)
        return [board.hussars(view)]

    def around(self, view: View, seat: Seat | None, name: str) -> Iterator[str]:
        kind, found = self._find(view, name)
        city = view.pieces[found].city if kind == "piece" else found if kind == "city" else None
        city = city or self.places.get(name)
        if city is None:
            raise BadInputError("After around, give a city, or a piece that is on the map.")
        yield self._city(view, city)
        yield from board.surroundings(view, city, self.presenter.places)

    def tracks(self, view: View) -> Iterator[str]:
        yield from standing.tracks(view)
        yield board.battle(view)

    def score(self, view: View) -> Iterator[str]:
        return standing.score(view, self.words)
