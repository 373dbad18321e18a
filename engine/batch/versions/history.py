"""Plays one report's versions in the order of their issue, and finds what stands at the end."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from engine.batch.reports import Report, Skipped
from engine.batch.sections import addendum_heading, has_conclusion, is_within, opens_as_addendum, share_within, under
from engine.batch.versions.version import Status, Version

PRELIMINARY = "the result is preliminary or partial, and no final one is in the input"
LONE_ADDENDUM = "it is an addendum, and the report that it adds to is not in the input"
UNREAD_VERSION = "another version of this report could not be read"
NO_ORDER = "the input does not show which version of this report is the latest"
PART_WITHDRAWN = "a part of this accession was withdrawn, which may be in this report"
PART_CORRECTED = "its latest version has only some of the earlier one's sections"
UNLIKE = "it replaces a very different final result of its accession, and is not marked as a correction"
RESTATED = "an addendum restates the report with changes, and was read in its place"
# An addendum that repeats this share of a report's words is that report again.
RESTATING_SHARE = 0.75
UNLIKE_SHARE = 0.5


@dataclass(eq=False)
class Entry:
    """`times` are the version's, cut so that they compare with all the others in its history."""

    place: int
    report: Report
    version: Version
    status: Status
    is_addendum: bool
    times: tuple[str, str]
    doubts: list[str] = field(default_factory=list)

    def is_about(self, other: "Entry") -> bool:
        own, others = self.version.parts, other.version.parts
        return not own or not others or bool(own & others or self.version.ids & other.version.replaces)

    def is_part_of(self, other: "Entry") -> bool:
        own, others = self.version, other.version
        return frozenset() < own.sections < others.sections or frozenset() < own.parts < others.parts


