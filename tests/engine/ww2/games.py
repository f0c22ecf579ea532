"""Small games of WW2 for tests, played through a table with the option ids that a person uses.

A board lists every piece, as in "DE germany baltic_sea; SU moscow". Unless a test says otherwise it
is round 5 with no points scored, and each country has 7 cards in hand and 10 in its deck.

With `total_war`, "ukraine^" is a piece with an air force, and only named Bolsters are dealt.
"""

import tomllib
from collections import Counter

from engine.core.box import Box
from engine.core.contract import DECLINING, PASS, Asking
from engine.core.machine import subject
from tests.positions import table_at

SEAT = {"DE": "germany", "UK": "uk", "JP": "japan", "SU": "ussr", "IT": "italy", "US": "us"}
MINOR = {"FR": "france", "CN": "china"}
CODE = {seat: code for code, seat in (SEAT | MINOR).items()}
TOTAL_WAR = ("total-war",)
START = "DE germany; UK united_kingdom; JP japan; SU moscow; IT italy; US eastern_united_states"

_RULES = table_at("ww2").game
_BOLSTERS = [each for each in _RULES.cards(TOTAL_WAR) if each.kind == "bolster"]
_ARRIVES = "builds", "recruits", "deploys", "marshals", "moves"
_LEAVES = "loses", "lifts", "withdraws", "takes", "gives"


def box(text):
    return Box({"game": "ww2"} | tomllib.loads(text))


def card(card_id):
    return _RULES.card(card_id)


def pieces(board):
    """The set of (country, space) pairs of a board."""
    parts = (part.split() for part in board.split(";") if part)
    found = {(code, space) for code, *spaces in parts for space in spaces}
    return found | {(code, space.removesuffix("^")) for code, space in found}


def war(turn, board=START, *, hand="", table="", **position):
    """The start of a country's turn. `hand` is part of its hand; `table` is anybody's cards."""
    usual = {code: {"hand": 7, "deck": 10} for code in SEAT}
    usual[turn]["hand"] = [*hand.split(), 7 - len(hand.split())]
    return Game("ww2", turn, board, table, usual, {"round": 5} | position)


def prelude(turn, board=START, *, hand="", table="", scenario="ww2", **position):
    """The start of a country's Prelude turn, at tension 3. `hand` is part of its Prelude hand."""
    usual = {code: {"deck": 10} for code in SEAT}
    usual[turn]["prelude_hand"] = [*hand.split(), 2 - len(hand.split())]
    return Game(scenario, turn, board, table, usual, {"tension": 3} | position)


def total_war(turn, board=START, **position):
    return war(turn, board, total_war=True, **position)


def _forces(board, code):
    spaces = sorted(space for owner, space in pieces(board) if owner == code)
    return {
        "pieces": [space for space in spaces if "^" not in space],
        "air_forces": [space[:-1] for space in spaces if "^" in space],
    }


def _with_bolsters(entries, seat, named):
    """Those that are named go into the hand, and the others out of the way."""
    if named:
        *cards, last = entries["hand"] if isinstance(entries["hand"], list) else [entries["hand"]]
        entries["hand"] = [*named, *cards, last if isinstance(last, str) else last - len(named)]
    placed = {each for pile in entries.values() if isinstance(pile, list) for each in pile}
    unused = [each.id for each in _BOLSTERS if each.owner == seat and each.id not in placed]
    return entries | {"discards": [*entries.get("discards", []), *unused]}


