"""The lessons of WW2 and its Prelude."""

from engine.core.contract import Asking
from engine.ww2.view import View
from tui.training.lesson import Attempt, Ending, Lesson, Step


def _has(now: Attempt[View], country: str, space: str) -> bool:
    forces = now.view.countries[country]
    return space in (*forces.armies, *forces.navies)


def _prelude_cards(now: Attempt[View], country: str) -> tuple[str | None, ...]:
    """Those that can be played now."""
    secrets = now.view.countries[country].prelude.secrets
    return (*secrets.hand, secrets.top) if secrets else ()


def _germany_is_done(now: Attempt[View]) -> bool:
    return now.view.turn != "germany"


def _play_is_over(now: Attempt[View]) -> bool:
    return now.view.step == "discard" or _germany_is_done(now)


_PARTITION = "partition_of_czechoslovakia"
_KEEP_HAND = Step[View](
    "Last, you may throw away cards that you do not want, and then draw back up to seven. "
    "Press `Enter` to keep your hand and end the turn.",
    lambda now: now.view.step == "discard",
)

PRELUDE_TURN = Lesson[View](
    id="prelude",
    title="The Prelude turn",
    briefing=(
        "Two teams fight over a map of the world. The Axis is Germany, Japan and Italy; the "
        "Allies are the UK, the USSR and the US. A code on the map is a piece, and you are "
        "Germany: DE.",
        "The Prelude is the years before the war. Each turn you play one card: one of the two in "
        "your hand, or the top card of your deck. The strip marked Lesson 1 will guide you.",
    ),
    goal="Put an army in Eastern Europe.",
    hint="Press `x` once. Then `3` selects Partition of Czechoslovakia, `e` plays it, and `Enter` "
    "ends your turn.",
    steps=(
        Step(
            "Your cards are below, and none of them places an army. So dig for a better one: "
            "`x` throws away the top card of your deck and shows the next."
        ),
        Step(
            "That is the card: to recruit is to place a piece. Select it with `3`. Eastern Europe "
            "(E.E) then lights up with a letter: press that letter to play it there.",
            lambda now: _PARTITION in _prelude_cards(now, "germany"),
        ),
        Step(
            "There is your new DE, in E.E. Press `Enter` to end the turn: your hand is thrown "
            "away and you draw two, so the card on top is yours next turn.",
            lambda now: _has(now, "germany", "eastern_europe"),
        ),
    ),
    endings=(
        Ending(
            "That is a whole Prelude turn: dig if you like, play one card, draw two. Your army "
            "will still be there when the war begins.",
            lambda now: _has(now, "germany", "eastern_europe") and _germany_is_done(now),
            passes=True,
        ),
        Ending(
            "You get one card a turn, and that one placed no army. Dig with `x`, then select the "
            "new card with `3`.",
            lambda now: now.chose("play") and not _has(now, "germany", "eastern_europe"),
        ),
        Ending(
            "You dug past the card that you needed. What you throw away is gone, so read each "
            "card before you press `x` again.",
            lambda now: (
                (secrets := now.view.countries["germany"].prelude.secrets)
                and _PARTITION in secrets.discards
                and not _has(now, "germany", "eastern_europe")
            ),
        ),
    ),
)

TENSION = Lesson[View](
    id="tension",
    title="Tension and the two endings",
    briefing=(
        "A History card moves the tension, on the top line, by the number in its corner. War "
        "begins when a turn ends with the tension at 10. It also begins when the cards run out: "
        "every Prelude deck is empty, and nobody holds more than one card.",
        "Hurry the war if more turns would help the enemy more than you. You are the US: A. "
        "The tension is 7, and only you have a deck left.",
    ),
    goal="Start the war this turn, either way.",
    hint="Press `x` once, then play Battle of Nanking (+3) with `3` and `Enter`. Or press `x` "
    "until your deck is empty, and play any card.",
    steps=(
        Step(
            "Press `1`, `2` and `3` and watch the top line: none reaches 10. Dig with `x` for a "
            "card that does, or dig until your deck is empty."
        ),
        Step(
            "Battle of Nanking is +3. Play it with `3` and `Enter`, or dig on with `x` to try "
            "the other ending.",
            lambda now: "battle_of_nanking" in _prelude_cards(now, "us"),
        ),
        Step(
            "No card left can reach 10, but the cards can still run out. Empty your deck with "
            "`x`, then play a card from your hand with `Enter`.",
            lambda now: now.view.countries["us"].prelude.deck_size < 3,
        ),
        Step(
            "The tension is short of 10, but the cards can still run out. Empty your deck with "
            "`x`, or end the turn as it is with `Enter`.",
            lambda now: now.chose("play"),
        ),
    ),
    endings=(
        Ending(
            "Tension 10: war, and nobody gets another Prelude turn. To see the other ending, "
            "press `N` and empty your deck.",
            lambda now: now.result and now.view.tension >= 10,
            passes=True,
        ),
        Ending(
            "The cards ran out, so war comes whatever the tension. To see the other ending, "
            "press `N` and play Battle of Nanking.",
            lambda now: now.result,
            passes=True,
        ),
        Ending(
            "The tension is below 10 and you drew two more cards, so the Prelude goes on. Dig "
            "with `x` for a bigger number.",
            lambda now: now.view.turn != "us",
        ),
    ),
)

