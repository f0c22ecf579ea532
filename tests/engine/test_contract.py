"""What every scenario promises, with each of its options. Nothing here knows any one game."""

import os
import pickle
import re
import subprocess
import sys
import tomllib
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
import tomli_w

from engine.core.contract import Asking
from engine.core.events import tell_all
from engine.scenarios import RANDOM, SCENARIOS
from engine.study import Study
from engine.table import Table

SEEDS = range(2)
LONGEST_GAME = 20_000
NONSENSE = ("", " ", "play", "play ", "use", "space nowhere", "lift", "a b c", "PASS", "[/]", "é\n")


@dataclass(frozen=True)
class Variant:
    name: str
    options: tuple[str, ...]

    def __str__(self):
        return "+".join((self.name, *self.options))

    @property
    def game(self):
        return SCENARIOS[self.name].game

    def table(self, seed, level=RANDOM):
        return Table.new(self.name, {"all": level}, options=self.options, seed=seed)


VARIANTS = [
    Variant(name, options)
    for name, scenario in SCENARIOS.items()
    for options in [(), *((option,) for option in scenario.options)]
]
EFFORT = 0.02  # Of `hard` and of hints.
LEVELS = [(variant, level) for variant in VARIANTS for level in SCENARIOS[variant.name].levels]
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
every_level = pytest.mark.parametrize(("variant", "level"), LEVELS, ids=str)


@dataclass(frozen=True)
class Move:
    """One decision of a random game. Tests share these, so none may change a state."""

    state: object
    seat: str
    option: str
    events: list
    after: object


def random_move(game, state, rng):
    seat = rng.choice(game.to_act(state))
    return seat, rng.choice(game.options(state, seat))


@cache
def random_game(variant, seed):
    game, rng, moves = variant.game, Random(seed), []
    state = game.setup(variant.options, seed)
    while game.to_act(state) and len(moves) < LONGEST_GAME:
        seat, option = random_move(game, state, rng)
        after, events = game.copy(state), []
        game.apply(after, seat, option, events)
        moves.append(Move(state, seat, option, events, after))
        state = after
    return moves


def all_moves(variant):
    return [move for seed in SEEDS for move in random_game(variant, seed)]


def some_moves(variant, count):
    """A sample in which rare kinds of decision are as likely as common ones."""
    game, rng, kinds = variant.game, Random(0), {}
    for move in all_moves(variant):
        verbs = {option.partition(" ")[0] for option in game.options(move.state, move.seat)}
        kinds.setdefault((game.is_reaction(move.state), *sorted(verbs)), []).append(move)
    ranked = [pair for each in kinds.values() for pair in enumerate(rng.sample(each, len(each)))]
    return [move for _, move in sorted(ranked, key=lambda pair: pair[0])[:count]]


def player_of(game, state, seat):
    return next(seats for seats in game.players(state) if seat in seats)


def everything(game, state):
    """All that the contract tells of a state, to every seat together."""
    asked = {seat: game.options(state, seat) for seat in game.to_act(state)}
    return game.view(state, game.seats), asked, game.result(state)


def future(game, state, moves=40, events=None):
    """Where the same random play leads from here. It shows up what no view shows."""
    state, rng, taken = game.copy(state), Random(0), []
    while game.to_act(state) and len(taken) < moves:
        taken.append(random_move(game, state, rng))
        game.apply(state, *taken[-1], events)
    return taken, everything(game, state)


# The course of a game


@every_variant
def test_random_games_end_with_a_result(variant):
    game = variant.game
    for seed in range(12):
        state, rng = game.setup(variant.options, seed), Random(seed)
        for _ in range(LONGEST_GAME):
            if game.result(state):
                break
            game.apply(state, *random_move(game, state, rng))

        assert game.to_act(state) == ()
        assert game.result(state).winner in (*game.sides, None)
        assert game.result(state).reason
        assert game.progress(state)


@every_variant
def test_whoever_must_decide_has_distinct_options_and_a_prompt_for_them(variant):
    game = variant.game
    for move in all_moves(variant):
        assert game.result(move.state) is None
        for seat in game.seats:
            options = game.options(move.state, seat)
            assert bool(options) == (seat in game.to_act(move.state))
            if not options:
                continue
            prompt = game.prompt(move.state, seat)
            assert len(set(options)) == len(options)
            assert sorted(choice.id for choice in prompt.choices) == sorted(options)
            assert prompt.text
            assert all(choice.label for choice in prompt.choices)
            for card in (prompt.card, *(choice.card for choice in prompt.choices)):
                assert card is None or game.card(card).id == card
            if prompt.asking is Asking.MARK:
                assert 0 <= prompt.least <= prompt.most <= len(prompt.pool)


@every_variant
def test_an_option_is_refused_with_a_reason_exactly_when_it_is_not_listed(variant):
    """Free actions are allowed though unlisted, but they are never listed anywhere."""
    game, rng = variant.game, Random(0)
    seen = sorted({each for m in all_moves(variant) for each in game.options(m.state, m.seat)})
    for move in some_moves(variant, 120):
        for seat in (move.seat, rng.choice(game.seats)):
            listed = game.options(move.state, seat)
            mistyped = [typo for each in listed for typo in (f"{each} ", f" {each}", each[:-1])]
            for option in (*listed, *mistyped, *rng.sample(seen, min(60, len(seen))), *NONSENSE):
                refusal = game.why_not(move.state, seat, option)
                assert (refusal is None) == (option in listed), option
                assert refusal is None or (refusal.reason and "{" not in refusal.reason)


