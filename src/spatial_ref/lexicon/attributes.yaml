# Adjectives by attribute. One value a line: synonyms < more general values, which are inherited.
# Regular forms need no entry: "wooden" and "woody" are "wood", and "spotty" is "spotted".

material: |
  wood, timber
  oak < wood
  pine < wood
  walnut < wood
  mahogany < wood
  teak < wood
  plywood < wood
  bamboo < wood
  wicker, rattan
  metal, metallic
  steel < metal
  stainless steel, stainless < steel
  iron < metal
  cast iron < iron
  aluminum, aluminium < metal
  brass < metal
  copper < metal
  chrome < metal
  tin < metal
  plastic
  acrylic, perspex < plastic
  vinyl < plastic
  polystyrene, styrofoam < plastic
  rubber
  silicone < rubber
  foam
  glass
  crystal < glass
  ceramic, pottery
  porcelain, china < ceramic
  clay, terracotta, earthenware < ceramic
  stone
  marble < stone
  granite < stone
  concrete
  paper
  cardboard
  fabric, cloth, textile
  cotton < fabric
  wool, woollen < fabric
  linen < fabric
  silk < fabric
  velvet < fabric
  denim < fabric
  nylon < fabric
  leather
  suede < leather
  cork
  wax

size: |
  large, big
  huge, giant, enormous, massive < large
  small, little
  tiny, mini, miniature < small
  medium, medium sized, mid sized
  tall
  short
  long
  wide, broad
  narrow
  thick
  thin, slim

state: |
  open, opened
  ajar < open
  closed, shut
  locked < closed
  sealed, unopened < closed
  unlocked
  on, switched on, turned on
  off, switched off, turned off
  lit < on
  full, filled
  empty
  clean, washed
  dirty, unwashed, soiled, filthy
  stained < dirty
  dusty < dirty
  wet, damp
  dry
  hot
  warm
  cold, chilled
  frozen < cold
  broken, damaged
  cracked < broken
  chipped < broken
  torn, ripped < broken
  folded
  sliced, chopped
  cooked
  raw, uncooked
  ripe
  rotten, spoiled
  new
  old

shape: |
  round, rounded
  circular, circle < round
  spherical, sphere < round
  cylindrical, cylinder < round
  oval, elliptical < round
  square
  rectangular, rectangle, oblong
  triangular, triangle
  cubic, cubical, cube
  conical, cone
  hexagonal, hexagon
  curved, bent
  straight
  flat

pattern: |
  plain, unpatterned
  patterned
  striped < patterned
  spotted, dotted, polka dot < patterned
  checked, checkered, chequered < patterned
  plaid, tartan < checked
  floral, flowered < patterned
