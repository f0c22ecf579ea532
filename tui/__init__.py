"""Everything that a person or a script touches. Only the command line is public."""
