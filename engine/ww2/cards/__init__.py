"""Every card of the base game and the Prelude: one module for each country's two decks."""

from engine.ww2.cards import germany, italy, japan, uk, us, ussr

_IN_TURN_ORDER = germany, uk, japan, ussr, italy, us
SHIPPED = tuple(each.PRELUDE + each.REGULAR for each in _IN_TURN_ORDER)
