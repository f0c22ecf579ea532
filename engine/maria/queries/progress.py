"""How far a game has come."""

from engine.maria.stages import Stage
from engine.maria.view import View


def turns_over(view: View) -> int:
    """M15.3. A typed position need not have a tally for each of them."""
    tallied = len(next(iter(view.troops_by_turn.values())))
    return max(tallied, view.turn - (view.stage != Stage.WINTER.value))


def falling(view: View, after: View) -> list[str]:
    """M12.6: the fortresses under a question mark that have lost their last protector."""
    return [
        city
        for city, each in view.fortresses.items()
        if each.question and each.protectors and not after.fortresses[city].protectors
    ]
