"""A conversation: it asks one question at a time, and takes answers and commands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NoReturn, Protocol, TypeVar

from engine.core.contract import DECLINING
from engine.core.errors import BadInputError, complaints
from engine.core.names import fold, names_of
from engine.core.words import capital, listed, phrase
from saves.progress import Progress
from saves.settings import Settings
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.plain.question import Command, Entry, Question, doing, numbers_in
from tui.plain.speech import sentence, sentences, spoken
from tui.play.surroundings import Surroundings
from tui.play.workers import Cancellable, Task

T = TypeVar("T")

LONGEST_LINE = 1000

_LONG_LIST, _READ_OF_A_LONG_LIST = 20, 12


class PlainShell(Surroundings, Protocol):
    """What a conversation may ask of the program around it."""

    home_name: str

    @property
    def progress(self) -> Progress: ...

    def keep_setting(self, settings: Settings, name: str) -> None: ...

    def write_lines(self, lines: Iterable[str]) -> None: ...

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Cancellable: ...

    def prepare(self, make: Callable[[], T], then: Callable[[T], object]) -> None: ...

    def play(self, game: OpenGame) -> None: ...

    def talk_to(self, talk: "Talk") -> None: ...

    def go_home(self) -> None: ...

    def leave(self) -> None: ...


def _lettered(entry: Entry) -> str:
    return f"{entry.names[0]}. {sentences(entry.label)}"


class Talk(ABC):
    def __init__(self, shell: PlainShell) -> None:
        self.shell = shell
        self._main = Question("")
        self._subject: Hashable = object()
        self._asides: list[Question] = []  # Questions on the way, which `back` leaves.
        self._last_read: Question | None = None
        self._main_was_read = False
        self._details_read: set[str] = set()

    @abstractmethod
    def main_question(self) -> Question: ...

    def subject(self) -> Hashable:
        """The main question is put anew when this changes."""
        return None

    def commands(self) -> list[Command]:
        return [
            Command(
                ("options", "repeat"),
                "the question again, with every option and card text",
                self._repeat,
            ),
            Command(("back", "cancel"), "leave a list without choosing", doing(self.back)),
            Command(("help", "commands"), "these commands, or one of them", self._help),
            Command(("quit", "exit"), "leave Casus; games are saved", doing(self.shell.leave)),
        ]

    @property
    def busy(self) -> bool:
        """Something is under way, and typed lines must wait for it."""
        return False

    def close(self) -> None:
        self._asides = []

    # Speaking

    def say(self, *lines: str) -> None:
        self.shell.write_lines(filter(None, map(spoken, lines)))

    def once(self, words: str) -> str:
        """These words the first time, and then nothing."""
        is_new = words not in self._details_read
        self._details_read.add(words)
        return words if is_new else ""

    @property
    def question(self) -> Question:
        return self._asides[-1] if self._asides else self._main

    def speak(self) -> None:
        """Say whatever is new."""
        if self.busy:
            return
        if (subject := self.subject()) != self._subject:
            self._subject, self._main, self._main_was_read = subject, self.main_question(), False
            if self._asides and self._main.entries:
                self.say("A new question waits for you. Type back to hear it.")
        question = self.question
        if question is self._last_read:
            return
        self._last_read = question
        if question is self._main and self._main_was_read:
            again = "Type options to hear the list again" if question.entries else ""
            self.say(sentences(question.text, again))
        else:
            self._main_was_read |= question is self._main
            self.say(*self._reading(question, whole=False))

    def _reading(self, question: Question, *, whole: bool) -> Iterator[str]:
        yield sentences(question.text, question.how)
        yield from map(_lettered, question.leading)
        cut = not (whole or question.several) and len(question.entries) > _LONG_LIST
        entries = enumerate(question.entries, 1)
        kept = [
            (number, entry)
            for number, entry in entries
            if not cut or number <= _READ_OF_A_LONG_LIST or entry.always_read
        ]
        for number, entry in kept:
            detail = self.once(entry.detail) or (entry.detail if whole else entry.reminder)
            yield f"{number}. {sentences(entry.label, detail)}"
            if cut and number == _READ_OF_A_LONG_LIST:
                more = len(question.entries) - len(kept)
                yield f"There are {more} more. Type a name, or options to hear them all."
        yield from map(_lettered, question.trailing)

    def _repeat(self, rest: str) -> Iterator[str]:
        return self._reading(self.question, whole=True)

    def _help(self, rest: str) -> Iterator[str]:
        commands = self.commands()
        if rest:
            commands = [self._command(rest) or self._unknown(rest)]
        else:
            yield "Answer with an option's number or name, and Enter. Or type a command:"
        for command in commands:
            yield f"{phrase(command.names[0], command.takes)}: {command.does}."

    # Questions on the way

    def ask(self, question: Question) -> None:
        self._asides.append(question)

    def confirm(self, text: str, yes: str, action: Action) -> None:
        entries = Entry(f"Yes, {yes}", action, ("yes", "y")), Entry("No", lambda: None, ("no", "n"))
        self.ask(Question(text, entries))

    def back(self) -> None:
        del self._asides[-1:]
        self._last_read = None

    def answer(self, action: Action) -> None:
        """An answer closes the questions on the way, unless it leads on or is refused."""
        before = self._asides[:]
        action()
        if len(self._asides) == len(before):
            self._asides = []

    # Listening

    def take(self, line: str) -> None:
        try:
            self._take(" ".join(line[:LONGEST_LINE].split()))
        except BadInputError as error:
            self.say(*map(sentence, complaints(error)))

    def _take(self, line: str) -> None:
        question, (word, _, rest) = self.question, line.partition(" ")
        command = self._command(word)
        if not line:
            if question.on_enter:
                self.answer(question.on_enter)
            else:
                self.say(*self._reading(question, whole=False))
        elif (written := question.written) and (rest or not command):
            self.answer(lambda: written(line))
        elif numbers := numbers_in(line):
            self.answer(lambda: self._take_numbers(question, numbers))
        elif not (self._asides and question.named(line)) and self.take_option(line):
            return
        elif entry := question.named(line):
            self.answer(entry.act)
        elif question.several and (numbers := question.numbers_named(line)):
            self.answer(lambda: self._take_numbers(question, numbers))
        elif command:
            self.say(*command.run(rest) or ())
        elif objection := self.objection(line):
            raise BadInputError(objection)
        elif entry := question.begun(line):
            self.answer(entry.act)
        elif fold(line) in DECLINING and not question.entries:
            raise question.nothing_to_choose()
        else:
            self._unknown(line)

    def _take_numbers(self, question: Question, numbers: list[int]) -> None:
        if question.several:
            question.several(numbers)
        elif len(numbers) > 1 and question.entries:
            raise BadInputError("This question takes one number.")
        else:
            question.numbered(numbers[0]).act()

    def take_option(self, line: str) -> bool:
        """Says whether the line was the id of an option of the game."""
        return False

    def objection(self, line: str) -> str:
        """Why the line is no answer, if it was meant as one."""
        return self.question.why_not(line) if self.question.why_not else ""

    def _command(self, word: str) -> Command | None:
        key = "help" if word == "?" else fold(word)
        return next((each for each in self.commands() if key in each.names), None)

    def _unknown(self, line: str) -> NoReturn:
        word, names = line.split()[0], [name for each in self.commands() for name in each.names]
        nearest = names_of("command", names).near(word)
        answers = (name for each in self.question.every_entry for name in each.names)
        meant = listed(map(capital, names_of("answer", answers).near(line)), "or")
        raise BadInputError(
            sentences(
                f"Unknown word {word[:40]!r}",
                f"Did you mean {meant}?" if meant else "",
                f"Nearest commands: {listed(nearest, 'or')}" if nearest else "",
                "Type help for all the commands",
            )
        )
