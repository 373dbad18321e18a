"""A BiLSTM-CRF that tags the primary site, its size and the metastatic sites, and also the diagnosis and the side.

Labels have no offsets, so it is taught to tag each mention whose value the label accepts.
"""

import numpy
import torch
from torch import nn

from engine.learning.second_reader.descent import DECAY, DROPOUT, WIDTH, hide_words
from engine.learning.second_reader.exercises import acceptance
from engine.pipeline.document.icdo import UNKNOWN_PRIMARY
from engine.pipeline.network import ROWS
from engine.pipeline.ranking.second_reader.passage import Passages
from engine.pipeline.ranking.second_reader.questions import questions_about
from second_opinions.folds import SEED
from second_opinions.optimiser import Optimiser

TAGS = (None, "suspected", "cancer", "side", "spread", "size", "site")
"""Where a word could have two, as "hepatoma" could, it takes the later."""
HIDDEN, BATCH, EPOCHS, RATE = 48, 16, 12, 0.015
UNTAGGED_ORGAN = 0.02
"""The weight of an unknown primary, which has no mention to tag."""
FORBIDDEN = -40.0


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.words = nn.Parameter(0.02 * torch.randn(ROWS, WIDTH))
        self.lstm = nn.LSTM(WIDTH, HIDDEN, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(2 * HIDDEN, len(TAGS))
        self.transitions = nn.Parameter(torch.zeros(len(TAGS), len(TAGS)))

    def forward(self, rows):
        """From the rows of passages of one length to each word's score for each tag."""
        words = self.words.index_select(0, rows.flatten()).view(*rows.shape, WIDTH).sum(dim=0)
        return self.tags(self.lstm(self.dropped(words))[0])

    def dropped(self, layer):
        return layer * (torch.rand_like(layer) >= DROPOUT) / (1 - DROPOUT) if self.training else layer

    def log_partition(self, scores):
        """The log of the summed odds of every sequence of tags.

        Multiplying neighbouring words' matrices pair by pair takes far fewer calls than a step for each word.
        """
        most = scores.detach().amax(dim=2, keepdim=True)
        total, steps = most.sum(), self.transitions.exp() * (scores - most).exp()[:, :, None, :]
        path = torch.eye(len(TAGS))[0].expand(len(scores), 1, -1)
        ends = []
        while steps.shape[1]:
            if steps.shape[1] % 2:
                steps, last = steps.split([steps.shape[1] - 1, 1], dim=1)
                ends.append(last[:, 0])
            before, after = steps.unflatten(1, (steps.shape[1] // 2, 2)).unbind(2)
            steps = before @ after
            scale = steps.detach().sum(dim=(2, 3), keepdim=True)
            total, steps = total + scale.log().sum(), steps / scale
        for stretch in reversed(ends):
            path = path @ stretch
            scale = path.sum(dim=2, keepdim=True)
            total, path = total + scale.log().sum(), path / scale
        return total


def tag_of(task, value):
    return TAGS.index(value if task == "cancer" else task)


def allowed_tags(passage, state, label, lexicon):
    """For each place, the tags that are right. Where the label leaves a question open, a mention may have either."""
    starts = {passage.places[each.end - 1]: passage.places[each.start] for each in state.mentions}
    tags, is_open = numpy.zeros(passage.rows.shape[1], int), numpy.zeros((passage.rows.shape[1], len(TAGS)), bool)
    for task, subject, options in questions_about(passage, state, lexicon):
        accepts = acceptance(task, subject, label)
        for value, place, _ in options:
            if place and (label.primary_site or task == "cancer"):
                words = slice(starts.get(place) or place, place + 1)
                if not accepts:
                    is_open[words, tag_of(task, value)] = True
                elif accepts(value):
                    tags[words] = tags[words].clip(min=tag_of(task, value))
    return is_open | numpy.eye(len(TAGS), dtype=bool)[tags]


def batches(taught, random):
    """Passages of about one length, padded with untagged blanks."""
    order = numpy.argsort([len(allowed) * random.uniform(0.85, 1.15) for _, allowed in taught])
    for start in random.permutation(range(0, len(order), BATCH)):
        chosen = [taught[index] for index in order[start : start + BATCH]]
        longest = max(len(allowed) for _, allowed in chosen)
        rows = numpy.zeros((len(chosen[0][0]), len(chosen), longest), numpy.intp)
        penalties = numpy.full((len(chosen), longest, len(TAGS)), FORBIDDEN, numpy.float32)
        penalties[:, :, 0] = 0
        for index, (own, allowed) in enumerate(chosen):
            rows[:, index, : len(allowed)], penalties[index, : len(allowed)] = own, FORBIDDEN * ~allowed
        hide_words(rows.reshape(len(rows), -1), random)
        yield torch.from_numpy(rows), torch.from_numpy(penalties)


def chances_of(questions, marginals):
    """A value is as likely as its likeliest mention, and "none" has what the likeliest value leaves."""
    marginals[:, TAGS.index("cancer")] += marginals[:, TAGS.index("site")]
    tagged, answers = marginals.tolist(), {}
    for task, subject, options in questions:
        odds = {}
        for value, place, _ in options:
            if place:
                odds[value] = max(odds.get(value, 0.0), tagged[place][tag_of(task, value)])
        if task == "site":
            odds[UNKNOWN_PRIMARY] = odds.get(UNKNOWN_PRIMARY, 0.0) + UNTAGGED_ORGAN
        else:
            odds[None] = max(1 - max(odds.values(), default=0.0), 0.0)
        total = sum(odds.values())
        answers[task, subject] = {value: odd / total for value, odd in odds.items()}
    return answers


def fit_bilstm_crf(sources, lexicon):
    torch.manual_seed(SEED)
    random, passage_of, tagger = numpy.random.default_rng(SEED), Passages(lexicon), Tagger()
    taught = [
        (passage.rows, allowed_tags(passage, state, example.label, lexicon))
        for example, state in sources
        if (passage := passage_of(state))
    ]
    optimiser = Optimiser(tagger.parameters(), RATE, DECAY, EPOCHS * len(range(0, len(taught), BATCH)))
    for _ in range(EPOCHS):
        for rows, penalties in batches(taught, random):
            scores = tagger(rows)
            loss = tagger.log_partition(scores) - tagger.log_partition(scores + penalties)
            # Without the root, a batch of long reports would drown those of short ones.
            optimiser.descend(loss / rows.shape[2] ** 0.5)
    tagger.eval().requires_grad_(False)

    def read(passage, questions):
        scores = tagger(torch.from_numpy(passage.rows)[:, None]).requires_grad_()
        tagger.log_partition(scores).backward()  # Its slope in a tag's score is that tag's marginal probability.
        return chances_of(questions, scores.grad[0].numpy())

    return read
