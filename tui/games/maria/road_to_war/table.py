"""Road to War's table screen: the advanced game's, with the Prelude and the Armaments."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from engine.core.contract import PASS, Asking, Choice, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.words import counted, listed
from engine.maria.queries.prelude import in_crisis
from engine.maria.road_to_war.armaments import USE, armament_in
from engine.maria.road_to_war.course import CRISIS
from engine.maria.road_to_war.decks import CARDS
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.advanced.bidding import Bidding
from tui.games.maria.advanced.choosing import CarryingOut
from tui.games.maria.advanced.display import Pointing
from tui.games.maria.advanced.table import AdvancedTable
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.draft_views.duel import Duel
from tui.games.maria.road_to_war import powers
from tui.games.maria.road_to_war.draft_views import (
    Arming,
    BiddingWithEnvoy,
    Discarding,
    Marching,
    PlayingCard,
)
from tui.games.maria.road_to_war.presenter import Foresight, RoadPresenter, Waiting, road
from tui.play.drafts.base import MoveDraft, verb_of
from tui.play.keys import Key, key
from tui.play.session import Mode
from tui.screens.reader import Tab
from tui.screens.waiting_panes import latest_card


class RoadTable(AdvancedTable):
    presenter: RoadPresenter
    _armaments: tuple[Choice, ...] = ()  # Those that the decision on screen offers.

    @property
    def _in_prelude(self) -> bool:
        return self.view.stage == "prelude"

    def _prompt_for(self, seat: Seat) -> Prompt:
        """Armaments have a key of their own, so the draft is not given them."""
        prompt = super()._prompt_for(seat)
        self._armaments = tuple(each for each in prompt.choices if each.id.startswith(USE))
        plain = tuple(each for each in prompt.choices if each not in self._armaments)
        return replace(prompt, choices=plain)

    def _view_for(self, prompt: Prompt) -> type[DraftView[MoveDraft]]:
        verb = verb_of(prompt.choices[0])
        if prompt.asking is Asking.PAY and verb == "discard":
            return Discarding
        if verb == "tension":
            return CarryingOut
        if self._in_prelude and prompt.asking is Asking.PIECE:
            return Marching
        if prompt.card in CARDS or CARDS.keys() & prompt.pool:
            return PlayingCard
        return super()._view_for(prompt)

    # Drawing

    def _pointing(self) -> Pointing | None:
        busy = self.draft_view or self.roaming or self.session.mode is Mode.HAND_OVER
        in_view = in_crisis(road(self.view)) and not busy
        return super()._pointing() or (Pointing(fates=self._fates()) if in_view else None)

    def _notice(self) -> Row:
        session = self.session
        begins = any(line.kind is Deed.CRISIS for line in session.latest)
        if session.mode is Mode.WATCHING and begins:
            return super()._notice() or [(f"{CRISIS}: bid for two cards.", "bold warn")]
        return super()._notice()

    def _held(self, seat: Seat) -> tuple[str, ...]:
        own = road(self.view).prelude[seat].secrets
        return own.armaments if own else ()

    def _usable(self) -> list[str]:
        """The names of the Armaments that `U` would offer now."""
        offered = self._armaments if len(self.draft_views) == 1 and not self.roaming else ()
        cards = filter(None, (armament_in(choice.id) for choice in offered))
        return list(dict.fromkeys(card.name for card in cards))

    def _phase_row(self) -> Row:
        row = super()._phase_row()
        if haste := road(self.view).haste:
            row += [(f" Haste: next general +{haste[1]} ", f"bold ink on {haste[0]}")]
        if names := self._usable():
            row += [(" U ", "bold ink on lit"), (f" {', '.join(names)} ", "bold text on panel")]
        elif (
            self.draft_view
            and not self._in_prelude
            and (held := self._held(self.draft_view.draft.seat))
        ):
            row += [
                (" o", "bold text on panel"),
                (f" {counted(len(held), 'Armament')} ", "dim on panel"),
            ]
        return row + self._deals_sign() if row else []

    def _deals_sign(self) -> Row:
        return [] if self._in_prelude else super()._deals_sign()

    def draw(self, box: Box) -> None:
        shown, presenter = self.draft_view, self.presenter
        presenter.foresight = shown.foresight() if isinstance(shown, PlayingCard) else Foresight()
        card = latest_card(self.session)
        watching = self.session.mode is Mode.WATCHING
        presenter.waiting = Waiting(card if card in CARDS else None) if watching else None
        super().draw(box)

    # Keys

    def _deciding_keys(self) -> list[Key]:
        keys, shown = super()._deciding_keys(), self.draft_view
        if self.doubt or len(self.draft_views) > 1:
            return keys
        if not self._armaments:
            return [*keys, key("U", self._no_armament)]
        if isinstance(shown, Duel) and not shown.draft.cards:  # Enter alone should not give up.
            giving_up = replace(keys[0], names=("p", "P"), shown="p")
            return [key(("enter", "U"), self._arm, "use an Armament"), giving_up, *keys[1:]]
        keys.insert(2, key("U", self._arm, "Armament"))
        return keys

    def _arm(self) -> None:
        shown = self.draft_view
        assert shown
        if isinstance(shown, Bidding):
            choices = (*self._armaments, *(c for c in shown.draft.prompt.choices if c.id == PASS))
            text = f"{listed(self._usable())}: lay any of these as trump."
            prompt = replace(shown.draft.prompt, lead=text, choices=choices)
            self.digress(BiddingWithEnvoy.begin(self, prompt))
            return
        text, fight = "Use an Armament, for 1 Tactical Card?", shown.draft.prompt.place
        prompt = Prompt(Asking.LIST, text, self._armaments, place=fight, owner=shown.draft.power)
        self.digress(Arming.begin(self, prompt))

    def _no_armament(self) -> None:
        """Each that the player holds says why it is not offered."""
        shown = self.draft_view
        assert shown
        held = self._held(shown.draft.seat)
        refusals = (self.table.why_not(shown.draft.seat, USE + card) for card in held)
        reasons = [each for each in refusals if each and each.rule.startswith("R")]
        if reasons:
            self.refuse(min(reasons, key=lambda each: each.rule == "R7"))
        else:
            words = "No Armament can be used at this moment" if held else "You hold no Armament"
            self.remark = [(f"{words}.", "bold warn")]

    def _common_keys(self) -> list[Key]:
        keys = super()._common_keys()
        return [each for each in keys if not (self._in_prelude and "b" in each.names)]

    def _detail_tabs(self) -> list[Tab]:
        tabs, cards = super()._detail_tabs(), partial(powers.prelude_page, road(self.view))
        tabs.insert(0 if self._in_prelude else 2, ("Prelude cards", cards))
        return tabs
