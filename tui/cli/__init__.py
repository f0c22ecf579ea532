"""The command line: its commands, their arguments and the exit status. See docs/commands.md.

Each command's work is imported only when it runs, so that the program starts quickly.
"""

import atexit
import gc
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer import Argument, Option

from engine.core.errors import BadInputError, complaints
from engine.core.words import listed
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS, USUAL_BOT, find_scenario
from tui.cli.commands import completing
from tui.cli.commands.interface import check_terminal, open_interface
from tui.cli.commands.shared_flags import with_flags
from tui.cli.commands.suggesting import Command, Group
from tui.plain.console import FailureError, complain
from tui.plain.crash_recorder import InputLog
from tui.play.hosting import USUAL_PORT
from tui.server.host_actions import HostAction

_FAILURE, _BAD_INPUT = 1, 2
_RARELY = 200_000
_MOST_GAMES, _MOST_JOBS = 1_000_000, 256

app = typer.Typer(
    cls=Group,
    suggest_commands=False,
    add_completion=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    epilog="New to these games? Try: casus learn",
    context_settings={"help_option_names": ["--help", "-h"]},
)
boxes = typer.Typer(
    cls=Group,
    suggest_commands=False,
    rich_markup_mode=None,
    help="Write and check a box: your corrections and house rules.",
    epilog="\b\nExample:\n  casus box new ww2 club.toml",
)
app.add_typer(boxes, name="box")


def main() -> NoReturn:
    gc.set_threshold(_RARELY)  # Starting makes many objects and no garbage.
    atexit.register(gc.freeze)  # Nor need the end search all that was imported for some.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The bots' net is too small to share out.
    try:
        for argument in sys.argv[1:]:
            # Refused here, since the parser would print it back as it is.
            if re.search(r"[\x00-\x1f\x7f-\x9f]", argument):
                raise BadInputError(f"the argument {argument[:60]!r} has a control character")
        app(prog_name="casus")
    except BadInputError as error:
        for complaint in complaints(error):
            complain(complaint)
        sys.exit(_BAD_INPUT)
    except FailureError as error:
        _leave(str(error), _FAILURE)
    except OSError as error:
        # What could not be written must not be tried again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        _leave(str(error), _FAILURE)
    except Exception as error:
        _leave(InputLog().report(error), _FAILURE)
    sys.exit(0)


def _leave(message: str, status: int) -> NoReturn:
    complain(message)
    sys.exit(status)


def _command(example: str, alias: str = "") -> Callable[[Callable[..., None]], object]:
    """It takes the shared flags, and its help ends with these arguments as an example."""

    def register(run: Callable[..., None]) -> object:
        for name in filter(None, (run.__name__, alias)):
            epilog = f"\b\nExample:\n  casus {name} {example}".rstrip()
            app.command(name, cls=Command, epilog=epilog, hidden=name == alias)(with_flags(run))
        return run

    return register


def _box_command(example: str) -> Callable[[Callable[..., None]], object]:
    name = example.split()[0]
    register = boxes.command(name, cls=Command, epilog=f"\b\nExample:\n  casus box {example}")
    return lambda run: register(with_flags(run))


def _as_seat(does: str) -> Any:
    return Option("--as", metavar="SEAT", autocompletion=completing.seats, help=does)


_Scenario = Annotated[
    str,
    Argument(
        metavar="SCENARIO",
        autocompletion=completing.scenarios,
        help=f"One of: {', '.join(SCENARIOS)}.",
    ),
]
_Seats = Annotated[
    list[str] | None,
    Option(
        "--seat",
        metavar="NAME=WHO",
        autocompletion=completing.holders,
        help="Give a seat, a side or all to human, random, easy, normal or hard. Later ones win.",
    ),
]
_Players = Annotated[int | None, Option(metavar="N", help="Seat N people as the rules say.")]
_Quick = Annotated[
    bool, Option("--quick", help="Stop only who can react, which gives his card away.")
]
_Seed = Annotated[str | None, Option(metavar="N", help="The same seed gives the same deal.")]
_Deal = Annotated[
    str | None, Option(metavar="CODE", help="A practice round's deal, seat, options and bots.")
]
_Effort = Annotated[float, Option(metavar="FACTOR", help="Scale how much it thinks.")]
_Json = Annotated[bool, Option("--json", help="Print JSON.")]


# Commands


@app.callback(invoke_without_command=True)
@with_flags
def home(context: typer.Context) -> None:
    """Board games of war and its causes. Without a command: the home screen."""
    from saves.folders import close_to_others

    close_to_others()
    if context.invoked_subcommand is None:
        open_interface(None, context.obj)


@_command("maria --as austria")
def practice(
    context: typer.Context,
    game: Annotated[
        str | None,
        Argument(metavar="GAME", autocompletion=completing.games, help="maria, or else ww2."),
    ] = None,
    seat: Annotated[str | None, _as_seat("Your seat.")] = None,
    seed: _Seed = None,
    deal: _Deal = None,
    daily: Annotated[bool, Option("--daily", help="Today's deal, the same for everyone.")] = False,
) -> None:
    """Play a Prelude round against bots."""
    from tui.cli.commands import practice

    practice.run(game, context.obj, seat, seed, deal, daily=daily)


