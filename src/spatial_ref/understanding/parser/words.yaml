# What people say and the robot does not: `class: {meaning: [phrases]}`. The robot's own words come
# from ../phrases.yaml, nouns and colours from the lexicon, and each scene adds its own labels.
# Apostrophes and hyphens are left out. The longest phrase wins.

classes:
  determiner:
    the: [the, teh, th]
    a: [a, an, some, a part of the]
    any: [any, whichever]
    that: [that, this, those, these, that same, the same]
    all: [all, every, each, both, all the, all of the, all of, both of the, both the]
  other:
    other: [other, remaining, different, following, next]
  owner:
    person: [my, our, my own]
    robot: [your, their, his, your own, ur]
    it: [its]
  pronoun:
    person: [me, myself, us, where i am, where i am standing, where i am sitting, where im standing,
             where im sitting, where i stand]
    robot: [you, yourself, u, him, the robot, where you are, your position, your body, your seat]
    it: [it]
    them: [them, they, both of them]
  number:
    "2": [double]
  ordinal:
    "4": [forth]
    "6": [sixth]
    "7": [seventh]
    "8": [eighth]
    "9": [ninth]
    "10": [tenth]
  degree:
    most: [most, all the way, utmost, extreme, outermost, more]
    least: [least, less]
  scale:
    left: [left, left to right, left to your right, left to my right, left hand, lefthand, west, western, leftward]
    right: [right, right to left, right to your left, right to my left, right hand, righthand, east, eastern, rightward]
    top: [top, high, up top, north, northern]
    upper: [upper]
    lower: [lower]
    bottom: [bottom, low, south, southern]
    front: [front, foreground]
    back: [back, rear, background]
    near: [close]
    far: [far, distant, opposite, other side, other end]
    middle: [middle, center, centre, central, centered, centred, midst, mid, inner]
    corner: [corner, corners]
    edge: [edge, outside, outer, outskirts, border, perimeter, tip, fringe]
    large: [large, big, huge, giant]
    small: [small, little, tiny, mini]
    medium: [medium, medium sized, mid sized]
    tall: [tall]
    short: [short]
    long: [long]
    wide: [wide]
    narrow: [narrow, thin]
    alone: [alone, by itself, all by itself, on its own, by its self, in its own space, isolated, solitary, lone,
            lonely, separate, separated, apart, set apart, spaced away, off by itself, out by itself, secluded,
            stands out, odd one out, all alone, standalone]
    together: [together, each other, one another, side by side, bunched, clustered, grouped, paired, lined up,
               next to each other, close to each other, near each other, touching each other, close together,
               next to one another, close to one another, in close proximity to each other, beside each other,
               in a row, in a line, stacked up, connected]
  # Parts of a space: "on the left side".
  zone:
    side: [side, sides, hand side, half, end, part, area, section, portion, region, quadrant, direction, hand, arm]
  noun:
    thing: [one, thing, object, item, thingy, piece, shape, whatever]
    things: [ones, things, objects, items, everything, stuff, pieces]
  group:
    pair: [pair, couple]
    group: [group, groups, cluster, clusters, pile, bunch, set, sets, pairs, grouping, arrangement, collection,
            formation, clump, stack, circle of, triangle of, series]
    row: [row, line, column, string of, chain of]
  scene:
    scene: [scene, picture, pic, image, photo, room, view]

  link:
    "on": [on top of, ontop of, ontop, atop, upon, on the top of]
    in: [inside, inside of, within, in side]
    under: [underneath, beneath]
    in_front_of: [infront of, before, ahead of, facing]
    behind: [in back of, beyond, past, after]
    next_to: [beside, besides, alongside, adjacent to, adjacent, by the side of, to the side of, at the side of,
              from the side of, on the side of, nextto, neighboring, neighbouring, grouped with, paired with]
    near: [close to, near to, nearby, by, close by, around, in close proximity to, in line with, aligned with,
           lined up with, diagonal to, diagonal from, diagonally from, toward, towards,
           diagonally across from, kitty corner to, catty corner to, parallel to, level with, even with, lines up with]
    touching: [touching, touches, up against, in contact with, attached to, connected to, leaning on, in close contact with,
               adjoining, abutting, bordering, flush with]
    between: [in between, inbetween]
    surrounded: [surrounded by, surround by, surrounded with, encircled by, flanked by, amid]
    away: [away from, far from, far away from, apart from, set apart from, separated from, separate from,
           isolated from, spaced away from, across from, opposite of, opposite from]
    with: [with, using]
    holding: [has, have, having, holding, holds, containing, contain, contains, supporting]
    of: [of, out of, among, amongst]
    from: [from, off, off of]
    to: [to, into, onto, off to, over to, back to]
    than: [than]

  joint:
    that: [which, who, thats, that is, that are, which is, which are]
    and: [and, but, plus, as well as]
    or: [or]
    not: [not, non, hardly, scarcely, except, except for, other than, rather than, instead of, unlike, different from, excluding, no longer, nowhere,
          minus, aside from, barring, excepting, with the exception of, as opposed to]
    "no": ["no", nope, nah, wrong]
    be: [is, are, be, does, was, were, will be, would be, should be, happens to be]

  # What the speaker is doing with the phrase that follows.
  mark:
    take: [pick up, pickup, pick, pick out, grab, get, take, fetch, bring, give, pass, hand me, hand over, lift, lift up,
           choose, select, retrieve, grasp, touch, bring back, give back, want, need, like, show, point to, point at, pointing to, pointing at, remove, use, hold, open,
           clean, wash, reach for, i cant reach, i cannot reach, i cant get to, dont forget, do not forget, how about,
           what about, mean, meant, what i need is, what i want is, talking about, referring to, im after]
    move: [put, place, move, set down, drop, throw, carry, slide]
    go: [go, go to]
    relay: [ask them to, tell them to]
    look: [look for, looking for, search for, look at, looking at, look, looking, find, locate, see, notice, there is, there are, theres, there should be, there must be, focus on, focusing on,
           narrow search to, identify, spot, consider, count, reach, raise, extend, stretch, skip over]
    forbid: [dont, don t, do not, never, avoid, ignore, leave, skip, forget, forget about, stay away from, keep away from,
             hands off, must not, mustnt, should not, shouldnt, cannot, cant, wont, will not, didnt, did not, no need,
             stop, quit, cease, let go of, refrain from, keep off, dont touch, do not touch, never touch, disregard, exclude, omit,
             spare, reject, refuse, hate, dislike, beware, beware of, watch out for, be careful with, be careful of,
             careful with, steer clear of, dodge, bypass, wouldnt, would not, dont bother with, off limits,
             forbidden, not allowed, by no means, no way, under no circumstances, nobody should, nobody must, nobody may,
             nobody can, nobody is to, no one should, no one must, no one may, no one can, no one is to, done with,
             finished with, watch out, look out for, no more, enough of]
    repair: [i mean, i meant, sorry, wait, no wait, actually, rather, or rather, scratch that, make that, oops, on second thought]
    pause: [then, so]
    person_view: [from my perspective, from my point of view, from my view, from my viewpoint, from my side, as i see it,
                  as seen by me, from where i am, from where i stand, from where im standing, from where i am standing]
    robot_view: [from your perspective, from your point of view, from your view, from your viewpoint, from your side,
                 as you see it, as seen by you, from your vantage point, from where you are, from where you stand]
  act:
    where: [where, wheres, where is, where are, where did i put, where did i leave, where can i find, have you seen, whereabouts,
            describe, tell me about, cant find, cannot find, couldnt find, cant see, i lost, ive lost, i have lost,
            dont know where, dont remember where, forgot where]
    what: [what, whats, what is, what are, what do you see, what can you see, list]
    count: [how many]
    which: [which one do you mean, what do you mean]
    color: [what color, what colour, what color is, what colour is, what color are, what colour are]
    size: [how big, how large, how small, how tall, how wide, how long, what size, how big is, how big are, how large is,
           how small is, how tall is, how wide is, how long is, what size is]
    exists: [is there, are there, do you see, can you see, do we have, do you have, have you got, have we got,
             dont you see, isnt there, arent there]
    beyond: [why, how, who is, whos, who has, when is, when did, when will, what time, where am i, where are you,
             where are we, how is, how are, hows]
    help: [help, help me, what can you do, who are you, what are you, how does this work, what can i say, what can i ask]
    bye: [bye, goodbye, good bye, good night, see you, see you later, thats all, that is all]
    "yes": ["yes", yeah, yep, yup, correct, thats right, thats it, that is right, thats the one, sure, of course, go ahead, please do, fine, great, perfect, good,
            thats fine, thats correct, affirmative]
    neither: [neither, none, none of those, none of them, none of these, neither of those, neither of them, neither of these,
              neither one, not those, not these, something else]
    any: [either, whichever you like, whichever you want, up to you, any of them, any of those, either of them, either one, any one, any will do, either will do, doesnt matter,
          does not matter, dont care, do not care, dont mind, you choose, your choice]
    unsure: [dont know, do not know, not sure, no idea]
    cancel: [never mind, nevermind, forget it, cancel]
    thanks: [thanks, thank you, cheers]
    greeting: [hello, hi, hey, good morning, good afternoon, good evening]
    again: [say that again, say again, repeat that, pardon, come again, huh, what was that, what did you say, what are the options]

  filler:
    directly: [directly, just, immediately]
    filler: [please, kindly, um, uh, uhm, umm, er, erm, ah, oh, hmm, mm, well, ok, okay, alright, robot, you know, i think, starting, counting, going, beginning, main, in proximity, diagonally,
             i was wondering if, i wonder if, do you mind, is it possible to, would it be possible to, if you dont mind, if you would, if you can, if you could, if its not too much trouble, why dont you, why not,
             cant you, wont you, couldnt you, it would be great if, it would be nice if, be so kind as to, pls, plz, thx,
             quickly, carefully, gently, slowly, right away, at once, asap, help me to, help me with, somewhere, anywhere, buddy, mate, yo, out of the way, let me,
             i guess, i believe, maybe, probably, now, right now, again, also, too, instead, for me, for us, here, there,
             over there, over here, up there, right there, right here, up, down, out, over all, i, id, ill, im, we, lets,
             can you, could you, would you, will you, do you, do you know, would you mind, tell me, i can, i am, do,
             would, will, could, should, must, can, may, might, try to, going to, want you to, like you to, need you to,
             want to, like to, need to, have to, are to, youll, youre, go ahead and, tell the robot to, ask the robot to,
             tell him to, ask him to, i want, you see, you can see, i last saw, i left, you left, we left, i put, you put,
             all right, a second, a moment, a minute, one moment, i need, you want,
             located, positioned, situated, placed, found, sitting, sits, sit, standing, stands, lying, lies, laying, lays,
             resting, rests, leaning, balanced, perched, perching, stacked, hanging, falls, appears, currently,
             exactly, exact, direct, slightly, almost, nearly, barely, somewhat, roughly, approximately,
             about, pretty, quite, really, very, way, fairly, a bit, a little bit, kind of, sort of, kinda, only, single,
             singular, sole, entire, whole, overall, physically, colored, coloured, color, colour, in color, in colour,
             sized, shaped, dead, perfectly, completely, still, even, several, few, many, forward, across, straight, away, as, if, when, for]

