"""What a move does on the map, and what that means. A loss has a negative weight."""

from collections.abc import Iterator

from engine.core.deeds import Deed
from engine.core.words import counted, listed, one
from engine.reasons.shape import Point
from engine.reasons.ww2 import reach
from engine.reasons.ww2.cards import at_once
from engine.reasons.ww2.effects import USEFUL
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.words import (
    home_of,
    names,
    pieces_at,
    pieces_in,
    places,
    prize,
    side,
    who,
    whose,
)
from engine.ww2 import tableau
from engine.ww2.board import Board
from engine.ww2.card import BASIC
from engine.ww2.countries import COUNTRIES, EVERY_COUNTRY, MEMBERS, Country
from engine.ww2.effects.fighting import Battle, Save, Shield
from engine.ww2.play_step import PlayStep
from engine.ww2.reactions import React
from engine.ww2.spaces import SPACE, STRAITS, Spaces, members, spaces, the
from engine.ww2.state import TurnStep
from engine.ww2.total_war.flying import flying, flying_beside
from engine.ww2.turn import income

_MOST_DEEDS, _MOST_BUILDS = 3, 2


def deed(move: Move) -> str:
    if move.declines:
        return ""
    done = listed([*_on_the_ground(move), *_in_the_air(move)][:_MOST_DEEDS])
    lines = move.answer.preview.lines
    battles = (it.place for it in lines if it.kind is Deed.BATTLE and it.place and not it.against)
    start = next((f"battles in {the(SPACE[it])} (empty)" for it in battles), "")
    if any(line.kind is Deed.PLACE and not (line.piece or line.path) for line in lines):
        start = "builds again where the piece stands"
    if any(line.path[1:] and line.path[0] == line.path[-1] for line in lines):
        start = "leaves the air force where it is, and only trades a card for a fresh draw"
    if used := move.following:
        if start:
            return f"{start} to set off {names(used)}, and so {done}"
        return f"{done} (with {names(used)} to follow)"
    if done and any(each.startswith("space ") for each in move.sequel):
        return f"{done} (with the choices that follow)"
    aimed = spaces(*filter(None, (each.place for each in move.choices)))
    if not done and (attacked := aimed & move.state.board.held[move.you.enemy]):
        cover = any(attacked & move.state.board.air[it] for it in reach.team(move.you.enemy))
        loss = "a piece or its air force" if cover else "a piece"
        return f"attacks {places(attacked)}, where the enemy stands to lose {loss}"
    return done or _shielded(move) or start


def meanings(move: Move) -> Iterator[Point]:
    sources = [_homes, _income, _supply, _air]
    if not move.declines and move.without.board.pieces != move.after.board.pieces:
        has_a_future = turns_to_come(move.state, move.you) > 0
        sources += [_cover, *([_openings, _clearings, _combinations] if has_a_future else [])]
    return (point for source in sources for point in source(move))


def _on_the_ground(move: Move) -> Iterator[str]:
    you, stood = move.you, move.state.board.pieces
    was, now = move.without.board.pieces, move.after.board.pieces
    for country in sorted(EVERY_COUNTRY, key=lambda each: each.team is you.team):
        came, owner = now[country] & ~was[country], whose(country, you)
        if saved := came & stood[country]:
            yield f"saves {owner} {pieces_in(saved)}"
        new, went = came & ~stood[country], was[country] & ~now[country]
        if went and country.team is you.team:  # First, so that no gain seems to follow from it.
            yield f"gives up {owner} {pieces_in(went)}"
        if new:
            what = pieces_in(new) if country is you else f"{country.adjective} {pieces_in(new)}"
            yield f"puts {what if members(new)[1:] else one(what)}"
        if went and country.team is you.enemy:
            yield f"removes {owner} {pieces_in(went)}{_defence(move, country, went)}"


def _defence(move: Move, victim: Country, went: Spaces) -> str:
    """An air force can save a piece from a battle, but not from a card that eliminates it."""
    board, lines = move.state.board, move.answer.preview.lines
    fought = spaces(*(it.place for it in lines if it.kind is Deed.BATTLE and it.place))
    fought |= went if any(isinstance(it.effect, Battle) for it in move.following) else 0
    for space in members(went & fought & board.air[victim]):
        reply = " and you do not spend yours" if flying_beside(board, move.you, space) else ""
        return f" (unless its air force defends it{reply})"
    return ""


