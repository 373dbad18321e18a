import numpy
import pytest

from engine.learning.labels import Example, Label
from engine.learning.second_reader.descent import dropout
from engine.learning.second_reader.exercises import batch_of
from engine.learning.second_reader.gradients import loss_and_gradients
from engine.learning.second_reader.sources import exercises_of
from engine.pipeline.document.state import state_of
from engine.pipeline.network import Network

SHAPES = Network.shapes(width=6, heads=2, gist=5)
LABELS = {
    "Left breast: carcinoma, 2 cm, 4 mm from the margin. Liver metastases.": Label(
        primary_site="C50", laterality="left", size_mm=20, metastases=[{"site": "liver"}]
    ),
    "DIAGNOSIS: Colon: no carcinoma.": Label(primary_site=None, finding="none"),
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_gradient_is_the_slope_of_the_loss(nlp, name):
    random = numpy.random.default_rng(0)
    sources = [(Example(id=text, text=text, label=label), state_of(nlp(text))) for text, label in LABELS.items()]
    batch, targets = batch_of(exercises_of(sources, nlp.lexicon))
    weights = {key: random.normal(0, 0.3, shape) for key, shape in SHAPES.items()}
    masks = dropout((batch.rows.shape[1], 6), 0.2, random), dropout((2, 5), 0.2, random)
    step = 1e-6 * random.normal(size=SHAPES[name])

    def at(shift):
        network = Network.model_construct(**weights | {name: weights[name] + shift})
        return loss_and_gradients(network, batch, targets, *masks)

    rise = (at(step)[0] - at(-step)[0]) / 2
    assert rise != 0
    assert (at(0)[1][name] * step).sum() == pytest.approx(rise, rel=1e-3)
