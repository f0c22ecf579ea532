"""What a view says of a battle is what the rules then do."""

from random import Random

from engine.core.contract import PASS
from engine.maria.combat import card_in
from engine.maria.queries import battles
from tests.engine.maria.games import general, position


def level_battle():
    """Friedrich, in clubs, attacks as many troops in hearts."""
    prussia = {"generals": {"friedrich": general("neisse", 6)}, "hand": ["3c", "5c", "reserve"]}
    austria = {"generals": {"neipperg": general("neustadt", 6)}, "hand": ["3h", "5h", "9d"]}
    return position(phase="combat", prussia=prussia, austria=austria)


def test_the_duty_to_play_and_the_next_score_agree_with_the_rules():
    """M10.7, M10.9"""
    rng, seen = Random(1), set()
    for table in (level_battle() for _ in range(20)):
        while (battle := table.view().battle) and not battle.decided:
            (seat,) = table.to_act
            options = table.option_ids(seat)
            must = battles.must_play(table.view([seat]), battle)
            assert must == (PASS not in options)
            assert battles.must_play(table.view(), battle) is (False if battle.loss else None)
            seen.add((bool(battle.loss), must))
            table.choose(seat, option := rng.choice(options))
            if option != PASS:
                sign = 1 if battles.side_to_play(battle) is battle.attacker else -1
                score = sign * table.view().battle.scores[-1]
                assert score == battles.score_after(battle, card_in(option)[1])
    assert seen == {(True, False), (False, True), (False, False)}
