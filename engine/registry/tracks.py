"""Follow each measured lesion from scan to scan."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from engine.record import Lesion
from engine.registry import kinds
from engine.registry.saved import Report

MOST_RIVALS = 40
"""A lesion is compared with only so many of the latest tracks of its organ, which keeps the work linear."""
LEAST_FIT = 0.0
ROUNDING_MM = 0.6


@dataclass(eq=False)
class Track:
    seen: list[tuple[Report, Lesion]] = field(default_factory=list)
    last_scan: int = 0
    site: Lesion | None = None
    """The latest measurement that names the site exactly."""
    side: str | None = None
    is_target: bool = False

    def add(self, report: Report, lesion: Lesion, scan: int) -> None:
        self.seen.append((report, lesion))
        self.last_scan, self.side = scan, self.side or lesion.laterality
        self.is_target |= lesion.is_target
        if not self.site or (kinds.names_part(lesion.code) and not kinds.names_part(self.site.code)):
            self.site = lesion

    def fit(self, lesion: Lesion, scan: int) -> float:
        """The evidence that a lesion is this one, on a scale of log odds whose weights are set by hand."""
        last, site = self.seen[-1][1], self.site or lesion
        score = self._size_fit(lesion, last) - 0.3 * min(scan - self.last_scan - 1, 3)
        if kinds.organ_of(lesion.code) != kinds.organ_of(site.code):
            score -= 1.5 if kinds.is_unknown(lesion.code) or kinds.is_unknown(site.code) else 4.5
        elif kinds.names_part(lesion.code) and kinds.names_part(site.code):
            score += (1.0 + 0.5 * (lesion.name == site.name)) if lesion.code == site.code else -3.0
        if lesion.laterality and self.side:
            score += 0.7 if lesion.laterality == self.side else -3.5
        natures = {lesion.nature, last.nature}
        score += -1.5 if natures == {"benign", "malignant"} else 0.4 * (len(natures) == 1)
        score += 0.4 * (lesion.description is not None and lesion.description == last.description)
        return score + 0.5 * (lesion.is_target and self.is_target) + 0.5 * (lesion.is_primary and last.is_primary)

    def _size_fit(self, lesion: Lesion, last: Lesion) -> float:
        if lesion.prior_mm is None:
            return 2.0 - (4.0 if "benign" in (lesion.nature, last.nature) else 1.6) * _change(lesion.mm, last.mm)
        sizes = (last.mm, *last.dimensions_mm)
        if any(abs(lesion.prior_mm - mm) <= ROUNDING_MM for mm in sizes):
            return 6.0
        if any(abs(lesion.prior_mm - each.mm) <= ROUNDING_MM for _, each in (self.seen[0], *self.seen[-3:])):
            return 5.0
        # The earlier size may be from a scan that is not among the reports.
        return 1.5 - 1.6 * _change(lesion.prior_mm, last.mm)


def _change(one: float, other: float) -> float:
    return abs(math.log((one + 1) / (other + 1)))


def follow_lesions(reports: list[Report]) -> list[Track]:
    """The reports are in date order. A note only quotes a scan, and an undated scan has no place in time."""
    tracks: list[Track] = []
    recent: defaultdict[object, dict[Track, None]] = defaultdict(dict)
    scans = [each for each in reports if each.tumour.report_kind == "imaging" and each.tumour.lesions]
    for scan, report in enumerate(scans):
        lesions, joined, taken = report.tumour.lesions, {}, set()
        fits = [
            (track.fit(lesion, scan), index, track)
            for index, lesion in enumerate(lesions if report.day else ())
            for track in {**recent[kinds.organ_of(lesion.code)], **recent[round(lesion.prior_mm or -1)]}
        ]
        for fit, index, track in sorted(fits, key=lambda each: -each[0]):
            if fit > LEAST_FIT and index not in joined and track not in taken:
                joined[index] = track
                taken.add(track)
        for index, lesion in enumerate(lesions):
            if index not in joined:
                tracks.append(joined.setdefault(index, Track()))
            joined[index].add(report, lesion, scan)
            for key in (kinds.organ_of(lesion.code), round(lesion.mm)):
                _remember(recent[key], joined[index])
    return tracks


def _remember(recent: dict[Track, None], track: Track) -> None:
    recent.pop(track, None)
    recent[track] = None
    if len(recent) > MOST_RIVALS:
        del recent[next(iter(recent))]
