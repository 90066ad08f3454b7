"""What has happened to things, and whether one that turns up is one that went."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from spatial_ref.perception.poses import Pose
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Box, Change
from spatial_ref.world.overlap import SIZE_RATIO, are_synonyms
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track, is_person

MOST_CHANGES = 20
MOST_DEPARTED = 200  # things that have gone, and get their ids back if they turn up
_VISIT, _MANY = 10.0, 6  # seconds, and things first seen within them
_FAR_LONGER = 5  # times
_MOVE = 0.2  # metres, plus a quarter of its length: any less is a nudge, or drift
ASIDE = 1.0  # metres: this near its old place, a thing was nudged or the robot is a little lost
_SIZE_NOISE = 0.04  # metres


class History:
    """One like thing gone here and one turned up there is the same thing.

    Until the old place has been seen, the newer one only `may_be` the older.
    `is_furniture` tells the tracks that are merely sightings of what is known anyway.
    """

    def __init__(self, things: Things, is_furniture: Callable[[Track], bool]) -> None:
        self._things = things
        self._is_furniture = is_furniture
        self.changes: tuple[Change, ...] = ()  # the latest of each object
        self.departed: deque[Track] = deque(maxlen=MOST_DEPARTED)
        self.withdrawn: deque[Track] = deque(maxlen=MOST_DEPARTED)  # in case they were real

    def note(self, what: str, track: Track, now: float) -> None:
        """Record a change, in place of the object's earlier one."""
        if not (is_person(track.label.shown) or self._is_furniture(track)):
            self.retract(track.id)
            change = Change(what, track.id, track.label.shown, now, track.shown_color)
            self.changes = (*self.changes, change)[-MOST_CHANGES:]

    def retract(self, name: str) -> None:
        """Drop what was recorded of an id."""
        if any(change.id == name for change in self.changes):
            self.changes = tuple(change for change in self.changes if change.id != name)

    def follow(self, track: Track, now: float) -> None:
        """Note a new box of a thing in view, which may be a move."""
        track.placed = now
        if not _is_like_size(track.box, track.home, 1.2):
            track.home = track.box  # more or less of it is seen
        elif _has_moved(track.home, track.box):
            track.step, track.home = (now, track.home.position, track.box.position), track.box
            self.note("moved", track, now)

    def unmove(self, track: Track, shift: Pose, since: float) -> None:
        """Take back a thing's last move, if a shift of the map since some time explains it."""
        if track.step is None:
            return
        time, start, end = track.step
        if time > since and math.dist(shift.point(start), end) <= _MOVE:
            self.retract(track.id)
            if track.former:
                track.evidence.seen_for += track.former_seen_for
                track.former = None

    def returning(self, track: Track, anywhere: bool) -> Track | None:
        """Return the departed thing that a new one is: one from here, or else the latest."""
        like = [
            old for old in (*self.departed, *self.withdrawn) if may_be(track, old, any_size=True)
        ]
        like += [old for old in self._things.stored if old.former and may_be(track, old)]
        # What took its id elsewhere, and was seen only briefly, was a false detection.
        here = [
            old
            for old in like
            if (old not in self._things and not _has_moved(old.box, track.box))
            or (old.former and old.evidence.is_brief and not _has_moved(old.former, track.box))
        ]
        if here or not anywhere:
            return max(here, key=lambda old: old.evidence.seen_for, default=None)
        gone = (old for old in reversed(self.departed) if is_portable(old))
        return next((old for old in gone if may_be(track, old) and _may_pass(old, track)), None)

    def inherit(self, heir: Track, old: Track, now: float) -> None:
        """Let a newer track go on as an older one."""
        if old in self._things:
            self.drop(old)
        else:
            (self.departed if old in self.departed else self.withdrawn).remove(old)
        self.retract(heir.id)
        self.retract(old.id)
        self._things.rename(heir, old.id)
        heir.step = (heir.born, old.box.position, heir.box.position)
        heir.born, heir.appeared = old.born, False
        heir.camera_color = heir.camera_color or old.camera_color
        self.doubt(heir)
        if not all(_has_moved(box, heir.box) for box in (old.box, old.former or old.box)):
            heir.evidence.seen_for += max(old.evidence.seen_for, old.former_seen_for)
        else:
            if (glimpse := old.evidence.glimpse) and math.dist(
                glimpse[0], heir.box.position
            ) < _MOVE:
                heir.evidence.seen_for += glimpse[1]
            is_chain = old.former is not None and old.evidence.is_brief
            heir.former = old.former if is_chain else old.box
            heir.former_seen_for = old.former_seen_for if is_chain else old.evidence.seen_for
            self.note("moved", heir, now)

    def doubt(self, track: Track) -> None:
        """Find the like thing, not seen since this one turned up, that was seen last."""
        like = [
            old
            for old in self._things
            if old.evidence.seen_at < track.born and self._may_have_moved(track, old)
        ]
        self.link(track, max(like, key=lambda old: old.evidence.seen_at, default=None))

    def link(self, track: Track, old: Track | None) -> None:
        """Say that a thing may be an older one, or none."""
        if track.may_be is not old:
            if track.may_be:
                del track.may_be.doubters[track]
            if old:
                old.doubters[track] = None
            track.may_be = old
            self._things.touch(track)

    def reconsider(self, old: Track) -> None:
        """A thing has been seen again or has left, so no other is it."""
        for track in list(old.doubters):
            self.doubt(track)

    def gone(self, old: Track, now: float) -> None:
        """A thing's place has been seen without it."""
        heirs = [each for each in self._things if self._may_have_moved(each, old)]
        heirs = [each for each in heirs if _is_credible(each, old)]
        near = [each for each in heirs if math.dist(each.box.position, old.box.position) < ASIDE]
        appeared = [each for each in heirs if each.appeared]
        heirs = near or appeared or [each for each in heirs if not self._was_discovered(each)]
        if old.is_doubtful:
            self.withdraw(old, now)
        elif len(heirs) == 1:
            self.inherit(heirs[0], old, now)
        else:
            self.drop(old)
            if old.evidence.is_established and not is_person(old.label.shown):
                self.note("gone", old, now)
                self.departed.append(old)

    def withdraw(self, track: Track, now: float) -> None:
        """Take back a false detection. If it had taken a thing's id, that one is gone again."""
        self.drop(track)
        self.retract(track.id)
        if track.former:
            track.evidence.glimpse = track.box.position, track.evidence.seen_for
            track.put(track.former)
            track.former, track.evidence.seen_for = None, track.former_seen_for
            self.note("gone", track, now)
            self.departed.append(track)
        elif track.evidence.is_established:
            self.withdrawn.append(track)

    def drop(self, track: Track) -> None:
        """Remove a thing, and every doubt about it."""
        self.link(track, None)
        self._things.remove(track)
        self.reconsider(track)

    def shift(self, shift: Pose) -> None:
        """Move the places of the departed with the map."""
        for track in (*self.departed, *self.withdrawn):
            track.shift(shift)

    def reported(self, clock_offset: float) -> tuple[Change, ...]:
        """Return the changes with their times on the caller's clock."""
        if not clock_offset:
            return self.changes
        return tuple(replace(each, time=each.time - clock_offset) for each in self.changes)

    def _was_discovered(self, track: Track) -> bool:
        """Was it one of many new things in a new place? Then it has likely always been there."""
        around = self._things.near([track.box.position], ASIDE)
        near = (o for o in around if math.dist(o.box.position, track.box.position) <= 2 * ASIDE)
        return sum(abs(other.born - track.born) < _VISIT for other in near) >= _MANY

    def _may_have_moved(self, track: Track, old: Track) -> bool:
        """Could an older thing have been carried to where a newer one is?"""
        return (
            may_be(track, old)
            and bool(track.confirmed and old.id)
            and (old.evidence.is_established or old.former is not None)
            and not (track.held or old.held)
            and is_portable(old)
            and not (self._is_furniture(track) or self._is_furniture(old))
        )


