"""What a move does on the map for certain, and what that means: homes, income, supply, reach."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from engine.core.deeds import Deed
from engine.core.machine import subject
from engine.core.words import counted, listed, one
from engine.reasons.case import Reason
from engine.reasons.ww2 import reach
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.words import does, names, pieces_in, places, side, who, whose
from engine.ww2 import tableau
from engine.ww2.board import Board
from engine.ww2.card import BASIC
from engine.ww2.countries import COUNTRIES, EVERY_COUNTRY, Country, piece_in
from engine.ww2.effects.fighting import Save, Shield
from engine.ww2.reactions import React
from engine.ww2.spaces import SPACE, STRAITS, Spaces, members, the
from engine.ww2.turn import ROUNDS

Source: TypeAlias = Callable[[Move], Iterator[Reason]]

_MOST_DEEDS = 2


def reasons(move: Move) -> Iterator[Reason]:
    """The first says what is done, with the weightiest thing that follows from it."""
    deeds = [*_on_the_ground(move), *_in_the_air(move)]
    if deeds and move.sequel:
        used = [move.card(subject(each)) for each in move.sequel if each.startswith("use ")]
        deeds[0] = f"{f'with {names(used)} to follow' if used else 'played out'}, it {deeds[0]}"
    sources = _MEANINGS + _PROSPECTS if turns_to_come(move.state, move.you) else _MEANINGS
    meanings = [each for source in sources for each in source(move)]
    meanings.sort(key=lambda each: -each.weight)
    if deeds and meanings:
        weight, text, _ = meanings.pop(0)
        yield Reason(max(weight, 2), f"{listed(deeds[:_MOST_DEEDS])}: {text}", leads=True)
    elif deeds:
        yield Reason(2, listed(deeds[:_MOST_DEEDS]) + _is_pointless(move), leads=True)
    elif saved := _shielded(move):
        yield Reason(3, saved, leads=True)
    elif empty := _empty_battle(move):
        yield Reason(2, f"no enemy stands in {empty}, so the battle removes nothing", leads=True)
    elif income := next(_income(move), None):
        meanings.remove(income)
        yield Reason(income.weight, f"means {income.text}", leads=True)
    yield from meanings


def _on_the_ground(move: Move) -> Iterator[str]:
    you, stood = move.you, move.state.board.pieces
    was, now = move.without.board.pieces, move.after.board.pieces
    for country in sorted(EVERY_COUNTRY, key=lambda each: each.team is you.team):
        came, went, owner = (
            now[country] & ~was[country],
            was[country] & ~now[country],
            whose(country, you),
        )
        if move.declines:
            if went and country.team is you.team:
                yield f"lets {owner} {pieces_in(went)} go"
            continue
        if saved := came & stood[country]:
            yield f"saves {owner} {pieces_in(saved)}"
        if new := came & ~stood[country]:
            what = pieces_in(new) if country is you else f"{country.adjective} {pieces_in(new)}"
            yield f"puts {what if members(new)[1:] else one(what)}"
        if went:
            verb = "gives up" if country.team is you.team else "removes"
            yield f"{verb} {owner} {pieces_in(went)}"


def _in_the_air(move: Move) -> Iterator[str]:
    was, now = move.state.board.air, move.after.board.air
    for country in () if move.declines else EVERY_COUNTRY:
        came, went = now[country] & ~was[country], was[country] & ~now[country]
        if came and country.team is move.you.team:
            yield f"gives {whose(country, move.you)} {pieces_in(came)} air cover"
        elif went and not came and went & move.after.board.pieces[country]:
            verb = "spends" if country.team is move.you.team else "removes"
            yield f"{verb} {whose(country, move.you)} air force in {places(went)}"


def _shielded(move: Move) -> str:
    """For a piece that is safe, although the enemy's card has not run its course."""
    used = move.cards("use")
    if not (
        isinstance(move.decision, React) and used and isinstance(used[0].effect, Shield | Save)
    ):
        return ""
    trigger = move.decision.trigger
    if trigger.piece is None or trigger.air:
        return ""
    return f"saves {whose(trigger.piece, move.you)} {pieces_in(1 << trigger.space)}"


def _empty_battle(move: Move) -> str:
    battles = (line for line in move.answer.preview.lines if line.kind is Deed.BATTLE)
    place = next((each.place for each in battles if not each.against), None)
    return the(SPACE[place]) if place and not move.declines else ""


def _placed(move: Move) -> Iterator[tuple[Country, Spaces]]:
    for country in () if move.declines else reach.team(move.you.team):
        if came := move.after.board.pieces[country] & ~move.without.board.pieces[country]:
            yield country, came


