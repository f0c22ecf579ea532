"""WW2's reasons, on small positions with answers and playouts that the test lays down."""

from random import Random

import pytest

from engine.bots.analysis import Playout, Verdict
from engine.core.contract import DECLINING
from engine.reasons.ww2 import usage
from engine.reasons.ww2.cards import at_once, weakness
from engine.scenarios import Scenario
from engine.table import Table
from engine.ww2.countries import BY_SEAT
from tests.engine.ww2.games import START, box, prelude, total_war, war

REST = "UK united_kingdom; JP japan; IT italy; US eastern_united_states"
ARMAMENT = {"laid": 20, "used": 15, "round": 3, "uses": 15, "placed": 15, "held": 20, "played": 10}
WORTH = {"anschluss": 1, "build_army": 3, "blitzkrieg": 2, "jet_fighters": -1}
TABLE = {
    "prelude_turns": [28, 26, 23, 19, 18, 16, 11, 10, 8, 3],
    **{seat: {} for seat in BY_SEAT},
    "germany": {
        "slovakia_militarized": ARMAMENT,
        "truppenfuehrung": {"held": 20, "played": 1},
        "anschluss": {"held": 20, "played": 18},
    },
}


@pytest.fixture(autouse=True)
def known_table(monkeypatch):
    monkeypatch.setattr(usage, "_table", lambda: {"base": TABLE, "total_war": TABLE})
    usage.usage.cache_clear()
    yield
    usage.usage.cache_clear()


class Scripted:
    """An analyst with given answers. Each is a run, or a list of the lines played out after it."""

    told = 0.5  # The chance of every answer.

    def __init__(self, answers):
        self.answers = answers

    def chance(self, game, state, seat):
        country = BY_SEAT[seat]
        at_hand = state.hands[country] + state.prelude.decks[country][:1]
        return 0.5 + (state.prelude.tension + sum(WORTH.get(card.id, 0) for card in at_hand)) / 100

    def weigh(self, game, state, seat, rng, effort, played=()):
        verdicts = []
        for answer in self.answers:
            run, *lines = [answer] if isinstance(answer, str) else answer
            playouts = tuple(self._played(game, state, f"{run}, {line}") for line in lines)
            verdicts.append(Verdict(tuple(run.split(", ")), self.told, 0.0, playouts))
        return verdicts

    def _played(self, game, start, line):
        """Everybody is given the basic cards, and does nothing but what the line says."""
        start, script, moves = start.copy(), [each for each in line.split(", ") if each], []
        for country, cards in enumerate(start.edition.cards):
            if start.seats[country] not in start.asked:
                start.hands[country] = cards["build_army"], cards["land_battle"]
        state = start.copy()
        while state.asked and (script or state.round == start.round):
            seat = game.to_act(state)[0]
            options = game.options(state, seat)
            wanted = script[0].removeprefix(f"{seat}: ") if script else None
            idle = [each for each in options if each in DECLINING or each.startswith("discard ")]
            option = wanted if wanted in options and script.pop(0) else idle[-1]
            game.apply(state, seat, option)
            moves.append((seat, option))
        return Playout(start, tuple(moves), 0.5)


@pytest.fixture
def told(monkeypatch):
    def reasons(game, *answers):
        monkeypatch.setattr(Scenario, "load_analyst", lambda self: Scripted(answers))
        found = [each.reasons for each in game.table.study(game.table.to_act[0]).think()]
        return found if answers[1:] else found[0]

    return reasons


def test_a_build_is_told_by_its_income_or_by_what_it_brings_within_reach(told):
    game = war("DE", hand="build_army build_army")

    star, step = told(
        game, "play build_army, space western_europe", "play build_army, space eastern_europe"
    )

    assert star[0].startswith(
        "Puts an army in Western Europe, which gains the Axis 2 points a round"
    )
    assert star[1] == (
        "About equal to Build Army in Eastern Europe: that brings the star in Ukraine within your "
        "reach (you hold Build Army), but changes no income."
    )
    assert step[0] == (
        "Puts an army in Eastern Europe, which brings the star in Ukraine within your reach "
        "(you hold Build Army)."
    )