class History:
    def __init__(self) -> None:
        self.standing: list[Entry] = []
        self.unread: list[Entry] = []
        self.withdrawals: list[Entry] = []
        self.skipped: list[tuple[int, Report | Skipped]] = []

    def skip(self, entry: Entry, reason: str) -> None:
        self.skipped.append((entry.place, Skipped(entry.report.id, reason, was_report=True)))
        for entries in (self.standing, self.unread):
            if entry in entries:
                entries.remove(entry)

    def supersede(self, old: Iterable[Entry], new: Entry) -> None:
        for entry in list(old):
            self.skip(entry, f"it is replaced by {new.report.id}")

    def take(self, new: Entry) -> None:
        own = [entry for entry in self.standing if entry.is_about(new)]
        reports = [entry for entry in self.standing if not entry.is_addendum]
        if new.status == "partial":
            new.status = "appended" if any(entry.status != "preliminary" for entry in reports) else "preliminary"
        if new.status == "withdrawn":
            self.withdraw(new, own)
        elif new.report.error and new.version.confirms and own:
            for entry in own:
                entry.status = new.status if entry.status == "preliminary" else entry.status
            self.skip(new, f"it only gives the status of {own[0].report.id}")
        elif new.report.error:
            self.unread.append(new)
        elif not self.was_withdrawn(new):
            if new.version.is_document and own and all(entry.is_addendum for entry in own):
                new.is_addendum = True
                self.supersede(own, new)
            if new.is_addendum or (new.status == "appended" and reports):
                self.add(new)
            else:
                self.revise(new, [entry for entry in own if not entry.is_addendum], reports)

    def withdraw(self, new: Entry, own: list[Entry]) -> None:
        gone = [entry for entry in own if not new.is_part_of(entry)]
        for entry in gone + [entry for entry in self.unread if entry.is_about(new)]:
            self.skip(entry, f"it is withdrawn by {new.report.id}")
        for entry in [entry for entry in own if entry not in gone] if own else self.standing:
            entry.doubts.append(PART_WITHDRAWN)
        self.withdrawals.append(new)
        self.skip(new, "it is marked as withdrawn, cancelled or superseded")

    def was_withdrawn(self, new: Entry) -> bool:
        """A report that follows its withdrawal with no later time may have been issued again, or just arrived late."""
        for withdrawal in self.withdrawals:
            if withdrawal.is_about(new) and withdrawal.times == new.times:
                if withdrawal.report.text == new.report.text:
                    self.skip(new, f"it is withdrawn by {withdrawal.report.id}")
                    return True
                new.doubts.append(NO_ORDER)
        return False

    def add(self, new: Entry) -> None:
        """Some senders give the addendum alone, and some the whole report again with it."""
        new.is_addendum, text = True, new.report.text
        for old in list(self.standing):
            if is_within(old.report.text, text):
                new.doubts += old.doubts
            elif is_within(text, old.report.text):
                self.skip(new, f"its text is already in {old.report.id}")
                return
            elif old.is_addendum:
                if not (new.is_about(old) and (old.status == "preliminary" or self.corrects(new, old))):
                    continue
            elif share_within(old.report.text, text) >= RESTATING_SHARE:
                new.doubts.append(RESTATED)
            else:
                continue
            if not old.is_addendum:
                new.is_addendum, new.status = False, "preliminary" if new.status == "preliminary" else "corrected"
            self.supersede([old], new)
        self.standing.append(new)

    def corrects(self, new: Entry, old: Entry) -> bool:
        return new.status == "corrected" and share_within(old.report.text, new.report.text) >= RESTATING_SHARE

    def revise(self, new: Entry, own: list[Entry], reports: list[Entry]) -> None:
        for old in own:
            is_later = new.times[0] > old.times[0]
            outranks = old.status != "preliminary" if new.status == "preliminary" else old.status == "corrected"
            if outranks and (new.status == "preliminary" or (new.status == "final" and not is_later)):
                old.doubts += [NO_ORDER] if is_later or (new.status == "final" and new.times > old.times) else []
                self.supersede([new], old)
                return
        if new.status == "corrected" and not own and not new.version.replaces:
            # A correction may come under another test code or id. Among several reports, its own cannot be told.
            own = reports if len(reports) == 1 else []
            for entry in [] if own or not reports else [*reports, new]:
                entry.doubts.append(NO_ORDER)
        if new.status != "preliminary":
            own = [entry for entry in reports if entry in own or entry.status == "preliminary"]
            self.supersede([entry for entry in self.unread if entry.is_about(new)], new)
        for old in own:
            self.replace_report(old, new)
        for addendum in [entry for entry in self.standing if entry.is_addendum and entry is not new]:
            if is_within(addendum.report.text, new.report.text):
                self.supersede([addendum], new)
            elif new.status == "corrected" and own:
                new.doubts.append(PART_CORRECTED)
        self.standing.append(new)

    def replace_report(self, old: Entry, new: Entry) -> None:
        sections = old.version.sections, new.version.sections
        share = share_within(old.report.text, new.report.text)
        is_new = old.status != "preliminary" and share < RESTATING_SHARE
        are_final = old.status == new.status == "final"
        is_apart = are_final and all(sections) and sections[0].isdisjoint(sections[1])
        # An addendum's heading may stand below a page header.
        if is_apart or (is_new and addendum_heading(new.report.text) and not has_conclusion(new.report.text)):
            new.is_addendum = True
            return
        if old.version.status == "partial" and old.times == new.times and share < RESTATING_SHARE:
            # It may as well be an addendum that arrived before its report.
            old.is_addendum, old.status, old.doubts = True, "appended", [NO_ORDER]
            return
        if are_final and share < UNLIKE_SHARE and new.version.source and not any(new.version.patient):
            return  # Nothing shows that the two are one patient's.
        in_order = new.times != old.times or (new.version.source and new.version.source == old.version.source)
        if old.status == new.status and not in_order:
            new.doubts.append(NO_ORDER)
            # Two final rows of a table are as likely two specimens as two versions.
            if new.status == "final" and not new.version.source:
                old.doubts.append(NO_ORDER)
                return
        if are_final and share < UNLIKE_SHARE:
            new.doubts.append(UNLIKE)
        if old.status != "preliminary" and new.is_part_of(old):
            new.doubts.append(PART_CORRECTED)
        self.supersede([old], new)

    def outcome(self) -> Iterator[tuple[int, Report | Skipped]]:
        reports = [entry for entry in self.standing if not entry.is_addendum]
        for entry in list(self.standing):
            entry.doubts += [PRELIMINARY] * (entry.status == "preliminary") + [UNREAD_VERSION] * bool(self.unread)
        for addendum in [entry for entry in self.standing if entry.is_addendum]:
            if not reports:
                addendum.doubts.append(LONE_ADDENDUM)
                reports = [addendum]
                continue
            report = next((entry for entry in reports if entry.is_about(addendum)), reports[0])
            report.report = with_addendum(report.report, addendum.report)
            report.doubts += addendum.doubts
            self.skip(addendum, f"it is an addendum, and was read as part of {report.report.id}")
        yield from self.skipped
        yield from ((entry.place, entry.report) for entry in self.unread)
        yield from ((entry.place, entry.report.doubted(*entry.doubts)) for entry in reports)


def with_addendum(report: Report, addendum: Report) -> Report:
    text = under("" if opens_as_addendum(addendum.text) else "Addendum", addendum.text)
    return replace(report, text=f"{report.text}\n\n{text}", ocr=report.ocr or addendum.ocr).doubted(*addendum.warnings)
