# What the robot says in a conversation. Objects are named by the realiser.

settled: OK, {name}.
by_elimination: Then you mean {name}.
chosen: Then I will go with {name}.
which: I mean {name}.
color: It is {color}.
colors: They are {color}.
color_unknown: I can't tell what colour it is.

ask: "Which {noun}{view}: {options}?"
ask_several: "I see {things}. Which one first{view}: {options}?"
ask_again: I didn't get that. {question}
view: ", as you see them"
another: another
confirm: Do you mean {name}?
unknown: I don't know "{words}". {question}
alike: I can't tell those {count} {plural} apart. Will any of them do?
any: any of them

missing: I don't see {thing}.
missing_there: "{thing} there"
missing_like_that: "{thing} like that"
no_other: I don't see another one.
gone: I don't see that one any more.
instead: There {be} {things}.
seen: I see {things}.
seen_in_all: "I see {count}: {things}."
nothing: I don't see anything there.
others: "{count} other things"

lost: Then I don't know which one you mean. Could you describe it?
no_topic: Which object do you mean?
not_understood: Sorry, I didn't understand. Which object do you mean?
silence: I didn't hear anything. Which object do you mean?
too_long: Sorry, that was too long for me. Could you say it in fewer words?
forbid: OK, I won't.
cancel: OK.
"yes": OK.
thanks: You're welcome.
greeting: Hello. Which object do you have in mind?

# Objects that no description tells apart are offered by their order along one of these. Each has
# the words for its first and its last end.
orders:
  height: ["{rank}highest{one}", "{rank}lowest{one}"]
  side: ["{rank}leftmost{one}", "{rank}rightmost{one}"]
  distance: ["{rank}nearest{one} to you", "{rank}farthest{one} from you"]
  robot_distance: ["{rank}nearest{one} to me", "{rank}farthest{one} from me"]
  landmark: ["{rank}closest{one} to {landmark}", "{rank}farthest{one} from {landmark}"]
between: "{one} in between"
