"""What the advanced game is played with (A1, M3)."""

from engine.maria.advanced.rules import AdvancedRules
from engine.maria.atlas import BOXES, ROADS, TOWNS
from engine.maria.board import OFF_MAP, Board
from engine.maria.edition import EDITIONS, Edition, Piece, markers_on, pieces_on
from engine.maria.powers import ALL_POWERS, AUSTRIA, BAVARIA, FRANCE, PRAGMATIC, PRUSSIA, SAXONY

_BOARD = Board(TOWNS.values(), ROADS, BOXES)


def _pieces() -> list[Piece]:
    name = "the second Prussian train"
    pieces = [*pieces_on(_BOARD), Piece(0, "prussia_train_2", name, name, PRUSSIA, 0, 0, OFF_MAP)]
    pieces.sort(key=lambda piece: (piece.power, piece.rank, piece.id))
    return [piece._replace(number=number) for number, piece in enumerate(pieces)]


ADVANCED = EDITIONS["maria"] = Edition(
    "maria",
    _BOARD,
    _pieces(),
    markers=markers_on(_BOARD),
    troops={FRANCE: 26, BAVARIA: 5, PRUSSIA: 22, SAXONY: 5, AUSTRIA: 28, PRAGMATIC: 14},  # M3.4
    hands={FRANCE: 2, BAVARIA: 5, PRUSSIA: 9, SAXONY: 3, AUSTRIA: 5, PRAGMATIC: 3},  # M3.7
    incomes={FRANCE: 5, BAVARIA: 1, PRUSSIA: 3, SAXONY: 1, AUSTRIA: 5, PRAGMATIC: 3},  # M5.5
    targets={},
    turns=12,  # M4.1
    powers=ALL_POWERS,
    rules=AdvancedRules(),
    also_serves={"arenberg": PRAGMATIC},  # A2.7
)
