"""The advanced game's help."""

from engine.maria.advanced.pools import box_electors, majority
from engine.maria.advanced.view import AdvancedView
from tui.drawing.text import Row
from tui.games.maria.map.ground import JOIN
from tui.games.maria.map.signs import BOX, ELECTOR
from tui.widgets.manual import sections

_POLITICS = (
    "# Bidding for Political Cards",
    "Each turn two cards are on offer. Each major power may lay one Tactical Card face down. One "
    "in the **trump** suit is a **bid** worth its value, and a Reserve is worth "
    "{reserve}. Any other is a **bluff**, and comes back{later}. **Tab** shows on the tracks "
    "where each Political Card would lead.",
    "The highest influence chooses first. It **picks** a card that is open to it and spends its "
    "bid, or **saves** the bid for a later turn. A picked card is carried out, instruction by "
    "instruction, or **discarded** (`x`) to keep it from the others.",
    "# The tracks",
    "Left favours France and Prussia, and right favours Austria. **Russia 4/7** is a marker on box "
    "4 of 7. After it comes what it does now, and after **◄** and **►** what one box to the left "
    "or right would change. A general who is **away** must stay in an off-map box. `o` has every "
    "box. The boxes and the cards are our own design.",
)
_VICTORY = (
    "# Emptying a pool",
    "A marker leaves the pool for each conquered fortress and major victory, and for Silesia, "
    "{for_the_box} electors, Italy and the imperial crown. **!** marks a pool with one marker or "
    "none. If no pool is emptied, the lowest sum of the four winters' pools wins. Frederick wins "
    "with Prussia or with the Pragmatic Army (**G**).",
    f"Each of the {{electors}} electors (**{ELECTOR}**) gives its holder a vote; "
    "{needed} elect the Emperor.",
    "# Two maps",
    f"Flanders lies west of Bohemia. Only France and Austria cross the join (**{JOIN}**). "
    "Austria and the Pragmatic Army share a stage, and take turns at moving in Flanders. "
    f"**{BOX}** is an off-map box.",
    "# Deals",
    "`b` lists deals and offers, and has a form for subsidies and promises. They bind: a move "
    "that would break one is not lit, and `y` names the deal. While you carry out a card, `b` "
    "bargains over its marker. The form says whether a bot is likely to accept, and `i` takes "
    "the deal that it suggests. Bots make offers too, which stand until you move a piece.",
)
KEYS = (
    ("o", "the political markers and promises, the victory pools, and then armies and cards"),
    ("b", "deals and offers; while carrying out a card, a bargain over its marker"),
    ("Tab", "while bidding, preview the other Political Card"),
    ("p", "lay no card, save a bid, or skip an instruction"),
    ("x", "discard the picked card; while France moves, reduce its objectives"),
)


def _sections(view: AdvancedView, texts: tuple[str, ...]) -> list[Row]:
    rulings = view.edition.rulings
    facts = {
        "reserve": rulings.reserve_influence,
        "later": " next turn" if rulings.political_gambit else "",
        "for_the_box": f"{majority(box_electors(view.edition))}"
        + ("" if rulings.all_electors_count else " Rhine"),
        "electors": len(view.college.electors),
        "needed": view.college.needed,
    }
    return sections(text.format_map(facts) for text in texts)


def help_rows(view: AdvancedView, common: list[Row]) -> list[Row]:
    """What is going on now comes first."""
    if view.stage == "politics" or view.politics.offered:
        return [*_sections(view, _POLITICS + _VICTORY), *common]
    if view.stage == "setup" or view.college.cast:
        return [*_sections(view, _VICTORY + _POLITICS), *common]
    return [*common, [], *_sections(view, _POLITICS + _VICTORY)]
