"""How a game of Maria stands, in words: the tracks, and who is near to winning."""

from collections.abc import Callable, Iterator

from engine.core.words import counted, listed
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import FACES
from engine.maria.politics.bidding import ANY_SUIT
from engine.maria.queries import diplomacy
from engine.maria.queries.standing import nearest_to_winning
from engine.maria.road_to_war.course import next_crisis
from engine.maria.road_to_war.view import RoadView
from engine.maria.view import View
from engine.prelude.state import AT_WAR
from tui.drawing.text import Row
from tui.games.maria.advanced import victory
from tui.games.maria.advanced.situation import standing_sentences
from tui.games.maria.advanced.tracks import NO_FURTHER
from tui.games.maria.names import NAMES, towns
from tui.games.maria.texts import goal_words
from tui.games.maria.top import stage_name
from tui.plain.speech import sentence, sentences


def in_prelude(view: View) -> bool:
    return isinstance(view, RoadView) and view.stage == "prelude"


def moment(view: View) -> str:
    if isinstance(view, RoadView) and in_prelude(view):
        return f"Tension {view.tension} of {AT_WAR}."
    if view.stage == "setup":
        return "Set-up."
    phase = f", {view.phase}" if view.phase else ""
    return f"Turn {view.turn} of {view.turns}: {stage_name(view)}{phase}."


def _ahead(view: View) -> Iterator[str]:
    if not (isinstance(view, RoadView) and in_prelude(view)):
        yield f"The year is {view.year}"
        return
    level = next_crisis(view.edition, view.crisis)
    yield f"A Crisis comes at {level}, and the war at {AT_WAR}" if level else f"War is at {AT_WAR}"
    if view.magazines:
        cards = listed((FACES[card].name for card in view.magazines.values()), "or")
        yield f"A general who marches takes the card of his suit from the magazines: {cards}"


def tracks(view: View) -> Iterator[str]:
    yield sentences(moment(view), *_ahead(view))
    if not isinstance(view, AdvancedView):
        return
    for marker in diplomacy.markers(view):
        yield sentences(
            f"{marker.name} track, box {marker.at} of {marker.boxes}: {marker.now}",
            f"One left: {marker.left or NO_FURTHER}",
            f"One right: {marker.right or NO_FURTHER}",
        )
    yield from _politics(view)
    if not in_prelude(view):
        yield from map(sentence, standing_sentences(view, ()))


def _politics(view: AdvancedView) -> Iterator[str]:
    politics = view.politics
    for card in politics.offered:
        pickers = listed(NAMES[power] for power in card.pickers)
        yield sentences(f"On offer to {pickers}: {card.name}", *card.instructions)
    if politics.offered and politics.trump:
        yield f"Trump is {'any suit' if politics.trump == ANY_SUIT else politics.trump}."
    for power, bidder in politics.bidders.items():
        if bidder.saved:
            cards = listed(FACES[card].name for card in bidder.saved)
            yield f"{NAMES[power]} has influence {bidder.influence}: {cards}."


def score(view: View, words: Callable[[Row], str]) -> Iterator[str]:
    yield goal_words(view).replace("**", "")
    for power, target in view.targets.items():
        held = (
            c for c, each in view.fortresses.items() if each.marker and each.controller == power
        )
        yield sentences(
            f"{NAMES[power]} has {target.markers} of {target.needed}", towns(view, held)
        )
    if not isinstance(view, AdvancedView):
        return
    yield sentence(nearest_to_winning(view))
    rows = victory.pool_rows(view)
    for (power, pool), placed in zip(view.pools.items(), rows[1::2], strict=True):
        left = f"{NAMES[power]}: {counted(pool.left, 'marker')} left of {pool.size}"
        yield sentences(left, words(placed))
    yield f"If no pool is emptied, the lowest sum of four winters wins: now {NAMES[view.leader]}."
    college = view.college
    if college.emperor:
        yield f"The Emperor is {college.candidates[college.emperor]}."
    else:
        votes = ", ".join(f"{NAMES[power]} {count}" for power, count in college.votes.items())
        due = "The election ends this turn" if college.due else ""
        yield sentences(f"Votes for Emperor: {votes}; {college.needed} elect", due)
    yield from (sentences(words(row)) for row in victory.college_rows(view)[1:])
