"""The troop bounds, against an onlooker who keeps a list of every split that is still possible."""

from itertools import product

import pytest

from engine.core.events import Checkpoint
from engine.core.piles import ids
from engine.maria.events import Attacked, TroopsLost
from engine.maria.powers import AUSTRIA, BAVARIA, FRANCE, PRUSSIA, SAXONY
from tests.engine.maria.games import EVERYONE, GAME, random_states
from tests.engine.maria.shipped import INTRO


def after_loss(troops, loss):
    """M9.5, a troop at a time. The commander is first."""
    troops = list(troops)
    for _ in range(min(loss, sum(troops))):
        spare = [place for place, count in enumerate(troops) if count > 1]
        troops[(spare or [place for place, count in enumerate(troops) if count])[-1]] -= 1
    return troops


def _changed(split, changes):
    return tuple([changes.get(place, troops) for place, troops in enumerate(split)])


class Onlooker:
    """He follows one seat's armies, by the public parts of events and a spectator's view."""

    def __init__(self, *powers):
        self.powers = powers
        self.names = [general.id for power in powers for general in INTRO.generals[power]]
        self.splits = {sum(each, ()) for each in product(*map(self._at_set_up, powers))}

    def _at_set_up(self, power):
        every = product(*(range(general.least, 9) for general in INTRO.generals[power]))
        return [split for split in every if sum(split) == INTRO.troops[power]]

    def places(self, names):
        return [self.names.index(name) for name in names if name in self.names]

    def hear(self, event):
        if isinstance(event, Attacked):
            for force, troops in zip(event.forces, event.troops, strict=True):
                if own := self.places(ids(force)):
                    self.splits = {s for s in self.splits if sum(s[i] for i in own) == troops}
        elif own := self.places(ids(event.force)):
            gone, before, self.splits = self.places(ids(event.eliminated)), self.splits, set()
            for split in before:
                troops = [split[place] for place in own]
                after = dict(zip(own, after_loss(troops, event.troops), strict=True))
                if sum(troops) >= event.troops and gone == [i for i in own if not after[i]]:
                    self.splits.add(_changed(split, after))

    def look(self, view):
        for power in self.powers:
            own = self.places(ids(INTRO.generals[power]))
            on_map = [place for place in own if view.pieces[self.names[place]].city]
            total = view.powers[power.id].troops
            splits = {_changed(s, {i: s[i] or 1 for i in on_map}) for s in self.splits}  # M13.4
            while max(sum(s[i] for i in own) for s in splits) < total:  # M13.5
                splits = {_changed(s, {i: s[i] + 1}) for s in splits for i in on_map if s[i] < 8}
            self.splits = {s for s in splits if sum(s[i] for i in own) == total}  # M14.2
            for force in view.forces.values():
                if len(stack := [i for i in self.places(force.pieces) if i in own]) == 2:
                    self._allow_transfers(*stack)

    def _allow_transfers(self, a, b):
        """M9.3"""
        pooled = {(_changed(s, {a: 0, b: 0}), s[a] + s[b]) for s in self.splits}
        self.splits = {
            _changed(rest, {a: troops, b: total - troops})
            for rest, total in pooled
            for troops in range(1, 9)
            if 1 <= total - troops <= 8
        }

    def bounds(self, names):
        places = self.places(names)
        totals = {sum([split[place] for place in places]) for split in self.splits}
        return min(totals), max(totals)


@pytest.mark.parametrize("seed", range(4))
def test_the_bounds_are_true_and_as_tight_as_a_perfect_memory_makes_them(seed):
    """M14.2, M14.3"""
    onlookers = [Onlooker(FRANCE, BAVARIA), Onlooker(PRUSSIA, SAXONY), Onlooker(AUSTRIA)]
    events, last, battles = [], None, 0
    for state in random_states(seed, events):
        news = [event for event in events if isinstance(event, Attacked | TroopsLost)]
        events.clear()
        now = {force for force in state.forces.values() if len(force) > 1}, state.memory[:]
        if state.stage == "setup" or (now == last and not news):
            continue
        view, truth, last = GAME.view(state, ()), GAME.view(state, EVERYONE), now
        battles += sum(isinstance(event, Attacked) for event in news)
        for onlooker in onlookers:
            for event in news:
                onlooker.hear(event)
            onlooker.look(view)
            remembered = product(*(state.memory[power].possible() for power in onlooker.powers))
            assert {sum(each, ()) for each in remembered} == onlooker.splits
            shown = [([name], view.pieces[name], truth.pieces[name]) for name in onlooker.names]
            shown += [(f.pieces, f, truth.forces[city]) for city, f in view.forces.items()]
            for names, public, true in (each for each in shown if onlooker.places(each[0])):
                assert (public.least, public.most) == onlooker.bounds(names)
                assert public.least <= true.troops <= public.most
                assert public.troops == (public.least if public.least == public.most else None)
    assert battles


def test_a_position_keeps_all_that_is_remembered():
    events = []
    list(random_states(0, events))
    for state in (event.state for event in events if isinstance(event, Checkpoint)):
        again = []
        GAME.from_position((), 0, GAME.position(state), again)

        assert again[0].state.memory == state.memory
        assert GAME.position(again[0].state) == GAME.position(state)
