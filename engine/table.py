"""One game in progress: who holds which seat, the journal, undo, and standing orders.

Every player, person or bot, reaches the game through a table and is handed views, never the state.
"""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Any, Self

from engine.core.box import NO_BOX, Box
from engine.core.contract import (
    ALWAYS_USE,
    ASK_FIRST,
    PASS,
    WITHDRAW,
    Option,
    Position,
    Preview,
    Prompt,
    Race,
    Result,
    Seat,
    asides_of,
    is_order,
)
from engine.core.errors import BadInputError, IllegalOptionError, Refusal, StaleChoiceError
from engine.core.events import Checkpoint, Event, Line, MightReact, Revealed, tell_all
from engine.core.names import UnknownNameError, pick
from engine.core.shuffle import PRACTICE_SEEDS, SEED_BITS, derived_seed
from engine.core.topics import ALL, ASK, MUTED_FOR_TURN, USE, Order, Topic
from engine.core.words import capital
from engine.history import Moment, restore
from engine.orders import Orders, Turn
from engine.record import LONGEST_JOURNAL, Record
from engine.scenarios import HUMAN, checked_effort, find_scenario
from engine.study import Study

__all__ = ["Table"]

_RESIGNED = Refusal("", "the game has been resigned")


@dataclass(frozen=True, slots=True)
class BotTask:
    """One decision for a bot, with only what it may know. It can be sent to another process."""

    scenario: str
    level: str
    state: Any
    seat: Seat
    seed: int
    answering: int
    effort: float = 1.0
    box: Box = NO_BOX

    def think(self) -> Option:
        scenario = find_scenario(self.scenario)
        game, state, seat = scenario.game_with(self.box), self.state, self.seat
        if self.level == HUMAN:
            raise BadInputError(f"no bot holds the seat {seat}")
        if seat not in game.to_act(state) and not game.answers(state, seat):
            raise BadInputError(f"the seat {seat} has no decision to make now")
        if len(options := game.answers(state, seat) or game.options(state, seat)) == 1:
            return options[0]  # Without loading the bot.
        bot = scenario.bot(self.level, self.effort)
        return bot(game, state, seat, Random(self.seed))


@dataclass(frozen=True, slots=True)
class PastTurn:
    """A turn as some seats saw it: the view as it began, and its lines of the log."""

    view: Any
    lines: list[Line]


@dataclass(frozen=True, slots=True)
class TurnStart:
    number: int  # Its log position.
    title: str
    seats: tuple[Seat, ...]  # Those whose turn it is; none in a stage that all share.


