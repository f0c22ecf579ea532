"""Whether what was typed is a slip for a name, or a part of it. See `Names.near`."""

_LETTERS_FOR_A_SLIP = 3
_MOST_SLIPS = 3


def slips(typed: str, right: str) -> int | None:
    """How many letters are wrong, missing, added or swapped. None if that is no mere slip."""
    most = min(_MOST_SLIPS, max(len(typed), len(right)) // _LETTERS_FOR_A_SLIP)
    return next((count for count in range(most + 1) if _within(typed, right, count)), None)


def _within(one: str, other: str, most: int) -> bool:
    if one == other:
        return True
    if not most or abs(len(one) - len(other)) > most:
        return False
    while one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(*rest, most - 1) for rest in rests)


def shortens(typed: list[str], right: list[str]) -> bool:
    """Each typed word begins one of the name's words, in their order: `w europe`, `linlithgow`."""
    words = iter(right)
    return all(any(word.startswith(part) for word in words) for part in typed)
