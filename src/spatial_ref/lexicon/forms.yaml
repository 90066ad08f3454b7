# Word forms that no rule gives.

# Irregular plurals, by head word.
plurals:
  {
    bookshelf: bookshelves, cactus: cacti, child: children, die: dice, fish: fish, foot: feet,
    goldfish: goldfish, goose: geese, half: halves, knife: knives, leaf: leaves, loaf: loaves,
    man: men, mango: mangoes, mouse: mice, penknife: penknives, person: people, potato: potatoes,
    scarf: scarves, sheep: sheep, shelf: shelves, tomato: tomatoes, tooth: teeth, woman: women,
  }

# Head words that are plural even for one thing.
plural_only: >
  binoculars blinds buns chips clothes crisps drapes earphones eyeglasses glasses goggles headphones
  jeans noodles painkillers pants pliers scissors shorts spectacles stairs sunglasses tongs trousers
  tweezers

# Nouns that take no "a", under the unit that they are counted in.
mass:
  bag: flour, rice, sugar
  bar: chocolate, soap
  bottle: >-
    alcohol, bleach, conditioner, detergent, dish soap, glue, ketchup, liquid, lotion, mustard, oil,
    perfume, sauce, shampoo, syrup, water, wine
  box: cereal
  bulb: garlic
  can: soup, whipped cream
  carton: juice, milk
  ear: corn
  head: broccoli, lettuce
  jar: face cream, honey, jam
  loaf: bread
  pack: butter, coffee, medication, medicine, pasta, salt, tea
  piece: >-
    art, candy, cheese, clothing, cutlery, equipment, food, fruit, furniture, luggage, meat, salmon,
    silverware, wood
  pile: garbage, laundry, money, rubbish, trash
  roll: foil, tape, toilet paper
  sheet: paper
  slice: bacon, toast
  tube: toothpaste
  tub: cream

# The units of plural labels: "a pair of scissors".
counted:
  bag: chips, crisps, marbles, nuts
  box: cookies, crackers, crayons, eggs, matches, tissues
  bunch: bananas, carrots, flowers, grapes, roses, tulips
  flight: stairs, steps
  pack: buns, cards, cutlets, noodles, painkillers, pills, sausages
  pair: >-
    binoculars, boots, chopsticks, clippers, cutters, earbuds, earphones, eyeglasses, glasses, gloves,
    goggles, headphones, jeans, pajamas, pants, pliers, sandals, scissors, shears, shoes, shorts,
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
