# The things that have names. One sort of thing a line, in ASCII, each part after the first optional:
#
#   usual name, synonyms = labels < kinds ~ confusable
#
# A synonym is spoken as it is. A label is only ever read: the usual name is spoken for it. Spacing
# and case do not matter for look-up, so "coffee table" covers CoffeeTable and coffeetable.
# Kinds are the more general nouns that a person would accept, and are inherited. They are never
# guessed from a listed name: a towel holder is no towel, and a knife block no block.
# Confusion goes both ways. List only what people really mix up, since each pair makes some
# descriptions longer.

building: |
  floor, ground
  wall
  ceiling
  door
  door frame, doorway = doorjamb
  window
  windowsill = window ledge
  stairs, staircase = stairway
  step
  pillar, column
  pole
  railing, handrail
  fireplace
  mantelpiece, mantel
  radiator < heater
  vent
  pipe
  handle
  knob
  doorknob, door handle < knob, handle
  leg
  lid
  button
  switch
  light switch < switch
  socket, outlet, power socket, power outlet, wall socket
  thermostat
  smoke detector, smoke alarm
  fire extinguisher
  sign
  fence
  gate
  canopy
  stall
  elevator

furniture: |
  furniture
  table < furniture
  coffee table < table
  dining table, dinner table, kitchen table < table
  side table, end table < table
  nightstand, bedside table, night table < table ~ side table
  dressing table, vanity < table
  desk < furniture
  workbench < bench, table
  countertop, counter, worktop
  kitchen counter < countertop
  bathroom counter < countertop
  kitchen island, island < countertop
  seat < furniture
  chair < seat
  armchair < chair
  office chair, desk chair, swivel chair < chair
  dining chair < chair
  high chair < chair
  rocking chair < chair
  recliner < armchair
  wheelchair
  beanbag < seat
  sofa, couch, settee < seat
  futon < sofa
  loveseat < sofa
  bench < seat
  stool < seat
  bar stool < stool
  footstool, footrest < stool ~ ottoman
  ottoman, pouf < seat
  bed < furniture
  bunk bed < bed
  crib, cot < bed
  dog bed, pet bed
  mattress
  headboard
  cabinet, cupboard < furniture
  kitchen cabinet < cabinet
  bathroom cabinet, medicine cabinet < cabinet
  filing cabinet, file cabinet < cabinet
  sideboard < cabinet
  closet, wardrobe < furniture
  pantry
  locker
  dresser, chest of drawers < furniture
  chest, trunk
  drawer
  closet drawer < drawer
  shelf
  wall shelf < shelf
  bookshelf, bookcase < shelf, furniture
  shelving unit, shelf unit = shelving < furniture ~ bookshelf
  stand
  TV stand, television stand, TV cabinet < stand, furniture
  rack
  coat rack, coat stand < rack
  shoe rack < rack
  holder
  hook
  hanger, coat hanger, clothes hanger
  safe
  cart, trolley
  ladder
  stepladder < ladder
  piano < instrument

furnishings: |
  light
  lamp < light
  desk lamp < lamp ~ table lamp
  table lamp < lamp
  floor lamp, standing lamp < lamp
  wall lamp, wall light, sconce < lamp
  ceiling lamp, ceiling light, pendant lamp, pendant light < lamp
  chandelier < ceiling lamp
  lampshade
  light bulb, bulb
  lantern < lamp
  flashlight, torch
  candle
  candlestick, candle holder
  fan
  ceiling fan < fan
  curtain
  drapes < curtains
  blinds, window blinds = blind
  rug, carpet ~ mat
  mat
  doormat < mat
  bath mat < mat
  yoga mat < mat
  pillow ~ cushion
  cushion
  blanket
  duvet, quilt, comforter < blanket
  sheet, bedsheet
  tablecloth
  mirror
  picture
  painting < picture
  photo, photograph < picture
  drawing < picture
  poster ~ picture
  picture frame, photo frame = wallpictureframe < frame ~ picture, photo, painting
  frame
  map
  calendar
  clock
  alarm clock < clock
  wall clock < clock
  decoration, ornament, room decoration = room decor, decor
  tabletop decoration = table top decor < decoration
  statue, sculpture, statuette, figurine
  trophy
  globe
  vase
  plant
  houseplant, potted plant, pot plant < plant
  flowerpot, plant pot, planter < pot
  flower < plant
  rose < flower
  orchid < flower
  tulip < flower
  cactus < plant
  bush, shrub < plant
  tree
  watering can
  aquarium, fish tank < tank
  tank
  cage
  birdcage < cage
  ashtray

