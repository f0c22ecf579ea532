"""Maria's longer texts: the help, the keys, and the page of armies and cards."""

from collections import Counter

from engine.core.words import counted, listed
from engine.maria.atlas import TERRITORIES
from engine.maria.cards import FACES, RESERVE, RESERVE_VALUE, SUITS
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.edition import MOST_TROOPS
from engine.maria.marching import FORCED_PACE, GENERAL_PACE, TRAIN_PACE
from engine.maria.supply import SUPPLY_RANGE
from engine.maria.view import View
from engine.maria.winter import TROOP_PRICE
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.maria.army import army_page
from tui.games.maria.hand import hand_line
from tui.games.maria.map import legend, suit_span
from tui.games.maria.names import NAMES, draw_words, power_span, towns
from tui.widgets.manual import sections

_SET_UP = (
    "# Sharing out troops",
    f"Each general has 1 to {MOST_TROOPS} troops, and only you know how many. Troops are where a "
    "battle's score starts, and what a defeat costs. **Enter** takes the split that is shown.",
)
_HUSSARS = (
    "# Hussars",
    "Austria places two each turn. A general whose supply must pass one pays a point of cards for "
    "each city of the path. The cities where they would cost the enemy most are lettered first.",
)
_MOVING = (
    "# Moving",
    "**Tab** selects a piece. Press the **letter** of a lit city to see the route and what it "
    "would bring, then **Enter**. `p` ends the phase, and `u` takes a move back.",
    f"A general goes {GENERAL_PACE} cities and a train {TRAIN_PACE}, or one more along main roads. "
    f"A **force march** (`>`) goes {FORCED_PACE} on main roads, but not near the enemy, and "
    "conquers nothing. The digits pick among routes with different results. **Space** lays a route "
    "by hand: it fixes the way that is shown, and lights the cities that are still in reach.",
    "`&` takes the other general of a **stack** along. Each `!` is a danger: who could attack you "
    "there with his next move, and which of your fortresses an enemy could then enter unprotected.",
)
_BATTLE = (
    "# Battles",
    "The score starts as the difference in troops. Whoever is behind plays cards of the **suit "
    f"that he stands in** until he is level or ahead; a Reserve counts 1 to {RESERVE_VALUE} in any "
    "suit. Whoever **gives up** (`p`) loses as many troops as he is behind, and retreats as many "
    "cities. Giving up when only 1 or 2 behind is cheap, and saves your cards.",
)
_WINTER = (
    "# Winter",
    f"After every third turn each power {{draws}}may buy troops at {TROOP_PRICE} points "
    "each. An eliminated general comes back with at least one of them. No change is given.",
)
_TABLE = (
    "# Reading the table",
    "The top line says who is **closest to winning**. Under it stands what has happened **since "
    "your turn**, worst first, and then your **unprotected** fortresses that an enemy could enter "
    "with his next move. In **Armies**, `3-8` bounds troops that you cannot know. In a hand, "
    "`♣18: 3 6 9` is a suit's total and its cards, and R a Reserve.",
)
_GAME = (
    "You **conquer** a fortress by marching out of it while no defending general is within "
    f"{PROTECTION_RANGE} cities. If one is, it gets a **?**, and falls if you drive him off in "
    "this stage's battles.",
    "A general who ends his stage next to an enemy general must **attack**. Stand where you hold "
    "the better suit. Cards also pay for troops, trains and supply, so spend them with care.",
    f"Abroad a general needs {{whose}} **supply train** within {SUPPLY_RANGE} cities. Without "
    "it he loses troops and turns face-down, and then conquers nothing. `v` shows supply, "
    "protection and the enemy's reach.",
)
KEYS = (
    ("Tab", "the next piece that can move; with Shift, the one before"),
    ("a s d f …", "aim at the lit city with that letter; again, or Enter, goes there"),
    ("arrows", "the next lit city in that direction, or the next option"),
    (
        "1 to 9, 0",
        "a route, a card or an entry; in a long hand, a suit (1♠ 2♣ 3♥ 4♦ 5R), then a card",
    ),
    ("Space", "lay a route step by step; show the bots' next move"),
    ("Enter", "do what is shown; while bots move, skip to your turn"),
    ("Esc", "one step back"),
    ("p", "end the moves, give up a battle, or decline"),
    (">", "force march, or an ordinary move again"),
    ("X, B", "transfer troops within a stack; bring back a supply train"),
    ("u, i", "undo; a hint, or after the game the coach"),
    ("y, m, /", "why is a city not lit?; roam the map; find a city by name"),
    ("v, z", "overlays for supply, protection and the enemy's reach; the map's scale"),
    ("Z", "let the map fill the window, and back"),
    (".", "show on the map, one by one, what has happened since your turn"),
    ("C", "every general with his town, and who could reach your unprotected fortresses"),
    ("o, n", "hands, armies and discards; the whole log"),
    ("+, -", "let the bots move faster or slower"),
    ("#, :", "look up any card, rule, place or deck; every command by name"),
    ("?, q", "this help; the menu with settings, home and quit"),
    ("Ctrl+L", "draw the screen again"),
    ("mouse", "click a piece, city or card to select it, and again to take it"),
)


