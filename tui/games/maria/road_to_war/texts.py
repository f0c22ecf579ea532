"""Road to War's help, and what a card would do in a few words."""

from engine.core.words import counted, listed
from engine.maria.queries.politics import Way
from engine.maria.queries.prelude import CardOutlook
from engine.maria.road_to_war.course import TIME
from engine.maria.road_to_war.view import RoadView
from engine.prelude.state import AT_WAR
from tui.drawing.text import Row, joined
from tui.games.maria.advanced.display import changes_row
from tui.games.maria.names import card_span
from tui.widgets.manual import sections

_PRELUDE = (
    "# Road to War",
    "Our own Prelude for Maria: it is in no printed game. Prussia, Austria, France and the "
    "Pragmatic Army (**G**) take turns. **Play one card**, from your hand or the top of your deck; "
    "the rest of your hand is then discarded, and you draw two. Before you play, `x` throws the "
    "top card away to show the next, but your deck is never refilled.",
    "Most **History** cards offer two halves, and you take one. To **swap** cards is to draw, "
    "and then discard as many. A card drawn **as influence** adds to your next bid.",
    "History cards move the tension, which also "
    f"rises by {TIME} after each round. At **{AT_WAR}**, or when the cards run out, the war "
    "begins. Austria gains a troop for each of its later turns, so time is on its side. "
    "The markers move now, but count only when the war begins.",
    "On the way comes a **Crisis**, at the level that the top of the screen gives: each power may "
    "bid a Tactical Card for two prizes.",
    "A **march** is an ordinary move that conquers nothing, keeps out of enemy homelands and does "
    "not end beside an enemy general.",
)
_BY_HOUSE_RULE = {
    "crisis_refunds": (False, "A bid that wins nothing in a Crisis is **lost**."),
    "opened_letters": (True, "In a Crisis the Pragmatic Army **bids last**, and sees all bids."),
    "british_gold": (True, "**British gold** from the pile adds to a Pragmatic bid in a Crisis."),
    "magazines": (
        True,
        "The **magazines** are the discarded Tactical Cards. A general who marches takes the "
        "highest of the suit in which he ends, so what you discard or bid may arm a rival.",
    ),
    "deployment": (True, "On the **eve of war** every power marches once more."),
}
_ARMAMENTS = (
    "# Armaments",
    "An Armament is laid face down in the Prelude and used once in the war, for one Tactical Card "
    "of your choice. `U` lists those that you could use now: while you move, when you have the "
    "right to play in a battle, or with a bid. `o` shows all that you hold.",
)
KEYS = (
    ("1 2 3", "in the Prelude, select a card of your hand or the top of your deck"),
    ("x", "in the Prelude, discard the top card of your deck"),
    ("U", "in the war, use an Armament"),
)


def help_rows(view: RoadView, common: list[Row]) -> list[Row]:
    """What is going on now comes first."""
    rulings = view.edition.rulings._asdict()
    more = (text for rule, (on, text) in _BY_HOUSE_RULE.items() if bool(rulings[rule]) is on)
    own = sections((*_PRELUDE, *more, *_ARMAMENTS))
    if view.stage in ("setup", "prelude") and not view.politics.offered:
        return [*own, *common]
    return [*common, [], *own]


def magazines_row(view: RoadView) -> Row:
    cards = joined(([card_span(card)] for card in view.magazines.values()), " ")
    return [("magazines ", "dim"), *cards] if cards else []


def _use_of(way: Way, view: RoadView) -> Row:
    """What a shift brings, or else what it leads towards or away from."""
    if way.changes or way.start == way.end:
        return changes_row(way)
    boxes, step = view.tracks[way.track or ""].boxes, 1 if way.end > way.start else -1
    now = boxes[way.end - 1].effects
    for sense, words in ((step, "{} more: {}"), (-step, "{} away from: {}")):
        for far, box in enumerate(boxes[way.end - 1 :: sense]):
            if new := [effect for effect in box.effects if effect not in now]:
                return [(words.format(far, new[0]), "dim")]
    return changes_row(way)


def outlook_row(outlook: CardOutlook, view: RoadView) -> Row:
    rows: list[Row] = []
    level = f" at {outlook.at_the_end}" if outlook.at_the_end != outlook.tension else ""  # R3
    if outlook.brings_war:
        rows.append([(f"! the war begins{level}", "bold bad")])
    elif outlook.brings_crisis:
        rows.append([(f"! the Crisis follows{level}", "warn")])
    elif outlook.waits_for_spring:
        rows.append([(f"winter holds the tension at {outlook.at_the_end}", "dim")])
    elif level:
        rows.append([(f"the round ends{level}", "dim")])
    for way in outlook.ways:
        lead = f"{view.tracks[way.track or ''].name} {way.start}→{way.end}, ", "lit"
        rows.append([lead, *_use_of(way, view)])
    if outlook.reach:
        suits = {view.edition.board.town(city).suit for city in outlook.reach}
        cards = [card_span(card)[0] for suit, card in view.magazines.items() if suit in suits]
        prize = f"can take {listed(cards, 'or')}" if cards else ""
        rows.append([(prize or f"{counted(len(outlook.reach), 'city')} in reach", "good")])
    if outlook.is_armament:
        rows.append([("laid face down, for the war", "dim")])
    return joined(rows, "; ")
