# Colour words.

basic: [black, white, gray, red, orange, yellow, green, blue, purple, pink, brown]

spellings: {grey: gray, colour: color}

# What people and programs write when they do not know the colour.
absent: [n a, none, "null", unknown]

# Words before a colour that make it lighter or darker.
tones: {light: light, pale: light, dark: dark, deep: dark, bright: ""}

# Each shade's tone, the basic colour that it is a kind of, and any other that it can be taken for.
shades:
  amber: orange yellow
  aqua: light blue green
  beige: light brown white
  bronze: brown
  burgundy: dark red purple
  charcoal: dark gray black
  copper: brown orange
  coral: pink orange
  cream: white yellow
  crimson: red
  cyan: light blue green
  fuchsia: pink purple
  gold: yellow
  golden: yellow
  indigo: dark blue purple
  ivory: white
  khaki: light brown green
  lavender: light purple
  lilac: light purple
  lime: light green
  magenta: pink purple
  maroon: dark red brown
  mauve: light purple pink
  mint: light green
  navy: dark blue
  olive: dark green
  scarlet: red
  silver: light gray
  tan: light brown
  teal: green blue
  turquoise: blue green
  violet: purple
  bluish: blue
  brownish: brown
  grayish: gray
  greenish: green
  pinkish: pink
  purplish: purple
  reddish: red
  yellowish: yellow

# Basic colours that people take for each other. Each pair makes some descriptions longer.
neighbours:
  - [red, orange]
  - [orange, brown]
  - [pink, purple]
  - [clear, transparent]

# Names from RGB: the first row whose ranges hold the hue (degrees), saturation and value.
# Shade lowers the value and leaves the hue, so a hue keeps its name until it is nearly black.
regions: |
  black   0-360    0-1     0-0.12
  black   0-360    0-0.5   0-0.2
  black   0-360    0-0.3   0-0.25
  white   0-360    0-0.1   0.82-1
  pink    315-360  0.1-0.5 0.78-1
  pink    0-14     0.1-0.5 0.78-1
  white   20-70    0-0.16  0.88-1
  gray    0-360    0-0.12  0-1
  gray    0-360    0-0.16  0-0.85
  gray    0-360    0-0.22  0-0.65
  brown   0-14     0-0.5   0-0.6
  brown   10-14    0-0.8   0-0.6
  red     0-14     0-1     0-1
  red     342-360  0-1     0-1
  beige   14-54    0-0.38  0.68-1
  beige   54-68    0-0.25  0-0.88
  brown   14-43    0-1     0-0.64
  brown   14-43    0-0.62  0-0.82
  brown   14-30    0-0.75  0-0.72
  orange  14-43    0-1     0-1
  brown   43-50    0-1     0-0.6
  brown   50-56    0-1     0-0.5
  yellow  43-56    0-1     0-1
  yellow  56-62    0-1     0.58-1
  yellow  62-68    0-1     0.8-1
  green   56-172   0-1     0-1
  blue    172-258  0-1     0-1
  purple  258-298  0-1     0-1
  purple  298-330  0-1     0-0.68
  red     330-342  0.6-1   0-0.68
  purple  330-342  0-0.6   0-0.6
  pink    298-342  0-1     0-1
