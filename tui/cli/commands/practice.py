"""`casus practice`, and the deals that it and `casus new` can be given."""

from dataclasses import replace
from pathlib import Path

from engine.core.errors import BadInputError
from engine.practice.deal import Deal, deal_of_day, read_code
from engine.practice.spelling import SHORT, bare
from engine.scenarios import Scenario
from saves.files import printable
from saves.progress import load_progress
from saves.settings import load_settings
from saves.store import OpenGame, new_game
from tui.cli.commands import box
from tui.cli.commands.arguments import read_seed
from tui.cli.commands.interface import open_interface
from tui.plain.console import Flags
from tui.play.daily import Dailies, today
from tui.play.practice import check_agrees, coded_deal, practice_round, practice_table


def run(
    game: str | None,
    flags: Flags,
    seat: str | None,
    seed: str | None,
    code: str | None,
    *,
    daily: bool,
) -> None:
    def play(opened: OpenGame) -> None:
        open_interface(opened, flags)

    if code is not None and game and len(bare(code)) < SHORT:  # A space in it was not quoted.
        code, game = f"{code} {game}", None
    named = None if game is None else practice_round(game)
    if daily:
        refuse_beside("--daily", deal=code, seed=seed, box=flags.box)
        check_agrees(deal_of_day(today()), named, seat, flags.options)
        Dailies(load_progress(), play).play_today()
    elif code is not None:
        refuse_beside("--deal", seed=seed)
        check_agrees(deal := _deal(code, flags), named, seat, flags.options)
        Dailies(load_progress(), play).play(deal)
    else:
        scenario, (settings, _) = practice_round(game), load_settings()  # The interface warns.
        own = None if seat is None else scenario.game.seat_lookup.find(seat)
        given = box.given(flags, scenario)
        play(
            new_game(practice_table(scenario, settings, own, read_seed(seed), flags.options, given))
        )


def write_deal(code: str, scenario: Scenario, path: Path, flags: Flags) -> None:
    """Whoever steps through a daily deal has seen it, so that is his attempt."""
    from tui.cli.commands.step import write_new

    check_agrees(deal := _deal(code, flags), scenario, None, flags.options)
    write_new(deal.table(), path, flags)
    if deal.day is not None:
        dailies = Dailies(load_progress(), lambda _: None)
        # A new file may have the name of an earlier one.
        dailies.opened(deal, "" if dailies.attempt(deal.day) else printable(path.stem))


def refuse_beside(flag: str, **given: object) -> None:
    for other, value in given.items():
        if value is not None:
            raise BadInputError(f"{flag} settles the whole round, so leave out --{other}")


def _deal(code: str, flags: Flags) -> Deal:
    if flags.box is None:
        return coded_deal(code, load_settings()[0])
    deal = read_code(code, [given := box.given(flags)])
    if not deal.box and replace(deal, box=given).code != deal.code:
        raise BadInputError("this deal was made without a box, so leave out --box")
    return replace(deal, box=given)
