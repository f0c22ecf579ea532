"""What is about to befall a player, in words that the screens and plain text share."""

from collections.abc import Collection, Iterable

from engine.core.contract import Seat
from engine.core.words import counted, listed
from engine.maria.cards import SUITS
from engine.maria.powers import POWER_BY_ID
from engine.maria.queries import coming, threats
from engine.maria.queries.coming import Attack, Hunger
from engine.maria.queries.threats import WinningThreat
from engine.maria.view import View


def _named(view: View, pieces: Iterable[str]) -> str:
    return listed(view.pieces[each].name for each in pieces)


def threat_words(view: View, threat: WinningThreat) -> str:
    cities = listed(view.edition.board.town(city).short for city in threat.cities)
    return f"{POWER_BY_ID[threat.power].noun} could win the game by taking {cities}"


def fallen_words(view: View, generals: Iterable[str]) -> str:
    return f"{_named(view, generals)} would be eliminated"


def _attack_words(view: View, attack: Attack) -> str:
    sides = f"{_named(view, attack.generals)} must attack {_named(view, attack.against)}"
    words = f"{sides} in {SUITS[attack.suit]}"
    if attack.held is None:
        return words
    reserves = f", and {counted(attack.reserves, 'Reserve')}" if attack.reserves else ""
    return f"{words} (you hold {attack.held or 'none'}{reserves})"


def hunger_words(view: View, hunger: Hunger) -> str:
    who = "" if hunger.fallen == hunger.generals else f"{_named(view, hunger.fallen)} would "
    end = f", and {who}be eliminated" if hunger.fallen else ""
    power = POWER_BY_ID[view.pieces[hunger.generals[0]].power]
    loss = f"{counted(hunger.loss, 'troop')} in the next {power.adjective} supply phase"
    return f"{_named(view, hunger.generals)}, cut off, would lose {loss}{end}"


def own_hunger(view: View, seats: Collection[Seat]) -> list[str]:
    return [
        hunger_words(view, each)
        for each in coming.hunger(view)
        if view.powers[view.pieces[each.generals[0]].power].seat in seats
    ]


def on_ending_moves(view: View, seats: Collection[Seat]) -> list[str]:
    """Worst first."""
    threat = threats.winning_threat(view, seats)
    return [
        *([threat_words(view, threat)] if threat else []),
        *(_attack_words(view, each) for each in coming.attacks(view, seats)),
        *own_hunger(view, seats),
    ]
