"""Whole games through real connections, with each one's bytes searched for what is not his."""

from engine.table import Table
from tests.engine.maria.advanced.games import position
from tests.plain.caller import named
from tests.ssh.moves import attack, two_at_war
from tests.ssh.post import post, reach
from tests.tui.maria.keys import moves
from tests.tui.positions import BOTS
from tui.server.tables.waits import DAY, MINUTE

__all__ = ["post"]

RECOGNISABLE = 15  # Lists cut long names.


def public_words(table, seats):
    """All that these seats may read: their own cards, any card's text, and their log."""
    cards = table.game.cards(table.options)
    own = [card.name for card in cards if card.owner in seats]
    return " ".join(
        [*own, *(card.text for card in cards), *(each.text for each in table.log(seats))]
    )


def test_two_people_and_bots_finish_a_war_and_nobody_is_sent_a_secret(host):
    anna, ben, cy = host.guest("Anna", size=(120, 36)), host.guest("Ben"), host.guest("Cy")
    holders = BOTS | {"germany": "human", "uk": "human", "italy": "easy"}
    seed = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB
    code = host.seat(Table.new("ww2", holders, seed=seed), anna, ben, discreet=True)
    cy = host.again(cy, code)
    table, rounds = host.table(code), 0
    while not host.state.tables[code].outcome:
        anna.play_until_waiting()
        ben.play_until_waiting()
        rounds += 1
        for guest in (anna, ben, cy) if rounds % 10 == 0 or table.result else ():
            guest.press("o", "space", "o", "n", "n")
    assert {"Victory", "Defeat"} == {each.screen.split()[0] for each in (anna, ben)}
    assert cy.screen.split()[:2] == ["Game", "over"]

    names = {card.name[:RECOGNISABLE] for card in table.game.cards(table.options)}
    sent = {guest: guest.everything for guest in (anna, ben, cy)}
    for guest, seats in ((anna, ["germany"]), (ben, ["uk"]), (cy, [])):
        allowed = public_words(table, seats)
        secrets = {name for name in names if name not in allowed}
        assert [name for name in secrets if name in sent[guest]] == []
        assert len([name for name in secrets if name in sent[anna] + sent[ben]]) > 5
        assert str(seed)[:12] not in sent[guest]
        assert f"{seed:x}"[:12] not in sent[guest]


def test_status_notices_and_export_say_the_same_whether_a_card_fits_or_not(post, serve):
    host = serve()
    anna, ben = host.guest("Anna"), named(host, "Ben")
    reach(host, ben, "bens-topic")

    def told(card):
        code = host.seat(two_at_war([card]), anna, ben, discreet=True)
        host.call(lambda: host.state.notifier.hear_from(ben.server_connection.player_id))
        attack(anna)
        said = []
        for seconds in (5 * MINUTE, 2 * DAY):
            host.later(seconds)
            host.later(0)
            for guest in (anna, ben):
                ran = [host.command(guest.key, each) for each in ("status", f"export {code}")]
                said += [(each.stdout + each.stderr).replace(code, "CODE") for each in ran]
        return said, post.taken(), code

    said, notices, code = told("stalingrad")
    host.run(host.state.tables.remove(code, ""))
    assert (said, notices) == told("leningrad")[:2]
    assert said[0] == "Nothing waits for you.\n"
    assert "your move, for 5 minutes; 72 hours left" in said[2]
    assert all("is not over" in each for each in said[1::2])
    assert len(notices) == 2
    assert not any(word in " ".join(said + notices) for word in ("grad", "react", "Winter"))


def bid(serve, prussian_hand, seed):
    """What each of three people and a watcher is sent until the bids are turned up."""
    host = serve()
    guests = [host.guest(name, size=(120, 36)) for name in ("Louis", "Fritz", "Maria", "Cy")]
    hands = {"france": ["9h", "3c"], "austria": ["5h", "8d"], "pragmatic": ["6d", "2c"]}
    hands |= {"bavaria": ["8c"], "saxony": ["3d"]}
    table = position(
        "politics",
        turn=4,
        seed=seed,
        politics={"deck": ["bourbon_envoys", "carteret"]},
        cards={"pile": ["2h"]},
        **{power: {"hand": hand} for power, hand in (hands | {"prussia": prussian_hand}).items()},
    )
    code = host.seat(table, *guests[:3])
    host.call(lambda: guests[3].server_connection.enter(code))
    table = host.table(code)
    by_seat = dict(zip(("france", "prussia", "austria"), guests, strict=False))
    by_seat["pragmatic"] = guests[1]
    starts = [len(guest.display.frames) if guest.screen else 0 for guest in guests]
    for _ in range(4):
        seen = [
            guest.display.frames[at:]
            for guest, at in zip(guests, starts, strict=True)
            if guest.screen
        ]
        by_seat[table.to_act[0]].press("1", "enter")
    assert all(moves(table, seat)[0].startswith("bid") for seat in by_seat)
    while table.view().stage == "politics":
        by_seat[table.to_act[0]].press("enter")
    assert all(str(seed) not in guest.everything for guest in guests)
    return seen


def test_three_people_finish_a_bid_and_see_nothing_of_each_others_cards(serve):
    first = bid(serve, ["4s", "7h"], 111_222_333_444)
    second = bid(serve, ["10h", "reserve"], 555_666_777_888)
    assert all(first)
    assert [one == other for one, other in zip(first, second, strict=True)] == [
        True,
        False,
        True,
        True,
    ]
