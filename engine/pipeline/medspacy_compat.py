"""Let `nlp.pipe(n_process=2)` work where processes are spawned, as on macOS and Windows.

spaCy pickles every extension for the new process, and some of medspaCy's getters are lambdas, which cannot be pickled.
"""

from functools import partial
from typing import Any

import medspacy
from spacy.tokens import Doc, Span


def medspacy_getter(owner: str, name: str, target: Doc | Span) -> Any:
    return medspacy.get_extensions()[owner][name]["getter"](target)


def name_medspacy_getters() -> None:
    for owner, kind in (("Doc", Doc), ("Span", Span)):
        for name, extension in medspacy.get_extensions()[owner].items():
            if getattr(extension.get("getter"), "__name__", "") == "<lambda>":
                kind.set_extension(name, getter=partial(medspacy_getter, owner, name), force=True)
