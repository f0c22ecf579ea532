"""Lets `normal` bots play WW2, and writes down what became of each card, for hints' reasons.

    python -m tools.card_usage --games 500

A run that is stopped goes on where it was. Now and then a bot is made to lay a card at random, so
that the cards which it dislikes are measured too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path
from random import Random
from statistics import median_low
from typing import Any

from engine.core.contract import Option
from engine.core.machine import subject
from engine.core.shuffle import derived_seed
from engine.prelude.procedure import Play
from engine.prelude.state import AT_WAR
from engine.reasons.ww2 import usage
from engine.scenarios import USUAL_BOT, find_scenario
from engine.wars.ww2 import WW2Ledger
from engine.ww2 import tableau
from engine.ww2.card import BASIC, RULE, Card
from engine.ww2.countries import BY_SEAT, COUNTRIES, SEATS
from engine.ww2.edition import TOTAL_WAR
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State
from tools.arena.keeping import Row
from tools.shipped_table import kept_games, table_parser

SHIPPED = Path(usage.__file__).with_name(usage.TABLE)
SECTIONS = {"base": (), "total_war": (TOTAL_WAR,)}
_AT_RANDOM = {Play: 0.15, PlayStep: 0.03}  # How often such a decision lays any card that waits.
_MEDIANS = "round", "wait"
_KEYS = [each.name for each in fields(usage.Usage)]


class Ledger(WW2Ledger):
    """It follows every card that is laid, and also counts which were held and played."""

    def __init__(self, game: Any, state: State) -> None:
        super().__init__(game, state, ())
        self.cards: defaultdict[Card, Counter[str]] = defaultdict(Counter)
        self._laid_in: dict[Card, int] = {}
        self._offered: set[tuple[Card, int]] = set()

    def apply(self, seat: str, option: Option, *, freely: bool = True) -> None:
        if freely:
            self._note_choice(seat, option)
        super().apply(seat, option)
        self._note_tables()

    def _note_choice(self, seat: str, option: Option) -> None:
        state, country = self.state, BY_SEAT[seat]
        cards, (decision, options) = state.edition.cards[country], state.asked[seat]
        if isinstance(decision, Play):
            if decision.because_of:
                return
            for card in (cards[subject(each)] for each in options if subject(each)):
                if (offer := (card, len(state.prelude.track))) not in self._offered:
                    self._offered.add(offer)
                    self.cards[card]["held"] += 1
            if subject(option):
                self.cards[cards[subject(option)]]["played"] += 1
            return
        for card in state.hands[country]:
            self.cards[card]["held"] = 1
            if option in (f"play {card.id}", f"use {card.id}", f"lay {card.id}"):
                self.cards[card]["played"] = 1

    def _note_tables(self) -> None:
        for country in COUNTRIES:
            for card in tableau.on_table(self.state, country):
                self._laid_in.setdefault(card, self.state.round)
                self.follow(card)

    def totals(self) -> dict[str, dict[str, int]]:
        cards = defaultdict(Counter, {card: entry.copy() for card, entry in self.cards.items()})
        for card, laid_in in self._laid_in.items():
            entry, firings = cards[card], self.follow(card).firings
            entry.update(laid=1, rounds=max(1, self.state.round - laid_in))
            if firings:
                first = firings[0].round
                entry.update(used=1, round=first, wait=first - laid_in, uses=len(firings))
            for firing in firings:
                entry.update({gain.value: n for gain, n in firing.gains.items() if gain in _KEYS})
        return {
            f"{card.owner.seat} {card.id}": dict(entry)
            for card, entry in cards.items()
            if card.kind not in (BASIC, RULE)
        }


def play(seed: int, number: int, kind: int) -> Row:
    section = list(SECTIONS)[kind]
    scenario, options = find_scenario("ww2"), SECTIONS[section]
    game, bot = scenario.game.with_options(options), scenario.bot(USUAL_BOT)
    rng = Random(derived_seed(seed, section, number))
    ledger = Ledger(game, game.setup(options, rng.getrandbits(64)))
    state = ledger.state
    while state.asked:
        seat = game.to_act(state)[0]
        decision, offered = state.asked[seat]
        cards = state.edition.cards[BY_SEAT[seat]]
        waiting = [
            each for each in offered if each.startswith("play ") and cards[subject(each)].when
        ]
        if waiting and rng.random() < _AT_RANDOM.get(type(decision), 0):
            ledger.apply(seat, rng.choice(waiting), freely=False)
        elif len(offered) == 1:
            ledger.apply(seat, offered[0])
        else:
            ledger.apply(seat, bot(game, game.redeal(state, (seat,), rng), seat, rng))
    assert state.phase is Phase.WAR
    return {"section": section, "track": state.prelude.track, "cards": ledger.totals()}


def _prelude_turns(rows: list[Row]) -> list[int]:
    """For each tension, up to the first at which no turn ended."""
    left = defaultdict(list)
    for row in rows:
        for turn, tension in enumerate(row["track"], 1):
            left[tension].append(len(row["track"]) - turn)
    known = next((each for each in range(AT_WAR) if each not in left), AT_WAR)
    return [median_low(left[tension]) for tension in range(known)]


def _entry(wars: list[dict[str, int]]) -> str:
    parts = []
    for name in _KEYS:
        values = [war[name] for war in wars if name in war]
        if value := median_low(values or [0]) if name in _MEDIANS else sum(values):
            parts.append(f"{name} = {value}")
    return f"{{ {', '.join(parts)} }}"


def table(rows: Iterable[Row], command: str) -> str:
    rows = list(rows)
    lines = [f"# Written by `{command}`. `Usage` in usage.py explains the keys."]
    for section in SECTIONS:
        own = [row for row in rows if row["section"] == section]
        lines += ["", f"[{section}]", f"prelude_turns = {_prelude_turns(own)}"]
        wars = defaultdict(list)
        for row in own:
            for key, entry in row["cards"].items():
                wars[tuple(key.split())].append(entry)
        for seat in SEATS:
            lines += ["", f"[{section}.{seat}]"]
            lines += [f"{key[1]} = {_entry(wars[key])}" for key in sorted(wars) if key[0] == seat]
    return "\n".join(lines) + "\n"


def main(argv: list[str] | None = None) -> None:
    parser = table_parser("tools.card_usage", __doc__, SHIPPED, "--games", 500)
    arguments = parser.parse_args(argv)
    work = arguments.out.with_suffix(".partial")
    wanted = [(number, kind) for number in range(arguments.games) for kind in range(len(SECTIONS))]
    rows = kept_games(work, "card usage", play, wanted, arguments)
    command = f"{parser.prog} --games {arguments.games} --seed {arguments.seed}"
    arguments.out.write_text(table(rows, command), encoding="utf-8")
    work.unlink()
    print(f"Wrote {arguments.out}, from {len(wanted)} games.")


if __name__ == "__main__":
    main()
