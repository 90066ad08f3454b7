"""What a person's noun can mean in one scene. No list holds all that people call things.

The lexicon's fits are the speaker's too. Beyond them, a word is weighed against each label by
what people called such things, by WordNet, by the two nouns' vectors and by their sounds.
"""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from spatial_ref.lexicon.fits import MORE_GENERAL, NO_FIT, SAME
from spatial_ref.lexicon.labels import label_words, spelling_key
from spatial_ref.lexicon.nouns import is_room, known_nouns, noun, noun_fit
from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.lexicon.uses import use_fit
from spatial_ref.lexicon.vocabulary import spoken_name
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.form import SOMEONE, Entity
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.meanings import as_bits
from spatial_ref.meaning.truth import Truth
from spatial_ref.relations.grading import Indices
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.ledger import DOUBT, SCORE, Ledger, Rows
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.sounds import sound_fit

_CLUES = (
    *("-noun not the same", "-noun confusable", "-noun unlisted", "+noun more specific"),
    *("+noun same head", "+noun shares a word", "+noun synonym", "+noun above", "+noun below"),
    *("+noun sister", "+noun vector 0.3", "+noun vector 0.5", "+noun vector 0.7", "+noun called"),
    *("+noun often called", "+noun listed as called"),
)
_SOUNDS = ("+sounds alike", "+sounds the same", "+sounds alike and is no thing")
_LEAST_EVIDENCE = 0.1  # of some clue, for a label to be a candidate at all
_BELIEVABLE = -3.0  # the least that leaves no doubt, and that answers questions
_USEFUL = 0.5  # the least fit of a purpose
_OPENINGS = ("door", "lid")  # to open one of these is to open what it shuts