@_command("tension")
def puzzle(
    context: typer.Context,
    name: Annotated[
        str,
        Argument(
            metavar="ID",
            autocompletion=completing.puzzle_themes,
            show_default=False,
            help="A number or a theme; else the next.",
        ),
    ] = "",
    as_list: Annotated[bool, Option("--list", help="List them instead.")] = False,
    as_json: _Json = False,
) -> None:
    """Find the best move in a position."""
    from tui.cli.commands import puzzle

    puzzle.run(name, context.obj, as_list=as_list, as_json=as_json)


@_command("ww2 --total-war --seat axis=hard --seat allies=human")
def play(
    context: typer.Context,
    scenario: _Scenario,
    seats: _Seats = None,
    players: _Players = None,
    seed: _Seed = None,
    hints: Annotated[
        bool, Option("--hints", help="Allow hints though several people play.")
    ] = False,
    quick: _Quick = False,
) -> None:
    """Play a new game."""
    from saves.store import new_game
    from tui.cli.commands.arguments import first_team, new_table, read_seats

    chosen, flags = find_scenario(scenario), context.obj
    assigned = read_seats(seats or []) if seats or players is not None else [first_team(chosen)]
    table = new_table(chosen, flags, assigned, players, seed, hints=hints, quick=quick)
    open_interface(new_game(table), flags)


@_command("game.toml")
def resume(
    context: typer.Context,
    file: Annotated[str | None, Argument(metavar="FILE", help="A save or a position.")] = None,
) -> None:
    """Go on with the latest unfinished game, or with FILE."""
    from tui.cli.commands import resume

    resume.run(None if file is None else Path(file), context.obj)


@_command("game.toml --markdown")
def replay(
    context: typer.Context,
    file: Annotated[str | None, Argument(metavar="FILE", help="A save; else the latest.")] = None,
    as_markdown: Annotated[bool, Option("--markdown", help="Print its log instead.")] = False,
    seat: Annotated[str | None, _as_seat("Print this seat's log.")] = None,
) -> None:
    """Step through a game, from any seat's view."""
    from tui.cli.commands import replay

    replay.run(None if file is None else Path(file), seat, context.obj, as_markdown=as_markdown)


@_command("position.toml")
def edit(
    context: typer.Context,
    file: Annotated[
        str | None, Argument(metavar="FILE", help="A position, a save, or a new name.")
    ] = None,
    box_file: Annotated[
        str | None, Option("--box", metavar="FILE", help="Use its corrections and house rules.")
    ] = None,
) -> None:
    """Set up a position on the map, for a hint or to play on."""
    from tui.cli.commands import edit

    context.obj.box = box_file
    edit.run(None if file is None else Path(file), context.obj)


@_command("straits")
def learn(
    context: typer.Context,
    lesson: Annotated[
        str | None,
        Argument(metavar="LESSON", autocompletion=completing.lessons, help="Else the list."),
    ] = None,
) -> None:
    """Learn the games by playing short lessons."""
    from tui.training.course import find_lesson
    from tui.training.listing import LessonsScreen
    from tui.training.table import lesson_screen

    flags = context.obj
    if flags.plain:
        raise BadInputError("lessons are played on the full screen, so leave out --plain")
    if lesson is None:
        open_interface(LessonsScreen, flags)
    else:
        open_interface(partial(lesson_screen, find_lesson(lesson)), flags)


