"""Windows, and the use of cards in them (B81 to B92, T24 to T26)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import DEFER, PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import MightReact, RuledOut, Weight
from engine.core.machine import Step, subject
from engine.core.piles import ids, with_id
from engine.core.topics import HAND
from engine.core.words import counted, listed
from engine.ww2 import tableau, unseen
from engine.ww2.card import ARMAMENT, BOLSTER, RESPONSE, RULE, STATUS, Card
from engine.ww2.countries import COUNTRIES, Country, Team
from engine.ww2.events import Shown, Verb
from engine.ww2.parts import Cost, Use
from engine.ww2.pending import PickCountry, Resolve
from engine.ww2.piles import take_from_hand
from engine.ww2.spaces import IDS
from engine.ww2.state import CountryDecision, Phase, Pile, State
from engine.ww2.windows import Trigger, Window, what_happened

# B83: for each turn and team, the order in which that team's countries are asked.
_ASKING_ORDER = tuple(
    tuple(
        tuple(country for country in COUNTRIES[turn:] + COUNTRIES[:turn] if country.team is team)
        for team in Team
    )
    for turn in COUNTRIES
)

_WRONG_MOMENT = Refusal("B88", "{card} does not answer what has just happened")
_ALREADY_USED = Refusal("B86", "{card} has already been used this turn")
UNMET = Refusal("B89", "the condition of {card} does not hold")
UNPAYABLE = Refusal("B77", "you cannot pay for {card}, which costs {price}")
POINTLESS = Refusal("B89", "{card} could have no effect now")


def obstacle(state: State, use: Use) -> Refusal | None:
    """B89: what keeps a card from being used now, as a wording still to be filled in."""
    card = use.card
    if card.when is None or card.effect is None or not card.when.fits(state, use):
        return _WRONG_MOMENT
    if card.once_per_turn and card in state.used_this_turn:
        return _ALREADY_USED
    if card.needs and not card.needs.holds(state, use):
        return UNMET
    if card.pick and not card.pick.candidates(state, use):
        return UNMET
    if card.hand_cost and card.hand_cost > unseen.spare_cards(state, use):
        return UNPAYABLE
    # A pact is discarded even when it pays nothing (P28).
    if not (card.stays_face_up or card.effect.possible(state, use)):
        return POINTLESS
    for cost in card.costs:
        if not cost.payable(state, use):
            return UNPAYABLE
    return None


def is_futile(state: State, use: Use) -> bool:
    """Whether the card would change nothing, however it were aimed."""
    effect, pick = use.card.effect, use.card.pick
    assert effect is not None
    uses = [use._replace(picked=each) for each in pick.candidates(state, use)] if pick else [use]
    return not any(effect.achieves(state, each) for each in uses)


def _is_idle(state: State, card: Card, trigger: Trigger) -> bool:
    """B89: futile, and to leave the question out would tell others nothing.

    They see whether a card that lies face up is asked about, so there only public facts count.
    """
    use = Use(card, card.owner, trigger)
    if not is_futile(state, use):
        return False
    return card.kind in unseen.FACE_DOWN or is_futile(state, use._replace(lucky=True))


def usable(state: State, trigger: Trigger, spent: Pile = ()) -> list[Card]:
    """The cards that their owners may choose to use in this window."""
    return [
        card
        for card in tableau.answering(state, trigger.window, trigger.cause)
        if not card.automatic
        and card not in spent
        and obstacle(state, Use(card, card.owner, trigger)) is None
    ]


def why_not_use(state: State, country: Country, card_id: str, trigger: Trigger) -> Refusal:
    """Explain why a card is not among the `usable` ones."""
    if card_id not in ids(tableau.at_hand(state, country)):
        bolster = ", or a Bolster in your hand," if state.edition.bolsters else ""
        return Refusal("B66", f"only a card on your own table{bolster} can be used")
    card = with_id(tableau.at_hand(state, country), card_id)
    if card.automatic or card.when is None:
        return Refusal("B91", f"{card.name} works by itself")
    refusal: Refusal | None = _WRONG_MOMENT
    if trigger.window in card.when.windows:
        if card not in tableau.answering(state, trigger.window, country):
            return Refusal("B93", f"{card.name} does not work this turn")
        refusal = obstacle(state, Use(card, country, trigger))
    if refusal is None:
        return Refusal("B85", f"{card.name} has already answered this")
    reason = refusal.reason.format(card=card.name, price=card.price())
    if refusal is UNPAYABLE:
        reason += f"; you hold {counted(len(state.hands[country]), 'card')}"
    return Refusal(refusal.rule, reason)


def use_card(state: State, card: Card, trigger: Trigger) -> None:
    """B90"""
    owner = card.owner
    use = Use(card, owner, trigger)
    routine = trigger.window is Window.SCORING
    state.emit(
        Shown, card, Verb(Deed.USE, card.rule, "uses"), Weight.ROUTINE if routine else Weight.ACTION
    )
    if card.kind is BOLSTER and card in state.hands[owner]:  # T25
        take_from_hand(state, card, openly=True)
        state.played[owner] += (card,)
    elif card.kind is not STATUS and card.kind is not RULE:
        tableau.discard_from_table(state, card)
    elif card.once_per_turn:
        state.used_this_turn += (card,)
    state.then(
        *[Pay(cost, use) for cost in card.costs],
        *([PickCountry(owner, use)] if card.pick else []),
        *taking_effect(use),
    )


def taking_effect(use: Use) -> tuple[Step[State], ...]:
    """B90: once it is paid for, a card is announced and, unless that cancels it, used."""
    used = Open(Trigger(Window.CARD_USED, use.you, card=use.card))
    return Open(Trigger(Window.CARD_ANNOUNCED, use.you, card=use.card)), Resolve(use, (used,))


@dataclass(frozen=True, slots=True)
class Pay(Step[State]):
    cost: Cost
    use: Use

    def run(self, state: State) -> None:
        self.cost.start(state, self.use)


@dataclass(frozen=True, slots=True)
class Open(Step[State]):
    """B81: a window. Cards that work by themselves come first (B91)."""

    trigger: Trigger

    def run(self, state: State) -> None:
        trigger = self.trigger
        if trigger.window not in state.listeners and state.events is None:
            return
        cards = tableau.answering(state, trigger.window, trigger.cause)
        if not cards and state.events is None:
            return
        cause = trigger.cause
        first = cause.team if state.edition.rulings.acting_team_reacts_first else cause.enemy
        state.stack.append(_Chance(trigger, first))
        automatic = [
            card
            for card in cards
            if card.automatic
            and card.when
            and card.when.fits(state, Use(card, card.owner, trigger))
        ]
        if automatic:
            order = _ASKING_ORDER[state.turn][first] + _ASKING_ORDER[state.turn][1 - first]
            automatic.sort(key=lambda card: order.index(card.owner))
            state.then(*[_Automatic(card, trigger) for card in automatic])


@dataclass(frozen=True, slots=True)
class _Automatic(Step[State]):
    card: Card
    trigger: Trigger

    def run(self, state: State) -> None:
        card = self.card
        use = Use(card, card.owner, self.trigger)
        if card in state.listeners.get(self.trigger.window, ()) and obstacle(state, use) is None:
            if card in state.asked_first:
                _UseOrHoldBack(card.owner, card, self.trigger).run(state)
            else:
                use_card(state, card, self.trigger)


@dataclass(frozen=True, slots=True)
class _UseOrHoldBack(CountryDecision):
    """B91"""

    card: Card
    trigger: Trigger

    reaction = True
    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        return f"use {self.card.id}", PASS

    def choose(self, state: State, option: Option) -> None:
        if option != PASS:
            use_card(state, self.card, self.trigger)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        return _reaction_prompt(state, self.country, self.trigger, [self.card])


@dataclass(frozen=True, slots=True)
class _Chance(Step[State]):
    """B81, B83: go on round the teams until one can react, or both have passed in succession."""

    trigger: Trigger
    team: Team
    declined: int = 0  # How many of this team's countries have let this chance go.
    passes: int = 0
    spent: Pile = ()  # B85
    deferred: tuple[Country, ...] = ()  # Those that are asked again, after their teammates.

    def order(self, state: State) -> tuple[Country, ...]:
        return _ASKING_ORDER[state.turn][self.team] + self.deferred

    def run(self, state: State) -> None:
        able = [card.owner for card in usable(state, self.trigger, self.spent)]
        team, declined, deferred = self.team, self.declined, self.deferred
        reporting = state.events is not None and state.phase is Phase.WAR
        for passes in range(self.passes, 2) if able or reporting else ():
            order = _ASKING_ORDER[state.turn][team] + deferred
            for place in range(declined, len(order)):
                if reporting:
                    _report_chance(state, order[place], self.trigger, self.spent)
                if order[place] in able:
                    if_declined = _Chance(
                        self.trigger, team, place + 1, passes, self.spent, deferred
                    )
                    React(order[place], if_declined).run(state)
                    return
            team, declined, deferred = order[0].enemy, 0, ()


@dataclass(frozen=True, slots=True)
class React(CountryDecision):
    if_declined: _Chance

    reaction = True
    secret = True

    @property
    def trigger(self) -> Trigger:
        return self.if_declined.trigger

    def _cards(self, state: State) -> list[Card]:
        cards = usable(state, self.trigger, self.if_declined.spent)
        return [card for card in cards if card.owner is self.country]

    def _could_go_first(self, state: State) -> list[Country]:
        """B83: the teammates still to be asked who, on public facts, might react."""
        chance, trigger = self.if_declined, self.trigger
        if not state.edition.rulings.team_chooses_order or self.country in chance.deferred:
            return []
        return [
            teammate
            for teammate in chance.order(state)[chance.declined :]
            if _might_use(
                state, teammate, trigger, chance.spent, _fitting(state, teammate, trigger)
            )
        ]

    def options(self, state: State) -> tuple[Option, ...]:
        uses = [f"use {card.id}" for card in self._cards(state)]
        return (*uses, DEFER, PASS) if uses and self._could_go_first(state) else (*uses, PASS)

    def choose(self, state: State, option: Option) -> None:
        if option == PASS:
            state.stack.append(self.if_declined)
            return
        if option == DEFER:
            deferred = (*self.if_declined.deferred, self.country)
            state.stack.append(replace(self.if_declined, deferred=deferred))
            return
        card = with_id(tableau.at_hand(state, self.country), subject(option))
        spent = (*self.if_declined.spent, card)
        state.stack.append(_Chance(self.trigger, self.country.enemy, spent=spent))  # B84
        use_card(state, card, self.trigger)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if option.startswith("use "):
            return why_not_use(state, self.country, subject(option), self.trigger)
        if option == DEFER:
            return Refusal("B83", "no teammate can go before you now")
        return Refusal("B81", "you are asked for a reaction", "use a card that fits, or pass")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        others = []
        if DEFER in options:
            who = listed(each.short for each in self._could_go_first(state))
            others.append(
                Choice(
                    DEFER, f"Ask {who} first", detail="you are asked again, which others may see"
                )
            )
        return _reaction_prompt(state, self.country, self.trigger, self._cards(state), *others)


def trigger_asked(state: State, country: Country) -> Trigger:
    decision, _ = state.asked[country.seat]
    assert isinstance(decision, React | _UseOrHoldBack)
    return decision.trigger


def _reaction_prompt(
    state: State, country: Country, trigger: Trigger, cards: list[Card], *others: Choice
) -> Prompt:
    uses = (use_choice(state, card, trigger) for card in cards)
    return Prompt(
        Asking.REACT,
        f"{what_happened(trigger, country)} React?",
        (*uses, *others, Choice(PASS, "Do not react")),
        card=trigger.card.id if trigger.card else None,
        place=IDS[trigger.space] if trigger.space >= 0 else None,
        pool=ids(cards),
        idle=tuple(card.id for card in cards if _is_idle(state, card, trigger)),
    )


def use_choice(state: State, card: Card, trigger: Trigger) -> Choice:
    assert card.effect is not None
    use = Use(card, card.owner, trigger)
    does = card.does() if card.pick else card.effect.gist(state, use)
    warning = f"{card.name} would achieve nothing now" if is_futile(state, use) else ""
    price = f"; costs {card.price()}" if card.costs else ""
    return Choice(f"use {card.id}", card.name, card.id, warning=warning, detail=f"{does}{price}")


def _report_chance(state: State, country: Country, trigger: Trigger, spent: Pile) -> None:
    """Say whether, for all that others know, the country could be asked here."""
    suspects = _suspects(state, country, trigger)
    if not suspects:
        return
    cards = _might_use(state, country, trigger, spent, suspects)
    if not cards:
        state.emit(RuledOut)
        return
    kinds = {card.kind for card in cards if card.kind in unseen.FACE_DOWN}
    hidden = [card.id for card in tableau.on_table(state, country) if card.kind in kinds]
    if BOLSTER in kinds:
        hidden.append(HAND)
    face_up = tuple(card.id for card in cards if card.kind not in kinds)
    happened = what_happened(trigger, country)
    state.emit(MightReact, country.seat, happened, state.copy(), tuple(hidden), face_up)


def _might_use(
    state: State, country: Country, trigger: Trigger, spent: Pile, cards: list[Card]
) -> list[Card]:
    """Those that it could use, for all that others know."""
    if not cards:
        return []
    in_force = tableau.answering(state, trigger.window, trigger.cause)
    ready = unseen.could_have_ready(state, country)
    return [
        card
        for card in cards
        if card in (ready if card.kind in unseen.FACE_DOWN else in_force)
        and not card.automatic
        and card not in spent
        and _is_usable(state, card, trigger, lucky=True)
    ]


def _fitting(state: State, country: Country, trigger: Trigger) -> list[Card]:
    """Its cards that answer this trigger, less those that all can see to be out of play."""
    is_own = trigger.cause is country
    return [
        card
        for card in state.edition.waiting_for[country][trigger.window]
        if (is_own or not card.answers_only_you)
        and _could_be_at_hand(state, card)
        and _fits(state, card, trigger)
    ]


def _could_be_at_hand(state: State, card: Card) -> bool:
    if card.kind is RESPONSE:
        return bool(state.responses[card.owner])
    if card.kind is ARMAMENT:
        return bool(state.prelude.armaments[card.owner])
    return card.kind is not STATUS or card in state.statuses[card.owner]


def _suspects(state: State, country: Country, trigger: Trigger) -> list[Card]:
    """The cards that answer this trigger, and whose use could hang on a secret.

    A Status that all can judge is left out: being asked about it tells nothing.
    """
    prelude, hand = state.prelude, state.hands[country]
    hidden = state.edition.rules[country]
    kinds = [ARMAMENT, RULE]
    if state.responses[country]:
        kinds.append(RESPONSE)
    if trigger.window in state.edition.bolsters and (hand or state.bolsters[country]):
        kinds.append(BOLSTER)
    if RESPONSE in kinds or BOLSTER in kinds:
        hidden += state.responses[country] + state.bolsters[country] + hand
        hidden += state.decks[country] + state.discards[country]
    if prelude.armaments[country]:
        hidden += prelude.armaments[country] + prelude.discards[country]
    cards = [card for card in hidden if card.kind in kinds and _fits(state, card, trigger)]
    for card in state.statuses[country]:
        if card.automatic or not _fits(state, card, trigger):
            continue
        if (hand and any(cost.secret for cost in card.costs)) or (
            _is_usable(state, card, trigger, lucky=True)
            and not _is_usable(state, card, trigger, lucky=False)
        ):
            cards.append(card)
    return cards


def _is_usable(state: State, card: Card, trigger: Trigger, *, lucky: bool) -> bool:
    return obstacle(state, Use(card, card.owner, trigger, lucky=lucky)) is None


def _fits(state: State, card: Card, trigger: Trigger) -> bool:
    if card.when is None or trigger.window not in card.when.windows:
        return False
    return card.when.fits(state, Use(card, card.owner, trigger))
