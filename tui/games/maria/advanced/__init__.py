"""What the advanced game adds to the screen: politics, victory pools and deals."""
