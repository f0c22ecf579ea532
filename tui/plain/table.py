"""A game in plain text: what has happened, the decision at hand, and what may be asked."""

import re
from collections.abc import Hashable
from functools import partial

from engine.core.contract import DECLINING, Seat
from engine.core.errors import BadInputError
from engine.core.names import pick
from engine.core.words import listed
from engine.rematch import dealt_anew
from engine.replay import Replay
from engine.scenarios import HUMAN, USUAL_BOT
from saves.store import new_game
from tui.plain import news
from tui.plain.boxes import box_line, telling_box
from tui.plain.coaching import Coaching
from tui.plain.daily import tell_deal
from tui.plain.deciding import Deciding, deciding_for
from tui.plain.game_talk import GameTalk
from tui.plain.hints import Hints
from tui.plain.lookups import Lookups
from tui.plain.orders import offer_orders, order_commands
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.scoring import Scoring
from tui.plain.speech import sentence, sentences
from tui.plain.talk import PlainShell
from tui.plain.wars import WarsPlayedOut
from tui.play.replay import replayed
from tui.play.seating import halved
from tui.play.session import Mode, Session

_MOST_NEWS_ON_ARRIVAL = 40
WHAT_NEXT = "What next? You can still ask about this game: try story or coach."

# Words, since Enter and 1 are given in a row and would then read out the next person's cards.
LOOK, TAKE_KEYBOARD = "look", "take"


