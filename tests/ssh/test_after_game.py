"""A finished table: who may see what, the rematch, and each player's record."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.core.errors import BadInputError
from engine.rematch import with_sides_swapped
from engine.review import Review
from engine.table import Table
from saves import open_table
from saves.server.players import Player, Tally
from saves.server.tables import Place, TableInfo
from tests.plain.caller import named
from tests.ssh.client import QUICK, NoWorkers, connect
from tests.ssh.moves import two_at_war
from tests.tui.positions import finished_round
from tui.play.workers import Job
from tui.server.connection import seats
from tui.server.connection.record import record_of
from tui.server.tables import open_cards, results, substitutes

AXIS, ALLIES = ("germany", "japan", "italy"), ("uk", "ussr", "us")
PLACES = Place(AXIS, "anna"), Place(ALLIES, "ben")
OVER = TableInfo("code", "ww2", (), {}, PLACES, "anna", started=True, outcome="over", winners=AXIS)
EVERYONE = "anna", "ben", "cy"


@pytest.fixture
def quick_coach(monkeypatch):
    """It tells the story of a war at once, and studies no decision."""

    def submit(workers, task, done, owner=None):
        is_a_war = isinstance(task, Review) and task.record.scenario == "ww2"
        done(task.think() if is_a_war else None)
        return Job(task, done)

    monkeypatch.setattr(NoWorkers, "submit", submit)
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 0)


# Laying the cards open


def agreeing(info, *players, tables=None):
    for player in players:
        info = open_cards.agreed(info, player, tables or {}, EVERYONE)
    return info


def test_the_last_yes_opens_the_cards_and_a_no_takes_back_the_others():
    asked = agreeing(OVER, "anna", "anna")
    assert (asked.cards_open, open_cards.missing(asked, EVERYONE)) == (False, ["ben"])
    assert agreeing(asked, "ben") == replace(OVER, cards_open=True)
    assert not agreeing(open_cards.refused(asked, "ben"), "ben").cards_open


@pytest.mark.parametrize(
    ("ben", "is_asked"),
    [
        ({"resigned": True, "left": True, "stand_in": "normal"}, True),
        ({"left": True}, True),
        ({"stand_in": "normal"}, True),
        ({"stand_in": "normal", "left": True}, False),
        ({"stand_in": "normal", "kept": True}, False),
        ({"player": "removed"}, False),
    ],
)
def test_whose_yes_is_needed(ben, is_asked):
    info = replace(OVER, places=(PLACES[0], replace(PLACES[1], **ben)))
    assert agreeing(info, "anna").cards_open != is_asked


def test_no_watcher_has_a_say_and_no_running_game_is_opened():
    with pytest.raises(BadInputError, match="Only those who played"):
        agreeing(OVER, "cy")
    with pytest.raises(BadInputError, match="Nobody is asking you"):
        open_cards.refused(agreeing(OVER, "anna"), "cy")
    with pytest.raises(BadInputError, match="until the game is over"):
        agreeing(replace(OVER, outcome=""), "anna")


def test_a_round_that_was_played_on_is_no_way_to_the_cards_of_its_war():
    asked = agreeing(replace(OVER, scenario="prelude"), "anna")
    played_on = replace(asked, sequels={"ww2": "war"})
    with pytest.raises(BadInputError, match="played on"):
        agreeing(played_on, "ben", tables={"war": OVER})
    assert agreeing(played_on, "ben", tables={"war": replace(OVER, cards_open=True)}).cards_open


def test_a_round_whose_cards_lie_open_is_not_played_on(host, quick_coach):
    anna, ben = named(host, "Anna"), named(host, "Ben")
    record = replace(finished_round().record(), holders=Table.new("ww2").holders, people=())
    code = host.seat(Table(record), anna, ben)
    anna.type("reveal", "yes")
    ben.type("reveal", "yes")
    assert "cannot be played on, since its cards lie open" in ben.type("play on")
    assert list(host.state.tables) == [code]
    assert ben.server_connection.player.results == ()


# The rematch


@pytest.mark.parametrize(
    ("scenario", "before", "after"),
    [
        ("ww2", [AXIS, ALLIES], [ALLIES, AXIS]),
        ("ww2", [("germany",), ("ussr",)], [("ussr",), ("germany",)]),
        ("ww2", [("germany",), ("italy",)], [("uk",), ("us",)]),
        ("ww2", [("germany",), ("japan", "italy"), ALLIES], [("uk",), ("ussr", "us"), AXIS]),
        ("maria-intro", [("austria",)], [("france",)]),
        (
            "maria",
            [("france",), ("prussia", "pragmatic"), ("austria",)],
            [("prussia", "pragmatic"), ("austria",), ("france",)],
        ),
    ],
)
def test_sides_are_swapped_for_a_new_deal(scenario, before, after):
    holders = {"all": "easy", **{seat: "human" for person in before for seat in person}}
    old = Table.new(scenario, holders, people=before, seed=1)
    new = with_sides_swapped(old, before)
    assert list(map(set, new.people)) == list(map(set, after))
    assert set(new.holders.values()) <= {"human", "easy"}
    assert new.record().seed != 1


# The record


class Roster:
    def __init__(self):
        self.players = {name: Player(name, name.title()) for name in EVERYONE}

    def store(self, player):
        self.players[player.id] = player

    def count(self, *tables, most_rivals=9):
        for info in tables:
            results.count(self, info, lambda code: True, most_rivals)
        return self

    def told(self, name):
        state = SimpleNamespace(roster=self, name_of=lambda id: self.players[id].name)
        return {game: dict(lines) for game, lines in record_of(state, self.players[name]).items()}


def test_a_record_counts_each_game_once_overall_and_against_each_rival():
    three = Place(("france",), "anna"), Place(("prussia",), "ben"), Place(("austria",), "cy")
    maria = replace(OVER, code="m", scenario="maria-intro", places=three, winners=("austria",))
    alone = replace(OVER, code="a", places=PLACES[:1], bots=dict.fromkeys(ALLIES, "easy"))
    called_off = replace(OVER, code="c", winners=())
    told = Roster().count(OVER, maria, OVER, alone, called_off).told("anna")
    assert told["WW2"] == {
        "In all": "won 2, lost 0",
        "Against Ben": "won 1, lost 0",
        "Against bots alone": "won 1, lost 0",
    }
    assert told["All games"] == {
        "In all": "won 2, lost 1",
        "Against Cy": "won 0, lost 1",
        "Against Ben": "won 1, lost 0, neither of you won 1",
        "Against bots alone": "won 1, lost 0",
    }


def test_a_team_mate_is_no_rival_and_whoever_resigns_has_lost():
    mates = Place(AXIS[:1], "anna"), Place(AXIS[1:], "cy", "normal", resigned=True)
    players = Roster().count(replace(OVER, places=(*mates, PLACES[1]))).players
    assert players["anna"].results == (Tally("ww2", "ben", won=1), Tally("ww2", "people", won=1))
    assert players["cy"].results[-1] == Tally("ww2", "people", lost=1)


def test_a_substitute_has_the_result_and_spares_no_loss_by_resigning():
    info = replace(OVER, outcome="", places=(Place(AXIS, "cy", "normal", resigned=True), PLACES[1]))
    for player in ("anna", "ben"):
        info = substitutes.agreed(info, player, "anna", AXIS, (AXIS, ALLIES), 0)
    players = Roster().count(replace(info, outcome=OVER.outcome)).players
    assert players["anna"].results[-1] == Tally("ww2", "people", won=1)
    assert players["cy"].results[-1] == Tally("ww2", "people", lost=1)


def test_past_the_limit_the_oldest_rival_is_dropped_and_the_total_stays():
    with_cy = replace(OVER, code="next", places=(PLACES[0], Place(ALLIES, "cy")))
    assert Roster().count(OVER, with_cy, most_rivals=1).told("anna") == {
        "WW2": {"In all": "won 2, lost 0", "Against Cy": "won 1, lost 0"}
    }


# Through SSH


def export(host, guest, code):
    async def run():
        async with await connect(host.port, guest.key) as connection:
            return await connection.run(f"export {code}")

    return host.run(run())


def refusal(host, guest, code):
    ran = export(host, guest, code)
    assert (ran.exit_status, ran.stdout) == (2, "")
    return ran.stderr


def test_in_plain_text_from_a_resignation_to_a_save_and_a_rematch(serve, tmp_path, quick_coach):
    host = serve(limits=replace(QUICK, exports_per_minute=1))
    anna, ben, cy = (named(host, name) for name in ("Anna", "Ben", "Cy"))
    code = host.seat(two_at_war(), anna, ben)
    cy.type(f"watch {code}")
    assert "is not over" in refusal(host, anna, code)
    anna.type("discard plunder_de")
    ben.type("resign", "yes")

    assert "You resigned with a chance of" in ben.type("story")
    assert "resigned with" not in anna.type("story")
    assert "cards of Soviet Union, which do not lie open" in anna.type("coach ussr")
    assert "Unknown word 'view'" in anna.type("replay", "view ussr", "return")
    assert "Anna asks to lay all cards open" in anna.type("reveal", "yes")
    assert ("Type reveal to agree" in ben.heard, "to agree, or" in cy.heard) == (True, False)
    assert "Only those who played" in cy.type("reveal")
    assert "Yet to agree: Ben." in refusal(host, anna, code)
    assert "General Winter" not in anna.heard + cy.heard

    assert "General Winter" in ben.type("replay", "hand", "return")
    ben.type("reveal", "yes")
    assert "General Winter" in cy.type("reveal ussr")
    assert "General Winter" in anna.type("replay", "view ussr", "hand", "return")
    assert 'The coach speaks to Ben as "you".' in anna.type("story ussr")
    assert refusal(host, cy, code) == refusal(host, cy, "0000-0000-0000")
    (path := tmp_path / "game.toml").write_text(export(host, anna, code).stdout, "utf-8")
    saved = open_table(path)
    assert (saved.result.winner, saved.notices) == ("axis", [])
    assert saved.record().journal == host.table(code).record().journal
    assert "1 game a minute" in refusal(host, anna, code)

    anna.type("rematch")
    assert "You play Germany" in ben.type("rematch")
    assert "You play Soviet Union" in anna.heard
    host.run(host.state.tables.remove(code, ""))
    host.restart()
    assert {each.name: each.results[-1:] for each in host.state.roster.players.values()} == {
        "Anna": (Tally("ww2", "people", won=1),),
        "Ben": (Tally("ww2", "people", lost=1),),
        "Cy": (),
    }


def test_on_the_screen_cards_are_shown_once_both_agree_and_nobody_is_swapped_unasked(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    ben.call(lambda: seats.resign(ben.server_connection))
    anna.press("i")
    assert "Chance of winning" in anna.screen
    anna.press("escape", "A", "4", "enter", "R", "tab")
    assert "seen by Germany" in anna.screen
    assert "General Winter" not in anna.everything

    ben.press("A")
    assert "Anna asks for it" in ben.screen
    ben.press("4", "enter")
    anna.press("A", "1", "tab")
    assert "seen by Soviet Union" in anna.screen
    assert "General Winter" in anna.screen
    anna.press("e", "E", "enter")
    assert "seen by Soviet Union" in anna.screen  # Nothing is written on the server, or played on.

    anna.press("A", "3")
    same_sides = ben.server_connection.room.follower("").record()
    ben.call(lambda: ben.server_connection.play(SimpleNamespace(table=Table(same_sides))))
    assert "kept for you" in ben.screen
    ben.press("escape", "r")
    assert "Against Anna won 0, lost 1" in ben.words
