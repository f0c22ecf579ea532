"""The questions that a player may ask of any game. None of them changes it."""

from collections.abc import Callable, Iterable, Iterator

from engine.core.errors import BadInputError, Refusal
from engine.core.words import listed
from tui.plain import news, rules
from tui.plain.deciding import Deciding
from tui.plain.game_talk import GameTalk
from tui.plain.guide import guide_command, section_lines
from tui.plain.question import Command, numbers_in
from tui.plain.speech import sentences

_MYSELF = ("am i", "am i?", "me")
_USUAL_LOG = 15
_LONGEST_LOG = 500


class Lookups:
    def __init__(self, talk: GameTalk, deciding: Callable[[], Deciding | None]) -> None:
        self._deciding = deciding
        self._talk, self._table, self._reporter = talk, talk.table, talk.reporter

    def commands(self) -> list[Command]:
        talk, reporter = self._talk, self._reporter
        where, around = reporter.examples
        return [
            Command(("hand",), "your cards", self._hand),
            Command(("card",), "a card's text", self._card, "and a name or an option's number"),
            Command(
                ("cards",), "everyone's open cards; with a seat, its discards too", self._cards
            ),
            Command(("where",), f"pieces or a place, as in where {where}", self._where),
            Command(
                ("around",), f"a place and its neighbours, as in around {around}", self._around
            ),
            Command(("board", "map"), "every piece", lambda _: reporter.board(talk.view)),
            Command(("tracks",), "the turn and the tracks", lambda _: reporter.tracks(talk.view)),
            Command(("score",), "who is winning", lambda _: reporter.score(talk.view)),
            Command(("news",), "what has happened since your turn, worst first", self._news),
            Command(("log",), "the latest events in full; log 50 gives more", self._log),
            Command(
                ("why",),
                "the rule behind a refusal. With an option's number, what that would do. "
                "With a card or a place, why it is not offered",
                self._why,
            ),
            Command(("rules", "rule"), "how to play; or a rule, by number or word", self._rules),
            guide_command(lambda: reporter.presenter),
        ]

    def _hand(self, rest: str) -> Iterator[str]:
        talk, seats = self._talk, self._talk.session.viewer
        if not seats:
            raise BadInputError("No hand is yours to hear now.")
        if rest:
            seats = (self._table.game.seat_lookup.find(rest),)
            if seats[0] not in talk.session.viewer:
                raise BadInputError("That hand is not yours. Type cards for what is known of it.")
        elif (deciding := self._deciding()) and len(self._table.game.teams) < len(
            self._table.game.seats
        ):
            seats = (deciding.seat,)  # Three hands at once are too many to keep in mind.
        for seat in seats:
            yield from self._reporter.hand(talk.view, seat)
        if others := [] if rest else [each for each in talk.session.viewer if each not in seats]:
            yield f"For your others, type {listed((f'hand {each}' for each in others), 'or')}."

    def _card(self, rest: str) -> Iterator[str]:
        talk = self._talk
        deciding = self._deciding()
        card = deciding.prompt.card if deciding and not rest else None
        if not (rest or card):
            raise BadInputError("After card, give a card's name or an option's number.")
        entry = talk.question.meant(rest)
        card = card or (entry.card if entry else None)
        if not card and numbers_in(rest):
            raise BadInputError("That option is not a card. Type why and its number.")
        about = self._table.game.card(card or talk.cards.find(rest))
        yield sentences(about.name, self._reporter.card_about(about.id) or about.text)
        guide = self._reporter.presenter.guide
        if section := guide and guide.card(about.id):
            yield from section_lines(section)

    def _cards(self, rest: str) -> Iterator[str]:
        game, view = self._table.game, self._talk.view
        for seat in [game.seat_lookup.find(rest)] if rest else game.seats:
            yield from self._reporter.cards(view, seat)
            yield from self._reporter.spent(view, seat) if rest else ()

    @property
    def _seat(self) -> str | None:
        session = self._talk.session
        return session.seat if session.viewer else None

    def _where(self, rest: str) -> Iterable[str]:
        name = None if rest.lower() in _MYSELF else rest.removeprefix("is ").removeprefix("are ")
        name = name or self._seat
        if not name:
            raise BadInputError(f"Give a name, as in where {self._reporter.examples[0]}.")
        return self._reporter.where(self._talk.view, self._seat, name)

    def _around(self, rest: str) -> Iterable[str]:
        if not rest:
            raise BadInputError(f"Give a place, as in around {self._reporter.examples[1]}.")
        return self._reporter.around(self._talk.view, self._seat, rest)

    def _news(self, rest: str) -> list[str]:
        heard = self._talk.session.news
        said = [sentences(item.text) for item in (*heard.items, *heard.rest)]
        return said[:_LONGEST_LOG] or ["Nothing has happened since your turn."]

    def _log(self, rest: str) -> list[str]:
        count = numbers_in(rest) if rest else [_USUAL_LOG]
        if len(count) != 1 or not 1 <= count[0] <= _LONGEST_LOG:
            raise BadInputError(f"After log, give a number of lines from 1 to {_LONGEST_LOG}.")
        said = news.told(self._table.log(self._talk.session.viewer), self._table.game.seat_names)
        return said[-count[0] :] or ["Nothing has happened yet."]

    def _why(self, rest: str) -> Iterator[str]:
        talk, rest = self._talk, f"{rest} ".removeprefix("not ").strip()
        if entry := talk.question.meant(rest):
            yield from entry.explain() if entry.explain else [sentences(entry.label)]
            return
        if rest and not talk.objection(rest):
            if self._reporter.places.get(rest):
                raise BadInputError("No place is being chosen. Pick the card or the piece first.")
            raise BadInputError(
                f"{rest[:40]!r} is no option, card or place. To look for it in the rules, "
                "type rule and the word."
            )
        if talk.refusal is None:
            raise BadInputError(
                "Nothing has been refused. After why, give an option's number to hear what it "
                "would do, or a card or a place to hear why it is not offered."
            )
        yield sentences(talk.refusal.reason)
        yield from self._rule_behind(talk.refusal)

    def _rule_behind(self, refusal: Refusal) -> Iterable[str]:
        if card := self._talk.cards.get(refusal.rule):
            return self._card(card)
        return rules.numbered(self._reporter.presenter, refusal.rule)

    def _rules(self, rest: str) -> Iterable[str] | None:
        presenter = self._reporter.presenter
        if rest:
            return rules.numbered(presenter, rest.upper()) or rules.mentioning(presenter, rest)
        topics = rules.topics(presenter, self._talk.view, self._talk.say)
        if len(topics.entries) == 1:
            topics.entries[0].act()
        else:
            self._talk.ask(topics)
        return None