@_command("--host 0.0.0.0")
def serve(
    context: typer.Context,
    host: Annotated[
        str, Option("--host", metavar="H", help="The address to listen on; 0.0.0.0 is all of them.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(metavar="P", min=0, max=65535, help="0 takes a free one.")
    ] = USUAL_PORT,
    address: Annotated[
        str | None, Option(metavar="NAME", help="Your outside NAME or NAME:PORT, for invitations.")
    ] = None,
    authorized_keys: Annotated[
        str | None, Option(metavar="FILE", help="Admit only the SSH keys in this file.")
    ] = None,
    open_to_all: Annotated[bool, Option("--open", help="Admit anyone.")] = False,
    invite: Annotated[
        bool, Option("--invite", help="Ask for the invitation code even on loopback.")
    ] = False,
    play: Annotated[bool, Option("--play", help="Play on it yourself, in this terminal.")] = False,
) -> None:
    """Let friends play here over SSH."""
    from tui.cli.commands import serve

    if play and not context.obj.plain:
        check_terminal()
    playing = context.obj if play else None
    serve.run(
        host,
        port,
        authorized_keys,
        address=address,
        open_to_all=open_to_all,
        invite=invite,
        playing=playing,
    )


@_command("players")
def host(
    context: typer.Context,
    action: Annotated[
        str,
        Argument(
            metavar="ACTION",
            autocompletion=completing.host_actions,
            help=listed((each.usage for each in HostAction), "or") + ".",
        ),
    ],
    what: Annotated[str | None, Argument(metavar="NAME", help="A name, code or file.")] = None,
    more: Annotated[
        list[str] | None, Argument(metavar="MORE", help="What else the action takes.")
    ] = None,
) -> None:
    """Look after the server's players and tables."""
    from tui.cli.commands import host

    host.run(action, what, more or ())


@_command("prelude --json")
def cards(
    context: typer.Context,
    scenario: _Scenario,
    as_json: _Json = False,
    keys: Annotated[
        bool, Option("--keys", help="Show each card as a box would change it.")
    ] = False,
    guide: Annotated[
        bool, Option("--guide", help="Show good Prelude play, and the cards ranked.")
    ] = False,
) -> None:
    """List the cards of a scenario."""
    from tui.cli.commands import cards

    cards.run(scenario, context.obj, as_json=as_json, keys=keys, overview=guide)


@_command("ww2 game.toml --seed 1")
def new(
    context: typer.Context,
    scenario: _Scenario,
    file: Annotated[str, Argument(metavar="FILE", help="The save to write.")],
    seats: _Seats = None,
    players: _Players = None,
    seed: _Seed = None,
    deal: _Deal = None,
    quick: _Quick = False,
) -> None:
    """Write a new save, with no interface."""
    from tui.cli.commands import practice
    from tui.cli.commands.arguments import new_table, read_seats
    from tui.cli.commands.step import write_new

    chosen, assigned = find_scenario(scenario), read_seats(seats or [])
    if deal is not None:
        practice.refuse_beside("--deal", seat=seats or None, players=players, seed=seed)
        practice.write_deal(deal, chosen, Path(file), context.obj)
        return
    if players is None and HUMAN not in chosen.holders(assigned, USUAL_BOT).values():
        assigned.insert(0, (EVERY_SEAT, HUMAN))
    table = new_table(chosen, context.obj, assigned, players, seed, quick=quick)
    write_new(table, Path(file), context.obj)


@_command("game.toml --as germany --json")
def step(
    context: typer.Context,
    file: Annotated[str, Argument(metavar="FILE", help="A save or a position.")],
    options: Annotated[
        list[str] | None,
        Argument(metavar="OPTION_ID", help="Each in quotes, as in 'play anschluss'."),
    ] = None,
    seat: Annotated[str | None, _as_seat("Decide and look as this seat.")] = None,
    as_json: _Json = False,
) -> None:
    """Apply options to a save and print the next decision.

    The options are applied in order, all or none. With none, the file is only read.
    """
    from tui.cli.commands import step

    step.run(Path(file), options or [], seat, context.obj, as_json=as_json)


@_command("game.toml --as germany")
def hint(
    context: typer.Context,
    file: Annotated[str, Argument(metavar="FILE", help="A save or a position.")],
    seat: Annotated[str | None, _as_seat("This seat's decision.")] = None,
    effort: _Effort = 1.0,
    as_json: _Json = False,
) -> None:
    """Print the best answers to the decision at hand."""
    from tui.cli.commands import analyse

    analyse.hint(Path(file), seat, effort, context.obj, as_json=as_json)


@_command("game.toml --json", alias="analyze")
def analyse(
    context: typer.Context,
    file: Annotated[str, Argument(metavar="FILE", help="A save.")],
    seat: Annotated[str | None, _as_seat("This seat's decisions.")] = None,
    effort: _Effort = 1.0,
    as_json: _Json = False,
) -> None:
    """Have the coach go through a game so far."""
    from tui.cli.commands import analyse

    analyse.analyse(Path(file), seat, effort, context.obj, as_json=as_json)


@_command("ww2 --games 20 --seat axis=hard --effort 0.1")
def simulate(
    context: typer.Context,
    scenario: _Scenario,
    games: Annotated[int, Option(metavar="N", min=1, max=_MOST_GAMES, help="How many.")] = 100,
    seats: _Seats = None,
    seed: _Seed = None,
    jobs: Annotated[
        int | None, Option(metavar="N", min=1, max=_MOST_JOBS, help="Processes; else one a core.")
    ] = None,
    effort: Annotated[
        float, Option(metavar="FACTOR", help="Scale how much the hard bots think.")
    ] = 1.0,
    save_to: Annotated[str | None, Option(metavar="DIR", help="Save every game there.")] = None,
    as_json: _Json = False,
) -> None:
    """Let bots play many games, and report who won."""
    from tui.cli.commands import simulate

    folder = None if save_to is None else Path(save_to)
    plan = simulate.plan(scenario, context.obj, seats or [], seed, folder, effort)
    simulate.run(plan, games, jobs, as_json=as_json)


@_box_command("new ww2 club.toml")
def new_box(
    context: typer.Context,
    family: Annotated[
        str, Argument(metavar="GAME", autocompletion=completing.games, help="ww2 or maria.")
    ],
    file: Annotated[str, Argument(metavar="FILE", help="The box to write.")],
) -> None:
    """Write a commented box to edit."""
    from tui.cli.commands import box

    box.new(family, Path(file), context.obj)


@_box_command("check club.toml")
def check_box(
    context: typer.Context, file: Annotated[str, Argument(metavar="FILE", help="A box.")]
) -> None:
    """Report all of a box's mistakes, or else what it changes."""
    from tui.cli.commands import box

    box.check(file, context.obj)
