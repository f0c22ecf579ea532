"""The best that a card's effect could do on a map, or else what it lacks there."""

from typing import NamedTuple

from engine.core.words import counted, listed, one, phrase
from engine.reasons.ww2 import reach
from engine.reasons.ww2.usage import usage
from engine.reasons.ww2.words import names, pieces_at, pieces_in, places, prize, who, whose
from engine.ww2.board import Board
from engine.ww2.card import ARMAMENT, RESPONSE, STATUS, Card, Kind
from engine.ww2.countries import Country, piece_in
from engine.ww2.effects import deck, economy, other_cards, prelude
from engine.ww2.effects.control import AnyOrder, ForEach, If, InOrder, Let, OneOf
from engine.ww2.effects.fighting import Battle, Eliminate
from engine.ww2.effects.placing import Place, RebuildEach
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.parts import Effect, Use
from engine.ww2.spaces import Space, members, the
from engine.ww2.state import State
from engine.ww2.total_war import recovering
from engine.ww2.total_war.effects import MillOrLosePiece
from engine.ww2.total_war.either import Either
from engine.ww2.total_war.flying import AirSuperiority, Deploy
from engine.ww2.total_war.searching import ResponseFromDiscards, SearchDeck, StatusFromDeck

USEFUL = 2.0
_ROOM = 90  # Characters, for two parts of one card.


class Outlook(NamedTuple):
    worth: float  # 0 for nothing, about 1 for little, 3 for a star.
    text: str


def best(found: list[Outlook]) -> Outlook:
    return max(found, key=lambda each: each.worth)


def of_use(state: State, use: Use) -> Outlook:
    """Its text follows `could`; but if it is worth nothing, it follows the card's name."""
    card = use.card
    assert card.effect is not None
    if card.needs and not card.needs.holds(state, use):
        return Outlook(0, f"does nothing until {card.needs.text()}")
    picked = card.pick.candidates(state, use) if card.pick else [use.picked]
    picks = [use._replace(picked=each) for each in picked]
    found = [_of(state.copy(), each, card.effect) for each in picks]
    return best(found or [Outlook(0, "needs a piece nearer to an enemy home")])


def _of(trial: State, use: Use, effect: Effect) -> Outlook:
    """It changes the trial's map, which the next part of the card then meets."""
    match effect:
        case InOrder(parts) | AnyOrder(parts):
            found = list(dict.fromkeys(_of(trial, use, each) for each in parts))
            if not (most := best(found).worth):
                return found[0]
            done = [each for each in found if each.worth >= min(most, 1.2)]
            text = listed(each.text for each in done[:2])
            worth = most + (len(done) - 1) / 2
            return Outlook(worth, text if len(text) < _ROOM else best(done).text)
        case OneOf(sides) | Either(sides):
            return best([_of(trial.copy(), use, each) for each in sides])
        case If() | ForEach() | Let() if outcome := effect.outcome(trial, use):
            return _of(trial, outcome[1], outcome[0])
        case If(condition):
            return Outlook(0, f"does nothing until {condition.text()}")
        case ForEach(counting):
            return Outlook(0, f"does nothing without {counting.one()}")
        case Place():
            return _placing(trial, use, effect)
        case Battle() | Eliminate():
            return _removing(trial, use, effect)
    return _off_the_map(trial, use, effect) or _on_cards(trial, use, effect)


def of_a_piece(board: Board, country: Country, space: Space, you: Country) -> Outlook:
    piece = one(phrase("" if country is you else country.adjective, piece_in(space).noun))
    put, after = f"put {piece} in {the(space)}", board.with_piece(country, space)
    new = after.reach(country) & ~board.reach(country)
    if not after.supplied(country) >> space & 1:
        return Outlook(0.5, f"{put} without supply")
    if reach.prizes(board, country) >> space & 1:
        return Outlook(3, f"take {prize(board, country, 1 << space)}")
    if stars := new & reach.prizes(board, country):
        return Outlook(2, f"reach {prize(board, country, stars)} with {piece} in {the(space)}")
    if enemies := new & board.held[country.enemy]:
        return Outlook(1.5, f"face {pieces_at(board, enemies, you)} with {piece} in {the(space)}")
    return Outlook(0.8, f"{put}, which opens no new star")


