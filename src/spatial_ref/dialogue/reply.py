"""What the robot gives back for each utterance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from spatial_ref.understanding.orders import Step

Kind = Literal["order", "answer", "question", "refusal", "ignored"]


@dataclass(frozen=True)
class Reply:
    """What the robot says, and where the conversation stands."""

    text: str  # empty if there is nothing to say, as to a noise
    referent: str | None = None  # the id of the one object that the turn settled on
    # While the robot asks: each offered answer, with the ids that it would leave.
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    kind: Kind = "answer"
    steps: tuple[Step, ...] = ()  # of an order
    withdraws: bool = False  # the last order no longer stands
