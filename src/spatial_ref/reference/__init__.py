"""The released home of `Margins`, which the manual names."""