def _is_pointless(move: Move) -> str:
    """Said where no meaning was found."""
    if move.is_open or not turns_to_come(move.state, move.you):
        return ""
    if any(_placed(move)):
        return "; that earns nothing and brings no further star or enemy within reach"
    if move.without.board.pieces[move.you] & ~move.after.board.pieces[move.you]:
        return ", which costs no income and cuts nothing off"
    return ""


def _homes(move: Move) -> Iterator[Reason]:
    was, now, you = move.without.board, move.after.board, move.you
    for country in COUNTRIES:
        if now.home_occupied(country) and not was.home_occupied(country):
            yield Reason(7, f"{does(country, you, 'score')} nothing until that home is freed")
        elif was.home_occupied(country) and not now.home_occupied(country):
            yield Reason(7, f"with that home free, {who(country, you)} can score again")


def _income(move: Move) -> Iterator[Reason]:
    you, parts = move.you, []
    own, enemy = (
        reach.team_income(move.after, team) - reach.team_income(move.without, team)
        for team in (you.team, you.enemy)
    )
    for team, change in ((you.team, own), (you.enemy, enemy)):
        if change:
            more = "more" if change > 0 else "less"
            parts.append(f"{counted(abs(change), 'point')} a round {more} for {side(team)}")
    if parts:
        left = ROUNDS - move.state.round
        clock = f", with {counted(left, 'round')} after this one" if 0 < left < 10 else ""
        yield Reason(3 + abs(own - enemy) / 2, listed(parts) + clock)


def _supply(move: Move) -> Iterator[Reason]:
    was, now, you = move.without.board, move.after.board, move.you
    for country in EVERY_COUNTRY if was.pieces != now.pieces or _has_new_rules(move) else ():
        cut = now.unsupplied(country) & ~was.unsupplied(country)
        linked = was.unsupplied(country) & now.supplied(country)
        if not move.answer.preview.complete and country.team is you.team:  # It may yet link up.
            cut = 0
        elif cut.bit_count() == 1 and not cut & was.pieces[country]:
            new = piece_in(members(cut)[0]).noun
            yield Reason(4, f"the new {new} has no supply, and will starve unless linked up")
            cut = 0
        for some, state in ((cut, "cut off from supply"), (linked, "back in supply")):
            if count := some.bit_count():
                pieces = f"{whose(country, you)} {pieces_in(some)}"
                yield Reason(3 + count, f"{pieces} {'is' if count == 1 else 'are'} {state}")


def _has_new_rules(move: Move) -> bool:
    return move.without.board.geography != move.after.board.geography


def _straits(move: Move) -> Iterator[Reason]:
    was, now, you = move.without.board, move.after.board, move.you
    for strait in STRAITS:
        if (now.open[you.team] & ~was.open[you.team]) >> strait.anchor & 1:
            yield Reason(1.4, f"only {side(you.team)} can now pass the {strait.name}")


def _openings(move: Move) -> Iterator[Reason]:
    """What its own side can get at only now."""
    was, now, you = move.without.board, move.after.board, move.you
    for country, came in _placed(move):
        new, actor = now.reach(country) & ~was.reach(country), who(country, you)
        if stars := new & reach.prizes(now, country):
            means = _means(move, stars) if country is you else ""
            yield Reason(2.8, f"{actor} can then reach {prize(now, country, stars)}{means}")
        elif enemies := new & now.held[you.enemy]:
            victim = now.countries_in(members(enemies)[0])[0]
            pieces = pieces_in(enemies & now.pieces[victim])
            yield Reason(1.6, f"{actor} can then attack {whose(victim, you)} {pieces}")
        elif stars := _two_steps(now, country) & ~_two_steps(was, country) & ~was.reach(country):
            yield Reason(0.9, f"it is a step towards {prize(now, country, stars)}")
        if shared := came & was.held[you.team] & reach.possessions(now, you.team):
            text = f"{side(you.enemy)} must now remove more than one army to clear {places(shared)}"
            yield Reason(1.9, text)
        elif came & was.held[you.team]:
            yield Reason(0.8, "it backs up an ally's piece there")


def _two_steps(board: Board, country: Country) -> Spaces:
    free = board.reach(country) & ~board.held[country.enemy]
    return board.next_to(free, country.team) & reach.prizes(board, country)


def prize(board: Board, country: Country, some: Spaces) -> str:
    if homes := some & reach.homes(board, country.enemy):
        return f"the enemy {'homes' if members(homes)[1:] else 'home'} in {places(homes)}"
    return f"the {'stars' if members(some)[1:] else 'star'} in {places(some)}"


