"""One report's answer, how its text was read, why each candidate won or lost, and where each rule is written."""

from bisect import bisect_left
from collections.abc import Iterator
from textwrap import wrap

from engine.authoring.answers import answer_lines, answers_of, nodes_in_words, one_line
from engine.authoring.firings import Firings, rules_on
from engine.authoring.reasons import WIDTH, pair_lines, reason_lines
from engine.authoring.second_opinion import opinion_lines
from engine.pipeline.document.annotations import (
    Cue,
    HistologyMention,
    Mention,
    NodeCount,
    Sentence,
    SiteMention,
    SizeMention,
    TnmMention,
    role_of,
    start_of,
)
from engine.pipeline.document.state import DocState, state_of
from engine.pipeline.language import TumourLanguage
from engine.pipeline.matching.facts import NO_SECTION
from engine.record import Evidence, Tumour
from engine.rulebook.schema import CueRule, SectionRule

TIMES = {"now": "a lesion's", "before": "an earlier study's", None: "no lesion's"}
LABEL_WIDTH = 17
AROUND = 30
LONGEST_ABBREVIATION = 6
MOST_ABBREVIATIONS = 30


def explain(nlp: TumourLanguage, text: str, every_feature: bool = False) -> Iterator[str]:
    doc = nlp(text)
    state, tumour = state_of(doc), doc._.tumour
    firings = Firings(nlp, (rule for rule in nlp.rulebook.rules if rule.written_at.own))
    fired = firings(state)
    answer = [
        line
        for label, values in answers_of(tumour).items()
        if values or label in ("primary site", "primary size", "metastases")
        for line in answer_lines(label, values, LABEL_WIDTH)
    ]
    sections = {
        "ANSWER": [*answer, *(f"{'':{LABEL_WIDTH}}  {line}" for line in review_lines(tumour, text))],
        "REPORT": list(report_lines(state, firings.parts(state))),
        "IGNORED": [f'"{one_line(stretch.text)}"  {stretch.rule}' for stretch in state.ignored],
        "ABBREVIATIONS THAT NO RULE READ": wrap(", ".join(unread_abbreviations(state, fired)), WIDTH),
        "SITE-SIZE PAIRS": list(pair_lines(doc._.tumour_relations)),
        "REASONS": list(reason_lines(state, nlp.lexicon, nlp.model, every_feature)),
        "SECOND READER": list(opinion_lines(state, nlp.lexicon)),
        "RULES": list(rule_lines(nlp, fired)),
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *(f"  {line}".rstrip() for line in lines))


def review_lines(tumour: Tumour, text: str) -> Iterator[str]:
    """Each reason for review, and under it each place to look at, in brackets among the words around it."""
    places = {each.reason: each.evidence for each in tumour.review_evidence}
    for reason in tumour.review_reasons:
        yield reason
        for start, end in ((each.start, each.end) for each in places.get(reason, ())):
            before, after = text[max(start - AROUND, 0) : start], text[end : end + AROUND]
            line = len(f"{text[:start]}.".splitlines())
            yield f"  line {line}: {one_line(f'{before}[{text[start:end]}]{after}')}"


def report_lines(state: DocState, parts: list[Mention]) -> Iterator[str]:
    """Each sentence with its marks in brackets, then what each mark was read as."""
    noted: list[Mention | Cue] = [*state.headings, *state.mentions, *state.decoys, *state.cues]
    noted += [site.station for site in state.sites if site.station]
    # A part that overlaps a mention would hide it from the marked text.
    taken = {position for mark in noted for position in range(mark.start, mark.end)}
    noted += [part for part in parts if taken.isdisjoint(range(part.start, part.end))]
    noted.sort(key=start_of)
    starts, section, zone = list(map(start_of, noted)), NO_SECTION, "finding"
    for sentence in state.sentences:
        if sentence.section != section:
            section = sentence.section
            yield f"-- section: {section} --"
        if sentence.zone != zone:
            zone = sentence.zone
            yield f"-- zone: {zone} --"
        marks = noted[bisect_left(starts, sentence.start) : bisect_left(starts, sentence.end)]
        yield from wrap(marked(state, sentence, marks), WIDTH, subsequent_indent="  ")
        for mark in marks:
            rules = rules_on(mark) if isinstance(mark, Mention) else [mark.rule]
            told = mention_in_words(mark, state) if isinstance(mark, Mention) else cue_in_words(mark)
            yield f"    {f'[{typed(mark, state)}]':24} {told}  ({', '.join(rule.reference for rule in rules)})"


def marked(state: DocState, sentence: Sentence, marks: list[Mention | Cue]) -> str:
    offset = state.starts[sentence.start] if sentence.start else 0
    last = state.starts[sentence.end] if sentence.end < len(state.words) else len(state.text)
    pieces = []
    for mark in marks:
        start, end = state.starts[mark.start], min(state.ends[mark.end - 1], last)
        if start >= offset:
            pieces += [state.text[offset:start], "[", state.text[start:end], "]"]
            offset = end
    return one_line("".join([*pieces, state.text[offset:last]]))


def typed(mark: Mention | Cue, state: DocState) -> str:
    return one_line(state.evidence_of(mark).text)


def mention_in_words(mention: Mention, state: DocState) -> str:
    what: str = mention.kind
    if isinstance(mention, SiteMention | HistologyMention):
        rule = mention.station.rule if isinstance(mention, SiteMention) and mention.station else mention.rule
        what = f"{mention.kind} {rule.code} {rule.name}"
    elif isinstance(mention, SizeMention):
        what = f"size {mention.comparator or ''}{mention.mm:g} mm"
        if (pairing := state.pairings.get(mention)) and pairing.times:
            (time, *_), (organ, *_) = pairing.times, pairing.organs
            what += (
                f", {TIMES[time.value]} ({time.pooled:.2f}), in {organ.value or 'no named organ'} ({organ.pooled:.2f})"
            )
    elif isinstance(mention, NodeCount):
        what = f"count: {nodes_in_words(mention.positive, mention.examined)}"
    elif isinstance(mention, TnmMention):
        what = f"stage {mention.category}"
    context: list[str] = [mention.assertion] * (mention.assertion != "present")
    context += ["historical"] * mention.historical + ["probable"] * mention.probable
    cue = f' by "{typed(mention.cue, state)}"' if mention.cue else ""
    role = f"role {role_of(mention)}" if role_of(mention) else ""
    return ", ".join(filter(None, (what, mention.laterality, role, " and ".join(context) + cue)))


def cue_in_words(cue: Cue) -> str:
    rule: CueRule | SectionRule = cue.rule
    return f"cue: {rule.effect}, {rule.direction}" if isinstance(rule, CueRule) else f"heading: {rule.section}"


def unread_abbreviations(state: DocState, fired: list[Evidence]) -> list[str]:
    """Short words with several capitals, in sentences that are not all capitals. A synonym is often missing there."""
    read = {position for stretch in fired for position in range(*state.source_positions(stretch.start, stretch.end))}
    found: dict[str, None] = {}
    for sentence in state.sentences:
        words = {position: state.typed(position) for position in range(sentence.start, sentence.end)}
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
