"""The moments at which cards can be used (B81), and how each is told to a player who is asked."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from engine.core.words import capital, one, stopped
from engine.ww2.countries import Country, noun_in
from engine.ww2.spaces import Space, the

if TYPE_CHECKING:
    from engine.ww2.card import Card


class Window(IntEnum):
    TURN_START = auto()
    PLAY_START = auto()
    INSTEAD_OF_PLAYING = auto()
    AIR_START = auto()
    AIR_ACTION = auto()
    SUPPLY_START = auto()
    VICTORY_START = auto()
    SCORING = auto()
    DISCARD_START = auto()
    DISCARDED = auto()
    DRAW_START = auto()
    WAS_BUILT = auto()
    WAS_RECRUITED = auto()
    DEPLOYED = auto()
    BATTLE_NAMED = auto()
    BATTLED = auto()
    HAS_BATTLED = auto()
    ABOUT_TO_BE_REMOVED = auto()
    WAS_REMOVED = auto()
    CARD_PLAYED = auto()
    CARD_ANNOUNCED = auto()
    CARD_USED = auto()


class Trigger(NamedTuple):
    """What opened a window."""

    window: Window
    cause: Country  # B82
    space: Space = -1
    piece: Country | None = None  # Whose piece it concerns.
    card: Card | None = None
    was_supplied: bool = False
    by_battle: bool = False  # For an air force, by air superiority.
    first_time: bool = False  # No army of that team was ever placed there before.
    play_step_card: bool = False  # B73
    air: bool = False  # The piece is an air force.
    discarded: int = 0  # How many cards, in the Discard step.


_WORDING = {
    Window.TURN_START: "your turn starts",
    Window.PLAY_START: "your Play step starts",
    Window.AIR_START: "your Air step starts",
    Window.SUPPLY_START: "your Supply step starts",
    Window.VICTORY_START: "your Victory step starts",
    Window.SCORING: "you are scoring",
    Window.DISCARD_START: "your Discard step starts",
    Window.DISCARDED: "{who} discarded",
    Window.DRAW_START: "your Draw step starts",
    Window.WAS_BUILT: "{who} built {a_piece} in {space}",
    Window.WAS_RECRUITED: "{who} recruited {a_piece} in {space}",
    Window.DEPLOYED: "{who} stationed {a_piece} in {space}",
    Window.BATTLE_NAMED: "{who} named a battle in {space}",
    Window.BATTLED: "{who} attacked {piece} in {space}",
    Window.HAS_BATTLED: "{who} battled in {space}",
    Window.ABOUT_TO_BE_REMOVED: "{piece} in {space} is about to be removed",
    Window.WAS_REMOVED: "{piece} in {space} was removed",
    Window.CARD_PLAYED: "{who} played {card}",
    Window.CARD_ANNOUNCED: "{who} announced {card}",
    Window.CARD_USED: "{who} used {card}",
}


def what_happened(trigger: Trigger, told: Country) -> str:
    words = {"who": "you" if trigger.cause is told else trigger.cause.the}
    if trigger.space >= 0:
        noun = noun_in(trigger.space, air=trigger.air)
        words |= {"space": the(trigger.space), "a_piece": one(noun)}
        if (owner := trigger.piece) is not None:
            words["piece"] = f"your {noun}" if owner is told else f"the {owner.adjective} {noun}"
    if trigger.card:
        words["card"] = trigger.card.name
    return stopped(capital(_WORDING[trigger.window].format(**words)))
