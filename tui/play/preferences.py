"""The settings of one run: the stored ones, what flags override, and what is wrong in the files."""

from dataclasses import fields, replace
from itertools import groupby
from operator import itemgetter

from engine.core.errors import BadInputError
from engine.core.fields import EntryError
from saves.files import located
from saves.folders import config_path
from saves.settings import Settings, load_settings, store_settings
from themes import DEFAULT_THEME, Theme, load_theme
from tui.play.user_themes import find_theme


def _brief(mistake: str) -> str:
    """A banner has few rows, so a good guess stands in for the list of all right names."""
    guess, guessed, _ = mistake.partition("? Choose from: ")
    if guessed:
        return f"{guess}?"
    return mistake if mistake.endswith((".", "?")) else f"{mistake}."


class Preferences:
    def __init__(self, theme: str | None, ascii_only: bool) -> None:
        self._stored, self._mistakes = load_settings()
        try:
            self._stored = replace(self._stored, theme=find_theme(self._stored.theme)[0].name)
        except BadInputError as error:
            self._mistakes.append(located(config_path(), EntryError(f"theme: {error}", ("theme",))))
            theme = theme or DEFAULT_THEME
        self._keeps_file = bool(self._mistakes)  # `store_settings` does not know of a wrong theme.
        self._not_saved = ""
        self._theme_mistakes: list[str] = []
        self.settings = replace(
            self._stored,
            theme=find_theme(theme or self._stored.theme)[0].name,
            ascii=ascii_only or self._stored.ascii,
        )

    @property
    def warning(self) -> str:
        """A file is named once."""
        parts = (each.partition(": ") for each in (*self._mistakes, *self._theme_mistakes))
        return self._not_saved + " ".join(
            f"{file}: {' '.join(_brief(each[2]) for each in own)}"
            for file, own in groupby(parts, key=itemgetter(0))
        )

    def read_theme(self) -> Theme:
        try:
            theme, self._theme_mistakes = find_theme(self.settings.theme)
        except BadInputError as error:  # Its file has gone.
            theme, self._theme_mistakes = load_theme(DEFAULT_THEME), [str(error)]
        return theme

    def change(self, settings: Settings) -> None:
        """Only what the player changed is stored, not what a flag set for this run."""
        changed = {
            field.name: getattr(settings, field.name)
            for field in fields(settings)
            if getattr(settings, field.name) != getattr(self.settings, field.name)
        }
        if not changed:
            return
        self.settings, self._stored = settings, replace(self._stored, **changed)
        if self._keeps_file:
            self._not_saved = "Settings not saved until this is corrected: "
        elif not_stored := store_settings(self._stored, changed):
            self._mistakes = [not_stored]
