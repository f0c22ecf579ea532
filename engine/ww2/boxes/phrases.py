"""The phrases in which a box says what a card does, when, on what condition and at what cost.

They are worded as the cards' own texts are, so that one can be copied from a card like it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import Generic, NamedTuple, TypeVar

from engine.core.errors import BadInputError
from engine.core.fields import shown
from engine.core.names import Names, fold
from engine.ww2 import triggers
from engine.ww2.boxes.blanks import FURTHEST, MOST, MOST_TIMES, WHO, in_team_order, within
from engine.ww2.card import ARMAMENT, BASIC, BOLSTER, ECONOMIC, EVENT, RESPONSE, STATUS, Kind
from engine.ww2.costs import AnArmy, FromDeck, FromHand, ThisCard
from engine.ww2.countries import ARMY, COUNTRIES, NAVY, Country
from engine.ww2.effects.control import AnyOrder, ForEach, If, InOrder, also, then, up_to
from engine.ww2.effects.deck import Draw
from engine.ww2.effects.economy import ForceDiscard, Mill, Score
from engine.ww2.effects.fighting import Battle, Eliminate, EliminateIt, Save, Shield
from engine.ww2.effects.other_cards import Cancel, PlayFromHand
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.prelude import MillPrelude
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.parts import ATTACKER, YOU, Condition, Cost, Effect, Party, When
from engine.ww2.selectors import (
    ANYWHERE,
    HERE,
    Has,
    HasNo,
    Near,
    Outside,
    Pieces,
    Where,
    as_tuple,
    at,
)
from engine.ww2.spaces import IDS, SPACE_LOOKUP
from engine.ww2.total_war.costs import AnAirForce, AStatus, ShownFromHand
from engine.ww2.total_war.flying import Deploy
from engine.ww2.total_war.selectors import PACIFIC, air_forces
from engine.ww2.total_war.triggers import AIR_START, YOU_DISCARDED, Deployed

T = TypeVar("T")

LONGEST = 200

_MULTIPLIED = Score, Mill, ForceDiscard, MillPrelude, Draw, InOrder

_SLOTS = {
    "WHERE": r"(?: (there|(?:in|next to|within|1 to|outside) .+?))?",
    # A list of spaces has commas too, so this is the one before a verb.
    "THEN": r"(?:: ?|, (?=(?:you )?score "
    r"|(?:build|recruit|battle|eliminate|deploy|draw|play|it|that|up to) |[^,]+ discards ))",
    "NOUN": r"(army|navy)",
    "N": r"([0-9]{1,3})",
}
_PIECES = re.compile(
    r"(your |an? )?(supplied )?(?:(.+?) )??(army|armies|navy|navies|pieces?|air forces?)"
    + _SLOTS["WHERE"],
    re.IGNORECASE,
)
_KINDS = Names(
    "kind of card",
    (
        (kind, (kind.label, kind))
        for kind in (BASIC, EVENT, ECONOMIC, STATUS, RESPONSE, BOLSTER, ARMAMENT)
    ),
)


class Phrase(NamedTuple, Generic[T]):
    example: str
    pattern: str  # Each of its groups is an argument of `make`.
    make: Callable[..., T]


def _read(what: str, phrases: Sequence[Phrase[T]], written: str) -> T:
    if len(written) > LONGEST:
        raise BadInputError(f"a phrase has at most {LONGEST} characters")
    text = " ".join(written.split()).rstrip(".")
    for _, pattern, make in phrases:
        spelt_out = re.sub("WHERE|THEN|NOUN|N", lambda slot: _SLOTS[slot[0]], pattern)
        if found := re.fullmatch(spelt_out, text, re.IGNORECASE):
            return make(*(each or "" for each in found.groups()))
    (like,) = get_close_matches(text, [each.example for each in phrases], 1, 0)
    raise BadInputError(f"{shown(text)} is no {what} that a box can give. Word it like {like!r}")


def _number(digits: str, most: int = MOST) -> int:
    if not 1 <= int(digits) <= most:
        raise BadInputError(f"expected a number from 1 to {most}, not {digits}")
    return int(digits)


def _listed(text: str) -> list[str]:
    return re.split(r",? or |, ?", text, flags=re.IGNORECASE)


def _area(text: str) -> Where:
    if special := {"thatspace": HERE, "apacificsea": PACIFIC}.get(fold(text)):
        return special
    return at(*dict.fromkeys(IDS[SPACE_LOOKUP.find(name)] for name in _listed(text)))


PLACES: Sequence[Phrase[Where]] = (
    Phrase("in or next to Moscow", "in or next to (.+)", lambda area: Near(_area(area))),
    Phrase("in Canada, India or Australia", "in (.+)", _area),
    Phrase("next to that space", "next to (.+)", lambda area: Near(_area(area), 1, False)),
    Phrase(
        "within 2 spaces of Japan",
        "within N spaces? of (.+)",
        lambda steps, area: Near(_area(area), _number(steps, FURTHEST)),
    ),
    Phrase(
        "1 to 2 spaces from Italy",
        "1 to N spaces? from (.+)",
        lambda steps, area: Near(_area(area), _number(steps, FURTHEST), False),
    ),
    Phrase("outside Italy", "outside (.+)", lambda area: Outside(_area(area))),
    Phrase("there", "there", lambda: HERE),
)


def _where(text: str) -> Where:
    return _read("place", PLACES, text) if text else ANYWHERE


def _countries(text: str) -> tuple[Country, ...]:
    return in_team_order(each for name in _listed(text) for each in WHO.find(name))


def _players(text: str) -> tuple[Country, ...]:
    countries = _countries(text)
    for minor in (each for each in countries if each not in COUNTRIES):
        raise BadInputError(f"{minor.the} has no cards and no turn (T27)")
    return countries


def _player(text: str) -> Party:
    if fold(text) == "attacker":
        return ATTACKER
    first, *more = _players(text)
    if more or text == "it":  # On a card that is the country picked, not IT for Italy.
        raise BadInputError(f"expected one country, not {shown(text)}")
    return first


def _pieces(text: str, where: str = "", *, own: bool = False) -> Pieces:
    """With `own`, pieces that are not said to be anybody's are yours."""
    found = _PIECES.fullmatch(text)
    if not found or text.casefold().startswith("the "):
        raise BadInputError(f"expected a piece, such as 'an Axis army in Italy', not {shown(text)}")
    article, supplied, whose, noun, place = (each or "" for each in found.groups())
    if not (whose or own or fold(article) == "your"):
        raise BadInputError(f"say whose {noun} it is, as in 'your {noun}' or 'an Axis {noun}'")
    owners, area = as_tuple(_countries(whose)) if whose else (YOU,), _where(where or place)
    kind = fold(noun)[:3]
    if kind == "air":
        return air_forces(owners, area)
    return Pieces(owners, {"arm": ARMY, "nav": NAVY}.get(kind), area, bool(supplied))


