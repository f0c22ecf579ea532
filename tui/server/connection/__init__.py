"""What a connection is and can do, whether it is shown on the full screen or in plain text."""
