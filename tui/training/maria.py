"""The lessons of Maria."""

from engine.maria.advanced.view import AdvancedView
from engine.maria.view import View
from tui.training.lesson import Attempt, Ending, Lesson, Step


def _is_at(now: Attempt[View], piece: str, city: str) -> bool:
    return now.view.pieces[piece].city == city


def _moves_are_over(now: Attempt[View]) -> bool:
    return now.view.stage != "prussia" or now.view.phase not in ("supply", "movement")


def _has_moved(now: Attempt[View], piece: str) -> bool:
    """Or can no longer."""
    return now.view.pieces[piece].moved or _moves_are_over(now)


def _austria_loses(now: Attempt[View]) -> int:
    """The troops that it has lost by giving up a battle."""
    battle = now.view.battle
    return battle.loss if battle and battle.decided and battle.right == "austria" else 0


def _austria_has_played(now: Attempt[View]) -> bool:
    return bool(now.view.battle and now.view.battle.defender.played)


def _chance_is_gone(now: Attempt[AdvancedView]) -> bool:
    politics = now.view.politics
    thrown_away = "saxons_starve" in politics.gone and politics.picked is None
    spent = thrown_away or now.chose("pick carteret")
    return now.view.tracks["saxony"].at < 3 and (spent or now.view.stage != "politics")


MARCHING = Lesson[View](
    id="marching",
    title="Marching and force marches",
    briefing=(
        "It is 1741, and France and Prussia are invading Austria. Generals march along roads "
        "from city to city. You are Prussia: P1 is Friedrich, and P3 is Leopold. Small and "
        "capital letters mark different cities. The suits, ▲ and [P] come in later lessons.",
        "Each turn a general may go 3 roads, or 4 if all are main roads, the thick ones. Or he "
        "may force march up to 8 main roads, if he keeps away from enemy pieces and fortresses.",
    ),
    goal="Friedrich to Trebnitz, Leopold to Glogau.",
    hint="Press the letter beside Trebnitz, then `Enter`. With Leopold selected, press `>`, then "
    "the letter beside Glogau, then `Enter`. `/` finds a city by name.",
    steps=(
        Step(
            "Every city in Friedrich's reach has a letter. Press the one beside Trebnitz to see "
            "his route, then `Enter` to march. `Tab` selects another piece.",
            in_view=("trebnitz",),
        ),
        Step(
            "Glogau is too far for Leopold, so press `>` to force march. Then press Glogau's "
            "letter, or find it by name with `/`, and march with `Enter`.",
            lambda now: _is_at(now, "friedrich", "trebnitz"),
            in_view=("glogau",),
        ),
    ),
    endings=(
        Ending(
            "Both are in place. A force march is fast, but conquers nothing. In a game you may "
            "move every piece once, and `p` then ends your moves.",
            lambda now: _is_at(now, "friedrich", "trebnitz") and _is_at(now, "leopold", "glogau"),
            passes=True,
        ),
        Ending(
            "A piece moves once a turn, and Friedrich is not in Trebnitz. A letter only shows "
            "the route: check the city's name before `Enter`.",
            lambda now: _has_moved(now, "friedrich") and not _is_at(now, "friedrich", "trebnitz"),
        ),
        Ending(
            "Leopold is not in Glogau. Press `>` before you pick his city. `u` takes back just "
            "your last move.",
            lambda now: _has_moved(now, "leopold") and not _is_at(now, "leopold", "glogau"),
        ),
    ),
)

