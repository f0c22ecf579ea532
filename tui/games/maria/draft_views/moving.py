"""The movement phase: a piece is always selected, so a usual move is a letter and Enter."""

from dataclasses import replace

from engine.core.contract import Prompt
from engine.core.errors import Refusal
from engine.core.words import capital, counted
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria.draft_views import move_pane
from tui.games.maria.draft_views.base import MariaControls
from tui.games.maria.draft_views.listing import Listing
from tui.games.maria.draft_views.placing import Aiming
from tui.games.maria.focus import Focus
from tui.games.maria.map import Lit, MapScene
from tui.games.maria.names import in_play, pieces_named, powers_of, town
from tui.play.drafts.maria.routing import RouteDraft
from tui.play.keys import BACK, TABS, Key, key, numbered, stepping


class Moving(Aiming[RouteDraft]):
    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> RouteDraft:
        """After a move comes the next piece; after an undo or a transfer, the same one."""
        view = page.context.view
        named = {view.pieces[each.piece].power for each in prompt.choices if each.piece}
        powers = named.union(powers_of(view, page.context.seat))
        own = [name for name, each in in_play(view).items() if each.power in powers]
        return RouteDraft(page.context, prompt, own, page.last_selection)

    # Keys and clicks

    def pick_piece(self, piece: str) -> bool:
        if piece in self.draft.movable:
            self.page.stop_roaming()
            self.draft.select(piece)
        return piece in self.draft.movable

    def point_at(self, city: str) -> bool:
        if found := self.draft.point_at(city) or self.draft.select_at(city):
            self.page.stop_roaming()
        return found

    def find(self, city: str) -> bool:
        if self.point_at(city):
            return True
        if self.draft.piece is None or not (refusal := self.why_not(city)):
            return False
        self.page.stop_roaming()
        self.draft.miss(city)
        self.draft.context.refuse(refusal)
        return True

    def why_not(self, city: str) -> Refusal | None:
        refusal = super().why_not(city)
        if refusal and self.draft.other_pace_reaches(city):
            other = "an ordinary move" if self.draft.forced else "a force march"
            return Refusal(refusal.rule, f"{refusal.reason}; {other} (>) gets there")
        return refusal

    def _switch_pace(self) -> None:
        if self.draft.switch_pace(self.page.roaming):
            self.page.stop_roaming()

    def _walk_on(self) -> None:
        if self.draft.aims_further and not self.draft.can_walk_on:
            self.page.remark = [("The move can go no further.", "bold warn")]
        self.draft.walk_on()

    def _bring_back_train(self) -> None:
        if prompt := self.draft.which_train():
            self.page.digress(Listing.begin(self.page, prompt))
        if refusal := self.draft.why_no_train():
            self.draft.context.refuse(refusal)

    def letter_keys(self) -> list[Key]:
        draft = self.draft
        label = "ordinary move" if draft.forced else "force march" if draft.can_force_march else ""
        return [*super().letter_keys(), key(">", self._switch_pace, label)] if draft.piece else []

    def _company_key(self) -> Key:
        draft = self.draft
        label = "alone" if draft.follower else "whole stack" if draft.partner else ""
        return key("&", draft.switch_company, label)

    def keys(self) -> list[Key]:
        draft = self.draft
        train = key("B", self._bring_back_train, "bring back a train" if draft.lost_trains else "")
        if draft.piece is None:
            return [key(("enter", "p", "P"), draft.end_phase, "end moves", commits=True), train]
        end = key(("p", "P"), draft.end_phase, "end moves", commits=True)
        tab = stepping(draft.next_piece, TABS, "Tab" if len(draft.movable) > 1 else "", "piece")
        under_way, company = draft.aim or draft.stepping, self._company_key()
        back = key(BACK, draft.back, "back" if under_way or draft.forced or draft.missed else "")
        onward = "walk on" if draft.can_walk_on else "" if under_way else "walk"
        walk = key("space", self._walk_on, onward)
        if draft.aim is None:
            stay, arrows = key("enter", draft.next_piece), replace(self.arrow_key(), shown="")
            return [*self.letter_keys(), tab, end, company, train, back, arrows, stay, walk]
        count = len(draft.alternatives)
        return [
            key("enter", draft.take, "move", commits=True),
            numbered(count, draft.choose_route, "route" if count > 1 else ""),
            company,
            walk,
            back,
            *self.letter_keys(),
            tab,
            self.arrow_key(),
            end,
            train,
        ]

    # What is shown

    @property
    def lit(self) -> dict[str, Lit]:
        return {each.place: Lit(each.letter, self.draft.forced) for each in self.draft.targets}

    def focus(self) -> Focus:
        draft = self.draft
        if draft.piece is None:
            return Focus(MapScene(self.view), draft.seat)
        outlook, end, lit = draft.planned, draft.cursor or "", self.lit
        route = outlook.route
        scene = MapScene(
            self.view,
            targets=lit,
            cursor=draft.missed or draft.aim,
            selected=draft.piece,
            route=route.path if draft.aim else (),
            conquests=frozenset(route.conquers),
            fights=tuple((end, fight.city) for fight in outlook.fights),
            threats=frozenset(each.general for each in draft.attackers_after(route)),
            exposed=frozenset(draft.exposed_after(route)),
            keep_in_view=(draft.missed or end, *route.path[::-1], *lit),
        )
        suit = outlook.suit if self.view.pieces[draft.piece].rank else None
        power = outlook.commanding if draft.aim else draft.power
        return Focus(scene, power, suit, subject=(draft.piece, draft.forced, draft.way))

    def question(self, room: int) -> Row:
        draft = self.draft
        if draft.piece is None:
            return super().question(room)
        pieces = [self.view.pieces[each] for each in draft.movers]
        name = capital(pieces_named(self.view, draft.movers))
        troops = counted(sum(each.troops or 0 for each in pieces), "troop")
        who = f"{name}, {troops}" if pieces[0].rank else name
        verb = "force march" if draft.forced else "move"
        ask = (
            f"on from {town(self.draft.view, draft.way[-1])}?"
            if draft.stepping
            else f"{verb} where?"
        )
        asks = f"{who}: {ask}", f"{name}: {ask}", f"{name}:"
        wordings = ([(each, "bold text"), *self.aim_row()] for each in asks)
        return first_that_fits(room, *wordings)

    def aside(self) -> Row:
        draft = self.draft
        if len(draft.alternatives) > 1:
            return [(f"route {draft.alternative + 1} of {len(draft.alternatives)}", "warn")]
        if draft.aim:
            return [(counted(len(draft.planned.route.path) - 1, "road"), "dim")]
        if draft.partner and not draft.follower:  # A narrow key bar has no room for it.
            name = self.view.pieces[draft.partner].name
            return [(self.page.app.key_for("&"), "bold text"), (f" with {name}", "dim")]
        return [(f"{counted(len(draft.movable), 'piece')} to move", "dim")] if draft.movable else []

    def outlook(self, room: int) -> Row:
        return move_pane.outlook_line(self, room)

    def draw_work(self, box: Box) -> None:
        move_pane.draw(box, self)
