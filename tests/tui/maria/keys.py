"""Playing Maria by keys: a bot advises, and the keys that a person would press carry it out."""

from random import Random

from engine.core.contract import Asking
from tests.engine.maria.shipped import TOWNS
from tui.games.maria.advanced.choosing import AtTheDisplay
from tui.games.maria.table import MariaTable
from tui.play.session import Mode


def moves(table, seat):
    return [option for mover, option in table.record().journal if mover == seat]


def select(player, piece):
    for _ in player.page.draft.movable:
        if player.page.draft.piece == piece:
            return
        player.press("tab")
    raise AssertionError(f"{piece} cannot be selected:\n{player.screen}")


def aim(player, city):
    """By its letter, or by find if it has none."""
    draft = player.page.draft
    if draft.aim == city:
        return
    if letter := draft.target_at(city).letter:
        player.press(letter)
    else:
        player.press("/", *TOWNS[city].name, "enter")


def _advice(table, seat, level):
    """The bot's options up to the end of the move, payment or share that it begins."""
    game, state, run = table.game, table.bot_task(seat).state, []
    asking = game.prompt(state, seat).asking
    left = game.prompt(state, seat).amount
    while True:
        run.append(table.scenario.bot(level)(game, state, seat, Random(0)))
        if asking is Asking.PAY:
            prompt = game.prompt(state, seat)
            left -= prompt.values[prompt.pool.index(run[-1].split()[1])]
        left -= asking is Asking.SHARE
        left *= asking is not Asking.PIECE  # In a Prelude it counts marches.
        game.apply(state, seat, run[-1])
        if not (left > 0 or (asking is Asking.PIECE and state.march)) or seat not in state.asked:
            return run


def _move(player, run):
    verb, _, piece = run[0].partition(" ")
    if verb == "done":
        player.press("p")
    elif verb == "reduce":
        player.press("x", "enter")
    elif verb == "reenter":
        player.press("B")
        _pick(player, run)
    else:
        select(player, piece)
        player.press(*">" * (verb == "march"))
        cities = [option.split()[1] for option in run if option.startswith("to ")]
        draft = player.page.draft
        paths = [route.path[1:] for route in draft.routes.get(cities[-1], ())]
        if tuple(cities) in paths:
            aim(player, cities[-1])
            player.press(*[str(paths.index(tuple(cities)) + 1)] * (len(paths) > 1))
        else:
            player.press("space")
            for city in cities:
                aim(player, city)
                player.press(*["space"] * draft.can_walk_on)
        player.press("enter")


def _pick(player, run):
    if run[0].startswith("recruit"):
        player.press("0", *["right"] * int(run[0].split()[1]), "enter")
        return
    if run[0] == "pass":
        player.press("p")
        return
    ids = [choice.id for choice in player.page.draft.prompt.choices]
    player.press(*["down"] * ids.index(run[0]), "enter")


def _place(player, run):
    if city := run[0].partition(" ")[2]:
        aim(player, city)
    player.press("enter" if city else "p")


def _play(player, run):
    if isinstance(player.page.draft_view, AtTheDisplay):
        draft = player.page.draft
        ids = [choice.id for choice in draft.prompt.choices]
        player.press(*["down"] * ((ids.index(run[0]) - draft.selected) % len(ids)), "enter")
        return
    _, card, value, *_ = *run[0].split(), "", ""
    if card:
        player.press(str(player.page.draft.cards.index(card) + 1)[-1])
        if value:
            player.press(*["up"] * 7, *["down"] * (8 - int(value)))
    player.press("enter" if card else "p")


def _prelude_turn(player, run):
    ids = [entry.choice and entry.choice.id for entry in player.page.decision.entries]
    if run[0] in ids:
        player.press(str(ids.index(run[0]) + 1), "enter")
    else:
        player.press("p" if run[0] == "done" else "x")
    if (decision := getattr(player.page, "decision", None)) and decision.stage.before:
        player.press("enter")


def _use(player, run):
    player.press("U")
    (_play if isinstance(player.page.draft_view, AtTheDisplay) else _pick)(player, run)


def _share(player, run):
    shares = player.page.draft.prompt.shares
    player.press(*(str(share.has + run.count(share.option)) for share in shares), "enter")


_BY_ASKING = {
    Asking.PIECE: _move,
    Asking.LIST: _pick,
    Asking.PLACE: _place,
    Asking.CARD: _play,
    Asking.SHARE: _share,
    Asking.PAY: lambda player, run: player.press("enter"),
}


def play_out(player, level="easy", look=lambda draft: None):
    for _ in range(3000):
        page = player.page
        if not isinstance(page, MariaTable):
            return
        if page.session.mode is not Mode.DECIDING:
            player.move_on()
        elif page.doubt:
            player.press("enter")
        else:
            draft = page.draft
            look(draft)
            if draft.seat in page.table.to_answer:  # Or the advice would be an answer.
                player.press("b", "2")
                continue
            run = _advice(page.table, draft.seat, level)
            if page.decision:
                _prelude_turn(player, run)
            elif run[0].startswith("use "):
                _use(player, run)
            else:
                _BY_ASKING[draft.prompt.asking](player, run)
    raise AssertionError(f"the game did not end:\n{player.screen}")
