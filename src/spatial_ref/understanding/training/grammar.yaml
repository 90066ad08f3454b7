# Rules for labelled sentences: `symbol: choice | choice`. A repeated choice is likelier, and the
# first one must come to an end. They cover all that the realiser says, and the frames around it.
# Nouns are swapped for others afterwards.

sentence: >
  <np> | <np> | <np> | <np> | <np> | <np> | <np> | <np> | <np> | <np> | <one> | <one> | <one_of> | <terse> | <chain>
  | {<can> <get> <np>} | {<can> <get> <np>} | {<can> <handle> <np>} | {<can> <give> [me/me] <np>}
  | {is/whether [<it>/it] <np>} <q> | {is/whether [<it>/it] <np>} <q> | {is/whether [it/it] <one_of>} <q>
  | {is/whether <short> <claim>} <q> | {is/whether <short> <claim>} <q> | {is/whether [it/it] <claim>} <q>
  | {is/whether [the <name> (<support> <short>)] <color>} <q> | {is/whether <short> <np>} <q> | {<forbid> <np>} | {where/where is <np>} <q> | [not/not the <body>]
  | {<can> <put> <short> <place>} | {<can> <put> <np> <place>} | {<can> <go> (to/to <np>)}
  | {<can> <carry> <np> (to/to <short>)} | {<get> <np>} {and <put> [it/it] <place>}
  | {what/what is <relation>} <q> | {how many/count [<plural>] <are> <relation>} <q>
  | {is there/exists [a/a <body>]} <q> | {which/what is <np>} <q> | {it's/is <np>}
chain: >
  {<go> (to/to <short>)} {<then> <seek> <short>} {and <take> [it/it]} {<then> <carry> [it/it] (to/to <short>)}
  | {<seek> <np>} {<then> <take> [it/it]} {and <put> [it/it] <place>} | {<handle> <short>} {<then> <handle> <short>}
  | {<turn>/switch_on <short> on} <stop> {<turn>/switch_off <short> off} | {<turn>/switch_off [it/it] off} {<then> <turn>/switch_on <short> on}
  | {<turn>/switch_off <short> off} <stop> {<handle> <short>} <stop> {<turn>/switch_on <short> on}
then: then | and | and then
stop: ", | . | "
seek: find/find | locate/find | look/find for | search/find for
take: take/pick | get/pick | grasp/pick | grab/pick
turn: turn | switch | put
q: "? | "
it: it | it | that | this
are: are | are there | there are | do you see
can: " | | | | can you | could you | would you | will you | now | i want you to | i need you to | robot | would you be able to"
get: pick/pick up | grab/pick | take/pick | get/pick | fetch/bring | find/find | i want/bring | i need/bring | grasp/pick | lift/pick
give: bring/bring | give/bring | pass/bring | hand/bring | get/bring | fetch/bring | show/find
handle: open/open | close/close | shut/close | turn on/switch_on | switch off/switch_off | turn off/switch_off | wash/do | wipe/do | clean/do
put: put/put | put/put | place/put | set/put | leave/put | drop/put
carry: take/bring | bring/bring | carry/bring | move/bring | deliver/bring
go: go/go | walk/go over | move/go | head/go | navigate/go | come/go
forbid: don't/forbid take | never/forbid move | do not/forbid touch | don't/forbid bring [me/me] | don't/forbid open
place: (<simple> <short>) | (<support> <short>) | (<support> <np>) | (<support> <short>) (<simple> <short>) | (between/between <short> and <short>)
claim: >
  <relation> | <relation> | <relation> | <color> | <state>/adj | (not/not <simple> <short>) | (far/far_from from <short>)
  | (<er> (than/than <short>)) | (as <as> (as/as <short>)) | (closer/nearest to <party> (than/than <short>))
  | (closer/nearest to <short> (than/than_to to <short>)) | (<simple> <short>) (or/or <simple> <short>)
er: bigger/largest | larger/largest | smaller/smallest | taller/tallest | shorter/shortest | higher/highest | lower/lowest | wider/widest | longer/longest
as: big/largest | large/largest | small/smallest | tall/tallest | short/shortest | high/highest | wide/widest | long/longest
party: "[me/me] | [you/you]"

np: "[the <body>] | [the <body>] | [the <body>] | [the <body>] | [the <body>] | [the <body>] | [a/a <body>]"
body: >
  <name> | <name> <tail> | <name> <tail> | <name> <tail> | <name> <tail> | <before> <name> | <before> <name>
  | <before> <name> <tail> | <name> <after> | <name> <after> | <early> <name> <after> | <counted> | <counted> <tail>
  | <name> <side> | <name> <attribute> | <name> <attribute> <tail> | <name> <after> <attribute>
  | <name> <attribute> and <clause> | <name> (<er> (than/than <short>))
one: >
  [the <color> one/one] | [the one/one <tail>] | [the <before> one/one] | [the one/one <after>] | [the one/one <side>]
  | [the <before> one/one <tail>] | [the <color> one/one <tail>] | [the <nth> one/one <from>] | [the <nth> <ranked> one/one]
  | [the nearest/nearest one/one] | [the one/one (in between/middle)]
one_of: >
  [one/one (of/of [the <plural>])] | [one/one (of/of [the <plural> <tail>])] | [one/one (of/of [the <before> <plural>])]
  | [one/one (of/of [the <number> <plural> <tail>])] | [one/one (of/of [the <before> <plural> <tail>])]
  | [one/one (of/of [the <plural> <after>])] | [the <number> <plural>] | [the <number> <plural> <tail>]
  | [a/a part/thing (of/of [the floor/n])] | [one/one (of/of [the <number> <color> ones/one])]
terse: "[<name>] | [<early> <name>] | [<name> (<simple> [<name>])] | [<noun> <number>] | (<simple> <short>) | <color> | <side>"
number: two/num | three/num | four/num | five/num | six/num | 2/num | 3/num

short: "[the <name>] | [the <name>] | [the <name>] | [the <name>] | [a/a <name>] | [the <before> <name>]"
landmark: >
  [the <name>] | [the <name>] | [the <name>] | [the <name>] | [the <name>] | [a/a <name>] | [an/a <name>] | [some/a <name>]
  | [the <before> <name>] | [the <before> <name>] | [the <name> <tail>] | [the <name> <tail>] | [a/a <name> <tail>] | [the <name> <after>]
  | [the <counted>] | [the <before> <name> <tail>] | [the other/other <name>] | [another/other <name>] | [the <name> <attribute>]
  | [one/one (of/of [the <before> <plural>])] | [the <name> (that is <simple> [it/it])] | [another/other <name> <tail>]
name: <noun> | <noun> | <noun> | <noun> | <noun> | <color> <noun> | <color> <noun> | <state>/adj <noun> | <state>/adj <color> <noun> | <name> | <name> | <rare>
rare: <color> <noun> | (non/not <color>) <noun> | <odd>/adj <noun> | <noun> | <color> <noun>
odd: unknown | strange | usual | funny | spare | old | new | nice | favourite
noun: >
  mug/n | table/n | chair/n | cabinet/n | drawer/n | shelf/n | cube/n | ball/n | lamp/n | coffee/mod table/n | stove/mod knob/n
  | counter/n | window/n | floor/n | wall/n | pair/n of/mod scissors/mod | loaf/n of/mod bread/mod | book/n | block/n
plural: mugs/n | chairs/n | <color> cubes/n | drawers/n | wall/mod shelves/n | <color> books/n | pairs/n of/mod pants/mod
color: red/adj | blue/adj | green/adj | white/adj | black/adj | yellow/adj | orange/adj | gray/adj | brown/adj | dark/adj blue/adj | light/adj green/adj
state: wooden | wood | glass | ceramic | open | closed | empty | clean | dirty | metal | plastic | round | striped | full | hot

tail: <relation> | <relation> | <relation> | <relation> | <relation> | <relation> | <holding> | <holding> | <clause> | <clause> | <remembered>
relation: >
  (<simple> <landmark>) | (<simple> <landmark>) | (<simple> <landmark>) | (<support> <landmark>) | (<support> <landmark>)
  | (<support> <landmark>) | (<part> <landmark>) | (between/between <short> and <short>) | (<simple>) and (<simple> <landmark>)
holding: >
  (with <short> <support> it) | (with <short> <support> it) | (with <short> under/under it) | (with <short> <support> them)
  | (with <landmark> <simple> it) | (with <short> <support> it) and (<short> <support> it) | (with <short> <simple>) and (<simple> it)
clause: >
  (that is <simple> <short>) and (<simple> <landmark>) | (that is <support> <short>) and (<simple> <landmark>)
  | (that is not/not <denied> <short>) | (that is not/not <denied> <short>) | (that is <simple> <short>) and (not/not <denied> <short>)
  | (that has <short> <support> it) and (is <simple> <landmark>) | (that are <support> <short>) and (<simple> <landmark>)
  | (that is <simple> <landmark>) | (that is <support> <short>) and (between/between <short> and <short>)
  | (that is <part> <short>) and (<simple> <landmark>) | (that is <simple> <short>) and (<part> <landmark>)
  | (that has <short> <simple> it) and (<short> <simple> it) | (that is <simple> <short>) and (<simple> <short>) and (<simple> <landmark>)
remembered: (that i last saw <support> <landmark>) | (that i last saw <support> <short>) and (<simple> <landmark>)
attribute: >
  (whose owner/attr is anna/adj) | (whose label/attr is tea/adj) | (whose weight/attr is 2/adj) | (that is not/not <state>/adj) | (that isn't/not <color>)
  | (that is neither/not <color>) (nor/not <color>)
  | (that has/with [a/a lid/n]) | (that has/with [no/none handle/n]) | (whose doors/attr are shut/adj) | (in the middle/middle)
  | (facing left/adj) | (facing away/adj) | (at the back/back) | (at the top/top) | (at the front/front) | (at the bottom/bottom)
support: on/on | on/on | in/in | in/in
denied: on/on | in/in | at/at | under/under
simple: >
  on/on | in/in | at/at | over/over | under/under | above/above | below/below | to the left/left_of of | to the right/right_of of
  | in front/in_front_of of | behind/behind | next/next_to to | next/next_to to | near/near | near/near | against/against
part: in the corner/corner_of of | in the middle/middle_of of | at the edge/edge_of of

early: large/large | small/small | tall/tall | short/short | top/top | bottom/bottom | upper/upper | lower/lower | front/front | back/back | middle/middle
ranked: >
  largest/largest | smallest/smallest | tallest/tallest | shortest/shortest | highest/highest | lowest/lowest | leftmost/left
  | rightmost/right | leftmost/left | rightmost/right | nearest/nearest | farthest/farthest
tier: top/top | bottom/bottom | front/front | back/back | middle/middle
before: >
  <early> | <early> | <ranked> | <ranked> | <ranked> | <tier> left/left | <tier> right/right | <tier> middle/middle | <ranked> <early>
  | <early> <tier> | <nth> <ranked>
side: (on the left/left) | (on the right/right)
after: >
  (closest/nearest to <anchor>) | (closest/nearest to <anchor>) | (closest/nearest to <anchor>) | (farthest/farthest from <anchor>)
  | (nearest/nearest to <party>) | (farthest/farthest from <party>) | (on <whose> left/left) | (on <whose> right/right)
  | (in front/in_front_of of <party>) | (behind/behind <party>) | <side>
whose: my/my | your/your
anchor: "[the <name>]"
nth: second/nth | second/nth | third/nth | fourth/nth | fifth/nth | first/nth
from: (from the top/from_top) | (from the bottom/from_bottom) | (from the left/from_left) | (from the right/from_right)
counted: >
  <nth> <name> <from> | <nth> <name> <from> | <nth> <early> <name> <from> | <nth> <name> (from/counted_from <anchor>)
  | <nth> <name> <from> (in the <tier> row) | <nth> <name> <from> <side> | <nth> <early> <name> (from/counted_from <anchor>)
