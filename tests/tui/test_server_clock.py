"""The server's deadlines, on a false time."""

from functools import partial

from tests.false_time import FalseTime
from tui.server.clock import Clock


def test_deadlines_ring_once_in_order_on_one_timer_and_a_fault_stops_no_other():
    time, rung, faults = FalseTime(1000), [], []
    clock = Clock(time, faults.append)
    for key, when in (("b", 1020), ("a", 1010), ("moved", 1001), ("cancelled", 1002)):
        clock.at(key, when, partial(rung.append, key))
    clock.at("moved", 1030, partial(rung.append, "moved"))
    clock.at("faulty", 1015, lambda: 1 / 0)
    clock.cancel("cancelled")
    assert not time.timers
    clock.start()
    assert [timer.when for timer in time.timers] == [10]

    time.advance(29)
    assert (rung, list(map(type, faults))) == (["a", "b"], [ZeroDivisionError])
    time.advance(100)
    assert (rung, time.timers) == (["a", "b", "moved"], set())
