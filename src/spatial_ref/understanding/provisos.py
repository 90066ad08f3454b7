"""Times and conditions, which a step cannot hold: "in ten minutes", "if it is empty".

A proviso is whatever acting at once would not honour. So "before it melts", "if you can" and "when
you get there" are none. English has few words that open one, and the network has no tag for them.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spatial_ref.meaning.form import Clause, Utterance
from spatial_ref.understanding import tags
from spatial_ref.understanding.network import LABEL
from spatial_ref.understanding.parsing import Node
from spatial_ref.understanding.words import PUNCTUATION

TIME, CONDITION = PROVISOS = ("time", "condition")  # acts, whose clause has the words as its verb

_NUMBER = (
    r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty"
    r"|forty|fifty|sixty|ninety)"
)
_AMOUNT = rf"(?:(?:{_NUMBER}|an?|about|around|another|half|quarter|few|couple|several|of|and) )+"
_UNIT = r"(?:seconds|secs|minutes?|mins?|hours?|days?|weeks?)"
_DAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?)"
_HOURS = r"(?:morning|afternoon|evening|night)s?"
_END = r"(?= [.,?]| and\b| then\b| please\b|$)"
_TIMES = (
    rf"(?:in|for|after|every) {_AMOUNT}{_UNIT}(?: time| from now)?",
    rf"{_AMOUNT}{_UNIT} (?:from now|later)",
    rf"in (?:(?:a|one) (?:little )?(?:second|sec|moment|bit|while)|\d+){_END}",
    rf"(?<=wait )(?!a ){_AMOUNT}{_UNIT}|not (?:just |right )?(?:now|yet)|twice|{_NUMBER} times",
    rf"(?:at|around) (?:(?:half|quarter) (?:past|to) )?{_NUMBER}(?:(?: [,.])? {_NUMBER})*"
    rf"(?: ?(?:o ?clock|[ap](?: \.)? ?m)|{_END}|(?= tomorrow| tonight| in the {_HOURS}))",
    r"at (?:noon|midday|midnight|night|dawn|dusk|sunrise|sunset|breakfast|lunch|dinner|\w+ ?time)",
    rf"(?:every|each|next) (?:minute|hour|day|week|month|{_DAY}|{_HOURS})",
    rf"on {_DAY}(?: {_HOURS})?|in the {_HOURS}|this (?:afternoon|evening|weekend)",
    rf"tomorrow(?: {_HOURS})?|tonight|later(?: on| today)?|overnight|hourly|daily",
)
# A deadline, as in "by tomorrow", is met by acting at once.
_TIME = re.compile(
    rf"(?<!for )(?<!by )(?<!before )(?<!of )(?<!from )\b(?!at the )(?:{'|'.join(_TIMES)})(?= |$)"
)
_OPENER = re.compile(
    r"\b(?:(?P<condition>(?:only )?if|unless|as long as|provided(?: that)?|providing"
    r"|should(?= it ))"
    r"|(?:only |not )?(?:when(?:ever)?|once|after|until|till|while|whilst|during|as soon as)"
    r"|(?:every|each|(?:the )?next) time)(?= [^.,?])"
)
# What stands before an opener that opens no proviso: "see if", "for once", "I'm after".
_OTHER_USE = re.compile(
    r"\b(?:see|check|ask(?: \w+)?|wonder\w*|know|tell \w+|out|mind|as|even|what) (?=if|when)"
    r"|\b(?:for|at|a|im|am|look|looking) (?=once|while|after)"
)
# A clause is harmless if all of it concerns the robot's leisure, or its progress with the order.
# Its start does not show that: "when you are done" is harmless, and "... done cooking" is not.
_YOU = r"(?:you|youre|youve|youd|u)(?: (?:are|were|have|would|could|can|got|get|just|do|be))*"
_LEISURE = (
    r"can|could|would|will|like|want|wish|please|manage|(?:dont |wouldnt )?mind(?: doing)?|so \w+"
    r"|(?:spare )?(?:(?:a|the) (?:\w+ )?(?:chance|moment|minute|sec|second|time)|time)"
    r"|free|ready|able|willing|done|finish\w*|up|passing|(?:com|arriv)\w*"
)
_PROGRESS = (
    r"(?:(?:go|walk|com|arriv|enter|reach|pass|find|found|see|spot|locat|pick|grab|turn)\w*)?"
    r"(?: ?\b(?:at|to|in|into|near|by|over|up|hold|of|left|right|around)\b)*"
)
_KNOWN = "<known>"  # stands for the name of something in the scene
_HARMLESS = re.compile(
    rf"{_YOU}(?: (?:{_LEISURE})(?: to| with)?(?: there| here| that| it)?)?"
    rf"|{_YOU} {_PROGRESS} ?(?:there|here|it|them|that|one|any|the (?:\w+ )?(?:{_KNOWN}|room))"
    rf"(?: up)?|{_YOU} turn\w* (?:left|right|around)"
    r"|(?:its|thats|it is|that is) (?:ok\w*|alright|all right|possible|not? .*(?:trouble|bother)).*"
    r"|there(?:s| is| are) (?:one|any)|possible|convenient|done|finished|so|more|again|all"
    r"|(?:that|this|which)(?: is done|s done)?"
)
# These starts give a view, or begin a question.
_NO_PROVISO = re.compile(
    rf"{_YOU} (?:(?:fac|stand)\w*|look\w*(?: \w+)? (?:at|from|towards?)|(?:count|start)\w* from)\b"
    r"|(?:did|was|were|is|will|do|does|viewed|seen)\b"
    r"|(?:fac|look|stand|count|start|turn|walk|enter|pass|hold|carry|arriv|reach)ing\b"
)
_OF_PLACE = ("behind", "next_to", *tags.COMPARISONS)  # "the one after it", "as long as the bed"
_TALK = (*tags.QUESTIONS, *tags.STATEMENTS)


class Proviso(NamedTuple):
    """Some of a sentence's words."""

    act: str  # TIME or CONDITION
    start: int
    end: int
    is_needed: bool = False  # to parse the rest, as in "if the bowl is empty, bring it"