def _placing(how: str, whose: str, noun: str, where: str) -> Effect:
    place = Build if fold(how) == "build" else Recruit
    return place(
        ARMY if fold(noun) == "army" else NAVY, _where(where), _countries(whose) if whose else YOU
    )


def _for_each(yours: str, pieces: str, text: str) -> Effect:
    each = in_order(_effects(text))
    parts = (part for part in within(each) if isinstance(part, Effect))
    if not all(isinstance(part, _MULTIPLIED) for part in parts):
        raise BadInputError("'for each' multiplies only points, discards and draws")
    return ForEach(_pieces(pieces, own=bool(yours)), each)


def _up_to(times: str, text: str) -> Effect:
    action, count = _read("effect", EFFECTS, text), _number(times or "2", MOST_TIMES)
    if not isinstance(action, OnSpace):
        raise BadInputError(
            "'up to' repeats only a build, recruit, battle, elimination or deployment"
        )
    return up_to(count, action) if count > 1 else action


EFFECTS: Sequence[Phrase[Effect]] = (
    Phrase(
        "if you have an army in Italy, score 1 point",
        "if (.+?)THEN(.+)",
        lambda test, text: If(condition(test), in_order(_effects(text))),
    ),
    Phrase(
        "for each of your navies, score 1 point", "for each (of your )?(.+?)THEN(.+)", _for_each
    ),
    Phrase("up to 3 times, battle on land", "up to (?:twice|N times?)[,:] ?(.+)", _up_to),
    Phrase("recruit an army in the Balkans", "(build|recruit) an? (?:(.+?) )??NOUNWHERE", _placing),
    Phrase(
        "battle at sea next to Japan",
        "battle (on land|at sea)WHERE",
        lambda ground, where: Battle(ARMY if fold(ground) == "onland" else NAVY, _where(where)),
    ),
    Phrase("eliminate it", "eliminate it", EliminateIt),
    Phrase(
        "eliminate an Axis army in China", "eliminate (.+)", lambda prey: Eliminate(_pieces(prey))
    ),
    Phrase("deploy an air force", "deploy an air forceWHERE", lambda where: Deploy(_where(where))),
    Phrase("score 2 points", "(?:you )?score N(?: points?)?", lambda n: Score(_number(n))),
    Phrase(
        "the UK discards 2 from its deck",
        "(.+) discards N(?: cards?)? from its deck",
        lambda who, n: Mill(_player(who), _number(n)),
    ),
    Phrase(
        "the attacker discards 1 from hand",
        "(.+) discards N(?: cards?)? from (?:its )?hand",
        lambda who, n: ForceDiscard(_player(who), _number(n)),
    ),
    Phrase(
        "Japan discards 2 from its Prelude deck",
        "(?:each )?(.+?)(?: country)? discards N(?: cards?)? from its prelude deck",
        lambda who, n: MillPrelude(_players(who), _number(n)),
    ),
    Phrase("draw 1 card", "draw N(?: cards?)?", lambda n: Draw(_number(n))),
    Phrase("play a card from your hand", "play a card from your hand", PlayFromHand),
    Phrase("it cannot be removed this turn", "it cannot be removed this turn", Shield),
    Phrase("it survives that battle", "it survives that battle", Save),
    Phrase("that card has no effect", "that card has no effect", Cancel),
)

