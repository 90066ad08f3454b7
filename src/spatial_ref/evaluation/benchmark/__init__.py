"""Timings of every feature, each beside its baseline."""