def _means(move: Move, stars: Spaces) -> str:
    stars = stars & reach.homes(move.after.board, move.you.enemy) or stars
    fitting = (card for card in move.kept if card.kind is BASIC)
    card = next((each for each in fitting if reach.prizes_for(move.after, each) & stars), None)
    return f", and you hold {card.name}" if card else ""


def _cover(move: Move) -> Iterator[Reason]:
    """What the enemy can no longer get at."""
    was, now, you = move.without.board, move.after.board, move.you
    if move.declines or (was.pieces, was.air) == (now.pieces, now.air):
        return
    threatened, before = reach.reach_of(now, you.enemy), reach.reach_of(was, you.enemy)
    dear, enemy = reach.possessions(now, you.team), side(you.enemy)
    if safe := dear & before & ~threatened:
        weight = 3.5 if safe & reach.homes(now, you.team) else 2.6
        yield Reason(weight, f"{enemy} can no longer reach {places(safe)}")
    elif safe := now.pieces[you] & before & ~threatened:
        yield Reason(1.5, f"{enemy} can no longer attack your {pieces_in(safe)}")
    near = was.next_to(before, you.enemy) | before
    for country, came in _placed(move):
        new = came & ~was.held[you.team] & now.supplied(country)
        if behind := now.next_to(new & before, you.enemy) & dear & ~threatened:
            ways = threatened & ~now.held[you.team] & ~new
            if barred := behind & ~now.next_to(ways, you.enemy):
                yield Reason(2.2, f"it bars the enemy's way to {places(barred)}")
            else:
                yield Reason(1.4, f"it closes one of the enemy's ways to {places(behind)}")
        elif behind := now.next_to(new & near, you.enemy) & dear & ~new & ~threatened:
            yield Reason(0.95, f"it keeps the enemy out of a space next to {places(behind)}")
    for country in reach.team(you.team):
        if covered := now.air[country] & ~was.air[country]:
            can = "can" if covered & threatened else "cannot yet"
            yield Reason(2, f"{enemy} {can} attack there")
            if bared := was.air[country] & ~now.air[country] & now.pieces[country]:
                can = "can" if bared & threatened else "cannot yet"
                yield Reason(1.9, f"it leaves {places(bared)} bare, which {enemy} {can} attack")


def _clearings(move: Move) -> Iterator[Reason]:
    was, now, you = move.without.board, move.after.board, move.you
    cleared, prizes = was.held[you.enemy] & ~now.held[you.enemy], reach.prizes(now, you)
    if stars := cleared & prizes & now.reach(you):
        means = _means(move, stars)
        yield Reason(1.8 if means else 0.9, f"you could then build in {places(stars)}{means}")
    elif beyond := now.next_to(cleared & now.reach(you), you.team) & prizes & ~now.reach(you):
        yield Reason(1.5, f"it clears the way to {prize(now, you, beyond)}")
    elif near := now.next_to(cleared, you.enemy) & now.held[you.team]:
        yield Reason(0.8, f"it threatened {places(near)}")
    for space in members(was.held[you.enemy] & now.held[you.enemy]):
        if set(now.countries_in(space)) < set(was.countries_in(space)):
            left = whose(now.countries_in(space)[0], you)
            yield Reason(1.2, f"{left} {piece_in(space).noun} still holds {the(space)}")


def _combinations(move: Move) -> Iterator[Reason]:
    """The player's own cards to which the new map gives a use, or more points."""
    was, now = move.without, move.after
    lost = was.board.pieces[move.you] & ~now.board.pieces[move.you]
    if move.declines or lost or was.board.pieces == now.board.pieces:
        return
    laid = [
        each for each in tableau.on_table(was, move.you) if each in tableau.on_table(now, move.you)
    ]
    own = [card for card in dict.fromkeys((*move.kept, *laid)) if card.kind is not BASIC]
    for card in own:
        before, points = reach.points_of(was, card), reach.points_of(now, card)
        if points > before and card not in now.statuses[move.you]:
            yield Reason(2, f"your {card.name} would then score {points}, up from {before}")
            return
    woken = [
        each for each in own if reach.could_act(was, each) is False and reach.could_act(now, each)
    ]
    woken = [each for each in woken if each not in now.statuses[move.you] or not each.automatic]
    if woken:
        yield Reason(1.7, f"it gives your {names(woken[:2])} a use")


_MEANINGS: tuple[Source, ...] = _homes, _income, _supply, _cover
_PROSPECTS = _straits, _openings, _clearings, _combinations  # They need a later turn.
