"""Which figures hold for a game, given its edition and its box."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.contract import Seat
from engine.guide import Influence, Note, Rating, Section
from engine.guide.ww2 import card as card_words
from engine.guide.ww2 import good_play
from engine.guide.ww2.figures import CardFigures, Fact, figures_of, trials
from engine.guide.ww2.words import worth
from engine.reasons.ww2.usage import is_as_shipped
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.editions import edition
from engine.ww2.game import WW2

_HEADING = "Guide: the bots' estimate"
_NO_GUIDE = "This game's box has added or changed this card, or the map, so it has no guide."
_WITHOUT_THE_BOX = Note("Box", "All was measured without the changes that this game's box makes.")


class WW2Guide:
    def __init__(self, game: WW2) -> None:
        self._edition, self._caveats = game.edition, [_WITHOUT_THE_BOX] if game.box else []
        self._figures = figures_of(total_war=game.edition.total_war)
        self._cards = {card.id: card for deck in game.edition.prelude_decks for card in deck}
        self.card_ids: Sequence[str] = tuple(self._cards)
        self._measured = {
            card: self._still_true(card, found) if game.box else found
            for card in self._cards.values()
            if (found := self._figures.cards.get(card.id))
            and (not game.box or is_as_shipped(game.edition, card))
        }

    def _still_true(self, card: Card, found: CardFigures) -> CardFigures:
        """A pairing goes with a war card that the box has changed or taken out."""
        deck = self._edition.regular_decks[card.owner]
        usual = {each.id for each in deck if is_as_shipped(self._edition, each)}
        kept = (c for c in found.conditions if c.fact is not Fact.HOLDS or c.of in usual)
        return replace(found, conditions=tuple(kept))

    def _ranked(self, country: Country) -> list[Card]:
        measured = self._measured
        own = [card for card in measured if card.owner is country]
        return sorted(own, key=lambda card: (-measured[card].worth.value, -measured[card].played))

    def card(self, card_id: str) -> Section | None:
        if not (card := self._cards.get(card_id)):
            return None
        if not (found := self._measured.get(card)):
            return Section("Guide", [Note("", _NO_GUIDE)])
        ranked = self._ranked(card.owner)
        notes = card_words.notes(self._edition, card, found, ranked.index(card) + 1, len(ranked))
        return Section(_HEADING, [*notes, self._in_the_other_edition(card), *self._caveats])

    def _in_the_other_edition(self, card: Card) -> Note:
        total_war = self._edition.total_war
        there = worth(figures_of(total_war=not total_war).cards[card.id].worth.value)
        if total_war:
            return Note("Edition", f"All this is with Total War. Without it, it is worth {there}.")
        text = f"With Total War it is worth {there}"
        if card.bracket:
            expanded = edition(total_war=True).cards[card.owner][card.id]
            return Note("Edition", f"{text}, and reads: {expanded.text()}")
        return Note("Edition", f"{text}.")

    def rating(self, card_id: str) -> Rating | None:
        card = self._cards.get(card_id)
        if not (card and (found := self._measured.get(card))):
            return None
        return Rating(
            worth=_as_chance(found.worth.value),
            error=_as_chance(found.worth.error),
            rank=self._ranked(card.owner).index(card) + 1,
            played=_as_chance(found.played),
            beats=_as_chance(found.beats),
            by_tension=tuple(map(_as_chance, found.by_tension)),
            conditions=tuple(
                Influence(fact.value, of, _as_chance(by)) for fact, of, by in found.conditions
            ),
        )

    def good_play(self) -> list[Section]:
        """Of the cards as they are shipped, since it sums them all up."""
        shipped, figures = edition(total_war=self._edition.total_war), self._figures
        cards = {card: figures.cards[card.id] for deck in shipped.prelude_decks for card in deck}
        first, *rest = good_play.sections(shipped, figures, cards, trials())
        return [first._replace(notes=[*first.notes, *self._caveats]), *rest]

    def rankings(self) -> dict[Seat, Section]:
        return {country.seat: self._ranking(country) for country in COUNTRIES}

    def _ranking(self, country: Country) -> Section:
        dealt = worth(self._figures.countries[country.seat].dealt)
        notes = [Note("", f"The best card on offer is worth {dealt} on average.")]
        for card in self._ranked(country):
            found = self._measured[card]
            dig = ", dig for it" if found.beats >= card_words.WORTH_A_DIG else ""
            text = f"{card.name}, played {found.played}%{dig}"
            notes.append(Note(worth(found.worth.value), text))
        own = [card for card in self._cards.values() if card.owner is country]
        notes += [Note("No guide", card.name) for card in own if card not in self._measured]
        return Section(f"{country.title}: Prelude cards ranked", notes)


def _as_chance(points: float) -> float:
    """From 0 to 1, as in a hint."""
    return round(points / 100, 3)


GUIDE = WW2Guide
