"""Follow each measured lesion from scan to scan."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine.pipeline.document.icdo import AXIAL_BONES
from engine.record import Lesion, ResolvedLesion, Site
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
    location: str | None = None
    is_target: bool = False
    is_removed: bool = False
    """Whether it was the primary tumour, and that has been resected since."""

    def add(self, report: Report, lesion: Lesion, scan: int) -> None:
        self.seen.append((report, lesion))
        self.last_scan, self.side = scan, self.side or lesion.laterality
        self.location = lesion.location or self.location
        self.is_target |= lesion.is_target
        self.is_removed = False
        if not self.site or (kinds.names_part(lesion.code) and not kinds.names_part(self.site.code)):
            self.site = lesion

    def fit(self, lesion: Lesion, scan: int) -> float:
        """The evidence that a lesion is this one, on a scale of log odds whose weights are set by hand."""
        last, site = next((each for _, each in reversed(self.seen) if each.mm), lesion), self.site or lesion
        score = self._size_fit(lesion, last) - 5.0 * self.is_removed - 4.0 * lesion.is_new
        # A scan may pass over a benign lesion, but seldom over one that matters.
        score -= (0.8 if last.nature == "malignant" else 0.4) * (scan > self.last_scan + 1)
        if kinds.organ_of(lesion.code) != kinds.organ_of(site.code):
            is_near = kinds.are_neighbours(lesion.code, site.code) or any(
                map(kinds.is_unknown, (lesion.code, site.code))
            )
            score -= 2.0 if is_near else 4.5
        elif kinds.names_part(lesion.code) and kinds.names_part(site.code):
            score += (1.0 + 0.5 * (lesion.name == site.name)) if lesion.code == site.code else -3.5
        if lesion.laterality and self.side:
            score += 0.7 if lesion.laterality == self.side else -4.5
        if lesion.location and self.location:
            # A lesion may straddle two segments or stations, but it does not move to another bone.
            score += 1.5 if lesion.location == self.location else -7.0 if site.code.startswith(AXIAL_BONES) else -2.5
        natures = {lesion.nature, last.nature}
        score += -1.8 if natures == {"benign", "malignant"} else 0.4 * (len(natures) == 1)
        score += 0.4 * (lesion.description is not None and lesion.description == last.description)
        return score + 0.5 * (lesion.is_target and self.is_target) + 0.5 * (lesion.is_primary and last.is_primary)

    def may_be(self, gone: ResolvedLesion) -> bool:
        last, code = self.seen[-1][1], (self.site or self.seen[-1][1]).code
        if not last.mm or self.is_removed or {gone.laterality, self.side} == {"left", "right"}:
            return False
        if gone.location and self.location and gone.location != self.location:
            return False
        if kinds.is_unknown(gone.code):
            return gone.is_target and self.is_target
        is_other_part = kinds.names_part(gone.code) and kinds.names_part(code) and gone.code != code
        return kinds.organ_of(gone.code) == kinds.organ_of(code) and not is_other_part and last.nature != "benign"

    def _size_fit(self, lesion: Lesion, last: Lesion) -> float:
        if lesion.prior_mm is None:
            return 2.0 - (2.5 if "benign" in (lesion.nature, last.nature) else 1.0) * _change(lesion.mm, last.mm)
        sizes = (last.mm, *last.dimensions_mm)
        if any(abs(lesion.prior_mm - mm) <= ROUNDING_MM for mm in sizes):
            return 6.0
        if any(abs(lesion.prior_mm - each.mm) <= ROUNDING_MM for _, each in (self.seen[0], *self.seen[-3:])):
            return 5.0
        # The earlier size may be from a scan that is not among the reports.
        return 1.5 - _change(lesion.prior_mm, last.mm)


def _change(one: float, other: float) -> float:
    change = abs(math.log((one + 1) / (other + 1)))
    return 0.8 * change + 0.6 * change**2


def follow_lesions(reports: list[Report]) -> list[Track]:
    """The reports are in date order. A note only quotes a scan, and an undated scan has no place in time."""
    tracks: list[Track] = []
    recent: defaultdict[object, dict[Track, None]] = defaultdict(dict)
    scan = 0
    for report in reports:
        if report.resection and report.day and (site := report.tumour.primary_site):
            _resect(site, recent[kinds.organ_of(site.code)])
        lesions = report.tumour.lesions
        if report.tumour.report_kind != "imaging" or not (lesions or report.tumour.resolved_lesions):
            continue
        scan += 1
        keys = [(kinds.organ_of(each.code), round(each.prior_mm or each.mm)) for each in lesions if report.day]
        joined = _best_pairs(lesions, [{**recent[organ], **recent[mm]} for organ, mm in keys], scan)
        for index, lesion in enumerate(lesions):
            if index not in joined:
                tracks.append(joined.setdefault(index, Track()))
            joined[index].add(report, lesion, scan)
            for key in (kinds.organ_of(lesion.code), round(lesion.mm)):
                _remember(recent[key], joined[index])
        if report.day:
            _resolve(report, [each for each in tracks[-MOST_RIVALS:] if each.last_scan < scan], scan)
    return tracks


def _resolve(report: Report, unmeasured: list[Track], scan: int) -> None:
    """Give 0 mm to each track that the scan says has gone, if its words leave no doubt which that is."""
    said = report.tumour.resolved_lesions[:MOST_RIVALS]
    for gone in said:
        fits = [each for each in unmeasured if each.may_be(gone)]
        fits = [each for each in fits if each.is_target and gone.is_target] or fits
        if gone.prior_mm:
            fits = [each for each in fits if any(abs(one.mm - gone.prior_mm) <= ROUNDING_MM for _, one in each.seen)]
        for track in fits if gone.is_several or len(fits) == 1 else ():
            last = track.seen[-1][1]
            nothing = Lesion(last.code, last.name, last.laterality, 0.0, prior_mm=gone.prior_mm, evidence=gone.evidence)
            track.add(report, replace(nothing, nature=last.nature, is_primary=last.is_primary), scan)


def _resect(site: Site, tracks: Iterable[Track]) -> None:
    """The primary tumour is gone. If no scan knew it for one, it is the largest doubtful lesion on that side."""
    last = {track: track.seen[-1][1] for track in tracks if {track.side, site.laterality} != {"left", "right"}}
    doubtful = sorted((each for each in last if last[each].nature != "benign"), key=lambda each: last[each].mm)
    for track in [each for each in last if last[each].is_primary] or doubtful[-1:]:
        track.is_removed = True


def _best_pairs(lesions: tuple[Lesion, ...], rivals: list[dict[Track, None]], scan: int) -> dict[int, Track]:
    """The pairing that fits best as a whole, so that lesions which all grow or all shrink keep their order."""
    fits = {
        (index, track): fit
        for index, tracks in enumerate(rivals)
        for track in tracks
        if (fit := track.fit(lesions[index], scan)) > LEAST_FIT
    }
    if not fits:
        return {}
    import numpy
    from scipy.optimize import linear_sum_assignment

    tracks = list(dict.fromkeys(track for _, track in fits))
    columns, table = {track: column for column, track in enumerate(tracks)}, numpy.zeros((len(lesions), len(tracks)))
    for (index, track), fit in fits.items():
        table[index, columns[track]] = fit
    pairs = zip(*linear_sum_assignment(table, maximize=True), strict=True)
    return {int(index): tracks[column] for index, column in pairs if table[index, column]}


def _remember(recent: dict[Track, None], track: Track) -> None:
    recent.pop(track, None)
    recent[track] = None
    if len(recent) > MOST_RIVALS:
        del recent[next(iter(recent))]
