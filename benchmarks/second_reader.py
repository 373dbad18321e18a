"""Compare the second reader's n-grams and network with a BiLSTM-CRF and adversarial augmentation, on the train splits.

It needs the `benchmarks` extra, and about 35 minutes of one core. Each method's answers are kept in FOLDER, so a run
that is stopped goes on where it was. Empty the folder after a change to the engine, the labels or a method.
"""

import json
from pathlib import Path
from statistics import mean

from corpora import parser
from second_opinions.ensemble import Ensemble
from second_opinions.figures import FIGURES, difference, figures_of, table_of
from second_opinions.folds import SETS, Reports
from second_opinions.methods import METHODS, NETWORK, NGRAMS, NGRAMS_ON_ALL, RANKER, trial


def kept_trial(method, fold, folder):
    path = folder / f"{method}, {fold.name}.json"
    if not path.exists():
        path.write_text(json.dumps(trial(method, fold)))
    return json.loads(path.read_bytes())


def measured(method, reports, folder):
    """The marks by hospital and by type, and the mean times to fit and to read."""
    if method == RANKER:
        return *Ensemble(reports).marks({}, {}), ["", ""]
    trials = [kept_trial(method, fold, folder) for fold in reports.by_hospital]
    answers = {report: own for each in trials for report, own in each["answers"].items()}
    seconds, milliseconds = (mean(each[unit] for each in trials) for unit in ("seconds", "milliseconds"))
    marks = Ensemble(reports).marks(answers, kept_trial(method, reports.by_type, folder)["answers"])
    return *marks, [f"{seconds:.0f}", f"{milliseconds:.2f}"]


def shown(cell):
    """With no second opinion, the figures "alone" are 0, and mean nothing."""
    return cell if isinstance(cell, str) else f"{cell:.3f}" if cell else ""


def show(title, columns, rows):
    print(f"\n{title}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for name, cells in rows.items():
        print(f"| {' | '.join([name, *map(shown, cells)])} |")


def compare(reports, results):
    chosen = {name: [report for report in results[RANKER][0] if reports.sets[report] == name] for name in SETS}
    chosen["All"] = list(results[RANKER][0])
    tables = {}
    for name, ids in chosen.items():
        own = tables[name] = {method: table_of(marks, ids) for method, (marks, _, _) in results.items()}
        title = f"{name}: {len(ids)} reports, {own[RANKER]['is_cancer'].sum()} cancer records"
        show(title, ["Method", *FIGURES], {method: figures_of(table) for method, table in own.items()})

    ids = [report for report in results[RANKER][1] if reports.types[report] != report]
    rows = {
        method: [*(figure for own in marks for figure in figures_of(table_of(own, ids))[:2]), *times]
        for method, (*marks, times) in results.items()
    }
    columns = ["Method", "Seen, alone", "Seen, ensemble", "Left out, alone", "Left out, ensemble", "Fit, s", "Read, ms"]
    show(f"Joint F1 on {len(ids)} reports of {len({reports.types[each] for each in ids})} cancer types", columns, rows)

    for rival in (NGRAMS, NGRAMS_ON_ALL):
        rows = {name: difference(own[NETWORK], own[rival]) for name, own in tables.items()}
        show(f'"{NETWORK}" minus "{rival}", with 95% intervals', ["Reports", *FIGURES], rows)


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("folder", type=Path, metavar="FOLDER")
    options = arguments.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    read = Reports(options.shared)
    compare(read, {method: measured(method, read, options.folder) for method in (RANKER, *METHODS)})