def test_a_battle_names_the_armies_that_it_cuts_off(told):
    board = f"DE germany eastern_europe russia siberia; SU moscow ukraine; {REST}"

    first, *_ = told(war("SU", board, hand="land_battle"), "play land_battle, space eastern_europe")

    assert first.startswith(
        "Removes the German army in Eastern Europe, "
        "which leaves the German armies in Russia and Siberia without supply"
    )


def test_freeing_a_home_comes_before_all_else(told):
    game = war("SU", f"DE germany moscow; SU ukraine; {REST}", hand="land_battle")

    first, *_ = told(game, "play land_battle, space moscow")

    assert first.startswith("Removes the German army in Moscow, which lets you score again")


def test_economic_warfare_is_measured_against_the_turns_to_come(told):
    game = war("DE", hand="submarines_prey_on_unprotected_shipping", round=10, UK={"deck": 9})

    assert told(game, "play submarines_prey_on_unprotected_shipping") == (
        "It scores 1 point; it also cuts the British deck from 9 cards to 4 "
        "(with the hand, 11 for 11 turns).",
    )


def test_the_reply_to_fear_is_counted_in_the_playouts(told):
    board = f"DE germany eastern_europe; SU moscow; {REST}"
    game = war("SU", board, hand="leningrad guards")
    falls = "germany: play build_army, germany: space ukraine"

    best, worse = told(
        game, ["play guards", falls, *[""] * 9], ["play leningrad", *[falls] * 7, "", "", ""]
    )

    often = "Germany takes Ukraine next turn in 7 deals of 10"
    assert best[0].endswith(f"a threat: {often} after Leningrad, but in 1 after this move.")
    assert worse[1].endswith(f"{often} after this move, but in 1 after Guards.")
    assert worse[2] == f"Beware: {often}."


def test_a_gain_that_is_often_taken_back_says_so(told):
    game = war("SU", f"DE germany eastern_europe; SU moscow; {REST}", hand="build_army")
    reply = "germany: play land_battle, germany: space ukraine"

    reasons = told(game, ["play build_army, space ukraine", reply, reply, reply, ""])

    assert (
        "But Germany removes your army in Ukraine next turn in 3 deals of 4; "
        "it scores first, and costs the enemy a turn."
    ) in reasons


def test_an_army_that_walks_into_an_ambush_takes_nothing(told):
    game = war("SU", f"DE germany eastern_europe; SU moscow; {REST}", hand="rasputitsa guards")
    falls = "germany: play build_army, germany: space ukraine"

    _, worse = told(
        game, ["play rasputitsa", *[f"{falls}, use rasputitsa"] * 3], ["play guards", *[falls] * 3]
    )

    assert worse[1].endswith(
        "takes Ukraine next turn in all 3 deals after this move, but in none after Rasputitsa."
    )


def test_a_follow_up_with_a_status_is_named(told):
    board = f"DE germany eastern_europe; SU moscow ukraine; {REST}"
    game = war("DE", board, hand="land_battle", table="blitzkrieg")

    reasons = told(
        game, ["play land_battle, space ukraine", *["use blitzkrieg, space ukraine"] * 3]
    )

    assert reasons == (
        "Removes the Soviet army in Ukraine and puts an army in Ukraine (with Blitzkrieg to "
        "follow), which gains the Axis 2 points a round and costs the Allies 2 points a round.",
        "But it uses up 2 cards in all, leaving 15 for 15 turns.",
    )


def test_a_reaction_is_measured_against_passing(told):
    board = f"DE germany eastern_europe; SU moscow ukraine; {REST}"
    game = war("DE", board, hand="land_battle", table="stalingrad")

    used, passed = told(game.take("play land_battle, space ukraine"), "use stalingrad", "pass")

    assert used[0] == "Saves your army in Ukraine, which gains the Allies 2 points a round."
    assert passed[::2] == (
        "It keeps Stalingrad, good for one use, for a better moment.",
        "But it loses your army in Ukraine, worth 2 points a round.",
    )


