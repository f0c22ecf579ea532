"""Points a round, what cards change on the map, and lines of supply."""

from engine.ww2.map_queries import Change, Star, earnings, map_changes, supply_line
from tests.engine.ww2.games import total_war, war

EAST = "DE germany eastern_europe ukraine western_europe; IT italy western_europe; SU moscow"


def test_a_shared_star_pays_one_and_a_scorched_one_nothing():
    earned = earnings(war("DE", EAST, table="scorched_earth").table.view())

    assert set(earned["germany"].stars) == {
        Star("germany", 2, ""),
        Star("western_europe", 1, "shared with Italy"),
        Star("ukraine", 0, "Scorched Earth"),
    }
    assert (earned["germany"].points, earned["germany"].from_cards) == (3, 0)
    assert earned["italy"].worthless == (Star("ukraine", 0, "Scorched Earth"),)
    assert earned["ussr"].worthless == ()


def test_no_star_pays_while_home_is_occupied():
    earned = earnings(war("DE", "DE germany moscow; SU ukraine").table.view())["ussr"]

    assert (earned.points, earned.stars) == (0, (Star("ukraine", 0, "its home is occupied"),))


def test_a_scoring_status_is_counted_apart():
    view = war("DE", "IT italy mediterranean_sea", table="mare_nostrum").table.view()

    assert (earnings(view)["italy"].points, earnings(view)["italy"].from_cards) == (3, 1)


def test_a_moved_home_and_opened_crossings_are_changes_of_the_map():
    cards = "government_evacuates_to_kuibyshev turkey_opens_the_straits"
    changes = map_changes(total_war("DE", table=cards).table.view())
    found = {(each.kind, frozenset(each.spaces)): each.countries for each in changes}

    axis = "germany", "japan", "italy"
    assert len(found.pop((Change.NO_STAR, frozenset({"moscow"})))) == 8
    assert found == {
        (Change.NEW_STAR, frozenset({"siberia"})): ("ussr",),
        (Change.HOME, frozenset({"siberia"})): ("ussr",),
        (Change.CROSSING, frozenset({"black_sea", "mediterranean_sea"})): axis,
        (Change.CROSSING, frozenset({"balkans", "middle_east"})): axis,
    }


def test_a_line_of_supply_names_each_loss_that_would_cut_it():
    view = war(
        "DE", "DE germany eastern_europe russia; SU moscow kazakhstan; UK siberia"
    ).table.view()

    line = supply_line(view, "germany", "russia")

    assert line.path == ("russia", "eastern_europe", "germany")
    assert set(line.cut_by) == {("germany", "germany"), ("germany", "eastern_europe")}
    assert supply_line(view, "germany", "eastern_europe").carries == (("germany", "russia"),)
    assert not supply_line(view, "uk", "siberia").supplied


def test_a_second_star_leaves_no_single_loss_that_cuts():
    view = war("DE", "DE germany eastern_europe russia ukraine").table.view()

    assert supply_line(view, "germany", "russia").cut_by == ()


def test_a_navy_needs_a_friend_s_port():
    view = war(
        "DE", "UK united_kingdom north_sea north_atlantic; US eastern_united_states"
    ).table.view()

    assert ("us", "eastern_united_states") in supply_line(view, "uk", "north_atlantic").cut_by


def test_a_star_of_one_country_alone_is_worthless_to_the_others():
    earned = earnings(total_war("DE", table="government_evacuates_to_kuibyshev").table.view())

    assert {star.space for star in earned["germany"].worthless} == {"moscow", "siberia"}
    assert {star.space for star in earned["ussr"].worthless} == {"moscow"}


def test_an_empty_space_has_the_line_of_a_piece_put_there():
    view = war("DE", "DE germany eastern_europe").table.view()

    assert supply_line(view, "germany", "russia").path == ("russia", "eastern_europe", "germany")
    assert not supply_line(view, "germany", "siberia").supplied