class Table:
    """A game in progress. Scripts may rely on the members in `_PUBLIC`: see docs/scripting.md.

    The constructor and all other members are private to Casus, whose other modules use them.
    """

    _PUBLIC = (
        *("new", "holders", "to_act", "to_answer", "result", "option_ids", "prompt", "why_not"),
        *("preview", "view", "log", "choose", "bot_task"),
    )

    def __dir__(self) -> Iterable[str]:
        return self._PUBLIC

    def __init__(self, record: Record) -> None:
        """Open a new or stored game. `notices` says what could not be restored."""
        self._record = record
        self.scenario = find_scenario(record.scenario)
        self.game = self.scenario.game_with(record.box, record.options)
        self.options, self.box = record.options, record.box
        self.holders = dict(record.holders)
        self._history, self.notices = restore(self.game, record)
        self.people = record.people or self._one_person_for_each_team()
        humans = [seat for seat, holder in self.holders.items() if holder == HUMAN]
        if sorted(seat for person in self.people for seat in person) != sorted(humans):
            raise BadInputError("each human seat, and no other, must belong to exactly one person")
        self.taken_back, self.aided = record.taken_back, record.aided
        self.quick, self.held = record.quick, record.held
        self.resigned, self.stand_in = record.resigned, record.stand_in
        self.undos = 0
        self._orders = Orders(record.orders)
        self._asked: Counter[Seat] = Counter()
        self._undo: list[tuple[Seat, Moment]] = []

    @classmethod
    def new(
        cls,
        scenario: str,
        holders: Mapping[str, str] | None = None,
        *,
        options: Iterable[str] = (),
        seed: int | None = None,
        box: Box | None = None,
        people: Iterable[Iterable[Seat]] = (),
        hints: bool = False,
        quick: bool = False,
    ) -> Self:
        """A new game. Seats that `holders` does not name are held by people."""
        found = find_scenario(scenario)
        if seed is not None and not (isinstance(seed, int) and seed.bit_length() <= SEED_BITS):
            raise BadInputError(f"a seed is a whole number of at most {SEED_BITS} bits")
        if not isinstance(holders, Mapping | None):
            raise BadInputError("holders is a mapping, such as {'all': 'easy'}")
        if not isinstance(box, Box | None):
            raise BadInputError("a box is what saves.open_box(path) gives")
        record = Record(
            found.name,
            secrets.randbits(SEED_BITS) if seed is None else seed,
            found.holders((holders or {}).items(), HUMAN),
            found.checked_options(_one_or_many(options)),
            tuple(map(tuple, people)),
            hints=hints,
            quick=quick,
            box=box or NO_BOX,
        )
        table = cls(record)
        if seed is None and found.leads_to and len(table.people) == 1:
            # A lone player's round gets a code. So short a seed is no secret from a rival.
            return cls(replace(record, seed=secrets.randbelow(PRACTICE_SEEDS)))
        return table

    @property
    def teams(self) -> tuple[tuple[Seat, ...], ...]:
        """The seats that win together: a team's, or a player's where he has more than a team."""
        return min(tuple(self.game.teams.values()), self.game.players(self._history.state), key=len)

    def _one_person_for_each_team(self) -> tuple[tuple[Seat, ...], ...]:
        holders = self.holders
        groups = (tuple(seat for seat in team if holders[seat] == HUMAN) for team in self.teams)
        return tuple(group for group in groups if group)

    def record(self) -> Record:
        history = self._history
        return replace(
            self._record,
            holders=dict(self.holders),
            position=history.position(),
            journal=tuple(history.journal),
            included=history.included,
            taken_back=self.taken_back,
            aided=self.aided,
            held=self.held,
            resigned=self.resigned,
            stand_in=self.stand_in,
            orders=self._orders.lasting,
        )

    def played_on(self) -> Table:
        """A finished practice round, as the start of the game that it is practice for."""
        if self.scenario.leads_to is None or self.result is None:
            raise BadInputError("only a finished practice round can be played on")
        start = self._record.start or self.scenario.starts_at
        return Table(replace(self.record(), scenario=self.scenario.leads_to, start=start))

    def _checked(self, seat: Seat) -> Seat:
        """The seat's id, from any name that the command line takes for it."""
        if not isinstance(seat, str):
            raise BadInputError(f"a seat is one text, such as {self.game.seats[0]!r}")
        try:
            return seat if seat in self.holders else self.game.seat_lookup.find(seat)
        except UnknownNameError as error:  # A script is told only of public classes.
            raise BadInputError(str(error)) from None

    def _audience(self, seats: Collection[Seat]) -> tuple[Seat, ...]:
        return tuple(map(self._checked, _one_or_many(seats)))

    # What can be seen

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return () if self.resigned else self.game.to_act(self._history.state)

    @property
    def to_answer(self) -> tuple[Seat, ...]:
        """Who could answer an offer now. Play does not wait for them."""
        state = self._history.state
        seats = () if self.resigned else self.game.seats
        return tuple(seat for seat in seats if self.game.answers(state, seat))

    @property
    def is_reaction(self) -> bool:
        """While this holds, who is being asked must be shown to nobody else (B99)."""
        return not self.resigned and self.game.is_reaction(self._history.state)

    @property
    def result(self) -> Result | None:
        if not self.resigned:
            return self.game.result(self._history.state)
        game = self.game
        own = {seat for team in self.teams if set(team) & set(self.resigned) for seat in team}
        rivals = [side for side in game.sides if own.isdisjoint(game.teams[side])]
        winner = game.front_runner(self._history.state, rivals or game.sides)
        return game.resignation(winner, capital(game.name_of(self.resigned)))

    @property
    def race(self) -> Race | None:
        return self.game.race(self._history.state)

    def race_before(self, number: int) -> Race | None:
        """As the turn of this log position began."""
        return self.game.race(self._checkpoint_before(number)[1])

    def _checkpoint_before(self, number: int) -> tuple[int, Any]:
        """The last one before this log position, with its own; or else the first of all."""
        events = self._history.events
        earlier = range(min(number, len(events)) - 1, -1, -1)
        return next(
            (each, event.state)
            for each in chain(earlier, range(len(events)))
            if isinstance(event := events[each], Checkpoint)
        )

    def turn_starts(self, since: int = 0) -> list[TurnStart]:
        """From the turn in which this log position lies."""
        game, first = self.game, self._checkpoint_before(since + 1)[0]
        return [
            TurnStart(number, game.progress(event.state), game.whose_turn(event.state))
            for number, event in enumerate(self._history.events[first:], first)
            if isinstance(event, Checkpoint)
        ]

    def last_turn_ended(self, seats: Collection[Seat]) -> int:
        """The log position of their last decision in an earlier turn of their own.

        Only main moves count: not reactions, Maria's battles, or anything in the turns of others.
        """
        history, began = self._history, self.turn_began
        for move in range(len(history.journal) - 1, -1, -1):
            number = history.told_from[move]
            if (
                number > began
                or history.journal[move][0] not in seats
                or not history.main_moves[move]
            ):
                continue
            if not set(self.game.whose_turn(self._checkpoint_before(number)[1])).isdisjoint(seats):
                return number
        return 0

    @property
    def progress(self) -> str:
        return self.game.progress(self._history.state)

    @property
    def in_first_round(self) -> bool:
        return self.game.in_first_round(self._history.state)

    @property
    def moves_made(self) -> int:
        return len(self._history.journal)

    @property
    def log_position(self) -> int:
        """Every line that is yet to come will have this number or a higher one."""
        return len(self._history.events)

    @property
    def turn_began(self) -> int:
        """The log position of the latest turn boundary."""
        events = self._history.events
        return next(
            number
            for number in range(len(events) - 1, -1, -1)
            if isinstance(events[number], Checkpoint)
        )

    def last_decided(self, seats: Collection[Seat], *, reactions: bool = True) -> int:
        """The log position at which one of these seats last made a decision."""
        history = self._history
        for move in range(len(history.journal) - 1, -1, -1):
            seat, option = history.journal[move]
            counts = not is_order(option) and (reactions or not history.reactions[move])
            if counts and seat in seats:
                return history.told_from[move]
        return 0

    def just_taken(self, seats: Collection[Seat]) -> set[Option]:
        """Their passes and unasked answers since they last chose anything else."""
        history, taken, since = self._history, set[Option](), 0
        for moves, (seat, option) in enumerate(history.journal, 1):
            if seat in seats and option == PASS:
                taken = {PASS}
            elif seat in seats:
                taken, since = set(), moves
        unasked = (event for moves, event in history.unasked if moves >= since)
        return taken | {event.option for event in unasked if event.seat in seats}

    def reaction_cards(self, seat: Seat) -> tuple[str, ...]:
        return self.game.reaction_cards(self._history.state, seat)

    def person_at(self, seat: Seat) -> tuple[Seat, ...]:
        """All the seats whose secrets the holder of this one may see."""
        groups = (*self.people, *self.game.players(self._history.state))
        return next(group for group in groups if seat in group)

    def option_ids(self, seat: Seat) -> tuple[Option, ...]:
        options = self.game.options(self._history.state, self._checked(seat))
        return () if self.resigned else options

    def prompt(self, seat: Seat) -> Prompt | None:
        seat = self._checked(seat)
        return self.game.prompt(self._history.state, seat) if seat in self.to_act else None

    def why_not(self, seat: Seat, option: Option) -> Refusal | None:
        seat = self._checked(seat)
        return _RESIGNED if self.resigned else self.game.why_not(self._history.state, seat, option)

    def preview(self, seat: Seat, run: Sequence[Option]) -> Preview[Any]:
        return self.game.preview(self._history.state, self._checked(seat), _one_or_many(run))

    def view(self, seats: Collection[Seat] = ()) -> Any:
        return self.game.view(self._history.state, self._audience(seats))

    def log(self, seats: Collection[Seat] = (), since: int = 0) -> list[Line]:
        return tell_all(self._history.events[since:], self._audience(seats), since)

    def past_turns(self, seats: Collection[Seat] = ()) -> list[PastTurn]:
        events = self._history.events
        starts = [
            (number, event.state)
            for number, event in enumerate(events)
            if isinstance(event, Checkpoint)
        ]
        ends = [number for number, _ in starts[1:]] + [len(events)]
        return [
            PastTurn(self.game.view(state, seats), tell_all(events[start:end], seats, start))
            for (start, state), end in zip(starts, ends, strict=True)
        ]

    def position_seen_by(self, seats: Collection[Seat]) -> tuple[Position, Any]:
        """The latest turn boundary with all that they cannot know dealt anew, and their view."""
        state = self.game.redeal(self._history.checkpoint, self._audience(seats), Random(0))
        return self.game.position(state), self.game.view(state, seats)

    # Deciding

    def decision_number(self, seat: Seat) -> int:
        """Names the seat's present decision. It never repeats, not even after an undo."""
        return self._asked[seat]

    def choose(self, seat: Seat, *run: Option, answering: int | None = None) -> None:
        """Take a run of options, all or none.

        With `answering`, they are refused unless that is still the seat's `decision_number`.
        """
        seat = self._checked(seat)
        if answering is not None and answering != self._asked[seat]:
            raise StaleChoiceError("that decision has already been made")
        if not run:
            raise BadInputError("no option was given")
        if not all(isinstance(option, str) for option in run):
            raise BadInputError("each option is one text, such as 'done'")
        if self.resigned:
            raise IllegalOptionError(run[0], _RESIGNED, ())
        history = self._history
        before, taken = history.moment(), 0
        try:
            for option in run:
                self._leave_room(seat, option)
                self._play(seat, option)
                taken += 1
            self._follow_orders()
        except BaseException as error:  # Ctrl+C or a fault too would leave half a move.
            if isinstance(error, IllegalOptionError):
                error.taken = taken
                error.interrupted = error.taken > 0 and self.is_reaction
            history.wind_back(before)
            raise
        self._asked[seat] += 1
        self.held = 0
        if self.holders.get(seat) == HUMAN and not self.stand_in:
            self._undo.append((seat, before))

    def _play(self, seat: Seat, option: Option) -> None:
        """A bot's offer cannot be kept until it has become a bargain: the bot takes it back."""
        history = self._history
        for by, withdrawal in self.game.outdated_offers(history.state, seat, option):
            if self.holders[by] != HUMAN:
                history.play(by, withdrawal)
        history.play(seat, str(option))
        for aside in asides_of(option):
            if self.why_not(seat, aside) is None:
                history.play(seat, aside)

    def _leave_room(self, seat: Seat, option: Option) -> None:
        """Free actions could go on for ever, and the rest of the game must still fit a save."""
        if len(self._history.journal) >= LONGEST_JOURNAL * 2 // 3:
            legal = (*self.option_ids(seat), *self.game.answers(self._history.state, seat))
            if option not in legal:
                refusal = Refusal("", "this game has grown so long that only listed moves are left")
                raise IllegalOptionError(option, refusal, legal)

    def bot_task(self, seat: Seat, *, level: str | None = None, effort: float = 1.0) -> BotTask:
        """With a `level`, what that bot would choose, whoever holds the seat."""
        seat, history = self._checked(seat), self._history
        if level is None:
            level = self.holders[seat]
        elif level not in self.scenario.levels:
            levels = ", ".join(self.scenario.levels)
            raise BadInputError(f"unknown level {level!r}. Choose from: {levels}.")
        moves = sum(mover == seat for mover, _ in history.journal)
        rng = Random(derived_seed(self._record.seed, seat, moves))
        state = self.game.redeal(history.state, self.game.player_at(history.state, seat), rng)
        self.game.name_people(state, [seat for person in self.people for seat in person])
        seed, asked, effort = rng.getrandbits(SEED_BITS), self._asked[seat], checked_effort(effort)
        return BotTask(self.scenario.name, level, state, seat, seed, asked, effort, self.box)

    @property
    def allows_hints(self) -> bool:
        return len(self.people) < 2 or self._record.hints

    @property
    def is_aided(self) -> bool:
        """Who among several people has asked for a hint is not recorded, so it holds for all."""
        return self.aided or self.taken_back or (len(self.people) > 1 and self._record.hints)

    @property
    def aid_would_mark(self) -> bool:
        return bool(self.scenario.leads_to) and len(self.people) == 1 and not self.is_aided

    def study(self, seat: Seat) -> Study:
        """The work for a hint at the seat's decision."""
        return Study.at(self._record, self._history, seat)

    # Giving up

    def why_no_giving_up(self) -> str:
        """What keeps the player from resigning, or from leaving the rest to a bot."""
        if self.result is not None:
            return "the game is over"
        if len(self.people) != 1:
            return "only somebody who plays alone against bots can do that"
        if all(set(team) & set(self.people[0]) for team in self.teams):
            return "you play on every side"
        return "" if self.game.sides and not self.scenario.leads_to else "this is only practice"

    def resign(self) -> None:
        if reason := self.why_no_giving_up():
            raise BadInputError(f"cannot resign: {reason}")
        self.resigned, self.stand_in = self.people[0], ""
        self.close_undo()

    def hand_over(self, level: str) -> None:
        """From now on a bot of this level decides for the player. With none, he does again."""
        if reason := self.why_no_giving_up():
            raise BadInputError(f"cannot change who plays: {reason}")
        self.stand_in = level and pick("level", level, self.scenario.levels)
        self.close_undo()

    # Undo

    def undo_is_free(self, seat: Seat) -> bool | None:
        """None if the person at this seat cannot undo; False if it would mark the game."""
        own = self.person_at(seat)
        if not self._undo or self._undo[-1][0] not in own:
            return None
        history, moment = self._history, self._undo[-1][1]
        since = history.journal[moment.moves :]
        others_decided = any(
            mover not in own and not (is_order(move) or self._is_bots_withdrawal(mover, move))
            for mover, move in since
        )
        if not (others_decided or _closes_undo(self._since_undo_point(), own)):
            return True
        return False if len(self.people) == 1 else None

    def _is_bots_withdrawal(self, seat: Seat, option: Option) -> bool:
        return self.holders[seat] != HUMAN and option.startswith(f"{WITHDRAW} ")

    def why_no_undo(self, seat: Seat | None) -> str:
        """The reason for a refused undo. No seat is somebody who only watches.

        It is the first thing that stood in the way, since what came later, such as a pass in
        reply, may be a secret.
        """
        if seat is None:
            return "cannot undo: only a player at the table can"
        own, history = self.person_at(seat), self._history
        is_own = [mover in own for mover, move in history.journal if not is_order(move)]
        if not any(is_own):
            return "cannot undo: you have made no move yet"
        if len(self.people) == 1 and not self._undo:
            return "cannot undo: you have made no move since the game was opened"
        reason = _closes_undo(history.events[self.last_decided(own) :], own)
        if not (reason or is_own[-1]):
            reason = "another player has decided since"
        if not reason:  # His last reaction was answered for him, perhaps after a secret pass.
            reason = _closes_undo(history.events[self.last_decided(own, reactions=False) :], own)
        if not reason and self._undo:  # Early in a run of options.
            reason = _closes_undo(self._since_undo_point(), own)
        return f"cannot undo: {reason or 'a restart, a change of seats or an undo came between'}"

    def _since_undo_point(self) -> list[Event]:
        return self._history.events[self._undo[-1][1].events :]

    def undo(self, seat: Seat, *, take_back: bool = False) -> None:
        """Go back to this person's last decision. `take_back` allows an undo that is not free."""
        free = self.undo_is_free(seat)
        if free is None or not (free or take_back):
            raise BadInputError(self.why_no_undo(seat))
        self.taken_back |= not free
        self.undos += 1
        moment = self._undo.pop()[1]
        orders = [move for move in self._history.journal[moment.moves :] if is_order(move[1])]
        self._history.wind_back(moment)
        for order in orders:
            self._tell_the_game(*order)
        self._asked.update(self.game.seats)
        # Whoever decided before has now seen what followed, so he cannot go back in his turn.
        own = self.person_at(seat)
        if self._undo and self._undo[-1][0] not in own:
            self.close_undo()

    def close_undo(self) -> None:
        self._undo.clear()

    # Standing orders

    def topics(self, seat: Seat) -> tuple[Topic, ...]:
        return self.game.topics(self._history.state, seat)

    def offers(self, seat: Seat) -> tuple[Topic, ...]:
        """The topics on which an order is worth offering, and has never been given or declined."""
        given = self._orders.lasting.get(seat, {})
        return tuple(each for each in self.topics(seat) if each.suggested and each.id not in given)

    def standing_order(self, seat: Seat, topic: str) -> Order:
        if self.game.applies_by_itself(self._history.state, seat, topic):
            return Order(USE)
        return self._orders.on(seat, topic, self._history.checkpoint)

    def give_order(self, seat: Seat, topic: str, order: Order) -> None:
        self.give_orders({(seat, topic): order})

    def give_orders(self, orders: Mapping[tuple[Seat, str], Order]) -> None:
        """None is followed until all are given. The topic ALL is every reaction."""
        for (_, topic), order in orders.items():
            allowed = self.game.answers_on(topic) if topic != ALL else (ASK, MUTED_FOR_TURN)
            if order.does not in allowed:
                raise BadInputError(f"{order.does!r} is no order for {topic or 'all reactions'}")
        for (seat, topic), order in orders.items():
            self._orders = self._orders.changed(seat, topic, order, self._history.checkpoint)
            if topic != ALL and self.game.has_reactions:
                verb = ALWAYS_USE if order == Order(USE) else ASK_FIRST
                self._tell_the_game(seat, f"{verb} {topic}")
        self._follow_orders()

    def _turn_for(self, seat: Seat, checkpoint: Any) -> Turn:
        is_own = not set(self.game.whose_turn(checkpoint)).isdisjoint(self.person_at(seat))
        return Turn(checkpoint, is_own)

    def _tell_the_game(self, seat: Seat, order: Option) -> None:
        """A card that applies by itself asks nothing, so its order has to be in the journal."""
        if self.why_not(seat, order) is None:
            self._leave_room(seat, order)
            self._history.play(seat, order)

    def _follow_orders(self) -> None:
        while answer := self._answer_without_asking():
            self._history.play(*answer)
            self._asked[answer[0]] += 1

    def _is_spared_idle_questions(self, seat: Seat) -> bool:
        """A script is asked all that the rules allow, so that its moves are those of a journal."""
        return False

    def _answer_without_asking(self) -> tuple[Seat, Option] | None:
        game, state = self.game, self._history.state
        if self.is_reaction and (self._orders or self._is_spared_idle_questions(self.to_act[0])):
            seat = self.to_act[0]
            prompt, turn = game.prompt(state, seat), self._turn_for(seat, self._history.checkpoint)
            option = self._orders.reaction(seat, prompt, game.occasion(state, seat), turn)
            return (seat, option) if option else None
        for seat, orders in self._orders.lasting.items():
            if seat in self.to_act and (option := game.by_order(state, seat, orders)):
                return seat, option
        # An empty step is asked only to keep a hand secret, and bots read nothing into that.
        for seat in self.people[0] if game.reacts_from_hand and len(self.people) == 1 else ():
            only_pass = self.option_ids(seat) == (PASS,)
            if only_pass and game.prompt(state, seat).suggested == (PASS,):
                return seat, PASS
        return None


def _closes_undo(events: Iterable[Event], own: Collection[Seat]) -> str | None:
    """The first of these events after which going back would be unfair, in words."""
    for event in events:
        if isinstance(event, Revealed):
            return "cards have been seen or shuffled since"
        if isinstance(event, MightReact) and event.seat not in own:
            return "another player has had the chance to react"
    return None


def _one_or_many(names: Iterable[str]) -> tuple[str, ...]:
    """A bare text is one name. Taken for a collection, "ussr" would contain "us"."""
    return (names,) if isinstance(names, str) else tuple(names)
