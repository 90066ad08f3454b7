"""Where to put a thing so that the words for its place come true."""
