"""The fields of a position of Maria. See docs/maria-positions.md."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.core.contract import Position, Seat
from engine.maria.advanced.view import AdvancedView
from engine.maria.game import Maria
from engine.maria.position.pieces import ELIMINATED
from engine.maria.powers import POWER_BY_ID
from engine.maria.road_to_war.view import RoadView
from engine.maria.stages import ACTION_STAGES, Phase, Stage
from engine.maria.view import View
from saves.positions import Data
from tui.editor.fields import (
    NUMBER,
    UNKNOWN,
    Edit,
    Field,
    Marked,
    Number,
    OneOf,
    Path,
    Several,
    entry,
    likeliest,
)
from tui.editor.form import GAME, PILE_HELP, POSITION, Form, pile
from tui.editor.prelude import PRELUDE, leave_prelude_unknown, prelude_fields
from tui.editor.values import YES_OR_NO, Value, Values, plain
from tui.games.maria.names import SHORT_NAMES, powers_of

_POLITICS = "Politics"
_FACINGS = {"down": True, "up": None}
_AT_PEACE = Stage.SETUP, Stage.PRELUDE
_NEEDED = {
    "turn",
    "stage",
    "tension",
    "generals",
    "trains",
    "hand",
    "markers",
    "victories",
    "tracks",
}
_GENERAL_HELP = "As in: prag 7. Leave out troops that you do not know. Add down if face down."
_PHASE_HELP = "The position is the start of this phase. Once the cards are drawn, take a later one."


@dataclass(eq=False)
class General(Field):
    towns: Values
    prompt = "His town, or the next ones' as well"

    def parts(self, text: str) -> list[str]:
        """Without commas, each town begins the next general."""
        if "," in text:
            return super().parts(text)
        parts: list[str] = []
        for word in text.lower().split():
            goes_on = parts and (word in (UNKNOWN, *_FACINGS) or NUMBER.fullmatch(word))
            if goes_on or (parts and likeliest(self.edits({}, f"{parts[-1]} {word}"))):
                word = f"{parts.pop()} {word}"
            parts.append(word)
        return parts

    def _facts(self, data: Data) -> Data:
        written = entry(data, self.path)
        return written if isinstance(written, dict) else {"at": written} if written else {}

    def _words(self, facts: Data) -> str:
        parts = [self.towns.name(facts["at"]) if "at" in facts else self.usual]
        if "troops" in facts:
            parts.append(f"troops {facts['troops']}")
        return ", ".join([*parts, "face down"] if facts.get("face_down") else parts)

    def shown(self, data: Data) -> str | None:
        return self._words(facts) if (facts := self._facts(data)) else None

    def places(self, data: Data) -> list[str]:
        town = self.towns.meant_by(self._facts(data).get("at", self.usual))
        return [town.place] if town and town.place else []

    def _edit(self, data: Data, changes: Data, town: Value | None) -> Edit:
        facts = self._facts(data) | ({"at": town.id, "commands": None} if town else {}) | changes
        if facts.get("at") == ELIMINATED:
            facts = {"at": ELIMINATED} | changes
        facts = {key: each for key, each in facts.items() if each is not None}
        return Edit(self._words(facts), self._with(data, facts or None), town)

    def _edits(self, data: Data, text: str) -> Iterator[Edit]:
        changes, name = Data(), list[str]()
        for word in text.lower().replace(",", " ").split():
            if word == UNKNOWN or NUMBER.fullmatch(word):
                if "troops" in changes:
                    return
                changes["troops"] = None if word == UNKNOWN else int(word)
            elif word in _FACINGS:
                changes["face_down"] = _FACINGS[word]
            else:
                name.append(word)
        if changes and not name:
            yield self._edit(data, changes, None)
            return
        for town, match in self.towns.matching(" ".join(name)):
            yield self._edit(data, changes, town)._replace(match=match)

    def clicked(self, data: Data, place: str) -> Data:
        return self._edit(data, {}, self.towns.at(place)).data


def _powers(powers: Iterable[str]) -> Values:
    return Values(Value(each, SHORT_NAMES[each], POWER_BY_ID[each].names) for each in powers)


class MariaForm(Form[View]):
    game: Maria

    @cached_property
    def _towns(self) -> Values:
        return Values([*self.places.all, Value(ELIMINATED, ELIMINATED, repeats=True)])

    def _only(self, towns: Collection[str]) -> Values:
        return Values(each for each in self.places.all if each.id in towns)

    def own_fields(self, view: View) -> Iterator[Field]:
        charts = [(POSITION, "markers_by_turn"), (POSITION, "troops_by_turn")]
        yield Number(GAME, "turn", (POSITION, "turn"), usual="1", outdates=charts)
        has = {Stage.POLITICS: AdvancedView, Stage.PRELUDE: RoadView}
        stages = plain(*(each.value for each in Stage if isinstance(view, has.get(each, View))))
        outdated = [(POSITION, "phase"), (POSITION, "question_marks"), *charts]
        yield OneOf(GAME, "stage", (POSITION, "stage"), stages, usual=view.stage, outdates=outdated)
        phases, path = plain(*(each.value for each in Phase)), (POSITION, "phase")
        usual = Phase.CARDS.value if view.stage in ACTION_STAGES else "none"
        yield OneOf(GAME, "phase", path, phases, usual=usual, help=_PHASE_HELP)
        yield Several(GAME, "hussars", (POSITION, "hussars"), self.places)
        tactical = self.cards("all", ("regular",))
        yield Several(GAME, "discards", (POSITION, "cards", "discards"), tactical)
        yield Number(GAME, "decks opened", (POSITION, "cards", "decks_used"), usual="as needed")
        if isinstance(view, RoadView):
            yield Number(GAME, "tension", (POSITION, "tension"), usual="0")
            path, track = (POSITION, "prelude_turn"), (POSITION, "tension_by_turn")
            usual = str(len(view.tension_by_turn) + 1)
            yield Number(GAME, "Prelude turn", path, usual=usual, outdates=[track])
            crises = self.cards("all", ("political",), "crisis")
            yield Several(GAME, "Crisis cards", (POSITION, "crisis"), crises, usual="yet to come")
        for power in view.powers:
            yield from self._power(view, power)
        if isinstance(view, AdvancedView):
            yield from self._politics(view)

    def _power(self, view: View, power: str) -> Iterator[Field]:
        path: Path
        name, at, own = SHORT_NAMES[power], (POSITION, power), view.powers[power]
        memory = [(*at, "known"), (*at, "ruled_out")]
        pieces = {key: each for key, each in view.pieces.items() if each.power == power}
        where = {key: self._towns.name(each.city or ELIMINATED) for key, each in pieces.items()}
        for key, each in pieces.items():
            if each.rank:
                path, usual = (*at, "generals", key), where[key]
                yield General(
                    name,
                    each.name,
                    path,
                    self._towns,
                    usual=usual,
                    help=_GENERAL_HELP,
                    outdates=memory,
                )
        usual = ", ".join(where[key] for key, each in pieces.items() if not each.rank)
        about = "Name every train that is on the map."
        yield Several(name, "trains", (*at, "trains"), self._towns, usual=usual, help=about)
        about = "Its total, if you do not know every general's troops."
        usual = str(own.troops)
        yield Number(name, "troops", (*at, "troops"), usual=usual, help=about, outdates=memory)
        tactical, usual = self.cards("all", ("regular",)), f"{own.hand_size} unknown"
        yield Several(name, "hand", (*at, "hand"), tactical, True, usual=usual, help=PILE_HELP)
        if power in self.game.seats:
            mark, fortresses = _powers([power]).all[0], self._only(view.fortresses)
            about = "The fortresses that it has conquered since set-up."
            path, usual = (POSITION, "markers"), "as at set-up"
            yield Marked(name, "markers", path, fortresses, mark=mark, usual=usual, help=about)
        if isinstance(view, AdvancedView) and power in view.pools:
            yield Number(name, "victories", (*at, "victories"), usual="0")
            yield Several(name, "saved cards", (*at, "saved"), tactical)
            yield Number(name, "set aside", (*at, "set_aside"), usual="0")
            yield Number(name, "winter scores", (*at, "winter_scores"), True, usual="as its pool")
        if isinstance(view, RoadView) and power in view.prelude:
            at_peace = view.stage in _AT_PEACE
            yield from prelude_fields(self, name, power, view.prelude[power], at_peace=at_peace)
            yield Several(name, "face up", (*at, "face_up"), self.cards(power, PRELUDE, "history"))

    def _politics(self, view: AdvancedView) -> Iterator[Field]:
        def one_of(label: str, values: Values, *path: str, usual: str = "nobody") -> Field:
            return OneOf(_POLITICS, label, (POSITION, *path), values, usual=usual)

        path: Path
        for key, track in view.tracks.items():
            about = f"Its box: 1 at the left to {len(track.boxes)} at the right."
            path, usual = (POSITION, "tracks", key), str(track.at)
            follows = {"saxony": [(POSITION, "saxony_is")]}.get(key, [])
            yield Number(
                _POLITICS, f"{track.name} track", path, usual=usual, help=about, outdates=follows
            )
        rivals = _powers(view.college.candidates)
        yield one_of("Emperor", rivals, "emperor")
        yield one_of("Italy box", rivals, "italy", usual=view.victory_boxes["italy"] or "nobody")
        for mark in _powers(["france", "pragmatic"]).all:
            path, electors = (POSITION, "electors"), self._only(view.college.rhine)
            label = f"{mark.name} electors"
            yield Marked(_POLITICS, label, path, electors, mark=mark, usual="as at set-up")
        yield one_of("last victor", _powers(view.pools), "politics", "last_victor")
        yield Number(_POLITICS, "peace in turn", (POSITION, "peace"), usual="no peace")
        sides = plain("prussia", "neutral", "austria")
        yield one_of("Saxony's side", sides, "saxony_is", usual=view.saxony)
        yield one_of("France reduced", YES_OR_NO, "reduced", usual="no")
        yield one_of("election due", YES_OR_NO, "politics", "election_due", usual="no")
        cards = self.cards("all", ("political",), "political")
        for label, key in (("next cards", "deck"), ("cards gone", "gone")):
            yield Several(_POLITICS, label, (POSITION, "politics", key), cards, usual="unknown")

    def is_needed(self, view: View, data: Data, field: Field) -> bool:
        key = field.path[-1]
        if key == "phase":  # Until the stage is given, it may be one that has phases.
            return view.stage in ACTION_STAGES or entry(data, (POSITION, "stage")) is None
        if key == "troops":
            return field.path[1] in self._guessed(view, data)
        return key == "prelude_hand" or not _NEEDED.isdisjoint(field.path)

    def spellings(self, view: View) -> Mapping[str, Iterable[str]]:
        generals = {
            key: (each.name, each.full_name, f"{each.power.letter}{each.rank}")
            for key, each in self.game.edition.by_id.items()
        }
        return generals | {power: POWER_BY_ID[power].names for power in view.powers}

    def hands(self, view: View, seat: Seat) -> list[Path]:
        if view.stage == Stage.PRELUDE:
            return [(POSITION, seat, "prelude_hand")]
        return [(POSITION, power, "hand") for power in powers_of(view, seat)]

    def _guessed(self, view: View, data: Data) -> set[str]:
        """The powers with a general whose troops are not given."""
        return {
            each.power
            for key, each in view.pieces.items()
            if each.rank and each.city
            if entry(data, (POSITION, each.power, "generals", key, "troops")) is None
        }

    def shown_as(self, view: View, data: Data) -> Collection[Seat]:
        guessed = {view.powers[power].seat for power in self._guessed(view, data)}
        return [seat for seat in self.game.seats if seat not in guessed]

    def leave_unknown(self, position: Position, view: View) -> None:
        del position["cards"]["pile"]
        position.get("politics", {}).pop("deck", None)
        for power, own in view.powers.items():
            table = position[power]
            if isinstance(view, RoadView) and power in view.prelude:
                leave_prelude_unknown(table, view.prelude[power], at_peace=view.stage in _AT_PEACE)
            if own.hand is not None:
                continue
            table["hand"] = pile(table.get("seen", ()), own.hand_size)
            for key, general in table["generals"].items():
                if "troops" in general and view.pieces[key].troops is None:
                    del general["troops"]
                    table["troops"] = own.troops


FORM = MariaForm
