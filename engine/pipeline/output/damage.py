"""Find the words that OCR has broken."""

import re
from bisect import bisect_left

from engine.pipeline.document.state import DocState
from engine.record import Evidence

MARK_IN_A_WORD = re.compile(r"[~^\\{}`](?:(?<=[^\W\d_].)|(?<=[~^])(?=[^\W\d_]))")
TYPED = re.compile(
    r"""
    \{[\w .,:/-]{2,60}\} | `[\w .,:/-]{2,60}`     # a template's field, or Markdown's code
    | \\(?:\.?[a-z]{2}|[A-Z])\\ | \\[nrt]         # an escape that an interface left in
    | (?:\\+[\w.$-]{2,40}){2,}                    # a file's path
    | \^-?\d(?![^\W\d_])                          # a power, as in cm^2
    | (?<![\w^])[A-Z0-9]{2,}(?:\^+[A-Z0-9]+){2,}  # HL7's components, as in a name
    """,
    re.VERBOSE,
)
"""Clean text has the same marks in these."""
WORD = re.compile(r"\S+")
DAMAGED_WORDS = 0.01
LEAST_DAMAGED = 3
DAMAGED = "the text is damaged, as by poor OCR"
RULE = "damage"


def damaged_words(state: DocState) -> list[Evidence]:
    """None, unless they are enough to hide a finding."""
    least = max(DAMAGED_WORDS * len(state.words), LEAST_DAMAGED)
    if len(MARK_IN_A_WORD.findall(state.text)) < least:
        return []
    text = TYPED.sub(lambda found: " " * len(found[0]), state.text)
    if len(MARK_IN_A_WORD.findall(text)) < least:
        return []
    return [state.quote(*word.span(), RULE) for word in WORD.finditer(text) if MARK_IN_A_WORD.search(word[0])]


def damage_to_findings(state: DocState) -> list[Evidence]:
    """Those in sentences that name a cancer or measure something. A smudged stamp is no reason to doubt a value."""
    if not (damaged := damaged_words(state)):
        return []
    telling = sorted({each.sentence.index for each in (*state.diagnoses, *state.sizes)})
    ranges = [state.source_range(state.sentences[index].start, state.sentences[index].end) for index in telling]
    starts = [start for start, _ in ranges]
    return [word for word in damaged if (at := bisect_left(starts, word.end)) and word.start < ranges[at - 1][1]]
