"""What a box can change, what it is refused for, and games on a board of its own."""

import pickle
import re
from pathlib import Path
from random import Random

import pytest

from engine.core.box import Box, BoxError
from engine.maria.boxes.contents import FILES, Contents
from engine.maria.boxes.sections import sections
from engine.maria.edition import edition_of
from engine.maria.house_rules import HOUSE_RULES
from engine.maria.politics import vocabulary as politics
from engine.maria.powers import FRANCE
from engine.maria.road_to_war import vocabulary as prelude
from engine.scenarios import SCENARIOS
from engine.table import Table
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import army, hand_sizes, offered, picked, pools
from tests.engine.maria.boards import box, small_board
from tests.engine.maria.road_to_war.games import armed
from tests.engine.maria.shipped import ADVANCED
from tests.positions import table_at

PAGE = (Path(__file__).parents[3] / "docs" / "boxes-maria.md").read_text(encoding="utf-8")
GAME = SCENARIOS["road-to-war"].game


def mistakes(text):
    with pytest.raises(BoxError) as caught:
        SCENARIOS["maria-intro"].game.with_box(box(text))
    return [str(each) for each in caught.value.entries]


def test_the_shipped_files_are_a_box_that_passes_every_check_and_changes_nothing():
    shipped = {section: Contents()[section] for section in FILES}
    game = GAME.with_box(Box({"game": "maria", "redraw": ["bohemia", "flanders"], **shipped}))

    assert game.box_changes() == []
    assert game.edition.board.towns == ADVANCED.board.towns
    assert game.cards(()) == GAME.cards(())


def test_the_template_says_what_is_shipped():
    text = re.sub(r"^# ", "", GAME.box_template(), flags=re.MULTILINE)

    assert len(box(text).data) > 6
    assert GAME.with_box(box(text)).box_changes() == []


def test_the_page_has_every_house_rule_key_and_phrase():
    phrases = [
        *sum(politics.TRACK_PHRASES.values(), politics.CRISIS_PHRASES),
        *politics.political_phrases(ADVANCED.board),
        *prelude.history_phrases(FRANCE),
        *prelude.ARMAMENT_PHRASES,
    ]
    keys = [key for each in sections(None).values() for key in each.keys if not key.isdigit()]

    assert [each for each in [p.form for p in phrases] + keys if f"`{each}`" not in PAGE] == []
    for rule in HOUSE_RULES:
        assert re.search(rf"`{rule.id}` \| {str(rule.default).lower()} \|.*\| {rule.rule} \|", PAGE)


def test_two_boxes_are_played_at_once_and_a_state_takes_its_own_to_a_worker():
    tables = [
        Table.new("maria", seed=1, box=box(f"powers.france = {{hand = {size}, pool = {size + 5}}}"))
        for size in (1, 7)
    ]
    states = [pickle.loads(pickle.dumps(each.bot_task("france").state)) for each in tables]

    assert [hand_sizes(each.view())["france"] for each in tables] == [1, 7]
    assert [pools(each.view())["france"] for each in tables] == [6, 12]
    assert [state.edition.pools[FRANCE] for state in states] == [6, 12]


@pytest.mark.parametrize(("way", "end"), [("left", 4), ("right", 7)])
def test_a_shift_can_be_unequal(way, end):
    changed = box('cards.camposanto.does = "move italy 1 left or 2 right"')
    table = picked("camposanto", "france", box=changed)

    assert "Move the Italy marker 1 left or 2 right." in table.game.card("camposanto").text
    assert play(table, f"shift italy {way}").tracks["italy"].at == end


def test_a_new_card_is_dealt_in_its_year_and_carried_out():
    changed = box(
        'cards.loan = {kind = "political", year = 1743, copies = 2, does = "Saxony draws 2 cards"}'
    )
    deck = Table.new("maria", seed=1, box=changed).bot_task("france").state.politics.deck
    table = picked("loan_2", "austria", box=changed)

    assert {"loan", "loan_2"} <= set(deck[13:21])
    assert hand_sizes(play(table, "apply"))["saxony"] == 5


def test_a_card_that_changes_its_year_changes_its_place_in_the_deck():
    table = Table.new("maria", seed=1, box=box("cards.imperial_election.year = 1744"))

    assert "imperial_election" in table.bot_task("france").state.politics.deck[-7:]


