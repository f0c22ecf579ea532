"""Players with one idea each, in a module for each game: `rush` and `never_attack`."""
