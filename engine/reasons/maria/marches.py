"""Answers that move or place a piece, told by how the layouts that they lead to differ."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from engine.bots.maria.marching.rivals import Line, after
from engine.bots.maria.marching.ways import Way, way_in
from engine.core.bits import members
from engine.core.contract import DONE
from engine.core.machine import MachineGame
from engine.core.words import counted, listed, lower_first
from engine.maria.advanced.battles import battle_value
from engine.maria.board import UNREACHABLE, City
from engine.maria.cards import SUITS
from engine.maria.events import named
from engine.maria.stages import Phase, Stage
from engine.maria.state import State
from engine.maria.transfers import TRANSFER
from engine.reasons.case import Answer, Case
from engine.reasons.maria.facts import Attack, Facts, Kind, Layout
from engine.reasons.maria.teller import wins
from engine.reasons.shape import Account, Point

_AN_AIM, _AN_EDGE = 0.04, 0.03  # The least change in the odds of a fortress that is worth telling.
_WITHIN_SIGHT = 9  # Roads from where a piece ends to a fortress that can be its aim.
_A_PRIZE = 4.0
_RISKY = 0.9
_FURTHER_MOVES = 3
_PLACINGS = {"hussar": "a hussar on", "retreat": "a retreat to"}
_ONE_AT_A_TIME = Kind.MENACED, Kind.RAIDED


class Move:
    """One answer, with the map that its plan ends in."""

    def __init__(self, case: Case, answer: Answer) -> None:
        self._case, self.answer = case, answer
        state: State = case.state
        self.run = tuple(each.id for each in answer.choices if not each.id.startswith(TRANSFER))
        line = next((each.end for each in answer.playouts if isinstance(each.end, Line)), None)
        way = way_in(state, self.run) if state.phase is Phase.MOVEMENT else None
        self.ways: tuple[Way, ...] = line.ways if line else (way,) if way else ()
        self.way = self.ways[0] if self.ways else None

    def _layout(self, state: State) -> Layout:
        case = self._case
        return Layout(case.state, state, case.seat, case.game.player_at(case.state, case.seat))

    @cached_property
    def layout(self) -> Layout:
        case = self._case
        if self.ways or self.run == (DONE,):
            return self._layout(after(case.state, self.ways))
        assert isinstance(case.game, MachineGame)
        state = case.state.copy()
        for option in self.run:
            case.game.take(state, case.seat, option)
        return self._layout(state)

    @cached_property
    def without(self) -> Layout:
        """If the answer's own piece stayed where it is."""
        others = (each for each in self.ways if each is not self.way)
        return self._layout(after(self._case.state, others))

    def beside(self, other: "Move") -> "Move":
        """A plan is compared with a move by what it does with the same piece."""
        same = (each for each in self.ways[1:] if other.way and each.piece == other.way.piece)
        if not (way := next(same, None)):
            return self
        turned = Move(self._case, self.answer)
        turned.way = way
        return turned


