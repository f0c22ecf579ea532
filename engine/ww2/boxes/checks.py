"""What would keep a box's card from working, or a game with it from ending."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.core.words import listed, one
from engine.ww2 import triggers
from engine.ww2.boxes.blanks import PARTS, within
from engine.ww2.card import ECONOMIC, EVENT, HISTORY, STATUS, Card
from engine.ww2.costs import AnArmy
from engine.ww2.countries import ARMY, MINORS, Country, Piece
from engine.ww2.effects.economy import ChangeDiscards
from engine.ww2.effects.fighting import Battle, Eliminate, EliminateIt, Save, Shield
from engine.ww2.effects.other_cards import (
    Cancel,
    DiscardIt,
    PlayFromDiscards,
    PlayFromHand,
    ReturnToDeck,
)
from engine.ww2.effects.placing import Build, Place, RecruitInstead
from engine.ww2.effects.prelude import (
    Arm,
    BuildForPreludeCard,
    GiveUpPreludeCards,
    MillPrelude,
    PlayPreludeHand,
    PlayPreludeTop,
)
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.parts import ATTACKER
from engine.ww2.selectors import HERE, Named, Pieces, as_tuple
from engine.ww2.spaces import members, the
from engine.ww2.total_war.costs import AnAirForce
from engine.ww2.total_war.effects import BuildThen, Escort
from engine.ww2.total_war.flying import Deploy, DownTheVictor
from engine.ww2.total_war.recovering import ScoreDiscarded
from engine.ww2.total_war.standing import SharedSupply
from engine.ww2.total_war.triggers import AIR_START, YOU_DISCARDED, ShotDown
from engine.ww2.windows import Window

_PLACED = Window.WAS_BUILT, Window.WAS_RECRUITED
_REMOVAL = Window.ABOUT_TO_BE_REMOVED, Window.WAS_REMOVED
_BATTLE = Window.BATTLE_NAMED, Window.BATTLED, Window.HAS_BATTLED
_OF_A_CARD = Window.CARD_PLAYED, Window.CARD_ANNOUNCED, Window.CARD_USED
_IN_A_SPACE = *_PLACED, *_REMOVAL, *_BATTLE, Window.DEPLOYED
_OF_THE_PRELUDE = (
    Arm,
    BuildForPreludeCard,
    GiveUpPreludeCards,
    MillPrelude,
    PlayPreludeHand,
    PlayPreludeTop,
)

_NEEDS: Sequence[tuple[Any, tuple[Window, ...], str]] = (
    (Shield, (*_PLACED, Window.BATTLED, Window.ABOUT_TO_BE_REMOVED), "a piece is in danger"),
    (Save, (Window.BATTLED,), "a piece is battled"),
    (EliminateIt, _PLACED, "a piece is built or recruited"),
    (Cancel, _OF_A_CARD[:2], "a card is played or used, and has yet to take effect"),
    (DiscardIt, (Window.CARD_USED,), "a card has been used"),
    (ChangeDiscards | Escort, (Window.CARD_PLAYED,), "a card is played"),
    (ScoreDiscarded, (Window.DISCARDED,), "you have discarded"),
)


class Fault(NamedTuple):
    key: str  # The one to blame, if the card's table has it.
    cause: str


def faults(card: Card, *, total_war: bool) -> Iterator[Fault]:
    parts = [each for part in (*PARTS[:-1], "costs") for each in within(getattr(card, part))]
    yield from _of_its_kind(card, parts)
    yield from _of_its_moment(card)
    for part in parts:
        yield from _of_its_names(part)
    if not total_war and any(map(_is_total_wars, parts)):
        cause = "air forces, their step, France and China are for Total War's cards only"
        yield Fault("does", cause)


def _of_its_kind(card: Card, parts: list[Any]) -> Iterator[Fault]:
    what, when = f"{one(card.kind.label)} card", card.when
    if card.effect is None and (when or card.costs or card.needs or not card.standing):
        yield Fault("", "'does' is missing: say what the card does, such as 'score 1 point'")
    elif card.effect and not when and card.kind not in (EVENT, ECONOMIC, HISTORY):
        yield Fault("when", f"{what} needs 'when', such as 'as your turn starts'")
    if when in (triggers.INSTEAD_OF_PLAYING, triggers.SCORING) and card.kind is not STATUS:
        yield Fault("when", "only a Status has this moment")
    in_prelude = card.kind is HISTORY and not when
    if in_prelude and card.needs:
        yield Fault("only_if", "a History card can always be played (P21): put 'if' in 'does'")
    if in_prelude and any(isinstance(part, PlayFromHand) for part in parts):
        yield Fault("does", "no regular card is played in the Prelude")
    if not in_prelude and any(isinstance(part, _OF_THE_PRELUDE) for part in parts):
        yield Fault("does", "only a History card that acts at once reaches Prelude cards")
    if AnArmy() in card.costs and (card.pick or not isinstance(card.effect, OnSpace)):
        yield Fault("cost", "an army pays only for one build, recruit, battle or elimination (C30)")
    if card.copies > 1 and card.effect == PlayFromDiscards():
        yield Fault("copies", "this would never end: two copies could play each other for ever")


def _of_its_moment(card: Card) -> Iterator[Fault]:
    windows, key = set(card.when.windows if card.when else [Window.TURN_START]), "when"
    effect = card.effect.where if isinstance(card.effect, BuildThen) else card.effect
    parts = [*within(effect), *within(card.needs)]
    if HERE in within(card.when):
        yield Fault(key, "a moment must name its own spaces")
    if HERE in parts and not windows <= set(_IN_A_SPACE):
        yield Fault(key, "'there' and 'that space' need a moment that happens in a space")
    if ATTACKER in parts and not isinstance(card.when, triggers.Battled):
        yield Fault(key, "'the attacker' needs a moment at which a piece is battled")
    is_play = isinstance(card.when, triggers.YouPlay) and card.when.as_play_step_card
    for part in parts:
        wanted = [
            words for kind, fit, words in _NEEDS if isinstance(part, kind) and windows - set(fit)
        ]
        if isinstance(part, ReturnToDeck) and not is_play:
            wanted.append("you play a card in your Play step")
        if isinstance(part, DownTheVictor) and not isinstance(card.when, ShotDown):
            wanted.append("air superiority removes an air force")
        for words in wanted:
            yield Fault(key, f"{part.text()!r} needs a moment at which {words}")


def _of_its_names(part: Any) -> Iterator[Fault]:
    piece: Piece | None = None
    match part:
        case Place(kind, Named() as where) | Battle(kind, Named() as where):
            piece = kind
        case Pieces(kind=kind, where=Named() as where):
            piece = kind
        case RecruitInstead(where):
            piece = ARMY
            if where.ids[1:]:
                yield Fault("spaces", "this card names just one space")
        case SharedSupply(partners) if len({each.team for each in partners}) > 1:
            yield Fault("countries", "enemies cannot carry each other's supply")
    if piece and (wrong := where.fixed & ~piece.ground):
        yield Fault("spaces", f"no {piece.noun} can be in {listed(map(the, members(wrong)), 'or')}")


def _is_total_wars(part: Any) -> bool:
    if isinstance(part, Place | Battle):
        actors = as_tuple(part.owners if isinstance(part, Place) else part.by)
        return any(each in MINORS for each in actors)
    is_air = isinstance(part, Deploy | AnAirForce) or (isinstance(part, Pieces) and part.in_the_air)
    return is_air or part is AIR_START or part is YOU_DISCARDED


def endless(cards: Sequence[tuple[Country, Card]]) -> list[Card]:
    """The Statuses that could set themselves off again and again, alone or by way of others.

    Any other card is used up, and so is a hand that pays.
    """
    tireless = [
        (owner, card)
        for owner, card in cards
        if card.kind is STATUS and card.copies and card.when
        if not (card.once_per_turn or card.hand_cost)
    ]
    leads_to = {
        card: {
            other
            for owner, other in tireless
            if any(_answers(other, owner, each) for each in deeds)
        }
        for you, card in tireless
        for deeds in [list(_deeds(card, you))]
    }
    for step in leads_to:
        for reached in leads_to.values():
            if step in reached:
                reached |= leads_to[step]
    return [card for card, reached in leads_to.items() if card in reached]


class _Deed(NamedTuple):
    windows: tuple[Window, ...]
    actor: Country
    piece: Piece | None = None


def _deeds(card: Card, you: Country) -> Iterator[_Deed]:
    """All that using it could set off."""
    yield _Deed(_OF_A_CARD[1:], you)
    for part in within(card.effect):
        match part:
            case Place(piece, owners=owners):
                window = Window.WAS_BUILT if isinstance(part, Build) else Window.WAS_RECRUITED
                for owner in as_tuple(owners):  # C10: a build may become a recruit.
                    actor = owner if isinstance(owner, Country) else you
                    yield _Deed((window, Window.WAS_RECRUITED), actor, piece)
            case Battle(piece, by=by):
                yield _Deed(_BATTLE + _REMOVAL, by if isinstance(by, Country) else you, piece)
            case Eliminate() | EliminateIt():
                yield _Deed(_REMOVAL, you)
            case Deploy():
                yield _Deed((Window.DEPLOYED,), you)
            case PlayFromHand() | PlayFromDiscards():
                yield from (_Deed(_IN_A_SPACE + _OF_A_CARD, each) for each in Country)


def _answers(card: Card, owner: Country, deed: _Deed) -> bool:
    when = card.when
    assert when is not None
    if set(when.windows).isdisjoint(deed.windows) or (when.only_yours and deed.actor is not owner):
        return False
    if isinstance(when, triggers.CardUsed):
        return when.kind is STATUS and deed.actor in when.owners
    kinds = (part for part in within(when) if isinstance(part, Piece))
    return deed.piece is None or next(kinds, deed.piece) is deed.piece
