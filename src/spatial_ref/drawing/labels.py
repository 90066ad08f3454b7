"""Text in a picture: kept literal, and placed where it covers no other text."""

from collections.abc import Iterable, Mapping

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.transforms import Bbox

from spatial_ref.drawing.roles import INK, Role
from spatial_ref.relations.boxes import Doubles

_FEW, _MOST_LABELS = 30, 70
_MOSTLY = 0.5  # the share of an object that must be in the picture for it to get a label
_LONGEST_LABEL = 28  # characters
_LETTER_WIDTH = 0.6  # of the font size
# Where a label may go, in steps of its own width and height from its object's centre.
_OFFSETS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 2), (0, -2))


def literal(text: str, longest: int = _LONGEST_LABEL) -> str:
    """Shorten a user's text, and keep matplotlib from reading it as mathematics."""
    short = text if len(text) <= longest else f"{text[: longest - 1]}\N{HORIZONTAL ELLIPSIS}"
    return short.replace("$", r"\$")


def label_objects(
    axes: Axes, outlines: Mapping[int, Doubles], ids: Iterable[str], roles: Mapping[int, Role]
) -> None:
    """Label the objects that have a role, then as many others as there is room for.

    `outlines` holds each object's corners in the axes' coordinates, whose limits must be final.
    """
    axes.apply_aspect()
    renderer = RendererAgg(1, 1, axes.figure.dpi)  # type: ignore[no-untyped-call]
    names, frame, pixels = list(ids), axes.bbox, axes.figure.dpi / 72
    areas = {}
    for index, corners in outlines.items():
        points = axes.transData.transform(corners)
        whole = Bbox([points.min(axis=0), points.max(axis=0)])
        area = Bbox.intersection(whole, frame)
        if area and (index in roles or _extent(area) >= _MOSTLY * _extent(whole)):
            areas[index] = area
    # A label may lie on furniture, but not on a thing that it would hide.
    taken = [area for area in areas.values() if _extent(area) < (20 * pixels) ** 2]
    taken += [text.get_window_extent(renderer) for text in axes.texts]
    others = sorted(areas.keys() - roles, key=lambda index: _extent(areas[index]))
    if len(others) > _FEW:  # not all will fit, and the large ones are what one finds one's way by
        others.reverse()
    for index in [*(index for index in roles if index in areas), *others][:_MOST_LABELS]:
        role, area, text = roles.get(index), areas[index], literal(names[index])
        size = 9 if role else 7
        places = _places(area, (len(text) + 1) * size * _LETTER_WIDTH * pixels, 1.6 * size * pixels)
        within = [box for box in places if frame.contains(*box.min) and frame.contains(*box.max)]
        free = [box for box in within if not box.count_overlaps(taken)]
        if not free and not (role and within):
            continue
        on_it = [box for box in free if area.contains(*box.get_points().mean(axis=0))]
        on_it.sort(key=lambda box: box.count_overlaps([*areas.values()]))
        place = (on_it or free or within)[0]
        taken.append(place)
        _write(axes, text, size, role, place, area)


def _extent(area: Bbox) -> float:
    return float(area.width * area.height)


def _places(area: Bbox, width: float, height: float) -> list[Bbox]:
    """Return the boxes that a label could take, best first: on the object if it is roomy."""
    x, y = area.get_points().mean(axis=0)
    reach = ((area.width + width) / 2 + 2, (area.height + height) / 2 + 2)
    centres = [(x + across * reach[0], y + up * reach[1]) for across, up in _OFFSETS]
    if area.width > 0.8 * width and _extent(area) > 2.2 * width * height:
        room = (max(area.width - width, 0) / 3, max(area.height - height, 0) / 2.6)
        centres[:0] = [(x + dx * room[0], y + dy * room[1]) for dx, dy in ((0, 0), *_OFFSETS[:8])]
    return [Bbox.from_bounds(cx - width / 2, cy - height / 2, width, height) for cx, cy in centres]


def _write(axes: Axes, text: str, size: int, role: Role | None, place: Bbox, area: Bbox) -> None:
    to_data = axes.transData.inverted().transform
    at, centre = place.get_points().mean(axis=0), area.get_points().mean(axis=0)
    color = role.color if role else INK
    line = {"arrowstyle": "-", "color": color, "lw": 0.6, "shrinkA": 0, "shrinkB": 0}
    axes.annotate(
        text,
        tuple(to_data(centre)),
        tuple(to_data(at)),
        ha="center",
        va="center",
        size=size,
        color="white" if role else INK,
        bbox={
            "boxstyle": "round,pad=0.2",
            "facecolor": color if role else "white",
            "alpha": 1 if role else 0.75,
            "linewidth": 0,
        },
        arrowprops=None if area.contains(*at) else line,
        zorder=11 if role else 10,
    )