@pytest.mark.parametrize(
    ("soviet", "reason"),
    [
        ("moscow ukraine", "It would guard Ukraine, where Germany can attack now."),
        ("moscow", "It needs a build in Ukraine before it would guard Ukraine"),
        ("vladivostok", "It needs builds in Moscow and Ukraine before it would guard Ukraine"),
    ],
)
def test_a_response_is_judged_by_the_map(told, soviet, reason):
    game = war("SU", f"DE germany eastern_europe; SU {soviet}; {REST}", hand="stalingrad")

    assert told(game, "play stalingrad")[0].startswith(reason)


def test_a_discard_says_that_the_card_is_dead_and_what_the_draw_could_bring(told):
    cards = {"hand": ["sea_battle", "land_battle"], "deck": ["build_army", *["land_battle"] * 3]}
    cards["hand"] += ["build_navy", "blitzkrieg", "conscription", "volksturm", "jet_fighters"]
    game = war("DE", DE=cards).take("discard jet_fighters")

    assert told(game, "discard sea_battle") == (
        "You can spare Sea Battle, which has no target within your reach; this draws 2 cards "
        "instead of 1, hoping for Build Army, which could take the star in Western Europe.",
        "But it uses up a card, leaving 9 for 15 turns.",
    )


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        (
            ["build_army"] * 2,
            "It keeps every card, as you draw the rest of your deck anyway.",
        ),
        (
            ["build_army", *["land_battle"] * 3, "sea_battle", "build_navy", "conscription"],
            "It burns no card, as you have only 8 cards for 15 turns; you draw 6 anyway.",
        ),
    ],
)
def test_keeping_all_is_told_by_what_the_deck_could_bring(told, deck, reason):
    game = war("DE", DE={"hand": ["jet_fighters", "blitzkrieg"], "deck": deck})

    assert told(game.take("discard jet_fighters"), "done")[0] == reason


def test_two_discards_are_told_apart_by_the_card_that_each_keeps(told):
    game = war("DE", DE={"hand": ["jet_fighters", "v_weapons", "build_army"], "deck": 9})

    best, _ = told(game.take("discard jet_fighters"), "discard v_weapons", "discard build_army")

    assert best[0].startswith(
        "You can spare V-Weapons, which does nothing until you have an army in Western Europe;"
    )
    assert best[1] == (
        "About equal to giving up Build Army: that keeps V-Weapons; "
        "this keeps your only Build Army, which could take the star in Western Europe."
    )


@pytest.mark.parametrize(("german", "is_barred"), [("balkans", True), ("eastern_europe", False)])
def test_a_way_is_barred_only_if_no_other_is_open(told, german, is_barred):
    game = war("SU", f"DE germany {german}; SU moscow; {REST}", hand="build_army")

    first, *_ = told(game, "play build_army, space ukraine")

    assert ("bars Germany's direct way to Moscow" in first) is is_barred


def test_a_piece_that_is_removed_before_others_starve_was_not_saved(told):
    board = "DE germany; SU moscow; UK united_kingdom india bay_of_bengal; IT italy; "
    board += "JP japan sea_of_japan southeast_asia; US eastern_united_states"
    game = war("JP", board, table="force_z", JP={"hand": ["build_navy"]}, UK={"hand": ["raf"]})
    game.take("play build_navy, space south_china_sea")

    reasons = told(game, ["use force_z, discard raf", *[""] * 3])

    assert reasons[0].startswith("Removes the Japanese navy in the South China Sea")
    assert not any("reaction stops" in each for each in reasons)


def test_a_card_from_the_prelude_hand_leaves_the_top_one_for_later(told):
    game = prelude("DE", DE={"prelude_hand": ["westwall"], "prelude_deck": ["anschluss", 5]})

    best, top = told(game, "play westwall", "play anschluss")

    assert best[1].endswith("this leaves Anschluss on your deck, so you can play both.")
    assert top[1].endswith("that leaves Anschluss on your deck, so you can play both.")


