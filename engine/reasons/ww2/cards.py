"""What a card is good for in this position: when it would fire, or why it is dead or slow."""

from functools import lru_cache

from engine.core.words import counted, listed, one
from engine.reasons.ww2 import reach
from engine.reasons.ww2.effects import USEFUL, Outlook, best, of_use
from engine.reasons.ww2.move import turns_to_come
from engine.reasons.ww2.words import names, pieces_in, places, side, whose
from engine.ww2 import tableau, triggers
from engine.ww2.card import AIR_POWER, ARMAMENT, STATUS, Card
from engine.ww2.countries import ARMY, MEMBERS, NAVY, Country, piece_in
from engine.ww2.effects.control import If
from engine.ww2.effects.economy import ChangeDiscards, ForceDiscard, Mill, Score
from engine.ww2.effects.fighting import Battle, Save, Shield
from engine.ww2.effects.other_cards import ReturnToDeck
from engine.ww2.effects.placing import Place, RecruitInstead
from engine.ww2.effects.supply import AlwaysSupplied
from engine.ww2.legality import BUILD, standing_targets
from engine.ww2.parts import Use
from engine.ww2.selectors import HERE, Pieces
from engine.ww2.spaces import EVERYWHERE, Space, members, the
from engine.ww2.state import State
from engine.ww2.total_war import standing
from engine.ww2.total_war.effects import SaveUnlessPaid
from engine.ww2.total_war.triggers import AIR_ACTION, Deployed
from engine.ww2.windows import Trigger, Window

_PROMISING = 1.2


@lru_cache(maxsize=64)  # By the state's identity: the answers of one decision share it.
def outlook(state: State, card: Card) -> Outlook:
    """Its text follows the card's name. A card of no use now is tried after one or two builds."""
    now = at_once(state, card)
    is_prelude_event = card.is_prelude and not card.when
    is_moot = is_prelude_event or card.kind is AIR_POWER or turns_to_come(state, card.owner) < 2
    if now.worth >= _PROMISING or is_moot:
        return now
    trial, found, plain = state.copy(), [now], _in_general(card)
    ways: dict[tuple[Outlook, int], list[tuple[Space, ...]]] = {}
    for path, trial.board in reach.chains(state.board, card.owner, 2):
        later = at_once(trial, card)
        if later.worth >= max(_PROMISING, now.worth + 1):
            ways.setdefault((later, len(path)), []).append(path)
    for (later, steps), paths in ways.items():
        builds = "2 builds" if paths[1:] else f"builds in {listed(map(the, paths[0]))}"
        if steps == 1:
            builds = f"a build in {places(sum(1 << each[0] for each in paths), 'or')}"
        text = f"needs {builds} before it {later.text}"
        worth = min(later.worth, 3) / 10 + (0.8 if steps > 1 else 1.4)
        found.append(Outlook(worth, (plain or text) if steps > 1 or later.text == plain else text))
    return best(found)


def _in_general(card: Card) -> str:
    """What a card adds to a battle or a build, for when the map has no telling example."""
    when, effect = card.when, card.effect
    if not (when and when.only_yours and isinstance(effect, Battle | Place)) or reach.own_use(card):
        return ""
    extra = effect.name() if isinstance(effect, Battle) else effect.piece.noun
    text = f"could add {one(extra)}{' in the same space' if effect.where == HERE else ''}"
    text += f" {when.text()}" + (f", if {card.needs.text()}" if card.needs else "")
    return text + (f", once a turn, for {card.price()}" if card.once_per_turn else "")


def weakness(state: State, card: Card) -> str:
    """Why a card of little worth will not be missed. It follows the card's name."""
    (worth, text), use = at_once(state, card), reach.own_use(card)
    if worth >= _PROMISING and (not card.when or (use and card.kind is STATUS)):
        deed = f"just to {_once_laid(state, use).text}" if use else "and adds no piece"
        return f"takes a whole turn{' to lay,' if card.kind is STATUS else ''} {deed}"
    is_follow_up = card.when and card.when.only_yours and not use
    return "has little to follow up on this map" if worth and is_follow_up else text


def _once_laid(state: State, use: Use) -> Outlook:
    state, card = state.copy(), use.card
    state.board = reach.with_rule(state.board, card)
    is_income = card.when is triggers.SCORING
    return of_use(reach.settled(state, card.owner.team) if is_income else state, use)


