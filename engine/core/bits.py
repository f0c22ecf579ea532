"""A set of places is an integer with one bit for each."""


def members(places: int) -> list[int]:
    """The numbers of the places in a set, lowest first."""
    found = []
    while places:
        lowest = places & -places
        found.append(lowest.bit_length() - 1)
        places ^= lowest
    return found
