"""Maria: generals on a map of roads, and duels of Tactical Cards."""
