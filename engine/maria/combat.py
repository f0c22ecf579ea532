"""The combat phase and the duel of cards (M10)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.bits import members
from engine.core.contract import PASS, Asking, Choice, Option, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Revealed
from engine.core.machine import Step, subject
from engine.core.piles import ids
from engine.core.words import counted, signed
from engine.maria.battle import Battle, Side
from engine.maria.board import City
from engine.maria.cards import FACES, RESERVE, RESERVE_VALUE, SUITS, Card
from engine.maria.events import Attacked, CardPlayed, named
from engine.maria.piles import spend
from engine.maria.powers import PRAGMATIC, PRUSSIA, SAXONY
from engine.maria.retreat import Retreat
from engine.maria.state import SeatDecision, State
from engine.maria.troops import lose, reveal

_RESERVE_PLAYS = tuple(f"play {RESERVE} {value}" for value in range(1, RESERVE_VALUE + 1))


def foes_of(state: State, city: City) -> list[City]:
    """M10.1: the enemy forces next to what stands on this city."""
    piece = state.forces[city][0]
    near = state.board.next_to[city] & state.enemy_pieces(piece.power) if piece.rank else 0
    foes = [other for other in members(near) if state.forces[other][0].rank]
    return [other for other in foes if not _ignore_each_other(state, city, other)]


def _ignore_each_other(state: State, city: City, other: City) -> bool:
    """A2.4, A2.5"""
    powers = {general.power for general in state.forces[city] + state.forces[other]}
    return PRAGMATIC in powers and not powers.isdisjoint((PRUSSIA, SAXONY))


def battles_of(state: State, seat: Seat) -> tuple[tuple[City, City], ...]:
    """The attacker's and the defender's city in each battle of the stage of this seat."""
    held = 0
    for power in state.powers:
        if state.sides.stage[power] == seat and power not in state.resting:
            held |= state.held[power]
    return tuple((city, foe) for city in members(held) for foe in foes_of(state, city))


def cost_of_giving_up(battle: Battle) -> tuple[int, int]:
    """M10.10, M10.11, M11.1: the troops lost, and the length of the retreat."""
    troops = battle.sides[battle.right].troops
    return (battle.behind, battle.behind) if battle.behind < troops else (troops, 0)


def must_play(behind: int, holds_the_suit: bool) -> bool:
    """M10.9"""
    return holds_the_suit and not behind


def card_in(option: Option) -> tuple[Card, int]:
    """The card of `play 7h` or `play reserve 5`, and what it counts for."""
    name, _, value = subject(option).partition(" ")
    return FACES[name], int(value or FACES[name].value)


@dataclass(frozen=True, slots=True)
class ChooseBattle(SeatDecision):
    """M10.2, A3.4"""

    def _battles(self, state: State) -> list[tuple[City, City]]:
        return [
            (ours, theirs)
            for ours, theirs in state.battles
            if state.two_player or state.seat_of(state.forces[ours][0].power) == self.by
        ]

    def options(self, state: State) -> tuple[Option, ...]:
        forces = state.forces
        return tuple(f"attack {forces[a][0].id} {forces[b][0].id}" for a, b in self._battles(state))

    def choose(self, state: State, option: Option) -> None:
        cities = self._battles(state)[self.options(state).index(option)]
        state.battles = tuple(each for each in state.battles if each != cities)
        state.then(_Engage(*cities), self)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("M10.1", "every force next to an enemy must attack: pick the next battle")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        board, forces = state.board, state.forces
        choices = tuple(
            Choice(
                option,
                f"{named(forces[ours])} in {SUITS[board.suits[ours]]} against "
                f"{named(forces[theirs])} in {SUITS[board.suits[theirs]]}",
                place=board.ids[theirs],
                piece=forces[ours][0].id,
            )
            for option, (ours, theirs) in zip(options, self._battles(state), strict=True)
        )
        return Prompt(Asking.LIST, "Which battle is fought next?", choices)


@dataclass(frozen=True, slots=True)
class _Engage(Step[State]):
    """M10.6, M10.7"""

    attacker: City
    defender: City

    secret = True

    def run(self, state: State) -> None:
        a, b = (
            Side(city, state.forces[city], reveal(state, state.forces[city]))
            for city in (self.attacker, self.defender)
        )
        towns = state.board.towns[a.city], state.board.towns[b.city]
        state.emit(Revealed, None)
        state.emit(
            Attacked,
            state.seat_of(a.power),
            towns,
            (a.force, b.force),
            (a.troops, b.troops),
            state.seat_of(b.power),
        )
        go_on(state, Battle((a, b), (a.troops - b.troops,), right=int(a.troops > b.troops)))
        state.rules.after_news(state)


def go_on(state: State, battle: Battle) -> None:
    state.battle = battle
    seat = state.seat_of(battle.sides[battle.right].power)
    state.then(state.rules.duel(seat) or Duel(seat))


def with_card(state: State, battle: Battle, card: Card, value: int) -> Battle:
    """The battle once the side with the right has played this card."""
    right, (attacker, defender) = battle.right, battle.sides
    side = battle.sides[right]
    side = side._replace(played=(*side.played, (card, value)))
    score = battle.scores[-1] + (-value if right else value)
    powers = attacker.power, defender.power
    state.emit(CardPlayed, state.seat_of(side.power), card, value, powers, score)
    sides = (attacker, side) if right else (side, defender)
    keeps_the_right = value < battle.behind  # M10.7
    return Battle(sides, (*battle.scores, score), right if keeps_the_right else 1 - right)


def give_up(state: State, battle: Battle) -> None:
    loser, winner = battle.sides[battle.right], battle.sides[1 - battle.right]
    troops, roads = cost_of_giving_up(battle)
    seat, town = state.seat_of(loser.power), state.board.towns[loser.city]
    state.emit(
        Did, seat, Deed.CONCEDE, "M10.10", f"gives up, {battle.behind} behind", place=town.id
    )
    lose(state, loser.force, troops, "M10.10", "in battle", Deed.DEFEAT)
    state.battles = tuple(each for each in state.battles if loser.city not in each)  # M10.3
    state.battle = battle._replace(decided=True) if roads else None
    state.then(*state.rules.after_battle(winner, loser))
    if roads:
        state.then(Retreat(state.seat_of(winner.power), loser.city, winner.city, roads))


@dataclass(frozen=True, slots=True)
class Duel(SeatDecision):
    """The side with the right plays one card. To pass is to give up, or at zero to tie."""

    secret = True  # M10.12

    def options(self, state: State) -> tuple[Option, ...]:
        assert state.battle
        side = state.battle.sides[state.battle.right]
        hand, suit = state.hands[side.power], state.board.suits[side.city]
        plays = tuple(dict.fromkeys([f"play {card.id}" for card in hand if card.suit == suit]))
        reserves = _RESERVE_PLAYS if RESERVE in ids(hand) else ()
        if must_play(state.battle.behind, bool(plays)):
            return plays + reserves
        return (*plays, *reserves, PASS)

    def choose(self, state: State, option: Option) -> None:
        battle = state.battle
        assert battle
        if option != PASS:
            face, value = card_in(option)
            card = spend(state, battle.sides[battle.right].power, face.id)
            go_on(state, with_card(state, battle, card, value))
        elif battle.behind:
            give_up(state, battle)
        else:
            state.emit(Did, self.by, Deed.TIE, "M10.9", "ends the battle in a tie")
            state.battle = None

    def why_not(self, state: State, option: Option) -> Refusal:
        assert state.battle
        side = state.battle.sides[state.battle.right]
        hand, suit = state.hands[side.power], state.board.suits[side.city]
        verb, name, *_ = *option.split(" "), ""
        if option == PASS:
            return Refusal("M10.9", f"at a score of zero you must play while you hold {suit}")
        if verb != "play" or name not in FACES:
            return Refusal("M10.6", "a battle is being fought: play a card, or pass")
        if name not in ids(hand):
            if side.force[-1].power is not side.power:
                cards = f"only {side.power.adjective} cards count, and that is not one of them"
                return Refusal("M10.5", f"{side.force[0].name} commands, so {cards}")
            return Refusal("M10.4", f"that card is not in the hand of {side.power.noun}")
        if name == RESERVE:
            return Refusal("M10.8", f"a Reserve is played with a value from 1 to {RESERVE_VALUE}")
        if FACES[name].suit == suit:
            return Refusal("M10.8", "only a Reserve is played with a value of your choice")
        return Refusal("M10.4", f"{state.board.names[side.city]} lies in a {suit} sector")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        return self.worded(state, options, armed=False)

    def worded(self, state: State, options: tuple[Option, ...], *, armed: bool) -> Prompt:
        """`armed` adds that an Armament may be used instead."""
        battle = state.battle
        assert battle
        side = battle.sides[battle.right]
        sign = SUITS[state.board.suits[side.city]]
        if battle.behind and len(options) > 1:
            text = f"You are {battle.behind} behind. Play a {sign} or a Reserve, or give up"
        elif battle.behind:
            must = "give up" if armed else "you must give up"
            text = f"You are {battle.behind} behind. With no {sign} and no Reserve, {must}"
        elif PASS in options:
            either = "Play a Reserve, or accept" if len(options) > 1 else "Accept"
            text = f"The score is level, and you hold no {sign}. {either} a tie"
        else:
            text = f"The score is level. You hold a {sign}, so you must play"
        return Prompt(
            Asking.CARD,
            f"{text}, or use an Armament." if armed else f"{text}.",
            tuple(_duel_choice(battle, option) for option in options),
            place=state.board.ids[battle.sides[1].city],
            pool=ids(state.hands[side.power]),
            owner=side.power.id,
        )


def _duel_choice(battle: Battle, option: Option) -> Choice:
    if option != PASS:
        card, value = card_in(option)
        name = f"a Reserve as {value}" if card.id == RESERVE else card.name
        score = f"score {signed(value - battle.behind)}"
        return Choice(option, f"Play {name}", card.id, detail=score)
    if not battle.behind:
        return Choice(PASS, "End the battle in a tie")
    troops, roads = cost_of_giving_up(battle)
    then = f"retreat {roads}" if roads else "be eliminated"
    return Choice(PASS, "Give up", detail=f"lose {counted(troops, 'troop')} and {then}")
