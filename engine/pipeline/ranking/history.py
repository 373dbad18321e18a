"""Is the patient's only cancer a past one?"""

from engine.pipeline.document.labels import PASSING
from engine.pipeline.document.prediction import WORD, Candidate, YesOrNo
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.scoring import at_least, plain_word

WINDOW = 8
MOST_MENTIONS = 6
YEARS = frozenset(map(str, range(1950, 2100)))


def history_candidates(state: DocState, lexicon: Lexicon) -> YesOrNo:
    kind, words = state.report_kind, state.words
    affirmed = [mention for mention in state.diagnoses if mention.assertion == "present"]
    current = [mention for mention in affirmed if mention.certainty != "past" and mention.certainty not in PASSING]
    is_recalled = bool(affirmed) and affirmed[0].certainty == "past"
    features = {
        "past",
        f"first recalled {is_recalled}, in {kind}",
        *at_least("current", len(current), (1, 2, 4)),
    }
    tenses = lexicon.meanings_for("tense")
    for mention in affirmed[:MOST_MENTIONS]:
        sentence = mention.sentence
        features.update(f"said to be {tenses[word]}" for word in words[sentence.start : sentence.end] if word in tenses)
        features.update(["dated"] if state.where(YEARS, sentence.start, sentence.end) else ())
        features.add(f"{mention.kind} {mention.certainty}")
        near = words[max(mention.start - WINDOW, sentence.start) : min(mention.end + WINDOW, sentence.end)]
        features.update([f"{WORD}near: {plain_word([word])}" for word in near])
    for mention in state.of_kind("involved", "spread", "cancer_care", "treated", "tumour"):
        features.add(f"{mention.sense or mention.kind} {mention.assertion}, historical {mention.historical}")
    if any(size.role == "tumour" for size in state.sizes):
        features.add(f"measured in {kind}")
    features.update(f"resolved as {how}" for _, how in state.resolutions)
    return [Candidate(None, []), Candidate(True, list(features))]
