"""One's own standing orders, and the offer of new ones, in plain text."""

from functools import partial

from engine.core.errors import BadInputError
from engine.core.topics import FIGHT, HIGHEST_LIMIT, USE
from engine.core.words import capital
from tui.drawing.grid import Action
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command, Entry, Question, doing, numbers_in
from tui.plain.speech import sentences
from tui.play.order_form import ANYWHERE, LIMIT, PLACES, Key, OrderForm, Term


def order_commands(talk: GameTalk) -> list[Command]:
    game = talk.table.game
    orders = Command(("orders",), "your standing orders", doing(partial(_list, talk)))
    quiet = Command(("quiet",), "pass every reaction in this turn", doing(partial(_quiet, talk)))
    if game.has_reactions:
        return [orders, quiet]
    return [orders] if game.questions and game.sides else []


def _quiet(talk: GameTalk) -> None:
    if not talk.own_seats or talk.table.result:
        raise BadInputError("You have no reactions to pass now.")
    talk.say("You pass every reaction in this turn.")
    talk.answer(talk.session.pass_this_turn)


def _list(talk: GameTalk) -> None:
    form = OrderForm(talk.table, talk.own_seats, talk.table.topics)
    if talk.table.result or not form.topics:
        raise BadInputError("You have nothing to give an order for.")

    def give() -> None:
        talk.session.give_orders(form.changes)

    entries = _topic_entries(talk, form, give)
    talk.ask(Question("Change which order?", entries, "Or type back"))


def _topic_entries(talk: GameTalk, form: OrderForm, then: Action) -> list[Entry]:
    entries = []
    for key, topic in form.topics.items():
        writing = _Writing(talk, form, key, then)
        card = None if topic.id in talk.table.game.questions else topic.id
        entries.append(Entry(form.in_full(key), writing.ask, (form.name(key),), card=card))
    return entries


def offer_orders(talk: GameTalk, form: OrderForm) -> None:
    def accept() -> None:
        talk.say("Your orders stand. Type orders to change them.")
        talk.session.give_orders(form.changes)

    def decline() -> None:
        talk.session.give_orders(form.declined)

    text = "Give a standing order, so that the game need not wait for you?"
    question = Question(
        text,
        _topic_entries(talk, form, partial(offer_orders, talk, form)),
        "Type yes, no, or the number of one to change",
        trailing=[Entry("Yes", accept, ("y", "yes")), Entry("No, ask me", decline, ("n", "no"))],
    )
    talk.ask(question)


class _Writing:
    """One order: its answer, and then any details."""

    def __init__(self, talk: GameTalk, form: OrderForm, key: Key, then: Action) -> None:
        self._talk, self._form, self._key, self._then = talk, form, key, then

    def ask(self) -> None:
        topic = self._form.topics[self._key]
        entries = [
            Entry(words, partial(self._answer, does), (words,))
            for does, words in topic.answers.items()
        ]
        if self._form.terms(self._key, USE):
            only = "use it only in some spaces, or against one country"
            entries.append(Entry(only, partial(self._detail, USE), ("only",)))
        self._talk.ask(Question(sentences(topic.name, topic.text), entries))

    def _answer(self, does: str) -> None:
        if does == FIGHT:
            self._detail(does)
        else:
            self._form.answer(self._key, does)
            self._finish()

    def _detail(self, does: str) -> None:
        if self._form.orders[self._key].does != does:
            self._form.answer(self._key, does)
        self._ask_for_terms()

    def _finish(self) -> None:
        self._talk.say(f"{self._form.in_full(self._key)}.")
        self._then()

    def _ask_for_terms(self) -> None:
        form, key = self._form, self._key
        entries = [
            Entry(
                f"{term.label}: {form.term_words(key, term)}",
                partial(self._ask_for, term),
                (term.label,),
            )
            for term in form.terms(key)
        ]
        done = Entry("Done", self._finish, ("d", "done"))
        self._talk.ask(Question("Change a detail, or type done.", entries, trailing=[done]))

    def _set(self, term: Term, value: object) -> None:
        self._form.set(self._key, term, value)
        self._ask_for_terms()

    def _ask_for(self, term: Term) -> None:
        if term.name == LIMIT:
            text = f"How many points of cards at most, from 0 to {HIGHEST_LIMIT}?"
            question = Question(text, written=partial(self._set_limit, term))
        elif term.name == PLACES:
            question = self._places(term)
        else:
            entries = [
                Entry(words, partial(self._set, term, value), (words, words.removeprefix("only ")))
                for value, words in term.values.items()
            ]
            question = Question(f"{term.label}?", entries)
        self._talk.ask(question)

    def _set_limit(self, term: Term, written: str) -> None:
        numbers = numbers_in(written)
        if len(numbers) != 1 or numbers[0] not in term.values:
            raise BadInputError(f"The limit is one number from 0 to {HIGHEST_LIMIT}.")
        self._set(term, numbers[0])

    def _places(self, term: Term) -> Question:
        places = list(term.values)

        def take(numbers: list[int]) -> None:
            for number in numbers:
                question.numbered(number)  # It refuses one that is not listed.
            self._set(term, tuple(places[number - 1] for number in sorted(set(numbers))))

        question = Question(
            "In which spaces?",
            [
                Entry(name, partial(take, [number]), (name, place))
                for number, (place, name) in enumerate(term.values.items(), 1)
            ],
            "Type their numbers, or their names with commas between",
            several=take,
            trailing=[Entry(capital(ANYWHERE), partial(take, []), ("a", ANYWHERE))],
        )
        return question
