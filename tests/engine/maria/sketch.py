"""Small positions on roads of their own, so that no test of a rule depends on the real map."""

import re

from engine.core.contract import DONE, PASS
from engine.core.events import Checkpoint, tell_all
from engine.maria.atlas import TERRITORIES, Road, Town
from engine.maria.board import Board
from engine.maria.cards import SUITS
from engine.maria.edition import Edition
from engine.maria.game import Maria
from engine.maria.powers import POWERS
from tests.engine.maria.shipped import INTRO


def _town(city, words):
    """Unless the words say otherwise, it is a plain city of the Empire, in spades."""
    assert set(words) <= {*TERRITORIES, *SUITS, "fortress", "major"}
    territory = next((word for word in words if word in TERRITORIES), "empire")
    suit = next((word for word in words if word in SUITS), "spades")
    fortress = "major" if "major" in words else "minor" if "fortress" in words else "none"
    is_capital = (city, territory) in (("muenchen", "bavaria"), ("dresden", "saxony"))
    return Town(city, city.upper(), territory, suit, fortress, capital=is_capital)


def _edition(roads, cities, incomes, rules):
    found = re.findall(r"\b(?=(\w+)([-=])(\w+))", roads)
    words = {city: [] for city in re.findall(r"\w+", roads)}
    for group, text in cities.items():
        for city in group.split():
            words.setdefault(city, []).extend(text.split())
    board = Board(map(_town, words, words.values()), [Road(a, b, by == "=") for a, by, b in found])
    return Edition(
        "sketch",
        INTRO.box,
        INTRO.rulings._replace(**rules),
        board,
        [piece._replace(start=0) for piece in INTRO.pieces],
        troops=INTRO.troops,
        hands=INTRO.hands,
        incomes=INTRO.incomes if incomes else dict.fromkeys(POWERS, 0),
        targets=INTRO.targets,
        turns=INTRO.turns,
    )


def _general(text):
    city, *words = text.split()
    troops = next((int(word) for word in words if word.isdigit()), 4)
    return {"at": city, "troops": troops, "face_down": "down" in words}


class Sketch:
    """`a-b` is a road and `a=b` a main road. `karl="a 5 down"` is Karl, face-down with 5 troops.

    Only the pieces and cards that are named exist, and nobody draws unless `incomes` is set.
    `rules` gives house rules.
    When a choice ends the stage, the game is shown as it stood then, before anyone's next supply.
    """

    def __init__(self, roads, when, cities=None, *, hands=None, incomes=False, options=(), **rest):
        self.game = Maria(_edition(roads, cities or {}, incomes, rest.pop("rules", {})))
        position = dict(zip(("stage", "phase"), when.split(), strict=False), only_listed=True)
        for power in POWERS:
            position[power.id] = {
                "hand": (hands or {}).get(power.id, "").split(),
                "trains": [rest.pop(each.id, "eliminated") for each in INTRO.trains[power]],
                "generals": {
                    each.id: _general(rest.pop(each.id))
                    for each in INTRO.generals[power]
                    if each.id in rest
                },
            }
        self.events = []
        self.state = self.game.from_position(options, 1, position | rest, self.events)
        self._show(since=1)

    def _show(self, since):
        ends = (each.state for each in self.events[since:] if isinstance(each, Checkpoint))
        self._shown = next(ends, self.state)

    @property
    def seat(self):
        (seat,) = self.game.to_act(self.state)
        return seat

    @property
    def options(self):
        return set(self.game.options(self.state, self.seat))

    @property
    def prompt(self):
        return self.game.prompt(self.state, self.seat)

    @property
    def result(self):
        return self.game.result(self.state)

    def offered(self, verb):
        return {each.split(" ", 1)[1] for each in self.options if each.startswith(f"{verb} ")}

    def why_not(self, option, seat=None):
        return self.game.why_not(self.state, seat or self.seat, option)

    def play(self, *run):
        for option in run:
            assert self.why_not(option) is None
            since = len(self.events)
            self.game.apply(self.state, self.seat, option, self.events)
            self._show(since)
        return self

    def move(self, piece, path, verb="move"):
        """A whole move, with its path written from the first city entered."""
        self.play(f"{verb} {piece}", *(f"to {city}" for city in path.split()))
        return self.play("stop") if "stop" in self.options else self

    def march(self, piece, path):
        return self.move(piece, path, "march")

    def refusal(self, piece, path, verb="move"):
        """What stops this move, which is only tried."""
        run = [f"{verb} {piece}", *(f"to {city}" for city in path.split())]
        return self.game.preview(self.state, self.seat, run).refusal

    def ends(self, piece, verb="move"):
        """Every city on which the piece can end up, found by trying the options."""
        found, waiting = {self.piece(piece).city}, [(self.state, f"{verb} {piece}")]
        for before, option in waiting:
            if option in self.game.options(before, self.seat):
                state = self.game.copy(before)
                self.game.apply(state, self.seat, option)
                found.add(self.game.view(state, ()).pieces[piece].city)
                onward = self.game.options(state, self.seat)
                waiting += [(state, each) for each in onward if each.startswith("to ")]
        return " ".join(sorted(found))

    def wait_for(self, seat, stage=None):
        """Decline everything, at least once, until this seat moves or is asked in that stage."""
        while True:
            self.play(DONE if DONE in self.options else PASS)
            self._shown = self.state
            view, wanted = self.view(), (stage, None) if stage else (seat, "movement")
            if self.seat == seat and (view.stage, view.phase) == wanted:
                return self

    def view(self, seats=None):
        return self.game.view(self._shown, self.game.seats if seats is None else seats)

    def log(self, seats=()):
        return [line.text for line in tell_all(self.events, seats)]

    def piece(self, name):
        return self.view().pieces[name]

    def general(self, name):
        """In the words that set him up, or `eliminated`."""
        piece = self.piece(name)
        if piece.city is None:
            return "eliminated"
        return f"{piece.city} {piece.troops}{' down' * piece.face_down}"

    def hand(self, power):
        return " ".join(sorted(self.view().powers[power].hand))

    def fortress(self, city):
        """`austria`, `france marker` or `austria ?`."""
        fortress = self.view().fortresses[city]
        return f"{fortress.controller}{' marker' * fortress.marker}{' ?' * bool(fortress.question)}"


def line(cities, road="-"):
    """`line("abc")` is `a-b-c`."""
    return road.join(cities)
