"""One report's answer, how its text was read, why each candidate won or lost, and where each rule is written."""

from bisect import bisect_left
from collections.abc import Iterator
from textwrap import wrap

from engine.authoring.answers import answer_lines, answers_of, nodes_in_words, one_line
from engine.authoring.firings import Firings, rules_on
from engine.authoring.reasons import WIDTH, pair_lines, reason_lines
from engine.pipeline.counts import Count
from engine.pipeline.language import TumourLanguage
from engine.pipeline.reading import NO_SECTION, Cue, Mention, Reading, Sentence, reading_of, start_of
from engine.pipeline.sizes import Measurement
from engine.record import Evidence
from engine.rulebook.schema import CueRule, HistologyRule, SectionRule, SiteRule

LABEL_WIDTH = 17
LONGEST_ABBREVIATION = 6
MOST_ABBREVIATIONS = 30


def explain(nlp: TumourLanguage, text: str, every_feature: bool = False) -> Iterator[str]:
    doc = nlp(text)
    reading, tumour = reading_of(doc), doc._.tumour
    firings = Firings(nlp, (rule for rule in nlp.rulebook.rules if rule.written_at.own))
    fired = firings(reading)
    answer = [
        line
        for label, values in answers_of(tumour).items()
        if values or label in ("primary site", "primary size", "metastases")
        for line in answer_lines(label, values, LABEL_WIDTH)
    ]
    sections = {
        "ANSWER": [*answer, *(f"{'':{LABEL_WIDTH}}  {reason}" for reason in tumour.review_reasons)],
        "REPORT": list(report_lines(reading, firings.parts(reading))),
        "IGNORED": [f'"{one_line(stretch.text)}"  {stretch.rule}' for stretch in reading.ignored],
        "ABBREVIATIONS THAT NO RULE READ": wrap(", ".join(unread_abbreviations(reading, fired)), WIDTH),
        "SITE-SIZE PAIRS": list(pair_lines(doc._.tumour_relations)),
        "REASONS": list(reason_lines(reading, nlp.lexicon, nlp.model, every_feature)),
        "RULES": list(rule_lines(nlp, fired)),
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *(f"  {line}".rstrip() for line in lines))


def report_lines(reading: Reading, parts: list[Mention]) -> Iterator[str]:
    """Each sentence with its marks in brackets, then what each mark was read as."""
    noted: list[Mention | Cue] = [*reading.headings, *reading.mentions, *reading.decoys, *reading.cues]
    noted += [mention.value for mention in reading.mentions if isinstance(mention.value, Mention)]
    # A part that overlaps a mention would hide it from the marked text.
    taken = {position for mark in noted for position in range(mark.start, mark.end)}
    noted += [part for part in parts if taken.isdisjoint(range(part.start, part.end))]
    noted.sort(key=start_of)
    starts, section = list(map(start_of, noted)), NO_SECTION
    for sentence in reading.sentences:
        if sentence.section != section:
            section = sentence.section
            yield f"-- section: {section} --"
        marks = noted[bisect_left(starts, sentence.start) : bisect_left(starts, sentence.end)]
        yield from wrap(marked(reading, sentence, marks), WIDTH, subsequent_indent="  ")
        for mark in marks:
            rules = rules_on(mark) if isinstance(mark, Mention) else [mark.rule]
            told = mention_in_words(mark, reading) if isinstance(mark, Mention) else cue_in_words(mark)
            yield f"    {f'[{typed(mark, reading)}]':24} {told}  ({', '.join(rule.reference for rule in rules)})"


def marked(reading: Reading, sentence: Sentence, marks: list[Mention | Cue]) -> str:
    offset = reading.starts[sentence.start] if sentence.start else 0
    last = reading.starts[sentence.end] if sentence.end < len(reading.words) else len(reading.text)
    pieces = []
    for mark in marks:
        start, end = reading.starts[mark.start], min(reading.ends[mark.end - 1], last)
        if start >= offset:
            pieces += [reading.text[offset:start], "[", reading.text[start:end], "]"]
            offset = end
    return one_line("".join([*pieces, reading.text[offset:last]]))


def typed(mark: Mention | Cue, reading: Reading) -> str:
    return one_line(reading.evidence_of(mark).text)


def mention_in_words(mention: Mention, reading: Reading) -> str:
    rule, value = mention.rule, mention.value
    if isinstance(rule, SiteRule | HistologyRule):
        meant = value.rule if isinstance(value, Mention) and isinstance(value.rule, SiteRule) else rule
        what = f"{mention.kind} {meant.code} {meant.name}"
    elif isinstance(value, Measurement):
        what = f"size {value.comparator or ''}{value.mm:g} mm"
    elif isinstance(value, Count):
        what = f"count: {nodes_in_words(value.positive, value.examined)}"
    else:
        what = f"{mention.kind} {value}" if isinstance(value, str) else mention.kind
    context: list[str] = [mention.status] * (mention.status != "present")
    context += ["historical"] * mention.historical + ["probable"] * mention.probable
    cue = f' by "{typed(mention.cue, reading)}"' if mention.cue else ""
    role = f"role {mention.role}" if mention.role else ""
    return ", ".join(filter(None, (what, mention.side, role, " and ".join(context) + cue)))


def cue_in_words(cue: Cue) -> str:
    rule: CueRule | SectionRule = cue.rule
    return f"cue: {rule.effect}, {rule.direction}" if isinstance(rule, CueRule) else f"heading: {rule.section}"


def unread_abbreviations(reading: Reading, fired: list[Evidence]) -> list[str]:
    """Short words with several capitals, in sentences that are not all capitals. A synonym is often missing there."""
    read = {position for stretch in fired for position in range(*reading.positions(stretch.start, stretch.end))}
    found: dict[str, None] = {}
    for sentence in reading.sentences:
        words = {position: reading.typed(position) for position in range(sentence.start, sentence.end)}
        if any(word.islower() for word in words.values()):
            for position, word in words.items():
                if position not in read and len(word) <= LONGEST_ABBREVIATION and sum(map(str.isupper, word)) > 1:
                    found[word] = None
    return list(found)[:MOST_ABBREVIATIONS]


def rule_lines(nlp: TumourLanguage, fired: list[Evidence]) -> Iterator[str]:
    references = {stretch.rule for stretch in fired}
    rules = [rule for rule in nlp.rulebook.rules if rule.reference in references]
    width = max((len(rule.reference) for rule in rules), default=0)
    return (f"{rule.reference:{width}}  {rule.written_at}" for rule in rules)
