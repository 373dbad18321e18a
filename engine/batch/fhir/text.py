"""The text of a DiagnosticReport or DocumentReference: its attachments, observations, conclusion and narrative."""

from collections.abc import Callable

from engine.batch import limits
from engine.batch.fhir.resources import Json, each_of, split_reference, word
from engine.batch.sections import Sections, heading_of, is_within, share_within, under
from engine.batch.versions.statuses import status_of

Find = Callable[[str], Json | None]
# One report in two formats differs by little more than its page headers.
SAME_REPORT_SHARE = 0.9
SHORTEST_REPORT = 60
# Forms that hold their text most plainly come first.
PLAINEST = ("text/plain", "text/html", "text/rtf", "application/rtf")
NOT_FETCHED = "It is only a link, and the engine fetches nothing. Export the Binary resources along with the reports."
NOT_IN_INPUT = "The resource only refers to it. Export the Observation resources along with the reports."


class ResourceText:
    def __init__(self, body: Json, find: Find) -> None:
        self.body, self.find, self.sections = body, find, Sections()
        self.presented = ""
        self.visited: set[str] = set()

    def read(self) -> Sections:
        body, sections = self.body, self.sections
        self.read_attachments(each_of(body, "presentedForm") + each_of(body, "content", "attachment"))
        self.presented = sections.text
        results = [word(each, "reference") for each in each_of(body, "result")]
        contained = [each for each in each_of(body, "contained") if word(each, "resourceType") == "Observation"]
        for reference in results or [f"#{word(each, 'id')}" for each in contained]:
            self.follow(reference)
        # A generated narrative only repeats the other elements, and may be no more than their ids and dates.
        is_generated = word(body, "text", "status") in ("generated", "empty")
        conclusion = sections.seen(word(body, "conclusion"), "the conclusion")
        is_sole = not sections.text.strip() and not sections.error and word(body, "text", "status") != "empty"
        if is_sole or not is_generated:
            self.add_new("", sections.seen(word(body, "text", "div"), "the narrative", "text/html"), sections.text)
        self.add_new("Conclusion", conclusion, sections.text)
        coded = map(concept, each_of(body, "conclusionCode") + each_of(body, "codedDiagnosis"))
        self.add_new("Diagnosis", "\n".join(filter(None, coded)), sections.text)
        return sections

    def add_new(self, heading: str, text: str, known: str) -> None:
        if not is_within(text, known):
            self.sections.add(heading, text)

    def read_attachments(self, attachments: list[Json]) -> None:
        """Attachments of different types are one report in several formats, so one that is read will do."""
        if len(attachments) > limits.ATTACHMENTS:
            self.sections.unread("the list of attachments", f"It is over the limit of {limits.ATTACHMENTS}.")
            return
        read: dict[str, str] = {}
        order = {kind: place for place, kind in enumerate(PLAINEST)}
        failures = []
        for attachment in sorted(attachments, key=lambda each: order.get(media_of(each), len(order))):
            kind, own = media_of(attachment), Sections()
            text = self.attached(attachment, own)
            others = "\n".join(each for other, each in read.items() if other != kind)
            if own.error:
                failures.append((kind, own))
            elif not (others and share_within(text, others) >= SAME_REPORT_SHARE):
                self.add_new("", text, self.sections.text)
                self.sections.warnings += own.warnings
                self.sections.ocr |= own.ocr
                read[kind] = read.get(kind, "") + text
        for kind, own in failures:
            # A line such as "See the attached PDF" is not the report in another format.
            if kind in read or len("".join(read.values())) < SHORTEST_REPORT:
                self.sections.warnings += own.warnings
                self.sections.error = self.sections.error or own.error

    def attached(self, attachment: Json, sections: Sections) -> str:
        url = word(attachment, "url")
        holder = attachment if word(attachment, "data") or not url else self.find(url) or {}
        data = (
            word(holder, "data")
            or word(holder, "content")
            or (url.partition(";base64,")[2] if url.startswith("data:") else "")
        )
        if not data:
            sections.unread("an attachment", NOT_FETCHED if url else "It is empty.")
            return ""
        return sections.attached(data, word(holder, "contentType") or word(attachment, "contentType") or None)

    def follow(self, reference: str) -> None:
        if reference in self.visited:
            return
        self.visited.add(reference)
        observation = self.find(reference) if reference else None
        subjects = {split_reference(word(each or {}, "subject", "reference"))[1] for each in (observation, self.body)}
        if observation is not None and len({each for each in subjects if each.startswith("Patient/")}) > 1:
            self.sections.unread("an observation", "It is another patient's.")
        elif observation is not None:
            self.read_observation(observation)
        elif not self.presented:
            self.sections.unread("an observation", NOT_IN_INPUT)

    def read_observation(self, observation: Json) -> None:
        status = status_of("words", word(observation, "status"))
        if status == "withdrawn":
            return
        if status == "preliminary" and status_of("words", word(self.body, "status")) != "preliminary":
            self.sections.warnings.append("one of its observations is preliminary")
        for part in (observation, *each_of(observation, "component")):
            headings = (heading_of(word(each, "code")) for each in each_of(part, "code", "coding"))
            heading = next((each for each in headings if each is not None), None)
            label = "".join(map(concept, each_of(part, "code")))
            self.read_attachments(each_of(part, "valueAttachment"))
            if not (value := self.sections.seen(value_of(part), "an observation")):
                continue
            text = under(heading, value) if heading is not None else f"{label}: {value}" if label else value
            if not is_within(value if heading is not None else text, self.presented):
                self.sections.parts.append(text)
        for note in each_of(observation, "note"):
            self.add_new("Comment", self.sections.seen(word(note, "text"), "a note"), self.presented)
        for member in each_of(observation, "hasMember") + each_of(observation, "related", "target"):
            self.follow(word(member, "reference"))


def media_of(attachment: Json) -> str:
    return word(attachment, "contentType").partition(";")[0].strip().lower()


def concept(coded: Json) -> str:
    return word(coded, "text") or word(coded, "coding", "display")


def quantity(amount: Json) -> str:
    return f"{word(amount, 'comparator')}{word(amount, 'value')} {word(amount, 'unit') or word(amount, 'code')}".strip()


def value_of(part: Json) -> str:
    if isinstance(answer := part.get("valueBoolean"), bool):
        return "Yes" if answer else "No"
    ends = [quantity(each) for end in ("low", "high") for each in each_of(part, "valueRange", end)]
    values = [
        *(word(part, key) for key in ("valueString", "valueMarkdown", "valueInteger")),
        *map(quantity, each_of(part, "valueQuantity")),
        *(concept(each) or word(each, "coding", "code") for each in each_of(part, "valueCodeableConcept")),
        " to ".join(ends),
    ]
    return next(filter(None, values), "")
