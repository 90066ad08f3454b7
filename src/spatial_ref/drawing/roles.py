"""The part that each object plays in a description, and how it is drawn for it."""

from dataclasses import dataclass
from typing import Any

from matplotlib.colors import XKCD_COLORS, to_rgb

from spatial_ref.generation.describer import Description
from spatial_ref.scene.model import Scene, SceneObject

Rgb = tuple[float, float, float]

INK = "#30343b"
_UNCOLOURED = "#ccd0d6"


@dataclass(frozen=True)
class Role:
    """A part in a description. The colours are Okabe and Ito's, safe for colour-blind readers."""

    name: str
    color: str
    line_width: float
    line_style: str = "solid"

    @property
    def outline(self) -> dict[str, Any]:
        """The style of a patch that marks an object."""
        line = {"linewidth": self.line_width, "linestyle": self.line_style, "joinstyle": "round"}
        return {"fill": False, "edgecolor": self.color, "zorder": 2 + self.line_width, **line}


TARGET = Role("target", "#d55e00", 2.0)
LANDMARK = Role("landmark", "#0072b2", 1.6)
DISTRACTOR = Role("distractor", "#cc79a7", 1.8, "dashed")


def roles_in(scene: Scene, description: Description | None) -> dict[int, Role]:
    """Return the role of each object that has one, by its index, with the target first."""
    if description is None:
        return {}
    roles = {description.id: TARGET}
    for subject, _, _ in description.facts:  # every object that is mentioned comes with its type
        roles.setdefault(subject, LANDMARK)
    for name in description.distractors:
        roles.setdefault(name, DISTRACTOR)
    index = {item.id: number for number, item in enumerate(scene.objects)}
    return {index[name]: role for name, role in roles.items()}


def fill_of(item: SceneObject) -> Rgb:
    """Return an object's colour, softened so that outlines and labels stand out on it."""
    words = (item.color or "").replace("gray", "grey")
    names = (f"xkcd:{words}", f"xkcd:{words.rpartition(' ')[2]}")
    found = next((XKCD_COLORS[name] for name in names if name in XKCD_COLORS), _UNCOLOURED)
    red, green, blue = (0.28 + 0.7 * channel for channel in to_rgb(found))
    return red, green, blue
