"""The side panes: countries, cards on the table, the log and the opening hand."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from engine.core.contract import CardInfo, Seat
from engine.core.words import signed
from engine.prelude.state import AT_WAR
from engine.ww2.spaces import IDS, STRAITS
from engine.ww2.view import CountryView, Forces, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width, wrap
from tui.games.ww2.names import PIECE_LETTERS, SHORT_NAMES, TEAM_NAMES, colour, letter
from tui.widgets.log import draw_log, entry_row, tension_tag
from tui.widgets.presenter import Scene

Cards = Callable[[str], CardInfo]
Countries = tuple[tuple[Seat, CountryView], ...]

FACE_DOWN = "▒"

_COUNTRY_COLUMNS = 17

_WELCOME = (
    f"Each country plays one card a turn, until the tension reaches {AT_WAR}. "
    "Press ? to learn how in a minute."
)


def _spare(view: View, forces: Forces, gap: str) -> str:
    counts = forces.reserve_armies, forces.reserve_navies, forces.reserve_air_forces
    return gap.join(map(str, counts[: 2 + view.total_war]))


def countries_rows(view: View) -> list[Row]:
    prelude = view.phase == "prelude"
    heading = "          Prelude deck   spare" if prelude else "            hand deck  spare  ★"
    rows: list[Row] = [[(heading, "dim")]]
    for seat, forces in view.forces.items():
        country, spare = view.countries.get(seat), f"{_spare(view, forces, ' '):^5}"
        if prelude:
            counts = f"{country.prelude.deck_size if country else '':>10}    {spare}"
        else:
            cards = f"{country.hand_size:>4}{country.deck_size:>5}" if country else ""
            counts = f"{cards:9}  {spare}"
        income = "" if prelude else f" {signed(forces.income):>3}" + "!" * forces.home_occupied
        name, badge = f" {SHORT_NAMES[seat]:<8}", chip(PIECE_LETTERS[seat], colour(seat))
        rows.append([badge, (name + counts, "text"), (income, "bold text")])
    return rows


def draw_countries(box: Box, view: View) -> None:
    box.frame("Countries").write_rows(countries_rows(view))
    box.caption(box.height - 1, [], [("spare: armies, navies" + ", air" * view.total_war, "dim")])


def draw_countries_line(box: Box, view: View) -> None:
    """The same counts as `draw_countries`, in one line."""
    minors = joined(
        [letter(seat), (f" {signed(each.income)}", "bold text")]
        for seat, each in view.minors.items()
    )
    legend: Row = [("hand/deck spare ★", "dim")]
    room = box.width - len(view.countries) * _COUNTRY_COLUMNS
    last = first_that_fits(room, joined([minors, legend]), minors or legend)
    box.write_right(0, last)
    each = (box.width - width(last) - 1) // len(view.countries)
    for place, (seat, country) in enumerate(view.countries.items()):
        cards = f" {country.hand_size}/{country.deck_size}"
        spare = f" {_spare(view, country, '·')} "
        row = [letter(seat), (cards, "text"), (spare, "dim"), (signed(country.income), "bold text")]
        box.write(place * each, 0, row)


def draw_straits_line(box: Box, view: View) -> None:
    holders = {
        team: [strait.name for strait in STRAITS if view.straits[IDS[strait.anchor]] == team]
        for team in TEAM_NAMES
    }
    holders["axis"] += view.crossings
    parts = [
        [(f"Open to the {TEAM_NAMES[team]}: ", team), (", ".join(names), "dim")]
        for team, names in holders.items()
        if names
    ]
    box.write(0, 0, joined(parts, "   "))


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
    countries: Countries, cards: Cards, named: Callable[[Seat], bool], own: Seat | None = None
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
        names = joined(parts, ", ") or [(f"{len(up)} up", "text")] * bool(up)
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


def draw_table(box: Box, scene: Scene[View], cards: Cards) -> None:
    """In as much detail as there is room for."""
    box.on_click(scene.open_details)
    bolsters = any(country.bolsters for country in scene.view.countries.values())
    kinds = ("Arm.", "Resp.", "Bolster") if bolsters else ("Armament", "Response")
    legend = " ".join(f"{FACE_DOWN}{kind[0].lower()} {kind}" for kind in kinds)
    inside = box.frame("Table", [(legend, "dim")])
    countries = tuple(scene.view.countries.items())
    rows = _table_rows(countries, scene.seat, cards, inside.width, inside.height)
    inside.write_rows(rows or [[("No card has been laid yet.", "dim")]])


@lru_cache(maxsize=128)
def _table_rows(
    countries: Countries, seat: Seat | None, cards: Cards, columns: int, height: int
) -> list[Row]:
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


def _nothing_yet(scene: Scene[View]) -> bool:
    return scene.view.phase == "prelude" and not any(entry.action.seat for entry in scene.log)


def draw_log_pane(box: Box, scene: Scene[View], *, joined_above: bool) -> None:
    box.on_click(scene.open_log)
    news = sum(entry.number >= scene.new_since and bool(entry.action.seat) for entry in scene.log)
    inside = box.frame("Log", [("•", "warn"), (f" {news} new", "dim")] if news else ())
    if joined_above:
        box.write(0, 0, [("├", "line")])
        box.write_right(0, [("┤", "line")])
    if _nothing_yet(scene):
        inside.write_rows(wrap([(_WELCOME, "text")], inside.width))
    else:
        draw_log(inside, scene.log, letter, scene.new_since)


def draw_status_line(box: Box, scene: Scene[View]) -> None:
    """On a narrow screen: the last entry of the log, and the way to the rest."""
    view = scene.view
    news = sum(entry.number >= scene.new_since and bool(entry.action.seat) for entry in scene.log)
    laid = sum(
        len(face_up(country)) + sum(face_down(country).values())
        for country in view.countries.values()
    )
    table = "opening hand" if view.phase == "prelude" and not laid else f"table {laid}"
    log: Row = [("n", "bold text"), (f" log, {news} new" if news else " log", "dim")]
    middle = box.write_right(0, log, 1)
    end = box.write_right(0, [("o", "bold text"), (f" {table}  ", "dim")], box.width - middle)
    box.part(end, 0).on_click(scene.open_details)
    box.part(middle, 0).on_click(scene.open_log)
    if scene.gives_tips and _nothing_yet(scene):
        box.write(1, 0, [("Press ? for how a turn goes.", "text")])
    elif scene.log:
        entry = scene.log[-1]
        tag = [] if entry.action.tension is None else [(" ", ""), tension_tag(entry.action.tension)]
        room = end - 2 - width(tag)
        box.write(0, 0, entry_row(entry, letter, entry.number >= scene.new_since, room) + tag)


def _opening_hand(scene: Scene[View], cards: Cards) -> list[tuple[CardInfo, str]]:
    """Each card once, with its number of copies in words."""
    secrets = scene.view.countries[scene.seat].secrets if scene.seat else None
    counts = Counter(secrets.hand if secrets else ())
    return [(cards(card), f" ×{count}" * (count > 1)) for card, count in counts.items()]


def draw_opening_hand_line(box: Box, scene: Scene[View], cards: Cards) -> None:
    hand = _opening_hand(scene, cards)
    if not hand:
        return
    box.on_click(scene.open_details)

    def row(shown: int) -> Row:
        names = [[(card.name + copies, "text")] for card, copies in hand[:shown]]
        more = [("o", "bold text"), (f" {len(hand) - shown} more", "dim")] * (shown < len(hand))
        return [("Opening hand  ", "dim"), *joined([*names, more], " · ")]

    box.write(0, 0, first_that_fits(box.width, *map(row, range(len(hand), 0, -1))))


def draw_opening_hand(box: Box, scene: Scene[View], cards: Cards) -> None:
    box.on_click(scene.open_details)
    inside = box.frame("Opening hand", [("set aside for the war; o for all of it", "dim")])
    hand = _opening_hand(scene, cards)
    rows: list[Row] = [
        [(card.name + copies, "bold text"), (f"  {card.text}", "dim")] for card, copies in hand
    ]
    basics = [row[:1] for row, (card, _) in zip(rows, hand, strict=True) if card.kind == "basic"]
    inside.write_rows([joined(basics, " · ")] * bool(basics) + rows[len(basics) :])
