"""The keys of a decision on the table screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import PASS, Asking, Choice
from engine.core.words import counted, lower_first
from tui.decision import Decision
from tui.decision_stage import verb_of
from tui.geometry import next_place
from tui.play.keys import ARROWS, BACK, Key, key, numbered
from tui.widgets.presenter import Target

if TYPE_CHECKING:
    from tui.screens.table import TablePage

_LONGEST_LABEL = 26


def _brief(choice: Choice) -> str:
    fitting = (each for each in (choice.label, choice.short) if len(each) <= _LONGEST_LABEL)
    return lower_first(next(fitting, verb_of(choice)))


def _answering(page: TablePage, action: Callable[[], object]) -> Callable[[], None]:
    """The next stage of a gesture is a new question too."""

    def answer() -> None:
        page.stop_roaming()
        page.shell.new_question()
        action()

    return answer


def take_target(page: TablePage, decision: Decision, target: Target) -> None:
    _answering(page, partial(decision.take_target, target))()


def letter_keys(page: TablePage, decision: Decision) -> list[Key]:
    targets = {target.letter: target for target in decision.targets if target.letter}
    if not targets or decision.doubt:
        return []
    picking = decision.prompt.asking is Asking.PLACE
    lit = [name for name, target in targets.items() if picking or not target.choice.warning]
    letters = " ".join(lit) if len(lit) < 5 else "a s d …"
    return [
        Key(
            tuple(targets),
            lambda name: take_target(page, decision, targets[name]),
            letters,
            "space",
            commits=True,
        )
    ]


def keys(page: TablePage, decision: Decision) -> list[Key]:
    back = key(BACK, decision.back, "back" if decision.can_go_back else "")
    if decision.doubt:
        return [
            key("enter", _answering(page, decision.go_ahead), "do it anyway", commits=True),
            back,
        ]
    asking = decision.prompt.asking
    if asking is Asking.MARK:
        own = _marking_keys(page, decision)
    elif asking is Asking.PLACE:
        own = _place_keys(page, decision)
    else:
        own = _picking_keys(page, decision)
    steps = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}
    refused = (
        decision.entry is not None and _default(decision) is None and asking is not Asking.MARK
    )
    return [
        *own,
        *_declining_keys(page, decision),
        back,
        Key(tuple(steps), lambda name: decision.step(steps[name])),
        key("y", page.why_not, "why not" if refused or asking is Asking.PLACE else ""),
    ]


def _default(decision: Decision) -> Choice | None:
    """With nothing to pick, Enter finishes."""
    if any(entry.choice for entry in decision.stage.entries):
        return decision.focus
    return decision.declining


def _enter(page: TablePage, decision: Decision) -> Key:
    choice = _default(decision)
    if choice is None:
        return key("enter", page.why_not)
    label = _brief(choice)
    if choice.card or choice.id.startswith(("country", "choose")):
        label = verb_of(choice) if verb_of(choice) in ("play", "use", "lay") else "take"
    return key("enter", _answering(page, partial(decision.take, choice)), label, commits=True)


def _picking_keys(page: TablePage, decision: Decision) -> list[Key]:
    entries, reacting = decision.stage.entries, decision.prompt.asking is Asking.REACT
    pickable = any(entry.choice for entry in entries)
    noun = "card" if decision.prompt.asking is not Asking.LIST else "select"
    found = [
        *([key("0", partial(decision.select, len(entries) - 1))] if reacting else []),
        numbered(len(entries) - reacting, decision.select, noun * pickable),
        *letter_keys(page, decision),
        _enter(page, decision),
    ]
    if discard := decision.discarding:
        label = "discard" if discard.id.startswith("discard ") else "discard top card"
        found.append(
            key("x", _answering(page, partial(decision.take, discard)), label, commits=True)
        )
    return found


def _place_keys(page: TablePage, decision: Decision) -> list[Key]:
    targets, places = decision.targets, page.presenter.places
    if not targets:
        return []
    aimed = targets[decision.stage.aim]

    def move(name: str) -> None:
        place = next_place(places, aimed.place, ARROWS[name], [each.place for each in targets])
        if place is None:
            decision.step(sum(ARROWS[name]))
        else:
            decision.aim_at(next(each for each in targets if each.place == place))

    listing = decision.listing
    return [
        key("enter", partial(take_target, page, decision, aimed), aimed.choice.label, commits=True),
        *letter_keys(page, decision),
        Key(tuple(ARROWS), move, "←↓↑→" * (len(targets) > 1), "next"),
        numbered(len(listing.entries) if listing else 0, decision.select),
    ]


def _marking_keys(page: TablePage, decision: Decision) -> list[Key]:
    stage, prompt = decision.stage, decision.prompt

    def confirm() -> None:
        if decision.marked_run() is None:
            missing = counted(prompt.least - len(stage.marks), "more card")
            page.remark = [(f"Mark {missing} first: press its number, or Space.", "bold warn")]
        elif refusal := decision.take_marked():
            page.explain(refusal)

    ready = decision.marked_run() is not None
    done = decision.declining
    label = _brief(done) if done and done.detail else "leave as is"
    if stage.marks or prompt.least:
        label = f"confirm {len(stage.marks) or 1}"
    return [
        numbered(len(stage.entries), decision.toggle, "mark"),
        key("enter", _answering(page, confirm), label * ready, commits=True),
        key(("space", "x"), partial(decision.toggle, stage.selected), "mark"),
    ]


def _declining_keys(page: TablePage, decision: Decision) -> list[Key]:
    choice = decision.declining
    if choice is None:
        return []
    decline = _answering(page, partial(decision.take, choice))
    if decision.prompt.asking is not Asking.REACT:
        marking = decision.prompt.asking is Asking.MARK
        shown = not marking and (
            decision.prompt.asking is Asking.PLACE or _default(decision) is not choice
        )
        return [key(("p", "P"), decline, _brief(choice) * shown, commits=True)]
    assert choice.id == PASS
    rest_of_turn = _answering(page, page.session.pass_this_turn)
    return [
        key("p", decline, "pass", commits=True),
        key("P", rest_of_turn, "pass this turn", commits=True),
        key("M", page.open_orders, "orders"),
    ]


def click_entry(page: TablePage, index: int) -> None:
    """A click selects or marks; a click on what is selected takes it."""
    decision, page.remark = page.decision, []
    if decision is None or decision.doubt:
        return
    if decision.prompt.asking is Asking.MARK:
        decision.toggle(index)
    elif decision.stage is decision.listing and decision.stage.selected == index:
        choice = decision.focus
        _answering(page, partial(decision.take, choice))() if choice else page.why_not()
    else:
        decision.select(index)
