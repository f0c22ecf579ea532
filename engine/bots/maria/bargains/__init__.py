"""Deals: what they are worth, answering an offer, and making one."""
