"""The look-ahead, with a guide that counts only points."""

import pytest

from engine.bots.lookahead import FUSS, LookAhead
from engine.core.contract import DECLINING
from tests.engine.bots.playing import war


class Counting:
    """Germany's points and pieces. It looks at every option, and remembers how often it judged."""

    def __init__(self, guesses=None):
        self.guesses, self.judged = guesses or {}, 0

    def worth(self, state):
        self.judged += 1
        return state.score[0] + state.board.pieces[0].bit_count()

    def candidates(self, state, seat):
        return sorted(state.asked[seat][1], key=lambda option: option not in DECLINING)

    def guess(self, state, seat, option):
        return self.guesses.get(option)


def gains(own, options, guide, effort=1000):
    table = war("germany", own)
    search = LookAhead(table.game, guide, (3, 3, 3), effort)
    return search.gains(table.bot_task("germany").state, "germany", options)


def test_a_line_runs_through_its_own_choices_and_stops_before_the_next_step():
    own = {"hand": ["forced_conscription"]}

    found = gains(own, ["discard forced_conscription", "play forced_conscription"], Counting())

    assert found == pytest.approx([0, 2 - 2 * FUSS])


def test_an_option_that_the_guide_guesses_at_is_not_played_out():
    guide = Counting({"play build_army": 7.0})

    assert gains({"hand": ["build_army"]}, ["play build_army"], guide) == [7.0]
    assert guide.judged == 1


def test_less_effort_judges_fewer_states():
    own = {"hand": ["build_army"], "table": ["bias_for_action", "blitzkrieg", "synthetic_fuel"]}
    brief, thorough = Counting(), Counting()

    gains(own, ["play build_army"], brief, effort=10)
    gains(own, ["play build_army"], thorough)

    assert brief.judged < 30 < thorough.judged
