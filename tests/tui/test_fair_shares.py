"""Who gets a worker next."""

from engine.table import Table
from tests.ssh.conftest import serve
from tui.play.fair_queue import FairQueue

__all__ = ["serve"]


class Thinker:
    def __init__(self, name, seconds):
        self.name, self.seconds = name, seconds


def served(queue, jobs):
    """One worker. Each owner asks again when he is answered."""
    names = ""
    for _ in range(jobs):
        name, owner = queue.get()
        queue.charge(owner, owner.seconds)
        queue.put(name, owner)
        names += name
    return names


def queue_of(*owners):
    queue = FairQueue()
    for owner in owners:
        queue.put(owner.name, owner)
    return queue


def test_tables_get_equal_time_and_not_an_equal_number_of_decisions():
    queue = queue_of(Thinker("A", 3), Thinker("B", 3), Thinker("c", 1))
    assert served(queue, 10) == "ABcccABccc"


def test_a_newcomer_has_saved_up_no_time():
    queue, new = queue_of(Thinker("A", 1)), Thinker("B", 1)
    served(queue, 100)
    queue.put("B", new)
    assert served(queue, 4) == "BABA"


def test_many_jobs_of_one_owner_hold_up_no_other():
    greedy = Thinker("A", 1)
    assert served(queue_of(greedy, greedy, greedy, Thinker("B", 1)), 4) == "ABAB"


def test_a_normal_bot_never_queues_behind_hard_ones(serve, monkeypatch):
    monkeypatch.setattr("tui.play.workers._Worker._work", lambda worker: None)  # All stays queued.
    host, table = serve(workers=True), Table.new("prelude", {"all": "normal"}, seed=1)
    state = host.state

    async def ask():
        for level in ("hard", "hard", "normal", "hard", "easy"):
            state.think(table.bot_task("germany", level=level), print, table)

    host.run(ask())
    assert (len(state._bots._jobs), len(state._hard_bots._jobs)) == (2, 3)
