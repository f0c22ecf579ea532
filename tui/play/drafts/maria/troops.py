"""Recruiting troops, and transferring them within a stack."""

from engine.core.contract import Asking, Option, Prompt, Share
from engine.core.words import capital
from engine.maria.queries.transfers import Transfer
from tui.play.drafts.amounts import ShareDraft
from tui.play.drafts.base import DraftContext
from tui.play.drafts.listing import ListDraft


class RecruitDraft(ListDraft):
    """An entry's index is its number of troops."""

    def __init__(self, context: DraftContext, prompt: Prompt) -> None:
        super().__init__(context, prompt)
        self.entries.insert(0, self.entries.pop())
        self.select(1)


class TransferDraft(ShareDraft):
    def __init__(self, context: DraftContext, stack: Transfer) -> None:
        pieces, self.stack = context.view.pieces, stack
        shares, suggested = [], []
        for general, troops in zip(stack.generals, zip(*stack.splits, strict=True), strict=True):
            shares.append(Share(general, capital(pieces[general].name), min(troops), max(troops)))
            suggested += [general] * (pieces[general].troops - min(troops))
        prompt = Prompt(
            Asking.SHARE,
            f"Transfer troops at {context.places[stack.city].name}.",
            (),
            amount=len(suggested),
            shares=tuple(shares),
            suggested=tuple(suggested),
            owner=pieces[stack.generals[0]].power,
        )
        super().__init__(context, prompt)

    @property
    def run(self) -> list[Option]:
        """Empty while the troops stand as they did."""
        first, second = self.numbers
        option = self.stack.splits[first, second]
        return [option] if option else []