def _placing(trial: State, use: Use, effect: Place) -> Outlook:
    board, you = trial.board, use.card.owner
    found = {
        (country, space): of_a_piece(board, country, space, you)
        for space in members(effect.targets(trial, use))
        for country in effect.countries(trial, use, space)
        if not board.has(country, space)
    }
    if not found:
        area = effect.where.spaces(trial, use) & effect.piece.ground
        if not 0 < area.bit_count() <= 3:
            return Outlook(0, f"has no new space for {one(effect.piece.noun)} yet")
        if not area & ~board.held[you.team]:
            return Outlook(0.4, f"mend a loss in {places(area, 'or')}, which your side holds now")
        if not area & ~board.held[you.enemy]:
            return Outlook(0, f"is blocked while the enemy holds {places(area)}")
        free = area & ~(board.held[0] | board.held[1]) or area
        return Outlook(0, f"cannot reach {places(free, 'or')} yet")
    chosen = max(found, key=lambda each: found[each].worth)
    trial.board = board.with_piece(*chosen)
    return found[chosen]


def _removing(trial: State, use: Use, effect: Battle | Eliminate) -> Outlook:
    board, you = trial.board, use.card.owner
    if not (targets := effect.targets(trial, use) & board.held[you.enemy]):
        area = effect.area().spaces(trial, use)
        if isinstance(effect, Battle) and area & board.held[you.enemy]:
            return Outlook(0, "has no target within your reach")
        where = f"in {places(area, 'or')}" if 0 < area.bit_count() <= 3 else "now"
        return Outlook(0, f"has no target {where}")
    if isinstance(effect, Eliminate) and not effect.prey.on_the_ground:
        return Outlook(2.2, f"remove the enemy air force in {places(targets, 'or')}")
    stars = targets & reach.prizes(board, you)
    space = members(stars & reach.homes(board, you.enemy) or stars or targets)[0]
    victim = min(effect.countries(trial, use, space), key=lambda it: board.has_air(it, space))
    piece = f"{whose(victim, you)} {pieces_in(1 << space)}"
    if isinstance(effect, Battle) and board.has_air(victim, space):
        return Outlook(2, f"attack {piece} under its air cover")
    trial.board = board.without_piece(victim, space)
    return Outlook(3 if stars else 2, f"remove {piece}")


def _off_the_map(state: State, use: Use, effect: Effect) -> Outlook | None:
    """Points, decks, air forces and supply."""
    board, you = state.board, use.card.owner
    match effect:
        case economy.Score() if points := effect.points(state, use):
            return Outlook(1 + points / 2, f"score {counted(points, 'point')}")
        case economy.Score():
            return Outlook(0, "scores nothing while your home is occupied")
        case economy.Mill(victim, cards):
            enemy, lost = use.country(victim), cards * use.times
            if lost > (left := len(state.decks[enemy])):
                return Outlook(2.5, f"cost {enemy.short} {counted(lost - left, 'point')}")
            return Outlook(1 + lost / 4, f"cost {enemy.short} {lost} of its {left} cards")
        case prelude.MillPrelude(among, cards) if you not in map(use.country, among):
            victims = listed(use.country(each).short for each in among)
            apiece = " each" if among[1:] else ""
            return Outlook(1.5, f"cost {victims} {counted(cards, 'Prelude card')}{apiece}")
        case Deploy() if bare := effect.targets(state, use) & ~board.air[you]:
            if exposed := bare & reach.reach_of(board, you.enemy):
                return Outlook(2, f"cover {places(exposed, 'or')}, which the enemy can attack")
            return Outlook(0.7, "cover only pieces that no enemy can attack yet")
        case AirSuperiority() if targets := effect.targets(state, use):
            return Outlook(2.2, f"remove the enemy air force in {places(targets, 'or')}")
        case Deploy():
            return Outlook(0, "has no bare piece to cover where it works")
        case SuppliedThisTurn(where):
            if cut := board.unsupplied(you) & where.spaces(state, use):
                return Outlook(2, f"supply {pieces_at(board, cut, you)} for one turn")
            return Outlook(0, "has no piece out of supply to help")
        case RebuildEach():
            return Outlook(0.8, "only shift the pieces that you have, and add none")
    return None


