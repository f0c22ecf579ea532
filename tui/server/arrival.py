"""From a new connection to its first page: the words of its command, codes, and a name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from engine.core.errors import BadInputError
from engine.core.names import fold
from engine.scenarios import Scenario
from saves.server.players import Player
from saves.store import new_game
from tui.play.practice import practice_round, practice_table
from tui.server import codes
from tui.server.seats import sit_down, take_kept_place
from tui.server.tables import places

if TYPE_CHECKING:
    from tui.server.connection import Connection
    from tui.server.tables.room import Room

T = TypeVar("T")

_INVITED = "invited"
_USAGE = (
    "Casus runs no commands. After the host's name, give a code, 'join CODE', 'watch CODE', "
    "'practice', 'plain', or nothing."
)
_TOO_MANY = "Too many wrong codes have come from your address. Please try again in a while."
WRONG_CODE = "That is not a code of this server. Check it, and try again."


def door_words(*, invited: bool) -> str:
    first = "Type or paste the invitation code that the host gave you."
    if invited:
        first = "What shall the other players call you?"
    return f"{first} If you have played here before, give your personal code instead."


def _is_table_code(word: str) -> bool:
    return codes.looks_like_code(word, codes.TABLE_GROUPS)


class Arrival:
    def __init__(self, visit: Connection) -> None:
        self._visit = visit
        self._practice: Scenario | None = None
        self._table_code = self._entry_code = ""
        self._joining = False
        self._wrong_codes = 0

    def begin(self, command: str) -> None:
        visit = self._visit
        try:
            self._read(command.split())
        except BadInputError as error:
            visit.end(str(error), 2)
            return
        caller = visit.line.caller
        if not self._entry_code and (player := visit.site.roster.with_key(caller.key)):
            self._come_in(player)
            return
        visit.open_door(self._entry_code, invited=not caller.needs_invitation)

    def _read(self, words: list[str]) -> None:
        while words:
            word = words.pop(0)
            if fold(word) in ("practice", "practise"):
                named = words and not codes.looks_like_code(words[0], codes.ENTRY_GROUPS)
                self._practice = practice_round(words.pop(0) if named else None)
            elif fold(word) in ("join", "watch") and words and _is_table_code(words[0]):
                self._joining, self._table_code = fold(word) == "join", words.pop(0)
            elif codes.looks_like_code(word, codes.ENTRY_GROUPS):
                self._entry_code = word
            elif _is_table_code(word):
                self._joining, self._table_code = False, word
            else:
                raise BadInputError(_USAGE)

    def _judge(self, found: T | None, then: Callable[[T | None], object]) -> None:
        """Pass on what a code has found, as slowly as this address has earned."""
        visit = self._visit
        wait = visit.site.throttle.wait(visit.line.caller.address, right=found is not None)
        if found is None:
            self._wrong_codes += 1
            visit.site.log(f"a wrong code from {visit.line.caller.address}")
        if wait is None:
            visit.end(_TOO_MANY, 1)
        elif found is None and self._wrong_codes >= visit.site.limits.wrong_codes:
            visit.after(wait, partial(visit.end, _TOO_MANY, 1))
        else:
            visit.after(wait, partial(then, found))

    def try_code(self, written: str, otherwise: Callable[[bool], object]) -> None:
        """A personal code lets its player in. `otherwise` hears whether it was the invitation."""
        site = self._visit.site
        invitation = codes.matching(written, [(codes.digest(site.invitation), _INVITED)])

        def verdict(found: Player | str | None) -> None:
            if player := isinstance(found, Player) and site.roster.players.get(found.id):
                self._come_in(player)
            elif holder := site.roster.with_key(self._visit.line.caller.key):
                self._come_in_by_key(holder, code_was_right=found == _INVITED)
            else:
                otherwise(found == _INVITED)

        self._judge(site.roster.with_code(written) or invitation, verdict)

    def register(self, name: str, refused: Callable[[str], object]) -> None:
        visit = self._visit

        def welcome(admitted: tuple[Player, str]) -> None:
            player, code = admitted
            visit.log_in(player)
            if code:
                visit.show_first_code(code, self._go_on)
            else:
                self._go_on()

        visit.when_done(visit.site.roster.admit(name, visit.line.caller.key), welcome, refused)

    def _come_in(self, player: Player) -> None:
        visit = self._visit
        visit.log_in(visit.site.roster.with_another_key(player, visit.line.caller.key))
        self._go_on()

    def _come_in_by_key(self, player: Player, *, code_was_right: bool) -> None:
        """After a wrong code he goes to no table: he may have meant to be somebody else."""
        visit = self._visit
        if code_was_right:
            self._come_in(player)
            return
        visit.log_in(player)
        visit.show_lobby()
        words = f"That is not a code of this server. By your SSH key you are {player.name}"
        visit.tell("Wrong code", f"{words}, and need none.")
        visit.tell_notices()

    def _go_on(self) -> None:
        visit = self._visit
        dropped_at = visit.player.table
        visit.show_lobby()
        if self._practice:
            visit.play(new_game(practice_table(self._practice, visit.settings)))
        elif self._table_code:
            self.go_to_table(self._table_code, joining=self._joining)
        elif dropped_at in visit.site.tables:
            visit.enter(dropped_at)
        else:
            visit.tell_notices()

    def go_to_table(self, written: str, *, joining: bool) -> None:
        """By a code that he has typed. He is seated only if he has asked to join."""
        visit, release = self._visit, self._visit.hold()

        def go(code: str | None) -> None:
            if code is None:
                visit.tell("No such table", "No table has that code. Check it with its owner.")
                visit.tell_notices()
            elif joining:
                self.join(code)
            else:
                visit.enter(code)
            release()

        self._judge(visit.site.tables.with_code(written), go)

    def join(self, code: str) -> None:
        """Take the one open place. Among several he chooses at the table."""
        visit = self._visit

        def sit(room: Room) -> None:
            take_kept_place(visit, room)
            free = places.open_places(room.info)
            if len(free) == 1 and not places.place_of(room.info, visit.player_id):
                sit_down(visit, free[0].seats, room)

        visit.enter(code, sit)