def test_a_piece_that_will_starve_first_earns_nothing(told):
    rest = "DE germany; UK united_kingdom; JP japan; SU moscow; US eastern_united_states"
    fed, starving = (
        told(war("IT", f"IT italy {sea}; {rest}", hand="mare_nostrum"), "play mare_nostrum")
        for sea in ("mediterranean_sea", "bay_of_bengal")
    )

    assert fed[0] == "It gains the Axis 1 point a round."
    assert starving[0].startswith("It needs a build in")


def test_a_card_that_plays_another_foretells_no_tension(told):
    reasons = told(prelude("UK", hand="war_looms", tension=8), "play war_looms")

    assert not any("ension" in each for each in reasons)


def test_a_lent_play_is_told_by_what_the_teammate_does_with_it(told):
    board = f"DE germany; SU moscow; {REST}"
    lent = "ussr: play build_army, ussr: space ukraine"

    reasons = told(
        war("US", board, hand="lend_lease"), ["play lend_lease, country ussr", *[lent] * 3]
    )

    assert reasons[0] == "It sees to it that the USSR takes Ukraine this turn in all 3 deals."


def test_a_card_that_may_use_up_the_top_one_does_not_promise_it(told):
    own = {"prelude_hand": ["italy_backs_franco"], "prelude_deck": ["minelayers", 5]}

    best, _ = told(prelude("IT", IT=own), "play italy_backs_franco", "play minelayers")

    assert not any("on your deck" in each for each in best)


def test_a_decided_war_is_told_as_one(told, monkeypatch):
    monkeypatch.setattr(Scripted, "told", 0.001)
    game = war("SU", hand="leningrad guards", round=20, score={"axis": 125, "allies": 100})

    best, _ = told(game, "play guards", "play leningrad")

    assert best[2] == "With a lead of 25, the war is all but won for the Axis."


def test_a_rebuild_is_told_by_the_chain_that_it_sets_off(told):
    board = f"DE germany eastern_europe; SU moscow ukraine; {REST}"
    game = war("DE", board, hand="build_army", table="bias_for_action")
    chain = "use bias_for_action, space ukraine"

    reasons = told(game, ["play build_army, space eastern_europe", *[chain] * 3])

    assert reasons[0] == (
        "Builds again where the piece stands to set off Bias for Action, and so removes the "
        "Soviet army in Ukraine, which costs the Allies 2 points a round."
    )


def test_an_ambush_counts_only_where_its_condition_holds(told):
    board = "DE germany; UK united_kingdom; JP japan; SU moscow; IT italy; US eastern_united_states"

    reasons = told(war("JP", board, hand="kamikaze"), "play kamikaze")

    assert reasons == (
        "It would catch an enemy navy built in the Sea of Japan, "
        "though the USSR is still 2 builds away.",
    )


def test_a_piece_that_goes_either_way_is_not_blamed_on_passing(told):
    board = f"DE germany western_europe; SU moscow; {REST.replace('UK', 'UK north_sea')}"
    game = war("UK", board, hand="land_battle", table="flak_88")
    game.take("play land_battle, space western_europe")

    _, passed = told(game, "use flak_88", "pass")

    assert not any("Western Europe" in each or "a round" in each for each in passed)


def test_a_battle_in_an_empty_space_is_told_by_what_it_sets_off(told):
    game = war("DE", hand="land_battle", table="blitzkrieg")
    chain = "use blitzkrieg, space western_europe"

    first, *_ = told(game, ["play land_battle, space western_europe", *[chain] * 3])

    assert first.startswith(
        "Battles in Western Europe (empty) to set off Blitzkrieg, and so puts an army in Western "
        "Europe, which gains the Axis 2 points a round"
    )


def test_a_reallocation_is_told_by_the_play_that_it_allows_and_by_its_cost(told):
    paid = "sea_battle", "land_battle", "build_navy", "volksturm"
    game = war("DE", DE={"hand": list(paid), "deck": ["build_army", "sea_battle", 18]})
    run = "reallocate, take build_army, play build_army, space western_europe"

    assert told(game, run) == (
        "Puts an army in Western Europe, which gains the Axis 2 points a round.",
        "But it uses up 5 cards in all, leaving 19 for 15 turns.",
    )