def _in_the_air(move: Move) -> Iterator[str]:
    board = move.after.board
    was, now = move.state.board.air, board.air
    for country in EVERY_COUNTRY:
        came, went = now[country] & ~was[country], was[country] & ~now[country]
        if came and country.team is move.you.team:
            bare = went & board.pieces[country] & reach.reach_of(board, country.enemy)
            risk = ", which the enemy can attack" if bare else ""
            source = f" (taken from {places(bare or went)}{risk})" if went else ""
            yield f"gives {whose(country, move.you)} {pieces_in(came)} air cover{source}"
        elif went and not came and went & board.pieces[country]:
            verb = "spends" if country.team is move.you.team else "removes"
            yield f"{verb} {whose(country, move.you)} air force in {places(went)}"


def _shielded(move: Move) -> str:
    """For a piece that is safe, although the enemy's card has not run its course."""
    decision, used = move.decision, move.cards("use")
    if isinstance(decision, React) and used and isinstance(used[0].effect, Shield | Save):
        trigger = decision.trigger
        if trigger.piece is not None and not trigger.air:
            return f"saves {whose(trigger.piece, move.you)} {pieces_in(1 << trigger.space)}"
    return ""


def _placed(move: Move) -> Iterator[tuple[Country, Spaces]]:
    for country in reach.team(move.you.team):
        stood = move.without.board.pieces[country] | move.state.board.pieces[country]
        if came := move.after.board.pieces[country] & ~stood:
            yield country, came


def _homes(move: Move) -> Iterator[Point]:
    was, now, you = move.without.board, move.after.board, move.you
    for country in COUNTRIES:
        name, weight = who(country, you), 7 if country.team is you.team else -7
        if now.home_occupied(country) and not was.home_occupied(country):
            text = f"stops {name} from scoring until {home_of(now, country, you)} is freed"
            yield Point(-weight, text, f"lets {name} go on scoring")
        elif was.home_occupied(country) and not now.home_occupied(country):
            yield Point(weight, f"lets {name} score again", "leaves the home lost")


def _income(move: Move) -> Iterator[Point]:
    you, parts = move.you, []
    own, enemy = (
        reach.team_income(move.after, team) - reach.team_income(move.without, team)
        for team in (you.team, you.enemy)
    )
    for team, change in ((you.team, own), (you.enemy, enemy)):
        if change:
            verb = "gains" if change > 0 else "costs"
            parts.append(f"{verb} {side(team)} {counted(abs(change), 'point')} a round")
    if swing := own - enemy:
        weight = (3 if swing > 0 else -3) + swing / 2
        yield Point(weight, listed(parts), "changes no income")
    elif move.state.step is TurnStep.VICTORY and move.state.turn is you and not move.declines:
        once = sum(income(move.after, it) - income(move.without, it) for it in reach.team(you.team))
        if once > 0:  # The Supply step is past.
            yield Point(3.5, f"scores {counted(once, 'point')} this turn, even without supply")
    if move.declines and (lost := move.without.board.pieces[you] & ~move.after.board.pieces[you]):
        price = f", worth {counted(-own, 'point')} a round" if own < 0 else ", which earns nothing"
        yield Point(min(own, 0) - 4.5, f"loses your {pieces_in(lost)}{price}")


def _supply(move: Move) -> Iterator[Point]:
    was, now, you = move.without.board, move.after.board, move.you
    for country in EVERY_COUNTRY:
        cut, owner = now.unsupplied(country) & ~was.unsupplied(country), whose(country, you)
        sign = 1 if country.team is you.team else -1
        is_settled = move.answer.preview.complete or move.sequel or not move.state.round
        if cut and (is_settled or country.team is you.enemy):  # Or it may yet link up.
            weight = -sign * (3 + cut.bit_count())
            text = f"leaves {owner} {pieces_in(cut)} without supply"
            yield Point(weight, text + _remedy(move, country, cut), "cuts nobody off", text)
        if linked := was.unsupplied(country) & now.supplied(country):
            weight = sign * (3 + linked.bit_count())
            was_cut = linked & move.state.board.unsupplied(country)
            verb, how = ("brings", "back into") if was_cut else ("keeps", "in")
            yield Point(weight, f"{verb} {owner} {pieces_in(linked)} {how} supply")
    for strait in STRAITS:
        if (now.open[you.team] & ~was.open[you.team]) >> strait.anchor & 1:
            yield Point(1.4, f"wins the {strait.name} for {side(you.team)}")


