"""In plain text: calling a game off, and taking over a seat."""

from functools import partial

from engine.core.errors import BadInputError
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.talk import Talk
from tui.server.connection.base import Connection
from tui.server.connection.proposals import Proposals, Step
from tui.server.tables import calling_off, open_cards, substitutes, timing
from tui.server.tables.room import Room

HOW_TO_ANSWER = {
    calling_off.KIND: "Type calloff to answer.",
    substitutes.KIND: "Type takeover to answer.",
    timing.KIND: "Type clock to answer.",
    open_cards.KIND: "Type reveal to agree, or hide.",
}


def proposal_commands(talk: Talk, connection: Connection, room: Room) -> list[Command]:
    proposals = Proposals(connection, room)

    def take(step: Step) -> None:
        if step.question:
            talk.confirm(step.question, "go ahead", step.act)
        else:
            step.act()

    def offer(steps: list[Step], why_none: str) -> None:
        if not steps:
            raise BadInputError(why_none)
        if steps[0].agrees:
            answers = zip(steps, (("yes", "y", "agree"), ("no", "n", "refuse")), strict=True)
            entries = [Entry(step.label, step.act, names) for step, names in answers]
            talk.ask(Question(steps[0].question, entries, "Or type back"))
        elif len(steps) == 1 and steps[0].question:
            take(steps[0])
        else:
            entries = [Entry(each.label, partial(take, each), detail=each.detail) for each in steps]
            talk.ask(Question("Which do you want?", entries, "Or type back"))

    def call_off() -> None:
        offer(proposals.about_calling_off(), calling_off.why_not(room.info, connection.player_id))

    def take_over() -> None:
        offer(proposals.about_taking_over(), proposals.why_no_taking_over())

    return [
        Command(
            ("calloff",),
            "ask or agree to end the game in its first round, with no result",
            doing(call_off),
        ),
        Command(
            ("takeover",),
            "ask for an abandoned seat, or answer somebody who has",
            doing(take_over),
        ),
    ]
