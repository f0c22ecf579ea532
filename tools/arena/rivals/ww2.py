"""Two players with one idea each. Whatever the idea leaves open, `normal` decides."""

import re

from engine.core.machine import subject
from engine.scenarios import USUAL_BOT, find_scenario
from engine.ww2.countries import MEMBERS
from engine.ww2.effects.placing import Place
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import PlayStep
from engine.ww2.playing import achieves_nothing
from engine.ww2.spaces import SPACE

_ATTACK = re.compile(r"battle (on land|at sea)|eliminate")
_FURTHEST = 12
_NORMAL = find_scenario("ww2").bot(USUAL_BOT)


def _cards(state, seat):
    decision, options = state.asked[seat]
    return {
        option: state.edition.cards[decision.country][subject(option)]
        for option in options
        if option.startswith(("play ", "use ")) and hasattr(decision, "country")
    }


def _normal_among(options, game, state, seat, rng):
    narrowed, (decision, legal) = game.copy(state), state.asked[seat]
    narrowed.asked[seat] = decision, tuple(options) or legal
    return _NORMAL(game, narrowed, seat, rng)


def never_attack(game, state, seat, rng):
    attacks = [
        option for option, card in _cards(state, seat).items() if _ATTACK.search(card.does())
    ]
    peaceful = [option for option in game.options(state, seat) if option not in attacks]
    return _normal_among(peaceful, game, state, seat, rng)


def rush(game, state, seat, rng):
    """It attacks whenever it can, and otherwise builds towards the nearest enemy home."""
    decision, options = state.asked[seat]
    if isinstance(decision, PlayStep):
        useful = {
            option: card
            for option, card in _cards(state, seat).items()
            if card.when is None and not achieves_nothing(state, card)
        }
        attacks = [option for option, card in useful.items() if _ATTACK.search(card.does())]
        builds = [option for option, card in useful.items() if isinstance(card.effect, Place)]
        if attacks or builds:
            return (attacks or builds)[0]
    if isinstance(decision, PickSpace) and isinstance(decision.parts[0], Place):
        country = decision.country
        spaces = [option for option in options if option.startswith("space ")]
        new = [each for each in spaces if not state.board.has(country, SPACE[subject(each)])]
        if new and state.board.has(country, country.home):
            return min(
                new, key=lambda each: _way_to_the_enemy(state, country, SPACE[subject(each)])
            )
    return _NORMAL(game, state, seat, rng)


def _way_to_the_enemy(state, country, space):
    homes, reached = sum(1 << enemy.home for enemy in MEMBERS[country.enemy]), 1 << space
    for steps in range(_FURTHEST):
        if reached & homes:
            return steps
        reached |= state.edition.atlas.neighbours(reached, 0)
    return _FURTHEST
