# What kind of thing each noun is. kinds.py explains the traits. A noun that is not here is looked
# up by its head ("salad bowl" by "bowl"), then by the more general nouns that the lexicon gives.

# The building
- traits: [structure, floor, fixed]
  nouns: [floor, ground, floor tile, flooring, lawn, pavement]
- traits: [structure, fixed]
  nouns: [wall, partition]
- traits: [structure, ceiling, fixed]
  nouns: [ceiling, roof]
- traits: [covering]
  nouns: [rug, carpet, mat, doormat, mouse mat, mouse pad, placemat, coaster, tablecloth]
- traits: [fixed, hung]
  nouns: [window, door, door frame, door jamb, doorway, curtain, curtains, blind, blinds, switch,
    light switch, socket, power socket, outlet, thermostat, radiator, vent, wall lamp, wall phone,
    shower head, shower glass, air conditioner, smoke detector]
- traits: [fixed]
  nouns: [ceiling lamp, ceiling light, ceiling fan, chandelier, stove fan, range hood, pillar,
    column, pole, traffic light, stop sign, parking meter, fire hydrant]
- traits: [fixed, hung, rail]
  nouns: [towel holder, hand towel holder, towel rack, towel rail, toilet paper hanger,
    toilet paper holder, hook, rail, peg, pegboard]
- traits: [hung, leans]
  nouns: [painting, picture, picture frame, wall picture frame, poster, mirror, whiteboard,
    blackboard, noticeboard, calendar, sign, map]
- traits: [hung]
  nouns: [clock, wall clock]
- traits: [fixed, container]
  nouns: [stall, shower, shower stall, fireplace]
- traits: [fixed, cradle]
  nouns: [stairs, staircase, step, windowsill, ledge, mantelpiece]

# Parts of furniture
- traits: [part, inset, fixed, container, closed]
  nouns: [drawer]
- traits: [part, inset, fixed, container, open]
  nouns: [basin, sink basin, bathtub basin]
- traits: [part, inset, fixed, hung, surface, cradle]
  nouns: [shelf]
- traits: [part]
  nouns: [knob, handle, button, leg, faucet, tap]
- traits: [part, surface]
  nouns: [burner, stove burner, hob, cooktop]

# Furniture
- traits: [furniture, surface, legs, cradle, station, focus]
  nouns: [table, desk, dining table, kitchen table, workbench, workstation, piano]
- traits: [furniture, surface, legs, cradle, focus]
  nouns: [coffee table]
- traits: [furniture, surface, legs, cradle]
  nouns: [side table, end table, bedside table, nightstand, console table, cart, trolley, stand,
    pallet]
- traits: [furniture, fixed, surface, legs, cradle, station]
  nouns: [counter, countertop, counter top, worktop, island, kitchen island]
- traits: [furniture, surface, cradle, shelves, fronted]
  nouns: [bookshelf, bookcase, shelving unit, shelving, shelves, rack, tv stand]
- traits: [furniture, surface, cradle, container, closed, fronted]
  nouns: [dresser, chest of drawers, sideboard]
- traits: [furniture, container, closed, fronted]
  nouns: [wardrobe, closet, locker, fridge, refrigerator, freezer]
- traits: [inset, fixed, surface, container, closed]
  nouns: [cabinet, cabinets, cupboard, pantry]
- traits: [furniture, surface, cradle, container, closed, fronted]
  nouns: [stove, oven, cooker, dishwasher, washing machine, dryer]
- traits: [inset, fixed, cradle, container, open]
  nouns: [sink, washbasin]
- traits: [furniture, fixed, cradle, container, open]
  nouns: [bathtub, bath]
- traits: [furniture, seat, legs, cradle, sitter, fronted]
  nouns: [chair, armchair, wheelchair, seat]
- traits: [furniture, seat, surface, legs, cradle, sitter]
  nouns: [stool, bench]
- traits: [furniture, seat, legs, cradle, fronted]
  nouns: [sofa, couch, loveseat]
- traits: [furniture, seat, cradle, fronted]
  nouns: [toilet]
- traits: [furniture, seat, surface, legs, cradle]
  nouns: [bed, ottoman, footstool]
- traits: [seat, cradle]
  nouns: [dog bed, beanbag, mattress]
- traits: [furniture]
  nouns: [floor lamp, bicycle, motorcycle]
- traits: [furniture, rail]
  nouns: [coat rack, coat stand]
- traits: [furniture, legs, container]
  nouns: [car, bus, truck, van, train, boat, airplane, crib, tent]
- traits: [legs, shelves, cradle]
  nouns: [tree]
- traits: [legs]
  nouns: [umbrella, parasol, canopy, tripod]

# Containers that are carried
- traits: [container, open]
  nouns: [bowl, cup, mug, glass, wine glass, tumbler, vase, pot, pan, frying pan, saucepan, wok,
    skillet, colander, basket, bucket, jug, pitcher, planter, holder, pencil holder, knife block,
    tub, dish rack, toaster]
- traits: [container]
  nouns: [box, cardboard box, crate, carton, bin, garbage can, trash can, hamper, laundry hamper,
    jar, bottle, can, tin, kettle, teapot, coffee pot, watering can, container, bag, handbag,
    backpack, tote, aquarium, cage, birdcage, blender, barrel]
- traits: [container, closed]
  nouns: [safe, suitcase, briefcase, toolbox, chest, case, cooler, lunchbox, microwave]
- traits: [cradle]
  nouns: [plate, dish, saucer, platter, tray, pillow, cushion, blanket, coffee machine,
    coffee maker, scale, skateboard]

# The rest: nothing is in these, although their boxes may take in a neighbour
- traits: [sitter]
  nouns: [person, human, man, woman, child, robot]
- traits: [fronted, focus, hung]
  nouns: [tv, television]
- traits: [fronted]
  nouns: [monitor, screen]
- traits: [rail]
  nouns: [hanger, coat hanger]
- traits: [leans]
  nouns: [board, plank, ladder, broom, mop, baseball bat, bat, tennis racket, racket, skis,
    snowboard, surfboard, guitar, cane, book, folder]
- traits: []
  nouns: [laptop, computer, desktop, keyboard, mouse, phone, cell phone, remote, remote control,
    radio, speaker, printer, camera, tablet, alarm clock, watch, lamp, candle, fan, mixer,
    hair dryer, plant, house plant, flower, orchid, rose, statue, room decor, photo frame,
    toy, teddy bear, ball, balloon, frisbee, kite, dumbbell, glove, block, cube, brick, sphere,
    cylinder, dice, marble, paper, newspaper, magazine, note, card, cd, pen, pencil, marker,
    scissors, key, key chain, tool, hammer, wrench, screwdriver, drill, clamp, fork, knife, spoon,
    spatula, ladle, utensil, cutlery, shaker, sponge, brush, plunger, soap, toothbrush, toothpaste,
    deodorant, perfume, toilet paper, paper towel, tissue box, spray bottle, soap bottle,
    towel, cloth, clothes, clothing, shirt, pants, tie, hat, shoe, boots, slippers,
    food, fruit, vegetable, apple, banana, orange, pear, bread, cake, egg, animal, cat, dog,
    bird, fish]
