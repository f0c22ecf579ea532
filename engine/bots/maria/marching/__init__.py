"""The one planner of a movement phase."""