def test_a_rival_that_only_does_part_of_the_same_is_told_so(told):
    hand = "submarines_prey_on_unprotected_shipping plunder_de"
    game = war("DE", f"DE germany balkans; SU moscow; {REST}", hand=hand)

    best, _ = told(game, "play submarines_prey_on_unprotected_shipping", "play plunder_de")

    assert best[1].endswith("that likewise scores 1 point, but costs the enemy no card.")


def test_air_cover_says_whether_it_is_needed(told):
    board = f"DE germany eastern_europe; SU moscow ukraine; {REST}"
    game = total_war("DE", board, hand="air_power").take("wait")

    assert told(game, "play air_power, space eastern_europe")[0].startswith(
        "Gives your army in Eastern Europe air cover, "
        "which meets an attack that the enemy can make now"
    )


def test_an_armament_is_told_by_its_record_and_by_the_map(told):
    assert told(prelude("DE", hand="slovakia_militarized"), "play slovakia_militarized") == (
        "It could reach the star in Ukraine with an army in Eastern Europe, on top of your play "
        "(used in 75% of bots' wars).",
    )


@pytest.mark.parametrize(
    ("change", "has_figures"),
    [
        ('[cards.slovakia_militarized]\nname = "Slovakia"', True),
        ('[cards.slovakia_militarized]\ndoes = "score 1 point"', False),
        ("[spaces.hawaii]\nstar = true", False),
    ],
)
def test_a_card_that_a_box_has_changed_gets_no_figures(told, change, has_figures):
    game = prelude("DE", hand="slovakia_militarized", box=box(change))

    reasons = told(game, "play slovakia_militarized")

    assert reasons
    assert any("75%" in each for each in reasons) is has_figures


@pytest.mark.parametrize(
    ("tension", "reason"),
    [
        (
            6,
            "raises the tension to 7 (about 10 more Prelude turns, 1 of them yours).",
        ),
        (9, "starts the war before the UK has another Prelude turn."),
    ],
)
def test_tension_is_told_by_the_turns_that_it_leaves(told, tension, reason):
    game = prelude("DE", START, hand="saar_plebiscite", tension=tension)

    assert told(game, "play saar_plebiscite")[0].endswith(reason)


def test_digging_names_what_else_the_deck_holds_whatever_its_order(told):
    for below in (["anschluss", "westwall"], ["westwall", "anschluss"]):
        deck = {"prelude_deck": ["truppenfuehrung", *below]}

        found, price = told(prelude("DE", DE=deck), "discard_top")

        assert found.startswith("It searches the 2 cards below for Anschluss, which could")
        assert price == (
            "But it throws away Truppenführung and leaves 2 cards for about 3 more turns, "
            "which would draw 6."
        )


def test_an_enemy_whose_way_is_held_needs_a_battle_and_not_only_builds(told):
    board = f"DE germany eastern_europe; SU moscow ukraine russia; {REST}"

    assert told(war("SU", board, hand="moscow_response"), "play moscow_response")[0].startswith(
        "It would guard Moscow, though Germany is still a battle and a build away"
    )


def test_a_point_that_keeps_the_lead_under_30_comes_first(told):
    game = war("US", hand="build_army", score={"axis": 82, "allies": 50})

    assert told(game, "play build_army, space western_united_states")[0].startswith(
        "Puts an army in the Western United States, which holds the enemy's lead to 28 this round"
    )


def test_taking_cards_back_says_how_many(told):
    own = {"hand": ["guards", "leningrad", "asian_reserves"], "discards": ["build_army"] * 2}
    game = total_war("SU", SU=own)
    game.take("discard guards, discard leningrad, done, use asian_reserves")

    two, _ = told(game, "choose 2", "choose 1")

    assert two[0].startswith("It wins back 2 Build Army cards")
    assert two[1].endswith("that only wins back 1 Build Army card.")


