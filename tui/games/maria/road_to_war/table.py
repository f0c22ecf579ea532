"""Road to War's table screen: the advanced game's, with the Prelude and the Armaments."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from textual.containers import Container
from textual.widget import Widget

from engine.core.contract import PASS, Asking, Choice, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.words import counted, listed
from engine.maria.queries.prelude import in_crisis
from engine.maria.road_to_war.armaments import USE, armament_in
from engine.maria.road_to_war.course import CRISIS, TIME
from saves.store import OpenGame
from tui.drawing.text import Row, chip
from tui.games.maria.advanced.bidding import Bidding
from tui.games.maria.advanced.choosing import CarryingOut
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.panes import PoliticalCards, Politics, PoliticsPane
from tui.games.maria.advanced.table import AdvancedTable
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.draft_views.duel import Duel
from tui.games.maria.focus import Focus
from tui.games.maria.panes import Army
from tui.games.maria.road_to_war import powers
from tui.games.maria.road_to_war.draft_views import (
    CARD_ROWS,
    Arming,
    BiddingWithEnvoy,
    Discarding,
    Foresight,
    Marching,
    PlayingCard,
)
from tui.games.maria.road_to_war.presenter import RoadPresenter, road
from tui.games.maria.road_to_war.top import Ahead, PreludeTurn
from tui.play.drafts.base import MoveDraft, verb_of
from tui.play.keys import Key, key
from tui.play.session import Mode
from tui.screens.base import BaseScreen
from tui.screens.decision_panes import idle_spread
from tui.screens.reader import Tab
from tui.screens.waiting_panes import PlayedCard, latest_card
from tui.widgets.hand import Spread
from tui.widgets.log import LogText
from tui.widgets.tension_track import Tension, TensionTrack

_WIDE_COLUMNS = 118
_STACKED_FROM = 20  # The rows of a side column that has room for the cards of the Crisis.


class RoadTable(AdvancedTable):
    presenter: RoadPresenter
    _armaments: tuple[Choice, ...] = ()  # Those that the decision on screen offers.
    _foresight = Foresight()

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self._turn, self.tension, self._ahead = PreludeTurn(), TensionTrack(), Ahead()
        self._prelude_top = Container(
            self._turn, self.tension, self._ahead, id="prelude-top", classes="details"
        )
        self._tracks_strip = PoliticsPane(id="tracks-strip")
        self._side_cards = PoliticalCards(classes="sheet")
        self._powers = powers.GettingReady(classes="sheet details")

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
        if not self.view.edition.prelude_cards.keys().isdisjoint((prompt.card, *prompt.pool)):
            return PlayingCard
        return super()._view_for(prompt)

    def last_screen(self) -> BaseScreen:
        if not self.table.scenario.leads_to:
            return super().last_screen()
        from tui.games.maria.road_to_war.debrief import RoadDebriefScreen

        return RoadDebriefScreen(self.session, self.presenter)

    # Panes

    def _top_panes(self) -> list[Widget]:
        return [self.top_bar, self._prelude_top, self._tracks_strip]

    def _side_panes(self) -> list[Widget]:
        return [*super()._side_panes(), self._powers, self._side_cards]

    def _breakpoints(self) -> dict[str, bool]:
        """The Prelude's cards need a work pane, or 80 columns under the map."""
        classes, is_wide = super()._breakpoints(), self.app.size.width >= _WIDE_COLUMNS
        cramped = self._in_prelude and not (self._roomy or is_wide)
        side = classes["-side"] and not cramped
        return classes | {"-side": side, "-framed-top": self._roomy and is_wide}

    def update_panes(self) -> None:
        shown = self.draft_view
        self._foresight = shown.foresight() if isinstance(shown, PlayingCard) else Foresight()
        super().update_panes()

    def _update_cards(self, cards: tuple[Offer, Pointing] | None) -> None:
        self.cards.show_or_hide(None if self._crisis_at_side else cards)
        self._side_cards.show_or_hide(cards if self._crisis_at_side else None)

    def _update_top(self) -> None:
        view, markers = road(self.view), self._markers()
        before_war = view.stage in ("setup", "prelude")
        self._prelude_top.set_class(not before_war, "-empty")
        self.top_bar.show_or_hide(None if before_war else view)
        self._tracks_strip.show_or_hide(markers if self._in_prelude else None)
        if before_war:
            levels = [way.tension for way in markers.ways if way.tension is not None]
            level = levels[0] if len(levels) == 1 else self._foresight.tension
            after = view.tension if level is None else level
            self._turn.show((view, after))
            self.tension.show(Tension(view.tension, after, f"+{TIME} after each round; "))
            self._ahead.show(view)

    @property
    def _crisis_at_side(self) -> bool:
        """The cards of the Crisis leave the map in sight."""
        return self._in_prelude and self._pointed is not None and self._side_rows >= _STACKED_FROM

    @property
    def _politics_at_side(self) -> bool:
        return super()._politics_at_side or (self._in_prelude and not self._politics_in_band)

    def _update_side(self, focus: Focus, log: LogText) -> None:
        super()._update_side(focus, log)
        ready = powers.Readiness(road(self.view), list(self.session.log), self.app.key_for("o"))
        self._powers.show_or_hide(ready if self._powers_at_side(focus) else None)

    def _spare_side_rows(self) -> int:
        return 0 if self._in_prelude else super()._spare_side_rows()

    def _powers_at_side(self, focus: Focus) -> bool:
        about_pieces = self._pointed or focus.map.selected or self.roaming
        return self._in_prelude and not about_pieces

    def _army(self, focus: Focus) -> Army | None:
        taken = self._powers_at_side(focus) or self._crisis_at_side
        return None if taken and not self.has_class("-high") else super()._army(focus)

    def _markers(self) -> Politics:
        situation, ways = super()._markers()
        return Politics(situation, ways or self._foresight.ways)

    @property
    def _awaits_card(self) -> bool:
        return self._in_prelude and self.session.mode is Mode.WATCHING and not self._pointed

    def _focus(self) -> Focus:
        focus = super()._focus()
        return replace(focus, work_rows=CARD_ROWS) if self._awaits_card else focus

    def _work_spread(self) -> Spread:
        """The card that was played beside the news, or else one's own cards to plan with."""
        usual, seat, presenter = super()._work_spread(), self._seat_on_show, self.presenter
        if not self._awaits_card:
            return usual
        if (card := latest_card(self.session)) and card in self.view.edition.prelude_cards:
            return PlayedCard(presenter.face(presenter.game.card(card)), usual)
        if seat and any((hand := presenter.hand(self.view, seat)).cards):
            return idle_spread(presenter, hand)
        return usual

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
        cards = filter(None, (armament_in(self.view.edition, choice.id) for choice in offered))
        return list(dict.fromkeys(card.name for card in cards))

    def _announcements(self) -> list[Row]:
        row: Row = []
        if haste := road(self.view).haste:
            row += [(f" Haste: next general +{haste[1]} ", f"bold ink on {haste[0]}")]
        if names := self._usable():
            row.append(chip(self.app.key_for("U"), "lit"))
            row.append((f" {', '.join(names)} ", "bold text on panel"))
        elif (
            self.draft_view
            and not self._in_prelude
            and (held := self._held(self.draft_view.draft.seat))
        ):
            row += [
                (f" {self.app.key_for('o')}", "bold text on panel"),
                (f" {counted(len(held), 'Armament')} ", "dim on panel"),
            ]
        return [*super()._announcements(), *filter(None, [row])]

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
