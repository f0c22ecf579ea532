"""Small positions of Road to War, in its Prelude and in its war."""

from engine.scenarios import find_scenario
from tests.engine.maria.advanced.games import play
from tests.engine.maria.advanced.scenes import army
from tests.engine.maria.shipped import CARDS
from tests.positions import table_at

GAME = find_scenario("road-to-war").game
ORDER = ("prussia", "austria", "france", "pragmatic")
CRISIS_OVER = ["tsarina_dies", "bankers", "farnese_inheritance", "congress"]
CRISIS_OVER += ["regiments_for_hire", "turin_names_its_price"]


def prelude(card, *, round_number=1, scenario="road-to-war", **entries):
    """It is the turn of this card's owner, who holds it."""
    owner = CARDS[card].owner.id
    entries[owner] = {"prelude_hand": [card]} | entries.get(owner, {})
    turn = ORDER.index(owner) + 1 + len(ORDER) * (round_number - 1)
    return table_at(scenario, stage="prelude", prelude_turn=turn, **entries)


def turn_with(card, **entries):
    """As `prelude`, once that card, an Armament, has been laid and the turn has ended."""
    table = prelude(card, **entries)
    play(table, f"play {card}")
    return table


def all_but(*cards):
    """Of the Crisis cards."""
    return [each for each in CRISIS_OVER if each not in cards]


def crisis_with_gold(*pile, **entries):
    """The last Crisis begins, for troops and for cards. These are on top of the pile."""
    gone = all_but("bankers", "regiments_for_hire")
    cards = {"pile": list(pile), "discards": ["7s", "7c", "7h", "7d"]}  # The magazines are full.
    return turn_with("iron_ramrods", tension=9, crisis=gone, cards=cards, **entries)


def stay_put(table):
    """Nobody marches on the eve of war, and Austria's new troops go to whoever comes first."""
    while (ids := table.option_ids(table.to_act[0]))[-1].startswith(("done", "troop")):
        play(table, ids[-1])
    return table.view()


def war(stage, phase="movement", **entries):
    """With only the pieces that are named."""
    when = {} if stage == "politics" else {"phase": phase}
    return table_at("road-to-war", stage=stage, only_listed=True, **when, **entries)


def armed(*cards, hand="2s 3s", trains=(), **generals):
    return army(hand, trains, **generals) | {"armaments": list(cards)}


def told(table, seats=()):
    return [line.text for line in table.log(seats)]
