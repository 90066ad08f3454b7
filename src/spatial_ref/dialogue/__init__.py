"""Resolving a person's words, asking when they are unclear, and what was just talked about."""