class Game:
    def __init__(self, scenario, turn, board, table, usual, position):
        expanded = position.pop("total_war", False)
        card = _RULES.with_box(position["box"]).card if "box" in position else _RULES.card
        for code, seat in SEAT.items():
            entries = usual[code] | position.get(code, {}) | _forces(board, code)
            own = [each for each in table.split() if card(each).owner == seat]
            entries["table"] = [each for each in own if card(each).kind != "bolster"]
            if expanded:
                entries.setdefault("hand", 12)
                entries = _with_bolsters(
                    entries, seat, [c for c in own if c not in entries["table"]]
                )
            position[code] = {key: value for key, value in entries.items() if value is not None}
        if expanded:
            position |= {code: _forces(board, code) for code in MINOR} | {"options": TOTAL_WAR}
        self.table = table_at(scenario, turn=turn, **position)
        self._viewed_after = None
        self.offered = set()  # Every option that anybody has had.
        self.questions = []  # The country asked, for each reaction so far.
        self._first_board = pieces(board)
        self._played = Counter()
        self._note_offers()
        self._since, self._totals = 0, self._totals_of(self.table.past_turns(SEAT.values())[0].view)

    # Playing

    def choose(self, option):
        """Take just this option."""
        seat = self.table.to_act[0]
        is_play = self.in_play_step and option.startswith(("play ", "discard "))
        is_bolster = option.startswith("use ") and subject(option) in self[CODE[seat]].secrets.hand
        if is_play or (is_bolster and self.table.is_reaction) or option == "play air_power":
            self._played[CODE[seat]] += 1
        if self.table.is_reaction:
            self.questions.append(CODE[seat])
        self.table.choose(seat, option)
        self._note_offers()

    def take(self, run):
        """Take options, with commas between, for whoever is asked.

        `only a b c` asserts that just these are on offer, and takes the first. `wait` discards a
        card as the turn's play. Discards that are owed are made, unless the next option names one.
        The Air step is passed, unless the next option belongs to it.
        """
        steps = [step for step in run.split(", ") if step]
        for step, following in zip(steps, [*steps[1:], ""], strict=False):
            verb, *subjects = step.split()
            if self.in_air_step and step not in self.options:
                self.choose(PASS)
            if verb == "only":
                assert self.targets == set(subjects)
                step = next(each for each in self.options if subject(each) == subjects[0])
            elif verb == "wait":
                assert self.in_play_step
                step = self._a_discard()
            self.choose(step)
            while self.owes_discards and not following.startswith("discard "):
                self.choose(self._a_discard())
        return self

    def decline(self):
        """Do as little as the present decision allows."""
        declining = [each for each in self.options if each in DECLINING]
        if declining or self.in_play_step:
            self.take(declining[0] if declining else "wait")
        else:
            self.take(self.options[0])

    def finish_turn(self):
        """Decline everything, up to the turn's last decision."""
        while not self.at_end_of_turn:
            self.decline()
        return self

    def go_to(self, turn):
        """Decline everything, up to the first decision of this country's next turn."""
        while self.turn == turn:
            self.decline()
        while self.turn != turn:
            self.decline()
        self.count_from_here()
        return self

    def _a_discard(self):
        return [each for each in self.options if each.startswith("discard ")][-1]

    def _note_offers(self):
        self.offered.update(self.options)
        assert self.board == self._board_as_logged()

    # The decision

    @property
    def asked(self):
        return CODE[self.table.to_act[0]]

    @property
    def prompt(self):
        return self.table.prompt(self.table.to_act[0])

    @property
    def options(self):
        return self.table.option_ids(self.table.to_act[0]) if self.table.to_act else ()

    @property
    def targets(self):
        """The spaces, countries or cards on offer."""
        return {subject(option) for option in self.options} - {""}

    @property
    def in_play_step(self):
        return self.prompt.asking is Asking.CARD and any(
            option.startswith("discard ") for option in self.options
        )

    @property
    def in_air_step(self):
        return bool(self.options) and self.prompt.text.startswith("Air step")

    @property
    def owes_discards(self):
        only_discards = all(option.startswith("discard ") for option in self.options)
        return bool(self.options) and only_discards and self.prompt.least and self.view.round

    @property
    def at_end_of_turn(self):
        if self.view.phase == "prelude":
            return self.options == ("discard_top", "done")
        discarding = any(option.startswith("discard ") for option in self.options)
        return self.view.step == "discard" and discarding and self.prompt.card is None

    def refusal(self, option):
        """The rule that forbids an option."""
        return self.table.why_not(self.table.to_act[0], option).rule

    def warning(self, option):
        return next(choice.warning for choice in self.prompt.choices if choice.id == option)

    # The position

    @property
    def view(self):
        if (moves := tuple(self.table._history.journal)) != self._viewed_after:
            self._viewed_after, self._view = moves, self.table.view(SEAT.values())
        return self._view

    def __getitem__(self, code):
        return self.view.forces[(SEAT | MINOR)[code]]

    def seen_by(self, code):
        return self.table.view([SEAT[code]])

    def log_of(self, code):
        return " / ".join(line.text for line in self.table.log([SEAT[code]]))

    @property
    def turn(self):
        return CODE.get(self.view.turn)

    @property
    def score(self):
        return self.view.score["axis"], self.view.score["allies"]

    @property
    def board(self):
        return {
            (CODE[seat], at)
            for seat, each in self.view.forces.items()
            for at in (*each.armies, *each.navies, *(f"{space}^" for space in each.air_forces))
        }

    def spaces_of(self, code):
        return {space for owner, space in self.board if owner == code}

    @property
    def on_table(self):
        return _on_table(self.view)

    # What has changed

    def count_from_here(self):
        self._since, self._totals = self.table.log_position, self._totals_of(self.view)

    @property
    def changes(self):
        """What cards have done: deeds on the board in order, then totals.

        It leaves out what every turn brings: the play itself, and supply with its points.
        """
        lines = self.table.log(since=self._since)
        deeds = [
            " ".join(_deed(line))
            for line in lines
            if line.place and not line.text.endswith("out of supply")
        ]
        totals = self._totals_of(self.view)
        totals.subtract(self._totals)
        for line in lines:
            if line.text.endswith("for supply spaces"):
                totals[self[CODE[line.seat]].team] -= line.points
        return deeds + [f"{name} {change:+d}" for name, change in totals.items() if change]

    def _totals_of(self, view):
        totals = Counter(view.score, tension=view.tension)
        for seat, country in view.countries.items():
            code = CODE[seat]
            totals[f"{code} hand"] = country.hand_size + self._played[code]
            totals[f"{code} deck"] = country.deck_size
            totals[f"{code} prelude"] = country.prelude.deck_size
        totals.update(_on_table(view))
        return totals

    def _board_as_logged(self):
        """Tests read deeds from the log, so it must tell the truth."""
        board = set(self._first_board)
        for line in self.table.log():
            code, verb, space = _deed(line) if line.place else ("", "", "")
            if line.path:
                board.remove((code, f"{line.path[0]}^"))
            if verb in _ARRIVES:
                board.add((code, space))
            elif verb in _LEAVES:
                board.remove((code, space))
        return board


def _deed(line):
    return CODE[line.seat], line.text.split()[0], line.place + "^" * ("air force" in line.text)


def _on_table(view):
    return {
        card_id
        for each in view.countries.values()
        for card_id in (
            *each.statuses,
            *each.secrets.responses,
            *each.secrets.bolsters,
            *each.prelude.face_up,
            *each.prelude.secrets.armaments,
        )
    }