@every_variant
def test_nothing_can_be_chosen_once_the_game_is_over(variant):
    last = random_game(variant, 0)[-1]

    assert variant.game.why_not(last.after, last.seat, last.option)


@every_variant
def test_cards_and_pieces_are_conserved(variant):
    game = variant.game
    at_set_up = game.inventory(game.setup(variant.options, 0))
    assert at_set_up
    for move in all_moves(variant):
        assert game.inventory(move.after) == at_set_up, move.option


@every_variant
def test_a_copy_is_complete_and_independent(variant):
    game = variant.game
    for move in some_moves(variant, 20):
        before = pickle.loads(pickle.dumps(move.state))

        assert future(game, move.state) == future(game, before)
        assert everything(game, move.state) == everything(game, before)

    state = game.setup(variant.options, 0)  # The same game, never copied.
    for move in random_game(variant, 0):
        game.apply(state, move.seat, move.option)
    assert everything(game, state) == everything(game, random_game(variant, 0)[-1].after)


@every_variant
def test_listening_to_events_changes_nothing(variant):
    game = variant.game
    for move in some_moves(variant, 10):
        assert future(game, move.state, events=[]) == future(game, move.state)


@every_variant
def test_a_preview_works_and_changes_nothing(variant):
    game, rng = variant.game, Random(0)
    for move in some_moves(variant, 60):
        before = future(game, move.state, 5)
        run = [move.option]
        preview = game.preview(move.state, move.seat, run)
        while preview.prompt and len(run) < 4:
            run.append(rng.choice(preview.prompt.choices).id)
            preview = game.preview(move.state, move.seat, run)

        assert preview.refusal is None
        assert game.preview(move.state, move.seat, ["nonsense"]).refusal
        assert future(game, move.state, 5) == before


# Storing and repeating


def through_toml(record):
    return replace(record, position=tomllib.loads(tomli_w.dumps(record.position)))


def seen_at(table):
    asked = {seat: table.option_ids(seat) for seat in table.to_act}
    return table.view(table.game.seats), asked, table.result


