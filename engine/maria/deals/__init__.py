"""Subsidy contracts and binding promises (A4, A15)."""
