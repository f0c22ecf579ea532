"""The keys that solve each lesson, and some that do not. `@place` is the letter of that place."""

SOLUTIONS = {
    "prelude": "x 3 @eastern_europe enter",
    "tension": "x 3 enter",
    "armaments": "2 enter enter 1 2 3 enter 1 enter enter @ukraine",
    "building": "1 @eastern_europe enter",
    "straits": "1 @middle_east enter",
    "battle": "2 @ukraine 1 enter enter",
    "scoring": "1 @western_europe enter",
    "marching": "@trebnitz enter > @glogau enter",
    "supply": "enter tab @breslau enter",
    "conquest": "@neumarkt enter",
    "duel": "enter up up enter",
    "bidding": "3 enter 2 enter enter",
    "winning": "@grottkau enter p enter 2 enter enter",
}

# Each with the words that must explain it.
MISTAKES = [
    ("prelude", "enter", "placed no army"),
    ("prelude", "x x", "dug past"),
    ("tension", "2 enter enter", "the Prelude goes on"),
    ("armaments", "1 @china", "no answer to a German attack"),
    ("armaments", "2 enter enter 1 2 3 enter enter", "alone declines"),
    ("building", "1 @western_europe", "it was removed"),
    ("straits", "1 @russia", "still open to the British"),
    ("battle", "2 @russia", "still holds Ukraine"),
    ("battle", "2 @ukraine enter", "does not move you in"),
    ("scoring", "1 @united_kingdom enter", "the Axis wins a tie"),
    ("scoring", "1 @canada enter", "the Axis stayed ahead"),
    ("marching", "@wohlau enter", "not in Trebnitz"),
    ("marching", "@trebnitz enter @wollstein enter", "not in Glogau"),
    ("supply", "enter @brieg enter", "needed in Oppeln"),
    ("supply", "enter tab @liegnitz enter", "still no path"),
    ("conquest", "@kreuzburg 1 enter", "question mark"),
    ("conquest", "p enter", "Nothing fell"),
    ("duel", "enter enter", "a small one"),
    ("duel", "p", "No win"),
    ("bidding", "2 enter", "highest trump"),
    ("bidding", "1 enter", "highest trump"),
    ("bidding", "3 enter 1 enter", "did not move"),
    ("bidding", "3 enter 2 enter x", "did not move"),
    ("winning", "@grottkau enter p enter 1 enter enter", "still within 3 roads"),
    ("winning", "@trebnitz enter", "no question mark"),
]


def play(player, keys):
    for key in keys.split():
        player.press(_letter(player, key[1:]) if key.startswith("@") else key)


def _letter(player, place):
    page = player.page
    return player.letter_of(place) if page.decision else page.draft_view.lit[place].letter