def favourites(state: State, cards: tuple[Card, ...], kind: Kind) -> list[Card]:
    """First those that bots play most readily."""
    found = {card for card in cards if card.kind is kind}
    return sorted(found, key=lambda it: (-(usage(state.edition, it).share_played or 0), it.id))


def _on_cards(state: State, use: Use, effect: Effect) -> Outlook:
    you, laid = use.card.owner, None
    match effect:
        case prelude.Arm() | ResponseFromDiscards() if use.you is not you:
            return Outlook(1, f"let {use.you.short} lay a card that it has discarded")
        case ResponseFromDiscards():
            laid = favourites(state, state.discards[you], RESPONSE)
        case deck.LayFromHand():
            laid = favourites(state, state.hands[you], effect.kind)
        case deck.StatusFromTop() | StatusFromDeck():
            laid = favourites(state, state.decks[you], STATUS)
        case prelude.Arm():
            pile = state.prelude.decks if effect.from_deck else state.prelude.discards
            laid = favourites(state, pile[you], ARMAMENT)
        case other_cards.DiscardRandomResponse(victim) if effect.possible(state, use):
            return Outlook(1.5, f"strip {victim.short} of a face-down Response")
        case other_cards.DiscardRandomResponse(victim):
            return Outlook(0, f"finds no {victim.adjective} Response to discard")
        case other_cards.PlayFromDiscards(named) if effect.achieves(state, use):
            return Outlook(1.5, f"replay a discarded {named or 'card'}")
        case economy.ForceDiscard(victim, cards):
            return Outlook(1.5, f"make {use.country(victim).short} discard {cards} from hand")
        case other_cards.PlayFromHand() | prelude.PlayPreludeHand():
            return Outlook(2, f"give {who(use.you, you)} an extra play")
        case deck.PutUnderDeck() if state.decks[you]:
            return Outlook(1.2, "swap idle cards in your hand for new ones")
        case deck.ReorderTop() | SearchDeck() if state.decks[you]:
            return Outlook(1.2, "let you choose what you draw")
        case recovering.TakeBack() if effect.copies(state, you):
            return Outlook(1.5, f"win back {names(effect.copies(state, you))}")
        case recovering.RecoverAtAllysCost(ally):
            return Outlook(1.5, f"win back as many discards as {ally.short} gives up cards")
        case recovering.RecoverAtRandom():
            return Outlook(1.2, "return discards to your side's decks")
        case recovering.ScoreDiscarded(card_name=name):
            return Outlook(1, f"score for each {name} that you discard")
        case economy.MillOrLoseNavy(among) | MillOrLosePiece(among):
            return Outlook(1.5, f"cost {listed(each.short for each in among)} cards or a piece")
        case prelude.GiveUpPreludeCards() if not state.prelude.decks[you]:
            return Outlook(0, "has no Prelude card left to give up")
        case prelude.GiveUpPreludeCards(most, economy.Score(amount)):
            points = counted(min(most, len(state.prelude.decks[you])) * amount, "point")
            return Outlook(1.5, f"turn spare Prelude cards into {points}")
        case prelude.GiveUpPreludeCards():
            return Outlook(1, "trade your Prelude cards for an enemy's")
        case prelude.PlayPreludeTop(cards):
            return Outlook(2, f"bring {counted(cards, 'more Prelude card')} into play")
    if laid:
        such = f"{one(laid[0].kind.label)} such as {names(laid[:2], 'or')}"
        is_free = use.card.when or use.card.is_prelude
        return Outlook(2.2, f"lay {such}{' without spending a turn on it' if is_free else ''}")
    if laid is not None:
        return Outlook(0, "has no card to lay")
    if not effect.achieves(state, use):
        return Outlook(0, "has nothing to act on now")
    return Outlook(1, "be used now, though not to change the map")
