"""Cards that are given up, drawn, fetched, laid or held back."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.core.contract import Asking
from engine.core.machine import subject
from engine.core.piles import in_id_order
from engine.core.words import counted
from engine.reasons.shape import Point
from engine.reasons.ww2 import reach
from engine.reasons.ww2.cards import at_once, outlook, weakness
from engine.reasons.ww2.decks import stock, thrift
from engine.reasons.ww2.effects import USEFUL, Outlook, of_use
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.usage import percent, usage
from engine.reasons.ww2.words import names, prize
from engine.ww2 import tableau, triggers
from engine.ww2.card import AIR_POWER, BASIC, ECONOMIC, RESPONSE, RULE, STATUS, Card
from engine.ww2.costs import FromDeck
from engine.ww2.effects.deck import MayDraw, PickForBottom
from engine.ww2.hand import Discard
from engine.ww2.parts import Use
from engine.ww2.play_step import PlayStep
from engine.ww2.reactions import React
from engine.ww2.state import Phase, State, TurnStep
from engine.ww2.total_war.recovering import MayBuyBack, MayRecover, PickHowMany
from engine.ww2.total_war.steps import NOT_DISCARDING, owes_a_discard
from engine.ww2.turn import short_of_a_hand

_STRONG = 2.6
_LATE = 4  # Turns to come.


def points(move: Move) -> list[Point]:
    found = [*_laid(move), *_drawn(move), *(_declined(move) if move.declines else ())]
    got = (card for card in move.cards("take", "top")[:1] if card not in move.cards("play"))
    found += (Point(3, f"gets you {described(move.after, card)}") for card in got)
    if isinstance(move.decision, Discard) and owes_a_discard(move.state):
        point = f"the {counted(NOT_DISCARDING, 'point')} for not discarding"
        found.append(Point(1.6, f"saves {point}") if move.given else Point(-3, f"costs {point}"))
    return found


def described(state: State, card: Card) -> str:
    return f"{card.name}, which {outlook(state, card).text}{_record(state, card)}"


def _record(state: State, card: Card, *, always: bool = False) -> str:
    """For a card whose moment the present map says little about, as before the war."""
    is_telling = card.when and (always or card.is_prelude)
    share = usage(state.edition, card).share_used if is_telling else None
    return "" if share is None else f" (used in {percent(share)} of bots' wars)"


def _in_hand(move: Move, card: Card) -> Outlook:
    if not (turns := stock(move)[1]) and not card.when:
        return Outlook(0, "has no turn left in which to be played")
    if card.kind in (STATUS, RESPONSE) and turns < _LATE and card.when is not triggers.SCORING:
        return Outlook(0.5, f"takes a turn to lay, and you have {turns or 'none'} left")
    if isinstance(card.when, triggers.YouPlay):
        return outlook(move.after, card)
    found = outlook(move.ahead, card)
    is_slow = card.kind is ECONOMIC and USEFUL <= found.worth < _STRONG
    return Outlook(USEFUL - 0.1, weakness(move.ahead, card)) if is_slow else found


def _laid(move: Move) -> Iterator[Point]:
    state = move.after
    for card in move.cards("play", "lay"):
        is_paying = card.when is triggers.SCORING and reach.points_of(state, card)
        if card in tableau.on_table(state, move.you) and not is_paying:
            worth, text = outlook(state, card)
            if move.choices[0].card == card.id:
                yield Point(2 + worth / 2, text + _record(state, card, always=worth < USEFUL))
            else:
                yield Point(2 + worth / 2, f"lays {described(state, card)}")


def excuse(move: Move) -> str:
    """Why the cards that it gives up will not be missed, first those that the others keep."""
    common = [{each.card for each in it.choices} for it in move.case.answers[:2]]
    spared, doubles = [], []
    for card in sorted(dict.fromkeys(move.given), key=lambda it: all(it.id in c for c in common)):
        worth, text = _in_hand(move, card)
        if card in move.kept and worth:
            doubles.append(card)
        elif worth < USEFUL:
            why = weakness(move.ahead, card) if text == outlook(move.ahead, card).text else text
            spared.append(f"{card.name}, which {why}")
    clauses = [f"you can spare {'; and '.join(spared[:3])}"] if spared else []
    if held := [card for card in move.kept if card in doubles]:
        clauses.append(f"you {'still hold' if held[1:] else 'hold another'} {names(held)}")
    return "; ".join(clauses)


def _best_of(move: Move, cards: Iterable[Card]) -> list[tuple[Outlook, Card]]:
    return sorted(((_in_hand(move, it), it) for it in cards), key=lambda it: -it[0].worth)[:1]


def warnings(move: Move) -> Iterator[Point]:
    lost = (card for card in move.given if card not in move.kept)
    for (worth, text), card in _best_of(move, lost):
        more = move.state.decks[move.you].count(card)
        deck = f"; your deck has {more or 'no'} more" if card.kind in (BASIC, AIR_POWER) else ""
        if worth >= USEFUL:
            yield Point(max(3, worth), f"the price is {card.name}, which {text}{deck}")


def savings(move: Move, rival: Move) -> list[Point]:
    """The best card that only the rival gives up, or plays to the same end."""
    apart, aim = Counter(rival.given) - Counter(move.given), move.choices[-1:]
    is_same = move.after.board.pieces == rival.after.board.pieces != move.state.board.pieces
    if is_same or (aim and aim[0].place and aim == rival.choices[-1:]):
        apart += Counter(rival.cards("play")) - Counter(move.cards("play"))
    for (worth, text), card in _best_of(move, (it for it in apart if it in move.kept)):
        if card in rival.kept:
            short = f"keeps {names([card] * move.kept.count(card))}"
            return [Point(2.3, f"{short}, which {text}" if worth >= USEFUL else short, short=short)]
        is_last = card.kind is BASIC and move.state.hands[move.you].count(card) == 1
        short = f"keeps {'your only ' if is_last else ''}{card.name}"
        text = f"{short}, {'which' if worth >= 1 else 'though it'} {text}"
        return [Point(max(2.3, worth), text, short=short if rival.is_best else "")]
    return []


def _draws(move: Move, given: int) -> int:
    """How many cards the player draws if he gives up so many. None but in a trade."""
    decision, state, you = move.decision, move.state, move.you
    deck = len(state.decks[you]) if turns_to_come(state, you) else 0
    if isinstance(decision, PickForBottom) and decision.effect.and_redraw:
        return min(deck, given)
    is_own = isinstance(decision, Discard) and decision.left is None and state.turn is you
    if (is_own or isinstance(decision, PickForBottom)) and state.step is TurnStep.DISCARD:
        return min(deck, short_of_a_hand(len(state.hands[you]) - given))
    return 0


def _drawn(move: Move) -> Iterator[Point]:
    state, you = move.state, move.you
    if isinstance(move.decision, MayDraw) and not move.declines:
        held = len(state.hands[you]) + min(move.decision.cards, len(state.decks[you]))
        yield Point(2.9, f"gives you {counted(held, 'card')} to choose from, at no cost")
    draws, anyway = _draws(move, len(move.given)), _draws(move, 0)
    if draws <= anyway:
        if move.cards("bottom") and state.round and draws == len(state.decks[you]):
            yield Point(2, "changes little, as your deck is so short that it soon comes back")
        return
    deck = state.decks[you][: len(state.decks[you]) - state.known[you].bottom]
    text = short = f"draws {counted(draws, 'card')}{f' instead of {anyway}' if anyway else ''}"
    new = [card for card in in_id_order(set(deck)) if card not in (*move.given, *move.kept)]
    if useful := [card for card in new if at_once(state, card).worth >= USEFUL]:
        card = max(useful, key=lambda it: (not it.when, at_once(state, it).worth))
        text += f", hoping for {card.name}, which {at_once(state, card).text}"
    yield Point(2.4 + draws / 100, text, "draws no extra card", short)


def _declined(move: Move) -> Iterator[Point]:
    state, you, prompt = move.state, move.you, move.case.prompt
    if isinstance(move.decision, React):
        yield from _held_back(move, [move.card(each) for each in prompt.pool])
    elif prompt.asking is Asking.MARK and state.phase is not Phase.PRELUDE:
        if not turns_to_come(state, you):
            yield Point(3, "keeps every card, as you have no turn left in which to play a new one")
        elif not state.decks[you]:
            yield Point(3, "keeps every card, as your deck is empty and nothing would replace one")
        elif _draws(move, 0) == len(state.decks[you]):
            yield Point(3, "keeps every card, as you draw the rest of your deck anyway")
        elif isinstance(move.decision, PickForBottom):
            yield Point(1.2, "keeps your whole hand")
        else:
            draws, (weight, clock, *_) = _draws(move, 0), thrift(move)
            anyway = f"; you draw {draws} anyway" if draws else ""
            yield Point(weight, f"burns no card, {clock}{anyway}", short="burns no card")
    elif state.step is TurnStep.AIR and state.phase is Phase.WAR:
        board, air_power = state.board, [card for card in move.kept if card.kind is AIR_POWER]
        keeps = "keeps Air Power for later" if air_power else "spends no card"
        if board.pieces[you] & ~board.air[you] & reach.reach_of(board, you.enemy):
            yield Point(2, f"{keeps}, {thrift(move).text}", short=keeps)
        else:
            yield Point(2, f"{keeps}, as no enemy can reach a piece of yours that lacks cover")
    elif isinstance(move.decision, PlayStep):
        yield Point(2, "spends no card and no point")


def _held_back(move: Move, offered: list[Card]) -> Iterator[Point]:
    runs = (each.choices[0].id for each in move.case.answers if each.choices)
    tried = [card for card in map(subject, runs) if card in move.case.prompt.pool]
    card = move.card(tried[0]) if tried else offered[0]
    weight, clock, *_ = thrift(move)
    if card.kind is RULE:
        yield Point(2, "keeps the air force for a later battle")
    elif FromDeck in map(type, card.costs) and not move.state.decks[move.you]:
        yield Point(3, f"saves the points that {card.name} costs now that your deck is empty")
    elif card.kind is not STATUS and turns_to_come(move.state, move.you):
        cost = f", and saves its cost: {card.price()}" if card.costs else ""
        yield Point(2.2, f"keeps {card.name}, good for one use, for a better moment{cost}")
    elif card.costs:
        yield Point(weight, f"saves the cost of {card.name} ({card.price()}), {clock}")


def by_itself(move: Move) -> list[Point]:
    """For a card whose work is still to be chosen, or comes to nothing."""
    board = move.state.board
    match move.decision:
        case PickHowMany(effect=effect):
            taken = effect.copies(move.state, move.you)[: int(subject(move.run[0]))]
            text = f"wins back {counted(len(taken), f'{effect.card_name} card')}"
            clock = thrift(move).text
            return [Point(2 + len(taken), f"{text}, {clock}", "wins nothing back", text)]
        case MayBuyBack(cards=cards, use=use) if move.run[0] == "choose pay":
            return [Point(2, f"trades {cards} cards for {described(move.state, use.card)}")]
        case MayBuyBack(cards=cards):
            return [Point(2, f"saves {cards} cards of your hand, {thrift(move).text}")]
        case MayRecover(cards=cards) if not move.declines:
            return [Point(2, f"adds {counted(cards, 'card')} to your deck, at no cost to you")]
    for ally in move.named:
        stars = board.reach(ally) & reach.prizes(board, ally)
        aim = prize(board, ally, stars) if stars else "no new star"
        return [Point(2, f"gives the move to {ally.short}, which has {aim} within reach")]
    for card in move.cards("play", "use")[:1]:
        if card.kind is RULE or any(each.place for each in move.choices):
            return []
        if not isinstance(move.decision, React):
            return [Point(2, outlook(move.state, card).text)]
        worth, text = of_use(move.state, Use(card, move.you, move.decision.trigger))
        price = [Point(-2.5, f"costs {card.price()}")] if card.costs and not move.given else []
        return [Point(2, f"could {text}" if worth else text), *price]
    return []
