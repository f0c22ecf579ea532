"""What was assumed for the keys that a typed position leaves out. It names no card."""

from engine.core.fields import Fields
from engine.core.positions import for_whom, left_out
from engine.core.words import counted
from engine.ww2.countries import COUNTRIES, GERMANY, Country, Team
from engine.ww2.state import Phase, State


def assumed(state: State, fields: Fields, tables: dict[Country, Fields]) -> list[str]:
    words = []
    if state.phase is Phase.PRELUDE:
        words += left_out(fields, phase="the Prelude", tension="tension 0")
    elif state.phase is Phase.WAR:
        words += left_out(fields, round="round 1 of the war")
    if state.phase is not Phase.OPENING:
        words += left_out(fields, turn=f"{GERMANY.title} to play")
    score = fields.table("score", [team.id for team in Team])
    words += left_out(score, axis="Axis score 0", allies="Allied score 0")
    seated, minors = dict[str, list[str]](), list[str]()
    for country, table in tables.items():
        name, pieces = country.short.removeprefix("the "), _pieces(state, country, table)
        if country in COUNTRIES:
            seated[name] = pieces + _cards(state, country, table)
        elif pieces:
            minors.append(f"for {name}: {', '.join(pieces)}")
    return words + for_whom(seated) + minors


def _pieces(state: State, country: Country, table: Fields) -> list[str]:
    air = left_out(table, air_forces="no air force") if state.edition.total_war else []
    if "pieces" in table:
        return air
    army = "an army at home" if state.board.has(country, country.home) else "no army"
    navy = "no navy" if state.edition.atlas.counts[country].navies else ""
    return left_out(table, armies=army, navies=navy) + air


def _cards(state: State, country: Country, table: Fields) -> list[str]:
    words = left_out(
        table,
        hand=f"{counted(len(state.hands[country]), 'random card')} in hand",
        table="no Status",
        responses="no Responses",
        armaments="no Armaments" if any(state.prelude.discards + state.prelude.decks) else "",
        deck="the other cards in the deck",
        discards="the other cards discarded" if "deck" in table else "no discards",
    )
    if state.phase is Phase.PRELUDE:
        prelude = state.prelude
        words += left_out(
            table,
            prelude_hand=f"{counted(len(prelude.hands[country]), 'random Prelude card')} in hand",
            prelude_deck="the others in the Prelude deck",
            prelude_discards=counted(len(prelude.discards[country]), "Prelude discard"),
        )
    return words
