"""At most so many in any stretch of time, counted for each of several things."""


class Quota:
    def __init__(self, most: int, seconds: int) -> None:
        self.most, self._seconds = most, seconds
        self._spent: dict[str, list[int]] = {}

    def wait(self, key: str, now: int) -> int:
        """The seconds until one more is allowed."""
        spent = self._spent.get(key, [])
        return max(0, spent[-self.most] + self._seconds - now) if len(spent) >= self.most else 0

    def spend(self, key: str, now: int) -> None:
        self._spent[key] = [*self._spent.pop(key, []), now][-self.most :]
        while self._spent[oldest := next(iter(self._spent))][-1] + self._seconds <= now:
            del self._spent[oldest]

    def forget(self, key: str) -> None:
        self._spent.pop(key, None)
