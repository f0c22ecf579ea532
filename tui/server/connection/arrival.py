"""From a new connection to its first screen: the words of its command, codes, and a name."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import TypeVar

from engine.core.errors import BadInputError
from engine.core.names import fold
from engine.core.words import listed
from engine.practice import spelling
from engine.practice.deal import deal_of_day
from engine.scenarios import FAMILIES, Scenario
from saves.server.players import Player
from saves.server.tables import TableInfo
from saves.store import new_game
from tui.play.daily import today
from tui.play.practice import ROUNDS, check_agrees, coded_deal, practice_round, practice_table
from tui.server import codes
from tui.server.connection.base import Connection
from tui.server.tables import places
from tui.server.typed import plain

T = TypeVar("T")

_INVITED = "invited"
_USAGE = (
    "Casus runs no commands. After the host's name, give a code, 'join CODE', 'watch CODE', "
    "'practice', 'practice --daily', 'practice --deal CODE', 'puzzle', 'plain', 'status', "
    "'export CODE', or nothing."
)
TOO_MANY_CODES = "Too many wrong codes have come from your address. Please try again in a while."
WRONG_CODE = "That is not a code of this server. Check it, and try again."

Answer = Callable[[str], object]
"""It hears why what was typed is refused, or nothing if it was the invitation."""


def _is_table_code(word: str) -> bool:
    return codes.looks_like_code(word, codes.TABLE_GROUPS)


def _take_deal_code(words: list[str]) -> str:
    """Its spaces have made several words of it. Raises BadInputError."""
    own = list(takewhile(lambda word: not _follows_a_deal(word), words))
    del words[: len(own)]
    spelling.read(written := " ".join(own))
    return written


def _follows_a_deal(word: str) -> bool:
    is_ours = word.lower() in ("--daily", "--deal", *FAMILIES)
    return is_ours or codes.looks_like_code(word, codes.ENTRY_GROUPS)


class Arrival:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.invited = not connection.channel.caller.needs_invitation
        self.checking = False  # What he has typed.
        self._practice = False
        self._game: Scenario | None = None  # If he has named one.
        self._daily = False
        self._table_code = self._entry_code = self._deal_code = ""
        self._puzzle: str | None = None  # Its id or theme, or nothing for the next one.
        self._joining = False
        self._wrong_codes = 0
        self._invited_by: TableInfo | None = None  # If a table's code has let him in.

    def begin(self, command: str) -> None:
        connection = self._connection
        try:
            self._read(command.replace("=", " ").split())
        except BadInputError as error:
            connection.end(str(error), 2)
            return
        player = connection.state.roster.with_key(connection.channel.caller.key)
        if player and not self._entry_code:
            self._come_in(player)
        else:
            connection.open_door(self._entry_code or ("" if self.invited else self._table_code))

    def _read(self, words: list[str]) -> None:
        while words:
            word = words.pop(0)
            if fold(word) in ("practice", "practise"):
                self._practice = True
            elif fold(word) in ("puzzle", "puzzles"):
                named = words and not codes.looks_like_code(words[0], codes.ENTRY_GROUPS)
                self._puzzle = words.pop(0) if named else ""
            elif fold(word) in ("join", "watch") and words and _is_table_code(words[0]):
                self._joining, self._table_code = fold(word) == "join", words.pop(0)
            elif codes.looks_like_code(word, codes.ENTRY_GROUPS):
                self._entry_code = word
            elif self._practice:
                self._read_about_practice(word, words)
            elif _is_table_code(word):
                self._joining, self._table_code = False, word
            else:
                raise BadInputError(_USAGE)

    def _read_about_practice(self, word: str, rest: list[str]) -> None:
        if fold(word) in ("daily", "deal") and (self._daily or self._deal_code):
            raise BadInputError("give either --daily or --deal, and only once")
        if fold(word) == "daily":
            self._daily = True
        elif fold(word) == "deal":
            self._deal_code = _take_deal_code(rest)
        elif self._game or word.startswith("-"):
            raise BadInputError(_USAGE)
        else:
            self._game = practice_round(word)

    def _practise(self) -> None:
        connection, game = self._connection, self._game
        if self._daily:
            check_agrees(deal_of_day(today()), game)
            connection.dailies.play_today()
        elif self._deal_code:
            check_agrees(deal := coded_deal(self._deal_code, connection.settings), game)
            connection.dailies.play(deal)
        else:
            connection.play(new_game(practice_table(game or ROUNDS[0], connection.settings)))

    def _judge(self, found: T | None, then: Callable[[T | None], object]) -> None:
        """Pass on what a code has found, as slowly as this address has earned."""
        connection = self._connection
        wait = connection.state.throttle.wait(
            connection.channel.caller.address, right=found is not None
        )
        if found is None:
            self._wrong_codes += 1
            connection.state.log(f"a wrong code from {connection.channel.caller.address}")
        if wait is None:
            connection.end(TOO_MANY_CODES, 1)
        elif found is None and self._wrong_codes >= connection.state.limits.wrong_codes:
            connection.after(wait, partial(connection.end, TOO_MANY_CODES, 1))
        else:
            connection.after(wait, partial(then, found))

    @property
    def question(self) -> str:
        first = "Type or paste the invitation code that the host gave you."
        if self.invited:
            first = "What shall the other players call you?"
        kept = places.open_places(self._invited_by) if self._invited_by else []
        if names := listed(plain(place.friend) for place in kept if place.friend):
            first = f"The table keeps a place for {names}. {first}"
        return f"{first} If you have played here before, give your personal code instead."

    def submit(self, written: str, code_judged: Answer, name_refused: Answer) -> None:
        """Nothing passes for a name until he is invited."""
        if not self.invited or codes.is_entry_code(written):
            self.try_code(written, code_judged)
        else:
            self._register(written, name_refused)

    def _awaiting(self, answer: Answer) -> Answer:
        def checked(words: str) -> None:
            self.checking = False
            answer(words)

        self.checking = True
        return checked

    def try_code(self, written: str, judged: Answer) -> None:
        """A personal code lets its player in."""
        state, judged = self._connection.state, self._awaiting(judged)
        invitation = codes.matching(written, [(codes.digest(state.invitation), _INVITED)])

        table = state.tables.get(state.tables.with_code(written) or "")

        def verdict(found: Player | TableInfo | str | None) -> None:
            if player := isinstance(found, Player) and state.roster.players.get(found.id):
                self._connection.known_code = codes.digest(written)
                self._come_in(player)
            elif holder := state.roster.with_key(self._connection.channel.caller.key):
                self._come_in_by_key(holder, code_was_right=bool(invitation or table))
            elif table:
                judged(self._come_by(table))
            else:
                self.invited |= found == _INVITED
                self._invited_by = None if invitation else self._invited_by
                judged("" if found == _INVITED else WRONG_CODE)

        self._judge(state.roster.with_code(written) or invitation or table, verdict)

    def _come_by(self, table: TableInfo) -> str:
        """A table's code is an invitation while it wants a player. Says why not."""
        if not self._connection.state.admits_by(table):
            return "That table takes no newcomers now."
        self.invited, self._invited_by = True, table
        if not self._table_code:
            self._joining, self._table_code = True, table.code
        return ""

    def _register(self, name: str, refused: Answer) -> None:
        connection = self._connection

        def welcome(admitted: tuple[Player, str]) -> None:
            player, code = admitted
            connection.log_in(player)
            if code:
                connection.known_code = codes.digest(code)
                connection.show_first_code(code, self._go_on)
            else:
                self._go_on()

        came_by = self._invited_by.code if self._invited_by else ""
        admitting = connection.state.roster.admit(name, connection.key, came_by)
        connection.when_done(admitting, welcome, self._awaiting(refused))

    def _come_in(self, player: Player) -> None:
        connection = self._connection
        connection.log_in(
            connection.state.roster.with_another_key(player, connection.channel.caller.key)
        )
        connection.with_progress(self._go_on)

    def _come_in_by_key(self, player: Player, *, code_was_right: bool) -> None:
        """After a wrong code he goes to no table: he may have meant to be somebody else."""
        connection = self._connection
        if code_was_right:
            self._come_in(player)
            return
        connection.log_in(player)
        connection.show_lobby()
        words = f"That is not a code of this server. By your SSH key you are {player.name}"
        connection.tell("Wrong code", f"{words}, and need none.")
        connection.tell_notices()

    def _go_on(self) -> None:
        connection = self._connection
        dropped_at = connection.player.table
        connection.show_lobby()
        if self._practice:
            connection.attempt(self._practise)
        elif self._puzzle is not None:
            connection.attempt(partial(connection.start_puzzle, self._puzzle))
            connection.tell_notices()
        elif self._table_code:
            self.go_to_table(self._table_code, joining=self._joining)
        elif hosting := connection.channel.caller.hosting:
            connection.show_hosting(hosting())
            connection.tell_notices()
        elif dropped_at in connection.state.tables:
            connection.enter(dropped_at)
        else:
            connection.tell_notices()

    def go_to_table(self, written: str, *, joining: bool) -> None:
        """By a code that he has typed. He is seated only if he has asked to join."""
        connection, release = self._connection, self._connection.hold()

        def go(code: str | None) -> None:
            if code is None:
                connection.tell("No such table", "No table has that code. Check it with its owner.")
                connection.tell_notices()
            elif joining:
                connection.join(code)
            else:
                connection.enter(code)
            release()

        self._judge(connection.state.tables.with_code(written), go)
