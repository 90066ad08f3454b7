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
  wall = room wall, house wall
  ceiling = room ceiling
  door
  door frame, doorway = doorjamb
  window = room window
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
  socket, outlet, power socket, power outlet, wall socket, plug socket, electrical outlet = power plugs and sockets
  thermostat
  smoke detector, smoke alarm
  fire extinguisher
  sign
  fence
  gate
  canopy
  stall
  elevator = lift
  balcony
  banister < railing
  doorbell < button
  door hinge, hinge
  skylight < window
  shutter
  boiler, water heater < heater
  fire alarm < alarm
  alarm
  exit sign < sign
  fuse box < box

rooms: |
  room
  kitchen, kitchenette < room
  living room, lounge, sitting room, front room, family room < room
  bedroom < room
  guest room, spare room < bedroom
  nursery < room
  bathroom, restroom, washroom < room
  hall, hallway, corridor < room
  entrance hall, entryway, foyer, lobby < hall
  office, study < room
  dining room < room
  utility room, laundry room < room
  storeroom, storage room < room
  meeting room, conference room < room
  classroom < room
  playroom < room
  laboratory, lab < room
  garage < room
  basement, cellar < room
  attic, loft < room

furniture: |
  furniture
  table < furniture
  coffee table < table
  dining table, dinner table, kitchen table < table
  side table, end table < table
  nightstand, bedside table, night table, bedside cabinet < table ~ side table
  dressing table, vanity < table
  desk < furniture
  workbench < bench, table
  countertop, counter, worktop, work surface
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
  beanbag = beanbag chair < seat
  sofa, couch, settee = studio couch < seat
  futon < sofa
  loveseat < sofa
  bench < seat
  stool < seat
  bar stool < stool
  footstool, footrest < stool ~ ottoman
  ottoman, pouf, pouffe < seat
  bed < furniture
  bunk bed < bed
  crib, cot < bed
  dog bed, pet bed
  mattress
  headboard
  cabinet, cupboard < furniture
  kitchen cabinet, kitchen cupboard < cabinet
  bathroom cabinet, medicine cabinet < cabinet
  filing cabinet, file cabinet < cabinet
  sideboard < cabinet
  closet, wardrobe, armoire < furniture
  pantry
  locker
  dresser, chest of drawers = chiffonier < furniture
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
  cart, trolley = handcart
  ladder
  stepladder < ladder
  piano < instrument
  console table, hall table < table
  pool table, billiard table < table
  changing table < table
  folding chair < chair
  deck chair < chair
  step stool < stool
  sofa bed < sofa, bed
  chaise longue = chaise lounge < sofa
  cradle, bassinet < bed
  hammock < bed
  display cabinet, china cabinet < cabinet
  wine rack < rack
  spice rack < rack
  magazine rack < rack
  clothes horse, clothes airer < rack
  umbrella stand < stand
  easel < stand
  tripod < stand
  shopping cart, shopping trolley < cart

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
  portrait < picture
  drawing < picture
  poster ~ picture
  picture frame, photo frame = wallpictureframe, desk portrait < frame ~ picture, photo, painting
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
  night light < lamp
  spotlight < lamp
  tea light < candle
  bedspread < blanket
  pillowcase
  curtain rod, curtain rail < pole
  wreath < decoration
  Christmas tree < tree
  bouquet = flower arrangement < flowers
  sunflower < flower
  daisy < flower
  lily < flower
  fern < plant
  succulent < plant
  fridge magnet < magnet
  magnet
  flag
  piggy bank, money box < box
  air freshener
  humidifier < appliance
  air purifier < appliance
  sewing machine < machine, appliance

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
  garbage can, trash can, trash bin, garbage bin, rubbish bin, waste bin, wastebasket, dustbin, litter bin, wastepaper basket, waste paper bin = ashcan, trash bin can, waste container < bin, trash
  trash, garbage, rubbish
  recycling bin, recycle bin < bin ~ garbage can
  bucket, pail < container
  barrel < container
  bag
  garbage bag, trash bag, bin bag, bin liner, rubbish bag < bag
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
  plastic bag < bag
  paper bag < bag
  carrier bag, grocery bag < shopping bag
  tote bag < bag
  duffel bag, holdall < bag
  satchel < bag
  pouch < bag
  canister < container
  food container, tupperware < container
  matchbox < box
  jewelry box, jewellery box < box
  bread bin, bread box < box
  compost bin < bin
  baby bottle < bottle
  pill bottle < bottle
  beer can, can of beer < can
  cola can, coke can, can of cola, can of coke < soda can, cola
  aerosol can, spray can < can

