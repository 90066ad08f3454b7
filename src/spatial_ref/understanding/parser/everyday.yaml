# Ordinary English that says nothing of which object is meant. These words are never taken for
# typing slips: "plan" is no pan, and "walk" no wall. Regular endings are understood.
# A word that could reverse a request belongs under `forbid` in words.yaml, and not here.

# Verbs that open a command. Anywhere else they are words that we do not understand.
commands:
  take: >
    add adjust answer arrange bake boil borrow break brush buy catch change charge check chop clear
    close collect cook cover crack cut deliver dry dump dust eat empty examine feed fill fix flip
    fold gather grip handle hang heat hide hit inspect iron kick label light load lock love measure
    mend mix mop obtain pack paint peel photograph play polish pour prefer prepare press pull push
    read recycle refill repair replace return rinse roll rotate rub save scan scrub send serve shake
    shut slice smell snag snatch sort spin squeeze start stir store sweep swap switch tap taste test
    tidy tilt tip try turn twist unload unlock unplug warm watch water wear weigh wipe wrap drink
    hand have indicate acquire secure target
  move: drag shift toss stick stow transfer relocate lay set
  go: >
    approach climb come drive face head hop jump knock lean navigate run sit stand step travel walk
# Verbs of work on an object, which may go on to say with what, or in what, it is done.
work: >
  bake boil brush chop clean cook cover cut dry dust fill heat hit mix mop paint peel polish refill
  rinse rub scrub slice stir sweep warm wash wipe wrap
# Verbs whose second word is no preposition.
phrasal: [switch on, switch off, turn on, turn off, turn over, plug in, flip over, knock over, tip over,
          wipe off, dust off, rinse off, clean off, shut off, power on, power off, hand over]

others: >
  able accept act actual afraid afternoon age ago agree air alive allow already although always amazing
  amount angry anybody anyone anyway anywhere appreciate ask asleep assume ate attention available
  awake aware awesome awful bad bare basic beautiful became because become been began begin being
  belong bend bent best better birthday bit blank boring born bother bought brand breakfast bright
  broke broken brought build built burn busy call calm came care careful case caught cause certain
  chance chat cheap chill choice chose chosen circumstance city clever cold comfortable common complete
  confirm consist continue cool correct cost country course cracked crazy create crooked cry curious
  cute damp dance danger dark date day deal dear decide deep definite describe desire detail did die
  difference difficult dinner dirty distance done doubt draw drawn dream due dull during early easy
  effort else emptied enjoy enough equal especial evening event ever everybody everyone everywhere
  example excellent excuse expect expensive explain extra fact fail fair fall false family famous fancy
  fantastic fast fat fault favor favorite favour favourite fear feel feeling fell felt fight figure
  final fine finish firm fit flat follow form free fresh friend full fun funny future gave general
  gentle given glad goal goes going gone doing using trying having saying good got gotten great grow guess guide guy had happen happy hard
  health hear heard heart heavy held hell helpful her hers hidden himself history hold home honest hope
  hot hour house however hungry hurry hurt idea ill imagine important include indeed information
  instruction intend interest job join joke keep kept kind knew know known lack land language late
  later laugh lazy lead learn led length lesson let level lie life lift line listen little live
  lose loss lost lot loud lovely luck lunch mad made main major majority make manage manner matter
  meal meaning meet mess messy met mind mine minute miss mistake moment month mood morning much music
  name nature neat necessary new news nice night nobody noise normal nothing number obvious odd offer
  often old once opinion option order ours own pain pardon particular party pay people perfect perhaps
  plain plan pleasant plenty point polite poor position possible power practice present price problem
  process proper provide purpose question quick quiet rain rare rate ready real reason receive recent
  regard regular relate relative remain remember reply report request require respect rest result rich
  ripe room rough round rule sad safe said sake same saw say school season seem seen sell sense sent
  serious share sharp she shiny shop sick sight silly similar simple since sing situation sleep slow
  smart smile smooth snow soft solid somebody somehow someone sometimes somewhere song soon sound
  space speak special specific speed spend spoke sport stable state stay step stood story strange
  strong study stupid such sudden suggest sun sunny super supper suppose surface surprise sweet taken
  talk task teach team tell term terrible test thank theirs themselves therefore thick think thirsty
  though thought through thus tight till time tired today told tomorrow tonight took total town
  trouble true trust truth type ugly understand unless until useful usual value various visible visit
  voice wake warm weak weather week weekend weight weird welcome went wet whatsoever whenever
  wherever whether while whom wild willing win wind wise wish woke wonder wonderful word wore work
  world worry worse worst worth write written wrote year yesterday yet young yours

# Things that the lexicon leaves out, and that are one slip from something that it has.
things: >
  ant ape bank bark barn bean beard beast bee beef bend boat bolt bone brain branch bride bug bull
  cage cane cape cave chain chalk cheek chin clam claw cliff cloak cloud clown coal coast cock cod crab
  crane crow dam deck deer dock dove drain duck eel fable fern fig flea flood fog fox frog gate
  goat hair hall ham hawk hen hill hog horn ink lake lamb lane lap lawn leg lion lip moon moth mud mule
  nest oak oar owl palm park paw pea pig pin pond pony pool pug rag ram rat reed rib road rod roof
  sand seal seed shark shell ship slug snail snake stone swan tail tent tile toad toe tub van vine wasp
  web whale wing wolf wood worm
