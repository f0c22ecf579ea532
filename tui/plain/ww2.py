"""How WW2 and its Prelude are told in plain text."""

from collections.abc import Iterable, Iterator
from types import MappingProxyType

from engine.core.contract import Choice, Prompt, Seat
from engine.core.words import counted, listed
from engine.prelude.state import AT_WAR
from engine.ww2.countries import BY_SEAT
from engine.ww2.queries import adjacent, share_a_border, team_income
from engine.ww2.spaces import LAND, SPACE, the
from engine.ww2.turn import ROUNDS, WINNING_LEAD
from engine.ww2.view import View
from tui.games.ww2.holdings import face_down, own_face_down
from tui.games.ww2.map_facts import MapFacts, space_name
from tui.games.ww2.names import SHORT_NAMES, TEAM_NAMES
from tui.games.ww2.texts import still_to_come, strait_rows
from tui.plain.finding import Finder
from tui.plain.reporter import SEE_THE_BOARD, Reporter
from tui.plain.speech import sentences, unstyled
from tui.play.drafts.base import MoveDraft


def _occupants(view: View, space: str) -> str:
    piece = "army" if LAND >> SPACE[space] & 1 else "navy"
    return listed(
        f"{BY_SEAT[owner].adjective} {piece}"
        + (" with an air force" if space in each.air_forces else "")
        + (" out of supply" if space in each.unsupplied else "")
        for owner, each in view.forces.items()
        if space in each.armies + each.navies
    )


def _points(view: View) -> str:
    return ", ".join(f"{name} {view.score[team]}" for team, name in TEAM_NAMES.items())


def _moment(view: View) -> str:
    if view.phase == "prelude":
        return f"Tension {view.tension} of {AT_WAR}."
    return f"Round {view.round} of {ROUNDS}. {_points(view)}." if view.round else ""


