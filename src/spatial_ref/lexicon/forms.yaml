# Word forms that no rule gives.

# Irregular plurals, by head word.
plurals:
  {
    cactus: cacti, calf: calves, deer: deer, die: dice, foot: feet, goose: geese, half: halves,
    hoof: hooves, man: men, mango: mangoes, ox: oxen, person: people, sheep: sheep, shrimp: shrimp,
    domino: dominoes, mosquito: mosquitoes, aircraft: aircraft, chili: chilies, chilli: chillies,
  }

# Those that also hold at the end of a longer word: "pocketknives".
plural_endings:
  {
    child: children, fish: fish, knife: knives, leaf: leaves, loaf: loaves, mouse: mice,
    potato: potatoes, scarf: scarves, shelf: shelves, tomato: tomatoes, tooth: teeth,
    wolf: wolves, woman: women, snowman: snowmen, fireman: firemen, policeman: policemen,
    postman: postmen, fisherman: fishermen,
  }

# Names that are counted, though their head word alone is not.
countable: [air conditioner, cassette tape, video tape, vhs tape, measuring tape, term paper]

# Head words that are plural even for one thing.
plural_only: >
  binoculars blinds buns chips clothes crisps drapes earphones eyeglasses glasses goggles headphones
  jeans noodles painkillers pants pliers scissors shorts spectacles stairs sunglasses tongs trousers
  tweezers clippers earbuds fries grounds leggings oats pajamas pyjamas shears tights underpants

# Nouns that take no "a", under the unit that they are counted in.
mass:
  bag: coal, compost, flour, ice, popcorn, rice, spinach, sugar
  bar: chocolate, soap
  bottle: >-
    alcohol, bleach, conditioner, detergent, dish soap, glue, ketchup, liquid, lotion, mustard, oil,
    perfume, sauce, shampoo, syrup, water, wine, bubble bath, champagne, cider, dressing, gel,
    gin, iced tea, ice tea, lemonade, mouthwash, polish, rum, sanitizer, softener, sunscreen,
    vinegar, vodka, whiskey, whisky
  box: cereal, granola, muesli, powder
  bunch: asparagus, basil, celery, parsley
  set: salt and pepper
  bulb: garlic
  can: hairspray, paint, shaving cream, soup, tuna, whipped cream
  carton: juice, milk
  ear: corn
  head: broccoli, lettuce
  jar: cinnamon, face cream, honey, jam, marmalade, mayo, mayonnaise, peanut butter, pesto
  loaf: bread
  pack: floss, gum, spaghetti, tofu, butter, coffee, medication, medicine, pasta, salt, tea
  piece: >-
    art, candy, cheese, clothing, cutlery, equipment, food, fruit, furniture, luggage, meat, salmon,
    silverware, wood, beef, crockery, footwear, jewellery, jewelry, mail, pork, seafood, sushi,
    tableware, underwear
  pile: garbage, laundry, money, rubbish, trash
  roll: cling film, foil, plastic wrap, sellotape, tape, toilet paper, wrapping paper
  sheet: paper
  slice: bacon, ham, salami, toast
  tube: toothpaste
  tub: cream, hummus, margarine

# The units of plural labels: "a pair of scissors".
counted:
  portion: fries
  tube: pringles
  bag: oats, chips, crisps, marbles, nuts
  box: cookies, crackers, crayons, eggs, matches, tissues
  bunch: bananas, carrots, flowers, grapes, roses, tulips
  flight: stairs, steps
  pack: buns, cards, cutlets, noodles, painkillers, pills, sausages
  pair: >-
    binoculars, boots, chopsticks, clippers, cutters, earbuds, earphones, eyeglasses, glasses, gloves,
    goggles, headphones, jeans, pajamas, pants, pliers, sandals, scissors, shears, shoes, shorts,
    leggings, pyjamas, tights, underpants,
    skis, slippers, sneakers, socks, spectacles, sunglasses, tongs, trainers, trousers, tweezers
  pile: clothes, papers
  stack: books, magazines, plates, towels
  set: wine glasses, water glasses
default_unit: set

# The head comes before these: "bar of soap".
after_head: [of, with]

# Beginnings that do not sound as they are spelt.
starts_with:
  vowel: [hour, honest, honor, honour, heir, unid, unim, unin, oner]
  consonant: [uni, use, usu, usb, ute, uti, uku, uri, ufo, eu, ewe, one, once]
  vowel_letter_name: aefhilmnorsx

# Words that are run together with nouns in labels, beside those in nouns.yaml.
modifiers: >
  back bath bathroom bedroom big black blue brown corner dining dinner double electric empty folding
  front garden gray green hall hanging kids kitchen large leather little living long lounge metal
  mini office open orange outdoor pink plain plastic purple red room round rubber short small square
  standing steel storage tall tin toy white wooden work yellow
