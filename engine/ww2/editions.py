"""The edition of any box, with or without Total War.

Total War and the reading of boxes are imported on first use, so a game without them starts sooner.
"""

from functools import lru_cache, partial

from engine.core.box import CACHED_BOXES, NO_BOX, Box
from engine.ww2.atlas import shipped_atlas
from engine.ww2.cards import SHIPPED
from engine.ww2.contents import Contents
from engine.ww2.countries import COUNTRIES
from engine.ww2.edition import OPENING_HAND, Edition
from engine.ww2.hand import pay_from_hand
from engine.ww2.parts import Reallocation
from engine.ww2.piles import pay_in_points
from engine.ww2.rulings import Rulings
from engine.ww2.turn import steps_of


def edition(box: Box = NO_BOX, total_war: bool = False) -> Edition:
    """Raises BoxError."""
    return _edition(box, total_war)


@lru_cache(maxsize=2 * CACHED_BOXES)
def _edition(box: Box, total_war: bool) -> Edition:
    contents = _contents(box, total_war)
    base = Edition(
        source=partial(edition, box, total_war),
        total_war=False,
        atlas=contents.atlas,
        rulings=contents.rulings,
        opening_hand=OPENING_HAND,
        opening_discard=3,
        reallocation=Reallocation(contents.rulings.reallocation_cost),
        short_deck=pay_from_hand if contents.rulings.empty_deck_takes_hand else pay_in_points,
        countries=COUNTRIES,
        catalogue=contents.cards,
        turns=tuple(steps_of(country) for country in COUNTRIES),
    )
    if not total_war:
        return base
    from engine.ww2.total_war.edition import expanded

    return expanded(base, contents)


def _contents(box: Box, total_war: bool) -> Contents:
    shipped = Contents(shipped_atlas(), Rulings(), SHIPPED, ())
    if not (box or total_war):
        return shipped
    from engine.ww2.total_war.cards import ADDED

    if not box:
        return shipped._replace(added=ADDED)
    from engine.ww2.boxes.reading import read

    return read(box)
