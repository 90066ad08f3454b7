# What things are for, as people say it. Written by a language model.

glue: a an and at for from i in into it me my of off on out some something the thing things to up with your

# These count for little without their object.
light verbs: make keep get take put do have go see

# nouns: uses. A use is a verb and any objects. A noun also has the uses of its kinds.
uses: |
  door: enter, exit, leave room
  window: look outside, let air light
  stairs, ladder, step stool: climb, reach high, go upstairs
  fireplace, heater: heat room, warm, keep warm
  handle: pull, open door drawer
  lid: cover pot pan
  switch, button: switch, press, turn
  light switch: turn light lamp, switch light
  socket, power strip: plug, charge, power
  thermostat: set temperature, control heating
  smoke detector, fire alarm: detect smoke fire, warn
  fire extinguisher: put fire, extinguish, fight fire
  table: put down, set down
  dining table: eat, dine, have dinner lunch breakfast meal
  coffee table, side table: put drink, rest feet
  desk: work, study, write, do homework
  dressing table: do makeup, put makeup
  countertop: prepare food, chop
  workbench: work, repair, build
  seat: sit, rest
  sofa, armchair: relax, lounge, watch tv
  sofa, hammock: lie, nap
  footstool, ottoman: rest feet, put feet
  bed, mattress: sleep, lie, nap, rest
  crib: put baby
  dog bed: sleep dog cat pet
  cabinet, drawer, chest, locker, container, shelf, shelving unit: store, put away
  kitchen cabinet, sideboard: store dishes plates, keep dishes plates
  filing cabinet, folder: file, store documents papers, keep documents papers
  closet, dresser: store clothes, keep clothes
  closet, hanger: hang clothes shirt
  pantry: store food, keep food
  bookshelf: store books, keep books, put books
  TV stand: hold tv, put tv
  coat rack, hook: hang coat jacket hat
  shoe rack: store shoes, put shoes, keep shoes
  safe: lock valuables, keep money valuables
  cart: carry, wheel, move
  light, light bulb, candle, flashlight: light, illuminate, see dark, brighten
  desk lamp, table lamp, floor lamp: read
  candlestick: hold candle
  fan, air conditioner: cool room, keep cool, blow air
  curtain, blinds, drapes: block light sun, cover window, darken room
  rug: cover floor, walk
  doormat: wipe feet shoes
  bath mat: dry feet, stand
  yoga mat: exercise, stretch, do yoga
  pillow: rest head, sleep, lay head
  cushion: lean, sit, support back
  blanket, sheet: cover, keep warm, sleep, wrap
  tablecloth: cover table
  mirror: look myself yourself, see myself yourself reflection, check hair face
  picture, decoration, statue, poster: decorate
  picture frame: hold photo picture, frame
  map: navigate, find way
  calendar: check date, see date, plan
  clock, watch: tell time, check time, see time
  alarm clock: wake
  vase: hold flowers, put flowers, keep flowers
  flowerpot: grow plant, plant
  watering can, hose: water plants flowers garden
  aquarium: keep fish
  ashtray: put ash cigarette
  box: pack
  lunchbox, food container: pack lunch, store leftovers food, keep leftovers food
  toolbox: keep tools, store tools
  basket, bag, tray, bucket: carry
  laundry basket: put laundry clothes, hold laundry clothes
  garbage can, bin, garbage bag: throw away trash rubbish garbage, dispose, discard, toss, put trash rubbish garbage waste
  recycling bin: recycle
  bucket: hold water, mop floor
  shopping bag: shop, carry groceries shopping
  suitcase, luggage, backpack: pack, travel
  bottle, pitcher: pour, hold water liquid
  water bottle, cup, mug, glass, straw, drink, soda can, beer bottle: drink, sip
  thermos: keep hot warm, drink
  spray bottle: spray, clean
  jar: preserve
  tray, platter: serve
  fridge: keep cold cool fresh, chill, cool food drinks, store food, refrigerate
  freezer: freeze, keep frozen, make ice
  stove, stove burner: cook, heat food pan, boil, fry
  oven: bake, roast, cook, heat food
  stove knob: turn stove burner heat, control heat
  stove fan: extract smoke steam, remove smell smoke
  microwave: heat food, warm food, reheat, defrost, cook
  toaster: toast, make toast, brown bread
  dishwasher, sink, dish soap, dish sponge: wash dishes plates, clean dishes, do dishes
  coffee machine, coffee pot: make coffee espresso, brew coffee
  coffee grinder: grind coffee beans
  kettle: boil water, make tea, heat water
  blender: blend, make smoothie, puree
  mixer, whisk, mixing bowl: mix, whisk, beat eggs, whip cream
  food processor: chop, blend
  rice cooker: cook rice, make rice
  air fryer: fry, cook
  slow cooker: cook, stew
  juicer: make juice, squeeze
  grill: grill, barbecue, cook meat
  sink, basin: wash hands face, rinse
  faucet, water cooler: get water, run water, fill
  plate, bowl: eat, serve food, put food
  bowl: eat soup cereal, mix
  mug, coffee cup, teacup: drink coffee tea, have coffee tea
  glass, water bottle: drink water juice
  wine glass: drink wine
  measuring cup, measuring jug: measure
  teapot: make tea, brew tea, pour tea
  pot: cook, boil water pasta, make soup
  pan: cook, fry, saute
  oven tray, cake tin, casserole dish: bake, roast
  knife: cut, slice, chop, carve, peel
  butter knife: spread butter jam, butter bread
  bread knife: cut bread, slice bread
  fork, spoon, chopstick, cutlery: eat
  spoon: stir, scoop, eat soup cereal
  ladle: serve soup, scoop, ladle
  spatula: flip, turn pancake egg, scrape
  tongs, tweezers, pliers: grip, pick
  peeler: peel
  grater: grate, shred cheese
  masher: mash
  colander: drain, strain, sift
  funnel: pour
  rolling pin: roll dough pastry
  can opener: open can tin
  bottle opener: open bottle wine beer, uncork
  nutcracker: crack nuts
  cutting board: chop, cut, slice
  knife block: hold knives, keep knives
  dish rack, dish towel: dry dishes plates
  salt, pepper shaker, spice, condiment, herb: season, flavor, flavour
  salt shaker: salt
  sugar, honey: sweeten
  napkin: wipe mouth hands
  coaster: put drink cup glass, protect table
  oven mitt: hold hot, protect hands
  paper towel, cloth, sponge: wipe, clean, soak spill, mop spill
  foil, plastic wrap: wrap food, cover food
  scale: weigh
  timer: time
  food: eat
  snack, fruit: snack
  bread: make sandwich toast
  flour: bake
  oil: fry, cook
  butter, jam, peanut butter, margarine: spread
  toilet: pee, flush, relieve
  bathtub: bathe, take bath, have bath, soak, wash
  shower, shower head: shower, wash, take shower
  towel: dry, wipe
  hand towel: dry hands
  towel holder, towel rack: hang towel, hold towel
  washcloth: wash face
  toilet paper: wipe
  toilet paper hanger: hold toilet paper
  tissue, tissue box: blow nose, wipe nose tears, sneeze
  soap: wash, wash hands, clean
  soap dish: hold soap
  shampoo, conditioner: wash hair
  lotion, face cream: moisturize, moisturise, soften skin
  sunscreen: protect skin sun
  deodorant, perfume, air freshener: smell nice good, freshen
  toothbrush, toothpaste: brush teeth, clean teeth
  razor, shaving cream: shave
  comb, hairbrush: comb, brush hair, do hair
  scrub brush, sponge: scrub
  toilet brush: clean toilet, scrub toilet
  hair dryer: dry hair
  nail clippers: cut nails, trim nails
  plunger: unblock, unclog
  medicine: treat, cure, feel better
  painkillers: relieve pain headache, stop pain headache
  first aid kit, bandage: treat wound injury cut, bandage
  thermometer: take temperature, measure temperature, check fever temperature
  washing machine, detergent: wash clothes laundry, do laundry
  dryer, clothes horse: dry clothes laundry
  bleach bottle: disinfect, clean, bleach
  iron, ironing board: iron, press clothes shirt
  vacuum cleaner: vacuum, hoover, clean floor carpet
  broom, dustpan: sweep, clean floor
  mop: mop, clean floor, wash floor
  duster: dust
  sewing machine: sew
  computer, tablet: work, browse, check email, surf internet, go online
  laptop, keyboard: type
  screen, projector: watch, display, show
  TV: watch news movie film show
  mouse: click, scroll, move cursor
  printer: print
  scanner, photocopier: scan, copy
  shredder: shred
  router: connect internet, get wifi internet
  phone: call, phone, ring, make call, talk
  cell phone: text, message, take photo picture
  remote control: change channel volume, control tv, turn tv, switch tv channel
  game controller, game console, game: play game
  speaker, radio, stereo, headphones, CD: listen, play music, hear music
  microphone: record, sing, speak
  DVD, DVD player: watch movie film
  camera: take photo picture, photograph, film, record
  charger, power bank, cable: charge
  cable, plug: connect, plug
  battery: power
  USB stick, hard drive, memory card: save files, store files data
  book, magazine, newspaper, e-reader: read
  notebook, paper, sticky note, whiteboard, blackboard, diary: write, take notes, jot, draw
  envelope: send letter, post, mail
  credit card, money, coin, wallet: pay, buy
  wallet, piggy bank: keep money cards
  pen, pencil: write, sign, draw
  marker: mark, highlight
  crayon: draw, color, colour
  pencil holder, pencil case: hold pens pencils, keep pens pencils
  pencil sharpener: sharpen
  eraser: erase, rub
  ruler: measure, draw line
  stapler, paper clip: staple, attach papers, fasten papers
  scissors, shears: cut, snip, trim, cut paper
  tape, glue: stick, fix, seal, attach
  calculator: calculate, add, do math maths sums
  tool: fix, repair
  hammer: hammer, hit nail, drive nail, knock
  screwdriver, Allen key: screw, unscrew, tighten screw, loosen screw
  wrench: tighten bolt nut, loosen bolt nut
  drill: drill, make hole
  saw, axe: saw, cut wood, chop wood
  clamp, vise: clamp, hold still
  tape measure: measure
  soldering iron: solder
  utility knife: open box package parcel
  paintbrush: paint
  shovel, trowel: dig
  rake: rake, gather leaves
  lawn mower: mow, cut grass
  rope: tie
  lock, key, keychain: lock, unlock
  key, keychain: open door, start car
  helmet: protect head
  goggles, sunglasses: protect eyes
  clothes, hat, shoe, scarf, glove, tie, belt, necklace, bracelet, apron: wear
  coat, jacket, sweater, scarf, glove: keep warm
  shoe: walk, run
  glasses: see better, read, wear
  umbrella, raincoat: keep dry, stay dry, keep rain
  cane, crutch, walking frame: walk, lean
  lighter: light candle fire cigarette
  binoculars: see far, watch birds
  toy, ball, frisbee, instrument: play
  stuffed animal: cuddle, hug
  ball, frisbee: throw, catch
  soccer ball: kick
  bat, racket: hit ball, play tennis baseball
  weight, treadmill, exercise bike: exercise, train, workout
  weight: lift
  treadmill: run
  instrument: play music, make music
  car, van, truck: drive
  bicycle, motorcycle, scooter, skateboard: ride
