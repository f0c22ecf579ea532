"""Standing orders on one's own reaction cards, in plain text."""

from functools import partial

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.speech import sentences
from tui.screens.standing_orders import MUTINGS


def order_commands(talk: GameTalk) -> list[Command]:
    if not talk.table.game.has_reactions:
        return []
    return [
        Command(("orders",), "standing orders on your reaction cards", doing(partial(_list, talk))),
        Command(("quiet",), "pass every reaction in this turn", doing(partial(_quiet, talk))),
    ]


def _list(talk: GameTalk) -> None:
    table = talk.table
    entries = [
        Entry(
            f"{table.game.card(card).name}: {MUTINGS[table.standing_order(seat, card)]}",
            partial(_ask, talk, seat, card),
            (table.game.card(card).name,),
            card=card,
        )
        for seat in talk.own_seats
        for card in table.reaction_cards(seat)
    ]
    if not entries:
        raise BadInputError("You have no reaction card to give an order for.")
    talk.ask(Question("Change the order for which card?", entries, "Or type back"))


def _ask(talk: GameTalk, seat: Seat, card: str) -> None:
    about = talk.table.game.card(card)

    def give(order: str | None) -> None:
        talk.say(f"{about.name}: {MUTINGS[order]}.")
        talk.session.give_order(seat, card, order)

    entries = [Entry(words, partial(give, order), (words,)) for order, words in MUTINGS.items()]
    talk.ask(Question(sentences(about.name, about.text), entries))


def _quiet(talk: GameTalk) -> None:
    if not talk.own_seats or talk.table.result:
        raise BadInputError("You have no reactions to pass now.")
    talk.say("You pass every reaction in this turn.")
    talk.answer(talk.session.pass_this_turn)
