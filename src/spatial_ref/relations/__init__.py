"""How well each spatial relation fits the boxes."""
