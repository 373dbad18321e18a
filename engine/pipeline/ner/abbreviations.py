"""Give an abbreviation the meaning that the report defines for it, as in "Rathke cleft cyst (RCC)"."""

from dataclasses import replace
from itertools import compress

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.state import DocState
from engine.pipeline.ner.short_forms import abbreviates, is_short_form

TUMOUR_NAMES = ("cancer", "benign")
LONGEST_NAME = 7
OPENING = frozenset("(")


def apply_definitions(state: DocState) -> None:
    words = state.words
    defined: dict[str, Mention | None] = {}
    tags = {decoy.start for decoy in state.decoys}
    for opening in state.where(OPENING):
        short = opening + 1
        if opening in tags:
            continue
        if short + 1 < len(words) and words[short + 1] == ")" and is_short_form(typed := state.typed(short)):
            name = words[max(opening - LONGEST_NAME, state.sentence_at(opening).start) : opening]
            if words[short] not in defined and abbreviates(typed.removesuffix("s"), name):
                defined.update(meaning_of(state, short))
    if not defined:
        return
    taken = {position: mention for mention in state.mentions for position in range(mention.start, mention.end)}
    dropped, added = [], []
    for position in compress(range(len(words)), map(defined.__contains__, words)):
        known, meaning = taken.get(position), defined[words[position]]
        if is_short_form(state.typed(position)) and (known is None or known.end - known.start == 1):
            dropped += [known] if known else []
            if meaning:
                added.append(replace(meaning, start=position, end=position + 1, sentence=state.sentence_at(position)))
    state.remove(dropped)
    state.add(added)


def meaning_of(state: DocState, short: int) -> dict[str, Mention | None]:
    """The diagnosis that ends at the bracket, or none if only the lexicon reads the letters as one."""
    word, mentions = state.words[short], state.sentence_at(short).mentions
    by_end = {mention.end: mention for mention in mentions}
    name, known = by_end.get(short - 1), by_end.get(short + 1)
    forms = (word.removesuffix("s"), word.removesuffix("s") + "s")
    if name and name.kind in TUMOUR_NAMES:
        if known and known.rule is name.rule:
            return {}
        # "Gastric cancer (GC)" takes in its organ.
        organ = by_end.get(name.start)
        is_organ = organ and organ.kind == "site" and not name.code and state.words[organ.start][0] == word[0]
        return dict.fromkeys(forms, replace(name, code=organ.code) if organ and is_organ else name)
    # A name that ends in "tumour" may be a cancer that the lexicon has only by its letters.
    is_tumour = name is not None and name.kind in ("tumour", "lesion")
    return dict.fromkeys(forms) if known and known.kind in TUMOUR_NAMES and not is_tumour else {}
