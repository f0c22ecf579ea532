"""Maria's computer players."""
