"""Advanced Maria's questions, and the engine's answers."""

import re
import unicodedata

from engine.core.contract import Asking
from engine.core.deeds import Deed
from engine.maria.combat import foes_of
from engine.maria.edition import edition_of
from engine.maria.powers import POWER_BY_ID
from engine.maria.queries.diplomacy import compulsory_subsidy
from engine.maria.queries.public import public_state
from engine.maria.queries.routes import moves, routes
from tools.glance.moments import told

TOWNS = {town.id: town for town in edition_of("maria").board.towns if town.suit}
SCENARIO = "maria"
SEATS = "austria", "france", "prussia", "austria", "france", "pragmatic", "prussia"
_FREDERICK = "prussia", "pragmatic"
_NEWS = Deed.DEFEAT, Deed.TIE, Deed.CONQUER, Deed.LOSE_TROOPS, Deed.LOSE_PIECE, Deed.ELIMINATE
_THREATENED_TARGETS = 0.75  # Their share, where there is a choice.

QUESTIONS = """\
## Maria

Your movement phase has begun. A general is selected and aimed at a target. "Your" powers are all
that you play, minor ones too.

1. What happened since you last moved: each battle (who lost it, and where or under whom), each
   conquest (which fortress, by whom), and each other loss of troops or of a train? Battles that you
   fought yourself, and your own conquests, may be left out.
2. In which town is each of your generals and each enemy general on the map, and how many troops
   has he, or may he have? A stack's total will do for its generals.
3. In which suit would the selected general fight at the target, and which enemy generals could
   attack him there with their next move?
4. Which of your fortresses have no protector and could be entered by an enemy general with his
   next move? Answer as things stand or after the aimed move, and say which.
5. For each of Saxony, Russia and Italy: what does the marker do now, and what would it do one box
   to the left and one box to the right?
6. Which power has the fewest markers left in its pool, which powers are neutral, and which
   promises or subsidies bind your powers, until which turn?
7. What is the total in each of the four suits in the hand of the selected general's power?
"""


def person(seat):
    return _FREDERICK if seat in _FREDERICK else (seat,)


def begins_the_news(table, seat):
    return table.prompt(seat).asking is Asking.PIECE


def _plain(name):
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()


def _is_easily_found(city):
    """Its name is part of no other, so Find offers it first however it ranks them."""
    return (
        city in TOWNS
        and sum(_plain(TOWNS[city].name) in _plain(town.name) for town in TOWNS.values()) == 1
    )


def _generals_with_targets(table, seat):
    """Each general who stands alone, with the best route to each empty town in his reach."""
    view = table.view(person(seat))
    for choice in table.prompt(seat).choices:
        if not (choice.id.startswith("move ") and view.pieces[choice.piece].rank):
            continue
        if _is_easily_found(choice.place) and len(view.forces[choice.place].pieces) == 1:
            reach = routes(view, choice.piece).items()
            empty = [ways[0] for city, ways in reach if city not in view.forces]
            if found := [route for route in empty if _is_easily_found(route.path[-1])]:
                yield found


def fits(table, seat):
    if table.prompt(seat).asking is not Asking.PIECE:
        return False
    view = table.view()
    own = (each for each in view.pieces.values() if view.powers[each.power].seat == seat)
    begun = view.march or any(each.moved for each in own)
    return not begun and any(_generals_with_targets(table, seat))


def has_news(table, seat, since):
    return any(_news(table, person(seat), since))


def examine(table, seat, since, rng):
    seats = person(seat)
    view = table.view(seats)
    own = [power for power, each in view.powers.items() if each.seat in seats]
    options = [route for each in _generals_with_targets(table, seat) for route in each]
    rng.shuffle(options)
    wants_a_threat = rng.random() < _THREATENED_TARGETS
    for route in options:
        after = table.preview(seat, route.run).view
        attackers = _attackers(after, route)
        if attackers or not wants_a_threat:
            break
    general, start, target = view.pieces[route.piece], TOWNS[route.path[0]], TOWNS[route.path[-1]]
    totals = view.powers[general.power].suit_totals
    answers = (
        list(_news(table, seats, since)),
        list(_generals(view, own)),
        [f"Suit: {target.suit}", f"Could attack: {_listed(attackers)}"],
        [f"Now: {_exposed(view, own)}", f"After the move: {_exposed(after, own)}"],
        [_track(view, track) for track in view.tracks],
        _standing(view, own),
        [f"{general.power}: {_listed(f'{suit} {total}' for suit, total in totals.items())}"],
    )
    selected = f"{general.name} at {start.name}, aimed at {target.name}"
    return (start.name, general.name, target.name), selected, answers


