"""Road to War's help, and what a card would do in a few words."""

from engine.core.words import counted
from engine.maria.queries.politics import Way
from engine.maria.queries.prelude import CardOutlook
from engine.maria.road_to_war.course import CRISIS_AT, TIME
from engine.maria.road_to_war.view import RoadView
from engine.prelude.state import AT_WAR
from tui.drawing.text import Row, joined
from tui.games.maria.advanced.display import changes_row
from tui.widgets.manual import sections

_PRELUDE = (
    "# Road to War",
    "Our own Prelude for Maria: it is in no printed game. Prussia, Austria, France and the "
    "Pragmatic Army (**G**) take turns. **Play one card**, from your hand or the top of your deck; "
    "the rest of your hand is then discarded, and you draw two. `x` throws the top card away to "
    "show the next, but your deck is never refilled.",
    f"**History** cards act at once and move the tension, which also rises by {TIME} after each "
    f"round. At **{CRISIS_AT}** comes the **Crisis**: you bid Tactical Cards for two Crisis cards. "
    f"At **{AT_WAR}**, or when the cards run out, the war begins. Austria gains a troop for each "
    "of its turns after the second, so time is on its side.",
    "The markers move now, but count only when the war begins. A **march** is an ordinary move "
    "that conquers nothing, keeps out of enemy homelands and does not end beside an enemy general.",
)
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
    own = sections(_PRELUDE + _ARMAMENTS)
    if view.stage in ("setup", "prelude") and not view.politics.offered:
        return [*own, *common]
    return [*common, [], *own]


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
    elif level:
        rows.append([(f"the round ends{level}", "dim")])
    for way in outlook.ways:
        lead = f"{view.tracks[way.track or ''].name} {way.start}→{way.end}, ", "lit"
        rows.append([lead, *_use_of(way, view)])
    if outlook.reach:
        rows.append([(f"{counted(len(outlook.reach), 'city')} in reach", "good")])
    if outlook.is_armament:
        rows.append([("laid face down, for the war", "dim")])
    return joined(rows, "; ")