class Marches:
    def __init__(self, case: Case) -> None:
        self._case, self._moves = case, [Move(case, answer) for answer in case.answers]
        self._state: State = case.state
        self._names = self._state.board.names

    def _pair(self, own: int, rival: int) -> tuple[Move, Move]:
        move, other = self._moves[own], self._moves[rival]
        return (move, other.beside(move)) if own else (move.beside(other), other)

    def title(self, own: int, rival: int) -> str:
        move, other = self._pair(own, rival)
        first, way = move.answer.choices[0], move.way
        if move.run == other.run:
            return f"the same move {'with' if first.id != move.run[0] else 'without'} a transfer"
        if move.run == (DONE,):
            return "ending the phase" if self._state.phase is Phase.MOVEMENT else "placing none"
        if not way:
            if not first.place:
                return f"choosing to {lower_first(first.short)}"
            deed = _PLACINGS.get(first.id.partition(" ")[0], "putting it on")
            return f"{deed} {self._names[self._state.board.by_id[first.place]]}"
        end, is_same = self._names[way.route.end], other.way and other.way.piece == way.piece
        if way.reenters:
            return f"bringing {way.piece.name} back on {end}"
        if way is not move.ways[0]:
            return f"the best plan, in which {way.piece.name} goes to {end}"
        if not way.moves:
            return f"stopping on {end}"
        if is_same and other.way and other.way.route.end == way.route.end:
            passed = listed(self._names[city] for city in way.route.path[1:-1])
            return f"going by {passed}" if passed else "going straight there"
        return f"going to {end}" if is_same else f"moving {way.piece.name} to {end}"

    def account(self, own: int, rival: int) -> Account:
        move, other = self._pair(own, rival)
        layout = move.layout
        # A retreat has no staying put to be compared with, and nor has the end of the phase.
        by_rival = not move.way and (self._state.battle or move.run == (DONE,))
        before = other.layout if by_rival else move.without
        # What only the rival achieves is told of the rival.
        was = {k: v for k, v in before.facts.items() if k[0].weight < 0 or k in layout.facts}
        changes = [*_changes(layout.facts, was if by_rival else before.facts)]
        merits = [each for each in changes if 0 < each.weight < _A_PRIZE]
        if prizes := [each for each in changes if each.weight >= _A_PRIZE]:  # None is left out.
            gained = {kind for kind, _ in layout.facts.keys() - before.facts}
            lack = "takes nothing" if gained & {Kind.TAKES, Kind.CAPTURES} else ""
            merits.append(
                Point(sum(it.weight for it in prizes), listed(it.text for it in prizes), lack)
            )
        dangers = (  # Those that it leaves standing count too, if its rival does not.
            {key: detail for key, detail in each.facts.items() if key[0].weight < 0}
            for each in (layout, other.layout)
        )
        is_clear = own != rival and not self._case.answers[max(own, rival)].is_close
        unmet = _changes(*dangers) if is_clear and own > rival else ()
        prices = {it.text: it for it in (*changes, *unmet) if it.weight < 0}
        attacks = [each for each in layout.attacks if not move.way or move.way.piece in each.own]
        merits += [_attack(each, move, is_alone=not other.layout.attacks) for each in attacks]
        merits += self._aim(move, before) if own != rival or not by_rival else ()
        merits += self._post(move, is_aimless=not merits) if len(merits) < 2 else ()
        return Account(
            merits=merits,
            prices=[
                *(each._replace(weight=-each.weight) for each in prices.values()),
                *(
                    self._defeat(layout, each)
                    for each in attacks
                    if each.odds < _RISKY and each.defeat
                ),
            ],
            deed="" if merits else self._deed(move),
            edges=[*self._edges(move, other, is_better=own < rival)] if is_clear else (),
            warnings=[*self._transfer(move), *self._sequel(move)],
        )

    def _defeat(self, layout: Layout, attack: Attack) -> Point:
        troops = sum(self._state.troops[each.number] for each in attack.own)
        is_wiped_out = attack.defeat >= troops
        marker = not self._state.targets and battle_value(attack.defeat, eliminated=is_wiped_out)
        cost = "the whole force" if is_wiped_out else f"about {counted(attack.defeat, 'troop')}"
        risk = f"risks a defeat at {attack.city}"
        costs = [cost, *(["a victory marker"] if marker else [])]
        costs += [f"perhaps {train.name}" for train in layout.trains_at_stake(attack)[:1]]
        return Point(
            3 + 4 * (1 - attack.odds), f"{risk}, which would cost {listed(costs)}", "", risk
        )

    def _aim(self, move: Move, before: Layout) -> list[Point]:
        """The fortresses that it makes likelier to fall, or to hold."""
        layout = move.layout
        now, then = layout.prospects, before.prospects
        told = _won(layout.facts) | {
            n for k, n in before.facts.keys() - layout.facts if k is Kind.OPEN
        }
        cities = [
            city
            for city in sorted(
                self._near(move, now), key=lambda each: (then[each] - now[each], each)
            )
            if now[city] - then[city] >= _AN_AIM and self._names[city] not in told
        ]
        if not cities:
            return []
        first, is_held = cities[0], layout.holds(cities[0])
        aims = [self._names[city] for city in cities if layout.holds(city) == is_held][:2]
        aim = "backs the advance on" if move.way and not move.way.piece.rank else "aims at"
        short = f"{'helps to hold' if is_held else aim} {listed(aims)}"
        odds = f"{_fate(layout, first, now[first])}, up from {then[first]:.0%}"
        odds = odds if aims[1:] else odds.replace(aims[0], "it", 1)
        return [
            Point(min(2.9, 1.5 + 5 * (now[first] - then[first])), f"{short} ({odds})", "", short)
        ]

    def _near(self, move: Move, cities: Iterable[City]) -> set[City]:
        if not move.way:
            return {*cities}
        roads = self._state.board.distances(move.way.route.end)
        return {city for city in cities if roads[city] <= _WITHIN_SIGHT}

    def _post(self, move: Move, *, is_aimless: bool) -> list[Point]:
        if not (way := move.way):
            return []
        piece, end, state = way.piece, way.route.end, move.layout.state
        if piece.rank:
            force = state.forces.get(end, (piece,))
            joins = "".join(f"joins {each.name} and " for each in force if each != piece)
            held = move.layout.points(force[0].power, end)
            post = Point(1.5, f"{joins}stands where {force[0].power.noun} holds {held}")
            return [*self._approach(way), post] if is_aimless else [post]
        roads, served = state.board.distances(end), state.generals(piece.power)
        if not served:
            return []
        nearest = min(served, key=lambda each: roads[state.at[each.number]])
        away = counted(roads[state.at[nearest.number]], "road")
        return [Point(1, f"puts the train {away} from {nearest.name}")]

    def _approach(self, way: Way) -> list[Point]:
        """A march that is still too far off to change the odds of any fortress."""
        board, targets = self._state.board, self._state.enemy_fortresses(way.piece.power)
        now, then = board.distances(way.route.end), board.distances(way.route.path[0])
        city = min(members(targets), key=now.__getitem__, default=None)
        if city is None or not 0 < now[city] < then[city] < UNREACHABLE:
            return []
        short = f"heads for {self._names[city]}"
        return [Point(1.6, f"{short} ({counted(now[city], 'road')} to go)", short=short)]

    def _deed(self, move: Move) -> str:
        """Of an answer that achieves nothing to speak of."""
        state, place = self._state, move.answer.choices[0].place
        if state.stage is Stage.HUSSARS:
            return "by itself costs the enemy nothing" if place else "places no hussar"
        if place and not state.battle:
            return f"puts it on {self._names[state.board.by_id[place]]}"
        if place:
            suit = state.board.suits[state.board.by_id[place]]
            return f"ends in a {SUITS[suit]} sector"
        if move.run != (DONE,):
            return f"chooses to {lower_first(move.answer.choices[0].label)}"
        if move is self._moves[0]:
            return "ends the phase, since no further move would help"
        return "leaves your other pieces where they are"

    def _edges(self, move: Move, rival: Move, *, is_better: bool) -> Iterator[Point]:
        """What the evaluation expects of the two, as far as it bears out their ranks."""
        own, other = move.layout, rival.layout
        sign, here, there = 1 if is_better else -1, own.prospects, other.prospects
        near = self._near(move, here) | self._near(rival, here)
        city = max(sorted(near) or here, key=lambda each: sign * (here[each] - there[each]))
        gap = sign * (here[city] - there[city])
        if gap >= _AN_EDGE and own.holds(city) == other.holds(city):
            odds = f"{_fate(own, city, here[city])}, against {there[city]:.0%}"
            yield Point(min(2.4, 10 * gap), f"after this {odds}")
        troops, points = (sign * (b - a) for a, b in zip(own.losses, other.losses, strict=True))
        verb = "save" if is_better else "cost"
        if troops >= 0.5:
            yield Point(
                troops, f"this should {verb} about {counted(round(troops + 0.01), 'troop')}"
            )
        if points >= 3:
            yield Point(points / 8, f"this should {verb} about {points:.0f} points of cards")

    @staticmethod
    def _transfer(move: Move) -> list[Point]:
        first = move.answer.choices[0]
        if first.id == move.run[0]:
            return []
        return [Point(3, f"first {lower_first(first.short)}, since the stack parts")]

    def _sequel(self, move: Move) -> list[Point]:
        further = [f"{way.piece.name} to {self._names[way.route.end]}" for way in move.ways[1:]]
        more = len(further) - _FURTHER_MOVES
        further[_FURTHER_MOVES:] = [f"{more} more"] if more > 0 else []
        is_told = further and move is self._moves[0]
        return [Point(1.2, f"the plan goes on with {listed(further)}")] if is_told else []