class Names:
    """The objects that nouns and purposes can mean, in one scene."""

    def __init__(
        self,
        graph: DomainGraph,
        user: UserWords,
        model: ListenerModel,
        ledger: Ledger,
        setting: str,
    ) -> None:
        self._setting = setting  # the family of the clues that depend on where the speaker is
        self._graph, self._user, self._model, self._ledger = graph, user, model, ledger
        types = graph.values.get("type", {})
        self._labels, self._bits = list(types), list(types.values())
        places = {label: place for place, label in enumerate(types)}
        self._label_of = np.array([places[each[0].value] for each in graph.properties], np.intp)
        self._things = sum(bits for label, bits in types.items() if not kind(label).structure)
        self._by_name: dict[str, int] = defaultdict(int)
        for label, bits in types.items():
            self._by_name[noun(label).name.lower()] |= bits
        self._own_words = {x for name in (*types, *user.phrases()) for x in name.split()}
        self.listed = lru_cache(256)(self._listed)
        self._fits = lru_cache(256)(self._all_fits)
        self._weighed = lru_cache(256)(self._weigh)

    def truth(self, entity: Entity) -> Truth:
        """Return the objects that an entity's noun and purpose name."""
        if entity.among is not None and not entity.name:
            return Truth.of(self._graph.everything)
        truth = self._named(entity) if entity.name else Truth.of(self._things)
        if entity.uses and (useful := self._useful(entity.uses)) & truth.possible:
            return truth.within(useful)
        return truth if entity.name or not entity.uses else Truth()

    def weighed(self, entity: Entity) -> tuple[Indices, Rows]:
        """Return the candidates for an entity's noun and purpose, with their rows."""
        if entity.name and entity.pronoun != SOMEONE and not entity.uses:
            indices, rows = self._weighed(entity.name)
            if len(indices) or not self._named(entity).possible:
                return indices, rows.copy()
        indices = np.array(members(self.truth(entity).possible), np.intp)
        return indices, np.zeros((len(indices), self._ledger.width), np.float32)

    def singular(self, word: str) -> str:
        """Return "ring" for "rings", and "fruit" for "fruits"."""
        found = noun(word)
        if found.plural_only and found.kinds and noun(found.kinds[0]).plural == found.plural:
            return found.kinds[0]
        stem = word.removesuffix("s")
        is_known = (
            kind(stem).known
            or self._user.fit(stem, "") is not None
            or stem in self._model.thesaurus
        )
        return (
            stem if found.plural_only and is_known and not spoken_name(spelling_key(word)) else word
        )

    def is_a_word(self, name: str) -> bool:
        """Tell whether a name is English, or this scene's own."""
        words = name.lower().split()
        return all(x in self._own_words or self._model.is_english(x) for x in words)

    def is_plain(self, word: str) -> bool:
        """Tell whether a noun plainly fits some object."""
        return max(self._fits(word), default=0) >= MORE_GENERAL

    def is_mentioned(self, word: str) -> bool:
        """Tell whether some part of a noun, as of "shampoo bottle", fits an object."""
        return any(max(self._fits(x), default=0) for x in {word, *word.split()} - {"of"})

    def labelled(self, word: str) -> int:
        """Return the objects that the robot itself calls by just this name."""
        return self._by_name.get(word.lower(), 0)

    def rooms(self, word: str) -> tuple[str, ...]:
        """Return the ids of the rooms that a word names."""
        fits = {
            room.id: max(self._fit(word, room.type), float(label_words(room.id) == word))
            for room in self._graph.scene.rooms
        }
        best = max([MORE_GENERAL, *fits.values()])
        return tuple(name for name, fit in fits.items() if fit == best)

    def uncovered(self, word: str) -> int:
        """Return the loose things that may be of a kind, for all that the robot knows of them."""
        is_kind = self._user.fit(word, "") is not None or _is_general(noun(word).plural)
        return sum(
            bits
            for label, bits in zip(self._labels, self._bits, strict=True)
            if is_kind and not (self._user.covers(label) or self._fit(word, label))
            if not kind(label).known or noun_fit(word, label)
        )

    def _named(self, entity: Entity) -> Truth:
        word = entity.name
        if (listed := self.listed(word)).possible or is_room(word):
            return listed
        if entity.pronoun == SOMEONE:  # a person is known by a name or not at all
            objects = enumerate(self._graph.scene.objects)
            names = ((n, label_words(x.id), x.attributes.get("name")) for n, x in objects)
            return Truth.of(bits_of(index for index, *own in names if word in own))
        indices, rows = self._weighed(word)
        is_best = rows[:, SCORE] >= rows[:, SCORE].max(initial=_BELIEVABLE) - 1
        return Truth.of(bits_of(indices[is_best & (rows[:, DOUBT] == 0)].tolist()))

    def _listed(self, word: str) -> Truth:
        """Return what the lexicon and the user's words say that a noun fits."""
        fits = self._fits(word)
        possible = sum(bits for bits, fit in zip(self._bits, fits, strict=True) if fit)
        plain = sum(bits for bits, fit in zip(self._bits, fits, strict=True) if fit >= MORE_GENERAL)
        if word in self._graph.values.get("type", ()) and self._user.fit(word, word) is None:
            possible &= self._graph.having("type", word) | ~plain
        return Truth(possible, possible, plain & possible or possible)

    def _all_fits(self, word: str) -> list[float]:
        """Where nothing fits "dining chair", a thing that is only known as a chair may be one."""
        fits = [self._fit(word, label) for label in self._labels]
        if SAME not in fits and (one := self.singular(word)) != word:
            fits = list(map(max, fits, (self._fit(one, label) for label in self._labels)))
        if " " in word and max(fits, default=0) < MORE_GENERAL and self._user.fit(word, "") is None:
            head = noun(word).head
            is_broader = (
                noun(x).name == noun(head).name and _lexicon_fit(x, word) for x in self._labels
            )
            fits = [
                MORE_GENERAL if broader else fit
                for fit, broader in zip(fits, is_broader, strict=True)
            ]
        return fits

    def _fit(self, word: str, label: str) -> float:
        own = self._user.fit(word, label)
        return _lexicon_fit(word, label) if own is None else own

    def _weigh(self, word: str) -> tuple[Indices, Rows]:
        fits, said = self._fits(word), word
        word = word if SAME in fits else self.singular(word)
        is_closed = self._user.fit(word, "") is not None or is_room(word)  # it means just these
        own = [_clues(self._model, word, x, fit) for x, fit in zip(self._labels, fits, strict=True)]
        amounts = np.array(own, np.float32).reshape(-1, len(_CLUES))
        rows = amounts @ self._ledger.rows(_CLUES)
        is_akin = (amounts[:, 3:] > _LEAST_EVIDENCE).any(axis=1)
        rows[rows[:, SCORE] > 0] = 0
        is_listed, is_heard = np.array(fits) > 0, max(fits, default=0) >= MORE_GENERAL
        rows[:, DOUBT] = ~is_listed & (rows[:, SCORE] < _BELIEVABLE)
        if not (is_heard or is_closed) and rows[:, DOUBT].all():
            own = [_sounds(word, label) for label in self._labels]
            amounts = np.array(own, np.float32).reshape(-1, len(_SOUNDS))
            rows += amounts @ self._ledger.rows(_SOUNDS)
            is_akin |= amounts[:, 0] > (_LEAST_EVIDENCE if kind(word).known else 0)
        is_kept = (is_listed | (is_akin & (not is_closed)))[self._label_of]
        if SAME in fits:
            others = self._ledger.row("-another has the very name", family=self._setting)
            rows += np.outer(np.array(fits) < SAME, others)
        if outright := self.labelled(said):
            synonyms = self._ledger.row("-another is labelled so", family=self._setting)
            rows += np.outer([not bits & outright for bits in self._bits], synonyms)
        if is_heard:  # a bookcase passes for "the shelf" only until its shelves are objects too
            ruled_out = as_bits(is_listed[self._label_of][None])[0] & ~self.listed(said).possible
            is_kept[members(ruled_out)] = False
        indices = np.flatnonzero(is_kept)
        return indices, rows[self._label_of[indices]]

    def _useful(self, purpose: tuple[str, ...]) -> int:
        fits = [use_fit(purpose, label) for label in self._labels]
        least = max([_USEFUL, *fits])
        return sum(bits for bits, fit in zip(self._bits, fits, strict=True) if fit >= least)


