"""Maria's editions with no box, and their parts."""

from engine.maria.edition import edition_of

INTRO, ADVANCED, ROAD_TO_WAR = map(edition_of, ("maria-intro", "maria", "road-to-war"))

TOWNS = {town.id: town for town in ADVANCED.board.towns if town.suit}
BOXES = [town for town in ADVANCED.board.towns if not town.suit]
ROADS, SECTORS = ADVANCED.board.roads, ADVANCED.board.sectors
AUCTIONED = ADVANCED.auctioned
POLITICAL_CARDS, CRISIS_CARDS = ADVANCED.political_cards, ADVANCED.crisis_cards
CARDS = ROAD_TO_WAR.prelude_cards
DECKS = [[card for card in CARDS.values() if card.player == player] for player in range(4)]