def test_a_recruit_after_the_supply_step_scores_once_without_supply(told):
    own = {"hand": ["build_navy", "sea_battle", "golden_square_coup"]}
    game = total_war("IT", f"DE germany; SU moscow; {REST}", IT=own, table="impero_italiano")
    game.take("discard build_navy, pass")

    first, *_ = told(game, "use golden_square_coup, space middle_east")

    assert "scores 1 point this turn, even without supply" in first


def test_a_card_that_is_yet_to_be_drawn_is_told_as_such(told):
    own = {"hand": ["guards", "leningrad"], "deck": ["build_army"] * 3}
    game = war("SU", f"DE germany; SU moscow; {REST}", SU=own)
    later = "ussr: play build_army, ussr: space ukraine"

    best, _ = told(game, ["play guards", *[later] * 3], ["play leningrad", *[""] * 3])

    assert "you take Ukraine with Build Army (not in your hand yet) next turn" in best[1]


def test_copies_are_counted(told):
    game = war("DE", DE={"hand": ["jet_fighters", "v_weapons", *["build_army"] * 3], "deck": 9})

    best, _ = told(game.take("discard jet_fighters"), "discard build_army", "discard v_weapons")

    assert best[0].startswith("You still hold 2 Build Army cards")
    assert "that keeps 3 Build Army cards" in best[1]


def test_a_card_put_under_the_deck_is_not_told_as_lost(told):
    own = {"hand": ["sea_battle", "radar", "land_battle", "build_army"], "deck": 9}
    game = war("US", US=own, table="rosie_the_riveter").take("discard radar")

    kept, _ = told(
        game.take("use rosie_the_riveter, bottom land_battle"), "done", "bottom sea_battle"
    )

    assert kept[0] == "It keeps your whole hand."
    assert kept[1].startswith("About equal to putting back Sea Battle")


def test_a_cost_that_is_paid_without_asking_is_told(told):
    board = f"DE germany; SU moscow; {REST}"
    game = total_war("SU", board, SU={"hand": ["guards", "air_power", "paratroops", "build_army"]})
    game.take("discard guards, play air_power")

    passed, _ = told(game, "pass", "use paratroops, space russia")

    assert passed[0].endswith("and saves its cost: a Build Army.")
    assert "this keeps your only Build Army" in passed[1]


@pytest.mark.parametrize(
    ("country", "card", "text"),
    [
        (
            "italy",
            "betasom",
            "would cost the enemy 3 extra cards only when Germany plays Submarines",
        ),
        (
            "ussr",
            "defense_of_the_motherland",
            "could take the star in Ukraine, on top of your play",
        ),
        (
            "ussr",
            "government_evacuates_to_kuibyshev",
            "would move your home and its star to Siberia",
        ),
        ("germany", "landkreuzers", "would cost the enemy 2 cards for an attack on Germany"),
        ("uk", "senegalese_tirailleurs", "could put a French army in Africa, which opens no"),
        ("japan", "truk", "has no piece out of supply to help"),
    ],
)
def test_a_card_is_told_by_its_own_effect(country, card, text):
    state = total_war("DE", START, hand="build_army").table.study("germany").state

    assert at_once(state, state.edition.cards[BY_SEAT[country]][card]).text.startswith(text)


def test_a_reaction_gets_no_credit_for_the_play_that_follows_it(told):
    board = f"DE germany; SU moscow; {REST.replace('JP japan', 'JP japan sea_of_japan china')}"
    game = total_war("JP", board, hand="build_army", table="marco_polo_bridge_incident")
    later = "play build_army, space southeast_asia"

    reasons = told(game, ["use marco_polo_bridge_incident, space szechuan", *[later] * 3])

    assert reasons == ("Battles in Szechuan (empty).",)


def test_a_card_that_the_sequel_spends_is_not_held(told):
    board = f"DE germany russia eastern_europe; SU moscow; {REST}"
    own = {"hand": ["land_battle", "build_army", "guards"]}
    game = war("SU", board.replace("russia", "russia ukraine"), SU=own, table="frontal_assault")
    chain = "use frontal_assault, space russia"

    alone = told(game, "play land_battle, space ukraine")
    chained = told(game, ["play land_battle, space ukraine", *[chain] * 3])

    assert "you hold Build Army" in alone[0]
    assert "Frontal Assault" in chained[0]
    assert "you hold" not in chained[0]