def test_a_track_has_the_boxes_that_it_is_given():
    changed = box('[tracks.russia]\nboxes = 3\nstart = 2\n2 = "austria draws 2 more"')
    view = Table.new("maria", seed=1, box=changed).view()

    assert (len(view.tracks["russia"].boxes), view.powers["austria"].income) == (3, 7)
    assert view.kept_boxes == ()


@pytest.mark.parametrize(("cost", "hand", "left"), [(0, "", 0), (2, "2s 3s", 0), (2, "2s", None)])
def test_an_armament_costs_what_the_box_says_and_its_name_stays_text(cost, hand, left):
    changed = box(f'cards.canton_system = {{cost = {cost}, name = "The {{0}} [b]System"}}')
    prussia = armed("canton_system", hand=hand, friedrich="berlin 4")
    table = table_at(
        "road-to-war", box=changed, stage="prussia", phase="movement", only_listed=True,
        prussia=prussia,
    )  # fmt: skip
    if left is None:
        assert "only 1 Tactical Card" in str(table.why_not("prussia", "use canton_system"))
        return
    view = play(table, "use canton_system")

    assert (view.powers["prussia"].hand_size, view.powers["prussia"].troops) == (left, 7)
    assert sum("The {0} [b]System" in line.text for line in table.log()) == 1 + bool(cost)


def test_towns_roads_and_sectors_are_added_changed_and_removed():
    changed = box(re.findall(r'```toml\ngame = "maria"\n(.*?)```', PAGE, re.DOTALL)[-1])
    table = position("prussia", box=changed, prussia=army(friedrich="berlin"))
    board = table.view().edition.board
    play(table, "move friedrich")

    assert offered(table) & {"to spandau", "to potsdam", "to wriezen"} == {"to spandau"}
    assert (board.town("spandau").suit, board.town("berlin").suit) == ("clubs", "clubs")
    assert table.view().fortresses["spandau"].controller == "prussia"
    assert table.game.box_changes()[:5] == [
        "The sector B2: suit clubs instead of hearts.",
        "The town Zossen: name Zossen an der Notte instead of Zossen.",
        "The town Wriezen is removed.",
        "New town Spandau: at [231, 3]; territory prussia; fortress minor.",
        "No road joins Berlin and Potsdam.",
    ]


def test_changed_numbers_tracks_and_cards_are_told():
    text = """
        rules.reserve_influence = 12
        powers.pragmatic.hand = 4
        tracks.italy.4 = "austria draws 1 less"
        cards.lobkowitz = false
        cards.rheinsberg = {name = "A Council", tension = 2, does = "march 2 pieces"}
    """
    assert GAME.with_box(box(text)).box_changes() == [
        "A Reserve's influence: 12 instead of 16 (A5.6).",
        "The Pragmatic Army: opening hand 4 instead of 3.",
        "Italy track, box 4: Austria -1 card.",
        "The card Lobkowitz Marches on Naples is removed.",
        "A Council (was Council at Rheinsberg, Prussia, tension 2): March 2 pieces.",
    ]


def removed(power, most):
    cards = edition_of("road-to-war").prelude_cards.values()
    return "\n".join([f"cards.{card.id} = false" for card in cards if card.owner is power][:most])


