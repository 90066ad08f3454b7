# How corpora spell the spatial relations. Articles and a leading "is" or "are" are dropped before
# the look-up, so "to left of" stands for "is to the left of" too. Relations whose bias may differ
# (on and above, below and under, next to and near) are never merged.

# Other words for one of the robot's prepositions. The quality figures count these and no others.
synonyms:
  on: [on top of]
  in: [inside, inside of]
  under: [underneath]
  next_to: [beside]
  left_of: [to left of]
  right_of: [to right of]

# Compound and shorthand forms, merged for training. The keys are the spatial relations that the
# bias experiment measures, besides the robot's own.
compounds:
  on: [atop, ontop of, upon]
  in: [within]
  next_to: [next, beside of]
  near: [near to, nearby]
  against: [up against]
  left_of: [left, on left of, on left side of, left side of, at left of]
  right_of: [right, on right of, on right side of, right side of, at right of]
  in_front_of: [front, front of, infront of]
  behind: [in back of]
  between: [in between]
  across: []
  along: [alongside, along side, along side of]
  among: [amongst]
  around: []
  beneath: []
  beyond: []
  by: []
  outside: [outside of]
  through: []

articles: [a, an, the]
copulas: [is, are]