kitchen: |
  appliance
  machine
  fridge, refrigerator, fridge freezer = icebox < appliance
  freezer < appliance
  stove, cooker, stovetop, cooktop, hob = kitchen stove, cooking bench < appliance
  oven < appliance ~ stove
  stove burner, burner
  stove knob < knob
  stove fan, range hood, extractor hood, cooker hood, extractor fan = exhaust hood, fume hood < fan
  microwave, microwave oven < appliance
  toaster < appliance
  dishwasher = dishwashing machine < appliance
  coffee machine, coffee maker, espresso machine = espresso maker < machine, appliance
  kettle = teakettle < appliance
  blender < appliance
  mixer < appliance
  food processor < appliance
  rice cooker < appliance
  sink, kitchen sink, washbasin
  basin
  sink basin < basin
  faucet, tap = water faucet, water tap
  dish
  plate, dinner plate < dish
  deep plate, soup plate < plate ~ bowl
  saucer < plate
  bowl = dishbowl < dish, container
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
  frying pan, skillet = frypan < pan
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
  spatula, fish slice < utensil
  whisk < utensil
  tongs < utensil
  chopstick < utensil
  peeler < utensil
  grater < utensil
  colander, strainer, sieve
  rolling pin < utensil
  can opener, tin opener < utensil
  bottle opener, corkscrew < utensil
  board
  cutting board, chopping board < board
  knife block
  dish rack, drying rack, dish drainer < rack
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
  air fryer < appliance
  slow cooker, crock pot < appliance
  pressure cooker < cooking pot
  waffle iron, waffle maker < appliance
  toaster oven < oven
  juicer < appliance
  coffee grinder < appliance
  water cooler, water dispenser < appliance
  grill, barbecue < appliance
  French press, cafetiere < coffee pot
  casserole dish, baking dish < dish
  butter dish < dish
  cake tin, cake pan < pan
  platter < plate
  paper plate < plate
  mixing bowl < bowl
  salad bowl < bowl
  fruit bowl < bowl
  sugar bowl < bowl
  paper cup < cup
  egg cup < cup
  shot glass < glass
  beer glass, pint glass < glass
  champagne flute < wine glass
  carafe, decanter < pitcher
  measuring jug < pitcher
  bread knife < knife
  steak knife < knife
  cleaver < knife
  wooden spoon < spoon
  scoop < utensil
  masher, potato masher < utensil
  garlic press < utensil
  pizza cutter < utensil
  nutcracker < utensil
  funnel < utensil
  trivet < stand
  plastic wrap, cling film
  dishcloth = dishrag < cloth

