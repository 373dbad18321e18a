"""What the second reader is asked about a passage. The rules give the places to look at, and nothing else."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.icdo import NODE_GROUP
from engine.pipeline.document.labels import DIAGNOSIS_KINDS, Kind
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.second_reader.passage import Passage
from engine.storage.arrays import Indexes

TASKS = ("cancer", "site", "side", "size", "spread")
TAGS: dict[str, tuple[Kind, ...]] = {"cancer": ("cancer",), "site": ("site", "node"), "spread": ("spread",)}
"""What the last word of a mention is tagged as, with the kinds that teach it. Any other word has the tag 0."""
ORGANS = dict.fromkeys(f"C{number:02}" for number in range(81))
OUTCOMES, SIDES = (None, "suspected", "cancer"), (None, "left", "right", "bilateral")
ANSWERS = (
    *(("site", organ) for organ in ORGANS),
    *(("cancer", outcome) for outcome in OUTCOMES),
    *(("side", side) for side in SIDES),
    *(("size", is_stated) for is_stated in (False, True)),
    *(("spread", group) for group in (None, NODE_GROUP, "elsewhere")),
)
COLUMNS = {answer: column for column, answer in enumerate(ANSWERS)}
Option = tuple[Hashable, int, int]
"""A value, the place of the word that speaks for it (0 for the passage as a whole), and its answer's column."""
WHOLE: dict[str, list[Option]] = {
    task: [(value, 0, COLUMNS[task, value]) for value in values]
    for task, values in (("cancer", OUTCOMES), ("site", ORGANS), ("side", SIDES), ("spread", (None,)))
}
WHOLE["size"] = [(None, 0, COLUMNS["size", False])]


class Question(NamedTuple):
    task: str
    subject: str
    """For spread, the group of sites."""
    options: list[Option]


def questions_about(passage: Passage, state: DocState, lexicon: Lexicon) -> list[Question]:
    places = passage.places.tolist()

    def read(mentions: Iterable[Mention]) -> list[tuple[Mention, int]]:
        return [(mention, place) for mention in mentions if (place := places[mention.end - 1])]

    sites = read(state.sites)
    named = read(state.of_kind(*DIAGNOSIS_KINDS, "tumour"))
    telling = dict.fromkeys([*(place for _, place in named), *(places[at] for at in passage.unknown)])
    sides = [(lexicon.sides[state.words[at]], places[at]) for at in state.where(lexicon.side_words) if places[at]]
    pointing: dict[str, list[Option]] = {
        "cancer": [(outcome, place, COLUMNS["cancer", outcome]) for place in telling for outcome in OUTCOMES[1:]],
        "site": [
            (m.code[:3], place, COLUMNS["site", m.code[:3]]) for m, place in (*sites, *named) if m.code[:3] in ORGANS
        ],
        "side": [(side, place, COLUMNS["side", side]) for side, place in sides],
        "size": [(size.mm, places[size.end - 1], COLUMNS["size", True]) for size in state.sizes],
    }
    spread: defaultdict[str, list[Option]] = defaultdict(list)
    for mention, place in (*sites, *read(state.of_kind("count", "stage"))):
        group = lexicon.group(mention.code) if mention.kind in ("site", "node") else NODE_GROUP
        spread[group].append((True, place, COLUMNS["spread", group if group == NODE_GROUP else "elsewhere"]))
    return [
        *(Question(task, "", WHOLE[task] + options) for task, options in pointing.items()),
        *(Question("spread", group, WHOLE["spread"] + options) for group, options in spread.items()),
    ]


def option_table(questions: list[Question]) -> Indexes:
    """The options of one passage, as `Batch.options` has them."""
    table = numpy.zeros((4, sum(len(question.options) for question in questions)), numpy.intp)
    _, table[1], table[3] = zip(*(option for question in questions for option in question.options), strict=True)
    table[2] = numpy.repeat([TASKS.index(each.task) for each in questions], [len(each.options) for each in questions])
    return table
