"""The triplet language model, its training and the preposition filter."""
