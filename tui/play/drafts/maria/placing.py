"""Picking a city for a hussar, a retreat or a piece that comes back: which are lettered first."""

from collections.abc import Iterable
from dataclasses import replace

from engine.core.contract import Choice, Prompt
from engine.maria.queries.overlays import hussar_pairs, with_hussar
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


class HussarDraft(PlaceDraft):
    """Only the cities that cost the enemy something have letters, the costliest first."""

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        view: View = context.view
        cities = [choice.place for choice in prompt.choices if choice.place]
        already = sum(each.supply or 0 for each in view.pieces.values())
        tolls = {city: sum(with_hussar(view, city).values()) - already for city in cities}
        self.pairs = {} if view.hussars else hussar_pairs(view, (c for c in cities if not tolls[c]))

        def costliest(draft: MoveDraft, choice: Choice) -> tuple[float, ...]:
            city, pieces = choice.place or "", view.pieces.values()
            others = (each.city for each in pieces if each.city and each.power != draft.power)
            return -tolls[city], city not in self.pairs, _distance(draft, choice, others)

        super().__init__(context, prompt, rank=costliest)
        count = sum(bool(tolls[city]) or city in self.pairs for city in cities)
        self.costly = self.targets[:count]
        self.targets[count:] = [replace(each, letter="") for each in self.targets[count:]]
        self.aimed = next(iter(self.targets), None)

    def finish(self, choice: Choice) -> None:
        """Cards are drawn next, so it cannot be undone."""
        wasted = self.costly and not self.view.hussars
        warning = "no hussar has been placed" if wasted else ""
        self.send_unless_doubtful([choice.id], warning, "end the stage")
