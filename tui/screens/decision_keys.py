"""The keys that feed a staged draft, and those that every draft shares."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from engine.core.contract import PASS, Asking, Choice
from engine.core.errors import Refusal
from engine.core.words import counted, lower_first
from tui.drawing.text import Row
from tui.play.drafts.base import MoveDraft, verb_of
from tui.play.drafts.cards import CardDraft, MarkDraft
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.drafts.staged import StagedDraft
from tui.play.keys import ARROWS, BACK, CARD_KEYS, DIGITS, Key, key, numbered, stepping
from tui.screens.session import ScreenSession

_LONGEST_LABEL = 26


class Controls(Protocol):
    """What the keys of a draft may ask of the table screen."""

    remark: Row
    session: ScreenSession

    def stop_roaming(self) -> None: ...

    def why_not(self) -> None: ...

    def explain(self, refusal: Refusal) -> None: ...

    def open_orders(self) -> None: ...


def _entry_keys(count: int, action: Callable[[int], object], label: str = "") -> list[Key]:
    """The keys after the digits stand beside their entries, and not on the key bar."""
    further = [
        key(CARD_KEYS[index], partial(action, index))
        for index in range(len(DIGITS), min(count, len(CARD_KEYS)))
    ]
    return [numbered(count, action, label), *further]


def doubt_keys(page: Controls, draft: MoveDraft) -> list[Key]:
    assert draft.doubt
    go_ahead = _answering(page, draft, draft.go_ahead)
    return [
        key("enter", go_ahead, f"{draft.doubt.deed} anyway", commits=True),
        key(BACK, draft.drop_doubt, "back"),
    ]


def _brief(choice: Choice) -> str:
    fitting = (each for each in (choice.label, choice.short) if len(each) <= _LONGEST_LABEL)
    return lower_first(next(fitting, verb_of(choice)))


def _answering(
    page: Controls, draft: MoveDraft, action: Callable[[], object]
) -> Callable[[], None]:
    """The next stage of a move is a new question too."""

    def answer() -> None:
        page.stop_roaming()
        draft.context.new_question()
        action()

    return answer


def take_target(page: Controls, decision: StagedDraft, target: Target) -> None:
    _answering(page, decision, partial(decision.take_target, target))()


def letter_keys(page: Controls, decision: StagedDraft) -> list[Key]:
    targets = {target.letter: target for target in decision.targets if target.letter}
    if not targets or decision.doubt:
        return []
    picking = decision.prompt.asking is Asking.PLACE
    lit = [name for name, target in targets.items() if picking or not target.choice.warning]
    letters = " ".join(lit if len(lit) < 5 else [*lit[:3], "…"])
    return [
        Key(
            tuple(targets),
            lambda name: take_target(page, decision, targets[name]),
            letters,
            "space",
            commits=True,
        )
    ]


def keys(page: Controls, decision: StagedDraft) -> list[Key]:
    if decision.doubt:
        return doubt_keys(page, decision)
    stage = decision.stage
    if isinstance(stage, MarkDraft):
        own, explains = _marking_keys(page, decision, stage), False
    elif isinstance(stage, PlaceDraft):
        own, explains = _place_keys(page, decision, stage), True
    else:
        own = _picking_keys(page, decision, stage)
        explains = stage.entry is not None and _default(decision) is None
    return [
        *own,
        *_declining_keys(page, decision),
        key(BACK, decision.back, "back" if decision.can_go_back else ""),
        stepping(stage.step),
        key("y", page.why_not, "why not" if explains else ""),
    ]


def _default(decision: StagedDraft) -> Choice | None:
    """With nothing to pick, Enter finishes."""
    if any(entry.choice for entry in decision.entries):
        return decision.focus
    return decision.declining


def _enter(page: Controls, decision: StagedDraft) -> Key:
    choice = _default(decision)
    if choice is None:
        return key("enter", page.why_not)
    label = _brief(choice)
    if choice.card or choice.id.startswith(("country", "choose", "half", "apply")):
        label = verb_of(choice) if verb_of(choice) in ("play", "use", "lay") else "take"
    return key(
        "enter", _answering(page, decision, partial(decision.take, choice)), label, commits=True
    )


def _picking_keys(page: Controls, decision: StagedDraft, stage: CardDraft) -> list[Key]:
    entries, reacting = decision.entries, decision.prompt.asking is Asking.REACT
    pickable = any(entry.choice for entry in entries)
    noun = "card" if decision.prompt.asking is not Asking.LIST else "select"
    found = [
        *([key("0", partial(decision.select, len(entries) - 1))] if reacting else []),
        *_entry_keys(len(entries) - reacting, decision.select, noun if pickable else ""),
        *letter_keys(page, decision),
        _enter(page, decision),
    ]
    if discard := stage.discarding:
        label = "discard" if discard.id.startswith("discard ") else "discard top"
        found.append(
            key(
                "x",
                _answering(page, decision, partial(decision.take, discard)),
                label,
                commits=True,
            )
        )
    return found


def _place_keys(page: Controls, decision: StagedDraft, stage: PlaceDraft) -> list[Key]:
    aimed, listing = stage.aimed, decision.listing
    if aimed is None:
        return []

    def move(name: str) -> None:
        if not stage.aim_toward(ARROWS[name]):
            stage.step(sum(ARROWS[name]))

    return [
        key("enter", partial(take_target, page, decision, aimed), aimed.choice.label, commits=True),
        *letter_keys(page, decision),
        Key(tuple(ARROWS), move, "←↓↑→" if len(stage.targets) > 1 else "", "next"),
        *_entry_keys(len(listing.entries) if listing else 0, decision.select),
    ]


def _marking_keys(page: Controls, decision: StagedDraft, stage: MarkDraft) -> list[Key]:
    run, least, done = stage.run, stage.prompt.least, stage.declining

    def confirm() -> None:
        if run is None:
            missing = counted(least - len(stage.marks), "more card")
            page.remark = [(f"Mark {missing} first: press its number, or Space.", "bold warn")]
        elif refusal := stage.why_not(*run):
            page.explain(refusal)
        else:
            decision.take_marked(run)

    label = _brief(done) if done and done.detail else "leave as is"
    if stage.marks or least:
        label = f"confirm {len(stage.marks) or 1}"
    return [
        *_entry_keys(len(stage.entries), stage.toggle, "mark"),
        key("enter", _answering(page, decision, confirm), label if run else "", commits=True),
        key(("space", "x"), partial(stage.toggle, stage.selected), "mark"),
    ]


def _declining_keys(page: Controls, decision: StagedDraft) -> list[Key]:
    choice = decision.declining
    if choice is None:
        return []
    decline = _answering(page, decision, partial(decision.take, choice))
    if decision.prompt.asking is not Asking.REACT:
        marking = decision.prompt.asking is Asking.MARK
        shown = not marking and (
            decision.prompt.asking is Asking.PLACE or _default(decision) is not choice
        )
        return [key(("p", "P"), decline, _brief(choice) if shown else "", commits=True)]
    assert choice.id == PASS
    rest_of_turn = _answering(page, decision, page.session.pass_this_turn)
    return [
        key("p", decline, "pass", commits=True),
        key("P", rest_of_turn, "pass this turn", commits=True),
        key("M", page.open_orders, "orders"),
    ]


def click_entry(page: Controls, decision: StagedDraft, index: int) -> None:
    """A click selects or marks; a click on what is selected takes it."""
    stage, page.remark = decision.stage, []
    if decision.doubt:
        return
    if decision.listing is None:
        decision.aim_at(decision.targets[index])
    elif isinstance(stage, MarkDraft):
        stage.toggle(index)
    elif isinstance(stage, PlaceDraft) or stage.selected != index:
        decision.select(index)
    elif decision.focus:
        _answering(page, decision, partial(decision.take, decision.focus))()
    else:
        page.why_not()
