"""Mining puzzles from games between bots."""
