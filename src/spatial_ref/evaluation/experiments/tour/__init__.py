"""A simulated robot tours furnished flats, and what it believes is judged by what is so."""
