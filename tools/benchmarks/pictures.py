"""Take the pictures in docs/pictures from the real program, at 120x36."""

import argparse
from dataclasses import replace

from engine.core.contract import Asking
from engine.maria.edition import edition_of
from engine.maria.queries.prelude import card_outlook
from engine.scenarios import HUMAN
from engine.table import Table
from tests.terminal import ROOT
from themes import DEFAULT_THEME, load_theme
from tools.benchmarks.interface import resumed
from tools.benchmarks.maria_scripts import is_moving
from tools.benchmarks.moments import records_at
from tools.benchmarks.rendering import render
from tui.play.drafts.base import DraftContext
from tui.play.drafts.staged import StagedDraft
from tui.widgets.presenter import presenter_for

_FOLDER = ROOT / "docs" / "pictures"


def _lively_card(table, seat, targets):
    """The number of a card that lights this many places and, in the Prelude, moves the tension."""
    presenter, view = presenter_for(table.scenario), table.view([seat])
    context = DraftContext(table, seat, view, presenter.places, choose=print, refuse=print)
    decision = StagedDraft(context, table.prompt(seat), presenter.hand(view, seat), presenter.rank)
    if decision.prompt.asking is not Asking.CARD:
        return None
    for index, entry in enumerate(decision.entries):
        decision.select(index)
        lights = entry.card and len(decision.targets) == targets
        if lights and (view.round or table.game.card(entry.card).tension):
            return index + 1
    return None


def _save(terminal, name):
    path = _FOLDER / f"{name}.png"
    render(terminal.screen, load_theme(DEFAULT_THEME).colours["bg"]).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def _turn(name, scenario, seat, moment, targets):
    (record,) = records_at(
        scenario, seat, moment, wanted=lambda table, seat: _lively_card(table, seat, targets)
    )
    number = _lively_card(Table(record), seat, targets)
    with resumed(record) as terminal:
        terminal.wait_for("q menu")
        terminal.press(str(number))
        terminal.wait_for(f"┏ {number} " if scenario == "prelude" else f"► {number} ")
        _save(terminal, name)
    return record


def _debrief(record, seat):
    """The same round, played to its end."""
    table = Table(replace(record, holders=record.holders | {seat: "normal"}))
    while table.to_act:
        task = table.bot_task(table.to_act[0])
        table.choose(task.seat, task.think())
    with resumed(replace(table.record(), holders=table.holders | {seat: HUMAN})) as terminal:
        terminal.wait_for("Another round", "q ")
        terminal.wait_for("Your chance in the war", "coach found")
        _save(terminal, "debrief")


def _maria():
    """A general's targets, with one of them aimed at."""
    (record,) = records_at("maria", "prussia", "turn 2,", wanted=is_moving)
    with resumed(record) as terminal:
        terminal.wait_for("move where?", "q menu")
        while "train: move" in (before := terminal.text):
            terminal.press("tab")
            terminal.wait_until(lambda: terminal.text != before, "the next piece")
        terminal.press("right")
        terminal.wait_for("Enter move")
        _save(terminal, "maria")


def _marching_card(table, seat):
    """The number of a Prelude card of Road to War that lights the map, out of three."""
    pool = table.prompt(seat).pool
    cards = (
        pool
        if len(pool) == 3 and edition_of("road-to-war").prelude_cards.keys() >= set(pool)
        else ()
    )
    return next((n for n, c in enumerate(cards, 1) if card_outlook(table.view(), c).reach), None)


def _road_to_war():
    (record,) = records_at("maria-prelude", "prussia", "Prelude turn 9,", wanted=_marching_card)
    number = _marching_card(Table(record), "prussia")
    with resumed(record) as terminal:
        terminal.wait_for("q menu")
        terminal.press(str(number))
        terminal.wait_for(f"┏ {number} ")
        _save(terminal, "road-to-war")


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    _road_to_war()
    _maria()
    _debrief(_turn("prelude", "prelude", "uk", "Prelude turn 14,", targets=2), "uk")
    _turn("war", "ww2", "germany", "round 8,", targets=2)


if __name__ == "__main__":
    main()
