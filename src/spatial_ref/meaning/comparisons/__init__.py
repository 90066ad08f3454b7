"""Superlatives, ordinals and sizes: words whose meaning depends on what they pick from."""
