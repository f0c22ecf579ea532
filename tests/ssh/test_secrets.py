"""Whole games through real connections, with each one's bytes searched for what is not his."""

from engine.table import Table
from tests.engine.maria.advanced.games import position
from tests.tui.maria.keys import moves
from tests.tui.positions import BOTS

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