food: |
  food
  fruit < food
  apple < fruit
  banana < fruit
  orange = orange fruit < fruit
  tangerine, mandarin, clementine, satsuma = mandarin orange < fruit ~ orange
  lemon < fruit
  lime < fruit
  pear < fruit
  peach < fruit
  plum < fruit
  apricot < fruit
  grape < fruit
  cherry < fruit
  strawberry < berry
  pineapple < fruit
  mango < fruit
  kiwi = kiwi fruit < fruit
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
  corn, sweetcorn = edible corn < vegetable
  pepper < food
  bell pepper, capsicum < pepper, vegetable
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
  cookie, biscuit < snack
  cracker < snack
  chips, crisps = potato chips < snack
  candy < snack
  candy bar, chocolate bar < candy
  chocolate < snack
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
  ketchup = catsup < condiment
  mustard < condiment
  sauce < food
  oil < food
  soup < food
  meat < food
  minced meat, ground beef < meat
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
  coffee grounds, ground coffee < coffee
  tea < drink
  soda, soft drink, fizzy drink = soda pop < drink
  beer < alcohol
  wine < alcohol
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
  snack < food
  condiment < food
  berry < fruit
  blueberry < berry
  raspberry < berry
  blackberry < berry
  grapefruit < fruit
  nectarine < fruit
  pomegranate < fruit
  papaya < fruit
  coconut < fruit
  fig < fruit
  raisin < fruit
  cantaloupe = cantaloup < melon
  cauliflower < vegetable
  spinach < vegetable
  celery < vegetable
  asparagus < vegetable
  artichoke < vegetable
  leek < vegetable
  radish < vegetable
  turnip < vegetable
  parsnip < vegetable
  beet, beetroot < vegetable
  sweet potato < vegetable
  pea < vegetable
  bean < vegetable
  green bean < bean
  black bean < bean
  red onion < onion
  spring onion, green onion, scallion < onion
  chili, chilli, chili pepper < pepper, vegetable
  black pepper < pepper
  pickle, gherkin < vegetable
  herb < food
  basil < herb
  parsley < herb
  spice < food
  cinnamon < spice
  peanut < nut, food
  almond < nut, food
  pretzel < snack
  popcorn < snack
  granola bar, cereal bar < snack
  chewing gum, gum < candy
  lollipop < candy
  brownie < cake
  cheesecake < cake
  pastry < food
  waffle < food
  bread roll < bread
  tortilla < bread
  taco < food
  burrito < food
  sushi < food
  dumpling < food
  omelette, omelet < food
  fries, french fries < food
  spaghetti < pasta
  oats < cereal
  granola, muesli < cereal
  tofu < food
  margarine < food
  cream cheese < cheese
  peanut butter < food
  marmalade < jam
  hummus < food
  mayonnaise, mayo < condiment
  vinegar < condiment
  soy sauce < sauce, condiment
  olive oil < oil
  ham < meat
  beef < meat
  pork < meat
  salami < sausage
  meatball < meat
  tuna < fish, food
  shrimp, prawn < food
  cola, coke = coca cola < soda
  lemonade < drink
  orange juice < juice
  apple juice < juice
  smoothie < drink
  energy drink < drink
  iced tea, ice tea < tea
  green tea < tea
  black tea < tea
  tea bag
  red wine < wine
  white wine < wine
  champagne < wine
  cider < alcohol
  whiskey, whisky < alcohol
  vodka < alcohol
  cocktail < drink
  juice box, juice carton, carton of juice < carton, juice

washing: |
  toilet, lavatory, loo = water closet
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
  dish towel, tea towel = tea cloth < towel
  towel holder < holder ~ towel rack
  hand towel holder < towel holder
  towel rack, towel rail < rack
  cloth, rag
  washcloth, facecloth, flannel < cloth, towel
  toilet paper, toilet roll, toilet paper roll, loo roll, loo paper = toilet tissue, bathroom tissue
  toilet paper hanger, toilet paper holder, toilet roll holder, loo roll holder < holder
  tissue, kleenex = facial tissue, tissue paper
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
  hair dryer, blow dryer = hair drier
  sponge
  dish sponge = washing sponge < sponge
  plunger
  medicine, medication
  painkillers < medicine, pills
  pill < medicine
  first aid kit
  thermometer
  washing machine, washer = automatic washer < machine, appliance
  dryer, clothes dryer, tumble dryer = tumble drier, drying machine < appliance
  detergent, laundry detergent
  bleach bottle, bleach = bleach cleanser < bottle
  iron
  ironing board
  vacuum cleaner, vacuum, hoover < appliance
  broom
  mop
  dustpan
  bidet
  urinal
  toilet seat
  bathroom scale < scale
  shower gel, body wash < soap
  hand sanitizer
  mouthwash
  dental floss, floss
  shaving cream, shaving foam
  sunscreen < lotion
  hairspray < hair product
  nail polish
  nail clippers < tool
  cotton bud
  bandage
  band-aid, sticking plaster < bandage
  diaper, nappy
  rubber duck < toy
  washing powder < detergent
  fabric softener < detergent
  glass cleaner, window cleaner
  duster < cloth
  squeegee < tool
  scourer, scouring pad < sponge
  clothespin, clothes peg < peg
  inhaler < medicine

