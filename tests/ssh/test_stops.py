"""One discreet stop for a whole battle, as the other player's terminal receives it."""

from tests.ssh.moves import attack
from tests.tui.positions import BOTS, german_turn


def test_a_battle_is_one_wait_wherever_in_it_the_real_questions_come(serve):
    sent, passes = [], []
    for cards in (
        ["leningrad", "winter_war"],
        ["stalingrad", "winter_war"],
        ["leningrad", "deep_battle"],
        ["stalingrad", "deep_battle"],
    ):
        host = serve()
        anna, ben = host.guest("Anna"), host.guest("Ben")
        ussr = {"armies": ["moscow", "russia", "ukraine"], "table": cards, "hand": ["build_army"]}
        holders = BOTS | {"germany": "human", "ussr": "human"}
        host.seat(german_turn(ussr=ussr, holders=holders), anna, ben, discreet=True)
        start = len(anna.display.received)
        attack(anna)
        passes.append(0)
        while "Discard any cards" not in anna.screen:
            assert "ukraine" in anna.page.session.view.countries["ussr"].armies
            ben.press("p")
            passes[-1] += 1
        sent.append(anna.display.received[start:])

    assert passes == [1, 1, 1, 2]
    assert sent == sent[:1] * 4
