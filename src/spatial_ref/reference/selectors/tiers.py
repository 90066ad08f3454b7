"""Rows that stand one behind another: a stove's burners, the chairs on two sides of a table."""

from itertools import pairwise

from spatial_ref.reference.selectors.group import Group


def tiers(group: Group) -> list[int]:
    """Return the rows from the person's front to the back, if the members plainly make several."""
    items, view, margins = group.items, group.view, group.margins
    if len(items) < 4 or not (view and view.in_one_glance):
        return []
    floors = [item.z - item.height / 2 for item in items]
    if max(floors) - min(floors) > margins.least_step:
        return []
    points = [complex(*point) for point in zip(view.depths, view.offsets, strict=True)]
    spacings = [min(abs(a - b) for b in points[:n] + points[n + 1 :]) for n, a in enumerate(points)]
    if not min(spacings) or not group.belong_together(spacings):
        return []
    # Rows run across the line of sight, or else along the grid, if that is not turned too far.
    along = min((point - points[0] for point in points[1:]), key=abs)
    grid = max((along / abs(along) * 1j**turn for turn in range(4)), key=lambda way: way.real)
    for ahead in (1, grid) if abs(grid.imag) <= margins.grid_slant else (1,):
        depths = sorted(((p / ahead).real, item.bit) for p, item in zip(points, items, strict=True))
        if rows := _split(depths, 1.5 * group.step):
            return rows
    return []


def _split(depths: list[tuple[float, int]], least_gap: float) -> list[int]:
    """Cut at every clear gap. Each row needs two members, and to be much thinner than the gaps."""
    rows, gaps = [depths[:1]], []
    for (nearer, _), member in pairwise(depths):
        if member[0] - nearer >= least_gap:
            rows.append([])
            gaps.append(member[0] - nearer)
        rows[-1].append(member)
    if gaps and all(len(row) > 1 and 1.5 * (row[-1][0] - row[0][0]) <= min(gaps) for row in rows):
        return [sum(bit for _, bit in row) for row in rows]
    return []
