"""The kinds of game behind the guide. Each gives one row, with worths in log odds."""

from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.bots.ww2.glance import Glance, Moves
from engine.bots.ww2.hard import ANALYST
from engine.bots.ww2.levels import HARD, NORMAL
from engine.bots.ww2.net import shipped_net
from engine.bots.ww2.playing import play_on
from engine.core.contract import DONE, Option, Seat
from engine.core.machine import subject
from engine.core.piles import ids
from engine.core.shuffle import derived_seed
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.ww2.card import Card
from engine.ww2.countries import BY_SEAT, GERMANY, SEATS, Team
from engine.ww2.edition import TOTAL_WAR
from engine.ww2.game import WW2
from engine.ww2.state import Phase, State
from engine.ww2.turn import outcome

Row: TypeAlias = dict[str, Any]

SECOND_OPINION = 4  # The round at whose start the net is asked again.
HEAD_START = 6  # Of tension.
_NO_DIGS = HARD.care._replace(digs=0)


class Deal(NamedTuple):
    game: WW2
    state: State
    rng: Random

    def glance(self, seat: Seat, *, digs: bool = True) -> Glance:
        """The careful glance of `hard`, on what the seat knows."""
        known = self.game.redeal(self.state, (seat,), self.rng)
        return Glance(self.game, shipped_net(), known, seat, HARD.care if digs else _NO_DIGS)

    def play_prelude(self, plan_for: Callable[[Seat], Moves]) -> Iterator[Option]:
        for move in play_on(self.game, self.state, plan_for):
            yield move.option
            if self.state.phase is not Phase.PRELUDE:
                return

    def axis_chance(self) -> float:
        return round(ANALYST.chance(self.game, self.state, GERMANY.seat), 4)

    def fight(self) -> Row:
        """Six `normal` bots play the war."""
        game, state, rng = self
        row = {"before": self.axis_chance()}
        while state.asked:
            if state.round == SECOND_OPINION and "later" not in row:
                row["later"] = self.axis_chance()
            seat = game.to_act(state)[0]
            game.apply(state, seat, NORMAL(game, game.redeal(state, (seat,), rng), seat, rng))
        won = float(outcome(state).winner == Team.AXIS.id)
        return {"later": won, **row, "won": won}


def _deal(name: str, seed: int, number: int, options: Collection[str] = ()) -> Deal:
    rng = Random(derived_seed(seed, name, number))
    game = WW2(with_war=True).with_options(options)
    return Deal(game, game.setup(options, rng.getrandbits(64)), rng)


def _offers(state: State, seat: Seat) -> list[str]:
    """Nothing, unless this is the play of the seat's own turn."""
    decision, options = state.asked[seat]
    if not isinstance(decision, Play) or decision.because_of:
        return []
    return [subject(each) for each in options if subject(each)]


def _holding(state: State, seat: Seat, card: Card) -> State:
    """The card changes places with the first of the Prelude hand."""
    country, trial = BY_SEAT[seat], state.copy()
    prelude, first = trial.prelude, state.prelude.hands[country][0]
    swapped = {card: first, first: card}
    for piles in prelude.hands, prelude.decks, prelude.discards:
        piles[country] = tuple(swapped.get(each, each) for each in piles[country])
    decision = trial.asked[seat][0]
    trial.asked[seat] = decision, decision.options(trial)
    return trial


def _weigh_every_card(deal: Deal, seat: Seat) -> Row:
    """What each card not yet played would add here, against a turn in which nothing happens."""
    game, country = deal.game, BY_SEAT[seat]
    state = game.redeal(deal.state, (seat,), deal.rng)
    prelude, worths = state.prelude, {}
    for card in prelude.hands[country] + prelude.decks[country] + prelude.discards[country]:
        trial = _holding(state, seat, card)
        glance = Glance(game, shipped_net(), trial, seat, HARD.care)
        played = glance.lines([f"play {card.id}"])[0].worth
        worths[card.id] = round(played - glance.evaluation.worth(trial), 4)
    evaluation, tenser = (
        Glance(game, shipped_net(), state, seat, HARD.care).evaluation,
        state.copy(),
    )
    tenser.prelude.tension += 1
    return {
        "worths": worths,
        "idle": round(evaluation.worth(state), 4),
        "tenser": round(evaluation.worth(tenser) - evaluation.worth(state), 4),
        "hand": ids(state.hands[country]),
        "pieces": state.board.pieces,
        "decks": [len(deck) for deck in prelude.decks],
        "laid": [len(laid) for laid in prelude.armaments],
    }


def self_play(section: str, seed: int, number: int) -> Row:
    """A Prelude between good bots, with every card weighed as each turn begins."""
    deal = _deal(section, seed, number, (TOTAL_WAR,) if section == "total_war" else ())
    state = deal.state
    turns: dict[int, Row] = {}

    def plan_for(seat: Seat) -> Moves:
        prelude, country, offers = state.prelude, BY_SEAT[seat], _offers(state, seat)
        lines, count = deal.glance(seat).lines(), len(prelude.track)
        choice = lines[0].run[0]
        if offers and count not in turns and prelude.hands[country]:
            turns[count] = _weigh_every_card(deal, seat) | {
                "seat": seat,
                "turn": count,
                "tension": prelude.tension,
                "dealt": offers,
                "lines": {each.run[0]: round(each.worth, 4) for each in reversed(lines)},
                "dug": [],
                "tops": [],
            }
        if turn := turns.get(count):
            if offers and choice == DISCARD_TOP:
                turn["dug"].append(prelude.decks[country][0].id)
            elif offers:
                turn.update(played=subject(choice), last_offers=offers)
            elif set(state.asked[seat][1]) == {DISCARD_TOP, DONE}:
                turn["tops"].append([prelude.decks[country][0].id, choice == DONE])
        return lines[0].moves

    for _ in deal.play_prelude(plan_for):
        pass
    return {"turns": list(turns.values()), "track": state.prelude.track}


def war_after_random_plays(seed: int, number: int) -> Row:
    """Each turn's card is drawn by lot from those dealt, which makes the war a fair trial of it."""
    deal = _deal("random", seed, number)
    plays = []

    def plan_for(seat: Seat) -> Moves:
        glance, offers = deal.glance(seat, digs=False), _offers(deal.state, seat)
        if not offers:
            return glance.lines()[0].moves
        card = deal.rng.choice(offers)
        plays.append([seat, card, offers, deal.state.prelude.tension])
        return glance.lines([f"play {card}"])[0].moves

    for _ in deal.play_prelude(plan_for):
        pass
    return {"plays": plays, **deal.fight()}


def war_after_digging(seed: int, number: int) -> Row:
    """Only one team may dig. Two games in a row have the same deal, and each team has its go."""
    deal, diggers = _deal("digging", seed, number // 2), Team(number % 2)
    digs = {seat: BY_SEAT[seat].team is diggers for seat in SEATS}
    for _ in deal.play_prelude(lambda seat: deal.glance(seat, digs=digs[seat]).lines()[0].moves):
        pass
    return {"diggers": diggers.id, **deal.fight()}


def war_after_a_head_start(seed: int, number: int) -> Row:
    """Two games in a row have the same deal, and the first begins with some tension."""
    deal = _deal("tension", seed, number // 2)
    deal.state.prelude.tension = 0 if number % 2 else HEAD_START
    for _ in deal.play_prelude(lambda seat: deal.glance(seat).lines()[0].moves):
        pass
    return deal.fight()
