"""Cards that wait on the table: what laying one is good for, and what holding one back keeps."""

from collections.abc import Iterator

from engine.core.words import counted, listed, plural
from engine.reasons.case import Reason
from engine.reasons.ww2 import reach
from engine.reasons.ww2.decks import thrift
from engine.reasons.ww2.ground import prize
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.usage import Usage, percent, usage
from engine.reasons.ww2.words import aim, names, pieces_in, places
from engine.ww2 import tableau
from engine.ww2.card import RULE, STATUS, Card
from engine.ww2.costs import FromDeck, FromHand
from engine.ww2.countries import MEMBERS
from engine.ww2.effects.placing import Place, RecruitInstead
from engine.ww2.effects.supply import AlwaysSupplied
from engine.ww2.parts import YOU
from engine.ww2.reactions import React
from engine.ww2.spaces import members, the
from engine.ww2.state import State
from engine.ww2.triggers import Built, YouBattled
from engine.ww2.windows import Window

_WORTH_TELLING = 0.3  # Of a piece, point or card in one use.
_RARELY = 0.15  # Of wars.
_LATE = 4  # Turns to come.


def reasons(move: Move) -> Iterator[Reason]:
    laid = laid_by(move)
    for card in laid:
        it = card.name if laid[1:] or move.choices[0].card != card.id else "it"
        if not (_scores(card) and reach.could_act(move.after, card)):  # Or the income tells it.
            yield from _record(move, card, it)
            yield from _prospects(move, card, it)
    if laid and (turns := turns_to_come(move.state, move.you)) < _LATE:
        yield Reason(
            2.9,
            f"you have only {counted(turns, 'more turn')}" if turns else "this is your last turn",
        )
    yield from _taken_from_the_enemy(move)
    if isinstance(move.decision, React):
        yield from _held_back(move) if move.declines else _spent(move)


def _taken_from_the_enemy(move: Move) -> Iterator[Reason]:
    for enemy in MEMBERS[move.you.enemy]:
        for card in move.without.statuses[enemy]:
            if card not in move.after.statuses[enemy]:
                used = record(move.state, card, "it")
                text = f"{enemy.short} loses {card.name}{f'; {used}' if used else ''}"
                yield Reason(3.5, text, leads=True)


def laid_by(move: Move) -> list[Card]:
    table = tableau.on_table(move.after, move.you)
    return [card for card in move.cards("play", "lay") if card in table]


def _scores(card: Card) -> bool:
    return bool(card.when and Window.SCORING in card.when.windows)


def _record(move: Move, card: Card, it: str) -> Iterator[Reason]:
    if (text := record(move.state, card, it)) and turns_to_come(move.state, move.you) >= _LATE:
        is_rare = move.is_best and (usage(move.state.edition, card).share_used or 0) < _RARELY
        yield Reason(1.1, f"but {text}") if is_rare else Reason(3, text, leads=card.is_prelude)


def record(state: State, card: Card, it: str) -> str:
    """How the card fared when bots had laid it."""
    found = usage(state.edition, card)
    share = found.share_used
    if share is None or card.effect is None:
        return ""
    if not found.used:
        return f"bots laid {it} in {found.laid} wars, and never used it"
    if _scores(card):
        return f"in bots' wars {it} pays {_about(found.points / found.rounds, 'point')} a round"
    if card.kind is STATUS:
        every = found.rounds / found.uses
        pace = f"once in {round(every)} rounds" if every >= 1.5 else "every round"
        return f"bots use {it} about {pace}{brought(found)}"
    if card.is_prelude:
        when = f"usually in round {found.round}"
    else:
        when = f"usually within {counted(max(1, found.wait), 'round')}"
    verb = f"{it} pays" if card.automatic else f"bots use {it}"
    return f"{verb} in {percent(share)} of wars, {when}{brought(found)}"


def brought(found: Usage) -> str:
    """By one use, on average."""
    gains = (
        (found.points, "score", "point", ""),
        (found.placed, "place", "piece", ""),
        (found.removed, "remove", "piece", ""),
        (found.saved, "save", "piece", ""),
        (found.cards, "cost the enemy", "card", ""),
        (found.income, "gain", "point", " a round"),
    )
    parts = [
        f"{verb} {_about(total / found.uses, noun)}{rate}"
        for total, verb, noun, rate in gains
        if total >= _WORTH_TELLING * found.uses > 0
    ]
    return f", to {listed(parts[:3])}" if parts else ""


def _about(mean: float, noun: str) -> str:
    number = f"{round(mean, 1):g}"
    return f"{number} {noun if number == '1' else plural(noun)}"


