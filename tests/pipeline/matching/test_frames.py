import pytest

from engine.pipeline.document.state import state_of
from engine.pipeline.matching.frames import Frames
from engine.rulebook.schema import FrameRule


def covered(nlp, frames, text):
    """The number of the frame that fits around the last site, and the words that it covers."""
    coder, state = Frames(nlp.lexicon), state_of(nlp(text))
    rules = coder.compile([FrameRule(id=str(n), role="spread", frames=[frame]) for n, frame in enumerate(frames)])
    site = state.of_kind("site")[-1]
    match = rules.match(coder.encode(state, {site.sentence}), site.sentence, site.start, site.end)
    return match and (int(match[0].id), " ".join(state.words[match[1] : match[2]]))


@pytest.mark.parametrize(
    ("frames", "text", "expected"),
    [
        (["<this> <spread>"], "Known liver metastases today", (0, "liver metastases")),
        (["known <this> <cancer>", "<this> <spread>"], "Known liver metastases today", (1, "liver metastases")),
        (["<this> <cancer>", "known <this> ... <spread>"], "Known liver metastases", (1, "known liver metastases")),
        (["(<spread>|<cancer>) ... in <this>"], "Carcinoma sits in liver", (0, "carcinoma sits in liver")),
        (["(<spread>|trouble) ... in <this>"], "Trouble sits in liver", (0, "trouble sits in liver")),
        (["(<spread>|) sits ... <this>"], "Trouble sits in liver", (0, "sits in liver")),
        (["<spread> <any> <this>"], "Trouble sits in liver", None),
        ([], "Liver metastases", None),
    ],
)
def test_the_first_frame_that_fits_gives_its_range(nlp, frames, text, expected):
    assert covered(nlp, frames, text) == expected
