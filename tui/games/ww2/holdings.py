"""What each country holds and has laid on the table, as rows of text."""

from collections import Counter
from collections.abc import Callable

from engine.core.contract import CardInfo, Seat
from engine.core.words import signed
from engine.ww2.view import CountryView, Forces, View
from tui.drawing.text import Row, chip, joined, width, wrap
from tui.games.ww2.names import PIECE_LETTERS, SHORT_NAMES, colour, letter

Cards = Callable[[str], CardInfo]
BySeat = tuple[tuple[Seat, CountryView], ...]
Opening = tuple[tuple[CardInfo, int], ...]  # Each card once, with its number of copies.

FACE_DOWN = "▒"


def spare_pieces(view: View, forces: Forces, gap: str) -> str:
    counts = forces.reserve_armies, forces.reserve_navies, forces.reserve_air_forces
    return gap.join(map(str, counts if view.total_war else counts[:2]))


def countries_rows(view: View) -> list[Row]:
    prelude = view.phase == "prelude"
    heading = "          Prelude deck   spare" if prelude else "            hand deck  spare  ★"
    rows: list[Row] = [[(heading, "dim")]]
    for seat, forces in view.forces.items():
        country, spare = view.countries.get(seat), f"{spare_pieces(view, forces, ' '):^5}"
        if prelude:
            counts = f"{country.prelude.deck_size if country else '':>10}    {spare}"
        else:
            cards = f"{country.hand_size:>4}{country.deck_size:>5}" if country else ""
            counts = f"{cards:9}  {spare}"
        income = (
            "" if prelude else f" {signed(forces.income):>3}{'!' if forces.home_occupied else ''}"
        )
        name, badge = f" {SHORT_NAMES[seat]:<8}", chip(PIECE_LETTERS[seat], colour(seat))
        rows.append([badge, (name + counts, "text"), (income, "bold text")])
    return rows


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


def _backs(seat: Seat, country: CountryView) -> Row:
    counts = face_down(country).items()
    return joined(([(f"{FACE_DOWN}{count}{kind[0].lower()}", seat)] for kind, count in counts), " ")


def own_face_down(country: CountryView) -> tuple[str, ...]:
    prelude, secrets = country.prelude.secrets, country.secrets
    return prelude.armaments + secrets.responses + secrets.bolsters if secrets and prelude else ()


def _laid(
    countries: BySeat, cards: Cards, named: Callable[[Seat], bool], own: Seat | None = None
) -> list[Row]:
    """One row for each country that has cards on the table."""
    rows = []
    for seat, country in countries:
        up = face_up(country)
        parts = [[(cards(card).name, "text")] for card in up] if named(seat) else []
        if seat == own:
            parts += [
                [(FACE_DOWN, seat), (cards(card).name, "dim")] for card in own_face_down(country)
            ]
        names = joined(parts, ", ") or ([(f"{len(up)} up", "text")] if up else [])
        if laid := joined([names, _backs(seat, country) if seat != own else []], " "):
            rows.append([letter(seat), (" ", ""), *laid])
    return rows


def _packed(rows: list[Row], columns: int) -> list[Row]:
    lines: list[Row] = []
    for row in rows:
        if lines and width(lines[-1]) + 2 + width(row) <= columns:
            lines[-1] = joined([lines[-1], row])
        else:
            lines += wrap(row, columns, 2)
    return lines


def table_rows(
    countries: BySeat, seat: Seat | None, cards: Cards, columns: int, height: int
) -> list[Row]:
    """In as much detail as there is room for."""
    full = _laid(countries, cards, lambda _: True, seat)
    forms = (
        full,
        _laid(countries, cards, lambda _: True),
        _laid(countries, cards, lambda each: each == seat, seat),
        _laid(countries, cards, lambda each: each == seat),
        _laid(countries, cards, lambda _: False),
        [_counted(each, country) for each, country in countries],
    )
    rows = [line for row in full for line in wrap(row, columns, 2)]
    for form in forms:
        if len(rows) <= height:
            break
        rows = _packed(form, columns)
    return rows


def _counted(seat: Seat, country: CountryView) -> Row:
    down = sum(face_down(country).values())
    return [letter(seat), (f" {len(face_up(country))} up ", "text"), (f"{FACE_DOWN}{down}", seat)]


def opening_hand(view: View, seat: Seat | None, cards: Cards) -> Opening:
    secrets = view.countries[seat].secrets if seat and view.phase == "prelude" else None
    counts = Counter(secrets.hand if secrets else ())
    return tuple((cards(card), copies) for card, copies in counts.items())
