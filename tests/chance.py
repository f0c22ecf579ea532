"""What the program leaves to chance, made the same in every run of a test."""

import secrets
from random import Random


def seed_secrets(setting=setattr):
    """Deals and codes still differ from one another. `setting` may be a monkeypatch's."""
    rng = Random(0)
    setting(secrets, "randbits", rng.getrandbits)
    setting(secrets, "choice", rng.choice)
    setting(secrets, "randbelow", rng.randrange)
