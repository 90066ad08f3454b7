# The robot's words. Those for relations are with their predicates, in meaning/relation_words.py.

# `before` stands before the noun and `after` behind it. `alone` replaces both where nothing else
# is said of the target's place. `joined` follows one of `tiers`, as in "top left".
# `disputed` replaces `before` where the person and the robot each have a left of their own,
# or where `before` would run into the noun.
selectors:
  large: {before: large}
  small: {before: small}
  largest: {before: largest}
  smallest: {before: smallest}
  tall: {before: tall}
  short: {before: short}
  tallest: {before: tallest}
  shortest: {before: shortest}
  top: {before: top}
  bottom: {before: bottom}
  upper: {before: upper}
  lower: {before: lower}
  highest: {before: highest}
  lowest: {before: lowest}
  front: {before: front}
  back: {before: back}
  middle: {before: middle, joined: middle}
  left: {before: left-hand, disputed: leftmost, joined: left, alone: on the left}
  right: {before: right-hand, disputed: rightmost, joined: right, alone: on the right}
  leftmost: {before: leftmost, joined: left}
  rightmost: {before: rightmost, joined: right}
  my_left: {after: on my left}
  my_right: {after: on my right}
  ahead_me: {after: in front of me}
  behind_me: {after: behind me}
  your_left: {after: on your left}
  your_right: {after: on your right}
  ahead_you: {after: in front of you}
  behind_you: {after: behind you}
  nearest: {before: nearest, alone: nearest to you}
  farthest: {before: farthest, alone: farthest from you}
  nearest_me: {after: nearest to me}
  farthest_me: {after: farthest from me}
  from_top: {after: from the top}
  from_bottom: {after: from the bottom}
  from_left: {after: from the left}
  from_right: {after: from the right}
  closest_to: {after: closest to}
  farthest_from: {after: farthest from}
  counted_from: {after: from}

# Where a thing with no landmark is. `around` turns left from straight ahead.
bearings:
  person:
    close: close to you
    unknown: from you
    around: [in front of you, to your left, behind you, to your right]
  robot:
    close: close to me
    unknown: from me
    around: [in front of me, to my left, behind me, to my right]

held: in my gripper
tiers: [top, bottom, front, back, middle]
row: in the {} row
ordinals: [first, second, third, fourth, fifth]
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

# A scene's attributes whose values are adjectives, in the order that English puts them in.
adjectives: [quality, condition, size, height, length, width, weight, age, state, temperature,
  shape, texture, finish, pattern, color, origin, brand, material, style, flavor, flavour]
# Attributes that follow the noun, by value. Any other reads "whose owner is Anna".
phrases:
  location: &places
    left: on the left
    right: on the right
    middle: in the middle
    center: in the center
    centre: in the centre
    front: at the front
    back: at the back
    top: at the top
    bottom: at the bottom
  position: *places
  orientation:
    left: facing left
    right: facing right
    front: facing forward
    back: facing away
# An attribute with one of these values is itself the adjective: "open", "not open".
affirmations: ["true", "yes"]
denials: ["false", "no"]