def test_a_piece_without_supply_is_told_by_its_aim_and_by_what_would_supply_it(told):
    board = f"DE germany; SU moscow; {REST.replace('JP japan', 'JP japan sea_of_japan china')}"
    game = prelude("US", board, hand="second_united_front quarantine_speech", tension=9)

    best, _ = told(game, "play second_united_front, space szechuan", "play quarantine_speech")

    assert best[0] == (
        "Puts a Soviet army in Szechuan, which moves towards the stars in India and China "
        "(within reach after 1 more build)."
    )
    assert best[1].endswith("but puts no piece on the map.")
    assert best[2].endswith("without supply, unless a build in Kazakhstan links up in time.")


def test_a_status_without_a_telling_example_is_told_by_what_it_gives_each_turn(told):
    assert told(war("DE", hand="dive_bombers"), "play dive_bombers")[0] == (
        "It could add a land battle after you battle on land, "
        "once a turn, for 1 card from your deck."
    )


def test_a_build_is_needed_in_any_of_the_spaces_that_would_do(told):
    board = f"DE germany; SU moscow; {REST.replace('IT italy', 'IT italy western_europe')}"
    game = war("IT", board, hand="mare_nostrum")

    assert told(game, "play mare_nostrum")[0].startswith(
        "It needs a build in the North Sea, the Baltic Sea or the Mediterranean Sea before"
    )


def test_a_piece_that_both_answers_leave_bare_is_no_difference(told):
    board = f"DE germany germany^ eastern_europe; SU moscow ukraine; {REST}"
    game = total_war("DE", board, DE={"hand": ["sea_battle", "build_navy", "land_battle"]})
    game.take("discard sea_battle")

    passed, _ = told(game, "pass", "use marshal, discard land_battle, space germany")

    assert "air cover" not in passed[1]
    assert passed[2] == "Either way, it leaves Eastern Europe open to attack without air cover."


def test_each_discard_is_told_why_it_can_be_spared(told):
    own = {"hand": ["plunder_it", "sea_battle", "spanish_troops_seize_gibraltar"], "deck": 9}
    game = total_war("IT", IT=own).take("discard plunder_it, pass")

    first, *_ = told(game, "discard sea_battle, discard spanish_troops_seize_gibraltar")

    assert first.startswith(
        "You can spare Sea Battle, which has no target within your reach; and Spanish Troops "
        "Seize Gibraltar, which takes a whole turn to lay, and adds no piece;"
    )


def test_a_payment_is_told_by_what_it_buys(told):
    paid = ["sea_battle", "land_battle", "build_navy", "volksturm", "jet_fighters"]
    game = war("DE", DE={"hand": paid, "deck": ["build_army", "sea_battle", 18]})
    for option in ("reallocate", "discard sea_battle", "discard volksturm", "discard jet_fighters"):
        game.choose(option)
    buys = "take build_army, play build_army, space western_europe"

    best, _ = told(game, f"discard build_navy, {buys}", f"discard land_battle, {buys}")

    assert best[0].startswith("Puts an army in Western Europe, which gains the Axis 2 points")
    assert "that keeps your only Build Navy" in best[1]


def test_a_marshal_claims_only_new_targets_and_names_the_cover_that_it_gives_up(told):
    board = "UK united_kingdom north_sea north_africa^; IT italy mediterranean_sea^; DE germany^"
    game = total_war("UK", f"{board}; JP japan; SU moscow", hand="sea_battle").take("wait")

    first, *_ = told(game, "use marshal, discard sea_battle, space north_sea")

    assert "(taken from North Africa, which the enemy can attack)" in first
    assert "Italian air force" not in first


def test_your_own_piece_is_told_from_a_french_one_by_who_can_use_it(told):
    game = prelude("UK", hand="mediterranean_colonial_bases", total_war=True)
    game.take("play mediterranean_colonial_bases, space north_africa")

    own, french = told(game, "country uk", "country france")

    assert "lets your own cards use the piece" in own[0]
    assert own[1].endswith("but arms France, which acts only by cards that name it.")
    assert "a build in" not in french[2]