_SORGE = "sorge_warns_kremlin"

ARMAMENTS = Lesson[View](
    id="armaments",
    title="Armaments and pacts",
    briefing=(
        "Some Prelude cards pay off later. An Armament is laid face down. In the war you may use "
        "it once, when its moment comes, for the price of a card from your hand.",
        "A pact lies face up, and scores if the country that it names attacks you first. You are "
        "the USSR: SU. You have a pact with Germany, whose army is at your border.",
    ),
    goal="Lay an Armament, and use it in the war.",
    hint="Play Richard Sorge Warns the Kremlin. When Germany attacks, select it with `1` before "
    "you press `Enter`.",
    steps=(
        Step(
            "War is one step away. Read your cards with `1`, `2` and `3`, and lay the Armament "
            "that answers a German attack with `Enter`."
        ),
        Step(
            "It lies face down, and did not raise the tension. End your turn with `Enter`.",
            lambda now: now.chose(f"play {_SORGE}"),
        ),
        Step(
            "War! Prelude decks are put away, and you pick up your hand for the war. Everyone "
            "drops three cards: mark any three by number, then press `Enter`.",
            lambda now: now.view.phase == "opening",
        ),
        Step(
            "Germany attacked, and your pact scored 4 for the Allies. This is your Armament's "
            "moment: select it with `1`, then press `Enter`.",
            lambda now: now.view.phase == "war",
        ),
        Step(
            "Using an Armament costs one card from your hand. Any will do: `Enter` pays with the "
            "selected one.",
            lambda now: now.view.phase == "war" and now.drafting is Asking.MARK,
        ),
        Step(
            "Now press the letter of an empty space for your new army. Ukraine is free again: a "
            "battle removes a piece, but the attacker does not move in.",
            lambda now: now.view.phase == "war" and now.drafting is Asking.PLACE,
        ),
    ),
    endings=(
        Ending(
            "You lost an army, but the Armament gave you a new one and the pact gave you 4 "
            "points. Both are now spent.",
            lambda now: now.chose(f"use {_SORGE}") and len(now.view.countries["ussr"].armies) > 1,
            passes=True,
        ),
        Ending(
            "That card is no answer to a German attack. Look for the one that says Armament "
            "at its foot and names Germany.",
            lambda now: now.chose("play") and not now.chose(f"play {_SORGE}"),
        ),
        Ending(
            "You got no new army. `Enter` alone declines, so that a slip spends nothing: "
            "select the Armament with `1` first.",
            lambda now: now.view.phase == "war" and _germany_is_done(now),
        ),
    ),
    replies=("play invasion_of_ethiopia", "play land_battle", "space ukraine"),
)

SUPPLY = Lesson[View](
    id="building",
    title="Building and supply",
    briefing=(
        "In the war, too, you play one card a turn. Pieces never move: you build new ones next "
        "to those that you have, armies on land and navies at sea. (Withdraw, under your cards, "
        "only takes one off the map.)",
        "A piece is in supply if a chain of your own pieces links it to your army on a star ★. "
        "After your card, your pieces without supply are removed. You are Germany, and your army "
        "in Russia is cut off: it shows as DE!",
    ),
    goal="Keep your army in Russia alive.",
    hint="Eastern Europe (E.E) touches both Germany and Russia. Select Build Army with `1`, and "
    "press the letter in front of E.E.",
    steps=(
        Step(
            "Select Build Army with `1`. Where you may build gets a letter. Press "
            "the letter of Eastern Europe (E.E), which touches both Germany and Russia."
        ),
        _KEEP_HAND,
    ),
    endings=(
        Ending(
            "Nothing linked your army in Russia to a star, so it was removed. Fill the gap "
            "between it and Germany.",
            lambda now: not _has(now, "germany", "russia"),
        ),
        Ending(
            "The chain is whole, so DE! is DE again. It works both ways: take one link out of an "
            "enemy's chain, and all beyond it is lost.",
            _germany_is_done,
            passes=True,
        ),
    ),
)

