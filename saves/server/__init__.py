"""What a server keeps on disk: its players, its tables and its own secrets."""