class WW2Reporter(Reporter[View]):
    examples = "germany", "ukraine"
    folded = MappingProxyType({"discard": "Discard a card instead"})

    def situation(self, view: View) -> str:
        """The score is told once a turn, not after every point."""
        return _moment(view) if view.step in (None, "play") else ""

    def note(self, draft: MoveDraft, choice: Choice) -> str:
        view = draft.view
        if not (choice.place or choice.id.startswith("play ")):
            return ""
        gain = self.presenter.consequences(view, draft.seat, choice, draft.preview(choice.id))
        if choice.place and not choice.card:
            star = "supply space" if choice.place in view.supply_spaces else ""
            return sentences(star, _occupants(view, choice.place), self.words(gain))
        return self.warning(gain)

    def in_order(self, view: View, seat: Seat, prompt: Prompt) -> Iterable[Choice]:
        return sorted(prompt.choices, key=lambda each: bool(each.place and each.warning))

    # Cards

    def hand(self, view: View, seat: Seat) -> Iterator[str]:
        country, name = view.countries[seat], self.game.seat_names[seat]
        secrets, prelude = country.secrets, country.prelude.secrets
        assert secrets and prelude
        if view.phase == "prelude":
            yield from self.cards_named(f"{name}, Prelude hand", prelude.hand)
            top = f"On top of {counted(country.prelude.deck_size, 'Prelude card')}"
            yield from self.cards_named(top, [prelude.top])
            if coming := still_to_come(view, seat, self.presenter):
                yield f"{coming[0]}: {'; '.join(coming[1])}."
        title = f"{name}, hand" if view.phase == "war" else f"{name}, opening hand for the war"
        yield from list(self.cards_named(title, secrets.hand)) or [f"{title}: empty."]
        yield from self.cards_named("Face down", own_face_down(country))
        yield from self.cards_named("Face up", country.prelude.face_up + country.statuses)
        yield from self.cards_named("Next in the deck", secrets.deck_top)
        yield f"{counted(country.deck_size, 'card')} in the deck."

    def cards(self, view: View, seat: Seat) -> Iterator[str]:
        country, prelude = view.countries[seat], view.countries[seat].prelude
        backs = listed(counted(count, kind) for kind, count in face_down(country).items())
        yield sentences(
            f"{self.game.seat_names[seat]}: hand {country.hand_size}, deck {country.deck_size}, "
            f"discards {country.discard_size}",
            f"Prelude deck {prelude.deck_size}" if view.phase == "prelude" else "",
            f"Face down: {backs}" if backs else "",
            *self.cards_named("Face up", prelude.face_up + country.statuses),
            *self.cards_named("Known to be in hand", country.shown_in_hand),
            *self.cards_named("Known to be on top of the deck", country.shown_on_top),
        )

    def spent(self, view: View, seat: Seat) -> Iterator[str]:
        country = view.countries[seat]
        yield from self.cards_named("Played", country.prelude.played + country.played)
        yield from self.cards_named("Played, but perhaps taken back", country.once_played)
        if country.secrets:
            yield from self.cards_named("Discarded face down", country.secrets.discards)

    # The map

    def _forces(self, view: View, owner: str) -> str:
        forces = view.forces[owner]

        def placed(title: str, spaces: tuple[str, ...]) -> str:
            return f"{title} in {listed(the(SPACE[each]) for each in spaces)}" if spaces else ""

        parts = (
            placed("armies" if forces.armies[1:] else "an army", forces.armies),
            placed("navies" if forces.navies[1:] else "a navy", forces.navies),
            placed("air forces" if forces.air_forces[1:] else "an air force", forces.air_forces),
            placed("out of supply", forces.unsupplied),
            "its home is occupied" if forces.home_occupied else "",
        )
        name = self.game.seat_names[owner]
        return f"{name}: {'; '.join(filter(None, parts)) or 'no piece on the map'}."

    def board(self, view: View) -> Iterator[str]:
        return (self._forces(view, owner) for owner in view.forces)

    def _space(self, view: View, seat: Seat | None, space: str) -> str:
        return f"{space_name(space, view)}: {MapFacts(view, seat).about(space)}"

    def where(self, view: View, seat: Seat | None, name: str) -> Iterator[str]:
        owners = [
            (each, (self.game.seat_names[each], each, SHORT_NAMES[each], BY_SEAT[each].adjective))
            for each in view.forces
        ]
        teams = [(team, (title,)) for team, title in TEAM_NAMES.items()]
        known = [*owners, *teams, *self.place_names]
        found = Finder("country or place", known, SEE_THE_BOARD).find(name)
        if found in TEAM_NAMES:
            own = (owner for owner, each in view.forces.items() if each.team == found)
            yield from (self._forces(view, owner) for owner in own)
        elif forces := view.forces.get(found):
            spare = [counted(forces.reserve_armies, "army"), counted(forces.reserve_navies, "navy")]
            if view.total_war:
                spare.append(counted(forces.reserve_air_forces, "air force"))
            yield sentences(self._forces(view, found), f"Spare: {listed(spare)}")
        else:
            yield self._space(view, seat, found)

    def around(self, view: View, seat: Seat | None, name: str) -> Iterator[str]:
        space = self.places.find(name)
        yield f"{self._space(view, seat, space)} Next to it:"
        for other in adjacent(view, MapFacts(view, seat).team, space):
            by_land = LAND >> SPACE[space] & 1
            passage = "through Turkey" if by_land else "by strait"
            facts = (
                "" if share_a_border(view, space, other) else passage,
                "supply space" if other in view.supply_spaces else "",
                _occupants(view, other) or "empty",
            )
            yield f"{self.presenter.places[other].name}: {', '.join(filter(None, facts))}."

    # How the game stands

    def tracks(self, view: View) -> Iterator[str]:
        turn = f"Turn of {BY_SEAT[view.turn].the}" if view.turn else ""
        yield sentences(
            _moment(view) or "Before the war",
            f"The war begins at {AT_WAR}" if view.phase == "prelude" else "",
            f"{turn}, {view.step} step" if view.step else turn,
        )
        yield from (sentences(unstyled(row)) for row in strait_rows(view))

    def score(self, view: View) -> Iterator[str]:
        income = ", ".join(f"{name} {team_income(view, team)}" for team, name in TEAM_NAMES.items())
        yield sentences(
            _points(view),
            f"Points a round: {income}",
            f"A lead of {WINNING_LEAD} wins the war, or any lead after round {ROUNDS}",
        )


REPORTER = WW2Reporter