def _remedy(move: Move, country: Country, cut: Spaces) -> str:
    """The play that would supply a friend's pieces, if it can come before their Supply step."""
    board, state, you = move.after.board, move.state, move.you
    has_played = state.round and PlayStep(state.turn) not in (*move.after.stack, *move.asked_next)
    if country.team is you.enemy or (has_played and state.turn is country.controller):
        return ""
    is_in_time = you is country.controller or (not state.round and you < country.controller)
    for card in move.kept:
        if is_in_time and not cut & reach.with_rule(board, card).unsupplied(country):
            return f", unless you lay {card.name} in time"
    built = ((it, board.with_piece(country, it)) for it in members(reach.free(board, country)))
    links = sum(1 << space for space, linked in built if not cut & linked.unsupplied(country))
    can_build = links and country in COUNTRIES  # The others have no Build cards.
    return f", unless a build in {places(links, 'or')} links up in time" if can_build else ""


def _air(move: Move) -> Iterator[Point]:
    was, now, you = move.state.board, move.after.board, move.you
    threatened = reach.reach_of(now, you.enemy)
    for country in reach.team(you.team):
        came, went = now.air[country] & ~was.air[country], was.air[country] & ~now.air[country]
        if exposed := came & threatened:
            text = "meets an attack that the enemy can make now"
            short = f"meets an attack on {places(exposed)} that the enemy can make now"
            yield Point(2.6, text, f"leaves {places(exposed)} without cover", short)
        elif came:
            builds, enemy, _ = reach.nearest(now, [(each, came) for each in MEMBERS[you.enemy]])
            far = f"({reach.away(builds, enemy)})"
            short = f"covers {places(came)} {far}"
            yield Point(1.6 - builds / 100, f"is a defence for later {far}", short=short)
        before, after = (it.next_to(flying(it, country), you.team) for it in (was, now))
        for enemy in reach.team(you.enemy) if came else ():
            if near := after & ~before & now.air[enemy]:
                yield Point(1.7, f"could strike {whose(enemy, you)} air force in {places(near)}")
        is_air_step = move.state.step is TurnStep.AIR and move.state.turn is country is you
        uncovered = ~now.air[you] if is_air_step and not move.is_open else went
        if bare := uncovered & now.pieces[country] & threatened:
            yield Point(-2, f"leaves {places(bare)} open to attack without air cover")
    for country in reach.team(you.enemy):
        alone = sum(1 << at for at in members(now.pieces[country]) if not now.countries_in(at)[1:])
        if bared := was.air[country] & ~now.air[country] & alone:
            yield Point(2.4, f"lets one battle clear {places(bared)}")


def _approached(was: Board, now: Board, country: Country) -> str:
    """The nearest star or enemy that has come nearer."""
    stars = reach.prizes(now, country)
    for builds in range(1, _MOST_BUILDS + 1):
        far, near = (reach.after_builds(it, country, builds) for it in (was, now))
        if some := near & ~far & stars or near & ~far & now.held[country.enemy]:
            goal = prize(now, country, some) if some & stars else pieces_at(now, some, country)
            return f"moves towards {goal} (within reach after {counted(builds, 'more build')})"
    return ""


def _means(move: Move, stars: Spaces) -> str:
    """The basic card in hand that could go there."""
    board, you = move.after.board, move.you
    stars = stars & reach.homes(board, you.enemy) or stars
    wanted = "land_battle" if stars & board.held[you.enemy] else "build_army"
    return next((f" (you hold {card.name})" for card in move.kept if card.id == wanted), "")


def _openings(move: Move) -> Iterator[Point]:
    """What its own side can get at only now."""
    was, now, you = move.without.board, move.after.board, move.you
    for country, came in _placed(move):
        new = now.reach(country) & ~was.reach(country)
        within = f"within {'your' if country is you else country.adjective} reach"
        if stars := new & reach.prizes(now, country):
            text = f"brings {prize(now, country, stars)} {within}"
            means = _means(move, stars) if country is you else ""
            yield Point(2.8, text + means, "brings no new star within reach this turn")
        elif enemies := new & now.held[you.enemy]:
            yield Point(1.6, f"brings {pieces_at(now, enemies, you)} {within}")
        elif step := _approached(was, now, country):
            yield Point(1.2 if move.state.round else 1.55, step)
        if country in move.named and country is you:
            yield Point(1.5, "lets your own cards use the piece")
        elif country in move.named and country not in COUNTRIES:
            yield Point(-2, f"arms {country.short}, which acts only by cards that name it")
        if not move.state.round:
            is_fed = came & now.supplied(country)
            text = "saves a turn of the war on building it" if is_fed else "holds the space for now"
            yield Point(1.5 if is_fed else 1, text, "puts no piece on the map")
        elif came & reach.reach_of(now, you.enemy):
            yield Point(-0.9, "puts its piece where the enemy can attack it")
        if shared := came & was.held[you.team]:
            weight = 1.9 if shared & reach.possessions(now, you.team) else 1.0
            yield Point(weight, f"makes the enemy remove one piece more to clear {places(shared)}")


