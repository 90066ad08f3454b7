# What the benchmark's rooms are made of. Sizes are depth, width and height in metres.

# `seats` chairs stand at it, `drawers` are built into it, and `holds` says where small things go.
furniture:
  - {type: dining table, size: [0.9, 1.6, 0.75], holds: top, seats: 4}
  - {type: counter, size: [0.6, 1.8, 0.9], holds: top, drawers: 3}
  - {type: desk, size: [0.7, 1.4, 0.74], holds: top, seats: 1}
  - {type: dresser, size: [0.5, 1.1, 0.85], holds: top, drawers: 3}
  - {type: coffee table, size: [0.6, 1.1, 0.42], holds: top}
  - {type: side table, size: [0.5, 0.5, 0.55], holds: top}
  - {type: fridge, size: [0.7, 0.7, 1.8], holds: inside}
  - {type: sofa, size: [0.9, 2.0, 0.85]}
  - {type: armchair, size: [0.85, 0.85, 0.9]}
  - {type: floor lamp, size: [0.35, 0.35, 1.6]}
  - {type: trash can, size: [0.3, 0.3, 0.5]}

seat: {type: chair, size: [0.45, 0.45, 0.9]}

things:
  mug: [0.08, 0.11, 0.1]
  cup: [0.08, 0.08, 0.09]
  plate: [0.22, 0.22, 0.02]
  bowl: [0.17, 0.17, 0.07]
  bottle: [0.07, 0.07, 0.26]
  book: [0.21, 0.15, 0.03]
  apple: [0.08, 0.08, 0.08]
  fork: [0.18, 0.025, 0.015]
  knife: [0.21, 0.025, 0.015]
  spoon: [0.17, 0.035, 0.015]
  vase: [0.12, 0.12, 0.28]
  candle: [0.06, 0.06, 0.12]
  pen: [0.14, 0.012, 0.012]
  pencil: [0.16, 0.01, 0.01]
  box: [0.2, 0.22, 0.15]
  laptop: [0.22, 0.3, 0.2]
  kettle: [0.17, 0.2, 0.24]
  toaster: [0.16, 0.24, 0.18]
  remote control: [0.17, 0.05, 0.02]
  cell phone: [0.14, 0.07, 0.012]
  house plant: [0.22, 0.22, 0.35]
  desk lamp: [0.18, 0.18, 0.4]
  alarm clock: [0.06, 0.12, 0.09]
  tomato: [0.07, 0.07, 0.06]
  banana: [0.18, 0.05, 0.04]
  bread: [0.24, 0.12, 0.1]
  sponge: [0.1, 0.07, 0.03]
  scissors: [0.17, 0.07, 0.012]
  wallet: [0.11, 0.09, 0.02]
  watch: [0.04, 0.1, 0.02]
  tissue box: [0.12, 0.22, 0.09]
  salt shaker: [0.04, 0.04, 0.09]
  newspaper: [0.24, 0.2, 0.012]
  statue: [0.1, 0.1, 0.25]
  jar: [0.09, 0.09, 0.13]
  can: [0.066, 0.066, 0.12]
  pot: [0.22, 0.24, 0.14]
  teddy bear: [0.16, 0.2, 0.26]
  stapler: [0.15, 0.04, 0.06]
  camera: [0.07, 0.12, 0.08]

# No listener takes one of these types, or of the first four colours, for another.
unmistakable: [mug, plate, book, apple, fork, candle, pen, laptop, wallet, camera]
colors: [white, black, red, green, gray, blue, yellow, brown]
