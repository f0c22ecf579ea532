"""What each country holds and has laid on the table."""

from collections import Counter
from collections.abc import Callable

from engine.core.contract import CardInfo, Seat
from engine.ww2.view import CountryView, View

Cards = Callable[[str], CardInfo]
Opening = tuple[tuple[CardInfo, int], ...]  # Each card once, with its number of copies.

FACE_DOWN = "▒"


def face_up(country: CountryView) -> tuple[str, ...]:
    return country.prelude.face_up + country.statuses


def face_down(country: CountryView) -> dict[str, int]:
    """Each kind is counted apart (B96, P43)."""
    counts = {
        "Armament": country.prelude.armaments,
        "Response": country.responses,
        "Bolster": country.bolsters,
    }
    return {kind: count for kind, count in counts.items() if count}


def own_face_down(country: CountryView) -> tuple[str, ...]:
    prelude, secrets = country.prelude.secrets, country.secrets
    return prelude.armaments + secrets.responses + secrets.bolsters if secrets and prelude else ()


def opening_hand(view: View, seat: Seat | None, cards: Cards) -> Opening:
    secrets = view.countries[seat].secrets if seat and view.phase == "prelude" else None
    counts = Counter(secrets.hand if secrets else ())
    return tuple((cards(card), copies) for card, copies in counts.items())
