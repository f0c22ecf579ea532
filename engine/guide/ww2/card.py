"""The guide to one card, in words."""

from collections.abc import Callable, Iterator, Sequence

from engine.core.words import listed, one, phrase, plural
from engine.guide import Note
from engine.guide.ww2.figures import ARMED, IN_HAND, SHORT_DECK, CardFigures, Condition, Fact
from engine.guide.ww2.words import STAGES, by_band, with_error, worth
from engine.reasons.ww2.usage import Usage, percent, usage
from engine.ww2.card import Card, Kind
from engine.ww2.countries import BY_SEAT, piece_in
from engine.ww2.edition import Edition
from engine.ww2.spaces import SPACE, the

WORTH_A_DIG = 50  # The percentage of turns in which such a card beats all that is dealt.
_WORTH_TELLING = 0.3  # Of a piece, point or card in one use.


def notes(edition: Edition, card: Card, found: CardFigures, place: int, of: int) -> Iterator[Note]:
    chance = f"{with_error(found.worth)} to your chance of winning, against a wasted turn."
    rank = f"It is number {place} of {of} for {card.owner.short}."
    yield Note("Worth", f"{chance} {rank}")
    yield Note("Played", f"In {found.played}% of the turns in which a good bot could play it.")
    verdict = "Worth digging for" if found.beats >= WORTH_A_DIG else "Not worth digging for"
    yield Note("Dig", f"{verdict}: it beats every card on offer in {found.beats}% of turns.")

    def told(condition: Condition) -> str:
        return f"{_condition(edition, card, condition)} ({worth(condition.change)})"

    in_hand = [each for each in found.conditions if each.fact in IN_HAND]
    others = [each for each in found.conditions if each.fact not in IN_HAND]
    when = phrase(_timing(found.by_tension), _better_and_worse("if", others, told))
    yield Note("When", when or "Neither the tension nor the map makes a clear difference.")
    hand = _better_and_worse("if your opening hand has", in_hand, told)
    yield Note("Hand", hand or "No card of your opening hand makes a clear difference.")
    if card.when and (record := _in_wars(edition, card)):
        yield Note("In war", record)


def _timing(by_tension: Sequence[float]) -> str:
    if not by_tension:
        return ""
    worst, middle, best = sorted(by_tension)
    way, odd = ("Best", best) if best - middle >= middle - worst else ("Weakest", worst)
    return f"{way} {STAGES[by_tension.index(odd)]}: {by_band(by_tension)}."


def _better_and_worse(
    link: str, conditions: Sequence[Condition], told: Callable[[Condition], str]
) -> str:
    ordered = sorted(conditions, key=lambda each: -abs(each.change))
    sides = {
        "Better": [told(each) for each in ordered if each.change > 0],
        "Worse": [told(each) for each in ordered if each.change < 0],
    }
    return phrase(*(f"{way} {link} {listed(some, 'or')}." for way, some in sides.items() if some))


def _condition(edition: Edition, card: Card, condition: Condition) -> str:
    fact, of, _ = condition
    match fact:
        case Fact.HOLDS:
            return edition.cards[card.owner][of].name
        case Fact.HOLDS_KIND:
            return f"any {Kind(of).label}"
        case Fact.SHORT_DECK:
            whose = "your" if BY_SEAT[of] is card.owner else f"the {BY_SEAT[of].adjective}"
            return f"{whose} Prelude deck is down to {SHORT_DECK} cards"
        case Fact.ARMED:
            return f"you have laid {ARMED} Armaments"
    who = {Fact.YOU_IN: "you have", Fact.TEAMMATE_IN: "a teammate has"}.get(fact, "an enemy has")
    return f"{who} {one(piece_in(SPACE[of]).noun)} in {the(SPACE[of])}"


def _in_wars(edition: Edition, card: Card) -> str:
    found = usage(edition, card)
    if found.share_used is None:
        return ""
    verb, wars = "It paid" if card.automatic else "Bots used it", f"the {found.laid} wars"
    if not found.used:
        return f"{verb} in none of {wars} in which it was laid."
    how_often = f"{verb} in {percent(found.share_used)} of {wars} in which it was laid"
    return f"{how_often}, usually in round {found.round}{_brought(found)}."


def _brought(found: Usage) -> str:
    """By one use, on average."""
    gains = (
        (found.points, "score", "point", ""),
        (found.placed, "place", "piece", ""),
        (found.removed, "remove", "piece", ""),
        (found.saved, "save", "piece", ""),
        (found.cards, "cost the enemy", "card", ""),
        (found.income, "gain", "point", " a round"),
    )
    parts = [
        f"{verb} {_about(total / found.uses, noun)}{rate}"
        for total, verb, noun, rate in gains
        if total >= _WORTH_TELLING * found.uses > 0
    ]
    return f", to {listed(parts[:3])}" if parts else ""


def _about(mean: float, noun: str) -> str:
    number = f"{round(mean, 1):g}"
    return f"{number} {noun if number == '1' else plural(noun)}"