def _is_credible(heir: Track, old: Track) -> bool:
    """A glimpse that may have been false neither passes its id to a sure thing nor takes one's."""
    if old.evidence.is_brief and heir.evidence.seen_for > _FAR_LONGER * old.evidence.seen_for:
        return False
    is_fading = heir.remembered and heir.evidence.missed_looks > 1
    return heir.evidence.is_established and not is_fading and _may_pass(old, heir)


def _may_pass(old: Track, heir: Track) -> bool:
    """What was only glimpsed is more likely false, or hidden, than carried far."""
    is_near = math.dist(old.box.position, heir.box.position) < ASIDE
    return is_near or old.stated or not old.evidence.is_brief


def may_be(track: Track, old: Track, any_size: bool = False) -> bool:
    """Are they alike, and was the older one last seen before the newer turned up?"""
    if track is old or old.evidence.seen_at >= track.born:
        return False
    colors = track.shown_color, old.shown_color
    return (
        are_synonyms(track.label.shown, old.label.shown)
        and (None in colors or colors[0] == colors[1])
        and all(old.attributes.get(key, value) == value for key, value in track.attributes.items())
        and (any_size or _is_like_size(track.box, old.box, SIZE_RATIO))
        and not _are_told_apart(track, old)
    )


def _are_told_apart(track: Track, old: Track) -> bool:
    """Whoever states objects with their ids knows which is which."""
    ids = track.own_ids.items()
    return track.stated and any(old.own_ids.get(source, name) != name for source, name in ids)


def is_portable(track: Track) -> bool:
    """Could someone have carried it off?"""
    traits = kind(track.label.shown)
    return not (traits.fixed or traits.part or is_person(track.label.shown))


def _is_like_size(first: Box, second: Box, ratio: float) -> bool:
    shorter, longer = sorted((max(first.size), max(second.size)))
    return longer <= ratio * shorter + _SIZE_NOISE


def _has_moved(old: Box, new: Box) -> bool:
    return math.dist(old.position, new.position) > _MOVE + max(*old.size, *new.size) / 4