# Words that stand for several: `what, it, says: [phrases]`.
compounds:
  most, left: [leftmost]
  most, right: [rightmost]
  most, top: [topmost, uppermost, highest, higher, northernmost, very top]
  most, bottom: [bottommost, lowest, lowermost, southernmost, very bottom]
  most, front: [frontmost, foremost, very front]
  most, back: [backmost, rearmost, very back]
  most, middle: [centermost, centremost, middlemost, innermost]
  most, close: [closest, nearest, closer, nearer]
  most, close, to: [closet to, at the least distance from, at the shortest distance from]
  close, to, you: [within your reach, in your reach, within reach]
  next to, it: [on either side, on both sides, on each side, on either side of it, on both sides of it, on each side of it]
  first: [former]
  most, far: [latter, farthest, furthest, farther, further, furthermost, farthermost, last]
  most, far, from: [farthest away from, furthest away from, farther away from, further away from, furthermost away from,
                    at the greatest distance from]
  second, most, far: [second to last, next to last, second from last]
  second, most: [secondmost]
  most, large: [largest, biggest, larger, bigger]
  most, small: [smallest, littlest, tiniest, smaller, littler]
  most, tall: [tallest, taller]
  most, short: [shortest, shorter]
  most, long: [longest, longer]
  most, wide: [widest, wider]
  most, narrow: [narrowest, narrower, thinnest, thinner]
  top, left: [northwest]
  top, right: [northeast]
  bottom, left: [southwest]
  bottom, right: [southeast]
  in front of, you: [straight ahead, directly ahead]
  a, other: [another]
  the, other, ones: [the rest, the others, all the others, the rest of them, everything else]
  the, other: [the rest of the, any other, any of the other]
  it, is: [itis]
  is, not: [isnt, aint]
  are, not: [arent]
  not: [doesnt, does not]
  and, not: [nor]
  not, with: [without]
  not, with, a, thing: [with nothing]
  a, thing, not: [anything but]
  everything, not: [everything but, all but]
  a, thing: [something, anything]
  what, on: [whats left on, what is left on]
  what, in: [whats left in, what is left in]
  what, other: [what else, what else is]
  has, in, it: [got in it]
  has, on, it: [got on it]
  find: [help me find]
  move: [throw away, throw out]

