"""All that can be looked up: cards, rules, places, and decks as far as a player has seen them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import Any

from engine.core.box import CACHED_BOXES
from engine.core.contract import CardInfo, Seat
from engine.core.names import fold
from engine.core.words import capital, counted
from engine.guide import TITLE, Guide, overview
from engine.scenarios import SCENARIOS
from tui.drawing.text import Row
from tui.screens.base import Subject
from tui.widgets import manual
from tui.widgets.guide import guide_rows
from tui.widgets.presenter import Presenter, presenter_for


@dataclass(frozen=True, slots=True)
class Topic:
    kind: str
    name: str
    about: Callable[[], list[Row]]
    names: tuple[str, ...]  # Folded, as its `words` are.
    words: str = ""
    rule: str = ""

    def rank(self, text: str) -> int | None:
        """Lowest for the best match."""
        wanted = fold(text)
        if text.strip().upper() == self.rule or (wanted in self.names and not self.rule):
            return 0
        if any(name.startswith(wanted) for name in self.names):
            return 1
        if any(wanted in name for name in self.names):
            return 2
        return 3 if all(fold(word) in self.words for word in text.split()) else None


def _card_rows(presenter: Presenter[Any], card: CardInfo) -> list[Row]:
    rows = manual.card_rows(card, presenter.game.seat_names)
    guided = presenter.guide.card(card.id) if presenter.guide else None
    return [*rows, [], *guide_rows([guided])] if guided else rows


def _guide(presenter: Presenter[Any], guide: Guide) -> Iterator[Topic]:
    def ranking(seat: Seat) -> list[Row]:
        return guide_rows([guide.rankings()[seat]])

    words = fold("guide good prelude play strategy advice tips digging tension discarding")
    yield Topic("guide", TITLE, lambda: guide_rows(overview(guide)), (fold(TITLE),), words)
    for seat in presenter.game.seats:
        name = f"{presenter.game.seat_names[seat]}, cards ranked"
        words = fold(f"guide {name} {presenter.short_names[seat]} best prelude")
        yield Topic("guide", name, partial(ranking, seat), (), words)


def _cards(presenter: Presenter[Any], cards: Sequence[CardInfo]) -> Iterator[Topic]:
    decks_with = Counter(card.id for card in cards)
    for card in {(card.name, card.text): card for card in reversed(cards)}.values():
        shared = decks_with[card.id] > 1
        shown = replace(card, owner="", copies=1) if shared else card
        about = partial(_card_rows, presenter, shown)
        names = (fold(card.name), fold(card.id))
        yield Topic("card", card.name, about, names, fold(f"{card.name} {card.kind} {card.text}"))


@lru_cache(CACHED_BOXES)
def _rules(page: str, changed: tuple[tuple[str, tuple[str, ...]], ...]) -> list[Topic]:
    def about(section: str, row: Row) -> list[Row]:
        return [[(f"{manual.title(page)}: {section}", "dim")], [], row]

    topics = []
    for section, row in manual.numbered(page, dict(changed)):
        number, text = row[0][0], "".join(words for words, _ in row)
        names = (fold(number), *(fold(words) for words, style in row[1:] if "bold" in style))
        words = fold(f"{section} {text}")
        topics.append(Topic("rule", text, partial(about, section, row), names, words, number))
    return topics


def _places(subject: Subject) -> Iterator[Topic]:
    presenter = subject.presenter

    def about(place: str) -> list[Row]:
        return [presenter.describe_place(subject.view, subject.seat, place), *presenter.ways(place)]

    for place_id, place in sorted(presenter.places.items(), key=lambda item: fold(item[1].name)):
        names = tuple(map(fold, (place.name, *place.aliases)))
        yield Topic("place", place.name, partial(about, place_id), names)


def _deck_rows(subject: Subject, cards: Sequence[CardInfo]) -> list[Row]:
    presenter, unseen, seen = subject.presenter, list[Row](), list[Row]()
    total = left = 0
    for card in cards:
        copies, out = presenter.accounted_for(subject.view, card)
        hidden = max(0, copies - out)
        total, left = total + copies, left + hidden
        for rows, count, style in ((unseen, hidden, "text"), (seen, copies - hidden, "dim")):
            if count:
                rows.append([(f" {card.name} ×{count}" if count > 1 else f" {card.name}", style)])
    heading: Row = [(f"Not yet seen: {left} of {counted(total, 'card')}", "bold lit")]
    return [heading, *unseen, *([[], [("Seen", "bold lit")], *seen] if seen else [])]


def _decks(subject: Subject, cards: Sequence[CardInfo]) -> Iterator[Topic]:
    game = subject.presenter.game
    decks = dict.fromkeys((card.owner, card.deck) for card in cards)
    for owner, deck in sorted(decks, key=lambda each: each[1] == "prelude"):
        own = [card for card in cards if (card.owner, card.deck) == (owner, deck)]
        kind = "Prelude deck" if deck == "prelude" else "deck"
        name = (
            f"{game.seat_names[owner]}, {kind}"
            if owner in game.seats
            else f"{capital(own[0].kind)} deck"
        )
        short = subject.presenter.short_names.get(owner, "")
        about = partial(_deck_rows, subject, own)
        yield Topic("deck", name, about, (fold(name),), fold(f"{name} {short} unseen"))


def topics(subject: Subject) -> list[Topic]:
    presenter = subject.presenter
    cards = presenter.game.cards(subject.options)
    box, notes = presenter.game.box, presenter.game.changed_rules()
    changed = tuple((number, tuple(each)) for number, each in notes.items())
    rules = [topic for page in presenter.rule_pages for topic in _rules(page, changed)]
    if box:
        rules.append(Topic("box", box.title, presenter.box_rows, (fold(box.title), "box")))
    named = sorted(_cards(presenter, cards), key=lambda topic: topic.names)
    guide = _guide(presenter, presenter.guide) if presenter.guide else ()
    return [*guide, *_decks(subject, cards), *named, *_places(subject), *rules]


@cache
def all_topics() -> list[Topic]:
    """For when no game is on screen: those of the fullest game of each family.

    The guide and its cards are those of the usual practice round, which has no expansion.
    """
    found: dict[tuple[str, str], Topic] = {}
    for practice in (each for each in SCENARIOS.values() if each.leads_to):
        usual, whole = presenter_for(practice), SCENARIOS[practice.leads_to or ""]
        options = tuple(each for each in whole.options if each == "total-war")
        presenter = presenter_for(whole, options)
        view = presenter.game.view(presenter.game.setup(options, 0), ())
        guide = usual.guide
        guided = (*_guide(usual, guide), *_cards(usual, usual.game.cards(()))) if guide else ()
        instead = {(each.name, each.names): each for each in guided}
        for topic in topics(Subject(presenter, view, None, options)):
            found.setdefault(
                (topic.name, topic.words), instead.get((topic.name, topic.names), topic)
            )
    return [topic for topic in found.values() if topic.kind != "deck"]