def select(window, start, general, target):
    for town in start, target:
        window.press("/")
        window.press(town)
        window.press("enter")
    window.wait_for(re.escape(general))
    window.wait_for(re.escape(target))


def _listed(words):
    return ", ".join(words) or "none"


def _news(table, seats, since):
    battle = ""
    for line in table.log(seats, since):
        if line.kind is Deed.BATTLE:
            battle = f"{told(table, line)}: "
        elif line.kind in _NEWS:
            yield (battle if line.kind in (Deed.DEFEAT, Deed.TIE) else "") + told(table, line)


def _troops(force):
    return f"{force.least}-{force.most}" if force.troops is None else str(force.troops)


def _generals(view, own):
    shown = {*own, *(enemy for power in own for enemy in view.relations[power].enemies)}
    for city, force in sorted(
        view.forces.items(), key=lambda at: view.pieces[at[1].pieces[0]].power
    ):
        pieces = [view.pieces[name] for name in force.pieces]
        if city in TOWNS and any(each.rank and each.power in shown for each in pieces):
            who = " and ".join(f"{each.name} ({each.power}) {_troops(each)}" for each in pieces)
            total = f", together {_troops(force)}" if len(pieces) > 1 else ""
            yield f"{TOWNS[city].name}: {who}{total}"


def _enemy_moves(view, power):
    """Each enemy general, with the state after each move that he could make, or after none."""
    state = public_state(view)
    state.march = None
    for enemy in state.sides.enemies[POWER_BY_ID[power]]:
        for general in state.generals(enemy):
            yield general, state
            for after, _ in moves(state, general):
                yield general, after


def _attackers(view, route):
    return sorted(
        {
            general.name
            for general, state in _enemy_moves(view, view.pieces[route.piece].power)
            if state.board.by_id[route.path[-1]] in foes_of(state, state.at[general.number])
        }
    )


def _exposed(view, own):
    exposed = set()
    for power in own:
        for general, state in _enemy_moves(view, power):
            city = state.board.ids[state.at[general.number]]
            fortress = view.fortresses.get(city)
            if fortress and fortress.controller == power and not fortress.protectors:
                exposed.add(TOWNS[city].name)
    return _listed(sorted(exposed))


def _track(view, track_id):
    track = view.tracks[track_id]
    holder = view.victory_boxes.get(track_id)

    def effects(box):
        if not track.leftmost <= box <= len(track.boxes):
            return "cannot go there"
        told = list(track.boxes[box - 1].effects)
        if holder:  # A9.4: the box is kept short of the middle.
            keeps = view.edition.tracks[track_id].holder(POWER_BY_ID[holder], box)
            verb = "keeps" if keeps is POWER_BY_ID[holder] else "loses"
            told.append(f"{holder} {verb} the victory box")
        return " and ".join(told) or "nothing"

    now, left, right = (effects(track.at + step) for step in (0, -1, 1))
    return f"{track.name}, box {track.at}: {now}. Left: {left}. Right: {right}."


def _standing(view, own):
    fewest = min(pool.left for pool in view.pools.values())
    closest = (power for power, pool in view.pools.items() if pool.left == fewest)
    neutral = (power for power, each in view.relations.items() if each.neutral)
    binding = [term.in_full for deal in view.deals for term in deal.terms if term.by in own]
    if "france" in own and (subsidy := compulsory_subsidy(view)):
        binding.append(subsidy)
    return [
        f"Fewest left: {_listed(closest)} ({fewest})",
        f"Neutral: {_listed(neutral)}",
        f"Binding you: {_listed(binding)}",
    ]