def draw_key(box: Box) -> None:
    box.write_rows(legend())


def goal_words(view: View) -> str:
    if not view.targets:
        return "Who wins: the first power to **empty its pool** of victory markers."
    goals = (
        f"**{NAMES[power]}** by holding {target.needed} fortresses in "
        + listed(TERRITORIES[name].name for name in target.territories)
        for power, target in view.targets.items()
    )
    return f"Who wins: {'; '.join(goals)}; **Austria** by holding out for {view.turns} turns."


def help_rows(view: View) -> list[Row]:
    """What is going on now comes first."""
    now = {"setup": _SET_UP, "hussars": _HUSSARS, "winter": _WINTER}.get(view.stage, _MOVING)
    game = "# Maria in a minute", goal_words(view), *_GAME
    first = [game, now] if view.stage == "setup" else [_BATTLE if view.battle else now, game]
    in_order = dict.fromkeys([*first, _TABLE, _MOVING, _BATTLE, _HUSSARS, _WINTER])
    rulings = view.edition.rulings
    draws = "draws cards and " if rulings.winter_income else ""
    whose = "his own or a partner's" if rulings.allied_supply else "his power's"
    return sections(text.format(draws=draws, whose=whose) for each in in_order for text in each)[
        :-1
    ]


def _discards(view: View) -> list[Row]:
    cards = Counter(card for heap in view.discards for card in heap)
    rows: list[Row] = []
    for suit in (*SUITS, RESERVE):
        values = sorted(FACES[card].value for card in cards.elements() if FACES[card].suit == suit)
        words = f"×{len(values)}" if suit == RESERVE else " ".join(map(str, values))
        if values:
            rows.append([(" ", ""), suit_span(suit), (f" {words}", "text")])
    return rows


def armies_and_cards(view: View) -> list[Row]:
    rows: list[Row] = []
    for name, power in view.powers.items():
        if power.hand is not None:
            rows.append([power_span(name), (f" {draw_words(view, name)}  ", "dim")])
            rows[-1] += hand_line(power, 200)
    incomes = (
        f"{NAMES[n]} {draw_words(view, n)}" for n, each in view.powers.items() if each.hand is None
    )
    if others := listed(incomes):
        rows.append([(f"Next cards: {others}", "dim")])
    rows += [[], *army_page(view), []]
    if view.targets:
        rows.append([("Fortresses that count", "bold lit")])
    for name, target in view.targets.items():
        held = (
            city
            for city, each in view.fortresses.items()
            if each.marker and each.controller == name
        )
        words = f" {target.markers} of {target.needed}. Markers: {towns(view, held) or 'none'}"
        rows.append([(" ", ""), power_span(name), (words, "text")])
    pile = f"{view.pile_size} in the draw pile, {counted(view.unused_decks, 'deck')} unused"
    return [*rows, [], joined([[("Discards", "bold lit")], [(pile, "dim")]]), *_discards(view)]
