"""A tumour's lesion tracks as saved values, and for each scan the sum of its target lesions and its stated response."""

from collections import defaultdict
from functools import partial

from engine.record import Lesion
from engine.registry.kinds import organ_of
from engine.registry.primary import Primary
from engine.registry.saved import Record, Report, whole_date
from engine.registry.tracks import Track


def shared_out(tracks: list[Track], primaries: list[Primary]) -> defaultdict[Primary | None, dict[int, Track]]:
    """A track goes to the tumour of its own organ, or else to the one that most of its scans are about."""
    shares: defaultdict[Primary | None, dict[int, Track]] = defaultdict(dict)

    def claim(primary: Primary, track: Track) -> tuple[int, ...]:
        same_side = {primary.side, track.side} != {"left", "right"}
        is_home = same_side and organ_of(track.seen[0][1].code) == organ_of(primary.code)
        return is_home, sum((report.id, False) in primary.ids for report, _ in track.seen), primary.is_current

    for number, track in enumerate(tracks, start=1):
        shares[max(primaries, key=partial(claim, track=track), default=None)][number] = track
    return shares


def over_time(reports: list[Report], tracks: dict[int, Track], order: dict[str, int]) -> Record:
    scans = {report.id: report for track in tracks.values() if track.is_target for report, _ in track.seen}
    about = sorted((scans | {report.id: report for report in reports}).values(), key=lambda report: order[report.id])
    return {
        "lesion_tracks": [track_record(number, track) for number, track in tracks.items()],
        "assessments": assessments(about, list(tracks.values())),
    }


def track_record(number: int, track: Track) -> Record:
    site, lesions = track.site or track.seen[0][1], [lesion for _, lesion in track.seen]
    judged = [each.nature for each in lesions if each.nature != "unstated"]
    return {
        "track": number,
        "code": site.code,
        "name": site.name,
        "laterality": track.side,
        "location": track.location,
        "description": next(filter(None, (each.description for each in lesions)), None),
        "nature": judged[-1] if judged else "unstated",
        "is_target": track.is_target,
        "is_primary": any(each.is_primary for each in lesions),
        "measurements": [
            {
                "report": report.id,
                "date": whole_date(report.tumour.report_date),
                "mm": lesion.mm,
                "dimensions_mm": list(lesion.dimensions_mm),
                "short_axis_mm": lesion.short_axis_mm,
                "prior_mm": lesion.prior_mm,
                "is_new": lesion.is_new,
                "suv": lesion.suv,
                "evidence": [vars(each) for each in lesion.evidence[:1]],
            }
            for report, lesion in track.seen
        ],
    }


def assessments(reports: list[Report], tracks: list[Track]) -> list[Record]:
    """One for each report that measures a target or states a response. The reports are in date order."""
    measured: defaultdict[str, dict[Track, Lesion]] = defaultdict(dict)
    for track in tracks:
        for report, lesion in track.seen:
            measured[report.id][track] = lesion
    found = []
    targets: set[Track] = set()
    gone: set[Track] = set()
    sums: list[float] = []
    """The baseline's sum, and the smallest so far."""
    for report in reports:
        lesions, response = measured[report.id], report.tumour.response
        called = {track for track, lesion in lesions.items() if lesion.is_target}
        if called and (not targets or (not called <= targets and not response)):
            targets, sums = called, _earlier_baseline(called, report, measured) if not targets else []
        sizes = [_diameter(lesion) for track, lesion in lesions.items() if track in targets]
        # Later scans seldom repeat that a target has gone.
        gone = (gone - lesions.keys()) | {track for track, lesion in lesions.items() if not lesion.mm}
        sizes += [0.0] * len((gone & targets) - lesions.keys()) if sizes else []
        total = round(sum(sizes), 1) if sizes and len(sizes) == len(targets) else None
        if sizes or response:
            found.append(
                {
                    "report": report.id,
                    "date": whole_date(report.tumour.report_date),
                    "targets": len(targets),
                    "targets_measured": len(sizes),
                    "sum_mm": total,
                    "change_from_baseline_percent": _change(total, sums[:1]),
                    "change_from_nadir_percent": _change(total, sums[1:]),
                    "response": response.value if response else None,
                }
            )
        if total is not None:
            sums = [sums[0], min(sums[1], total)] if sums else [total, total]
    return found


def _earlier_baseline(targets: set[Track], report: Report, measured: dict[str, dict[Track, Lesion]]) -> list[float]:
    """A scan that first names targets and already states a response has its baseline in the last that measured them."""
    before = [each for each, _ in next(iter(targets)).seen if (each.day or 0) < (report.day or 0)]
    whole = [each for each in before if targets <= measured[each.id].keys()]
    if not (whole and report.tumour.response):
        return []
    return [round(sum(_diameter(measured[whole[-1].id][track]) for track in targets), 1)] * 2


def _diameter(lesion: Lesion) -> float:
    """RECIST adds a lymph node's short axis, and any other lesion's longest."""
    return lesion.short_axis_mm or lesion.mm


def _change(total: float | None, earlier: list[float]) -> float | None:
    return round(100 * (total / earlier[0] - 1), 1) if total is not None and earlier and earlier[0] else None