def _cover(move: Move) -> Iterator[Point]:
    """What the enemy can no longer get at."""
    was, now, you = move.without.board, move.after.board, move.you
    threatened, before = reach.reach_of(now, you.enemy), reach.reach_of(was, you.enemy)
    dear = reach.possessions(now, you.team)
    if safe := dear & before & ~threatened or now.pieces[you] & before & ~threatened:
        weight = 3.5 if safe & reach.homes(now, you.team) else 2.6 if safe & dear else 1.5
        lack = f"leaves {places(safe)} open to attack"
        yield Point(weight, f"puts {places(safe)} out of the enemy's reach", lack)
    for enemy in MEMBERS[you.enemy] if any(_placed(move)) else ():
        lost = reach.after_builds(was, enemy, 1) & ~reach.after_builds(now, enemy, 1)
        if barred := lost & dear & ~before:
            yield Point(2.2, f"bars {enemy.short}'s direct way to {places(barred)}")


def _clearings(move: Move) -> Iterator[Point]:
    was, now, you = move.without.board, move.after.board, move.you
    cleared, prizes = was.held[you.enemy] & ~now.held[you.enemy], reach.prizes(now, you)
    earlier = reach.after_builds(was, you, 1)
    if stars := cleared & prizes & reach.free(now, you, lifting=True):
        means = _means(move, stars)
        yield Point(1.8 if means else 0.9, f"opens {places(stars)} to your build{means}")
    elif cleared and (beyond := prizes & reach.after_builds(now, you, 1) & ~earlier):
        yield Point(1.5, f"clears the way to {prize(now, you, beyond)}")
    for enemy in reach.team(you.enemy):
        if not (went := was.pieces[enemy] & ~now.pieces[enemy]):
            continue
        if spared := was.reach(enemy) & ~now.reach(enemy) & now.held[you.team]:
            yield Point(1.4, f"ends {whose(enemy, you)} threat to {places(spared)}")
        if not went & (now.reach(enemy) | 1 << now.home(enemy)):
            yield Point(1.5, f"leaves {enemy.short} no piece from which to build there again")
        if still := went & now.held[you.enemy]:
            yield Point(-1, f"does not clear {places(still)}, where another enemy stands")


def savings(move: Move, rival: Move) -> Iterator[Point]:
    """A piece that only the rival takes off the map."""
    you, board = move.you, rival.after.board
    kept = move.state.board.pieces[you] & move.after.board.pieces[you] & ~board.pieces[you]
    air = move.state.board.air[you] & move.after.board.air[you] & ~board.air[you]
    if air and board.air[you].bit_count() < move.state.board.air[you].bit_count():
        yield Point(2.1, f"keeps your air force in {places(air)}")
    for space in members(kept)[:1] if not rival.declines else ():
        stars = board.next_to(1 << space, you.team) & reach.prizes(board, you)
        beside = f", next to {prize(board, you, stars)}" if stars else ""
        yield Point(2.2, f"keeps your {pieces_in(1 << space)}{beside}")


def _combinations(move: Move) -> Iterator[Point]:
    """The player's own cards to which the new map gives a use, or more points."""
    was, now, you = move.without, move.after, move.you
    laid = [each for each in tableau.on_table(was, you) if each in tableau.on_table(now, you)]
    for card in dict.fromkeys((*move.kept, *laid)):
        if card.kind is BASIC or (card.automatic and card in laid):
            continue
        before, points = reach.points_of(was, card), reach.points_of(now, card)
        if points > before:
            yield Point(2, f"lets your {card.name} score {points}, up from {before}")
        elif reach.own_use(card) and not at_once(was, card).worth:
            worth, text = at_once(now, card)
            if worth >= USEFUL:
                yield Point(1.7, f"readies your {card.name}, which {text}")
