"""Speaker profiles: learn how each person describes things, and describe things to them that way.

In the bundled kitchen:

    situation = Situation(scene, profiles=SpeakerProfiles())
    Dialogue(situation, speaker="ana").hear("the green book on the table")
    situation.describe("pan_1", speaker="ana").text    # "the gray pan on the stove"
"""

import json
import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from spatial_ref.atomic import replacing
from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.generation.costs import LANDMARK, TARGET, Costs
from spatial_ref.generation.speakers.adapting import Adaptation
from spatial_ref.generation.speakers.context import context_of
from spatial_ref.generation.speakers.evidence import SpeakerModel
from spatial_ref.generation.speakers.history import History
from spatial_ref.generation.speakers.slots import Mention, pattern_of
from spatial_ref.generation.speakers.storage import from_document, to_document
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.resources import MODELS_DIR
from spatial_ref.scene.documents import read_document
from spatial_ref.scene.fields import read_text
from spatial_ref.scene.limits import MAX_FILE_BYTES

MAX_SPEAKERS = 500  # beyond it, the one unheard for longest is forgotten


class SpeakerProfiles:
    """What is known of each speaker: counts of which attributes they mentioned, and no utterances.

    Args:
        model: from `spatial-ref train costs`; by default the shipped one.
    """

    def __init__(self, model: SpeakerModel | None = None) -> None:
        self.model = model
        self._histories: dict[str, History] = {}
        self._adaptations: dict[str, Adaptation] = {}

    @classmethod
    def from_dict(cls, document: Mapping[str, Any]) -> "SpeakerProfiles":
        """Return the profiles that `to_dict` gave."""
        histories, model = from_document(document)
        profiles = cls(model)
        profiles._histories = histories
        return profiles

    def to_dict(self) -> dict[str, Any]:
        """Return the profiles as plain values, ready for JSON."""
        return to_document(dict(self._histories), self.model)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "SpeakerProfiles":
        """Read a file that `save` or `spatial-ref train costs` wrote."""
        document = read_document(path)
        try:
            return cls.from_dict(document)
        except SpatialRefError as error:
            raise SpatialRefError(f"{path}: {error}") from None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the profiles as JSON. An interruption leaves the earlier file as it was."""
        content = json.dumps(self.to_dict(), ensure_ascii=False, separators=(",", ":")).encode()
        if len(content) > MAX_FILE_BYTES:
            raise SpatialRefError(
                f"{path}: the profiles pass the limit of {MAX_FILE_BYTES >> 20} MB. "
                "Forget some speakers."
            )
        with replacing(Path(path)) as file:
            file.write(content)

    @property
    def speakers(self) -> tuple[str, ...]:
        """Everyone who has a profile, the latest heard last."""
        return tuple(self._histories)

    def observe(
        self, speaker: str, domain: DomainGraph, target: int, mentioned: Iterable[Mention]
    ) -> None:
        """Count one description: the (role, attribute) pairs by which `speaker` named `target`."""
        speaker, mentioned = read_text(speaker, "speaker"), list(mentioned)
        for role, _ in mentioned:
            if role not in (TARGET, LANDMARK):
                raise SpatialRefError(
                    f"unknown role {role!r}. {suggestion(role, (TARGET, LANDMARK))}"
                )
        history = self._histories.get(speaker) or History()
        history = history.after(context_of(domain, target), pattern_of(mentioned))
        self.forget(speaker)
        self._histories[speaker] = history
        if len(self._histories) > MAX_SPEAKERS:
            self.forget(next(iter(self._histories)))

    def forget(self, speaker: str) -> None:
        """Drop all that is known of a speaker."""
        speaker = read_text(speaker, "speaker")
        self._histories.pop(speaker, None)
        self._adaptations.pop(speaker, None)

    def costs_for(self, speaker: str, domain: DomainGraph, target: int, base: Costs) -> Costs:
        """Return the costs under which LongestFirst names `target` as `speaker` would.

        A speaker who has not been heard yet gets `base` itself.
        """
        speaker = read_text(speaker, "speaker")
        if (history := self._histories.get(speaker)) is None:
            return base
        model, adaptation = self.model or _shipped_model(), self._adaptations.get(speaker)
        if not adaptation or adaptation.history is not history or adaptation.model is not model:
            adaptation = self._adaptations[speaker] = Adaptation(model, history)
        return adaptation.costs(context_of(domain, target), base)


@cache
def _shipped_model() -> SpeakerModel:
    _, model = from_document(read_document(MODELS_DIR / "speakers.json"))
    assert model is not None
    return model