def provisos(words: Sequence[str], roots: Sequence[Node]) -> list[Proviso]:
    """Return the provisos of an order or an answer, given its words and their likeliest tree."""
    text = " ".join(words)
    times, openers = list(_TIME.finditer(text)), list(_OPENER.finditer(text))
    if not (times or openers):
        return []
    sentence, found = _Sentence(words, roots), []
    for match in times:
        start, end = (text.count(" ", 0, x) for x in match.span())
        if not sentence.is_within_other_talk(start, end + 1):
            found.append(Proviso(TIME, start, end + 1))
    other_uses = {match.end() for match in _OTHER_USE.finditer(text)}
    for match in (each for each in openers if each.start() not in other_uses):
        start, last = (text.count(" ", 0, x) for x in match.span())
        if not any(x.start <= start < x.end for x in found):
            found += sentence.clause(CONDITION if match["condition"] else TIME, start, last + 1)
    return _joined(sorted((x for x in found if sentence.asks_beside(x)), key=lambda x: x.start))


def provisos_of(utterance: Utterance) -> tuple[Clause, ...]:
    """Return the clauses of an utterance that are provisos."""
    return tuple(each for each in utterance.clauses if each.act in PROVISOS)


def in_order_of_doing(clauses: tuple[Clause, ...], roots: Sequence[Node]) -> tuple[Clause, ...]:
    """Turn "bring the egg after you open the fridge" round, and "before you go, ..." likewise."""
    steps = [each for each in roots if each.tag in tags.ORDERS]
    places = [n for n, each in enumerate(clauses) if each.act in tags.ORDERS]
    ordered = list(clauses)
    for n in range(len(steps) - 1 if len(steps) == len(places) else 0):
        first, second = (_opening(each) for each in steps[n : n + 2])
        if first[-2:] == ["before", "you"] or second in (["after", "you"], ["once", "you"]):
            ordered[places[n]], ordered[places[n + 1]] = ordered[places[n + 1]], ordered[places[n]]
    return tuple(ordered)


def _opening(verb: Node) -> list[str]:
    said = sorted((x for x in verb.children if x.place < verb.place), key=lambda x: x.place)
    return [x.text.replace("youve", "you") for x in said if x.text != "have"]


def _joined(found: list[Proviso]) -> list[Proviso]:
    """ "Tomorrow at seven" is one time."""
    joined: list[Proviso] = []
    for each in found:
        if joined and each.start <= joined[-1].end:
            joined[-1] = joined[-1]._replace(end=max(each.end, joined[-1].end))
        else:
            joined.append(each)
    return joined


class _Sentence:
    """The words, each with its tag and the root that it belongs to."""

    def __init__(self, words: Sequence[str], roots: Sequence[Node]) -> None:
        self._words = words
        nodes = [(x, root) for root in roots for x in root.descendants()]
        self._nodes = {x.unit.span[0]: (x.tag, root) for x, root in nodes}
        self._names = dict(x.unit.span for x, _ in nodes if x.unit.token.mark == LABEL)
        self._verbs = sorted(n for n, (tag, _) in self._nodes.items() if tag in tags.ORDERS)

    def is_within_other_talk(self, start: int, end: int) -> bool:
        """Tell whether a time belongs to a remark or a question: "I'll wash it later"."""
        roots = {root for n, (_, root) in self._nodes.items() if start <= n < end}
        return any(x.tag in _TALK and not start <= x.unit.span[0] < end for x in roots)

    def clause(self, act: str, start: int, subject: int) -> Iterator[Proviso]:
        """Yield the proviso that an opener begins, if it does. It ends at a stop or an order."""
        words = self._words
        stops = (n for n in range(subject, len(words)) if words[n] in (*PUNCTUATION, "then"))
        end = min([*stops, *(n for n in self._verbs if n > subject), len(words)])
        is_a_step = end in self._verbs and end - subject < 4 and words[subject].startswith("you")
        is_a_step &= {*words[subject + 1 : end]} <= {"have", "could", "would", "can", "just"}
        while end > subject + 1 and words[end - 1] in ("and", "please", "just", "go"):
            end -= 1
        opener = [self._nodes[n][0] for n in range(start, subject) if n in self._nodes]
        is_a_place = not {*opener}.isdisjoint(_OF_PLACE)
        is_harmless = words[start] != "unless" and self._is_harmless(subject, end)
        if not (is_a_step or is_a_place or is_harmless):
            yield Proviso(act, start, end, any(n >= end for n in self._verbs))

    def _is_harmless(self, start: int, end: int) -> bool:
        said = self._words[start:end]
        names = [n for n, stop in self._names.items() if start < n and stop == end]
        text = " ".join([*said[: names[0] - start], _KNOWN] if names else said)
        return bool(_HARMLESS.fullmatch(text) or _NO_PROVISO.match(text)) and not _TIME.search(text)

    def asks_beside(self, proviso: Proviso) -> bool:
        """Tell whether the other words are an order, or an answer with no other talk."""
        acts = {
            tag
            for n, (tag, _) in self._nodes.items()
            if tag and not proviso.start <= n < proviso.end
        }
        return not acts.isdisjoint(tags.ORDERS) or (bool(acts) and acts.isdisjoint(_TALK))
