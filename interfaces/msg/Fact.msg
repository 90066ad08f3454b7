# (mug_1, color, [red]), (mug_1, on, [table_1]) or (mug_1, between, [book_1, lamp_1]).
string id
string name      # an attribute or a relation
string[] values  # the attribute's value, or the ids of the landmarks
