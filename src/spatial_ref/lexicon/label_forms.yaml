# The words with which labels are built, beside nouns and adjectives.

# Openings that name the source of a label, not the thing. Regular expressions.
sources:
  - 'aws robomaker(?: (?:residential|warehouse|hospital|retail|bookstore|racetrack))?'
  - '(?:an? )?(?:close up )?(?:photo|image) of(?= an? | the )'
  - 'n\d{8}'
  - 'first 20\d\d'
  - 'ycb|gso|ignition|other'

# Endings that a simulator or WordNet adds.
tags: [clone, copy, instance, visual, collision, 'n \d\d']

articles: [a, an, the, some]

# A caption's name ends before these...
places: >-
  on, in, at, under, underneath, beneath, below, above, over, behind, beside, near, next to, inside,
  by, between, against, in front of, on top of, to the left of, to the right of, close to
postures: sitting, standing, lying, laying, resting, placed, hanging, leaning, mounted, parked
# ...unless the preposition belongs to the word before it: "plug-in heater".
particles: [plug in, sign in, step on, clip on, roll on, stick on, screw in, slip on, iron on]

# Beside a slash these are one modifier, not two names: "on/off switch".
paired: ["on", "off", in, out, up, down, left, right, hot, cold, indoor, ac, am, push, start, his]

# In brackets these say what kind of thing it is: "date (fruit)".
kinds: [animal, clothing, container, drink, food, fruit, furniture, tool, toy, vegetable, vehicle]