def _prospects(move: Move, card: Card, it: str) -> Iterator[Reason]:
    """What it could do on the map as it stands."""
    state, this = move.after, "this card" if it == "it" else it
    is_usual = move.is_best and not state.round  # Before the war, few cards have a target.
    if card.standing:
        yield from _standing(move, card, it)
    if (ready := reach.could_act(state, card)) is not None:
        if use := use_now(state, card):
            yield Reason(2.7, f"as the map stands {it} could {use}")
        elif reach.is_forestalled(state, card):
            yield Reason(3.2, f"you stand where {this} puts a piece, so it only mends a loss")
        elif not ready:
            verb = "pay" if _scores(card) else "do"
            yield Reason(0.9 if is_usual else 2.7, f"{it} would {verb} nothing yet")
        else:
            yield Reason(0.8, f"{it} needs nothing more on the map")
    elif reach.answers_attacks(card):
        if exposed := reach.guarded(state, card, in_danger=True):
            yield Reason(3.1, f"the enemy can attack {places(exposed, 'or')}, where {this} waits")
        elif reach.guarded(state, card):
            yield Reason(1.6, f"no enemy piece can yet make the attack that {this} waits for")
        elif soon := reach.soon_guarded(state, card):
            yield Reason(2.6, f"{it} will guard {places(soon, 'or')}, once you have a piece there")
        else:
            yield Reason(
                1.1 if is_usual else 2.7, f"your side has no piece yet where {it} would work"
            )
    elif (trap := reach.ambushes(state, card)) is not None:
        if trap:
            yield Reason(
                3.1, f"the enemy is one build from {places(trap, 'or')}, where {this} waits"
            )
        else:
            yield Reason(1.6, f"no enemy can yet build where {this} waits")
    elif card.answers_only_you and isinstance(card.when, Built | YouBattled):
        if triggers := [each for each in move.kept if reach.set_off_by(state, card, each)]:
            yield Reason(2.2, f"you hold {names(triggers)} to set {it} off")
        else:
            yield Reason(1.6, f"no basic card in your hand could set {it} off yet")
    elif not card.standing:
        yield Reason(0.7, f"{it} changes nothing until its moment comes")


def use_now(state: State, card: Card) -> str:
    """The best that it could do, as it follows `could`. Empty if that is nothing much."""
    board, you = state.board, card.owner
    if stars := reach.prizes_for(state, card):
        return aim(card, stars)
    if points := reach.points_of(state, card):
        return f"score {counted(points, 'point')}"
    targets = reach.targets_of(state, card)
    if not isinstance(card.effect, Place):
        return aim(card, targets) if targets else ""
    for space in members(targets) if card.effect.owners is YOU else ():
        opened = board.with_piece(you, space).reach(you) & ~board.reach(you)
        if stars := opened & reach.prizes(board, you):
            return f"bring {prize(board, you, stars)} within reach, from {the(space)}"
    return ""


def _standing(move: Move, card: Card, it: str) -> Iterator[Reason]:
    assert card.standing is not None
    board, usual, you = move.after.board, move.after.edition.geography, move.you
    altered = card.standing.alter_map(usual)
    if isinstance(card.standing, RecruitInstead):
        if free := card.standing.where.fixed & reach.prizes(board, you) & ~board.held[you.enemy]:
            yield Reason(3, f"the star in {places(free)} is free, and then one Build Army away")
            return
    elif isinstance(card.standing, AlwaysSupplied) and not card.effect:
        hanging = move.state.board.supplied(you) & altered.declared[you] & ~usual.stars[you]
        if hanging:
            yield Reason(2, f"your {pieces_in(hanging)} can no longer be cut off")
            return
    for enemy in reach.team(you.enemy):
        denied = usual.stars[enemy] & ~altered.stars[enemy] & ~board.pieces[enemy]
        if near := denied & board.within(2, board.pieces[enemy], enemy.team):
            text = f"{enemy.short} is within two steps of {places(near)}, which would then not pay"
            yield Reason(2.8, text)
            return
    if not card.effect:
        yield Reason(0.9, f"{it} changes no income and no supply yet")


def _offered(move: Move) -> list[Card]:
    return [move.card(each) for each in move.case.prompt.pool]


def _is_free(card: Card) -> bool:
    return card.kind is STATUS and not card.costs


def _held_back(move: Move) -> Iterator[Reason]:
    offered = _offered(move)
    if idle := [card for card in offered if card.id in move.case.prompt.idle]:
        yield Reason(3, f"{names(idle)} would achieve nothing now")
    if once := [card for card in offered if card.kind not in (STATUS, RULE)]:
        if turns_to_come(move.state, move.you):
            yield Reason(2, f"keeps {names(once)}, good for one use only, for a later moment")
        elif not move.is_best:
            yield Reason(2, f"you have no later turn for which to keep {names(once)}")
    if not idle and (free := [card for card in offered if _is_free(card)]):
        yield Reason(1.9, f"{names(free)} would cost nothing to use, so passing saves nothing")
    if dear := next((card for card in offered if card.costs), None):
        if dear.kind is RULE:
            yield Reason(2, "keeps the air force")
        elif FromDeck in map(type, dear.costs) and not move.state.decks[move.you]:
            yield Reason(2.6, "saves the points that it would cost, now that your deck is empty")
        elif any(isinstance(cost, FromDeck | FromHand) for cost in dear.costs):
            yield thrift(move, "the cost")


def _spent(move: Move) -> Iterator[Reason]:
    is_early = turns_to_come(move.state, move.you) > 0
    for card in move.cards("use")[:1]:
        if card.id in move.case.prompt.idle:
            yield Reason(3, f"{card.name} would achieve nothing now")
        elif card.kind not in (STATUS, RULE) and not move.is_best and is_early:
            yield Reason(2.85, f"uses up {card.name}, which would keep for a later moment")
        elif gains := brought(usage(move.state.edition, card)):
            yield Reason(0.9, f"bots use it{gains.removeprefix(',')}, on average")
        elif _is_free(card):
            yield Reason(0.9, "it costs nothing, and stays on your table")
