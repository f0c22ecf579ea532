"""What the advanced game is played with (A1, M3)."""

from engine.core.box import Box
from engine.maria.advanced.rules import AdvancedRules
from engine.maria.board import OFF_MAP
from engine.maria.boxes.contents import Contents, board_in
from engine.maria.edition import Edition, by_power, pieces_on, train_of
from engine.maria.house_rules import Rulings
from engine.maria.politics.tracks import TRACKS
from engine.maria.politics.vocabulary import CRISIS, POLITICAL, cards_in, political_card, track_in
from engine.maria.powers import ALL_POWERS, PRAGMATIC, PRUSSIA


def build(box: Box, contents: Contents, rulings: Rulings) -> Edition:
    board = board_in(contents, both_maps=True)
    after_the_peace = train_of(PRUSSIA, len(contents["powers"][PRUSSIA.id]["trains"]), OFF_MAP)
    pieces = [*pieces_on(board, contents), after_the_peace]
    cards = sorted(cards_in(contents, POLITICAL, CRISIS), key=lambda each: each[1].get("year", 0))
    return Edition(
        "maria",
        box,
        rulings,
        board,
        sorted(pieces, key=lambda piece: (piece.power, piece.rank, piece.id)),
        troops=by_power(contents, "troops"),
        hands=by_power(contents, "hand"),
        incomes=by_power(contents, "income"),
        turns=12,  # M4.1
        powers=ALL_POWERS,
        rules=AdvancedRules(),
        also_serves={"arenberg": PRAGMATIC} if rulings.arenberg_serves_both else {},  # A2.7
        pools=by_power(contents, "pool"),
        tracks={track: track_in(contents, track) for track in TRACKS},
        auctioned={name: political_card(name, entry, board) for name, entry in cards},
    )
