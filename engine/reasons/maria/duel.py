"""An exchange of cards, told by how the whole battle would end."""

from collections.abc import Iterator
from statistics import fmean

from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.duels import Ending, hand_of, points_in
from engine.bots.maria.exchanges import Exchange, cards_of
from engine.core.contract import PASS
from engine.core.words import counted, listed, lower_first
from engine.maria.advanced.battles import battle_value
from engine.maria.cards import RESERVE, SUITS
from engine.maria.combat import card_in
from engine.maria.conquest import protectors
from engine.maria.events import named
from engine.maria.state import State
from engine.reasons.case import Case
from engine.reasons.maria import purposes
from engine.reasons.maria.facts import HANDS, outlasts
from engine.reasons.maria.teller import wins
from engine.reasons.shape import Account, Point

_OFTEN = 0.25


class Duels:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._state: State = case.state
        battle = self._state.battle
        assert battle
        self._own, self._enemy = battle.sides[battle.right], battle.sides[1 - battle.right]
        self._behind: int = battle.behind
        board = self._state.board
        self._where, self._suit = board.names[battle.sides[1].city], board.suits[self._own.city]
        beliefs = beliefs_of(self._state, case.game.player_at(case.state, case.seat))
        self._hands = beliefs.hands(self._enemy.power, board.suits[self._enemy.city], HANDS)
        self._runs = [tuple(each.id for each in answer.choices) for answer in case.answers]

    def title(self, own: int, rival: int) -> str:
        run = self._runs[own]
        if cards_of(run) != run:
            return f"choosing to {lower_first(self._case.answers[own].choices[0].short)}"
        plays = [card_in(each) for each in run if each != PASS]
        names = [f"a Reserve as {n}" if card.id == RESERVE else card.name for card, n in plays]
        if not names:
            return "giving up now" if self._behind else "a tie"
        return f"playing {listed(names)}{' and giving up' if PASS in run else ''}"

    def account(self, own: int, rival: int) -> Account:
        run = self._runs[own]
        if cards_of(run) != run:
            return Account(excuse=purposes.told(self._case, self._case.answers[own]))
        edges = [*self._edges(own, rival)] if own != rival else []
        if PASS in run:
            return self._conceding(own)._replace(edges=edges)
        lead, ends = self._lead(own), self._endings(own)
        score = f"goes {lead} ahead" if lead > 0 else "draws level" if not lead else "stays behind"
        left = self._held(run)
        odds = f"{wins(outlasts(lead + left, self._hands))} if it is fought out"
        text = f"{score} at {self._where} and {odds} ({self._kept(own)} left, {self._feared()})"
        merit = Point(3, text, short=f"{score} with {self._kept(own)} left")
        return Account(merits=[merit], prices=[*self._risks(ends)], edges=edges)

    def _conceding(self, own: int) -> Account:
        behind, force = -self._lead(own), named(self._own.force)
        keeps = f"keeps {self._kept(own)}"
        if not behind:
            text = f"ends the battle at {self._where} in a tie, with no loss, and {keeps}"
            return Account(merits=[Point(3, text, short="loses no troop")])
        is_lost = behind >= self._own.troops
        loss = f"loses {force}" if is_lost else f"loses {counted(behind, 'troop')}"
        text = f"gives up {behind} behind at {self._where}, which {loss} and {keeps}"
        merit = Point(3, f"{text} ({self._feared()})", short=f"{loss} and {keeps}")
        return Account(merits=[merit], prices=[Point(3.5, it) for it in self._forfeits(behind)][:1])

    def _forfeits(self, behind: int) -> Iterator[str]:
        """What a defeat by so much costs, beside troops."""
        state, troops, names = self._state, self._own.troops, self._state.board.names
        if self._markers(behind):
            yield f"gives {self._enemy.power.noun} a major victory"
        for city, power in state.questions:
            guards = set(protectors(state, city))
            if guards and guards <= set(self._own.force):
                yield f"{'lets' if behind >= troops else 'may let'} {names[city]} fall"
            elif guards & set(self._enemy.force) and state.seat_of(power) == self._case.seat:
                yield f"leaves {names[city]} protected"

    def _markers(self, behind: int) -> int:
        troops = self._own.troops
        value = battle_value(min(behind, troops), eliminated=behind >= troops)
        return 0 if self._state.targets else value

    def _risks(self, ends: tuple[Ending, ...]) -> Iterator[Point]:
        defeats = [min(-each.margin, self._own.troops) for each in ends if each.margin < 0]
        if defeats and len(defeats) >= _OFTEN * len(ends):
            usual = round(fmean(defeats))
            cost = f"about {counted(usual, 'troop')}"
            cost = named(self._own.force) if usual >= self._own.troops else cost
            cost += " and a victory marker" if self._markers(usual) else ""
            yield Point(2, f"risks a defeat, which would cost {cost}", short="risks a defeat")

    def _edges(self, own: int, rival: int) -> Iterator[Point]:
        """Over the whole battle, as far as it bears out their ranks."""
        here, there = self._sums(own), self._sums(rival)
        if not (here and there):
            return
        sign, more = (1, "more") if own < rival else (-1, "fewer")
        lost, spent, dealt, drained = (sign * (a - b) for a, b in zip(here, there, strict=True))
        verb, foe = "saves" if sign > 0 else "costs", self._enemy.power.noun
        whole = "over the whole battle this"
        for amount, unit, text in (
            (-lost, 1, f"{verb} you about {counted(round(-lost), 'troop')}"),
            (-spent, 4, f"{verb} you about {counted(round(-spent), 'point')} of cards"),
            (dealt, 1.2, f"takes about {counted(round(dealt), 'troop')} {more} from {foe}"),
            (
                drained,
                6,
                f"draws about {counted(round(drained), 'point')} {more} from {foe}'s hand",
            ),
        ):
            if amount >= unit / 2:
                yield Point(3 + amount / unit, f"{whole} {text}")

    def _sums(self, answer: int) -> tuple[float, ...]:
        """The troops and points that it will cost each side."""
        run, ours, theirs = self._runs[answer], self._own.troops, self._enemy.troops
        if cards_of(run) != run:
            return ()
        played = self._held(()) - self._held(run)
        rows = [
            (min(max(-margin, 0), ours), played + spent, min(max(margin, 0), theirs), drained)
            for margin, spent, drained in self._endings(answer)
        ]
        return tuple(map(fmean, zip(*rows, strict=True)))

    def _endings(self, answer: int) -> tuple[Ending, ...]:
        ends = (each.end for each in self._case.answers[answer].playouts)
        return next((each.endings for each in ends if isinstance(each, Exchange)), ())

    def _lead(self, answer: int) -> int:
        return sum(card_in(each)[1] for each in self._runs[answer] if each != PASS) - self._behind

    def _held(self, run: tuple[str, ...]) -> int:
        held = points_in(hand_of(self._state.hands[self._own.power], self._suit))
        return held - sum(card_in(each)[0].value for each in run if each != PASS)

    def _kept(self, answer: int) -> str:
        return f"{self._held(self._runs[answer])} in {SUITS[self._suit]}"

    def _feared(self) -> str:
        likely, suit = fmean(map(points_in, self._hands)), self._state.board.suits[self._enemy.city]
        return f"{self._enemy.power.noun} has perhaps {likely:.0f} in {SUITS[suit]}"
