"""The flags that every command takes, and those of a scenario's options."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer import Option

from engine.scenarios import SCENARIOS
from tui.cli.commands import completing
from tui.plain.console import FailureError, Flags


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import PackageNotFoundError, version

        try:
            typer.echo(f"casus {version('casus')}")
        except PackageNotFoundError:
            typer.echo("casus (not installed, so without a version)")
        raise typer.Exit


def _flag(name: str, kind: Any, default: object, **settings: Any) -> inspect.Parameter:
    annotation = Annotated[kind, Option(f"--{name}", **settings)]
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(_keyword(name), keyword, default=default, annotation=annotation)


def _keyword(flag: str) -> str:
    return flag.replace("-", "_")


_EVERYWHERE = (
    _flag(
        "theme",
        str | None,
        None,
        metavar="NAME",
        autocompletion=completing.themes,
        help="A built-in theme, or one of your own.",
    ),
    _flag("ascii", bool, False, help="Use only ASCII characters."),
    _flag("plain", bool, False, help="Play in lines of text, for screen readers and pipes."),
    _flag("version", bool, False, is_eager=True, callback=_show_version, help="Show the version."),
)
_SCENARIO_OPTIONS = {
    option: meaning for each in SCENARIOS.values() for option, meaning in each.options.items()
}
_SCENARIO_FLAGS = (
    *(
        _flag(option, bool, False, help=f"Where the scenario has it: {meaning}.")
        for option, meaning in _SCENARIO_OPTIONS.items()
    ),
    _flag("box", str | None, None, metavar="FILE", help="Use its corrections and house rules."),
)


def with_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared flags to a command. It finds their values in `context.obj`."""

    def run(
        context: typer.Context, theme: str | None, ascii: bool, plain: bool, **given: Any
    ) -> None:
        flags = context.ensure_object(Flags)
        if theme is not None:
            from tui.play.user_themes import find_theme

            flags.theme = find_theme(theme)[0].name
        flags.ascii |= ascii
        flags.plain |= plain
        flags.options = [each for each in _SCENARIO_OPTIONS if given.pop(_keyword(each), False)]
        flags.box = given.pop("box", None)
        del given["version"]
        try:
            command(context, **given)
        except KeyboardInterrupt:
            raise FailureError("interrupted") from None

    own = inspect.signature(command).parameters
    added = (*(_SCENARIO_FLAGS if own.keys() & {"scenario", "game"} else ()), *_EVERYWHERE)
    run.__name__, run.__doc__, run.__annotations__ = command.__name__, command.__doc__, {}
    run.__signature__ = inspect.Signature([*own.values(), *added])  # type: ignore[attr-defined]
    return run
