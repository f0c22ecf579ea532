"""The search of Road to War's Prelude. Of the war it knows only `trials.chance`."""