WRONG = {
    'cards.browne.does = "swap 1 card, or pledge 1 card, or march 1 piece"': "has two halves",
    'cards.browne.does = "swap 1 card and move italy 1 left, or march 1 piece"': "comes first",
    'cards.browne.does = "move italy 1 left, or move italy 2 left"': "the same marker the same way",
    'towns.berln.fortress = "minor"': "towns.berln: unknown town. Did you mean 'berlin'?",
    'roads.berlin-potsdm = "main"': "unknown town 'potsdm'. Did you mean 'potsdam'?",
    "roads.berlin-wien = false": "no such road",
    'roads.berlin-england = "main"': "no road leads to an off-map box",
    'towns.x = {at = [231, 3], territory = "prussia"}': "towns.x: no road on Bohemia leads to it",
    "towns.berlin.at = [219, 2]": "inside no sector",
    "towns.berlin.at = [224, 2]": "within 2 columns",
    "towns.berlin.at = [1, 2, 3]": "expected [column, row]",
    'towns.berlin.name = "柏林"': "wide letters",
    'towns.berlin.name = "Potsdam"': "could be taken for",
    'towns.berlin.held_by = "austria"': "starts under its home power",
    'towns.paris.territory = "saxony"': "Saxony is not on the Flanders map",
    'towns.steinau.fortress = "minor"': "in Silesia is `held_by`",
    'towns.ulm.fortress = "minor"': "is a Rhine elector",
    "towns.prag.elector = false": "odd number of electors",
    "towns.steinau = false": "generals.friedrich.at: 'steinau' is not a town",
    "sectors.b1.to = [230, 14]": "sectors.b2: it overlaps b1",
    'sectors.b6.map = "flanders"': "side by side",
    'off_map.england.entry = "berlin"': "no Pragmatic piece goes to the Bohemia map",
    "scenery.bohemia.hills = [[1, 1]]": "outside the sectors",
    'generals.karl.at = "steinau"': "cannot share it",
    'generals.rutowski.at = "berlin"': "start in Saxony",
    "generals.karl.rank = 2": "another Austrian general has it",
    "generals.toerring = false": "Bavaria needs a general and a train",
    'generals.daun = {power = "austria", rank = 7, at = "wien"}': "the limit is 6",
    "generals.karll = false": "Did you mean 'karl'?",
    "powers.saxony.troops = 9": "can start with 5 to 8, not 9",
    "powers.saxony.pool = 9": "Saxony has none",
    "powers.austria.pool = 5": "5 markers placed",
    "powers.france.target = 30": "in reach",
    "powers = {france.hand = 60, prussia.hand = 60, austria.hand = 60}": "the decks have 152",
    'tracks.saxony.2 = "saxony is neutral"': "where it starts",
    "tracks.italy.boxes = 4": "starts on box 5, and has only 4",
    'tracks.italy.6 = "france dominates"': "only at one end",
    'tracks.russia.9 = "prussia draws 1 more"': "only 7 boxes",
    'cards.elizabeth.does = "shift russia"': "It can say: move TRACK N left;",
    'cards.elizabeth.does = "move rusia 1 left"': "Did you mean 'russia'?",
    'cards.elizabeth.does = "france takes prag"': "unknown Rhine elector 'prag'",
    "cards.elizabeth.tension = 1": "this card has only",
    'cards.elizabeth.kind = "crisis"': "keeps its kind",
    'cards.x = {kind = "political", does = "picker draws 1 card"}': "needs year",
    'cards.muennich.does = "move saxony 1 right"': "(R5)",
    'cards.cadenced_step.does = "go 9 further"': "from 1 to 4",
    "cards.louis_dor.copies = 2": "only one card that counts a bid as trump",
    "cards.imperial_election = false": "every game has its election",
    "[cards]\nbankers = false\ncongress = false\ntsarina_dies.copies = 0\n"
    "regiments_for_hire = false\nturin_names_its_price = false": "Crisis deck has 1",
    removed(FRANCE, 11): "the French Prelude deck has 3 cards, and needs 4",
}


@pytest.mark.parametrize("text", WRONG, ids=lambda text: text[:40])
def test_a_mistake_is_refused_with_its_cause(text):
    assert WRONG[text] in mistakes(text)[0]


def test_all_mistakes_come_at_once_and_none_follows_from_another():
    text = f"""
        rules.gambit = true
        towns.x = {{at = [231, 3], territory = "prussia"}}
        towns.berln.fortress = "minor"
        roads.berlin-potsdm = "main"
        powers.saxony.troops = 9
        cards.elizabeth.does = "shift russia"
        {removed(FRANCE, 11)}
    """
    assert sorted(each.partition(":")[0] for each in mistakes(text)) == [
        "cards", "cards.elizabeth.does", "powers.saxony.troops", "roads.berlin-potsdm", "rules",
        "towns.berln", "towns.x",
    ]  # fmt: skip


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
@pytest.mark.parametrize("name", ["maria-intro", "maria", "road-to-war"])
def test_bots_finish_a_game_on_a_small_board(name, level):
    scenario, rng = SCENARIOS[name], Random(1)
    game, bot = scenario.game_with(small_board()), scenario.bot(level, effort=0.05)
    state, start = game.setup((), 1), [piece.start for piece in game.edition.pieces]
    while seats := game.to_act(state):
        dealt = game.redeal(state, game.player_at(state, seats[0]), rng)
        game.apply(state, seats[0], bot(game, dealt, seats[0], rng))

    assert game.result(state).winner in game.sides
    assert state.at != start
    assert {town.id for town in state.board.towns if town.suit}.isdisjoint(ADVANCED.board.ids)
