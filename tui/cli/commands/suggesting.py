"""Typer's commands, with our own measure of a near miss: its own offers `serve` for `save`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer.core import TyperCommand, TyperGroup

from engine.core.likeness import slips
from engine.core.names import fold
from engine.core.words import listed


def _near(typed: str, right: list[str]) -> list[str]:
    """These words are short, so two slips already make another."""
    key = fold(typed)
    return [
        each
        for each in right
        if slips(key, fold(each)) in (0, 1) or (key[1:] and fold(each).startswith(key))
    ]


@contextmanager
def _only_near_options() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Typer does not export the class.
        if hasattr(error, "possibilities") and hasattr(error, "option_name"):
            error.possibilities = _near(error.option_name, error.possibilities or [])
        raise


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _only_near_options():
            return super().parse_args(ctx, args)


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _only_near_options():
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        is_unknown = args[0] not in self.commands and not ctx.resilient_parsing
        if is_unknown and (near := _near(args[0], list(self.commands))):
            ctx.fail(f"No such command {args[0]!r}. Did you mean {listed(map(repr, near), 'or')}?")
        return super().resolve_command(ctx, args)
