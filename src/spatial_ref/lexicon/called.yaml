# The loose things that people call an object, beside its synonyms. Written by a language model.
# Only training reads this: none of these words is ever spoken, or counts as a fit by itself.
# Each key is a name of nouns.yaml; its value is a list with commas.

door: doorway, entrance, exit, way out
window: pane, glass, opening
windowsill: sill, ledge, shelf
stairs: steps, flight
pillar: post, pole, support
railing: rail, bar, banister
fireplace: fire, hearth, grate
mantelpiece: shelf, ledge
radiator: rad, heating
vent: grille, grate, duct
handle: pull, grip, knob, lever
doorknob: latch, lever
lid: top, cover, cap
light switch: light, button, dimmer, panel
socket: plug, point, mains, receptacle
thermostat: dial, control, panel
smoke detector: alarm, sensor, detector
fire extinguisher: extinguisher, canister, cylinder
table: desk, surface, counter, top
coffee table: stand, bench, surface
dining table: desk, counter, surface
side table: stand, nightstand, stool, pedestal
nightstand: cabinet, stand, locker, drawers, dresser
dressing table: desk, dresser, bureau
desk: table, workstation, bureau, counter
workbench: desk, worktop, counter
countertop: side, bench, surface, top, table, bar
kitchen island: bar, table, block
chair: stool, armchair
armchair: sofa, couch, recliner, lounger
office chair: armchair, stool
recliner: lounger, sofa
beanbag: cushion, pouf, sack
sofa: lounge, loveseat, sectional, divan, suite, chair
futon: bed, mattress, daybed
bench: pew, stool, table
stool: chair, step, perch
ottoman: cushion, stool, hassock, cube
bed: mattress, bunk, cot, divan
crib: cradle, playpen
dog bed: basket, cushion, pillow, bed
headboard: bedhead, board
cabinet: unit, door, press, closet, drawer
kitchen cabinet: unit, door, press
bathroom cabinet: unit, vanity, mirror
filing cabinet: drawers, files, unit
sideboard: buffet, credenza, dresser, console, unit
closet: cupboard, cabinet, press
pantry: larder, cupboard, closet
locker: cabinet, cupboard
dresser: drawers, bureau, chest, cabinet, commode, table
chest: box, crate, coffer
drawer: compartment, cabinet, cupboard, tray
shelf: ledge, rack, board, cubby
bookshelf: shelves, unit, rack, cabinet, library
shelving unit: shelves, shelf, rack, unit, cabinet
TV stand: unit, console, entertainment center, table, bench, dresser
coat rack: hooks, hanger, pegs, tree
shoe rack: shelf, stand
hook: peg, hanger
safe: vault, strongbox, box, locker
cart: wagon, dolly, truck
ladder: steps
lamp: shade, lantern, bulb
desk lamp: reading light, anglepoise
floor lamp: standard lamp, uplighter, pole
ceiling lamp: fixture, fitting, chandelier
lampshade: shade, lamp
flashlight: light, lamp
candle: light, wax, taper
fan: blower, ventilator
curtain: drape, blind, net
blinds: shades, shutters, curtains, slats
rug: runner, flooring
doormat: rug, carpet
bath mat: rug, towel
pillow: bolster, headrest
cushion: pad, throw pillow
blanket: throw, cover, rug, bedding
duvet: cover, bedding, doona
sheet: linen, cover, bedding
tablecloth: cloth, cover, runner
mirror: glass, looking glass, reflection
picture: art, artwork, print, image, frame
painting: art, artwork, canvas, portrait, print, frame
photo: snap, portrait, pic, frame
poster: print, sign, banner, art
clock: timer, watch, timepiece
alarm clock: alarm, radio, timer
decoration: trinket, knickknack, figure, statue
statue: figure, ornament, bust, model, trophy
trophy: cup, award, prize, statue
globe: ball, world, map
vase: pot, jar, urn, jug, bottle
plant: greenery, flower, tree, bush
houseplant: pot, flower, tree, fern, greenery
flowerpot: vase, tub, plant
watering can: can, jug, pitcher, pot
aquarium: bowl, fishbowl
box: carton, package, case, crate
cardboard box: carton, package, parcel
crate: tray, basket, bin
packet: bag, sachet, wrapper, box
tissue box: tissues, kleenex, napkins
toolbox: kit, case, tools
basket: hamper, bin, tray
laundry basket: bin, laundry, washing
garbage can: can, basket, bucket, garbage pail, waste
recycling bin: recycling, box, can
bucket: tub, bin, pot
bag: sack, pouch, purse
garbage bag: sack, trash, rubbish
backpack: pack, knapsack, schoolbag, bookbag
handbag: pocketbook, clutch, tote
suitcase: trunk, carry on, baggage
bottle: flask, jar, drink
wine bottle: wine, booze, drink
water bottle: water, flask, canteen, drink
beer bottle: beer, drink, lager
spray bottle: spray, cleaner, sprayer, mister
jar: pot, bottle, tub, canister
can: canister, cylinder, drink
soda can: soda, pop, coke, drink
tray: platter, dish, board
fridge: cooler, freezer, chiller
freezer: fridge, deep freeze, icebox
stove: range, oven, burner, hotplate
oven: range, grill
stove burner: ring, hob, element, plate, eye
stove knob: dial, control, switch, button
stove fan: hood, vent, extractor
microwave: oven, micro, cooker
toaster: grill, machine
dishwasher: washer, machine
coffee machine: brewer, percolator, coffee pot, keurig
kettle: pot, jug, teapot, boiler
blender: mixer, liquidiser, juicer, jug
mixer: beater, whisk, blender
sink: basin, bowl, tub
sink basin: sink, bowl
faucet: spout, spigot, mixer, nozzle
plate: platter, saucer, disc, bowl
bowl: basin, pot, cup, container
cup: beaker, teacup, tumbler
mug: beaker, coffee, tea
glass: beaker, drink, jar
wine glass: goblet, flute, cup
pitcher: carafe, ewer, jar, vase
pot: pan, saucepan, casserole, cauldron
saucepan: casserole, cooker
pan: pot, skillet, griddle
frying pan: griddle, wok, pot
oven tray: pan, sheet, tin
knife: blade, cutter, cleaver
butter knife: spreader, blade
fork: prong, spork
spoon: scoop, ladle, stirrer
ladle: spoon, scoop, dipper
spatula: turner, flipper, slice, scraper
whisk: beater, mixer
tongs: grabber, pincers
grater: shredder, zester
colander: drainer, bowl, basket
bottle opener: opener, key
cutting board: block, slab, mat
dish rack: drainer, tray
salt shaker: cellar, pot, seasoning
pepper shaker: grinder, pot, seasoning
napkin: tissue, cloth, towel
coaster: mat, disc
oven mitt: glove, mitten, potholder
paper towel: roll, tissue, towel, napkin
apple: ball, snack
orange: citrus, mandarin, ball
tomato: fruit, apple, ball
potato: spud, tater, rock
lettuce: salad, greens, veg
egg: oval, ball
bread: bun, roll, baguette
sandwich: sarnie, butty, sub, roll
cake: dessert, pudding, gateau
candy: sweets, treat, lolly
soda: pop, coke, can
milk carton: jug, bottle, box
cereal box: packet, carton, cornflakes
cracker box: packet, carton, snack
chips can: tube, pringles, snack
toilet: bowl, commode, john, bog, pan
bathtub: basin, jacuzzi
shower: cubicle, stall, enclosure
shower head: nozzle, sprayer, shower, rose
shower curtain: screen, liner
shower glass: panel, partition, door
towel: cloth, rag, sheet
hand towel: cloth, rag, washcloth, napkin
dish towel: cloth, rag
towel holder: rail, bar, rod, ring, hook
hand towel holder: ring, hook, loop, hanger
towel rack: bar, rod, hanger
cloth: towel, wipe, duster, fabric
toilet paper: roll, tissue, paper, bog roll, tp
toilet paper hanger: dispenser, spindle, hook, rod
tissue: hanky, napkin, wipe
bar of soap: bar, block, cake
soap bottle: dispenser, pump, handwash, lotion
dish soap: detergent, liquid, bottle
shampoo: bottle, wash, soap
lotion: cream, moisturizer, bottle
deodorant: spray, stick, roll on
perfume: scent, cologne, fragrance, bottle
toothbrush: brush
toothpaste: tube, paste
razor: shaver, blade
scrub brush: scrubber, toilet brush, cleaner
hair dryer: dryer, blower
sponge: scrubber, pad, scourer
plunger: stick, sucker, pump
medicine: meds, pills, tablets, drugs
washing machine: laundry, dryer
detergent: soap, powder, liquid
vacuum cleaner: vac, sweeper, cleaner
broom: brush, sweeper, stick
mop: swab, broom, stick
dustpan: pan, scoop, shovel
laptop: macbook, machine, screen
desktop computer: tower, machine, box
tablet: pad, screen, device
monitor: computer, TV, panel
TV: box, tube, set, monitor, flatscreen
keyboard: keys, keypad
mouse: clicker, pointer
printer: copier, scanner
router: modem, hub, wifi, box
cell phone: cell, iphone, handset, device
remote control: clicker, zapper, controller, control, changer
game controller: pad, joypad, remote
game console: xbox, playstation, box
speaker: stereo, box, subwoofer
headphones: cans, earbuds, phones
charger: adapter, plug, cable, brick
cable: lead, flex, line
USB stick: thumb drive, memory stick, dongle
CD: album, record
book: novel, paperback, volume, hardback
notebook: pad, jotter, journal
magazine: mag, paper, booklet, brochure
newspaper: paper, news, magazine
paper: page, sheet, note
credit card: debit card, visa, plastic
folder: file, portfolio
pen: pencil, marker, stylus
pencil: pen, crayon, stick
marker: sharpie, texta
eraser: rubber
scissors: shears, snips, cutters
hammer: mallet
screwdriver: driver
drill: driver, gun
tape measure: tape, ruler, measure
sweater: top, jersey, woolly
shirt: top, blouse, tee
jacket: blazer, anorak, parka
boot: welly, footwear
glasses: frames, readers, lenses
sunglasses: shades, sunnies
watch: clock, timepiece
wallet: purse, billfold
keychain: fob, key, ring
umbrella: brolly, parasol
teddy bear: plushie, doll, stuffie
basketball: football, sphere
baseball bat: club, stick
tennis racket: bat, paddle
dumbbell: barbell, bar