containers: |
  container
  box < container
  cardboard box = cardbox < box
  carton < box
  crate < box
  package, parcel ~ box
  packet, pack
  tissue box < box
  toolbox < box
  lunchbox < box
  shoebox < box
  case
  basket < container
  laundry basket, laundry hamper, hamper < basket
  bin < container
  garbage can, trash can, trash bin, garbage bin, rubbish bin, waste bin, wastebasket, dustbin < bin, trash
  trash, garbage, rubbish
  recycling bin, recycle bin < bin ~ garbage can
  bucket, pail < container
  barrel < container
  bag
  garbage bag, trash bag, bin bag < bag
  shopping bag < bag
  backpack, rucksack < bag
  handbag, purse < bag
  briefcase < bag, case
  suitcase < luggage, bag, case
  luggage
  bottle < container
  wine bottle, bottle of wine < bottle
  water bottle, bottle of water < bottle
  beer bottle, bottle of beer < bottle
  spray bottle = windex bottle < bottle
  thermos, flask < bottle
  jar < container
  can, tin < container
  soda can, can of soda < can
  tube
  tray
  pallet

kitchen: |
  appliance
  machine
  fridge, refrigerator < appliance
  freezer < appliance
  stove, cooker, stovetop, cooktop, hob < appliance
  oven < appliance ~ stove
  stove burner, burner
  stove knob < knob
  stove fan, range hood, extractor hood < fan
  microwave, microwave oven < appliance
  toaster < appliance
  dishwasher < appliance
  coffee machine, coffee maker, espresso machine < machine, appliance
  kettle < appliance
  blender < appliance
  mixer < appliance
  food processor < appliance
  rice cooker < appliance
  sink, kitchen sink, washbasin
  basin
  sink basin < basin
  faucet, tap
  dish
  plate < dish
  deep plate, soup plate < plate ~ bowl
  saucer < plate
  bowl = dishbowl < dish
  cup ~ mug, glass
  mug, coffee mug
  teacup < cup ~ mug
  coffee cup < cup ~ mug
  measuring cup < cup
  glass, water glass, drinking glass, tumbler
  wine glass < glass
  pitcher, jug = pitcher base
  teapot < pot ~ kettle
  coffee pot < pot
  pot
  cooking pot < pot
  saucepan < pan, pot
  pan
  frying pan, skillet < pan
  wok < pan
  skillet lid < lid
  oven tray, baking tray, baking sheet < tray
  utensil
  cutlery, silverware
  knife = cutleryknife < utensil, cutlery
  butter knife < knife
  fork = cutleryfork < utensil, cutlery
  spoon < utensil, cutlery
  teaspoon < spoon
  tablespoon < spoon
  ladle < utensil
  spatula < utensil
  whisk < utensil
  tongs < utensil
  chopstick < utensil
  peeler < utensil
  grater < utensil
  colander, strainer, sieve
  rolling pin < utensil
  can opener < utensil
  bottle opener, corkscrew < utensil
  board
  cutting board, chopping board < board
  knife block
  dish rack, drying rack < rack
  shaker
  salt shaker < shaker, salt
  pepper shaker, pepper mill < shaker ~ pepper
  condiment shaker < shaker
  condiment bottle < bottle
  napkin, serviette
  coaster
  placemat < mat
  straw
  oven mitt, oven glove
  paper towel, paper towel roll, kitchen roll
  foil, aluminum foil, aluminium foil, tin foil
  scale, kitchen scale
  timer

