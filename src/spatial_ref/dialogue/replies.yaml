# What the robot says in a conversation. Objects are named by the realiser.

settled: OK, {name}.
by_elimination: Then you mean {name}.
chosen: I will go with {name}.
was_seen: I last saw {it} {place}.
out_of_view: I don't see {it} now.
which: I mean {name}.
identify: That would be {name}.
it_is: It is {what}.
they_are: They are {what}.
size: about {length} by {width} centimetres, and {height} high
affirmed: Yes. {statement}
denied: No. {statement}
not_all: Not all of them. {statement}
affirmed_then: That was so when I last looked. {statement}
denied_then: Not when I last looked. {statement}
not_all_then: Not all of them, when I last looked. {statement}
identify_then: When I last looked, that was {name}.
tied: I can't choose between {names}.
one_at_a_time: Please ask me about one at a time.
comparatives: {largest: bigger, smallest: smaller, large: bigger, small: smaller, tallest: taller,
  shortest: shorter, tall: taller, short: shorter, highest: higher, lowest: lower, widest: wider,
  narrowest: narrower, longest: longer, least_long: shorter, nearest: closer, farthest: farther}
cannot_tell: I can't tell.
color_unknown: I can't tell what colour it is.
colors_unknown: I can't tell what colour they are.
size_unknown: I can't tell how big it is.

ask: "Which {noun}{view}: {options}?"
repeat: "{question}"
fits_all: That could be any of them. {question}
unheard: I didn't get that. {question}
view: ", as you see them"
another: another
confirm: Do you mean {name}?
suggest: Shall I go with {name}?
waiting: Take your time.
alike: I can't tell those {count} {plural} apart. Will any of them do?
things: things
any: any of them

order: OK, I will {steps}.
shall_i: Shall I {steps}?
time: I can't keep to a time such as "{words}".
condition: I can't keep to a condition such as "{words}".
shall_i_now: Shall I {steps} now?
stopped: OK, I'll stop.
where_to: Where to?
no_room: There is no room for {name} {place}.
was_forbidden: You told me to leave {name} alone.
cannot_do: Sorry, I only take orders about things and places.
tool: with {name}
steps:
  pick: pick up {thing}
  pick_it: pick {thing} up
  put: put {thing} {place}
  bring: take {thing} {place}
  bring_you: bring you {thing}
  bring_it_you: bring {thing} to you
  go: go {place}
  find: find {thing}
  open: open {thing}
  close: close {thing}
  switch_on: switch on {thing}
  switch_on_it: switch {thing} on
  switch_off: switch off {thing}
  switch_off_it: switch {thing} off
  other: "{verb} {thing} {place}"
  see_to: see to {thing}

# What could not be checked.
seen_instead: I don't see {thing}, but I see {things}.
only_one: I see only one {noun}.
unseen: I can't see {thing}.
unknown: I don't know the word "{word}".
unchecked: I can't tell what is {word}.
unchecked_place: I can't check all of that.
unsure_kind: I don't know whether {things} counts as {kind}.
may_be_more: There may be more that I can't be sure of.

seen_now: I can see {it} now.
seen_ago: I last saw {it} about {ago} ago {place}.
when_unknown: I don't know when that was.
may_have_moved: It may be the one that I have since seen {place}.
may_be_another: It may be the one that I saw earlier {place}, or another.
changes: Lately, {changes}.
no_changes: I haven't seen anything change.
appeared: "{name} {have} appeared {place}"
appeared_only: "{name} {have} appeared"
moved: "{name} {have} been put {place}"
moved_only: "{name} {have} moved"
gone_since: "{name} {have} gone"

missing: I don't see {thing}.
colorblind: I can't tell by colour.
anything: anything
that_one: that {noun}
those: those {noun}
like_that: like that
closest: The closest thing is {name}.
no_other: I don't see another one.
nothing_else: Nothing else that I can see.
gone: I don't see that one any more.
there_is: "{place} there {be} {things}."
seen: I see {things}.
holding: I'm holding {things}.
not_holding: I'm not holding {thing}.
known: I know of {things}.
last_seen: When I last looked, I saw {things}.
in_all: "{count} in all: {things}"
others: "{count} other things"

lost: Then I don't know which one you mean. Could you describe it?
no_topic: Which object do you mean?
instead: OK. Which object do you mean, then?
not_understood: Sorry, I didn't understand. Which object do you mean?
silence: I didn't hear anything. Which object do you mean?
cancel: OK.
bye: Goodbye.
forbid: OK, I won't.

# Replies to talk that is about no object.
acts:
  too_long: Sorry, that was too long for me. Could you say it in fewer words?
  beyond: Sorry, I can't answer that. I can tell you what is here and where it is.
  remark: I see.
  "yes": OK.
  wait: Take your time.
  thanks: You're welcome.
  hello: Hello. What can I do for you?
  help: Tell me what to do with which thing, or ask me what is here, where something is, or how many there are.

# Objects that no description tells apart are offered by their order along one of these. Each has
# the words for its first and its last end.
orders:
  height: ["{rank}highest{one}", "{rank}lowest{one}"]
  side: ["{rank}leftmost{one}", "{rank}rightmost{one}"]
  distance: ["{rank}nearest{one} to you", "{rank}farthest{one} from you"]
  robot_distance: ["{rank}nearest{one} to me", "{rank}farthest{one} from me"]
  landmark: ["{rank}closest{one} to {landmark}", "{rank}farthest{one} from {landmark}"]
between: "{one} in between"
