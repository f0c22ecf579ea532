"""What one player has practised: an append-only list of entries. See docs/formats.md.

To add a field, give it a default and a line in `_VALUES`. A new kind of entry goes in `_KINDS`.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.core.errors import BadInputError
from engine.core.fields import shown
from engine.scenarios import SCENARIOS
from saves.earlier_rounds import load_rounds
from saves.files import cause, printable
from saves.folders import progress_path
from saves.json_lines import Lines, append_lines, read_lines
from saves.lessons import PassedLessons
from saves.listing import newest_first
from saves.locks import locked
from saves.set_up import seats_of

FORMAT = 1
LARGEST_AT_HOME, LARGEST_ON_A_SERVER = 64 * 2**20, 8 * 2**20

_AT_A_TIME = 500  # Entries, which take a few milliseconds to read.


@dataclass(frozen=True, slots=True)
class Round:
    """Noting the same `game` again fills in what was missing, and changes nothing else."""

    game: str  # It tells one round from another, and not its seed.
    scenario: str
    seat: str
    before: int | None = None  # The chance of winning the war, in per cent.
    after: int | None = None
    box: str = ""  # Its digest, since rounds under different rules do not compare.
    score: int | None = None
    luck: float | None = None  # In points of that chance.
    aided: bool = False  # By a hint, a move taken back or a deal seen before.
    deal: str = ""  # Its code.
    cards: str = ""  # A digest of the deal, whatever the seat.
    losses: Mapping[str, float] = field(default_factory=dict)  # Points of chance, by theme.
    save: str = ""  # The name of its file, or its table's code.
    when: int = field(default=0, compare=False)  # Unix time, set by `note`. Earlier rounds have 0.


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle: str
    scenario: str
    seat: str
    theme: str
    difficulty: int
    solved: bool
    aided: bool = False  # By a hint.
    when: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Mistake:
    """One of his own, which comes back as a puzzle."""

    puzzle: str
    scenario: str
    seat: str
    problem: Mapping[str, Any]  # It is checked when it is put.
    when: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Daily:
    """The first attempt at a daily deal. It is noted as it begins, and filled in as a round is."""

    date: str  # As in 2027-01-31.
    scenario: str
    seat: str
    game: str  # The name of its save's file, or its table's code.
    zone: int | None = None  # The player's, in seconds east of UTC.
    finished: bool = False  # This attempt, or a later one.
    score: int | None = None
    marks: str = ""  # One for each decision.
    aided: bool = False
    when: int = field(default=0, compare=False)


Entry: TypeAlias = Round | Attempt | Mistake | Daily
E = TypeVar("E", bound=Entry)
Data: TypeAlias = dict[str, Any]


class _Kind:
    def __init__(self, made: type[Entry], named_by: str = "") -> None:
        """Entries that agree in the field `named_by` are one."""
        self.made, self.named_by = made, named_by
        self.defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in fields(made)
        }
        self.needed = {key for key, default in self.defaults.items() if default is MISSING}


_KINDS = {
    "round": _Kind(Round, named_by="game"),
    "attempt": _Kind(Attempt),
    "mistake": _Kind(Mistake, named_by="puzzle"),
    "daily": _Kind(Daily, named_by="date"),
}
_KIND_NAMES = {kind.made: name for name, kind in _KINDS.items()}


class _Value(NamedTuple):
    wanted: str
    fits: Callable[[Any], bool]


def _whole(low: int, high: int) -> _Value:
    wanted = f"a whole number from {low} to {high}"
    return _Value(wanted, lambda value: type(value) is int and low <= value <= high)


def _is_points(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= 10_000


def _is_text(value: Any) -> bool:
    return type(value) is str and value.isprintable()


def _is_date(value: Any) -> bool:
    with suppress(TypeError, ValueError):
        return bool(date.fromisoformat(value).isoformat() == value)
    return False


def _is_losses(value: Any) -> bool:
    return (
        type(value) is dict and all(map(_is_text, value)) and all(map(_is_points, value.values()))
    )


_TEXT, _PER_CENT = _Value("text in quotes", _is_text), _whole(0, 100)
_FLAG = _Value("true or false", lambda value: type(value) is bool)
_VALUES = {
    **dict.fromkeys(("game", "scenario", "seat", "box", "deal", "cards", "puzzle", "theme"), _TEXT),
    "save": _TEXT,
    **dict.fromkeys(("before", "after", "score"), _PER_CENT),
    **dict.fromkeys(("aided", "solved", "finished"), _FLAG),
    "luck": _Value("a number", _is_points),
    "date": _Value("a date such as 2027-01-31", _is_date),
    "zone": _whole(-90_000, 90_000),
    "marks": _Value(
        "a row of o, ? and x", lambda value: _is_text(value) and not value.strip("o?x")
    ),
    "losses": _Value("a number for each theme", _is_losses),
    "problem": _Value("a puzzle in JSON, from { to }", lambda value: type(value) is dict),
    "difficulty": _whole(0, 10_000),
    "when": _whole(0, 2**35),
}
_SEATS = {name: seats_of(scenario) for name, scenario in SCENARIOS.items()}


def _checked(data: Any) -> tuple[_Kind, Data]:
    """Takes `kind` out of the data. `Fields` would take too long for thousands of lines."""
    if type(data) is not dict:
        raise BadInputError("expected one entry in JSON, from { to }")
    name = data.pop("kind", None)
    if not (kind := _KINDS.get(name) if type(name) is str else None):
        raise BadInputError(f"kind: expected {' or '.join(_KINDS)}, not {shown(name)}")
    for key, value in data.items():
        if key not in kind.defaults:
            raise BadInputError(f"unknown key {shown(key)}")
        if not _VALUES[key].fits(value):
            raise BadInputError(f"{key}: expected {_VALUES[key].wanted}, not {shown(value)}")
    if not kind.needed <= data.keys():
        raise BadInputError(f"{min(kind.needed - data.keys())}: this entry is missing")
    if data["scenario"] not in _SEATS:
        raise BadInputError(f"unknown scenario {shown(data['scenario'])}")
    if data["seat"] not in _SEATS[data["scenario"]]:
        raise BadInputError(f"unknown seat {shown(data['seat'])}")
    return kind, data


def _data(entry: Entry) -> Data:
    """Without what is at its default."""
    defaults = _KINDS[_KIND_NAMES[type(entry)]].defaults
    return {key: value for key in defaults if (value := getattr(entry, key)) != defaults[key]}


class ProgressFile:
    """A damaged one gives what can be read, and takes nothing new until it is mended."""

    def __init__(self, path: Path, largest: int) -> None:
        self.path, self._largest = path, largest
        self.damage = ""
        self.lines = Lines()
        self._stamp: object = None

    def _stamp_now(self) -> object:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return ()

    @property
    def changed(self) -> bool:
        """By another program, since it was read."""
        return self._stamp != self._stamp_now()

    def read(self) -> Iterator[tuple[_Kind, Data]]:
        self._stamp, self.damage = self._stamp_now(), ""
        try:
            lines = read_lines(self.path, FORMAT, self._largest)
        except BadInputError as error:
            lines, self.damage = Lines(), str(error)
        self.lines = lines._replace(texts=())
        return self._entries(lines)

    def _entries(self, lines: Lines) -> Iterator[tuple[_Kind, Data]]:
        for number, value in lines.values():
            try:
                yield _checked(value)
            except BadInputError as error:
                self.damage = self.damage or f"line {number}: {error}"

    def append(self, values: Sequence[Data]) -> None:
        """Raises OSError and BadInputError."""
        with locked(self.path):
            if stale := self.changed:
                list(self.read())  # For its damage.
                self._stamp = None  # What another has added is yet to be shown.
            if self.damage:
                raise BadInputError(self.damage)
            self.lines = append_lines(self.path, self.lines, values, FORMAT, self._largest)
            if not stale:
                self._stamp = self._stamp_now()


class _Entries:
    """Those of one kind, by name. Each is made when it is first wanted, and again if it changes."""

    def __init__(self, kind: _Kind) -> None:
        self._kind = kind
        self.data: dict[object, Data] = {}
        self._made: dict[object, Entry] = {}
        self._all: tuple[Any, ...] | None = None

    def add(self, data: Data) -> None:
        name = data[self._kind.named_by] if self._kind.named_by else len(self.data)
        if name in self.data:
            data = {**data, **self.data[name]}
            self._made.pop(name, None)
        self.data[name], self._all = data, None

    def named(self, name: object) -> Any:
        if name not in self._made and name in self.data:
            self._made[name] = self._kind.made(**self.data[name])
        return self._made.get(name)

    def all(self) -> tuple[Any, ...]:
        if self._all is None:
            self._all = tuple(map(self.named, self.data))
        return self._all


class Progress:
    """A long file is read when it is first asked about, or ahead of that by `read_on`."""

    def __init__(
        self,
        file: ProgressFile,
        earlier: Iterable[Data] = (),
        *,
        name: str = "",
        write: Callable[[Callable[[], str]], object] = lambda writing: writing(),
        earlier_damage: str = "",
        played: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        """`earlier` are the rounds of a file of the old kind. A warning calls the file by `name`.

        `write` may put off what it is given, which says why it failed, or nothing.
        `played` names what other files tell of him: the lessons passed, and his games' scenarios.
        """
        self.played = played
        self.version = 0  # It rises with each change, for whoever keeps what he has worked out.
        self._file, self._earlier, self._write = file, tuple(earlier), write
        self._name, self._earlier_damage = name or str(file.path), earlier_damage
        self._unwritten: list[Data] = []
        self._not_written = ""
        self._unread: Iterator[tuple[_Kind, Data]] | None = None
        self._read: dict[type, _Entries] = {}
        self.refresh()

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.all(Round)

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return self.all(Attempt)

    def all(self, kind: type[E]) -> tuple[E, ...]:
        """Oldest first."""
        return self._entries[kind].all()

    def round(self, game: str) -> Round | None:
        return self.named(Round, game)

    def named(self, kind: type[E], name: str) -> E | None:
        entry: E | None = self._entries[kind].named(name)
        return entry

    @property
    def warning(self) -> str:
        if why := self._file.damage or self._not_written:
            return printable(f"Practice results are not kept: {self._name}: {why}")
        if line := self._file.lines.torn:
            return printable(f"{self._name}: line {line} was cut short, so one result is missing.")
        return self._earlier_damage and f"Earlier rounds are not shown: {self._earlier_damage}"

    def refresh(self) -> None:
        """Take in what another window has added."""
        if self._file.changed:
            self.version += 1
            self._read = {kind.made: _Entries(kind) for kind in _KINDS.values()}
            earlier = [(_KINDS["round"], data) for data in self._earlier]
            unwritten = [_checked(dict(data)) for data in self._unwritten]
            self._unread = chain(earlier, self._file.read(), unwritten)
            self.read_on(None if unwritten else _AT_A_TIME)
            if unwritten:  # The file may have been mended.
                self._write(self._append)

    @property
    def is_read(self) -> bool:
        return self._unread is None

    def read_on(self, entries: int | None = _AT_A_TIME) -> None:
        found = list(islice(self._unread or (), entries))
        for kind, data in found:
            self._add(kind, data)
        if len(found) != entries:
            self._unread = None

    @property
    def _entries(self) -> dict[type, _Entries]:
        if not self.is_read:
            self.read_on(None)
        return self._read

    def _add(self, kind: _Kind, data: Data) -> None:
        self._read[kind.made].add(data)

    def note(self, entry: Entry) -> None:
        """It holds at once. If it cannot be written, `warning` says why."""
        name, data = _KIND_NAMES[type(entry)], _data(entry)
        kind = _KINDS[name]
        if known := self._entries[kind.made].data.get(data.get(kind.named_by)):
            if data.keys() - {"when"} <= known.keys():
                return
            data = {key: data[key] for key in data if key in kind.needed or key not in known}
        if "when" not in (known or data):
            data.setdefault("when", int(time.time()))
        line = {"kind": name, **data}
        self._add(*_checked(dict(line)))  # What could not be read again is never written.
        self.version += 1
        self._unwritten.append(line)
        self._write(self._append)

    def _append(self) -> str:
        """What has failed before is tried again. It may run on another thread."""
        try:
            if lines := self._unwritten[:]:
                self._file.append(lines)
        except BadInputError as error:
            self._not_written = str(error)
        except OSError as error:
            self._not_written = f"it cannot be written ({cause(error)})"
        else:
            self._not_written = ""
            del self._unwritten[: len(lines)]
        return self._not_written


def _played_at_home() -> Iterator[str]:
    yield from PassedLessons().passed
    yield from (each.scenario for each in newest_first())


def load_progress() -> Progress:
    """That of whoever plays at home."""
    file = ProgressFile(progress_path(), LARGEST_AT_HOME)
    try:
        return Progress(file, load_rounds(), played=_played_at_home)
    except BadInputError as error:
        return Progress(file, earlier_damage=str(error), played=_played_at_home)
