"""One decision of the game as a question: its options, and why others are not allowed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from engine.core.contract import DECLINING, PASS, Asking, Choice, Option, Seat
from engine.core.errors import BadInputError, Refusal
from engine.core.names import fold
from engine.core.words import counted, listed, signed
from engine.table import Table
from tui.drawing.grid import Action
from tui.plain import news
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command, Entry, Question
from tui.plain.speech import sentences, spoken
from tui.play.drafts.amounts import PayDraft, ShareDraft
from tui.play.drafts.base import DraftContext, MoveDraft, verb_of
from tui.play.drafts.cards import MarkDraft
from tui.play.drafts.placing import PlaceDraft


class Deciding:
    def __init__(self, talk: GameTalk, seat: Seat) -> None:
        table = talk.table
        prompt = table.prompt(seat)
        assert prompt is not None
        self.talk, self.table, self.seat, self.prompt = talk, table, seat, prompt
        self.view = table.view(table.person_at(seat))
        self._reporter, places = talk.reporter, talk.reporter.presenter.places
        self.context = DraftContext(table, seat, self.view, places, self._choose, self._refuse)
        self.draft = MoveDraft(self.context, prompt)

    # What a game may add

    def follow_up(self, choice: Choice) -> Question | None:
        """A question that settles this option and those after it at once."""
        return None

    def warning(self, choice: Choice) -> str:
        return choice.warning

    def shortcut(self, line: str) -> Action | None:
        """What this line does, if it is the game's own way to say several options at once."""
        return None

    @classmethod
    def commands(cls, talk: GameTalk) -> list[Command]:
        return []

    # Answers

    def _refuse(self, refusal: Refusal) -> None:
        raise BadInputError(self.talk.refused(refusal))

    def _choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        """A typed answer may be late, or be anything at all."""
        if not self.talk.is_deciding(self.seat, answering):
            raise BadInputError("That decision has already been made. Type back.")
        if not self.draft.refused(*run):
            self.talk.session.choose(run, answering, card)

    def send_typed(self, run: Sequence[Option]) -> None:
        """Only as far as he can foresee. Or a refused run would be a free look at a hidden card."""
        for count in range(1, len(run)):
            preview = self.draft.preview(*run[:count])
            if preview.prompt is None and preview.refusal is None:
                raise BadInputError(
                    f"What comes after {run[count - 1]} cannot be known yet, so end the line "
                    "there. Nothing was done."
                )
        self.draft.send(run)

    # The question

    def question(self) -> Question:
        prompt, game = self.prompt, self.table.game
        card = game.card(prompt.card).name if prompt.card else ""
        unnamed_card = "" if card in prompt.text else card
        text = sentences(game.seat_names[self.seat], unnamed_card, prompt.text)
        if prompt.asking is Asking.SHARE:
            return self._sharing(text)
        if prompt.asking in (Asking.MARK, Asking.PAY):
            return self._marking(text)
        choices = list(self._reporter.in_order(self.view, self.seat, prompt))
        return Question(text, self._folded(choices), self.talk.once(self._reporter.how(prompt)))

    def _folded(self, choices: list[Choice]) -> list[Entry]:
        """Rare options wait behind one entry, or they would be read out at every turn."""
        folds = {
            start: [each for each in choices if each.id.startswith(f"{start} ")]
            for start in self._reporter.folded
            if self.prompt.asking is not Asking.REACT
        }
        folds = {start: found for start, found in folds.items() if 1 < len(found) < len(choices)}
        rest = [each for each in choices if not any(each in found for found in folds.values())]
        return [
            *(self._entry(each) for each in rest if each.id not in DECLINING),
            *(
                Entry(self._reporter.folded[start], partial(self._unfold, found), (start,))
                for start, found in folds.items()
            ),
            *(self._entry(each) for each in rest if each.id in DECLINING),
        ]

    def _unfold(self, choices: list[Choice]) -> None:
        self.talk.ask(Question("Which?", list(map(self._entry, choices)), "Or type back"))

    def _entry(self, choice: Choice, *, noted: bool = True) -> Entry:
        reporter, declines = self._reporter, choice.id in DECLINING
        note = f"Warning: {warning}" if (warning := self.warning(choice)) else ""
        if noted and not (note or declines):
            note = reporter.note(self.draft, choice)
        names = [choice.id, spoken(choice.label), choice.id.partition(" ")[2]]
        if declines:
            names.append(PASS)
        if choice.place and not choice.piece:
            names += dict(reporter.place_names).get(choice.place, ())
        if choice.piece:
            names.append(self.view.pieces[choice.piece].name)
        label, about, reminder = choice.label, "", ""
        if choice.card:
            card = self.table.game.card(choice.card)
            names.append(spoken(card.name))
            told = fold(card.text)[:20] in fold(choice.label)
            about = "" if told else reporter.card_about(choice.card)
            if verb_of(choice) == "play":
                reminder = f"Tension {signed(card.tension)}" if card.tension else ""
                top = (each.card for each in self.prompt.choices if each.id == "discard_top")
                if choice.card in top:
                    label += ", from the top of your deck"
        return Entry(
            sentences(label, note),
            partial(self._take, choice),
            tuple(names),
            about,
            reminder,
            choice.card,
            partial(self.explain, choice),
            always_read=declines,
        )

    def _take(self, choice: Choice) -> None:
        if question := self.follow_up(choice):
            self.talk.ask(question)
        else:
            self.draft.send([choice.id])

    def explain(self, choice: Choice) -> Iterator[str]:
        reporter, preview = self._reporter, self.draft.preview(choice.id)
        yield sentences(choice.label, self.warning(choice))
        if choice.card:
            yield reporter.card_about(choice.card)
        if lines := news.told(preview.lines, self.table.game.seat_names):
            yield " ".join(["What would happen:", *lines])
        gain = reporter.presenter.consequences(self.view, self.seat, choice, preview)
        if choice.place or not lines:
            yield sentences(reporter.words(gain))
        if (following := preview.prompt) and following.card and following.card == choice.card:
            labels = listed((each.label for each in following.choices), "or")
            yield sentences(f"Next you would be asked: {following.text}", labels)

    # Several numbers on a line

    def _marking(self, text: str) -> Question:
        prompt = self.prompt
        draft = (PayDraft if prompt.asking is Asking.PAY else MarkDraft)(self.context, prompt)
        by_card = {each.card: each for each in reversed(prompt.choices) if each.id not in DECLINING}
        places = [place for place, card in enumerate(prompt.pool) if card in by_card]
        marks = [by_card[prompt.pool[place]] for place in places]

        def take(numbers: list[int]) -> None:
            entries = [question.numbered(number) for number in numbers]
            if len(set(numbers)) < len(numbers):
                raise BadInputError("Give each number only once.")
            if max(numbers) <= len(marks):
                draft.send(draft.run_with([places[number - 1] for number in numbers]))
            elif len(numbers) > 1:
                raise BadInputError(f"Option {max(numbers)} cannot go with others.")
            else:
                entries[0].act()

        entries = [
            replace(
                self._entry(choice, noted=False),
                label=self._card_label(choice.card or ""),
                act=partial(take, [number]),
            )
            for number, choice in enumerate(marks, 1)
        ]
        if prompt.asking is Asking.PAY and prompt.suggested:
            cards = {each.id: each.card or "" for each in prompt.choices}
            names = listed(self.table.game.card(cards[each]).name for each in prompt.suggested)
            act = partial(self.draft.send, prompt.suggested)
            entries.append(Entry(f"As suggested: {names}", act, ("suggested",)))
        entries += [self._entry(each) for each in prompt.choices if each not in by_card.values()]
        question = Question(text, entries, self._how_to_mark(), several=take)
        return question

    def _card_label(self, card: str) -> str:
        """Or a card's value would run into its option's number."""
        name = self.table.game.card(card).name
        return f"The {name}" if name[0].isdigit() and len(name) <= len("10♠") else name

    def _how_to_mark(self) -> str:
        least, most = self.prompt.least, self.prompt.most
        if self.prompt.asking is Asking.PAY:
            return "Give the cards' numbers on one line" if self.prompt.amount > 1 else ""
        count = f"{most}" if least == most else f"{least} to {most}" if least else f"up to {most}"
        return f"Give {count} numbers on one line" if most > 1 else ""

    def _sharing(self, text: str) -> Question:
        prompt, draft = self.prompt, ShareDraft(self.context, self.prompt)
        shares, usual = prompt.shares, draft.numbers

        def split(numbers: list[int]) -> str:
            return ", ".join(f"{each.label} {n}" for each, n in zip(shares, numbers, strict=True))

        def share_out(numbers: list[int]) -> None:
            """The log tells only what was added, which would sound like a misread answer."""
            self.draft.send(prompt.sharing(numbers))
            self.talk.say(f"You chose these totals: {split(numbers)}.")

        entry = Entry(f"As suggested: {split(usual)}", partial(share_out, usual), ("suggested",))
        bounds = ", ".join(f"{each.label} {each.has} to {each.most}" for each in shares)
        how = f"Give {counted(len(shares), 'number')} on one line, {draft.total} in all: {bounds}"

        def take(numbers: list[int]) -> None:
            if numbers == [1]:
                entry.act()
            elif len(numbers) == len(shares):
                share_out(numbers)
            else:
                raise BadInputError(sentences(how, "Or type 1 for the suggestion"))

        return Question(text, [entry], sentences(how, "Or choose:"), several=take)

    # What is not allowed

    def why_not(self, written: str) -> Refusal | None:
        """Of an option's id, a place or a card. Nothing if it is none of them, or is allowed."""
        option, prompt = written.lower(), self.prompt
        verbs = [verb_of(each) for each in prompt.choices if each.id not in DECLINING]
        verb, _, rest = option.partition(" ")
        if verb in (*verbs, *DECLINING, "play"):
            thing = self.talk.cards.get(rest) or self._reporter.places.get(rest) or rest
            return self.draft.why_not(f"{verb} {thing}".strip())
        if prompt.asking is Asking.PLACE:
            place = self._reporter.places.get(written)
            return PlaceDraft(self.context, prompt).why_not_place(place) if place else None
        card, verb = self.talk.cards.get(written), next(iter(verbs), "play")
        verb = "play" if verb == "discard" and prompt.asking is Asking.CARD else verb
        return self.draft.why_not(f"{verb} {card}") if card else None

    def option_meant(self, written: str) -> Option:
        """`Play Build Army` means `play build_army`."""
        ids = (each for each in self.table.option_ids(self.seat) if fold(each) == fold(written))
        return next(ids, written.strip().lower())


def deciding_for(table: Table) -> type[Deciding]:
    """A family's module here names its DECIDING, if it has ways of its own to answer."""
    return getattr(import_module(f"tui.plain.{table.scenario.family}"), "DECIDING", Deciding)
