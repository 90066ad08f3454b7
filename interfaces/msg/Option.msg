# An answer that a question offers.
string text   # "the blue one"
string[] ids  # the objects or rooms that it would leave