def test_an_ambush_counts_the_builds_that_a_navy_needs_for_a_port(told):
    board = f"DE germany; SU moscow; {REST.replace('UK', 'UK western_europe')}"

    first, *_ = told(prelude("UK", board, hand="king_george_v_class"), "play king_george_v_class")

    assert first.endswith("in the North Sea, though Germany is still 2 builds away.")


def test_a_card_is_spared_as_it_would_work_once_laid():
    state = total_war("UK", START.replace("JP japan", "JP bay_of_bengal")).table.study("uk").state

    assert weakness(state, state.edition.cards[BY_SEAT["uk"]]["senegalese_tirailleurs"]).endswith(
        "just to face the Japanese navy in the Bay of Bengal with a French army in Africa"
    )


def test_a_card_is_judged_on_the_map_that_the_move_leaves(told):
    paid = ["sea_battle", "land_battle", "build_navy", "volksturm", "conscription"]
    game = war("DE", DE={"hand": paid, "deck": ["build_army", "sea_battle", 18]})
    for option in ("reallocate", "discard sea_battle", "discard volksturm", "discard build_navy"):
        game.choose(option)
    buys = "take build_army, play build_army, space western_europe"

    best, _ = told(game, f"discard land_battle, {buys}", f"discard conscription, {buys}")

    assert "this keeps Conscription" in best[1]
    assert "the star in Western Europe" not in best[1]


def test_the_best_answer_names_a_threat_that_only_the_third_lets_through(told):
    game = war("SU", f"DE germany eastern_europe; SU moscow; {REST}", hand="guards rasputitsa")
    falls = ["germany: play build_army, germany: space ukraine"] * 3
    safe = [["play guards", *[""] * 3], ["play rasputitsa", *[""] * 3]]

    best, *_ = told(game, *safe, ["discard guards", *falls])

    assert "it guards against a threat: Germany takes Ukraine next turn in all 3 deals" in best[0]


@pytest.mark.parametrize(
    ("own", "caveat"), [("", "defends it)"), ("^", "defends it and you do not spend yours)")]
)
def test_a_battle_names_the_defenders_air_force(told, own, caveat):
    game = total_war("SU", f"DE germany ukraine^; SU moscow{own}; {REST}", hand="land_battle")

    assert told(game, "play land_battle, space ukraine")[0].startswith(
        f"Removes the German army in Ukraine (unless its air force {caveat}"
    )


class AtRandom:
    """It offers any three options, and plays each out at random."""

    def chance(self, game, state, seat):
        return 0.5

    def weigh(self, game, state, seat, rng, effort, played=()):
        options = game.options(state, seat)
        return [
            Verdict((each,), 0.5, 0.0, tuple(self._on(game, state, seat, each, rng) for _ in "123"))
            for each in rng.sample(options, min(3, len(options)))
        ]

    def choose(self, game, state, seat, rng, effort):
        return rng.choice(game.options(state, seat))

    def _on(self, game, start, seat, option, rng):
        state, moves = start.copy(), []
        while len(moves) < 8:
            game.apply(state, seat, option)
            moves.append((seat, option))
            if not state.asked:
                break
            seat = game.to_act(state)[0]
            option = rng.choice(game.options(state, seat))
        return Playout(start, tuple(moves), 0.5)


@pytest.mark.parametrize("options", [(), ("total-war",)])
def test_every_answer_of_a_random_game_has_short_reasons_that_are_no_cards_text(
    monkeypatch, options
):
    monkeypatch.setattr(Scenario, "load_analyst", lambda self: AtRandom())
    table, rng = Table.new("ww2", options=options, seed=3), Random(3)
    texts = {card.text for card in table.game.cards(options)}
    while table.result is None:
        seat = table.to_act[0]
        option = rng.choice(table.option_ids(seat))
        if rng.random() < 0.3:
            for advice in table.study(seat).think():
                assert 1 <= len(advice.reasons) <= 3
                assert not texts.intersection(advice.reasons)
        table.choose(seat, option)