SUPPLY = Lesson[View](
    id="supply",
    title="Supply and hussars",
    briefing=(
        "Abroad, a general must start his turn within 6 roads of his supply train [P], or he loses "
        "troops and can conquer nothing. A train moves 2 roads, or 3 on main roads.",
        "Austria's hussars cannot be fought. If every such path runs through one, you pay a "
        "point for each road, in cards. One, ~H~, sits in Ohlau, between Friedrich and his train. "
        "Your cards are in row P, each suit's total first; row S is your ally Saxony's.",
    ),
    goal="Move the train so that supply is free.",
    hint="`Enter` pays with the 5. Then `Tab` selects the train. From Neumarkt or Breslau a path "
    "of 6 roads or fewer goes round the hussar; entering Ohlau chases him off.",
    steps=(
        Step(
            "The path is 5 roads long, so you owe 5 points. Any suit pays, and you get no "
            "change. The cheapest card is marked: pay with `Enter`.",
            in_view=("ohlau", "parchwitz"),
        ),
        Step(
            "Do not pay again next turn. Select the train with `Tab`, and try letters until "
            "Friedrich's supply is free. Then press `Enter`.",
            lambda now: now.view.phase == "movement",
            in_view=("ohlau", "oppeln"),
        ),
    ),
    endings=(
        Ending(
            "Friedrich has a free path again. Keep your train close behind, and guard it: an "
            "enemy general destroys it just by walking in.",
            lambda now: (
                _is_at(now, "friedrich", "oppeln") and now.view.pieces["friedrich"].supply == 0
            ),
            passes=True,
        ),
        Ending(
            "Friedrich is needed in Oppeln. Leave him there: press `Tab` to select the train, "
            "and move that.",
            lambda now: not _is_at(now, "friedrich", "oppeln"),
        ),
        Ending(
            "There is still no path of 6 roads that avoids the hussar. Bring the train nearer "
            "to Friedrich.",
            lambda now: _has_moved(now, "prussia_train"),
        ),
    ),
)

CONQUEST = Lesson[View](
    id="conquest",
    title="Conquest and protection",
    briefing=(
        "Fortresses win the game. On the map they are ▲ or ■, with their owner's letter. "
        "You conquer one by marching out of it or through it. Stopping on it is not enough, so a "
        "route may go out and double back.",
        "A general protects his side's fortresses within 3 roads. Friedrich stands between two "
        "Austrian ones, Breslau and Brieg, and Austria's Neipperg (A5) is in Neustadt, 3 roads "
        "south of Brieg.",
    ),
    goal="Conquer a fortress.",
    hint="Brieg is 3 roads from Neipperg, and Breslau is 5. March through Breslau to a city "
    "beyond it, such as Neumarkt.",
    steps=(
        Step(
            "Press the letters of Oppeln, beyond Brieg, and Neumarkt, beyond Breslau. Read what "
            "each route conquers, and take the better one with `Enter`.",
            in_view=("breslau", "brieg", "oppeln", "neumarkt"),
        ),
    ),
    endings=(
        Ending(
            "Breslau now bears your P, and the top line asks one fortress less of you. Austria can "
            "take it back in the same way, unless you protect it.",
            lambda now: now.view.fortresses["breslau"].controller == "prussia",
            passes=True,
        ),
        Ending(
            "Neipperg protects Brieg, so it only got a question mark. It would fall if a battle "
            "drove him off this turn. Try the other fortress.",
            lambda now: now.view.fortresses["brieg"].question,
        ),
        Ending(
            "Nothing fell. A fortress is conquered as you leave it, so pick a city on its far "
            "side.",
            lambda now: _has_moved(now, "friedrich"),
        ),
    ),
)

DUEL = Lesson[View](
    id="duel",
    title="The card duel",
    briefing=(
        "A general who ends his move next to an enemy must fight. The score starts as the "
        "difference in troops. Whoever is behind plays a card to add its number, or gives up and "
        "loses as many troops as he is behind.",
        "You may play only the suit of the city where you stand. A Reserve (R) fits any suit, "
        "and counts from 1 to 8, as you choose.",
    ),
    goal="Win the battle by 3.",
    hint="Play the 3♦. After Austria's answer, select the Reserve and raise it to 8 with `↑` "
    "before you press `Enter`.",
    steps=(
        Step(
            "You have 4 troops against 6, so you are 2 behind. Friedrich stands in ♦, where your "
            "big cards are useless. Play the 3♦ with `Enter`."
        ),
        Step(
            "Austria answered in its own suit, ♣, so it is your turn again. A Reserve counts what "
            "you say: raise it with `↑` until it shows +3, and press `Enter`.",
            _austria_has_played,
        ),
    ),
    endings=(
        Ending(
            "Austria gave up: Neipperg loses 3 troops and must retreat 3 roads. You lose only "
            "your cards. So fight from a city of your strong suit.",
            lambda now: _austria_loses(now) >= 3,
            passes=True,
        ),
        Ending(
            "A win, but a small one: he loses only as many troops as he is behind. Raise the "
            "Reserve to 8 with `↑`.",
            _austria_loses,
        ),
        Ending(
            "No win. Giving up or a tie can be wise, to save cards, but here the 3♦ and a "
            "Reserve of 8 are enough.",
            lambda now: not now.view.battle or now.view.battle.decided,
        ),
    ),
    replies=("play 6c",),
)