office: |
  computer, PC
  laptop, notebook computer = laptop computer, portable computer < computer
  desktop computer = desktop < computer
  tablet, iPad = tablet computer
  screen, display
  monitor, computer monitor, computer screen = cpuscreen < screen
  TV, television, telly = tvmonitor, tv set, television set, television receiver, flat screen tv < screen
  keyboard, computer keyboard
  mouse, computer mouse
  mouse pad, mouse mat
  printer < machine
  3D printer < printer
  scanner < machine
  projector
  router
  phone, telephone, landline = corded phone, dial telephone
  cell phone, mobile phone, smartphone, mobile = cellular telephone, cellular phone, handphone < phone
  wall phone < phone
  remote control, remote, TV remote = remote controller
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
  power strip, extension cord, extension lead
  plug
  battery
  USB stick, flash drive, USB drive
  disc, disk
  CD < disc ~ DVD
  DVD < disc
  heater
  air conditioner = air conditioning unit, ac unit < appliance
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
  sticky note, post-it, post-it note < note
  card
  credit card, bank card < card
  folder, binder
  clipboard
  paper tray < tray
  pen, ballpoint, biro = ballpoint pen
  marker, highlighter, felt tip, marker pen < pen
  pencil
  crayon
  pencil holder, pen holder < holder
  pencil case < case
  eraser = board eraser
  ruler
  stapler
  paper clip
  scissors
  tape
  glue
  calculator
  whiteboard < board
  blackboard, chalkboard < board
  bulletin board, noticeboard, pinboard, corkboard < board
  earbuds < headphones
  Bluetooth speaker < speaker
  smart speaker < speaker
  soundbar < speaker
  record player, turntable < stereo
  DVD player < machine
  modem
  hard drive, hard disk
  memory card, SD card < card
  power bank < battery
  adapter, adaptor
  joystick < game controller
  e-reader < tablet
  photocopier, copier < machine
  shredder, paper shredder < machine
  camcorder, video camera < camera
  dictionary < book
  cookbook < book
  comic, comic book < magazine
  postcard < card
  business card < card
  receipt < paper
  passport < document
  pencil sharpener, sharpener < tool
  hole punch < tool
  drawing pin = thumbtack, pushpin
  rubber band, elastic band
  sticky tape, sellotape, scotch tape < tape
  duct tape < tape
  masking tape < tape
  glue stick < glue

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
  pocketknife, penknife < knife
  hacksaw < saw
  chainsaw < saw
  crowbar < tool
  spirit level < tool
  sander < tool
  trowel < tool
  shears < tool
  lawn mower < machine
  wheelbarrow < cart
  pallet jack < cart
  drill bit < tool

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
  sweater, jumper, pullover, sweatshirt < clothes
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
  sneaker, trainer = running shoe < shoe
  slipper < shoe
  sandal < shoe
  glasses, eyeglasses, spectacles = specs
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
  blouse < shirt
  cardigan < sweater
  vest < clothes
  suit < clothes
  raincoat < coat
  bathrobe, dressing gown < clothes
  pajamas, pyjamas < clothes
  leggings < pants
  underwear < clothes
  swimsuit < clothes
  mitten < glove
  beanie < hat
  baseball cap < cap
  flip-flop < sandal
  high heel < shoe
  face mask, mask
  earring
  smartwatch < watch
  crutch < stick
  walking frame, rollator < frame

play: |
  toy
  stuffed animal, soft toy, plush toy < toy
  teddy bear, teddy < stuffed animal, bear
  doll < toy
  toy airplane < toy, airplane
  toy car < toy, car
  Lego brick = lego, lego duplo < brick, toy
  Rubik's cube = rubik cube < cube, toy
  die = gaming die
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
  jigsaw, jigsaw puzzle < puzzle
  playing card < card
  action figure < toy
  jack-in-the-box < toy
  rattle < toy
  yo-yo < toy
  rugby ball, american football < ball
  beach ball < ball
  hockey stick < stick
  golf club
  jump rope, skipping rope < rope
  kettlebell < weight
  exercise bike
  flute < instrument
  trumpet < instrument
  saxophone < instrument
  cello < instrument
  ukulele < instrument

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
  boy < child
  girl < child
  kitten < cat
  puppy < dog
  hamster < animal
  goldfish < fish
  parrot < bird
  duck < bird
  pig < animal
  goat < animal
  turtle < animal

street: |
  vehicle
  car = automobile < vehicle
  van < vehicle
  truck, lorry < vehicle
  bus < vehicle
  train < vehicle
  bicycle, bike < vehicle
  motorcycle, motorbike < vehicle
  scooter < vehicle
  stroller, pram, pushchair, buggy = baby buggy, baby carriage
  airplane, plane, aeroplane = fixed wing aircraft < vehicle
  boat < vehicle
  traffic light
  traffic cone < cone
  stop sign < sign
  fire hydrant, hydrant = fireplug
  parking meter
  mailbox, letterbox, postbox