food: |
  food
  fruit < food
  apple < fruit
  banana < fruit
  orange < fruit
  tangerine, mandarin < fruit ~ orange
  lemon < fruit
  lime < fruit
  pear < fruit
  peach < fruit
  plum < fruit
  apricot < fruit
  grape < fruit
  cherry < fruit
  strawberry < fruit
  pineapple < fruit
  mango < fruit
  kiwi < fruit
  melon < fruit
  watermelon < melon
  avocado < fruit
  vegetable < food
  tomato < vegetable
  potato < vegetable
  carrot < vegetable
  onion < vegetable
  garlic < vegetable
  lettuce < vegetable ~ cabbage
  cabbage < vegetable
  broccoli < vegetable
  cucumber < vegetable
  zucchini, courgette < vegetable
  eggplant, aubergine < vegetable
  pumpkin < vegetable
  mushroom < vegetable
  corn < vegetable
  pepper < food
  bell pepper < pepper, vegetable
  salad < food
  egg < food
  cracked egg = egg cracked < egg
  apple slice = apple sliced < slice ~ apple
  tomato slice = tomato sliced < slice ~ tomato
  potato slice = potato sliced < slice ~ potato
  lettuce leaf = lettuce sliced < leaf ~ lettuce
  slice
  bread, loaf, loaf of bread < food
  slice of bread, bread slice = bread sliced < bread, slice
  toast < bread
  baguette < bread
  bagel < food
  croissant < food
  bun < food
  cream buns = creamybuns < buns
  sandwich < food
  hamburger, burger < food
  hot dog < food
  pizza < food
  cake < food
  pound cake < cake
  cupcake < cake ~ muffin
  muffin < food
  pancake < food
  pie < food
  donut, doughnut < food
  cookie, biscuit < food
  cracker < food
  chips, crisps < food
  candy < food
  candy bar, chocolate bar < candy
  chocolate < food
  chocolate syrup < food
  pudding < food
  ice cream < food
  whipped cream < food
  cereal < food
  pasta < food
  noodles < food
  rice < food
  flour < food
  sugar < food
  salt < food
  butter < food
  cheese < food
  yogurt, yoghurt < food
  jam < food
  honey < food
  ketchup < food
  mustard < food
  sauce < food
  oil < food
  soup < food
  meat < food
  minced meat < meat
  chicken < meat
  cutlet < meat
  steak < meat
  sausage < meat
  bacon < meat
  salmon < fish, food
  drink, beverage
  water < drink
  milk < drink
  milkshake < drink
  juice < drink
  coffee < drink
  tea < drink
  soda < drink
  beer < drink
  wine < drink
  alcohol < drink
  milk carton, carton of milk < carton, milk
  egg carton < carton
  cereal box, box of cereal < box, cereal
  cracker box, box of crackers < box, crackers
  sugar box, box of sugar < box, sugar
  pudding box < box, pudding
  gelatin box < box
  chips can < can, chips
  coffee can = master chef can < can, coffee
  soup can, can of soup < can, soup
  tomato soup can < soup can
  tuna can, tuna fish can, can of tuna < can
  potted meat can, meat can < can
  mustard bottle < bottle, mustard
  ketchup bottle < bottle, ketchup

washing: |
  toilet, lavatory
  bathtub, bath, tub
  bathtub basin < basin
  shower, shower stall
  shower head
  shower curtain < curtain
  shower door < door
  shower glass, shower screen
  towel
  hand towel < towel
  bath towel < towel
  dish towel, tea towel < towel
  towel holder < holder ~ towel rack
  hand towel holder < towel holder
  towel rack, towel rail < rack
  cloth, rag
  washcloth, facecloth < cloth, towel
  toilet paper, toilet roll, toilet paper roll
  toilet paper hanger, toilet paper holder < holder
  tissue
  soap
  bar of soap, soap bar = barsoap < soap
  soap bottle, soap dispenser < bottle, soap
  dish soap, dishwashing liquid, washing-up liquid < soap
  soap dish
  shampoo
  conditioner
  lotion
  face cream
  hair product
  deodorant
  perfume
  lipstick
  toothbrush
  toothpaste
  razor
  comb
  brush
  hairbrush < brush
  scrub brush < brush
  toilet brush < brush
  hair dryer = hair drier
  sponge
  dish sponge = washing sponge < sponge
  plunger
  medicine, medication
  painkillers < medicine, pills
  pill < medicine
  first aid kit
  thermometer
  washing machine, washer < machine, appliance
  dryer, clothes dryer, tumble dryer < appliance
  detergent
  bleach bottle, bleach = bleach cleanser < bottle
  iron
  ironing board
  vacuum cleaner, vacuum < appliance
  broom
  mop
  dustpan

office: |
  computer, PC
  laptop, notebook computer < computer
  desktop computer = desktop < computer
  tablet, iPad
  screen, display
  monitor, computer monitor, computer screen = cpuscreen < screen
  TV, television = tvmonitor, tv set < screen
  keyboard, computer keyboard
  mouse, computer mouse
  mouse pad, mouse mat
  printer < machine
  3D printer < printer
  scanner < machine
  projector
  router
  phone, telephone
  cell phone, mobile phone, smartphone, mobile < phone
  wall phone < phone
  remote control, remote, TV remote
  game controller, controller, gamepad
  game console, console
  speaker, loudspeaker
  radio
  stereo
  amplifier
  headphones, headset, earphones
  microphone
  camera
  webcam < camera
  charger
  cable, cord, wire
  power strip, extension cord
  plug
  battery
  USB stick, flash drive, USB drive
  disc, disk
  CD < disc ~ DVD
  DVD < disc
  heater
  air conditioner
  robot
  book
  notebook, notepad < book
  textbook < book
  diary, journal < book
  magazine
  newspaper
  paper, sheet of paper, piece of paper
  document < paper
  letter
  envelope
  note
  sticky note < note
  card
  credit card, bank card < card
  folder, binder
  clipboard
  paper tray < tray
  pen
  marker, highlighter < pen
  pencil
  crayon
  pencil holder, pen holder < holder
  pencil case < case
  eraser
  ruler
  stapler
  paper clip
  scissors
  tape
  glue
  calculator
  whiteboard < board
  blackboard, chalkboard < board
  bulletin board, noticeboard < board

