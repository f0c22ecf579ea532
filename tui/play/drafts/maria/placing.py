"""Picking a city for a hussar, a retreat or a piece that comes back: which are lettered first."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from engine.core.contract import Choice, Prompt
from engine.maria.queries.overlays import with_hussar
from engine.maria.view import View
from tui.play.drafts.base import DraftContext, MoveDraft
from tui.play.drafts.placing import PlaceDraft
from tui.play.geometry import distance


def own_cities(draft: MoveDraft) -> tuple[str, ...]:
    """Where the generals of the draft's power stand."""
    pieces = (each for each in draft.view.pieces.values() if each.power == draft.power)
    return tuple(piece.city for piece in pieces if piece.city and piece.rank)


def _distance(draft: MoveDraft, choice: Choice, near: Iterable[str]) -> float:
    places = draft.context.places
    here = places[choice.place or ""].at
    return min((distance(here, places[city].at) for city in near), default=0)


def nearest(draft: MoveDraft, choice: Choice) -> tuple[float, ...]:
    place = draft.prompt.place
    return (_distance(draft, choice, [place] if place else own_cities(draft)),)


def least_protecting(draft: MoveDraft, choice: Choice) -> tuple[float, ...]:
    """For the end of the loser's retreat."""
    after: View = draft.preview(choice.id).view
    guarded = [each for each in after.fortresses.values() if each.protectors]
    return sum(bool(each.question) for each in guarded), len(guarded), *nearest(draft, choice)


def best_supplying(draft: MoveDraft, choice: Choice) -> tuple[float, ...]:
    after: View = draft.preview(choice.id).view
    prices = [each.supply for each in after.pieces.values() if each.power == draft.power]
    return prices.count(None), sum(filter(None, prices)), *nearest(draft, choice)


def _costliest(draft: MoveDraft, choice: Choice) -> tuple[float, ...]:
    pieces = draft.view.pieces.values()
    others = (each.city for each in pieces if each.city and each.power != draft.power)
    tolls = with_hussar(draft.view, choice.place or "")
    return -sum(tolls.values()), _distance(draft, choice, others)


class HussarDraft(PlaceDraft):
    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt, rank=_costliest)

    @cached_property
    def in_vain(self) -> bool:
        """Two may cost what neither does alone, so it is tried with one on every city."""
        cities = (target.place for target in self.targets)
        everywhere = replace(self.view, hussars=(*self.view.hussars, *cities)).of(self.view.edition)
        return bool(self.aim and not with_hussar(everywhere, self.aim))

    def finish(self, choice: Choice) -> None:
        """Cards are drawn next, so it cannot be undone."""
        wasted = self.aim and not (self.view.hussars or self.in_vain)
        warning = "no hussar has been placed" if wasted else ""
        self.send_unless_doubtful([choice.id], warning, "end the stage")
