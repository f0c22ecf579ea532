"""Maria's own ways to answer: a whole move at once, transfers and deals."""

from functools import partial

from engine.core.contract import DONE, PASS, Asking, Choice
from engine.maria.movement import FORCE_MARCH, MOVE
from engine.maria.queries.battles import giving_up
from tui.drawing.grid import Action
from tui.games.maria.battle import stakes
from tui.games.maria.names import in_play
from tui.plain.deciding import Deciding
from tui.plain.finding import Finder
from tui.plain.game_talk import GameTalk
from tui.plain.maria import deals
from tui.plain.maria.moving import Destinations, ask_for_transfer, move_to
from tui.plain.question import Command, Question
from tui.plain.reporter import SEE_THE_BOARD
from tui.plain.speech import unstyled
from tui.play.drafts.maria.warnings import fallen_words, on_ending_moves


class MariaDeciding(Deciding):
    def follow_up(self, choice: Choice) -> Question | None:
        verb, _, piece = choice.id.partition(" ")
        if verb not in (MOVE, FORCE_MARCH) or self.prompt.asking is not Asking.PIECE:
            return None
        destinations = Destinations(self, piece, forced=verb == FORCE_MARCH)
        return destinations.question() if destinations.draft.routes else None

    def warning(self, choice: Choice) -> str:
        if choice.id == DONE and self.view.phase == "movement":
            return "; ".join(on_ending_moves(self.view, self.table.person_at(self.seat)))
        if (
            choice.id == PASS
            and self.prompt.asking is Asking.CARD
            and (cost := giving_up(self.view))
        ):
            trapped = [fallen_words(self.view, cost.fallen)] if not cost.retreat else []
            return "; ".join([*trapped, *map(unstyled, stakes(self.view, cost))])
        return choice.warning

    def shortcut(self, line: str) -> Action | None:
        """`moritz to dijon` or `karl and traun to prag`, by the best ordinary route."""
        name, to, city = line.lower().removeprefix(f"{MOVE} ").partition(" to ")
        if not to or self.prompt.asking is not Asking.PIECE:
            return None
        pieces = in_play(self.view).items()
        known = ((key, (each.name, key)) for key, each in pieces)
        finder = Finder("piece", known, SEE_THE_BOARD)
        movers = [finder.find(each) for each in name.split(" and ")]
        return partial(move_to, self, movers, self.talk.reporter.places.find(city))

    @classmethod
    def commands(cls, talk: GameTalk) -> list[Command]:
        commands = [
            Command(("transfer",), "move troops within a stack", partial(ask_for_transfer, talk))
        ]
        if "pragmatic" in talk.table.game.seats:
            commands += [
                Command(("deals",), "hear and answer offers", partial(deals.list_deals, talk)),
                Command(("propose",), "offer a deal", partial(deals.propose, talk)),
            ]
        return commands
