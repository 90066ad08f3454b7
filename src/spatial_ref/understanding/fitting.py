"""How well a phrase fits each object, when its words are taken loosely.

The noun and its adjectives weigh every object. Relations and regions narrow those weights, and
superlatives then pick from what is left, as they do in the robot's own descriptions.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Viewpoint
from spatial_ref.understanding.heads import Heads
from spatial_ref.understanding.parser.tree import (
    LINED_UP,
    PERSON,
    ROBOT,
    SCALE_OF_PART,
    SIZES,
    THING,
    TOGETHER,
    Among,
    Either,
    Not,
    Phrase,
    Position,
    Relation,
)
from spatial_ref.understanding.ranks import Weights, chance_of_group, in_a_row, scaled
from spatial_ref.understanding.relating import Relating
from spatial_ref.understanding.scales import Scales
from spatial_ref.understanding.settings import Listening

# If one of these fails, the object is not the one; any other relation may be loosely meant.
_FIRM = frozenset({"on", "in", "of", "from", "holding", "has_on", "has_in"})
# "The one above", where nothing was spoken of that it could be above.
_SCALE_OF_RELATION = SCALE_OF_PART | {
    **dict.fromkeys(("on", "over", "above"), "top"),
    **dict.fromkeys(("under", "below"), "bottom"),
    **dict.fromkeys(("between", "surrounded"), "middle"),
    **dict.fromkeys(("near", "next_to"), "near"),
    "in_front_of": "front",
    "behind": "back",
}
_BY_REACH = ("near", "far", "front", "back")


@dataclass
class Fitting:
    """One reading of an utterance, in which a bare "left" is one party's."""

    heads: Heads
    scales: Scales
    relating: Relating
    settings: Listening
    party: str
    focus: Weights | None  # what "it" stands for
    direct: bool = False  # "directly behind"
    used_view: bool = False
    doubts: list[str] = field(default_factory=list)

    def fits(self, phrase: Phrase, among: Weights | None = None) -> Weights:
        """Return how well a phrase fits each object, or each of some candidates."""
        kinds = self.heads.fits(phrase, among, self.focus)
        weights, context = kinds, None
        positions: list[tuple[Position, Weights | None]] = []
        denials = []
        for each in phrase.constraints:
            if not weights.any():
                return weights
            if each == LINED_UP or (each == TOGETHER and phrase.plural):
                continue  # see _grouped
            if isinstance(each, Position) and each.than:
                weights = weights * self._exceeding(each, each.than, kinds)
            elif isinstance(each, Position):
                positions.append((each, None))
            elif isinstance(each, Not):
                denials.append(each.phrase)
            elif isinstance(each, Either):
                weights = weights * np.max([self.fits(x) for x in each.choices], axis=0)
            elif isinstance(each, Among):
                members = scaled(self._others(each.members, kinds))
                if (members * kinds).max() > self.settings.plausible or not members.any():
                    context = members
                    weights = weights * self._loose(members) * members.any()
                else:  # "the mug from the shelves", "the pen among the books"
                    held = self.relating.to_any(("of",), members)
                    weights = weights * np.maximum(held, self.relating.surrounded(kinds, members))
            elif isinstance(each, Relation):
                weights = weights * self._relation(self._elaborated(each, phrase), kinds, positions)
        ranked = _combined([each for each in positions if each[0].rank])
        plain = [each for each in positions if not each[0].rank]
        for position, whole in plain:
            weights = weights * self._region(position, kinds, context if whole is None else whole)
        for denied in denials:
            weights = weights * self._unlike(denied, kinds)
        before = weights
        if phrase.plural and not ranked:
            return self._grouped(phrase, weights)
        for position, whole in ranked or plain:
            chances = self._rank(position, before, phrase, context if whole is None else whole)
            floor = self.settings.lapse * (position.rank == 1) if ranked else self.settings.inner
            weights = weights * (floor + (1 - floor) * chances)
        return weights

    def _elaborated(self, relation: Relation, owner: Phrase) -> Relation:
        """In "the drawer under the top one", the top one is a drawer."""
        landmark = relation.landmarks[0]
        if (
            owner.named
            and landmark.noun == THING
            and landmark.constraints
            and not landmark.refers_back
        ):
            named = replace(landmark, noun=owner.noun)
            if self.heads.fits(named, None, None).any() and not landmark.indefinite:
                return replace(relation, landmarks=(named, *relation.landmarks[1:]))
        return relation

    def _others(self, phrase: Phrase, kinds: Weights) -> Weights:
        """In "the green one in the group of five", the five are green too."""
        unspecific = phrase.count and not (phrase.named or phrase.qualities or phrase.refers_back)
        return self.fits(phrase, kinds if unspecific else None)

    def _loose(self, fits: Weights) -> Weights:
        return np.maximum(fits, self.settings.lapse)

    def _grouped(self, phrase: Phrase, weights: Weights) -> Weights:
        """ "The two mugs", of five, are two that stand together."""
        if not (phrase.count or LINED_UP in phrase.constraints) or not weights.any():
            return weights
        centres, size = self.scales.layout.centres, self.scales.size(weights)
        if LINED_UP in phrase.constraints and (lined := in_a_row(centres, weights, size)).any():
            weights = weights * self._loose(lined)
        if not phrase.count:
            return weights
        return weights * np.maximum(chance_of_group(centres, weights, phrase.count, size), 0.15)

    def _unlike(self, phrase: Phrase, kinds: Weights) -> Weights:
        """Return 0 for whatever a denied phrase fits even half as well as it fits any."""
        fits = self.fits(phrase, kinds)
        best = float(fits.max())
        if phrase.qualities and best <= 2 * self.settings.lapse:
            return np.ones(len(fits))
        return np.clip(1 - fits / max(best / 2, 2.5 * self.settings.lapse), 0, 1) ** 2

    def _relation(
        self, relation: Relation, kinds: Weights, positions: list[tuple[Position, Weights | None]]
    ) -> Weights | float:
        """Return a relation's fits. One that turns out to name a place is added to `positions`."""
        names, phrase = relation.names, relation.landmarks[0]
        if phrase.refers_back and phrase.empty and self.focus is None:
            self.doubts.append("it")
            positions += [(Position(x), None) for x in map(_SCALE_OF_RELATION.get, names) if x]
            return 1.0
        landmarks = self._others(phrase, kinds)
        if not landmarks.any():
            return self._without_landmark(names, phrase)
        landmarks = scaled(landmarks) * min(1.0, float(landmarks.max()) / self.settings.plausible)
        if len(relation.landmarks) == 2:
            seconds = scaled(self.fits(relation.landmarks[1]))
            if not seconds.any():
                return 0.0
            return self._loose(self.relating.between(kinds, landmarks, seconds))
        if names == ("away",):
            gaps = self.relating.gaps_to(landmarks)
            return self._loose(self.scales.region(gaps, kinds, False, False))
        viewer = self._viewer(None) if self.relating.needs_view(names) else None
        count = phrase.count or (2 if phrase.plural else 1)
        is_next = viewer is not None and (self.direct or phrase.refers_back)  # "the one below it"
        outside = self.relating.to_any(names, landmarks, count, viewer, kinds if is_next else None)
        if all(name in SCALE_OF_PART for name in names):
            inside = self._inside(phrase, landmarks)
            is_beside = (outside * kinds).max() > 0.3 and set(names) & {"left_of", "right_of"}
            is_whole = TOGETHER in phrase.constraints or not (phrase.plural and phrase.qualities)
            if (inside * kinds).max() > 0.3 and (not is_beside or (phrase.plural and is_whole)):
                positions += [(Position(SCALE_OF_PART[name]), inside) for name in names]
                return self._loose(inside) if phrase.plural else inside
        if names[0] in ("between", "surrounded", "middle_of"):
            if names[0] != "surrounded" and count == 2 and TOGETHER not in phrase.constraints:
                return self._loose(self.relating.between(kinds, landmarks, landmarks))
            return self._loose(self.relating.surrounded(kinds, landmarks))
        return outside if _FIRM.issuperset(names) else self._loose(outside)

    def _without_landmark(self, names: tuple[str, ...], phrase: Phrase) -> Weights | float:
        if phrase.named and kind(phrase.noun or "").structure:  # scenes leave floor and walls out
            if _FIRM.issuperset(names):  # what hangs on a rail is on the wall too
                least = 0 if kind(phrase.noun or "").floor else self.settings.plausible
                return np.maximum(self.relating.unsupported, least)
            self.doubts.append(phrase.noun or "")
            return 1.0
        return 0.0 if self.heads.is_known(phrase) else 1.0

    def _inside(self, phrase: Phrase, landmarks: Weights) -> Weights:
        """Return the members of a group, or what a single thing holds."""
        return landmarks if phrase.plural else self.relating.to_any(("on",), landmarks)

    def _viewer(self, party: str | None) -> Viewpoint | None:
        scene = self.scales.layout.scene
        self.used_view |= party is None
        own, other = (scene.person, scene.robot)[:: 1 if (party or self.party) == PERSON else -1]
        if own is None and party:
            self.doubts.append(party)
        return own or other

    def _values(self, position: Position, among: Weights) -> Iterator[tuple[float, Weights]]:
        """Yield the ways of measuring a position, each with its chance."""
        scale = position.scale
        if position.anchor:
            if (landmarks := self.fits(position.anchor)).any():
                yield 1, self.relating.gaps_to(landmarks) * (1 if scale == "far" else -1)
            return
        if scale == "ahead":  # "in front of you" is in line with you, or just close
            yield from (
                (0.5 * x, y) for x, y in self._values(replace(position, scale="near"), among)
            )
        parties = {position.party: 0.5 if scale == "ahead" else 1.0}
        if scale in _BY_REACH and position.party is None and self.party == PERSON:
            share = self.settings.robot_distance
            parties = {ROBOT: share, None: 1 - share} if self.scales.layout.scene.robot else parties
        for party, chance in parties.items():
            values = self.scales.values(scale, among, None)
            if values is None:
                values = self.scales.values(scale, among, self._viewer(party))
            if values is not None:
                yield chance, values

    def _exceeding(self, position: Position, than: Phrase, kinds: Weights) -> Weights | float:
        """Return each object's chance of being bigger, nearer or higher than another."""
        bar = scaled(self.fits(than))
        chances = [
            chance * self.scales.beyond(values, bar, position.scale in SIZES)
            for chance, values in self._values(position, np.maximum(kinds, bar))
        ]
        if chances[1:] and (abs(scaled(chances[0]) - scaled(chances[1])) * kinds).max() > 0.5:
            self.doubts.append(position.scale)  # closer to whom?
        if not (chances and bar @ self.scales.layout.boxed):
            self.doubts.append(position.scale)
            return float(bar.any())
        return np.asarray(np.sum(chances, axis=0))

    def _region(self, position: Position, kinds: Weights, whole: Weights | None) -> Weights | float:
        """Return how far each object is on the side that a word names."""
        if (stated := self.heads.stated(position.scale, kinds)) is not None:
            return stated
        is_size = position.scale in SIZES
        if whole is None:
            whole = (
                kinds if is_size or self.scales.is_stacked(kinds) else self.scales.company(kinds)
            )
        own_side = position.party is not None and position.scale in ("left", "right", "astern")
        regions = [
            chance * self.scales.region(values, whole, is_size, own_side)
            for chance, values in self._values(position, whole)
        ]
        if not regions:
            self.doubts.append(position.scale)
        return self._loose(np.minimum(1.15 * np.sum(regions, axis=0), 1)) if regions else 1.0

    def _rank(
        self, position: Position, among: Weights, phrase: Phrase, whole: Weights | None
    ) -> Weights | float:
        """Return each candidate's chance of being the one, or one of the few, at that rank."""
        if (stated := self.heads.stated(position.scale, among)) is not None:
            return stated
        rank = max(position.rank, 1)
        ranks = range(rank, rank + (phrase.count or (2 if phrase.plural else 1)))
        if not position.scale:
            position = replace(position, scale="top" if self.scales.is_stacked(among) else "near")
        elif position == Position("far", position.rank) and self.scales.is_column(among):
            position = replace(position, scale="bottom")  # "the last drawer"
        contexts = [among if whole is None else whole]
        if position.scale in ("middle", "edge", "corner") and whole is None:
            contexts.append(self.scales.company(among))
        chances = [
            chance * self.scales.ranked(values, among, ranks, position.scale in SIZES)
            for context in contexts
            for chance, values in self._values(position, context)
        ]
        if not chances:
            self.doubts.append(position.scale)
            return 0.0 if position.anchor and self.heads.is_known(position.anchor) else 1.0
        unseen = ~self.scales.layout.boxed
        return np.where(unseen, 0.5, np.sum(chances, axis=0) / len(contexts))


def _combined(
    ranked: list[tuple[Position, Weights | None]],
) -> list[tuple[Position, Weights | None]]:
    """Make one position of the two in "the third block closest to you"."""
    ordinal = next((position.rank for position, _ in ranked if not position.scale), 0)
    scaled_ones = [each for each in ranked if each[0].scale]
    if not (ordinal and scaled_ones):
        return ranked
    (first, whole), *rest = scaled_ones
    return [(replace(first, rank=max(first.rank, ordinal)), whole), *rest]