@every_variant
def test_a_stored_game_opens_with_the_same_log_and_goes_on_the_same(variant):
    moves, game = random_game(variant, 0), variant.game
    reactions = [number for number, move in enumerate(moves) if game.is_reaction(move.state)]
    stops = sorted({0, 1, len(moves) // 2, *reactions[:2], len(moves)})
    table = variant.table(0)
    for start, stop in pairwise([0, *stops]):
        for move in moves[start:stop]:
            table.choose(move.seat, move.option)
        opened = Table(through_toml(table.record()))

        assert opened.notices == []
        assert opened.record() == table.record()
        assert opened.log(game.seats) == table.log(game.seats)
        table = opened
    assert seen_at(table) == everything(game, moves[-1].after)


@every_variant
def test_the_position_and_the_moves_since_are_enough_to_go_on_from_any_decision(variant):
    """The journal before the position is thrown away, as if it no longer replayed."""
    game, moves, table = variant.game, random_game(variant, 1), variant.table(1)
    chosen = {id(move) for move in some_moves(variant, 50)}
    for number, move in enumerate(moves):
        if id(move) in chosen:
            record = through_toml(table.record())
            tail = record.journal[record.included :]
            opened = Table(
                replace(record, start=record.position, position=None, journal=tail, included=0)
            )
            assert opened.notices == []
            assert seen_at(opened) == everything(game, move.state)
            for later in moves[number : number + 40]:
                opened.choose(later.seat, later.option)
            assert seen_at(opened) == everything(game, later.after)
        table.choose(move.seat, move.option)


def transcript():
    """One random game of each variant, and what each bot would do at a few points of it."""
    told = []
    for variant in VARIANTS:
        game, moves = variant.game, random_game(variant, 0)
        told.append([(move.seat, game.options(move.state, move.seat)) for move in moves])
        told.append(tell_all([event for move in moves for event in move.events], game.seats))
        for level in SCENARIOS[variant.name].levels:
            bot = SCENARIOS[variant.name].bot(level, EFFORT)
            for move in moves[:: len(moves) // 3]:
                known = player_of(game, move.state, move.seat)
                state = game.redeal(move.state, known, Random(0))
                told.append(bot(game, state, move.seat, Random(0)))
    return ascii(told)


def test_a_seed_repeats_a_game_in_another_process():
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-c", f"from {__name__} import transcript; print(transcript())"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )

    same = other.stdout.strip() == transcript()  # Too long for pytest to explain.
    assert same


@every_variant
def test_different_seeds_give_different_games(variant):
    first, second = (variant.game.setup(variant.options, seed) for seed in SEEDS)

    assert future(variant.game, first) != future(variant.game, second)


@every_level
def test_a_bot_task_thinks_the_same_after_being_sent_to_a_worker(variant, level):
    moves, table = random_game(variant, 0)[:200], variant.table(0, level)
    for number, move in enumerate(moves):
        if number % 40 == 0:
            task = replace(table.bot_task(move.seat), effort=EFFORT)
            sent = pickle.loads(pickle.dumps(task))
            choice = task.think()
            assert choice == sent.think()
            assert table.why_not(move.seat, choice) is None
        table.choose(move.seat, move.option)


# Secrets


@every_variant
def test_a_redeal_keeps_what_the_seats_know_and_changes_the_rest(variant):
    game, rng = variant.game, Random(0)
    moves, changed = some_moves(variant, 40), 0
    for move in moves:
        for seats in ((), rng.choice(game.players(move.state))):
            twin = game.redeal(move.state, seats, rng)

            assert game.view(twin, seats) == game.view(move.state, seats)
            assert game.inventory(twin) == game.inventory(move.state)
            assert game.progress(twin) == game.progress(move.state)
            changed += future(game, twin, 10) != future(game, move.state, 10)
    assert changed > len(moves)


@every_variant
def test_a_redealt_game_can_be_played_to_its_end(variant):
    game = variant.game
    for move in some_moves(variant, 6):
        _, (_, _, result) = future(game, game.redeal(move.state, (), Random(0)), LONGEST_GAME)
        assert result


@every_variant
def test_what_a_seat_cannot_know_changes_nothing_that_it_is_shown(variant):
    game, rng = variant.game, Random(0)
    seen = sorted({move.option for move in all_moves(variant)})

    def shown(state, seat, tried):
        known = player_of(game, state, seat)
        options = game.options(state, seat)
        return (
            game.view(state, known),
            options,
            game.prompt(state, seat),
            [game.why_not(state, seat, option) for option in tried],
            [game.preview(state, seat, [option]) for option in options[:2]],
            future(game, game.redeal(state, known, Random(1)), 15),
        )

    for move in some_moves(variant, 60):
        twin = game.redeal(move.state, player_of(game, move.state, move.seat), rng)
        tried = rng.sample(seen, 20)

        assert shown(twin, move.seat, tried) == shown(move.state, move.seat, tried)


@every_level
def test_what_a_seat_cannot_know_does_not_change_the_choice_of_its_bot(variant, level):
    game, bot = variant.game, SCENARIOS[variant.name].bot(level, EFFORT)
    for number, move in enumerate(some_moves(variant, 10)):
        known = player_of(game, move.state, move.seat)
        twin = game.redeal(move.state, known, Random(number))
        first, second = (
            bot(game, game.redeal(state, known, Random(99)), move.seat, Random(0))
            for state in (move.state, twin)
        )

        assert first == second
        assert game.why_not(move.state, move.seat, first) is None


@every_variant
def test_what_a_seat_cannot_know_does_not_change_its_hint(variant):
    game = variant.game
    for number, move in enumerate(some_moves(variant, 6)):
        known = player_of(game, move.state, move.seat)
        twin = game.redeal(move.state, known, Random(number))
        first, second = (
            Study(variant.name, frozenset(variant.options), dealt, move.seat, 0, EFFORT).think()
            for dealt in (game.redeal(state, known, Random(99)) for state in (move.state, twin))
        )

        assert first == second
        assert [each.chance for each in first] == sorted(each.chance for each in first)[::-1]
        for advice in first:
            foreseen = [choice.id for choice in advice.choices]
            assert foreseen
            assert game.preview(move.state, move.seat, foreseen).refusal is None


def words_in(view):
    words, waiting = set(), [view]
    for data in waiting:
        if isinstance(data, str):
            words.add(data)
        elif isinstance(data, dict):
            waiting += [*data, *data.values()]
        elif isinstance(data, list | tuple | set | frozenset):
            waiting += data
        elif is_dataclass(data):
            waiting += [getattr(data, field.name) for field in fields(data)]
    return words


@every_variant
def test_the_log_names_no_card_that_its_reader_cannot_see(variant):
    game, rng = variant.game, Random(0)
    own_names = {card.id: card.name for card in game.cards(variant.options)}
    longest_first = sorted(set(own_names.values()), key=len, reverse=True)
    any_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    checked = 0
    for move in random_game(variant, 0):
        seats = rng.choice([(), *game.players(move.state)])
        lines = tell_all(move.events, seats)
        # A card of another deck can share a name with one of the scenario's.
        shown = {line.card: game.card(line.card).name for line in lines if line.card}
        names, named = own_names | shown, set(shown.values())
        for line in lines:
            if not line.place:  # A card may be named after a place.
                named.update(any_name.findall(f"{line.text} / {line.brief}"))
        unseen = named & set(own_names.values())
        checked += bool(unseen)
        if move.option.startswith("pay "):  # Face-up, though a shuffle may follow at once.
            unseen.discard(names.get(move.option.split()[1]))
        for state in (move.after, move.state):
            if unseen:
                unseen -= {names.get(word) for word in words_in(game.view(state, seats))}
        assert not unseen, seats
    assert checked
