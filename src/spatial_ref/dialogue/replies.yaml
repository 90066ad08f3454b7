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
not_known: Not that I know of. {statement}
cannot_tell: I can't tell.
color_unknown: I can't tell what colour it is.
colors_unknown: I can't tell what colour they are.
size_unknown: I can't tell how big it is.

ask: "Which {noun}{view}: {options}?"
repeat: "{question}"
fits_all: That could be any of them. {question}
wants_all: One at a time, please. {question}
unheard: I didn't get that. {question}
view: ", as you see them"
another: another
confirm: Do you mean {name}?
suggest: Shall I go with {name}?
unknown: I don't know the word "{word}". {question}
alike: I can't tell those {count} {plural} apart. Will any of them do?
things: things
any: any of them

# The person's words that mean something else as the answer to a question.
last: [last, latter]
numbering: [number, option]
assent: [ok, okay, alright, right, exactly, please, indeed]
indifference: [any, whichever, whatever]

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
known: I know of {things}.
last_seen: When I last looked, I saw {things}.
count_in_all: "I count {count}: {things}."
others: "{count} other things"

lost: Then I don't know which one you mean. Could you describe it?
no_topic: Which object do you mean?
instead: OK. Which object do you mean, then?
not_understood: Sorry, I didn't understand. Which object do you mean?
silence: I didn't hear anything. Which object do you mean?
beyond: Sorry, I can't answer that. I can tell you what is here and where it is.
forbid: OK, I won't.

# Replies to talk that is about no object.
acts: [too_long, cancel, "yes", thanks, greeting, bye, help]
too_long: Sorry, that was too long for me. Could you say it in fewer words?
cancel: OK.
"yes": OK.
thanks: You're welcome.
greeting: Hello. Which object do you have in mind?
bye: Goodbye.
help: Tell me which object you mean, or ask me what is here, where something is, or how many there are.

# Objects that no description tells apart are offered by their order along one of these. Each has
# the words for its first and its last end.
orders:
  height: ["{rank}highest{one}", "{rank}lowest{one}"]
  side: ["{rank}leftmost{one}", "{rank}rightmost{one}"]
  distance: ["{rank}nearest{one} to you", "{rank}farthest{one} from you"]
  robot_distance: ["{rank}nearest{one} to me", "{rank}farthest{one} from me"]
  landmark: ["{rank}closest{one} to {landmark}", "{rank}farthest{one} from {landmark}"]
between: "{one} in between"
