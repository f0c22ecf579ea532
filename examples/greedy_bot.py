"""A bot for WW2 that uses only the names in docs/scripting.md.

It previews each option, follows it through the decisions that it leads to, and takes the one that
leaves the best board. To watch it play the `random` bot: python examples/greedy_bot.py [GAMES]
"""

import sys

from engine.table import Table

ENEMY = {"axis": "allies", "allies": "axis"}
DECLINING = ("done", "skip", "pass")
STEPS_AHEAD = 3


def worth(view, team):
    """Our lead: in points, in what each turn will score, and in what is ready for later."""
    lead = view.score[team] - view.score[ENEMY[team]]
    for country in view.countries.values():
        supplied = len(country.armies) + len(country.navies) - len(country.unsupplied)
        laid = len(country.statuses) + country.responses + country.prelude.armaments
        cards = country.hand_size + country.deck_size
        strength = 4 * country.income + 3 * supplied + 1.5 * laid + 0.3 * cards
        lead += strength if country.team == team else -strength
    return lead


def outlook(table, seat, team, run):
    """The worth of a run of options, with the best place or target that it goes on to ask for."""
    preview = table.preview(seat, run)
    choices = preview.prompt.choices if preview.prompt and len(run) < STEPS_AHEAD else ()
    targets = [each.id for each in choices if each.id.startswith(("space ", "country ", "choose "))]
    if not targets:
        return worth(preview.view, team)
    return max(outlook(table, seat, team, [*run, target]) for target in targets)


def decide(table, seat):
    options = table.option_ids(seat)
    team = table.view([seat]).countries[seat].team
    if "done" in options and any(each.startswith("discard ") for each in options):
        return "done"  # Discarding at will never helps the board, so it needs no preview.
    return max(options, key=lambda each: (outlook(table, seat, team, [each]), each in DECLINING))


def play(team, seed, options=()):
    """One game with this bot in the seats of a team. Gives the finished table."""
    table = Table.new("ww2", {ENEMY[team]: "random"}, options=options, seed=seed)
    while table.result is None:
        seat = table.to_act[0]
        is_mine = table.holders[seat] == "human"
        table.choose(seat, decide(table, seat) if is_mine else table.bot_task(seat).think())
    return table


def main(games):
    for team in ENEMY:
        wins = sum(play(team, seed).result.winner == team for seed in range(games))
        print(f"As the {team.title()} it won {wins} of {games} games.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
