"""The drafts of the decisions that only Maria has."""
