"""What the wars show, in sentences for screens and plain text alike."""

from collections.abc import Sequence
from statistics import median_low
from typing import Any

from engine.core.contract import Game
from engine.core.words import capital, counted, listed, phrase, plural, stopped
from engine.wars.ledger import Firing, Gain, Hindrance
from engine.wars.tally import CardTally, interval, mean_gains, usual_place
from engine.wars.war import War

NO_CARDS = "You took no Armament or pact into the war."

_WORTH_A_WORD = 0.2  # A smaller gain is left out beside a large one.
_GAINS = {
    Gain.REMOVED: ("removed {}", "enemy piece"),
    Gain.PLACED: ("placed {}", "piece"),
    Gain.REBUILT: ("rebuilt {}", "standing piece"),
    Gain.SAVED: ("saved {}", "piece"),
    Gain.TROOPS: ("raised {}", "troop"),
    Gain.BATTLES_WON: ("won {}", "battle"),
    Gain.LOSS: ("held the loss to {}", "troop"),
    Gain.MARCHED: ("allowed a march of {}", "city"),
    Gain.PICKED: ("won {}", "Political Card"),
    Gain.CANCELLED: ("cancelled {}", "enemy card"),
    Gain.CARDS: ("cost the enemy {}", "card"),
    Gain.DRAWN: ("drew {}", "card"),
    Gain.POINTS: ("scored {}", "point"),
    Gain.INCOME: ("gained {} a round", "point"),
}
_HINDRANCES = {
    Hindrance.NO_MOMENT: "its moment never came",
    Hindrance.NO_CHANCE: "there was never a chance to use it",
    Hindrance.UNMET: "its condition did not hold",
    Hindrance.POINTLESS: "it would have had no effect",
    Hindrance.UNPAYABLE: "there were no cards to pay for it",
    Hindrance.DECLINED: "your bot had the chance, but let it pass",
    Hindrance.LOST: "it was lost from the table",
    Hindrance.CANCELLED: "the enemy cancelled it",
}


def likely_share(won: int, wars: int) -> str:
    low, high = interval(won, wars)
    return f"{low:.0%} to {high:.0%}"


def _deeds(game: Game[Any, Any], firings: Sequence[Firing]) -> str:
    """What a use did, on average."""
    deeds = []
    means, place = mean_gains(firings), usual_place(firings)
    most = max(means.values())
    for gain, (wording, noun) in _GAINS.items():
        if (mean := round(means[gain], 1)) <= 0 or mean < _WORTH_A_WORD * min(1, most):
            continue
        if gain is Gain.BATTLES_WON:
            amount = "the battle" if mean == 1 else f"{means[gain]:.0%} of those battles"
        else:
            amount = f"{mean:g} {noun if mean == 1 else plural(noun)}"
        deeds.append(wording.format(amount))
    if deeds and place:
        always = all(each.place in (place, None) for each in firings)
        where = f"in {game.place_name(place, in_sentence=True)}"
        where = f"to {game.place_name(place)}" if means[Gain.MARCHED] else where
        deeds[0] += f" {where}" if always else f" (mostly {where})"
    return listed(deeds)


def card_words(game: Game[Any, Any], card: CardTally) -> str:
    """When it was used and what that brought, and what else kept it on the table."""
    rounds, firings, hindrances = card.first_rounds, card.firings, card.hindrances
    why = ""
    for hindrance, wars in hindrances.most_common(1):
        if hindrance is Hindrance.STANDING:
            return "It needs no use: it is in force while it lies on the table."
        some = "mostly," if 2 * wars > hindrances.total() else "often,"
        why = phrase("" if wars == hindrances.total() else some, _HINDRANCES[hindrance])
    if not rounds:
        return why and f"Never used: {why}."
    when = f"{game.round_noun} {median_low(rounds)}"
    when = f"Always in {when}" if min(rounds) == max(rounds) else f"Usually in {when}"
    if not rounds[1:]:
        when = f"Once, in {game.round_noun} {rounds[0]}"
    deeds = _deeds(game, firings)
    if len(firings) > len(rounds):
        times = f"{round(len(firings) / len(rounds), 1):g} times a war"
        when = f"From about {game.round_noun} {median_low(rounds)}, {times}"
        deeds = deeds and f"{deeds} each time"
    unused = why and f"Unused in {counted(hindrances.total(), 'war')}: {why}."
    return phrase(f"{when}: {deeds}." if deeds else f"{when}.", unused)


def outcome_words(war: War) -> str:
    return stopped(capital(war.result.reason))


def uses_in(game: Game[Any, Any], war: War) -> list[tuple[int, str, str]]:
    """For each card that was used: the round of its first use, its name, and what it did."""
    found = []
    for laid, fate in war.fates.items():
        if firings := fate.firings:
            did = _deeds(game, firings[:1]) or "was used"
            more = f", and was used {counted(len(firings) - 1, 'more time')}" if firings[1:] else ""
            name = game.card(laid.card).name
            found.append((firings[0].began, (firings[0].round, name, f"{did}{more}")))
    return [use for _, use in sorted(found)]
