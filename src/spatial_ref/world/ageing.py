"""What time alone does to tracks."""

import math
from collections.abc import Mapping
from itertools import takewhile

from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.world.detector_rhythm import Source
from spatial_ref.world.history import History
from spatial_ref.world.identity import Identities
from spatial_ref.world.things import Things
from spatial_ref.world.track import Track, is_person

_PERSON_TIME = 30.0  # seconds out of view, after which a person could be anywhere


class Ageing:
    """A track that no detector reports any more is remembered, unless it was a false one."""

    def __init__(
        self,
        things: Things,
        history: History,
        identities: Identities,
        sources: Mapping[str, Source],
        settings: TrackerSettings,
    ) -> None:
        self._things, self._history, self._identities = things, history, identities
        self._sources = sources
        self._settings = settings
        self._people: dict[Track, None] = {}  # out of view

    def pass_time(self, now: float) -> None:
        """Put away what has left the view, and forget what is too old to be of use."""
        for track in [track for track in self._things.active if not track.held]:
            if track not in self._things:
                continue
            in_view_until = -math.inf
            for source, seen in track.last_seen.items():
                detector = self._sources[source]
                if source in track.reported_by:
                    seen = track.last_seen[source] = max(seen, detector.current_until(now))
                    track.wait(now)
                in_view_until = max(in_view_until, seen + detector.patience)
            if now > in_view_until and (not track.confirmed or self._was_fluke(track)):
                self._history.drop(track)
            elif now > in_view_until and track.seems_false:
                self._history.withdraw(track, now)
            elif now > in_view_until:
                track.reported_by.clear()
                track.lost_at = in_view_until
                self._things.store(track)
                self._identities.merge_into_whole(track)
                if is_person(track.label.shown):
                    self._people[track] = None
        self._people = {each: None for each in self._people if each in self._things.stored}
        expired = [
            *takewhile(
                lambda at: now - at.lost_at > self._settings.memory_time, self._things.stored
            ),
            *(track for track in self._people if now - track.lost_at > _PERSON_TIME),
        ]
        for track in dict.fromkeys(expired):
            self._history.drop(track)

    def _was_fluke(self, track: Track) -> bool:
        """Did a fast detector, well under way, report it less often than it takes to be sure?"""
        sources = [self._sources[source] for source in track.last_seen]
        is_fast = all(
            each.streams and 0 < each.interval < self._settings.confirm_time for each in sources
        )
        is_late = all(track.born - each.began > self._settings.lost_time for each in sources)
        is_rare = track.hits < self._settings.confirm_count and not track.evidence.is_established
        return is_rare and is_fast and is_late and not (track.stated or track.former)
