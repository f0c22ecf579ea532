"""What good Prelude play looks like. Each claim, and the way it points, follows from a figure."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean, median

from engine.core.words import capital
from engine.guide import Note, Section
from engine.guide.ww2.figures import (
    BANDS,
    GOOD,
    IN_HAND,
    POOR,
    CardFigures,
    Check,
    Figures,
    Trials,
    Use,
)
from engine.guide.ww2.words import by_band, with_error, worth
from engine.reasons.ww2.usage import usage
from engine.ww2.card import Card
from engine.ww2.countries import BY_SEAT
from engine.ww2.edition import Edition

_USES = {
    Use.CARDS: "Extra cards",
    Use.PIECES: "Pieces",
    Use.ARMAMENT: "Armaments",
    Use.POINTS: "Points",
    Use.DISCARDS: "Discards",
}
_WHICH = {
    Use.CARDS: "cards that lay, play or draw other cards",
    Use.PIECES: "cards that place or remove a piece",
    Use.ARMAMENT: "cards laid face down for the war",
    Use.POINTS: "cards that only score, and pacts",
    Use.DISCARDS: "cards that make an enemy discard Prelude cards",
}
_OFTEN = 0.5  # Of the wars in which an Armament was laid.

Measured = Mapping[Card, CardFigures]


def sections(edition: Edition, figures: Figures, cards: Measured, trials: Trials) -> list[Section]:
    return [
        Section("Good Prelude play", list(_introduction(edition, figures, cards))),
        Section("Digging", list(_digging(figures))),
        Section("Tension", list(_tension(figures))),
        Section("Kinds of card", list(_kinds(edition, cards))),
        Section("Checked in wars", list(_checks(edition, trials))),
    ]


def _prose(text: str) -> Note:
    return Note("", text)


def _introduction(edition: Edition, figures: Figures, cards: Measured) -> Iterator[Note]:
    game = "with Total War" if edition.total_war else "without Total War"
    yield _prose(
        f"All this is the bots' estimate, from {figures.preludes} Preludes that they played "
        f"{game}. A worth of +5% turns an even game into a 55% chance of winning."
    )
    turns = fmean(each.turns for each in figures.countries.values())
    worths = sorted((each.worth.value for each in cards.values()), reverse=True)
    best = worths[: len(worths) // 10]
    yield _prose(
        f"You get only about {turns:.0f} turns, and a few cards do most of the work: the best "
        f"{len(best)} are worth {worth(fmean(best))} on average, and half of all cards "
        f"{worth(median(worths))} or less."
    )


def _digging(figures: Figures) -> Iterator[Note]:
    yield _prose(
        "To dig is to discard the top of your Prelude deck and see the next card. It costs no "
        "turn, only cards that you may miss later. Each gain is over the best card first on offer."
    )
    for label, kind, when in (
        ("Poor offer", "poor", f"With nothing worth +{POOR}%"),
        ("Good offer", "good", f"With +{GOOD}% or more at hand"),
        ("Early", "early", f"Up to tension {BANDS[0][-1]}"),
        ("Late", "late", f"From tension {BANDS[-1][0]}"),
    ):
        digs, gain = figures.digging[kind]
        text = f"{when}, good bots dig in {digs}% of turns, and gain {with_error(gain)}."
        yield Note(label, text)
    gains = {seat: each.digging.gain.value for seat, each in figures.countries.items()}
    yield Note("Who gains", f"{_by_country(gains)}.")
    thrown, kept = map(worth, figures.top_worths)
    yield Note(
        "Next hand",
        f"After their play they discard the top card in {figures.tops_thrown}% of turns. Such a "
        f"card is worth {thrown} on average, and one that they keep {kept}.",
    )


def _by_country(values: Mapping[str, float]) -> str:
    ranked = sorted(values, key=lambda seat: -values[seat])
    return ", ".join(f"{BY_SEAT[seat].brief} {worth(values[seat])}" for seat in ranked)


def _tension(figures: Figures) -> Iterator[Note]:
    for_the_axis = [each.value for each in figures.tension]
    is_axis = fmean(for_the_axis) > 0
    hasty, patient = ("Axis", "Allies") if is_axis else ("Allies", "Axis")
    yield _prose(
        f"A short Prelude suits the {hasty}, and a long one the {patient}. A card's worth already "
        "includes its tension."
    )
    gains = by_band([each if is_axis else -each for each in for_the_axis])
    yield Note("When", f"One more gives the {hasty} {gains}.")
    own = {seat: each.tension.value for seat, each in figures.countries.items()}
    yield Note("Who", f"One more, in your own turn: {_by_country(own)}.")


def _kinds(edition: Edition, cards: Measured) -> Iterator[Note]:
    def mean_of(some: Iterable[Card]) -> float:
        return fmean(cards[card].worth.value for card in some)

    groups = {use: [card for card in cards if cards[card].use is use] for use in Use}
    for use in sorted(filter(groups.get, Use), key=lambda use: -mean_of(groups[use])):
        own, best = groups[use], max(groups[use], key=lambda card: cards[card].worth.value)
        yield Note(
            _USES[use],
            f"{worth(mean_of(own))} on average, for the {len(own)} {_WHICH[use]}. The best is "
            f"{best.name}, {worth(cards[best].worth.value)}.",
        )
    shares = {card: usage(edition, card).share_used for card in groups[Use.ARMAMENT]}
    often = [card for card, share in shares.items() if share is not None and share >= _OFTEN]
    seldom = [card for card, share in shares.items() if share is not None and share < _OFTEN]
    if often and seldom:
        yield Note(
            "Use in war",
            f"Armaments that get used in most wars are worth {worth(mean_of(often))} on average, "
            f"and the others {worth(mean_of(seldom))}.",
        )
    paired = [c for c in cards if any(each.fact in IN_HAND for each in cards[c].conditions)]
    text = f"The bots see a clear pairing with the opening hand for {len(paired)} cards."
    yield Note("Your hand", text)


def _checks(edition: Edition, trials: Trials) -> Iterator[Note]:
    game = ", all without Total War" if edition.total_war else ""
    yield _prose(
        f"Bots played {trials.wars:,} wars to the end{game}, half of them after Prelude cards that "
        "were picked by lot. Pairings with the hand or the map are too small to check in this way."
    )
    checks = trials.checks
    yield Note("Ranking", _checked("playing cards that the guide rates higher", checks["ranking"]))
    yield Note(
        "Digging", _checked("a side that digs, against one that never does", checks["digging"])
    )
    yield Note("Tension", _checked("one more at the start, for the Axis", checks["tension"]))
    for use in Use:
        yield Note(_USES[use], _checked("one in place of another kind", checks[use]))


def _checked(what: str, check: Check) -> str:
    (value, error), expected = check.found, check.expected
    if abs(value - expected) > error:
        verdict = f"so the estimate is too {'low' if value > expected else 'high'}"
    else:
        verdict = "which agrees" if abs(value) > error else "too close to 0 to tell"
    return (
        f"{capital(what)}: {worth(expected)} expected, {with_error(check.found)} found, {verdict}."
    )
