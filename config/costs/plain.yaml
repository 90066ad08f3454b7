# Costs set by hand, which name a landmark only where it is needed. rooms.yaml is learnt over them.
# The order of the keys is the preference order.
format: 1
max_length: 4
length_limit: 7
awkwardness: 1.0
room_relations: 2
room_budget: 80
costs:
  type: 0
  color: 0
  room: 0.5 # "in the kitchen", where the scene has rooms
  other: 0.8 # attributes that the scene gives, such as a material
  relation=on: 1.0
  relation=in: 1.0
  relation=at: 1.05
  relation=next_to: 1.1
  relation=under: 1.1
  relation=over: 1.1
  relation=above: 1.1
  relation=below: 1.15
  relation=against: 1.2
  size: 1.1 # a plain difference; a slight one adds the whole of `awkwardness`
  converse: 1.25 # "the table with the laptop on it"
  height: 1.3 # "top", "upper"
  relation=between: 1.4
  relation=near: 1.45
  relation: 1.4 # the four that depend on the view
  side: 1.55 # "leftmost"
  place: 1.6 # "in the corner of the desk"
  proximity=closest_to: 1.6
  ordinal=middle: 1.6
  distance: 1.9 # "nearest to you"
  negation: 2.0
  ordinal: 2.1
  proximity: 2.6 # "farthest from the door", "the second drawer from the fridge"
