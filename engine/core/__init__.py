"""What every game shares: the contract, steps, events and shuffles. Only `errors` is public."""

__all__ = ["errors"]