def _fate(layout: Layout, city: City, odds: float) -> str:
    verb = "holds" if layout.holds(city) else "falls"
    return f"{layout.state.board.names[city]} {verb} in {odds:.0%} of games"


def _attack(attack: Attack, move: Move, *, is_alone: bool) -> Point:
    if move.way:
        partner = "".join(f" with {it.name}" for it in attack.own if it != move.way.piece)
        deed = f"attacks {named(attack.enemy)} at {attack.city}{partner}"
    else:
        deed = f"sends {named(attack.own)} against {named(attack.enemy)} at {attack.city}"
    odds = f"and {wins(attack.odds)}"
    lack = "fights no battle" if is_alone else ""
    return Point(20, f"{deed} ({attack.strengths}), {odds}", lack, f"{deed} {odds}")


def _won(facts: Facts) -> set[str]:
    return {name for kind, name in facts if kind in (Kind.TAKES, Kind.MARKS)}


def _changes(facts: Facts, before: Facts) -> Iterator[Point]:
    """One for each kind of fact that comes or goes. A negative weight is a price."""
    won = {(kind, name) for name in _won(facts) for kind in (Kind.THREATENS, Kind.MARKS)}
    before = {key: before[key] for key in before if key in facts or key not in won}
    for kind in Kind:
        ways = (facts, before, 1, kind.brings), (before, facts, -1, kind.ends)
        for here, there, sign, wording in ways:
            found = [(key[1], here[key]) for key in here if key[0] is kind and key not in there]
            if found := found[:1] if kind in _ONE_AT_A_TIME else found:
                names, details = (listed(dict.fromkeys(each)) for each in zip(*found, strict=True))
                weight = sign * kind.weight * (1 + (len(found) - 1) / 5)
                brief = details.partition(", who")[0]
                yield Point(
                    weight, wording.format(names, details), "", wording.format(names, brief)
                )
