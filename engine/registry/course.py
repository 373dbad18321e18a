"""When a tumour was diagnosed, spread and came back, by its reports' own dates and those that they state."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from engine.record import DateBasis, Event, Metastasis
from engine.registry.kinds import can_be_one, is_region_of, is_unknown, organ_of
from engine.registry.periods import Period, counted_back, earliest, period
from engine.registry.primary import Primary
from engine.registry.saved import FIRST_COURSE_DAYS, WORK_UP_DAYS, Report, whole_date

SIGNING_DAYS = 21
"""A date this shortly before a pathology report's own is that of its specimen."""


def date_of(report: Report) -> Period | None:
    return period(whole_date(report.tumour.report_date))


class Course:
    """`others` are the patient's reports that name no tumour."""

    def __init__(self, primary: Primary, others: list[Report]) -> None:
        others = others + [each for each in primary.reports if each.tumour.finding == "suspected"]
        asserting = (each for each in primary.reports if each.tumour.finding != "suspected")
        self.reports = sorted(asserting, key=lambda report: (report.day or 0, report.id))
        self.primary = primary
        self.known_dates = {date.written for report in (*self.reports, *others) if (date := date_of(report))}
        unproven = {date.written for report in others if (date := date_of(report))}
        self.unproven = {written[:length] for written in unproven for length in (7, 10)}
        """The days and months of the reports that found no cancer yet. A history that cites one adds nothing."""
        first = next((report for report in self.reports if report.day), None)
        reported = date_of(first) if first else None
        stated = earliest(self._stated_diagnoses(first)) or earliest(self._recalled_diagnoses(first))
        self.diagnosed = earliest((reported, stated))
        self.basis: DateBasis | None = "history" if self.diagnosed != reported else None
        if first and not self.basis:
            is_known = first.passing or first.recurrent or first.tumour.finding == "history"
            is_known |= any(
                report is first and not (event.date or event.ago) and self._is_about(event, report)
                for report, event, _ in self._events("diagnosis", "treatment")
            )
            self.basis = "first_mention" if is_known and not stated else "report"
            later = earliest(when for report, _, when in self._events("metastasis", "recurrence") if not report.passing)
            if later and reported and later.last < reported.first - SIGNING_DAYS:
                self.diagnosed, self.basis = later, "first_mention"
        removals = (each.day for each in self.reports if each.day and each.resection and not each.recurrent)
        self.removed_day = min(removals, default=None)

    @property
    def diagnosis_date(self) -> str | None:
        return self.diagnosed.written if self.diagnosed else None

    def _events(self, *kinds: str) -> Iterator[tuple[Report, Event, Period | None]]:
        for report in self.reports:
            yield from ((report, each, self._when(each, report)) for each in report.tumour.events if each.kind in kinds)

    def _when(self, event: Event, report: Report) -> Period | None:
        """Of two readings, one that is not after the report, or is another report's date. Failing that, their year."""
        readings = [each for each in (period(event.date), period(event.other_date)) if each]
        readings = [each for each in readings if not report.day or each.first <= report.day]
        readings = [each for each in readings if each.written in self.known_dates] or readings
        return period(readings[0].written[:4]) if len(readings) > 1 else earliest(readings)

    def _is_about(self, event: Event, report: Report) -> bool:
        primary = self.primary
        if {event.laterality, primary.side} == {"left", "right"} or not can_be_one(
            event.histology, primary.histology_code
        ):
            return False
        if not event.code:
            return not report.passing
        return organ_of(event.code) == organ_of(primary.code) or is_region_of(event.code, primary.code)

    def _stated_diagnoses(self, first: Report | None) -> Iterator[Period]:
        """Treatment dates the cancer only where no diagnosis is dated."""
        is_specimen = first is not None and first.tumour.report_kind == "pathology"
        signing = range(first.day - SIGNING_DAYS, first.day) if first and first.day and is_specimen else ()
        for kind in ("diagnosis", "treatment"):
            stated = [
                (report, when)
                for report, event, when in self._events(kind)
                if when and when.last >= self.primary.not_before and self._is_about(event, report)
            ]
            for report, when in stated:
                # A resection follows an earlier diagnosis, which a note may date.
                is_before_it = kind == "diagnosis" and first is not None and first.resection and report is not first
                if when.written not in self.unproven and (is_before_it or when.last not in signing):
                    yield when
            if stated:
                return

    def _recalled_diagnoses(self, first: Report | None) -> Iterator[Period]:
        """ "Two years ago" is rounded, so in a later report it counts only if it is well before the first."""
        for report, event, _ in self._events("diagnosis", "treatment"):
            when = counted_back(event.ago, report.day)
            if when and first and first.day and when.last >= self.primary.not_before and self._is_about(event, report):
                is_well_before = when.last + max(when.last - when.first, SIGNING_DAYS) < first.day
                yield from [when] * (report is first or is_well_before)

    def is_late(self, report: Report) -> bool:
        """Whether it comes after the first work-up, and is not of the surgery that followed it."""
        is_surgery = report.day == self.removed_day and report.resection
        if self.diagnosed and report.day and is_surgery and report.day <= self.diagnosed.last + FIRST_COURSE_DAYS:
            return False
        return self.in_work_up(date_of(report)) is False

    def in_work_up(self, when: Period | None) -> bool | None:
        """Whether a date is within the first work-up, or None if the dates do not tell."""
        if not when or not self.diagnosed:
            return None
        if when.first > self.diagnosed.last + WORK_UP_DAYS:
            return False
        is_within = when.last <= self.diagnosed.first + WORK_UP_DAYS or when == self.diagnosed
        return True if is_within and self.basis != "first_mention" else None

    @cached_property
    def _spread_dates(self) -> dict[tuple[str, str, str], dict[str, Period]]:
        """For each group, extent and status of spread, the earliest date of each site."""
        stated: defaultdict[tuple[str, str], list[Period]] = defaultdict(list)
        for report, event, when in self._events("metastasis"):
            if when and event.code and not (self.diagnosed and when.last < self.diagnosed.first):
                stated[report.id, event.code].append(when)
        dates: defaultdict[tuple[str, str, str], dict[str, Period]] = defaultdict(dict)
        for report in self.reports:
            for found in report.tumour.metastases:
                sites = dates[found.group, found.extent, found.status]
                offers = (date_of(report), sites.get(found.code), *stated.get((report.id, found.code), ()))
                if first := earliest(offers):
                    sites[found.code] = first
        return dates

    def _first_date(self, found: Metastasis) -> Period | None:
        """A report that named the site more vaguely, or did not know its extent, counts too."""
        return earliest(
            when
            for extent in {found.extent, "unknown"}
            for code, when in self._spread_dates.get((found.group, extent, found.status), {}).items()
            if code == found.code or (code.endswith(".9") and (found.group != "other" or code[:3] == found.code[:3]))
            # Nodes of no station and no extent may be quite other ones.
            if extent == found.extent or found.group != "lymph_node" or not code.endswith(".9")
        )

    def dated(self, found: Metastasis) -> Metastasis:
        first = self._first_date(found)
        return replace(
            found, first_date=first.written if first else None, at_diagnosis=self.in_work_up(first), lesions=()
        )

    @cached_property
    def _first_distant(self) -> list[Period | None]:
        found = (each for report in self.reports for each in report.tumour.metastases)
        distant = {
            (each.code, each.group): each for each in found if (each.extent, each.status) == ("distant", "present")
        }
        named = [each for each in distant.values() if not is_unknown(each.code)]
        return [self._first_date(each) for each in named or distant.values()]

    @cached_property
    def metastatic_at_diagnosis(self) -> bool | None:
        """False needs a report from the work-up, or spread that a history dates later."""
        timings = {self.in_work_up(when) for when in self._first_distant}
        if True in timings or None in timings:
            return True in timings or None
        return False if timings or self.basis == "report" else None

    @cached_property
    def recurrence_date(self) -> str | None:
        """The first that is stated after the work-up, or the first distant spread of a tumour treated before."""
        dates = [
            when if event.date else date_of(report)
            for report, event, when in self._events("recurrence")
            if self._is_about(event, report)
        ]
        dates += [date_of(report) for report in self.reports if report.recurrent]
        removed = self.removed_day
        was_treated = removed or any(self._events("treatment")) or self.basis == "history"
        if (dates or was_treated) and self.metastatic_at_diagnosis is False:
            dates += [when for when in self._first_distant if when and when.last > (removed or 0)]
        first = earliest(when for when in dates if not self.in_work_up(when))
        return first.written if first else None