BIDDING = Lesson[AdvancedView](
    id="bidding",
    title="Bidding and the tracks",
    briefing=(
        "In the advanced game, each turn opens with two Political Cards. Every power may bid one "
        "card, face down. The highest card of the trump suit picks first; any other suit is a "
        "bluff, and goes back to the hand. A bid's number is called influence.",
        "Political Cards move markers on three tracks: Saxony, Russia and Italy. Now you are "
        "Austria. Saxony fights for Prussia, but one box further right it turns neutral. Your "
        "rivals are Prussia, France and the Pragmatic Army.",
    ),
    goal="Make Saxony neutral.",
    hint="Hearts are trump, so bid the 9♥. Then pick The Saxons Starve in Moravia, and move the "
    "marker with `Enter`.",
    steps=(
        Step(
            "Prussia has laid a card, to keep The Saxons Starve from you. Trump is ♥. Select "
            "your strongest bid by its number, and lay it with `Enter`."
        ),
        Step(
            "Your 9♥ beat the 6♥, so you pick first. Select The Saxons Starve in Moravia by its "
            "number, and press `Enter`.",
            lambda now: now.chose("bid"),
        ),
        Step(
            "You may carry out each line of the card, or skip it. Press `Enter` to move the "
            "Saxony marker to box 3.",
            lambda now: now.chose("pick"),
        ),
    ),
    endings=(
        Ending(
            "Saxony has left the war, for the price of a card that you cannot now fight with. "
            "In a game, `o` tells what every box of the tracks does.",
            lambda now: now.view.saxony == "neutral",
            passes=True,
        ),
        Ending(
            "Prussia's 6♥ was the highest trump, so it picked the card and threw it away. Only "
            "♥ counts: a high card of another suit is a bluff.",
            lambda now: _chance_is_gone(now) and not now.chose("bid 9h"),
        ),
        Ending(
            "You won the bid, but the Saxony marker did not move. Pick The Saxons Starve, and "
            "carry it out.",
            _chance_is_gone,
        ),
    ),
    replies=("bid 6h", "pick saxons_starve", "discard"),
)

WINNING = Lesson[View](
    id="winning",
    title="Winning Maria",
    briefing=(
        "In the introductory game Prussia wins with 12 fortresses, France with 9, and Austria by "
        "holding out for 9 turns. This is turn 9, and you, Prussia, have 11.",
        "Neipperg protects Brieg, so marching through it leaves only a question mark. But if a "
        "battle then drives him more than 3 roads from it, Brieg falls after all.",
    ),
    goal="Take Brieg, and win the game.",
    hint="March through Brieg to Grottkau, next to Neipperg, and press `p`. In the battle play "
    "the 8♦, not the 4♦: he retreats only as far as he is beaten.",
    steps=(
        Step(
            "March Friedrich through Brieg to Grottkau, which is next to Neipperg and in ♦, your "
            "suit: its letter, then `Enter`.",
            in_view=("grottkau", "neisse"),
        ),
        Step(
            "Brieg has its question mark. Press `p` to end your moves, and Enter to attack.",
            lambda now: now.view.fortresses["brieg"].question,
        ),
        Step(
            "Neipperg retreats one road for each point that he loses by, so a narrow win is not "
            "enough. Select a big ♦ by its number, and press `Enter`.",
            lambda now: now.view.battle,
        ),
        Step(
            "Austria gave up. The winner picks where the retreat ends: press a lit letter, then "
            "`Enter`. It must leave Brieg unprotected.",
            lambda now: now.view.battle and now.view.battle.decided,
        ),
    ),
    endings=(
        Ending(
            "Brieg is your twelfth fortress, and you have won. You know enough to play: in any "
            "game `?` explains, `y` says why not, and `i` gives a hint.",
            lambda now: now.view.fortresses["brieg"].controller == "prussia",
            passes=True,
        ),
        Ending(
            "Neipperg is still within 3 roads of Brieg, so it holds. Fight him from Grottkau, "
            "and beat him by 2 or more.",
            lambda now: now.view.stage != "prussia" or now.result,
        ),
        Ending(
            "Brieg has no question mark, so no battle can win it. March through it and out the "
            "other side.",
            lambda now: _has_moved(now, "friedrich") and not now.view.fortresses["brieg"].question,
        ),
    ),
    replies=("play 4c",),
)

LESSONS = (MARCHING, SUPPLY, CONQUEST, DUEL, BIDDING, WINNING)
