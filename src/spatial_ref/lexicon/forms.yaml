# Word forms that no rule gives.

# Irregular plurals, by head word.
plurals:
  {
    bookshelf: bookshelves, cactus: cacti, child: children, deer: deer, die: dice, fish: fish,
    foot: feet, goose: geese, half: halves, knife: knives, leaf: leaves, loaf: loaves, man: men,
    mango: mangoes, mouse: mice, penknife: penknives, person: people, potato: potatoes,
    scarf: scarves, sheep: sheep, shelf: shelves, tomato: tomatoes, tooth: teeth, woman: women,
    human: humans, goldfish: goldfish,
  }

# Head words that are plural even for one thing.
plural_only: >
  binoculars blinds cards chips chopsticks clippers clothes crayons cutters dice drapes earbuds
  earphones eyeglasses fries glasses goggles headphones jeans noodles painkillers pants pliers
  pajamas scissors shears shorts skis spectacles stairs sunglasses tongs trousers tweezers

# Nouns that take no "a", each with the portions that several of them are counted in.
mass:
  {
    art: pieces, bacon: slices, bread: loaves, broccoli: heads, butter: packs, candy: pieces,
    cereal: boxes, cheese: pieces, chocolate: pieces, clothing: pieces, coffee: packs,
    conditioner: bottles, corn: ears, cream: tubs, cutlery: pieces, decor: pieces,
    deodorant: cans, detergent: bottles, dish soap: bottles, flour: bags, foil: rolls,
    food: pieces, fruit: pieces, furniture: pieces, garlic: bulbs, glue: bottles, honey: jars,
    jam: jars, juice: cartons, ketchup: bottles, lettuce: heads, liquid: bottles,
    lotion: bottles, luggage: pieces, meat: pieces, medicine: packs, milk: cartons,
    money: piles, mustard: bottles, oil: bottles, paper: sheets, pasta: packs, perfume: bottles,
    rice: bags, salmon: pieces, salt: packs, sauce: bottles, shampoo: bottles, soap: bars,
    sugar: bags, syrup: bottles, tape: rolls, tea: packs, toast: slices, toilet paper: rolls,
    toothpaste: tubes, water: bottles, whipped cream: cans, wine: bottles, wood: pieces,
  }

# The head comes before these: "bar of soap".
after_head: [of, with, for]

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
