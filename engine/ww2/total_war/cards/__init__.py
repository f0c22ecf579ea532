"""The cards that Total War adds: one module for each country."""

from engine.ww2.total_war.cards import germany, italy, japan, uk, us, ussr

ADDED = tuple(each.ADDED for each in (germany, uk, japan, ussr, italy, us))  # In turn order.

TAKEN_OUT = (  # T2: each has a substitute of the same name.
    "dutch_east_indies",
    "free_france",
    "ledo_and_burma_roads",
    "free_french_allies",
    "american_volunteer_group_expands",
)
