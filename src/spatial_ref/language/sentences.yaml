# The words by which sentences.py finds triplets, beside those of relation_forms.yaml.

ignored: a an the that which is are s sitting located lying down back away
breaks: ". , ; and then with to from it you your so while"
not_things: top bottom side corner edge end middle center centre front rear part room area place
  left right face turn step steps set can stand head hand

relations:
  "in": [into, in to]
  "on": [onto, on to]
  left_of: [to left side of]
  right_of: [to right side of]
not_relations: [left, right, front, next, front of, left side of, right side of, on left side of,
  on right side of, at left of, at right of]