workshop: |
  tool
  hammer < tool
  mallet < hammer
  screwdriver < tool
  Phillips screwdriver < screwdriver
  wrench, spanner < tool
  Allen key, hex key < tool
  pliers < tool
  tweezers < tool
  drill, power drill < tool
  saw < tool
  chisel < tool
  clamp < tool
  vise, vice < tool
  tape measure = measuring tape < tool
  soldering iron < tool
  utility knife, box cutter < knife, tool
  paintbrush < brush
  shovel, spade < tool
  rake < tool
  axe < tool
  screw ~ bolt
  bolt
  nut
  nail
  gear
  bearing
  spring
  bracket
  wheel
  tire, tyre
  motor
  valve
  lens
  canvas
  hose
  rope
  chain
  padlock < lock
  lock
  plank < board
  brick ~ block
  foam brick < brick
  stone, rock
  stick
  leaf
  peg
  pegboard = nine hole peg test < board
  helmet, hard hat
  goggles, safety glasses
  conveyor belt, conveyor
  forklift < vehicle

shapes: |
  block ~ cube, box
  cube ~ box
  wooden block = wood block < block
  ball, sphere = sports ball
  cylinder
  cone
  pyramid
  ring

belongings: |
  clothing
  clothes < clothing
  pile of clothes = clothespile < clothes, pile
  pile
  shirt = clothesshirt < clothes
  T-shirt < shirt
  pants, trousers = clothespants < clothes
  jeans < pants
  shorts < clothes
  skirt < clothes
  dress < clothes
  sweater, jumper, pullover < clothes
  hoodie < sweater
  jacket < clothes ~ coat
  coat < clothes
  apron
  sock < clothes
  glove
  scarf
  tie, necktie
  belt
  hat
  cap < hat
  shoe
  boot < shoe
  sneaker, trainer < shoe
  slipper < shoe
  sandal < shoe
  glasses, eyeglasses, spectacles
  sunglasses < glasses
  watch, wristwatch
  necklace
  bracelet
  wallet
  key
  keychain, key ring < keys
  coin
  money
  umbrella
  cane, walking stick < stick
  lighter
  binoculars

play: |
  toy
  stuffed animal, soft toy, plush toy < toy
  teddy bear, teddy < stuffed animal, bear
  doll < toy
  toy airplane < toy, airplane
  toy car < toy, car
  Lego brick = lego, lego duplo < brick, toy
  Rubik's cube < cube, toy
  die
  marble
  board game < game
  game
  puzzle < game
  chessboard < board
  balloon
  kite
  frisbee
  basketball < ball
  soccer ball, football < ball
  baseball < ball
  softball < ball ~ baseball
  tennis ball < ball
  golf ball < ball
  racquetball < ball
  volleyball < ball
  bat
  baseball bat < bat
  baseball glove < glove
  racket, racquet
  tennis racket < racket
  skateboard
  surfboard
  snowboard
  ski
  dumbbell < weight
  weight
  treadmill
  instrument
  guitar < instrument
  violin < instrument
  drum < instrument

living: |
  person = human, pedestrian
  man < person
  woman < person
  child, kid < person
  baby < child
  animal
  cat < animal
  dog < animal
  bird < animal
  fish < animal
  rabbit < animal
  horse < animal
  sheep < animal
  cow < animal
  elephant < animal
  bear < animal
  zebra < animal
  giraffe < animal

street: |
  vehicle
  car < vehicle
  van < vehicle
  truck, lorry < vehicle
  bus < vehicle
  train < vehicle
  bicycle, bike < vehicle
  motorcycle, motorbike < vehicle
  scooter < vehicle
  stroller, pram
  airplane, plane, aeroplane < vehicle
  boat < vehicle
  traffic light
  traffic cone < cone
  stop sign < sign
  fire hydrant, hydrant
  parking meter
  mailbox
