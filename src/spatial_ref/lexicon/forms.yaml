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

# Nouns that take no "a", under the portions that several of them are counted in.
mass:
  bags: flour, rice, sugar
  bars: chocolate, soap
  bottles: >-
    alcohol, bleach, conditioner, detergent, dish soap, glue, ketchup, liquid, lotion, mustard, oil,
    perfume, sauce, shampoo, syrup, water, wine
  boxes: cereal
  bulbs: garlic
  cans: soup, whipped cream
  cartons: juice, milk
  ears: corn
  heads: broccoli, lettuce
  jars: face cream, honey, jam
  loaves: bread
  packs: butter, coffee, medication, medicine, pasta, salt, tea
  pieces: >-
    art, candy, cheese, clothing, cutlery, equipment, food, fruit, furniture, luggage, meat, salmon,
    silverware, wood
  piles: laundry, money
  rolls: foil, tape, toilet paper
  sheets: paper
  slices: bacon, toast
  tubes: toothpaste
  tubs: cream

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
