"""Which rule a line of the log follows. The first pattern that matches its beginning decides.

A pattern starts at the verb, so that no card or city can match by its name.
"""

GENERAL_RULE = "B69"

RULES = (
    # What was not done comes first, since it goes on in the words of any card.
    (r"cannot |has no \w+ to lay|finds no |picks |borrows |shows ", "B69"),
    (r"declines ", "B70"),
    # The Prelude
    (r"The Prelude$", "P9"),
    (r"The Prelude cards have run out", "P34"),
    (r"At war", "P33"),
    (r"(plays|lays) .*\(tension", "P19"),
    (r"lays .* face down, from", "P29"),
    (r"discards .* from the top of its Prelude deck", "P11"),
    (r"discards .* from its Prelude hand", "P14"),
    (r"draws \d+ Prelude card", "P15"),
    (r"loses \d+ Prelude card", "P24"),
    # Total War
    (r"deploys ", "T13"),
    (r"marshals ", "T14"),
    (r"moves its air force", "T22"),
    (r"(uses|cancels|rules out) Air Defense|gives up its air force", "T18"),
    (r"(uses|cancels) Air Attack", "T19"),
    (r"discards nothing|loses .* for discarding nothing", "T6"),
    # The war
    (r"Opening hands", "B9"),
    (r"Round \d", "B46"),
    (r"The \w+ wins? with a lead", "B100"),
    (r"The \w+ wins? ", "B101"),
    (r"builds (a|its) navy", "B29"),
    (r"builds ", "B28"),
    (r"recruits ", "B31"),
    (r"battles ", "B36"),
    (r"(withdraws|lifts|takes up) ", "B33"),
    (r"loses its .*, out of supply", "B53"),
    (r"loses its ", "B42"),
    (r"loses \d+ point|(loses|discards) .* deck", "B75"),
    (r"scores .* for supply spaces|scores nothing", "B55"),
    (r"scores ", "B5"),
    (r"reallocates ", "B51"),
    (r"has no card to play", "B50"),
    (r"plays |discards .* instead of playing", "B49"),
    (r"lays ", "B66"),
    (r"uses |cancels ", "B90"),
    (r"pays |gives up ", "B77"),
    (r"draws ", "B61"),
    (r"discards ", "B60"),
    (r"loses |has to discard ", "B78"),
    (r"is in supply", "B25"),
    (r"keeps .* for this turn", "B43"),
    (r"keeps its ", "B42"),
    (r"(takes|puts|arranges)", "B74"),
)
