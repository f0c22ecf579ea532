"""Each card's figures, from the turns of self-play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import TypeAlias

import numpy as np

from engine.bots.ww2.hard import _EARLY
from engine.guide.ww2.figures import ARMED, BANDS, SHORT_DECK, Fact, Use
from engine.ww2.card import RESPONSE, STATUS, Card
from engine.ww2.countries import BY_SEAT, COUNTRIES, EVERY_COUNTRY, Country
from engine.ww2.edition import Edition
from engine.ww2.effects.deck import LayFromHand, PutUnderDeck, StatusFromTop
from engine.ww2.effects.fighting import Eliminate
from engine.ww2.effects.placing import Place
from engine.ww2.effects.prelude import Arm, MillPrelude, PlayPreludeHand, PlayPreludeTop
from engine.ww2.spaces import space_ids
from tools.guide.games import Row
from tools.guide.statistics import Column, Games, holds, mean, standing_out

Named: TypeAlias = tuple[Fact, str]

POINTS = 25 * _EARLY  # Of winning chance in an even game, for one of the net's log odds.
_MOST_CONDITIONS = 6
_USES = {
    Use.CARDS: (Arm, LayFromHand, PlayPreludeHand, PlayPreludeTop, PutUnderDeck, StatusFromTop),
    Use.PIECES: (Place, Eliminate),
    Use.DISCARDS: (MillPrelude,),
}


def _parts(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, tuple):
        for each in value:
            yield from _parts(each)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _parts(getattr(value, field.name))


def use_of(card: Card) -> Use:
    if card.is_armament:
        return Use.ARMAMENT
    parts = list(_parts(card.effect))
    fitting = (use for use, kinds in _USES.items() if any(isinstance(p, kinds) for p in parts))
    return next(fitting, Use.POINTS)


def share(cases: Iterable[bool]) -> int:
    """In percent."""
    counted = list(cases)
    return round(100 * sum(counted) / max(1, len(counted)))


def games_of(turns: list[Row]) -> Games:
    return np.array([turn["game"] for turn in turns])


def turns_of(edition: Edition, games: list[Row]) -> list[Row]:
    """With worths in points. An Armament need never be used, so it is never worth less than 0."""
    armaments = {card.id for deck in edition.prelude_decks for card in deck if card.is_armament}

    def worths(turn: Row) -> dict[str, float]:
        found = {card: POINTS * worth for card, worth in turn["worths"].items()}
        return found | {card: max(0.0, found[card]) for card in armaments & found.keys()}

    return [
        turn | {"game": number, "worths": worths(turn), "tenser": POINTS * turn["tenser"]}
        for number, game in enumerate(games)
        for turn in game["turns"]
    ]


def best_dealt(turn: Row) -> float:
    return float(max(turn["worths"][card] for card in turn["dealt"]))


def _facts(edition: Edition, you: Country, turn: Row) -> Iterator[Named]:
    for card in turn["hand"]:
        yield Fact.HOLDS, card
        if (kind := edition.cards[you][card].kind) in (RESPONSE, STATUS):
            yield Fact.HOLDS_KIND, kind.value
    for country, pieces in zip(EVERY_COUNTRY, turn["pieces"], strict=True):
        friend = Fact.YOU_IN if country is you else Fact.TEAMMATE_IN
        for space in space_ids(pieces):
            yield friend if country.team is you.team else Fact.ENEMY_IN, space
    for country in COUNTRIES:
        if turn["decks"][country] <= SHORT_DECK:
            yield Fact.SHORT_DECK, country.seat
    if turn["laid"][you] >= ARMED:
        yield Fact.ARMED, you.seat


def _columns(edition: Edition, you: Country, turns: list[Row]) -> dict[Named, Column]:
    found: dict[Named, Column] = defaultdict(lambda: np.zeros(len(turns)))
    for index, turn in enumerate(turns):
        for fact in _facts(edition, you, turn):
            found[fact][index] = 1
    return dict(found)


def _by_tension(worths: Column, turns: list[Row]) -> list[float]:
    """Nothing, unless the best band is clearly above the worst."""
    bands = [np.array([turn["tension"] in band for turn in turns]) for band in BANDS]
    if not all(band.any() for band in bands):
        return []
    means = [mean(worths[band]).value for band in bands]
    best, worst = bands[int(np.argmax(means))], bands[int(np.argmin(means))]
    both = best | worst
    is_best, ones = best[both, None].astype(float), np.ones((both.sum(), 1))
    return means if holds(worths[both], is_best, ones, games_of(turns)[both])[0] else []


def _clock(turns: list[Row]) -> Column:
    """So that no fact stands out merely for coming late."""
    tensions = np.array([turn["tension"] for turn in turns])
    levels = [tensions == level for level in np.unique(tensions)]
    return np.column_stack([*levels, [turn["turn"] for turn in turns]]).astype(float)


def _only_tells_the_time(named: Named, card: Card) -> bool:
    """So does another's Prelude deck, unless the card attacks it."""
    fact, of = named
    if fact is not Fact.SHORT_DECK or BY_SEAT[of] is card.owner:
        return False
    mills = (each for each in _parts(card.effect) if isinstance(each, MillPrelude))
    return not any(BY_SEAT[of] in each.among for each in mills)


def card_figures(edition: Edition, you: Country, every_turn: list[Row]) -> Row:
    """By id. The error is only that of the sample."""
    columns, found = _columns(edition, you, every_turn), {}
    for card in edition.prelude_decks[you]:
        unplayed = np.array([card.id in turn["worths"] for turn in every_turn])
        turns = [turn for turn in every_turn if card.id in turn["worths"]]
        worths = np.array([turn["worths"][card.id] for turn in turns])
        facts = {name: column[unplayed] for name, column in columns.items()}
        aside = [facts.pop(name) for name in list(facts) if _only_tells_the_time(name, card)]
        given = np.column_stack([_clock(turns), *aside])
        changes = standing_out(worths, facts, given, games_of(turns), _MOST_CONDITIONS)
        offered = [t for t in turns if card.id in (*t["dealt"], *t["dug"], *t["last_offers"])]
        figures = {
            "use": use_of(card).value,
            "worth": mean(worths, games_of(turns)),
            "by_tension": _by_tension(worths, turns),
            "played": share(turn["played"] == card.id for turn in offered),
            "beats": share(
                turn["worths"][card.id] > best_dealt(turn)
                for turn in turns
                if card.id not in turn["dealt"]
            ),
            "conditions": [[fact.value, of, change] for (fact, of), change in changes.items()],
        }
        found[card.id] = {key: value for key, value in figures.items() if value != []}
    return found
