"""Which lessons a player has passed. See docs/lessons.md."""

from engine.core.errors import BadInputError
from saves.files import blaming, cause, printable, read_small_file
from saves.folders import lessons_path
from saves.format import versioned_fields
from saves.parsing import parse_toml
from saves.writing import write_text

FORMAT = 1


class PassedLessons:
    """A file that cannot be read is left as it is, and `warning` says why nothing is kept."""

    def __init__(self) -> None:
        self.passed: set[str] = set()
        self.warning = ""
        self._offered = False
        self._read()

    def take_offer(self) -> bool:
        """Whether to offer the first lesson, which is done once."""
        due = not (self._offered or self.passed or self.warning)
        if due:
            self._offered = True
            self._write()
        return due

    def note_passed(self, lesson: str) -> None:
        self.passed.add(lesson)
        if self._read():  # Another window may have added to the file.
            self._write()

    def _read(self) -> bool:
        path = lessons_path()
        try:
            with blaming(path):
                data = parse_toml(read_small_file(path))
                fields = versioned_fields(data, ("format", "offered", "passed"), FORMAT)
                self.passed |= {each.strip().lower() for each in fields.texts("passed")}
                self._offered |= fields.flag("offered")
        except BadInputError as error:
            self.warning = f"Progress is not kept: {error}"
        else:
            self.warning = ""
        return not self.warning

    def _write(self) -> None:
        import tomli_w

        path = lessons_path()
        data = {"format": FORMAT, "offered": self._offered, "passed": sorted(self.passed)}
        try:
            write_text(path, tomli_w.dumps(data))
        except OSError as error:
            self.warning = printable(f"Progress is not kept: cannot write {path} ({cause(error)})")
