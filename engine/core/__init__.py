"""What every game shares: the contract, steps, events and shuffles."""
