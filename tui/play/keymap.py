"""Screens know the usual keys only. This turns a player's own keys into those, and back."""

from collections.abc import Mapping

from saves.keymap import ACTIONS, keyless

# Each letter of the Russian, Ukrainian and Greek layouts, and the Latin one on the same key.
_FOREIGN = "йцукенгшщзфывапролдячсмитьі" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
_LATIN = "qwertyuiopasdfghjklzxcvbnms" + "wertyuiopasdfghjklzxcvbnm"
_ON_THE_SAME_KEY = dict(zip(_FOREIGN.upper() + _FOREIGN, _LATIN.upper() + _LATIN, strict=True))
# Cyrillic layouts have no # and no >.
_ON_THE_SAME_KEY |= {"№": "#", "Ю": ">"}


class Keymap:
    def __init__(self, changed: Mapping[str, str]) -> None:
        self._own = {ACTIONS[action].key: name for action, name in changed.items()}
        self._usual = dict.fromkeys(self._own, "") | {own: key for key, own in self._own.items()}
        if changed:  # One is made for every frame, and most players change nothing.
            self._own |= {ACTIONS[action].key: "" for action in keyless(changed)}

    def usual(self, pressed: str) -> str:
        """Nothing, for a key whose action has moved away."""
        pressed = _ON_THE_SAME_KEY.get(pressed, pressed)
        return self._usual.get(pressed, pressed)

    def own(self, usual: str) -> str:
        """It may be several keys with spaces between, as the key bar shows them.

        Nothing, for an action that has no key.
        """
        if not self._own:
            return usual.strip()
        return " ".join(self._own.get(each, each) for each in usual.split(" ")).strip()
