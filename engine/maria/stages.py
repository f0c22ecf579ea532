"""The stages of a turn, and the phases of an action stage (M4.3, M4.4)."""

from enum import StrEnum


class Stage(StrEnum):
    """M4.3. An action stage has the name of its seat."""

    SETUP = "setup"
    PRELUDE = "prelude"  # Only in Road to War.
    POLITICS = "politics"
    HUSSARS = "hussars"
    FRANCE = "france"
    PRUSSIA = "prussia"
    AUSTRIA = "austria"
    WINTER = "winter"


ACTION_STAGES = (Stage.FRANCE, Stage.PRUSSIA, Stage.AUSTRIA)
STAGE_ORDER = {stage.value: place for place, stage in enumerate(Stage)}


class Phase(StrEnum):
    """M4.4"""

    CARDS = "cards"
    SUPPLY = "supply"
    MOVEMENT = "movement"
    COMBAT = "combat"
    CONQUEST = "conquest"