STRAITS = Lesson[View](
    id="straits",
    title="Straits",
    briefing=(
        "A strait joins two seas, for one team only. It is open to the Axis while an Axis army "
        "holds the land beside it, and otherwise to the Allies. The map shows ↔ where your team "
        "may pass, and × where it may not.",
        "The British (B) supply their navy in the Mediterranean from India, through the Suez "
        "Canal. The land beside Suez is the Middle East. You are Germany.",
    ),
    goal="Cut off Britain's Med navy.",
    hint="Your army in Ukraine touches the Middle East. Select Build Army with `1`, and press "
    "the letter in front of M.East.",
    steps=(
        Step(
            "Suez is the × at the foot of the Middle East. Select Build Army with `1`, and press "
            "the letter of the space that controls it."
        ),
        Step(
            "Suez is now ↔: open to you, shut to them. Two British pieces show UK! and will fall "
            "in their own turn. Press `Enter` to end yours, and watch.",
            lambda now: _has(now, "germany", "middle_east"),
        ),
    ),
    endings=(
        Ending(
            "One army removed a navy and an army, without a battle. There are five straits: "
            "Suez, Gibraltar, Malacca, Panama and the Danish Straits.",
            lambda now: not _has(now, "uk", "mediterranean_sea"),
            passes=True,
        ),
        Ending(
            "Suez is still open to the British, so their chain holds. Only an Axis army in the "
            "Middle East shuts it.",
            lambda now: _play_is_over(now) and now.view.straits["middle_east"] != "axis",
        ),
    ),
    replies=("discard build_navy",),
    piece_under_strip=True,
)

BATTLE = Lesson[View](
    id="battle",
    title="Battle and reactions",
    briefing=(
        "A battle has no dice. Play a battle card, pick an enemy piece next to one of your "
        "supplied pieces, and it is removed. You do not move in.",
        "Cards laid on the table in earlier turns can react. A Status lies face up and works "
        "again and again; a Response lies face down and works once. You are Germany, with the "
        "Status Blitzkrieg: after a land battle, it builds an army there.",
    ),
    goal="Put your army in Ukraine this turn.",
    hint="Select Land Battle and press the letter in front of Ukr★. When you are asked about "
    "Blitzkrieg, press `1`, and then `Enter` twice.",
    steps=(
        Step(
            "A Soviet army (SU) holds Ukraine (Ukr★), so you cannot build there. Select Land "
            "Battle with `2`, and press the letter of Ukraine."
        ),
        Step(
            "Ukraine is empty, and Blitzkrieg can react. You are asked whenever a card of yours "
            "fits: select it with `1`, and press `Enter`.",
            lambda now: not _has(now, "ussr", "ukraine"),
        ),
        Step(
            "Blitzkrieg builds where you battled. Press `Enter` to put the army in Ukraine.",
            lambda now: not _has(now, "ussr", "ukraine") and now.drafting is Asking.PLACE,
        ),
    ),
    endings=(
        Ending(
            "A battle and a build from one card, paid with the top card of your deck. Beware an "
            "enemy's face-down Response: it may save his piece.",
            lambda now: _has(now, "germany", "ukraine"),
            passes=True,
        ),
        Ending(
            "Ukraine is empty, but a battle does not move you in. `Enter` alone declines a "
            "reaction: select Blitzkrieg with `1` first.",
            lambda now: _play_is_over(now) and not _has(now, "ussr", "ukraine"),
        ),
        Ending(
            "The Soviet army still holds Ukraine. Only a Land Battle there removes it.",
            lambda now: _has(now, "ussr", "ukraine") and (now.chose("space") or _play_is_over(now)),
        ),
    ),
)

SCORING = Lesson[View](
    id="scoring",
    title="Scoring and winning",
    briefing=(
        "Each turn, after your card, your team scores 2 for every star ★ that your army holds, "
        "or 1 if a teammate shares it. A team wins by leading by 30 when a round ends, or by "
        "being ahead after round 20. The Axis wins a tie.",
        "This is the last turn of round 20, and the Allies are 5 behind. You are the US: A. Your "
        "two stars at home will score 4.",
    ),
    goal="Win the war.",
    hint="The UK's star is shared, so it gives only 1, and that is a tie. Build in Western "
    "Europe (W.Eu★), which gives 2.",
    steps=(
        Step(
            "You need 2 more points. Your navies reach across the Atlantic: select Build Army "
            "with `1`, and press the letter of a star that you need not share."
        ),
        _KEEP_HAND,
    ),
    endings=(
        Ending(
            "Three stars scored 6, and the Allies win by one point. Other cards say what they do, "
            "and in a game `?` explains and `i` gives a hint.",
            lambda now: now.result and now.result.winner == "allies",
            passes=True,
        ),
        Ending(
            "A shared star scores only 1. That made it a tie, and the Axis wins a tie.",
            lambda now: now.result and now.view.score["allies"] == now.view.score["axis"],
        ),
        Ending("Only an army on a star scores, so the Axis stayed ahead.", lambda now: now.result),
    ),
)

LESSONS = (PRELUDE_TURN, TENSION, ARMAMENTS, SUPPLY, STRAITS, BATTLE, SCORING)
