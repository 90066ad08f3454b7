"""The experiments of the two papers, and evaluation on public data."""
