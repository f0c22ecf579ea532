"""Keeps a doubled key, or one typed ahead, from answering a question that was not yet seen."""

import math

LOOKED_AWAY_SECONDS = 15  # With no key for so long, a player may need the bell.


class KeyGuard:
    """Times are in seconds, on the clock of the key events."""

    DOUBLED = 0.2  # The same key again within this time is a bounce or a held key.
    GLANCE = 0.2  # A question that came by itself must stand this long,
    STILL_TYPING = 0.6  # and this long if keys were being pressed as it came.
    STILL_TAPPING = 1.2  # The key that was being pressed waits longest.
    _READING, _RUN = 3, 1.75  # Times STILL_TYPING.

    def __init__(self) -> None:
        self._open_at = -math.inf
        self._tapped = "", -math.inf
        self._last_name = ""
        self._last_at = -math.inf
        self._answered_with = ""

    def idle_for(self, now: float) -> float:
        return now - self._last_at

    def new_question(self, now: float, *, unannounced: bool) -> None:
        wait = self.GLANCE if unannounced else 0.0
        if unannounced and now - self._last_at < self.STILL_TYPING:
            wait = self.STILL_TYPING
            self._tapped = self._last_name, now + self.STILL_TAPPING
        self._open_at = max(self._open_at, now + wait)
        self._answered_with = self._last_name

    def admits(self, name: str, pressed_at: float, result_at: float | None = None) -> bool:
        """Note a key, and say whether it may answer the present question.

        A key that would leave a result, shown at `result_at`, waits until that could be read,
        and until a run of that key has ended.
        """
        unread = result_at is not None and (
            pressed_at - result_at < self.STILL_TYPING * self._READING
            or (
                name == self._last_name
                and self.idle_for(pressed_at) < self.STILL_TYPING * self._RUN
            )
        )
        doubled = name == self._answered_with and pressed_at - self._last_at < self.DOUBLED
        tapping = pressed_at - self._last_at < self.STILL_TYPING and name == self._last_name
        tapping &= name == self._tapped[0] and pressed_at < self._tapped[1]
        if not doubled:
            self._answered_with = ""
        self._last_name, self._last_at = name, pressed_at
        return not (doubled or tapping or unread) and pressed_at >= self._open_at
