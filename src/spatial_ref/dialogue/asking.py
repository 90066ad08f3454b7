"""A question that awaits its answer, and what an answer makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from spatial_ref.dialogue.questions import best_options
from spatial_ref.dialogue.speech import briefly, objects, plural_of, say
from spatial_ref.generation.realiser import listing, number_word
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.form import ONE, PERSON, Clause, Entity, Relation, Utterance
from spatial_ref.situation import Situation
from spatial_ref.understanding.discourse import DESCRIBING
from spatial_ref.understanding.listener import MAX_CHARACTERS
from spatial_ref.understanding.provisos import PROVISOS
from spatial_ref.understanding.settling import matched
from spatial_ref.understanding.words import split, spoken_words

# What an utterance does to a question: it narrows the candidates in one of the first ways, leaves
# it open, or is about something else.
Outcome = Literal[
    "settled", "chosen", "by_elimination", "all", "doubted", "suggest",
    "fits_all", "repeat", "unheard", "waiting", "lost", "changed",
]  # fmt: skip
Answer = tuple[Outcome, tuple[str, ...]]

_AS_THEY_SEE_IT = Utterance(view=PERSON)  # the question spoke of the person's left


@dataclass(frozen=True)
class Question:
    """An answer is read against the scene in which the question was asked."""

    situation: Situation
    text: str
    candidates: tuple[str, ...] = ()
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)
    takes_yes: bool = False

    @property
    def unoffered(self) -> tuple[str, ...]:
        """The candidates that no option holds."""
        offered = {name for group in self.options.values() for name in group}
        return tuple(name for name in self.candidates if name not in offered)

    def option(self, text: str) -> tuple[str, ...]:
        """Return the candidates of the offered answer that a text repeats word for word."""
        said = spoken_words(text[:MAX_CHARACTERS])
        return next((group for option, group in self.options.items() if said == split(option)), ())

    def answered(self, text: str, heard: Utterance, answering: Sequence[str]) -> Answer:
        """Return what an utterance does. `answering`: the acts that can give an answer."""
        if group := self.option(text):
            return self._bare(["yes"]) if self.takes_yes else ("settled", group)
        acts = [each.act for each in heard.clauses if each.act not in PROVISOS]
        telling = [x for x in heard.clauses if (x.objects or x.excluded) and x.act != "remark"]
        if not telling or "cancel" in acts:
            return self._bare(acts)
        clause = telling[-1]
        if (
            clause.act not in (*DESCRIBING, *answering)
            or clause.destination
            or len(clause.objects) > 1
        ):
            return "changed", ()
        return self._described(
            clause, is_new=bool({"repair", "no"} & {*acts}) or clause.act not in DESCRIBING
        )

    def numbered(self, entity: Entity) -> tuple[str, ...]:
        """Return the candidates of the answer that is picked as "the second" or "the last"."""
        groups = list(self.options.values())
        if (
            len(groups) < 2
            or entity.properties
            or entity.relations
            or (entity.name and not self._is_about(entity))
        ):
            return ()
        match entity.comparisons:
            case (only,) if only.name in ("first", "last") and only.rank <= len(groups):
                rank = max(only.rank, 1)
                return groups[rank - 1 if only.name == "first" else -rank]
            case () if (
                entity.quantifier == "the" and not entity.plural and 0 < entity.count <= len(groups)
            ):
                return groups[entity.count - 1]
        return ()

    def _bare(self, acts: list[str]) -> Answer:
        """Take an answer that describes nothing. The last word counts: "yeah, no"."""
        telling = [act for act in acts if act not in ("remark", "thanks", "hello", "repair", "")]
        match telling[-1] if telling else None:
            case "yes" if self.takes_yes:
                group = next(iter(self.options.values()), ())
                return "chosen" if group[1:] else "settled", group
            case "no" | "neither" | "forbid":
                return ("by_elimination", self.unoffered) if self.unoffered else ("lost", ())
            case "whichever":
                return "chosen", self.candidates
            case "unsure" if not self.takes_yes and self.candidates:
                return "suggest", self.candidates
            case "wait":
                return "waiting", ()
            case "yes" | "again" | "unsure" | "what":
                return "repeat", ()
            case None:
                return "repeat" if any(acts) else "unheard", ()
        return "changed", ()

    def _described(self, clause: Clause, is_new: bool) -> Answer:
        entity = clause.objects[0] if clause.objects else Entity(ONE)
        ruled_out = (*clause.excluded, *entity.excluded)
        entity = entity._replace(excluded=())
        if entity.is_empty and not (ruled_out or entity.unknown) and not self.numbered(entity):
            return self._undescribed(entity)
        if entity.name and not self._is_about(entity) and is_new:
            return "changed", ()
        left = self.candidates if entity.is_empty and ruled_out else self._fitting(entity)
        for each in ruled_out:
            denied = (
                self._fitting(each)
                if not each.is_empty or self.numbered(each)
                else next(iter(self.options.values()), ()) * self.takes_yes
            )
            left = tuple(name for name in left if name not in denied)
        if entity.unknown or clause.unknown:
            return ("doubted", left) if 0 < len(left) < len(self.candidates) else ("unheard", ())
        if not left:
            return ("lost" if ruled_out else "changed"), ()
        if len(left) > 1 and entity.is_several:
            return "all", left
        if self.situation.listener.truth(entity._replace(among=left), _AS_THEY_SEE_IT).unknown:
            return (
                ("doubted", left) if len(left) == 1 or left != self.candidates else ("fits_all", ())
            )
        return "fits_all" if len(left) == len(self.candidates) > 1 else "settled", left

    def _undescribed(self, entity: Entity) -> Answer:
        """ "Both", "any", "the other one", "that one"."""
        if entity.other:
            return self._bare(["no" if self.takes_yes or self.unoffered else "again"])
        if entity.quantifier == "any":
            return "chosen", self.candidates
        if entity.is_several and not self.takes_yes:
            return "all", self.candidates
        listener = self.situation.listener
        if listener.salience.is_pointing:
            found = matched(listener, entity._replace(among=self.candidates, pronoun=""))
            return "settled", tuple(
                listener.graph.ids[index] for index in found.candidates
            ) or self.candidates
        return self._bare(["yes"])

    def _fitting(self, entity: Entity) -> tuple[str, ...]:
        if numbered := self.numbered(entity):
            return numbered
        listener = self.situation.listener
        options = [entity]
        if entity.name and not self._is_about(entity):  # "counter", for the one on the counter
            options = [
                Entity(relations=(Relation((x,), (entity,)),))
                for x in ("from", "next_to", "around")
            ]
        options = [each._replace(among=self.candidates, pronoun="", count=0) for each in options]
        for truth in (listener.truth(each, _AS_THEY_SEE_IT) for each in options):
            if found := truth.listed:
                return tuple(
                    x for x in self.candidates if listener.graph.index[x] in members(found)
                )
        if options[1:]:
            return ()
        found_roughly = matched(listener, options[0], utterance=_AS_THEY_SEE_IT)
        return tuple(listener.graph.ids[index] for index in found_roughly.candidates)

    def _is_about(self, entity: Entity) -> bool:
        listener = self.situation.listener
        named = listener.truth(Entity(entity.noun, among=entity.among)).possible
        return any(
            named >> listener.graph.index[x] & 1
            for x in self.candidates
            if x in listener.graph.index
        )


def ask(
    situation: Situation, candidates: Sequence[str], said: str, suggest: bool = False
) -> Question:
    """Return the question about these candidates, or with `suggest` about the first.

    `said`: the noun that the person used.
    """
    candidates = tuple(candidates)
    if candidates[0] not in situation.domain.index:  # rooms
        rooms: dict[str, tuple[str, ...]]
        rooms = {f"the {label_words(name)}": (name,) for name in candidates}
        text = say("ask", noun=said, view="", options=listing(list(rooms), "or"))
        return Question(situation, text, candidates, rooms)
    if len(candidates) == 1 or suggest:
        name = briefly(situation, candidates[0]).text
        text = say("suggest" if suggest else "confirm", name=name)
        return Question(situation, text, candidates, {name: candidates[:1]}, takes_yes=True)
    candidates = tuple(sorted(candidates, key=situation.domain.index.__getitem__))
    items = objects(situation, candidates)
    names = {noun(item.type) for item in items}
    if not (options := best_options(situation, candidates)):
        plural = plural_of(names.pop()) if len(names) == 1 else say("things")
        text = say("alike", count=number_word(len(candidates)), plural=plural)
        return Question(situation, text, candidates, {say("any"): candidates}, takes_yes=True)
    scene = situation.domain.scene
    two_views = bool(scene.person and scene.robot) and any(each.takes_view for each in options)
    has_more = sum(len(each.ids) for each in options) < len(candidates)
    answers = [*(each.text for each in options), *[say("another")] * has_more]
    covers_all = said and all(noun_fit(said, item.type) for item in items)
    word = names.pop().name if len(names) == 1 else said if covers_all else ONE
    text = say("ask", noun=word, view=say("view") * two_views, options=listing(answers, "or"))
    return Question(situation, text, candidates, {each.text: each.ids for each in options})