CONDITIONS: Sequence[Phrase[Condition]] = (
    Phrase("you have no navy", "you have no (.+)", lambda some: HasNo(_pieces(some, own=True))),
    Phrase(
        "you have 2 or more armies next to the North Sea",
        "you have (?:N or more )?(.+)",
        lambda n, some: Has(_pieces(some, own=True), _number(n or "1")),
    ),
    Phrase(
        "there is an Allied navy in the North Sea",
        "there (?:is|are) (?:N or more )?(?!no )(.+)",
        lambda n, some: Has(_pieces(some), _number(n or "1")),
    ),
    Phrase(
        "no Allied army is in Hawaii",
        "(?:there is )?no (.+?)(?: isWHERE)?",
        lambda some, where: HasNo(_pieces(some, where)),
    ),
)

_OWN_TURN = (
    triggers.TURN_START,
    triggers.PLAY_START,
    AIR_START,
    triggers.SUPPLY_START,
    triggers.VICTORY_START,
    triggers.DISCARD_START,
    triggers.DRAW_START,
    triggers.ANY_TIME,
    triggers.INSTEAD_OF_PLAYING,
    triggers.SCORING,
    YOU_DISCARDED,
    triggers.EconomicWarfareOnYou(),
)


def _just(when: When) -> Phrase[When]:
    return Phrase(when.text(), when.text().lower(), lambda: when)


def _kinds(text: str) -> tuple[Kind, ...]:
    return tuple(dict.fromkeys(map(_KINDS.find, _listed(text))))


