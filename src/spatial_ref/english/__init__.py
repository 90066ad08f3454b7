"""From a description to English and back."""
