"""What a card that is not being played yet is worth, read from its typed value."""

from functools import partial

from engine.bots.ww2 import odds, timing, weights
from engine.bots.ww2.bounties import bounties, scores_each_turn
from engine.ww2.card import AIR_POWER, BASIC, RESPONSE, RULE, STATUS, Card
from engine.ww2.cards.ersatz_goods import UseDiscardedStatus
from engine.ww2.costs import FromDeck
from engine.ww2.countries import ARMY, Country, Team
from engine.ww2.effects import control, deck, economy, fighting, other_cards, prelude, supply
from engine.ww2.effects.placing import Build, Place, RebuildEach, RecruitInstead
from engine.ww2.parts import PICKED, Cost, Effect, Standing, Use
from engine.ww2.piles import discard_pile
from engine.ww2.selectors import as_tuple
from engine.ww2.spaces import Spaces
from engine.ww2.state import State
from engine.ww2.total_war import effects as variations
from engine.ww2.total_war import recovering, searching, standing
from engine.ww2.total_war.air_cover import NoAirDefense
from engine.ww2.total_war.costs import AnAirForce, AStatus
from engine.ww2.total_war.either import Either
from engine.ww2.total_war.flying import AirSuperiority, Deploy, DownTheVictor, Marshal
from engine.ww2.triggers import INSTEAD_OF_PLAYING
from engine.ww2.turn import ROUNDS
from engine.ww2.windows import Trigger, Window

# Effects whose worth does not depend on the board.
_FLAT: dict[type[Effect], float] = {
    fighting.Shield: weights.RESCUE,
    fighting.Save: weights.RESCUE,
    fighting.EliminateIt: weights.RESCUE,
    other_cards.Cancel: weights.RESCUE,
    other_cards.DiscardIt: weights.FREE_STATUS,
    other_cards.ReturnToDeck: weights.ACTION,
    other_cards.DiscardRandomResponse: weights.FACE_DOWN * weights.LIKELY,
    other_cards.PlayFromDiscards: weights.FREE_PLAY,
    deck.StatusFromTop: weights.FREE_STATUS,
    deck.ReorderTop: weights.SIFTING,
    deck.PutUnderDeck: weights.SIFTING,
    deck.Draw: weights.SIFTING,
    deck.DrawTo: weights.SIFTING,
    prelude.PlayPreludeHand: weights.FREE_ARMAMENT,
    RebuildEach: weights.FOOTHOLD,
    UseDiscardedStatus: weights.ACTION,
    Deploy: weights.AIR_ACTION,
    AirSuperiority: weights.AIR_ACTION,
    DownTheVictor: weights.AIR_ACTION,
    Marshal: weights.SIFTING,
    NoAirDefense: weights.FOOTHOLD,
    variations.ShieldArea: weights.RESCUE,
    variations.SaveUnlessPaid: weights.ACTION,
    variations.CancelAndIgnore: weights.RESCUE,
    variations.DiscardNothing: weights.ACTION,
    variations.Escort: weights.MILLED_CARD,
    searching.StatusFromDeck: weights.FREE_STATUS,
    searching.SearchDeck: weights.FREE_PLAY,
    recovering.TakeBack: weights.ACTION,
    recovering.BuyBack: 0.0,
    recovering.RecoverAtRandom: weights.FOOTHOLD,
    recovering.ScoreDiscarded: weights.SIFTING,
}
_RULES: dict[type[Standing], float] = {
    standing.Evacuate: weights.SIFTING,  # The outlook sees what it gains or loses.
    standing.Refuge: weights.SMALL_RULE,
    standing.OpenToTheAxis: weights.SMALL_RULE,
    standing.ReallocateFromDiscards: weights.SMALL_RULE,
    standing.ReallocateFor: weights.GREAT_RULE,
    standing.SilenceTheEnemy: weights.GREAT_RULE,
}
_GIVEN_UP: dict[type[Cost], float] = {AnAirForce: weights.AIR_FORCE, AStatus: weights.FOOTHOLD}