MOMENTS: Sequence[Phrase[When]] = (
    *map(_just, _OWN_TURN),
    Phrase(
        "when you build a navy in a Pacific sea",
        "when you build (.+)",
        lambda some: triggers.Built(_pieces(some, own=True)),
    ),
    Phrase(
        "when an Axis army is built or recruited in India",
        "when (.+) is built( or recruited)?WHERE",
        lambda some, recruited, where: triggers.Built(_pieces(some, where), bool(recruited)),
    ),
    Phrase(
        "when you deploy or marshal your air force",
        "when you deploy or marshal (?:your|an) air forceWHERE",
        lambda where: Deployed(air_forces(YOU, _where(where))),
    ),
    Phrase(
        "when your army is battled",
        "when (.+) is battled",
        lambda some: triggers.Battled(_pieces(some)),
    ),
    Phrase(
        "after you battle on land in China",
        "after you battle( on land| at sea)?WHERE",
        lambda ground, where: triggers.YouBattled(
            {"onland": ARMY, "atsea": NAVY}.get(fold(ground)), _where(where)
        ),
    ),
    Phrase(
        "when your supplied navy would be removed",
        "when (.+) would be removed",
        lambda some: triggers.AboutToBeRemoved(_pieces(some)),
    ),
    Phrase(
        "after your army in Ukraine is removed",
        "after (.+) is removed( by battle)?",
        lambda some, by_battle: triggers.Removed(_pieces(some), bool(by_battle)),
    ),
    Phrase(
        "when you play a basic or Event card in your Play step",
        "when you play an? (.+) card( in your play step)?",
        lambda kinds, step: triggers.YouPlay(_kinds(kinds), as_play_step_card=bool(step)),
    ),
    Phrase(
        "when an Axis Economic Warfare card is played",
        "when an? (.+) economic warfare card is played",
        lambda who: triggers.EconomicWarfareBy(_players(who)),
    ),
    Phrase(
        "after a German Status is used",
        "(when|after) an? (.+) (status|response|bolster|armament) is used",
        lambda when, who, kind: triggers.CardUsed(
            _KINDS.find(kind), _players(who), in_time_to_cancel=fold(when) == "when"
        ),
    ),
)


def costs(basics: Mapping[str, str]) -> Sequence[Phrase[Cost]]:
    """`basics` has the name of each basic card, by id."""
    lookup = Names("basic card", ((each, (name, each)) for each, name in basics.items()))

    def named(text: str) -> Cost:
        first, *others = cards = dict.fromkeys(map(lookup.find, _listed(text)))
        names = tuple(basics[each] for each in cards)
        return ShownFromHand(names=names) if others else ThisCard(first, names[0])

    return (
        Phrase(
            "2 cards from your deck",
            "N(?: cards?)? from (?:your )?deck",
            lambda n: FromDeck(_number(n)),
        ),
        Phrase(
            "1 card from hand", "N(?: cards?)? from (?:your )?hand", lambda n: FromHand(_number(n))
        ),
        Phrase(
            "a Response card from hand",
            "an? (event|economic warfare|status|response|bolster) card from (?:your )?hand",
            lambda kind: ShownFromHand(_KINDS.find(kind)),
        ),
        Phrase("an army from the map", "an army from the map", AnArmy),
        Phrase("an air force from the map", "an air force from the map", AnAirForce),
        Phrase("a Status from your table", "a status from your table", AStatus),
        Phrase("a Build Army or Land Battle", "an? (.+)", named),
    )


def _effects(text: str) -> list[Effect]:
    parts = re.split(r",? then ", text, flags=re.IGNORECASE)
    return [_together(re.split(" and ", part, flags=re.IGNORECASE)) for part in parts]


def _together(texts: list[str]) -> Effect:
    """B69: "and" leaves the order to the player, where there is one to choose."""
    parts = [_read("effect", EFFECTS, text) for text in texts]
    aimed = tuple(part for part in parts if isinstance(part, OnSpace))
    if len(parts) == 1:
        return parts[0]
    return AnyOrder(aimed) if len(aimed) == len(parts) else also(*parts)


def in_order(effects: Sequence[Effect]) -> Effect:
    return then(*effects) if effects[1:] else effects[0]


def effect(text: str) -> Effect:
    is_one = len(text) > LONGEST or re.match(r"\s*(if|for each) ", text, re.IGNORECASE)
    return _read("effect", EFFECTS, text) if is_one else in_order(_effects(text))


def condition(text: str) -> Condition:
    return _read("condition", CONDITIONS, text)


def moment(text: str) -> When:
    return _read("moment", MOMENTS, text)


def cost(basics: Mapping[str, str], text: str) -> Cost:
    return _read("cost", costs(basics), text)