class TableTalk(GameTalk):
    def __init__(self, shell: PlainShell, session: Session) -> None:
        super().__init__(shell, session)
        self.deciding: Deciding | None = None
        self._kind_of_deciding = deciding_for(self.table)
        self._hints = Hints(self, lambda: self.deciding)
        self._coaching = Coaching(self)
        self._wars = WarsPlayedOut(self)
        self._scoring = Scoring(self)
        self._lookups = Lookups(self, lambda: self.deciding)
        self._listener = session.viewer
        self._heard: dict[tuple[Seat, ...], int] = {}  # How far, by each person.
        self._recapped: dict[tuple[Seat, ...], int] = {}  # Likewise, of the news in short,
        self._recapped_turn = -1  # and the turn of one's own at whose start it was said whole.
        self._undos = self.table.undos
        self._situation = self._warning = self._last_news = ""
        self._was_saved = True
        self._offers: tuple[Seat, ...] = ()
        self._offered: object = None  # The topics of the latest offer of orders.

    def begin(self) -> None:
        table, own = self.table, self.names(self.session.viewer)
        options = listed(sorted(option.replace("-", " ") for option in table.options))
        title = f"{table.scenario.title}, {options}" if options else table.scenario.title
        who = f"You play {own}" if own else "" if self.session.present else "You are watching"
        self.say(sentences(title, who, "Type help for the commands, or rules to learn the game"))
        game, code = self.session.game, self.session.deal_code
        self.say(f"The deal's code is {code}." if code else "", self.session.deal_note)
        self.say(box_line(table.game), game.rescue, game.assumed, *table.notices)
        self.say(*halved(table.scenario, table.options, table.holders))
        self.session.resume()

    def close(self) -> None:
        super().close()
        self._hints.stop()
        self._coaching.stop()
        self._wars.stop()
        self.session.close()

    @property
    def busy(self) -> bool:
        if self._wars.thinking or (self._wars.replay and self._wars.replay.busy):
            return True
        helpers = self._hints, self._coaching, self._scoring
        return self.awaits_worker or any(each.thinking for each in helpers)

    @property
    def question(self) -> Question:
        return self._wars.replay.question if self._wars.replay else super().question

    def take(self, line: str) -> None:
        self._wars.replay.take(line) if self._wars.replay else super().take(line)

    # What has happened

    def session_changed(self) -> None:
        session, table = self.session, self.table
        if table.undos != self._undos:
            self._undos = table.undos
            back_to = min((line.number for line in session.latest), default=table.log_position)
            self._heard = {who: min(until, back_to) for who, until in self._heard.items()}
            self._recapped = {who: min(until, back_to) for who, until in self._recapped.items()}

    def listener(self) -> tuple[Seat, ...]:
        """Whoever moved last is still at the keyboard, until he has handed it over."""
        self._listener = self.session.viewer or self._listener
        return self._listener

    def tell_finished_turns(self) -> None:
        """While bots play on. Half a turn would cut a sentence in two."""
        self._tell_news(self.table.turn_began)
        self._scoring.tell_of_waiting()

    def _tell_news(self, until: int) -> None:
        if not self._scoring.tell_verdict():
            return
        table, seats = self.table, self.listener()
        arriving = seats not in self._heard
        if arriving:
            self._heard[seats] = table.last_decided(seats)
        lines = news.worth_hearing(table.log(seats, self._heard[seats]), seats)
        self._heard[seats] = max(self._heard[seats], until)
        said = news.told((line for line in lines if line.number < until), table.game.seat_names)
        if arriving and len(said) > _MOST_NEWS_ON_ARRIVAL:
            said = ["Type log for what came earlier.", *said[-_MOST_NEWS_ON_ARRIVAL:]]
        self.say(*said)
        self._last_news = said[-1] if said else self._last_news
        if (warning := self.session.warning) != self._warning:
            mended, self._was_saved = self.session.saved > self._was_saved, self.session.saved
            self._warning = warning
            self.say(sentence(warning or ("Saving works again" if mended else "")))

    def _recap(self) -> None:
        """Before a decision: all that matters at the start of one's turn, and else what is new."""
        session, table, seats = self.session, self.table, self.session.viewer
        if session.mode is not Mode.DECIDING:
            if seats and seats not in self._recapped and session.stands_still:  # He has come back.
                self.say(*news.in_short(session.news.items))
                self._recapped[seats] = table.log_position
            return
        turn, items = table.turn_starts(table.log_position)[-1], session.news.items
        is_own = not set(turn.seats).isdisjoint(seats)
        if is_own and not table.is_reaction and turn.number != self._recapped_turn:
            self._recapped_turn = turn.number
        else:
            # What happens in one's own turn has just been told.
            since = self._recapped.get(seats, 0)
            items = tuple(each for each in items if each.number >= since and not is_own)
        self._recapped[seats] = table.log_position
        self.say(*news.in_short(items))

    def speak(self) -> None:
        if self._wars.replay:
            self._wars.replay.speak()
            return
        if self.busy:
            self.tell_finished_turns()
            return
        self._tell_news(self.table.log_position)
        self._recap()
        offers = tuple(seat for seat in self.table.to_answer if seat in self.session.present)
        if offers and offers != self._offers:
            self.say(f"An offer waits for {self.names(offers)}. Type deals to answer it.")
            if set(self.table.holders.values()) != {HUMAN}:
                self.say(self.once("A bot withdraws its offer when you move a piece."))
        self._offers = offers
        if not self._asides and (form := self.session.offer()) and form.topics != self._offered:
            self._offered = form.topics
            offer_orders(self, form)
        super().speak()

    # The question

    def subject(self) -> Hashable:
        session, seat = self.session, self.session.seat or ""
        if session.mode is Mode.DECIDING:
            return seat, self.table.decision_number(seat), self.table.option_ids(seat)
        return session.mode, seat, session.stands_still and self.table.log_position

    def main_question(self) -> Question:
        session = self.session
        self.deciding = self.refusal = None
        if session.mode is Mode.OVER:
            return self._ending()
        if session.mode is not Mode.DECIDING or session.seat is None:
            if session.mode is Mode.HAND_OVER:
                self._situation = ""
            return self.waiting()
        self.deciding = self._kind_of_deciding(self, session.seat)
        situation = self.reporter.situation(self.deciding.view)
        if situation and situation != self._situation:
            self._situation = situation
            self.say(situation)
        return self.deciding.question()

    def waiting(self) -> Question:
        """At one keyboard a game waits only at a stop, or for the next person to take it."""
        session = self.session
        rest_of_turn = Entry("Pass for the rest of this turn", session.pass_this_turn)
        if session.asked_openly:
            text = f"Ask {session.name_of(session.asked_openly)}: any reaction?"
            entries = [
                Entry("Pass", session.pass_openly, ("p", *DECLINING)),
                Entry("Let me look", session.ask_to_look, ("l", LOOK)),
                rest_of_turn,
            ]
            return Question(
                text, entries, self.once("This is asked with or without a card that fits")
            )
        if stop := session.own_stop:
            by_order = self.table.is_answered_by_order
            text = sentences(
                self.names((stop.seat,)),
                stop.happened,
                "Your order will answer" if by_order else "You have no reaction",
                "The others cannot tell",
            )
            passing = partial(session.pass_stop, stop)
            return Question(
                text, [Entry("Pass", passing, DECLINING), rest_of_turn], on_enter=passing
            )
        name = self.names(self.table.person_at(session.seat or ""))
        return Question(f"Pass the keyboard to {name}, then type {TAKE_KEYBOARD}.")

    def _ending(self) -> Question:
        table, shell = self.table, self.shell
        assert table.result
        reason = sentence(table.result.reason)
        self.say(sentences("The game is over", "" if reason == self._last_news else reason))
        self._scoring.tell_score()
        self.say(*self.reporter.score(self.view))
        tell_deal(self, self.session)
        entries = [Entry("Quit", shell.leave), Entry(shell.home_name, shell.go_home)]
        if table.scenario.leads_to and (self.session.viewer or self.session.present):
            entries += [
                Entry("Another round", lambda: shell.play(new_game(dealt_anew(table))), ("again",)),
                Entry("Play on into the war", lambda: shell.play(new_game(table.played_on()))),
            ]
        if table.scenario.leads_to and self.session.viewer:
            self.say("Type wars to hear what your Prelude does in the war.")
        return Question(WHAT_NEXT, entries)

    # Answers by id

    def take_option(self, line: str) -> bool:
        deciding, table = self.deciding, self.table
        if deciding:
            run = [deciding.option_meant(each) for each in re.split("[,;]", line) if each.strip()]
            if run and run[0] in table.option_ids(deciding.seat):
                self.answer(partial(deciding.send_typed, run))
                return True
            answers = self._command(line.split()[0]) or self.question.named(line)
            if not answers and (shortcut := deciding.shortcut(line)):
                self.answer(shortcut)
                return True
        # What is neither listed nor refused is a free action. A reaction's options are secret.
        for seat in () if table.is_reaction else self.own_seats:
            if table.why_not(seat, line.lower()) is None:
                self.answer(partial(self.act_freely, seat, line.lower()))
                return True
        return False

    def objection(self, line: str) -> str:
        if objection := super().objection(line):
            return objection
        refusal = self.deciding.why_not(line) if self.deciding else None
        return self.refused(refusal) if refusal else ""

    # Commands

    def commands(self) -> list[Command]:
        home = self.shell.home_name.lower()
        take = Command((TAKE_KEYBOARD, "t"), "take the keyboard", doing(self.session.take_keyboard))
        return [
            *([take] if self.session.mode is Mode.HAND_OVER else []),
            *self._lookups.commands(),
            telling_box(self.table.game),
            *self._hints.commands(),
            *self._scoring.commands(),
            *(self._coaching.commands() if self._has_ended else []),
            *(self._wars.commands() if self._has_ended and self.table.scenario.leads_to else []),
            Command(("undo",), "take back your last move", self._undo),
            *(
                [Command(("replay",), "step through this game", doing(self._replay))]
                if self._has_ended
                else []
            ),
            *self._giving_up(),
            *order_commands(self),
            *self._kind_of_deciding.commands(self),
            Command((home, "home"), f"go to the {home}", doing(self.shell.go_home)),
            *super().commands(),
        ]

    @property
    def _has_ended(self) -> bool:
        return self.session.mode is Mode.OVER

    def _replay(self) -> None:
        self.shell.play(replayed(Replay(self.table.record()), self.session.game.path))

    def _giving_up(self) -> list[Command]:
        if not self.session.may_give_up:
            return []
        return [
            Command(("resign",), "give up this game for good", doing(self._resign)),
            Command(
                ("bot",), "let a bot finish the game; bot easy names its level", self._hand_over
            ),
        ]

    def _resign(self) -> None:
        self.confirm("This ends the game for good. Resign?", "resign", self.session.resign)

    def _hand_over(self, level: str) -> None:
        level = pick("level", level or USUAL_BOT, self.table.scenario.levels)
        text = f"The {level} bot will play your part to the end. Let it?"
        self.confirm(text, "let it finish", partial(self.session.hand_over, level))

    def _undo(self, rest: str) -> None:
        free = self.session.undo_is_free()
        if free is None:
            raise BadInputError(self.session.why_no_undo())
        undo = partial(self._take_back, marked=not free)
        if free:
            self.answer(undo)
        else:
            text = "Play has gone on or a card was seen since, so the game will be marked. Undo?"
            self.confirm(text, "take it back", undo)

    def _take_back(self, *, marked: bool) -> None:
        if self.session.undo_is_free() is None:
            raise BadInputError(f"{self.session.why_no_undo()} Type back.")
        self.session.undo(take_back=marked)
        self.say("Undone.")