@lru_cache(16384)
def _lexicon_fit(word: str, label: str) -> float:
    """To open "the fridge door" is to open the fridge."""
    fit = noun_fit(word, label)
    whole, _, part = word.rpartition(" ")
    if not fit and part in _OPENINGS and whole and kind(label).container:
        return min(noun_fit(whole, label), MORE_GENERAL)
    return fit


@lru_cache(16384)
def _clues(model: ListenerModel, word: str, label: str, fit: float) -> tuple[float, ...]:
    """Return the amount of each of `_CLUES`."""
    if fit >= SAME:
        return (0.0,) * len(_CLUES)
    said, name = noun(word), noun(label).name.lower()
    uses = model.called.get(said.name) or model.called.get(said.head) or {}
    share, is_listed = uses.get(name, (0.0, False))
    called = (share**0.5, float(share > 0.2), float(is_listed))
    if fit > NO_FIT:
        return (1.0, float(fit < MORE_GENERAL), *(0.0,) * 11, *called)
    own, other = model.thesaurus.meaning(said.name), model.thesaurus.meaning(name)
    cosine = float(own.vector @ other.vector)
    return (
        *(0.0, 0.0, 1.0),
        float(noun_fit(label, word) >= MORE_GENERAL),
        noun_fit(said.head, label) * (said.head != said.name),
        float(any(noun_fit(x, label) or x in name.split() for x in word.split() if x != "of")),
        float(not own.senses.isdisjoint(other.senses)),
        float(not own.senses.isdisjoint(other.ancestors)),
        float(not own.ancestors.isdisjoint(other.senses)),
        float(not own.parents.isdisjoint(other.parents)),
        *(max(cosine - least, 0.0) for least in (0.3, 0.5, 0.7)),
        *called,
    )


@lru_cache(16384)
def _sounds(word: str, label: str) -> tuple[float, ...]:
    """Return the amount of each of `_SOUNDS`. A recogniser writes "mob" for mug."""
    if kind(label).structure:  # nobody asks for the floor
        return (0.0,) * len(_SOUNDS)
    name = noun(label).name.lower()
    likeness = max(sound_fit(word, each) for each in {name, name.rpartition(" ")[2]})
    alike = max(likeness - 0.4, 0.0)
    return alike, float(likeness > 0.95), alike * (not kind(word).known)


@lru_cache(256)
def _is_general(plural: str) -> bool:
    """Tell whether a word covers many sorts of loose things, as "drinks" does."""
    return len([x for x in _kinds().get(plural, ()) if not kind(x).furniture]) > 8


@lru_cache(1)
def _kinds() -> dict[str, list[str]]:
    below: dict[str, list[str]] = {}
    for name in known_nouns():
        for general in noun(name).kinds:
            below.setdefault(noun(general).plural, []).append(name)
    return below