def at_once(state: State, card: Card) -> Outlook:
    when, you = card.when, card.owner
    if use := reach.own_use(card):
        worth, text = _once_laid(state, use)
        if worth and when is triggers.SCORING:
            return Outlook(worth + 1, f"would {text} a round")
        spare = " in place of a play" if when is triggers.INSTEAD_OF_PLAYING else ""
        if when and when is not AIR_ACTION and card.kind is not AIR_POWER and worth >= USEFUL:
            spare = spare or ", on top of your play"
        return Outlook(worth, f"could {text}{spare}" if worth else text)
    match when:
        case None:
            return _standing(state, card)
        case triggers.Built(pieces) if any(each in pieces.owners for each in MEMBERS[you.enemy]):
            return _ambush(state, card)
        case triggers.Built(Pieces(yours=True)) | triggers.YouBattled() | Deployed():
            return _follow_up(state, card)
        case triggers.Battled() | triggers.AboutToBeRemoved() | triggers.Removed():
            return _guard(state, card)
    return _answer_to_cards(state, card)


def _fits(state: State, card: Card, trigger: Trigger, needs: bool = False) -> bool:
    use, need = Use(card, card.owner, trigger), needs and card.needs
    return bool(card.when and card.when.fits(state, use) and (not need or need.holds(state, use)))


def _follow_up(state: State, card: Card) -> Outlook:
    """After a build, a battle or a deployment that its owner could make now."""
    assert card.when is not None
    board, you, window, trial = state.board, card.owner, card.when.windows[0], state.copy()
    again = sum(standing_targets(board, BUILD, you, each, EVERYWHERE) for each in (ARMY, NAVY))
    noun, spaces = {
        Window.HAS_BATTLED: ("battle", board.reach(you) & ~board.held[you.team]),
        Window.DEPLOYED: ("deployment", board.supplied(you)),
    }.get(window, ("build", reach.free(board, you) | again))
    found = []
    for space in members(spaces):
        trigger = Trigger(window, you, space, you, air=window is Window.DEPLOYED)
        victims = board.countries_in(space) if window is Window.HAS_BATTLED else []
        trial.board = board.without_piece(victims[0], space) if victims else board
        if window is Window.WAS_BUILT:
            trial.board = board.with_piece(you, space)
        elif window is Window.DEPLOYED:
            trial.board = board.with_air(you, board.air[you] | 1 << space)
        if _fits(trial, card, trigger):
            worth, text = of_use(trial, Use(card, you, trigger))
            # A battle or build made only to set it off is the less likely use.
            is_idle = window is not Window.DEPLOYED and trial.board.pieces == board.pieces
            if worth >= (USEFUL if is_idle else 0.1):
                idly = " (empty)" if window is Window.HAS_BATTLED else " (again)"
                text = f"could follow a {noun} in {the(space)}{idly if is_idle else ''} and {text}"
                idle = Outlook(worth / 2, _in_general(card) or text)
                found.append(idle if is_idle else Outlook(worth * 1.2, text))
    return best(found or [Outlook(0, f"has no {noun} to follow up yet")])


def _guard(state: State, card: Card) -> Outlook:
    assert card.when is not None
    board, you, window = state.board, card.owner, card.when.windows[0]
    friends = [(it, space) for it in reach.team(you.team) for space in members(board.pieces[it])]
    threats = []
    for enemy in MEMBERS[you.enemy]:
        attacks = (Trigger(window, enemy, at, friend, by_battle=True) for friend, at in friends)
        met = {it.space for it in attacks if _fits(state, card, it, needs=True)}
        threats += [(enemy, sum(1 << space for space in met))] if met else []
    if not threats:
        return Outlook(0, "has nothing to set it off yet")
    builds, enemy, near = reach.nearest(board, threats)
    text = f"answer an attack on {(where := places(near, 'or'))}"
    match card.effect:
        case SaveUnlessPaid(cards=cards):
            text = f"cost the attacker {counted(cards, 'card')} or else guard {where}"
        case Shield() | Save():
            text = f"guard {where}"
        case If(_, Score(amount)):
            text = f"score {counted(amount, 'point')} for an attack on {where}"
        case Mill(_, cards) | ForceDiscard(_, cards):
            text = f"cost the enemy {counted(cards, 'card')} for an attack on {where}"
        case Place(piece):
            text = f"bring {one(piece.noun)} after an attack on {where}"
    return _waiting(f"would {text}", builds, enemy, "attack")


def _ambush(state: State, card: Card) -> Outlook:
    board, you, threats = state.board, card.owner, []
    for enemy in MEMBERS[you.enemy]:
        met = 0
        for space in members(EVERYWHERE & ~board.pieces[enemy]):
            is_new = not state.entered[enemy.team] >> space & 1
            built = Trigger(Window.WAS_BUILT, enemy, space, enemy, first_time=is_new)
            met |= 1 << space if _fits(state, card, built, needs=True) else 0
        threats += [(enemy, met)] if met else []
    if not threats:
        return Outlook(0, "has no space left in which to catch an enemy build")
    free = [(enemy, left) for enemy, some in threats if (left := some & ~board.held[you.team])]
    builds, enemy, near = reach.nearest(board, free or threats, to_build=True)
    noun = piece_in(members(near)[0]).noun
    text = f"would catch {one(f'enemy {noun}')} built in {places(near, 'or')}"
    if not free:
        return Outlook(0.9, f"{text}, but only after your side has lost that space")
    return _waiting(text, builds, enemy, "go")


