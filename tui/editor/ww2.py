"""The fields of a position of WW2. See docs/positions.md."""

from collections.abc import Iterable, Iterator, Mapping

from engine.core.contract import Position, Seat
from engine.core.names import fold
from engine.ww2.countries import COUNTRY_NAMES
from engine.ww2.view import CountryView, View
from saves.positions import Data
from tui.editor.fields import Field, Number, OneOf, Path, Several, as_list, entry, with_entry
from tui.editor.form import GAME, PILE_HELP, POSITION, Form, pile
from tui.editor.prelude import PRELUDE, leave_prelude_unknown, prelude_fields
from tui.editor.values import Value, Values
from tui.games.ww2.names import SHORT_NAMES, TEAM_NAMES

_REGULAR = ("regular",)
_ON_THE_MAP = "As in: ukr we balk. Or click the map. -name removes one."
_NEEDED = {"round", "turn", *TEAM_NAMES, "pieces", "air_forces", "table"}


class Pieces(Several):
    """The first edit begins with what stands on the map."""

    standing: tuple[str, ...] = ()

    def _items(self, data: Data) -> list[str]:
        return super()._items(data) if self._is_given(data) else list(self.standing)


class WW2Form(Form[View]):
    def own_fields(self, view: View) -> Iterator[Field]:
        has_prelude = "no-prelude" not in self.record.options
        yield Number(
            GAME,
            "round",
            (POSITION, "round"),
            usual="1" if view.round else "before the war",
            help="Leave it out for a position in the Prelude." if has_prelude else "",
            outdates=[(POSITION, "phase"), (POSITION, "scores_by_round")],
        )
        first = self.game.seat_names[self.game.seats[0]]
        whose = "The position is the start of this country's turn."
        yield OneOf(GAME, "turn", (POSITION, "turn"), self.seats, usual=first, help=whose)
        for team, name in TEAM_NAMES.items():
            yield Number(GAME, f"{name} score", (POSITION, "score", team), usual="0")
        if has_prelude:
            yield Number(GAME, "tension", (POSITION, "tension"), usual="0")
        for country in view.forces:
            yield from self._country(view, country, has_prelude)

    def _country(self, view: View, country: str, has_prelude: bool) -> Iterator[Field]:
        def field(label: str, key: str, values: Values, help: str = "") -> Several:
            return Several(name, label, (POSITION, country, key), values, help=help)

        def cards(label: str, key: str, size: int, *kinds: str) -> Field:
            made = field(label, key, self.cards(country, _REGULAR, *kinds), PILE_HELP)
            made.is_pile, made.usual = True, f"{size} unknown" if size else "none"
            return made

        name, forces = SHORT_NAMES[country], view.forces[country]
        standing = forces.armies + forces.navies
        usual = ", ".join(map(self.places.name, standing)) or "none"
        path = POSITION, country, "pieces"
        pieces = Pieces(name, "pieces", path, self.places, usual=usual, help=_ON_THE_MAP)
        pieces.standing = standing
        yield pieces
        if view.total_war:
            yield field("air forces", "air_forces", self.places, _ON_THE_MAP)
        if isinstance(forces, CountryView):
            face_up = self.cards(country, _REGULAR + PRELUDE, "status", "history")
            yield field("Status", "table", face_up, "Its cards that lie face up.")
            yield cards("Responses", "responses", 0, "response")
            yield cards("hand", "hand", forces.hand_size)
            yield cards("deck", "deck", forces.deck_size)
            yield cards("open discards", "played", 0)
            yield cards("unseen discards", "discards", forces.discard_size - len(forces.played))
            if view.total_war:
                yield cards("Bolsters", "bolsters", 0, "bolster")
            if has_prelude:
                at_peace = view.phase == "prelude"
                yield from prelude_fields(self, name, country, forces.prelude, at_peace=at_peace)
        enemies = (each for each, other in view.forces.items() if other.team != forces.team)
        values = Values(Value(each, SHORT_NAMES[each], self._names[each]) for each in enemies)
        yield field("has battled", "has_battled", values, "Some cards ask about this.")

    def is_needed(self, view: View, data: Data, field: Field) -> bool:
        key = field.path[-1]
        if key == "responses":
            return isinstance(field, Several) and bool(field.values.all)
        if key == "tension":
            return view.phase == "prelude"
        return key in _NEEDED or field.path in self.hands(view, view.turn or self.game.seats[0])

    _names = {country.seat: names for country, names in COUNTRY_NAMES.items()}  # noqa: RUF012

    def spellings(self, view: View) -> Mapping[str, Iterable[str]]:
        return {**self._names, "table": ["status"]}

    def tidy(self, data: Data, view: View) -> Data:
        """Armies and navies become one list."""
        for country, forces in view.forces.items():
            table = entry(data, (POSITION, country))
            keys = {fold(key): key for key in table} if isinstance(table, dict) else {}
            if keys.keys() & {"armies", "navies"}:
                pieces = [] if keys.keys() & {"armies", "pieces"} else list(forces.armies)
                for key in filter(None, map(keys.get, ("armies", "navies", "pieces"))):
                    pieces += as_list(table[key])
                    data = with_entry(data, (POSITION, country, key), None)
                data = with_entry(data, (POSITION, country, "pieces"), pieces)
        return data

    def hands(self, view: View, seat: Seat) -> list[Path]:
        return [(POSITION, seat, "prelude_hand" if view.phase == "prelude" else "hand")]

    def leave_unknown(self, position: Position, view: View) -> None:
        for seat, country in view.countries.items():
            table, own = position[seat], country.secrets
            if "prelude_discards" in table:
                leave_prelude_unknown(table, country.prelude, at_peace=view.phase == "prelude")
            deck, top = table.pop("deck"), own.deck_top if own else country.shown_on_top
            seen_below = table.get("seen_at_bottom", 0) if own else 0
            bottom = deck[max(len(top), len(deck) - seen_below) :]
            if top or bottom:  # Otherwise it is all the other cards, whatever else is edited.
                table["deck"] = pile(top, len(deck) - len(bottom)) + bottom
            if not own:
                table["hand"] = pile(country.shown_in_hand, country.hand_size)
                for key in table.keys() & {"responses", "bolsters", "discards"}:
                    table[key] = pile([], len(table[key]))


FORM = WW2Form