# What follows one of these, up to the end of its clause, says why and not which.
reasons: [because, cause, cuz, since]
# These mean "except" after a sweeping word, and a place otherwise.
exceptions: [apart from, besides]
sweeping: [any, all, every, all the, all of the, anything, everything]
# As a state, each of these denies a relation: "the apple that is out of the bowl".
departures: {"off": "on", off of: "on", out of: in}
# These make a question of the statement before them.
tag_questions: [isnt it, arent they]
# After one of these, a label is being used as a verb: "can you book a table".
before_verbs: [lets, can you, could you, would you, will you]

# Openings that carry the last question over to another object.
follow_ups: [and, what about, how about]

# Words that make a question of a lone phrase, and mean something else among others.
openers:
  which: [which is, which are]
  beyond: [who]
  where: [find, locate, help me find, look for, looking for, search for]
  count: [count]

# Things that are asked for by their use.
purposes:
  food: [something to eat, anything to eat]
  drink: [something to drink, anything to drink]
  cup: [something to drink from, something to drink out of]
  book: [something to read, anything to read]
  pen: [something to write with, anything to write with]
  knife: [something to cut with]
  seat: [somewhere to sit, something to sit on, a place to sit]

# The words with which the realiser joins those of ../phrases.yaml.
glue: [the, a, an, some, one of the, other, another, one, that, is, are, has, have, and, not, with, it, them, i, last, saw, "."]

# Loose names that people give to plain shapes, beyond what the lexicon knows.
shapes:
  cube: [square]
  block: [square, brick]
  ball: [circle, dot, orb]

# Colours that people give these names, where nothing in the scene fits the name better.
colors:
  brown: [orange]
  tan: [orange, yellow]
  beige: [orange, yellow]

# Letters next to each other on a keyboard are a likely slip.
keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
