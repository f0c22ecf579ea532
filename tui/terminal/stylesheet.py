"""A stylesheet that is parsed once for all apps with the same colours, not once for each."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.style import Style


@lru_cache(maxsize=16)
def _parser(variables: tuple[tuple[str, str], ...]) -> Stylesheet:
    """It remembers what it has parsed."""
    return Stylesheet(variables=dict(variables))


class SharedStylesheet(Stylesheet):
    def __init__(self, *, variables: dict[str, str]) -> None:
        super().__init__()
        self.set_variables(variables)

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._parser = _parser(tuple(variables.items()))

    def parse_style(self, style_text: str | Style) -> Style:
        return self._parser.parse_style(style_text)

    def _parse_rules(self, *source: Any, **how: Any) -> list[RuleSet]:
        return self._parser._parse_rules(*source, **how)

    def reparse(self) -> None:
        self.parse()