def _waiting(text: str, builds: int, enemy: Country, verb: str) -> Outlook:
    if not builds:
        return Outlook(2.8, f"{text}, where {enemy.short} can {verb} now")
    worth = {1: 1.8, reach.FAR: 0.5}.get(builds, 1.2)
    return Outlook(worth, f"{text}, though {reach.away(builds, enemy)}")


def _answer_to_cards(state: State, card: Card) -> Outlook:
    you = card.owner
    match card.when:
        case triggers.YouPlay():
            plays = (Trigger(Window.CARD_PLAYED, you, card=it) for it in state.hands[you])
            played = (each._replace(play_step_card=True) for each in plays)
            if held := [it.card for it in played if it.card and _fits(state, card, it)]:
                verb = "win back" if isinstance(card.effect, ReturnToDeck) else "strengthen"
                return Outlook(1.5, f"would {verb} your {held[0].name}")
            return Outlook(0, "has no card left in your hand to go with")
        case triggers.EconomicWarfareBy((ally, *_), titled) if ally.team is you.team:
            cards = card.effect.by if isinstance(card.effect, ChangeDiscards) else "more"
            attack = f"{ally.short} plays {titled or 'Economic Warfare'}"
            return Outlook(1.3, f"would cost the enemy {cards} extra cards only when {attack}")
        case triggers.EconomicWarfareOnYou() | triggers.EconomicWarfareBy():
            return Outlook(1.3, "helps only against the enemy's Economic Warfare")
        case triggers.CardUsed(kind, owners) if kind is STATUS:
            if shown := [each for owner in owners for each in state.statuses[owner] if each.effect]:
                return Outlook(2.2, f"would answer the enemy's {names(shown[:2], 'or')}")
            return Outlook(0.5, "has no enemy Status to answer yet")
        case triggers.CardUsed(kind, owners) if kind is ARMAMENT:
            laid = sum(it.is_armament for owner in owners for it in tableau.on_table(state, owner))
            have = f"{side(you.enemy)}, who have {laid or 'none'} face down"
            return Outlook(min(2, 0.5 + laid / 2), f"would stop an Armament of {have}")
    assert card.when is not None
    return Outlook(1, f"works only {card.when.text()}")


def _standing(state: State, card: Card) -> Outlook:
    assert card.standing is not None
    board, usual, you = state.board, state.edition.geography, card.owner
    altered = card.standing.alter_map(usual)
    match card.standing:
        case RecruitInstead(where=where):
            if free := where.fixed & reach.prizes(board, you) & ~board.held[you.enemy]:
                return Outlook(2.5, f"would put the star in {places(free)} one Build Army away")
            return Outlook(0, f"is idle while {places(where.fixed)} is taken")
        case AlwaysSupplied(owners):
            for it in owners:
                if hanging := board.pieces[it] & altered.declared[it] & ~usual.stars[it]:
                    pieces = f"{whose(it, you)} {pieces_in(hanging)}"
                    return Outlook(1.5, f"would keep {pieces} from being cut off")
            return Outlook(0, "has no piece that could be cut off")
        case standing.Evacuate(to=home):
            return Outlook(1.5, f"would move your home and its star to {the(home)}")
        case standing.Refuge(country, home):
            return Outlook(1.2, f"would give {country.short} a second home in {the(home)}")
        case standing.OpenToTheAxis(passages):
            return Outlook(1.2, f"would hold the {passages[0].name} for the Axis without an army")
        case standing.SharedSupply():
            return Outlook(1.2, "would let your pieces draw supply through those of your allies")
        case standing.ReallocateFor() | standing.ReallocateFromDiscards():
            return Outlook(1.2, "would help only in turns when you reallocate")
        case standing.SilenceTheEnemy():
            return Outlook(1, "helps only against enemy Statuses that act in your turn")
    lost = [(it, usual.stars[it] & ~altered.stars[it]) for it in MEMBERS[you.enemy]]
    if denied := [each for each in lost if each[1]]:
        for it, stars in denied:
            if held := stars & board.pieces[it]:
                return Outlook(3, f"would end the supply that {it.short} draws from {places(held)}")
        builds, enemy, near = reach.nearest(board, denied)
        return _waiting(f"would deny the enemy the star in {places(near)}", builds, enemy, "strike")
    return Outlook(0.8, "would bring no new piece")
