"""WW2's questions, and the engine's answers."""

import re

from engine.core.contract import Asking
from engine.core.deeds import Deed
from engine.ww2.countries import BY_SEAT
from engine.ww2.spaces import NAMES, SPACE, space_ids
from tools.glance.moments import told

SCENARIO = "ww2"
SEATS = "germany", "ussr", "japan", "uk", "italy", "us"
_NEARLY_EMPTY = 5
_LOOK_BACK = 60  # Events: the card behind a loss may have been played before my last decision.
_NAME_SHOWN = 12  # A narrow hand may cut a name after so many letters.

QUESTIONS = f"""\
## WW2

You play one country, and are about to play a card. One card is selected.

1. Which pieces did your team lose since your last decision? For each: whose, in which space, and
   to which card (or to lack of supply).
2. Which Status cards has each of the six countries on the table, by name?
3. Which spaces can the selected card reach, and which countries have a piece in each? A space
   where it would achieve nothing may be left out.
4. At which of those spaces would the play change what a team earns each round, for which team, and
   by how much? Nobody reacts.
5. Which stars would pay your country nothing even with its army on them, because of a card or
   because an enemy holds its home?
6. Which countries have {_NEARLY_EMPTY} cards or fewer in their deck? If none, which has the fewest?
7. Name each card in your hand with its kind: basic, Event, Economic Warfare, Status or Response.
   A card such as Build Army is basic, or a kind of its own.
"""


def person(seat):
    return (seat,)


def begins_the_news(table, seat):
    return True


def _cards_with_targets(table, seat):
    """Each card that asks for one of several spaces and no more, with those choices."""
    prompt = table.prompt(seat)
    beginnings = [table.game.card(card).name[:_NAME_SHOWN] for card in set(prompt.pool)]
    for play in prompt.choices:
        if not play.id.startswith("play ") or play.warning:
            continue
        if beginnings.count(table.game.card(play.card).name[:_NAME_SHOWN]) > 1:
            continue
        asked = table.preview(seat, [play.id]).prompt
        if asked and asked.asking is Asking.PLACE:
            targets = [choice for choice in asked.choices if choice.place]
            sequels = (table.preview(seat, [play.id, each.id]).prompt for each in targets)
            if targets and not any(each and each.asking is Asking.PLACE for each in sequels):
                yield play, targets


def fits(table, seat):
    if table.is_reaction or table.prompt(seat).asking is not Asking.CARD:
        return False
    return table.view().step == "play" and any(_cards_with_targets(table, seat))


def has_news(table, seat, since):
    return any(_losses(table, seat, since))


def examine(table, seat, since, rng):
    view, game = table.view([seat]), table.game
    hand, cards = view.countries[seat].secrets.hand, list(_cards_with_targets(table, seat))
    paying = [card for card in cards if any(_gains(table, seat, *card))]
    play, targets = rng.choice(paying or cards)
    statuses = {
        game.seat_names[country]: ", ".join(game.card(card).name for card in cards.statuses)
        for country, cards in view.countries.items()
    }
    answers = (
        list(_losses(table, seat, since)),
        [f"{country}: {cards or 'none'}" for country, cards in statuses.items()],
        [_holders(game, view, target) for target in targets],
        list(_gains(table, seat, play, targets)),
        _barren_stars(table, seat),
        _thin_decks(game, view),
        [f"{card.name}: {card.kind}" for card in map(game.card, hand)],
    )
    name = game.card(play.card).name
    return (name, str(hand.index(play.card) + 1)), name, answers


def select(window, card, place):
    """By the number that stands before its name, or else by its place in the hand."""
    name = re.escape(card[:_NAME_SHOWN])
    window.wait_for(name)
    numbers = re.findall(rf"(?<![\w/+-])(\d)[^\w\n]{{1,4}}{name}", window.text)
    window.press(numbers[0] if numbers and place not in numbers else place)


def _name(space):
    return NAMES[SPACE[space]]


def _losses(table, seat, since):
    """Each with the latest cards before it, since a reaction may come between cause and loss."""
    countries, cards = table.view().countries, []
    own = {each for each in countries if countries[each].team == countries[seat].team}
    for line in table.log([seat], max(0, since - _LOOK_BACK)):
        if line.kind is Deed.PLAY:
            cards = [told(table, line)]
        elif line.kind is Deed.USE:
            cards.append(told(table, line))
        elif line.kind is Deed.LOSE_PIECE and line.number >= since and line.seat in own:
            yield f"{told(table, line)} ({line.rule}; it follows: {', then '.join(cards[-2:])})"


def _holders(game, view, target):
    there = [
        game.seat_names[country]
        for country, forces in view.countries.items()
        if target.place in forces.armies + forces.navies
    ]
    idle = " (achieves nothing)" if target.warning else ""
    return f"{_name(target.place)}: {', '.join(there) or 'empty'}{idle}"


def _income(view, team):
    return sum(forces.income for forces in view.countries.values() if forces.team == team)


def _gains(table, seat, play, targets):
    before = table.view([seat])
    for target in targets:
        after = table.preview(seat, [play.id, target.id]).view
        changes = {team: _income(after, team) - _income(before, team) for team in before.score}
        if words := [f"{team.title()} {by:+}" for team, by in changes.items() if by]:
            yield f"{_name(target.place)}: {', '.join(words)}"


def _barren_stars(table, seat):
    view = table.view()
    if view.countries[seat].home_occupied:
        return ["All: an enemy holds your home."]
    # No view says whose a star is, though only cards that lie face up decide that.
    paying = space_ids(table._history.state.board.geography.stars[BY_SEAT[seat]])
    return [
        _name(each)
        for each in sorted({*space_ids(view.edition.atlas.stars), *view.supply_spaces} - {*paying})
    ]


def _thin_decks(game, view):
    decks = {game.seat_names[seat]: each.deck_size for seat, each in view.countries.items()}
    limit = max(_NEARLY_EMPTY, min(decks.values()))
    thin = [f"{country}: {size}" for country, size in decks.items() if size <= limit]
    return thin if limit == _NEARLY_EMPTY else [f"None. Fewest: {', '.join(thin)}"]
