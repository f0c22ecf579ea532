"""A card's tests are examples: a board, a run of options, and all that must then have changed.

A card that the run does not play lies on its owner's table, or if a Bolster in his hand. The turn
is the owner's, unless the run starts with another country, as in "UK: play land_battle".
`Game.take` explains runs, and `Game.changes` results. Every example in which a card is used is also
run with it declined.
"""

import re
from dataclasses import dataclass, replace

import pytest

from tests.engine.ww2.games import CODE, START, card, prelude, war

EXAMPLES, TOTAL_WAR_EXAMPLES = [], []


@dataclass(frozen=True)
class Example:
    card: str
    board: str
    run: str
    result: str | None  # None if the card must not come into it at all.
    position: dict
    declined: bool = False

    @property
    def use(self):
        return f"use {self.card}"

    @property
    def steps(self):
        return self.run.rpartition(": ")[2].split(", ")

    def __str__(self):
        return self.card + "-declined" * self.declined + "-never" * (self.result is None)

    def game(self, *, with_card=True):
        position = dict(self.position)
        turn = self.run.rpartition(": ")[0] or CODE[card(self.card).owner]
        played = [step[5:] for step in self.steps if step.startswith("play ")][:1]
        table = position.pop("table", "").split()
        if with_card and played != [self.card]:
            table.append(self.card)
        begin = prelude if played and card(played[0]).deck == "prelude" else war
        return begin(turn, self.board, hand=" ".join(played), table=" ".join(table), **position)

    def check(self):
        if self.declined or self.result is None:
            self._check_that_it_does_nothing()
        else:
            self._check_result()

    def _check_result(self):
        game = self.game()
        reacts = self.use in self.steps
        first = self.steps.index(self.use) if reacts else 0
        game.take(", ".join(self.steps[:first]))
        if game.in_air_step and reacts:
            game.take("pass")
        if reacts:
            assert game.asked == CODE[card(self.card).owner]
            game.count_from_here()
        game.take(", ".join(self.steps[first:]))
        if game.in_play_step:
            game.take("wait")
        if game.in_air_step:
            game.take("pass")

        assert game.at_end_of_turn, game.prompt.text
        laid_for_one_use = card(self.card).kind not in ("status", "bolster")
        spent = [f"{self.card} -1"] if reacts and laid_for_one_use else []
        expected = [change for change in self.result.split(", ") if change] + spent
        assert _in_order(game.changes) == _in_order(expected)

    def _check_that_it_does_nothing(self):
        """The turn goes as it would without the card, which stays where it is."""
        steps = self.steps[: self.steps.index(self.use)] if self.declined else self.steps
        game, without = (
            self.game(with_card=with_card).take(", ".join(steps)).finish_turn()
            for with_card in (True, False)
        )

        assert (self.use in game.offered) == self.declined
        assert self.card in game.on_table | set(game[CODE[card(self.card).owner]].secrets.hand)
        assert game.changes == without.changes


def _in_order(changes):
    """Deeds keep their order; that of totals does not matter."""
    totals = sorted(change for change in changes if re.search(r"[+-]\d+$", change))
    return [change for change in changes if change not in totals] + totals


def plays(card_id, board, answers, result, **position):
    """The card is its owner's play, and these are the answers to what it asks."""
    run = f"play {card_id}, {answers}".removesuffix(", ")
    return Example(card_id, board or START, run, result, position)


def uses(card_id, board, trigger, answers, result, **position):
    """After the `trigger` run its owner uses the card. The result counts from then."""
    turn, colon, trigger = trigger.rpartition(": ")
    run = ", ".join(part for part in (trigger, f"use {card_id}", answers) if part)
    return Example(card_id, board or START, turn + colon + run, result, position)


def applies(card_id, board, run, result, **position):
    """The card works by itself."""
    return Example(card_id, board or START, run, result, position)


def never(card_id, board, run="", **position):
    """The card is neither offered nor applied in this turn."""
    return Example(card_id, board or START, run, None, position)


def each_with_total_war(*examples):
    expanded = [replace(one, position=one.position | {"total_war": True}) for one in examples]
    return each(*expanded, record=TOTAL_WAR_EXAMPLES)


def each(*examples, record=EXAMPLES):
    record.extend(examples)
    declined = [replace(one, declined=True) for one in examples if one.use in one.steps]
    return pytest.mark.parametrize("example", [*examples, *declined], ids=str)
