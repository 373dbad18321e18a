"""The closed sets of names that annotations carry. As literal types, a misspelt one is a type error."""

from typing import Literal

from engine.rulebook.schema import LinkForm

Break = Literal["stop", "line", "bullet", "paragraph"]
"""What stands before a sentence."""

Kind = Literal[
    # From the lexicons of sites and histologies.
    "site", "node", "station", "part", "side", "adjective", "cancer", "benign",
    # From patterns, and from another component's `doc.ents`.
    "size", "stage", "count", "entity",
    # The kinds of concept that the engine acts on, which docs/rules.md explains.
    "decoy", "tumour", "lesion", "malignant", "origin", "spread", "involved", "extension", "travel", "sign", "trace",
    "sameness", "harmless", "harmless_care", "cancer_care", "cancer_trait", "overturned", "confirmation", "procedure",
    "specimen", "labelled", "margin", "laterality", "imaging", "pathology", "gross", "examination", "incidental",
    "treated", "current", "later", "month", "correction", "invasive", "axis", "replaced", "description",
    "suspicion",
]  # fmt: skip
"""What a mention names. A user's concepts may have other kinds, which only frames act on."""

Assertion = Literal["present", "uncertain", "hypothetical", "negated", "family"]
DOUBT: dict[Assertion, int] = {"present": 0, "uncertain": 1, "hypothetical": 2, "negated": 3, "family": 4}
"""Where two cues disagree, the one that asserts less wins."""

Zone = Literal["finding", "request", "letterhead", "legend", "boilerplate", "codes"]
"""What a sentence is for: the report's own findings; the clinician's request and history; a letterhead or signature; a
printed key; a disclaimer, a method or a textbook's sentence; codes and billing."""
IMPERSONAL: frozenset[Zone] = frozenset({"letterhead", "legend", "boilerplate"})
"""The zones that say nothing of this patient's illness."""

Certainty = Literal[
    "proven", "concluded", "headed", "asserted", "known", "diagnosed", "treated", "past", "listed", "stated",
    "requested", "provisional", "general", "aside",
]  # fmt: skip
"""On what ground a diagnosis is named."""
PASSING: frozenset[Certainty] = frozenset({"requested", "provisional", "general", "aside"})
"""The certainties that name a cancer without saying that the patient has it."""

Resolution = Literal["diagnosed", "denied", "concluded", "listed", "named"]
"""How a sentence settles a suspicion: it diagnoses something benign, denies cancer, gives a diagnosis with no word
of cancer, lists something benign in a conclusion, or only names it. The strongest is first."""

SizeRole = Literal[
    "tumour", "specimen", "margin", "node", "deposit", "depth", "in_situ", "prior", "legend", "other", "unknown"
]  # fmt: skip
Attachment = Literal["before its noun", "after its noun", "after its like", "in a later sentence"]
"""Where a size stands from the noun that it measures."""

RelationForm = LinkForm | Literal["specimen", "label", "listed", "implied", "lent", "antecedent"]
"""What ties a site to its trigger: the form of a link rule; a specimen's heading or a label; a line that opens a
list; the trigger's own words, or another concept's; or the lesion that was last spoken of."""

TnmLetter = Literal["t", "n", "m"]
CountForm = Literal["ratio", "label", "phrase"]
"""As in "2/9", "Number involved: 2" and "nine benign nodes"."""

DIAGNOSIS_KINDS: frozenset[Kind] = frozenset({"cancer", "spread", "malignant", "suspicion"})
"""The mentions that can say that there is a cancer, or may be one."""
BENIGN_KINDS: frozenset[Kind] = frozenset({"benign", "harmless"})
"""Benign tumours, and diseases that are no tumour."""


REQUESTED, IN_PASSING, DESCRIBED, FINAL = range(4)
"""The weights of a section's `trust`: a conclusion outranks a description, and that a request."""
