"""The clock and the time zone, as the daily deal and the player's progress see them."""

from datetime import datetime, timedelta, timezone
from types import SimpleNamespace


def set_clock(monkeypatch, local, zone=0):
    now = datetime.fromisoformat(local).replace(tzinfo=timezone(timedelta(hours=zone))).timestamp()
    clock = SimpleNamespace(
        time=lambda: now, localtime=lambda _: SimpleNamespace(tm_gmtoff=zone * 3600)
    )
    for module in ("tui.play.daily", "saves.progress"):
        monkeypatch.setattr(f"{module}.time", clock)
