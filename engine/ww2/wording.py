"""What a player is told when he is asked for a reaction."""

from engine.core.words import capital, one
from engine.ww2.card import Trigger, Window
from engine.ww2.countries import Country, noun_in
from engine.ww2.spaces import the

_WORDING = {
    Window.TURN_START: "your turn starts",
    Window.PLAY_START: "your Play step starts",
    Window.AIR_START: "your Air step starts",
    Window.SUPPLY_START: "your Supply step starts",
    Window.VICTORY_START: "your Victory step starts",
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
    return f"{capital(_WORDING[trigger.window].format(**words))}."
