"""At most so many in any stretch of time, counted for each of several things."""


class Quota:
    def __init__(self, most: int, seconds: int, spent: dict[str, list[int]] | None = None) -> None:
        self.most, self._seconds = most, seconds
        self.spent = spent or {}  # The least recent comes first.

    def wait(self, key: str, now: int) -> int:
        """The seconds until one more is allowed."""
        spent = self.spent.get(key, [])
        return max(0, spent[-self.most] + self._seconds - now) if len(spent) >= self.most else 0

    def spend(self, key: str, now: int) -> None:
        self.spent[key] = [*self.spent.pop(key, []), now][-self.most :]
        while self.spent[oldest := next(iter(self.spent))][-1] + self._seconds <= now:
            del self.spent[oldest]

    def forget(self, key: str) -> None:
        self.spent.pop(key, None)