class Appraiser:
    """Appraises cards for their owners, as things stand in one state."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._nearness = partial(odds.nearness, state.edition.atlas)
        self._worths: dict[Card, float] = {}
        self._rounds = ROUNDS - state.round
        # What happens on the map pays by the round, so it is worth less as the end nears.
        self.season = timing.annuity(self._rounds + 1) / timing.annuity(ROUNDS + 1)

    def worth(self, card: Card) -> float:
        """What playing it should bring, sooner or later."""
        worth = self._worths.get(card)
        if worth is None:
            worth = self._worths[card] = self._appraise(card)
        return worth

    def in_hand(self, card: Card, hand: tuple[Card, ...]) -> float:
        """The worth of the last copy of it in this hand."""
        return self.worth(card) * weights.EACH_DUPLICATE ** (hand.count(card) - 1)

    def one_use(self, card: Card) -> float:
        """What carrying out its effect brings, before costs."""
        return self._effect(card.effect, _use_of(card))

    def _appraise(self, card: Card) -> float:
        state, use = self._state, _use_of(card)
        if card.kind is BASIC:
            return self._basic(card, use)
        if card.kind is RULE:  # It is never held, so there is nothing to lose by using it.
            return 0.0
        if card.kind is AIR_POWER:
            spare = state.board.air_reserve(card.owner)
            return self.one_use(card) * (1 if spare else weights.UNLIKELY)
        if scores_each_turn(card):
            return self._scoring(card)
        worth = self._effect(card.effect, use) - self.costs(card)
        if card.pick and card.pick.provided and not card.pick.candidates(state, use):
            worth *= weights.UNLIKELY
        if card.needs and not card.when:
            worth *= odds.condition_odds(state, use, card.needs)
        if card.when:
            worth *= odds.trigger_odds(state, use, card.when)
            worth *= odds.condition_odds(state, use, card.needs)
            worth *= self._uses(card) if card.kind is STATUS else min(1, self._rounds)
        return max(0.0, worth) + self._standing(card, use)

    def _basic(self, card: Card, use: Use) -> float:
        board, effect = self._state.board, card.effect
        worth = weights.BASIC_CARD + weights.BASIC_PER_COPY * card.copies
        reach = board.reach(use.you)
        if isinstance(effect, Build):
            if effect.piece is ARMY:
                worth += weights.BUILDING_ARMIES
            targets = reach & effect.piece.ground & ~(board.held[0] | board.held[1])
        else:
            assert isinstance(effect, fighting.Battle)
            targets = reach & effect.target.ground & board.held[use.you.enemy]
        return self.season * worth * (1 if targets else weights.NO_TARGET_YET)

    def _scoring(self, card: Card) -> float:
        pieces, income = list(self._state.board.pieces), 0.0
        for bounty in bounties((card,)):
            nearest = max(self._nearness(pieces[owner], bounty.area) for owner in bounty.owners)
            hope = weights.LIKELY * nearest
            income += bounty.pays(pieces) or hope * bounty.points
        return weights.LASTING_INCOME * income * timing.annuity(self._rounds + 1)

    def _uses(self, card: Card) -> float:
        uses = weights.USES_PER_ROUND * timing.annuity(self._rounds)
        return uses * weights.INSTEAD_OF_A_CARD if card.when is INSTEAD_OF_PLAYING else uses

    def costs(self, card: Card) -> float:
        if not card.costs:
            return 0.0
        cards = card.hand_cost + sum(c.cards for c in card.costs if isinstance(c, FromDeck))
        given_up = sum(_GIVEN_UP.get(type(cost), 0) for cost in card.costs)
        return cards * timing.card_price(self._state, card.owner) + given_up

    def _standing(self, card: Card, use: Use) -> float:
        match card.standing:
            case None:
                return 0.0
            case RecruitInstead() as swap:
                return weights.LIKELY * self._effect(swap.recruit, use)
            case supply.StrikeOff(where):
                threat = self._nearness(self._state.board.held[use.you.enemy], where.fixed)
                return self.season * weights.STAR * weights.UNMET * threat
        return self.season * _RULES.get(type(card.standing), weights.LASTING_SUPPLY)

    def _effect(self, effect: Effect | None, use: Use) -> float:
        state = self._state
        if effect is None:
            return 0.0
        if (flat := _FLAT.get(type(effect))) is not None:
            return self.season * flat
        match effect:
            case variations.BuildThen(afterwards=afterwards):
                follow_up = weights.UNMET * self._effect(afterwards, use)
                return self.season * self._placing(effect, use) + follow_up
            case Place():
                return self.season * self._placing(effect, use)
            case fighting.Battle(target, where, by):
                goal = odds.area(state, use, where) & target.ground
                reach = self._nearness(state.board.reach(use.country(by)), goal)
                return self.season * reach * self._removal(goal, use.you.enemy)
            case fighting.Eliminate(prey) if prey.in_the_air:
                return self.season * weights.AIR_ACTION * weights.UNLIKELY
            case fighting.Eliminate(prey):
                return self.season * self._removal(odds.area_of(state, use, prey), use.you.enemy)
            case supply.SuppliedThisTurn(where):
                there = self._nearness(state.board.pieces[use.you], where.spaces(state, use))
                return self.season * there * weights.PASSING_SUPPLY
            case control.InOrder(parts) | control.AnyOrder(parts):
                worths = [self._effect(part, use) for part in parts]
                return max(worths) + weights.UNMET * (sum(worths) - max(worths))
            case control.OneOf(sides) | Either(sides):
                return max(self._effect(side, use) for side in sides)
            case control.If(condition, then, otherwise):
                chance = odds.condition_odds(state, use, condition)
                met, unmet = self._effect(then, use), self._effect(otherwise, use)
                return chance * met + (1 - chance) * unmet
            case control.ForEach(pieces, each):
                count = pieces.count(state, use)
                times = count or weights.UNMET * odds.presence(state, use, pieces)
                return times * self._effect(each, use)
            case control.Let(party, then):
                you = party if isinstance(party, Country) else use.you
                return self._effect(then, use._replace(you=you))
        return self._on_cards(effect, use)

    def _on_cards(self, effect: Effect, use: Use) -> float:
        state, you = self._state, use.you
        match effect:
            case economy.Score(points):
                return points
            case economy.Mill(_, cards) | economy.ForceDiscard(_, cards):
                return weights.MILLED_CARD * cards
            case economy.MillOrLoseNavy(among, cards) | variations.MillOrLosePiece(among, cards):
                return weights.MILLED_CARD * cards * len(among)
            case economy.ChangeDiscards(by):
                return weights.MILLED_CARD * abs(by)
            case other_cards.PlayFromHand():
                players = use.card.pick.among if use.card.pick else (you,)
                return (
                    self.season * weights.FREE_PLAY
                    if any(state.hands[each] for each in players)
                    else 0.0
                )
            case deck.LayFromHand(kind=kind):
                held = [card for card in state.hands[you] if card.kind is kind]
                others = [card for card in held if card is not use.card]
                return (1 - weights.KEEPING) * max(map(self.worth, others), default=0.0)
            case searching.ResponseFromDiscards():
                if you is not use.card.owner:  # The teammate's pile is a secret.
                    return self.season * weights.FACE_DOWN * (1 - weights.LIKELY**state.round)
                responses = [card for card in discard_pile(state, you) if card.kind is RESPONSE]
                return max(map(self.worth, responses), default=0.0)
            case recovering.RecoverAtAllysCost(ally, most):
                gain = timing.card_price(state, you) - timing.card_price(state, ally)
                return most * max(0.0, gain)
            case prelude.MillPrelude(among, cards):
                sign = 1 if isinstance(among[0], Country) else -1
                return sign * weights.PRELUDE_CARD * cards * len(among)
            case prelude.GiveUpPreludeCards(most, each):
                return most * max(0.0, self._effect(each, use) - weights.PRELUDE_CARD)
            case prelude.PlayPreludeTop(cards):
                return weights.FREE_ARMAMENT * min(cards, len(state.prelude.decks[you]))
            case prelude.Arm(cards):
                if you is not use.card.owner:  # The teammate's pile is a secret.
                    return weights.FREE_ARMAMENT * weights.LIKELY
                piles = state.prelude.decks if effect.from_deck else state.prelude.discards
                worths = sorted(self.worth(card) for card in piles[you] if card.is_armament)
                return sum(worths[-cards:])
        raise TypeError(f"no worth is known for {type(effect).__name__}")

    def _placing(self, effect: Place, use: Use) -> float:
        if effect.owners is PICKED:
            return weights.ACTION
        board, owner = self._state.board, use.country(as_tuple(effect.owners)[0])
        goal = odds.area(self._state, use, effect.where) & effect.piece.ground
        if goal == effect.piece.ground:
            return weights.ACTION
        worth, reach = 0.0, board.reach(owner) | 1 << board.home(owner)
        for free, share in ((~board.held[owner.enemy], 1.0), (-1, weights.UNLIKELY)):
            if stars := goal & free & board.geography.stars[owner] & ~board.held[owner.team]:
                near = self._nearness(reach, stars) if isinstance(effect, Build) else 1.0
                worth = max(worth, share * near * weights.STAR)
            if others := goal & free & ~board.pieces[owner]:
                worth = max(worth, share * self._nearness(reach, others) * weights.FOOTHOLD)
        return worth or weights.UNLIKELY * weights.FOOTHOLD

    def _removal(self, goal: Spaces, enemy: Team) -> float:
        hostile = self._state.board.held[enemy]
        if goal.bit_count() > len(weights.NEARNESS):
            return weights.ACTION * max(weights.UNLIKELY, self._nearness(hostile, goal))
        stars = goal & self._state.edition.atlas.stars
        worth = weights.STAR * weights.UNMET if stars else weights.ACTION
        return worth * self._nearness(hostile, goal)


def _use_of(card: Card) -> Use:
    return Use(card, card.owner, Trigger(Window.CARD_PLAYED, card.owner))


def tension_worth(country: Country) -> float:
    """What one step up the track is worth to this country."""
    return weights.TENSION if country.team is Team.ALLIES else -weights.TENSION
