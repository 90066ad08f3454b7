string id
string text           # "the red mug on the table"
bool distinguishing   # no other object fits the text
string[] distractors  # the ids of the others that fit
Fact[] facts          # what the text says
float64 cost
