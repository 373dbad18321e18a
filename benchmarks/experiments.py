"""The experiments behind the ranker's settings. All use the train splits alone, with held-out groups."""

from operator import attrgetter

from corpora import REAL, cancer_types, parser, training_examples
from sklearn.model_selection import GridSearchCV, GroupKFold

import engine
from engine.learning.dataset import answer, featurise
from engine.learning.estimator import CandidateRanker
from engine.learning.scoring import checks_of, summarise
from engine.learning.training import FOLDS, PENALTIES, augmented, fit, held_out
from engine.pipeline.model import Model


class Experiments:
    def __init__(self, shared):
        self.nlp = engine.load()

        by_corpus = training_examples(shared)
        self.corpus = {example.id: name for name, examples in by_corpus.items() for example in examples}
        everything = [example for examples in by_corpus.values() for example in examples]
        self.instances, self.prior = featurise(self.nlp, everything, Model.priors())

    def checks(self, model, instances):
        return [
            check for one in instances for check in checks_of(answer(self.nlp, model, one.state), one.example.label)
        ]

    def show(self, title, folds):
        folds = list(folds)
        figures = []
        for name in REAL:
            chosen = [
                (model, [one for one in instances if self.corpus[one.example.id] == name]) for model, instances in folds
            ]
            found = summarise(check for model, instances in chosen for check in self.checks(model, instances))
            figures.append(f"{name} {found['joint'].f1:.3f}")
        print(f"{title:44}joint F1: {', '.join(figures)}", flush=True)

    def grid(self):
        for task in PENALTIES:
            rows = [
                (one.example.group, choice) for one in self.instances for asked, choice in one.rankings if asked == task
            ]
            groups, choices = zip(*rows, strict=True)
            grid = {"penalty": [0.35, 0.7, 1.4, 2.8], "word_penalty": [1, 4]}
            search = GridSearchCV(CandidateRanker(prior=self.prior.of(task)), grid, cv=GroupKFold(FOLDS), refit=False)
            search.fit(list(choices), groups=groups)
            print(f"{task:10}{search.best_params_}  mean log probability {search.best_score_:.4f}", flush=True)

    def ablation(self):
        self.show("rules alone", [(self.prior, self.instances)])
        self.show("rules and ranker", held_out(self.instances, self.prior))

    def pseudo_data(self):
        for copies in (0, 1, 2, 4):
            self.show(
                f"--augment {copies}", held_out(augmented(self.nlp, self.instances, self.prior, copies, 0), self.prior)
            )

    def transfer(self):
        kinds = cancer_types([one.example for one in self.instances])
        self.show("hospitals held out", held_out(self.instances, self.prior, group_of=attrgetter("group")))
        for copies in (0, 2):
            folds = []
            groups = [kinds[one.example.id] for one in self.instances]
            for seen, unseen in GroupKFold(FOLDS, shuffle=True, random_state=0).split(groups, groups=groups):
                # Pseudo-reports are made inside the fold, so that they borrow no words from the types left out.
                instances = augmented(self.nlp, [self.instances[index] for index in seen], self.prior, copies, 0)
                folds.append((fit(instances, self.prior), [self.instances[index] for index in unseen]))
            self.show(f"cancer types held out, --augment {copies}", folds)


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("names", nargs="+", choices=["grid", "ablation", "pseudo_data", "transfer"])
    options = arguments.parse_args()
    experiments = Experiments(options.shared)
    for name in options.names:
        getattr(experiments, name)()
