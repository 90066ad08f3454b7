"""How good the boxes from depth are: on recorded frames, and on rooms seen from many places."""
