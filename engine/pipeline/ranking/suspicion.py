"""If the report has no cancer, does it leave one open? That turns on how it was raised, and on what answers it."""

from engine.pipeline.document.annotations import Mention
from engine.pipeline.document.prediction import WORD, Candidate
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.malignancy import Outcome, firmest, marked
from engine.pipeline.ranking.statements import HARMLESS, MASSES, Statements, raised_as, wording
from engine.pipeline.scoring import at_least

LESIONS = frozenset({"lesion", "node", "tumour"})
NEAR = 3
LONGEST_REFERENCE = 2
"""How many sentences back the lesion of "it was considered suspicious" may be."""


def suspicion_candidates(state: DocState, lexicon: Lexicon) -> list[Candidate[Outcome]]:
    """ "No", and then each statement that could leave a cancer open."""
    alarms = alarming_lesions(state, lexicon)
    raised = [m for m in (*state.diagnoses, *state.of_kind("tumour")) if m.assertion not in ("negated", "family")]
    candidates: list[Candidate[Outcome]] = [Candidate(None, [])]
    if raised or alarms:
        statements = Statements(state, lexicon)
        for mention in dict.fromkeys([*firmest(raised), *firmest(list(alarms))]):
            features = marked("suspected", describe(mention, alarms.get(mention), statements))
            candidates.append(Candidate("suspected", features, [mention]))
    return candidates


def describe(mention: Mention, alarm: int | None, statements: Statements) -> list[str]:
    state, sentence, answer = statements.state, mention.sentence, statements.answer_to(mention)
    kind, is_concluded = state.report_kind, sentence.role.is_conclusion
    how = raised_as(mention) if alarm is None or mention.assertion != "present" else "alarming"
    features = [
        how,
        f"{how} in {sentence.zone}",
        f"{how} in {kind}, in a conclusion {is_concluded}",
        f"{how}, then {answer}",
        f"then {answer}, in {kind}",
        *at_least("impersonal", sentence.impersonal, (0.05, 0.2, 0.4)),
        *wording(state, mention),
        *{f"{cue} after" for cue in mention.certainty_cues[1]},
    ]
    features += [f"{WORD}alarm: {state.words[alarm]}"] if alarm is not None else []
    # Short pathology reports have no heading over their diagnosis.
    given = HARMLESS if kind == "pathology" else HARMLESS - {"named"}
    harmless = [end for end, resolution in state.resolutions if resolution in HARMLESS]
    signs = {
        f"after a harmless diagnosis, in {kind}": not is_concluded
        and any(end < mention.start and resolution in given for end, resolution in state.resolutions),
        f"a harmless last word, in a conclusion {is_concluded}": bool(harmless)
        and state.sentence_at(harmless[-1]).index > max(sentence.index, len(state.sentences) - NEAR),
        "left out of the conclusion": not is_concluded and is_dropped(mention, state),
        "general": mention.certainty == "general" and how != "uncertain",
        "denied later": any(each.assertion == "negated" and each.start > sentence.end for each in state.diagnoses),
    }
    return features + [sign for sign, shown in signs.items() if shown]


def is_dropped(mention: Mention, state: DocState) -> bool:
    """Whether a conclusion follows that has no word for a cancer, a tumour or a lesion."""
    later = [each for each in state.sentences[mention.sentence.index + 1 :] if each.role.is_conclusion]
    return bool(later) and not any(
        m.kind in MASSES and m.assertion != "negated" for each in later for m in each.mentions
    )


def alarming_lesions(state: DocState, lexicon: Lexicon) -> dict[Mention, int]:
    """The lesion nearest to each word such as "suspicious". "Suspicious for" goes on to name what is meant."""
    found, leads = {}, lexicon.words_for("alarm_lead")
    denials, diseases = lexicon.words_for("alarm_denial"), lexicon.words_for("not_a_lesion")
    for position in state.where(lexicon.words_for("alarming")):
        sentence = state.sentence_at(position)
        if not leads.isdisjoint(state.words[position + 1 : position + 2]):
            continue
        before = state.words[max(position - NEAR, sentence.start) : position]
        if not denials.isdisjoint(before):
            continue
        back = LONGEST_REFERENCE if state.words[sentence.start] in lexicon.words_for("referring") else 0
        for each in reversed(state.sentences[max(sentence.index - back, 0) : sentence.index + 1]):
            if lesions := [m for m in each.mentions if m.kind in LESIONS and state.words[m.end - 1] not in diseases]:
                distances = [abs(lesion.start - position) for lesion in lesions]
                found[lesions[distances.index(min(distances))]] = position
                break
    return {lesion: position for lesion, position in found.items() if lesion.assertion in ("present", "uncertain")}
