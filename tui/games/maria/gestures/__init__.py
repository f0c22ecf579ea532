"""One class for each kind of decision: its keys, its panes, and what it marks on the map."""
